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
flat VARYING vec4 ellipse;
flat VARYING float skew;

#ifdef VERTEX

/* A side that strays this many pixels past where it could light is drawn upright instead. */
#define FURTHEST_OUTSIDE 1024.0

void main()
{
    trapezoid t =
        trapezoid_at(settings[TL_SETTING_LISTS].x + gl_VertexID / 6 * TL_TRAPEZOID_TEXELS);
    record lamp = record_at(t.traits >> TL_TRAPEZOID_PATCH_SHIFT);
    ellipse = floats(lamp.b);
    skew = floats(lamp.extra);
    sides = t.sides;
    rows = t.bounds.xy;
    sharpness = sharpness_of(t);
    color = floats(lamp.a.rgb);

    /* The quad holds the centre of each pixel that the trapezoid lights. Outward is positive. */
    ivec2 corner = quad_corner(gl_VertexID);
    float outward = corner.x == 0 ? -1.0 : 1.0, slope = t.sides[2 + corner.x];
    vec2 ends = vec2(floor(t.bounds.x) + 0.25, ceil(t.bounds.y) - 0.25), down = ends - ellipse.y;
    float margin = 0.75 * abs(slope) + 0.5 - 2.0 * TL_GRAZED_PIXELS;
    vec2 reach = outward * (t.sides[corner.x] + slope * (ends - 0.5)) + margin;
    float nearest = clamp(0.0, down.x, down.y) * ellipse.w;
    float chord = sqrt(max(1.0 - nearest * nearest, 0.0)) / ellipse.z;
    float rim = outward * ellipse.x + chord + max(outward * skew * down.x, outward * skew * down.y);
    float bound = min(outward * t.bounds[2 + corner.x], rim + 1.0);
    bool is_upright =
        reach.x + reach.y > 2.0 * bound || max(reach.x, reach.y) > bound + FURTHEST_OUTSIDE;
    float x = outward * (is_upright ? bound : reach[corner.y]);
    gl_Position = position_of(vec2(x, ends[corner.y]));
}

#else

out vec4 result;

void main()
{
    vec2 offset = gl_FragCoord.xy - ellipse.xy;
    offset = vec2(offset.x - skew * offset.y, offset.y) * ellipse.zw;
    float nearness = clamp(1.0 - dot(offset, offset), 0.0, 1.0);
    float share = share_between(sides, rows, sharpness, gl_FragCoord.xy);
    result = vec4(color * (nearness * nearness * share), 1);
}

#endif
