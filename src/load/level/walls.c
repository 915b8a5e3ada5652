/* Decides which of a level's cells stop light. A blocked cell does, unless its art says not. */
#include "load/level/level.h"

typedef enum filling {
    BARE,  /* only ground shows, so what stops walkers is an invisible fence or a thing's foot */
    FENCE, /* something with gaps, on the ground */
    WALL
} filling;

/* How many columns of samples have art all the way from the cell's top to its bottom. */
static int count_upright_band(uint64_t samples)
{
    unsigned columns = 0xff;
    for (int row = 0; row < TL_SAMPLES; row++)
        columns &= tl_sample_row(samples, row);
    return tl_count_samples(columns);
}

static bool is_loose_art(const tl_level *level, const tl_scrap *scrap)
{
    return scrap->use == TL_USED_FLAT && !tl_swatch_of(level, scrap)->is_floor &&
           !(scrap->is_told && scrap->role != TL_ROLE_UPRIGHT);
}

static filling find_filling(const tl_level *level, size_t cell)
{
    if (tl_is_marked(level, cell, TL_CELL_BUILDING))
        return WALL;
    if (tl_is_marked(level, cell, TL_CELL_WATER))
        return BARE;
    uint64_t samples = 0;
    bool is_tall = false, is_leafy = false, is_eaves = false, is_told_to_stand = false;
    const tl_scrap *backing = NULL;
    TL_EACH_SCRAP(scrap, level, cell)
    {
        const tl_swatch *swatch = tl_swatch_of(level, scrap);
        const bool is_aloft = scrap->role == TL_ROLE_OVERHEAD;
        if (swatch->is_full && scrap->use == TL_USED_FLAT && !(is_aloft && scrap->is_told)) {
            backing = scrap;
            break;
        }
        is_told_to_stand |= scrap->is_told && scrap->use == TL_USED_STANDING;
        if (!is_loose_art(level, scrap))
            continue;
        samples |= swatch->opaque;
        is_tall |= is_aloft || level->loader->scene->art.layers.items[scrap->layer].is_named_wall;
        is_leafy |= tl_is_green(swatch->color);
        is_eaves |= scrap->is_building;
    }
    if (!tl_is_ground(level, backing) && (backing || !is_told_to_stand))
        return WALL;
    const int count = tl_count_samples(samples), band = count_upright_band(samples);
    if (count < TL_SAMPLES / 2 || is_eaves || tl_is_marked(level, cell, TL_CELL_LOW))
        return BARE;
    if (is_leafy && level->is_outdoors)
        return FENCE;
    /* Seen end on, a wall and a fence are both a narrow band. Fences are mostly out of doors. */
    const int least_band = is_tall || !level->is_outdoors ? 2 : 5;
    const bool meets_end =
        tl_sample_row(samples, 0) == 0xff || tl_sample_row(samples, TL_SAMPLES - 1) == 0xff;
    return count * 8 >= TL_ALL_SAMPLES * 7 || band >= least_band ||
                   (meets_end && count * 2 >= TL_ALL_SAMPLES) ||
                   (!level->is_outdoors && (meets_end || is_tall))
               ? WALL
               : FENCE;
}

static bool touches(const tl_level *level, size_t cell, unsigned marks, bool is_marked)
{
    for (tl_heading side = 0; side < TL_HEADINGS; side++) {
        const size_t near = tl_cell_beside(level, cell, side);
        if (near != TL_NO_CELL && tl_is_marked(level, near, marks) == is_marked)
            return true;
    }
    return false;
}

/* In a sketch, the collision is all that there is to go by. */
static bool has_wall_art(const tl_level *level)
{
    size_t edges = 0, bare = 0;
    for (size_t cell = 0; cell < level->cell_count; cell++)
        if (tl_is_marked(level, cell, TL_CELL_BLOCKED) &&
            touches(level, cell, TL_CELL_BLOCKED, false)) {
            edges++;
            bare += !tl_is_marked(level, cell, TL_CELL_WATER | TL_CELL_THING | TL_CELL_LOW) &&
                    find_filling(level, cell) == BARE;
        }
    return bare * 10 <= edges * 9;
}

static bool stand_fence(tl_level *level, size_t cell)
{
    TL_EACH_SCRAP(scrap, level, cell)
    {
        const uint32_t number = tl_number_of(level, scrap);
        if (tl_swatch_of(level, scrap)->is_full)
            break;
        if (is_loose_art(level, scrap) && scrap->role != TL_ROLE_OVERHEAD &&
            !tl_stand_up(level, &number, 1))
            return false;
    }
    return true;
}

/* A door is painted on a wall, in an open cell with wall above it and to both sides. */
static bool is_door(const tl_level *level, size_t cell)
{
    const size_t above = tl_cell_beside(level, cell, TL_NORTH);
    if (!tl_is_marked(level, above, TL_CELL_WALL) || !level->tops[cell])
        return false;
    for (tl_heading side = TL_EAST; side <= TL_WEST; side += 2) {
        const size_t near = tl_cell_beside(level, cell, side);
        if (!tl_is_marked(level, near, TL_CELL_WALL) &&
            !tl_is_marked(level, tl_cell_beside(level, near, side), TL_CELL_WALL))
            return false;
    }
    const tl_scrap *backing = tl_find_backing(level, level->tops[cell]);
    return backing && !tl_swatch_of(level, backing)->repeats &&
           (tl_is_marked(level, cell, TL_CELL_BUILDING) || level->is_outdoors);
}

/* A line of solid cells between water and the walkers is a bank, a quay or a bridge's rail. */
static bool is_bank(const tl_level *level, size_t cell)
{
    for (tl_heading side = 0; level->is_outdoors && side < TL_HEADINGS; side++) {
        const size_t land = tl_cell_beside(level, cell, (side + 2) % TL_HEADINGS);
        if (tl_is_marked(level, tl_cell_beside(level, cell, side), TL_CELL_WATER) &&
            land != TL_NO_CELL && !tl_is_marked(level, land, TL_CELL_BLOCKED))
            return !tl_is_marked(level, cell, TL_CELL_BUILDING);
    }
    return false;
}

/* Out of doors, one cell of wall by itself is a trunk, or the corner of a fence. */
static bool is_post(const tl_level *level, size_t cell)
{
    return level->is_outdoors && !tl_is_marked(level, cell, TL_CELL_SETTLED) &&
           !touches(level, cell, TL_CELL_WALL, true) &&
           (tl_is_marked(level, cell, TL_CELL_THING) ||
            tl_is_ground(level, tl_find_backing(level, level->tops[cell])));
}

static bool stands_high(const tl_level *level, size_t cell)
{
    TL_EACH_SCRAP(scrap, level, cell)
    if (scrap->use == TL_USED_FLAT && scrap->role != TL_ROLE_GROUND)
        return true;
    return false;
}

/*
 * Beyond a village's fence all may be solid, fields as much as houses. There a patch of art that
 * borders no walkers is taken for ground, unless some of it is on a layer of things that stand.
 */
static bool flatten_scenery(tl_level *level)
{
    tl_heap *heap = &level->loader->scratch;
    uint32_t *found = tl_heap_take(heap, level->cell_count, sizeof *found);
    for (size_t start = 0; found && start < level->cell_count; start++) {
        if ((level->marks[start] & (TL_CELL_WALL | TL_CELL_VISITED)) != TL_CELL_WALL)
            continue;
        size_t count = 0;
        bool is_scenery = true;
        level->marks[start] |= TL_CELL_VISITED;
        found[count++] = (uint32_t)start;
        for (size_t i = 0; i < count; i++) {
            is_scenery &=
                level->tops[found[i]] && !tl_is_marked(level, found[i], TL_CELL_SETTLED) &&
                !stands_high(level, found[i]) && !touches(level, found[i], TL_CELL_BLOCKED, false);
            for (tl_heading side = 0; side < TL_HEADINGS; side++) {
                const size_t near = tl_cell_beside(level, found[i], side);
                if (tl_is_marked(level, near, TL_CELL_WALL) &&
                    !tl_is_marked(level, near, TL_CELL_VISITED)) {
                    level->marks[near] |= TL_CELL_VISITED;
                    found[count++] = (uint32_t)near;
                }
            }
        }
        for (size_t i = 0; is_scenery && i < count; i++) {
            level->marks[found[i]] &= (uint16_t)~TL_CELL_WALL;
            TL_EACH_SCRAP(scrap, level, found[i])
            scrap->is_building = false;
        }
    }
    tl_release(&heap->allocator, found);
    return found;
}

bool tl_find_walls(tl_level *level)
{
    const bool trusts_art = has_wall_art(level);
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        const uint16_t marks = level->marks[cell];
        const bool is_known = trusts_art || marks & (TL_CELL_WATER | TL_CELL_THING | TL_CELL_LOW);
        if (marks & TL_CELL_BLOCKED && !(marks & TL_CELL_SETTLED) &&
            (!is_known || (find_filling(level, cell) == WALL && !is_bank(level, cell))))
            level->marks[cell] |= TL_CELL_WALL;
    }
    if (level->is_outdoors && trusts_art && !flatten_scenery(level))
        return false;
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        const uint16_t marks = level->marks[cell];
        if (marks & TL_CELL_WALL && trusts_art && is_post(level, cell)) {
            level->marks[cell] &= (uint16_t)~TL_CELL_WALL;
            if (!stand_fence(level, cell))
                return false;
        }
        if (marks & (TL_CELL_WALL | TL_CELL_SETTLED))
            continue;
        if (!(marks & TL_CELL_BLOCKED) && is_door(level, cell))
            level->marks[cell] |= TL_CELL_WALL;
        else if (marks & TL_CELL_BLOCKED && find_filling(level, cell) == FENCE &&
                 !stand_fence(level, cell))
            return false;
    }
    return true;
}

bool tl_looks_three_quarter(const tl_level *level)
{
    /* Seen from above, a wall is alike all round. Seen from the front, its south side differs. */
    double sums[2][3] = {{0}}, counts[2] = {0};
    size_t overhead = 0;
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        const tl_scrap *top = tl_scrap_at(level, level->tops[cell]);
        overhead += top && top->role == TL_ROLE_OVERHEAD;
        for (int i = 0; top && i < 2 && tl_is_marked(level, cell, TL_CELL_WALL); i++) {
            const size_t near = tl_cell_beside(level, cell, i ? TL_SOUTH : TL_NORTH);
            if (near == TL_NO_CELL || tl_is_marked(level, near, TL_CELL_WALL))
                continue;
            const tl_rgba color = tl_swatch_of(level, top)->color;
            sums[i][0] += color.r;
            sums[i][1] += color.g;
            sums[i][2] += color.b;
            counts[i]++;
        }
    }
    double difference = 0;
    for (int i = 0; counts[0] && counts[1] && i < 3; i++)
        difference += fabs(sums[0][i] / counts[0] - sums[1][i] / counts[1]);
    return overhead || level->tall_things || difference > 48;
}
