/* Cuts a level's art into cells, and notes what its reader found in each. */
#include "load/level/level.h"

#include "load/walls/builder.h"

/* Each cell's list keeps this many scraps and the frontmost, so that walking it is quick. */
#define DEEPEST_LIST 64

typedef struct surveyor {
    tl_level *level;
    tl_pair_map swatch_numbers; /* by a hash of the sprite */
    size_t cells_cut;
} surveyor;

bool tl_cells_under(const tl_level *level, tl_box box, tl_rect *cells)
{
    /* A box that ends on a cell's side must not count as in the next, whatever the rounding. */
    box = tl_box_grown(box, -1.0 / 64);
    const int left = tl_floor_within(box.left / level->cell.x, 0, level->columns);
    const int top = tl_floor_within(box.top / level->cell.y, 0, level->rows);
    *cells = (tl_rect){left, top,
                       tl_floor_within(box.right / level->cell.x + 1, 0, level->columns) - left,
                       tl_floor_within(box.bottom / level->cell.y + 1, 0, level->rows) - top};
    return cells->w > 0 && cells->h > 0;
}

tl_box tl_bounds_of_wall(const tl_level *level, const tl_tile_properties *occluder)
{
    const tl_map *map = &level->loader->map;
    const tl_vec2 size = tl_world_tile_size(level->loader, map->tile_size);
    tl_box box = TL_EMPTY_BOX;
    for (int i = 0; i < occluder->def.point_count; i++) {
        const tl_vec2 point = occluder->def.points[i];
        box = tl_box_with(box, (tl_point){point.x / size.x * level->cell.x - map->origin.x,
                                          point.y / size.y * level->cell.y - map->origin.y});
    }
    return box;
}

/* Gives 0 for a swatch that shows nothing. */
static bool find_swatch(surveyor *self, const tl_sprite *sprite, uint32_t *number)
{
    tl_level *level = self->level;
    tl_loader *loader = level->loader;
    const tl_frect place = sprite->place;
    const tl_rect source = sprite->source;
    const double fields[] = {sprite->image,  source.x,       source.y,       source.w,
                             source.h,       place.x,        place.y,        place.w,
                             place.h,        sprite->flip_x, sprite->flip_y, sprite->transpose,
                             sprite->tint.r, sprite->tint.g, sprite->tint.b, sprite->tint.a};
    const uint64_t hash = tl_hash_numbers(0, fields, TL_COUNT_OF(fields));
    *number = tl_pair_map_find(&self->swatch_numbers, (uint32_t)(hash >> 32), (uint32_t)hash);
    if (!*number) {
        *number = (uint32_t)level->swatches.count;
        level->is_too_large = *number == TL_MAX_SWATCHES;
        if (level->is_too_large ||
            !TL_PUSH(&loader->scratch.allocator, &level->swatches,
                     tl_make_swatch(&loader->scene->art, sprite, level->cell)) ||
            !tl_pair_map_add(&self->swatch_numbers, &loader->scratch, (uint32_t)(hash >> 32),
                             (uint32_t)hash, *number))
            return false;
    }
    if (!level->swatches.items[*number].color.a)
        *number = 0;
    return true;
}

/* The tiles of a layer with an offset go in their nearest cells, as its walls do. */
static void find_shifts(tl_level *level)
{
    const tl_art_store *art = &level->loader->scene->art;
    const tl_vec2 origin = level->loader->map.origin;
    for (size_t i = 0; i < art->pieces.count; i++) {
        const tl_art_piece *row = &art->pieces.items[i];
        const tl_frect first = row->sprite.place;
        if (!row->cells || first.w != level->cell.x || first.h != level->cell.y)
            continue;
        const tl_point at = {first.x - origin.x, first.y - origin.y};
        const tl_box cells = tl_cells_centred_in((tl_box){at.x, at.y, at.x, at.y}, level->cell);
        level->shifts[row->layer] =
            (tl_point){at.x - cells.left * level->cell.x, at.y - cells.top * level->cell.y};
    }
}

/* Where a sprite is sampled. */
static tl_box place_on_grid(const tl_level *level, const tl_art_sprite *found)
{
    const tl_vec2 origin = level->loader->map.origin;
    const tl_point *shift = &level->shifts[found->piece->layer];
    const tl_frect place = found->sprite.place;
    return tl_box_moved((tl_box){0, 0, place.w, place.h},
                        (tl_point){place.x - origin.x - shift->x, place.y - origin.y - shift->y});
}

bool tl_cells_of_sprite(const tl_level *level, const tl_art_sprite *found, tl_rect *cells)
{
    const tl_map *map = &level->loader->map;
    if (!map->skips_guessing)
        return tl_cells_under(level, place_on_grid(level, found), cells);
    const tl_point foot =
        tl_sub(tl_foot_of_sprite(level, found), (tl_point){map->origin.x, map->origin.y});
    return tl_cells_under(level, tl_box_around(foot, level->cell.x / 4, level->cell.y / 4), cells);
}

static bool add_scrap(tl_level *level, tl_scrap scrap)
{
    const tl_scrap *all = level->scraps.items;
    const uint32_t top = level->tops[scrap.cell];
    scrap.below = all[top].depth == DEEPEST_LIST ? all[top].below : top;
    scrap.depth = (uint8_t)(scrap.below ? all[scrap.below].depth + 1 : 0);
    level->tops[scrap.cell] = (uint32_t)level->scraps.count;
    return TL_PUSH(&level->loader->scratch.allocator, &level->scraps, scrap);
}

/* An area has only some cells of a backdrop, which cannot be hidden or stood up by themselves. */
static tl_scrap with_role_of_area(const tl_level *level, const tl_art_layer *layer, tl_scrap scrap)
{
    tl_area *area = tl_find_area_with_role(level, layer, scrap.cell);
    if (area && area->properties.role != TL_ROLE_HIDDEN &&
        area->properties.role != TL_ROLE_UPRIGHT) {
        scrap.role = (uint8_t)area->properties.role;
        scrap.is_told = area->has_art = true;
    }
    return scrap;
}

static bool cut_sprite(void *user, const tl_art_sprite *found)
{
    surveyor *self = user;
    tl_level *level = self->level;
    tl_loader *loader = level->loader;
    const tl_art_layer *layer = &loader->scene->art.layers.items[found->piece->layer];
    const tl_box box = place_on_grid(level, found);
    tl_rect cells;
    if (!tl_can_sample(level, found) || !tl_cells_under(level, box, &cells))
        return true;
    const tl_rule *rule = tl_find_rule(loader, &level->rules, found->piece->layer, found->cell);
    self->cells_cut += (size_t)cells.w * (size_t)cells.h;
    level->is_too_large = self->cells_cut > TL_MAX_SCRAPS;
    if (!rule || level->is_too_large)
        return false;
    tl_scrap scrap = {.layer = found->piece->layer,
                      .role = (uint8_t)found->sprite.role,
                      .is_told = found->is_told,
                      .is_object = layer->has_objects,
                      .is_water = rule->is_water};
    for (int i = 0; i < cells.w * cells.h; i++) {
        scrap.cell = (uint32_t)tl_nth_cell(level, cells, i);
        const tl_box cell = tl_box_of_cell(level, scrap.cell);
        tl_sprite sprite = found->sprite;
        sprite.place.x = (float)(box.left - cell.left);
        sprite.place.y = (float)(box.top - cell.top);
        if (!find_swatch(self, &sprite, &scrap.swatch))
            return false;
        if (!scrap.swatch)
            continue;
        scrap.sprite = scrap.sprite ? scrap.sprite : (uint32_t)level->scraps.count;
        if (!add_scrap(level, tl_is_backdrop(level, found) ? with_role_of_area(level, layer, scrap)
                                                           : scrap))
            return false;
    }
    return true;
}

static bool cut_up_art(tl_level *level)
{
    if (level->loader->map.skips_guessing || level->is_too_large)
        return true;
    level->is_cut_up = tl_for_each_sprite(level, cut_sprite, &(surveyor){.level = level});
    if (level->is_too_large) {
        level->scraps.count = level->swatches.count = 1;
        memset(level->tops, 0, level->cell_count * sizeof *level->tops);
    }
    return level->is_cut_up || level->is_too_large;
}

static void mark_collision(tl_level *level)
{
    const tl_map *map = &level->loader->map;
    uint16_t marks_for[256] = {[TL_WALL] = TL_CELL_SOLID | TL_CELL_BLOCKED};
    for (size_t i = 0; i < map->terrain.kinds.count; i++) {
        const tl_tile_properties *kind = &map->terrain.kinds.items[i];
        marks_for[TL_FIRST_KIND + i] = (kind->def.kind == TL_TILE_FLOOR ? 0 : marks_for[TL_WALL]) |
                                       (kind->given & TL_GIVES_FORM ? TL_CELL_SETTLED : 0);
    }
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        const bool is_told = map->wall_marks && map->wall_marks[cell] & TL_MARK_TOLD;
        level->marks[cell] = marks_for[map->tiles[cell]] | (is_told ? TL_CELL_SETTLED : 0);
    }
    const tl_collision_overrides *overrides = &level->loader->scene->collision_overrides;
    for (size_t i = 0; i < overrides->count; i++)
        level->marks[overrides->items[i].cell] ^= TL_CELL_SOLID;
}

/*
 * A solid cell that is floor to light has an occluder in place of its wall, or else was said to be
 * floor, as water is.
 */
static bool mark_occluders(tl_level *level)
{
    const tl_terrain *terrain = &level->loader->map.terrain;
    for (size_t i = 0; i < terrain->occluders.count; i++) {
        const tl_tile_properties *occluder = &terrain->occluders.items[i];
        tl_rect cells;
        if (occluder->def.point_count < 3 ||
            !tl_cells_under(level, tl_bounds_of_wall(level, occluder), &cells))
            continue;
        if (!tl_charge_work(level->loader, level->place, (double)cells.w * cells.h))
            return false;
        const bool is_small = cells.w <= 2 && cells.h <= 2;
        for (int n = 0; n < cells.w * cells.h; n++) {
            uint16_t *marks = &level->marks[tl_nth_cell(level, cells, n)];
            if (is_small || *marks & TL_CELL_SOLID)
                *marks |= occluder->given & TL_GIVES_FORM ? TL_CELL_SETTLED : TL_CELL_BLOCKED;
        }
    }
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        level->has_collision |= level->marks[cell] & (TL_CELL_SOLID | TL_CELL_BLOCKED);
        if (level->marks[cell] == TL_CELL_SOLID)
            level->marks[cell] |= TL_CELL_WATER;
    }
    return true;
}

bool tl_survey_level(tl_level *level)
{
    tl_heap *heap = &level->loader->scratch;
    const tl_art_store *art = &level->loader->scene->art;
    if (!tl_charge_work(level->loader, level->place, 2 * (double)level->cell_count))
        return false;
    level->tops = tl_heap_take(heap, level->cell_count, sizeof *level->tops);
    level->marks = tl_heap_take(heap, level->cell_count, sizeof *level->marks);
    level->shifts = tl_heap_take(heap, art->layers.count + 1, sizeof *level->shifts);
    if (!level->tops || !level->marks || !level->shifts ||
        !TL_PUSH(&heap->allocator, &level->swatches, (tl_swatch){0}) ||
        !TL_PUSH(&heap->allocator, &level->scraps, (tl_scrap){0}))
        return false;
    mark_collision(level);
    find_shifts(level);
    return mark_occluders(level) && cut_up_art(level);
}
