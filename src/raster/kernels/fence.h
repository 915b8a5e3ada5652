/* Adds up what fences hide of a wide source, and shades the sun's light by that. */
#pragma once

#include "raster/kernels/fence_share.h"
#include "raster/kernels/flat.h"

typedef struct fence_brush {
    tl_fence_view view;
    bool is_lid, gives_back;
    uint16_t needless; /* at or below this in `unhidden`, it could add nothing that shows */
    float whole;
    uint16_t *unhidden;
    int pitch, top;
} fence_brush;

/* From the span's own start, where floats keep their precision. */
static inline vfloat along_span(tl_ramp ramp, vfloat columns, int left, int row)
{
    return vf_plus(vf_times(columns, (float)ramp.per_column), (float)tl_ramp_at(ramp, left, row));
}

TL_FORCE_INLINE void fence_span(void *context, int row, int left, int right,
                                const span_shares *shares)
{
    const fence_brush *b = context;
    const tl_fence_view *view = &b->view;
    uint16_t *line = b->unhidden + row * b->pitch;
    const int y = b->top + row;
    const bool is_level = view->below.per_column == 0;
    const vfloat reach = reach_at(view, vf_splat((float)tl_ramp_at(view->below, left, y)));
    cursor at = {left, right, vw_load(lane_words), vw_splat((uint16_t)(right - left))};
    do {
        const vword old = vw_load(line + at.x);
        const vword needed = inside(&at, vw_sub_saturated(old, vw_splat(b->needless)), vw_splat(0));
        if (!b->gives_back && !vw_any(needed))
            continue;
        const vfloat columns = columns_from(at.x, (float)left);
        const fence_place place = {
            along_span(view->along, columns, left, y), along_span(view->behind, columns, left, y),
            is_level ? reach : reach_at(view, along_span(view->below, columns, left, y))};
        const vfloat share = b->is_lid ? vf_splat(1) : share_hidden(view, place);
        const vword hidden =
            covered_part(&at, shares, vf_to_word(vf_plus(vf_times(share, b->whole), 0.5f)));
        vw_store(line + at.x,
                 b->gives_back
                     ? vw_add_saturated(old, hidden)
                     : vw_sub_saturated(old, vw_where_less(vw_splat(0), needed, hidden, needed)));
    } while (advance(&at));
}

static void paint_fence(tl_strip *strip, const tl_patch *patch)
{
    fence_brush b = {
        .is_lid = !patch->fence.view,
        .gives_back = patch->fence.share < 0,
        .needless = patch->fence.is_for_good ? UINT16_MAX - TL_WHOLLY_HIDDEN : 0,
        .whole = fabsf(patch->fence.share) * TL_WHOLLY_HIDDEN,
        .unhidden = strip->unhidden,
        .pitch = strip->pitch,
        .top = strip->top,
    };
    if (patch->fence.view)
        b.view = *patch->fence.view;
    const tl_limits limits = patch->is_covered ? within_cover(strip) : strip->limits;
    scan_to_add(strip, patch, &limits, &strip->fenced, fence_span, &b);
    strip->has_fences = true;
}

/* Moves the light toward the patch's colour, as far as fences hide the source. */
static void paint_fenced(tl_strip *strip, const tl_patch *patch)
{
    const rgb shaded = levels_of(patch->color);
    const int pitch = strip->pitch;
    for (int row = 0; strip->has_fences && row < strip->rows; row++) {
        uint16_t *red = tl_strip_line(strip, row, 0);
        const int right = strip->fenced.right[row];
        for (int x = strip->fenced.left[row] & -LANES; x < right; x += LANES) {
            const vword hidden = read_hidden(strip->unhidden + row * pitch + x);
            if (!vw_any(hidden))
                continue;
            const rgb lit = load_light(red + x, pitch);
            store_light(red + x, pitch,
                        (rgb){between_levels(lit.r, shaded.r, hidden),
                              between_levels(lit.g, shaded.g, hidden),
                              between_levels(lit.b, shaded.b, hidden)});
        }
    }
    lift_fences(strip);
}
