/* The benchmark's command line. */
#pragma once

#include <tilelight/tilelight.h>

enum {
    MAX_MAPS = 64
};

typedef struct options {
    int seed, frames, width, lights;
    bool with_baseline, sweeps;
    const char *maps[MAX_MAPS];
    int map_count;
    const char *driver;
    tl_view_def view;
    uint64_t workloads, features; /* a bit for each that is to run */
} options;

/* Ends the program after --help or bad usage. */
options parse_options(int argc, char *argv[]);
