/* Turns a Tiled map's layers into the scene's art. */
#include "load/image.h"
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
    sheet.first_id += use->first_gid;
    tl_scene *scene = map->loader->scene;
    return TL_PUSH(&scene->heap.allocator, &scene->art.sheets, sheet);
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
        animation.id += use->first_gid;
        if ((!atlas.count && !add_sheet(map, use, tile->sheet)) ||
            (animation.frames &&
             !TL_PUSH(&scene->heap.allocator, &scene->art.animations, animation)))
            return false;
    }
    /* Count the work, since a small map can name one large tileset many times. */
    return tl_charge_work(map->loader, map->root->place, 256 * (double)tileset->tiles.count);
}

bool tl_tiled_begin_art(tl_tiled *map)
{
    const char *order = tl_get_text(map->root, "renderorder", "right-down");
    map->draws_leftward = strstr(order, "left");
    map->draws_upward = strstr(order, "up");
    map->loader->scene->art.background =
        tl_get_color(map->loader, map->root, "backgroundcolor", (tl_rgba){0});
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
    return tl_add_layer(map->loader, (tl_art_layer){layer->name, .is_hidden = !layer->visible});
}

static tl_rgba tint_of(const tl_tiled_layer *layer, double opacity)
{
    return (tl_rgba){tl_to_byte(layer->tint[0]), tl_to_byte(layer->tint[1]),
                     tl_to_byte(layer->tint[2]), tl_to_byte(layer->tint[3] * opacity)};
}

bool tl_tiled_keep_row(tl_tiled *map, const tl_tiled_layer *layer, int column, int row,
                       const uint32_t *cells, int count)
{
    for (; count && !*cells; count--, column++)
        cells++;
    while (count && !cells[count - 1])
        count--;
    if (!count || !map->loader->scene->art.sheets.count)
        return true;
    uint32_t *kept = tl_heap_take(&map->loader->scene->heap, (size_t)count, sizeof *kept);
    if (!kept)
        return false;
    const tl_point size = map->tile_size;
    const tl_sprite first = {.place = {(float)(column * size.x + layer->offset.x),
                                       (float)(row * size.y + layer->offset.y), (float)size.x,
                                       (float)size.y},
                             .tint = tint_of(layer, 1)};
    memcpy(kept, cells, (size_t)count * sizeof *kept);
    return tl_add_piece(map->loader,
                        (tl_art_piece){first, count, map->draws_leftward, .cells = kept});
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
            return map->tilesets.items[i].first_gid + object->cell;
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
    const tl_art_piece piece = {sprite, .cell = gid_of(map, &object),
                                .animation = tile ? tile->animation : (tl_animated_tile){0}};
    return tl_charge_work(map->loader, object.place, (double)map->tilesets.count) &&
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
    const tl_map *grid = &loader->map;
    const int across = count_copies(tl_get_flag(layer->node, "repeatx", false), &at.x, width,
                                    grid->origin.x, grid->columns * map->tile_size.x);
    const int down = count_copies(tl_get_flag(layer->node, "repeaty", false), &at.y, height,
                                  grid->origin.y, grid->rows * map->tile_size.y);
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
    /* Tiles that are larger than a cell overlap in the map's order, across its chunks. */
    const tl_art_store *art = &map->loader->scene->art;
    if (art->pieces.count > first_piece)
        qsort(art->pieces.items + first_piece, art->pieces.count - first_piece,
              sizeof(tl_art_piece),
              map->draws_upward ? compare_rows_upward : compare_rows_downward);
    return true;
}
