/* The benchmark's command line. */
#pragma once

#include <tilelight/tilelight.h>

enum {
    MAX_MAPS = 64
};

#define MAX_FEATURES 128

typedef struct options {
    int seed, frames, width, lights;
    bool with_baseline, sweeps;
    const char *maps[MAX_MAPS];
    int map_count;
    const char *driver;
    tl_view_def view;
    uint64_t workloads;          /* a bit for each that is to run */
    bool features[MAX_FEATURES]; /* likewise */
    bool names_rows, has_feature_rows;
} options;

/* Ends the program after --help or bad usage. */
options parse_options(int argc, char *argv[]);
