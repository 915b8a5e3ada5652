/* A view's use of the GPU back end. Like frame.h, this is for the adapters. */
#pragma once

#include "gpu/encoder.h"
#include "render/view.h"

/*
 * Takes the view's GPU back end up in the current GL context, and sets `view->why_cpu` if that is
 * not to draw. It forgets all that the view had in a context before. False on failure.
 */
TL_API bool tl_frame_open_gpu(tl_view *view, tl_gl_loader *loader, tl_error *error);

/*
 * These two draw the finished plan into an RGBA texture of the right size, or else leave it to the
 * CPU, which the stats then say. The first does nothing if TL_STORE_GPU_TEXTURE is fresh. False on
 * failure.
 */
TL_API bool tl_frame_draw_mask_on_gpu(tl_view *view, unsigned texture, bool is_half,
                                      tl_error *error);
TL_API bool tl_frame_draw_volumes_on_gpu(tl_view *view, unsigned texture, tl_error *error);
