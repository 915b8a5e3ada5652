#include "bounce/shelf.h"

#define SLOT_COUNT 32
#define BEING_WRITTEN (-1)

typedef struct tl_shelf_slot {
    tl_atomic readers; /* or BEING_WRITTEN */
    tl_kept_bounce kept;
} slot;

typedef struct workshop {
    tl_bounce_scratch scratch;
    tl_strip_memory strips;
} workshop;

typedef struct shelf {
    slot slots[SLOT_COUNT];
    tl_atomic next_to_replace;
    tl_atomic is_workshop_busy;
    workshop workshop;
} shelf;

static void release_workshop(workshop *w, const tl_allocator *allocator)
{
    tl_release_bounce_scratch(&w->scratch, allocator);
    tl_release(allocator, w->strips.items);
}

static void release_shelf(void *state, const tl_allocator *allocator)
{
    shelf *s = state;
    for (int i = 0; i < SLOT_COUNT; i++)
        tl_release_kept_bounce(&s->slots[i].kept, allocator);
    release_workshop(&s->workshop, allocator);
    tl_release(allocator, s);
}

bool tl_create_shelf(tl_world *world)
{
    if (!world->shelf.state)
        world->shelf.state = tl_allocate(&world->allocator, 1, sizeof(shelf));
    world->shelf.release = release_shelf;
    return world->shelf.state;
}

static bool start_reading(slot *s)
{
    for (int readers; (readers = tl_atomic_get(&s->readers)) != BEING_WRITTEN;)
        if (tl_atomic_replace(&s->readers, readers, readers + 1))
            return true;
    return false;
}

/* Gives a slot that is being read, or else one that is being written, or else NULL. */
static slot *find_slot(shelf *s, const tl_bounce_request *request, bool *is_ready)
{
    for (slot *found = s->slots; found < s->slots + SLOT_COUNT; found++) {
        if (!start_reading(found))
            continue;
        const bool is_for_it = tl_is_kept_for(&found->kept, &request->lattice);
        *is_ready = is_for_it && found->kept.revision == request->world->changes.revision;
        if (*is_ready || (is_for_it && tl_atomic_replace(&found->readers, 1, BEING_WRITTEN)))
            return found;
        tl_atomic_add(&found->readers, -1);
    }
    for (int tries = 0; tries < SLOT_COUNT; tries++) {
        slot *oldest = &s->slots[(unsigned)tl_atomic_add(&s->next_to_replace, 1) % SLOT_COUNT];
        if (tl_atomic_replace(&oldest->readers, 0, BEING_WRITTEN))
            return oldest;
    }
    return NULL;
}

static bool update(shelf *s, tl_kept_bounce *kept, tl_bounce_request request)
{
    workshop own = {.strips = {0}};
    const bool has_shared = tl_atomic_replace(&s->is_workshop_busy, 0, 1);
    workshop *w = has_shared ? &s->workshop : &own;
    request.crew = (tl_crew){NULL, 1, tl_choose_kernels(request.world->uses_plain_c), &w->strips};
    const tl_solving result = tl_update_bounce(kept, &w->scratch, &request);
    if (has_shared)
        tl_atomic_set(&s->is_workshop_busy, 0);
    release_workshop(&own, &request.world->allocator);
    return result != TL_BOUNCE_FAILED;
}

bool tl_borrow_bounce(const tl_world *world, tl_box floor, tl_bounce_loan *loan)
{
    static const tl_bounce_grid outside = {.cells_a_pixel = {1, 1}};
    const tl_bounce_request request = {world, .lattice = tl_lattice_for_query(world, floor)};
    *loan = (tl_bounce_loan){.grid = &outside};
    if (!request.lattice.shown.w || !request.lattice.shown.h)
        return true;
    bool is_ready = false;
    loan->slot = find_slot(world->shelf.state, &request, &is_ready);
    tl_kept_bounce *kept = loan->slot ? &loan->slot->kept : &loan->own;
    loan->grid = &kept->grid;
    if (is_ready)
        return true;
    is_ready = update(world->shelf.state, kept, request);
    if (loan->slot)
        tl_atomic_set(&loan->slot->readers, 1);
    if (!is_ready)
        tl_return_bounce(world, loan);
    return is_ready;
}

void tl_return_bounce(const tl_world *world, tl_bounce_loan *loan)
{
    if (loan->slot)
        tl_atomic_add(&loan->slot->readers, -1);
    tl_release_kept_bounce(&loan->own, &world->allocator);
}
