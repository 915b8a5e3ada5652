/* How strong any kind of light is at a pixel, as kernels/falloff.h and kernels/foot.h. */
#include <tilelight/core.h>

uniform isampler2D normals;

float fall_off(record r, float squared)
{
    int kind = r.traits >> TL_RECORD_FALLOFF_SHIFT & 15;
    squared = min(squared, 1.0);
    float nearness = 1.0 - squared;
    if (kind == TL_FALLOFF_SMOOTH)
        return nearness * nearness;
    if (kind == TL_FALLOFF_LINEAR)
        return 1.0 - sqrt(squared);
    if (kind == TL_FALLOFF_INVERSE_SQUARE)
        return nearness / (24.0 * squared + 1.0);
    if (!has(r, TL_RECORD_HAS_CURVE))
        return 1.0;
    int curve = 4 * (r.address + TL_RECORD_CURVE_OFFSET), last = word(curve) - 1;
    float place = sqrt(squared) * float(last);
    int before = min(int(place), last - 1);
    return mix(floats(word(curve + 1 + before)), floats(word(curve + 2 + before)),
               place - float(before));
}

/* A smooth step across the fade, by angle. */
float within_cone(round_shape s, vec2 at, float per_fade, float least_fade)
{
    vec2 folded = vec2(dot(at, s.heading), abs(dot(at, s.aside))), middle = s.fade_middle;
    if (least_fade > 0.0)
        per_fade = min(per_fade, 0.5 * max(length(at) / least_fade,
                                           1.0 / max(middle.y, TL_ALMOST_ZERO_FLOAT)));
    float toward = max(length(at) + dot(folded, middle), TL_ALMOST_ZERO_FLOAT);
    float half_angle = atan(clamp(dot(folded, vec2(-middle.y, middle.x)) / toward, -1.0, 1.0));
    return smoothstep(0.0, 1.0, 0.5 - 2.0 * half_angle * per_fade);
}

/* Lambert's law, over what flat ground gets. */
float on_slope(vec2 at, vec2 pixel, float per_height)
{
    ivec4 across = settings[TL_SETTING_NORMALS_ACROSS], down = settings[TL_SETTING_NORMALS_DOWN];
    vec2 place = vec2(ramp_at(across, pixel), ramp_at(down, pixel));
    if (any(lessThan(place, vec2(0))) || any(greaterThanEqual(place, vec2(across.w, down.w))))
        return 1.0;
    ivec4 shifts = settings[TL_SETTING_NORMALS_SHIFTS];
    int row = shifts.w != 0 ? down.w - 1 - int(place.y) : int(place.y);
    ivec3 bytes = texelFetch(normals, ivec2(place.x, row), 0).rrr >> shifts.xyz;
    vec3 normal = vec3(bytes & 255) - 128.0;
    vec4 axes = floats(settings[TL_SETTING_NORMALS_AXES]);
    vec2 tilt = axes.xy * normal.x - axes.zw * normal.y;
    return clamp((normal.z - dot(tilt, at) * per_height) / 127.0, 0.0, 2.0);
}

/* The CPU samples a cookie some pixels apart and fills in between. So must this, to match it. */
vec3 cookie_at(record r, round_shape s, vec2 pixel, vec2 at, ivec2 image)
{
    ivec2 size = halves(image.y);
    int pitch = size.x + 1, plane = pitch * (size.y + 1), shift = r.traits >> TL_RECORD_STEP_SHIFT;
    int channels = has(r, TL_RECORD_HAS_COLORS) ? 3 : 1;
    float apart = float(1 << shift);
    vec3 color = vec3(0);
    for (int i = 0; i < channels * (shift > 0 ? 4 : 1); i++) {
        int channel = i % channels, corner = i / channels;
        vec2 steps = vec2(corner & 1, corner >> 1) - fract(pixel / apart),
             weights = 1.0 - abs(steps);
        vec2 point = at + steps * apart * s.per_radius;
        vec2 place = vec2(dot(point, s.heading), dot(point, s.aside)) / s.cookie_half_size;
        color[channel] += weights.x * weights.y *
                          filtered(image.x + channel * plane, pitch, size,
                                   0.5 * ((place + 1.0) * vec2(size) - 1.0));
    }
    return channels == 3 ? color : color.rrr;
}

/* What a light or a shade has at a pixel of something level, but for its falloff. */
vec3 on_level(record r, vec2 pixel, out float squared)
{
    vec4 ellipse = floats(r.b), style = vec4(1, 0, 0, 0), cone = vec4(0);
    ivec4 cookie = ivec4(0);
    if (has(r, TL_RECORD_HAS_STYLE)) {
        style = floats(r.c);
        cone = floats(texel(r.address + 4));
        cookie = texel(r.address + 5);
    }
    round_shape s = round_shape(ellipse.zw, floats(r.extra), style.xy, vec2(-style.y, style.x),
                                style.z, cone.xy, floats(cookie.xy));
    vec2 at = pixel + 0.5 - ellipse.xy;
    at = vec2(at.x - s.skew * at.y, at.y) * s.per_radius;
    vec2 near = from_line(s, at);
    squared = dot(near, near);
    float share = share_within_rim(r, s, at), least_fade = cone.w, per_height = style.w;
    if (has(r, TL_RECORD_IS_SPOT)) {
        /* What is behind a line is moved up to its front, for the pixels that straddle that. */
        bool straddles =
            (r.traits >> TL_RECORD_RIM_SHIFT & TL_RIM_FRONT) != 0 && is_beside_line(s, at);
        float move = straddles ? max(least_fade / 8.0 - dot(at, s.heading), 0.0) : 0.0;
        share *= within_cone(s, near + move * s.heading, cone.z, least_fade);
    }
    if (per_height > 0.0)
        share *= on_slope(near, pixel, per_height);
    return has(r, TL_RECORD_HAS_PICTURE) ? share * cookie_at(r, s, pixel, at, cookie.zw)
                                         : vec3(share);
}

float foot_share(int half_word)
{
    return float(halves(word(half_word >> 1))[half_word & 1]) / 32767.0;
}

/* The same for something upright, from which fences hide so much. */
vec3 on_upright(record r, vec2 pixel, float hidden, out float squared)
{
    int count = r.b.w;
    float along = ramp_at(r.b, pixel), place = clamp(along, 0.0, float(count - 1));
    ivec2 samples = r.extra + min(int(place) + ivec2(0, 1), count - 1);
    vec3 shares = vec3(1);
    int channels = has(r, TL_RECORD_IS_WHOLLY_LIT) ? 0 : has(r, TL_RECORD_HAS_COLORS) ? 3 : 1;
    for (int channel = 0; channel < channels; channel++)
        shares[channel] = mix(foot_share(samples.x + channel * count),
                              foot_share(samples.y + channel * count), fract(place));
    shares = max((has(r, TL_RECORD_HAS_COLORS) ? shares : shares.rrr) - hidden, 0.0);

    vec4 line = floats(texel(r.address + 4));
    vec2 foot = line.xy + place * line.zw;
    float rise = max(ramp_at(r.c, pixel), 0.0);
    vec3 away = vec3(foot.x, max(abs(foot.y) - floats(r.c.w), 0.0), rise);
    squared = dot(away, away);
    if ((r.traits >> TL_RECORD_RIM_SHIFT & TL_RIM_ELLIPSE) == 0)
        return squared < 1.0 ? shares : vec3(0);
    vec2 change = dot(line.xy + along * line.zw, line.zw) * floats(r.b.yz) + rise * floats(r.c.yz);
    return shares * shares_above_zero(vec2(0.5 - 0.5 * squared), change).x;
}
