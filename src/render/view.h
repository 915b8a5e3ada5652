/* The inside of a view. */
#pragma once

#include "render/gpu.h"
#include "render/stretch.h"

struct tl_view {
    tl_world *world;
    tl_view_def def;
    tl_vec2 camera;
    float zoom;

    tl_plan plan;
    tl_cpu cpu;
    tl_stretcher stretcher;
    TL_ARRAY(uint32_t) converted; /* a surface's pixels, if the kernels cannot take its format */

    tl_device device;
    bool prefers_gpu;
    tl_gpu gpu;
    SDL_Texture *uploaded_mask, *drawn_mask; /* the CPU back end's and the GPU's */
    SDL_Texture *frame;                      /* the software renderer's target, read back */
    Uint32 output_format;                    /* of that renderer's output, once known */

    tl_view_stats stats;
    Uint64 frame_start;
};

/*
 * Starts planning the light for `width` x `height` device pixels, `offset` of them from the
 * camera's point, at `scale` of them to a drawing unit. If it succeeds, tl_view_finish_plan must
 * follow.
 */
bool tl_view_begin_plan(tl_view *view, SDL_Point offset, int width, int height, tl_point scale,
                        tl_error *error);
bool tl_view_finish_plan(tl_view *view, tl_error *error);

/* Multiplies the pixels that were planned for by the light. */
bool tl_view_multiply(tl_view *view, const tl_pixels *pixels, tl_error *error);

/* These two bracket a frame, for its stats. The second returns `succeeded`. */
void tl_view_begin_frame(tl_view *view);
bool tl_view_end_frame(tl_view *view, bool succeeded);

void tl_view_drop_textures(tl_view *view);
