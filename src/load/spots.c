/* Gathers the places that `on` names while a map is read, so that it needs none of the art. */
#include "load/spots.h"

#include "load/scene_file/tile_names.h"

static const char *copy_value(tl_loader *loader, const tl_entry *on)
{
    return tl_heap_copy(&loader->scratch, on->value.start, tl_text_length(on->value));
}

bool tl_seek_spots(tl_loader *loader, const tl_entry *on)
{
    tl_spots *spots = &loader->spots;
    const tl_spot_list list = {copy_value(loader, on), on->place,
                               .names_tiles = tl_is_tile_list(on->value)};
    return list.source &&
           (tl_names_find(&spots->indices, list.source) != TL_NO_INDEX ||
            (tl_names_add(&spots->indices, &loader->scratch, list.source, spots->lists.count) &&
             TL_PUSH(&loader->scratch.allocator, &spots->lists, list)));
}

static bool note_name(tl_loader *loader, tl_known_names *known, const char *name)
{
    known->all.ignore_case = true;
    if (!tl_seeks_spots(loader) || tl_names_find(&known->all, name) != TL_NO_INDEX)
        return true;
    tl_list_add(&known->list, name);
    return tl_names_add(&known->all, &loader->scratch, name, 0);
}

bool tl_note_layer_name(tl_loader *loader, const char *name)
{
    return note_name(loader, &loader->spots.layers, name);
}

bool tl_note_tileset_name(tl_loader *loader, const char *name)
{
    return note_name(loader, &loader->spots.tilesets, name);
}

bool tl_offer_spot(tl_loader *loader, tl_spot spot)
{
    tl_spots *spots = &loader->spots;
    for (size_t i = 0; i < spots->lists.count; i++) {
        tl_spot_list *list = &spots->lists.items[i];
        const tl_text source = tl_text_of(list->source);
        if (!tl_charge_work(loader, list->place, 8 + (double)tl_text_length(source)))
            return false;
        if (!tl_same_name(spot.layer, list->source) &&
            !(list->names_tiles && spot.tileset &&
              tl_tile_list_has(source, spot.tileset, spot.tile)))
            continue;
        if (spots->count++ == TL_MAX_LOAD_ITEMS)
            return tl_give_up(loader, list->place, "places named by on", TL_MAX_LOAD_ITEMS);
        if (!TL_PUSH(&loader->scratch.allocator, &list->places,
                     (tl_vec2){(float)spot.middle.x, (float)spot.middle.y}))
            return false;
    }
    return true;
}

static const char *list_text(const tl_known_names *known)
{
    return *known->list.text ? known->list.text : "none";
}

static bool check_tilesets(tl_loader *loader, const tl_entry *on)
{
    const tl_known_names *known = &loader->spots.tilesets;
    const char *checked = NULL;
    tl_text rest = on->value;
    for (tl_tile_range range = {0}; tl_take_tile_range(&rest, &range);) {
        if (range.tileset.start == checked)
            continue;
        checked = range.tileset.start;
        const char *name = tl_heap_copy(&loader->scratch, checked, tl_text_length(range.tileset));
        if (!name)
            return false;
        if (tl_names_find(&known->all, name) == TL_NO_INDEX)
            return tl_refuse(loader, on->place,
                             "there is no tileset \"%.60s\"; the tilesets are %s", name,
                             list_text(known));
    }
    return true;
}

bool tl_find_spots(tl_loader *loader, const tl_entry *on, tl_points *places)
{
    const tl_spots *spots = &loader->spots;
    const char *source = copy_value(loader, on);
    if (!source)
        return false;
    const tl_spot_list *list = &spots->lists.items[tl_names_find(&spots->indices, source)];
    *places = (tl_points){list->places.items, list->places.count};
    if (tl_names_find(&spots->layers.all, source) != TL_NO_INDEX)
        return true;
    if (list->names_tiles)
        return check_tilesets(loader, on);
    if (!spots->layers.all.count)
        return tl_refuse(loader, on->place, "on needs a text map, or one with layers");
    return tl_refuse(
        loader, on->place,
        "on is \"%.60s\": it must be tiles such as TILESET:37, or one of the layers %s", source,
        list_text(&spots->layers));
}
