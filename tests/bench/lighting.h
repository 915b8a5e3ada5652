/* Times tilelight on a workload, in one of the ways that the benchmark has a row for. */
#pragma once

#include "stage.h"
#include "workload.h"

enum {
    MAX_MOVERS = 1000
};

/* All that a row can change. */
typedef struct lighting {
    const stage *on;
    const workload *scene;
    tl_world_def map;
    tl_light_def light;
    tl_view_def view_def;
    tl_vec2 corner; /* where in the world the workload lies */
    float zoom;

    tl_world *world;
    tl_view *view;
    tl_light_id lights[MAX_LAMPS];
    uint64_t movers[MAX_MOVERS]; /* the ids of what else a row moves */
    tl_error error;
} lighting;

typedef struct feature {
    const char *name;
    void (*adjust)(lighting *self);          /* changes the defs; each of these may be NULL */
    void (*furnish)(lighting *self);         /* adds to the world, ahead of its lamps */
    void (*step)(lighting *self, int frame); /* ahead of drawing */
    bool without_renderer, without_lamps, lamps_stand_still;
    bool mask_only; /* tl_view_render_mask, with no scene under it */
} feature;

extern const feature features[];
extern const int feature_count;

/* Ends the program with the library's reason unless `ok`. */
void require_lit(const lighting *self, bool ok);

/* Median milliseconds a frame. `stats` gets those of the last frame. */
double time_lighting(const stage *on, const workload *scene, const feature *row, tl_view_def view,
                     int frames, tl_view_stats *stats);
