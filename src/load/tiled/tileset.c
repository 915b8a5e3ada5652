/* Reads Tiled's tilesets, embedded or in their own files. */
#include "load/image.h"
#include "load/spots.h"
#include "load/tiled/tiled.h"

#include <stdlib.h>

enum {
    MAX_PIXELS = 1 << 20
}; /* of a size, margin or spacing */

static int get_pixels(tl_loader *loader, const tl_node *node, const char *name, int otherwise)
{
    return (int)tl_get_whole(loader, node, name, 0, MAX_PIXELS, otherwise);
}

static bool find_anchor(const char *alignment, tl_point *anchor)
{
    static const char *const names[3][3] = {{"topleft", "top", "topright"},
                                            {"left", "center", "right"},
                                            {"bottomleft", "bottom", "bottomright"}};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (tl_same_name(alignment, names[row][column])) {
                *anchor = (tl_point){column / 2.0, row / 2.0};
                return true;
            }
    return false;
}

/* As in Tiled, the image decides how many tiles there are, whatever the file says. */
static bool read_atlas(tl_loader *loader, const tl_node *node, tl_tileset *tileset)
{
    const int width = (int)tileset->tile_size.x, height = (int)tileset->tile_size.y;
    int image;
    if (!tl_tiled_read_image(loader, node, &image))
        return false;
    if (image < 0 || !width || !height)
        return true;
    const tl_pixels *pixels = tl_image_pixels(loader, image);
    const int margin = get_pixels(loader, node, "margin", 0);
    const int spacing = get_pixels(loader, node, "spacing", 0);
    const int columns = (pixels->width - margin + spacing) / (width + spacing);
    const int rows = (pixels->height - margin + spacing) / (height + spacing);
    if (columns > 0 && rows > 0)
        tileset->sheet = (tl_sheet){.count = (uint32_t)(columns * rows),
                                    .image = image,
                                    .columns = columns,
                                    .spacing = spacing,
                                    .first = {margin, margin, width, height}};
    return true;
}

static bool read_own_image(tl_loader *loader, const tl_node *node, tl_tiled_tile *tile)
{
    int image;
    if (!tl_tiled_read_image(loader, node, &image))
        return false;
    if (image < 0)
        return true;
    const tl_pixels *pixels = tl_image_pixels(loader, image);
    const tl_rect part = {get_pixels(loader, node, "x", 0), get_pixels(loader, node, "y", 0),
                          get_pixels(loader, node, "width", pixels->width),
                          get_pixels(loader, node, "height", pixels->height)};
    if (tl_image_holds(pixels, part))
        tile->sheet = (tl_sheet){tile->id, 1, image, .columns = 1, .first = part};
    return true;
}

bool tl_clear_refusal(tl_loader *loader)
{
    const bool was_refused = loader->refused;
    loader->refused = false;
    return was_refused;
}

/* A tile of a collection has the size of its image, or of the part of it that it uses. */
static double own_length(tl_loader *loader, const tl_node *tile, const char *name,
                         const char *json_name, double otherwise)
{
    const double in_xml = tl_get_number(loader, tl_child(tile, "image"), name, otherwise);
    const double length =
        tl_get_number(loader, tile, name, tl_get_number(loader, tile, json_name, in_xml));
    return tl_clear_refusal(loader) || length < 1 ? otherwise : length;
}

static bool add_tile(tl_tiled *map, tl_tileset *tileset, const tl_node *node, uint32_t id)
{
    tl_loader *loader = map->loader;
    tl_tiled_tile tile = {.id = id, .class_name = tl_tiled_get_class(node, NULL)};
    if (!tl_tiled_read_properties(map, node, &tile.sources.lists[TL_FROM_OWNER]) ||
        !read_own_image(loader, node, &tile) || loader->refused)
        return false;
    tile.size = (tl_point){own_length(loader, node, "width", "imagewidth", tileset->tile_size.x),
                           own_length(loader, node, "height", "imageheight", tileset->tile_size.y)};
    const tl_node *animation = loader->reads_art ? tl_child(node, "animation") : NULL;
    tile.frames = animation && !animation->is_json ? tl_child(animation, "frame") : animation;
    const tl_node *shapes = tl_child(node, "objectgroup");
    TL_EACH_CHILD (object, shapes, "object")
        *(tl_tiled_is_light(tl_tiled_get_class(object, NULL)) ? &tile.marked : &tile.shaped) =
            shapes;
    return TL_TILED_PUSH(map, &tileset->tiles, tile);
}

/* Old JSON keys tiles by their ids, and keeps their properties in a second such table. */
static bool add_keyed_tiles(tl_tiled *map, tl_tileset *tileset, const tl_node *table,
                            bool holds_properties)
{
    for (tl_node *entry = table ? table->child : NULL; entry; entry = entry->next) {
        double id;
        if (!tl_parse_number(tl_text_of(entry->name), &id) || id < 0 || id > TL_CELL_ID)
            return tl_refuse(map->loader, entry->place, "\"%s\" is not a tile id", entry->name);
        tl_node properties = {"properties", .is_json = true, .child = entry->child};
        const tl_node owner = {"tile", .is_json = true, .child = &properties};
        if (!add_tile(map, tileset, holds_properties ? &owner : entry, (uint32_t)id))
            return false;
    }
    return true;
}

static int compare_tiles(const void *a, const void *b)
{
    return (int)((const tl_tiled_tile *)a)->id - (int)((const tl_tiled_tile *)b)->id;
}

static void sort_and_merge_tiles(tl_tileset *tileset)
{
    tl_tiled_tile *tiles = tileset->tiles.items;
    if (!tiles)
        return;
    qsort(tiles, tileset->tiles.count, sizeof *tiles, compare_tiles);
    tl_tiled_tile *kept = tiles;
    for (const tl_tiled_tile *tile = tiles + 1; tile < tiles + tileset->tiles.count; tile++) {
        if (tile->id != kept->id)
            *++kept = *tile;
        if (tile->class_name)
            kept->class_name = tile->class_name;
        if (tile->sources.lists[TL_FROM_OWNER])
            kept->sources = tile->sources;
        if (tile->size.x != tileset->tile_size.x || tile->size.y != tileset->tile_size.y)
            kept->size = tile->size;
        kept->is_water |= tile->is_water;
        if (tile->shaped)
            kept->shaped = tile->shaped;
        if (tile->frames)
            kept->frames = tile->frames;
        if (tile->marked)
            kept->marked = tile->marked;
        if (tile->sheet.count)
            kept->sheet = tile->sheet;
    }
    tileset->tiles.count = (size_t)(kept + 1 - tiles);
}

/* As in Tiled, a frame with no duration stays. A frame that has no picture is left out. */
static bool read_animation(tl_loader *loader, const tl_tileset *tileset, tl_tiled_tile *tile)
{
    TL_ARRAY(tl_tile_frame) frames = {0};
    double end_ms = 0;
    for (const tl_node *node = tile->frames; node; node = tl_next_namesake(node)) {
        const int64_t id = tl_get_whole(loader, node, "tileid", 0, TL_CELL_ID, TL_REQUIRED);
        const double duration = tl_get_number(loader, node, "duration", 0);
        tl_sprite sprite;
        if (tl_clear_refusal(loader) || !tl_tiled_cut(tileset, (uint32_t)id, &sprite))
            continue;
        end_ms += duration > 0 ? duration : INFINITY;
        if (!TL_PUSH(&loader->scene->heap.allocator, &frames,
                     (tl_tile_frame){end_ms, sprite.image, sprite.source}))
            return false;
    }
    tile->animation = (tl_animated_tile){tile->id, (uint32_t)frames.count, frames.items};
    return true;
}

/* A light and a tile have two keys in common. In a tile of class light, they are the light's. */
static bool leave_keys_to_light(tl_tiled *map, const tl_properties **list)
{
    tl_properties *copy = tl_heap_take(&map->loader->scratch, 1, sizeof *copy);
    if (!copy)
        return false;
    *copy = **list;
    copy->of_tile.given &= ~(unsigned)(TL_GIVES_HEIGHT | TL_GIVES_LAYERS);
    *list = copy;
    return true;
}

static bool complete_tile(tl_tiled *map, tl_tileset *tileset, tl_tiled_tile *tile)
{
    const tl_properties **lists = tile->sources.lists;
    const bool is_light = tl_tiled_is_light(tile->class_name);
    if (!tl_tiled_find_class(map, tile->class_name, "tile", &lists[TL_FROM_CLASS]) ||
        (is_light && lists[TL_FROM_OWNER] && !leave_keys_to_light(map, &lists[TL_FROM_OWNER])))
        return false;
    tileset->has_lit_tiles |=
        is_light || tile->marked || tl_tiled_find_light_property(&tile->sources);
    tl_tile_properties properties = {0};
    tl_tiled_apply_properties(&tile->sources, &properties);
    tileset->has_shaped_tiles |= tile->shaped != NULL;
    tileset->has_colliding_tiles |= tl_tiled_collides(&tile->sources);
    tileset->has_special_tiles |=
        properties.given || tileset->has_shaped_tiles || tileset->has_colliding_tiles;
    return true;
}

static bool read_tileset(tl_tiled *map, const tl_node *node, tl_tileset *tileset)
{
    tl_loader *loader = map->loader;
    const tl_node *offset = tl_child(node, "tileoffset");
    *tileset = (tl_tileset){
        .tile_size = {get_pixels(loader, node, "tilewidth", 0),
                      get_pixels(loader, node, "tileheight", 0)},
        .offset = {tl_get_number(loader, offset, "x", 0), tl_get_number(loader, offset, "y", 0)},
        .fills_cell = tl_same_name(tl_get_text(node, "tilerendersize", NULL), "grid"),
        .keeps_aspect = tl_same_name(tl_get_text(node, "fillmode", NULL), "preserve-aspect-fit"),
    };
    tileset->has_anchor = find_anchor(tl_get_text(node, "objectalignment", NULL), &tileset->anchor);
    const tl_node *grid = tl_child(node, "grid");
    if (tl_same_name(tl_get_text(grid, "orientation", NULL), "isometric"))
        tileset->diamond =
            (tl_point){get_pixels(loader, grid, "width", 0), get_pixels(loader, grid, "height", 0)};
    const char *name = tl_get_text(node, "name", "");
    tileset->name =
        loader->reads_art ? tl_heap_copy(&loader->scene->heap, name, strlen(name)) : name;
    if (!tileset->name || !tl_note_tileset_name(loader, name) || !read_atlas(loader, node, tileset))
        return false;
    if (tileset->tile_size.x == 0 || tileset->tile_size.y == 0)
        tileset->tile_size = map->tile_size;
    tileset->has_special_tiles |= tileset->offset.x != 0 || tileset->offset.y != 0;
    if (!add_keyed_tiles(map, tileset, tl_child(node, "tiles"), false) ||
        !add_keyed_tiles(map, tileset, tl_child(node, "tileproperties"), true))
        return false;
    TL_EACH_CHILD (tile, node, "tile") {
        const int64_t id = tl_get_whole(loader, tile, "id", 0, TL_CELL_ID, TL_REQUIRED);
        if (!add_tile(map, tileset, tile, (uint32_t)id))
            return false;
    }
    if (loader->reads_art && !loader->refused && !tl_tiled_add_water_tiles(map, node, tileset))
        return false;
    sort_and_merge_tiles(tileset);
    for (size_t i = 0; !loader->refused && i < tileset->tiles.count; i++)
        if (!complete_tile(map, tileset, &tileset->tiles.items[i]) ||
            !read_animation(loader, tileset, &tileset->tiles.items[i]))
            return false;
    return !loader->refused;
}

bool tl_tiled_note_absence(tl_loader *loader, const char *path, const tl_error **absence)
{
    if (!loader->refused || loader->refusal.error.status != TL_CANNOT_READ)
        return false;
    tl_clear_refusal(loader);
    tl_error *error = tl_heap_take(&loader->scratch, 1, sizeof *error);
    if (!error)
        return false;
    *error = loader->refusal.error;
    *absence = error;
    return !loader->reads_art || tl_add_missing_image(loader, path);
}

static bool refuse_absent(tl_loader *loader, const tl_error *absence)
{
    if (!absence)
        return true;
    loader->refused = true;
    loader->refusal = (tl_problem){{"", 0}, *absence};
    return false;
}

bool tl_tiled_need_tileset(tl_loader *loader, const tl_tileset *tileset)
{
    return !tileset || refuse_absent(loader, tileset->absence);
}

bool tl_tiled_need_files(tl_loader *loader, const tl_tiled_object *object)
{
    return refuse_absent(loader, object->absence) && tl_tiled_need_tileset(loader, object->tileset);
}

static bool read_tileset_file(tl_tiled *map, const char *path, tl_file_position mention,
                              tl_tileset *tileset)
{
    const tl_node *root = tl_tiled_read_file(map->loader, path, mention, "tileset");
    if (!root)
        return tl_tiled_note_absence(map->loader, path, &tileset->absence);
    if (tl_child(root, "source"))
        return tl_refuse(map->loader, root->place,
                         "a tileset's file cannot refer to another, as that could form a cycle");
    return read_tileset(map, root, tileset);
}

static const tl_tileset *get_tileset(tl_tiled *map, const tl_node *node)
{
    tl_loader *loader = map->loader;
    const char *source = tl_get_text(node, "source", NULL);
    const char *path = source ? tl_resolve_path(loader, node->place.path, source) : NULL;
    const size_t index = path ? tl_names_find(&map->shared->tileset_indices, path) : TL_NO_INDEX;
    if (index != TL_NO_INDEX)
        return map->shared->tileset_files.items[index].tileset;
    tl_tileset *tileset = tl_heap_take(&loader->scratch, 1, sizeof *tileset);
    if (!tileset || loader->refused)
        return NULL;
    if (!source)
        return read_tileset(map, node, tileset) ? tileset : NULL;
    const bool read = path && read_tileset_file(map, path, node->place, tileset) &&
                      tl_names_add(&map->shared->tileset_indices, &loader->scratch, path,
                                   map->shared->tileset_files.count) &&
                      TL_TILED_PUSH(map, &map->shared->tileset_files, (tl_tileset_use){0, tileset});
    return read ? tileset : NULL;
}

static int compare_uses(const void *a, const void *b)
{
    return (int)((const tl_tileset_use *)a)->first_gid -
           (int)((const tl_tileset_use *)b)->first_gid;
}

bool tl_tiled_read_tilesets(tl_tiled *map, const tl_node *owner, tl_tileset_uses *uses)
{
    TL_EACH_CHILD (node, owner, "tileset") {
        const int64_t first_gid = tl_get_whole(map->loader, node, "firstgid", 1, TL_CELL_ID, 1);
        const tl_tileset_use use = {(uint32_t)first_gid, get_tileset(map, node)};
        if (!use.tileset || !TL_TILED_PUSH(map, uses, use))
            return false;
        map->has_shaped_tiles |= use.tileset->has_shaped_tiles;
        map->has_colliding_tiles |= use.tileset->has_colliding_tiles;
        map->has_lit_tiles |= use.tileset->has_lit_tiles;
        map->has_special_tiles |= use.tileset->has_special_tiles;
    }
    if (uses->count)
        qsort(uses->items, uses->count, sizeof uses->items[0], compare_uses);
    return true;
}

const tl_tileset_use *tl_tiled_find_tileset(const tl_tileset_uses *uses, uint32_t gid)
{
    return tl_find_by_first_id(uses->items, uses->count, sizeof uses->items[0], gid);
}

tl_tiled_tile *tl_tiled_find_tile(const tl_tileset *tileset, uint32_t id)
{
    if (!tileset)
        return NULL;
    tl_tiled_tile *tiles = tileset->tiles.items;
    const tl_tiled_tile *tile = tl_find_by_first_id(tiles, tileset->tiles.count, sizeof *tile, id);
    return tile && tile->id == (id & TL_CELL_ID) ? &tiles[tile - tiles] : NULL;
}

bool tl_tiled_cut(const tl_tileset *tileset, uint32_t cell, tl_sprite *sprite)
{
    const tl_tiled_tile *tile = tl_tiled_find_tile(tileset, cell);
    return tl_sheet_cut(tile && tile->sheet.count ? &tile->sheet : &tileset->sheet, cell, sprite);
}

tl_point tl_tiled_fit(const tl_tileset *tileset, tl_point own_size, tl_point box,
                      bool is_transposed, tl_point *offset)
{
    tl_point scale = {box.x / own_size.x, box.y / own_size.y}, size = box;
    if (tileset->keeps_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
        size = tl_times(own_size, scale.x);
    }
    /* Tiled turns the whole box about its bottom-left corner, but not the tileset's offset. */
    const uint32_t turn = is_transposed ? TL_CELL_TRANSPOSE : 0;
    const tl_point margin = tl_tiled_flip(turn, tl_times(tl_sub(box, size), 0.5));
    *offset =
        (tl_point){tileset->offset.x * scale.x + margin.x, tileset->offset.y * scale.y - margin.y};
    return tl_tiled_flip(turn, size);
}

tl_point tl_tiled_flip(uint32_t cell, tl_point point)
{
    if (cell & TL_CELL_TRANSPOSE)
        point = (tl_point){point.y, point.x};
    return (tl_point){cell & TL_CELL_FLIP_X ? -point.x : point.x,
                      cell & TL_CELL_FLIP_Y ? -point.y : point.y};
}
