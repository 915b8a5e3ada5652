/* The inside of a fog. */
#pragma once

#include "sight/cut_tiles.h"
#include "sight/seen_tiles.h"

struct tl_fog {
    tl_world *world;   /* held */
    int columns, rows; /* of the map when the fog last changed */
    /* A bit a tile, lowest first; each row starts a byte. The second follows the first. */
    uint8_t *remembered, *visible;
    tl_cut_tiles cut_tiles;     /* remembered, but only in part */
    tl_runs last_seen;          /* so that an update need not clear the whole map */
    tl_arena scratch;           /* for updates that outgrow the stack */
    uint64_t resizes;           /* the world's count, at that time */
    uint64_t revision;          /* changes only when what is remembered does */
    tl_tile_range last_learned; /* holds all that changed in this revision: */
    uint64_t last_learned_revision;
    tl_fog *self; /* lets a holder of a const fog count itself */
    tl_atomic holders;
};

/* Keeps the fog alive until the result is given to tl_destroy_fog. */
tl_fog *tl_fog_hold(const tl_fog *fog);

static inline size_t tl_fog_pitch(int columns)
{
    return ((size_t)columns + 7) / 8;
}

/* False once the map has been replaced by one of another size. The fog then counts as unseen. */
static inline bool tl_fog_fits(const tl_fog *fog)
{
    return fog->resizes == fog->world->resizes;
}

static inline bool tl_fog_bit(const tl_fog *fog, const uint8_t *plane, int column, int row)
{
    return tl_grid_contains(&fog->world->grid, column, row) && tl_fog_fits(fog) &&
           plane[(size_t)row * tl_fog_pitch(fog->columns) + (size_t)column / 8] >> column % 8 & 1;
}

/* True for visible tiles too. */
static inline bool tl_fog_remembers(const tl_fog *fog, int column, int row)
{
    return tl_fog_bit(fog, fog->remembered, column, row);
}

/* Zeroed room for both planes of the world's map, or NULL. */
uint8_t *tl_allocate_fog_planes(const tl_world *world);

/* Takes over such planes and their cut tiles in place of its own. Nothing may be visible. */
void tl_fog_adopt(tl_fog *fog, uint8_t *planes, tl_cut_tiles cut_tiles);

/* Starts it again if the map's size has changed. False if memory ran out. */
bool tl_fit_fog_to_map(tl_fog *fog);

/* Sets a run's bits in one of the planes, and returns whether any changed. */
bool tl_paint_fog_run(const tl_fog *fog, uint8_t *plane, tl_run run, bool value);
