/* Runs the steps that make sense of a level. */
#include "load/level/understand.h"

#include "load/level/level.h"

static bool has_sections(const tl_loader *loader)
{
    for (size_t i = 0; i < loader->sections.count; i++) {
        const tl_section *section = &loader->sections.items[i];
        if (section->kind == TL_KIND_LAYER || section->kind == TL_KIND_AREA ||
            tl_is_tileset_section(section))
            return true;
    }
    return false;
}

static bool has_bounce(const tl_loader *loader)
{
    for (size_t i = 0; i < loader->sections.count; i++)
        if (loader->sections.items[i].kind == TL_KIND_BOUNCE)
            return true;
    return false;
}

static bool guesses_view(const tl_loader *loader)
{
    return loader->def->view == TL_MAP_VIEW_GUESSED && !loader->scene->has_scene_file;
}

static bool is_told_three_quarter(const tl_loader *loader)
{
    const tl_map_view view = loader->def->view;
    return view == TL_MAP_VIEW_THREE_QUARTER ||
           (view != TL_MAP_VIEW_OVERHEAD && loader->settings.view == TL_SEEN_IN_THREE_QUARTER);
}

bool tl_needs_art(const tl_loader *loader)
{
    return is_told_three_quarter(loader) || guesses_view(loader) || has_sections(loader) ||
           has_bounce(loader);
}

static bool has_picture(void *user, const tl_art_sprite *found)
{
    const tl_art_store *art = user;
    const tl_art_layer *layer = &art->layers.items[found->piece->layer];
    return found->sprite.image >= 0 || layer->is_hidden || found->sprite.role == TL_ROLE_HIDDEN ||
           layer->is_named_marker;
}

/* With a picture missing, a wall could be taken for the floor under it. */
static bool has_all_art(const tl_level *level)
{
    tl_art_store *art = &level->loader->scene->art;
    /* LDtk's reader keeps a sheet whose image is missing, and Tiled's keeps the tiles. */
    for (size_t i = 0; i < art->sheets.count; i++)
        if (!art->images.items[art->sheets.items[i].image].pixels.data)
            return false;
    for (size_t i = 0; i < art->images.count; i++)
        if (!art->images.items[i].pixels.data)
            return tl_for_each_sprite(level, has_picture, art);
    return true;
}

/* The highest that a face reaches by itself. */
static bool count_face_cells(tl_loader *loader, int *count)
{
    *count = TL_DEFAULT_FACE_TILES;
    for (size_t i = 0; i < loader->sections.count; i++) {
        const tl_entry *entry = tl_find_entry(&loader->sections.items[i], "face_height");
        float height;
        if (entry && tl_read_height(loader, entry, &height))
            *count = tl_floor_within(height / loader->map.tile_size.y, 0, TL_MAX_MAP_SIDE);
        else if (entry && !tl_go_on(loader, false))
            return false;
    }
    return true;
}

/* Takes back the guesses about a level that turns out to be seen from above. */
static bool keep_overhead_view(tl_level *level)
{
    level->loader->map.is_three_quarter = false;
    level->loader->map.billboards.count = 0;
    level->cutter = NULL;
    level->lost_billboards = 0;
    for (size_t i = 1; i < level->scraps.count; i++)
        level->scraps.items[i].use = TL_USED_FLAT;
    return tl_find_things(level, false);
}

static bool guess(tl_level *level)
{
    tl_map *map = &level->loader->map;
    tl_find_ground(level);
    if (!tl_find_things(level, true) || !tl_find_walls(level))
        return false;
    if (!map->is_three_quarter && !tl_looks_three_quarter(level))
        return keep_overhead_view(level);
    map->is_three_quarter = map->is_guessed = true;
    int face_cells;
    if (!count_face_cells(level->loader, &face_cells))
        return false;
    tl_find_overhangs(level, face_cells);
    return tl_cut_overhangs(level, face_cells) && tl_apply_guesses(level);
}

static bool remake_cells(tl_level *level, bool may_guess)
{
    return tl_survey_level(level) && tl_apply_rules(level) &&
           (may_guess && level->is_cut_up ? guess(level) : tl_find_things(level, false)) &&
           tl_cut_flat_layers(level) && tl_finish_values(level);
}

static bool find_albedos(tl_level *level)
{
    const tl_loader *loader = level->loader;
    return !has_bounce(loader) || !level->sprite_count || loader->map.skips_guessing ||
           level->is_too_large ||
           ((level->tops || tl_survey_level(level)) && tl_find_albedos(level));
}

bool tl_understand_level(tl_loader *loader, tl_file_position place)
{
    tl_map *map = &loader->map;
    map->is_three_quarter = is_told_three_quarter(loader);
    if (map->tile_size.x == 0)
        map->tile_size = tl_default_world_def().tile_size;
    tl_level level = {.loader = loader,
                      .place = place,
                      .columns = map->columns,
                      .rows = map->rows,
                      .cell_count = (size_t)map->columns * (size_t)map->rows,
                      .cell = {map->tile_size.x, map->tile_size.y},
                      .has_rules = map->has_rules || has_sections(loader)};
    if (!tl_read_rules(loader, &level.rules) || !tl_give_roles(&level))
        return false;
    level.is_too_large = TL_MAX(level.sprite_count, level.cell_count) > TL_MAX_SCRAPS;
    const bool wants_guesses = map->is_three_quarter || guesses_view(loader);
    level.lacks_art = wants_guesses && !has_all_art(&level);
    const bool may_guess = wants_guesses && level.sprite_count && !level.lacks_art &&
                           !level.is_too_large && !map->skips_guessing;
    if (((may_guess || level.has_rules) && !remake_cells(&level, may_guess)) ||
        (tl_is_slanted(&map->projection) && !tl_stand_on_diamonds(&level)) ||
        !tl_finish_cutouts(&level) || !find_albedos(&level))
        return false;
    tl_report_level(&level, may_guess && guesses_view(loader));
    return true;
}
