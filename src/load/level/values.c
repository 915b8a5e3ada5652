/* Carries the user's keys, and then the guesses, into the map's tile values and occluders. */
#include "load/level/level.h"

#include "load/walls/builder.h"

/* Numbers by which changes are remembered. Rules and areas come after these. */
enum {
    TO_FLOOR,
    TO_LOW,
    TO_WALL,
    TO_FACE,
    FIRST_RULE
};

#define LOW_HEIGHT_CELLS 0.3

static tl_tile_properties changed(const tl_terrain *terrain, uint8_t value,
                                  const tl_tile_properties *keys, bool fills_cell)
{
    tl_tile_properties result = {.def.kind = value == TL_WALL ? TL_TILE_WALL : TL_TILE_FLOOR};
    if (value >= TL_FIRST_KIND)
        result = terrain->kinds.items[value - TL_FIRST_KIND];
    const bool is_other_kind = keys->given & TL_GIVES_KIND && keys->def.kind != result.def.kind;
    if (is_other_kind)
        result.given &= ~(unsigned)TL_GIVES_FORM;
    if (is_other_kind || fills_cell || keys->given & TL_GIVES_FACE)
        result.def.point_count = 0;
    tl_override_properties(&result, keys);
    return result;
}

static bool change_cell(tl_level *level, size_t cell, const tl_tile_properties *keys,
                        uint32_t change)
{
    tl_loader *loader = level->loader;
    uint8_t *value = &loader->map.tiles[cell];
    uint32_t known = tl_pair_map_find(&level->changed_values, *value, change);
    if (!known) {
        const int found =
            tl_value_for(loader, changed(&loader->map.terrain, *value, keys, change < FIRST_RULE));
        if (found == TL_NO_VALUE && loader->map.terrain.kinds.count < TL_MAX_KINDS)
            return false;
        if (found == TL_NO_VALUE && change >= FIRST_RULE)
            return tl_give_up(loader, level->place, "kinds of cell", TL_MAX_KINDS);
        known = 1 + (uint32_t)(found == TL_NO_VALUE ? keys->def.kind == TL_TILE_WALL : found);
        if (!tl_pair_map_add(&level->changed_values, &loader->scratch, *value, change, known))
            return false;
    }
    *value = (uint8_t)(known - 1);
    return true;
}

/* ---- The user's keys ---- */

static bool tell_cell(tl_level *level, size_t cell, const tl_tile_properties *keys, uint32_t change)
{
    if (keys->given & TL_GIVES_FORM)
        level->marks[cell] |= TL_CELL_SETTLED;
    if (keys->given & TL_GIVES_KIND)
        level->marks[cell] |= TL_CELL_REMADE;
    return !keys->given || change_cell(level, cell, keys, change);
}

/* Water that is painted under a whole island must not take the island's walls away. */
static bool is_covered(const tl_level *level, size_t cell, int layer)
{
    TL_EACH_SCRAP(scrap, level, cell)
    {
        if (scrap->layer <= layer)
            return false;
        if (tl_swatch_of(level, scrap)->is_full && scrap->role != TL_ROLE_OVERHEAD)
            return true;
    }
    return false;
}

static bool has_art_of(const tl_level *level, size_t cell, int layer)
{
    TL_EACH_SCRAP(scrap, level, cell)
    if (scrap->layer == layer &&
        tl_count_samples(tl_swatch_of(level, scrap)->opaque) >= TL_ALL_SAMPLES / 2)
        return true;
    return false;
}

static bool tell_cells_of_sprite(void *user, const tl_art_sprite *found)
{
    tl_level *level = user;
    const int layer = found->piece->layer;
    const tl_rule *rule = tl_find_rule(level->loader, &level->rules, layer, found->cell);
    tl_rect cells;
    if (!rule || !(rule->keys.given || rule->is_settled) ||
        !tl_cells_of_sprite(level, found, &cells))
        return rule;
    const tl_sheet *sheet = tl_art_find_sheet(&level->loader->scene->art, found->cell);
    level->told_hexagons += sheet && sheet->has_hexagons && rule->keys.given & TL_GIVES_KIND;
    const bool is_drawn = level->is_cut_up && tl_can_sample(level, found);
    const uint32_t change = FIRST_RULE + 2 * (uint32_t)(rule - level->rules.known.items);
    const tl_tile_properties roof = {rule->keys.def, .given = rule->keys.given & TL_GIVES_ROOF};
    if (!tl_charge_work(level->loader, level->place, 4 * (double)cells.w * cells.h))
        return false;
    for (int i = 0; i < cells.w * cells.h; i++) {
        const size_t cell = tl_nth_cell(level, cells, i);
        if (is_drawn && cells.w * cells.h > 1 && !has_art_of(level, cell, layer))
            continue;
        const bool is_hidden = is_drawn && is_covered(level, cell, layer);
        level->marks[cell] |= rule->is_settled && !is_hidden ? TL_CELL_SETTLED : 0;
        if (!tell_cell(level, cell, is_hidden ? &roof : &rule->keys, change + is_hidden))
            return false;
    }
    return true;
}

static bool tell_area(tl_level *level, tl_area area, uint32_t change)
{
    const tl_rect cells = tl_cells_of_area(level, &area);
    const bool tells_solid = area.properties.given & TL_GIVES_SOLID;
    area.properties.given &= ~(unsigned)(TL_GIVES_ROLE | TL_GIVES_SOLID);
    bool is_done = tl_charge_work(level->loader, level->place, 4 * (double)cells.w * cells.h);
    for (int i = 0; is_done && cells.w && i < cells.w * cells.h; i++) {
        const size_t cell = tl_nth_cell(level, cells, i);
        if (tells_solid)
            level->marks[cell] = (uint16_t)(level->marks[cell] & ~(TL_CELL_SOLID | TL_CELL_WATER)) |
                                 (area.properties.is_solid ? TL_CELL_SOLID : 0);
        is_done = tell_cell(level, cell, &area.properties, change);
    }
    return is_done;
}

bool tl_apply_rules(tl_level *level)
{
    const tl_map *map = &level->loader->map;
    if ((level->has_rules || level->loader->scene->art.notes.count) &&
        !tl_for_each_sprite(level, tell_cells_of_sprite, level))
        return false;
    for (size_t i = 0; i < map->areas.count; i++)
        if (!tell_area(level, map->areas.items[i], UINT32_MAX - (uint32_t)i))
            return false;
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        uint16_t *marks = &level->marks[cell];
        if (!(*marks & TL_CELL_SETTLED))
            continue;
        if (tl_kind_of_value(&map->terrain, map->tiles[cell]) == TL_TILE_WALL)
            *marks = (uint16_t)(*marks & ~TL_CELL_WATER) | TL_CELL_WALL | TL_CELL_BLOCKED;
        else if (*marks & TL_CELL_REMADE)
            *marks = (uint16_t)(*marks & ~TL_CELL_BLOCKED) |
                     (*marks & TL_CELL_SOLID ? TL_CELL_WATER : 0);
    }
    return true;
}

/* ---- The guesses ---- */

bool tl_apply_guesses(tl_level *level)
{
    const unsigned kind = TL_GIVES_KIND;
    const tl_tile_properties changes[] = {
        [TO_FLOOR] = {.def.kind = TL_TILE_FLOOR, .given = kind},
        [TO_LOW] = {.def.height = (float)(LOW_HEIGHT_CELLS * level->cell.y),
                    .given = kind | TL_GIVES_HEIGHT},
        [TO_WALL] = {.def.kind = TL_TILE_WALL, .given = kind},
        [TO_FACE] = {{TL_TILE_WALL, .face = TL_FACE_SOUTH}, .given = kind | TL_GIVES_FACE},
    };
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        const uint16_t marks = level->marks[cell];
        if (marks & TL_CELL_SETTLED || !(marks & (TL_CELL_WALL | TL_CELL_BLOCKED)))
            continue;
        /* Where ground shows beside a wall, the outline that it was given is the better one. */
        if (marks & TL_CELL_WALL && marks & TL_CELL_BLOCKED && !(marks & TL_CELL_BUILDING) &&
            tl_is_ground(level, tl_find_backing(level, level->tops[cell])))
            continue;
        const uint32_t change = marks & TL_CELL_WALL  ? (marks & TL_CELL_FACE ? TO_FACE : TO_WALL)
                                : marks & TL_CELL_LOW ? TO_LOW
                                                      : TO_FLOOR;
        level->marks[cell] |= TL_CELL_REMADE;
        if (!change_cell(level, cell, &changes[change], change))
            return false;
    }
    return true;
}

/* ---- What follows from both ---- */

/* Whether the cells now say all that an occluder did. They cannot stand in for a thin wall. */
static bool is_replaced(const tl_level *level, const tl_tile_properties *occluder)
{
    const tl_box box = tl_bounds_of_wall(level, occluder);
    tl_rect cells;
    if (occluder->def.point_count < 3 || !tl_cells_under(level, box, &cells))
        return false;
    const bool is_thin =
        box.right - box.left < level->cell.x || box.bottom - box.top < level->cell.y;
    const bool is_small = cells.w <= 2 && cells.h <= 2;
    bool is_any_remade = false;
    for (int i = 0; i < cells.w * cells.h; i++) {
        const uint16_t marks = level->marks[tl_nth_cell(level, cells, i)];
        is_any_remade |= marks & TL_CELL_REMADE;
        if (!(marks & TL_CELL_REMADE) && (marks & TL_CELL_SOLID || (is_thin && !is_small) ||
                                          (is_small && marks & TL_CELL_BLOCKED)))
            return false;
    }
    return is_any_remade;
}

bool tl_finish_values(tl_level *level)
{
    tl_map *map = &level->loader->map;
    tl_terrain *terrain = &map->terrain;
    /* Doors and objects are known by their places in the list. */
    const bool is_numbered = terrain->doors.end || terrain->objects.end;
    size_t kept = 0;
    for (size_t i = 0; i < terrain->occluders.count; i++)
        if (is_numbered || !is_replaced(level, &terrain->occluders.items[i]))
            terrain->occluders.items[kept++] = terrain->occluders.items[i];
    terrain->occluders.count = kept;

    tl_scene *scene = level->loader->scene;
    uint8_t *solid = tl_heap_take(&level->loader->scratch, level->cell_count, 1);
    scene->water = tl_heap_take(&scene->heap, level->cell_count, sizeof *scene->water);
    scene->loaded_size = (tl_ivec2){level->columns, level->rows};
    if (!solid || !scene->water)
        return false;
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        solid[cell] = level->marks[cell] & TL_CELL_SOLID ? TL_MARK_SOLID : 0;
        scene->water[cell] = level->marks[cell] & TL_CELL_WATER;
    }
    return tl_list_collision_overrides(level->loader, solid, map->tiles);
}
