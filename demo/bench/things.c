/* Turns the pointer's places into values for a thing's keys. */
#include "bench/things.h"

#include "bench/editing.h"
#include "view/buried.h"

#include <SDL_keyboard.h>
#include <math.h>
#include <stdio.h>

#define SNAP_TILES 0.25f
#define SNAP_DEGREES 5.0f
#define FINE_TILES 0.01f
#define DEGREES_IN_A_RADIAN 57.29578f

bool things_get_light(const level *now, tl_light_def *def)
{
    return !tl_light_get_def(now->display.world, bench_selected_light(now), def);
}

void things_warn_if_buried(game *demo)
{
    const level *now = &demo->now;
    const tl_world_def grid = tl_world_get_def(now->display.world);
    tl_light_def def;
    if (!things_get_light(now, &def) || def.mode != TL_LIGHT_SHINE || !def.enabled ||
        def.intensity == 0)
        return;
    const cell at = grid_cell_at(&grid, def.position);
    if (tl_scene_get_part(now->scene, at.column, at.row) == TL_PART_WALL &&
        !lights_anything(now->display.world, bench_selected_light(now), def.position))
        notice_tell(&demo->notice, "This light is buried in a wall. Drag it out, or if that is no "
                                   "wall, correct it under Paint.");
}

static bool snaps(const level *now)
{
    return now->bench.is_unsnapped == ((SDL_GetModState() & KMOD_SHIFT) != 0);
}

/* In the world's pixels, for a length along a side of a tile. */
static float step_of(const level *now, float side, bool uses_tiles)
{
    if (snaps(now))
        return SNAP_TILES * side;
    return uses_tiles || side < 8 ? FINE_TILES * side : 1;
}

/* A place counts from the map's corner, and in pixels is where the map's picture has it. */
static short_text word_point(const level *now, tl_vec2 point, bool is_place, bool uses_tiles)
{
    const tl_world_def grid = tl_world_get_def(now->display.world);
    const tl_vec2 tile = grid.tile_size, origin = is_place ? grid.origin : (tl_vec2){0};
    const tl_vec2 step = {step_of(now, tile.x, uses_tiles), step_of(now, tile.y, uses_tiles)};
    point.x = roundf((point.x - origin.x) / step.x) * step.x;
    point.y = roundf((point.y - origin.y) / step.y) * step.y;
    if (uses_tiles)
        point = (tl_vec2){point.x / tile.x, point.y / tile.y};
    else if (is_place)
        point = camera_to_picture(&now->follower.cam,
                                  (tl_vec2){point.x + origin.x, point.y + origin.y});
    short_text worded;
    snprintf(worded.text, sizeof worded.text, "%.8g %.8g%s", round(point.x * 100.0) / 100 + 0,
             round(point.y * 100.0) / 100 + 0, uses_tiles ? " tiles" : "");
    return worded;
}

/* "torch 1", or the next number that is free. Any number that `stem` ends with is left out. */
static short_text free_name(const tl_scene *scene, const char *stem)
{
    size_t length = SDL_utf8strlcpy((char[48]){0}, stem, 48);
    while (length > 1 && SDL_strchr(" .0123456789", stem[length - 1]))
        length--;
    short_text name;
    int number = 0;
    do
        snprintf(name.text, sizeof name.text, "%.*s %d", (int)length, stem, ++number);
    while (tl_scene_find_light(scene, name.text).value);
    return name;
}

void things_place_light(game *demo, tl_vec2 point)
{
    const level *now = &demo->now;
    const short_text name = free_name(now->scene, now->bench.preset);
    const short_text place = word_point(now, point, true, true);
    const tl_edit edits[] = {{"light", name.text, "preset", now->bench.preset},
                             {"light", name.text, "position", place.text}};
    if (bench_edit(demo, edits, SDL_arraysize(edits)))
        bench_select(demo, (thing){THING_LIGHT, name.text});
}

/* Where something else says where it is, such as a path or an outline, only its offset moves it. */
static const tl_key_info *moving_key(const workbench *bench)
{
    const row_list *rows = &bench->rows;
    const tl_key_info *position = rows_find(rows, "position");
    const bool is_led = position->is_keyframed || *rows_find(rows, "path")->value ||
                        *rows_find(rows, "follow")->value ||
                        (bench->selected_kind != THING_LIGHT && !position->is_written);
    return rows_find(rows, is_led ? "offset" : "position");
}

static short_text word_move(const level *now, const tl_key_info *key, tl_vec2 to)
{
    return word_point(now, to, SDL_strcmp(key->name, "position") == 0,
                      is_in_tiles(key) || !key->is_written);
}

void things_duplicate(game *demo)
{
    const level *now = &demo->now;
    if (!bench_selected_light(now).value)
        return;
    const tl_key_info *key = moving_key(&now->bench);
    const short_text name = free_name(now->scene, now->bench.selected);
    const short_text beside =
        word_move(now, key, (tl_vec2){key->numbers[0] + key->tile, key->numbers[1]});
    const tl_edit edits[] = {{"light", name.text, NULL, now->bench.selected},
                             {"light", name.text, key->name, beside.text}};
    if (bench_edit(demo, edits, SDL_arraysize(edits)))
        bench_select(demo, (thing){THING_LIGHT, name.text});
}

void things_delete(game *demo)
{
    workbench *bench = &demo->now.bench;
    const thing_kind kind = bench->selected_kind;
    char *name = bench->selected ? SDL_strdup(bench->selected) : NULL;
    /* The state is recorded with its name, so that an undo selects it again. */
    if (name && bench_set(demo, NULL, NULL)) {
        const char *text = tl_scene_get_text(demo->now.scene).text;
        if (text)
            history_record(&bench->past, text, (thing){kind, name});
        bench_show(demo, TAB_LIGHT);
    }
    SDL_free(name);
}

void things_take_hold(game *demo)
{
    level *now = &demo->now;
    const tl_key_info *key = moving_key(&now->bench);
    /* The player has carried its own light away from the place that the scene gives it. */
    const bool is_carried = bench_selected_light(now).value == now->torch.value &&
                            SDL_strcmp(key->name, "position") == 0;
    const tl_vec2 place =
        is_carried ? now->hero.position : (tl_vec2){key->numbers[0], key->numbers[1]};
    now->bench.drag.lead = (tl_vec2){place.x - now->pointer.x, place.y - now->pointer.y};
}

static void set_number(game *demo, const char *name, float number, float step)
{
    bench_set(demo, name, word_number(rows_find(&demo->now.bench.rows, name), number, step).text);
}

static void drag_handle(game *demo, tl_vec2 centre)
{
    const level *now = &demo->now;
    const row_list *rows = &now->bench.rows;
    const gesture *drag = &now->bench.drag;
    const tl_vec2 at = now->pointer;
    const float bearing = atan2f(at.y - centre.y, at.x - centre.x) * DEGREES_IN_A_RADIAN;
    const float turn = snaps(now) ? SNAP_DEGREES : 1;
    if (drag->holds == GRIP_RADIUS) {
        const tl_key_info *key = rows_find(rows, "radius");
        set_number(demo, "radius", distance_between(at, centre),
                   step_of(now, key->tile, is_in_tiles(key)));
    } else if (drag->holds == GRIP_DIRECTION) {
        set_number(demo, "direction", fmodf(roundf(bearing / turn) * turn + 360, 360), turn);
    } else {
        const float away = remainderf(bearing - rows_find(rows, "direction")->numbers[0], 360);
        set_number(demo, "cone", fmaxf(turn, 2 * fabsf(away)), turn);
    }
}

void things_drag(game *demo)
{
    level *now = &demo->now;
    const gesture *drag = &now->bench.drag;
    now->follower.is_panned = true; /* Or the camera would run off with the player's own light. */
    tl_light_def def;
    if (drag->holds == GRIP_THING && now->bench.selected) {
        const tl_key_info *key = moving_key(&now->bench);
        const tl_vec2 to = {now->pointer.x + drag->lead.x, now->pointer.y + drag->lead.y};
        bench_set(demo, key->name, word_move(now, key, to).text);
    } else if (things_get_light(now, &def)) {
        drag_handle(demo, def.position);
    }
}
