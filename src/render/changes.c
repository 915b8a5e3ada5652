#include "render/changes.h"

tl_repair tl_find_repair(const tl_stored_mask *store, const tl_picture *mask, const tl_zone *stale)
{
    tl_repair repair = {*stale, *stale, *stale, mask->base};
    const tl_zone patched = tl_patched_zone(mask);
    tl_zone_remove(&repair.flat, &patched);
    /* Where it was flat and still is, nothing need be painted, though the camera has moved. */
    if (tl_colors_equal(store->base, mask->base)) {
        tl_zone unchanged = repair.flat;
        tl_zone_keep(&unchanged, &store->flat);
        tl_zone_remove(&repair.differing, &unchanged);
    }
    return repair;
}

void tl_note_repaired(tl_stored_mask *store, const tl_repair *repair)
{
    if (!tl_colors_equal(store->base, repair->base))
        store->flat = (tl_zone){0};
    store->base = repair->base;
    tl_zone_remove(&store->flat, &repair->stale);
    tl_zone_join(&store->flat, &repair->flat);
    tl_zone_join(&store->fresh, &repair->stale);
}
