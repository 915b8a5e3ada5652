/* Makes the mask where there is nothing but the base and plain lamps. */
#include "records.glsl"

#ifdef VERTEX

void main()
{
    gl_Position = vec4(2 * quad_corner(gl_VertexID) - 1, 0, 1);
}

#else
#include "output.glsl"

out vec4 result;

void main()
{
    vec3 base = min(floats(settings[TL_SETTING_BASE].rgb), MOST_LIGHT);
    result = finished(settings[TL_SETTING_MODES].x != 0 ? with_lamps(base) : base);
}

#endif
