/* The mask follows the model, as a brute-force reference and plain arithmetic give it. */
#include "walks.h"

enum {
    COLUMNS = 21,
    ROWS = 17,
    POINTS = 600,
    SCENES = 2
};

static mask mask_without_bounce(const level *l, bool has_emission)
{
    const tl_bounce on = tl_world_get_bounce(l->world);
    const tl_tile_def lava = tl_world_get_tile_def(l->world, LAVA);
    tl_bounce off = on;
    tl_tile_def cooled = lava;
    off.enabled = false;
    cooled.emission = has_emission ? lava.emission : (tl_color){0, 0, 0};
    assert_ok(tl_world_set_bounce(l->world, &off, NULL));
    assert_ok(tl_world_define_tile(l->world, LAVA, &cooled, NULL));
    const mask m = fresh_mask(l->world, NULL, l->columns * (int)l->tile, l->rows * (int)l->tile);
    assert_ok(tl_world_set_bounce(l->world, &on, NULL));
    assert_ok(tl_world_define_tile(l->world, LAVA, &lava, NULL));
    return m;
}

typedef struct tally {
    double error, bounce; /* sums, in 255ths, over channels */
    int points, far_off;
} tally;

static void compare(const level *l, dice *d, tally *t)
{
    const mask direct = mask_without_bounce(l, false);
    assert_ok(tl_world_set_ambient(l->world, (tl_color){0.02f, 0.02f, 0.05f}));
    const mask light = mask_without_bounce(l, true);
    const mask got = fresh_mask(l->world, NULL, direct.width, direct.height);
    walker *w = create_walker(l, direct);
    for (const int end = t->points + POINTS; t->points < end;) {
        const int x = random_int(d, 0, got.width - 1), y = random_int(d, 0, got.height - 1);
        if (!is_open_floor(w, x + 0.5, y + 0.5))
            continue;
        double bounce[3], worst = 0;
        bounce_by_walking(w, x + 0.5, y + 0.5, bounce);
        for (int c = 0; c < 3; c++) {
            const double before = mask_at(light, x, y)[c], added = bounce[c] * (255 - before);
            const double error = fabs(fmin(before + added, 255) - mask_at(got, x, y)[c]);
            t->error += error;
            t->bounce += added;
            worst = fmax(worst, error);
        }
        t->far_off += worst > 12;
        t->points++;
    }
    destroy_walker(w);
    free(direct.bytes);
    free(light.bytes);
    free(got.bytes);
}

typedef struct sample {
    const char *name;
    unsigned features;
    float tile, reach_tiles;
    int bounces;
    float intensity;
} sample;

static void the_mask_matches_random_walks(void **state)
{
    (void)state;
    static const sample samples[] = {
        {"lamps", 0, 32, 3, 2, 1},
        {"lava", WITH_LAVA, 32, 3, 2, 1},
        {"small tiles", WITH_LAVA, 16, 3, 2, 1},
        {"odd tiles", WITH_LAVA, 25, 2, 3, 0.7f},
        {"one bounce", WITH_LAVA, 48, 1.5f, 1, 1},
        {"four bounces", WITH_LAVA, 32, 5, 4, 1},
        {"every kind of lamp", WITH_ALL_LAMPS, 32, 3, 2, 1},
        {"sky", WITH_SKY, 32, 3, 2, 1},
        {"sun", WITH_SUN, 32, 3, 2, 1},
        {"bodies", WITH_BODIES | WITH_LAVA, 32, 3, 2, 1},
        {"glass", WITH_GLASS | WITH_LAVA, 32, 3, 2, 1},
    };
    bool holds = true;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const sample *s = &samples[i];
        tally t = {0};
        for (int scene = 0; scene < SCENES; scene++) {
            dice d = {(uint64_t)(100 * i + scene + 1)};
            const level l = random_level(&d, COLUMNS, ROWS, s->tile, s->features);
            const tl_bounce bounce = {true, s->reach_tiles * s->tile, s->bounces, s->intensity,
                                      tl_world_get_bounce(l.world).sky};
            assert_ok(tl_world_set_bounce(l.world, &bounce, NULL));
            compare(&l, &d, &t);
            tl_destroy_world(l.world);
        }
        const double mean = t.error / (3 * t.points), far_off = 100.0 * t.far_off / t.points;
        print_message("%-20s bounce %4.1f, mean error %.2f, over 12: %.2f%%\n", s->name,
                      t.bounce / (3 * t.points), mean, far_off);
        holds &= mean <= 2 && far_off <= 1 && t.bounce > 3 * t.error;
    }
    assert_true(holds);
}

/* On an endless floor that glows by g and has albedo a, E is g^2 (1 + a^2 + a^4 + ...). */
static void an_even_glow_sums_as_a_series(void **state)
{
    (void)state;
    for (int bounces = 1; bounces <= TL_MAX_BOUNCES; bounces++) {
        const level l = open_level(200, 200, 10, NULL);
        assert_ok(tl_world_set_bounce(l.world, &(tl_bounce){true, 30, bounces, 1, {0.6f, 0.3f, 0}},
                                      NULL));
        const double albedo = pow(128 / 255.0, 2), sum = (1 - pow(albedo, bounces)) / (1 - albedo);
        const tl_color got = tl_world_get_light(l.world, (tl_vec2){1000, 1000});
        assert_float_equal(got.r, sqrt(0.36 * sum + 1.0 / 1024) - 1.0 / 32, 1e-3);
        assert_float_equal(got.g, sqrt(0.09 * sum + 1.0 / 1024) - 1.0 / 32, 1e-3);
        assert_true(got.b == 0);
        tl_destroy_world(l.world);
    }
}

/* A wall two tiles high above row 6, with lava in front of it and a billboard between them. */
static level wall_by_lava(void)
{
    const level l = open_level(12, 12, 32, NULL);
    fill_tiles(&l, (tl_rect){0, 4, 12, 2}, WALL);
    fill_tiles(&l, (tl_rect){3, 8, 3, 2}, LAVA);
    return l;
}

static void assert_columns_take_row(mask m, tl_rect upright, mask floor, int row)
{
    assert_true(mask_at(floor, upright.x, row)[0] > 40);
    for (int y = upright.y; y < upright.y + upright.h; y++)
        for (int x = upright.x; x < upright.x + upright.w; x++)
            assert_in_range(pixel_gap(mask_at(m, x, y), mask_at(floor, x, row)), 0, 2);
}

static void tops_faces_and_billboards_take_the_floor_beside_them(void **state)
{
    (void)state;
    const level l = wall_by_lava();
    const mask floor = fresh_mask(l.world, NULL, 384, 384);
    assert_columns_take_row(floor, (tl_rect){80, 160, 140, 32}, floor, 192);
    assert_int_equal(mask_at(floor, 140, 159)[0], 0);

    assert_ok(tl_world_set_walls(l.world, TL_WALLS_DARK));
    assert_true(tl_world_get_light(l.world, (tl_vec2){140, 190}).r == 0);

    assert_ok(tl_world_set_face_height(l.world, 64));
    tl_billboard_def def = tl_default_billboard_def();
    uint32_t white = UINT32_MAX;
    def.image = tl_create_image_from_pixels(l.world, &(tl_pixels){&white, 1, 1, 4, 0}, NULL);
    def.position = (tl_vec2){220, 280.5f};
    def.size = (tl_vec2){20, 60};
    def.base = 20;
    assert_int_not_equal(tl_create_billboard(l.world, &def, NULL).value, 0);
    const mask upright = fresh_mask(l.world, NULL, 384, 384);
    assert_columns_take_row(upright, (tl_rect){80, 128, 140, 64}, floor, 192);
    assert_columns_take_row(upright, (tl_rect){210, 222, 20, 58}, floor, 280);
    free(floor.bytes);
    free(upright.bytes);
    tl_destroy_world(l.world);
}

static void a_block_takes_it_on_its_side_and_its_top(void **state)
{
    (void)state;
    const level l = wall_by_lava();
    const mask floor = fresh_mask(l.world, NULL, 384, 384);
    tl_tile_def block = tl_world_get_tile_def(l.world, WALL);
    block.rise = 20;
    assert_ok(tl_world_define_tile(l.world, WALL, &block, NULL));
    const mask risen = fresh_mask(l.world, NULL, 384, 384);
    assert_columns_take_row(risen, (tl_rect){80, 140, 140, 52}, floor, 192);
    free(floor.bytes);
    free(risen.bytes);
    tl_destroy_world(l.world);
}

/* It has no holes and no steps, whatever cells its outline cuts. */
static void the_top_of_a_body_is_lit_smoothly(void **state)
{
    (void)state;
    level l = wall_by_lava();
    tl_occluder_def boulder = tl_default_occluder_def(l.world);
    boulder.shape = (tl_shape){.radius = 30, .position = {233, 285}};
    add_occluder(&l, &boulder);
    const mask m = fresh_mask(l.world, NULL, 384, 384);
    for (int y = 265; y < 305; y++) {
        for (int x = 213; x < 253; x++) {
            assert_true(mask_at(m, x, y)[0] > 0);
            assert_in_range(pixel_gap(mask_at(m, x, y), mask_at(m, x + 1, y + 1)), 0, 6);
        }
    }
    free(m.bytes);
    tl_destroy_world(l.world);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mask_matches_random_walks),
        cmocka_unit_test(an_even_glow_sums_as_a_series),
        cmocka_unit_test(tops_faces_and_billboards_take_the_floor_beside_them),
        cmocka_unit_test(a_block_takes_it_on_its_side_and_its_top),
        cmocka_unit_test(the_top_of_a_body_is_lit_smoothly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
