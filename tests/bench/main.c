/* Prints tilelight's frame times beside the baseline's and the floor, then each feature's. */
#include "baseline.h"
#include "floor.h"
#include "lighting.h"
#include "options.h"
#include "real_map.h"
#include "sweep.h"

#include <math.h>
#include <stdio.h>

#define TURNS 3

static void report_headline(const options *chosen, const workload *scenes, int count)
{
    const stage on = stage_open(chosen->driver, chosen->width);
    const double floor_ms = time_floor(&on, chosen->frames);
    if (chosen->with_baseline)
        printf("\n%-16s%10s%11s%8s%9s\n", "", "baseline", "tilelight", "ratio", "x floor");
    else
        printf("\n%-16s%11s%9s\n", "", "tilelight", "x floor");
    tl_view_stats stats = {0};
    double worst = INFINITY, log_sum = 0;
    for (const workload *scene = scenes; scene < scenes + count; scene++) {
        /* With three frames or more, the median passes over the first one's warming up. */
        const double baseline_ms =
            chosen->with_baseline ? time_baseline(&on, scene, SDL_max(3, chosen->frames / 10)) : 0;
        const double ms =
            time_lighting(&on, scene, &features[0], chosen->view, chosen->frames, &stats);
        if (chosen->with_baseline) {
            const double ratio = baseline_ms / ms;
            worst = fmin(ratio, worst);
            log_sum += log(ratio);
            printf("%-16.16s%10.2f%11.2f%8.1f%9.2f\n", scene->name, baseline_ms, ms, ratio,
                   ms / floor_ms);
        } else {
            printf("%-16.16s%11.2f%9.2f\n", scene->name, ms, ms / floor_ms);
        }
        fflush(stdout);
    }
    if (chosen->with_baseline)
        printf("worst ratio %.1f, geometric mean %.1f, ", worst, exp(log_sum / count));
    printf("floor %.2f ms; back end %s (%s), threads %d, %zu KB sent\n", floor_ms,
           stats.backend == TL_BACKEND_GPU ? "gpu" : "cpu", stats.simd, stats.threads,
           stats.uploaded / 1000);
    stage_close(&on);
}

/* A machine's speed drifts, so the row and the default take turns, and each one's best counts. */
static void report_row(const options *chosen, const feature *row, const workload *scenes, int count)
{
    const stage plain = stage_open(chosen->driver, chosen->width);
    const stage on = row->without_renderer ? stage_open(NULL, chosen->width) : plain;
    printf("%-16s", row->name);
    for (const workload *scene = scenes; scene < scenes + count; scene++) {
        double ms = INFINITY, default_ms = INFINITY;
        tl_view_stats stats = {0};
        for (int turn = 0; turn < TURNS; turn++) {
            default_ms = fmin(default_ms, time_lighting(&plain, scene, &features[0], chosen->view,
                                                        chosen->frames, &stats));
            ms = fmin(ms, time_lighting(&on, scene, row, chosen->view, chosen->frames, &stats));
        }
        printf("%9.3f (%5.2f)", ms, ms / default_ms);
        if (stats.backend == TL_BACKEND_GPU)
            printf(" %zu KB sent", stats.uploaded / 1000);
        fflush(stdout);
    }
    printf("\n");
    if (row->without_renderer)
        stage_close(&on);
    stage_close(&plain);
}

static void report_frames(const options *chosen, const workload *scenes, int count)
{
    printf("seed %d, %s renderer, %d pixels wide; median ms a frame\n", chosen->seed,
           chosen->driver, chosen->width);
    report_headline(chosen, scenes, count);
    if (chosen->has_feature_rows) {
        printf("\n%-16s", "ms (x default)");
        for (int i = 0; i < count; i++)
            printf("%17.16s", scenes[i].name);
        printf("\n");
    }
    for (int i = 1; i < feature_count; i++)
        if (chosen->features[i])
            report_row(chosen, &features[i], scenes, count);
}

static int make_scenes(const options *chosen, workload *scenes)
{
    int count = 0;
    for (int i = 0; i < WORKLOAD_COUNT; i++)
        if (chosen->workloads >> i & 1)
            workload_generate(&scenes[count++], i, chosen->seed, chosen->lights);
    for (int i = 0; i < chosen->map_count; i++)
        workload_load(&scenes[count++], chosen->maps[i], chosen->seed, chosen->lights);
    if (count > 0)
        return count;
    /* A sweep's own: as in a game, the more lights there are, the smaller each is. */
    workload_generate(&scenes[0], WORKLOAD_TORCH, chosen->seed, 1);
    workload_generate(&scenes[1], WORKLOAD_DUNGEON, chosen->seed, 100);
    workload_generate(&scenes[2], WORKLOAD_SWARM, chosen->seed, MAX_LAMPS);
    return 3;
}

int main(int argc, char *argv[])
{
    const options chosen = parse_options(argc, argv);
    static workload scenes[WORKLOAD_COUNT + MAX_MAPS];
    const int count = make_scenes(&chosen, scenes);
    (chosen.sweeps ? report_sweep : report_frames)(&chosen, scenes, count);
    SDL_Quit();
    return 0;
}
