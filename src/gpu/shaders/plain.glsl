/* Makes the mask where there is nothing but the base and plain lamps. */
#include "records.glsl"

#ifdef VERTEX

void main()
{
    vec4 lit = vec4(settings[TL_SETTING_LAMPS]);
    gl_Position = position_of(mix(lit.xy, lit.zw, vec2(quad_corner(gl_VertexID))));
}

#else
#include "output.glsl"

out vec4 result;

void main()
{
    vec3 light = with_lamps(floats(settings[TL_SETTING_BASE].rgb));
    result = as_output(limited(light, settings[TL_SETTING_OUTPUT_LIMIT]));
}

#endif
