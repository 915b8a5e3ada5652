#include "plan/planner.h"

#include "raster/convex.h"

#include <assert.h>

#define SMALLEST_BULK 1024
#define LARGEST_BULK 16384

/* Kernels read whole vectors, and so up to this many bytes past either end of a list. */
#define MARGIN (TL_MAX_LANES * sizeof(float))

void tl_planner_begin(tl_planner *planner, const tl_plan *plan, int worker)
{
    *planner = (tl_planner){
        .plan = plan,
        .world = plan->request.world,
        .arena = plan->arena,
        /* Lights' numbers need only differ, so each worker counts from a start of its own. */
        .last_light_number = (uint32_t)worker * (UINT32_MAX / TL_MAX_THREADS),
        .caster = {.world = plan->request.world,
                   .arena = plan->arena,
                   .inset = plan->request.layout.bleed,
                   .pixel = plan->request.layout.reach,
                   .tolerance = plan->tolerance},
    };
    planner->base_caster = planner->caster;
}

void *tl_planner_take(tl_planner *planner, size_t size)
{
    const size_t aligned = (size + 15) & ~(size_t)15;
    if (aligned > planner->room_left) {
        const size_t bulk = TL_CLAMP(256 * planner->plan->tasks.count, SMALLEST_BULK, LARGEST_BULK);
        planner->room_left = TL_MAX(aligned, bulk);
        planner->room = tl_arena_take(planner->arena, planner->room_left + 2 * MARGIN, 1);
        planner->room = planner->room ? planner->room + MARGIN : NULL;
    }
    if (!planner->room) {
        planner->room_left = 0;
        return NULL;
    }
    planner->room += aligned;
    planner->room_left -= aligned;
    return planner->room - aligned;
}

void *tl_planner_keep(tl_planner *planner, const void *data, size_t size)
{
    void *kept = tl_planner_take(planner, size);
    return kept ? memcpy(kept, data, size) : NULL;
}

void tl_planner_run(tl_planner *planner, tl_task *task)
{
    planner->patches.count = 0;
    planner->task = task;
    task->run(planner, task->subject);
    const size_t count = planner->patches.count;
    if (count)
        task->patches = tl_planner_keep(planner, planner->patches.items, count * sizeof(tl_patch));
    task->patch_count = task->patches ? count : 0;
}

void tl_planner_add_patch(tl_planner *planner, const tl_window *window, const tl_patch *patch)
{
    const tl_trapezoid *trapezoids = planner->trapezoids.items;
    const size_t count = planner->trapezoids.count;
    planner->trapezoids.count = 0;
    if (!count || tl_window_is_empty(window) ||
        !TL_ROOM(planner->arena, &planner->patches, planner->patches.count + 1))
        return;
    int top = window->bottom, bottom = window->top;
    for (const tl_trapezoid *t = trapezoids; t < trapezoids + count; t++) {
        top = TL_MIN(top, t->top);
        bottom = TL_MAX(bottom, t->bottom);
    }
    assert(window->top <= top && top < bottom && bottom <= window->bottom);
    tl_patch *added = &planner->patches.items[planner->patches.count];
    *added = *patch;
    added->trapezoids = tl_planner_keep(planner, trapezoids, count * sizeof *trapezoids);
    added->count = (int)count;
    added->is_smooth = window->sampling != TL_SAMPLE_CENTRE;
    added->left = (int16_t)window->left;
    added->right = (int16_t)window->right;
    added->top = (int16_t)top;
    added->bottom = (int16_t)bottom;
    planner->patches.count += added->trapezoids != NULL;
}

void tl_planner_add_window(tl_planner *planner, const tl_window *window, const tl_patch *patch)
{
    TL_APPEND(planner->arena, &planner->trapezoids, tl_whole_window(window));
    tl_planner_add_patch(planner, window, patch);
}

void tl_planner_add_pieces(tl_planner *planner, int value, const tl_patch *patch)
{
    tl_overlay_take(&planner->overlay, value, &planner->trapezoids);
    tl_planner_add_patch(planner, &planner->overlay.window, patch);
}

size_t tl_find_level(tl_planner *planner, float height, tl_box bounds)
{
    tl_level *levels = planner->levels.items;
    size_t level = 0;
    while (level < planner->levels.count && levels[level].height != height)
        level++;
    if (level == planner->levels.count)
        TL_APPEND(planner->arena, &planner->levels, (tl_level){height, bounds});
    else
        levels[level].bounds = tl_box_union(levels[level].bounds, bounds);
    return level;
}

void tl_planner_add_box(tl_planner *planner, const tl_window *window, tl_box box,
                        const tl_patch *patch)
{
    const tl_window part = tl_window_part(window, box);
    tl_cut_box(box, &part, &planner->trapezoids, planner->arena);
    tl_planner_add_patch(planner, &part, patch);
}
