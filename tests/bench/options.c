/* Reads the benchmark's command line. */
#include "options.h"

#include "lighting.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_usage(FILE *out)
{
    fputs("usage: tests/bench/run [OPTION...] [WORKLOAD...] [ROW...]\n"
          "  --seed N      chooses the maps and lights (1)\n"
          "  --driver D    software, opengl, opengles2 or another SDL renderer (software)\n"
          "  --backend B   auto, cpu or gpu (auto)\n"
          "  --threads N   0 is one a core (0)\n"
          "  --frames N    how many to time; the baseline gets a tenth as many (50)\n"
          "  --width N     zooms the 16:9 frame to this width; the baseline needs 1920 (1920)\n"
          "  --lights N    replaces each workload's count of lights\n"
          "  --baseline N  0 leaves the baseline out (1)\n"
          "  --map FILE    a workload of 200 lights on that map's most open screenful; repeatable\n"
          "  --sweep       every row on each back end, at three widths, with 1 to 10000 lights;\n"
          "                workloads, rows and --backend narrow it\n"
          "workloads:",
          out);
    for (int i = 0; i < WORKLOAD_COUNT; i++)
        fprintf(out, " %s", workload_name(i));
    fputs("\nrows:", out);
    for (int i = 0; i < feature_count; i++)
        fprintf(out, " %s", features[i].name);
    fputs("\n", out);
}

static _Noreturn void refuse(const char *word, const char *reason)
{
    fprintf(stderr, "bench: %s: %s\n", word, reason);
    print_usage(stderr);
    exit(2);
}

static int parse_number(const char *option, const char *text, int low, int high)
{
    char *end;
    errno = 0;
    const long number = strtol(text, &end, 10);
    if (end != text && *end == '\0' && errno == 0 && number >= low && number <= high)
        return (int)number;
    char reason[80];
    snprintf(reason, sizeof reason, "needs a whole number from %d to %d", low, high);
    refuse(option, reason);
}

static tl_backend parse_backend(const char *text)
{
    const char *const names[] = {
        [TL_BACKEND_AUTO] = "auto", [TL_BACKEND_CPU] = "cpu", [TL_BACKEND_GPU] = "gpu"};
    for (size_t i = 0; i < SDL_arraysize(names); i++)
        if (strcmp(text, names[i]) == 0)
            return (tl_backend)i;
    refuse(text, "no such back end");
}

static void add_map(options *chosen, const char *path)
{
    if (chosen->map_count == MAX_MAPS)
        refuse(path, "too many maps");
    chosen->maps[chosen->map_count++] = path;
}

static void parse_option(options *chosen, const char *option, const char *value)
{
    if (!value)
        refuse(option, "needs a value");
    if (strcmp(option, "--seed") == 0)
        chosen->seed = parse_number(option, value, 0, INT_MAX);
    else if (strcmp(option, "--frames") == 0)
        chosen->frames = parse_number(option, value, 1, 100000);
    else if (strcmp(option, "--threads") == 0)
        chosen->view.threads = parse_number(option, value, 0, TL_MAX_THREADS);
    else if (strcmp(option, "--width") == 0)
        chosen->width = parse_number(option, value, 16, TL_MAX_VIEW_SIDE);
    else if (strcmp(option, "--lights") == 0)
        chosen->lights = parse_number(option, value, 1, MAX_LAMPS);
    else if (strcmp(option, "--baseline") == 0)
        chosen->with_baseline = parse_number(option, value, 0, 1);
    else if (strcmp(option, "--backend") == 0)
        chosen->view.backend = parse_backend(value);
    else if (strcmp(option, "--driver") == 0)
        chosen->driver = value;
    else if (strcmp(option, "--map") == 0)
        add_map(chosen, value);
    else
        refuse(option, "no such option");
}

static void parse_name(options *chosen, const char *name)
{
    for (int i = 0; i < WORKLOAD_COUNT; i++) {
        if (strcmp(name, workload_name(i)) == 0) {
            chosen->workloads |= (uint64_t)1 << i;
            return;
        }
    }
    for (int i = 0; i < feature_count; i++) {
        if (strcmp(name, features[i].name) == 0) {
            chosen->features[i] = chosen->names_rows = true;
            return;
        }
    }
    refuse(name, "no such workload or row");
}

options parse_options(int argc, char *argv[])
{
    require(feature_count <= MAX_FEATURES, "there are too many rows");
    options chosen = {.seed = 1,
                      .frames = 50,
                      .width = VIEW_WIDTH,
                      .with_baseline = true,
                      .driver = "software",
                      .view = tl_default_view_def()};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            print_usage(stdout);
            exit(0);
        } else if (strcmp(argv[i], "--sweep") == 0) {
            chosen.sweeps = true;
        } else if (argv[i][0] == '-') {
            parse_option(&chosen, argv[i], argv[i + 1]);
            i++;
        } else {
            parse_name(&chosen, argv[i]);
        }
    }
    chosen.with_baseline &= chosen.width == VIEW_WIDTH;
    if (!chosen.workloads && !chosen.map_count && !chosen.sweeps)
        chosen.workloads = UINT64_MAX;
    for (int i = 0; i < feature_count; i++) {
        chosen.features[i] |= !chosen.names_rows;
        chosen.has_feature_rows |= i > 0 && chosen.features[i];
    }
    return chosen;
}
