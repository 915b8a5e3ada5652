#include "bounce/solve.h"

#include "bounce/gates.h"
#include "bounce/inputs.h"
#include "bounce/steps.h"

/* Kernels read a little past each end of the sources. */
#define PADDING_CELLS TL_MAX_LANES

/* Enough for some doors and actors to come into a bare room. */
#define SPARE_GATES 256

/* Takes the arrays that have an item for each cell, and returns their bytes. */
static size_t take_arrays(tl_cells *cells, tl_ivec2 size, tl_arena *block)
{
    const size_t count = (size_t)size.x * (size_t)size.y;
    const size_t by_rows = (size_t)size.y * (size_t)tl_line_pitch(size.x);
    const size_t by_columns = (size_t)size.x * (size_t)tl_line_pitch(size.y);
    const bool has_bases = tl_keeps_bases(cells->world);
    if (block) {
        cells->grounds = tl_arena_take(block, count, 1);
        cells->values = tl_arena_take(block, count, 1);
        cells->details = tl_arena_take(block, count, sizeof *cells->details);
        cells->albedos = tl_arena_take(block, count, sizeof(tl_color));
        tl_color *sources = tl_arena_take(block, count + 2 * PADDING_CELLS, sizeof(tl_color));
        memset(sources, 0, PADDING_CELLS * sizeof *sources);
        memset(sources + PADDING_CELLS + count, 0, PADDING_CELLS * sizeof *sources);
        cells->sources = sources + PADDING_CELLS;
        cells->bases = has_bases ? tl_arena_take(block, count, sizeof(tl_color)) : cells->sources;
        cells->sums[0] = tl_take_floats(block, by_rows);
        cells->sums[1] = tl_take_floats(block, by_columns);
    }
    const size_t slack = 16 * TL_MAX_LANES * sizeof(float); /* for that padding, and alignment */
    return count * (2 + sizeof *cells->details + (has_bases ? 3 : 2) * sizeof(tl_color)) +
           (by_rows + by_columns) * sizeof(float) + slack;
}

static tl_ivec2 larger(tl_rect cells, tl_ivec2 most)
{
    return (tl_ivec2){TL_MAX(cells.w, most.x), TL_MAX(cells.h, most.y)};
}

/* As TL_RESERVE, but with nothing to spare, as these are large, and it forgets the items. */
#define RESERVE_EXACTLY(allocator, array, needed)                                                  \
    ((needed) <= (array)->capacity ||                                                              \
     renew(allocator, &(array)->items, &(array)->capacity, needed, sizeof((array)->items[0])))

static bool renew(const tl_allocator *allocator, void *items, size_t *capacity, size_t needed,
                  size_t item_size)
{
    void *memory;
    memcpy(&memory, items, sizeof memory);
    tl_release(allocator, memory);
    memory = tl_allocate(allocator, needed, item_size);
    memcpy(items, &memory, sizeof memory);
    *capacity = memory ? needed : 0;
    return memory;
}

/* With room for wherever the camera goes, so that scrolling allocates nothing. */
static bool reserve(tl_cells *cells, tl_kept_bounce *kept, tl_bounce_scratch *scratch)
{
    const tl_allocator *allocator = &cells->world->allocator;
    const tl_lattice *lattice = &cells->lattice;
    const tl_ivec2 shown = larger(lattice->shown, lattice->most_shown);
    const size_t bytes = take_arrays(cells, larger(lattice->solved, lattice->most_solved), NULL);
    if (!RESERVE_EXACTLY(allocator, &kept->cells, (size_t)shown.x * (size_t)shown.y) ||
        !RESERVE_EXACTLY(allocator, &scratch->cells, bytes))
        return false;
    take_arrays(cells, (tl_ivec2){cells->width, cells->height},
                &(tl_arena){.block = scratch->cells.items, .size = bytes});
    return true;
}

typedef struct preparing {
    tl_cells *cells;
    tl_plan *direct;
    tl_atomic workers_come;
} preparing;

/* One worker lays the cells while the others start on the lamps. */
static void prepare(void *context, int worker)
{
    preparing *p = context;
    if (!tl_atomic_add(&p->workers_come, 1)) {
        tl_lay_tiles(p->cells);
        tl_lay_bodies(p->cells);
        tl_gate_tiles(p->cells);
        tl_index_gates(p->cells);
    }
    tl_plan_work(p->direct, worker);
}

static tl_solving solve(tl_cells *cells, tl_plan *direct, tl_kept_bounce *kept,
                        const tl_bounce_request *request)
{
    const tl_crew *crew = &request->crew;
    tl_plan_direct_light(direct, request);
    tl_run_crew(crew, prepare, &(preparing){cells, direct, {0}});
    tl_plan_finish(direct);
    if (cells->missing_gates || tl_arena_ran_out(cells->arena))
        return TL_BOUNCE_NEEDS_ROOM;
    if (!TL_RESERVE(&cells->world->allocator, &kept->cuts, cells->cuts.count) ||
        !tl_reflect_direct_light(cells, &direct->mask, crew))
        return TL_BOUNCE_FAILED;
    tl_sweep_cells(cells, crew);
    tl_find_corners(cells, crew, kept->cells.items, kept->cuts.items);
    if (tl_arena_ran_out(cells->arena))
        return TL_BOUNCE_NEEDS_ROOM;
    /* Nothing needs the details any more. */
    tl_light_deep_tops(cells, kept->cells.items, cells->details);
    tl_light_body_tops(cells, kept->cells.items, cells->details);
    const tl_mask_layout *layout = request->drawn ? &request->drawn->request.layout : NULL;
    if (layout && layout->stretch == TL_STRETCH_SMOOTH)
        tl_keep_tops_from_bleeding(cells, kept->cells.items, layout->bleed);
    const tl_lattice *lattice = &cells->lattice;
    const tl_box shown = tl_lattice_box(lattice, &cells->world->grid, lattice->shown);
    kept->grid =
        (tl_bounce_grid){{shown.left, shown.top}, {1 / lattice->cell.x, 1 / lattice->cell.y},
                         lattice->shown.w,        lattice->shown.h,
                         kept->cells.items,       kept->cuts.items};
    return TL_BOUNCE_FOUND;
}

static tl_solving attempt(tl_cells *cells, tl_kept_bounce *kept, tl_bounce_scratch *scratch,
                          const tl_bounce_request *request)
{
    tl_plan direct;
    tl_plan_lamps(&direct, cells, request);
    if (tl_arena_ran_out(cells->arena))
        return TL_BOUNCE_NEEDS_ROOM;
    const uint64_t digest = tl_digest_inputs(&direct);
    if (tl_is_kept_for(kept, &cells->lattice) && kept->digest == digest &&
        !tl_is_reshaped_since(&direct, kept->reshaped))
        return TL_BOUNCE_KEPT;
    kept->is_found = false;
    kept->digest = digest;
    return reserve(cells, kept, scratch) ? solve(cells, &direct, kept, request) : TL_BOUNCE_FAILED;
}

/* What must grow grows past the need, so that later frames allocate nothing. */
static tl_solving attempt_until_done(tl_kept_bounce *kept, tl_bounce_scratch *scratch,
                                     const tl_bounce_request *request)
{
    const tl_world *world = request->world;
    const tl_lattice *lattice = &request->lattice;
    tl_arena *arena = &scratch->arena;
    for (bool has_grown = false;;) {
        tl_arena_reset(arena);
        tl_cells cells = {world,
                          request->crew.kernels,
                          arena,
                          *lattice,
                          lattice->solved.w,
                          lattice->solved.h,
                          tl_lattice_box(lattice, &world->grid, lattice->solved),
                          .gates = scratch->gates};
        const tl_solving result = attempt(&cells, kept, scratch, request);
        if (result != TL_BOUNCE_NEEDS_ROOM)
            return !has_grown || tl_arena_fit(arena, &world->allocator) ? result : TL_BOUNCE_FAILED;
        has_grown |= tl_arena_ran_out(arena);
        const size_t gates = (cells.gates.count + cells.missing_gates) * 5 / 4 + SPARE_GATES;
        if ((cells.missing_gates && !RESERVE_EXACTLY(&world->allocator, &scratch->gates, gates)) ||
            (tl_arena_ran_out(arena) && !tl_arena_enlarge(arena, &world->allocator)))
            return TL_BOUNCE_FAILED;
    }
}

tl_solving tl_update_bounce(tl_kept_bounce *kept, tl_bounce_scratch *scratch,
                            const tl_bounce_request *request)
{
    const tl_rect shown = request->lattice.shown;
    if (!shown.w || !shown.h) {
        kept->grid = (tl_bounce_grid){.cells_a_pixel = {1, 1}};
        kept->is_found = false;
        return TL_BOUNCE_KEPT;
    }
    const tl_solving result = attempt_until_done(kept, scratch, request);
    kept->is_found = result != TL_BOUNCE_FAILED;
    kept->lattice = request->lattice;
    kept->revision = request->world->changes.revision;
    kept->reshaped = request->world->changes.reshaped;
    return result;
}

void tl_release_kept_bounce(tl_kept_bounce *kept, const tl_allocator *allocator)
{
    tl_release(allocator, kept->cells.items);
    tl_release(allocator, kept->cuts.items);
}

void tl_release_bounce_scratch(tl_bounce_scratch *scratch, const tl_allocator *allocator)
{
    tl_arena_release(&scratch->arena, allocator);
    tl_release(allocator, scratch->cells.items);
    tl_release(allocator, scratch->gates.items);
}
