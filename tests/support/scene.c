/* Makes, prints and frees scenes. */
#include "support/scene.h"

#include <string.h>

scene scene_of_floor(int columns, int rows)
{
    scene s = {
        .world = tl_default_world_def(),
        .tiles = calloc((size_t)columns, (size_t)rows),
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
    for (int row = 0; row < s.world.rows; row++)
        for (int column = 0; column < columns; column++)
            *scene_tile(&s, column, row) = map[row * (columns + 1) + column] == '#';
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

tl_world *scene_build_world(scene *s)
{
    tl_error error;
    tl_world *world = tl_create_world(&s->world, &error);
    require(world, "%s", error.message);
    for (int i = 0; i < s->light_count; i++) {
        s->ids[i] = tl_create_light(world, &s->lights[i], &error);
        require(s->ids[i].value, "%s", error.message);
    }
    return world;
}

void scene_print(const scene *s)
{
    enum {
        MOST_PRINTED = 24
    };
    const tl_world_def *world = &s->world;
    print_error("seed %u: %d x %d tiles of %g x %g at (%.9g, %.9g), %s walls\n", s->seed,
                world->columns, world->rows, world->tile_size.x, world->tile_size.y,
                world->origin.x, world->origin.y, world->walls == TL_WALLS_LIT ? "lit" : "dark");
    for (int row = 0; row < SDL_min(world->rows, MOST_PRINTED); row++) {
        char line[MOST_PRINTED + 1] = {0};
        for (int column = 0; column < SDL_min(world->columns, MOST_PRINTED); column++)
            line[column] = *scene_tile(s, column, row) ? '#' : '.';
        print_error("    %s\n", line);
    }
    print_error("ambient (%g, %g, %g), camera (%.9g, %.9g), zoom %.9g, %d x %d, %d lights\n",
                world->ambient.r, world->ambient.g, world->ambient.b, s->camera.x, s->camera.y,
                s->zoom, s->width, s->height, s->light_count);
    for (int i = 0; i < SDL_min(s->light_count, MOST_PRINTED); i++) {
        const tl_light_def *light = &s->lights[i];
        print_error("    (%.9g, %.9g) radius %.9g, (%g, %g, %g) x %g, falloff %d%s\n",
                    light->position.x, light->position.y, light->radius, light->color.r,
                    light->color.g, light->color.b, light->intensity, (int)light->falloff,
                    light->enabled ? "" : ", off");
    }
}
