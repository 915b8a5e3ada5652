/*
 * The bounce light that a world keeps for its queries, a block of the map at a time. Any number of
 * threads may borrow from it, and none ever waits. What a query gets does not depend on what was
 * kept.
 */
#pragma once

#include "bounce/solve.h"

typedef struct tl_bounce_loan {
    const tl_bounce_grid *grid;
    struct tl_shelf_slot *slot; /* NULL if all were in use */
    tl_kept_bounce own;         /* if so */
} tl_bounce_loan;

/* False if memory ran out. */
bool tl_create_shelf(tl_world *world);

/* For a world whose bounce light is on. False if memory ran out; if not, it must be returned. */
bool tl_borrow_bounce(const tl_world *world, tl_box floor, tl_bounce_loan *loan);
void tl_return_bounce(const tl_world *world, tl_bounce_loan *loan);
