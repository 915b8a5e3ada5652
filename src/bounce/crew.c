#include "bounce/crew.h"

#define BANDS_A_WORKER 3
#define FEWEST_ROWS 8

void tl_run_crew(const tl_crew *crew, tl_job *job, void *context)
{
    if (crew->workers)
        tl_workers_run(crew->workers, job, context);
    else
        job(context, 0);
}

typedef struct sharing {
    tl_band_job *work;
    void *context;
    int rows, band;
    tl_atomic next;
} sharing;

static void work_on_bands(void *context, int worker)
{
    sharing *s = context;
    for (int first; (first = tl_atomic_add(&s->next, s->band)) < s->rows;)
        s->work(s->context, worker, first, TL_MIN(first + s->band, s->rows));
}

void tl_share_rows(const tl_crew *crew, int rows, tl_band_job *work, void *context)
{
    const int band = TL_MAX(rows / (BANDS_A_WORKER * crew->count) + 1, FEWEST_ROWS);
    tl_run_crew(crew, work_on_bands, &(sharing){work, context, rows, band, {0}});
}
