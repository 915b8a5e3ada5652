/* Some of a mask, as a set of plots: equal rectangles of whole strips and whole vectors. */
#pragma once

#include "base/geometry.h"
#include "base/macros.h"
#include "raster/strip.h"

/* A mask is at most this many plots each way, so that a row of them is one word. */
#define TL_PLOTS 64

typedef struct tl_zone {
    int width, height;            /* of the mask */
    int across_shift, down_shift; /* a plot's sides, as powers of two */
    uint64_t rows[TL_PLOTS];      /* the lowest bit is the leftmost */
} tl_zone;

/* The sides of a mask's plots, as powers of two. */
tl_ivec2 tl_plot_shifts(int width, int height);

tl_zone tl_empty_zone(int width, int height);
tl_zone tl_whole_zone(int width, int height);

/* The plots that some pixels touch, as a rectangle of plots. Pixels outside the mask touch none. */
static inline tl_rect tl_plots_under(const tl_zone *zone, tl_rect pixels)
{
    const int left = TL_MAX(pixels.x, 0), right = TL_MIN(pixels.x + pixels.w, zone->width);
    const int top = TL_MAX(pixels.y, 0), bottom = TL_MIN(pixels.y + pixels.h, zone->height);
    if (left >= right || top >= bottom)
        return (tl_rect){0, 0, 0, 0};
    const int x = left >> zone->across_shift, y = top >> zone->down_shift;
    return (tl_rect){x, y, ((right - 1) >> zone->across_shift) + 1 - x,
                     ((bottom - 1) >> zone->down_shift) + 1 - y};
}

/* The plots in which a row of pixels lies. */
static inline uint64_t tl_zone_row(const tl_zone *zone, int row)
{
    return zone->rows[row >> zone->down_shift];
}

void tl_zone_add(tl_zone *zone, tl_rect pixels);
bool tl_zone_touches(const tl_zone *zone, tl_rect pixels);

/* These use only the plots of `other`, so a zeroed one is empty for a mask of any size. */
void tl_zone_join(tl_zone *zone, const tl_zone *other);
void tl_zone_remove(tl_zone *zone, const tl_zone *other);
void tl_zone_keep(tl_zone *zone, const tl_zone *other);
bool tl_zone_holds(const tl_zone *zone, const tl_zone *other);

bool tl_zone_is_empty(const tl_zone *zone);

/* Of the mask's plots, from 0 to 1. */
double tl_zone_share(const tl_zone *zone);

/* In pixels. It is empty if the zone is. */
tl_rect tl_zone_bounds(const tl_zone *zone);

/* Takes the leftmost run out of a row of plots, and gives its columns. False if none is left. */
bool tl_take_run(const tl_zone *zone, uint64_t *row, int *left, int *right);

/* Likewise takes out the first run of the zone, with as many rows below it as have it too. */
bool tl_zone_take_rect(tl_zone *zone, tl_rect *pixels);
