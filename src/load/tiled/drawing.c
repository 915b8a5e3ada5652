/* Turns a Tiled map's layers into the scene's art. */
#include "load/image.h"
#include "load/level/words.h"
#include "load/tiled/tiled.h"

#include <math.h>
#include <stdlib.h>

static bool add_sheet(tl_tiled *map, const tl_tileset_use *use, tl_sheet sheet)
{
    if (!sheet.count)
        return true;
    const tl_point own_size = {sheet.first.w, sheet.first.h};
    const tl_point box = use->tileset->fills_cell ? map->tile_size : own_size;
    tl_point offset, turned;
    const tl_point size = tl_tiled_fit(use->tileset, own_size, box, false, &offset);
    tl_tiled_fit(use->tileset, own_size, box, true, &turned);
    sheet.size = (tl_vec2){(float)size.x, (float)size.y};
    sheet.offsets[0] = (tl_vec2){(float)offset.x, (float)offset.y};
    sheet.offsets[1] = (tl_vec2){(float)turned.x, (float)turned.y};
    sheet.tileset = use->tileset->name;
    sheet.first_tile = sheet.first_id;
    sheet.first_id += map->art_id_start + use->first_gid;
    sheet.has_hexagons = map->layout.orientation == TL_HEXAGONAL;
    if (sheet.first_id + sheet.count > TL_CELL_ID + 1)
        return tl_give_up(map->loader, map->root->place, "tile ids in the world", TL_CELL_ID);
    map->shared->art_id_count = sheet.first_id + sheet.count - 1;
    tl_scene *scene = map->loader->scene;
    return TL_PUSH(&scene->heap.allocator, &scene->art.sheets, sheet);
}

static bool add_note(tl_tiled *map, const tl_tileset_use *use, const tl_tiled_tile *tile)
{
    tl_tile_note note = {map->art_id_start + use->first_gid + tile->id,
                         .is_water = tile->is_water ||
                                     tl_name_means(tile->class_name, TL_MEANS_WATER) ||
                                     tl_tiled_is_water(&tile->sources)};
    tl_tiled_apply_properties(&tile->sources, &note.properties);
    tl_scene *scene = map->loader->scene;
    return (!note.is_water && !note.properties.given) || note.id > map->shared->art_id_count ||
           TL_PUSH(&scene->heap.allocator, &scene->art.notes, note);
}

/* Adds the sheets of a tileset whose ids end at `id_count`, where the next tileset's begin. */
static bool add_sheets(tl_tiled *map, const tl_tileset_use *use, uint32_t id_count)
{
    const tl_tileset *tileset = use->tileset;
    tl_sheet atlas = tileset->sheet;
    atlas.count = TL_MIN(atlas.count, id_count);
    if (!add_sheet(map, use, atlas))
        return false;
    tl_scene *scene = map->loader->scene;
    for (size_t i = 0; i < tileset->tiles.count && tileset->tiles.items[i].id < id_count; i++) {
        const tl_tiled_tile *tile = &tileset->tiles.items[i];
        tl_animated_tile animation = tile->animation;
        animation.id += map->art_id_start + use->first_gid;
        if ((!atlas.count && !add_sheet(map, use, tile->sheet)) ||
            (animation.frames && animation.id <= map->shared->art_id_count &&
             !TL_PUSH(&scene->heap.allocator, &scene->art.animations, animation)) ||
            !add_note(map, use, tile))
            return false;
    }
    /* Count the work, since a small map can name one large tileset many times. */
    return tl_charge_work(map->loader, map->root->place, 256 * (double)tileset->tiles.count);
}

bool tl_tiled_begin_art(tl_tiled *map)
{
    const char *order = tl_get_text(map->root, "renderorder", "right-down");
    map->draws_leftward = map->layout.orientation == TL_ORTHOGONAL && strstr(order, "left");
    map->draws_upward = map->layout.orientation == TL_ORTHOGONAL && strstr(order, "up");
    map->art_id_start = map->shared->art_id_count;
    tl_art_store *art = &map->loader->scene->art;
    art->background = tl_get_color(map->loader, map->root, "backgroundcolor", art->background);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const tl_tileset_use *use = &map->tilesets.items[i];
        const uint32_t end = i + 1 < map->tilesets.count ? use[1].first_gid : TL_CELL_ID + 1;
        if (!add_sheets(map, use, end - use->first_gid))
            return false;
    }
    return true;
}

bool tl_tiled_begin_layer_art(tl_tiled *map, const tl_tiled_layer *layer)
{
    return tl_add_layer(map->loader, (tl_art_layer){layer->name, layer->properties, !layer->visible,
                                                    layer->is_wall,
                                                    .has_objects = layer->kind == TL_LAYER_OBJECTS,
                                                    .starts_map = layer == map->layers.items});
}

static tl_rgba tint_of(const tl_tiled_layer *layer, double opacity)
{
    return (tl_rgba){tl_to_byte(layer->tint[0]), tl_to_byte(layer->tint[1]),
                     tl_to_byte(layer->tint[2]), tl_to_byte(layer->tint[3] * opacity)};
}

/* A gid's id in the art. One past the map's tiles, as when an image is missing, has no sheet. */
static uint32_t art_id_of(const tl_tiled *map, uint32_t gid)
{
    const uint32_t id = gid & TL_CELL_ID;
    if (id > map->shared->art_id_count - map->art_id_start)
        return TL_CELL_ID;
    return id ? gid + map->art_id_start : 0;
}

/* Cells that Tiled draws one after another, from left to right. */
typedef struct line {
    const uint32_t *cells;
    ptrdiff_t stride;
    int count, column, row; /* of the first */
} line;

static bool keep_line(tl_tiled *map, const tl_tiled_layer *layer, line along)
{
    int first = 0, end = along.count;
    while (first < end && !along.cells[first * along.stride])
        first++;
    while (first < end && !along.cells[(end - 1) * along.stride])
        end--;
    if (first == end)
        return true;
    uint32_t *kept = tl_heap_take(&map->loader->scene->heap, (size_t)(end - first), sizeof *kept);
    if (!kept)
        return false;
    for (int i = first; i < end; i++)
        kept[i - first] = art_id_of(map, along.cells[i * along.stride]);
    const tl_layout *layout = &map->layout;
    const double step = layout->staggers_columns ? 2 * layout->line_step : layout->box.x;
    tl_point corner = tl_layout_corner(layout, along.column, along.row);
    if (layout->orientation == TL_ISOMETRIC) /* Tiled rounds half an odd size like this. */
        corner = (tl_point){ceil(corner.x + fmod(step, 2) / 2), ceil(corner.y)};
    const tl_sprite sprite = {.place = {(float)(corner.x + first * step + layer->offset.x),
                                        (float)(corner.y + layer->offset.y), (float)step,
                                        (float)layout->box.y},
                              .tint = tint_of(layer, 1)};
    return tl_add_piece(map->loader,
                        (tl_art_piece){sprite, end - first, map->draws_leftward, .cells = kept});
}

bool tl_tiled_keep_row(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                       const uint32_t *cells, int count)
{
    return keep_line(map, layer, (line){cells, 1, count, column, row});
}

/* A line is a diagonal of an isometric map, or half a row of one whose columns are staggered. */
static bool keep_chunk(tl_tiled *map, const tl_tiled_layer *layer, const tl_chunk *chunk)
{
    tl_heap *heap = &map->loader->scratch;
    const int columns = chunk->columns, rows = chunk->rows;
    uint32_t *cells = tl_heap_take(heap, (size_t)rows, (size_t)columns * sizeof *cells);
    bool kept = cells && tl_tiled_read_chunk(map, layer, chunk, cells);
    const bool is_isometric = map->layout.orientation == TL_ISOMETRIC;
    const int parts = map->layout.staggers_columns && columns > 1 ? 2 : 1;
    for (int i = 0; kept && i < (is_isometric ? columns + rows - 1 : parts * rows); i++) {
        const int row = is_isometric ? TL_MIN(i, rows - 1) : i / parts;
        const int column = is_isometric ? i - row : i % parts;
        const int count = is_isometric ? TL_MIN(row + 1, columns - column)
                                       : (columns - column + parts - 1) / parts;
        kept = keep_line(map, layer,
                         (line){cells + (ptrdiff_t)row * columns + column,
                                is_isometric ? 1 - columns : parts, count, chunk->column + column,
                                chunk->row + row});
    }
    tl_release(&heap->allocator, cells);
    return kept;
}

static int compare(double a, double b)
{
    return (a > b) - (a < b);
}

static int compare_rows(const tl_art_piece *a, const tl_art_piece *b, int downward)
{
    const int order = downward * compare(a->sprite.place.y, b->sprite.place.y);
    return order ? order : (a->leftward ? -1 : 1) * compare(a->sprite.place.x, b->sprite.place.x);
}

static int compare_rows_downward(const void *a, const void *b)
{
    return compare_rows(a, b, 1);
}

static int compare_rows_upward(const void *a, const void *b)
{
    return compare_rows(a, b, -1);
}

/* 0 for a tileset that only a template uses. */
static uint32_t gid_of(const tl_tiled *map, const tl_tiled_object *object)
{
    for (size_t i = 0; i < map->tilesets.count; i++)
        if (map->tilesets.items[i].tileset == object->tileset)
            return art_id_of(map, map->tilesets.items[i].first_gid + object->cell);
    return 0;
}

static bool add_object(tl_tiled *map, const tl_tiled_layer *layer, tl_tiled_object object)
{
    if (!object.tileset || !object.visible)
        return true;
    const tl_tiled_tile *tile = tl_tiled_find_tile(object.tileset, object.cell);
    tl_sprite sprite = {.angle = (float)fmod(object.rotation_deg, 360),
                        .tint = tint_of(layer, object.opacity)};
    if (!tl_tiled_cut(object.tileset, object.cell, &sprite))
        return true;
    object.tile_size = (tl_point){sprite.source.w, sprite.source.h};
    const tl_frame frame = tl_tiled_frame(layer, &object);
    const tl_point at = tl_frame_to_map(&frame, frame.corner.x, frame.corner.y);
    sprite.place = (tl_frect){(float)at.x, (float)at.y, (float)frame.size.x, (float)frame.size.y};
    tl_art_piece piece = {sprite, .cell = gid_of(map, &object),
                          .animation = tile ? tile->animation : (tl_animated_tile){0}};
    /* Its tile's role is found with the tile, so that the scene file can override that. */
    object.sources.lists[TL_FROM_TILE] = NULL;
    tl_tile_properties own = {0};
    tl_tiled_apply_properties(&object.sources, &own);
    return tl_charge_work(map->loader, object.place, (double)map->tilesets.count) &&
           (!(own.given & TL_GIVES_ROLE) ||
            tl_art_tell_role(&piece, &map->loader->scene->heap, 0, own.role)) &&
           tl_add_piece(map->loader, piece);
}

typedef struct ranked_object {
    double y;
    size_t index;
} ranked_object;

static int compare_ranks(const void *a, const void *b)
{
    const ranked_object *left = a, *right = b;
    const int order = compare(left->y, right->y);
    return order ? order : compare((double)left->index, (double)right->index);
}

static bool add_objects(tl_tiled *map, const tl_tiled_layer *layer)
{
    const bool by_index = tl_same_name(tl_get_text(layer->node, "draworder", NULL), "index");
    const size_t count = layer->objects.end - layer->objects.first;
    ranked_object *ranks = tl_heap_take(&map->loader->scratch, count, sizeof *ranks);
    if (!ranks)
        return false;
    for (size_t i = 0, index = layer->objects.first; i < count; i++, index++)
        ranks[i] = (ranked_object){by_index ? 0 : map->objects.items[index].position.y, index};
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    for (size_t i = 0; i < count; i++)
        if (!add_object(map, layer, map->objects.items[ranks[i].index]))
            return false;
    return true;
}

/* Moves `start` back to the first copy that shows, and returns how many span the map. */
static int count_copies(bool repeats, double *start, int size, double map_start, double map_size)
{
    if (!repeats)
        return 1;
    *start -= ceil((*start - map_start) / size) * size;
    const double copies = ceil((map_start + map_size - *start) / size);
    return (int)TL_CLAMP(copies, 1, INT32_MAX);
}

static bool add_image_layer(tl_tiled *map, const tl_tiled_layer *layer)
{
    tl_loader *loader = map->loader;
    int image;
    if (!tl_tiled_read_image(loader, layer->node, &image))
        return false;
    if (image < 0)
        return true;
    const int width = tl_image_pixels(loader, image)->width,
              height = tl_image_pixels(loader, image)->height;
    /* Old maps place an image by x and y. */
    tl_point at = {layer->offset.x + tl_get_number(loader, layer->node, "x", 0),
                   layer->offset.y + tl_get_number(loader, layer->node, "y", 0)};
    const int across = count_copies(tl_get_flag(layer->node, "repeatx", false), &at.x, width,
                                    map->picture.left, map->picture.right - map->picture.left);
    const int down = count_copies(tl_get_flag(layer->node, "repeaty", false), &at.y, height,
                                  map->picture.top, map->picture.bottom - map->picture.top);
    if (!tl_charge_work(loader, layer->node->place, (double)down * (across + 256.0)))
        return false;
    for (int row = 0; row < down; row++) {
        const tl_sprite first = {
            .image = image,
            .source = {0, 0, width, height},
            .place = {(float)at.x, (float)(at.y + (double)row * height), (float)width,
                      (float)height},
            .tint = tint_of(layer, 1),
        };
        if (!tl_add_piece(loader, (tl_art_piece){first, .count = across}))
            return false;
    }
    return true;
}

bool tl_tiled_finish_layer_art(tl_tiled *map, const tl_tiled_layer *layer, size_t first_piece)
{
    if (layer->kind == TL_LAYER_OBJECTS)
        return add_objects(map, layer);
    if (layer->kind == TL_LAYER_IMAGE)
        return !layer->visible || add_image_layer(map, layer);
    for (size_t i = layer->chunks.first; i < layer->chunks.end; i++)
        if (map->layout.orientation != TL_ORTHOGONAL &&
            !keep_chunk(map, layer, &map->chunks.items[i]))
            return false;
    /* Tiles that are larger than a cell overlap in the map's order, across its chunks. */
    const tl_art_store *art = &map->loader->scene->art;
    if (art->pieces.count > first_piece)
        qsort(art->pieces.items + first_piece, art->pieces.count - first_piece,
              sizeof(tl_art_piece),
              map->draws_upward ? compare_rows_upward : compare_rows_downward);
    return true;
}
