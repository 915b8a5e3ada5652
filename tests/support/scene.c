/* Makes scenes, and worlds from them. */
#include "support/scene.h"

#include "support/picture.h"

#include <string.h>

bool scenes_are_aliased;

scene scene_of_floor(int columns, int rows)
{
    scene s = {
        .world = tl_default_world_def(),
        .tiles = calloc((size_t)columns, (size_t)rows),
        .sun = {.direction = 45, .elevation = 45, .color = {1, 1, 1}, .shadow = 0.5f},
        .look.aliased = scenes_are_aliased,
        .background = WHITE,
        .zoom = 1,
        .width = columns * 16,
        .height = rows * 16,
    };
    require(s.tiles, "no memory for the map");
    s.world.columns = columns;
    s.world.rows = rows;
    s.world.tile_size = (tl_vec2){16, 16};
    s.world.tiles = s.tiles;
    return s;
}

scene scene_of_map(const char *map)
{
    const int columns = (int)strcspn(map, "/");
    scene s = scene_of_floor(columns, ((int)strlen(map) + 1) / (columns + 1));
    for (int row = 0; row < s.world.rows; row++) {
        for (int column = 0; column < columns; column++) {
            const char mark = map[row * (columns + 1) + column];
            *scene_tile(&s, column, row) = (uint8_t)(SDL_isdigit(mark) ? mark - '0'
                                                     : mark == '#'     ? 255
                                                                       : 0);
        }
    }
    return s;
}

scene scene_of_pillar(void)
{
    scene s = scene_of_map("...../..#../.....");
    scene_add_light(&s, 8, 24, 96);
    return s;
}

void scene_free(scene *s)
{
    free(s->tiles);
    free(s->lights);
    free(s->ids);
    free(s->points);
    SDL_FreeSurface(s->cookie);
    SDL_FreeSurface(s->atlas);
    SDL_FreeSurface(s->normals);
}

uint8_t *scene_tile(const scene *s, int column, int row)
{
    return &s->tiles[(size_t)row * (size_t)s->world.columns + (size_t)column];
}

tl_light_def *scene_add_light(scene *s, float x, float y, float radius)
{
    const size_t count = (size_t)++s->light_count;
    tl_light_def *lights = realloc(s->lights, count * sizeof *lights);
    tl_light_id *ids = realloc(s->ids, count * sizeof *ids);
    require(lights && ids, "no memory for a light");
    s->lights = lights;
    s->ids = ids;
    tl_light_def *light = &lights[count - 1];
    *light = tl_default_light_def();
    light->position = (tl_vec2){x, y};
    light->radius = radius;
    return light;
}

tl_tile_def *scene_add_kind(scene *s, tl_tile_kind kind)
{
    require(s->kind_count < SCENE_MOST_KINDS, "too many kinds of tile");
    tl_tile_def *def = &s->kinds[s->kind_count++];
    *def = (tl_tile_def){kind, kind == TL_TILE_WALL ? s->world.tile_size.y : 0, .tint = {1, 1, 1},
                         .layers = TL_ALL_LAYERS};
    return def;
}

static int next_place(int *count)
{
    require(*count < SCENE_MOST_THINGS, "too many things of one sort");
    return (*count)++;
}

tl_occluder_def *scene_add_occluder(scene *s, tl_shape shape)
{
    tl_occluder_def *def = &s->occluders[next_place(&s->occluder_count)];
    *def = (tl_occluder_def){shape, s->world.tile_size.y, .layers = TL_ALL_LAYERS};
    return def;
}

tl_shadow_def *scene_add_shadow(scene *s, float x, float y, float height)
{
    tl_shadow_def *def = &s->shadows[next_place(&s->shadow_count)];
    *def = (tl_shadow_def){{x, y}, {12, 12}, height, .opacity = 0.5f};
    return def;
}

tl_volume_def *scene_add_volume(scene *s, tl_shape shape)
{
    tl_volume_def *def = &s->volumes[next_place(&s->volume_count)];
    *def = (tl_volume_def){shape, .intensity = 0.5f, .length = 128};
    return def;
}

tl_billboard_def *scene_add_billboard(scene *s, float x, float y, float width, float height)
{
    if (!s->atlas)
        s->atlas = picture_create(1, 1, WHITE);
    tl_billboard_def *def = &s->billboards[next_place(&s->billboard_count)];
    *def = (tl_billboard_def){{x, y},
                              .size = {width, height},
                              .base = TL_HALF_WIDTH,
                              .shadow = 1,
                              .layers = TL_ALL_LAYERS};
    return def;
}

const tl_vec2 *scene_keep_points(scene *s, const tl_vec2 *points, int count)
{
    enum {
        MOST_POINTS = 1024
    };
    if (!s->points)
        s->points = calloc(MOST_POINTS, sizeof *points);
    require(s->points && s->point_count + count <= MOST_POINTS, "no room for an outline");
    s->point_count += count;
    return memcpy(s->points + s->point_count - count, points, (size_t)count * sizeof *points);
}

tl_shape scene_box(scene *s, float left, float top, float right, float bottom)
{
    const tl_vec2 corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    return (tl_shape){.points = scene_keep_points(s, corners, 4), .point_count = 4};
}

int scene_step_count(const scene *s)
{
    return 2 + s->billboard_count + s->kind_count + s->occluder_count + s->shadow_count +
           s->volume_count + s->light_count;
}

bool scene_take_step(scene *s, tl_world *world, int step, tl_error *error)
{
    if (step-- == 0)
        return tl_world_set_sun(world, &s->sun, error) == TL_OK &&
               tl_world_set_look(world, &s->look, error) == TL_OK &&
               (!s->cookie || (s->cookie_id = tl_create_image(world, s->cookie, error)).value);
    if (step-- == 0)
        return !s->atlas || (s->atlas_id = tl_create_image(world, s->atlas, error)).value;
    if (step < s->billboard_count) {
        s->billboards[step].image = s->atlas_id;
        return (s->billboard_ids[step] = tl_create_billboard(world, &s->billboards[step], error))
            .value;
    }
    step -= s->billboard_count;
    if (step < s->kind_count)
        return tl_world_define_tile(world, (uint8_t)(step + 1), &s->kinds[step], error) == TL_OK;
    step -= s->kind_count;
    if (step < s->occluder_count)
        return (s->occluder_ids[step] = tl_create_occluder(world, &s->occluders[step], error))
            .value;
    step -= s->occluder_count;
    if (step < s->shadow_count)
        return (s->shadow_ids[step] = tl_create_shadow(world, &s->shadows[step], error)).value;
    step -= s->shadow_count;
    if (step < s->volume_count)
        return (s->volume_ids[step] = tl_create_volume(world, &s->volumes[step], error)).value;
    step -= s->volume_count;
    if (s->lights[step].cookie.value)
        s->lights[step].cookie = s->cookie_id;
    return (s->ids[step] = tl_create_light(world, &s->lights[step], error)).value;
}

tl_world *scene_build_world(scene *s)
{
    tl_error error;
    tl_world *world = tl_create_world(&s->world, &error);
    require(world, "%s", error.message);
    for (int step = 0; step < scene_step_count(s); step++)
        require(scene_take_step(s, world, step, &error), "seed %u: %s", s->seed, error.message);
    return world;
}

bool scene_has_transform(const scene *s)
{
    return s->transform.a != 0 || s->transform.b != 0;
}

void scene_aim(const scene *s, tl_view *view)
{
    assert_ok(scene_has_transform(s) ? tl_view_set_transform(view, &s->transform, NULL)
                                     : tl_view_set_camera(view, s->camera, s->zoom));
}
