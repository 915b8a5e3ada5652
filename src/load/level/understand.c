/* Runs the steps that make sense of a level, and says what came of them. */
#include "load/level/understand.h"

#include "load/level/level.h"

#include <stdarg.h>
#include <stdio.h>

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

/* With a picture missing, a wall could be taken for the floor under it. */
static bool has_all_art(const tl_loader *loader)
{
    const tl_art_store *art = &loader->scene->art;
    bool lacks_image = false;
    for (size_t i = 0; i < art->images.count; i++)
        lacks_image |= !art->images.items[i].pixels.data;
    for (size_t i = 0; lacks_image && i < art->pieces.count; i++) {
        const tl_art_piece *row = &art->pieces.items[i];
        for (int n = 0; row->cells && !art->layers.items[row->layer].is_hidden && n < row->count;
             n++)
            if (row->cells[n] && !tl_art_find_sheet(art, row->cells[n]))
                return false;
    }
    return art->pieces.count && !loader->map.skips_guessing;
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

static void note(tl_scene *scene, const char *format, ...) TL_PRINTF_LIKE(2);

static void note(tl_scene *scene, const char *format, ...)
{
    const size_t length = strlen(scene->guesses);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scene->guesses + length, sizeof scene->guesses - length, format, arguments);
    va_end(arguments);
}

static void note_layers(tl_scene *scene, tl_role role, const char *what)
{
    tl_list names = {0};
    for (size_t i = 0; i < scene->art.layers.count; i++) {
        const tl_art_layer *layer = &scene->art.layers.items[i];
        char quoted[64]; /* The maps of a world repeat their layers' names. */
        snprintf(quoted, sizeof quoted, "\"%s\"", layer->name);
        if (layer->role == role && !(layer->properties.given & TL_GIVES_ROLE) &&
            !strstr(names.text, quoted))
            tl_list_add(&names, layer->name);
    }
    if (*names.text)
        note(scene, "%s: %.300s\n", what, names.text);
}

static void note_guesses(const tl_level *level)
{
    tl_scene *scene = level->loader->scene;
    const tl_map *map = &level->loader->map;
    if (guesses_view(level->loader) && level->tops)
        note(scene, "the view: %s\n", map->is_three_quarter ? "three_quarter" : "overhead");
    note_layers(scene, TL_ROLE_HIDDEN, "markers, not drawn");
    note_layers(scene, TL_ROLE_OVERHEAD, "overhead");
    if (tl_is_slanted(&map->projection) && map->billboards.count)
        note(scene, "sprites that stand up: %lu\n", (unsigned long)map->billboards.count);
    if (!map->is_guessed)
        return;
    size_t water = 0, low = 0, open = 0, walled = 0, things = 0;
    for (size_t cell = 0; cell < level->cell_count; cell++) {
        const uint16_t marks = level->marks[cell];
        if (marks & TL_CELL_SETTLED || !(marks & (TL_CELL_SOLID | TL_CELL_WALL)))
            continue;
        if (marks & TL_CELL_WALL)
            walled += !(marks & TL_CELL_SOLID);
        else
            ++*(marks & TL_CELL_WATER ? &water : marks & TL_CELL_LOW ? &low : &open);
    }
    for (size_t i = 0; i < map->billboards.count; i++)
        things += map->billboards.items[i].shadow > 0;
    const struct {
        size_t count;
        const char *what;
    } lines[] = {{water, "solid cells that are water"},
                 {low, "solid cells that are low furniture"},
                 {open, "solid cells that show ground or a thing's foot"},
                 {walled, "open cells that a wall's art fills"},
                 {things, "free-standing things"}};
    for (size_t i = 0; i < TL_COUNT_OF(lines); i++)
        if (lines[i].count)
            note(scene, "%s: %lu\n", lines[i].what, (unsigned long)lines[i].count);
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
    const bool guesses = (map->is_three_quarter || guesses_view(loader)) && has_all_art(loader);
    if ((guesses || level.has_rules) &&
        !(tl_survey_level(&level) && tl_apply_rules(&level) &&
          (guesses ? guess(&level) : tl_find_things(&level, false)) && tl_cut_flat_layers(&level) &&
          tl_finish_values(&level)))
        return false;
    if ((tl_is_slanted(&map->projection) && !tl_stand_on_diamonds(&level)) ||
        !tl_finish_cutouts(&level))
        return false;
    note_guesses(&level);
    return !has_bounce(loader) || !loader->scene->art.pieces.count || map->skips_guessing ||
           ((level.tops || tl_survey_level(&level)) && tl_find_albedos(&level));
}
