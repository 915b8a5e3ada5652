/* Keeps the outlines that span cells, and cuts them into one piece for each cell. */
#include "load/walls/steps.h"

tl_wall_shape tl_wall_shape_for(const tl_tile_properties *properties, bool is_exact)
{
    const bool is_pane = properties->def.kind == TL_TILE_GLASS && !tl_needs_cells(properties);
    return (tl_wall_shape){*properties, .is_exact = is_exact,
                           .way = is_pane ? TL_BUILD_AS_GLASS : TL_BUILD_BY_PIECES};
}

bool tl_charge_wall_shape(tl_wall_builder *builder)
{
    if (builder->wall_shapes.count >= 1 << 21 || builder->shapes.points.count >= 1 << 24)
        builder->steps_left = 0;
    return builder->steps_left > 0;
}

void tl_add_wall_shape(tl_wall_builder *builder, tl_wall_shape shape, const tl_outline_list *list,
                       tl_point corner)
{
    shape.outlines.first = builder->shapes.ends.count;
    for (size_t i = 0; i < list->ends.count; i++)
        tl_outlines_add(&builder->shapes, tl_outlines_get(list, i), corner);
    shape.outlines.end = builder->shapes.ends.count;
    TL_BUILDER_PUSH(builder, &builder->wall_shapes, shape);
}

static bool is_on_grid(const tl_wall_builder *builder, tl_polyline outline)
{
    for (size_t i = 0; i < outline.count; i++) {
        const tl_point a = outline.points[i], b = outline.points[(i + 1) % outline.count];
        if (fmod(a.x, builder->cell.x) != 0 || fmod(a.y, builder->cell.y) != 0 ||
            (a.x != b.x && a.y != b.y))
            return false;
    }
    return !outline.is_line;
}

uint8_t tl_builder_add_object(tl_wall_builder *builder, tl_tile_properties properties,
                              bool is_exact, bool is_its_cells)
{
    const tl_polyline first = tl_outlines_get(&builder->drawn, 0);
    const bool is_whole_cells = is_its_cells && is_on_grid(builder, first);
    const bool is_plain = is_whole_cells && !properties.given;
    tl_wall_shape shape = tl_wall_shape_for(&properties, is_exact);
    if (is_whole_cells)
        shape.way = is_plain ? TL_BUILD_OFF_MAP : TL_BUILD_BY_PIECES;
    if (first.count && !(is_plain && tl_box_holds(builder->whole, tl_bounds_of(first))))
        tl_add_wall_shape(builder, shape, &builder->drawn, (tl_point){0, 0});
    tl_outlines_clear(&builder->drawn);
    return is_plain || !first.count ? TL_WALL : TL_MARK_SOLID;
}

static void add_piece(tl_wall_builder *builder, uint32_t shape, size_t cell, tl_polyline part)
{
    const tl_point corner = tl_cell_corner(builder, cell);
    const tl_box box = tl_box_moved(tl_cell_box(builder), corner);
    tl_piece piece = {(uint32_t)cell, shape, .outline = TL_WHOLE_PIECE};
    unsigned sides = TL_AT_ALL_SIDES;
    if (!tl_runs_along(part, box)) {
        piece.outline = (uint32_t)builder->piece_shapes.ends.count;
        tl_outlines_add(&builder->piece_shapes, part, tl_times(corner, -1));
        sides = tl_sides_near(tl_outlines_get(&builder->piece_shapes, piece.outline), builder->cell,
                              TL_SLIVER);
    } else if (!tl_fills(part, box)) {
        return;
    }
    TL_BUILDER_PUSH(builder, &builder->pieces, piece);
    const tl_tile_properties *properties = &builder->wall_shapes.items[shape].properties;
    builder->loader->map.tiles[cell] |= TL_MARK_PIECE | tl_told_mark(properties);
    if (properties->def.kind != TL_TILE_FLOOR)
        builder->notes[cell] |= (uint8_t)sides;
}

static void cut_polygon(tl_wall_builder *builder, uint32_t shape, tl_polyline polygon)
{
    const tl_map *grid = &builder->loader->map;
    const tl_point size = builder->cell;
    const tl_box bounds = tl_bounds_of(polygon);
    for (int row = tl_floor_within(bounds.top / size.y, 0, grid->rows);
         row < grid->rows && row * size.y < bounds.bottom; row++) {
        const tl_polyline strip =
            tl_clip_between(polygon, true, row * size.y, (row + 1) * size.y, &builder->clipped[0]);
        const tl_box reach = tl_bounds_of(strip);
        for (int column = tl_floor_within(reach.left / size.x, 0, grid->columns);
             column < grid->columns && column * size.x < reach.right; column++)
            add_piece(builder, shape, (size_t)row * (size_t)grid->columns + (size_t)column,
                      tl_clip_between(strip, false, column * size.x, (column + 1) * size.x,
                                      &builder->clipped[1]));
    }
}

static bool afford_to_cut(tl_wall_builder *builder, const tl_wall_shape *shape)
{
    double cells = 0, steps = 0;
    for (size_t i = shape->outlines.first; i < shape->outlines.end; i++) {
        const tl_polyline outline = tl_outlines_get(&builder->shapes, i);
        const tl_box reach = tl_box_intersection(tl_bounds_of(outline), builder->whole);
        const double own = tl_max(0, (reach.right - reach.left) / builder->cell.x + 1) *
                           tl_max(0, (reach.bottom - reach.top) / builder->cell.y + 1);
        cells += outline.is_line ? 0 : own;
        steps += outline.is_line ? 0 : own * (double)outline.count;
    }
    if (cells > builder->cells_left || steps > builder->steps_left / 2)
        return false;
    builder->cells_left -= cells;
    builder->steps_left -= steps;
    return true;
}

void tl_cut_wall_shapes(tl_wall_builder *builder)
{
    for (uint32_t index = 0; index < builder->wall_shapes.count; index++) {
        tl_wall_shape *shape = &builder->wall_shapes.items[index];
        if (shape->way == TL_BUILD_BY_PIECES && !afford_to_cut(builder, shape))
            shape->way = TL_BUILD_UNCUT;
        for (size_t i = shape->outlines.first; i < shape->outlines.end; i++) {
            const tl_polyline outline = tl_outlines_get(&builder->shapes, i);
            if (shape->way == TL_BUILD_BY_PIECES && !outline.is_line)
                cut_polygon(builder, index, outline);
        }
    }
}

/* Panes that touch are joined, or light would be tinted once by each. */
static void add_glass(tl_wall_builder *builder, size_t first)
{
    const tl_tile_properties properties = builder->wall_shapes.items[first].properties;
    tl_outlines_clear(&builder->alike);
    const size_t end = builder->steps_left > 0 ? builder->wall_shapes.count : first + 1;
    builder->steps_left -= (double)(end - first);
    for (tl_wall_shape *shape = builder->wall_shapes.items + first;
         shape < builder->wall_shapes.items + end; shape++) {
        if (shape->way != TL_BUILD_AS_GLASS ||
            !tl_block_light_alike(&properties, &shape->properties))
            continue;
        shape->way = TL_BUILD_DONE;
        for (size_t i = shape->outlines.first; i < shape->outlines.end; i++)
            tl_outlines_add(&builder->alike, tl_outlines_get(&builder->shapes, i),
                            (tl_point){0, 0});
    }
    tl_add_occluders(builder, &properties, &builder->alike, tl_outlines_range(&builder->alike));
}

void tl_finish_wall_shapes(tl_wall_builder *builder)
{
    for (size_t index = 0; index < builder->wall_shapes.count; index++) {
        const tl_wall_shape *shape = &builder->wall_shapes.items[index];
        if (shape->properties.def.kind == TL_TILE_FLOOR)
            continue;
        for (size_t i = shape->outlines.first; i < shape->outlines.end; i++)
            if (tl_outlines_get(&builder->shapes, i).is_line)
                tl_add_occluder(builder, &shape->properties, tl_outlines_get(&builder->shapes, i),
                                (tl_point){0, 0});
        if (shape->way == TL_BUILD_UNCUT)
            tl_add_occluders(builder, &shape->properties, &builder->shapes, shape->outlines);
        else if (shape->way == TL_BUILD_AS_GLASS)
            add_glass(builder, index);
        else if (shape->way != TL_BUILD_DONE)
            tl_add_occluders_off_map(builder, &shape->properties, &builder->shapes,
                                     shape->outlines);
    }
}
