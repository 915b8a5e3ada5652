/* Gives each layer and sprite its role: the user's, or else what the layer's name and tiles
 * suggest. */
#include "load/level/level.h"

#include "load/level/words.h"

enum {
    FEW_TILES = 8 /* as many kinds as marks come in, and fewer than art does */
};

typedef struct layer_facts {
    size_t kinds_of_tile, sprites, solid_sprites;
    bool is_opaque; /* some tile has a part that nothing shows through */
    bool is_art;    /* some tile is from a tileset that is not named as markers are */
} layer_facts;

typedef struct census {
    tl_level *level;
    layer_facts *layers;
    tl_pair_map seen; /* layers and tiles */
    bool has_failed;
} census;

static bool has_opaque_part(const tl_art_store *art, tl_sprite sprite)
{
    sprite.place = (tl_frect){0, 0, TL_SAMPLES, TL_SAMPLES};
    int count = 0;
    for (int y = 0; y < TL_SAMPLES; y++)
        for (int x = 0; x < TL_SAMPLES; x++)
            count += tl_sample_sprite(art, &sprite, (tl_point){x + 0.5, y + 0.5}).a == 255;
    return count * 2 > TL_ALL_SAMPLES;
}

uint8_t tl_value_at(const tl_level *level, tl_point point)
{
    const tl_map *map = &level->loader->map;
    const int column =
        tl_floor_within((point.x - map->origin.x) / level->cell.x, 0, map->columns - 1);
    const int row = tl_floor_within((point.y - map->origin.y) / level->cell.y, 0, map->rows - 1);
    return tl_map_row(map, row)[column];
}

tl_point tl_foot_of_sprite(const tl_level *level, const tl_art_sprite *found)
{
    const tl_frect place = found->piece->sprite.place;
    const double up = found->piece->cells ? place.h / 2 : tl_min(place.h, level->cell.y) / 2;
    const tl_transform to_floor = tl_transform_inverse(level->loader->map.projection);
    return tl_transform_point(
        &to_floor, (tl_point){place.x + (found->column + 0.5) * place.w, place.y + place.h - up});
}

static void count_sprite(void *user, const tl_art_sprite *found)
{
    census *self = user;
    tl_loader *loader = self->level->loader;
    const tl_art_store *art = &loader->scene->art;
    const uint32_t layer = (uint32_t)found->piece->layer, id = found->cell & TL_CELL_ID;
    layer_facts *facts = &self->layers[layer];
    facts->sprites++;
    const uint8_t value = tl_value_at(self->level, tl_foot_of_sprite(self->level, found));
    facts->solid_sprites += tl_kind_of_value(&loader->map.terrain, value) == TL_TILE_WALL;
    if (found->sprite.image < 0 || tl_pair_map_find(&self->seen, layer, id))
        return;
    self->has_failed |= !tl_pair_map_add(&self->seen, &loader->scratch, layer, id, 1);
    const tl_sheet *sheet = tl_art_find_sheet(art, id);
    facts->kinds_of_tile++;
    facts->is_opaque |= has_opaque_part(art, found->sprite);
    facts->is_art |= !sheet || !tl_name_means(sheet->tileset, TL_MEANS_MARKER);
}

static bool is_marker(const tl_art_layer *layer, layer_facts facts, size_t kinds_in_all)
{
    if (!facts.kinds_of_tile || !(layer->is_wall || tl_name_means(layer->name, TL_MEANS_MARKER)))
        return false;
    if (!facts.is_art)
        return kinds_in_all > facts.kinds_of_tile;
    return tl_name_only_means(layer->name, TL_MEANS_MARKER) && kinds_in_all > facts.kinds_of_tile &&
           ((!facts.is_opaque && facts.kinds_of_tile <= 2 * FEW_TILES) ||
            (facts.kinds_of_tile <= FEW_TILES &&
             kinds_in_all > FEW_TILES * TL_MAX(facts.kinds_of_tile, 2)));
}

static tl_role guess_role(const tl_art_layer *layer, layer_facts facts, bool is_lowest)
{
    const char *name = layer->name;
    if (is_lowest)
        return TL_ROLE_GROUND;
    /* "Above ground" is still under the player. */
    if (!layer->is_wall && !tl_name_means(name, TL_MEANS_GROUND) &&
        (tl_name_means(name, TL_MEANS_OVERHEAD) ||
         (tl_name_means(name, TL_MEANS_FRONT) && facts.solid_sprites * 2 < facts.sprites)))
        return TL_ROLE_OVERHEAD;
    return layer->has_objects || tl_name_means(name, TL_MEANS_UPRIGHT) ? TL_ROLE_UPRIGHT
                                                                       : TL_ROLE_GROUND;
}

static bool guess_roles(tl_level *level)
{
    tl_art_store *art = &level->loader->scene->art;
    census self = {.level = level,
                   .layers = tl_heap_take(&level->loader->scratch, art->layers.count + 1,
                                          sizeof *self.layers)};
    if (!self.layers)
        return false;
    tl_art_visit_all(art, count_sprite, &self);
    size_t kinds_in_all = 0;
    for (size_t i = 0; i < art->layers.count; i++)
        kinds_in_all += art->layers.items[i].is_hidden ? 0 : self.layers[i].kinds_of_tile;
    bool has_ground = false;
    for (size_t i = 0; i < art->layers.count; i++) {
        tl_art_layer *layer = &art->layers.items[i];
        has_ground &= !layer->starts_map;
        layer->is_named_wall = tl_name_means(layer->name, TL_MEANS_WALL);
        layer->is_named_ground = tl_name_means(layer->name, TL_MEANS_GROUND);
        if (layer->is_hidden || !self.layers[i].sprites)
            continue;
        layer->role = is_marker(layer, self.layers[i], kinds_in_all)
                          ? TL_ROLE_HIDDEN
                          : guess_role(layer, self.layers[i], !has_ground);
        if (layer->properties.given & TL_GIVES_ROLE)
            layer->role = layer->properties.role;
        layer->is_lowest = !has_ground && layer->role != TL_ROLE_HIDDEN;
        has_ground |= layer->is_lowest;
    }
    return !self.has_failed;
}

/* ---- The user's roles for tiles and areas ---- */

static const tl_area *find_area(const tl_level *level, const tl_art_sprite *found)
{
    const tl_loader *loader = level->loader;
    const tl_point foot = tl_foot_of_sprite(level, found);
    const bool is_lowest = loader->scene->art.layers.items[found->piece->layer].is_lowest;
    for (size_t i = loader->map.areas.count; i-- > 0;) {
        const tl_area *area = &loader->map.areas.items[i];
        const tl_role role = area->properties.role;
        /* The ground under what stands up or is hidden stays as it is. */
        if (area->properties.given & TL_GIVES_ROLE &&
            !(is_lowest && (role == TL_ROLE_UPRIGHT || role == TL_ROLE_HIDDEN)) &&
            tl_boxes_overlap(area->box, tl_box_around(foot, 0.01, 0.01)))
            return area;
    }
    return NULL;
}

static bool tell_sprite(tl_level *level, const tl_art_sprite *found)
{
    tl_loader *loader = level->loader;
    tl_art_store *art = &loader->scene->art;
    tl_art_piece *piece = &art->pieces.items[found->piece - art->pieces.items];
    const tl_rule *rule = tl_find_rule(loader, &level->rules, piece->layer, found->cell);
    if (!rule || !tl_charge_work(loader, level->place, (double)loader->map.areas.count / 4))
        return false;
    if (art->layers.items[piece->layer].role == TL_ROLE_HIDDEN)
        return true;
    const tl_area *area = find_area(level, found);
    const bool has_own_role = piece->told_roles && piece->told_roles[found->column];
    if (!area && (!rule->has_role || has_own_role))
        return true;
    return tl_art_tell_role(piece, &loader->scene->heap, found->column,
                            area ? area->properties.role : rule->role);
}

static void visit_sprite(void *user, const tl_art_sprite *found)
{
    census *self = user;
    self->has_failed = self->has_failed || !tell_sprite(self->level, found);
}

bool tl_give_roles(tl_level *level)
{
    census self = {.level = level, .has_failed = !guess_roles(level)};
    if (level->has_rules)
        tl_art_visit_all(&level->loader->scene->art, visit_sprite, &self);
    return !self.has_failed;
}
