/* The inside of a view. */
#pragma once

#include "bounce/solve.h"
#include "render/changes.h"
#include "render/composite.h"
#include "render/kept_mask.h"

/* What an adapter keeps for a view, such as its textures. */
typedef struct tl_adapter {
    void *state;
    void (*release)(void *state);
} tl_adapter;

#define TL_PASS_COUNT (TL_PASS_VOLUMES + 1)

#define TL_CPU_WAS_ASKED_FOR "the view's def asks for it"

/* A host's texture, as the view last set it up. */
typedef struct tl_gl_texture {
    unsigned name;
    tl_ivec2 size;
    bool is_smooth;
} tl_gl_texture;

/* What a view keeps for each pass, so that drawing one does not undo the work on another. */
typedef struct tl_drawing {
    tl_view_changes changes;
    tl_arena arena;
    tl_plan plan;
    tl_zone wanted; /* by the plan */
    tl_kept_mask kept;
    tl_gl_texture gl_texture;
    const char *refusal; /* why the GPU left the last mask to the CPU; or NULL */
} tl_drawing;

static inline void tl_forget_textures(tl_drawing *drawing)
{
    tl_note_store_lost(&drawing->changes, TL_STORE_CPU_TEXTURE);
    tl_note_store_lost(&drawing->changes, TL_STORE_GPU_TEXTURE);
    drawing->gl_texture = (tl_gl_texture){0};
}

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

    tl_view_revision revision;
    tl_drawing drawings[TL_PASS_COUNT];
    tl_drawing *drawing;         /* that of the present pass */
    const tl_drawing *last_cast; /* whose plan alone may still point into the cache; or NULL */
    tl_cast_cache cache;
    bool lights_sprites; /* it has been asked to */
    tl_arena sprite_arena;
    tl_kept_bounce bounce;
    tl_bounce_scratch bounce_scratch;

    tl_cpu cpu;
    struct tl_gpu *gpu;  /* NULL until it has a GL context */
    const char *why_cpu; /* that paints all of its textures; or NULL */
    tl_compositor compositor;
    tl_adapter adapter;

    tl_view_stats stats;
    uint64_t frame_start;
};

static inline tl_rect tl_whole_mask(const tl_view *view)
{
    return (tl_rect){0, 0, view->drawing->plan.mask.width, view->drawing->plan.mask.height};
}
