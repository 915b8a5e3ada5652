/*
 * Gives each cell its tile value. There are only 255, so whole cells get theirs first, then tiles'
 * outlines, and last objects, which lose least by becoming occluders.
 */
#include "load/walls/steps.h"

#include <string.h>

/* Budgets of work for a whole map, so that a load stays quick whatever it holds. */
enum {
    MAX_CELLS_CUT = 1 << 19,
    MAX_STEPS = 1 << 29
};

/* All that decides the value of a cell with no pieces in it. */
typedef struct surroundings {
    uint32_t cells[9];
} surroundings;

typedef struct known_cell {
    surroundings around;
    bool is_known;
    uint8_t value;
} known_cell;

enum {
    KNOWN_CELLS = 1 << 12
};

void tl_builder_begin(tl_wall_builder *builder, tl_loader *loader)
{
    const tl_map *grid = &loader->map;
    const tl_point cell = {grid->tile_size.x, grid->tile_size.y};
    *builder = (tl_wall_builder){loader,
                                 cell,
                                 {0, 0, grid->columns * cell.x, grid->rows * cell.y},
                                 .steps_left = MAX_STEPS,
                                 .cells_left = MAX_CELLS_CUT};
    builder->drawn = builder->shapes = builder->piece_shapes = builder->clipped[0] =
        builder->clipped[1] = builder->placed = builder->in_cell = builder->alike =
            builder->united = builder->within =
                (tl_outline_list){&loader->scratch, .out_of_memory = &builder->out_of_memory};
}

tl_point tl_builder_split_offset(const tl_wall_builder *builder, tl_point offset, tl_point *shift)
{
    const tl_point cells = {ceil(offset.x / builder->cell.x - 0.5),
                            ceil(offset.y / builder->cell.y - 0.5)};
    *shift = (tl_point){tl_round_to_step(offset.x - cells.x * builder->cell.x),
                        tl_round_to_step(offset.y - cells.y * builder->cell.y)};
    return cells;
}

/* Makes a wall shape of those of a cell's tiles that its tile value cannot represent. */
static void build_apart(tl_wall_builder *builder, size_t cell, tl_which_tiles which,
                        tl_wall_shape shape)
{
    if (tl_charge_wall_shape(builder)) {
        tl_gather_stack_outlines(builder, cell, which);
        tl_add_wall_shape(builder, shape, &builder->placed, tl_cell_corner(builder, cell));
    }
}

static void survey_cell(tl_wall_builder *builder, size_t cell, uint8_t *values)
{
    const tl_stack *stack = tl_stack_at(builder, cell);
    uint8_t *marks = builder->loader->map.tiles;
    const bool is_filled = tl_is_filled(builder, cell);
    const int value = tl_whole_value(builder, cell, is_filled);
    values[cell] = (uint8_t)value;
    if (is_filled && (!stack || stack->walled.def.kind != TL_TILE_FLOOR))
        builder->notes[cell] = TL_AT_ALL_SIDES;
    if (!stack)
        return;
    builder->notes[cell] |= (uint8_t)stack->sides_near;
    if (value == TL_NO_VALUE || stack->is_shaped)
        marks[cell] |= TL_MARK_SHAPED;
    for (int i = 0; stack->outline_leaves_cell && i < 9; i++) {
        size_t near;
        if (tl_step_from(builder, cell, i % 3 - 1, i / 3 - 1, &near))
            marks[near] |= TL_MARK_SHAPED;
    }
    if (stack->goes_far)
        build_apart(builder, cell, TL_TILES_GOING_FAR,
                    tl_wall_shape_for(&stack->walled, !stack->has_outlines));
}

static bool is_on_rim(const tl_wall_builder *builder, size_t cell)
{
    size_t near;
    return !tl_step_from(builder, cell, -1, -1, &near) || !tl_step_from(builder, cell, 1, 1, &near);
}

static void add_loose_outlines(tl_wall_builder *builder, size_t cell)
{
    const tl_stack *stack = tl_stack_at(builder, cell);
    if (!stack || !stack->is_shaped)
        return;
    tl_wall_shape shape = tl_wall_shape_for(&stack->walled, true);
    if (shape.way == TL_BUILD_BY_PIECES)
        shape.way = TL_BUILD_OFF_MAP;
    if (shape.way == TL_BUILD_AS_GLASS || stack->has_lines ||
        (stack->outline_leaves_cell && is_on_rim(builder, cell)))
        build_apart(builder, cell, TL_TILES_IN_CELL, shape);
}

static uint32_t describe(const tl_wall_builder *builder, size_t cell)
{
    const uint32_t stack = builder->stack_grid[cell];
    return stack << 8 | tl_walled_sides(builder, cell) << 1 | tl_is_filled(builder, cell);
}

static uint8_t recall_or_shape(tl_wall_builder *builder, size_t cell, known_cell *memory)
{
    surroundings around = {{0}};
    uint32_t hash = around.cells[4] = describe(builder, cell);
    for (int i = 0; builder->has_outlines_leaving_cells && i < 9; i++) {
        size_t near;
        const tl_stack *stack = tl_step_from(builder, cell, i % 3 - 1, i / 3 - 1, &near)
                                    ? tl_stack_at(builder, near)
                                    : NULL;
        if (stack && stack->outline_leaves_cell && near != cell)
            around.cells[i] = stack->has_outlines ? describe(builder, near)
                                                  : (uint32_t)builder->stack_grid[near] << 8;
        hash = hash * 0x9e3779b1u + around.cells[i];
    }
    known_cell *known = &memory[(hash * 0x9e3779b1u >> 16) % KNOWN_CELLS];
    if (!known->is_known || memcmp(&known->around, &around, sizeof around) != 0) {
        const size_t occluders = builder->loader->map.terrain.occluders.count;
        const int value = tl_shape_cell(builder, cell, NULL, 0);
        /* Remember only cells that made no occluders, since each such cell needs its own. */
        *known = (known_cell){around, occluders == builder->loader->map.terrain.occluders.count,
                              (uint8_t)value};
    }
    return known->value;
}

static void shape_cells(tl_wall_builder *builder, uint8_t *values, size_t count)
{
    known_cell *memory = tl_heap_take(&builder->loader->scratch, KNOWN_CELLS, sizeof *memory);
    builder->out_of_memory |= !memory;
    for (size_t cell = 0; cell < count && !builder->out_of_memory; cell++) {
        const uint8_t marks = builder->loader->map.tiles[cell];
        if (marks & TL_MARK_SHAPED)
            add_loose_outlines(builder, cell);
        if ((marks & (TL_MARK_SHAPED | TL_MARK_PIECE)) == TL_MARK_SHAPED)
            values[cell] = recall_or_shape(builder, cell, memory);
    }
}

bool tl_list_collision_overrides(tl_loader *loader, const uint8_t *marks, const uint8_t *values)
{
    const tl_map *grid = &loader->map;
    tl_scene *scene = loader->scene;
    bool is_solid[TL_FIRST_KIND + TL_MAX_KINDS];
    for (size_t i = 0; i < TL_COUNT_OF(is_solid); i++)
        is_solid[i] = tl_kind_of_value(&grid->terrain, (uint8_t)i) != TL_TILE_FLOOR;
    scene->collision_overrides.count = 0;
    const size_t count = (size_t)grid->rows * (size_t)grid->columns;
    for (size_t cell = 0; cell < count; cell++)
        if (is_solid[values[cell]] != ((marks[cell] & TL_MARKS_SOLID) != 0) &&
            !TL_PUSH(&scene->heap.allocator, &scene->collision_overrides,
                     (tl_collision_override){(uint32_t)cell, values[cell]}))
            return false;
    return true;
}

/* A map with walls left out would be lit wrongly, with nothing to say why. */
static bool check_all_is_held(const tl_wall_builder *builder, tl_file_position place)
{
    tl_loader *loader = builder->loader;
    if (builder->has_lost_tiles)
        return tl_refuse(loader, place,
                         "too many tiles with properties or shapes lie on each other: the limit is "
                         "%d in a cell, in %d combinations",
                         TL_MAX_STACK_DEPTH, UINT16_MAX);
    if (loader->map.terrain.occluders.count > TL_MAX_MAP_OCCLUDERS)
        return tl_refuse(loader, place,
                         "the walls need more than the limit of %d occluders: use fewer lines, or "
                         "one shape a tile and no layer offset",
                         TL_MAX_MAP_OCCLUDERS);
    return builder->steps_left > 0 ||
           tl_refuse(loader, place,
                     "the walls' outlines are too intricate: use fewer shapes, or fewer points");
}

bool tl_builder_finish(tl_wall_builder *builder, tl_file_position place)
{
    tl_map *grid = &builder->loader->map;
    if (builder->out_of_memory || (!builder->stack_grid && !builder->wall_shapes.count))
        return !builder->out_of_memory && check_all_is_held(builder, place);
    const size_t count = (size_t)grid->rows * (size_t)grid->columns;
    uint8_t *values = tl_heap_take(&builder->loader->scratch, count, 1);
    builder->notes = values ? tl_heap_take(&builder->loader->scratch, count, 1) : NULL;
    if (!builder->notes)
        return false;
    for (size_t cell = 0; cell < count; cell++)
        survey_cell(builder, cell, values);
    tl_cut_wall_shapes(builder);
    if (builder->stack_grid)
        shape_cells(builder, values, count);
    tl_place_pieces(builder, values);
    tl_finish_wall_shapes(builder);
    const bool is_made = !builder->out_of_memory && check_all_is_held(builder, place) &&
                         tl_list_collision_overrides(builder->loader, grid->tiles, values);
    grid->wall_marks = grid->tiles;
    grid->tiles = values;
    return is_made;
}

void tl_builder_release(tl_wall_builder *builder)
{
    tl_destroy_world(builder->trial_world);
}
