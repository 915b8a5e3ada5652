/* Fills a scene's world with what its sections and its map describe. */
#include "load/image.h"
#include "load/live/light_ids.h"
#include "load/scene_file/specs.h"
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

typedef struct filling {
    tl_loader *loader;
    const char *own_path;
    bool has_map;
    tl_vec2 own_size;                                  /* of the map's tiles */
    TL_ARRAY(tl_file_position) places[TL_THING_KINDS]; /* beside each kind's `named` */
} filling;

static size_t number_if_own(const filling *self, const tl_section *section)
{
    return strcmp(section->place.path, self->own_path) != 0 ? 0 : section->number;
}

static tl_thing *add_thing(filling *self, const tl_section *section, const tl_spec *spec)
{
    tl_loader *loader = self->loader;
    /* The map's occluders and billboards have limits of their own. */
    if (loader->thing_count++ ==
        TL_MAX_LOAD_ITEMS + loader->map.terrain.occluders.count + loader->map.billboards.count) {
        tl_give_up(loader, section->place, "lights, occluders, billboards, shadows and volumes",
                   TL_MAX_LOAD_ITEMS);
        return NULL;
    }
    tl_scene *scene = loader->scene;
    tl_thing *thing = tl_name_thing(&scene->things[section->kind], &scene->heap, section->name);
    if (!thing ||
        !TL_PUSH(&loader->scratch.allocator, &self->places[section->kind], section->place))
        return NULL;
    thing->kind = section->kind;
    thing->spec = *spec;
    thing->names_own_section = number_if_own(self, section) && !strcmp(thing->name, section->name);
    return thing;
}

static int count_given(const tl_spec *spec, tl_kind kind, const char *const *names)
{
    int count = 0;
    for (; *names; names++)
        count += tl_is_given(spec, kind, *names);
    return count;
}

#define COUNT_GIVEN(spec, kind, ...) count_given(spec, kind, (const char *[]){__VA_ARGS__, NULL})

/* Reports a missing key, unless it may be on a line, or in a preset, that was already refused. */
static bool refuse_lack(tl_loader *loader, const tl_section *section, const char *what)
{
    return section->may_hide_keys || tl_refuse(loader, section->place, "[%s] needs %s",
                                               tl_section_types[section->kind].name, what);
}

/*
 * Gives the newest light its id. `key` is the key that placed it, or NULL if its section's name is
 * enough.
 */
static bool identify(const filling *self, const tl_section *section, const char *key, tl_vec2 place)
{
    tl_scene *scene = self->loader->scene;
    const tl_entry *entry = key ? tl_find_entry(section, key) : NULL;
    const tl_world_def world = tl_world_get_def(scene->world);
    const bool is_in_tiles =
        entry && (entry->key->type == TL_VALUE_SPOTS || tl_is_letter(entry->value.end[-1]));
    if (is_in_tiles)
        place = (tl_vec2){(place.x - world.origin.x) / world.tile_size.x,
                          (place.y - world.origin.y) / world.tile_size.y};
    return tl_identify_scene_light(&scene->things[TL_KIND_LIGHT], &scene->heap, section->name,
                                   key ? &place : NULL);
}

static bool add_placed(filling *self, const tl_section *section, const tl_spec *spec)
{
    if (!tl_is_given(spec, section->kind, "position") &&
        !COUNT_GIVEN(spec, section->kind, "path", "follow"))
        return refuse_lack(self->loader, section,
                           tl_find_key(section->kind, tl_text_of("at"))
                               ? "a position, or at, on, path or follow"
                               : "a position, a path or follow");
    tl_thing *thing = add_thing(self, section, spec);
    if (!thing)
        return false;
    thing->section_number = number_if_own(self, section);
    return section->kind != TL_KIND_LIGHT ||
           identify(self, section, *section->name ? NULL : "position", spec->def.light.position);
}

static tl_vec2 map_to_world(const filling *self, tl_vec2 place)
{
    const tl_vec2 size = tl_world_get_def(self->loader->scene->world).tile_size;
    const tl_transform to_floor = tl_transform_inverse(self->loader->map.projection);
    const tl_point at = tl_transform_point(&to_floor, (tl_point){place.x, place.y});
    return (tl_vec2){(float)at.x * (size.x / self->own_size.x),
                     (float)at.y * (size.y / self->own_size.y)};
}

/* Gives the places in the map's own pixels. */
static bool find_places_on(const filling *self, const tl_entry *on, tl_points *places)
{
    tl_loader *loader = self->loader;
    *places = (tl_points){0};
    if (!self->has_map || !loader->map.has_characters)
        return !self->has_map || tl_find_spots(loader, on, places);
    const char character = tl_tile_character(on->value);
    if (!character)
        return tl_refuse(loader, on->place,
                         "on is \"%.*s\": in a text map it must be one ASCII character",
                         TL_QUOTE(on->value));
    const tl_legend *legend = &loader->legend[(uint8_t)character];
    tl_vec2 *middles = tl_heap_take(&loader->scratch, legend->cells.count, sizeof *middles);
    for (size_t i = 0; middles && i < legend->cells.count; i++)
        middles[i] = (tl_vec2){((float)legend->cells.items[i].x + 0.5f) * self->own_size.x,
                               ((float)legend->cells.items[i].y + 0.5f) * self->own_size.y};
    *places = (tl_points){middles, legend->cells.count};
    return middles;
}

/* Adds a light or a billboard at each place that `at` or `on` gives. */
static bool add_many(filling *self, const tl_section *section, const tl_spec *spec)
{
    tl_loader *loader = self->loader;
    const tl_kind kind = section->kind;
    const char *kind_name = tl_section_types[kind].name;
    if (COUNT_GIVEN(&(tl_spec){.given = section->keys_written}, kind, "position", "at", "on") > 1)
        return tl_refuse(loader, section->place, "[%s] takes only one of position, at and on",
                         kind_name);
    if (!*section->name)
        return tl_refuse(loader, section->place, "a [%s] with at or on needs a name", kind_name);
    const tl_entry *on = tl_find_entry(section, "on");
    tl_points places = spec->points;
    if (on && !find_places_on(self, on, &places))
        return false;
    for (size_t i = 0; i < places.count; i++) {
        tl_thing *thing = add_thing(self, section, spec);
        if (!thing)
            return false;
        tl_vec2 *position = tl_animated_fields_of(kind, &thing->spec.def).position;
        *position = on ? map_to_world(self, places.items[i]) : places.items[i];
        thing->spec.motion.phase -= (float)i * spec->stagger;
        if (kind == TL_KIND_LIGHT && !identify(self, section, on ? "on" : "at", *position))
            return false;
    }
    return true;
}

static bool check_outline(tl_loader *loader, const tl_section *section, tl_points points)
{
    return points.count <= TL_MAX_POINTS ||
           tl_refuse(loader, section->place, "the outline has %d points: the limit is %d",
                     (int)points.count, TL_MAX_POINTS);
}

/* Makes points that were given in the world relative to the middle of their bounds. */
static bool centre_outline(tl_loader *loader, tl_shape *shape)
{
    tl_vec2 *points = tl_heap_take(&loader->scratch, (size_t)shape->point_count, sizeof *points);
    if (!points)
        return false;
    tl_vec2 low = shape->points[0], high = low;
    for (int i = 0; i < shape->point_count; i++) {
        low = (tl_vec2){fminf(low.x, shape->points[i].x), fminf(low.y, shape->points[i].y)};
        high = (tl_vec2){fmaxf(high.x, shape->points[i].x), fmaxf(high.y, shape->points[i].y)};
    }
    shape->position = (tl_vec2){(low.x + high.x) / 2, (low.y + high.y) / 2};
    for (int i = 0; i < shape->point_count; i++)
        points[i] = (tl_vec2){shape->points[i].x - shape->position.x,
                              shape->points[i].y - shape->position.y};
    shape->points = points;
    return true;
}

static bool add_shape(filling *self, const tl_section *section, tl_spec *spec)
{
    tl_loader *loader = self->loader;
    const tl_kind kind = section->kind;
    tl_shape *shape = &spec->def.shape;
    if (COUNT_GIVEN(spec, kind, "points", "circle", "radius") != 1)
        return refuse_lack(loader, section, "just one of points, circle and radius");
    if (tl_is_given(spec, kind, "radius")) {
        for (const tl_track *track = spec->motion.tracks; track; track = track->next)
            if (shape->radius == 0 && !strcmp(track->key->name, "radius"))
                shape->radius = track->frames[0].value[0];
        return add_placed(self, section, spec);
    }
    const bool has_position = tl_is_given(spec, kind, "position");
    if (tl_is_given(spec, kind, "circle")) {
        if (has_position)
            return tl_refuse(loader, section->place,
                             "a circle has its own centre; with a position, use radius");
        *shape =
            (tl_shape){.position = {spec->circle[0], spec->circle[1]}, .radius = spec->circle[2]};
    } else {
        shape->points = spec->points.items;
        shape->point_count = (int)spec->points.count;
        if (!check_outline(loader, section, spec->points) ||
            (!has_position && shape->points && !centre_outline(loader, shape)))
            return false;
    }
    return add_thing(self, section, spec);
}

static bool add_things(filling *self, tl_section *section)
{
    tl_spec spec;
    const size_t problems = self->loader->problems.count;
    if (!tl_make_spec(self->loader, section, &spec))
        return false;
    if (section->kind == TL_KIND_OCCLUDER || section->kind == TL_KIND_VOLUME)
        return self->loader->problems.count > problems || add_shape(self, section, &spec);
    if (section->kind == TL_KIND_BILLBOARD && !spec.def.billboard.image.value)
        /* An image that cannot be read is reported once, at the first line that names it. */
        return (tl_is_given(&spec, section->kind, "image") && self->loader->problems.count) ||
               refuse_lack(self->loader, section, "an image");
    return COUNT_GIVEN(&spec, section->kind, "at", "on") ? add_many(self, section, &spec)
                                                         : add_placed(self, section, &spec);
}

static tl_tile_def default_tile(const tl_loader *loader, tl_tile_kind kind)
{
    tl_tile_def def = tl_default_tile_def(loader->scene->world, kind);
    def.height *= loader->map.is_guessed ? GUESSED_WALL_TILES : 1;
    return def;
}

static bool define_tile(filling *self, tl_section *section)
{
    tl_loader *loader = self->loader;
    const char character = *section->name;
    tl_spec spec;
    if (!tl_make_spec(loader, section, &spec) || !check_outline(loader, section, spec.points))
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

static bool read_surroundings(filling *self, tl_section *section)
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

static bool read_thing(filling *self, tl_section *section)
{
    return section->kind >= TL_THING_KINDS || add_things(self, section);
}

static bool read_change(filling *self, tl_section *section)
{
    if (section->kind != TL_KIND_CHANGE)
        return true;
    tl_loader *loader = self->loader;
    const tl_things *lights = &loader->scene->things[TL_KIND_LIGHT];
    const tl_entry *entry = tl_find_entry(section, "id");
    const char *id =
        entry ? tl_heap_copy(&loader->scratch, entry->value.start, tl_text_length(entry->value))
              : NULL;
    if (entry && !id)
        return false;
    tl_thing *light = id ? tl_find_by_id(lights, id) : tl_find_thing(lights, section->name);
    if (light) {
        light->section_number = number_if_own(self, section);
        return tl_apply_section(loader, section, &light->spec);
    }
    if (!tl_make_spec(loader, section, &(tl_spec){0}))
        return false;
    if (id) /* Its light was deleted in the editor, and an undo there may bring it back. */
        return true;
    tl_guess guess = {.typed = tl_text_of(section->name)};
    for (size_t i = 0; self->has_map && i < lights->named.count; i++)
        tl_guess_offer(&guess, lights->named.items[i]->name);
    return !self->has_map ||
           tl_refuse(loader, section->place, "there is no light \"%.60s\" to change%s%s%s",
                     section->name, guess.best ? "; did you mean " : "",
                     guess.best ? guess.best : "", guess.best ? "?" : "");
}

static bool read_each(filling *self, bool (*read)(filling *, tl_section *))
{
    for (size_t i = 0; i < self->loader->sections.count; i++)
        if (!tl_go_on(self->loader, read(self, &self->loader->sections.items[i])))
            return false;
    return true;
}

static bool add_terrain(filling *self, tl_file_position place, tl_vec2 own_size)
{
    tl_loader *loader = self->loader;
    const tl_terrain *terrain = &loader->map.terrain;
    tl_world *world = loader->scene->world;
    tl_error error;
    if (tl_define_terrain(terrain, own_size, world, &error))
        return tl_pass_on(loader, place, &error);
    loader->scene->map_occluder_count = (int)terrain->occluders.count;
    tl_section section = {TL_KIND_OCCLUDER, .place = place};
    tl_spec spec = tl_default_spec(TL_KIND_OCCLUDER, world);
    for (size_t i = 0; i < terrain->occluders.count; i++) {
        spec.def.occluder = tl_terrain_occluder(&terrain->occluders.items[i], own_size, world);
        const bool is_door = i >= terrain->doors.first && i < terrain->doors.end;
        section.name = is_door ? "door" : "map";
        /* A brazier's outline must not shut in its own light. */
        if (i >= terrain->objects.first && i < terrain->objects.end)
            spec.def.occluder.is_wall = false;
        if (!add_thing(self, &section, &spec))
            return false;
    }
    return true;
}

static bool add_map_billboards(filling *self, tl_file_position place)
{
    tl_loader *loader = self->loader;
    tl_scene *scene = loader->scene;
    scene->map_billboard_count = (int)loader->map.billboards.count;
    tl_spec spec = tl_default_spec(TL_KIND_BILLBOARD, scene->world);
    for (size_t i = 0; i < loader->map.billboards.count; i++) {
        spec.def.billboard = loader->map.billboards.items[i];
        tl_scene_image *atlas = &scene->images.items[spec.def.billboard.image.value];
        tl_error error;
        if (!atlas->id.value)
            atlas->id = tl_create_image_from_pixels(scene->world, &atlas->bitmap.pixels, &error);
        if (!atlas->id.value)
            return tl_pass_on(loader, place, &error);
        spec.def.billboard.image = atlas->id;
        if (!add_thing(self, &(tl_section){TL_KIND_BILLBOARD, "map", .place = place}, &spec))
            return false;
    }
    return true;
}

static float flip_direction(uint32_t flips, float degrees)
{
    degrees = flips & TL_CELL_TRANSPOSE ? 90 - degrees : degrees;
    degrees = flips & TL_CELL_FLIP_X ? 180 - degrees : degrees;
    return flips & TL_CELL_FLIP_Y ? 0 - degrees : degrees;
}

static bool add_editor_lights(filling *self)
{
    tl_loader *loader = self->loader;
    tl_scene *scene = loader->scene;
    for (size_t i = 0; i < loader->map.lights.count; i++) {
        tl_section *light = &loader->map.lights.items[i];
        tl_spec spec;
        if (!tl_make_spec(loader, light, &spec))
            return false;
        spec.def.light.position = map_to_world(self, light->position);
        spec.def.light.direction = flip_direction(light->flips, spec.def.light.direction);
        if (!add_thing(self, light, &spec) ||
            !tl_identify_map_light(&scene->things[TL_KIND_LIGHT], &scene->heap, light))
            return false;
    }
    return true;
}

static bool create(tl_loader *loader, tl_thing *thing, tl_file_position place)
{
    tl_scene *scene = loader->scene;
    tl_error error;
    thing->id = tl_create_thing(scene->world, thing->kind, &thing->spec.def, &error);
    if (thing->id)
        return tl_add_thing(scene, thing);
    if (error.status == TL_BAD_OUTLINE && thing->spec.points.count) {
        /* Have the message quote the points as they were typed, not from their middle. */
        thing->spec.def.shape.points = thing->spec.points.items;
        tl_create_thing(scene->world, thing->kind, &thing->spec.def, &error);
    }
    return tl_pass_on(loader, place, &error);
}

static bool create_things(filling *self)
{
    tl_file_position refused = {0}; /* A section that makes many things is reported once. */
    for (int kind = 0; kind < TL_THING_KINDS; kind++)
        for (size_t i = 0; i < self->places[kind].count; i++) {
            tl_thing *thing = self->loader->scene->things[kind].named.items[i];
            const tl_file_position place = self->places[kind].items[i];
            if (thing->spec.remove ||
                (place.line && place.line == refused.line && place.path == refused.path) ||
                create(self->loader, thing, place))
                continue;
            if (!tl_go_on(self->loader, false))
                return false;
            refused = place;
        }
    return true;
}

static float choose_face_height(const tl_loader *loader, float tile_height)
{
    const tl_spec *spec = &loader->scene->settings;
    if (!loader->map.is_three_quarter)
        return 0;
    return tl_is_given(spec, TL_KIND_SCENE, "face_height") ? spec->def.scene.face_height
                                                           : TL_DEFAULT_FACE_TILES * tile_height;
}

static bool apply_settings(tl_loader *loader)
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

static bool check_pixel_size(filling *self, tl_section *section)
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

bool tl_populate(tl_loader *loader, tl_file_position map_place, tl_vec2 own_size)
{
    tl_scene *scene = loader->scene;
    filling self = {.loader = loader,
                    .own_path = scene->def.path,
                    .has_map = own_size.x != 0,
                    .own_size = own_size};
    scene->settings = tl_default_spec(TL_KIND_SCENE, scene->world);
    scene->settings.def.scene.ambient = loader->map.ambient;
    scene->sun = tl_default_spec(TL_KIND_SUN, scene->world);
    scene->bounce = tl_default_spec(TL_KIND_BOUNCE, scene->world);
    scene->is_three_quarter = loader->map.is_three_quarter;
    const tl_tile_def wall = default_tile(loader, TL_TILE_WALL);
    tl_error error;
    if (loader->map.is_guessed && tl_world_define_tile(scene->world, TL_WALL, &wall, &error))
        return tl_pass_on(loader, map_place, &error);
    return tl_check_presets(loader) && read_each(&self, read_surroundings) &&
           tl_go_on(loader, apply_settings(loader)) && read_each(&self, check_pixel_size) &&
           (!self.has_map || (tl_go_on(loader, add_terrain(&self, map_place, own_size)) &&
                              add_map_billboards(&self, map_place) && add_editor_lights(&self))) &&
           read_each(&self, read_thing) && read_each(&self, read_change) && create_things(&self);
}
