/* Keeps the tiles with properties or outlines that lie in each cell, and combines what they say. */
#include "load/walls/steps.h"

#include <assert.h>

enum {
    MAX_TILES_SEARCHED = 256
};

static bool casts(const tl_wall_tile *tile)
{
    return tile->is_chosen || tile->properties.def.kind != TL_TILE_FLOOR;
}

static bool is_shifted(const tl_wall_tile *tile)
{
    return tile->shift.x != 0 || tile->shift.y != 0;
}

static bool has_outlines(const tl_wall_tile *tile, const tl_tile_properties *properties)
{
    return tile->outlines.end > tile->outlines.first && !tl_needs_cells(properties);
}

/* Whether some of it may lie in the cells around its own. */
static bool outline_leaves_cell(const tl_wall_tile *tile, const tl_tile_properties *properties)
{
    return is_shifted(tile) || (tile->leaves_cell && has_outlines(tile, properties));
}

/* Whether it may go beyond even those cells. */
static bool goes_far(const tl_wall_builder *builder, const tl_wall_tile *tile,
                     const tl_tile_properties *properties)
{
    const tl_point most = tl_times(builder->cell, 1 - TL_SLIVER);
    return (tile->goes_far && has_outlines(tile, properties)) || fabs(tile->shift.x) > most.x ||
           fabs(tile->shift.y) > most.y;
}

uint32_t tl_builder_define_tile(tl_wall_builder *builder, tl_wall_tile tile)
{
    const double trimmed =
        0.5 + TL_ROUNDING_STEP; /* pixels, which would only make hairs of other cells */
    const tl_box cell = tl_cell_box(builder);
    const tl_point sliver = tl_times(builder->cell, TL_SLIVER);
    const tl_box near = {-sliver.x, -sliver.y, cell.right + sliver.x, cell.bottom + sliver.y};
    bool is_whole = false;
    for (size_t i = 0; i < builder->drawn.ends.count; i++) {
        const tl_polyline outline = tl_outlines_get(&builder->drawn, i);
        const tl_box bounds = tl_bounds_of(outline);
        tile.goes_far |= !tl_box_holds(near, bounds);
        tile.leaves_cell |= tile.goes_far || !tl_box_holds(tl_box_grown(cell, trimmed), bounds);
        is_whole |=
            !outline.is_line && tl_fills(tl_clip_to_box(outline, cell, builder->clipped), cell);
    }
    tile.outlines.first = builder->shapes.ends.count;
    for (size_t i = 0; (tile.leaves_cell || !is_whole) && i < builder->drawn.ends.count; i++)
        tl_outlines_add(&builder->shapes, tl_outlines_get(&builder->drawn, i), (tl_point){0, 0});
    tile.outlines.end = builder->shapes.ends.count;
    tl_outlines_clear(&builder->drawn);
    tile.shift = (tl_point){tl_round_to_step(tile.shift.x), tl_round_to_step(tile.shift.y)};
    /* Tiles that differ only in their art share a number, and so their cells share stacks. */
    const bool is_plain = tile.outlines.end == tile.outlines.first;
    for (size_t i = 0; is_plain && i < TL_MIN(builder->tiles.count, MAX_TILES_SEARCHED); i++) {
        const tl_wall_tile *other = &builder->tiles.items[i];
        if (other->outlines.end == other->outlines.first && other->is_solid == tile.is_solid &&
            other->is_chosen == tile.is_chosen && other->shift.x == tile.shift.x &&
            other->shift.y == tile.shift.y &&
            tl_same_properties(&other->properties, &tile.properties))
            return (uint32_t)i + 1;
    }
    return TL_BUILDER_PUSH(builder, &builder->tiles, tile) ? 0 : (uint32_t)builder->tiles.count;
}

/* From the top down. */
static int list_tiles(const tl_wall_builder *builder, const tl_stack *stack,
                      const tl_wall_tile *tiles[TL_MAX_STACK_DEPTH])
{
    for (int count = 1;; count++, stack = &builder->stacks.items[stack->below - 1]) {
        tiles[count - 1] = &builder->tiles.items[stack->tile - 1];
        if (!stack->below)
            return count;
    }
}

/*
 * Which of a tile's properties apply to a wall in its cell. Ground must not open the wall, or lower
 * it.
 */
static unsigned said_of_wall(const tl_wall_builder *builder, const tl_tile_properties *properties)
{
    if (properties->given & TL_GIVES_KIND)
        return properties->def.kind == TL_TILE_FLOOR ? properties->given & TL_GIVES_ROOF
                                                     : properties->given;
    return properties->def.height < builder->cell.y ? properties->given & ~(unsigned)TL_GIVES_HEIGHT
                                                    : properties->given;
}

static void combine_properties(const tl_wall_builder *builder, tl_stack *stack,
                               const tl_wall_tile **tiles, int count)
{
    tl_tile_properties chosen = {0};
    stack->walled.def.kind = TL_TILE_WALL;
    while (count--) {
        const tl_wall_tile *tile = tiles[count];
        const tl_tile_properties *own = &tile->properties;
        if (tile->is_chosen)
            tl_override_properties(&chosen, own);
        else
            tl_override_properties(
                &stack->walled,
                &(tl_tile_properties){own->def, .given = said_of_wall(builder, own)});
        tl_override_properties(
            &stack->open, casts(tile)
                              ? &(tl_tile_properties){own->def, .given = own->given & TL_GIVES_ROOF}
                              : own);
    }
    tl_override_properties(&stack->walled, &chosen);
}

static void note_tile(const tl_wall_builder *builder, tl_stack *stack, const tl_wall_tile *tile)
{
    const tl_tile_properties *properties = &stack->walled;
    const bool is_outlined = has_outlines(tile, properties);
    const bool stays = properties->def.kind == TL_TILE_FLOOR ||
                       (properties->def.kind == TL_TILE_GLASS && tl_needs_cells(properties));
    stack->has_outlines |= is_outlined;
    if (stays || (!is_outlined && !is_shifted(tile))) {
        stack->fills = true;
    } else if (goes_far(builder, tile, properties)) {
        stack->goes_far = true;
    } else {
        stack->is_shaped = true;
        stack->outline_leaves_cell |= outline_leaves_cell(tile, properties);
        stack->sides_near |= is_outlined ? 0u : TL_AT_ALL_SIDES;
        for (size_t i = tile->outlines.first; is_outlined && i < tile->outlines.end; i++) {
            const tl_polyline outline = tl_outlines_get(&builder->shapes, i);
            stack->sides_near |= tl_sides_near(outline, builder->cell, TL_SLIVER);
            stack->has_lines |= outline.is_line;
        }
    }
}

/* 0 if there is no room for another stack. */
static uint16_t find_stack(tl_wall_builder *builder, uint32_t tile, uint16_t below)
{
    const uint32_t known = tl_pair_map_find(&builder->stack_numbers, tile, below);
    const int depth = below ? builder->stacks.items[below - 1].depth + 1 : 1;
    if (known || depth > TL_MAX_STACK_DEPTH || builder->stacks.count == UINT16_MAX)
        return (uint16_t)known;
    tl_stack stack = {tile, below, .depth = depth};
    const tl_wall_tile *tiles[TL_MAX_STACK_DEPTH];
    const int count = list_tiles(builder, &stack, tiles);
    combine_properties(builder, &stack, tiles, count);
    for (int i = 0; i < count; i++)
        if (casts(tiles[i]))
            note_tile(builder, &stack, tiles[i]);
    builder->has_outlines_leaving_cells |= stack.outline_leaves_cell;
    if (TL_BUILDER_PUSH(builder, &builder->stacks, stack))
        return 0;
    const uint16_t number = (uint16_t)builder->stacks.count;
    builder->out_of_memory |=
        !tl_pair_map_add(&builder->stack_numbers, &builder->loader->scratch, tile, below, number);
    return number;
}

static void add_tile_outline(tl_wall_builder *builder, const tl_wall_tile *tile,
                             const tl_tile_properties *properties, unsigned walled_sides)
{
    const tl_box cell = tl_cell_box(builder);
    if (!has_outlines(tile, properties)) {
        tl_outlines_add_box(&builder->placed, tl_box_moved(cell, tile->shift));
        return;
    }
    for (size_t i = tile->outlines.first; i < tile->outlines.end; i++) {
        tl_polyline outline = tl_outlines_get(&builder->shapes, i);
        builder->steps_left -= (double)outline.count;
        if (!outline.is_line && !tile->leaves_cell)
            outline = tl_clip_to_box(outline, cell, builder->clipped);
        tl_outlines_add_closed(&builder->placed, outline, builder->cell, walled_sides, tile->shift);
    }
}

static void place_apart(tl_wall_builder *builder, const tl_wall_tile *tile, tl_point corner)
{
    tl_tile_properties properties = {.def.kind = TL_TILE_WALL};
    tl_override_properties(&properties, &tile->properties);
    if (!casts(tile) || properties.def.kind == TL_TILE_FLOOR || !tl_charge_wall_shape(builder))
        return;
    tl_outlines_clear(&builder->placed);
    add_tile_outline(builder, tile, &properties, 0);
    tl_add_wall_shape(builder, tl_wall_shape_for(&properties, !has_outlines(tile, &properties)),
                      &builder->placed, corner);
}

static bool is_on_grid(const tl_map *grid, int64_t column, int64_t row)
{
    return column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
}

void tl_builder_place_tile(tl_wall_builder *builder, uint32_t number, int64_t column, int64_t row)
{
    const tl_map *grid = &builder->loader->map;
    if (builder->out_of_memory)
        return;
    assert(number >= 1 && number <= builder->tiles.count);
    const tl_wall_tile *tile = &builder->tiles.items[number - 1];
    if (!is_on_grid(grid, column, row)) {
        place_apart(builder, tile,
                    (tl_point){(double)column * builder->cell.x, (double)row * builder->cell.y});
        return;
    }
    const size_t cell = (size_t)(row * grid->columns + column);
    if (tile->is_chosen && !tile->properties.given && !is_shifted(tile) &&
        !has_outlines(tile, &tile->properties)) {
        grid->tiles[cell] |= TL_WALL;
        return;
    }
    if (!builder->stack_grid)
        builder->stack_grid = tl_heap_take(&builder->loader->scratch, (size_t)grid->rows,
                                           (size_t)grid->columns * sizeof *builder->stack_grid);
    builder->out_of_memory |= !builder->stack_grid;
    if (builder->out_of_memory)
        return;
    const uint16_t stack = find_stack(builder, number, builder->stack_grid[cell]);
    builder->stack_grid[cell] = stack;
    builder->has_lost_tiles |= !stack;
    grid->tiles[cell] |= (tile->is_solid ? TL_MARK_SOLID : 0) | tl_told_mark(&tile->properties);
}

bool tl_builder_spread_tile(tl_wall_builder *builder, uint32_t number, tl_box area,
                            tl_file_position place)
{
    const tl_map *grid = &builder->loader->map;
    const tl_wall_tile *tile = &builder->tiles.items[number - 1];
    const bool is_floor =
        tile->properties.given & TL_GIVES_KIND && tile->properties.def.kind == TL_TILE_FLOOR;
    const bool is_apart = !is_floor && has_outlines(tile, &tile->properties);
    const tl_box cells = tl_cells_centred_in(area, builder->cell);
    if (!tl_charge_work(builder->loader, place,
                        4 * (cells.right - cells.left) * (cells.bottom - cells.top)))
        return false;
    if (is_apart)
        place_apart(builder, tile, (tl_point){area.left, area.top});
    for (int64_t row = (int64_t)cells.top; row < (int64_t)cells.bottom; row++)
        for (int64_t column = (int64_t)cells.left; column < (int64_t)cells.right; column++)
            if (!is_apart)
                tl_builder_place_tile(builder, number, column, row);
            else if (tile->is_solid && is_on_grid(grid, column, row))
                tl_map_row(grid, (int)row)[column] |= TL_MARK_SOLID;
    return true;
}

bool tl_is_filled(const tl_wall_builder *builder, size_t cell)
{
    const tl_stack *stack = tl_stack_at(builder, cell);
    return builder->loader->map.tiles[cell] & TL_WALL || (stack && stack->fills);
}

unsigned tl_walled_sides(const tl_wall_builder *builder, size_t cell)
{
    static const tl_ivec2 steps[] = {
        {-1, 0}, {0, -1}, {1, 0}, {0, 1}}; /* in the order of the side bits */
    unsigned sides = 0;
    for (unsigned i = 0; i < TL_COUNT_OF(steps); i++) {
        size_t beyond;
        if (tl_step_from(builder, cell, steps[i].x, steps[i].y, &beyond) &&
            builder->notes[beyond] >> (i ^ 2) & 1)
            sides |= 1u << i;
    }
    return sides;
}

void tl_gather_stack_outlines(tl_wall_builder *builder, size_t cell, tl_which_tiles which)
{
    const tl_stack *stack = tl_stack_at(builder, cell);
    const unsigned walled_sides = which == TL_TILES_IN_CELL ? tl_walled_sides(builder, cell) : 0;
    const tl_wall_tile *tiles[TL_MAX_STACK_DEPTH];
    tl_outlines_clear(&builder->placed);
    for (int i = list_tiles(builder, stack, tiles); i-- > 0;) {
        const bool reaches_out = goes_far(builder, tiles[i], &stack->walled);
        if (casts(tiles[i]) && reaches_out == (which == TL_TILES_GOING_FAR) &&
            (reaches_out || outline_leaves_cell(tiles[i], &stack->walled) ||
             !tl_is_filled(builder, cell)))
            add_tile_outline(builder, tiles[i], &stack->walled, walled_sides);
    }
}
