/* The mask must agree with the reference on ordinary scenes, and follow every edit. */
#include "support/rig.h"
#include "support/sample_scenes.h"

/* Renderers share the CPU's mask with surfaces, which are quicker, so those take the long runs. */
static int stride_of(const rig *r)
{
    return !r->renderer ? 1 : r->backend == TL_BACKEND_GPU ? 7 : 29;
}

static void seeded_scenes(void **state)
{
    for (unsigned seed = 1; seed <= 6000; seed += (unsigned)stride_of(*state)) {
        scene s = random_scene(seed);
        check_scene(*state, &s);
        scene_free(&s);
    }
}

static void check_visited_scene(void *r, scene *s)
{
    check_scene(r, s);
}

static void every_lattice_position(void **state)
{
    for_each_lattice_scene(stride_of(*state), check_visited_scene, *state);
}

/* Under a flat light of 40%, a crack between triangles is black and a seam is twice as bright. */
static void flat_light_has_no_cracks_or_seams(void **state)
{
    scene s = crowded_scene(RIG_WIDTH, RIG_HEIGHT, 0);
    tl_light_def *light = scene_add_light(&s, 0, 0, 400);
    light->falloff = TL_FALLOFF_NONE;
    light->intensity = 0.4f;
    for (int i = 0; i < 12; i++) {
        /* From a pixel's centre, the seams along the axes and diagonals hit other centres. */
        const float offset = i % 3 == 0 ? 0.5f : i % 3 == 1 ? 0 : 0.37f;
        light->position = (tl_vec2){40 + 16 * (float)i + offset, 56 + 8 * (float)i + offset};
        s.world.walls = i % 2 ? TL_WALLS_DARK : TL_WALLS_LIT;
        check_scene(*state, &s);
    }
    scene_free(&s);
}

static void edit_light(stage *st, int index, int property, const tl_light_def *like)
{
    tl_light_def *light = &st->scene->lights[index];
    tl_light_id *id = &st->scene->ids[index];
    switch (property) {
    case 0:
        assert_ok(tl_light_set_position(st->world, *id, light->position = like->position));
        break;
    case 1:
        assert_ok(tl_light_set_radius(st->world, *id, light->radius = like->radius));
        break;
    case 2:
        assert_ok(tl_light_set_color(st->world, *id, light->color = like->color));
        break;
    case 3:
        assert_ok(tl_light_set_intensity(st->world, *id, light->intensity = 1.5f * like->color.r));
        break;
    case 4:
        assert_ok(tl_light_set_falloff(st->world, *id, light->falloff = like->falloff));
        break;
    case 5:
        assert_ok(tl_light_set_enabled(st->world, *id, light->enabled = !light->enabled));
        break;
    default:
        assert_ok(tl_destroy_light(st->world, *id));
        *light = *like;
        *id = tl_create_light(st->world, light, NULL);
    }
}

static void edit_world(dice *d, stage *st, int property)
{
    scene *s = st->scene;
    if (property == 0) {
        const int column = random_int(d, 0, s->world.columns - 1);
        const int row = random_int(d, 0, s->world.rows - 1);
        assert_ok(tl_world_set_tile(st->world, column, row, *scene_tile(s, column, row) ^= 1));
    } else if (property == 1) {
        s->world.walls = s->world.walls == TL_WALLS_LIT ? TL_WALLS_DARK : TL_WALLS_LIT;
        assert_ok(tl_world_set_walls(st->world, s->world.walls));
    } else if (property == 2) {
        s->world.ambient.g = random_float(d, 0, 0.3f);
        assert_ok(tl_world_set_ambient(st->world, s->world.ambient));
    } else if (property == 3) {
        s->camera.x = random_float(d, -9, 9);
        s->zoom = random_float(d, 0.7f, 1.4f);
    } else {
        s->width = random_int(d, 1, 96);
        s->height = random_int(d, 1, 72);
    }
}

static void each_edit_shows_in_the_next_frame(void **state)
{
    dice d = {7};
    scene s = crowded_scene(96, 72, 6);
    scene spares = crowded_scene(96, 72, 100);
    stage st = stage_open(*state, &s, NULL);
    for (int i = 0; i < spares.light_count; i++) {
        if (i % 12 < 7)
            edit_light(&st, random_int(&d, 0, s.light_count - 1), i % 12, &spares.lights[i]);
        else
            edit_world(&d, &st, i % 12 - 7);
        stage_check(&st);
    }
    stage_close(&st);
    scene_free(&spares);
    scene_free(&s);
}

static void ambient_alone_is_flat_and_clamped(void **state)
{
    scene s = scene_of_map(".#/#.");
    s.world.ambient = (tl_color){0.25f, 0, TL_MAX_BRIGHTNESS};
    check_scene(*state, &s);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(seeded_scenes),
        cmocka_unit_test(every_lattice_position),
        cmocka_unit_test(flat_light_has_no_cracks_or_seams),
        cmocka_unit_test(each_edit_shows_in_the_next_frame),
        cmocka_unit_test(ambient_alone_is_flat_and_clamped),
    };
    return RUN_ON_RIG(tests);
}
