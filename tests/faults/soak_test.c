/* A game that edits, reloads and resizes for a long time must hold no more memory at the end. */
#include "load/pack.h"
#include "support/ledger.h"
#include "support/random.h"
#include "support/rig.h"

#include <stdio.h>
#include <tilelight/query.h>

enum {
    /* Buffers grow to fit the most demanding frame, so each round repeats the same seeded game. */
    ROUNDS = 10,
    SETTLING_ROUNDS = 2,
    ROUND_FRAMES = 10000,
    THINGS = 4,
    MOST_SIDE = 24
};

static ledger own, sdl;

typedef struct soak {
    const rig *rig;
    dice dice;
    int saves;
    char scene_text[512], map_text[128];
    packed_file files[3];
    tl_scene *scene;
    tl_world *world;
    tl_view *view;
    tl_light_id lights[THINGS];
    tl_occluder_id occluders[THINGS];
    tl_shadow_id shadows[THINGS];
    tl_volume_id volumes[THINGS];
    tl_image_id cookie;
    SDL_Surface *surface;
} soak;

static tl_vec2 random_place(soak *s)
{
    const float x = random_float(&s->dice, 0, MOST_SIDE);
    return (tl_vec2){x, random_float(&s->dice, 0, MOST_SIDE)};
}

static void write_files(soak *s, bool is_broken)
{
    const int columns = random_int(&s->dice, 2, 6), rows = random_int(&s->dice, 2, 6);
    char *out = s->map_text;
    for (int i = 0; i < (columns + 1) * rows; i++)
        *out++ = i % (columns + 1) == columns ? '\n' : "....#G"[random_int(&s->dice, 0, 5)];
    *out = '\0';
    /* The name changes, so that one light goes and another comes. */
    snprintf(s->scene_text, sizeof s->scene_text,
             "[scene]\nmap = m.txt\ntile_size = 4\n[tile G]\nkind = glass\ntint = #f44\n"
             "[sun]\nelevation = 40\n[light stays]\nposition = 5 5\nradius = 12\nflicker = 0.3\n"
             "[light n%d]\npath = 2 2, 20 9\nradius = %s\n[occluder o]\ncircle = 9 9 2\n"
             "[bounce]\nenabled = %d\n",
             100000 + s->saves++, is_broken ? "oops" : "9", columns == 2);
}

static void reload(soak *s)
{
    const bool is_broken = random_int(&s->dice, 0, 3) == 0;
    write_files(s, is_broken);
    assert_int_equal(tl_scene_poll_now(s->scene, NULL),
                     is_broken ? TL_RELOAD_FAILED : TL_RELOAD_DONE);
}

static void replace_things(soak *s)
{
    const int slot = random_int(&s->dice, 0, THINGS - 1);
    tl_destroy_light(s->world, s->lights[slot]);
    tl_destroy_occluder(s->world, s->occluders[slot]);
    tl_destroy_shadow(s->world, s->shadows[slot]);
    tl_destroy_volume(s->world, s->volumes[slot]);

    tl_light_def light = tl_default_light_def();
    light.position = random_place(s);
    light.radius = 8;
    light.source_radius = slot == 1;
    if (slot == 0) {
        tl_destroy_image(s->world, s->cookie);
        light.cookie = s->cookie = tl_create_image(s->world, s->surface, NULL);
    }
    static const tl_vec2 wedge[] = {{0, 0}, {3, 0}, {0, 2}};
    const tl_shape shape = {wedge, COUNT_OF(wedge), .position = random_place(s)};
    const tl_occluder_def occluder = {shape, 4, .layers = TL_ALL_LAYERS};
    const tl_shadow_def shadow = {random_place(s), {2, 1}, .opacity = 0.5f};
    const tl_volume_def volume = {shape, .intensity = 0.3f, .length = 4};
    assert_true((s->lights[slot] = tl_create_light(s->world, &light, NULL)).value);
    assert_true((s->occluders[slot] = tl_create_occluder(s->world, &occluder, NULL)).value);
    assert_true((s->shadows[slot] = tl_create_shadow(s->world, &shadow, NULL)).value);
    assert_true((s->volumes[slot] = tl_create_volume(s->world, &volume, NULL)).value);
}

static void add_things_for_one_frame(soak *s)
{
    static const tl_vec2 blade[] = {{0, 0}, {2, 1}};
    tl_occluder_def occluder = tl_default_occluder_def(s->world);
    occluder.shape = (tl_shape){blade, COUNT_OF(blade), .position = random_place(s)};
    occluder.lasts_one_frame = true;
    assert_true(tl_create_occluder(s->world, &occluder, NULL).value);
    tl_billboard_def billboard = tl_default_billboard_def();
    billboard.position = random_place(s);
    billboard.image = s->cookie;
    billboard.size = (tl_vec2){3, 5};
    billboard.lasts_one_frame = true;
    if (s->cookie.value)
        assert_true(tl_create_billboard(s->world, &billboard, NULL).value);
}

static void resize(soak *s, int width, int height)
{
    SDL_FreeSurface(s->surface);
    s->surface = picture_create(width, height, WHITE);
    if (s->rig->renderer)
        assert_sdl(SDL_RenderSetViewport(s->rig->renderer, &s->surface->clip_rect));
}

static void play_frame(soak *s, int frame)
{
    if (frame % 31 == 0) {
        const int width = random_int(&s->dice, 1, MOST_SIDE);
        resize(s, width, random_int(&s->dice, 1, MOST_SIDE));
    }
    if (frame % 50 == 0)
        reload(s);
    if (frame % 3 == 0)
        replace_things(s);
    assert_ok(tl_world_end_frame(s->world));
    if (frame % 8 == 0)
        add_things_for_one_frame(s);
    if (frame % 997 == 0)
        tl_view_reset(s->view);
    assert_ok(tl_scene_set_time(s->scene, frame / 60.0));
    assert_ok(tl_world_set_tile(s->world, 1, 1, frame / 7 % 2));
    tl_light_set_position(s->world, s->lights[frame % THINGS], random_place(s));
    tl_error error;
    require(s->rig->renderer ? tl_view_draw(s->view, &error)
                             : tl_view_light_surface(s->view, s->surface, &error),
            "frame %d: %s", frame, error.message);
    if (s->rig->renderer)
        assert_sdl(SDL_RenderFlush(s->rig->renderer));
}

static void play_rounds(soak *s, int count)
{
    for (int round = 0; round < count; round++) {
        s->dice = (dice){9};
        for (int frame = 0; frame < ROUND_FRAMES / (rig_is_slow(s->rig) ? 5 : 1); frame++)
            play_frame(s, frame);
    }
}

static void memory_stays_flat(void **state)
{
    soak s = {.rig = *state};
    s.files[0] = FILE_OF("s.ini", s.scene_text);
    s.files[1] = FILE_OF("m.txt", s.map_text);
    write_files(&s, false);
    tl_load_def def = pack_def(s.files);
    def.allocator = ledger_allocator(&own);
    ledger_watch_sdl(&sdl);
    s.scene = must_load(def);
    s.world = tl_scene_get_world(s.scene);
    const tl_view_def view_def = rig_view_def(s.rig);
    s.view = tl_create_view(s.world, &view_def, NULL);

    play_rounds(&s, SETTLING_ROUNDS);
    const size_t own_peak = own.peak_bytes, sdl_peak = sdl.peak_bytes;
    play_rounds(&s, ROUNDS - SETTLING_ROUNDS);
    ledger_watch_sdl(NULL);
    print_message("peak bytes: tilelight %zu then %zu, SDL %zu then %zu\n", own_peak,
                  own.peak_bytes, sdl_peak, sdl.peak_bytes);
    assert_int_equal(own.peak_bytes, own_peak);
    assert_int_equal(sdl.peak_bytes, sdl_peak);

    SDL_FreeSurface(s.surface);
    tl_destroy_view(s.view);
    tl_destroy_scene(s.scene);
    assert_int_equal(own.block_count, 0);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {cmocka_unit_test(memory_stays_flat)};
    return RUN_ON_RIG(tests);
}
