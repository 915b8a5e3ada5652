/* Things that last one frame, and lights that are held out toward a wall. */
#include "brute_force.h"
#include "support/ledger.h"

#include <math.h>

enum {
    WIDTH = 96,
    HEIGHT = 64,
    KINDS = 4,
    MOST_THINGS = 400
};

typedef uint32_t frame[HEIGHT][WIDTH];

static tl_view *view_of(tl_world *world)
{
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    return tl_create_view(world, &def, NULL);
}

static void draw(tl_view *view, frame pixels)
{
    SDL_memset(pixels, 255, sizeof(frame));
    assert_true(tl_view_light_pixels(view, pixels, WIDTH, HEIGHT, 4 * WIDTH, TL_PIXELS_RGBA, NULL));
}

/* ---- One frame ---- */

typedef struct thing {
    int kind;
    uint64_t id; /* 0 to create it */
    bool lasts_one_frame, is_alive;
} thing;

static tl_image_id solid_image(tl_world *world)
{
    uint32_t white = UINT32_MAX;
    return tl_create_image_from_pixels(world, &(tl_pixels){&white, 1, 1, 4, TL_PIXELS_RGBA}, NULL);
}

/* Creates the thing, or sets its def. `number` decides what it is like. */
static tl_status put(tl_world *world, tl_image_id image, thing *t, int number)
{
    static const tl_vec2 arc[] = {{0, 0}, {2, -2}, {4, -3}, {6, -3}, {8, -2}, {10, 0}};
    const tl_vec2 at = {(float)(number * 37 % WIDTH), (float)(number * 23 % HEIGHT)};
    tl_light_def light = tl_default_light_def();
    tl_occluder_def occluder = tl_default_occluder_def(world);
    tl_billboard_def billboard = tl_default_billboard_def();
    tl_shadow_def shadow = tl_default_shadow_def();
    light.position = billboard.position = shadow.position = at;
    light.lasts_one_frame = occluder.lasts_one_frame = billboard.lasts_one_frame =
        shadow.lasts_one_frame = t->lasts_one_frame;
    light.intensity = 0.2f;
    occluder.shape = (tl_shape){arc, number % 5 ? 2 + number % 5 : 0, 3, at, 0};
    billboard.image = image;
    billboard.size = (tl_vec2){6, 10};
    if (t->id)
        return t->kind == 0   ? tl_light_set_def(world, (tl_light_id){t->id}, &light, NULL)
               : t->kind == 1 ? tl_occluder_set_def(world, (tl_occluder_id){t->id}, &occluder, NULL)
               : t->kind == 2
                   ? tl_billboard_set_def(world, (tl_billboard_id){t->id}, &billboard, NULL)
                   : tl_shadow_set_def(world, (tl_shadow_id){t->id}, &shadow, NULL);
    t->id = t->kind == 0   ? tl_create_light(world, &light, NULL).value
            : t->kind == 1 ? tl_create_occluder(world, &occluder, NULL).value
            : t->kind == 2 ? tl_create_billboard(world, &billboard, NULL).value
                           : tl_create_shadow(world, &shadow, NULL).value;
    return t->id ? TL_OK : TL_OUT_OF_MEMORY;
}

static tl_status destroy(tl_world *world, const thing *t)
{
    return t->kind == 0   ? tl_destroy_light(world, (tl_light_id){t->id})
           : t->kind == 1 ? tl_destroy_occluder(world, (tl_occluder_id){t->id})
           : t->kind == 2 ? tl_destroy_billboard(world, (tl_billboard_id){t->id})
                          : tl_destroy_shadow(world, (tl_shadow_id){t->id});
}

static tl_world *counted_world(ledger *book)
{
    tl_world_def def = tl_default_world_def();
    def.columns = def.rows = 4;
    def.allocator = ledger_allocator(book);
    return tl_create_world(&def, NULL);
}

static void the_end_of_a_frame_destroys_just_what_lasts_one(void **state)
{
    (void)state;
    static ledger book;
    for (unsigned seed = 1; seed <= 100; seed++) {
        dice d = {seed};
        tl_world *world = counted_world(&book);
        const tl_image_id image = solid_image(world);
        thing things[MOST_THINGS];
        for (int count = 1; count <= MOST_THINGS; count++) {
            things[count - 1] =
                (thing){random_int(&d, 0, KINDS - 1), 0, random_int(&d, 0, 2) > 0, true};
            assert_ok(put(world, image, &things[count - 1], count));
            thing *t = &things[random_int(&d, SDL_max(count - 30, 0), count - 1)];
            const tl_status expected = t->is_alive ? TL_OK : TL_STALE_ID;
            const int action = random_int(&d, 0, 30);
            if (action > 10) {
                t->lasts_one_frame = action % 2;
                assert_int_equal(put(world, image, t, action), expected);
            } else if (action) {
                assert_int_equal(destroy(world, t), expected);
                t->is_alive = false;
            } else {
                assert_ok(tl_world_end_frame(world));
                for (int i = 0; i < count; i++)
                    things[i].is_alive &= !things[i].lasts_one_frame;
            }
        }
        for (int i = 0; i < MOST_THINGS - 50; i++)
            assert_int_equal(destroy(world, &things[i]), things[i].is_alive ? TL_OK : TL_STALE_ID);
        tl_destroy_world(world);
        assert_int_equal(book.block_count, 0);
    }
    assert_int_equal(tl_world_end_frame(NULL), TL_NULL_ARGUMENT);
}

static void add_things(tl_world *world, tl_image_id image, int first, bool lasts_one_frame)
{
    for (int number = first; number < first + 20; number++)
        assert_ok(put(world, image, &(thing){number % KINDS, 0, lasts_one_frame, true}, number));
}

static void frames_match_fresh_worlds_and_allocate_nothing(void **state)
{
    (void)state;
    static ledger book, other_book;
    static frame drawn, expected;
    tl_world *world = counted_world(&book);
    tl_view *view = view_of(world);
    const tl_image_id image = solid_image(world);
    int settled = 0;
    for (int i = 0; i < 60; i++) {
        settled = i == 30 ? book.requests : settled;
        add_things(world, image, i % 30 / 3, true);
        draw(view, drawn);
        assert_ok(tl_world_end_frame(world));

        tl_world *fresh = counted_world(&other_book);
        tl_view *fresh_view = view_of(fresh);
        add_things(fresh, solid_image(fresh), i % 30 / 3, false);
        draw(fresh_view, expected);
        assert_memory_equal(drawn, expected, sizeof(frame));
        tl_destroy_view(fresh_view);
        tl_destroy_world(fresh);
    }
    assert_int_equal(book.requests, settled);
    tl_destroy_view(view);
    tl_destroy_world(world);
}

static void a_still_light_that_is_made_anew_keeps_its_cast(void **state)
{
    (void)state;
    static frame drawn;
    tl_world *world = world_of_map("..#./....");
    tl_view *view = view_of(world);
    for (int i = 0; i < 4; i++) {
        assert_ok(tl_world_end_frame(world));
        for (int number = 0; number < 5; number++)
            assert_ok(put(world, (tl_image_id){0}, &(thing){.lasts_one_frame = true}, number));
        draw(view, drawn);
    }
    assert_int_equal(tl_view_get_stats(view).lights, 5);
    assert_int_equal(tl_view_get_stats(view).lights_cast, 0);
    tl_destroy_view(view);
    tl_destroy_world(world);
}

/* ---- Offsets ---- */

static void an_offset_stops_short_of_the_first_thing_in_its_way(void **state)
{
    (void)state;
    int stopped = 0, lit = 0;
    for (unsigned seed = 1; seed <= 600; seed++) {
        test_world w = random_world(seed, seed % 3 ? ALL_SOLIDS : WALLS_ALONE);
        const tl_tile_def floor = tl_default_tile_def(w.world, TL_TILE_FLOOR);
        assert_ok(tl_world_define_tile(w.world, EMBERS, &floor, NULL));
        tl_light_def light = tl_default_light_def();
        do
            light.position = random_place(&w, 0);
        while (!brute_is_clear(&w, light.position));
        const tl_vec2 tip = random_place(&w, 0);
        light.offset = (tl_vec2){tip.x - light.position.x, tip.y - light.position.y};
        light.layers = seed % 4 ? TL_ALL_LAYERS : 1;
        light.radius = 40;
        light.falloff = TL_FALLOFF_NONE;
        light.intensity = 1000; /* so that glass does not dim it */
        assert_true(tl_create_light(w.world, &light, NULL).value);

        const tl_hit hit = brute_hit(&w, (tl_ray){light.position, tip}, light.layers);
        const float back =
            hit.kind ? w.def.tile_size.x / 1024 / hypotf(light.offset.x, light.offset.y) : 0;
        tl_viewer eye = viewer_at(hit.position.x - back * light.offset.x,
                                  hit.position.y - back * light.offset.y, light.radius);
        eye.layers = light.layers;
        stopped += hit.kind != TL_HIT_NOTHING;
        for (int i = 0; i < 40 && brute_is_clear(&w, eye.position); i++) {
            const float x = eye.position.x + random_float(&w.dice, -45, 45);
            const tl_vec2 point = {x, eye.position.y + random_float(&w.dice, -45, 45)};
            int seen = 0, clear = 0;
            for (int k = 0; k < 4; k++) {
                const tl_vec2 near = {point.x + (k % 2 ? 0.2f : -0.2f),
                                      point.y + (k / 2 ? 0.2f : -0.2f)};
                seen += brute_sees(&w, &eye, near);
                clear += brute_is_clear(&w, near);
            }
            require(clear < 4 || seen % 4 ||
                        (tl_world_get_light(w.world, point).r > 0.5f) == (seen == 4),
                    "seed %u: point %d", seed, i);
            lit += seen == 4;
        }
        tl_destroy_world(w.world);
    }
    assert_true(stopped > 200 && lit > 3000);
}

/* The gun's tip goes into the wall, onto its edges and right through, in steps of a pixel. */
static void a_muzzle_flash_never_lights_the_next_room(void **state)
{
    (void)state;
    static frame drawn;
    for (int has_faces = 0; has_faces < 2; has_faces++) {
        tl_world *world = world_of_map("......../########/......../........");
        assert_ok(tl_world_set_face_height(world, (float)has_faces * 64));
        tl_view *view = view_of(world);
        tl_light_def flash = tl_default_light_def();
        flash.position = (tl_vec2){40, 8};
        const tl_light_id id = tl_create_light(world, &flash, NULL);
        for (int i = 0; i < 3 * 40; i++) {
            const int reach = i / 3;
            flash.offset = (tl_vec2){(float)(reach % 2 * reach), (float)reach};
            flash.source_radius = reach % 3 ? 0 : 4;
            assert_ok(tl_light_set_def(world, id, &flash, NULL));
            draw(view, drawn);
            for (int x = 0; x < WIDTH; x++)
                assert_true(*(uint8_t *)&drawn[8][x] > 200 && *(uint8_t *)&drawn[33][x] == 0);
        }
        flash.offset.x = NAN;
        assert_int_equal(tl_light_set_def(world, id, &flash, NULL), TL_BAD_POSITION);
        tl_destroy_view(view);
        tl_destroy_world(world);
    }
}

/* A view keeps the casts of still lights, and must notice what changes along the offset. */
static void a_view_follows_an_offset_from_far_away(void **state)
{
    (void)state;
    static frame drawn;
    tl_world *world = world_of_map("....................");
    tl_view *view = view_of(world);
    tl_light_def light = tl_default_light_def();
    light.position = (tl_vec2){300.5f, 8.5f};
    light.radius = 10;
    const tl_light_id id = tl_create_light(world, &light, NULL);
    for (int i = 0; i < 9; i++) {
        const int x = i < 3 ? 20 : 50;
        light.offset.x = (float)(x - 300);
        assert_ok(tl_light_set_def(world, id, &light, NULL));
        assert_ok(tl_light_set_intensity(world, id, 1 + (float)i / 100));
        assert_ok(tl_world_set_tile(world, 10, 0, i >= 6));
        draw(view, drawn);
        assert_int_equal(*(uint8_t *)&drawn[8][x] > 250, i < 6);
    }
    tl_destroy_view(view);
    tl_destroy_world(world);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_end_of_a_frame_destroys_just_what_lasts_one),
        cmocka_unit_test(frames_match_fresh_worlds_and_allocate_nothing),
        cmocka_unit_test(a_still_light_that_is_made_anew_keeps_its_cast),
        cmocka_unit_test(an_offset_stops_short_of_the_first_thing_in_its_way),
        cmocka_unit_test(a_muzzle_flash_never_lights_the_next_room),
        cmocka_unit_test(a_view_follows_an_offset_from_far_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
