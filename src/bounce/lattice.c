#include "bounce/lattice.h"

#include "raster/bounce_grid.h"
#include "raster/ray_line.h"

/* Fewer lose the mask's accuracy, as do cells that are over half a tile unless they are small. */
#define CELLS_A_REACH 6
#define SMALL_CELL_PX 16
#define MOST_CELLS_A_TILE 16
#define MOST_TILES_A_CELL 16

/* These bound the memory and the time. A view of more than 1080p may have more in proportion. */
#define MOST_BYTES 5e6
#define PIXELS_IN_1080P (1920 * 1080)
#define BYTES_A_SOLVED_CELL 54
#define MOST_CELLS 50000 /* if all are shown */
#define MOST_SIDE (TL_MAX_VIEW_SIDE / TL_CELL_SAMPLES / 2)
#define MOST_MARGIN 72
#define FURTHEST_FOOT 32

/* What is shown grows to multiples of this many cells, so a camera can scroll without a new grid.
 */
#define VIEW_STEP 4
#define QUERY_STEP 32

/* The reaches of margin beyond which a floor of full energy changes the mask by under 2/255. */
#define MARGIN_AT_FULL_ENERGY 5.9

static double square(double value)
{
    return value * value;
}

/* In world pixels. Light fades by e in a reach, so a brighter source needs only a little more. */
static double margin_of(const tl_world *world)
{
    const tl_bounce *bounce = &world->bounce;
    const double glow = world->summary.brightest_emission + tl_brightest(bounce->sky);
    const double albedo = world->albedos ? 0.5 : square(world->summary.brightest_floor_albedo);
    const double energy = (square(glow) + albedo) * tl_max(bounce->intensity, 0.25);
    /* Each further bounce carries that share of the light on again. */
    return bounce->reach * (MARGIN_AT_FULL_ENERGY + log(energy) + albedo * (bounce->bounces - 2));
}

static int cells_across(double tile, double reach)
{
    const double wanted = tl_min(reach / CELLS_A_REACH, tl_max(tile / 2, SMALL_CELL_PX));
    return (int)tl_clamp(ceil(tile / wanted - 0.25), 1, MOST_CELLS_A_TILE);
}

typedef struct sizing {
    tl_lattice lattice;
    tl_ivec2 map, margin; /* in cells */
} sizing;

static sizing size_cells(const tl_world *world, tl_ivec2 per_tile, int tiles_a_cell)
{
    const tl_grid *grid = &world->grid;
    const tl_point cell = {(double)grid->tile_size.x * tiles_a_cell / per_tile.x,
                           (double)grid->tile_size.y * tiles_a_cell / per_tile.y};
    const double margin = margin_of(world);
    const int depth = tiles_a_cell > 1 ? 0 : TL_MIN(per_tile.x, per_tile.y);
    return (sizing){{cell, margin, per_tile, tiles_a_cell, depth, .shown = {0}},
                    {(grid->columns * per_tile.x + tiles_a_cell - 1) / tiles_a_cell,
                     (grid->rows * per_tile.y + tiles_a_cell - 1) / tiles_a_cell},
                    {(int)tl_clamp(margin / cell.x + 1, depth + 1, MOST_MARGIN + 1),
                     (int)tl_clamp(margin / cell.y + 1, depth + 1, MOST_MARGIN + 1)}};
}

static bool is_divided(const tl_lattice *lattice)
{
    return lattice->per_tile.x > 1 || lattice->per_tile.y > 1;
}

static sizing coarser(const tl_world *world, const tl_lattice *lattice)
{
    const tl_ivec2 per_tile = lattice->per_tile;
    if (!is_divided(lattice))
        return size_cells(world, per_tile, 2 * lattice->tiles_a_cell);
    return size_cells(world,
                      (tl_ivec2){TL_MAX(per_tile.x * 2 / 3, 1), TL_MAX(per_tile.y * 2 / 3, 1)}, 1);
}

/* This much depends on the world alone, so that all views and queries agree. */
static sizing finest(const tl_world *world)
{
    const tl_vec2 tile = world->grid.tile_size;
    const double reach = world->bounce.reach;
    sizing s =
        size_cells(world, (tl_ivec2){cells_across(tile.x, reach), cells_across(tile.y, reach)}, 1);
    while (is_divided(&s.lattice) && TL_MAX(s.margin.x, s.margin.y) > MOST_MARGIN &&
           (double)s.map.x * s.map.y > MOST_CELLS)
        s = coarser(world, &s.lattice);
    return s;
}

static tl_ivec2 grown_within(tl_point size, tl_ivec2 margin, tl_ivec2 map)
{
    return (tl_ivec2){(int)tl_min(size.x + 2 * margin.x, map.x),
                      (int)tl_min(size.y + 2 * margin.y, map.y)};
}

static bool fits(const tl_world *world, const tl_lattice *lattice, double most_bytes)
{
    const tl_ivec2 solved = lattice->most_solved, shown = lattice->most_shown;
    const double each = BYTES_A_SOLVED_CELL + (tl_keeps_bases(world) ? sizeof(tl_color) : 0);
    const double bytes =
        each * solved.x * solved.y + (double)sizeof(tl_bounce_cell) * shown.x * shown.y;
    /* Cells of many tiles are nearly all beside a wall, whose gates take as much again. */
    return bytes * (lattice->tiles_a_cell > 1 ? 2 : 1) <= most_bytes &&
           TL_MAX(solved.x, solved.y) <= MOST_SIDE;
}

/* Makes the cells larger until few enough cover the box. False if none are large enough. */
static bool fit(const tl_world *world, tl_box box, int step, double most_bytes, sizing *s)
{
    for (; s->lattice.tiles_a_cell <= MOST_TILES_A_CELL; *s = coarser(world, &s->lattice)) {
        tl_lattice *lattice = &s->lattice;
        const tl_point size = {(box.right - box.left) / lattice->cell.x + 2 * step,
                               (box.bottom - box.top) / lattice->cell.y + 2 * step};
        lattice->most_shown =
            grown_within(size, (tl_ivec2){lattice->top_depth, lattice->top_depth}, s->map);
        lattice->most_solved = grown_within(size, s->margin, s->map);
        if (fits(world, lattice, most_bytes))
            return true;
    }
    return false;
}

/* Gives the first cell and the count. */
static tl_ivec2 span_in_steps(double from, double to, int step, int margin, int count)
{
    const int first = tl_floor_within(from / step, -1, count) * step - margin;
    const int end = (tl_floor_within(to / step, -1, count) + 1) * step + margin;
    const int kept = TL_CLAMP(first, 0, count);
    return (tl_ivec2){kept, TL_CLAMP(end, 0, count) - kept};
}

static tl_rect cells_over(const sizing *s, tl_box cells, int step, tl_ivec2 margin)
{
    const tl_ivec2 across = span_in_steps(cells.left, cells.right, step, margin.x, s->map.x);
    const tl_ivec2 down = span_in_steps(cells.top, cells.bottom, step, margin.y, s->map.y);
    return (tl_rect){across.x, down.x, across.y, down.y};
}

static tl_lattice place(const tl_world *world, sizing s, tl_box floor, int step)
{
    const tl_point cell = s.lattice.cell;
    floor = tl_box_moved(floor, tl_times(tl_point_of(world->grid.origin), -1));
    const tl_box cells = {floor.left / cell.x, floor.top / cell.y, floor.right / cell.x,
                          floor.bottom / cell.y};
    /* The top of a wall at the edge takes its light from floor beyond. */
    const int depth = s.lattice.top_depth;
    s.lattice.shown = cells_over(&s, cells, step, (tl_ivec2){depth, depth});
    s.lattice.solved = cells_over(&s, cells, step, s.margin);
    return s.lattice;
}

tl_lattice tl_lattice_for_view(const tl_world *world, tl_box view, tl_box floor, double pixels)
{
    sizing s = finest(world);
    if (!fit(world, view, VIEW_STEP, MOST_BYTES * tl_max(pixels / PIXELS_IN_1080P, 1), &s))
        return (tl_lattice){0};
    const double furthest = FURTHEST_FOOT * tl_min(s.lattice.cell.x, s.lattice.cell.y);
    return place(world, s, tl_box_intersection(floor, tl_box_grown(view, furthest)), VIEW_STEP);
}

tl_lattice tl_lattice_for_query(const tl_world *world, tl_box floor)
{
    sizing s = finest(world);
    if (!fit(world, floor, QUERY_STEP, MOST_BYTES, &s))
        return (tl_lattice){0};
    /* They only say what to reserve, and would tell apart queries that can share a grid. */
    s.lattice.most_shown = s.lattice.most_solved = (tl_ivec2){0, 0};
    return place(world, s, floor, QUERY_STEP);
}
