/* Reads the parts of Tiled's files that are spelled differently in XML, JSON and old JSON. */
#include "load/image.h"
#include "load/tiled/tiled.h"

static void rename_as_tmx(tl_node *parent)
{
    static const char *const names[][2] = {
        {"tilesets", "tileset"}, {"tiles", "tile"}, {"objects", "object"}, {"chunks", "chunk"}};
    for (tl_node *node = parent->child; node; node = node->next) {
        /* In old JSON, the names inside these are the user's own. */
        if (!strcmp(node->name, "properties") || !strcmp(node->name, "tileproperties"))
            continue;
        for (size_t i = 0; node->in_array && i < TL_COUNT_OF(names); i++)
            if (!strcmp(node->name, names[i][0]))
                node->name = names[i][1];
        if (!strcmp(node->name, "layers")) {
            const char *type = tl_get_text(node, "type", "tilelayer");
            node->name = strcmp(type, "tilelayer") != 0 ? type : "layer";
        }
        rename_as_tmx(node);
    }
}

bool tl_tiled_normalise(tl_loader *loader, tl_node *root, const char *kind)
{
    if (root->is_json) {
        root->name = tl_get_text(root, "type", kind);
        rename_as_tmx(root);
    }
    return !strcmp(root->name, kind) ||
           tl_refuse(loader, root->place, "expected a Tiled %s, but this is a \"%.60s\"", kind,
                     root->name);
}

tl_node *tl_tiled_read_file(tl_loader *loader, const char *path, tl_file_position mention,
                            const char *kind)
{
    tl_file file;
    if (!tl_read_file(loader, path, NULL, mention, &file))
        return NULL;
    tl_text text = tl_trim(tl_file_text(&file));
    tl_node *root = (tl_take_char(&text, '{') ? tl_parse_json : tl_parse_xml)(loader, &file);
    return root && tl_tiled_normalise(loader, root, kind) ? root : NULL;
}

static bool take_coordinate(tl_text *rest, double *number)
{
    *rest = tl_trim(*rest);
    return tl_take_number(rest, number) && fabs(*number) <= TL_MAX_FILE_NUMBER;
}

bool tl_tiled_read_points(tl_tiled *map, const tl_node *polygon, tl_range *points)
{
    tl_loader *loader = map->loader;
    points->first = map->points.count;
    const tl_file_position place = polygon->place;
    for (const tl_node *node = polygon; node && node->is_json; node = tl_next_namesake(node))
        if (!TL_TILED_PUSH(map, &map->points,
                           (tl_point){tl_get_number(loader, node, "x", 0),
                                      tl_get_number(loader, node, "y", 0)}))
            return false;
    tl_text rest = tl_trim(tl_text_of(tl_get_text(polygon, "points", "")));
    while (!tl_text_is_empty(rest)) {
        const tl_text from_here = rest;
        tl_point point;
        if (!take_coordinate(&rest, &point.x) || !tl_take_char(&rest, ',') ||
            !take_coordinate(&rest, &point.y))
            return tl_refuse(loader, place, "expected a point such as 4,8 at: %.*s",
                             TL_QUOTE(from_here));
        if (!TL_TILED_PUSH(map, &map->points, point))
            return false;
    }
    points->end = map->points.count;
    return true;
}

static bool add_chunk(tl_tiled *map, const tl_node *sized, tl_chunk chunk)
{
    tl_loader *loader = map->loader;
    const int64_t columns = tl_get_whole(loader, sized, "width", 0, INT32_MAX, TL_REQUIRED);
    const int64_t rows = tl_get_whole(loader, sized, "height", 0, INT32_MAX, TL_REQUIRED);
    chunk.columns = (int)columns;
    chunk.rows = (int)rows;
    return !loader->refused &&
           tl_check_grid_size(loader, sized->place, chunk.columns, chunk.rows) &&
           tl_charge_work(loader, sized->place, (double)(columns * rows)) &&
           TL_TILED_PUSH(map, &map->chunks, chunk);
}

bool tl_tiled_read_chunks(tl_tiled *map, tl_tiled_layer *layer)
{
    enum {
        REACH = 1 << 29
    }; /* so that sums of columns fit an int */
    tl_loader *loader = map->loader;
    tl_node *data = tl_child(layer->node, "data");
    const tl_node *format = layer->node->is_json ? layer->node : data;
    layer->chunks.first = map->chunks.count;
    TL_EACH_CHILD (node, format, "chunk") {
        tl_node *own_data = tl_child(node, "data");
        const tl_chunk chunk = {(int)tl_get_whole(loader, node, "x", -REACH, REACH, TL_REQUIRED),
                                (int)tl_get_whole(loader, node, "y", -REACH, REACH, TL_REQUIRED),
                                .format = format, .data = own_data ? own_data : node};
        if (!add_chunk(map, node, chunk))
            return false;
    }
    const bool has_text = data && data->text && *data->text;
    if (layer->chunks.first == map->chunks.count && (has_text || !map->is_infinite)) {
        if (!data)
            return tl_refuse(loader, layer->node->place, "layer \"%.60s\" has no data",
                             layer->name);
        const tl_node *sized = tl_child(layer->node, "width") ? layer->node : map->root;
        if (!add_chunk(map, sized, (tl_chunk){.format = format, .data = data}))
            return false;
    }
    layer->chunks.end = map->chunks.count;
    return true;
}

/* Tiled 1.9 alone calls it "class". */
const char *tl_tiled_get_class(const tl_node *node, const char *otherwise)
{
    return tl_get_text(node, "type", tl_get_text(node, "class", otherwise));
}

tl_tiled_property tl_tiled_get_property(const tl_node *node)
{
    /* In XML, text of several lines is the element's own, and there is no "value". */
    const tl_node *value = tl_child(node, "value");
    return (tl_tiled_property){
        tl_get_text(node, "name", ""),
        tl_get_text(node, "propertytype", tl_get_text(node, "propertyType", NULL)),
        value || node->is_json ? value : node,
    };
}

bool tl_tiled_read_image(tl_loader *loader, const tl_node *owner, int *image)
{
    *image = -1;
    const tl_node *node = loader->reads_art ? tl_child(owner, "image") : NULL;
    if (!node)
        return true;
    const char *source = node->is_json ? node->text : tl_get_text(node, "source", NULL);
    if (!source || !*source)
        return !tl_child(node, "data") || tl_add_missing_image(loader, node->place.path);
    const tl_rgba none = {0};
    const tl_rgba transparent = node->is_json
                                    ? tl_get_color(loader, owner, "transparentcolor", none)
                                    : tl_get_color(loader, node, "trans", none);
    if (!tl_add_image(loader, node->place, source, transparent, image))
        return false;
    if (!tl_image_pixels(loader, *image)->data)
        *image = -1;
    return true;
}
