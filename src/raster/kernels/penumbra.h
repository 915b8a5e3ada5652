/* Adds to a soft light's cover, or takes from it, the part of its source that lies past a corner.
 */
#pragma once

#include "raster/kernels/scan.h"
#include "raster/kernels/sliver.h"
#include "raster/kernels/soft_planes.h"

typedef enum penumbra_kind {
    OF_LINE,
    OF_FAR_DISC,
    OF_NEAR_DISC
} penumbra_kind;

typedef struct penumbra_brush {
    vword half, terms[3];
    vword left_sign, right_sign;
    rgb taken;
    penumbra_kind kind;
    bool is_of_glass;
    uint16_t *cover; /* or what glass absorbs */
    int pitch;
    float corner_x, across, along, width; /* the middle two are for each column */
    const struct penumbra_rows *rows;
} penumbra_brush;

typedef struct penumbra_rows {
    float across[TL_STRIP_ROWS], along[TL_STRIP_ROWS]; /* in the corner's column */
    int splits[TL_STRIP_ROWS]; /* the first column right of the centre's ray */
} penumbra_rows;

/* Where the line through the corner cuts the source: 0 at its centre and 1 at its rim. */
TL_FORCE_INLINE vword cut_of(const penumbra_brush *b, vfloat across, vfloat along)
{
    vfloat cut = vf_abs(vf_div(across, along));
    if (b->kind == OF_NEAR_DISC) {
        const vfloat squared = vf_mul(across, across);
        cut = vf_times(vf_sqrt(vf_div(squared, vf_add(vf_mul(along, along), squared))), b->width);
    }
    return vf_to_word(vf_min(cut, vf_splat(WHOLE_WORD)));
}

TL_FORCE_INLINE vword cut_at(const penumbra_brush *b, int row, vfloat run)
{
    return cut_of(b, vf_plus(vf_times(run, b->across), b->rows->across[row]),
                  vf_plus(vf_times(run, b->along), b->rows->along[row]));
}

TL_FORCE_INLINE vword share_past(const penumbra_brush *b, vword cut)
{
    vword slope = b->terms[0];
    if (b->kind != OF_LINE) {
        const vword squared = vw_scale(cut, cut);
        slope =
            vw_sub(slope, vw_scale(squared, vw_add(vw_scale(squared, b->terms[2]), b->terms[1])));
    }
    return vw_sub_saturated(b->half, vw_scale(cut, slope));
}

/* Most spans are short, so vectors start where the span does, and one is usually enough. */
TL_FORCE_INLINE void penumbra_span(void *context, int row, int left, int right,
                                   const span_shares *shares)
{
    const penumbra_brush *b = context;
    uint16_t *cover = b->cover + (b->is_of_glass ? 3 : 1) * row * b->pitch;
    /* The sign comes from geometry as exact as the hard shadow's, since it must undo its step. */
    const vword on_left = vw_splat((uint16_t)TL_MAX(b->rows->splits[row] - left, 0));
    cursor at = {left, right, vw_load(lane_words), vw_splat((uint16_t)(right - left))};
    do {
        const vword past = covered_part(
            &at, shares, share_past(b, cut_at(b, row, columns_from(at.x, b->corner_x))));
        const vword sign = vw_where_less(at.offsets, on_left, b->left_sign, b->right_sign);
        if (b->is_of_glass)
            absorb(cover + at.x, b->pitch, past, sign, &b->taken);
        else
            vw_store(cover + at.x, vw_add(vw_load(cover + at.x), vw_mul(past, sign)));
    } while (advance(&at));
}

/* Each step has a loop of its own, as together they are too long a chain for the CPU to overlap. */
TL_FORCE_INLINE void paint_sliver(const penumbra_brush *b, const sliver *laid)
{
    float across[COLUMN_STEP], along[COLUMN_STEP];
    for (int i = 0; i < COLUMN_STEP; i++) {
        const int row = i % TL_STRIP_ROWS;
        const float run = (float)laid->rows.runs.left[row] - b->corner_x;
        across[i] = run * b->across + b->rows->across[row];
        along[i] = run * b->along + b->rows->along[row];
    }
    _Alignas(ROWS_ALIGNMENT) sliver_columns pixels;
    const int end = laid->width * TL_STRIP_ROWS;
    for (int row = 0; row < TL_STRIP_ROWS; row += LANES) {
        vfloat column = vw_to_float(first_columns());
        for (int i = row; i < end; i += COLUMN_STEP) {
            vw_store(pixels + i,
                     cut_of(b, vf_add(vf_times(column, b->across), vf_load(across + row)),
                            vf_add(vf_times(column, b->along), vf_load(along + row))));
            column = vf_plus(column, (float)COLUMN_STEP / TL_STRIP_ROWS);
        }
    }
    for (int i = 0; i < end; i += LANES)
        vw_store(pixels + i, share_past(b, vw_load(pixels + i)));
    take_sliver_shares(laid, b->left_sign, pixels);
    add_sliver(laid, pixels, b->cover, b->pitch);
}

TL_FORCE_INLINE void paint_penumbra_as(tl_strip *strip, const tl_patch *patch, penumbra_kind kind,
                                       bool is_of_glass)
{
    const tl_penumbra *shape = &patch->penumbra;
    const float whole = WHOLE_WORD * shape->share;
    /*
     * A far disc is cut by the angle's tangent, which needs no root, in place of its sine. Up to a
     * sine of a quarter, `bend` makes up the difference to within 0.0002.
     */
    const float bend = kind == OF_FAR_DISC ? 0.5f / (shape->width * shape->width - 1) : 0;
    const float per_tangent =
        kind == OF_FAR_DISC ? sqrtf(shape->width * shape->width - 1) : shape->width;
    const float scale = kind == OF_NEAR_DISC ? 1 : per_tangent * WHOLE_WORD;
    /* a u - b u^3 - c u^5 is within 0.002 of the share of a disc between its centre and a chord. */
    const float terms[3] = {kind == OF_LINE ? 0.5f : 0.632f + 0.65f * bend, 0.070f + 1.12f * bend,
                            0.062f - 0.47f * bend};
    penumbra_rows rows;
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        const double down = strip->top + row - shape->corner.y;
        rows.across[row] = (float)down * (shape->across.y * scale);
        rows.along[row] = (float)down * shape->along.y;
        rows.splits[row] = 0;
    }
    for (int row = 0; !patch->is_smooth && row < TL_STRIP_ROWS; row++) {
        const double down = strip->top + row - shape->corner.y;
        rows.splits[row] =
            (int)tl_clamp(shape->corner.x + 1 + down * shape->slope, 0, 2 * TL_MAX_VIEW_SIDE);
    }
    penumbra_brush b = {
        .half = vw_splat((uint16_t)(whole / 2)),
        .terms = {vw_splat((uint16_t)(terms[0] * whole + 0.5f)),
                  vw_splat((uint16_t)(terms[1] * whole + 0.5f)),
                  vw_splat((uint16_t)(terms[2] * whole + 0.5f))},
        .left_sign = vw_splat(shape->adds_on_left ? 1 : UINT16_MAX),
        .right_sign = vw_splat(shape->adds_on_left ? UINT16_MAX : 1),
        .kind = kind,
        .taken = taken_by_glass(patch),
        .is_of_glass = is_of_glass,
        .cover = is_of_glass ? strip->absorbed : strip->cover,
        .pitch = strip->pitch,
        .corner_x = (float)shape->corner.x,
        .across = shape->across.x * scale,
        .along = shape->along.x,
        .width = shape->width * WHOLE_WORD,
        .rows = &rows,
    };
    scan s;
    start_scan(&s, strip, patch, &strip->limits);
    sliver laid;
    laid.rows.lacking = strip->lacking[0];
    for (const tl_trapezoid *t = patch->trapezoids, *end = t + patch->count; t < end; t++) {
        if (!is_in_strip(&s, t))
            continue;
        if (patch->is_smooth)
            b.left_sign = b.right_sign =
                vw_splat((uint16_t)(2 * (tl_is_left_of_ray(shape, t) == shape->adds_on_left) - 1));
        if (!is_of_glass && patch->is_smooth && lay_sliver(&s, t, &laid)) {
            tl_join_extents(&strip->covered, &laid.rows.runs);
            paint_sliver(&b, &laid);
        } else {
            lay_rows(&s, t, &laid.rows);
            paint_laid(&laid.rows, is_of_glass ? &strip->tinted : &strip->covered, penumbra_span,
                       &b);
        }
    }
}

static void paint_penumbra(tl_strip *strip, const tl_patch *patch)
{
    const tl_penumbra *shape = &patch->penumbra;
    const penumbra_kind kind = shape->is_line      ? OF_LINE
                               : shape->width >= 4 ? OF_FAR_DISC
                                                   : OF_NEAR_DISC;
    strip->has_tints |= patch->is_of_glass;
    if (patch->is_of_glass)
        paint_penumbra_as(strip, patch, kind, true);
    else if (kind == OF_LINE)
        paint_penumbra_as(strip, patch, OF_LINE, false);
    else if (kind == OF_FAR_DISC)
        paint_penumbra_as(strip, patch, OF_FAR_DISC, false);
    else
        paint_penumbra_as(strip, patch, OF_NEAR_DISC, false);
}
