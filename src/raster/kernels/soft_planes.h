/* Reads and resets the planes that say how much of a wide source each pixel gets. */
#pragma once

#include "raster/kernels/cursor.h"

TL_FORCE_INLINE tl_limits within_cover(const tl_strip *strip)
{
    tl_limits limits = strip->limits;
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        limits.left[row] = tl_max(limits.left[row], strip->covered.left[row]);
        limits.right[row] = tl_min(limits.right[row], strip->covered.right[row]);
    }
    return limits;
}

/* Of the cover, or of what glass absorbs. It is out of a whole word. */
static inline vword read_above_rest(const uint16_t *from)
{
    return vw_min(vw_sub_saturated(vw_load(from), vw_splat(TL_COVER_REST)), vw_splat(WHOLE_WORD));
}

/* What fences hide, out of a whole word. */
static inline vword read_hidden(const uint16_t *unhidden)
{
    const vword sum = vw_sub(vw_splat(UINT16_MAX), vw_load(unhidden));
    const vword hidden =
        vw_mul(vw_min(sum, vw_splat(TL_WHOLLY_HIDDEN)), vw_splat(32768 / TL_WHOLLY_HIDDEN));
    const vword margin = vw_min(hidden, vw_splat((uint16_t)(TL_FENCE_MARGIN_SHARE * WHOLE_WORD)));
    return vw_min(vw_add(hidden, margin), vw_splat(WHOLE_WORD));
}

/* Fills the runs of a plane that has so many lines a row, and empties them. */
TL_FORCE_INLINE void reset_runs(const tl_strip *strip, uint16_t *plane, int lines, tl_extents *runs,
                                uint16_t rest)
{
    for (int row = 0; row < strip->rows; row++)
        for (int line = lines * row; line < lines * (row + 1); line++)
            for (int x = runs->left[row] & -LANES, right = runs->right[row]; x < right; x += LANES)
                vw_store(plane + line * strip->pitch + x, vw_splat(rest));
    tl_empty_extents(runs);
}

static void lift_fences(tl_strip *strip)
{
    if (strip->has_fences)
        reset_runs(strip, strip->unhidden, 1, &strip->fenced, UINT16_MAX);
    strip->has_fences = false;
}

static void lift_tints(tl_strip *strip)
{
    if (strip->has_tints)
        reset_runs(strip, strip->absorbed, 3, &strip->tinted, TL_COVER_REST);
    strip->has_tints = false;
}

/* Adds to what glass absorbs in a row, which `red` starts. The sign is 1 or its negative. */
TL_FORCE_INLINE void absorb(uint16_t *red, int pitch, vword share, vword sign, const rgb *taken)
{
    const vword parts[3] = {taken->r, taken->g, taken->b};
    for (int channel = 0; channel < 3; channel++, red += pitch)
        vw_store(red, vw_add(vw_load(red), vw_mul(vw_scale(share, parts[channel]), sign)));
}

static inline rgb taken_by_glass(const tl_patch *patch)
{
    const uint16_t *taken = patch->penumbra.taken;
    return (rgb){vw_splat(taken[0]), vw_splat(taken[1]), vw_splat(taken[2])};
}
