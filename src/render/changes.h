/* A view's one record, for a pass, of what is still valid: its plan, and each part of its masks. */
#pragma once

#include "plan/changed_zone.h"

/* The places where a view keeps a painted mask. */
typedef enum tl_mask_store {
    TL_STORE_MEMORY,
    TL_STORE_CPU_TEXTURE,
    TL_STORE_GPU_TEXTURE,
    TL_STORE_COUNT
} tl_mask_store;

typedef struct tl_stored_mask {
    tl_zone fresh; /* where it shows the latest plan */
    tl_zone flat;  /* where it is known to hold just `base`, fresh or not */
    tl_color base;
} tl_stored_mask;

/* Counts the changes to what a view has of its own. */
typedef struct tl_view_revision {
    uint64_t viewers, bounce, others;
} tl_view_revision;

typedef struct tl_view_changes {
    bool has_plan;             /* that was finished */
    tl_plan_origin origin;     /* of the last one that was */
    tl_view_revision revision; /* likewise */
    bool is_comparable;        /* that one was for the same pixels as the next */

    /* Of the frame being drawn. */
    tl_mask_store store; /* that it is likely to paint */
    bool needs_whole_plan;
    bool is_fleeting; /* so much has changed that keeping its mask will not pay */

    tl_stored_mask stores[TL_STORE_COUNT];
} tl_view_changes;

static inline bool tl_rect_is_empty(tl_rect rect)
{
    return rect.w <= 0 || rect.h <= 0;
}

static inline tl_rect tl_rect_intersection(tl_rect a, tl_rect b)
{
    const int x = TL_MAX(a.x, b.x), y = TL_MAX(a.y, b.y);
    return (tl_rect){x, y, TL_MIN(a.x + a.w, b.x + b.w) - x, TL_MIN(a.y + a.h, b.y + b.h) - y};
}

static inline void tl_note_mask_changed(tl_view_changes *changes, const tl_zone *zone)
{
    for (int store = 0; store < TL_STORE_COUNT; store++)
        tl_zone_remove(&changes->stores[store].fresh, zone);
}

/* For a store that was lost, resized or given another format. */
static inline void tl_note_store_lost(tl_view_changes *changes, tl_mask_store store)
{
    changes->stores[store] = (tl_stored_mask){0};
}

/* What a store must have painted to show a picture. */
static inline tl_zone tl_stale_zone(const tl_view_changes *changes, tl_mask_store store,
                                    const tl_picture *mask)
{
    tl_zone stale = tl_zone_of_mask(mask);
    tl_zone_remove(&stale, &changes->stores[store].fresh);
    return stale;
}

/* What it takes to make a stale zone of a store fresh. */
typedef struct tl_repair {
    tl_zone stale;
    tl_zone differing; /* the part that must be painted */
    tl_zone flat;      /* the part that then holds just `base` */
    tl_color base;
} tl_repair;

/* The picture must have been planned for all of that zone. */
tl_repair tl_find_repair(const tl_stored_mask *store, const tl_picture *mask, const tl_zone *stale);
void tl_note_repaired(tl_stored_mask *store, const tl_repair *repair);
