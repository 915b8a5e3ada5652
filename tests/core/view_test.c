/* A view must pick its back end, report its work, and live through all that befalls a renderer. */
#include "support/rig.h"
#include "support/sample_scenes.h"

#include <string.h>

#ifdef TL_SDL3
#include <SDL3/SDL_opengl.h>
typedef bool watch_result;
#else
#include <SDL_opengl.h>
typedef int watch_result;
#endif

static tl_view_stats stats_of(const rig *r, scene *s, tl_backend backend)
{
    tl_view_def def = rig_view_def(r);
    def.backend = backend;
    stage st = stage_open(r, s, &def);
    rig_reset_state(r);
    /* The first frame may also fill textures that later ones reuse. */
    for (int frame = 0; frame < 2; frame++)
        assert_true(tl_view_draw(st.view, NULL));
    const tl_view_stats stats = tl_view_get_stats(st.view);
    stage_close(&st);
    return stats;
}

static bool is_llvmpipe(void)
{
    const GLubyte *(APIENTRY * get_string)(GLenum);
    const uintptr_t address = (uintptr_t)SDL_GL_GetProcAddress("glGetString");
    require(address, "%s", SDL_GetError());
    memcpy(&get_string, &address, sizeof get_string);
    return strstr((const char *)get_string(GL_RENDERER), "llvmpipe");
}

static void the_cpu_is_chosen_where_there_is_no_real_gpu(void **state)
{
    const rig *r = *state;
    const bool is_software = strcmp(r->name, "software") == 0;
    scene s = scene_of_pillar();
    assert_int_equal(stats_of(r, &s, TL_BACKEND_CPU).backend, TL_BACKEND_CPU);
    assert_int_equal(stats_of(r, &s, TL_BACKEND_GPU).backend,
                     is_software ? TL_BACKEND_CPU : TL_BACKEND_GPU);
    const tl_backend chosen = stats_of(r, &s, TL_BACKEND_AUTO).backend;
    scene_free(&s);
    if (!is_software && !is_llvmpipe())
        skip();
    assert_int_equal(chosen, TL_BACKEND_CPU);
}

static void draw_calls_do_not_grow_with_the_lights(void **state)
{
    const rig *r = *state;
    scene s = crowded_scene(RIG_WIDTH, RIG_HEIGHT, 2000);
    const tl_view_stats many = stats_of(r, &s, r->backend);
    s.light_count = 6;
    const tl_view_stats few = stats_of(r, &s, r->backend);
    assert_true(many.lights > 1900);
    assert_in_range(many.draw_calls, 1, few.draw_calls);
    assert_in_range(many.target_switches, 0, few.target_switches);
    scene_free(&s);
}

static void stats_count_only_lights_that_reach_the_view(void **state)
{
    const rig *r = *state;
    scene s = scene_of_pillar();
    scene_add_light(&s, 200, 150, 20);
    scene_add_light(&s, 5000, 24, 96);
    scene_add_light(&s, 8, 24, 96)->enabled = false;
    const tl_view_stats stats = stats_of(r, &s, r->backend);
    assert_int_equal(stats.lights, 2);
    assert_true(stats.quads > 0);
    assert_int_equal(stats.threads, 1);
    assert_true(stats.simd && stats.simd[0]);
    scene_free(&s);
}

static void the_mask_follows_the_windows_size(void **state)
{
    static const SDL_Point sizes[] = {{80, 48}, {160, 60}, {33, 97}, {1, 1}, {RIG_WIDTH, 100}};
    /* An offscreen GL window cannot outgrow the size that it was made with. */
    rig own = rig_open_like(*state, RIG_WIDTH, RIG_HEIGHT);
    scene s = scene_of_pillar();
    stage st = stage_open(&own, &s, NULL);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(own.window, s.width = sizes[i].x, s.height = sizes[i].y);
        SDL_PumpEvents();
        rig_clear(&own, WHITE);
        rig_draw(&own, st.view);
        const framing frame = rig_framing(&own, &s);
        assert_matches_and_free(&s, &frame, rig_read(&own, s.width, s.height));
    }
    stage_close(&st);
    scene_free(&s);
    rig_close(&own);
}

/* Does to the mask what a lost device would. */
static void wipe_mask(const stage *st)
{
    SDL_Texture *mask = tl_view_render_mask(st->view, NULL, NULL);
    int access, width, height;
    assert_sdl(SDL_QueryTexture(mask, NULL, &access, &width, &height));
    if (access == SDL_TEXTUREACCESS_TARGET) {
        assert_sdl(SDL_SetRenderTarget(st->rig->renderer, mask));
        rig_clear(st->rig, 0);
        assert_sdl(SDL_SetRenderTarget(st->rig->renderer, NULL));
    } else {
        SDL_Surface *zeros = picture_create(width, height, 0);
        assert_sdl(SDL_UpdateTexture(mask, NULL, zeros->pixels, zeros->pitch));
        SDL_FreeSurface(zeros);
    }
}

static void push_event(Uint32 type)
{
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = type}), 1);
    /* The view must have left it for the host. */
    assert_true(SDL_HasEvent(type));
    SDL_FlushEvent(type);
}

static void frames_match_across_resets(void **state)
{
    static const Uint32 events[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET, 0};
    scene s = scene_of_pillar();
    s.width = RIG_WIDTH;
    s.height = RIG_HEIGHT;
    stage st = stage_open(*state, &s, NULL);
    for (int i = 0; i < COUNT_OF(events); i++) {
        SDL_Surface *before = stage_light(&st);
        /* A new texture lacks this mark, even if it has the old one's address. */
        assert_sdl(SDL_SetTextureUserData(tl_view_render_mask(st.view, NULL, NULL), &st));
        wipe_mask(&st);
        if (events[i])
            push_event(events[i]);
        else
            tl_view_reset(st.view);
        assert_same_and_free(before, stage_light(&st));
        if (events[i] != SDL_RENDER_TARGETS_RESET)
            assert_null(SDL_GetTextureUserData(tl_view_render_mask(st.view, NULL, NULL)));
    }
    stage_close(&st);
    /* No watch may be left pointing at the view. */
    push_event(SDL_RENDER_DEVICE_RESET);
    scene_free(&s);
}

static watch_result SDLCALL count_resets(void *count, SDL_Event *event)
{
    *(int *)count += event->type == SDL_RENDER_DEVICE_RESET;
    return 1;
}

enum {
    VIEW_COUNT = 3
};

/* Views that are gone are NULL. The host has a watch from before each view, and one after all. */
static void check_all_hear_a_reset(tl_view *const *views, int *counts)
{
    for (int i = 0; i < VIEW_COUNT; i++)
        if (views[i])
            assert_sdl(SDL_SetTextureUserData(tl_view_render_mask(views[i], NULL, NULL), counts));
    push_event(SDL_RENDER_DEVICE_RESET);
    for (int i = 0; i < VIEW_COUNT; i++)
        if (views[i])
            assert_null(SDL_GetTextureUserData(tl_view_render_mask(views[i], NULL, NULL)));
    for (int i = 0; i <= VIEW_COUNT; i++) {
        assert_int_equal(counts[i], 1);
        counts[i] = 0;
    }
}

static void destroying_a_view_leaves_every_other_watch(void **state)
{
    static const int orders[][VIEW_COUNT] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                             {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    static int counts[VIEW_COUNT + 1]; /* A failure leaves the watches behind. */
    const tl_view_def def = rig_view_def(*state);
    scene s = scene_of_pillar();
    tl_world *world = scene_build_world(&s);
    for (int order = 0; order < COUNT_OF(orders); order++) {
        tl_view *views[VIEW_COUNT];
        for (int i = 0; i < VIEW_COUNT; i++) {
            SDL_AddEventWatch(count_resets, &counts[i]);
            views[i] = tl_create_view(world, &def, NULL);
            assert_non_null(views[i]);
        }
        SDL_AddEventWatch(count_resets, &counts[VIEW_COUNT]);
        for (int i = 0; i < VIEW_COUNT; i++) {
            tl_destroy_view(views[orders[order][i]]);
            views[orders[order][i]] = NULL;
            check_all_hear_a_reset(views, counts);
        }
        for (int i = VIEW_COUNT; i >= 0; i--)
            SDL_DelEventWatch(count_resets, &counts[i]);
    }
    tl_destroy_world(world);
    scene_free(&s);
}

/* The other way about: sdl2-compat drops the watches that came after one that is removed. */
static void a_view_outlasts_an_older_watch(void **state)
{
    static int count;
    SDL_AddEventWatch(count_resets, &count);
    scene s = scene_of_pillar();
    stage st = stage_open(*state, &s, NULL);
    SDL_DelEventWatch(count_resets, &count);
    assert_sdl(SDL_SetTextureUserData(tl_view_render_mask(st.view, NULL, NULL), &st));
    push_event(SDL_RENDER_DEVICE_RESET);
    assert_null(SDL_GetTextureUserData(tl_view_render_mask(st.view, NULL, NULL)));
    stage_close(&st);
    scene_free(&s);
}

/* One size throughout, so that the view draws into a mask that it has drawn into before. */
static void lamps_shine_in_every_frame(void **state)
{
    scene s = scene_of_pillar();
    stage st = stage_open(*state, &s, NULL);
    for (int frame = 0; frame < 3; frame++) {
        s.camera.x += 3;
        stage_check(&st);
    }
    stage_close(&st);
    scene_free(&s);
}

/* Draws each stage in a strip of one frame, twice over, with no flush in between. */
static void check_split_screen(const rig *r, const stage *stages, int count)
{
    const int height = RIG_HEIGHT / count;
    for (int frame_index = 0; frame_index < 2; frame_index++) {
        rig_clear(r, WHITE);
        for (int i = 0; i < count; i++) {
            const scene *s = stages[i].scene;
            assert_sdl(SDL_RenderSetViewport(r->renderer, &(SDL_Rect){0, i * height, 99, height}));
            assert_ok(tl_view_set_camera(stages[i].view, s->camera, s->zoom));
            rig_draw(r, stages[i].view);
        }
    }
    SDL_Surface *screen = rig_read(r, 99, RIG_HEIGHT);
    for (int i = 0; i < count; i++) {
        SDL_Surface *strip =
            SDL_CreateRGBSurfaceWithFormatFrom(picture_pixel(screen, 0, i * height), 99, height, 32,
                                               screen->pitch, SDL_PIXELFORMAT_ARGB8888);
        framing frame = rig_framing(r, stages[i].scene);
        frame.area = picture_area(strip);
        assert_matches_and_free(stages[i].scene, &frame, strip);
    }
    SDL_FreeSurface(screen);
}

static void views_and_worlds_share_a_frame(void **state)
{
    const rig *r = *state;
    const tl_view_def def = rig_view_def(r);
    scene first = crowded_scene(200, 150, 12), other = random_scene(2);
    scene minimap = first, second_player = first;
    minimap.zoom = 0.3f;
    second_player.camera = (tl_vec2){70.5f, 61.2f};
    const stage first_player = stage_open(r, &first, NULL);
    stage stages[] = {
        first_player,
        stage_open(r, &other, NULL),
        {r, &minimap, NULL, tl_create_view(first_player.world, &def, NULL)},
        {r, &second_player, NULL, first_player.view},
    };
    check_split_screen(r, stages, COUNT_OF(stages));
    for (int i = 0; i < 3; i++)
        stage_close(&stages[i]);
    scene_free(&first);
    scene_free(&other);
}

static void one_world_shows_on_two_renderers(void **state)
{
    rig second = rig_open_like(*state, RIG_WIDTH, RIG_HEIGHT);
    const tl_view_def def = rig_view_def(&second);
    scene s = scene_of_pillar();
    stage here = stage_open(*state, &s, NULL);
    stage there = {&second, &s, NULL, tl_create_view(here.world, &def, NULL)};
    for (int frame = 0; frame < 4; frame++) {
        s.camera.x += 3;
        stage_check(frame % 2 ? &here : &there);
    }
    stage_close(&there);
    rig_close(&second);
    stage_check(&here);
    stage_close(&here);
    scene_free(&s);
}

static void a_view_keeps_its_world_alive(void **state)
{
    scene s = scene_of_pillar();
    stage st = stage_open(*state, &s, NULL);
    tl_destroy_world(st.world);
    stage_check(&st);
    tl_destroy_view(st.view);
    scene_free(&s);
}

static void a_renderer_that_sdl_did_not_make_is_refused(void **state)
{
    (void)state;
    static max_align_t foreign[256];
    scene s = scene_of_pillar();
    tl_world *world = scene_build_world(&s);
    tl_view_def def = tl_default_view_def();
    def.renderer = (SDL_Renderer *)foreign;
    tl_error error;
    assert_null(tl_create_view(world, &def, &error));
    assert_int_equal(error.status, TL_SDL_FAILED);
    assert_non_null(strstr(error.message, "must be one that " SDL_NAME " made"));
    tl_destroy_world(world);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cpu_is_chosen_where_there_is_no_real_gpu),
        cmocka_unit_test(draw_calls_do_not_grow_with_the_lights),
        cmocka_unit_test(stats_count_only_lights_that_reach_the_view),
        cmocka_unit_test(the_mask_follows_the_windows_size),
        cmocka_unit_test(frames_match_across_resets),
        cmocka_unit_test(destroying_a_view_leaves_every_other_watch),
        cmocka_unit_test(a_view_outlasts_an_older_watch),
        cmocka_unit_test(lamps_shine_in_every_frame),
        cmocka_unit_test(views_and_worlds_share_a_frame),
        cmocka_unit_test(one_world_shows_on_two_renderers),
        cmocka_unit_test(a_view_keeps_its_world_alive),
        cmocka_unit_test(a_renderer_that_sdl_did_not_make_is_refused),
    };
    return RUN_ON_RIG(tests);
}
