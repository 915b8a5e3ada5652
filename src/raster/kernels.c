/*
 * The one source of the pixel loops, whose parts are in kernels/. It is compiled once for each
 * instruction set, with TL_KERNELS naming the build and TL_VECTOR_LAYER its vector operations.
 */
#include "raster/kernels/bounce.h"
#include "raster/kernels/fence.h"
#include "raster/kernels/front.h"
#include "raster/kernels/light.h"
#include "raster/kernels/outline.h"
#include "raster/kernels/output.h"
#include "raster/kernels/penumbra.h"
#include "raster/kernels/silhouette.h"
#include "raster/kernels/stretch.h"
#include "raster/kernels/tone.h"
#include "raster/kernels/transport.h"

static void paint_within_limits(tl_strip *strip, const tl_patch *patch, float dither)
{
    if (patch->paint == TL_PAINT_LIGHT)
        paint_light(strip, patch, dither);
    else if (patch->paint == TL_PAINT_PENUMBRA)
        paint_penumbra(strip, patch);
    else if (patch->paint == TL_PAINT_FENCE)
        paint_fence(strip, patch);
    else if (patch->paint == TL_PAINT_FENCED)
        paint_fenced(strip, patch);
    else if (patch->paint == TL_PAINT_SILHOUETTE)
        paint_silhouette(strip, patch);
    else if (patch->paint == TL_PAINT_OUTLINE)
        paint_outline(strip, patch);
    else
        paint_flat(strip, patch);
}

/* Each row of a skewed ellipse is a row of an upright one, which is all that the loops can do. */
static void paint_row_by_row(tl_strip *strip, const tl_patch *patch, float dither)
{
    tl_patch upright = *patch;
    const int end = TL_MIN(strip->rows, patch->bottom - strip->top);
    for (int row = TL_MAX(patch->top - strip->top, 0); row < end; row++) {
        upright.centre.x =
            patch->centre.x + patch->skew * (strip->top + row + 0.5 - patch->centre.y);
        tl_find_limits(&upright, strip->top, &strip->limits);
        for (int other = 0; other < TL_STRIP_ROWS; other++)
            strip->limits.right[other] =
                other == row ? strip->limits.right[row] : strip->limits.left[other];
        paint_within_limits(strip, &upright, dither);
    }
    strip->limited_light = 0;
}

static void paint(tl_strip *strip, const tl_patch *patch, float dither)
{
    if (patch->skew != 0) {
        paint_row_by_row(strip, patch, dither);
        return;
    }
    if (patch->paint == TL_PAINT_LIGHT && is_plain_on_upright(strip, patch, dither)) {
        if (strip->has_silhouettes)
            paint_plain_on_upright(strip, patch, true);
        else
            paint_plain_on_upright(strip, patch, false);
        return;
    }
    /*
     * A round light's patches have the same limits, and a soft one has very many. Only those that
     * add the light, which come last, may each keep to their own columns.
     */
    const uint32_t number = patch->is_round ? patch->light_number : 0;
    if (!number || number != strip->limited_light ||
        (patch->paint == TL_PAINT_LIGHT && patch->has_own_bounds))
        tl_find_limits(patch, strip->top, &strip->limits);
    strip->limited_light = number;
    paint_within_limits(strip, patch, dither);
}

#define DEFINE_BUILD(name)                                                                         \
    const tl_kernels tl_kernels_##name = {#name,                                                   \
                                          clear,                                                   \
                                          paint,                                                   \
                                          lift_cover,                                              \
                                          shade,                                                   \
                                          read_normals,                                            \
                                          tone,                                                    \
                                          add_dither,                                              \
                                          divide,                                                  \
                                          brighten,                                                \
                                          see_lit,                                                 \
                                          hide,                                                    \
                                          lift_silhouettes,                                        \
                                          lift_outlines,                                           \
                                          dim,                                                     \
                                          mix_front,                                               \
                                          shield,                                                  \
                                          mark,                                                    \
                                          whiten,                                                  \
                                          store,                                                   \
                                          multiply,                                                \
                                          light,                                                   \
                                          widen,                                                   \
                                          multiply_wide,                                           \
                                          blend,                                                   \
                                          paint_bounce,                                            \
                                          square_light,                                            \
                                          carry_rays,                                              \
                                          find_levels}
#define DEFINE_NAMED_BUILD(name) DEFINE_BUILD(name)

DEFINE_NAMED_BUILD(TL_KERNELS);
