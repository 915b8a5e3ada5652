/* Gathers what the editor's properties and the scene's sections say of layers, tiles and areas. */
#include "load/level/rules.h"

#include "load/level/words.h"
#include "load/scene_file/tile_names.h"
#include "load/scene_file/values.h"

typedef struct tl_tile_section {
    tl_text tiles;
    tl_tile_properties properties;
} tl_tile_section;

/* A length that ends in "tiles" is read in the map's own pixels. Any other is in the world's. */
static double to_own_pixels(const tl_loader *loader, const tl_entry *entry, bool is_across)
{
    const tl_vec2 own = loader->map.tile_size, size = tl_world_tile_size(loader, own);
    return tl_is_letter(entry->value.end[-1]) ? 1 : is_across ? own.x / size.x : own.y / size.y;
}

bool tl_read_height(tl_loader *loader, const tl_entry *entry, float *height)
{
    if (!tl_read_value(loader, entry, false, height))
        return false;
    *height *= (float)to_own_pixels(loader, entry, false);
    return true;
}

static bool is_character(const tl_section *section)
{
    return section->kind == TL_KIND_TILE && !tl_is_tileset_section(section);
}

static bool read_keys(tl_loader *loader, const tl_section *section, tl_tile_properties *properties)
{
    for (size_t i = 0; i < section->entries.count; i++) {
        const tl_entry *entry = &section->entries.items[i];
        tl_tile_properties one = {.given = tl_property_bit(entry->key->name)};
        if (!strcmp(entry->key->name, "points") && !is_character(section) &&
            !tl_go_on(
                loader,
                tl_refuse(
                    loader, entry->place,
                    "points is for a character; give a tileset's tile its shape in the editor")))
            return false;
        if (!one.given)
            continue;
        void *field = tl_field(&one, entry->key);
        if (entry->key->unit == TL_UNIT_HEIGHT ? tl_read_height(loader, entry, field)
                                               : tl_read_value(loader, entry, false, field))
            tl_override_properties(properties, &one);
        else if (!tl_go_on(loader, false))
            return false;
    }
    return true;
}

static bool is_water_layer(const char *name)
{
    return tl_name_means(name, TL_MEANS_WATER) && !tl_name_means(name, TL_MEANS_WALL);
}

bool tl_describe_layer(tl_loader *loader, const char *name, bool is_wall,
                       tl_tile_properties *properties)
{
    if (is_wall && !(properties->given & TL_GIVES_KIND) && is_water_layer(name))
        tl_override_properties(
            properties, &(tl_tile_properties){.def.kind = TL_TILE_FLOOR, .given = TL_GIVES_KIND});
    for (size_t i = 0; i < loader->sections.count; i++) {
        const tl_section *section = &loader->sections.items[i];
        if (section->kind == TL_KIND_LAYER && tl_same_name(section->name, name) &&
            !read_keys(loader, section, properties))
            return false;
    }
    return tl_charge_work(loader, (tl_file_position){loader->scene->def.path, 0},
                          4 * (double)loader->sections.count);
}

static bool check_layer(tl_loader *loader, const tl_section *section)
{
    const tl_art_store *art = &loader->scene->art;
    tl_list names = {0};
    for (size_t i = 0; i < art->layers.count; i++) {
        if (tl_same_name(art->layers.items[i].name, section->name))
            return true;
        tl_list_add(&names, art->layers.items[i].name);
    }
    return tl_refuse(loader, section->place, "there is no layer \"%.60s\"; the layers are %s",
                     section->name, *names.text ? names.text : "none");
}

static bool check_tiles(tl_loader *loader, const tl_section *section, tl_tile_range wanted)
{
    const tl_art_store *art = &loader->scene->art;
    if (!tl_charge_work(loader, section->place, 4 * (double)art->sheets.count))
        return false;
    tl_list names = {0};
    for (size_t i = 0; i < art->sheets.count; i++) {
        const tl_sheet *sheet = &art->sheets.items[i];
        if (tl_text_is(wanted.tileset, sheet->tileset) && wanted.last >= sheet->first_tile &&
            wanted.first < sheet->first_tile + sheet->count)
            return true;
        if (!i || sheet->tileset != sheet[-1].tileset)
            tl_list_add(&names, sheet->tileset);
    }
    return tl_refuse(loader, section->place,
                     "there is no tile %.*s:%u; the tilesets whose images were read are %s",
                     TL_QUOTE(wanted.tileset), (unsigned)wanted.first,
                     *names.text ? names.text : "none");
}

static bool read_tile_section(tl_loader *loader, const tl_section *section, tl_rules *rules)
{
    tl_tile_section read = {.tiles = tl_text_of(section->name)};
    tl_text rest = read.tiles;
    for (tl_tile_range range = {0}; tl_take_tile_range(&rest, &range);)
        if (!check_tiles(loader, section, range))
            return false;
    return read_keys(loader, section, &read.properties) &&
           TL_PUSH(&loader->scratch.allocator, &rules->tile_sections, read);
}

static bool read_area(tl_loader *loader, const tl_section *section)
{
    const tl_entry *entry = tl_find_entry(section, "corners");
    tl_points corners;
    if (!entry)
        return section->may_hide_keys || section->keys_written & 1 ||
               tl_refuse(loader, section->place, "[area] needs corners");
    if (!tl_read_value(loader, entry, false, &corners))
        return false;
    if (corners.count % 2)
        return tl_refuse(loader, entry->place,
                         "corners must be two points, opposite each other, for each rectangle");
    tl_area area = {0};
    /* Tiles are counted on the floor from the map's corner. Pixels are the picture's. */
    const tl_vec2 origin = loader->map.origin;
    const tl_transform to_floor = tl_is_letter(entry->value.end[-1])
                                      ? (tl_transform){1, 0, 0, 1, origin.x, origin.y}
                                      : tl_transform_inverse(loader->map.projection);
    if (!read_keys(loader, section, &area.properties))
        return false;
    for (size_t i = 0; i < corners.count; i++) {
        const tl_point corner = {corners.items[i].x * to_own_pixels(loader, entry, true),
                                 corners.items[i].y * to_own_pixels(loader, entry, false)};
        area.box =
            tl_box_with(i % 2 ? area.box : TL_EMPTY_BOX, tl_transform_point(&to_floor, corner));
        if (i % 2 && !TL_PUSH(&loader->scratch.allocator, &loader->map.areas, area))
            return false;
    }
    return true;
}

/* A text map's characters have tile values already, which the cells of areas must not take. */
static bool note_characters(tl_loader *loader)
{
    tl_terrain *terrain = &loader->map.terrain;
    for (size_t i = 0; i < loader->sections.count; i++) {
        const tl_section *section = &loader->sections.items[i];
        if (!is_character(section) || *section->name == '#')
            continue;
        tl_tile_properties kind = {.def.kind =
                                       strchr(". ", *section->name) ? TL_TILE_FLOOR : TL_TILE_WALL,
                                   .given = TL_GIVES_KIND};
        if (!read_keys(loader, section, &kind) ||
            !TL_PUSH(&loader->scratch.allocator, &terrain->kinds, kind))
            return false;
    }
    terrain->character_kinds = terrain->kinds.count;
    return true;
}

bool tl_read_rules(tl_loader *loader, tl_rules *rules)
{
    for (size_t i = 0; i < loader->sections.count; i++) {
        const tl_section *section = &loader->sections.items[i];
        const bool is_read = section->kind == TL_KIND_LAYER  ? check_layer(loader, section)
                             : section->kind == TL_KIND_AREA ? read_area(loader, section)
                             : tl_is_tileset_section(section)
                                 ? read_tile_section(loader, section, rules)
                                 : true;
        if (!tl_go_on(loader, is_read))
            return false;
    }
    return !loader->map.has_characters || !loader->map.areas.count || note_characters(loader);
}

static tl_rule make_rule(const tl_loader *loader, const tl_rules *rules, int layer_index,
                         uint32_t id)
{
    const tl_art_store *art = &loader->scene->art;
    const tl_art_layer *layer = &art->layers.items[layer_index];
    const tl_sheet *sheet = tl_art_find_sheet(art, id);
    const tl_tile_note *note =
        tl_find_by_first_id(art->notes.items, art->notes.count, sizeof *note, id);
    if (note && note->id != id)
        note = NULL;
    /* A wall layer's keys, and the editor's for a tile, are in the grid already. */
    tl_rule rule = {.is_water = is_water_layer(layer->name) ||
                                (sheet && tl_name_only_means(sheet->tileset, TL_MEANS_WATER)) ||
                                (note && note->is_water)};
    tl_tile_properties all = layer->properties;
    if (note)
        tl_override_properties(&all, &note->properties);
    rule.keys = layer->properties;
    rule.keys.given &= layer->is_wall ? 0 : note ? ~note->properties.given : ~0u;
    for (size_t i = 0; sheet && i < rules->tile_sections.count; i++) {
        const tl_tile_section *section = &rules->tile_sections.items[i];
        if (tl_tile_list_has(section->tiles, sheet->tileset,
                             id - sheet->first_id + sheet->first_tile)) {
            tl_override_properties(&rule.keys, &section->properties);
            tl_override_properties(&all, &section->properties);
        }
    }
    rule.keys.given &= ~(unsigned)TL_GIVES_ROLE;
    rule.role = all.role;
    rule.has_role = all.given & TL_GIVES_ROLE;
    rule.is_settled = all.given & TL_GIVES_FORM;
    return rule;
}

const tl_rule *tl_find_rule(tl_loader *loader, tl_rules *rules, int layer, uint32_t cell)
{
    const uint32_t id = cell & TL_CELL_ID;
    const uint32_t number = tl_pair_map_find(&rules->numbers, (uint32_t)layer, id);
    if (number)
        return &rules->known.items[number - 1];
    return tl_charge_work(loader, (tl_file_position){loader->scene->def.path, 0},
                          64 * (1 + (double)rules->tile_sections.count)) &&
                   TL_PUSH(&loader->scratch.allocator, &rules->known,
                           make_rule(loader, rules, layer, id)) &&
                   tl_pair_map_add(&rules->numbers, &loader->scratch, (uint32_t)layer, id,
                                   (uint32_t)rules->known.count)
               ? &rules->known.items[rules->known.count - 1]
               : NULL;
}
