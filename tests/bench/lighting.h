/* Lighting by tilelight, in each of the ways that the benchmark has a row for. */
#pragma once

#include "stage.h"
#include "workload.h"

/* All that a row can change from the defaults. */
typedef struct setup {
    tl_world_def world;
    tl_light_def light;
    tl_view_def view;
} setup;

typedef struct feature {
    const char *name;
    void (*adjust)(setup *defs); /* may be NULL */
    bool without_renderer;
} feature;

extern const feature features[];
extern const int feature_count;

/* Median milliseconds a frame. `stats` gets those of the last frame. */
double time_lighting(const stage *on, const workload *scene, const feature *row, tl_view_def view,
                     int frames, tl_view_stats *stats);
