/* Loads one map and prints the processor seconds and the bytes of memory that it took. */
#include <tilelight/load.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Linux's own count, which includes what the parsing libraries allocate. 0 elsewhere. */
static double peak_resident_bytes(void)
{
    double kilobytes = 0;
    FILE *status = fopen("/proc/self/status", "r");
    for (char line[256]; status && fgets(line, sizeof line, status);)
        if (!strncmp(line, "VmHWM:", 6))
            kilobytes = strtod(line + 6, NULL);
    if (status)
        fclose(status);
    return kilobytes * 1024;
}

int main(int argc, char *argv[])
{
    tl_load_def def = tl_default_load_def();
    def.path = argc > 1 ? argv[1] : NULL;
    def.art = true;
    tl_error error;
    const double bytes_before = peak_resident_bytes();
    const clock_t start = clock();
    tl_scene *scene = tl_load_scene(&def, &error);
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    if (!scene) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    printf("%f %.0f\n", seconds, peak_resident_bytes() - bytes_before);
    tl_destroy_scene(scene);
    return 0;
}
