/*
 * Times the queries, in microseconds of CPU time each: sight [PREFIX...]
 *
 * With no arguments it uses the lighting benchmark's scenes. Otherwise each scene is PREFIX.txt, a
 * text map, and PREFIX.lights: a line that starts with the tile size, then `x y radius` lines.
 */
#include "workload.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <tilelight/query.h>
#include <time.h>

#ifdef HAVE_LIBTCOD
#include <libtcod/fov.h>
#endif

enum {
    QUERIES = 2000, /* in a round; every one is from a different place */
    ROUNDS = 9,
    MOST_CORNERS = 8192,
    MOST_RADIUS = 40
};

typedef struct trial {
    const workload *scene;
    tl_world *world;
    float range;
    void *rival_map;
} trial;

typedef void query(const trial *t, tl_vec2 at);

static tl_viewer viewer_of(const trial *t, tl_vec2 at)
{
    tl_viewer viewer = tl_default_viewer();
    viewer.position = at;
    viewer.range = t->range;
    return viewer;
}

static void ask_polygon(const trial *t, tl_vec2 at)
{
    static tl_vec2 corners[MOST_CORNERS];
    const tl_viewer viewer = viewer_of(t, at);
    int count = 0;
    if (tl_world_get_visible_polygon(t->world, &viewer, corners, MOST_CORNERS, &count) || count < 3)
        abort();
}

static void ask_tiles(const trial *t, tl_vec2 at)
{
    static bool seen[(2 * MOST_RADIUS + 1) * (2 * MOST_RADIUS + 1)];
    const tl_viewer viewer = viewer_of(t, at);
    const int tile = t->scene->tile, radius = (int)t->range / tile, side = 2 * radius + 1;
    const SDL_Rect area = {(int)at.x / tile - radius, (int)at.y / tile - radius, side, side};
    if (tl_world_get_visible_tiles(t->world, &viewer, 1, area, seen) || !seen[side * side / 2])
        abort();
}

static void ask_light(const trial *t, tl_vec2 at)
{
    tl_world_get_light(t->world, at);
}

static void ask_line_of_sight(const trial *t, tl_vec2 at)
{
    tl_world_has_line_of_sight(t->world, at, (tl_vec2){VIEW_WIDTH - at.x, VIEW_HEIGHT - at.y});
}

/* The best round's mean. */
static double time_query(const trial *t, query *ask)
{
    static tl_vec2 places[QUERIES];
    const int lamps = t->scene->lamp_count;
    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < QUERIES; i++)
            places[i] = workload_lamp_position(t->scene, i % lamps, round + i / lamps);
        const clock_t start = clock();
        for (int i = 0; i < QUERIES; i++)
            ask(t, places[i]);
        const double mean = 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / QUERIES;
        best = SDL_min(best, mean);
    }
    return best;
}

#ifdef HAVE_LIBTCOD
static void ask_libtcod(const trial *t, tl_vec2 at)
{
    const int tile = t->scene->tile;
    TCOD_map_compute_fov(t->rival_map, (int)at.x / tile, (int)at.y / tile, (int)t->range / tile,
                         true, FOV_SHADOW);
}

static double time_libtcod(trial t)
{
    const workload *scene = t.scene;
    t.rival_map = TCOD_map_new(scene->columns, scene->rows);
    for (int i = 0; i < scene->columns * scene->rows; i++)
        TCOD_map_set_properties(t.rival_map, i % scene->columns, i / scene->columns,
                                !scene->tiles[i], true);
    const double time = time_query(&t, ask_libtcod);
    TCOD_map_delete(t.rival_map);
    return time;
}
#endif

static tl_world *build_world(const workload *scene)
{
    tl_world_def def = tl_default_world_def();
    def.columns = scene->columns;
    def.rows = scene->rows;
    def.tile_size = (tl_vec2){scene->tile, scene->tile};
    def.tiles = scene->tiles;
    tl_world *world = tl_create_world(&def, NULL);
    tl_light_def light = tl_default_light_def();
    light.radius = scene->radius;
    for (int i = 0; i < scene->lamp_count; i++) {
        light.position = scene->lamps[i].home;
        tl_create_light(world, &light, NULL);
    }
    return world;
}

static void report(const char *name, const workload *scene)
{
    trial t = {.scene = scene, .world = build_world(scene), .range = scene->radius};
    printf("%-10s %7.2f", name, time_query(&t, ask_light));
    printf(" %7.3f", time_query(&t, ask_line_of_sight));
    printf(" %9.2f", time_query(&t, ask_polygon));
    tl_world_set_walls(t.world, TL_WALLS_DARK);
    printf(" %7.2f", time_query(&t, ask_polygon));
    t.range = TL_UNLIMITED_RANGE;
    printf(" %9.2f", time_query(&t, ask_polygon));
    for (int radius = 8; radius <= MOST_RADIUS; radius *= 5) {
        t.range = radius * scene->tile;
        printf(" %8.2f", time_query(&t, ask_tiles));
#ifdef HAVE_LIBTCOD
        printf(" %7.2f", time_libtcod(t));
#else
        printf(" %7s", "-");
#endif
    }
    printf("\n");
    tl_destroy_world(t.world);
}

static char *load_text(const char *prefix, const char *ending)
{
    char path[1024];
    SDL_snprintf(path, sizeof path, "%s%s", prefix, ending);
    return SDL_LoadFile(path, NULL);
}

static bool read_scene(workload *scene, const char *map, char *lights)
{
    int count = 0;
    for (const char *c = map; *c && count < MAX_TILES; c++)
        if (*c != '\n')
            scene->tiles[count++] = *c == '#';
    const char *first_end = SDL_strchr(map, '\n');
    scene->columns = first_end ? (int)(first_end - map) : 0;
    scene->rows = count / SDL_max(scene->columns, 1);
    scene->tile = SDL_atoi(lights);
    scene->lamp_count = 0;
    while ((lights = SDL_strchr(lights, '\n')) && *++lights && scene->lamp_count < MAX_LAMPS) {
        tl_vec2 *home = &scene->lamps[scene->lamp_count++].home;
        home->x = strtof(lights, &lights);
        home->y = strtof(lights, &lights);
        scene->radius = SDL_atoi(lights);
    }
    return scene->columns > 0 && scene->tile > 0 && scene->lamp_count > 0 && scene->radius > 0;
}

int main(int argc, char *argv[])
{
    static workload scene;
    printf("%-10s %7s %7s %9s %7s %9s %8s %7s %8s %7s\n", "", "light", "line", "poly lit", "dark",
           "unlimited", "tiles 8", "libtcod", "tiles 40", "libtcod");
    for (int i = 0; argc == 1 && i < WORKLOAD_COUNT; i++) {
        workload_generate(&scene, i, 1, 0);
        report(workload_name(i), &scene);
    }
    for (int i = 1; i < argc; i++) {
        char *map = load_text(argv[i], ".txt"), *lights = load_text(argv[i], ".lights");
        const bool is_read = map && lights && read_scene(&scene, map, lights);
        SDL_free(map);
        SDL_free(lights);
        if (!is_read) {
            fprintf(stderr, "cannot read the scene %s\nusage: sight [PREFIX...]\n", argv[i]);
            return 1;
        }
        const char *slash = SDL_strrchr(argv[i], '/');
        report(slash ? slash + 1 : argv[i], &scene);
    }
    return 0;
}
