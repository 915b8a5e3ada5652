/* Holds the soft shadows of glass, of low and overhead things, and of the sun against many rays. */
#include "support/edge_errors.h"
#include "support/featured_scenes.h"
#include "support/lamp.h"
#include "support/shrink.h"
#include "support/sky.h"

#include <math.h>

typedef enum subject {
    OF_GLASS,
    OF_LOW_THINGS,
    OF_OVERHEAD_THINGS,
    OF_SUN
} subject;

static void add_overhead(dice *d, scene *s)
{
    const float tile = s->world.tile_size.y;
    for (int i = random_int(d, 1, 4); i > 0; i--) {
        tl_occluder_def *def = scene_add_occluder(s, random_shape(d, s));
        def->bottom = tile * random_float(d, 0.2f, 1.2f);
        def->height = def->bottom + tile * random_float(d, 0, 1.5f);
    }
}

/* White light with no falloff or ambient, so that a pixel is the share of the source that it gets.
 */
static scene scene_of(subject which, unsigned seed)
{
    static const unsigned features[] = {
        [OF_GLASS] = WITH(GLASS),
        [OF_LOW_THINGS] = WITH(HEIGHTS) | WITH(OCCLUDERS),
        [OF_OVERHEAD_THINGS] = WITH(HEIGHTS),
        [OF_SUN] = WITH(HEIGHTS) | WITH(ROOFS),
    };
    const unsigned sometimes = WITH(OCCLUDERS) | WITH(SHAPED_TILES) | WITH(TRANSFORMS);
    scene s = featured_scene(seed, features[which] | some_features(seed, sometimes, 3));
    dice d = {seed};
    const tl_vec2 at = s.lights[0].position;
    const float tile = fminf(s.world.tile_size.x, s.world.tile_size.y);
    s.world.ambient = (tl_color){0, 0, 0};
    s.look.aliased = true;
    s.light_count = 0;
    if (which == OF_OVERHEAD_THINGS || (which == OF_SUN && seed % 2))
        add_overhead(&d, &s);
    if (which == OF_SUN) {
        s.sun.direction = seed % 3 ? random_float(&d, 0, 360) : 45 * (float)(seed % 8);
        s.sun.elevation = seed % 7 ? random_float(&d, 15, 80) : 90;
        s.sun.size = random_float(&d, 2, 20);
        s.sun.intensity = s.sun.shadow = 1;
        return s;
    }
    tl_light_def *light = scene_add_light(&s, at.x, at.y, 400 / s.zoom);
    light->falloff = TL_FALLOFF_NONE;
    light->direction = random_float(&d, 0, 360);
    light->height = which == OF_GLASS ? 0 : s.world.tile_size.y * random_float(&d, 1.1f, 4);
    *(seed % 3 ? &light->source_radius : &light->length) =
        tile * random_float(&d, 0.1f, 0.4f) * (seed % 3 ? 1 : 2);
    return s;
}

/* Sums of error, as shares of full light. */
typedef struct score {
    double error, penumbra_error, hard_error; /* The last is a hard shadow's, in penumbrae. */
    double excess;                            /* The part of the first that is too bright. */
    int pixels, penumbra_pixels;
} score;

static void add_pixel(score *total, Uint32 argb, shade soft, shade hard)
{
    double error = 0, hard_error = 0, excess = 0;
    for (int c = 0; c < 3; c++) {
        const double over = channel_of(argb, c) / 255.0 - soft.channels[c].low;
        excess = fmax(excess, over);
        error = fmax(error, fabs(over));
        hard_error = fmax(hard_error, fabs(hard.channels[c].low - soft.channels[c].low));
    }
    total->error += error;
    total->excess += excess;
    total->pixels++;
    if (hard_error > 0.01) {
        total->penumbra_error += error;
        total->hard_error += hard_error;
        total->penumbra_pixels++;
    }
}

static shade grey(double level)
{
    return shade_of((tl_color){(float)level, (float)level, (float)level});
}

/* Returns whether the lamp's source is cut. */
static bool add_score(score *total, const scene *s, const SDL_Surface *picture)
{
    const framing frame = plain_framing(s);
    terrain land = terrain_of(s);
    lamp l = s->light_count ? lamp_of(&land, s->lights) : (lamp){0};
    /* Every third pixel, which moves along from row to row. */
    for (int i = 0; i < s->width * s->height; i += s->width % 3 ? 3 : 4) {
        const int x = i % s->width, y = i / s->width;
        const spot here = spot_shown(&land, point_shown(s, &frame, x, y));
        const Uint32 argb = *picture_pixel(picture, x, y);
        if (!s->light_count)
            add_pixel(total, argb, grey(sky_share_seen(&land, here.at)),
                      grey(!sky_is_shaded(&land, here.at)));
        else if (lamp_distance(&l, here.at) < s->lights->radius)
            add_pixel(total, argb, lamp_mean_through(&l, &here, true),
                      lamp_mean_through(&l, &here, false));
    }
    lamp_free(&l);
    terrain_free(&land);
    return l.is_cut;
}

static void assert_close_to_many_rays(void **state, subject which)
{
    const seeds range = rig_seeds(*state, 36);
    score total = {0};
    double worst = 0;
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = scene_of(which, seed);
        SDL_Surface *picture = light_scene(*state, &s, NULL);
        const score before = total;
        const bool is_cut = add_score(&total, &s, picture);
        const double mean = (total.error - before.error) / SDL_max(total.pixels - before.pixels, 1);
        /* As among walls, the sources that stand in for a cut one are a little less exact. */
        if (mean > (is_cut ? 0.05 : 0.02))
            scene_print(&s);
        require(mean <= (is_cut ? 0.05 : 0.02), "its mean error is %.2f%%", 100 * mean);
        worst = fmax(worst, mean);
        SDL_FreeSurface(picture);
        scene_free(&s);
    }
    print_message("mean error %.3f%%, of which %.3f%% is too bright; worst scene %.3f%%\n",
                  100 * total.error / total.pixels, 100 * total.excess / total.pixels, 100 * worst);
    print_message("in %d penumbra pixels %.2f%%, against %.2f%% for hard shadows\n",
                  total.penumbra_pixels, 100 * total.penumbra_error / total.penumbra_pixels,
                  100 * total.hard_error / total.penumbra_pixels);
    assert_true(total.error / total.pixels <= 0.01);
    assert_true(total.penumbra_error < total.hard_error / 3);
}

static void glass_is_close_to_many_rays(void **state)
{
    assert_close_to_many_rays(state, OF_GLASS);
}

static void low_things_are_close_to_many_rays(void **state)
{
    assert_close_to_many_rays(state, OF_LOW_THINGS);
}

static void overhead_things_are_close_to_many_rays(void **state)
{
    assert_close_to_many_rays(state, OF_OVERHEAD_THINGS);
}

static void the_sun_is_close_to_many_rays(void **state)
{
    assert_close_to_many_rays(state, OF_SUN);
}

static void full_light_and_shadow_are_exact(void **state)
{
    const seeds range = rig_seeds(*state, 48);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = scene_of((subject)(seed % 4), seed / 4 + 100);
        for (int i = 0; i < 3; i++) {
            const tl_vec2 at = random_place(&(dice){3 * seed + (unsigned)i}, &s);
            scene_add_billboard(&s, at.x, at.y, s.world.tile_size.x, 2 * s.world.tile_size.y)
                ->shadow = 0;
        }
        assert_true(matches_or_shrink(*state, &s));
        scene_free(&s);
    }
}

static edge_errors edge_errors_of(const rig *r, subject which, bool is_aliased)
{
    edge_errors errors = {0};
    const seeds range = rig_seeds(r, 12);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = scene_of(which, seed);
        s.look.aliased = is_aliased;
        SDL_Surface *picture = light_scene(r, &s, NULL);
        measure_against_enlarged(&s, picture, &errors);
        SDL_FreeSurface(picture);
        scene_free(&s);
    }
    return errors;
}

/* Fences are smoothed less exactly than glass is, most of all where several shadows end together.
 */
static void sharp_edges_are_smoothed(void **state)
{
    for (subject which = OF_GLASS; which <= OF_SUN; which++) {
        const edge_errors smooth = edge_errors_of(*state, which, false),
                          jagged = edge_errors_of(*state, which, true);
        print_message("on edges %.1f/255, against %.1f when aliased\n", mean_edge_error(&smooth),
                      mean_edge_error(&jagged));
        assert_true(mean_edge_error(&smooth) < 0.6 * mean_edge_error(&jagged));
        if (which == OF_GLASS)
            assert_true(mean_edge_error(&smooth) <= 12 && smooth.worst_elsewhere <= 16);
    }
}

static double gap_between(tl_color a, tl_color b)
{
    return 255 * fmaxf(fabsf(a.r - b.r), fmaxf(fabsf(a.g - b.g), fabsf(a.b - b.b)));
}

/* Whether the query is the same a little way off, so that no sharp edge is near. */
static bool is_calm(const tl_world *world, tl_vec2 at, float reach)
{
    const tl_color here = tl_world_get_light(world, at);
    bool is = true;
    for (int i = 0; i < 8 && is; i++) {
        const point near = point_along(point_of(at), heading(45 * i), reach);
        is = gap_between(here, tl_world_get_light(world, (tl_vec2){(float)near.x, (float)near.y})) <
             24;
    }
    return is;
}

/* A query cuts circles finer than a picture does, which shows in their penumbrae, so they are left
 * out. */
static void queries_and_tints_agree_with_the_picture(void **state)
{
    const seeds range = rig_seeds(*state, 80);
    int asked = 0, partly_lit = 0, wrong = 0;
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = scene_of((subject)(seed % 4), seed / 4 + 200);
        for (int i = s.occluder_count - 1; i >= 0; i--)
            if (!s.occluders[i].shape.point_count)
                s.occluders[i] = s.occluders[--s.occluder_count];
        stage st = stage_open(*state, &s, NULL);
        SDL_Surface *picture = stage_light(&st);
        const framing frame = plain_framing(&s);
        dice d = {seed};
        for (int i = 0; i < 100; i++) {
            const int x = random_int(&d, 0, s.width - 1), y = random_int(&d, 0, s.height - 1);
            const point shown = point_shown(&s, &frame, x, y);
            const tl_vec2 at = {(float)shown.x, (float)shown.y};
            if (!is_calm(st.world, at, 1.5f / s.zoom))
                continue;
            const Uint32 argb = *picture_pixel(picture, x, y);
            const tl_color pixel = {channel_of(argb, 0) / 255.0f, channel_of(argb, 1) / 255.0f,
                                    channel_of(argb, 2) / 255.0f};
            const float surface = tl_world_get_surface_height(st.world, at);
            tl_color corners[4];
            assert_ok(
                tl_view_light_sprites(st.view, &(tl_upright_quad){at, 0, 0, 0}, 1, corners, NULL));
            double gap = gap_between(pixel, tl_world_get_light(st.world, at));
            /* A sprite's heights are from the floor, and in the air nothing stands on a wall. */
            if (surface == 0)
                gap = fmax(gap,
                           fmax(gap_between(pixel, corners[0]),
                                gap_between(pixel, tl_world_get_light_at_height(st.world, at, 0))));
            asked++;
            partly_lit += pixel.r > 0.1 && pixel.r < 0.9;
            if (gap > 3)
                print_error("seed %u: pixel (%d, %d) is %.1f/255 from an answer\n", seed, x, y,
                            gap);
            wrong += gap > 3;
        }
        SDL_FreeSurface(picture);
        stage_close(&st);
        scene_free(&s);
    }
    assert_true(partly_lit > asked / 40);
    assert_int_equal(wrong, 0);
}

/* ---- The sun, by arithmetic ---- */

static double share_of_disc(double offset)
{
    const double u = SDL_clamp(offset, -1, 1);
    return 0.5 + (u * sqrt(1 - u * u) + asin(u)) / acos(-1);
}

/* A wall 64 high fills the left of the map down to y = 64, and its shadow falls right to x = 96. */
static scene scene_of_sunny_wall(float size)
{
    scene s = scene_of_map("11......../11......../11......../11......../........../..........");
    scene_add_kind(&s, TL_TILE_WALL)->height = 64;
    s.world.ambient = (tl_color){0, 0, 0};
    s.sun = (tl_sun){0, 45, {1, 1, 1}, 1, 1, size};
    return s;
}

static void a_shadow_is_sharp_at_its_foot_and_blurs_toward_its_tip(void **state)
{
    scene s = scene_of_sunny_wall(4);
    /* Only its far side is left, so that no other edge casts. */
    static const tl_vec2 side[] = {{32, 0}, {32, 64}};
    s.kinds[0].height = 0;
    scene_add_occluder(&s, (tl_shape){side, .point_count = 2})->height = 64;
    SDL_Surface *picture = light_scene(*state, &s, NULL);
    const double degree = acos(-1) / 180;
    /* The wall's top is this far above the horizon, and the sun from 43 to 47 degrees. */
    for (int x = 32; x < 120; x++) {
        const double top = atan2(64, x + 0.5 - 32) / degree;
        assert_float_equal(picture_red(picture, x, 32), 255 * share_of_disc((45 - top) / 2), 5);
    }
    assert_int_equal(picture_red(picture, 31, 32), 255);
    assert_int_equal(picture_red(picture, 33, 63), 0);
    assert_int_equal(picture_red(picture, 33, 64), 255);
    /* Beside it, the edge is as wide as the sun looks from the point on the corner that casts it.
     */
    for (int y = 58; y < 70; y++) {
        const double aside = atan2(y + 0.5 - 64, 48.5 * sqrt(2)) / degree;
        assert_float_equal(picture_red(picture, 80, y), 255 * share_of_disc(aside / 2), 2);
    }
    SDL_FreeSurface(picture);
    scene_free(&s);
}

static void no_sun_creeps_under_a_roof_or_between_things_that_touch(void **state)
{
    const seeds range = rig_seeds(*state, 200);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = scene_of_map("......../.1212.../.2121.../.1122.../......../........");
        dice d = {s.seed = seed};
        scene_add_kind(&s, TL_TILE_FLOOR)->roof = 24;
        scene_add_kind(&s, TL_TILE_FLOOR)->roof = seed % 2 ? 24 : 40;
        s.world.ambient = (tl_color){0, 0, 0};
        s.sun =
            (tl_sun){seed % 4 < 2 ? 0 : random_float(&d, -4, 4), 30, {1, 1, 1}, 1, 1, .size = 0};
        s.sun.size = powf(45, random_float(&d, -1, 1));
        if (seed % 3 == 0) {
            s.sun.direction = random_float(&d, 0, 360);
            s.sun.elevation = random_float(&d, 0.1f, 90);
        }
        SDL_Surface *picture = light_scene(*state, &s, NULL);
        /* The shadow is 41 long, and the largest sun takes half of that and 23 degrees off it. */
        for (int y = 16; y < 64; y++) {
            const bool is_deep = seed % 3 && y >= 32 && y < 48;
            for (int x = 16; x < (is_deep ? 94 : 80); x++)
                require(picture_red(picture, x, y) == 0, "seed %u: pixel (%d, %d) is %d", seed, x,
                        y, picture_red(picture, x, y));
        }
        SDL_FreeSurface(picture);
        scene_free(&s);
    }
}

/* However small it is, a soft sun has no jagged edges. */
static void a_tiny_sun_is_as_smooth_as_a_hard_one(void **state)
{
    scene s = scene_of_sunny_wall(0);
    s.sun.direction = 17;
    SDL_Surface *hard = light_scene(*state, &s, NULL);
    s.sun.size = 0.01f;
    SDL_Surface *soft = light_scene(*state, &s, NULL);
    for (int i = 0; i < s.width * s.height; i++) {
        const int x = i % s.width, y = i / s.width;
        require(abs(picture_red(hard, x, y) - picture_red(soft, x, y)) <= 40,
                "pixel (%d, %d) is %d, not %d", x, y, picture_red(soft, x, y),
                picture_red(hard, x, y));
    }
    SDL_FreeSurface(hard);
    SDL_FreeSurface(soft);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(glass_is_close_to_many_rays),
        cmocka_unit_test(low_things_are_close_to_many_rays),
        cmocka_unit_test(overhead_things_are_close_to_many_rays),
        cmocka_unit_test(the_sun_is_close_to_many_rays),
        cmocka_unit_test(full_light_and_shadow_are_exact),
        cmocka_unit_test(sharp_edges_are_smoothed),
        cmocka_unit_test(queries_and_tints_agree_with_the_picture),
        cmocka_unit_test(a_shadow_is_sharp_at_its_foot_and_blurs_toward_its_tip),
        cmocka_unit_test(no_sun_creeps_under_a_roof_or_between_things_that_touch),
        cmocka_unit_test(a_tiny_sun_is_as_smooth_as_a_hard_one),
    };
    return RUN_ON_RIG(tests);
}
