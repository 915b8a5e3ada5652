#include "render/upload.h"

#include "base/error.h"
#include "render/planning.h"

#include <string.h>

/* A call to the renderer costs about as much as sending this many more pixels. */
#define PIXELS_A_CALL 4096

/* Compositing less than this share of a mask pays for filling round it. */
#define MOST_CROPPED_SHARE 0.75

static double area_of(tl_rect rect)
{
    return (double)rect.w * rect.h;
}

static double cost_in_pieces(tl_zone zone)
{
    double cost = 0;
    for (tl_rect piece; tl_zone_take_rect(&zone, &piece);)
        cost += area_of(piece) + PIXELS_A_CALL;
    return cost;
}

/* Painting straight into the texture's own memory saves some renderers a copy. */
static bool send_as_one(tl_view *view, const tl_uploader *texture, tl_rect part, tl_error *error)
{
    tl_pixels pixels = {.width = part.w, .height = part.h, .order = texture->order};
    if (!texture->lock(texture->context, part, &pixels))
        return false;
    const bool is_painted = tl_cpu_paint(&view->cpu, &view->drawing->plan.mask, &pixels,
                                         (tl_ivec2){part.x, part.y}, NULL, texture->output);
    texture->unlock(texture->context);
    return is_painted || tl_fail_memory(error);
}

static bool copy_pieces(const tl_uploader *texture, const tl_pixels *kept, tl_zone zone)
{
    const tl_rect bounds = tl_zone_bounds(&zone);
    tl_pixels lent = {.width = bounds.w, .height = bounds.h, .order = texture->order};
    if (!texture->lock(texture->context, bounds, &lent))
        return false;
    for (tl_rect piece; tl_zone_take_rect(&zone, &piece);)
        for (int y = piece.y; y < piece.y + piece.h; y++)
            memcpy((uint32_t *)tl_pixel_row(&lent, y - bounds.y) + (piece.x - bounds.x),
                   (const uint32_t *)tl_pixel_row(kept, y) + piece.x, 4 * (size_t)piece.w);
    texture->unlock(texture->context);
    return true;
}

static bool send_in_pieces(tl_view *view, const tl_uploader *texture, tl_zone zone, tl_error *error)
{
    if (!tl_update_kept_mask(view, &zone, texture->order, texture->output))
        return tl_fail_memory(error);
    const tl_pixels *kept = &view->drawing->kept.pixels;
    if (!texture->update)
        return copy_pieces(texture, kept, zone);
    for (tl_rect piece; tl_zone_take_rect(&zone, &piece);)
        if (!texture->update(texture->context, piece,
                             (const uint32_t *)tl_pixel_row(kept, piece.y) + piece.x, kept->pitch))
            return false;
    return true;
}

static bool send(tl_view *view, const tl_uploader *texture, const tl_zone *zone, tl_error *error)
{
    const tl_rect bounds = tl_zone_bounds(zone);
    tl_zone all = tl_empty_zone(zone->width, zone->height);
    tl_zone_add(&all, bounds);
    return tl_zone_holds(&view->drawing->wanted, &all) &&
                   area_of(bounds) + PIXELS_A_CALL <= cost_in_pieces(*zone)
               ? send_as_one(view, texture, bounds, error)
               : send_in_pieces(view, texture, *zone, error);
}

bool tl_upload_mask(tl_view *view, const tl_uploader *texture, tl_error *error)
{
    tl_view_changes *changes = &view->drawing->changes;
    const tl_picture *mask = &view->drawing->plan.mask;
    const tl_zone stale = tl_stale_zone(changes, TL_STORE_CPU_TEXTURE, mask);
    view->stats.reused = tl_zone_is_empty(&stale);
    if (view->stats.reused)
        return true;
    /* Even if this frame has no use for the kept mask, so that a later one allocates nothing. */
    if (!tl_reserve_kept_mask(view) || !tl_plan_at_least(view, &stale))
        return tl_fail_memory(error);
    tl_stored_mask *store = &changes->stores[TL_STORE_CPU_TEXTURE];
    const tl_repair repair = tl_find_repair(store, mask, &stale);
    const bool is_sent =
        tl_zone_is_empty(&repair.differing) || send(view, texture, &repair.differing, error);
    view->stats.reused = false;
    view->stats.painted = (float)tl_zone_share(&repair.differing);
    view->stats.uploaded += (size_t)(4 * area_of(tl_whole_mask(view)) * view->stats.painted);
    if (is_sent)
        tl_note_repaired(store, &repair);
    else
        tl_note_store_lost(changes, TL_STORE_CPU_TEXTURE);
    return is_sent;
}

tl_rect tl_uploaded_area(const tl_view *view)
{
    const tl_drawing *drawing = view->drawing;
    const tl_rect whole = tl_whole_mask(view);
    tl_zone patched = tl_whole_zone(whole.w, whole.h);
    tl_zone_remove(&patched, &drawing->changes.stores[TL_STORE_CPU_TEXTURE].flat);
    const tl_rect bounds = tl_zone_bounds(&patched);
    if (drawing->plan.request.layout.stretch != TL_STRETCH_NONE ||
        area_of(bounds) > MOST_CROPPED_SHARE * area_of(whole))
        return whole;
    return tl_rect_is_empty(bounds) ? (tl_rect){0, 0, 1, 1} : bounds;
}
