#include "render/frame.h"

#include "base/clock.h"
#include "base/error.h"
#include "render/planning.h"

void tl_frame_begin(tl_view *view)
{
    view->frame_start = tl_nanoseconds();
    view->stats = (tl_view_stats){
        .backend = TL_BACKEND_CPU,
        .why_cpu = "the light goes into pixels in memory",
        .simd = view->cpu.kernels->name,
        .threads = view->cpu.worker_count,
    };
}

bool tl_frame_end(tl_view *view, bool succeeded)
{
    view->stats.milliseconds = (double)(tl_nanoseconds() - view->frame_start) / 1e6;
    return succeeded;
}

bool tl_frame_begin_plan(tl_view *view, tl_rect area, tl_point scale, bool with_volumes,
                         tl_mask_store store, tl_error *error)
{
    if (area.w > TL_MAX_VIEW_SIDE || area.h > TL_MAX_VIEW_SIDE)
        return tl_fail(error, TL_BAD_OPTION, "the view is %d x %d pixels: the most is %d each way",
                       area.w, area.h, TL_MAX_VIEW_SIDE);
    if (!(scale.x > 1e-6 && scale.x < 1e6 && scale.y > 1e-6 && scale.y < 1e6))
        return tl_fail(error, TL_BAD_ZOOM, "the renderer's scale is (%g, %g): it must be above 0",
                       scale.x, scale.y);
    tl_window screen = {.right = area.w, .bottom = area.h, .origin = view->camera};
    screen.sampling =
        view->world->look.aliased || view->def.pixel_size > 0 ? TL_SAMPLE_CENTRE : TL_SAMPLE_AREA;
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
    return tl_start_planning(view, &request, store) || tl_fail_memory(error);
}

bool tl_frame_finish_plan(tl_view *view, tl_error *error)
{
    return tl_finish_planning(view) || tl_fail_memory(error);
}

bool tl_frame_is_fresh(const tl_view *view, tl_mask_store store)
{
    const tl_zone stale = tl_stale_zone(&view->drawing->changes, store, &view->drawing->plan.mask);
    return tl_zone_is_empty(&stale);
}

bool tl_frame_plan_all(tl_view *view, tl_error *error)
{
    const tl_zone whole = tl_zone_of_mask(&view->drawing->plan.mask);
    return tl_plan_at_least(view, &whole) || tl_fail_memory(error);
}

void tl_frame_note_painted(tl_view *view, tl_mask_store store)
{
    const tl_zone whole = tl_zone_of_mask(&view->drawing->plan.mask);
    tl_zone_join(&view->drawing->changes.stores[store].fresh, &whole);
}

static bool light_pixels(tl_view *view, tl_relay *pixels)
{
    const tl_plan *plan = &view->drawing->plan;
    if (view->pass == TL_PASS_VOLUMES)
        return tl_cpu_light(&view->cpu, NULL, &plan->volumes, pixels);
    /* Even if this frame has no use for it, so that coming to rest allocates nothing. */
    if (!tl_reserve_kept_mask(view) || !tl_reserve_compositor(view))
        return false;
    /* Painting straight onto the pixels is quickest for a mask that will serve only once. */
    if (view->drawing->changes.is_fleeting && plan->request.layout.stretch == TL_STRETCH_NONE) {
        view->stats.painted = 1;
        return tl_cpu_light(&view->cpu, &plan->mask, &plan->volumes, pixels);
    }
    if (!tl_update_kept_mask(view, NULL, pixels->order, TL_OUTPUT_KEEP))
        return false;
    tl_multiply_by_kept_mask(view, pixels);
    return tl_cpu_light(&view->cpu, NULL, &plan->volumes, pixels);
}

bool tl_frame_light(tl_view *view, const tl_pixels *pixels, tl_error *error)
{
    tl_relay relay = tl_relay_of(pixels);
    return light_pixels(view, &relay) || tl_fail_memory(error);
}

bool tl_frame_finish_and_light(tl_view *view, tl_relay *pixels, tl_error *error)
{
    tl_plan *plan = &view->drawing->plan;
    while (view->cpu.worker_count > 1 &&
           (size_t)tl_atomic_get(&plan->next_task) < plan->tasks.count && tl_fetch_parcel(pixels))
        continue;
    return tl_frame_finish_plan(view, error) && !pixels->has_failed &&
           (light_pixels(view, pixels) || tl_fail_memory(error)) && !pixels->has_failed;
}

tl_rect tl_frame_volumes_area(const tl_view *view)
{
    const tl_zone zone = tl_patched_zone(&view->drawing->plan.volumes);
    return tl_zone_bounds(&zone);
}

bool tl_frame_paint_volumes(tl_view *view, const tl_pixels *pixels, int top, tl_error *error)
{
    return tl_cpu_paint_volumes(&view->cpu, &view->drawing->plan.volumes, pixels, top) ||
           tl_fail_memory(error);
}

bool tl_frame_is_overbright(const tl_view *view)
{
    return tl_is_overbright(&view->drawing->plan.mask);
}
