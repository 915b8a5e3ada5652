/*
 * Adds up the plain lamps, whose order does not matter and which nothing masks. Each trapezoid is a
 * quad, so they need no sorting into blocks and cost only the pixels that they light.
 */
#include "records.glsl"
#include "trapezoid.glsl"

flat VARYING vec4 sides, bounds, ellipse, color_and_skew;
flat VARYING int traits;

#ifdef VERTEX

/* A side that leaves its patch's bounds by more pixels than this is drawn along them instead. */
#define FURTHEST_OUTSIDE 256.0

void main()
{
    trapezoid t =
        trapezoid_at(settings[TL_SETTING_LISTS].x + gl_VertexID / 6 * TL_TRAPEZOID_TEXELS);
    record lamp = record_at(t.traits >> TL_TRAPEZOID_PATCH_SHIFT);
    sides = t.sides;
    bounds = t.bounds;
    traits = t.traits;
    ellipse = floats(lamp.b);
    color_and_skew = floats(ivec4(lamp.a.rgb, lamp.extra));

    /* The quad holds the centre of each pixel that the trapezoid touches. Outward is positive. */
    ivec2 corner = quad_corner(gl_VertexID);
    float outward = corner.x == 0 ? -1.0 : 1.0, slope = t.sides[2 + corner.x];
    vec2 ends = vec2(floor(t.bounds.x) + 0.25, ceil(t.bounds.y) - 0.25);
    vec2 reach = outward * (t.sides[corner.x] + slope * (ends - 0.5)) + 0.75 * abs(slope) + 1.0;
    float bound = outward * t.bounds[2 + corner.x], furthest = max(reach.x, reach.y);
    float x = furthest > bound + FURTHEST_OUTSIDE ? bound : reach[corner.y];
    gl_Position = position_of(vec2(outward * x, ends[corner.y]));
}

#else

out vec4 result;

void main()
{
    vec2 at = gl_FragCoord.xy - ellipse.xy;
    at = vec2(at.x - color_and_skew.w * at.y, at.y) * ellipse.zw;
    float nearness = max(1.0 - dot(at, at), 0.0);
    float share = share_of(trapezoid(sides, bounds, traits), floor(gl_FragCoord.xy), false);
    result = vec4(color_and_skew.rgb * (nearness * nearness * share), 0);
}

#endif
