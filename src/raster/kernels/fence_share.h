/*
 * How much of a wide source a fence hides from a pixel. On the source, taken as a disc of radius 1,
 * that part is bounded by three lines: one through each end of the fence, and one over its top. The
 * last is upright there, so the area is the difference of two integrals from it to the rim.
 */
#pragma once

#include "raster/kernels/cursor.h"

/* A pixel's place, as tl_fence_view has it. */
typedef struct fence_place {
    vfloat along, behind;
    vfloat reach; /* the fence hides what is more than this many times `behind` in front of it */
} fence_place;

/* Turns any number that matters into 1 or -1. */
#define SHARPENING 1e24f

/* An end's blur is whole by one over this many pixels behind the fence. */
#define BLUR_GROWTH 4

static inline vfloat sign_of(vfloat value)
{
    return vf_clamp(vf_times(value, SHARPENING), -1, 1);
}

static inline vfloat reach_at(const tl_fence_view *view, vfloat below)
{
    return vf_div(vf_splat(view->clearance), vf_max(below, vf_splat(TL_LEAST_FENCE_PIXELS)));
}

/* Where the line over the top cuts the source. Beyond that, it is hidden. */
TL_FORCE_INLINE vfloat cut_by_top(const tl_fence_view *view, const fence_place *at)
{
    const vfloat blur = vf_min(vf_times(at->reach, view->top_blur), vf_splat(view->depth));
    const vfloat depth = vf_plus(vf_mul(at->behind, at->reach), -view->depth);
    return vf_clamp(vf_div(depth, vf_max(blur, vf_splat(view->depth_spread))), -1, 1);
}

/* The share of a disc between its centre and a chord, to within 0.001. */
TL_FORCE_INLINE vfloat disc_share_to(vfloat chord)
{
    const vfloat square = vf_mul(chord, chord);
    vfloat sum = vf_plus(vf_times(square, -0.0673f), 0.0671f);
    sum = vf_plus(vf_mul(sum, square), -0.1399f);
    return vf_mul(vf_plus(vf_mul(sum, square), 0.6401f), chord);
}

/* The line through one end is where `offset + x * per_x + y * per_y` is 0. */
typedef struct end_line {
    vfloat offset, per_x;
    vfloat blur; /* the least that the line may be taken to slope by */
} end_line;

TL_FORCE_INLINE end_line line_through(const tl_fence_view *view, const fence_place *at, int end)
{
    const vfloat along = end ? vf_plus(at->along, -view->length) : at->along;
    const float blur = view->ends[end].blur;
    return (end_line){
        vf_add(vf_times(along, view->depth), vf_times(at->behind, view->ends[end].aside)),
        vf_add(vf_times(along, view->depth_spread), vf_times(at->behind, view->slant)),
        vf_min(vf_plus(vf_times(at->behind, BLUR_GROWTH * blur), view->ends[end].first_blur),
               vf_splat(blur))};
}

/* Of the part of the disc beyond `cut`: the share on the line's far side, less half of it all. */
TL_FORCE_INLINE vfloat disc_past_end(const tl_fence_view *view, const fence_place *at, int end,
                                     vfloat cut, vfloat share_to_cut)
{
    const end_line line = line_through(view, at, end);
    const vfloat per_y = vf_times(at->behind, view->aside_spread);
    const vfloat square = vf_add(vf_mul(line.per_x, line.per_x), vf_mul(per_y, per_y));
    const vfloat rest = vf_sub(vf_splat(0.5f), share_to_cut);
    const vfloat inside = vf_sub(vf_times(vf_max(square, vf_mul(line.blur, line.blur)), 1.01f),
                                 vf_mul(line.offset, line.offset));
    /* Mostly the line misses the disc. The rest of this would then give the very same bits. */
    if (!vw_any(vf_to_word(vf_max(sign_of(inside), vf_splat(0)))))
        return vf_times(vf_mul(sign_of(line.offset), rest), 0.5f);

    const vfloat length = vf_sqrt(square), per_length = vf_div(vf_splat(1), length);
    const vfloat x = vf_mul(line.per_x, per_length), y = vf_mul(per_y, per_length);
    const vfloat gap = vf_clamp(vf_div(line.offset, vf_max(length, line.blur)), -1, 1);
    const vfloat half = vf_sqrt(vf_sub(vf_splat(1), vf_mul(gap, gap)));
    /* The chord's middle is at minus these, and its ends so far to each side. */
    const vfloat left = vf_mul(gap, x), up = vf_mul(gap, y);
    const vfloat across = vf_mul(half, y), down = vf_mul(half, x);
    const vfloat first = vf_max(vf_sub(vf_splat(0), vf_add(left, across)), cut);
    const vfloat last = vf_max(vf_sub(across, left), cut);
    const vfloat first_side = sign_of(vf_sub(up, down)), last_side = sign_of(vf_add(up, down));
    const vfloat to_first = disc_share_to(first), width = vf_sub(last, first);
    const vfloat rims =
        vf_add(vf_mul(vf_sub(first_side, last_side), vf_sub(to_first, share_to_cut)),
               vf_mul(last_side, vf_sub(to_first, disc_share_to(last))));
    const vfloat climb = vf_min(vf_div(width, y), vf_add(half, half));
    const vfloat under = vf_mul(width, vf_sub(vf_add(up, down), vf_times(vf_mul(climb, x), 0.5f)));
    return vf_add(vf_times(vf_add(vf_mul(last_side, rest), rims), 0.5f),
                  vf_times(under, (float)(1 / TL_PI)));
}

/* The same for a line, which runs along x. */
TL_FORCE_INLINE vfloat line_past_end(const tl_fence_view *view, const fence_place *at, int end,
                                     vfloat cut)
{
    const end_line line = line_through(view, at, end);
    const vfloat way = sign_of(vf_plus(line.per_x, 1 / SHARPENING));
    const vfloat gap = vf_div(line.offset, vf_max(vf_abs(line.per_x), line.blur));
    const vfloat crossing = vf_min(vf_max(vf_times(vf_mul(way, gap), -1), cut), vf_splat(1));
    return vf_mul(vf_times(way, 0.25f), vf_sub(vf_plus(cut, 1), vf_add(crossing, crossing)));
}

TL_FORCE_INLINE vfloat share_hidden(const tl_fence_view *view, fence_place at)
{
    at.behind = vf_max(at.behind, vf_splat(TL_LEAST_FENCE_PIXELS));
    const vfloat cut = cut_by_top(view, &at);
    if (view->aside_spread == 0)
        return vf_clamp(vf_sub(line_past_end(view, &at, 0, cut), line_past_end(view, &at, 1, cut)),
                        0, 1);
    const vfloat share = disc_share_to(cut);
    return vf_clamp(
        vf_sub(disc_past_end(view, &at, 0, cut, share), disc_past_end(view, &at, 1, cut, share)), 0,
        1);
}
