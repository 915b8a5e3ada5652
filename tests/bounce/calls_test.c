/* Bounce light's calls: what they refuse, the memory that they take, and when there is none. */
#include "levels.h"
#include "support/ledger.h"

#include <string.h>

static void bad_settings_are_refused_by_name(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        tl_bounce bounce;
    } bad[] = {
        {"reach", {true, 0, 2, 1, {0, 0, 0}}},      {"reach", {true, NAN, 2, 1, {0, 0, 0}}},
        {"reach", {true, 1e9f, 2, 1, {0, 0, 0}}},   {"bounces", {true, 9, 0, 1, {0, 0, 0}}},
        {"bounces", {true, 9, 5, 1, {0, 0, 0}}},    {"intensity", {true, 9, 2, -1, {0, 0, 0}}},
        {"sky", {true, 9, 2, 1, {0, INFINITY, 0}}},
    };
    const level l = open_level(4, 4, 20, NULL);
    tl_error error;
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_int_not_equal(tl_world_set_bounce(l.world, &bad[i].bounce, &error), TL_OK);
        require(strstr(error.message, bad[i].name) == error.message, "%s", error.message);
        assert_true(tl_world_get_bounce(l.world).reach == 60);
    }
    tl_tile_def def = tl_default_tile_def(l.world, TL_TILE_WALL);
    def.albedo.g = 1.1f;
    assert_int_equal(tl_world_define_tile(l.world, WALL, &def, &error), TL_BAD_FRACTION);
    assert_non_null(strstr(error.message, "albedo"));
    uint32_t pixels[16] = {0};
    assert_int_equal(tl_world_set_albedos(l.world, &(tl_pixels){pixels, 4, 3, 16, 0}, NULL),
                     TL_BAD_MAP_SIZE);
    assert_int_equal(tl_world_set_albedos(NULL, NULL, NULL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_world_set_bounce(l.world, NULL, NULL), TL_NULL_ARGUMENT);
    tl_destroy_world(l.world);
}

static void own_albedos_act_as_those_of_defs(void **state)
{
    (void)state;
    const level painted = open_level(8, 8, 16, NULL), defined = open_level(8, 8, 16, NULL);
    tl_rgba albedos[8][8] = {{{0, 0, 0, 0}}};
    tl_tile_def green = tl_default_tile_def(defined.world, TL_TILE_WALL);
    green.albedo = (tl_color){0, 1, 0.2f};
    assert_ok(tl_world_define_tile(defined.world, RED_WALL, &green, NULL));
    for (int column = 0; column < 8; column++)
        albedos[2][column] = (tl_rgba){0, 255, 51, 255};
    fill_tiles(&painted, (tl_rect){0, 2, 8, 1}, WALL);
    fill_tiles(&defined, (tl_rect){0, 2, 8, 1}, RED_WALL);
    add_lamp(&painted, (tl_vec2){60, 60}, 50, (tl_color){1, 1, 1});
    add_lamp(&defined, (tl_vec2){60, 60}, 50, (tl_color){1, 1, 1});
    const tl_pixels pixels = {albedos, 8, 8, 32, TL_PIXELS_RGBA};
    for (int is_set = 1; is_set >= 0; is_set--) {
        assert_ok(tl_world_set_albedos(painted.world, is_set ? &pixels : NULL, NULL));
        const int gap = mask_gap(fresh_mask(painted.world, NULL, 128, 128),
                                 fresh_mask(defined.world, NULL, 128, 128));
        assert_true(is_set ? gap <= 1 : gap > 10);
    }
    tl_destroy_world(painted.world);
    tl_destroy_world(defined.world);
}

/* Pillars and lamps all over, as dense as in a dungeon. */
static level large_level(float tile, const tl_allocator *allocator)
{
    const int side = (int)(4500 / tile);
    const level l = open_level(side, side, tile, allocator);
    dice d = {5};
    for (int i = 0; i < side * side / 12; i++) {
        const int cell = random_int(&d, 0, side * side - 1);
        fill_tiles(&l, (tl_rect){cell % side, cell / side, 2, 1}, i % 50 ? WALL : LAVA);
    }
    for (int i = 0; i < 300; i++)
        add_lamp(&l, random_floor_point(&l, &d), 200, (tl_color){0.5f, 0.4f, 0.3f});
    return l;
}

static size_t peak_of_view(const level *l, ledger *book, bool has_bounce)
{
    tl_bounce bounce = tl_world_get_bounce(l->world);
    bounce.enabled = has_bounce;
    assert_ok(tl_world_set_bounce(l->world, &bounce, NULL));
    book->peak_bytes = book->bytes;
    tl_view *view = open_view(l->world, 2, &(tl_transform){1, 0, 0, 1, -1200, -1500});
    free(draw_mask(view, 1920, 1080).bytes);
    tl_destroy_view(view);
    return book->peak_bytes;
}

static void a_1080p_view_holds_under_8_mb_for_it(void **state)
{
    (void)state;
    static const float tiles[] = {32, 24, 16, 8, 4};
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        static ledger book;
        const tl_allocator allocator = ledger_allocator(&book);
        const level l = large_level(tiles[i], &allocator);
        const size_t plain = peak_of_view(&l, &book, false),
                     extra = peak_of_view(&l, &book, true) - plain;
        print_message("tiles of %2g: %.1f MB\n", tiles[i], (double)extra / 1e6);
        assert_in_range(extra, 1, 8000000);
        tl_destroy_world(l.world);
    }
}

static void a_steady_frame_allocates_nothing(void **state)
{
    (void)state;
    static ledger book;
    const tl_allocator allocator = ledger_allocator(&book);
    level l = large_level(32, &allocator);
    const tl_light_id lamp = add_lamp(&l, (tl_vec2){0, 0}, 300, (tl_color){1, 1, 1});
    const tl_occluder_def door = door_between(&l, (tl_vec2){0, 0}, (tl_vec2){60, 0}, 2);
    add_occluder(&l, &door);
    tl_view *view = open_view(l.world, 2, NULL);
    int requests = 0;
    for (int frame = 0; frame < 80; frame++) {
        const tl_vec2 at = {1500 + 7 * (float)frame, 1500 + 3 * (float)frame};
        assert_ok(tl_light_set_position(l.world, lamp, (tl_vec2){at.x + 99, at.y + 99}));
        assert_ok(tl_occluder_move(l.world, l.occluders[0], (tl_vec2){1900, 1800}, at.x));
        assert_ok(tl_view_set_camera(view, at, 1));
        free(draw_mask(view, 640, 360).bytes);
        tl_world_get_light(l.world, (tl_vec2){1700, 1700});
        requests = frame < 3 ? book.requests : requests;
    }
    assert_int_equal(book.requests, requests);
    tl_destroy_view(view);
    tl_destroy_world(l.world);
}

/* Whether all went well. What did must be right, and what did not must say so. */
static bool draw_and_ask(const level *l, tl_view *view, mask wanted)
{
    tl_mask got;
    tl_error error = {0};
    const bool is_drawn = tl_view_write_mask(view, 96, 96, TL_PIXELS_RGBA, &got, &error);
    if (is_drawn)
        assert_memory_equal(got.pixels.data, wanted.bytes, (size_t)4 * 96 * 96);
    else
        assert_int_equal(error.status, TL_OUT_OF_MEMORY);
    tl_light_sample sample;
    tl_color corners[4];
    const tl_status asked = tl_world_sample_light(l->world, &(tl_vec2){70.5f, 70.5f}, 1, &sample);
    const tl_status tinted =
        tl_view_light_sprites(view, &(tl_upright_quad){.position = {600, 9}}, 1, corners, NULL);
    if (!asked)
        assert_float_equal(sample.mask.r * 255, mask_at(wanted, 70, 70)[0], 2);
    assert_true((!asked || asked == TL_OUT_OF_MEMORY) && (!tinted || tinted == TL_OUT_OF_MEMORY));
    return is_drawn && !asked && !tinted;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    for (int refused = 1, is_done = false; !is_done; refused++) {
        static ledger book;
        const tl_allocator allocator = ledger_allocator(&book);
        level l = open_level(40, 8, 16, &allocator);
        fill_tiles(&l, (tl_rect){2, 2, 2, 2}, LAVA);
        add_lamp(&l, (tl_vec2){20, 80}, 40, (tl_color){1, 1, 1});
        const tl_occluder_def door = door_between(&l, (tl_vec2){9, 9}, (tl_vec2){80, 20}, 2);
        add_occluder(&l, &door);
        const mask wanted = fresh_mask(l.world, NULL, 96, 96);
        tl_view *view = open_view(l.world, 1, NULL);
        book.refuse = book.requests + refused;
        draw_and_ask(&l, view, wanted);
        is_done = book.requests < book.refuse;
        book.refuse = 0;
        assert_true(draw_and_ask(&l, view, wanted));
        free(wanted.bytes);
        tl_destroy_view(view);
        tl_destroy_world(l.world);
        assert_int_equal(book.block_count, 0);
    }
}

/* None may crash or hang, and where there is a picture the lava must be in it. */
static void extreme_settings_are_safe(void **state)
{
    (void)state;
    static const float tiles[] = {1.0f / 16, 3, 65536},
                       reaches[] = {1.0f / 16, 50, TL_MAX_DISTANCE};
    static const float zooms[] = {1.0f / 4096, 1, 4096};
    for (int i = 0; i < 27; i++) {
        const level l = open_level(300, 200, tiles[i % 3], NULL);
        fill_tiles(&l, (tl_rect){0, 0, 9, 9}, LAVA);
        const tl_bounce bounce = {true, reaches[i / 3 % 3], 4, TL_MAX_BRIGHTNESS, {0, 0, 1000}};
        assert_ok(tl_world_set_bounce(l.world, &bounce, NULL));
        const double zoom = zooms[i / 9];
        free(fresh_mask(l.world, &(tl_transform){zoom, 0, 0, zoom, 3, 3}, 70, 40).bytes);
        assert_true(tl_world_get_light(l.world, (tl_vec2){l.tile, l.tile}).r == 1);
        tl_destroy_world(l.world);
    }
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_settings_are_refused_by_name),
        cmocka_unit_test(own_albedos_act_as_those_of_defs),
        cmocka_unit_test(a_1080p_view_holds_under_8_mb_for_it),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(extreme_settings_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
