#include "render/kept_mask.h"

#include "render/planning.h"

bool tl_reserve_kept_mask(tl_view *view)
{
    tl_kept_mask *kept = &view->drawing->kept;
    const tl_cpu *cpu = &view->cpu;
    const tl_plan *plan = &view->drawing->plan;
    const size_t count = (size_t)plan->mask.width * (size_t)plan->mask.height + TL_MAX_LANES;
    if (count > kept->capacity) {
        tl_release(cpu->allocator, kept->pixels.data);
        kept->pixels.data = tl_allocate(cpu->allocator, count, sizeof(uint32_t));
        kept->capacity = kept->pixels.data ? count : 0;
        tl_note_store_lost(&view->drawing->changes, TL_STORE_MEMORY);
    }
    return kept->pixels.data;
}

bool tl_update_kept_mask(tl_view *view, const tl_zone *zone, tl_pixel_order order, tl_output output)
{
    tl_kept_mask *kept = &view->drawing->kept;
    const tl_rect whole = tl_whole_mask(view);
    if (kept->pixels.order != order || kept->output != output)
        tl_note_store_lost(&view->drawing->changes, TL_STORE_MEMORY);
    kept->pixels = (tl_pixels){kept->pixels.data, whole.w, whole.h, 4 * whole.w, order};
    kept->output = output;
    const tl_picture *mask = &view->drawing->plan.mask;
    tl_zone stale = tl_stale_zone(&view->drawing->changes, TL_STORE_MEMORY, mask);
    if (zone)
        tl_zone_keep(&stale, zone);
    view->stats.reused = tl_zone_is_empty(&stale);
    if (view->stats.reused)
        return true;
    if (!tl_plan_at_least(view, &stale))
        return false;
    tl_stored_mask *store = &view->drawing->changes.stores[TL_STORE_MEMORY];
    const tl_repair repair = tl_find_repair(store, mask, &stale);
    view->stats.painted = (float)tl_zone_share(&repair.differing);
    if (!tl_cpu_paint(&view->cpu, mask, &kept->pixels, (tl_ivec2){0, 0}, &repair.differing, output))
        return false;
    tl_note_repaired(store, &repair);
    return true;
}

bool tl_keep_mask_for_host(tl_view *view, tl_pixel_order order)
{
    const bool is_half = tl_is_overbright(&view->drawing->plan.mask);
    return tl_reserve_kept_mask(view) &&
           tl_update_kept_mask(view, NULL, order, is_half ? TL_OUTPUT_STORE_HALF : TL_OUTPUT_STORE);
}

tl_mask tl_describe_mask(const tl_view *view)
{
    const tl_mask_layout *layout = &view->drawing->plan.request.layout;
    const tl_rect whole = tl_whole_mask(view);
    return (tl_mask){
        .pixels = {NULL, whole.w, whole.h, 4 * whole.w, TL_PIXELS_RGBA},
        .gain = tl_is_overbright(&view->drawing->plan.mask) ? 2 : 1,
        .place = {(float)layout->offset.x, (float)layout->offset.y,
                  (float)(whole.w * layout->cell.x), (float)(whole.h * layout->cell.y)},
        .is_smooth = layout->stretch == TL_STRETCH_SMOOTH,
    };
}
