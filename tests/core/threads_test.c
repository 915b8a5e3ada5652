/* A frame must not depend on how many threads make it, or on the order of their tasks. */
#include "support/featured_scenes.h"
#include "support/rig.h"

typedef struct job {
    void (*task)(void *context, int index);
    void *context;
    int index;
} job;

/* `user` counts the tasks run, here and below. */
static void run_forwards(void *user, int count, void (*task)(void *, int), void *context)
{
    for (int i = 0; i < count; i++)
        task(context, i);
    *(int *)user += count;
}

static void run_backwards(void *user, int count, void (*task)(void *, int), void *context)
{
    for (int i = count - 1; i >= 0; i--)
        task(context, i);
    *(int *)user += count;
}

static int SDLCALL run_job(void *data)
{
    const job *j = data;
    j->task(j->context, j->index);
    return 0;
}

static void run_on_threads(void *user, int count, void (*task)(void *, int), void *context)
{
    job jobs[TL_MAX_THREADS];
    SDL_Thread *threads[TL_MAX_THREADS];
    require(count <= TL_MAX_THREADS, "%d tasks", count);
    for (int i = 0; i < count; i++) {
        jobs[i] = (job){task, context, i};
        threads[i] = SDL_CreateThread(run_job, "job", &jobs[i]);
        assert_non_null(threads[i]);
    }
    for (int i = 0; i < count; i++)
        SDL_WaitThread(threads[i], NULL);
    *(int *)user += count;
}

/* Holds a few frames made with `def` against those that one thread makes, at each mask scale. */
static void assert_same_as_one_thread(const rig *r, tl_view_def def)
{
    for (def.mask_scale = 1; def.mask_scale <= 4; def.mask_scale *= 2) {
        scene s = crowded_scene(RIG_WIDTH - 3, RIG_HEIGHT - 1, 120);
        tl_view_def alone = rig_view_def(r);
        alone.mask_scale = def.mask_scale;
        stage st = stage_open(r, &s, &def);
        for (int frame = 0; frame < 3; frame++) {
            assert_same_and_free(stage_light(&st), light_scene(r, &s, &alone));
            s.camera.y += 40.3f;
            s.height /= 9;
        }
        if (def.threads)
            assert_int_equal(tl_view_get_stats(st.view).threads, def.threads);
        stage_close(&st);
        scene_free(&s);
    }
}

static void any_number_of_own_threads(void **state)
{
    static const int counts[] = {0, 2, 3, 8, TL_MAX_THREADS};
    tl_view_def def = rig_view_def(*state);
    for (int i = 0; i < COUNT_OF(counts); i++) {
        def.threads = counts[i];
        assert_same_as_one_thread(*state, def);
    }
}

static void the_hosts_parallel_for(void **state)
{
    tl_parallel_for *const runners[] = {run_forwards, run_backwards, run_on_threads};
    const rig *r = *state;
    for (int i = 0; i < COUNT_OF(runners); i++) {
        int tasks_run = 0;
        tl_view_def def = rig_view_def(r);
        def.threads = 5;
        def.parallel_for = runners[i];
        def.parallel_for_user = &tasks_run;
        assert_same_as_one_thread(r, def);
        if (r->backend == TL_BACKEND_CPU)
            assert_true(tasks_run > 0);
    }
}

static void every_feature_at_any_thread_count(void **state)
{
    static const int counts[] = {2, 3, 8, TL_MAX_THREADS};
    const rig *r = *state;
    for (unsigned seed = 1; seed <= (rig_is_slow(r) ? 1 : 8); seed++) {
        scene s = crowded_scene(RIG_WIDTH - 3, RIG_HEIGHT - 1, 40);
        /* Bands would round small differences away. */
        add_features(&s, seed,
                     seed % 4 == 0 ? HARD_FEATURES
                     : seed == 1   ? ALL_FEATURES
                                   : ALL_FEATURES & ~WITH(BANDS));
        tl_view_def def = rig_view_def(r);
        def.mask_scale = seed % 3 ? 1 : 2;
        stage alone = stage_open(r, &s, &def);
        def.threads = counts[(seed + seed / 4) % COUNT_OF(counts)];
        stage shared = stage_open(r, &s, &def);
        for (tl_pass pass = TL_PASS_ALL; pass <= TL_PASS_VOLUMES; pass++)
            assert_same_and_free(stage_light_passes(&shared, &pass, 1),
                                 stage_light_passes(&alone, &pass, 1));
        stage_close(&alone);
        stage_close(&shared);
        scene_free(&s);
    }
}

typedef struct painter {
    tl_view *view;
    SDL_Surface *picture;
} painter;

static void paint(void *painters, int index)
{
    const painter *p = (painter *)painters + index;
    tl_view_light_surface(p->view, p->picture, NULL);
}

static void views_of_one_world_may_draw_at_once(void **state)
{
    (void)state;
    const rig no_renderer = {.backend = TL_BACKEND_CPU};
    const tl_view_def def = rig_view_def(&no_renderer);
    scene s = crowded_scene(RIG_WIDTH, RIG_HEIGHT, 200);
    stage st = stage_open(&no_renderer, &s, NULL);
    painter painters[4];
    for (int i = 0; i < COUNT_OF(painters); i++)
        painters[i] = (painter){tl_create_view(st.world, &def, NULL),
                                picture_create(s.width, s.height, WHITE)};
    int tasks_run = 0;
    run_on_threads(&tasks_run, COUNT_OF(painters), paint, painters);
    for (int i = 0; i < COUNT_OF(painters); i++) {
        assert_same_and_free(painters[i].picture, stage_light(&st));
        tl_destroy_view(painters[i].view);
    }
    stage_close(&st);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_own_threads),
        cmocka_unit_test(the_hosts_parallel_for),
        cmocka_unit_test(every_feature_at_any_thread_count),
        cmocka_unit_test(views_of_one_world_may_draw_at_once),
    };
    return RUN_ON_RIG(tests);
}
