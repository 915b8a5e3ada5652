/* Prints a table for each back end, then the rows that are furthest from their default frame. */
#include "sweep.h"

#include "lighting.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    PATIENCE_MS = 100,
    WORST_SHOWN = 40
};

static const struct rig {
    const char *name, *driver;
    tl_backend backend;
} rigs[] = {{"software+cpu", "software", TL_BACKEND_CPU},
            {"opengl+cpu", "opengl", TL_BACKEND_CPU},
            {"opengl+gpu", "opengl", TL_BACKEND_GPU}};
static const int widths[] = {640, 1920, 3840};

typedef struct cell {
    const struct rig *rig;
    const feature *row;
    const workload *scene;
    int width;
    double ms, ratio;
    bool cpu_stood_in;
} cell;

/* A row without lamps is the same in every scene, and a bare surface under every renderer. */
static bool is_repeat(const cell *at, const workload *first_scene)
{
    return (at->row->without_lamps && at->scene != first_scene) ||
           (at->row->without_renderer && at->rig != rigs);
}

static void measure(cell *at, const options *chosen)
{
    stage on = stage_open(at->row->without_renderer ? NULL : at->rig->driver, at->width);
    on.patience_ms = PATIENCE_MS;
    tl_view_def view = chosen->view;
    view.backend = at->rig->backend;
    tl_view_stats stats;
    at->ms = time_lighting(&on, at->scene, at->row, view, chosen->frames, &stats);
    at->cpu_stood_in = stats.backend != view.backend;
    stage_close(&on);
}

/* Fills cells from `next` on, and returns their end. */
static cell *report_rig(const options *chosen, const struct rig *rig, const workload *scenes,
                        int count, cell *next)
{
    const int columns = count * (int)SDL_arraysize(widths);
    printf("\n%-15s", rig->name);
    for (int i = 0; i < columns; i++)
        printf("%10.9s ", scenes[i % count].name);
    printf("\n%-15s", "width/lights");
    for (int i = 0; i < columns; i++) {
        char heading[32];
        SDL_snprintf(heading, sizeof heading, "%d/%d", widths[i / count],
                     scenes[i % count].lamp_count);
        printf("%10s ", heading);
    }
    const cell *defaults = next;
    for (int row = 0; row < feature_count; row++) {
        if (row > 0 && !chosen->features[row])
            continue;
        printf("\n%-15s", features[row].name);
        for (int i = 0; i < columns; i++) {
            *next = (cell){rig, &features[row], &scenes[i % count], .width = widths[i / count]};
            if (is_repeat(next, scenes)) {
                printf("%10s ", "-");
                continue;
            }
            measure(next, chosen);
            next->ratio = next->ms / defaults[i].ms;
            printf("%10.2f%c", next->ms, next->cpu_stood_in ? '*' : ' ');
            fflush(stdout);
            next++;
        }
    }
    printf("\n");
    return next;
}

static int compare_ratios(const void *a, const void *b)
{
    const double left = ((const cell *)a)->ratio, right = ((const cell *)b)->ratio;
    return (left < right) - (left > right);
}

void report_sweep(const options *chosen, const workload *scenes, int count)
{
    printf("seed %d; median ms a frame; * the CPU stood in for the GPU\n", chosen->seed);
    cell *cells = SDL_calloc(SDL_arraysize(rigs) * SDL_arraysize(widths) * feature_count * count,
                             sizeof *cells);
    require(cells, "out of memory");
    cell *end = cells;
    for (size_t i = 0; i < SDL_arraysize(rigs); i++)
        if (chosen->view.backend == TL_BACKEND_AUTO || chosen->view.backend == rigs[i].backend)
            end = report_rig(chosen, &rigs[i], scenes, count, end);

    qsort(cells, end - cells, sizeof *cells, compare_ratios);
    printf("\n%9s%10s  %-16s%-14s%6s%8s  %s\n", "x default", "ms", "row", "back end", "width",
           "lights", "workload");
    for (const cell *at = cells; at < end && at < cells + WORST_SHOWN && at->ratio > 1; at++)
        printf("%9.2f%10.2f%c %-16s%-14s%6d%8d  %s\n", at->ratio, at->ms,
               at->cpu_stood_in ? '*' : ' ', at->row->name, at->rig->name, at->width,
               at->row->without_lamps ? 0 : at->scene->lamp_count, at->scene->name);
    SDL_free(cells);
}
