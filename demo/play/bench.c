/* Edits a scene's lights through the core's own calls, which tl_scene_save then records. */
#include "play/bench.h"

#include "paint/fixtures.h"

#include <math.h>

#define MOUSE_LIGHT_RADIUS_TILES 7
#define RADIUS_STEP_TILES 0.5f
#define SOFTNESS_STEP_TILES 0.0625f

static const tl_color palette[] = {
    {0.4f, 0.6f, 1}, {1, 0.4f, 0.2f}, {0.4f, 1, 0.4f}, {0.8f, 0.4f, 1}, {1, 0.8f, 0.4f}, {1, 1, 1},
};

static tl_world *world_of(const bench *tools)
{
    return tl_scene_get_world(tools->scene);
}

static float tiles_in_pixels(const bench *tools, float tiles)
{
    const tl_world_def grid = tl_world_get_def(world_of(tools));
    return tiles * grid_unit(&grid);
}

outcome bench_open(bench *tools, tl_scene *scene)
{
    tools->scene = scene;
    tl_light_def def = tl_default_light_def();
    def.radius = tiles_in_pixels(tools, MOUSE_LIGHT_RADIUS_TILES);
    def.color = palette[0];
    def.intensity = 0.7f; /* Leaves room to add to other lights before the sum turns white. */
    tools->mouse_light = tl_create_light(world_of(tools), &def, NULL);
    return tools->mouse_light.value ? OUTCOME_OK : FAIL_MEMORY();
}

void bench_release(bench *tools)
{
    SDL_free(tools->placed);
    edits_clear(&tools->edits);
}

static bool may_edit(bench *tools, tl_light_id light, light_part part)
{
    return !tl_light_get_def(world_of(tools), light, &(tl_light_def){0}) &&
           edits_note(&tools->edits, tools->scene, light, part);
}

static void pick_nearest(bench *tools, float reach, tl_light_id carried)
{
    tools->picked = (tl_light_id){0};
    for (int i = 0; i < tl_scene_get_light_count(tools->scene); i++) {
        const tl_light_id id = tl_scene_get_light(tools->scene, i);
        tl_light_def def;
        if (id.value == carried.value || tl_light_get_def(world_of(tools), id, &def))
            continue;
        const float distance = distance_between(def.position, tools->pointer);
        if (distance < reach) {
            reach = distance;
            tools->picked = id;
            tools->picked_index = i;
        }
    }
}

/* Whole pixels keep the saved file tidy, wherever they are too small to see. */
static tl_vec2 tidy_pointer(const bench *tools)
{
    const tl_vec2 at = tools->pointer;
    return tiles_in_pixels(tools, 1) >= 8 ? (tl_vec2){floorf(at.x), floorf(at.y)} : at;
}

void bench_point(bench *tools, const lens *eye, tl_vec2 pointer, tl_light_id carried, bool shines)
{
    tl_world *world = world_of(tools);
    const bool has_moved = distance_between(pointer, tools->pointer) > 0;
    tools->pointer = pointer;
    if (!tools->is_dragging)
        pick_nearest(tools, GRIP_WINDOW_UNITS / eye->zoom, carried);
    else if (has_moved && may_edit(tools, tools->picked, PART_POSITION))
        tl_light_set_position(world, tools->picked, tidy_pointer(tools));
    tl_light_set_position(world, tools->mouse_light, pointer);
    tl_light_set_enabled(world, tools->mouse_light, shines && !tools->picked.value);
}

static bool place_lantern(bench *tools, tl_error *error)
{
    tl_light_id *grown = SDL_realloc(tools->placed, (tools->placed_count + 1) * sizeof *grown);
    if (!grown) {
        *error = (tl_error){TL_OUT_OF_MEMORY, "out of memory"};
        return false;
    }
    tools->placed = grown;

    char name[32];
    int number = 0;
    do
        SDL_snprintf(name, sizeof name, LANTERN_LIGHT " %d", ++number);
    while (tl_scene_find_light(tools->scene, name).value);
    tl_light_def def;
    tl_light_get_def(world_of(tools), tools->mouse_light, &def);
    def.position = tidy_pointer(tools);
    def.enabled = true;
    const tl_light_id lantern = tl_scene_add_light(tools->scene, name, &def, error);
    if (!lantern.value)
        return false;
    tools->placed[tools->placed_count++] = lantern;
    edits_mark_unsaved(&tools->edits);
    bench_next_color(tools);
    return true;
}

bool bench_press(bench *tools, tl_error *error)
{
    tools->is_dragging = tools->picked.value;
    return tools->is_dragging || place_lantern(tools, error);
}

static tl_light_id begin_edit(bench *tools, light_part part, tl_light_def *def)
{
    const tl_light_id light =
        may_edit(tools, tools->picked, part) ? tools->picked : tools->mouse_light;
    tl_light_get_def(world_of(tools), light, def);
    return light;
}

void bench_change_radius(bench *tools, int step)
{
    tl_light_def def;
    const tl_light_id light = begin_edit(tools, PART_RADIUS, &def);
    const float change = tiles_in_pixels(tools, (float)step * RADIUS_STEP_TILES);
    tl_light_set_radius(world_of(tools), light, fmaxf(0, def.radius + change));
}

void bench_change_softness(bench *tools, int step)
{
    tl_light_def def;
    const tl_light_id light = begin_edit(tools, PART_SOFTNESS, &def);
    const float change = tiles_in_pixels(tools, (float)step * SOFTNESS_STEP_TILES);
    tl_light_set_source_radius(world_of(tools), light, fmaxf(0, def.source_radius + change));
}

void bench_next_color(bench *tools)
{
    tl_light_def def;
    tools->color_index = (tools->color_index + 1) % SDL_arraysize(palette);
    tl_light_set_color(world_of(tools), begin_edit(tools, PART_COLOR, &def),
                       palette[tools->color_index]);
}

static bool remove_light(bench *tools, tl_light_id light)
{
    return may_edit(tools, light, PART_PRESENCE) && !tl_destroy_light(world_of(tools), light);
}

void bench_remove_picked(bench *tools)
{
    remove_light(tools, tools->picked);
}

void bench_remove_last_placed(bench *tools)
{
    while (tools->placed_count > 0 && !remove_light(tools, tools->placed[--tools->placed_count]))
        continue;
}
