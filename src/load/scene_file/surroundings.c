/* What a scene file says of the whole scene: its settings, sun, bounce light, groups and tiles. */
#include "load/image.h"
#include "load/scene_file/filling.h"
#include "load/spots.h"

#include <math.h>

/* Buildings are taller than the trees beside them, which stand at the height that they are drawn.
 */
#define GUESSED_WALL_TILES 2

static bool is_setting(const tl_key *key)
{
    return key->type == TL_VALUE_TEXT || key->offset == offsetof(tl_spec, def.scene.tile_size) ||
           key->offset == offsetof(tl_spec, def.scene.view);
}

static bool read_settings(tl_loader *loader, const tl_section *section)
{
    for (size_t i = 0; i < section->entries.count; i++) {
        const tl_entry *entry = &section->entries.items[i];
        if (is_setting(entry->key) &&
            !tl_go_on(loader,
                      tl_read_value(loader, entry, true, tl_field(&loader->settings, entry->key))))
            return false;
    }
    return true;
}

bool tl_prepare_for_map(tl_loader *loader)
{
    tl_legend *legend = loader->legend;
    legend['.'].is_known = legend[' '].is_known = true;
    legend['#'] = (tl_legend){.is_known = true, .tile = TL_WALL};
    uint8_t next_tile = TL_FIRST_KIND;
    for (size_t i = 0; i < loader->sections.count; i++) {
        const tl_section *section = &loader->sections.items[i];
        if (section->kind == TL_KIND_SCENE && !read_settings(loader, section))
            return false;
        if (section->kind == TL_KIND_TILE && !tl_is_tileset_section(section) &&
            *section->name != '#') {
            legend[(uint8_t)*section->name].is_known = true;
            legend[(uint8_t)*section->name].tile = next_tile++;
        }
        const tl_entry *on = tl_find_entry(section, "on");
        const uint8_t character = on ? (uint8_t)tl_tile_character(on->value) : 0;
        if (character)
            legend[character].is_known = legend[character].is_lit = true;
        if (on && !tl_seek_spots(loader, on))
            return false;
    }
    return true;
}

static tl_tile_def default_tile(const tl_loader *loader, tl_tile_kind kind)
{
    tl_tile_def def = tl_default_tile_def(loader->scene->world, kind);
    def.height *= loader->map.is_guessed ? GUESSED_WALL_TILES : 1;
    return def;
}

static bool define_tile(tl_filling *self, tl_section *section)
{
    tl_loader *loader = self->loader;
    const char character = *section->name;
    tl_spec spec;
    if (!tl_make_spec(loader, section, &spec) ||
        !tl_check_point_count(loader, section, spec.points))
        return false;
    if (character != '#' && self->has_map && !loader->map.has_characters)
        return tl_refuse(
            loader, section->place,
            "[tile %c] needs a text map; other maps have [tile #] and [tile TILESET:ID]",
            character);
    if (tl_is_given(&spec, TL_KIND_TILE, "role"))
        return tl_refuse(loader, section->place,
                         "role is for a layer, an area or a tileset's tile");
    tl_tile_def *def = &spec.def.tile.def;
    if ((character == '.' || character == ' ') && !tl_is_given(&spec, TL_KIND_TILE, "kind"))
        def->kind = TL_TILE_FLOOR;
    const tl_tile_def usual = default_tile(loader, def->kind);
    if (!tl_is_given(&spec, TL_KIND_TILE, "height"))
        def->height = usual.height;
    if (!tl_is_given(&spec, TL_KIND_TILE, "albedo"))
        def->albedo = usual.albedo;
    def->points = spec.points.items;
    def->point_count = (int)spec.points.count;
    tl_error error;
    return !tl_world_define_tile(loader->scene->world, loader->legend[(uint8_t)character].tile, def,
                                 &error) ||
           tl_pass_on(loader, section->place, &error);
}

static bool define_group(tl_loader *loader, tl_section *section)
{
    tl_spec spec;
    const size_t index = tl_need_group(loader->scene, section->name);
    if (index == TL_NO_INDEX || !tl_make_spec(loader, section, &spec))
        return false;
    loader->scene->groups.items[index].own_level = spec.def.level;
    loader->scene->groups.items[index].motion = spec.motion;
    return true;
}

bool tl_read_surroundings(tl_filling *self, tl_section *section)
{
    tl_scene *scene = self->loader->scene;
    switch (section->kind) {
    case TL_KIND_SCENE:
        return tl_apply_section(self->loader, section, &scene->settings);
    case TL_KIND_SUN:
        scene->has_sun = true;
        return tl_apply_section(self->loader, section, &scene->sun);
    case TL_KIND_BOUNCE:
        scene->has_bounce = true;
        return tl_apply_section(self->loader, section, &scene->bounce);
    case TL_KIND_GROUP:
        return define_group(self->loader, section);
    case TL_KIND_TILE:
        return tl_is_tileset_section(section) || define_tile(self, section);
    default:
        return true;
    }
}

bool tl_start_surroundings(tl_loader *loader, tl_file_position map_place)
{
    tl_scene *scene = loader->scene;
    scene->settings = tl_default_spec(TL_KIND_SCENE, scene->world);
    scene->settings.def.scene.ambient = loader->map.ambient;
    scene->sun = tl_default_spec(TL_KIND_SUN, scene->world);
    scene->bounce = tl_default_spec(TL_KIND_BOUNCE, scene->world);
    scene->is_three_quarter = loader->map.is_three_quarter;
    const tl_tile_def wall = default_tile(loader, TL_TILE_WALL);
    tl_error error;
    return !loader->map.is_guessed || !tl_world_define_tile(scene->world, TL_WALL, &wall, &error) ||
           tl_pass_on(loader, map_place, &error);
}

static float choose_face_height(const tl_loader *loader, float tile_height)
{
    const tl_spec *spec = &loader->scene->settings;
    if (!loader->map.is_three_quarter)
        return 0;
    return tl_is_given(spec, TL_KIND_SCENE, "face_height") ? spec->def.scene.face_height
                                                           : TL_DEFAULT_FACE_TILES * tile_height;
}

bool tl_apply_settings(tl_loader *loader)
{
    tl_scene *scene = loader->scene;
    const tl_settings *settings = &scene->settings.def.scene;
    const tl_world_def world = tl_world_get_def(scene->world);
    tl_world_set_ambient(scene->world, settings->ambient);
    tl_world_set_walls(scene->world, settings->walls);
    tl_world_set_face_height(scene->world, choose_face_height(loader, world.tile_size.y));
    tl_world_set_look(scene->world, &settings->look, NULL);
    tl_error error;
    if (scene->has_bounce && tl_world_set_bounce(scene->world, &scene->bounce.def.bounce, &error))
        return tl_pass_on(loader, (tl_file_position){scene->def.path, 0}, &error);
    scene->hints.mask_scale = 1 << settings->mask_shift;
    scene->hints.pixel_size = settings->pixel_size;
    const tl_setting normals = settings->normals;
    const char *path =
        normals.text ? tl_resolve_path(loader, normals.place.path, normals.text) : NULL;
    tl_bitmap bitmap;
    if (!path || !tl_read_image(loader, path, normals.place, &bitmap, NULL))
        return !normals.text;
    scene->hints.normals = bitmap.surface;
    scene->hints.normal_pixels = bitmap.pixels;
    return true;
}

bool tl_check_pixel_size(tl_filling *self, tl_section *section)
{
    const tl_entry *entry = tl_find_entry(section, "pixel_size");
    const tl_scene *scene = self->loader->scene;
    const tl_vec2 tile = tl_world_get_def(scene->world).tile_size;
    if (!entry || scene->hints.pixel_size == 0 || !self->has_map)
        return true;
    if (scene->hints.mask_scale > 1)
        return tl_refuse(self->loader, entry->place, "set only one of pixel_size and mask_scale");
    return scene->hints.pixel_size <= fminf(tile.x, tile.y) ||
           tl_refuse(self->loader, entry->place, "pixel_size is larger than a tile");
}
