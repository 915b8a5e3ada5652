/* What the parts of a frame share as they add their tasks. */
#include "plan/plan.h"

typedef struct ranking {
    const tl_plan *plan;
    tl_rank_fn *rank;
    tl_ranking items;
} ranking;

static bool rank_item(void *context, const void *item)
{
    ranking *r = context;
    uint64_t rank = 0;
    if (r->rank(r->plan, item, &rank))
        TL_APPEND(r->plan->arena, &r->items, (tl_ranked){rank, item});
    return true;
}

size_t tl_plan_add_tasks(tl_plan *plan, const tl_pool *pool, tl_box box, tl_rank_fn *rank,
                         tl_task_fn *run)
{
    ranking r = {.plan = plan, .rank = rank};
    tl_pool_search(pool, box, rank_item, &r);
    tl_sort(&r.items, plan->arena);
    if (TL_ROOM(plan->arena, &plan->tasks, plan->tasks.count + r.items.count))
        for (size_t i = 0; i < r.items.count; i++)
            tl_plan_add_task(plan, run, r.items.items[i].item);
    return r.items.count;
}

void tl_plan_add_cells(tl_plan *plan, tl_ivec2 size, tl_task_fn *run)
{
    const tl_window *mask = &plan->request.layout.mask;
    const int columns = (mask->right + size.x - 1) / size.x,
              rows = (mask->bottom + size.y - 1) / size.y;
    tl_window *cells = tl_arena_take(plan->arena, (size_t)columns * (size_t)rows, sizeof *cells);
    for (int i = 0; cells && i < columns * rows; i++) {
        const int left = i % columns * size.x, top = i / columns * size.y;
        cells[i] = tl_crop_window(mask, (tl_box){left, top, left + size.x, top + size.y});
        tl_plan_add_task(plan, run, &cells[i]);
    }
}

static float share_of(float part, float whole)
{
    return whole > 0 ? TL_MIN(part, 1) / TL_MIN(whole, 1) : 1;
}

tl_color tl_plan_fill_color(const tl_plan *plan, tl_color light)
{
    const tl_color lit = plan->sun.lit;
    if (plan->request.pass == TL_PASS_ALL || plan->sun_shadows != TL_SUN_SHADOWS_FILLED)
        return light;
    if (plan->request.pass == TL_PASS_LIGHT)
        return lit;
    return (tl_color){share_of(light.r, lit.r), share_of(light.g, lit.g), share_of(light.b, lit.b)};
}
