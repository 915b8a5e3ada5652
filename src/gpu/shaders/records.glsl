/* Reads the picture that the CPU has laid out. Every program starts with this. */
#include "base/tolerances.h"
#include "gpu/layout.h"
#include "raster/window.h"

precision highp float;
precision highp int;
precision highp isampler2D;
precision highp usampler2D;
precision highp sampler2D;

uniform isampler2D records;
uniform ivec4 settings[TL_SETTING_COUNT];

#define floats intBitsToFloat

ivec2 wrapped(int address)
{
    return ivec2(address & (TL_WRAP_WIDTH - 1), address >> TL_WRAP_SHIFT);
}

ivec4 texel(int address)
{
    return texelFetch(records, wrapped(address), 0);
}

int word(int index)
{
    return texel(index >> 2)[index & 3];
}

ivec2 halves(int both)
{
    return ivec2(both, both >> 16) & 0xffff;
}

/* A patch's first four texels, which are all that most have. */
struct record {
    int address, traits, group, end, extra;
    ivec4 a, b, c;
};

record record_at(int address)
{
    ivec4 head = texel(address);
    return record(address, head.x, head.y, head.z, head.w, texel(address + 1), texel(address + 2),
                  texel(address + 3));
}

#ifndef LEFT_OUT
#define LEFT_OUT 0
#endif

bool has(record r, int trait)
{
    return (r.traits & (trait & ~LEFT_OUT)) != 0;
}

/* A pixel is its column and row, in whole numbers. */
float ramp_at(ivec4 ramp, vec2 pixel)
{
    return floats(ramp.x) + dot(floats(ramp.yz), pixel);
}

/* One of the six vertices of a quad, as 0 or 1 each way. */
ivec2 quad_corner(int vertex)
{
    int corner = vertex % 6;
    corner -= corner > 2 ? 2 : 0;
    return ivec2(corner & 1, corner >> 1);
}

vec4 position_of(vec2 pixels)
{
    return vec4(2.0 * pixels / vec2(settings[TL_SETTING_SIZE].xy) - 1.0, 0, 1);
}
