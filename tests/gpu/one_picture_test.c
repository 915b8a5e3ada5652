/*
 * The GPU's mask is the CPU's, edges and all. Other tests hold the CPU's against references, some
 * of which take too long to run twice.
 */
#include "bounce/levels.h"
#include "gpu/context.h"
#include "support/featured_scenes.h"
#include "support/picture.h"
#include "support/rig.h"

#include <tilelight/query.h>

/* Each back end is within 2 of the truth, and the GPU may add 1 for a light. */
#define TOLERANCE 5

/* A sharp edge through a pixel's very centre may fall either way: at most one pixel in this many.
 */
#define TIED_SHARE (1.0 / 500)

static int count_differing(const SDL_Surface *a, const SDL_Surface *b)
{
    int count = 0;
    for (int y = 0; y < a->h; y++)
        for (int x = 0; x < a->w; x++)
            count += pixel_difference(*picture_pixel(a, x, y), *picture_pixel(b, x, y)) > TOLERANCE;
    return count;
}

static bool back_ends_agree(tl_view *view, int width, int height, double tied_share)
{
    const GLuint texture = create_texture();
    SDL_Surface *drawn = draw_gl_mask(view, texture, width, height);
    const tl_view_stats stats = tl_view_get_stats(view);
    require(stats.backend == TL_BACKEND_GPU, "%s", stats.why_cpu);
    SDL_Surface *painted = paint_mask(view, width, height);
    const int differing = count_differing(drawn, painted);
    const bool agree = differing <= ceil(width * height * tied_share);
    if (!agree) {
        pictures_agree(drawn, painted, TOLERANCE);
        print_error("%d of %d x %d differ\n", differing, width, height);
    }
    SDL_FreeSurface(drawn);
    SDL_FreeSurface(painted);
    OLD_GL(DeleteTextures)(1, &texture);
    return agree;
}

static seeds seeds_up_to(unsigned count)
{
    return rig_seeds(&(rig){0}, count);
}

typedef void variation(scene *s, tl_world *world, tl_view *view, dice *d);

static void compare_scenes(seeds range, unsigned set, bool is_aliased, variation *vary)
{
    scenes_are_aliased = is_aliased;
    int wrong = 0;
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        const unsigned features = some_features(seed, set, 3);
        scene s = featured_scene(seed, features);
        tl_world *world = scene_build_world(&s);
        tl_view *view = open_gl_view(world, TL_BACKEND_GPU, find_gl);
        scene_aim(&s, view);
        if (s.normals)
            assert_ok(tl_view_set_normals(view, s.normals, s.normals_area));
        if (vary)
            vary(&s, world, view, &(dice){seed});
        /* So may light that is within a level of a band's step. */
        const double tied_share = (is_aliased || s.normals) * TIED_SHARE + s.look.bands / 255.0;
        if (!back_ends_agree(view, s.width, s.height, tied_share)) {
            print_error("that was seed %u with features %x\n", seed, features);
            wrong++;
        }
        tl_destroy_view(view);
        tl_destroy_world(world);
        scene_free(&s);
    }
    assert_int_equal(wrong, 0);
}

static void with_smooth_edges(void **state)
{
    (void)state;
    compare_scenes(seeds_up_to(40), ALL_FEATURES, false, NULL);
}

static void with_sharp_edges(void **state)
{
    (void)state;
    compare_scenes(seeds_up_to(10), ALL_FEATURES, true, NULL);
}

static void soften_sun(scene *s, tl_world *world, tl_view *view, dice *d)
{
    s->sun.intensity = 0.6f;
    s->sun.size = random_float(d, 1, 20);
    assert_ok(tl_world_set_sun(world, &s->sun, NULL));
    assert_ok(tl_view_set_pass(view, (tl_pass)random_int(d, TL_PASS_ALL, TL_PASS_LIGHT)));
}

static void under_a_soft_sun_in_each_pass(void **state)
{
    (void)state;
    compare_scenes(seeds_up_to(12), ALL_FEATURES, false, soften_sun);
}

static void add_sight(scene *s, tl_world *world, tl_view *view, dice *d)
{
    tl_viewer viewer = tl_default_viewer();
    tl_fog *fog = tl_create_fog(world, NULL);
    viewer.least_light = random_int(d, 0, 1) ? 0.3f : 0;
    for (int step = 0; step < 2; step++) {
        viewer.position = (tl_vec2){
            s->world.origin.x + random_float(d, 0, (float)s->world.columns * s->world.tile_size.x),
            s->world.origin.y + random_float(d, 0, (float)s->world.rows * s->world.tile_size.y)};
        assert_ok(tl_fog_update(fog, &viewer, 1, NULL));
    }
    assert_ok(tl_view_set_sight(
        view,
        &(tl_sight){
            .viewers = &viewer, .viewer_count = 1, .fog = fog, .remembered = {0.2f, 0.2f, 0.3f}},
        NULL));
    tl_destroy_fog(fog);
}

static void with_sight_and_fog(void **state)
{
    (void)state;
    compare_scenes(seeds_up_to(12), ALL_FEATURES, false, add_sight);
}

/* Several shared sides cross one pixel there, which is still no outline. */
static void where_three_blocks_meet(void **state)
{
    (void)state;
    compare_scenes((seeds){42, 42}, ALL_FEATURES, false, add_sight);
}

static void add_bounce(scene *s, tl_world *world, tl_view *view, dice *d)
{
    (void)s, (void)view;
    tl_bounce bounce = tl_default_bounce(world);
    bounce.sky.b = random_float(d, 0, 0.3f);
    assert_ok(tl_world_set_bounce(world, &bounce, NULL));
}

static void with_bounce_light_on_uprights(void **state)
{
    (void)state;
    compare_scenes(seeds_up_to(8), UPRIGHT_FEATURES | WITH(TRANSFORMS), false, add_bounce);
}

static void with_bounce_light_round_doors(void **state)
{
    (void)state;
    const seeds range = seeds_up_to(8);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        const level l =
            random_level(&(dice){seed}, 12, 9, 16, WITH_LAVA | WITH_BODIES | WITH_GLASS);
        tl_view *view = open_gl_view(l.world, TL_BACKEND_GPU, find_gl);
        require(back_ends_agree(view, 192, 144, TIED_SHARE), "that was seed %u", seed);
        tl_destroy_view(view);
        tl_destroy_world(l.world);
    }
}

/* Floats are coarsest far from the corner. */
static void at_the_far_end_of_a_wide_mask(void **state)
{
    (void)state;
    scenes_are_aliased = false;
    scene s = scene_of_pillar();
    s.lights[0].source_radius = 3;
    scene_add_light(&s, 60.3f, 11.7f, 50)->color.g = 0.2f;
    tl_world *world = scene_build_world(&s);
    tl_view *view = open_gl_view(world, TL_BACKEND_GPU, find_gl);
    assert_ok(tl_view_set_camera(view, (tl_vec2){-7600.3f, 0}, 1));
    assert_true(back_ends_agree(view, 7680, 48, 0));
    assert_ok(tl_view_set_camera(view, (tl_vec2){0, -4270.3f}, 1));
    assert_true(back_ends_agree(view, 80, 4320, 0));
    tl_destroy_view(view);
    tl_destroy_world(world);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_smooth_edges),
        cmocka_unit_test(with_sharp_edges),
        cmocka_unit_test(under_a_soft_sun_in_each_pass),
        cmocka_unit_test(with_sight_and_fog),
        cmocka_unit_test(where_three_blocks_meet),
        cmocka_unit_test(with_bounce_light_on_uprights),
        cmocka_unit_test(with_bounce_light_round_doors),
        cmocka_unit_test(at_the_far_end_of_a_wide_mask),
    };
    return run_in_context(argc, argv, tests, COUNT_OF(tests));
}
