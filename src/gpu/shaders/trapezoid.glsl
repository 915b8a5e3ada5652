/* The share of a pixel that a trapezoid covers. */

/*
 * Sides are given by where they cross the middle of row 0, not of their own top row. Two trapezoids
 * that share a side then round it alike, and leave no crack.
 */
struct trapezoid {
    vec4 sides;  /* the left and the right, and then the steps of each from row to row */
    vec4 bounds; /* top, bottom, left and right */
    int traits;
};

trapezoid trapezoid_at(int address)
{
    ivec4 rest = texel(address + 1);
    return trapezoid(floats(texel(address)), vec4(floats(rest.xy), halves(rest.z)), rest.w);
}

/* For two edges at once, as in kernels/share.h. */
vec2 share_past_edges(vec2 past, vec2 drift)
{
    vec2 first = max(0.5 - abs(past), 0.0), second = max(0.5 - abs(past - drift), 0.0);
    vec2 bends = 0.5 * (first - second) * (first + second);
    return clamp((clamp(past, vec2(0), drift) + bends) / drift, 0.0, 1.0);
}

/* The same for a sharp edge: whether a place is right of each. */
vec2 is_past(vec4 sides, vec2 pixel)
{
    return vec2(greaterThan(vec2(pixel.x + 0.5), sides.xy + sides.zw * pixel.y));
}

/* Where an outline crosses the pixel, a smooth one is sampled as a sharp one would have been. */
float share_of(trapezoid t, vec2 pixel, bool is_outlined)
{
    if (pixel.x < t.bounds.z || pixel.x >= t.bounds.w)
        return 0.0;
    bool is_smooth = (t.traits & TL_TRAPEZOID_IS_SMOOTH) != 0;
    if (!is_smooth || is_outlined) {
        if (is_smooth)
            pixel -= vec2(TL_NUDGE_RIGHT_PIXELS, 1.5 / float(TL_SLICES));
        vec2 past = is_past(t.sides, pixel);
        return pixel.y + 0.5 > t.bounds.x && pixel.y + 0.5 < t.bounds.y ? past.x * (1.0 - past.y)
                                                                        : 0.0;
    }
    float upper = max(pixel.y, t.bounds.x), height = max(min(pixel.y + 1.0, t.bounds.y) - upper, 0.0);
    vec2 middle = t.sides.xy + t.sides.zw * (upper + 0.5 * height - 0.5);
    vec2 drift = abs(t.sides.zw) * height + TL_LEAST_DRIFT_PIXELS;
    vec2 past = share_past_edges(pixel.x + 0.5 - middle + 0.5 * drift, drift);
    return height * max(past.x - past.y, 0.0);
}
