/* Adds to a soft lamp's cover, or takes from it, the part of its source that lies past a corner. */
#pragma once

#include "raster/kernels/cursor.h"

typedef struct penumbra_brush {
    tl_penumbra shape;
    float terms[3];
    float half, bend, steepest;
    tl_band *band;
} penumbra_brush;

/* Where the line through the corner cuts the source: 0 at its centre and 1 at its rim. */
SDL_FORCE_INLINE vfloat cut_at(const penumbra_brush *b, vfloat across, vfloat along, bool is_wide)
{
    if (is_wide) {
        const vfloat squared = vf_mul(across, across);
        const vfloat sine =
            vf_sqrt(vf_div(squared, vf_plus(vf_add(vf_mul(along, along), squared), 1e-20f)));
        return vf_times(sine, b->shape.width);
    }
    const vfloat tangent = vf_min(vf_abs(vf_div(across, along)), vf_splat(b->steepest));
    return vf_mul(tangent, vf_plus(vf_times(vf_mul(tangent, tangent), b->bend), b->shape.width));
}

SDL_FORCE_INLINE void penumbra_span(const penumbra_brush *b, int row, int left, int right,
                                    bool is_wide)
{
    const tl_penumbra *shape = &b->shape;
    uint16_t *cover = touch_cover(b->band, row, left, right);
    const float down = (float)(b->band->top + row) - shape->corner.y;
    cursor at = start_span(left, right);
    do {
        const vfloat run = columns_from(at.x, shape->corner.x);
        const vfloat across = vf_plus(vf_times(run, shape->across.x), down * shape->across.y);
        const vfloat along = vf_plus(vf_times(run, shape->along.x), down * shape->along.y);
        const vfloat cut = vf_min(cut_at(b, across, along, is_wide), vf_splat(1)),
                     squared = vf_mul(cut, cut);
        const vfloat series = vf_plus(
            vf_mul(squared, vf_plus(vf_times(squared, b->terms[2]), b->terms[1])), b->terms[0]);
        const vfloat past = vf_sub(vf_splat(b->half), vf_mul(cut, series));
        const vword change = inside(&at, vf_to_word(past), vw_splat(0)),
                    old = vw_load(cover + at.x);
        vw_store(cover + at.x, shape->adds ? vw_add(old, change) : vw_sub(old, change));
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
    /* An odd series that is within 0.002 of the share of a disc between its centre and a chord. */
    static const float disc[3] = {0.632f, -0.070f, -0.062f}, line[3] = {0.5f, 0, 0};
    const float whole = WHOLE_WORD * patch->penumbra.share;
    penumbra_brush b = {.shape = patch->penumbra, .half = whole / 2 + 0.5f, .band = band};
    for (int i = 0; i < 3; i++)
        b.terms[i] = (b.shape.is_line ? line : disc)[i] * whole;
    /* Up to a quarter, a sine is its tangent less half the cube to within 0.002, with no root. */
    b.bend = b.shape.is_line ? 0 : -b.shape.width / 2;
    b.steepest = 1.1f / b.shape.width;
    if (b.shape.is_line || b.shape.width >= 4)
        tl_scan_patch(patch, band->top, band->rows, limits, narrow_span, &b);
    else
        tl_scan_patch(patch, band->top, band->rows, limits, wide_span, &b);
}
