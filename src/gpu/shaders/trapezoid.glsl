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

/*
 * The share of a pixel that is past each of two edges, less a half. Its centre is `past` pixels
 * beyond an edge's middle, and the edge drifts so many pixels across its row.
 */
vec2 balance_past_edges(vec2 past, vec2 drift)
{
    vec2 overlap = 0.5 * drift + 0.5 - abs(past), corner = min(clamp(overlap, 0.0, 1.0), drift);
    vec2 balance = 0.5 - corner * (overlap - 0.5 * corner) / drift;
    return mix(-balance, balance, greaterThan(past, vec2(0)));
}

/*
 * What lies between two sides and between the two `rows`. With a `sharpness` far above 1, the edges
 * are far narrower than a pixel, and so it is all or nothing.
 */
float share_between(vec4 sides, vec2 rows, float sharpness, vec2 centre)
{
    vec2 in_row = clamp(rows - (centre.y - 0.5), 0.0, 1.0);
    float height = in_row.y - in_row.x;
    vec2 middle = sides.xy + sides.zw * (centre.y - 1.0 + 0.5 * (in_row.x + in_row.y));
    vec2 balance = balance_past_edges((centre.x - middle) * sharpness,
                                      abs(sides.zw) * height + TL_LEAST_DRIFT_PIXELS);
    return height * clamp(balance.x - balance.y, 0.0, 1.0);
}

const float SHARP = 1e12;

float sharpness_of(trapezoid t)
{
    return (t.traits & TL_TRAPEZOID_IS_SMOOTH) != 0 ? 1.0 : SHARP;
}

/* Where an outline crosses the pixel, a smooth one is sampled as a sharp one would have been. */
float share_of(trapezoid t, vec2 pixel, bool is_outlined)
{
    vec2 centre = pixel + 0.5;
    float sharpness = sharpness_of(t);
    bool is_within = centre.x > t.bounds.z && centre.x < t.bounds.w;
    if (is_outlined && sharpness != SHARP) {
        centre -= vec2(TL_NUDGE_RIGHT_PIXELS, 1.5 / float(TL_SLICES));
        is_within = is_within && centre.y > t.bounds.x && centre.y < t.bounds.y;
        t.bounds.xy += vec2(-1, 1);
        sharpness = SHARP;
    }
    return is_within ? share_between(t.sides, t.bounds.xy, sharpness, centre) : 0.0;
}
