/* Turns bytes into numbers that are likely to meet grid lines, each other and the limits. */
#include "fuzz/input.h"

#include <float.h>
#include <math.h>
#include <string.h>

uint8_t take_byte(input *in)
{
    return in->next < in->end ? *in->next++ : 0;
}

int take_int(input *in, int low, int high)
{
    return low + take_byte(in) % (high - low + 1);
}

bool take_chance(input *in, int times)
{
    return take_byte(in) % times == times - 1;
}

int take_option(input *in, int last)
{
    const int byte = take_byte(in);
    return byte == 255 ? -1 : byte == 254 ? last + 1 : byte % (last + 1);
}

static float take_any_float(input *in)
{
    uint8_t bytes[sizeof(float)];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = take_byte(in);
    float number;
    memcpy(&number, bytes, sizeof number);
    return number;
}

float take_number(input *in, float low, float high)
{
    static const float extremes[] = {
        0,    -0.0f, FLT_TRUE_MIN, FLT_MIN,  1e-20f, 1e-6f, 1.0f / 4096,     1.0f / 16,
        1,    90,    360,          1000,     4096,   65536, TL_MAX_DISTANCE, -TL_MAX_DISTANCE,
        1e6f, -1,    FLT_MAX,      INFINITY, NAN,
    };
    const int kind = take_byte(in);
    if (kind == 255)
        return take_any_float(in);
    if (kind >= 248)
        return extremes[take_int(in, 0, COUNT_OF(extremes) - 1)];
    if (kind >= 165) {
        const int fine = (kind - 165) * 256 + take_byte(in);
        return low + (high - low) * (float)fine / (83 * 256);
    }
    const float rounded = low + (high - low) * (float)(kind % 33) / 32;
    return kind < 132 ? rounded : nextafterf(rounded, take_chance(in, 2) ? low : high);
}

/* C leaves the order of an initialiser's parts open, and a replay must read as the fuzzer did. */
tl_vec2 take_vec2(input *in, float low, float high)
{
    const float x = take_number(in, low, high);
    return (tl_vec2){x, take_number(in, low, high)};
}

tl_color take_color(input *in)
{
    const tl_vec2 red_green = take_vec2(in, 0, 1);
    return (tl_color){red_green.x, red_green.y, take_number(in, 0, 1)};
}
