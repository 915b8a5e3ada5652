/* Marks the pixels that the outlines of uprights cross. */
#pragma once

#include "raster/kernels/scan.h"

TL_FORCE_INLINE void outline_span(void *context, int row, int left, int right,
                                  const span_shares *shares)
{
    tl_strip *strip = context;
    uint16_t *marks = strip->outlines + row * strip->pitch;
    for (int x = left & -LANES; x < right; x += LANES) {
        const vword share = share_at_column(shares, x);
        const vword crossed =
            vw_sub_saturated(vw_min(share, vw_sub(vw_splat(WHOLE_WORD), share)),
                             vw_splat((uint16_t)(TL_OUTLINE_MARGIN_SHARE * (WHOLE_WORD + 1))));
        vw_store(marks + x, vw_max(vw_load(marks + x), crossed));
    }
}

/* Its shapes are added up first, so that a side which two of them share is no outline. */
static void paint_outline(tl_strip *strip, const tl_patch *patch)
{
    tl_extents runs;
    strip->has_outlines = false;
    gather_shares(strip, patch, &strip->limits, &runs);
    for (int row = 0; row < strip->rows; row++)
        use_gathered(strip, &runs, row, outline_span, strip);
    tl_join_extents(&strip->outlined, &runs);
    strip->has_outlines = true;
}

static void lift_outlines(tl_strip *strip)
{
    for (int row = 0; row < strip->rows; row++)
        for (int x = strip->outlined.left[row] & -LANES; x < strip->outlined.right[row]; x += LANES)
            vw_store(strip->outlines + row * strip->pitch + x, vw_splat(0));
    tl_empty_extents(&strip->outlined);
    strip->has_outlines = false;
}
