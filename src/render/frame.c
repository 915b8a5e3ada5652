#include "render/frame.h"

#include "base/clock.h"
#include "base/error.h"
#include "sight/fog.h"

void tl_frame_begin(tl_view *view)
{
    view->frame_start = tl_nanoseconds();
    view->changes.in_this_frame = (tl_rect){0};
    view->stats = (tl_view_stats){
        .backend = TL_BACKEND_CPU,
        .simd = view->cpu.kernels->name,
        .threads = view->cpu.worker_count,
    };
}

bool tl_frame_end(tl_view *view, bool succeeded)
{
    view->stats.milliseconds = (double)(tl_nanoseconds() - view->frame_start) / 1e6;
    return succeeded;
}

static void start_planning(tl_view *view, tl_request request)
{
    tl_arena_reset(&view->arena);
    tl_plan_begin(&view->plan, &request, &view->arena, view->cpu.worker_count);
    tl_workers_start(view->cpu.workers, tl_plan_work, &view->plan);
}

static uint64_t fog_revision(const tl_view *view)
{
    return view->sight.fog ? view->sight.fog->revision : 0;
}

/* The host may have drawn on its normals, so with those a plan is never taken to hold. */
static bool is_planned(const tl_view *view, const tl_request *request)
{
    const tl_request *last = &view->plan.request;
    const tl_window *now = &request->layout.screen, *then = &last->layout.screen;
    return view->changes.has_plan && !request->normals &&
           view->changes.world_revision == view->world->changes.revision &&
           view->changes.fog_revision == fog_revision(view) && last->pass == request->pass &&
           last->with_volumes == request->with_volumes && now->right == then->right &&
           now->bottom == then->bottom && now->origin.x == then->origin.x &&
           now->origin.y == then->origin.y && now->scale.x == then->scale.x &&
           now->scale.y == then->scale.y;
}

bool tl_frame_begin_plan(tl_view *view, tl_rect area, tl_point scale, bool with_volumes,
                         tl_error *error)
{
    if (area.w > TL_MAX_VIEW_SIDE || area.h > TL_MAX_VIEW_SIDE)
        return tl_fail(error, TL_BAD_OPTION, "the view is %d x %d pixels: the most is %d each way",
                       area.w, area.h, TL_MAX_VIEW_SIDE);
    if (!(scale.x > 1e-6 && scale.x < 1e6 && scale.y > 1e-6 && scale.y < 1e6))
        return tl_fail(error, TL_BAD_ZOOM, "the renderer's scale is (%g, %g): it must be above 0",
                       scale.x, scale.y);
    tl_window screen = {.right = area.w, .bottom = area.h, .origin = view->camera};
    tl_set_window_axes(&screen, (tl_point){view->x_axis.x * scale.x, view->x_axis.y * scale.y},
                       (tl_point){view->y_axis.x * scale.x, view->y_axis.y * scale.y});
    screen.origin = tl_world_point(&screen, (tl_point){area.x, area.y});
    const double zoom = sqrt(fabs(tl_cross(view->x_axis, view->y_axis)));
    const tl_mask_layout layout =
        tl_lay_out_mask(&screen, &view->world->grid, view->def.mask_scale, view->def.pixel_size);
    view->normals.data = view->normals_data ? *view->normals_data : NULL;
    const tl_request request = {view->world,
                                layout,
                                view->pass,
                                with_volumes,
                                view->normals.data ? &view->normals : NULL,
                                view->normals_area,
                                view->has_sight ? &view->sight : NULL,
                                &view->cache,
                                {zoom * scale.x / layout.cell.x, zoom * scale.y / layout.cell.y},
                                .keeps_lit_areas =
                                    view->lights_sprites || tl_has_bounce(view->world)};
    if (is_planned(view, &request))
        return true;
    tl_note_mask_changed(&view->changes, (tl_rect){0, 0, layout.mask.right, layout.mask.bottom});
    view->changes.has_plan = false;
    view->changes.world_revision = view->world->changes.revision;
    view->changes.fog_revision = fog_revision(view);
    /* A pass with no lights must not age those of the other pass out of the cache. */
    if (tl_plans_lights(&request) && !tl_cache_begin_frame(&view->cache, view->world))
        return tl_fail_memory(error);
    start_planning(view, request);
    return true;
}

/* Gives a finished plan its bounce light. False if memory ran out. */
static bool find_bounce(tl_view *view)
{
    tl_plan *plan = &view->plan;
    if (!tl_plans_bounce(&plan->request))
        return true;
    const tl_window *screen = &plan->request.layout.screen;
    const tl_bounce_request request = {
        view->world,
        tl_lattice_for_view(view->world, plan->view, plan->shown_floor,
                            (double)screen->right * screen->bottom),
        plan,
        {view->cpu.workers, view->cpu.worker_count, view->cpu.kernels, &view->cpu.strips}};
    const tl_solving result = tl_update_bounce(&view->bounce, &view->bounce_scratch, &request);
    plan->mask.bounce = &view->bounce.grid;
    view->stats.bounced = result == TL_BOUNCE_FOUND;
    return result != TL_BOUNCE_FAILED;
}

bool tl_frame_finish_plan(tl_view *view, tl_error *error)
{
    /* An arena that must grow grows to twice the need, so that later frames allocate nothing. */
    for (bool has_grown = false; !view->changes.has_plan; has_grown = true) {
        tl_workers_finish(view->cpu.workers);
        tl_plan_finish(&view->plan);
        view->changes.has_plan =
            !tl_arena_ran_out(&view->arena) && !(has_grown && tl_arena_is_half_full(&view->arena));
        view->stats.lights_cast = tl_atomic_get(&view->plan.cast_count);
        if (view->changes.has_plan) {
            view->changes.has_plan = find_bounce(view);
            if (!view->changes.has_plan)
                return tl_fail_memory(error);
            break;
        }
        if (!tl_arena_enlarge(&view->arena, &view->world->allocator))
            return tl_fail_memory(error);
        start_planning(view, view->plan.request);
    }
    view->stats.lights = view->plan.light_count;
    view->stats.quads = tl_atomic_get(&view->plan.quad_count);
    return true;
}

static bool light_pixels(tl_view *view, const tl_pixels *pixels)
{
    const tl_plan *plan = &view->plan;
    if (view->pass == TL_PASS_VOLUMES)
        return tl_cpu_light(&view->cpu, NULL, &plan->volumes, pixels);
    /* Even if this frame has no use for it, so that coming to rest allocates nothing. */
    if (!tl_reserve_kept_mask(view))
        return false;
    /* Painting straight onto the pixels is quickest for a mask that will serve only once. */
    if (tl_rect_holds(view->changes.in_this_frame, tl_whole_mask(view)) &&
        plan->request.layout.stretch == TL_STRETCH_NONE)
        return tl_cpu_light(&view->cpu, &plan->mask, &plan->volumes, pixels);
    if (!tl_update_kept_mask(view, pixels->order, TL_OUTPUT_KEEP))
        return false;
    tl_multiply_by_kept_mask(view, pixels);
    return tl_cpu_light(&view->cpu, NULL, &plan->volumes, pixels);
}

bool tl_frame_light(tl_view *view, const tl_pixels *pixels, tl_error *error)
{
    return light_pixels(view, pixels) || tl_fail_memory(error);
}

bool tl_frame_paint_mask(tl_view *view, const tl_pixels *pixels, tl_ivec2 corner, tl_output output,
                         tl_error *error)
{
    return tl_cpu_paint(&view->cpu, &view->plan.mask, pixels, corner, output) ||
           tl_fail_memory(error);
}

bool tl_frame_is_overbright(const tl_view *view)
{
    return tl_is_overbright(&view->plan.mask);
}

bool tl_frame_keeps_to_patches(const tl_view *view)
{
    return tl_keeps_to_patches(&view->plan.mask);
}

tl_rect tl_frame_painted_area(const tl_view *view)
{
    return view->plan.request.layout.stretch == TL_STRETCH_NONE ? tl_painted_area(&view->plan.mask)
                                                                : tl_whole_mask(view);
}
