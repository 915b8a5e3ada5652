/* Prints tilelight's frame times beside the baseline's and the floor. */
#include "baseline.h"
#include "floor.h"
#include "lighting.h"
#include "options.h"

#include <math.h>
#include <stdio.h>

typedef struct trial {
    const char *name;
    workload scene;
    double baseline_ms;
} trial;

static void report_row(const options *chosen, const feature *row, const trial *trials, int count)
{
    const stage on = stage_open(row->without_renderer ? NULL : chosen->driver);
    const double floor_ms = time_floor(&on, chosen->frames);
    printf("\n%-14s%10s%11s%8s%9s\n", row->name, "baseline", "tilelight", "ratio", "x floor");

    tl_view_stats stats = {0};
    double worst = INFINITY, log_sum = 0;
    for (const trial *t = trials; t < trials + count; t++) {
        const double ms = time_lighting(&on, &t->scene, row, chosen->view, chosen->frames, &stats);
        const double ratio = t->baseline_ms / ms;
        worst = fmin(worst, ratio);
        log_sum += log(ratio);
        printf("  %-12s%10.2f%11.2f%8.1f%9.2f\n", t->name, t->baseline_ms, ms, ratio,
               ms / floor_ms);
        fflush(stdout);
    }
    printf("  worst ratio %.1f, geometric mean %.1f, floor %.2f ms; back end %s (%s), threads %d\n",
           worst, exp(log_sum / count), floor_ms, stats.backend == TL_BACKEND_GPU ? "gpu" : "cpu",
           stats.simd, stats.threads);
    stage_close(&on);
}

int main(int argc, char *argv[])
{
    const options chosen = parse_options(argc, argv);
    const stage on = stage_open(chosen.driver);
    printf("seed %d, %s renderer, %d x %d, every light moving; median ms a frame\n", chosen.seed,
           chosen.driver, VIEW_WIDTH, VIEW_HEIGHT);
    fflush(stdout);

    static trial trials[WORKLOAD_COUNT];
    int count = 0;
    for (int i = 0; i < WORKLOAD_COUNT; i++) {
        if (!(chosen.workloads >> i & 1))
            continue;
        trial *t = &trials[count++];
        t->name = workload_name(i);
        workload_generate(&t->scene, i, chosen.seed);
        /* With three frames or more, the median passes over the first one's warming up. */
        t->baseline_ms = time_baseline(&on, &t->scene, SDL_max(3, chosen.frames / 10));
    }
    stage_close(&on);

    for (int i = 0; i < feature_count; i++)
        if (chosen.features >> i & 1)
            report_row(&chosen, &features[i], trials, count);
    SDL_Quit();
    return 0;
}
