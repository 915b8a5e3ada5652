/* Makes lights of the entities and tiles that carry one, and offers each as a spot for `on`. */
#include "load/editor.h"
#include "load/ldtk/ldtk.h"
#include "load/scene_file/values.h"
#include "load/spots.h"

#define TILESET_IS_READ UINT32_MAX /* in `lit_tiles`, in place of a tile's id */

/* Old projects keep an entity's pivot and size in its definition alone. */
static tl_point find_centre(const tl_ldtk_level *self, const tl_node *entity)
{
    tl_loader *loader = self->loader;
    const tl_node *model = NULL;
    if (!tl_child(entity, "__pivot") || !tl_child(entity, "width"))
        model = tl_ldtk_find_definition(self, "entities", entity, "defUid");
    const tl_point pivot = tl_child(entity, "__pivot")
                               ? tl_ldtk_get_pair(loader, entity, "__pivot", 0.5)
                               : (tl_point){tl_get_number(loader, model, "pivotX", 0.5),
                                            tl_get_number(loader, model, "pivotY", 0.5)};
    const tl_node *sized = tl_child(entity, "width") ? entity : model;
    return tl_add(tl_ldtk_get_pair(loader, entity, "px", 0),
                  (tl_point){(0.5 - pivot.x) * tl_get_number(loader, sized, "width", 0),
                             (0.5 - pivot.y) * tl_get_number(loader, sized, "height", 0)});
}

static bool add_entity_light(const tl_ldtk_level *self, const tl_node *entity, tl_point centre)
{
    tl_loader *loader = self->loader;
    tl_placed_light *light =
        tl_add_editor_light(loader, entity->place, tl_child(entity, "iid"),
                            tl_get_text(entity, "iid", NULL), centre.x, centre.y);
    if (!light || loader->refused)
        return false;
    TL_EACH_CHILD (field, entity, "fieldInstances") {
        const char *name = tl_get_text(field, "__identifier", "");
        tl_node *value = tl_child(field, "__value");
        if (tl_same_name(name, "name"))
            light->name = tl_get_text(field, "__value", light->name);
        /* A path is from the project's folder, even in a level that has a file of its own. */
        if (value && tl_same_name(name, "cookie"))
            value->place = self->project->place;
        if (!tl_set_light_property(loader, light, name, value))
            return false;
    }
    return true;
}

static bool visit_entities(const tl_ldtk_level *self, const tl_ldtk_layer *layer)
{
    TL_EACH_CHILD (entity, layer->node, "entityInstances") {
        const bool shines = tl_same_name(tl_get_text(entity, "__identifier", NULL), "light");
        if (!shines && !tl_seeks_spots(self->loader))
            continue;
        const tl_point centre = tl_add(layer->offset, find_centre(self, entity));
        if (!tl_offer_spot(self->loader, (tl_spot){layer->name, .middle = centre}) ||
            (shines && !add_entity_light(self, entity, centre)))
            return false;
    }
    return true;
}

/* Reads a tile's `position` into the section, as a step from the tile's middle. */
static bool read_position(tl_loader *loader, tl_section *light, int size)
{
    for (size_t i = 0; i < light->entries.count; i++) {
        const tl_entry *entry = &light->entries.items[i];
        if (tl_is_editor_key(entry->key))
            continue;
        if (entry != tl_find_entry(light, "position"))
            return tl_refuse(loader, entry->place, "a tile's light cannot take this %s",
                             entry->key->name);
        if (!tl_read_value(loader, entry, true, &light->position))
            return false;
        light->position.x -= (float)size / 2;
        light->position.y -= (float)size / 2;
    }
    return true;
}

/* Takes `lights` as those of a tile, unless it has some. */
static bool keep_tile_lights(tl_ldtk_level *self, uint32_t uid, const tl_node *id,
                             tl_sections lights)
{
    tl_loader *loader = self->loader;
    const double number = tl_as_number(loader, id, -1);
    const uint32_t tile = (uint32_t)TL_CLAMP(number, 0, TL_CELL_ID);
    return tile != number || tl_pair_map_find(&self->lit_tiles, uid, tile) ||
           (TL_PUSH(&loader->scratch.allocator, &self->tile_lights, lights) &&
            tl_pair_map_add(&self->lit_tiles, &loader->scratch, uid, tile,
                            (uint32_t)self->tile_lights.count));
}

/* Custom data that does not start with a [light] section is the game's own. */
static bool read_custom_data(tl_ldtk_level *self, uint32_t uid, const tl_node *custom, int size)
{
    tl_loader *loader = self->loader;
    const tl_text text = tl_trim(tl_text_of(tl_get_text(custom, "data", "")));
    tl_text header = {text.start, tl_text_find(text, ']')};
    if (!tl_take_char(&header, '[') || !tl_text_is(tl_take_word(&header), "light"))
        return true;
    tl_sections lights = {0};
    if (!tl_parse_sections(loader, text, self->project->place.path, &lights))
        return false;
    for (size_t i = 0; i < lights.count; i++) {
        tl_section *light = &lights.items[i];
        if (light->kind != TL_KIND_LIGHT)
            return tl_refuse(loader, light->place, "a tile's custom data takes only [light]");
        if (!read_position(loader, light, size))
            return false;
    }
    return keep_tile_lights(self, uid, tl_child(custom, "tileId"), lights);
}

static bool read_tile_lights(tl_ldtk_level *self, const tl_node *tileset, uint32_t uid, int size)
{
    tl_loader *loader = self->loader;
    if (tl_pair_map_find(&self->lit_tiles, uid, TILESET_IS_READ))
        return true;
    TL_EACH_CHILD (custom, tileset, "customData")
        if (!read_custom_data(self, uid, custom, size))
            return false;
    TL_EACH_CHILD (tag, tileset, "enumTags") {
        if (!tl_same_name(tl_get_text(tag, "enumValueId", NULL), "light"))
            continue;
        TL_EACH_CHILD (id, tag, "tileIds")
            if (!keep_tile_lights(self, uid, id, (tl_sections){0}))
                return false;
    }
    return tl_pair_map_add(&self->lit_tiles, &loader->scratch, uid, TILESET_IS_READ, 1);
}

static bool add_tile_lights(tl_loader *loader, const tl_node *node, tl_spot tile, uint32_t flips,
                            const tl_sections *models)
{
    if (!models->count) /* It has the tag alone. */
        return tl_add_tile_light(loader, node->place, NULL, tile);
    for (size_t i = 0; i < models->count; i++) {
        const tl_section *model = &models->items[i];
        tl_spot spot = tile;
        spot.middle.x += flips & TL_CELL_FLIP_X ? -model->position.x : model->position.x;
        spot.middle.y += flips & TL_CELL_FLIP_Y ? -model->position.y : model->position.y;
        tl_placed_light *light = tl_add_tile_light(loader, model->place, model->name, spot);
        if (!light || !tl_charge_work(loader, model->place, 64 * (double)model->entries.count))
            return false;
        light->entries = model->entries;
        light->flips = flips;
    }
    return true;
}

/* `layer_name` is NULL if the tiles do not stand for their layer. */
static bool visit_tiles(tl_ldtk_level *self, const tl_ldtk_layer *layer, const char *layer_name)
{
    tl_loader *loader = self->loader;
    const tl_node *tileset =
        tl_ldtk_find_definition(self, "tilesets", layer->node, "__tilesetDefUid");
    const uint32_t uid = (uint32_t)tl_get_whole(loader, tileset, "uid", 0, INT32_MAX, 0);
    const int size = (int)tl_get_whole(loader, tileset, "tileGridSize", 1, 65536, layer->cell_size);
    if (tileset && !read_tile_lights(self, tileset, uid, size))
        return false;
    if (!self->tile_lights.count && !tl_seeks_spots(loader))
        return true;
    const char *name = tl_get_text(tileset, "identifier", "");
    for (size_t i = 0; i < TL_COUNT_OF(tl_ldtk_tile_lists); i++) {
        TL_EACH_CHILD (node, layer->node, tl_ldtk_tile_lists[i]) {
            const tl_ldtk_tile tile = tl_ldtk_read_tile(loader, layer, node, size);
            const bool is_known = tileset && tile.id >= 0;
            const tl_spot spot = {layer_name, is_known ? name : NULL, (uint32_t)tile.id,
                                  tl_add(tile.corner, (tl_point){size / 2.0, size / 2.0})};
            const uint32_t lit = is_known ? tl_pair_map_find(&self->lit_tiles, uid, spot.tile) : 0;
            if (!tl_offer_spot(loader, spot) ||
                (lit && !add_tile_lights(loader, node, spot, tile.flips,
                                         &self->tile_lights.items[lit - 1])))
                return false;
        }
    }
    return true;
}

static bool visit_cells(tl_ldtk_level *self, const tl_ldtk_layer *layer, const tl_node *csv)
{
    tl_loader *loader = self->loader;
    if (!tl_check_grid_size(loader, layer->node->place, layer->columns, layer->rows) ||
        !tl_charge_work(loader, layer->node->place, (double)layer->columns * layer->rows) ||
        !tl_cells_begin(&self->cells, layer->name, NULL, csv, layer->columns, layer->rows))
        return false;
    for (int row = 0; row < layer->rows; row++) {
        const uint32_t *values = tl_cells_next_row(&self->cells);
        if (!values)
            return false;
        for (int column = 0; column < layer->columns; column++) {
            const tl_point middle = tl_times((tl_point){column + 0.5, row + 0.5}, layer->cell_size);
            if (values[column] &&
                !tl_offer_spot(loader,
                               (tl_spot){layer->name, .middle = tl_add(middle, layer->offset)}))
                return false;
        }
    }
    return true;
}

bool tl_ldtk_name_tilesets(const tl_ldtk_level *self)
{
    TL_EACH_CHILD (tileset, tl_child(self->project, "defs"), "tilesets")
        if (!tl_note_tileset_name(self->loader, tl_get_text(tileset, "identifier", "")))
            return false;
    return true;
}

bool tl_ldtk_add_lights(tl_ldtk_level *self, const tl_ldtk_layer *layer)
{
    tl_loader *loader = self->loader;
    /* An IntGrid's own cells stand for it, since its rules may put many tiles on each. */
    const tl_node *csv = layer->is_int_grid ? tl_child(layer->node, "intGridCsv") : NULL;
    return tl_note_layer_name(loader, layer->name) && visit_entities(self, layer) &&
           visit_tiles(self, layer, csv ? NULL : layer->name) &&
           (!csv || !tl_seeks_spots(loader) || visit_cells(self, layer, csv)) && !loader->refused;
}
