/* The pixel loops of the CPU back end, and the choice among their builds. */
#pragma once

#include "raster/bounce_grid.h"
#include "raster/patch.h"
#include "raster/ray_line.h"
#include "raster/strip.h"

/* A row of light, on its way to 32-bit pixels. */
typedef struct tl_lines {
    const uint16_t *colors[3]; /* in the order of a pixel's bytes, lowest first */
    bool is_alpha_lowest;      /* or else it is the highest byte */
    tl_limit limit;
    uint16_t twice_white; /* twice the byte that full light becomes */
    bool bypasses_cache;  /* as it stores them, if it can */
} tl_lines;

/* A host's picture of normals, and where the mask's pixels fall on it. */
typedef struct tl_normals {
    const uint8_t *pixels; /* NULL for none */
    int pitch, width, height;
    int shifts[3];        /* of red, green and blue */
    tl_ramp across, down; /* the texel under each pixel */
    bool is_turned;
    tl_point x_axis, y_axis; /* if so, what those of the world turn to */
} tl_normals;

/*
 * A row of a coarse mask, stretched across. Each word of its pixels has become two, one for each
 * byte, in which a whole word stands for 1, or if the mask is half the light, for 2.
 */
typedef struct tl_wide_row {
    uint16_t *low, *high;
} tl_wide_row;

/* Column x of a wide row mixes the mask's pixel (x + phase) / cell with the next. */
typedef struct tl_widening {
    int cell, phase;                /* a cell is 2 or 4 pixels */
    uint16_t weights[TL_MAX_LANES]; /* of the next, by word; they repeat */
    uint16_t whole;                 /* what two weights add up to */
    uint32_t *spare;                /* a padded row */
} tl_widening;

#define TL_WHOLE_WIDE_SHARE 32768

typedef struct tl_wide_mix {
    tl_wide_row upper, lower;
    uint16_t lower_share;
    bool is_flat, is_half; /* as for the multiply kernel */
} tl_wide_mix;

typedef struct tl_kernels {
    const char *name;
    void (*clear)(const tl_strip *strip, tl_color color);
    /*
     * `dither`, from 0 to 1, is added before what a light adds is rounded down. A negative one asks
     * for the fastest rounding, whose errors all lean the same way when lights are alike.
     */
    void (*paint)(tl_strip *strip, const tl_patch *patch, float dither);
    /* Puts the strip's cover back to rest, with what glass and fences take of it. */
    void (*lift_cover)(tl_strip *strip);
    /* Limits the light under the cover, and darkens it by the shade that is painted there. */
    void (*shade)(const tl_strip *strip, tl_limit limit);
    void (*read_normals)(const tl_strip *strip, const tl_normals *normals, int left, int right);
    /* Applies the look's bands and roll-off. */
    void (*tone)(const tl_strip *strip, const tl_look *look, tl_color ambient);
    void (*dither)(const tl_strip *strip, tl_limit limit, int step);
    /* Divides the light by the strip's other light. Both stop at `limit`. */
    void (*divide)(const tl_strip *strip, tl_limit limit);
    /* Raises the light to the strip's other light. Both stop at `limit`. */
    void (*brighten)(const tl_strip *strip, tl_limit limit);
    /* As TL_OP_SEE_LIT. It fades in over the last eighth below the `least` level. */
    void (*see_lit)(const tl_strip *strip, uint16_t least);
    /* As TL_OP_HIDE. */
    void (*hide)(const tl_strip *strip, tl_color remembered, tl_limit limit);
    /* Forgets the silhouettes that have been painted. */
    void (*lift_silhouettes)(tl_strip *strip);
    /* And likewise the outlines. */
    void (*lift_outlines)(tl_strip *strip);
    /* Under silhouettes, lowers the light to somewhere between these two. */
    void (*dim)(const tl_strip *strip, tl_color shaded, tl_color lit);
    /* Paints a TL_PAINT_MIX. */
    void (*mix_front)(tl_strip *strip, const tl_patch *patch, tl_limit limit);
    /* Takes the shade that has been painted off such a patch. */
    void (*shield)(tl_strip *strip, const tl_patch *patch);
    /* The reverse: lowers the cover toward 0 under it. */
    void (*mark)(tl_strip *strip, const tl_patch *patch);
    /* Makes the light white where the cover is 0. */
    void (*whiten)(const tl_strip *strip);
    /* Writes light as pixels. */
    void (*store)(const tl_lines *lines, uint8_t *pixels, int width);
    /*
     * Multiplies pixels by a padded row of mask, in which full light is 255, or if half, 128. A
     * flat one is only TL_MAX_LANES words long, and repeats.
     */
    void (*multiply)(const uint32_t *mask, bool is_flat, bool is_half, uint8_t *pixels, int width);
    /* Gives just what those two would, in one pass. */
    void (*light)(const tl_lines *lines, bool is_half, uint8_t *pixels, int width);
    /* Fills some columns of a wide row. `left` is a whole number of vectors. */
    void (*widen)(const tl_widening *how, const uint32_t *mask, tl_wide_row row, int left,
                  int right);
    void (*multiply_wide)(const tl_wide_mix *mix, uint8_t *pixels, int width);
    /* Blends a patch, whose colour is `pixel` in their format, into the strip's rows of pixels. */
    void (*blend)(const tl_strip *strip, const tl_patch *patch, uint32_t pixel, uint8_t *pixels,
                  int pitch);
    /* Paints a TL_PAINT_BOUNCE. */
    void (*bounce)(tl_strip *strip, const tl_patch *patch, const tl_bounce_grid *grid);
    /*
     * Squares the light, out of 32767, in TL_CELL_SAMPLES rows. The spare lines get the mean of
     * each cell of those samples, at its first column.
     */
    void (*square_light)(const tl_strip *strip, int first_row);
    void (*carry_rays)(const tl_ray_line *line);
    /* Does tl_bounce_level to a padded line. */
    void (*find_levels)(float *energies, int count, float full_level);
} tl_kernels;

#define TL_MAX_KERNEL_BUILDS 4

/* Lists the builds that this CPU can run, from plain C to the fastest, and returns their count. */
int tl_list_kernels(const tl_kernels *builds[TL_MAX_KERNEL_BUILDS]);

/* The fastest, or else the plain C that the others must match. */
const tl_kernels *tl_choose_kernels(bool plain);
