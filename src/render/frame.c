/* The steps that every way of drawing a view shares. */
#include "base/error.h"
#include "render/view.h"

static void start_planning(tl_view *view, tl_request request)
{
    tl_arena_reset(&view->arena);
    tl_plan_begin(&view->plan, &request, &view->arena, view->cpu.worker_count);
    tl_workers_start(view->cpu.workers, tl_plan_work, &view->plan);
}

bool tl_view_begin_plan(tl_view *view, SDL_Rect area, tl_point scale, bool with_volumes,
                        tl_error *error)
{
    if (area.w > TL_MAX_VIEW_SIDE || area.h > TL_MAX_VIEW_SIDE)
        return tl_fail(error, TL_BAD_OPTION, "the view is %d x %d pixels: the most is %d each way",
                       area.w, area.h, TL_MAX_VIEW_SIDE);
    if (!(scale.x > 1e-6 && scale.x < 1e6 && scale.y > 1e-6 && scale.y < 1e6))
        return tl_fail(error, TL_BAD_ZOOM, "the renderer's scale is (%g, %g): it must be above 0",
                       scale.x, scale.y);
    tl_window screen = {.right = area.w, .bottom = area.h, .scale = tl_times(scale, view->zoom)};
    screen.origin = (tl_point){view->camera.x + area.x / screen.scale.x,
                               view->camera.y + area.y / screen.scale.y};
    const tl_lattice lattice =
        tl_lay_lattice(&screen, &view->world->grid, view->def.mask_scale, view->def.pixel_size);
    start_planning(view, (tl_request){view->world, lattice, view->pass, with_volumes, view->normals,
                                      view->normals_area});
    return true;
}

bool tl_view_finish_plan(tl_view *view, tl_error *error)
{
    /* Once it has had to grow, the arena grows to twice the need, so later frames allocate nothing.
     */
    for (bool has_grown = false;; has_grown = true) {
        tl_workers_finish(view->cpu.workers);
        tl_plan_finish(&view->plan);
        if (!tl_arena_ran_out(&view->arena) && !(has_grown && tl_arena_is_half_full(&view->arena)))
            break;
        if (!tl_arena_enlarge(&view->arena, &view->world->allocator))
            return tl_fail_memory(error);
        start_planning(view, view->plan.request);
    }
    view->stats.lights = view->plan.light_count;
    view->stats.quads = SDL_AtomicGet(&view->plan.quad_count);
    return true;
}

bool tl_view_light_pixels(tl_view *view, const tl_pixels *pixels, tl_error *error)
{
    const tl_plan *plan = &view->plan;
    bool lit = true;
    if (view->pass != TL_PASS_VOLUMES)
        lit = plan->request.lattice.stretch == TL_STRETCH_NONE
                  ? tl_cpu_paint(&view->cpu, &plan->mask, pixels, TL_OUTPUT_MULTIPLY)
                  : tl_multiply_stretched(&view->stretcher, &view->cpu, plan, pixels);
    if (lit && plan->volumes.count)
        lit = tl_cpu_paint(&view->cpu, &plan->volumes, pixels, TL_OUTPUT_BLEND);
    return lit || tl_fail_memory(error);
}
