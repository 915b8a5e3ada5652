/* Reads a Universal VTT export: one picture, with lines and lights that are measured in cells. */
#include "load/editor.h"
#include "load/formats.h"
#include "load/image.h"
#include "load/walls/builder.h"

#include <stdio.h>

typedef struct battle_map {
    tl_loader *loader;
    const tl_node *root;
    tl_point origin, size; /* of the picture, in cells */
    double cell_size;
    tl_wall_builder builder;
} battle_map;

static tl_point read_point(tl_loader *loader, const tl_node *node)
{
    if (!tl_child(node, "x") || !tl_child(node, "y"))
        tl_refuse(loader, node->place, "%s needs an x and a y", node->name);
    return (tl_point){tl_get_number(loader, node, "x", 0), tl_get_number(loader, node, "y", 0)};
}

static tl_point read_place(const battle_map *self, const tl_node *node)
{
    return tl_times(tl_sub(read_point(self->loader, node), self->origin), self->cell_size);
}

static const tl_node *need(tl_loader *loader, const tl_node *owner, const char *name)
{
    const tl_node *child = tl_child(owner, name);
    if (!child)
        tl_refuse(loader, owner->place, "%s has no %s", owner->name, name);
    return child ? child : owner;
}

static bool make_grid(battle_map *self)
{
    tl_loader *loader = self->loader;
    const tl_node *resolution = tl_child(self->root, "resolution");
    const tl_node *origin = tl_child(resolution, "map_origin");
    self->origin = origin ? read_point(loader, origin) : (tl_point){0, 0};
    self->size = read_point(loader, need(loader, resolution, "map_size"));
    self->cell_size = (float)tl_as_number(loader, need(loader, resolution, "pixels_per_grid"), 1);
    if (self->cell_size < 1 || self->cell_size > 65536)
        return tl_refuse(loader, resolution->place,
                         "pixels_per_grid is %g: it must be from 1 to 65536", self->cell_size);
    loader->map.tile_size = (tl_vec2){(float)self->cell_size, (float)self->cell_size};
    if (!tl_make_grid(loader, resolution->place, ceil(self->size.x), ceil(self->size.y)))
        return false;
    tl_builder_begin(&self->builder, loader);
    return true;
}

/* Makes occluders of each list of points that has this name. Rings become polygons if `fills`. */
static bool add_lines(battle_map *self, const tl_node *owner, const char *name,
                      tl_tile_properties properties, bool fills)
{
    tl_outline_list *drawn = &self->builder.drawn;
    properties.def.kind = TL_TILE_WALL;
    TL_EACH_CHILD (node, owner, name) {
        tl_outlines_add_point(drawn, read_place(self, node));
        const tl_node *next = tl_next_namesake(node);
        if (next && !next->starts_array)
            continue;
        if (self->builder.out_of_memory ||
            !tl_charge_work(self->loader, node->place, 64 * (double)drawn->points.count))
            return false;
        tl_polyline line = {drawn->points.items, drawn->points.count, .is_line = true};
        const double gap = tl_length(tl_sub(line.points[0], line.points[line.count - 1]));
        if (fills && line.count > 3 && gap <= TL_SLIVER * self->cell_size)
            line = tl_tidy((tl_polyline){line.points, .count = line.count});
        tl_add_occluder(&self->builder, &properties, line, (tl_point){0, 0});
        tl_outlines_clear(drawn);
    }
    return !self->loader->refused;
}

static bool add_occluders(battle_map *self)
{
    tl_terrain *terrain = &self->loader->map.terrain;
    const tl_tile_properties solid = {0}, open = {.given = TL_GIVES_LAYERS | TL_GIVES_HEIGHT};
    if (!add_lines(self, self->root, "line_of_sight", solid, false))
        return false;
    terrain->objects.first = terrain->occluders.count;
    if (!add_lines(self, self->root, "objects_line_of_sight", solid, true))
        return false;
    terrain->objects.end = terrain->doors.first = terrain->occluders.count;
    TL_EACH_CHILD (door, self->root, "portals")
        if (!add_lines(self, door, "bounds", tl_get_flag(door, "closed", true) ? solid : open,
                       false))
            return false;
    terrain->doors.end = terrain->occluders.count;
    tl_set_wall_rule(self->loader, "lines, not cells: %zu of wall, %zu round objects, %zu doors",
                     terrain->objects.first, terrain->objects.end - terrain->objects.first,
                     terrain->doors.end - terrain->doors.first);
    return tl_builder_finish(&self->builder, self->root->place);
}

static bool set_key(tl_loader *loader, tl_placed_light *light, const char *key, const char *text)
{
    const tl_node *value = tl_make_node(loader, light->place, key, tl_text_of(text));
    return value && tl_set_light_property(loader, light, key, value);
}

static bool add_light(const battle_map *self, const tl_node *node)
{
    tl_loader *loader = self->loader;
    const tl_point at = read_place(self, need(loader, node, "position"));
    const double range = tl_as_number(loader, need(loader, node, "range"), 0);
    const tl_rgba color = tl_get_color(loader, node, "color", (tl_rgba){255, 255, 255, 255});
    char radius[TL_NUMBER_SIZE + 8], hex[8];
    snprintf(radius, sizeof radius, "%s tiles", tl_format_number(range, 15).text);
    snprintf(hex, sizeof hex, "#%02x%02x%02x", color.r, color.g, color.b);
    tl_placed_light *light = tl_add_editor_light(loader, node->place, NULL, NULL, at.x, at.y);
    return light && !loader->refused && set_key(loader, light, "radius", radius) &&
           set_key(loader, light, "color", hex) &&
           tl_set_light_property(loader, light, "intensity", tl_child(node, "intensity")) &&
           (tl_get_flag(node, "shadows", true) || set_key(loader, light, "layers", "none"));
}

static bool add_lighting(const battle_map *self)
{
    const tl_rgba ambient = tl_get_color(self->loader, tl_child(self->root, "environment"),
                                         "ambient_light", (tl_rgba){0});
    self->loader->map.ambient =
        (tl_color){(float)ambient.r / 255, (float)ambient.g / 255, (float)ambient.b / 255};
    TL_EACH_CHILD (light, self->root, "lights")
        if (!add_light(self, light))
            return false;
    return !self->loader->refused;
}

static bool add_picture(const battle_map *self)
{
    tl_loader *loader = self->loader;
    const tl_node *node = tl_child(self->root, "image");
    if (!node || !node->text || !*node->text)
        return true;
    /* Some exporters write a data URL, whose header ends with a comma. */
    const char *comma = strchr(node->text, ',');
    tl_file file = {node->place, .bytes = node->text};
    tl_decode_base64(comma ? comma + 1 : node->text, file.bytes, &file.size);
    int image;
    if (!tl_add_embedded_image(loader, &file, &image))
        return false;
    const tl_pixels *pixels = tl_image_pixels(loader, image);
    const tl_point size = tl_times(self->size, self->cell_size);
    const tl_sprite sprite = {image,
                              {0, 0, pixels->width, pixels->height},
                              .place = {0, 0, (float)size.x, (float)size.y},
                              .tint = {255, 255, 255, 255}};
    return tl_add_layer(loader, (tl_art_layer){.name = "picture"}) &&
           tl_add_sprite(loader, sprite, 0);
}

bool tl_read_universal_vtt(tl_loader *loader, const tl_node *root)
{
    battle_map self = {.loader = loader, .root = root};
    loader->map.skips_guessing = true;
    const bool read = tl_refuse_choices(loader, "a Universal VTT map") && make_grid(&self) &&
                      add_occluders(&self) && add_lighting(&self) &&
                      (!loader->def->art || add_picture(&self));
    tl_builder_release(&self.builder);
    return read;
}
