/* Prints tilelight's frame times beside the baseline's and the floor, then each feature's. */
#include "baseline.h"
#include "floor.h"
#include "lighting.h"
#include "options.h"

#include <math.h>
#include <stdio.h>

#define TURNS 3

typedef struct trial {
    const char *name;
    workload scene;
} trial;

static void report_headline(const options *chosen, const trial *trials, int count)
{
    const stage on = stage_open(chosen->driver, chosen->width);
    const double floor_ms = time_floor(&on, chosen->frames);
    printf("\n%-16s%10s%11s%8s%9s\n", "", "baseline", "tilelight", "ratio", "x floor");
    tl_view_stats stats = {0};
    double worst = INFINITY, log_sum = 0;
    for (const trial *t = trials; t < trials + count; t++) {
        /* With three frames or more, the median passes over the first one's warming up. */
        const double baseline_ms =
            chosen->with_baseline ? time_baseline(&on, &t->scene, SDL_max(3, chosen->frames / 10))
                                  : NAN;
        const double ms =
            time_lighting(&on, &t->scene, &features[0], chosen->view, chosen->frames, &stats);
        const double ratio = baseline_ms / ms;
        worst = ratio < worst || isnan(ratio) ? ratio : worst;
        log_sum += log(ratio);
        printf("%-16s%10.2f%11.2f%8.1f%9.2f\n", t->name, baseline_ms, ms, ratio, ms / floor_ms);
        fflush(stdout);
    }
    printf("worst ratio %.1f, geometric mean %.1f, floor %.2f ms; back end %s (%s), threads %d\n",
           worst, exp(log_sum / count), floor_ms, stats.backend == TL_BACKEND_GPU ? "gpu" : "cpu",
           stats.simd, stats.threads);
    stage_close(&on);
}

/* A machine's speed drifts, so the row and the default take turns, and each one's best counts. */
static void report_row(const options *chosen, const feature *row, const trial *trials, int count)
{
    const stage plain = stage_open(chosen->driver, chosen->width);
    const stage on = row->without_renderer ? stage_open(NULL, chosen->width) : plain;
    printf("%-16s", row->name);
    for (const trial *t = trials; t < trials + count; t++) {
        double ms = INFINITY, default_ms = INFINITY;
        for (int turn = 0; turn < TURNS; turn++) {
            tl_view_stats stats;
            default_ms = fmin(default_ms, time_lighting(&plain, &t->scene, &features[0],
                                                        chosen->view, chosen->frames, &stats));
            ms = fmin(ms, time_lighting(&on, &t->scene, row, chosen->view, chosen->frames, &stats));
        }
        printf("%9.3f (%5.2f)", ms, ms / default_ms);
        fflush(stdout);
    }
    printf("\n");
    if (row->without_renderer)
        stage_close(&on);
    stage_close(&plain);
}

int main(int argc, char *argv[])
{
    const options chosen = parse_options(argc, argv);
    printf("seed %d, %s renderer, %d pixels wide; median ms a frame\n", chosen.seed, chosen.driver,
           chosen.width);
    static trial trials[WORKLOAD_COUNT];
    int count = 0;
    for (int i = 0; i < WORKLOAD_COUNT; i++) {
        if (chosen.workloads >> i & 1) {
            trials[count].name = workload_name(i);
            workload_generate(&trials[count++].scene, i, chosen.seed, chosen.lights);
        }
    }
    report_headline(&chosen, trials, count);

    if (chosen.features > 1) {
        printf("\n%-16s", "ms (x default)");
        for (int i = 0; i < count; i++)
            printf("%17s", trials[i].name);
        printf("\n");
    }
    for (int i = 1; i < feature_count; i++)
        if (chosen.features >> i & 1)
            report_row(&chosen, &features[i], trials, count);
    SDL_Quit();
    return 0;
}
