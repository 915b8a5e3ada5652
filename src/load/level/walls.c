/* Decides which of a level's cells stop light. A blocked cell does, unless its art says not. */
#include "load/level/level.h"

typedef enum filling {
    BARE,  /* only ground shows, so what stops walkers is an invisible fence or a thing's foot */
    FENCE, /* something with gaps, on the ground */
    WALL
} filling;

/* Whether a band of art at least three samples wide runs from the cell's top to its bottom. */
static bool has_upright_band(uint64_t samples)
{
    unsigned columns = 0xff;
    for (int row = 0; row < TL_SAMPLES; row++)
        columns &= tl_sample_row(samples, row);
    return tl_count_samples(columns) >= 3;
}

static bool is_loose_art(const tl_level *level, const tl_scrap *scrap)
{
    return scrap->use == TL_USED_FLAT && !tl_swatch_of(level, scrap)->is_floor &&
           !(scrap->is_told && scrap->role != TL_ROLE_UPRIGHT);
}

static filling find_filling(const tl_level *level, size_t cell)
{
    uint64_t samples = 0;
    const tl_scrap *backing = NULL;
    TL_EACH_SCRAP(scrap, level, cell)
    {
        const tl_swatch *swatch = tl_swatch_of(level, scrap);
        /* What is overhead hides the ground without standing on it. */
        const bool is_aloft = scrap->role == TL_ROLE_OVERHEAD;
        if (swatch->is_full && scrap->use == TL_USED_FLAT && !(is_aloft && scrap->is_told)) {
            backing = scrap;
            break;
        }
        samples |= is_loose_art(level, scrap) ? swatch->opaque : 0;
    }
    const bool is_wet = tl_is_marked(level, cell, TL_CELL_WATER);
    if (is_wet)
        return tl_is_marked(level, cell, TL_CELL_BUILDING) ? WALL : BARE;
    if (!tl_is_ground(level, backing))
        return WALL;
    const int count = tl_count_samples(samples);
    if (count < TL_SAMPLES / 2)
        return BARE;
    const bool meets_end =
        tl_sample_row(samples, 0) == 0xff || tl_sample_row(samples, TL_SAMPLES - 1) == 0xff;
    return count * 4 >= TL_ALL_SAMPLES * 3 || has_upright_band(samples) || meets_end ? WALL : FENCE;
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

bool tl_find_walls(tl_level *level)
{
    const bool trusts_art = has_wall_art(level);
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        const uint16_t marks = level->marks[cell];
        const bool is_known = trusts_art || marks & (TL_CELL_WATER | TL_CELL_THING | TL_CELL_LOW);
        const bool is_wall =
            marks & TL_CELL_BLOCKED
                ? !is_known || marks & TL_CELL_BUILDING || find_filling(level, cell) == WALL
                : !level->has_collision && marks & TL_CELL_BUILDING;
        if (is_wall && !(marks & TL_CELL_SETTLED))
            level->marks[cell] |= TL_CELL_WALL;
    }
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        const uint16_t marks = level->marks[cell];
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
