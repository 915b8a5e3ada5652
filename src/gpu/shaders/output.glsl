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

/* The light is within the output's limit. */
vec4 as_output(vec3 light)
{
    return vec4(light, 1) * floats(settings[TL_SETTING_BASE].w);
}
