/* Learns what a level's floor looks like from where walkers may go, and finds its water. */
#include "load/level/level.h"

#include <stdlib.h>

enum {
    LEAST_CONTRAST = 24,                    /* summed over the channels */
    DARKEST_FLOOR = 24,                     /* the brightest channel of the void round a room */
    SAMPLES_OF_WATER = TL_ALL_SAMPLES / 2,  /* that make a cell water */
    SAMPLES_OF_SHORE = TL_ALL_SAMPLES / 16, /* that do so beside water */
};

const tl_scrap *tl_find_backing(const tl_level *level, uint32_t from)
{
    const tl_scrap *scrap = tl_scrap_at(level, from);
    while (scrap && (!tl_swatch_of(level, scrap)->is_full || scrap->use != TL_USED_FLAT))
        scrap = tl_scrap_at(level, scrap->below);
    return scrap;
}

static bool is_wet(const tl_level *level, const tl_scrap *scrap)
{
    return scrap->is_water ||
           tl_count_samples(tl_swatch_of(level, scrap)->blue) >= SAMPLES_OF_WATER;
}

bool tl_is_ground(const tl_level *level, const tl_scrap *backing)
{
    if (!backing)
        return level->swatches.items[0].is_floor;
    return tl_swatch_of(level, backing)->is_floor ||
           tl_is_marked(level, backing->cell, TL_CELL_WATER) ||
           (backing->is_told && backing->role == TL_ROLE_GROUND);
}

bool tl_is_terrain(const tl_level *level, const tl_scrap *scrap)
{
    const tl_swatch *swatch = tl_swatch_of(level, scrap);
    return swatch->is_floor && swatch->repeats;
}

/* The frontmost scrap that a walker would be drawn over, or NULL. */
static const tl_scrap *find_underfoot(const tl_level *level, size_t cell)
{
    TL_EACH_SCRAP(scrap, level, cell)
    if (scrap->role != TL_ROLE_OVERHEAD)
        return scrap;
    return NULL;
}

static uint32_t swatch_underfoot(const tl_level *level, size_t cell)
{
    const tl_scrap *scrap = find_underfoot(level, cell);
    return scrap ? scrap->swatch : 0;
}

/* A floor's variations are the same art, and nothing is learnt at the edge of the painted part. */
static bool differ(const tl_level *level, uint32_t own, uint32_t other)
{
    const tl_rgba a = level->swatches.items[own].color, b = level->swatches.items[other].color;
    return other && abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) > LEAST_CONTRAST;
}

/*
 * Counts only where the art changes. Totals would mislead: many maps leave the inside of thick
 * walls open, and others make all the land round a village solid.
 */
static void count_borders(tl_level *level, size_t cell)
{
    const uint32_t own = swatch_underfoot(level, cell);
    uint32_t borders = 0;
    for (tl_heading side = 0; side < TL_HEADINGS; side++) {
        const size_t near = tl_cell_beside(level, cell, side);
        borders += near != TL_NO_CELL && !tl_is_marked(level, near, TL_CELL_BLOCKED) &&
                   differ(level, own, swatch_underfoot(level, near));
    }
    if (tl_is_marked(level, cell, TL_CELL_BLOCKED)) {
        level->swatches.items[own].solid_borders += borders;
        return;
    }
    /* Under a roof, walkers pass behind a wall's art. */
    const tl_scrap *backing = tl_find_backing(level, level->tops[cell]);
    if (backing && backing->role == TL_ROLE_OVERHEAD)
        return;
    for (const tl_scrap *scrap = find_underfoot(level, cell);;) {
        tl_swatch *swatch = &level->swatches.items[scrap ? scrap->swatch : 0];
        swatch->is_walked = true;
        swatch->open_borders += borders;
        if (!scrap || swatch->is_full)
            return;
        scrap = tl_scrap_at(level, scrap->below);
    }
}

static bool has_swatch(const tl_level *level, size_t cell, uint32_t swatch)
{
    const tl_scrap *backing = cell == TL_NO_CELL ? NULL : tl_find_backing(level, level->tops[cell]);
    return backing && backing->swatch == swatch;
}

static void find_floor(tl_level *level)
{
    size_t green = 0, painted = 0;
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        count_borders(level, cell);
        const tl_scrap *backing = tl_find_backing(level, level->tops[cell]);
        if (!backing)
            continue;
        tl_swatch *swatch = tl_swatch_of(level, backing);
        swatch->repeats |=
            has_swatch(level, tl_cell_beside(level, cell, TL_EAST), backing->swatch) &&
            has_swatch(level, tl_cell_beside(level, cell, TL_SOUTH), backing->swatch);
        green += tl_is_green(swatch->color);
        painted++;
    }
    level->is_outdoors = green * 8 > painted;
    bool has_terrain = false;
    for (size_t i = 1; i < level->swatches.count; i++) {
        tl_swatch *swatch = &level->swatches.items[i];
        const tl_rgba color = swatch->color;
        swatch->is_void =
            swatch->is_full && TL_MAX(TL_MAX(color.r, color.g), color.b) < DARKEST_FLOOR;
        swatch->is_floor =
            swatch->is_walked && swatch->open_borders >= swatch->solid_borders && !swatch->is_void;
        has_terrain |= swatch->is_floor && swatch->repeats;
    }
    /* Some levels have no floor tiles, and show the background instead. */
    level->swatches.items[0].is_floor = !has_terrain && painted * 2 < level->cell_count;
}

/* ---- Water ---- */

/* The blue that shows in a cell, among the art that lies flat. */
static int count_blue(const tl_level *level, size_t cell)
{
    uint64_t hidden = 0, blue = 0;
    TL_EACH_SCRAP(scrap, level, cell)
    {
        const tl_swatch *swatch = tl_swatch_of(level, scrap);
        const bool is_named = scrap->is_water;
        blue |= (is_named ? swatch->opaque : swatch->blue) & ~hidden;
        hidden |= swatch->opaque;
    }
    return tl_count_samples(blue);
}

/* Water is painted over an area, as floor is. A blue roof or window is a picture among others. */
static bool is_open_water(const tl_level *level, size_t cell, bool trusts_color)
{
    const tl_scrap *backing = tl_find_backing(level, level->tops[cell]);
    if (!backing || backing->role == TL_ROLE_OVERHEAD || !is_wet(level, backing))
        return false;
    if (backing->is_water)
        return true;
    const bool is_lowest = !tl_find_backing(level, backing->below);
    return trusts_color && (is_lowest || tl_swatch_of(level, backing)->repeats);
}

/* In a blue dungeon or on ice, blue says nothing. */
static bool is_floor_blue(const tl_level *level)
{
    size_t blue = 0, open = 0;
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        const tl_scrap *backing = tl_find_backing(level, level->tops[cell]);
        if (backing && !tl_is_marked(level, cell, TL_CELL_BLOCKED)) {
            blue += is_wet(level, backing);
            open++;
        }
    }
    return !level->is_outdoors && blue * 2 > open;
}

static bool touches_water(const tl_level *level, size_t cell)
{
    for (tl_heading side = 0; side < TL_HEADINGS; side++) {
        const size_t near = tl_cell_beside(level, cell, side);
        if (tl_is_marked(level, near, TL_CELL_WATER) ||
            tl_is_marked(level, tl_cell_beside(level, near, (side + 1) % TL_HEADINGS),
                         TL_CELL_WATER))
            return true;
    }
    return false;
}

static void find_water(tl_level *level)
{
    const bool trusts_color = !is_floor_blue(level);
    for (size_t cell = 0; cell < level->cell_count; cell++)
        if (is_open_water(level, cell, trusts_color))
            level->marks[cell] |= TL_CELL_WATER;
    /* Shores are marked apart at first, or they would spread. */
    for (size_t cell = 0; cell < level->cell_count; cell++)
        if (count_blue(level, cell) >= SAMPLES_OF_SHORE && touches_water(level, cell))
            level->marks[cell] |= TL_CELL_SHORE;
    for (size_t cell = 0; cell < level->cell_count; cell++)
        if (level->marks[cell] & TL_CELL_SHORE)
            level->marks[cell] |= TL_CELL_WATER;
}

void tl_find_ground(tl_level *level)
{
    find_floor(level);
    find_water(level);
}
