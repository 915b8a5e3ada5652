/* Copies a scene file line by line, changing only what the host has changed. */
#include "load/live/rewrite.h"

#include "load/live/light_ids.h"
#include "load/scene_file/sections.h"
#include "load/scene_file/value_text.h"

#include <stdlib.h>

typedef struct writer {
    tl_loader *loader;
    tl_file_position place;
    tl_characters *out;
    bool has_failed;
    tl_text rest, line, line_end; /* of the old file; `line` is the current one */
    int line_number;
    tl_text newline;
    bool has_dropped_light;
} writer;

static void put(writer *self, tl_text text)
{
    tl_characters *out = self->out;
    const size_t length = tl_text_length(text);
    self->has_failed |= !TL_RESERVE(&self->loader->scratch.allocator, out, out->count + length);
    if (!self->has_failed && length) {
        memcpy(out->items + out->count, text.start, length);
        out->count += length;
    }
}

static void put_word(writer *self, const char *word)
{
    put(self, tl_text_of(word));
}

static void put_name(writer *self, const char *name, bool is_in_quotes)
{
    const tl_text text = tl_text_of(name);
    const bool is_plain = is_in_quotes || (!strpbrk(name, ";#]\"'") &&
                                           tl_text_length(tl_trim(text)) == tl_text_length(text));
    const char *quote = is_plain ? "" : strchr(name, '"') ? "'" : "\"";
    put_word(self, quote);
    put(self, text);
    put_word(self, quote);
}

static void start_line(writer *self)
{
    const tl_characters *out = self->out;
    if (out->count && out->items[out->count - 1] != '\n' && out->items[out->count - 1] != '\r')
        put(self, self->newline);
}

static void start_entry(writer *self, tl_text indent, const char *name)
{
    start_line(self);
    put(self, indent);
    put_word(self, name);
    put_word(self, " = ");
}

bool tl_light_key_differs(const tl_key *key, const tl_spec *a, const tl_spec *b)
{
    const void *first = tl_const_field(a, key), *second = tl_const_field(b, key);
    if (key->type == TL_VALUE_IMAGE)
        return a->def.light.cookie.value != b->def.light.cookie.value;
    if (key->type == TL_VALUE_CURVE) /* A def that has no use for a curve may lack one. */
        return a->def.light.curve.count && b->def.light.curve.count &&
               (a->def.light.curve.count != b->def.light.curve.count ||
                memcmp(first, second,
                       sizeof(int) + (size_t)a->def.light.curve.count * sizeof(float)) != 0);
    if (key->type == TL_VALUE_PRESET ||
        (key->offset >= sizeof(tl_def) && key->offset != offsetof(tl_spec, motion.offset)))
        return false;
    const size_t size = key->type <= TL_VALUE_COLOR    ? tl_float_count(key) * sizeof(float)
                        : key->type == TL_VALUE_SWITCH ? sizeof(bool)
                                                       : sizeof(int);
    return memcmp(first, second, size) != 0;
}

static uint64_t bit_named(const char *name)
{
    return tl_key_bit(TL_KIND_CHANGE, tl_find_key(TL_KIND_CHANGE, tl_text_of(name)));
}

static uint64_t changed_keys(const tl_thing *light)
{
    const tl_spec saved = {.def.light = light->saved, .motion.offset = light->saved_offset};
    uint64_t keys = 0;
    TL_EACH_KEY (key, TL_KIND_LIGHT)
        if (tl_light_key_differs(key, &saved, &light->spec))
            keys |= tl_key_bit(TL_KIND_LIGHT, key);
    if (keys & bit_named("curve")) /* A curve on its own would change the falloff. */
        keys |= bit_named("falloff");
    return light->is_unsaved ? keys | bit_named("position") : keys;
}

/* As a path from the file that is being saved. */
static const char *cookie_name(writer *self, const tl_thing *light)
{
    const tl_scene *scene = self->loader->scene;
    const uint64_t id = light->spec.def.light.cookie.value;
    const size_t folder = (size_t)(tl_file_name(self->place.path) - self->place.path);
    for (size_t i = 0; i < scene->images.count; i++) {
        const char *path = scene->images.items[i].path;
        if (scene->images.items[i].id.value == id)
            return path + (strncmp(path, self->place.path, folder) != 0 ? 0 : folder);
    }
    if (id)
        self->has_failed = !tl_refuse(
            self->loader, self->place,
            "cannot save \"%.60s\": its cookie is not from a file of the scene", light->name);
    return "none";
}

static void put_value(writer *self, const tl_thing *light, const tl_key *key, bool is_in_quotes)
{
    const tl_scene *scene = self->loader->scene;
    const tl_world_def world = tl_world_get_def(scene->world);
    const void *field = tl_const_field(&light->spec, key);
    if (key->type == TL_VALUE_IMAGE)
        put_name(self, cookie_name(self, light), is_in_quotes);
    /* Tiles are right at either size, and read back exactly where the picture's pixels would not.
     */
    else if ((key->unit && scene->has_scene_file && scene->is_other_size) ||
             (key->unit == TL_UNIT_PLACE && tl_is_slanted(&scene->hints.projection)))
        put_word(self, tl_format_in_tiles(key, field, &world).text);
    else
        put_word(self, tl_format_value(key, field).text);
}

static bool is_destroyed(const writer *self, const tl_thing *light)
{
    return tl_get_thing(self->loader->scene->world, TL_KIND_LIGHT, light->id, &(tl_def){0});
}

static void put_keys(writer *self, const tl_thing *light, uint64_t keys, tl_text indent)
{
    TL_EACH_KEY (key, TL_KIND_CHANGE)
        if (keys & tl_key_bit(TL_KIND_CHANGE, key)) {
            start_entry(self, indent, key->name);
            put_value(self, light, key, false);
            put(self, self->newline);
        }
}

/* A light with no id, such as one of two that are alike in name and place, goes by its name. */
static void put_id(writer *self, const tl_thing *light, tl_text indent)
{
    const char *id = tl_best_id(&self->loader->scene->things[TL_KIND_LIGHT], light);
    if (!id)
        return;
    start_entry(self, indent, "id");
    put_name(self, id, false);
    put(self, self->newline);
}

/* The keys to write in a [change], or in a section that stays. */
static uint64_t keys_to_write(const writer *self, tl_thing *light)
{
    light->spec.remove = is_destroyed(self, light);
    return light->spec.remove ? bit_named("remove") : changed_keys(light);
}

/* Moves on to the next line of the old file. */
static bool take_line(writer *self)
{
    if (!tl_take_line(&self->rest, &self->line))
        return false;
    self->line_end = (tl_text){self->line.end, self->rest.start};
    self->line_number++;
    return true;
}

static void copy_up_to(writer *self, int line_number)
{
    while (take_line(self) && self->line_number < line_number)
        put(self, (tl_text){self->line.start, self->line_end.end});
}

static tl_text indent_of(tl_text line)
{
    return (tl_text){line.start, tl_trim(line).start};
}

/* Drops the current line, but keeps any comment after `content_end`. */
static void drop_line(writer *self, const char *content_end)
{
    const tl_text comment = tl_trim((tl_text){content_end, self->line.end});
    if (tl_text_is_empty(comment))
        return;
    put(self, indent_of(self->line));
    put(self, (tl_text){comment.start, self->line_end.end});
}

static void put_header(writer *self, const char *kind, const char *name)
{
    put_word(self, "[");
    put_word(self, kind);
    put_word(self, " ");
    put_name(self, name, false);
    put_word(self, "]");
}

static int compare_lines(const void *a, const void *b)
{
    return ((const tl_entry *)a)->place.line - ((const tl_entry *)b)->place.line;
}

static void edit_section(writer *self, tl_section *section, tl_thing *light)
{
    uint64_t keys = keys_to_write(self, light);
    const bool is_change = section->kind == TL_KIND_CHANGE;
    const bool drops = light->spec.remove && !is_change;
    const bool needs_id = is_change && keys && !tl_find_entry(section, "id");
    copy_up_to(self, section->place.line);
    const char *header_end = tl_find_header_end(self->line);
    if (drops) {
        drop_line(self, header_end);
    } else if (self->has_dropped_light && !is_change && !tl_same_name(section->name, light->name)) {
        /*
         * Write its full name. Otherwise it would take the dropped light's number, and so flicker
         * differently, since the name seeds that.
         */
        put(self, indent_of(self->line));
        put_header(self, "light", light->name);
        put(self, (tl_text){header_end, self->line_end.end});
    } else {
        put(self, (tl_text){self->line.start, self->line_end.end});
    }
    self->has_dropped_light |= drops;
    if (section->entries.count)
        qsort(section->entries.items, section->entries.count, sizeof(tl_entry), compare_lines);
    for (size_t i = 0; i < section->entries.count; i++) {
        const tl_entry *entry = &section->entries.items[i];
        const uint64_t bit = entry->is_keyframe ? 0 : tl_key_bit(section->kind, entry->key);
        copy_up_to(self, entry->place.line);
        if (drops) {
            drop_line(self, entry->value.end + entry->is_quoted);
        } else if (keys & bit) {
            put(self, (tl_text){self->line.start, entry->value.start});
            put_value(self, light, entry->key, entry->is_quoted);
            put(self, (tl_text){entry->value.end, self->line_end.end});
        } else {
            put(self, (tl_text){self->line.start, self->line_end.end});
        }
        keys &= ~bit;
    }
    if (needs_id)
        put_id(self, light, indent_of(self->line));
    if (!drops)
        put_keys(self, light, keys, indent_of(self->line));
}

/* Sets the `level` key, when the scene is saved as another level's own file. */
static void edit_level(writer *self, const tl_section *section)
{
    const tl_entry *entry = tl_find_entry(section, "level");
    const char *level = self->loader->def->level;
    copy_up_to(self, entry ? entry->place.line : section->place.line);
    if (entry) {
        put(self, (tl_text){self->line.start, entry->value.start});
        put_name(self, level, entry->is_quoted);
        put(self, (tl_text){entry->value.end, self->line_end.end});
    } else {
        put(self, (tl_text){self->line.start, self->line_end.end});
        start_entry(self, indent_of(self->line), "level");
        put_name(self, level, false);
        put(self, self->newline);
    }
}

static bool edit_sections(writer *self, const tl_file *file)
{
    tl_loader *loader = self->loader;
    tl_sections sections = {0};
    if (!tl_parse_sections(loader, self->rest, file->place.path, &sections))
        return false;
    const size_t lines = sections.count ? (size_t)sections.items[sections.count - 1].place.line : 0;
    tl_thing **light_at_line = tl_heap_take(&loader->scratch, lines + 1, sizeof(tl_thing *));
    if (!light_at_line)
        return false;
    const tl_things *lights = &loader->scene->things[TL_KIND_LIGHT];
    for (size_t i = 0; i < lights->present.count; i++) {
        tl_thing *light = lights->present.items[i];
        light_at_line[TL_MIN((size_t)(light->own_line + light->change_line), lines)] = light;
    }
    for (size_t i = 0; i < sections.count; i++) {
        tl_section *section = &sections.items[i];
        if (light_at_line[section->place.line])
            edit_section(self, section, light_at_line[section->place.line]);
        else if (section->kind == TL_KIND_SCENE && loader->scene->is_other_level)
            edit_level(self, section);
    }
    put(self, self->rest);
    return true;
}

static void append_section(writer *self, tl_thing *light)
{
    const uint64_t keys = keys_to_write(self, light);
    if (!keys || (light->is_unsaved && light->spec.remove))
        return;
    start_line(self);
    put(self, self->newline);
    put_header(self, light->is_unsaved ? "light" : "change", light->name);
    if (!light->is_unsaved)
        put_id(self, light, tl_text_of(""));
    put_keys(self, light, keys, tl_text_of(""));
}

static void put_setting(writer *self, const char *name, const void *field)
{
    start_entry(self, tl_text_of(""), name);
    put_word(self, tl_format_value(tl_find_key(TL_KIND_SCENE, tl_text_of(name)), field).text);
}

/* Records the host's choices too, so that the new file stands alone. */
static void put_scene_section(writer *self)
{
    const tl_load_def *def = &self->loader->scene->def;
    const char *const texts[][2] = {
        {"map", tl_file_name(def->path)}, {"wall_layer", def->wall_layer}, {"level", def->level}};
    put_word(self, "[scene]");
    for (size_t i = 0; i < TL_COUNT_OF(texts); i++)
        if (texts[i][1]) {
            start_entry(self, tl_text_of(""), texts[i][0]);
            put_name(self, texts[i][1], false);
        }
    if (def->tile_size.x != 0)
        put_setting(self, "tile_size", &def->tile_size);
    if (self->loader->scene->is_three_quarter)
        put_setting(self, "view", &(int){TL_SEEN_IN_THREE_QUARTER});
    const tl_color ambient = tl_world_get_def(self->loader->scene->world).ambient;
    if (ambient.r + ambient.g + ambient.b > 0)
        put_setting(self, "ambient", &ambient);
    start_line(self);
}

bool tl_rewrite(tl_loader *loader, const tl_file *file, tl_characters *out)
{
    writer self = {.loader = loader, .place = file->place, .out = out, .newline = tl_text_of("\n")};
    if (file->size) {
        self.rest = tl_file_text(file);
        writer first = self;
        if (take_line(&first) && !tl_text_is_empty(first.line_end))
            self.newline = first.line_end;
        put(&self, (tl_text){file->bytes, self.rest.start});
        if (!edit_sections(&self, file))
            return false;
    } else {
        put_scene_section(&self);
    }
    const tl_things *lights = &loader->scene->things[TL_KIND_LIGHT];
    for (size_t i = 0; i < lights->present.count; i++)
        if (!lights->present.items[i]->own_line && !lights->present.items[i]->change_line)
            append_section(&self, lights->present.items[i]);
    return !self.has_failed;
}
