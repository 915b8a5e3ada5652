/*
 * Gives each cell of a Tiled map its tile value. Whole cells come first, then tiles' shapes, then
 * objects, so that each stage has the one before to fall back on when the values run out.
 */
#include "load/tiled/terrain.h"

unsigned tl_tiled_walled_sides(const tl_tiled *map, size_t cell)
{
    const tl_map *grid = &map->loader->map;
    const int column = (int)cell % grid->columns, row = (int)cell / grid->columns;
    const uint8_t *marks = grid->tiles + cell, wall = TL_MARKS_SOLID | TL_MARK_PIECE;
    return (column > 0 && marks[-1] & wall ? TL_AT_LEFT : 0u) |
           (row > 0 && marks[-grid->columns] & wall ? TL_AT_TOP : 0u) |
           (column + 1 < grid->columns && marks[1] & wall ? TL_AT_RIGHT : 0u) |
           (row + 1 < grid->rows && marks[grid->columns] & wall ? TL_AT_BOTTOM : 0u);
}

typedef struct gathering {
    tl_point cell;
    unsigned walled_sides;
    tl_figure *figure;
    bool overhangs;
} gathering;

static bool add_to_figure(void *context, tl_ring *ring)
{
    const gathering *self = context;
    tl_ring strip;
    if (!tl_clip_ring(ring, true, 0, self->cell.y, &strip) ||
        !tl_clip_ring(&strip, false, 0, self->cell.x, ring))
        return false;
    tl_close_slivers(ring->points, ring->count, self->cell, self->walled_sides);
    tl_figure_add(self->figure, ring->points, ring->count);
    return true;
}

void tl_tiled_add_stack_figure(const tl_tiled *map, const tl_stack *stack, unsigned walled_sides,
                               tl_figure *figure)
{
    gathering self = {map->tile_size, walled_sides, .figure = figure};
    if (!tl_stack_visit_shapes(map, stack, add_to_figure, &self) || !figure->count)
        figure->is_whole = true;
}

static bool note_overhang(void *context, tl_ring *ring)
{
    gathering *self = context;
    const tl_box bounds = tl_bounds_of(ring->points, ring->count);
    const tl_point cell = self->cell, slack = tl_times(cell, TL_SLIVER);
    self->overhangs |= bounds.left < -slack.x || bounds.top < -slack.y ||
                       bounds.right > cell.x + slack.x || bounds.bottom > cell.y + slack.y;
    return true;
}

static tl_fit find_fit(const tl_tiled *map, const tl_stack *stack)
{
    const tl_tile_def def = tl_stack_traits(map, stack, true).def;
    gathering self = {.cell = map->tile_size};
    if (def.kind != TL_TILE_WALL || def.face ||
        !tl_stack_visit_shapes(map, stack, note_overhang, &self))
        return TL_FIT_WHOLE;
    return self.overhangs ? TL_FIT_OVERHANGS : TL_FIT_INSIDE;
}

static uint8_t whole_value(tl_tiled *map, tl_stack *stack, bool is_solid)
{
    if (!stack->has_whole_value[is_solid]) {
        const tl_traits traits = tl_stack_traits(map, stack, is_solid);
        const int value = tl_tiled_whole_value(map, traits);
        const int plain = traits.def.kind == TL_TILE_WALL ? TL_WALL : TL_FLOOR;
        stack->whole_values[is_solid] = (uint8_t)(value == TL_NO_VALUE ? plain : value);
        stack->has_whole_value[is_solid] = true;
    }
    return stack->whole_values[is_solid];
}

static void place_whole_cells(tl_tiled *map, uint8_t *values, size_t count)
{
    const tl_map *grid = &map->loader->map;
    for (size_t cell = 0; cell < count; cell++) {
        tl_stack *stack = tl_tiled_stack_at(map, cell);
        uint8_t *marks = &grid->tiles[cell];
        const bool is_solid = *marks & TL_MARKS_SOLID;
        values[cell] = stack ? whole_value(map, stack, is_solid) : is_solid;
        if (!(*marks & TL_MARK_OWN_SHAPE) || *marks & TL_WALL)
            continue;
        if (stack && !stack->fit)
            stack->fit = find_fit(map, stack);
        if (!stack || stack->fit == TL_FIT_WHOLE)
            *marks |= TL_WALL;
        else if (stack->fit == TL_FIT_OVERHANGS)
            tl_tiled_cut_stack(map, (int)cell % grid->columns, (int)cell / grid->columns);
    }
}

static void place_shaped_tiles(tl_tiled *map, uint8_t *values, size_t count)
{
    const uint8_t *marks = map->loader->map.tiles;
    for (size_t cell = 0; cell < count; cell++) {
        if ((marks[cell] & (TL_MARK_OWN_SHAPE | TL_WALL)) != TL_MARK_OWN_SHAPE)
            continue;
        tl_stack *stack = tl_tiled_stack_at(map, cell);
        const unsigned sides = tl_tiled_walled_sides(map, cell);
        if (!stack->shaped_values[sides]) {
            tl_figure figure = {0};
            tl_tiled_add_stack_figure(map, stack, sides, &figure);
            const int value =
                tl_tiled_shaped_value(map, tl_stack_traits(map, stack, true), &figure);
            stack->shaped_values[sides] = value == TL_NO_VALUE ? values[cell] : (uint8_t)value;
        }
        values[cell] = stack->shaped_values[sides];
    }
}

static bool list_exceptions(const tl_tiled *map, const uint8_t *values, size_t count)
{
    const tl_map *grid = &map->loader->map;
    tl_scene *scene = map->loader->scene;
    bool is_solid[TL_FIRST_KIND + TL_MAX_KINDS] = {[TL_WALL] = true};
    for (size_t i = 0; i < grid->terrain.kinds.count; i++)
        is_solid[TL_FIRST_KIND + i] = grid->terrain.kinds.items[i].def.kind != TL_TILE_FLOOR;
    for (size_t cell = 0; cell < count; cell++)
        if (is_solid[values[cell]] != ((grid->tiles[cell] & TL_MARKS_SOLID) != 0) &&
            !TL_PUSH(&scene->heap.allocator, &scene->exceptions,
                     (tl_exception){(uint32_t)cell, values[cell]}))
            return false;
    return true;
}

bool tl_tiled_make_terrain(tl_tiled *map)
{
    tl_map *grid = &map->loader->map;
    if (!map->stack_grid && !map->casters.count)
        return !map->out_of_memory;
    const size_t count = (size_t)grid->rows * (size_t)grid->columns;
    uint8_t *values = tl_heap_take(&map->loader->scratch, count, 1);
    if (!values)
        return false;
    place_whole_cells(map, values, count);
    for (size_t i = 0; i < map->pieces.count; i++)
        grid->tiles[map->pieces.items[i].cell] |= TL_MARK_PIECE;
    place_shaped_tiles(map, values, count);
    tl_tiled_place_pieces(map, values);
    const bool is_made = !map->out_of_memory && list_exceptions(map, values, count);
    grid->tiles = values;
    return is_made;
}
