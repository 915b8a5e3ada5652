/* A round patch's shape, and the share of a pixel within its rim, as kernels/rim.h. */
#include "raster/spans.h"

/* Lengths are in radii. */
struct round_shape {
    vec2 per_radius;
    float skew;
    vec2 heading, aside; /* the second is a quarter turn on from the first */
    float half_length;
    vec2 fade_middle, cookie_half_size;
};

/* From the nearest point of a line light. */
vec2 from_line(round_shape s, vec2 at)
{
    return at - s.aside * clamp(dot(at, s.aside), -s.half_length, s.half_length);
}

bool is_beside_line(round_shape s, vec2 at)
{
    return abs(dot(at, s.aside)) < s.half_length;
}

/* The shares in which two numbers are above 0, which both change so from pixel to pixel. */
vec2 shares_above_zero(vec2 values, vec2 change)
{
    change = abs(change);
    float steepest = max(max(change.x, change.y), TL_ALMOST_ZERO_FLOAT);
    float drift = max(min(change.x, change.y) / steepest, TL_LEAST_DRIFT_PIXELS);
    return 0.5 + balance_past_edges(values / steepest, vec2(drift));
}

/* Of an offset's dot product with `normal`. */
vec2 change_along(round_shape s, vec2 normal)
{
    vec2 change = normal * s.per_radius;
    return vec2(change.x, change.y - change.x * s.skew);
}

float share_before(round_shape s, vec2 at, vec2 normal, float most)
{
    return shares_above_zero(vec2(most - dot(at, normal)), change_along(s, normal)).x;
}

float share_of_slab(round_shape s, vec2 at, vec2 normal, float half_width)
{
    vec2 shares =
        shares_above_zero(dot(at, normal) + abs(half_width) * vec2(1, -1), change_along(s, normal));
    return shares.x - shares.y;
}

float share_of_ellipse(round_shape s, vec2 at)
{
    at = from_line(s, at) + vec2(0, TL_ALMOST_ZERO_FLOAT);
    float area = s.half_length > 0.0 ? 1.0 : radians(180.0) / (s.per_radius.x * s.per_radius.y);
    return min(share_of_slab(s, at, at / max(length(at), TL_ALMOST_ZERO_FLOAT), 1.0), area);
}

float share_of_cone(round_shape s, vec2 at)
{
    vec2 edge = s.fade_middle, back = -edge.y * s.heading, aside = edge.x * s.aside;
    float a = share_before(s, at, back + aside, s.half_length * edge.x);
    float b = share_before(s, at, back - aside, s.half_length * edge.x);
    float alike = edge.y * edge.y - edge.x * edge.x;
    float both = mix(a * b, alike > 0.0 ? min(a, b) : max(a + b - 1.0, 0.0), abs(alike));
    return edge.x >= 0.0 ? both : a + b - both;
}

float share_of_spot(round_shape s, vec2 at, int rim, bool is_narrow)
{
    float cone = share_of_cone(s, at), front = share_before(s, at, -s.heading, 0.0);
    if ((rim & TL_RIM_FRONT) == 0)
        return cone;
    if ((rim & TL_RIM_CONE) == 0)
        return is_beside_line(s, at) ? front : 1.0;
    return is_narrow ? min(cone, front) : max(cone, front);
}

/* Where the ellipse or the cookie's frame is not a part of the rim, it goes by pixels' centres. */
float share_within_rim(record r, round_shape s, vec2 at)
{
    int rim = r.traits >> TL_RECORD_RIM_SHIFT;
    float share = (rim & TL_RIM_ELLIPSE) != 0 ? share_of_ellipse(s, at)
                                              : float(length(from_line(s, at)) <= 1.0);
    if (has(r, TL_RECORD_HAS_PICTURE) && (rim & TL_RIM_COOKIE) != 0)
        share *= share_of_slab(s, at, s.heading, s.cookie_half_size.x) *
                 share_of_slab(s, at, s.aside, s.cookie_half_size.y);
    else if (has(r, TL_RECORD_HAS_PICTURE))
        share *= float(all(lessThanEqual(abs(vec2(dot(at, s.heading), dot(at, s.aside))),
                                         abs(s.cookie_half_size))));
    if (has(r, TL_RECORD_HAS_STYLE) && (rim & (TL_RIM_CONE | TL_RIM_FRONT)) != 0)
        share *= share_of_spot(s, at, rim, has(r, TL_RECORD_IS_NARROW));
    return clamp(share, 0.0, 1.0);
}
