/* Adds to a soft lamp's cover, or takes from it, the part of its source that lies past a corner. */
#pragma once

#include "raster/kernels/cursor.h"

typedef struct penumbra_brush {
    tl_penumbra shape;
    float terms[3];
    float half;
    tl_band *band;
} penumbra_brush;

SDL_FORCE_INLINE void penumbra_span(void *context, int row, int left, int right)
{
    const penumbra_brush *b = context;
    const tl_penumbra *shape = &b->shape;
    uint16_t *cover = touch_cover(b->band, row, left, right);
    const float down = (float)(b->band->top + row) - shape->corner.y;
    cursor at = start_span(left, right);
    do {
        const vfloat run = columns_from(at.x, shape->corner.x);
        const vfloat across = vf_plus(vf_times(run, shape->across.x), down * shape->across.y);
        const vfloat along = vf_plus(vf_times(run, shape->along.x), down * shape->along.y);
        const vfloat aside = vf_mul(across, across), ahead = vf_plus(vf_mul(along, along), 1e-20f);
        /* Where the line through the corner cuts the source: 0 at its centre and 1 at its rim. */
        const vfloat squared = vf_min(vf_div(vf_times(aside, shape->width * shape->width),
                                             shape->is_line ? ahead : vf_add(ahead, aside)),
                                      vf_splat(1));
        const vfloat series = vf_plus(
            vf_mul(squared, vf_plus(vf_times(squared, b->terms[2]), b->terms[1])), b->terms[0]);
        const vfloat past = vf_sub(vf_splat(b->half), vf_mul(vf_sqrt(squared), series));
        const vword change = inside(&at, vf_to_word(past), vw_splat(0)),
                    old = vw_load(cover + at.x);
        vw_store(cover + at.x, shape->adds ? vw_add(old, change) : vw_sub(old, change));
    } while (advance(&at));
}

static void paint_penumbra(tl_band *band, const tl_patch *patch, const tl_limits *limits)
{
    /* An odd series that is within 0.002 of the share of a disc between its centre and a chord. */
    static const float disc[3] = {0.632f, -0.070f, -0.062f}, line[3] = {0.5f, 0, 0};
    penumbra_brush b = {.shape = patch->penumbra, .half = WHOLE_WORD / 2.0f + 0.5f, .band = band};
    for (int i = 0; i < 3; i++)
        b.terms[i] = (b.shape.is_line ? line : disc)[i] * WHOLE_WORD;
    tl_scan_patch(patch, band->top, band->rows, limits, penumbra_span, &b);
}
