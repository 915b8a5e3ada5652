/* Finds the bounce light over part of a world, and keeps it until something near it changes. */
#pragma once

#include "bounce/cells.h"
#include "bounce/crew.h"
#include "plan/plan.h"

typedef struct tl_bounce_request {
    const tl_world *world;
    tl_lattice lattice;
    const tl_plan *drawn; /* a finished plan whose lit areas may serve, or NULL */
    tl_crew crew;
} tl_bounce_request;

/* All zeros is an empty one. */
typedef struct tl_kept_bounce {
    tl_bounce_grid grid;
    TL_ARRAY(tl_bounce_cell) cells;
    TL_ARRAY(tl_cut) cuts;

    /* What it was found from. */
    bool is_found;
    tl_lattice lattice;
    uint64_t revision, reshaped; /* the world's, when it was last known to hold */
    uint64_t digest;             /* of the lamps, the sun and the settings */
} tl_kept_bounce;

/* Memory that one solving needs, and the next may use again. All zeros is none. */
typedef struct tl_bounce_scratch {
    tl_arena arena;
    TL_ARRAY(char) cells;
    tl_gates gates;
} tl_bounce_scratch;

static inline bool tl_is_kept_for(const tl_kept_bounce *kept, const tl_lattice *lattice)
{
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a cell's size is never 0 or NaN. */
    return kept->is_found && !memcmp(&kept->lattice, lattice, offsetof(tl_lattice, most_shown));
}

typedef enum tl_solving {
    TL_BOUNCE_KEPT,
    TL_BOUNCE_FOUND,
    TL_BOUNCE_NEEDS_ROOM, /* only of one attempt, which is then made again */
    TL_BOUNCE_FAILED      /* for want of memory */
} tl_solving;

tl_solving tl_update_bounce(tl_kept_bounce *kept, tl_bounce_scratch *scratch,
                            const tl_bounce_request *request);

void tl_release_kept_bounce(tl_kept_bounce *kept, const tl_allocator *allocator);
void tl_release_bounce_scratch(tl_bounce_scratch *scratch, const tl_allocator *allocator);
