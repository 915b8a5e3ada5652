/* Gathers all the wall that lies in one cell, and gives the cell as much of it as a tile can hold.
 */
#include "load/walls/steps.h"

static const tl_tile_properties plain_wall = {.def.kind = TL_TILE_WALL}, plain_floor = {0};

static const tl_tile_properties *properties_of(const tl_stack *stack, bool is_walled)
{
    if (!stack)
        return is_walled ? &plain_wall : &plain_floor;
    return is_walled ? &stack->walled : &stack->open;
}

/* Once tile values run out, plain floor or wall stands in, if it casts the same shadows. */
static int value_or_plain(tl_wall_builder *builder, const tl_tile_properties *properties)
{
    const int value = tl_find_value(builder, properties, (tl_polyline){0});
    if (value != TL_NO_VALUE)
        return value;
    if (properties->def.kind == TL_TILE_FLOOR)
        return TL_FLOOR;
    return tl_block_light_alike(properties, &plain_wall) ? TL_WALL : TL_NO_VALUE;
}

int tl_whole_value(tl_wall_builder *builder, size_t cell, bool is_filled)
{
    tl_stack *stack = tl_stack_at(builder, cell);
    if (!stack)
        return is_filled ? TL_WALL : TL_FLOOR;
    if (!stack->has_value[is_filled])
        stack->values[is_filled] = value_or_plain(builder, properties_of(stack, is_filled));
    stack->has_value[is_filled] = true;
    return stack->values[is_filled];
}

/* `outline` is from the cell's corner, and has no points for the whole cell. */
static void add_part(tl_wall_builder *builder, size_t cell, const tl_tile_properties *own,
                     tl_polyline outline)
{
    const tl_tile_properties *ground = properties_of(tl_stack_at(builder, cell), false);
    tl_part part = {.properties.def.kind = own->def.kind};
    tl_override_properties(
        &part.properties,
        &(tl_tile_properties){ground->def, .given = ground->given & TL_GIVES_ROOF});
    tl_override_properties(&part.properties, own);
    if (outline.count)
        tl_outlines_add(&builder->in_cell, outline, (tl_point){0, 0});
    else
        tl_outlines_add_box(&builder->in_cell, tl_cell_box(builder));
    TL_BUILDER_PUSH(builder, &builder->parts, part);
}

static void gather_tiles(tl_wall_builder *builder, size_t cell, int across, int down)
{
    size_t source;
    if (!tl_step_from(builder, cell, across, down, &source))
        return;
    const tl_stack *stack = tl_stack_at(builder, source);
    if (!stack || !(source == cell ? stack->is_shaped : stack->outline_leaves_cell) ||
        stack->walled.def.kind != TL_TILE_WALL)
        return;
    tl_gather_stack_outlines(builder, source, TL_TILES_IN_CELL);
    const tl_point corner = {across * builder->cell.x, down * builder->cell.y};
    const tl_box box = tl_box_moved(tl_cell_box(builder), tl_times(corner, -1));
    for (size_t i = 0; i < builder->placed.ends.count; i++) {
        const tl_polyline outline = tl_outlines_get(&builder->placed, i);
        if (outline.is_line || !tl_boxes_overlap(tl_bounds_of(outline), box))
            continue;
        const tl_polyline part = tl_clip_to_box(outline, box, builder->clipped);
        for (size_t j = 0; j < part.count; j++)
            part.points[j] = tl_add(part.points[j], corner);
        if (part.count)
            add_part(builder, cell, &stack->walled, part);
    }
}

unsigned tl_sides_to_close(const tl_wall_builder *builder, const tl_piece *piece)
{
    const tl_polyline outline = tl_outlines_get(&builder->piece_shapes, piece->outline);
    return builder->wall_shapes.items[piece->shape].is_exact
               ? 0
               : tl_walled_sides(builder, piece->cell) &
                     ~tl_sides_near(outline, builder->cell, TL_ON_CELL_SIDE_PX);
}

static void gather_piece(tl_wall_builder *builder, const tl_piece *piece, tl_tile_properties *floor)
{
    const tl_tile_properties *own = &builder->wall_shapes.items[piece->shape].properties;
    const bool is_solid = builder->loader->map.tiles[piece->cell] & TL_MARKS_SOLID;
    if (own->def.kind == TL_TILE_FLOOR) {
        if (is_solid)
            tl_override_properties(floor, own);
        return;
    }
    /* Art on other layers may say how high the wall is, or that it has a face. */
    const tl_tile_properties *under = properties_of(tl_stack_at(builder, piece->cell), true);
    tl_tile_properties properties = under->def.kind == TL_TILE_WALL ? *under : plain_wall;
    tl_override_properties(&properties, own);
    properties.def.kind = own->def.kind;
    if (piece->outline == TL_WHOLE_PIECE || (is_solid && tl_needs_cells(&properties) &&
                                             !builder->wall_shapes.items[piece->shape].is_exact)) {
        add_part(builder, piece->cell, &properties, (tl_polyline){0});
        return;
    }
    tl_outlines_clear(&builder->placed);
    tl_outlines_add_closed(&builder->placed,
                           tl_outlines_get(&builder->piece_shapes, piece->outline), builder->cell,
                           tl_sides_to_close(builder, piece), (tl_point){0, 0});
    for (size_t i = 0; i < builder->placed.ends.count; i++)
        add_part(builder, piece->cell, &properties, tl_outlines_get(&builder->placed, i));
}

/*
 * Leaves in `united` the union of part `first` and the later parts that cast the same shadows.
 * False if that is too much work.
 */
static bool unite_alike(tl_wall_builder *builder, size_t first)
{
    tl_part *parts = builder->parts.items;
    bool is_whole = false;
    tl_outlines_clear(&builder->alike);
    builder->steps_left -= (double)(builder->parts.count - first);
    for (size_t i = first; i < builder->parts.count; i++) {
        if (!tl_block_light_alike(&parts[first].properties, &parts[i].properties))
            continue;
        parts[i].is_placed = true;
        const tl_polyline outline = tl_outlines_get(&builder->in_cell, i);
        if (is_whole)
            continue;
        is_whole = tl_fills(outline, tl_cell_box(builder));
        if (is_whole)
            tl_outlines_clear(&builder->alike);
        tl_outlines_add(&builder->alike, outline, (tl_point){0, 0});
    }
    return builder->steps_left > 0 &&
           tl_unite(builder, &builder->alike, tl_outlines_range(&builder->alike));
}

typedef struct shaping {
    size_t cell;
    int value; /* TL_NO_VALUE until an outline has become the tile */
    bool has_run_out, is_overfull;
} shaping;

static void place_outline(tl_wall_builder *builder, shaping *self,
                          const tl_tile_properties *properties, tl_polyline outline)
{
    const bool is_whole = tl_fills(outline, tl_cell_box(builder));
    if (self->value == TL_NO_VALUE &&
        (is_whole || (properties->def.kind == TL_TILE_WALL &&
                      tl_is_simple(builder, outline, (tl_point){0, 0})))) {
        self->value = is_whole ? value_or_plain(builder, properties)
                               : tl_find_value(builder, properties, outline);
        self->has_run_out |= self->value == TL_NO_VALUE;
        if (self->value != TL_NO_VALUE)
            return;
    }
    tl_add_occluder(builder, properties, outline, tl_cell_corner(builder, self->cell));
    self->is_overfull = !tl_has_room_for_occluders(builder);
}

static void place_parts(tl_wall_builder *builder, shaping *self)
{
    for (size_t i = 0; i < builder->parts.count && !self->is_overfull; i++) {
        if (builder->parts.items[i].is_placed)
            continue;
        self->is_overfull = !unite_alike(builder, i);
        for (size_t j = 0; j < builder->united.ends.count && !self->is_overfull; j++) {
            const tl_polyline outline = tl_tidy(tl_outlines_get(&builder->united, j));
            if (outline.count)
                place_outline(builder, self, &builder->parts.items[i].properties, outline);
        }
    }
}

int tl_shape_cell(tl_wall_builder *builder, size_t cell, const tl_piece *pieces, size_t count)
{
    const tl_stack *stack = tl_stack_at(builder, cell);
    const tl_tile_properties *own = properties_of(stack, tl_is_filled(builder, cell));
    tl_tile_properties floor = own->def.kind == TL_TILE_FLOOR ? *own : *properties_of(stack, false);
    tl_outlines_clear(&builder->in_cell);
    builder->parts.count = 0;
    builder->steps_left -= 32;
    shaping self = {cell, TL_NO_VALUE, .is_overfull = builder->steps_left <= 0};
    if (own->def.kind != TL_TILE_FLOOR)
        add_part(builder, cell, own, (tl_polyline){0});
    for (int i = 0; !self.is_overfull && i < (builder->has_outlines_leaving_cells ? 9 : 1); i++)
        gather_tiles(builder, cell, (i + 1) % 3 - 1, (i / 3 + 1) % 3 - 1); /* its own first */
    for (size_t i = 0; i < count; i++)
        gather_piece(builder, &pieces[i], &floor);
    place_parts(builder, &self);
    if (count && (self.has_run_out || self.is_overfull))
        return TL_NO_VALUE;
    return self.value == TL_NO_VALUE ? value_or_plain(builder, &floor) : self.value;
}
