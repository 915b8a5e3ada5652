/* The unit in which a picture goes to the GPU, and the list of them. */
#pragma once

#include "base/memory.h"
#include "gpu/layout.h"
#include "raster/patch.h"

#include <string.h>

typedef struct tl_texel {
    int32_t x, y, z, w;
} tl_texel;

typedef TL_ARRAY(tl_texel) tl_texels;

/* The word that a shader reads back as this float. */
static inline int32_t tl_float_word(double value)
{
    const float narrow = (float)value;
    int32_t word;
    memcpy(&word, &narrow, sizeof word);
    return word;
}

static inline int32_t tl_halves(int low, int high)
{
    return low | high << 16;
}

static inline tl_texel tl_float_texel(double x, double y, double z, double w)
{
    return (tl_texel){tl_float_word(x), tl_float_word(y), tl_float_word(z), tl_float_word(w)};
}

static inline tl_texel tl_color_texel(tl_color color, double last)
{
    return tl_float_texel(color.r, color.g, color.b, last);
}

static inline tl_texel tl_ramp_texel(tl_ramp ramp, int32_t last)
{
    return (tl_texel){tl_float_word(ramp.start), tl_float_word(ramp.per_column),
                      tl_float_word(ramp.per_row), last};
}

static inline size_t tl_texels_for(size_t bytes)
{
    return (bytes + sizeof(tl_texel) - 1) / sizeof(tl_texel);
}

/* These two need room to have been reserved. */

static inline void tl_put_texel(tl_texels *list, tl_texel texel)
{
    list->items[list->count++] = texel;
}

static inline void tl_put_bytes(tl_texels *list, const void *bytes, size_t size)
{
    memcpy(list->items + list->count, bytes, size);
    list->count += tl_texels_for(size);
}
