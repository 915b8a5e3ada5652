/* Passes the tiles and wall objects of a Tiled layer to the wall builder in walls/. */
#include "load/tiled/tiled.h"

static tl_face flip_face(uint32_t gid, tl_face face)
{
    const tl_point way = tl_tiled_flip(gid, tl_unit_vector(90.0 * ((int)face - TL_FACE_EAST)));
    if (way.x != 0)
        return way.x > 0 ? TL_FACE_EAST : TL_FACE_WEST;
    return way.y > 0 ? TL_FACE_SOUTH : TL_FACE_NORTH;
}

tl_frame tl_tiled_frame_in_cell(const tl_tiled *map, const tl_tileset *tileset, tl_point own_size,
                                uint32_t gid, tl_point *shift)
{
    const tl_point cell = map->tile_size;
    tl_point offset;
    const tl_point size = tl_tiled_fit(tileset, own_size, tileset->fills_cell ? cell : own_size,
                                       gid & TL_CELL_TRANSPOSE, &offset);
    if (size.x != cell.x || size.y != cell.y)
        return (tl_frame){{offset.x, offset.y + cell.y - size.y}, .cos = 1, .size = size};
    *shift = tl_add(*shift, offset);
    return (tl_frame){.cos = 1, .size = size};
}

/* Leaves `number` 0 if the tile means nothing to light or walkers. */
static bool define_tile(tl_tiled *map, const tl_tiled_layer *layer, const tl_tileset *tileset,
                        tl_tiled_tile *tile, tl_known_tile *known)
{
    static const tl_property_lists none;
    const tl_property_lists *sources = tile ? &tile->sources : &none;
    tl_wall_tile wall = {.is_solid = layer->is_wall || tl_tiled_says_wall(map, sources, tile)};
    tl_tiled_apply_properties(sources, &wall.properties);
    tl_tile_def *def = &wall.properties.def;
    if (!wall.is_solid && !wall.properties.given)
        return true;
    if (def->face)
        def->face = flip_face(known->gid, def->face);
    /* Solid floor, such as water, must not turn a wall in the same cell into floor. */
    const bool is_floor = wall.properties.given & TL_GIVES_KIND && def->kind == TL_TILE_FLOOR;
    wall.is_chosen = layer->is_wall || (wall.is_solid && !is_floor);
    if (wall.is_chosen || def->kind != TL_TILE_FLOOR) {
        tl_builder_split_offset(&map->builder, layer->offset, &wall.shift);
        const tl_frame frame =
            tileset ? tl_tiled_frame_in_cell(map, tileset, tl_tiled_tile_size(tileset, tile),
                                             known->gid, &wall.shift)
                    : (tl_frame){0};
        if (tile && !tl_tiled_add_tile_outlines(map, tile, known->gid, &frame))
            return false;
    }
    known->number = tl_builder_define_tile(&map->builder, wall);
    return known->number;
}

static bool look_up(tl_tiled *map, const tl_tiled_layer *layer, tl_known_tile *known)
{
    const tl_tileset_use *use = tl_tiled_find_tileset(&map->tilesets, known->gid);
    const tl_tileset *tileset = use ? use->tileset : NULL;
    if (!map->has_named_walls && !tl_tiled_need_tileset(map->loader, tileset))
        return false;
    tl_tiled_tile *tile = use ? tl_tiled_find_tile(tileset, known->gid - use->first_gid) : NULL;
    /* The tiles that a tileset says nothing about are all alike. */
    const uint32_t key =
        tile ? known->gid : (known->gid & TL_CELL_TRANSPOSE) | (use ? use->first_gid : 0);
    const uint32_t table = (uint32_t)(layer - map->layers.items) * 2 + !tile;
    known->number = tl_pair_map_find(&map->tile_numbers, table, key);
    if (known->number)
        return true;
    return define_tile(map, layer, tileset, tile, known) &&
           (!known->number ||
            tl_pair_map_add(&map->tile_numbers, &map->loader->scratch, table, key, known->number));
}

bool tl_tiled_place_row(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                        const uint32_t *cells, int count)
{
    const tl_map *grid = &map->loader->map;
    tl_point shift;
    const tl_point moved = tl_builder_split_offset(&map->builder, layer->offset, &shift);
    const int64_t left = column - map->first_column + (int64_t)moved.x;
    const int64_t y = row - map->first_row + (int64_t)moved.y;
    const bool is_on_grid = y >= 0 && y < grid->rows && left >= 0 &&
                            left + count <= grid->columns && shift.x == 0 && shift.y == 0;
    if (map->has_named_walls && !map->has_special_tiles && (is_on_grid || !layer->is_wall)) {
        uint8_t *tiles = layer->is_wall ? tl_map_row(grid, (int)y) + left : NULL;
        for (int i = 0; tiles && i < count; i++)
            tiles[i] |= (uint8_t)(cells[i] & TL_CELL_ID ? TL_WALL : TL_FLOOR);
        return true;
    }
    for (int i = 0; i < count; i++) {
        const uint32_t gid = cells[i];
        if (!(gid & TL_CELL_ID))
            continue;
        tl_known_tile *known = &map->known_tiles[(gid ^ gid >> 22) % TL_COUNT_OF(map->known_tiles)];
        if (known->gid != gid || known->layer != layer) {
            *known = (tl_known_tile){layer, gid, .number = 0};
            if (!look_up(map, layer, known))
                return false;
        }
        if (known->number)
            tl_builder_place_tile(&map->builder, known->number, left + i, y);
    }
    return !map->builder.out_of_memory;
}

static bool place_object(tl_tiled *map, const tl_tiled_layer *layer, tl_tiled_object object)
{
    const tl_vec2 origin = map->loader->map.origin;
    tl_frame frame = tl_tiled_frame(layer, &object);
    frame.origin = tl_sub(frame.origin, (tl_point){origin.x, origin.y});
    tl_tiled_tile *tile = tl_tiled_find_tile(object.tileset, object.cell);
    if (tile && !tl_tiled_add_tile_outlines(map, tile, object.cell, &frame))
        return false;
    const bool is_its_cells = !map->builder.drawn.ends.count;
    if (is_its_cells && !tl_tiled_add_outline(map, &object, &frame))
        return false;
    tl_tile_properties properties = {.def.kind = TL_TILE_WALL};
    tl_tiled_apply_properties(&object.sources, &properties);
    tl_tiled_fill_object(map, layer, &object,
                         tl_builder_add_object(&map->builder, properties, false, is_its_cells));
    return !map->builder.out_of_memory;
}

/* All are counted before any is filled, so that too many are refused at once. */
bool tl_tiled_place_objects(tl_tiled *map, const tl_tiled_layer *layer)
{
    for (size_t i = layer->objects.first; i < layer->objects.end; i++) {
        const tl_tiled_object *object = &map->objects.items[i];
        if (tl_tiled_is_wall_object(map, layer, object) &&
            (!tl_tiled_need_files(map->loader, object) ||
             !tl_charge_work(map->loader, object->place,
                             tl_tiled_cost_to_fill(map, layer, object))))
            return false;
    }
    for (size_t i = layer->objects.first; i < layer->objects.end; i++)
        if (tl_tiled_is_wall_object(map, layer, &map->objects.items[i]) &&
            !place_object(map, layer, map->objects.items[i]))
            return false;
    return true;
}
