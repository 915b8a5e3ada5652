/*
 * What occluders and shaped tiles are to bounce light. A body that may help to seal a room shuts
 * the gates that its edges cross, and cuts the cells that they pass through. A small one that
 * stands alone, as an actor does, narrows the gates round it instead, so nothing pops as it moves.
 */
#include "bounce/cuts.h"
#include "bounce/gates.h"
#include "bounce/steps.h"
#include "world/body_search.h"

/* These are in cells. */
#define LARGEST_LOOSE_BODY 3
#define CIRCLE_TOLERANCE (1.0 / 64)
#define TOUCHING 1e-5

typedef struct laying {
    tl_cells *cells;
    const tl_body *body;
    tl_point offset; /* from the body's own space to the world */
    tl_color albedo, glow;
    tl_color tint; /* black if it is solid */
    bool is_dark;
} laying;

static tl_point in_cells(const laying *l, tl_point point)
{
    const tl_cells *cells = l->cells;
    return (tl_point){(point.x + l->offset.x - cells->box.left) / cells->lattice.cell.x,
                      (point.y + l->offset.y - cells->box.top) / cells->lattice.cell.y};
}

static tl_box bounds_in_cells(const laying *l)
{
    const tl_box bounds = l->body->bounds;
    const tl_point first = in_cells(l, (tl_point){bounds.left, bounds.top});
    const tl_point last = in_cells(l, (tl_point){bounds.right, bounds.bottom});
    return (tl_box){first.x, first.y, last.x, last.y};
}

/* Lines join the centres of a row's cells; or, with x and y exchanged, of a column's. */
typedef struct lines {
    bool are_columns;
    int count, length;
} lines;

static lines lines_of(const tl_cells *cells, bool are_columns)
{
    return (lines){are_columns, are_columns ? cells->width : cells->height,
                   are_columns ? cells->height : cells->width};
}

/* By which light comes into a cell of a line from the one before it, or else the one after. */
static tl_gate *gate_on(tl_cells *cells, lines on, int line, int cell, bool from_before)
{
    const int x = on.are_columns ? line : cell, y = on.are_columns ? cell : line;
    const tl_side before = on.are_columns ? TL_SIDE_TOP : TL_SIDE_LEFT;
    const tl_side after = on.are_columns ? TL_SIDE_BOTTOM : TL_SIDE_RIGHT;
    return tl_make_detail(cells, x, y) ? tl_make_gate(cells, x, y, from_before ? before : after)
                                       : NULL;
}

/* Between this cell and the next. */
static void narrow_link(const laying *l, lines on, int line, int cell, double share)
{
    for (int next = 0; next < 2 && cell >= 0 && cell + 1 < on.length; next++) {
        tl_gate *gate = gate_on(l->cells, on, line, cell + next, next);
        if (gate)
            tl_narrow_gate(gate, (float)share, l->albedo, l->glow);
    }
}

/* ---- Small bodies that stand alone ---- */

static double overlap(double from, double to, double first)
{
    return tl_max(tl_min(to, first + 1) - tl_max(from, first), 0);
}

/* It stops the share of each line that it is wide, spread over the links that it lies on. */
static void narrow_lines(const laying *l, lines on, tl_box box)
{
    if (on.are_columns)
        box = (tl_box){box.top, box.left, box.bottom, box.right};
    const double middle = (box.left + box.right) / 2, half = tl_max(box.right - middle, 0.25);
    const int last_line = tl_floor_within(box.bottom, -1, on.count - 1);
    const int last = tl_floor_within(middle + half - 0.5, -1, on.length);
    for (int line = tl_floor_within(box.top, 0, on.count); line <= last_line; line++)
        for (int cell = tl_floor_within(middle - half - 0.5, 0, on.length); cell <= last; cell++)
            narrow_link(l, on, line, cell,
                        overlap(box.top, box.bottom, line) *
                            overlap(middle - half, middle + half, cell + 0.5) / (2 * half));
}

static bool is_convex(const tl_body *body)
{
    const tl_point *corners = body->corners;
    for (int i = 0, count = body->corner_count; i < count; i++) {
        const tl_point a = corners[i], b = corners[(i + 1) % count], c = corners[(i + 2) % count];
        if (tl_cross(tl_sub(b, a), tl_sub(c, b)) < 0)
            return false;
    }
    return body->corner_count != 2;
}

static bool is_clear_of(void *context, const tl_found_body *found)
{
    const tl_body *own = ((const laying *)context)->body, *other = found->body;
    if (other == own)
        return true;
    if (own->radius > 0)
        return !tl_body_touches(other, tl_sub(own->centre, found->offset),
                                own->radius + TL_EDIT_MARGIN_PX);
    return !tl_boxes_overlap(tl_box_grown(own->bounds, TL_EDIT_MARGIN_PX),
                             tl_box_moved(other->bounds, found->offset));
}

/* Such an occluder seals nothing, so light need not be kept to one side of it. */
static bool is_loose(laying *l)
{
    const tl_world *world = l->cells->world;
    const tl_box box = bounds_in_cells(l), near = tl_box_grown(l->body->bounds, TL_EDIT_MARGIN_PX);
    if (tl_brightest(l->tint) > 0 || l->is_dark || !is_convex(l->body) ||
        tl_max(box.right - box.left, box.bottom - box.top) > LARGEST_LOOSE_BODY)
        return false;
    const tl_tile_range tiles = tl_grid_range(&world->grid, near);
    for (int row = tiles.top; row < tiles.bottom; row++)
        for (int column = tiles.left; column < tiles.right; column++)
            if (world->summary.blocks[tl_grid_row(&world->grid, row)[column]])
                return false;
    return tl_search_bodies(world, near, is_clear_of, l);
}

/* ---- The rest ---- */

static void tint_link(const laying *l, lines on, int line, int cell, bool enters_forward)
{
    tl_gate *gate = cell >= 0 && cell + 1 < on.length
                        ? gate_on(l->cells, on, line, cell + enters_forward, enters_forward)
                        : NULL;
    if (gate)
        gate->passed = tl_color_product(gate->passed, l->tint);
}

/* A solid edge shuts every link that it touches. Glass tints each crossing just once. */
static void cross_lines(const laying *l, lines on, tl_point from, tl_point to)
{
    if (on.are_columns) {
        const tl_point start = from;
        from = (tl_point){to.y, to.x};
        to = (tl_point){start.y, start.x};
    }
    const bool is_glass = tl_brightest(l->tint) > 0;
    const double slack = is_glass ? 0 : TOUCHING;
    const int first = tl_floor_within(tl_min(from.y, to.y) - slack + 0.5, 0, on.count);
    const int end = tl_floor_within(tl_max(from.y, to.y) + slack + 0.5, 0, on.count);
    for (int line = first; line < end && from.y != to.y; line++) {
        const double share = tl_clamp((line + 0.5 - from.y) / (to.y - from.y), 0, 1);
        const double x = from.x + share * (to.x - from.x) - 0.5;
        const int last = tl_floor_within(x + slack, -1, on.length);
        for (int cell = tl_floor_within(x - slack, -1, on.length); cell <= last; cell++) {
            if (is_glass)
                tint_link(l, on, line, cell, to.y < from.y);
            else
                narrow_link(l, on, line, cell, 1);
        }
    }
}

static void bury_centres(const laying *l)
{
    tl_cells *cells = l->cells;
    const tl_box box = bounds_in_cells(l);
    const int left = tl_floor_within(box.left + 0.5, 0, cells->width);
    const int right = tl_floor_within(box.right + 0.5, 0, cells->width);
    const int bottom = tl_floor_within(box.bottom + 0.5, 0, cells->height);
    for (int y = tl_floor_within(box.top + 0.5, 0, cells->height); y < bottom; y++) {
        for (int x = left; x < right; x++) {
            const tl_point centre = {cells->box.left + (x + 0.5) * cells->lattice.cell.x,
                                     cells->box.top + (y + 0.5) * cells->lattice.cell.y};
            uint8_t *ground = &cells->grounds[y * cells->width + x];
            if (*ground != TL_GROUND_WALL && *ground != TL_GROUND_BURIED_DARK &&
                tl_body_contains(l->body, tl_sub(centre, l->offset)))
                *ground = l->is_dark ? TL_GROUND_BURIED_DARK : TL_GROUND_BURIED;
        }
    }
}

/* A circle becomes a polygon that holds it. */
static tl_point corner_of(const laying *l, int corner, int count)
{
    const tl_body *body = l->body;
    if (body->corner_count)
        return in_cells(l, body->corners[corner]);
    const tl_point out = tl_unit_vector(360.0 * corner / count);
    return in_cells(l, tl_add(body->centre, tl_times(out, body->radius / cos(TL_PI / count))));
}

static void lay_outline(const laying *l)
{
    const tl_point cell = l->cells->lattice.cell;
    const int count =
        l->body->corner_count
            ? l->body->corner_count
            : tl_circle_sides(l->body->radius, CIRCLE_TOLERANCE * tl_min(cell.x, cell.y));
    tl_point from = corner_of(l, count - 1, count);
    for (int i = 0; i < count; i++) {
        const tl_point to = corner_of(l, i, count);
        cross_lines(l, lines_of(l->cells, false), from, to);
        cross_lines(l, lines_of(l->cells, true), from, to);
        tl_cut_cells(l->cells, from, to, l->is_dark);
        from = to;
    }
    if (tl_brightest(l->tint) == 0 && count > 2)
        bury_centres(l);
}

static bool lay_occluder(void *context, const void *item)
{
    tl_cells *cells = context;
    const tl_occluder *occluder = item;
    if (tl_is_overhead(occluder) || !occluder->def.layers)
        return true;
    laying l = {cells, &occluder->body, .albedo = tl_energy_of(TL_WALL_ALBEDO),
                .tint = tl_energy_of(occluder->def.tint),
                .is_dark = occluder->def.is_wall && !tl_is_glass(occluder) &&
                           cells->world->walls == TL_WALLS_DARK};
    if (is_loose(&l)) {
        narrow_lines(&l, lines_of(cells, false), bounds_in_cells(&l));
        narrow_lines(&l, lines_of(cells, true), bounds_in_cells(&l));
    } else {
        lay_outline(&l);
    }
    return true;
}

static void lay_shaped_tiles(tl_cells *cells)
{
    const tl_world *world = cells->world;
    const tl_tile_range tiles = tl_grid_range(&world->grid, cells->box);
    for (int row = tiles.top; row < tiles.bottom; row++) {
        for (int column = tiles.left; column < tiles.right; column++) {
            const tl_tile *tile = &world->tiles[tl_grid_row(&world->grid, row)[column]];
            if (!tile->def.point_count || !tile->def.layers)
                continue;
            tl_color albedo = tile->def.albedo;
            tl_get_own_albedo(world, (tl_ivec2){column, row}, &albedo);
            lay_outline(&(laying){cells, &tile->body, tl_grid_corner(&world->grid, column, row),
                                  tl_energy_of(albedo), tl_energy_of(tile->def.emission),
                                  .is_dark = world->walls == TL_WALLS_DARK});
        }
    }
}

void tl_lay_bodies(tl_cells *cells)
{
    if (cells->world->summary.has_uneven && cells->lattice.tiles_a_cell == 1)
        lay_shaped_tiles(cells);
    tl_pool_search(&cells->world->occluders, cells->box, lay_occluder, cells);
}
