/*
 * The steps of a frame. The core exports these for its adapters, which come from the same release.
 * They are no part of the API.
 */
#pragma once

#include "render/view.h"

/* These two bracket a frame, for its stats. The second returns `succeeded`. */
TL_API void tl_frame_begin(tl_view *view);
TL_API bool tl_frame_end(tl_view *view, bool succeeded);

/* Notes which back end draws it: the GPU, unless there is a reason for the CPU. */
static inline void tl_frame_choose(tl_view *view, const char *why_cpu)
{
    view->stats.backend = why_cpu ? TL_BACKEND_CPU : TL_BACKEND_GPU;
    view->stats.why_cpu = why_cpu;
}

/*
 * Starts planning the light for an `area` of device pixels, measured from the camera's point, at
 * `scale` of them to a drawing unit. The caller can talk to its renderer while other threads cast
 * rays. The `store` is the one likely to be painted. If it succeeds, tl_frame_finish_plan must
 * follow.
 */
TL_API bool tl_frame_begin_plan(tl_view *view, tl_rect area, tl_point scale, bool with_volumes,
                                tl_mask_store store, tl_error *error);
TL_API bool tl_frame_finish_plan(tl_view *view, tl_error *error);

/* In place of that and tl_frame_light, for pixels that have to be fetched. */
TL_API bool tl_frame_finish_and_light(tl_view *view, tl_relay *pixels, tl_error *error);

/* The rest need a finished plan. */

/* Whether a store holds all of the plan's mask, and notes that it does. */
TL_API bool tl_frame_is_fresh(const tl_view *view, tl_mask_store store);
void tl_frame_note_painted(tl_view *view, tl_mask_store store);

/* The plan may be of only the part of the mask that has changed. This makes it whole. */
bool tl_frame_plan_all(tl_view *view, tl_error *error);

/* Applies the mask and the volumes to pixels of the size that was planned for. */
TL_API bool tl_frame_light(tl_view *view, const tl_pixels *pixels, tl_error *error);

/* A part of the screen that holds the volumes, and as tl_cpu_paint_volumes for its whole rows. */
TL_API tl_rect tl_frame_volumes_area(const tl_view *view);
TL_API bool tl_frame_paint_volumes(tl_view *view, const tl_pixels *pixels, int top,
                                   tl_error *error);

/* As raster/picture.h describes it, for the plan's mask. */
TL_API bool tl_frame_is_overbright(const tl_view *view);
