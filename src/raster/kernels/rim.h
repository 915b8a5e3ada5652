/*
 * The share of a pixel that is inside a round patch's rim: its ellipse, its cookie's frame and its
 * cone, where those end in a hard edge. Offsets are in radii.
 */
#pragma once

#include "raster/kernels/falloff.h"
#include "raster/kernels/share.h"

/* Of an offset's dot product with `normal`. */
TL_FORCE_INLINE slant slant_along(const tl_patch *patch, offset normal)
{
    const vfloat per_column = vf_times(normal.x, (float)(1 / patch->radius.x));
    return slant_of(per_column, vf_sub(vf_times(normal.y, (float)(1 / patch->radius.y)),
                                       vf_times(per_column, (float)patch->skew)));
}

/* The share whose dot product with `normal` is under `most`. */
static vfloat share_before(const tl_patch *patch, offset at, tl_vec2 normal, float most)
{
    const slant s = slant_along(patch, (offset){vf_splat(normal.x), vf_splat(normal.y)});
    return share_above_zero(vf_sub(vf_splat(most), dot(at, normal.x, normal.y)), &s);
}

/* Within one pixel the curve is taken to be straight, which the area of a tiny ellipse corrects. */
TL_FORCE_INLINE vfloat share_of_ellipse(const tl_patch *patch, offset at)
{
    const bool is_line = patch->style && patch->style->half_length > 0;
    if (is_line)
        at = from_line(at, patch->style);
    at.y = vf_plus(at.y, TL_ALMOST_ZERO_FLOAT); /* The centre needs a direction too. */
    const vfloat length = vf_sqrt(squared_length(at));
    const vfloat per_length = vf_div(vf_splat(1), vf_max(length, vf_splat(TL_ALMOST_ZERO_FLOAT)));
    const slant s =
        slant_along(patch, (offset){vf_mul(at.x, per_length), vf_mul(at.y, per_length)});
    const double area = is_line ? 1 : TL_PI * patch->radius.x * patch->radius.y;
    return vf_min(share_within(length, 1, &s), vf_splat((float)tl_min(area, 1)));
}

TL_FORCE_INLINE vfloat share_of_slab(const tl_patch *patch, offset at, tl_vec2 normal, float half)
{
    const slant s = slant_along(patch, (offset){vf_splat(normal.x), vf_splat(normal.y)});
    return share_within(dot(at, normal.x, normal.y), fabsf(half), &s);
}

/*
 * Where both of a cone's sides cross a pixel, the share inside both is exact if they are parallel
 * or square to each other. For other angles it is a mixture of those.
 */
TL_FORCE_INLINE vfloat share_of_cone(const tl_patch *patch, offset at)
{
    const tl_style *style = patch->style;
    const tl_vec2 heading = style->heading, edge = style->fade_middle;
    const float most = style->half_length * edge.x;
    const tl_vec2 back = {-heading.x * edge.y, -heading.y * edge.y};
    const tl_vec2 aside = {-heading.y * edge.x, heading.x * edge.x};
    const vfloat a = share_before(patch, at, (tl_vec2){back.x + aside.x, back.y + aside.y}, most);
    const vfloat b = share_before(patch, at, (tl_vec2){back.x - aside.x, back.y - aside.y}, most);
    const float alike = edge.y * edge.y - edge.x * edge.x; /* the cosine between their normals */
    const vfloat square = vf_mul(a, b);
    const vfloat parallel =
        alike > 0 ? vf_min(a, b) : vf_max(vf_plus(vf_add(a, b), -1), vf_splat(0));
    const vfloat both = vf_add(square, vf_times(vf_sub(parallel, square), fabsf(alike)));
    return edge.x >= 0 ? both : vf_sub(vf_add(a, b), both);
}

/* A spot that is a line shines from its front, so that is an edge too. */
TL_FORCE_INLINE vfloat share_of_spot(const tl_patch *patch, offset at, unsigned rim)
{
    const tl_style *style = patch->style;
    if (!(rim & TL_RIM_FRONT))
        return share_of_cone(patch, at);
    const vfloat front =
        share_before(patch, at, (tl_vec2){-style->heading.x, -style->heading.y}, 0);
    if (!(rim & TL_RIM_CONE))
        return vf_max(front, vf_sub(vf_splat(1), is_beside_line(at, style)));
    const vfloat cone = share_of_cone(patch, at);
    return tl_is_narrow_cone(style) ? vf_min(cone, front) : vf_max(cone, front);
}

/* `rim` has the bits of the parts that it has. */
TL_FORCE_INLINE vword share_within_rim(const tl_patch *patch, unsigned rim, int x, float down)
{
    const offset at = {
        vf_times(columns_from(x, (float)(patch->centre.x - 0.5)), (float)(1 / patch->radius.x)),
        vf_splat(down)};
    vfloat share = rim & TL_RIM_ELLIPSE ? share_of_ellipse(patch, at) : vf_splat(1);
    if (rim & TL_RIM_COOKIE) {
        const tl_vec2 heading = patch->style->heading, half = patch->style->cookie_half_size;
        share = vf_mul(share, share_of_slab(patch, at, heading, half.x));
        share = vf_mul(share, share_of_slab(patch, at, (tl_vec2){-heading.y, heading.x}, half.y));
    }
    if (rim & (TL_RIM_CONE | TL_RIM_FRONT))
        share = vf_mul(share, share_of_spot(patch, at, rim));
    return vf_to_word(vf_plus(vf_times(vf_clamp(share, 0, 1), WHOLE_WORD), 0.5f));
}
