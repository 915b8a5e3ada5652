/* Says what came of a level, for tl_scene_get_guesses. */
#include "load/level/level.h"

#include <stdarg.h>
#include <stdio.h>

static void note(tl_scene *scene, const char *format, ...) TL_PRINTF_LIKE(2);

static void note(tl_scene *scene, const char *format, ...)
{
    const size_t length = strlen(scene->guesses);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scene->guesses + length, sizeof scene->guesses - length, format, arguments);
    va_end(arguments);
}

static void note_count(tl_scene *scene, const char *what, size_t count)
{
    if (count)
        note(scene, "%s: %lu\n", what, (unsigned long)count);
}

static bool is_taken_for_markers(const tl_art_layer *layer)
{
    return layer->role == TL_ROLE_HIDDEN && !(layer->properties.given & TL_GIVES_ROLE);
}

static bool is_taken_for_overhead(const tl_art_layer *layer)
{
    return layer->role == TL_ROLE_OVERHEAD && !(layer->properties.given & TL_GIVES_ROLE);
}

static bool has_idle_keys(const tl_art_layer *layer)
{
    return layer->properties.given && layer->is_empty && !layer->is_wall;
}

static void note_layers(tl_scene *scene, const char *what, bool (*is_meant)(const tl_art_layer *))
{
    tl_list names = {0};
    for (size_t i = 0; i < scene->art.layers.count; i++) {
        const tl_art_layer *layer = &scene->art.layers.items[i];
        char quoted[64]; /* The maps of a world repeat their layers' names. */
        snprintf(quoted, sizeof quoted, "\"%s\"", layer->name);
        if (is_meant(layer) && !strstr(names.text, quoted))
            tl_list_add(&names, layer->name);
    }
    if (*names.text)
        note(scene, "%s: %.150s\n", what, names.text);
}

typedef struct tally {
    const tl_level *level;
    size_t count;
} tally;

static bool count_idle_role(void *user, const tl_art_sprite *found)
{
    tally *self = user;
    const tl_level *level = self->level;
    const tl_role role = found->sprite.role;
    const bool can_be_cut = level->is_cut_up || (role == TL_ROLE_UPRIGHT && found->cell &&
                                                 tl_is_slanted(&level->loader->map.projection));
    self->count += found->is_told && role != TL_ROLE_GROUND && role != TL_ROLE_HIDDEN &&
                   (!can_be_cut || found->sprite.angle != 0);
    return true;
}

static size_t count_idle_areas(const tl_level *level)
{
    const tl_map *map = &level->loader->map;
    size_t count = 0;
    for (size_t i = 0; i < map->areas.count; i++) {
        const tl_area *area = &map->areas.items[i];
        const tl_rect cells = tl_cells_of_area(level, area);
        count += area->properties.given & TL_GIVES_ROLE
                     ? !area->has_art
                     : area->properties.given && !(cells.w && cells.h);
    }
    return count;
}

/* What the user asked for must never come to nothing without a word. */
static void note_idle_rules(const tl_level *level)
{
    tl_scene *scene = level->loader->scene;
    tally roles = {level, 0};
    if (level->has_rules)
        tl_for_each_sprite(level, count_idle_role, &roles);
    note_layers(scene, "layers with no tiles or walls to take their keys", has_idle_keys);
    note_count(scene, "areas with no cell's centre, or no art to take their role",
               count_idle_areas(level));
    note_count(scene, "hexagons whose rims keep their old kind", level->told_hexagons);
    note_count(scene, "sprites whose role cannot change their light", roles.count);
    note_count(scene, "pictures that lie flat, past the limit of billboards",
               level->lost_billboards);
}

static void note_cells(const tl_level *level)
{
    tl_scene *scene = level->loader->scene;
    const tl_map *map = &level->loader->map;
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
    note_count(scene, "solid cells that are water", water);
    note_count(scene, "solid cells that are low furniture", low);
    note_count(scene, "solid cells that show ground or a thing's foot", open);
    note_count(scene, "open cells that a wall's art fills", walled);
    note_count(scene, "free-standing things", things);
}

void tl_report_level(const tl_level *level, bool guessed_view)
{
    tl_scene *scene = level->loader->scene;
    const tl_map *map = &level->loader->map;
    if (level->lacks_art || (level->is_too_large && level->sprite_count))
        note(scene, "nothing from the pictures: %s\n",
             level->lacks_art ? "an image is missing" : "the level is too large");
    else if (guessed_view)
        note(scene, "the view: %s\n", map->is_three_quarter ? "three_quarter" : "overhead");
    note_layers(scene, "markers, not drawn", is_taken_for_markers);
    note_layers(scene, "overhead", is_taken_for_overhead);
    if (tl_is_slanted(&map->projection))
        note_count(scene, "sprites that stand up", map->billboards.count);
    if (map->is_guessed)
        note_cells(level);
    note_idle_rules(level);
}
