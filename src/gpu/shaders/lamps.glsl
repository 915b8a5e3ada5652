/*
 * Adds up the plain lamps, whose order does not matter and which nothing masks. Each trapezoid is a
 * quad, so they need no sorting into blocks and cost only the pixels that they light.
 */
#include "records.glsl"
#include "trapezoid.glsl"

flat VARYING vec4 sides;
flat VARYING vec2 rows;
flat VARYING float sharpness;
flat VARYING vec3 color;
VARYING vec2 offset; /* from the lamp, in radii */

#ifdef VERTEX

/* A side that strays this many pixels past where it could light is drawn upright instead. */
#define FURTHEST_OUTSIDE 1024.0

void main()
{
    trapezoid t =
        trapezoid_at(settings[TL_SETTING_LISTS].x + gl_VertexID / 6 * TL_TRAPEZOID_TEXELS);
    record lamp = record_at(t.traits >> TL_TRAPEZOID_PATCH_SHIFT);
    vec4 ellipse = floats(lamp.b);
    float skew = floats(lamp.extra);
    sides = t.sides;
    rows = t.bounds.xy;
    sharpness = sharpness_of(t);
    color = floats(lamp.a.rgb);

    /* The quad holds the centre of each pixel that the trapezoid lights. Outward is positive. */
    ivec2 corner = quad_corner(gl_VertexID);
    float outward = corner.x == 0 ? -1.0 : 1.0, slope = t.sides[2 + corner.x];
    vec2 ends = vec2(floor(t.bounds.x) + 0.25, ceil(t.bounds.y) - 0.25), down = ends - ellipse.y;
    vec2 reach = outward * (t.sides[corner.x] + slope * (ends - 0.5)) + 0.75 * (abs(slope) + 1.0);
    float nearest = clamp(0.0, down.x, down.y) * ellipse.w;
    float chord = sqrt(max(1.0 - nearest * nearest, 0.0)) / ellipse.z;
    float rim = outward * ellipse.x + chord + max(outward * skew * down.x, outward * skew * down.y);
    float bound = min(outward * t.bounds[2 + corner.x], rim + 1.0);
    bool is_upright =
        reach.x + reach.y > 2.0 * bound || max(reach.x, reach.y) > bound + FURTHEST_OUTSIDE;
    /* On a whole step of any GPU's grid, so that `offset` is not shifted as the corner snaps to it.
     */
    float x = outward * ceil(4.0 * (is_upright ? bound : reach[corner.y])) / 4.0;
    offset = vec2(x - ellipse.x - skew * down[corner.y], down[corner.y]) * ellipse.zw;
    gl_Position = position_of(vec2(x, ends[corner.y]));
}

#else

out vec4 result;

void main()
{
    float nearness = clamp(1.0 - dot(offset, offset), 0.0, 1.0);
    float share = share_between(sides, rows, sharpness, gl_FragCoord.xy);
    result = vec4(color * (nearness * nearness * share), 0);
}

#endif
