/* The mask must stay right at the limits of count, brightness, size, distance and zoom. */
#include "support/rig.h"
#include "support/sample_scenes.h"

#include <math.h>

static void check_with_both_walls(const rig *r, scene *s)
{
    s->world.walls = TL_WALLS_LIT;
    check_scene(r, s);
    s->world.walls = TL_WALLS_DARK;
    check_scene(r, s);
}

static void centre_camera(scene *s, float x, float y, float zoom)
{
    s->zoom = zoom;
    s->camera = (tl_vec2){x - (float)s->width / 2 / zoom, y - (float)s->height / 2 / zoom};
}

static void thousands_of_scattered_lights_add_up(void **state)
{
    scene s = crowded_scene(64, 48, 3000);
    check_scene(*state, &s);
    scene_free(&s);
}

/* Rounding errors add up, and never cancel, when every light makes the same one. */
static void faint_lights_on_one_spot_add_up(void **state)
{
    static const int counts[] = {100, 1000, 5000};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        scene s = scene_of_map(".#.");
        centre_camera(&s, 24, 8, 0.5f);
        s.width = 24;
        s.height = 16;
        for (int light = 0; light < counts[i]; light++) {
            scene_add_light(&s, 8, 8, 40)->intensity = 0.9f / (float)counts[i];
            s.lights[light].color = (tl_color){1, 0.37f, 0.05f};
        }
        check_scene(*state, &s);
        scene_free(&s);
    }
}

static void bright_lights_on_one_spot_never_wrap_round(void **state)
{
    scene s = scene_of_pillar();
    for (int i = 0; i < 300; i++)
        scene_add_light(&s, 8, 24, 40)->color = (tl_color){1, 0.01f, 0};
    check_scene(*state, &s);
    scene_free(&s);
}

static void the_rim_of_a_very_bright_light_is_exact(void **state)
{
    static const float intensities[] = {2, 7, 40, 255, TL_MAX_BRIGHTNESS};
    const rig *r = *state;
    scene s = scene_of_pillar();
    s.lights[0].radius = 61.3f;
    s.lights[0].color = (tl_color){1, 0.1f, 0.001f};
    for (int i = 0; i < 3 * COUNT_OF(intensities); i++) {
        s.lights[0].intensity = intensities[i / 3];
        s.lights[0].falloff = (tl_falloff)(i % 3);
        check_scene(r, &s);
    }
    s.lights[0].color.r = TL_MAX_BRIGHTNESS;
    s.lights[0].falloff = TL_FALLOFF_SMOOTH;
    check_scene(r, &s);
    scene_free(&s);
}

static void one_light_with_a_thousand_shadows(void **state)
{
    scene s = forest_scene();
    check_with_both_walls(*state, &s);
    scene_free(&s);
}

static void tiny_and_huge_radii(void **state)
{
    static const float radii[] = {1e-30f, 1e-6f, 0.3f, 1, 2.5f, 7, 3000, 1e5f, TL_MAX_DISTANCE};
    scene s = scene_of_pillar();
    s.lights[0].position = (tl_vec2){30.25f, 20.625f};
    for (int i = 0; i < 3 * COUNT_OF(radii); i++) {
        s.lights[0].radius = radii[i / 3];
        s.lights[0].falloff = (tl_falloff)(i % 3);
        check_with_both_walls(*state, &s);
    }
    scene_free(&s);
}

static void lights_far_outside_the_map(void **state)
{
    static const float distances[] = {500, 2e4f, 1e6f, 8e6f};
    scene s = scene_of_map("#..../..#../.#..#");
    centre_camera(&s, 40, 24, 0.75f);
    tl_light_def *light = scene_add_light(&s, 0, 0, 0);
    for (int i = 0; i < 5 * COUNT_OF(distances); i++) {
        const float distance = distances[i / 5], angle = (float)(i % 5) * 1.3f;
        light->position = (tl_vec2){distance * cosf(angle), distance * sinf(angle)};
        light->radius = 2 * distance;
        light->falloff = (tl_falloff)(i % 3);
        check_with_both_walls(*state, &s);
    }
    scene_free(&s);
}

static void shadows_reach_far_beyond_the_map(void **state)
{
    scene s = scene_of_pillar();
    s.lights[0].radius = 1e6f;
    /* On the ray that grazes the pillar's corner, (32, 32). */
    centre_camera(&s, 8 + 24 * 1e4f, 24 + 8 * 1e4f, 1);
    check_with_both_walls(*state, &s);
    scene_free(&s);
}

static void the_far_corners_of_large_maps(void **state)
{
    static const cell sizes[] = {{TL_MAX_MAP_SIDE, 8}, {8, TL_MAX_MAP_SIDE}, {2048, 2048}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        scene s = scene_of_floor(sizes[i].column, sizes[i].row);
        dice d = {(unsigned)i};
        for (int tile = 0; tile < 64; tile++)
            *scene_tile(&s, s.world.columns - 1 - tile % 8, s.world.rows - 1 - tile / 8) =
                random_int(&d, 0, 4) == 0;
        const float x = (float)s.width - 50, y = (float)s.height - 40;
        scene_add_light(&s, x + 0.25f, y + 3.5f, 70)->color.r = 0;
        scene_add_light(&s, x - 30, y - 8, 90)->color.g = 0;
        s.width = 96;
        s.height = 80;
        centre_camera(&s, x + 0.5f, y, 0.8f);
        check_with_both_walls(*state, &s);
        scene_free(&s);
    }
}

static void far_origins_with_tiny_and_huge_tiles(void **state)
{
    static const struct {
        tl_vec2 origin, tile;
    } cases[] = {
        {{16000000, -16000000}, {16, 16}},
        {{-3, 2}, {1.0f / 16, 1.0f / 16}},
        {{-1e6f, 0}, {65536, 65536}},
        {{0, 0}, {2, 64}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scene s = scene_of_map("#..#./..#../.#..#");
        const tl_vec2 origin = s.world.origin = cases[i].origin;
        const tl_vec2 tile = s.world.tile_size = cases[i].tile;
        scene_add_light(&s, origin.x + 1.25f * tile.x, origin.y + 1.5f * tile.y, 5 * tile.x);
        centre_camera(&s, origin.x + 2.5f * tile.x, origin.y + 1.5f * tile.y,
                      fmaxf(14 / tile.x, 1.0f / 4096));
        check_with_both_walls(*state, &s);
        scene_free(&s);
    }
}

static void extreme_zooms(void **state)
{
    static const float zooms[] = {1.0f / 4096, 0.003f, 0.05f, 37, 700, 4096};
    scene s = scene_of_pillar();
    for (int i = 0; i < 2 * COUNT_OF(zooms); i++) {
        const float zoom = zooms[i / 2];
        s.lights[0].radius = fmaxf(96, 45 / zoom);
        /* On the corner that casts the shadow, and then further along the shadow's edge. */
        centre_camera(&s, i % 2 ? 56 : 32, i % 2 ? 40 : 32, zoom);
        check_with_both_walls(*state, &s);
    }
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(thousands_of_scattered_lights_add_up),
        cmocka_unit_test(faint_lights_on_one_spot_add_up),
        cmocka_unit_test(bright_lights_on_one_spot_never_wrap_round),
        cmocka_unit_test(the_rim_of_a_very_bright_light_is_exact),
        cmocka_unit_test(one_light_with_a_thousand_shadows),
        cmocka_unit_test(tiny_and_huge_radii),
        cmocka_unit_test(lights_far_outside_the_map),
        cmocka_unit_test(shadows_reach_far_beyond_the_map),
        cmocka_unit_test(the_far_corners_of_large_maps),
        cmocka_unit_test(far_origins_with_tiny_and_huge_tiles),
        cmocka_unit_test(extreme_zooms),
    };
    return RUN_ON_RIG(tests);
}
