/* Lays the cells in which bounce light is found. They are pinned to the map, so cannot shimmer. */
#pragma once

#include "world/world.h"

/* It has no padding, so two may be compared as bytes. */
typedef struct tl_lattice {
    tl_point cell;     /* its size in the world */
    double margin;     /* in the world: light from further off does not show */
    tl_ivec2 per_tile; /* cells to a tile */
    int tiles_a_cell;  /* each way: 1, unless very many are in view */
    int top_depth;     /* the cells of a wall's top that take the light beside them */
    /* In cells from the map's corner, and within the map. Light from all that is solved may show.
     */
    tl_rect shown, solved;
    tl_ivec2 most_shown, most_solved; /* wherever the camera goes, as a rule */
} tl_lattice;

/* With more than two bounces, each cell needs memory for what it gives off at first. */
static inline bool tl_keeps_bases(const tl_world *world)
{
    return world->bounce.bounces > 2;
}

/* For a view of this size, whose uprights may stand anywhere on `floor`. It may show no cells. */
tl_lattice tl_lattice_for_view(const tl_world *world, tl_box view, tl_box floor, double pixels);

/* For a query. Those that are near each other get the same. */
tl_lattice tl_lattice_for_query(const tl_world *world, tl_box floor);

static inline tl_box tl_lattice_box(const tl_lattice *lattice, const tl_grid *grid, tl_rect cells)
{
    const tl_point first = {grid->origin.x + cells.x * lattice->cell.x,
                            grid->origin.y + cells.y * lattice->cell.y};
    return (tl_box){first.x, first.y, first.x + cells.w * lattice->cell.x,
                    first.y + cells.h * lattice->cell.y};
}
