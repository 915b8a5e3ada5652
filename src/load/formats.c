/* Tells which format a file is in. */
#include "load/formats.h"

#include "load/image.h"

static bool read_xml(tl_loader *loader, tl_file *file)
{
    tl_node *root = tl_parse_xml(loader, file);
    return root && tl_read_tiled_map(loader, root);
}

/* Old Tiled files do not say what they are. Other editors' have layers too, but no such keys. */
static bool is_from_tiled(const tl_node *root)
{
    static const char *const types[] = {"map", "tileset", "template", NULL};
    const bool has_layers = tl_child(root, "layers") || tl_child(root, "tilesets");
    const bool has_size = tl_child(root, "width") || has_layers;
    return tl_child(root, "tiledversion") ||
           (has_size && (tl_child(root, "tilewidth") || tl_child(root, "tileheight"))) ||
           (tl_text_is_any(tl_text_of(tl_get_text(root, "type", "")), types) &&
            (has_layers || tl_child(root, "object") || tl_child(root, "tilewidth")));
}

static bool read_json(tl_loader *loader, tl_file *file)
{
    tl_node *root = tl_parse_json(loader, file);
    if (!root)
        return false;
    if (tl_child(root, "defs") || tl_child(root, "levels") || tl_child(root, "worlds"))
        return tl_read_ldtk_project(loader, root);
    if (tl_child(root, "layerInstances"))
        return tl_refuse(loader, file->place,
                         "this is one LDtk level; open its project, and choose it with --level");
    if (tl_child(tl_child(root, "resolution"), "map_size") ||
        tl_child(tl_child(root, "resolution"), "pixels_per_grid"))
        return tl_read_universal_vtt(loader, root);
    if (tl_same_name(tl_get_text(root, "type", NULL), "world") ||
        tl_child(tl_child(root, "maps"), "fileName") ||
        tl_child(tl_child(root, "patterns"), "regexp"))
        return tl_read_tiled_world(loader, root);
    return is_from_tiled(root) ? tl_read_tiled_map(loader, root)
                               : tl_refuse(loader, file->place, TL_UNKNOWN_JSON);
}

static bool looks_like_xml(tl_text text)
{
    return tl_take_char(&text, '<');
}

static bool looks_like_json(tl_text text)
{
    return tl_take_char(&text, '{');
}

static bool looks_like_csv(tl_text text)
{
    tl_text line;
    if (!tl_take_line(&text, &line))
        return false;
    const char *c = line.start;
    while (c < line.end && (tl_is_digit(*c) || *c == '-' || *c == '"'))
        c++;
    return c < line.end && (*c == ',' || (c > line.start && (*c == ';' || tl_is_space(*c))));
}

static bool looks_like_scene(tl_text text)
{
    for (tl_text line; tl_take_line(&text, &line);) {
        line = tl_trim(line);
        if (!tl_text_is_empty(line) && *line.start != ';' && *line.start != '#')
            return *line.start == '[' ||
                   (tl_is_letter(*line.start) && tl_text_find(line, '=') < line.end);
    }
    return false;
}

static bool looks_like_moving_ai(tl_text text)
{
    return tl_text_is_any(tl_take_word(&text), (const char *[]){"type", "height", "width", NULL});
}

/* Tried in order. The last accepts any file. */
static const tl_format formats[] = {
    {"a Tiled map", read_xml, {"tmx"}, looks_like_xml, .has_layers = true},
    {"a JSON map",
     read_json,
     {"tmj", "json", "ldtk", "world", "dd2vtt", "df2vtt", "uvtt"},
     looks_like_json,
     .has_layers = true},
    {"a PNG map", tl_read_png_map, {"png"}, tl_looks_like_png, .is_text = false},
    {"a CSV map", tl_read_csv_map, {"csv", "tsv"}, looks_like_csv, .is_text = true},
    {"a Moving AI map", tl_read_moving_ai_map, {NULL}, looks_like_moving_ai, .is_text = true},
    {"a scene file", tl_read_scene_file, {"ini", "scene"}, looks_like_scene, .is_text = true},
    {"a text map", tl_read_text_map, {NULL}, NULL, .is_text = true},
};

const tl_format *tl_find_format(const tl_file *file)
{
    const char *dot = strrchr(file->place.path, '.');
    for (size_t i = 0; dot && i < TL_COUNT_OF(formats); i++)
        if (tl_text_is_any(tl_text_of(dot + 1), formats[i].extensions))
            return &formats[i];
    const tl_text text = tl_trim(tl_file_text(file));
    const tl_format *format = formats;
    while (format->recognises && !format->recognises(text))
        format++;
    return format;
}
