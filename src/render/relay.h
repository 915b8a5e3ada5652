/*
 * Hands the rows of a frame to workers. A renderer's frame must be fetched and delivered by the
 * calling thread, which takes as long as lighting it. So it comes in parcels, and the other threads
 * light some while that one moves the rest.
 */
#pragma once

#include "base/atomic.h"
#include "base/workers.h"

#define TL_MOST_PARCELS 32

/* A parcel is a multiple of this many rows, and the rows taken at once are a factor of it. */
#define TL_PARCEL_STEP 64

/* Each gives false on failure, and neither is called again after that. */
typedef struct tl_courier {
    void *context;
    bool (*fetch)(void *context, int parcel, tl_pixels *pixels);
    bool (*deliver)(void *context, int parcel);
} tl_courier;

typedef struct tl_relay {
    int width, height, parcel_rows;
    tl_pixel_order order;
    tl_courier courier; /* none if the pixels are at hand */
    tl_pixels parcels[TL_MOST_PARCELS];
    int fetched, delivered; /* counts of parcels */
    bool has_failed;

    /* Of the job being run. */
    tl_workers *workers;
    int rows_at_once;
    bool delivers;
    tl_atomic claimed_rows, next_row, rows_done[TL_MOST_PARCELS];
} tl_relay;

/* What one worker has taken. It starts as zero. */
typedef struct tl_rows {
    tl_pixels pixels;
    int top;
} tl_rows;

static inline tl_relay tl_relay_of(const tl_pixels *pixels)
{
    return (tl_relay){pixels->width, pixels->height,       pixels->height,
                      pixels->order, .parcels = {*pixels}, .fetched = 1};
}

static inline int tl_parcel_rows(int height)
{
    const int most = TL_PARCEL_STEP * TL_MOST_PARCELS;
    return (height + most - 1) / most * TL_PARCEL_STEP;
}

/* Fetches the next parcel. False if there is none, or on failure. */
bool tl_fetch_parcel(tl_relay *relay);

/* Runs a job that takes rows until there are none. The frame's last job `delivers` them. */
void tl_run_relay(tl_relay *relay, tl_workers *workers, int rows_at_once, bool delivers,
                  tl_job *job, void *context);

/* Gives the worker's rows back, and takes more. False if none are left. */
bool tl_take_rows(tl_relay *relay, int worker, tl_rows *rows);
