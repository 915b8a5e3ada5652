/* The pixel loops of the CPU back end, and the choice among their builds. */
#pragma once

#include "raster/patch.h"

/* The mask is painted this many rows at a time, so that they stay in cache. */
#define TL_BAND_ROWS 16

/* Full light in a band: 64 steps to each of the output's, and room to sum to four times it. */
#define TL_FULL_LIGHT 16384

/* No build has more lanes. Rows are padded to a multiple of it. */
#define TL_MAX_LANES 32

/* Some rows of the mask: for each, a line of red, one of green and one of blue. */
typedef struct tl_band {
    uint16_t *light;
    uint16_t *spare; /* one more line, for the kernels' own use */
    int pitch;       /* words from one line to the next */
    int top, rows;
} tl_band;

static inline uint16_t *tl_band_line(const tl_band *band, int row, int channel)
{
    return band->light + (row * 3 + channel) * band->pitch;
}

/* The lines that go with each byte of a 32-bit pixel, lowest first. */
typedef struct tl_lines {
    const uint16_t *of_byte[4];
} tl_lines;

typedef struct tl_kernels {
    const char *name;
    void (*clear)(const tl_band *band, tl_color color);
    /*
     * `dither`, from 0 to 1, is added before a lamp's light is rounded down. A negative one asks
     * for the fastest rounding, whose errors all lean the same way when lamps are alike.
     */
    void (*paint)(const tl_band *band, const tl_patch *patch, float dither);
    /* Writes light as pixels. */
    void (*store)(const tl_lines *lines, uint8_t *pixels, int width);
    /* Multiplies pixels by light. */
    void (*multiply)(const tl_lines *lines, uint8_t *pixels, int width);
    /* Sets the band's first row to a mix of two padded rows of ARGB8888, `weight` of `lower`. */
    void (*mix)(const tl_band *band, const uint32_t *upper, const uint32_t *lower, float weight,
                int width);
} tl_kernels;

#define TL_MAX_KERNEL_BUILDS 4

/* Lists the builds that this CPU can run, from plain C to the fastest, and returns their count. */
int tl_list_kernels(const tl_kernels *builds[TL_MAX_KERNEL_BUILDS]);
