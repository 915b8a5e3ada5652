/* The working memory in which some rows of the mask are painted. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <tilelight/core.h>

/* The mask is painted this many rows at a time, so that they stay in cache. */
#define TL_STRIP_ROWS 16

/* Full light in a strip: 64 steps to each of the output's, and room to sum to four times it. */
#define TL_FULL_LIGHT 16384

/* No build of the kernels has more lanes. Lines are padded to a multiple of it. */
#define TL_MAX_LANES 32

/* A trapezoid's edges are worked out while the one before it is painted. */
#define TL_LAID_AT_ONCE 2

/* A cover at rest: no light for a soft light, with room to dip below; no darkening for a shade. */
#define TL_COVER_REST TL_FULL_LIGHT

/* What a fence adds where it hides a whole source. A word has room for 16 that overlap. */
#define TL_WHOLLY_HIDDEN 4096

/* Where light stops, and what becomes of a colour that passes it. */
typedef struct tl_limit {
    uint16_t level;
    bool clips;         /* cuts each channel alone, which changes the hue */
    uint16_t shortfall; /* of `level` from the look's own limit, at which hues are kept */
} tl_limit;

/* The columns that a patch may touch in each row. */
typedef struct tl_limits {
    double left[TL_STRIP_ROWS], right[TL_STRIP_ROWS]; /* plus a half, ready to round down */
    float down[TL_STRIP_ROWS]; /* if it is round: how far the row is below its centre, in radii */
} tl_limits;

/* A run of pixels in each row. It is empty unless its left is less than its right. */
typedef struct tl_extents {
    int left[TL_STRIP_ROWS], right[TL_STRIP_ROWS];
} tl_extents;

typedef struct tl_strip {
    tl_limits limits;
    uint32_t limited_light; /* the light that those are for, or 0 */

    int width, pitch; /* words from one line to the next */
    int top, rows;
    uint16_t *light; /* for each row, a line of red, one of green and one of blue */
    uint16_t *spare; /* four lines, for whoever has the strip */

    /* Only for smooth patches: a line a row, in shares of a pixel out of 32767. */
    uint16_t *lacking[TL_LAID_AT_ONCE]; /* what one trapezoid's sides leave out; 0 at rest */
    int lacking_pitch;
    uint16_t *uncovered; /* what is left once a patch's trapezoids are added up; whole at rest */
    float last_opacity, fainter_opacity; /* of the shade being painted, and the one before it */

    /* Only in a strip made for more than plain lights and fills. */
    uint16_t *other, *normals; /* laid out as the light is */
    uint16_t *behind;          /* likewise; the mask is here while something is painted aside */
    uint16_t *cookie;          /* likewise, with two rows more */
    uint16_t *squares;         /* a line of floats a row */
    uint16_t *cover;           /* a line a row */
    tl_extents covered;        /* beyond these the cover is at rest */
    uint16_t *passed; /* a line a row: the share of a light that silhouettes let by, out of 32767 */
    tl_extents darkened; /* beyond these, that is all of it */
    bool has_silhouettes;
    uint16_t *absorbed; /* laid out as the light is: how much of the cover glass takes */
    tl_extents tinted;  /* beyond these it is at rest, as a cover is */
    uint16_t *unhidden; /* a line a row: the largest word, less what fences hide */
    tl_extents fenced;
    bool has_tints, has_fences;
    uint16_t *outlines;  /* a line a row: not 0 where smooth patches sample the centre */
    tl_extents outlined; /* beyond these, that is nowhere */
    bool has_outlines;
} tl_strip;

typedef struct tl_strip_size {
    int width, rows;
    bool is_plain;
    bool is_smooth;       /* it is for patches that may be */
    bool has_no_pictures; /* no cookies, feet or cutouts, which need longer lines */
} tl_strip_size;

static inline void tl_empty_extents(tl_extents *runs)
{
    for (int row = 0; row < TL_STRIP_ROWS; row++) {
        runs->left[row] = INT16_MAX;
        runs->right[row] = 0;
    }
}

/* How many words of memory a strip needs. */
size_t tl_strip_words(tl_strip_size size);

tl_strip tl_make_strip(tl_strip_size size, uint16_t *memory);

static inline uint16_t *tl_strip_line(const tl_strip *strip, int row, int channel)
{
    return strip->light + (row * 3 + channel) * strip->pitch;
}

/* The light of one pixel, as it will be in the mask. */
tl_color tl_strip_pixel(const tl_strip *strip, int column, int row, tl_limit limit);

/* The same for a flat colour. */
tl_color tl_limited_color(tl_color color, tl_limit limit);

/* The byte that a channel of flat colour becomes by way of a strip. */
static inline uint8_t tl_stored_byte(float channel)
{
    const int level = channel < 1 ? (int)(channel * TL_FULL_LIGHT + 0.5f) : TL_FULL_LIGHT;
    return (uint8_t)((level * 255 + TL_FULL_LIGHT / 2) / TL_FULL_LIGHT);
}

/* The lowest level that counts as so much light, which is above 0 and at most 1. */
static inline uint16_t tl_least_level(float light)
{
    const uint16_t level = (uint16_t)(light * TL_FULL_LIGHT + 0.5f);
    return level ? level : 1;
}
