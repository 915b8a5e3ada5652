/* Turns summed light into what the look asks for, as kernels/tone.h. */

vec3 in_bands(vec3 light, vec3 ambient, float bands)
{
    vec3 above = max(light - ambient, 0.0);
    float steps = max(largest(above), ONE_LEVEL) * bands;
    return light + above * (floor(steps + 0.5) / steps - 1.0);
}

vec3 rolled_off(vec3 light, float knee, float room, bool clips)
{
    vec2 ends = vec2(clips ? 0.0 : smallest(light), max(largest(light), ONE_LEVEL));
    vec2 over = max(ends - knee, 0.0), lost = over * over / (over + room);
    return light - lost.x - (light - ends.x) * (lost.y - lost.x) / max(ends.y - ends.x, ONE_LEVEL);
}

vec3 toned(vec3 light, vec3 ambient)
{
    vec3 tone = floats(settings[TL_SETTING_TONE].xyz);
    if (tone.x > 0.0)
        light = in_bands(light, ambient, tone.x);
    if (tone.z > 0.0)
        light = rolled_off(light, tone.y, tone.z, settings[TL_SETTING_LOOK_LIMIT].z != 0);
    return clamp(light, 0.0, MOST_LIGHT);
}

/* An 8 x 8 Bayer matrix, 0 to 63. */
int bayer(ivec2 at)
{
    ivec3 bits = ivec3(0, 1, 2);
    ivec3 ranks = (ivec3(at.x ^ at.y) >> bits & 1) << 1 | ivec3(at.y) >> bits & 1;
    return ranks.x << 4 | ranks.y << 2 | ranks.z;
}

/* What is at the limit stays there. */
vec3 dithered(vec3 light, ivec4 limit)
{
    float dither = (float(bayer(ivec2(gl_FragCoord.xy))) / 64.0 - 0.5) * floats(limit.w);
    return mix(light, min(light + dither, floats(limit.x)), lessThan(light, floats(limit.xxx)));
}
