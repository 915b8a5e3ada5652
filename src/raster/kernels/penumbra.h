/* Adds to a soft lamp's cover, or takes from it, the part of its source that lies past a corner. */
#pragma once

#include "raster/kernels/cursor.h"

typedef struct penumbra_brush {
    vword half, terms[3];
    vword left_sign;
    tl_penumbra shape;
    float corner_x, bend, steepest;
    float downs[TL_BAND_ROWS];
    int splits[TL_BAND_ROWS]; /* the first column right of the centre's ray */
    tl_band *band;
} penumbra_brush;

/* Where the line through the corner cuts the source: 0 at its centre and 1 at its rim. */
SDL_FORCE_INLINE vword cut_at(const penumbra_brush *b, vfloat across, vfloat along, bool is_wide)
{
    vfloat cut;
    if (is_wide) {
        const vfloat squared = vf_mul(across, across);
        cut = vf_times(vf_sqrt(vf_div(squared, vf_add(vf_mul(along, along), squared))),
                       b->shape.width);
    } else {
        const vfloat tangent = vf_min(vf_abs(vf_div(across, along)), vf_splat(b->steepest));
        cut = vf_mul(tangent, vf_plus(vf_times(vf_mul(tangent, tangent), b->bend), b->shape.width));
    }
    return vf_to_word(vf_min(cut, vf_splat(WHOLE_WORD)));
}

SDL_FORCE_INLINE void penumbra_span(const penumbra_brush *b, int row, int left, int right,
                                    bool is_wide)
{
    const tl_penumbra *shape = &b->shape;
    uint16_t *cover = touch_cover(b->band, row, left, right);
    const float down = b->downs[row];
    /* The sign comes from geometry as exact as the hard shadow's, since it must undo its step. */
    const vword on_left = vw_splat((uint16_t)SDL_max(b->splits[row] - left, 0));
    const vword zero = vw_splat(0), right_sign = vw_sub(zero, b->left_sign);
    cursor at = start_span(left, right);
    do {
        const vfloat run = columns_from(at.x, b->corner_x);
        const vfloat across = vf_plus(vf_times(run, shape->across.x), down * shape->across.y);
        const vfloat along = vf_plus(vf_times(run, shape->along.x), down * shape->along.y);
        const vword cut = cut_at(b, across, along, is_wide), squared = vw_scale(cut, cut);
        const vword bent = vw_scale(squared, vw_add(vw_scale(squared, b->terms[2]), b->terms[1]));
        const vword past = vw_sub_saturated(b->half, vw_scale(cut, vw_sub(b->terms[0], bent)));
        const vword sign = vw_where_less(at.offsets, on_left, b->left_sign, right_sign);
        vw_store(cover + at.x,
                 vw_add(vw_load(cover + at.x), inside(&at, vw_mul(past, sign), zero)));
    } while (advance(&at));
}

SDL_FORCE_INLINE void wide_span(void *context, int row, int left, int right)
{
    penumbra_span(context, row, left, right, true);
}

SDL_FORCE_INLINE void narrow_span(void *context, int row, int left, int right)
{
    penumbra_span(context, row, left, right, false);
}

static void paint_penumbra(tl_band *band, const tl_patch *patch, const tl_limits *limits)
{
    /* a u - b u^3 - c u^5 is within 0.002 of the share of a disc between its centre and a chord. */
    static const float disc[3] = {0.632f, 0.070f, 0.062f}, line[3] = {0.5f, 0, 0};
    const tl_penumbra *shape = &patch->penumbra;
    const float whole = WHOLE_WORD * shape->share;
    penumbra_brush b;
    b.band = band;
    b.shape = *shape;
    b.shape.width *= WHOLE_WORD;
    b.half = vw_splat((uint16_t)(whole / 2));
    for (int i = 0; i < 3; i++)
        b.terms[i] = vw_splat((uint16_t)((shape->is_line ? line : disc)[i] * whole + 0.5f));
    b.left_sign = vw_splat(shape->adds_on_left ? 1 : UINT16_MAX);
    b.corner_x = (float)shape->corner.x;
    for (int row = 0; row < TL_BAND_ROWS; row++) {
        const double down = band->top + row - shape->corner.y;
        b.downs[row] = (float)down;
        b.splits[row] =
            (int)tl_clamp(shape->corner.x + 1 + down * shape->slope, 0, 2 * TL_MAX_VIEW_SIDE);
    }
    /* Up to a quarter, a sine is its tangent less half the cube to within 0.002, with no root. */
    b.bend = shape->is_line ? 0 : -b.shape.width / 2;
    b.steepest = 1.1f / shape->width;
    if (shape->is_line || shape->width >= 4)
        tl_scan_patch(patch, band->top, band->rows, limits, narrow_span, &b);
    else
        tl_scan_patch(patch, band->top, band->rows, limits, wide_span, &b);
}
