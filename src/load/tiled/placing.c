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
                                uint32_t *cell)
{
    const int degrees = map->layout.orientation == TL_HEXAGONAL ? tl_hexagon_turn(*cell) : 0;
    *cell &= ~(degrees ? TL_CELL_TRANSPOSE : 0);
    tl_point offset;
    const tl_point size =
        tl_tiled_fit(tileset, own_size, tileset->fills_cell ? map->tile_size : own_size,
                     *cell & TL_CELL_TRANSPOSE, &offset);
    const tl_point corner = {offset.x, offset.y + map->layout.box.y - size.y};
    if (!degrees)
        return (tl_frame){TL_NO_TRANSFORM, corner, size};
    const tl_point middle = tl_add(corner, tl_times(size, 0.5)), turn = tl_unit_vector(degrees);
    return (tl_frame){
        {turn.x, turn.y, -turn.y, turn.x, middle.x, middle.y}, tl_times(size, -0.5), size};
}

/* The grid's cell that a cell of the layer is nearest to, and the shift from there. */
static tl_point find_cell(const tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                          tl_point *shift)
{
    const tl_box floor = tl_tiled_floor_of(map, layer->offset, column, row);
    return tl_builder_split_offset(&map->shared->builder, (tl_point){floor.left, floor.top}, shift);
}

static bool fills_whole_cells(const tl_tiled *map, const tl_tiled_layer *layer)
{
    const tl_box floor = tl_tiled_floor_of(map, layer->offset, 0, 0);
    const tl_point cell = map->shared->builder.cell;
    return map->layout.orientation != TL_HEXAGONAL && fmod(floor.left, cell.x) == 0 &&
           fmod(floor.right, cell.x) == 0 && fmod(floor.top, cell.y) == 0 &&
           fmod(floor.bottom, cell.y) == 0;
}

/* A tile of a layer, with where it is drawn in its cell. */
typedef struct painted_tile {
    const tl_tileset *tileset; /* NULL if none has it */
    tl_tiled_tile *tile;       /* NULL if that says nothing of it */
    uint32_t cell;
    tl_frame frame;
    bool is_box; /* so it fills its diamond, however roughly its shapes are drawn */
} painted_tile;

/* Leaves in `drawn` the outlines of a tile that casts, from the corner of its cell's floor. */
static bool add_outlines(tl_tiled *map, const tl_tiled_layer *layer, painted_tile from,
                         tl_wall_tile *wall)
{
    if (map->fits_cells)
        find_cell(map, layer, 0, 0, &wall->shift);
    /* A square tile's offset moves its whole cell. On other maps it only lines the picture up. */
    if (map->fits_cells && map->layout.orientation == TL_ORTHOGONAL &&
        from.frame.size.x == map->tile_size.x && from.frame.size.y == map->tile_size.y) {
        wall->shift = tl_add(wall->shift, from.frame.corner);
        from.frame.corner = (tl_point){0, 0};
    }
    if (from.tile && !from.is_box &&
        !tl_tiled_add_tile_outlines(map, from.tileset, from.tile, from.cell, &from.frame))
        return false;
    tl_outline_list *drawn = &map->shared->builder.drawn;
    tl_point corners[6], floor[2];
    const tl_polyline whole_cell = {corners, .count = tl_layout_outline(&map->layout, corners)};
    wall->leaves_cell = !map->fits_cells;
    if (!map->fits_cells && !drawn->ends.count && !fills_whole_cells(map, layer))
        tl_outlines_add(drawn, whole_cell, (tl_point){0, 0});
    tl_layout_floor(&map->layout, floor);
    for (size_t i = 0; i < drawn->points.count; i++)
        drawn->points.items[i] =
            tl_transform_step(&map->shared->to_grid, tl_sub(drawn->points.items[i], floor[0]));
    return true;
}

/* Leaves `number` 0 if the tile means nothing to light or walkers. */
static bool define_tile(tl_tiled *map, const tl_tiled_layer *layer, const tl_tileset_use *use,
                        tl_tiled_tile *tile, tl_known_tile *known)
{
    static const tl_property_lists none;
    const tl_property_lists *sources = tile ? &tile->sources : &none;
    tl_wall_tile wall = {.is_solid = layer->is_wall || tl_tiled_says_wall(map, sources, tile)};
    if (layer->is_wall)
        wall.properties = layer->properties;
    tl_tiled_apply_properties(sources, &wall.properties);
    painted_tile painted = {.tile = tile};
    if (use) {
        painted.tileset = use->tileset;
        painted.cell = known->gid - use->first_gid;
        painted.frame = tl_tiled_frame_in_cell(
            map, use->tileset, tl_tiled_tile_size(use->tileset, tile), &painted.cell);
    }
    /* The lowest layer is ground, which is often drawn as boxes too. */
    if ((wall.is_solid || layer->chunks.first > 0) &&
        !tl_tiled_find_block(map, painted.tileset, painted.cell, tl_frame_box(&painted.frame),
                             (tl_box){0, 0, map->layout.box.x, map->layout.box.y}, wall.is_solid,
                             &wall.properties, &painted.is_box))
        return false;
    tl_tile_def *def = &wall.properties.def;
    if (!wall.is_solid && !wall.properties.given)
        return true;
    if (def->face)
        def->face = flip_face(known->gid, def->face);
    /* Solid floor, such as water, must not turn a wall in the same cell into floor. */
    const bool is_floor = wall.properties.given & TL_GIVES_KIND && def->kind == TL_TILE_FLOOR;
    wall.is_chosen = (layer->is_wall && !(layer->properties.given & TL_GIVES_KIND)) ||
                     (wall.is_solid && !is_floor);
    /* A blank tile among the art only stops walkers. On a layer named as wall, it marks other art.
     */
    if (wall.is_chosen && !(wall.properties.given & TL_GIVES_KIND) &&
        (layer->collides || !layer->is_wall))
        wall.is_chosen = !tl_tiled_is_blank(map, painted.tileset, painted.cell);
    if ((wall.is_chosen || def->kind != TL_TILE_FLOOR) && !add_outlines(map, layer, painted, &wall))
        return false;
    known->number = tl_builder_define_tile(&map->shared->builder, wall);
    return known->number;
}

static bool look_up(tl_tiled *map, const tl_tiled_layer *layer, tl_known_tile *known)
{
    const tl_tileset_use *use = tl_tiled_find_tileset(&map->tilesets, known->gid);
    const tl_tileset *tileset = use ? use->tileset : NULL;
    if (!map->has_named_walls && !tl_tiled_need_tileset(map->loader, tileset))
        return false;
    tl_tiled_tile *tile = use ? tl_tiled_find_tile(tileset, known->gid - use->first_gid) : NULL;
    /* The tiles that a tileset says nothing about are all alike, unless their pictures count. */
    const bool is_special = tile || tl_has_diamonds(&map->layout);
    const uint32_t key =
        is_special ? known->gid : (known->gid & TL_CELL_TRANSPOSE) | (use ? use->first_gid : 0);
    const uint32_t table = (uint32_t)(layer - map->layers.items) * 2 + !is_special;
    known->number = tl_pair_map_find(&map->tile_numbers, table, key);
    if (known->number)
        return true;
    return define_tile(map, layer, use, tile, known) &&
           (!known->number ||
            tl_pair_map_add(&map->tile_numbers, &map->loader->scratch, table, key, known->number));
}

static bool place_tile(tl_tiled *map, const tl_tiled_layer *layer, uint32_t number, int column,
                       int row)
{
    tl_wall_builder *builder = &map->shared->builder;
    if (!map->fits_cells)
        return tl_builder_spread_tile(builder, number,
                                      tl_tiled_floor_of(map, layer->offset, column, row),
                                      layer->node->place);
    const tl_point cell = find_cell(map, layer, column, row, &(tl_point){0});
    tl_builder_place_tile(builder, number, (int64_t)cell.x, (int64_t)cell.y);
    return true;
}

bool tl_tiled_place_row(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                        const uint32_t *cells, int count)
{
    const tl_map *grid = &map->loader->map;
    tl_tiled_shared *shared = map->shared;
    tl_point shift;
    const tl_point first = find_cell(map, layer, column, row, &shift);
    const int64_t left = (int64_t)first.x, y = (int64_t)first.y;
    const bool is_along_grid = map->fits_cells && map->layout.orientation != TL_STAGGERED;
    const bool is_on_grid = is_along_grid && y >= 0 && y < grid->rows && left >= 0 &&
                            left + count <= grid->columns && shift.x == 0 && shift.y == 0;
    if (map->has_named_walls && !map->has_special_tiles &&
        (!layer->is_wall || (is_on_grid && !layer->properties.given))) {
        uint8_t *tiles = layer->is_wall ? tl_map_row(grid, (int)y) + left : NULL;
        for (int i = 0; tiles && i < count; i++)
            tiles[i] |= (uint8_t)(cells[i] & TL_CELL_ID ? TL_WALL : TL_FLOOR);
        return true;
    }
    for (int i = 0; i < count; i++) {
        const uint32_t gid = cells[i];
        if (!(gid & TL_CELL_ID))
            continue;
        tl_known_tile *known =
            &shared->known_tiles[(gid ^ gid >> 22) % TL_COUNT_OF(shared->known_tiles)];
        if (known->gid != gid || known->layer != layer) {
            *known = (tl_known_tile){layer, gid, .number = 0};
            if (!look_up(map, layer, known))
                return false;
        }
        if (known->number && is_along_grid)
            tl_builder_place_tile(&shared->builder, known->number, left + i, y);
        else if (known->number && !place_tile(map, layer, known->number, column + i, row))
            return false;
    }
    return !shared->builder.out_of_memory;
}

/* Among diamonds, a tile object stands on one as wide as its picture, at the bottom of that. */
static tl_box diamond_under(const tl_tiled *map, const tl_tiled_object *object,
                            const tl_frame *frame)
{
    tl_box box = tl_frame_box(frame);
    if (object->tileset)
        box.bottom -= object->tileset->offset.y * frame->size.y / object->tile_size.y;
    box.top = box.bottom - frame->size.x * map->layout.box.y / map->layout.box.x;
    return box;
}

static tl_frame on_grid(const tl_tiled *map, tl_frame frame)
{
    frame.axes = tl_transform_then(frame.axes, map->shared->to_grid);
    return frame;
}

/* The frame of an object's own shape, or of the floor that a tile object takes up. */
static tl_frame find_footprint(const tl_tiled *map, const tl_tiled_layer *layer,
                               const tl_tiled_object *object)
{
    const tl_frame frame = tl_tiled_frame(layer, object);
    if (!object->is_tile || !tl_has_diamonds(&map->layout))
        return on_grid(map, frame);
    const tl_box box = diamond_under(map, object, &frame);
    const tl_point half = {frame.size.x / 2, (box.bottom - box.top) / 2};
    const tl_transform sides = {half.x, half.y, -half.x, half.y, box.left + half.x, box.top};
    return on_grid(map, (tl_frame){tl_transform_then(sides, frame.axes), .size = {1, 1}});
}

static bool place_object(tl_tiled *map, const tl_tiled_layer *layer, tl_tiled_object object)
{
    tl_wall_builder *builder = &map->shared->builder;
    const tl_frame picture = on_grid(map, tl_tiled_frame(layer, &object));
    const tl_frame footprint = find_footprint(map, layer, &object);
    tl_tile_properties properties = {.def.kind = TL_TILE_WALL};
    tl_override_properties(&properties, &layer->properties);
    tl_tiled_apply_properties(&object.sources, &properties);
    bool is_box = false;
    if (object.rotation_deg == 0 &&
        !tl_tiled_find_block(map, object.tileset, object.cell, tl_frame_box(&picture),
                             diamond_under(map, &object, &picture), true, &properties, &is_box))
        return false;
    tl_tiled_tile *tile = tl_tiled_find_tile(object.tileset, object.cell);
    if (tile && !is_box &&
        !tl_tiled_add_tile_outlines(map, object.tileset, tile, object.cell, &picture))
        return false;
    const bool is_its_cells = !builder->drawn.ends.count;
    if (is_its_cells && !tl_tiled_add_outline(map, &object, &footprint))
        return false;
    tl_tiled_fill_object(map, &object, &footprint,
                         tl_builder_add_object(builder, properties, false, is_its_cells));
    return !builder->out_of_memory;
}

static bool add_area(tl_tiled *map, const tl_tiled_layer *layer, const tl_tiled_object *object)
{
    const tl_frame frame = find_footprint(map, layer, object);
    const tl_vec2 origin = map->loader->map.origin;
    tl_point corners[4];
    tl_box_corners(tl_frame_box(&frame), corners);
    tl_area area = {.box = TL_EMPTY_BOX};
    for (int i = 0; i < 4; i++)
        area.box = tl_box_with(area.box, tl_transform_point(&frame.axes, corners[i]));
    area.box = tl_box_moved(area.box, (tl_point){origin.x, origin.y});
    tl_tiled_apply_properties(&object->sources, &area.properties);
    return TL_TILED_PUSH(map, &map->loader->map.areas, area);
}

/* All are counted before any is filled, so that too many are refused at once. */
bool tl_tiled_place_objects(tl_tiled *map, const tl_tiled_layer *layer)
{
    for (size_t i = layer->objects.first; i < layer->objects.end; i++) {
        const tl_tiled_object *object = &map->objects.items[i];
        if (tl_same_name(object->class_name, "area") && !add_area(map, layer, object))
            return false;
        if (!tl_tiled_is_wall_object(map, layer, object))
            continue;
        const tl_frame footprint = find_footprint(map, layer, object);
        if (!tl_tiled_need_files(map->loader, object) ||
            !tl_charge_work(map->loader, object->place,
                            tl_tiled_cost_to_fill(map, object, &footprint)))
            return false;
    }
    for (size_t i = layer->objects.first; i < layer->objects.end; i++)
        if (tl_tiled_is_wall_object(map, layer, &map->objects.items[i]) &&
            !place_object(map, layer, map->objects.items[i]))
            return false;
    return true;
}
