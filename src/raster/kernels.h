/* The pixel loops of the CPU back end, and the choice among their builds. */
#pragma once

#include "raster/band.h"
#include "raster/patch.h"

/* The lines that go with each byte of a 32-bit pixel, lowest first. */
typedef struct tl_lines {
    const uint16_t *of_byte[4];
    uint16_t limit; /* at which light stops */
} tl_lines;

/* A host's picture of normals, and where the mask's pixels fall on it. */
typedef struct tl_normals {
    const uint8_t *pixels; /* NULL for none */
    int pitch, width, height;
    int shifts[3];         /* of red, green and blue */
    tl_point origin, step; /* texels at the mask's corner, and to a mask pixel */
} tl_normals;

typedef struct tl_kernels {
    const char *name;
    void (*clear)(const tl_band *band, tl_color color);
    /*
     * `dither`, from 0 to 1, is added before a lamp's light is rounded down. A negative one asks
     * for the fastest rounding, whose errors all lean the same way when lamps are alike.
     */
    void (*paint)(tl_band *band, const tl_patch *patch, float dither);
    /* Puts the band's cover back to rest; with a `limit`, it first shades the light with it. */
    void (*lift_cover)(tl_band *band, uint16_t limit);
    void (*read_normals)(const tl_band *band, const tl_normals *normals);
    /* Applies the look's bands and roll-off. */
    void (*tone)(const tl_band *band, const tl_look *look, tl_color ambient);
    void (*dither)(const tl_band *band, uint16_t limit, int step);
    /* Divides the light by the band's other light. Both stop at `limit`. */
    void (*divide)(const tl_band *band, uint16_t limit);
    /* Writes light as pixels, at half strength if the limit is above full light. */
    void (*store)(const tl_lines *lines, uint8_t *pixels, int width);
    /* Multiplies pixels by light. */
    void (*multiply)(const tl_lines *lines, uint8_t *pixels, int width);
    /*
     * Sets the band's first row to a mix of two padded rows of ARGB8888, `weight` of `lower`. With
     * `doubled`, 255 stands for twice full light.
     */
    void (*mix)(const tl_band *band, const uint32_t *upper, const uint32_t *lower, float weight,
                bool doubled);
    /* Blends a patch, whose colour is `pixel` in their format, into the band's rows of pixels. */
    void (*blend)(const tl_band *band, const tl_patch *patch, uint32_t pixel, uint8_t *pixels,
                  int pitch);
} tl_kernels;

#define TL_MAX_KERNEL_BUILDS 4

/* Lists the builds that this CPU can run, from plain C to the fastest, and returns their count. */
int tl_list_kernels(const tl_kernels *builds[TL_MAX_KERNEL_BUILDS]);

const tl_kernels *tl_fastest_kernels(void);
