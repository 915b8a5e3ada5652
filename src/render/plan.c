#include "render/plan.h"

#include "render/joints.h"
#include "render/lamps.h"

bool tl_plan_begin(tl_plan *plan, const tl_lattice *lattice)
{
    plan->lattice = *lattice;
    plan->base = plan->world->ambient;
    plan->patches.count = 0;
    return tl_begin_lamps(plan);
}

bool tl_plan_finish(tl_plan *plan)
{
    return tl_finish_lamps(plan) && tl_plan_joints(plan);
}

void tl_plan_release(tl_plan *plan)
{
    const tl_allocator *allocator = &plan->world->allocator;
    tl_release(allocator, plan->patches.items);
    tl_release(allocator, plan->trapezoids.items);
    tl_release(allocator, plan->seen.items);
    tl_release(allocator, plan->lamps.items);
    tl_release(allocator, plan->joints.items);
    for (int i = 0; i < plan->worker_count; i++) {
        tl_outline_release(&plan->scratch[i].outline, allocator);
        tl_release(allocator, plan->scratch[i].sides);
    }
}
