/* Memory must be bounded, steady and given back, and running out of it must be survivable. */
#include "support/featured_scenes.h"
#include "support/ledger.h"
#include "support/rig.h"

#include <math.h>
#include <string.h>

static ledger own, sdl;

static int clear_ledgers(void **state)
{
    (void)state;
    ledger_watch_sdl(NULL);
    memset(&own, 0, sizeof own);
    memset(&sdl, 0, sizeof sdl);
    return 0;
}

/* One frame, with no allocation on the test's part. `canvas` serves a rig with no renderer. */
static bool draw_frame(const rig *r, tl_view *view, SDL_Surface *canvas, tl_error *error)
{
    if (!r->renderer)
        return tl_view_light_surface(view, canvas, error);
    const bool drawn = tl_view_draw(view, error);
    assert_sdl(SDL_RenderFlush(r->renderer));
    return drawn;
}

static void move_things(const stage *st, int frame)
{
    const scene *s = st->scene;
    const float turn = 30 * (float)frame, lift = (float)(frame % 3);
    tl_sun sun = s->sun;
    sun.direction += turn;
    assert_ok(tl_world_set_sun(st->world, &sun, NULL));
    for (int i = 0; i < s->occluder_count; i++)
        assert_ok(
            tl_occluder_move(st->world, s->occluder_ids[i], s->occluders[i].shape.position, turn));
    for (int i = 0; i < s->volume_count; i++)
        assert_ok(tl_volume_move(st->world, s->volume_ids[i], s->volumes[i].shape.position, turn));
    for (int i = 0; i < s->billboard_count; i++) {
        tl_billboard_def def = s->billboards[i];
        def.position.y += 9 * lift;
        def.source = (SDL_Rect){frame % s->atlas->w, frame / 5 % s->atlas->h, 1, 1};
        def.flipped = frame % 2;
        assert_ok(tl_billboard_set_def(st->world, s->billboard_ids[i], &def, NULL));
    }
    for (int i = 0; i < s->shadow_count; i++) {
        const tl_vec2 at = {s->shadows[i].position.x + 9 * lift, s->shadows[i].position.y};
        assert_ok(tl_shadow_move(st->world, s->shadow_ids[i], at, 16 * lift));
    }
}

static void animate(const stage *st, SDL_Surface *canvas, int first_frame, int last_frame)
{
    const scene *s = st->scene;
    for (int frame = first_frame; frame <= last_frame; frame++) {
        for (int i = 0; i < s->light_count; i++) {
            const float angle = 0.61f * (float)frame + (float)i;
            const tl_vec2 home = s->lights[i].position;
            const tl_vec2 at = {home.x + 14 * cosf(angle), home.y + 14 * sinf(angle)};
            assert_ok(tl_light_set_position(st->world, s->ids[i], at));
        }
        move_things(st, frame);
        assert_ok(tl_world_set_tile(st->world, 3, 3, frame % 2));
        assert_ok(tl_view_set_camera(st->view, (tl_vec2){1.3f * (float)(frame % 7), 0}, 1));
        tl_transform panned = s->transform;
        panned.x += 1.3 * (frame % 7);
        if (scene_has_transform(s))
            assert_ok(tl_view_set_transform(st->view, &panned, NULL));
        assert_true(draw_frame(st->rig, st->view, canvas, NULL));
    }
}

/*
 * SDL3 reads its software renderer back only into a new surface. SDL 3.4, and sdl2-compat, whose
 * patch numbers start at 50, allocate inside plain render calls such as a flush.
 */
static bool sdl_allocates_to_draw(const rig *r)
{
#ifdef TL_SDL3
    return strcmp(r->name, "software") == 0 ||
           (r->renderer && SDL_GetVersion() >= SDL_VERSIONNUM(3, 4, 0));
#else
    SDL_version version;
    SDL_GetVersion(&version);
    return r->renderer && version.patch >= 50;
#endif
}

static void assert_steady(void **state, unsigned features)
{
    static const tl_view_def kinds[] = {
        {.threads = 1, .mask_scale = 1},
        {.threads = 3, .mask_scale = 1},
        {.threads = 1, .mask_scale = 4},
        {.threads = 1, .mask_scale = 1, .pixel_size = 3},
    };
    scene s = crowded_scene(RIG_WIDTH, RIG_HEIGHT, 40);
    add_features(&s, 1, features);
    s.world.allocator = ledger_allocator(&own);
    SDL_Surface *canvas = picture_create(s.width, s.height, WHITE);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        tl_view_def def = rig_view_def(*state);
        def.threads = kinds[i].threads;
        def.mask_scale = kinds[i].mask_scale;
        def.pixel_size = kinds[i].pixel_size;
        stage st = stage_open(*state, &s, &def);
        if (rig_is_slow(*state))
            assert_sdl(SDL_RenderSetViewport(st.rig->renderer, &(SDL_Rect){0, 0, 80, 48}));
        animate(&st, canvas, 0, 11);
        own.requests = 0;
        ledger_watch_sdl(&sdl);
        animate(&st, canvas, 12, 35);
        ledger_watch_sdl(NULL);
        require(own.requests == 0 && (sdl.requests == 0 || sdl_allocates_to_draw(*state)),
                "kind %d: %d allocations from the host and %d from SDL", i, own.requests,
                sdl.requests);
        stage_close(&st);
    }
    if (rig_is_slow(*state))
        rig_reset_state(*state);
    SDL_FreeSurface(canvas);
    scene_free(&s);
}

static void a_steady_frame_allocates_nothing(void **state)
{
    assert_steady(state, 0);
}

static void a_steady_frame_with_every_feature_allocates_nothing(void **state)
{
    assert_steady(state, HARD_FEATURES);
    assert_steady(state, ALL_FEATURES);
    assert_steady(state, UPRIGHT_FEATURES | WITH(SUN));
}

/* What SDL allocates counts too, such as a software texture's pixels. */
static void a_1080p_view_with_256_lights_holds_under_32_mb(void **state)
{
    scene s = crowded_scene(1920, 1080, 256);
    for (int i = 0; i < s.light_count; i++)
        s.lights[i].radius /= 2;
    s.world.allocator = ledger_allocator(&own);
    rig large = rig_open_like(*state, s.width, s.height);
    SDL_Surface *canvas = picture_create(s.width, s.height, WHITE);
    if (large.renderer) {
        rig_clear(&large, WHITE);
        SDL_RenderPresent(large.renderer);
    }
    tl_view_def def = rig_view_def(&large);
    def.threads = 8;
    ledger_watch_sdl(&sdl);
    stage st = stage_open(&large, &s, &def);
    animate(&st, canvas, 0, 1);
    assert_in_range(tl_view_get_stats(st.view).lights, 200, 256);
    stage_close(&st);
    ledger_watch_sdl(NULL);
    assert_in_range(own.peak_bytes + sdl.peak_bytes, 1, 32 * 1000 * 1000);
    SDL_FreeSurface(canvas);
    rig_close(&large);
    scene_free(&s);
}

/* `#./..` repeated, with one light in a small view. */
static scene scene_of_posts(int side)
{
    scene s = scene_of_floor(side, side);
    for (int row = 0; row < side; row += 2)
        for (int column = 0; column < side; column += 2)
            *scene_tile(&s, column, row) = 1;
    scene_add_light(&s, 24, 24, 96);
    s.world.allocator = ledger_allocator(&own);
    s.width = 128;
    s.height = 96;
    return s;
}

static void reloading_leaves_nothing_behind(void **state)
{
    scene s = scene_of_posts(256);
    ledger_watch_sdl(&sdl);
    size_t first_peak = 0, sdl_bytes = 0;
    for (int load = 0; load < 200; load++) {
        SDL_FreeSurface(light_scene(*state, &s, NULL));
        assert_int_equal(own.block_count, 0);
        if (load == 0) {
            first_peak = own.peak_bytes;
            sdl_bytes = sdl.bytes;
        }
    }
    ledger_watch_sdl(NULL);
    assert_int_equal(own.peak_bytes, first_peak);
    assert_in_range(sdl.bytes, 0, sdl_bytes);
    scene_free(&s);
}

static void a_frames_work_does_not_grow_with_the_map(void **state)
{
    static const int sides[] = {100, 500};
    size_t view_bytes[2];
    int quads[2];
    for (int i = 0; i < 2; i++) {
        scene s = scene_of_posts(sides[i]);
        stage st = stage_open(*state, &s, NULL);
        assert_ok(tl_world_set_tile(st.world, 2, 2, *scene_tile(&s, 2, 2) = 0));
        stage_check(&st);
        quads[i] = tl_view_get_stats(st.view).quads;
        view_bytes[i] = own.bytes;
        tl_destroy_view(st.view);
        view_bytes[i] -= own.bytes;
        tl_destroy_world(st.world);
        scene_free(&s);
    }
    assert_true(quads[0] > 0);
    assert_int_equal(quads[0], quads[1]);
    assert_int_equal(view_bytes[0], view_bytes[1]);
}

static void billboards_out_of_view_change_no_frames_work(void **state)
{
    const rig *r = *state;
    SDL_Surface *pictures[2];
    tl_view_stats stats[2];
    size_t view_bytes[2];
    for (int crowded = 0; crowded < 2; crowded++) {
        scene s = scene_of_posts(8);
        s.sun.intensity = 0.3f;
        tl_billboard_def far = *scene_add_billboard(&s, 56, 56, 12, 24);
        stage st = stage_open(r, &s, NULL);
        far.image = s.atlas_id;
        for (int i = 0; i < 10000 * crowded; i++) {
            const point at = point_along((point){64, 48}, heading(137.5 * i), 400 + i);
            far.position = (tl_vec2){(float)at.x, (float)at.y};
            assert_true(tl_create_billboard(st.world, &far, NULL).value);
        }
        pictures[crowded] = stage_light(&st);
        stats[crowded] = tl_view_get_stats(st.view);
        view_bytes[crowded] = own.bytes;
        tl_destroy_view(st.view);
        view_bytes[crowded] -= own.bytes;
        tl_destroy_world(st.world);
        scene_free(&s);
    }
    assert_same_and_free(pictures[0], pictures[1]);
    assert_int_equal(view_bytes[0], view_bytes[1]);
    assert_int_equal(stats[0].lights, stats[1].lights);
    assert_int_equal(stats[0].quads, stats[1].quads);
    assert_int_equal(stats[0].draw_calls, stats[1].draw_calls);
}

static void replacing_lights_does_not_grow_the_world(void **state)
{
    (void)state;
    scene s = scene_of_posts(4);
    tl_world *world = scene_build_world(&s);
    const size_t bytes = own.bytes;
    for (int i = 0; i < 10000; i++) {
        assert_ok(tl_destroy_light(world, s.ids[0]));
        s.ids[0] = tl_create_light(world, s.lights, NULL);
    }
    assert_int_equal(own.bytes, bytes);
    tl_destroy_world(world);
    scene_free(&s);
}

/* Whether a call must be made again, having failed for want of memory and said so. */
static bool ran_out(bool succeeded, const tl_error *error, int *failures)
{
    if (succeeded)
        return false;
    assert_int_equal(error->status, TL_OUT_OF_MEMORY);
    assert_non_null(strstr(error->message, "memory"));
    assert_int_equal(++*failures, 1);
    return true;
}

/* Does all that a game would, repeating the call that fails. Returns the allocations it took. */
static int play_through(const rig *r, scene *s, const tl_view_def *def, SDL_Surface *expected)
{
    stage st = {.rig = r, .scene = s};
    tl_error error;
    int failures = 0, quad_count;
    do
        st.world = tl_create_world(&s->world, &error);
    while (ran_out(st.world, &error, &failures));
    assert_ok(tl_world_set_look(st.world, &s->look, NULL));
    for (int i = 0; i < s->light_count; i++) {
        do
            s->ids[i] = tl_create_light(st.world, &s->lights[i], &error);
        while (ran_out(s->ids[i].value, &error, &failures));
    }
    do
        error.status = tl_light_get_quads(st.world, s->ids[0], NULL, 0, &quad_count);
    while (error.status == TL_OUT_OF_MEMORY && ++failures == 1);
    assert_ok(error.status);
    do
        st.view = tl_create_view(st.world, def, &error);
    while (ran_out(st.view, &error, &failures));
    SDL_Surface *canvas = picture_create(s->width, s->height, WHITE);
    while (ran_out(draw_frame(r, st.view, canvas, &error), &error, &failures))
        assert_true(!r->renderer || !SDL_GetRenderTarget(r->renderer));
    SDL_FreeSurface(canvas);

    const int requests = own.requests;
    assert_int_equal(failures, requests >= own.refuse);
    own.refuse = 0;
    SDL_Surface *picture = stage_light(&st);
    assert_true(pictures_agree(picture, expected, 0));
    SDL_FreeSurface(picture);
    stage_close(&st);
    return requests;
}

static void each_allocation_may_fail(void **state)
{
    for (int kind = 0; kind < 3; kind++) {
        scene s = kind == 2 ? forest_scene() : crowded_scene(128, 96, 40);
        tl_view_def def = rig_view_def(*state);
        def.threads = kind == 0 ? 2 : 1;
        def.mask_scale = kind == 1 ? 2 : 1;
        SDL_Surface *expected = light_scene(*state, &s, &def);
        s.world.allocator = ledger_allocator(&own);
        int refuse = 0;
        do {
            own.requests = 0;
            own.refuse = ++refuse;
        } while (play_through(*state, &s, &def, expected) >= refuse && own.block_count == 0);
        assert_int_equal(own.block_count, 0);
        assert_true(refuse > 5);
        SDL_FreeSurface(expected);
        scene_free(&s);
    }
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_steady_frame_allocates_nothing, clear_ledgers),
        cmocka_unit_test_teardown(a_steady_frame_with_every_feature_allocates_nothing,
                                  clear_ledgers),
        cmocka_unit_test_teardown(reloading_leaves_nothing_behind, clear_ledgers),
        cmocka_unit_test_teardown(a_frames_work_does_not_grow_with_the_map, clear_ledgers),
        cmocka_unit_test_teardown(billboards_out_of_view_change_no_frames_work, clear_ledgers),
        cmocka_unit_test_teardown(replacing_lights_does_not_grow_the_world, clear_ledgers),
        cmocka_unit_test_teardown(each_allocation_may_fail, clear_ledgers),
        cmocka_unit_test_teardown(a_1080p_view_with_256_lights_holds_under_32_mb, clear_ledgers),
    };
    return RUN_ON_RIG(tests);
}
