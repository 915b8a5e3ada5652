/* Threads that question and draw one world at once get the answers that one thread gets. */
#include "support/picture.h"
#include "worlds.h"

enum {
    THREADS = 4,
    QUESTIONS = 24,
    SIDE = 160
};

typedef struct answers {
    tl_color light;
    tl_box_light box;
    tl_hit hit;
    int light_count, corner_count;
    bool sees, tiles[ROWS * COLUMNS];
    uint8_t states[ROWS * COLUMNS];
} answers;

typedef struct asker {
    tl_world *world;
    const tl_fog *fog;
    const tl_viewer *viewers;
    /* Made by the main thread: surfaces share a format, under a lock that no sanitizer sees. */
    SDL_Surface *picture;
    answers answers[QUESTIONS];
    int failures;
} asker;

/* With threads of its own, and a camera that moves so that frames are made afresh. */
static void draw_frames(asker *a)
{
    tl_view_def def = tl_default_view_def();
    def.threads = 3;
    tl_view *view = tl_create_view(a->world, &def, NULL);
    const tl_sight sight = {a->viewers, 3, a->fog, {0.2f, 0.2f, 0.2f}};
    a->failures += tl_view_set_sight(view, &sight, NULL) != TL_OK;
    for (int frame = 0; frame < 4; frame++) {
        SDL_memset(a->picture->pixels, 0xff, sizeof(Uint32) * SIDE * SIDE);
        tl_view_set_camera(view, (tl_vec2){(float)frame, 0}, 1);
        a->failures += !tl_view_light_surface(view, a->picture, NULL);
    }
    tl_destroy_view(view);
}

static int SDLCALL ask(void *data)
{
    asker *a = data;
    const SDL_Rect map = {0, 0, COLUMNS, ROWS};
    for (int i = 0; i < QUESTIONS; i++) {
        const tl_viewer *viewer = &a->viewers[i];
        const tl_vec2 at = a->viewers[(i + 1) % QUESTIONS].position;
        answers *out = &a->answers[i];
        tl_light_sample sample = {0};
        out->sees = tl_viewer_sees(a->world, viewer, at);
        a->failures +=
            tl_world_sample_light(a->world, &at, 1, &sample) ||
            tl_world_measure_light(a->world, &(SDL_FRect){at.x, at.y, 9, 14}, 1, &out->box) ||
            tl_world_list_lights(a->world, at, NULL, 0, &out->light_count) ||
            tl_world_cast_rays(a->world, &(tl_ray){viewer->position, at}, 1, 1, &out->hit) ||
            tl_world_get_visible_polygon(a->world, viewer, NULL, 0, &out->corner_count) ||
            tl_world_get_visible_tiles(a->world, viewer, 1, map, out->tiles) ||
            tl_fog_get_states(a->fog, map, out->states);
        out->light = sample.mask;
    }
    draw_frames(a);
    return 0;
}

static void many_threads_answer_as_one(void **state)
{
    (void)state;
    static asker askers[THREADS + 1];
    for (unsigned seed = 1; seed <= 9; seed++) {
        test_world w = random_world(seed, ALL_FEATURES);
        tl_viewer viewers[QUESTIONS];
        for (int i = 0; i < QUESTIONS; i++)
            viewers[i] = random_viewer(&w);
        tl_fog *fog = tl_create_fog(w.world, NULL);
        assert_ok(tl_fog_update(fog, viewers + 3, 3, NULL));
        for (int i = 0; i <= THREADS; i++) {
            askers[i].world = w.world;
            askers[i].fog = fog;
            askers[i].viewers = viewers;
            askers[i].picture = picture_create(SIDE, SIDE, WHITE);
        }
        /* The threads go first, so that they would meet in anything that is set up lazily. */
        SDL_Thread *threads[THREADS];
        for (int i = 0; i < THREADS; i++)
            threads[i] = SDL_CreateThread(ask, "asker", &askers[i]);
        for (int i = 0; i < THREADS; i++)
            SDL_WaitThread(threads[i], NULL);
        ask(&askers[THREADS]);
        const asker *alone = &askers[THREADS];
        for (int i = 0; i <= THREADS; i++) {
            assert_int_equal(askers[i].failures, 0);
            assert_memory_equal(askers[i].answers, alone->answers, sizeof alone->answers);
            assert_true(pictures_agree(askers[i].picture, alone->picture, 0));
            SDL_FreeSurface(askers[i].picture);
        }
        tl_destroy_fog(fog);
        tl_destroy_world(w.world);
    }
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {cmocka_unit_test(many_threads_answer_as_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
