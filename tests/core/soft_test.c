/* Holds soft shadows against many samples of the true source. */
#include "support/featured_scenes.h"
#include "support/lamp.h"
#include "support/shrink.h"

#include <math.h>
#include <tilelight/query.h>

/* One white light with no falloff, so that a pixel is the share of the source that it sees. */
static scene soft_scene(unsigned seed, bool is_line)
{
    scene s = featured_scene(seed, some_features(seed, WITH(OCCLUDERS) | WITH(SHAPED_TILES), 3));
    dice d = {seed};
    const tl_vec2 at = s.lights[0].position;
    s.world.ambient = (tl_color){0, 0, 0};
    s.light_count = 0;
    tl_light_def *light = scene_add_light(&s, at.x, at.y, 400 / s.zoom);
    light->falloff = TL_FALLOFF_NONE;
    const float tile = fminf(s.world.tile_size.x, s.world.tile_size.y);
    light->direction = random_float(&d, 0, 360);
    *(is_line ? &light->length : &light->source_radius) =
        tile * random_float(&d, 0.05f, 0.5f) * (is_line ? 2 : 1);
    return s;
}

/* Whether a pixel is far brighter, or far darker, than all eight around it. */
static bool stands_out(const SDL_Surface *picture, int x, int y)
{
    enum {
        STEP = 32
    };
    if (x == 0 || y == 0 || x == picture->w - 1 || y == picture->h - 1)
        return false;
    int brighter = 0, darker = 0;
    for (int i = 0; i < 9; i++) {
        const int step =
            picture_red(picture, x + i % 3 - 1, y + i / 3 - 1) - picture_red(picture, x, y);
        brighter += step > STEP;
        darker += step < -STEP;
    }
    return brighter == 8 || darker == 8;
}

/* Sums of error, as shares of full light. */
typedef struct score {
    double error;
    int pixels, sparkles;
    double penumbra_error, hard_error; /* In penumbrae: the picture's, and a hard shadow's. */
    int penumbra_pixels;
} score;

/* A shadow starts there as a sliver, which may catch one pixel's centre or just miss it. */
static bool is_on_an_outline(const terrain *land, point at)
{
    for (int i = 0; i < land->body_count; i++)
        if (figure_distance_to_edge(&land->bodies[i].figure, at) * land->scene->zoom < 0.25)
            return true;
    return false;
}

/* How far a level is from what the lamps give at a pixel. One whose centre is exactly on an edge
 * may take either side of it. */
static double error_at(const lamp *lamps, int count, point at, double level)
{
    const terrain *land = lamps->land;
    double low = 1, high = 0;
    for (int i = 0; i < 2 * count && !(low <= level && level <= high); i++) {
        const spot here = spot_shown(land, point_along(at, (point){1, 1}, i % 2 ? -1e-6 : 0));
        const double share = lamp_share_seen(&lamps[i / 2], &here);
        low = fmin(low, share);
        high = fmax(high, share);
    }
    return fmax(fmax(low - level, level - high), 0);
}

/* Returns whether the source is cut. */
static bool add_score(score *total, const scene *s, const SDL_Surface *picture)
{
    const framing frame = plain_framing(s);
    terrain land = terrain_of(s);
    tl_light_def point_light = s->lights[0];
    point_light.source_radius = point_light.length = 0;
    lamp soft = lamp_of(&land, s->lights), hard = lamp_of(&land, &point_light);
    /* So as not to pop, a line that only clips a wall is a mix of the lines a bend to each side. */
    const int count = soft.is_cut && s->lights->length > 0 ? 3 : 1;
    tl_light_def bent[2] = {s->lights[0], s->lights[0]};
    lamp lamps[3] = {soft};
    for (int i = 1; i < count; i++) {
        const point at =
            point_along(soft.centre.position, soft.forward, (2 * i - 3) * lamp_bend(s));
        bent[i - 1].position = (tl_vec2){(float)at.x, (float)at.y};
        lamps[i] = lamp_of(&land, &bent[i - 1]);
    }
    for (int i = 0; i < s->width * s->height; i++) {
        const int x = i % s->width, y = i / s->width;
        const spot here = spot_shown(&land, point_shown(s, &frame, x, y));
        const double share = lamp_share_seen(&soft, &here);
        const double level = picture_red(picture, x, y) / 255.0;
        const double error = fabs(level - share) < 0.05 ? fabs(level - share)
                                                        : error_at(lamps, count, here.at, level);
        total->error += error;
        total->pixels++;
        if (share > 0 && share < 1) {
            total->penumbra_error += error;
            total->hard_error += fabs(lamp_share_seen(&hard, &here) - share);
            total->penumbra_pixels++;
        }
        /* A beam thinner than a pixel may truly light just one. */
        if (stands_out(picture, x, y) && error > 0.125 && !is_on_an_outline(&land, here.at)) {
            print_error("seed %u: pixel (%d, %d) is %d, not %.0f\n", s->seed, x, y,
                        picture_red(picture, x, y), 255 * share);
            total->sparkles++;
        }
    }
    for (int i = 0; i < count; i++)
        lamp_free(&lamps[i]);
    lamp_free(&hard);
    terrain_free(&land);
    return soft.is_cut;
}

static void assert_close_to_many_samples(void **state, bool is_line)
{
    const rig *r = *state;
    const seeds range = rig_seeds(r, 60);
    score total = {0};
    double worst_whole = 0, worst_cut = 0;
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = soft_scene(seed, is_line);
        SDL_Surface *picture = light_scene(r, &s, NULL);
        const score before = total;
        const bool is_cut = add_score(&total, &s, picture);
        const double mean = (total.error - before.error) / (total.pixels - before.pixels);
        if (mean > (is_cut ? 0.05 : 0.02)) {
            scene_print(&s);
            print_error("its mean error is %.2f%%\n", 100 * mean);
        }
        double *worst = is_cut ? &worst_cut : &worst_whole;
        *worst = fmax(*worst, mean);
        SDL_FreeSurface(picture);
        scene_free(&s);
    }
    print_message("mean error %.3f%%; worst scene %.3f%%, or %.3f%% with the source cut\n",
                  100 * total.error / total.pixels, 100 * worst_whole, 100 * worst_cut);
    print_message("in penumbrae %.2f%%, against %.2f%% for hard shadows\n",
                  100 * total.penumbra_error / total.penumbra_pixels,
                  100 * total.hard_error / total.penumbra_pixels);
    assert_true(total.error / total.pixels <= 0.02);
    assert_true(worst_whole <= 0.02);
    /* A source that something cuts gives way to smaller ones, which are a little less exact. */
    assert_true(worst_cut <= 0.05);
    /* Penumbrae are a small part of a picture, so hard shadows could pass on the mean alone. */
    assert_true(total.penumbra_error < total.hard_error / 2);
    assert_int_equal(total.sparkles, 0);
}

static void discs_are_within_two_percent(void **state)
{
    assert_close_to_many_samples(state, false);
}

static void lines_are_within_two_percent(void **state)
{
    assert_close_to_many_samples(state, true);
}

static void full_light_and_shadow_are_exact_for_wide_sources(void **state)
{
    const rig *r = *state;
    const seeds range = rig_seeds(r, 24);
    int wrong = 0;
    for (unsigned seed = range.first; seed <= range.last && wrong < 3; seed++) {
        scene s = soft_scene(seed, seed % 4 < 2);
        s.lights[0].source_radius *= 4;
        s.lights[0].length *= 4;
        wrong += !matches_or_shrink(r, &s);
        scene_free(&s);
    }
    assert_int_equal(wrong, 0);
}

/* Hundreds of corners and faces, many of them hidden from the one light. */
static scene cluttered_scene(unsigned seed)
{
    dice d = {seed};
    scene s = scene_of_floor(30, 22);
    s.seed = seed;
    s.world.walls = (tl_walls)random_int(&d, 0, 1);
    for (int i = 0, percent = random_int(&d, 4, 30); i < 30 * 22; i++)
        s.tiles[i] = random_int(&d, 0, 99) < percent;
    tl_vec2 at = random_place(&d, &s);
    /* On the lattice, lines run along faces and through corners. */
    if (random_int(&d, 0, 1))
        at = (tl_vec2){8 * floorf(at.x / 8), 8 * floorf(at.y / 8)};
    tl_light_def *light = scene_add_light(&s, at.x, at.y, random_float(&d, 150, 450));
    light->falloff = TL_FALLOFF_NONE;
    light->direction = 45 * (float)random_int(&d, 0, 7);
    *(seed % 3 ? &light->source_radius : &light->length) = random_float(&d, 1, seed % 3 ? 12 : 60);
    if (seed % 5 == 0) {
        light->cone = random_float(&d, 20, 200);
        light->cone_fade = 10;
    }
    if (seed % 2)
        scene_add_kind(&s, TL_TILE_WALL)->face =
            (tl_face)random_int(&d, TL_FACE_EAST, TL_FACE_NORTH);
    for (int i = seed % 4 < 2 ? SCENE_MOST_THINGS : 0; i > 0; i--)
        scene_add_occluder(&s, random_shape(&d, &s));
    s.zoom = 0.5f;
    s.width = 240;
    s.height = 176;
    return s;
}

/* A view culls corners and files its fans. A query of a few pixels tries every one. */
static void culling_changes_nothing(void **state)
{
    const seeds range = rig_seeds(*state, 24);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = cluttered_scene(seed);
        stage st = stage_open(*state, &s, NULL);
        SDL_Surface *picture = stage_light(&st);
        for (int cell = 0; cell < 30 * 22; cell++) {
            const int x = cell % 30 * 8, y = cell / 30 * 8;
            int sum = 0;
            for (int i = 0; i < 64; i++)
                sum += picture_red(picture, x + i % 8, y + i / 8);
            tl_box_light box;
            assert_ok(
                tl_world_measure_light(st.world, &(SDL_FRect){2 * x, 2 * y, 16, 16}, 1, &box));
            require(fabs(255 * box.mean.r - sum / 64.0) <= 0.6,
                    "seed %u: the pixels from (%d, %d) average %.1f, not %.1f", seed, x, y,
                    sum / 64.0, 255 * box.mean.r);
        }
        SDL_FreeSurface(picture);
        stage_close(&st);
        scene_free(&s);
    }
}

static void full_light_and_shadow_are_exact_among_many_corners(void **state)
{
    const seeds range = rig_seeds(*state, 8);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = cluttered_scene(seed);
        s.zoom /= 4;
        s.width /= 4;
        s.height /= 4;
        check_scene(*state, &s);
        scene_free(&s);
    }
}

static int red_at(const rig *r, scene *s, int x, int y)
{
    s->lights[0].falloff = TL_FALLOFF_NONE;
    SDL_Surface *picture = light_scene(r, s, NULL);
    const int red = picture_red(picture, x, y);
    SDL_FreeSurface(picture);
    return red;
}

static void a_line_along_a_face_is_shaded_by_its_wall(void **state)
{
    scene s = scene_of_map("....../....../..#.../....../......");
    /* From (48, 4) to (48, 44), so that its last 12 pixels lie on the wall's east face. */
    tl_light_def *light = scene_add_light(&s, 48, 24, 200);
    light->length = 40;
    for (int turn = 0; turn < 2; turn++) {
        light->direction = 180.0f * (float)turn;
        s.world.walls = (tl_walls)turn;
        assert_in_range(red_at(*state, &s, 10, 10), 255 * 28 / 40 - 1, 255 * 28 / 40 + 2);
        assert_int_equal(red_at(*state, &s, 90, 10), 255);
    }
    scene_free(&s);
}

static void a_line_along_a_slope_does_not_shine_through_it(void **state)
{
    static const tl_vec2 corners[] = {{0, 0}, {16, 0}, {0, 16}};
    scene s = scene_of_map("..../..../..1./....");
    tl_tile_def *slope = scene_add_kind(&s, TL_TILE_WALL);
    slope->points = corners;
    slope->point_count = COUNT_OF(corners);
    /* From (60, 20) to (44, 36), so that a quarter of it lies on the slope. */
    tl_light_def *light = scene_add_light(&s, 52, 28, 200);
    light->length = 16 * sqrtf(2);
    light->direction = 45;
    assert_in_range(red_at(*state, &s, 20, 4), 255 * 3 / 4 - 1, 255 * 3 / 4 + 2);
    scene_free(&s);
}

static void any_number_of_outlines_can_share_a_corner(void **state)
{
    static const tl_vec2 post[] = {{80, 96}, {80, 80}};
    scene s = scene_of_floor(10, 10);
    scene_add_light(&s, 94.74f, 75.8f, 200)->source_radius = 4;
    for (int i = 0; i < 12; i++)
        scene_add_occluder(&s, scene_box(&s, i % 2 ? 64 : 80, 96, i % 2 ? 80 : 96, 112));
    scene_add_occluder(&s, (tl_shape){post, 2, .position = {0, 0}});
    /* Every ray to it crosses the post, or leaves the eastern box. */
    assert_int_equal(red_at(*state, &s, 69, 110), 0);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(discs_are_within_two_percent),
        cmocka_unit_test(lines_are_within_two_percent),
        cmocka_unit_test(full_light_and_shadow_are_exact_for_wide_sources),
        cmocka_unit_test(culling_changes_nothing),
        cmocka_unit_test(full_light_and_shadow_are_exact_among_many_corners),
        cmocka_unit_test(a_line_along_a_face_is_shaded_by_its_wall),
        cmocka_unit_test(a_line_along_a_slope_does_not_shine_through_it),
        cmocka_unit_test(any_number_of_outlines_can_share_a_corner),
    };
    return RUN_ON_RIG(tests);
}
