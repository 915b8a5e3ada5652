/* Gives each layer and sprite its role: the user's, or else a guess from the layer. */
#include "load/level/level.h"

#include "load/level/words.h"
#include "load/walls/builder.h"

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

static bool count_sprite(void *user, const tl_art_sprite *found)
{
    census *self = user;
    tl_loader *loader = self->level->loader;
    const tl_art_store *art = &loader->scene->art;
    const uint32_t layer = (uint32_t)found->piece->layer, id = found->cell & TL_CELL_ID;
    layer_facts *facts = &self->layers[layer];
    facts->sprites++;
    self->level->sprite_count++;
    const uint8_t value = tl_value_at(self->level, tl_foot_of_sprite(self->level, found));
    facts->solid_sprites += tl_kind_of_value(&loader->map.terrain, value) == TL_TILE_WALL;
    if (found->sprite.image < 0 || tl_pair_map_find(&self->seen, layer, id))
        return true;
    const tl_sheet *sheet = tl_art_find_sheet(art, id);
    facts->kinds_of_tile++;
    facts->is_opaque |= has_opaque_part(art, found->sprite);
    facts->is_art |= !sheet || !tl_name_means(sheet->tileset, TL_MEANS_MARKER);
    return tl_pair_map_add(&self->seen, &loader->scratch, layer, id, 1);
}

static bool is_marker(const tl_art_layer *layer, layer_facts facts, size_t kinds_in_all)
{
    if (!facts.kinds_of_tile || !(layer->is_wall || tl_name_means(layer->name, TL_MEANS_MARKER)))
        return false;
    if (!facts.is_art)
        return kinds_in_all > facts.kinds_of_tile;
    return layer->is_named_marker && kinds_in_all > facts.kinds_of_tile &&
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
    if (!self.layers || !tl_for_each_sprite(level, count_sprite, &self))
        return false;
    size_t kinds_in_all = 0;
    for (size_t i = 0; i < art->layers.count; i++)
        kinds_in_all += art->layers.items[i].is_hidden ? 0 : self.layers[i].kinds_of_tile;
    bool has_ground = false;
    for (size_t i = 0; i < art->layers.count; i++) {
        tl_art_layer *layer = &art->layers.items[i];
        has_ground &= !layer->starts_map;
        layer->is_named_wall = tl_name_means(layer->name, TL_MEANS_WALL);
        layer->is_named_ground = tl_name_means(layer->name, TL_MEANS_GROUND);
        layer->is_named_marker = tl_name_only_means(layer->name, TL_MEANS_MARKER);
        layer->is_empty = !self.layers[i].sprites;
        if (layer->is_hidden || layer->is_empty)
            continue;
        layer->role = is_marker(layer, self.layers[i], kinds_in_all)
                          ? TL_ROLE_HIDDEN
                          : guess_role(layer, self.layers[i], !has_ground);
        if (layer->properties.given & TL_GIVES_ROLE)
            layer->role = layer->properties.role;
        layer->is_lowest = !has_ground && layer->role != TL_ROLE_HIDDEN;
        has_ground |= layer->is_lowest;
    }
    return true;
}

/* ---- The user's roles for tiles and areas ---- */

/* The areas whose roles a cell's art takes, numbered from 1. */
typedef struct tl_cell_areas {
    uint32_t of_lowest_layer, of_others;
} tl_cell_areas;

tl_rect tl_cells_of_area(const tl_level *level, const tl_area *area)
{
    const tl_vec2 origin = level->loader->map.origin;
    const tl_box cells =
        tl_cells_centred_in(tl_box_moved(area->box, (tl_point){-origin.x, -origin.y}), level->cell);
    const int left = tl_floor_within(cells.left, 0, level->columns);
    const int top = tl_floor_within(cells.top, 0, level->rows);
    return (tl_rect){left, top, tl_floor_within(cells.right, left, level->columns) - left,
                     tl_floor_within(cells.bottom, top, level->rows) - top};
}

static bool spread_area(tl_level *level, size_t index)
{
    tl_loader *loader = level->loader;
    const tl_area *area = &loader->map.areas.items[index];
    const tl_rect cells = tl_cells_of_area(level, area);
    if (!level->areas)
        level->areas = tl_heap_take(&loader->scratch, level->cell_count, sizeof *level->areas);
    if (!level->areas || !tl_charge_work(loader, level->place, 4 * (double)cells.w * cells.h))
        return false;
    const tl_role role = area->properties.role;
    for (int i = 0; cells.w && i < cells.w * cells.h; i++) {
        tl_cell_areas *own = &level->areas[tl_nth_cell(level, cells, i)];
        own->of_others = (uint32_t)index + 1;
        /* The ground under what stands up or is hidden stays as it is. */
        if (role != TL_ROLE_UPRIGHT && role != TL_ROLE_HIDDEN)
            own->of_lowest_layer = own->of_others;
    }
    return true;
}

tl_area *tl_find_area_with_role(const tl_level *level, const tl_art_layer *layer, size_t cell)
{
    /* An area must not bring markers back. */
    if (!level->areas || cell == TL_NO_CELL || layer->role == TL_ROLE_HIDDEN)
        return NULL;
    const tl_cell_areas own = level->areas[cell];
    const uint32_t number = layer->is_lowest ? own.of_lowest_layer : own.of_others;
    return number ? &level->loader->map.areas.items[number - 1] : NULL;
}

static size_t find_cell_of_foot(const tl_level *level, const tl_art_sprite *found)
{
    const tl_vec2 origin = level->loader->map.origin;
    const tl_point foot = tl_foot_of_sprite(level, found);
    const int column = tl_floor_within((foot.x - origin.x) / level->cell.x, -1, level->columns);
    const int row = tl_floor_within((foot.y - origin.y) / level->cell.y, -1, level->rows);
    return column < 0 || column == level->columns || row < 0 || row == level->rows
               ? TL_NO_CELL
               : (size_t)row * (size_t)level->columns + (size_t)column;
}

static bool give_role(void *user, const tl_art_sprite *found)
{
    tl_level *level = user;
    tl_loader *loader = level->loader;
    tl_art_store *art = &loader->scene->art;
    tl_art_piece *piece = &art->pieces.items[found->piece - art->pieces.items];
    const tl_rule *rule = tl_find_rule(loader, &level->rules, piece->layer, found->cell);
    if (!rule)
        return false;
    tl_area *area = tl_is_backdrop(level, found)
                        ? NULL
                        : tl_find_area_with_role(level, &art->layers.items[piece->layer],
                                                 find_cell_of_foot(level, found));
    const bool has_own_role = piece->told_roles && piece->told_roles[found->column];
    if (area)
        area->has_art = true;
    else if (!rule->has_role || has_own_role)
        return true;
    return tl_art_tell_role(piece, &loader->scene->heap, found->column,
                            area ? area->properties.role : rule->role);
}

bool tl_give_roles(tl_level *level)
{
    const tl_map *map = &level->loader->map;
    for (size_t i = 0; i < map->areas.count; i++)
        if (map->areas.items[i].properties.given & TL_GIVES_ROLE && !spread_area(level, i))
            return false;
    return guess_roles(level) && (!level->has_rules || tl_for_each_sprite(level, give_role, level));
}
