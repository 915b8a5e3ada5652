/* Makes random, crowded and exhaustive scenes. */
#include "support/sample_scenes.h"

#include <math.h>

static void scatter_walls(dice *d, scene *s, int percent)
{
    for (int i = 0; i < s->world.columns * s->world.rows; i++)
        if (random_int(d, 0, 99) < percent)
            s->tiles[i] = (uint8_t)random_int(d, 1, 255);
}

/* Scattered tiles alone would seldom make a long slab or a thick wall. */
static void add_block(dice *d, scene *s)
{
    const int left = random_int(d, 0, s->world.columns - 1);
    const int top = random_int(d, 0, s->world.rows - 1);
    const int right = random_int(d, left, s->world.columns - 1);
    const int bottom = random_int(d, top, SDL_min(top + 2, s->world.rows - 1));
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            *scene_tile(s, column, row) = 1;
}

/* One draw to a statement here and below: C leaves the order within an initialiser open. */
tl_color random_color(dice *d, float brightest)
{
    const float r = random_float(d, 0, brightest);
    const float g = random_float(d, 0, brightest);
    return (tl_color){r, g, random_float(d, 0, brightest)};
}

static float random_coordinate(dice *d, float origin, float tile_size, int tiles)
{
    const float on_lattice = origin + tile_size * (float)random_int(d, -1, 2 * tiles + 1) / 2;
    switch (random_int(d, 0, 5)) {
    case 0:
    case 1:
        return on_lattice;
    case 2:
        return on_lattice + random_float(d, -0.02f, 0.02f);
    default:
        return origin + tile_size * random_float(d, -1.5f, (float)tiles + 1.5f);
    }
}

static void add_random_light(dice *d, scene *s, float span)
{
    const tl_world_def *world = &s->world;
    const float x = random_coordinate(d, world->origin.x, world->tile_size.x, world->columns);
    const float y = random_coordinate(d, world->origin.y, world->tile_size.y, world->rows);
    tl_light_def *light = scene_add_light(s, x, y, span * random_float(d, 0.1f, 1.5f));
    light->color = random_color(d, 1);
    light->intensity = random_float(d, 0.3f, 1.6f);
    light->falloff = (tl_falloff)random_int(d, TL_FALLOFF_SMOOTH, TL_FALLOFF_NONE);
    light->enabled = random_int(d, 0, 15) > 0;
}

/* Sizes and origins are multiples of a quarter, so that a float can be exactly on a grid line. */
static void shape_tiles(dice *d, tl_world_def *world)
{
    static const tl_vec2 sizes[] = {{16, 16}, {32, 32}, {8, 8},         {24, 24}, {1, 1},
                                    {32, 16}, {10, 14}, {7.25f, 12.5f}, {48, 20}};
    world->tile_size = sizes[random_int(d, 0, COUNT_OF(sizes) - 1)];
    if (random_int(d, 0, 1)) {
        world->origin.x = (float)random_int(d, -2000, 2000) / 4;
        world->origin.y = (float)random_int(d, -2000, 2000) / 4;
    }
}

scene random_scene(unsigned seed)
{
    dice d = {seed};
    const int columns = random_int(&d, 1, 14);
    scene s = scene_of_floor(columns, random_int(&d, 1, 11));
    s.seed = seed;
    s.world.walls = seed % 2 ? TL_WALLS_DARK : TL_WALLS_LIT;
    s.world.ambient = random_color(&d, random_int(&d, 0, 1) ? 0.25f : 0);
    shape_tiles(&d, &s.world);
    scatter_walls(&d, &s, random_int(&d, 3, 45));
    for (int blocks = random_int(&d, 0, 2); blocks > 0; blocks--)
        add_block(&d, &s);

    const tl_vec2 size = {(float)columns * s.world.tile_size.x,
                          (float)s.world.rows * s.world.tile_size.y};
    const float span = fmaxf(size.x, size.y);
    for (int lights = random_int(&d, 1, 5); lights > 0; lights--)
        add_random_light(&d, &s, span);

    s.width = random_int(&d, 49, 80);
    s.height = random_int(&d, 37, 60);
    s.zoom = 64 / span * random_float(&d, 0.6f, 2);
    s.camera.x = s.world.origin.x + size.x * random_float(&d, 0.3f, 0.7f);
    s.camera.y = s.world.origin.y + size.y * random_float(&d, 0.3f, 0.7f);
    s.camera.x -= (float)s.width / 2 / s.zoom;
    s.camera.y -= (float)s.height / 2 / s.zoom;
    if (random_int(&d, 0, 3) == 0) {
        /* Round numbers put pixel centres exactly on shadows' edges. */
        s.zoom = exp2f(roundf(log2f(s.zoom)));
        s.camera = (tl_vec2){roundf(s.camera.x), roundf(s.camera.y)};
    }
    return s;
}

scene crowded_scene(int width, int height, int light_count)
{
    dice d = {1};
    scene s = scene_of_floor(width / 16 + 1, height / 16 + 1);
    s.width = width;
    s.height = height;
    scatter_walls(&d, &s, 12);
    for (int i = 0; i < light_count; i++) {
        const float x = random_float(&d, 0, (float)width);
        const float y = random_float(&d, 0, (float)height);
        const float radius = (float)height * random_float(&d, 0.15f, 0.35f);
        tl_light_def *light = scene_add_light(&s, x, y, radius);
        light->color = random_color(&d, 1);
        light->intensity = fminf(1, 20 / (float)light_count);
        light->falloff = (tl_falloff)(i % 3);
    }
    return s;
}

scene forest_scene(void)
{
    enum {
        SIDE = 801
    };
    scene s = scene_of_floor(SIDE, SIDE);
    for (int i = 0; i < SIDE; i += 3)
        *scene_tile(&s, i, 0) = *scene_tile(&s, i, SIDE - 1) = *scene_tile(&s, 0, i) =
            *scene_tile(&s, SIDE - 1, i) = 1;
    scene_add_light(&s, 8 * SIDE + 1.3f, 8 * SIDE - 2.1f, 32 * SIDE);
    s.camera = (tl_vec2){-2000, -2000};
    s.zoom = 1.0f / 256;
    s.width = s.height = 66;
    return s;
}

void for_each_lattice_scene(int stride, void (*visit)(void *user, scene *s), void *user)
{
    static const char *const maps[] = {
        ".../.#./...",
        "...#/..#./.#../#...",
        "#.#./.#.#/#.#./.#.#",
        "#####/#...#/#.#.#/#...#/#####",
        "...../.###./.###./.###./.....",
        "###/###/###",
        "..#../..#../#####/..#../..#..",
        "##.###/#....#/#.##../..#..#/#.####",
        "#...../##..../###..#/####.#",
    };
    static const tl_vec2 tile_sizes[] = {{16, 16}, {20, 12}};
    int index = 0;
    for (int variant = 0; variant < 4 * COUNT_OF(maps); variant++) {
        scene s = scene_of_map(maps[variant / 4]);
        const tl_vec2 size = s.world.tile_size = tile_sizes[variant / 2 % 2];
        s.world.walls = variant % 2 ? TL_WALLS_DARK : TL_WALLS_LIT;
        s.camera = (tl_vec2){-size.x, -size.y};
        s.zoom = 0.5f;
        s.width = (s.world.columns + 2) * (int)size.x / 2;
        s.height = (s.world.rows + 2) * (int)size.y / 2;
        tl_light_def *light = scene_add_light(&s, 0, 0, 128);
        for (int y = -1; y <= 2 * s.world.rows + 1; y++) {
            for (int x = -1; x <= 2 * s.world.columns + 1; x++) {
                light->position = (tl_vec2){(float)x * size.x / 2, (float)y * size.y / 2};
                if (index++ % stride == 0)
                    visit(user, &s);
            }
        }
        scene_free(&s);
    }
}
