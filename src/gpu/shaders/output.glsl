/* Brings light to its limit, and makes the mask's bytes of it. */
#include "raster/strip.h"

uniform sampler2D lamps;

/* One step of the CPU's light, and the most that it can hold. */
const float ONE_LEVEL = 1.0 / float(TL_FULL_LIGHT), MOST_LIGHT = 65535.0 * ONE_LEVEL;

float largest(vec3 light)
{
    return max(max(light.r, light.g), light.b);
}

float smallest(vec3 light)
{
    return min(min(light.r, light.g), light.b);
}

vec3 with_lamps(vec3 light)
{
    return min(light + texelFetch(lamps, ivec2(gl_FragCoord.xy), 0).rgb, MOST_LIGHT);
}

/* As kernels/limit.h. */
vec3 limited(vec3 light, ivec4 limit)
{
    float level = floats(limit.x), hue_level = floats(limit.y);
    if (limit.z == 0) {
        float most = largest(light), least = min(smallest(light), hue_level);
        light -= (light - least) * (max(most - hue_level, 0.0) / max(most - least, ONE_LEVEL));
    }
    return min(light, level);
}

/* An 8 x 8 Bayer matrix, 0 to 63. */
int bayer(ivec2 at)
{
    ivec3 bits = ivec3(0, 1, 2);
    ivec3 ranks = (ivec3(at.x ^ at.y) >> bits & 1) << 1 | ivec3(at.y) >> bits & 1;
    return ranks.x << 4 | ranks.y << 2 | ranks.z;
}

vec4 finished(vec3 light)
{
    ivec4 limit = settings[TL_SETTING_OUTPUT_LIMIT];
    light = limited(light, limit);
    float dither = (float(bayer(ivec2(gl_FragCoord.xy))) / 64.0 - 0.5) * floats(limit.w);
    light = mix(light, min(light + dither, floats(limit.x)), lessThan(light, floats(limit.xxx)));
    return vec4(light, 1) * floats(settings[TL_SETTING_BASE].w);
}
