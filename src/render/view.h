/* The inside of a view. */
#pragma once

#include "bounce/solve.h"
#include "render/changes.h"
#include "render/kept_mask.h"

/* What an adapter keeps for a view, such as its textures. */
typedef struct tl_adapter {
    void *state;
    void (*release)(void *state);
} tl_adapter;

struct tl_view {
    tl_world *world;
    tl_view_def def;
    tl_point camera;         /* the world point at the viewport's corner */
    tl_point x_axis, y_axis; /* one world pixel each way, in the host's units */

    tl_pass pass;
    tl_pixels normals;
    void *const *normals_data; /* where each frame finds their address; NULL if there are none */
    tl_box normals_area;
    bool has_sight;
    tl_sight sight;
    tl_fog *held_fog;
    TL_ARRAY(tl_viewer) viewers;

    tl_view_changes changes;
    tl_arena arena;
    tl_plan plan;
    tl_cast_cache cache;
    bool lights_sprites; /* it has been asked to */
    tl_arena sprite_arena;
    tl_kept_bounce bounce;
    tl_bounce_scratch bounce_scratch;

    tl_cpu cpu;
    tl_kept_mask kept;
    tl_adapter adapter;

    tl_view_stats stats;
    uint64_t frame_start;
};

static inline tl_rect tl_whole_mask(const tl_view *view)
{
    return (tl_rect){0, 0, view->plan.mask.width, view->plan.mask.height};
}
