/* A soft or line light changes little when it, or an occluder near it, moves a little. */
#include "support/featured_scenes.h"
#include "support/rig.h"
#include "support/terrain.h"

#include <math.h>

#define STEP 0.02
#define STEPS 50
#define RADIUS 256
#define NEAR 3 /* The manual promises nothing this close to a corner. */

static int count_popped(const SDL_Surface *a, const SDL_Surface *b)
{
    const Uint32 *first = a->pixels, *second = b->pixels;
    int count = 0;
    for (int i = 0; i < a->w * a->h; i++)
        count += abs((int)(first[i] & 0xff) - (int)(second[i] & 0xff)) > 16;
    return count;
}

static bool is_in_the_open(const scene *s, tl_vec2 at)
{
    terrain land = terrain_of(s);
    bool is_open = terrain_height(&land, point_of(at)) == 0;
    for (const body *b = land.bodies; b < land.bodies + land.body_count; b++) {
        is_open &=
            figure_distance_to_edge(&b->figure, point_of(at)) > (b->figure.count ? 2 * STEP : NEAR);
        for (int i = 0; i < b->figure.count; i++)
            is_open &= length_of(point_less(b->figure.corners[i], point_of(at))) > NEAR;
    }
    terrain_free(&land);
    return is_open && hypot(remainder(at.x, 16), remainder(at.y, 16)) > NEAR;
}

/* Moves `moved`, which is the light's position or the first occluder's, through where it is. */
static int count_pops(const rig *r, scene *s, tl_vec2 *moved, point way)
{
    const point middle = point_of(*moved);
    const double reach = (acos(-1) * RADIUS + 2 * s->lights->length) * RADIUS;
    SDL_Surface *before = NULL;
    int pops = 0;
    for (int step = 0; step <= STEPS && !pops; step++) {
        const point at = point_along(middle, way, (step - STEPS / 2.0) * STEP);
        *moved = (tl_vec2){(float)at.x, (float)at.y};
        SDL_Surface *now = is_in_the_open(s, s->lights->position) ? light_scene(r, s, NULL) : NULL;
        const int popped = before && now ? count_popped(before, now) : 0;
        if (popped >= reach / 300) {
            scene_print(s);
            print_error("a step along (%g, %g) to there changed 1 pixel in %.0f\n\n", way.x, way.y,
                        reach / popped);
            pops++;
        }
        SDL_FreeSurface(before);
        before = now;
    }
    SDL_FreeSurface(before);
    return pops;
}

/* A light near the middle of a cluttered map, in a picture that holds all its reach. */
static scene scene_to_shake(dice *d, unsigned seed)
{
    scene s = scene_of_floor(9, 9);
    s.seed = seed;
    s.world.walls = (tl_walls)random_int(d, 0, 1);
    for (int i = 0; i < 81; i++)
        s.tiles[i] = random_int(d, 0, 5) == 0;
    tl_light_def *light = scene_add_light(&s, 0, 0, RADIUS);
    light->position.x = random_float(d, 56, 88);
    light->position.y = random_float(d, 56, 88);
    light->falloff = TL_FALLOFF_NONE;
    light->direction = seed % 4 < 2 ? 90 * (float)random_int(d, 0, 3) : random_float(d, 0, 360);
    s.camera = (tl_vec2){-264.3f, -264.4f};
    s.width = s.height = 2 * RADIUS + 160;
    return s;
}

static bool lies_along(const tl_shape *shape, const tl_light_def *light)
{
    const figure f = figure_of(shape);
    return f.count == 2 &&
           fabs(dot_product(point_less(f.corners[1], f.corners[0]), heading(light->direction))) < 1;
}

/* Puts the scene's one occluder so that a corner of it, or its rim, is at a point. */
static tl_vec2 *place_occluder(dice *d, scene *s, point at)
{
    tl_shape shape = random_int(d, 0, 1) ? random_shape(d, s) : scene_box(s, -8, -8, 8, 8);
    shape.position = (tl_vec2){0, 0};
    /* Nor does the manual promise anything for a segment that lies along a line. */
    while (lies_along(&shape, s->lights))
        shape.rotation += 1;
    const figure f = figure_of(&shape);
    const point corner = f.count
                             ? f.corners[random_int(d, 0, f.count - 1)]
                             : point_along((point){0, 0}, heading(s->lights->direction), f.radius);
    shape.position = (tl_vec2){(float)(at.x - corner.x), (float)(at.y - corner.y)};
    return &scene_add_occluder(s, shape)->shape.position;
}

static void lines_do_not_pop(void **state)
{
    const seeds range = rig_seeds(*state, 60);
    int pops = 0;
    for (unsigned seed = range.first; seed <= range.last && pops < 3; seed++) {
        dice d = {seed};
        scene s = scene_to_shake(&d, seed);
        tl_light_def *light = s.lights;
        light->length = random_float(&d, 64, 128);
        const point across = heading(light->direction), along = {-across.y, across.x};
        const double place = random_float(&d, -0.5f, 0.5f) * light->length;
        tl_vec2 *moved = &light->position;
        if (seed % 2) {
            moved = place_occluder(&d, &s, point_along(point_of(light->position), along, place));
        } else {
            /* The line sweeps over the corner of a wall. */
            const point at = point_along((point){64, 64}, along, place);
            *scene_tile(&s, random_int(&d, 3, 4), random_int(&d, 3, 4)) = 1;
            *moved = (tl_vec2){(float)at.x, (float)at.y};
        }
        pops += count_pops(*state, &s, moved, across);
        scene_free(&s);
    }
    assert_int_equal(pops, 0);
}

static void discs_do_not_pop(void **state)
{
    const seeds range = rig_seeds(*state, 60);
    int pops = 0;
    for (unsigned seed = range.first; seed <= range.last && pops < 3; seed++) {
        dice d = {seed};
        scene s = scene_to_shake(&d, seed);
        tl_light_def *light = s.lights;
        light->source_radius = random_float(&d, 2, 20);
        const point way = heading(light->direction);
        const double gap = light->source_radius * fminf(random_float(&d, 0.1f, 1.2f), 1);
        tl_vec2 *occluder =
            place_occluder(&d, &s, point_along(point_of(light->position), way, -gap));
        pops += count_pops(*state, &s, seed % 2 ? occluder : &light->position, way);
        scene_free(&s);
    }
    assert_int_equal(pops, 0);
}

/* Glass, and things that are low or overhead, come and go smoothly too. */
static void filters_do_not_pop(void **state)
{
    const seeds range = rig_seeds(*state, 36);
    int pops = 0;
    for (unsigned seed = range.first; seed <= range.last && pops < 3; seed++) {
        dice d = {seed};
        scene s = scene_to_shake(&d, seed);
        tl_light_def *light = s.lights;
        const bool is_line = seed % 2;
        const point way = heading(light->direction), along = {-way.y, way.x};
        *(is_line ? &light->length : &light->source_radius) =
            is_line ? random_float(&d, 64, 128) : random_float(&d, 2, 20);
        light->height = 16;
        const point near = is_line
                               ? point_along(point_of(light->position), along,
                                             random_float(&d, -0.5f, 0.5f) * light->length)
                               : point_along(point_of(light->position), way, -light->source_radius);
        tl_vec2 *moved = place_occluder(&d, &s, near);
        s.occluders[0].tint = seed % 3 ? (tl_color){0, 0, 0} : (tl_color){1, 1, 0.1f};
        /* Any nearer to the lamp's height, the tip of a shadow truly moves many times as fast. */
        s.occluders[0].height = random_float(&d, 8, 14);
        s.occluders[0].bottom = seed % 3 == 1 ? 6 : 0;
        pops += count_pops(*state, &s, moved, way);
        scene_free(&s);
    }
    assert_int_equal(pops, 0);
}

static void a_line_sinks_into_glass_gradually(void **state)
{
    scene s = scene_to_shake(&(dice){1}, 1);
    SDL_memset(s.tiles, 0, 81);
    s.lights->position = (tl_vec2){72, 72};
    s.lights->length = 80;
    s.lights->direction = 90;
    tl_occluder_def *pane = scene_add_occluder(&s, scene_box(&s, 80, 72, 112, 80));
    pane->tint = (tl_color){1, 1, 0.1f};
    assert_int_equal(count_pops(*state, &s, &pane->shape.position, (point){0, 1}), 0);
    scene_free(&s);
}

/* A box 16 thick across a line of 80 leaves 41 of it on one side, and 23 on the other. */
static void a_line_shines_from_both_sides_of_what_crosses_it(void **state)
{
    scene s = scene_of_floor(12, 12);
    tl_light_def *light = scene_add_light(&s, 96, 96, 400);
    light->falloff = TL_FALLOFF_NONE;
    light->length = 80;
    light->direction = 90;
    tl_occluder_def *box = scene_add_occluder(&s, scene_box(&s, 97, 20, 113, 172));
    for (int is_wall = 0; is_wall < 2; is_wall++) {
        box->is_wall = is_wall;
        SDL_Surface *picture = light_scene(*state, &s, NULL);
        /* The line runs from x = 56 to 136. A wall ends it, and the rest takes all its light. */
        assert_in_range(picture_red(picture, 70, 140), is_wall ? 255 : 255 * 41 / 80,
                        is_wall ? 255 : 255 * 41 / 80 + 1);
        assert_in_range(picture_red(picture, 130, 140), is_wall ? 0 : 255 * 23 / 80,
                        is_wall ? 0 : 255 * 23 / 80 + 1);
        SDL_FreeSurface(picture);
    }
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_do_not_pop),
        cmocka_unit_test(discs_do_not_pop),
        cmocka_unit_test(filters_do_not_pop),
        cmocka_unit_test(a_line_sinks_into_glass_gradually),
        cmocka_unit_test(a_line_shines_from_both_sides_of_what_crosses_it),
    };
    return RUN_ON_RIG(tests);
}
