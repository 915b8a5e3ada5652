/* The threads that find bounce light: a view's workers, or a query's own thread alone. */
#pragma once

#include "base/workers.h"
#include "raster/picture.h"

typedef struct tl_crew {
    tl_workers *workers; /* or NULL */
    int count;
    const tl_kernels *kernels;
    tl_strip_memory *strips;
} tl_crew;

/* As tl_workers_run. */
void tl_run_crew(const tl_crew *crew, tl_job *job, void *context);

/* Calls `work` for bands of rows that come to all of them. */
typedef void tl_band_job(void *context, int worker, int first, int end);
void tl_share_rows(const tl_crew *crew, int rows, tl_band_job *work, void *context);
