/* Times the loading, animating and drawing of scenes with many animated lights. */
#include <tilelight/load.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    COLUMNS = 60,
    ROWS = 34,
    TILE_SIZE = 32,
    RUNS = 15
};

static SDL_RWops *open_text(void *scene_text, const char *path)
{
    static char map[ROWS][COLUMNS + 1];
    if (strcmp(path, "map.txt") != 0)
        return SDL_RWFromConstMem(scene_text, (int)strlen(scene_text));
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column <= COLUMNS; column++)
            map[row][column] = column == COLUMNS ? '\n' : row % 4 || column % 4 ? '.' : '#';
    return SDL_RWFromConstMem(map, sizeof map);
}

static void write_scene(char *text, int lights)
{
    text += sprintf(text, "[scene]\nmap = map.txt\n");
    for (int i = 0; i < lights; i++)
        text += sprintf(text,
                        "[light n%d]\nposition = %d %d\nradius = 48\nflicker = 0.3\norbit = 8\n"
                        "color = #402010\ncolor@2 = #102040\n",
                        i, i * 7919 % (COLUMNS * TILE_SIZE), i * 104729 % (ROWS * TILE_SIZE));
}

/* Keeps the least milliseconds since `*start`, and starts again. */
static void lap(clock_t *start, double *least)
{
    const clock_t now = clock();
    *least = SDL_min(*least, 1e3 * (double)(now - *start) / CLOCKS_PER_SEC);
    *start = now;
}

static bool report(int lights, SDL_Surface *frame, tl_error *error)
{
    static char text[10000 * 128];
    write_scene(text, lights);
    const tl_load_def def = {.path = "lights.ini", .open = open_text, .open_user = text};
    const tl_view_def view_def = {.threads = 1, .mask_scale = 1};
    double loading = 1e9, animating = 1e9, drawing = 1e9;
    bool worked = true;
    for (int run = 0; worked && run < RUNS; run++) {
        clock_t start = clock();
        tl_scene *scene = tl_load_scene(&def, error);
        lap(&start, &loading);
        tl_view *view = scene ? tl_create_view(tl_scene_get_world(scene), &view_def, error) : NULL;
        worked = view;
        for (int step = 1; worked && step <= 2; step++) {
            start = clock();
            tl_scene_set_time(scene, step / 60.0);
            lap(&start, &animating);
            worked = tl_view_light_surface(view, frame, error);
            lap(&start, &drawing);
        }
        tl_destroy_view(view);
        tl_destroy_scene(scene);
    }
    if (worked)
        printf("%6d%10.2f%12.3f%10.2f\n", lights, loading, animating, drawing);
    return worked;
}

int main(void)
{
    SDL_Surface *frame = SDL_CreateRGBSurfaceWithFormat(0, COLUMNS * TILE_SIZE, ROWS * TILE_SIZE,
                                                        32, SDL_PIXELFORMAT_ARGB8888);
    printf("Lights that flicker, orbit and change colour, all in view; one thread, best of %d\n",
           RUNS);
    printf("lights   load ms  animate ms   draw ms\n");
    tl_error error;
    const bool worked = report(1000, frame, &error) && report(10000, frame, &error);
    if (!worked)
        fprintf(stderr, "%s\n", error.message);
    SDL_FreeSurface(frame);
    return worked ? EXIT_SUCCESS : EXIT_FAILURE;
}
