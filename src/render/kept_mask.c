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
