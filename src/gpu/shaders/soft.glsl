/* What corners and fences hide of a wide source, as kernels/penumbra.h and fence_share.h. */

/* The share of a disc between its centre and a chord. */
float disc_share_to(float chord)
{
    float square = chord * chord;
    return (((0.0671 - 0.0673 * square) * square - 0.1399) * square + 0.6401) * chord;
}

/* The share of the source that is past the corner. */
float share_past_corner(record r, vec2 pixel)
{
    vec4 corner = floats(r.b), axes = floats(r.c);
    vec2 offset = pixel - corner.xy, at = vec2(dot(offset, axes.xy), dot(offset, axes.zw));
    bool is_line = has(r, TL_RECORD_IS_LINE);
    float away = max(is_line ? abs(at.y) : length(at), TL_ALMOST_ZERO_FLOAT);
    float cut = min(abs(at.x) / away * corner.z, 1.0), square = cut * cut;
    return 0.5 - cut * (is_line ? 0.5 : 0.632 - square * (0.070 + 0.062 * square));
}

/* These go by the fence's two ends at once. */

/* Of the part of the disc beyond `cut`: the share on each line's far side, less half of it all. */
vec2 disc_past_ends(vec2 offset, vec2 per_x, float per_y, vec2 blur, float cut)
{
    float to_cut = disc_share_to(cut), rest = 0.5 - to_cut;
    vec2 size = max(sqrt(per_x * per_x + per_y * per_y), 1e-30);
    vec2 x = per_x / size, y = per_y / size;
    vec2 gap = clamp(offset / max(size, blur), -1.0, 1.0), half_chord = sqrt(1.0 - gap * gap);
    vec2 left = gap * x, up = gap * y, across = half_chord * y, down = half_chord * x;
    vec2 first = max(-left - across, cut), last = max(across - left, cut), width = last - first;
    vec2 first_side = sign(up - down), last_side = sign(up + down);
    vec2 to_first = vec2(disc_share_to(first.x), disc_share_to(first.y));
    vec2 to_last = vec2(disc_share_to(last.x), disc_share_to(last.y));
    vec2 rims = (first_side - last_side) * (to_first - to_cut) + last_side * (to_first - to_last);
    vec2 climb = min(width / max(y, 1e-30), 2.0 * half_chord);
    return 0.5 * (last_side * rest + rims) + width * (up + down - 0.5 * climb * x) / radians(180.0);
}

vec2 line_past_ends(vec2 offset, vec2 per_x, vec2 blur, float cut)
{
    vec2 way = 2.0 * step(0.0, per_x) - 1.0;
    vec2 crossing = clamp(-way * offset / max(max(abs(per_x), blur), 1e-30), cut, 1.0);
    return 0.25 * way * (cut + 1.0 - 2.0 * crossing);
}

float share_hidden(record r, vec2 pixel)
{
    vec4 source = floats(texel(r.address + 4)), blurs = floats(texel(r.address + 5));
    vec4 ends = floats(texel(r.address + 6));
    float depth = source.x, depth_spread = source.y, slant = source.z, aside_spread = source.w;
    float behind = max(ramp_at(r.b, pixel), TL_LEAST_FENCE_PIXELS);
    float reach = floats(r.b.w) / max(ramp_at(r.c, pixel), TL_LEAST_FENCE_PIXELS);
    float top_blur = max(min(reach * floats(r.c.w), depth), max(depth_spread, 1e-30));
    float cut = clamp((behind * reach - depth) / top_blur, -1.0, 1.0);

    vec2 along = ramp_at(r.a, pixel) - vec2(0, floats(r.a.w));
    vec2 offset = along * depth + behind * ends.xy, per_x = along * depth_spread + behind * slant;
    vec2 blur = min(4.0 * behind * blurs.zw + blurs.xy, blurs.zw);
    vec2 past = aside_spread == 0.0
                    ? line_past_ends(offset, per_x, blur, cut)
                    : disc_past_ends(offset, per_x, behind * aside_spread, blur, cut);
    return clamp(past.x - past.y, 0.0, 1.0);
}
