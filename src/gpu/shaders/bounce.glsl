/* Bounce light at a place in its grid, as raster/bounce_grid.c. */
#include "raster/bounce_grid.h"

float side_of(vec2 from, vec2 to, vec2 point)
{
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

bool crosses_cut(vec4 cut, vec2 a, vec2 b)
{
    float of_a = side_of(cut.xy, cut.zw, a), of_b = side_of(cut.xy, cut.zw, b);
    return of_a * of_b <= 0.0 && of_a != of_b &&
           side_of(a, b, cut.xy) * side_of(a, b, cut.zw) <= 0.0;
}

/* A bit for each of the `known` corners that the point sees, or all four on a lit top. */
int corners_seen(int cuts, int count, int known, vec2 point)
{
    vec2 past_first = vec2(0);
    float leaves = TL_LARGEST_RATIO, stops = TL_LARGEST_RATIO;
    for (int i = 0; i < count; i++) {
        vec4 cut = floats(texel(cuts + 2 * i));
        for (int corner = 0; corner < 4; corner++) {
            vec2 place = abs(vec2(corner & 1, corner >> 1) - TL_CORNER_INSET);
            known &= crosses_cut(cut, point, place) ? ~(1 << corner) : known;
        }
        past_first = i == 0 ? cut.xy + cut.zw - point : past_first;
        if (!crosses_cut(cut, point, past_first))
            continue;
        float before = side_of(cut.xy, cut.zw, point);
        float share = before / (before - side_of(cut.xy, cut.zw, past_first));
        if (before > 0.0 && texel(cuts + 2 * i + 1).x == 0)
            leaves = min(leaves, share);
        else
            stops = min(stops, share);
    }
    return known == 0 && leaves < stops - TL_SAME_CUT_CELLS ? 15 : known;
}

/* Moves the weight of each corner that is not seen to the nearest that are. */
vec4 spread(vec4 weights, int seen)
{
    vec4 own = vec4(ivec4(seen) >> ivec4(0, 1, 2, 3) & 1), lost = weights * (1.0 - own);
    vec4 neighbours = own.yxwz + own.zwxy;
    vec4 each = lost / max(neighbours, 1.0), stranded = lost * step(neighbours, vec4(0));
    return own * (weights + each.yxwz + each.zwxy + stranded.wzyx);
}

vec3 bounce_at(vec2 place)
{
    ivec4 grid = settings[TL_SETTING_BOUNCE];
    if (any(lessThan(place, vec2(0))) || any(greaterThanEqual(place, vec2(grid.xy))))
        return vec3(0);
    ivec4 cell = texel(grid.z + int(place.y) * grid.x + int(place.x));
    vec2 at = fract(place);
    vec4 weights = vec2(1.0 - at.x, at.x).xyxy * vec2(1.0 - at.y, at.y).xxyy;
    if (cell.x < 0) {
        weights = spread(weights, corners_seen(cell.y + 1, cell.z, cell.w, at));
        cell = texel(cell.y);
    }
    int most = (1 << TL_BOUNCE_BITS) - 1;
    mat3x4 levels = mat3x4(cell & most, cell >> TL_BOUNCE_BITS & most, cell >> 2 * TL_BOUNCE_BITS);
    return weights * levels * (float(TL_BOUNCE_STEP) * ONE_LEVEL);
}
