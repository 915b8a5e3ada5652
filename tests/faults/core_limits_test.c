/* Each of the core's limits is drawn at its value and refused just past it, in capped memory. */
#include "faults/budget.h"
#include "support/picture.h"

#include <float.h>
#include <math.h>

enum {
    MOST_BYTES = 64 << 20
};

/* All that goes into one frame. A test spoils one field of it. */
static struct {
    tl_world_def world;
    tl_tile_def tile;
    tl_look look;
    tl_sun sun;
    tl_light_def light;
    tl_occluder_def occluder;
    tl_shadow_def shadow;
    tl_volume_def volume;
    tl_view_def view;
    tl_vec2 camera;
    float zoom;
    SDL_Point cookie_size, view_size;
} frame;

static void reset_frame(void)
{
    const tl_shape disc = {.radius = 6, .position = {20, 30}};
    frame.world = (tl_world_def){4, 4, .tile_size = {16, 16}};
    frame.tile = (tl_tile_def){TL_TILE_WALL, 16, .tint = {1, 1, 1}, .layers = TL_ALL_LAYERS};
    frame.look = (tl_look){0};
    frame.sun = tl_default_sun();
    frame.light = tl_default_light_def();
    frame.light.position = (tl_vec2){5, 7};
    frame.light.falloff = TL_FALLOFF_CURVE;
    frame.occluder = (tl_occluder_def){disc, 16, .layers = TL_ALL_LAYERS};
    frame.shadow = tl_default_shadow_def();
    frame.volume = tl_default_volume_def();
    frame.volume.shape = disc;
    frame.view = tl_default_view_def();
    frame.view.threads = 1;
    frame.camera = (tl_vec2){0, 0};
    frame.zoom = 1;
    frame.cookie_size = (SDL_Point){2, 2};
    frame.view_size = (SDL_Point){64, 48};
}

static bool fill_world(tl_world *world, tl_error *error)
{
    static tl_vec2 ring[TL_MAX_POINTS + 1];
    tl_shape *shape = &frame.occluder.shape;
    for (int i = 0; i < shape->point_count; i++) {
        const float turn = 6.2831853f * (float)i / (float)shape->point_count;
        ring[i] = (tl_vec2){12 * cosf(turn), 12 * sinf(turn)};
    }
    shape->points = ring;
    assert_ok(tl_world_set_tile(world, 0, 0, 2));
    SDL_Surface *cookie = picture_create(frame.cookie_size.x, frame.cookie_size.y, WHITE);
    frame.light.cookie = tl_create_image(world, cookie, error);
    SDL_FreeSurface(cookie);
    return frame.light.cookie.value && tl_create_light(world, &frame.light, error).value &&
           !tl_world_define_tile(world, 2, &frame.tile, error) &&
           !tl_world_set_look(world, &frame.look, error) &&
           !tl_world_set_sun(world, &frame.sun, error) &&
           tl_create_occluder(world, &frame.occluder, error).value &&
           tl_create_shadow(world, &frame.shadow, error).value &&
           tl_create_volume(world, &frame.volume, error).value;
}

/* Gives the first refusal on the way to a lit picture. */
static tl_status draw_frame(void)
{
    static budget memory;
    frame.world.allocator = budget_open(&memory, MOST_BYTES);
    tl_error error = {0};
    tl_world *world = tl_create_world(&frame.world, &error);
    tl_view *view =
        world && fill_world(world, &error) ? tl_create_view(world, &frame.view, &error) : NULL;
    if (view && !(error.status = tl_view_set_camera(view, frame.camera, frame.zoom))) {
        SDL_Surface *picture = picture_create(frame.view_size.x, frame.view_size.y, WHITE);
        tl_view_light_surface(view, picture, &error);
        SDL_FreeSurface(picture);
    }
    tl_destroy_view(view);
    tl_destroy_world(world);
    budget_close(&memory);
    return error.status;
}

#define FIELD(field) #field, &frame.field
#define POSITION -TL_MAX_DISTANCE, TL_MAX_DISTANCE
#define LENGTH 0, TL_MAX_DISTANCE
#define BRIGHTNESS 0, TL_MAX_BRIGHTNESS

static const struct {
    const char *name;
    float *field;
    float low, high;
} numbers[] = {
    {FIELD(world.tile_size.x), 1.0f / 16, 65536},
    {FIELD(world.tile_size.y), 1.0f / 16, 65536},
    {FIELD(world.origin.x), POSITION},
    {FIELD(world.ambient.g), BRIGHTNESS},
    {FIELD(tile.height), LENGTH},
    {FIELD(tile.roof), LENGTH},
    {FIELD(tile.tint.r), 0, 1},
    {FIELD(tile.emission.b), BRIGHTNESS},
    {FIELD(look.overbright), 0, 1},
    {FIELD(look.roll_off), 0, 1},
    {FIELD(sun.elevation), -90, 90},
    {FIELD(sun.intensity), BRIGHTNESS},
    {FIELD(sun.shadow), 0, 1},
    {FIELD(sun.size), 0, TL_MAX_SUN_SIZE},
    {FIELD(light.position.y), POSITION},
    {FIELD(light.radius), LENGTH},
    {FIELD(light.color.r), BRIGHTNESS},
    {FIELD(light.intensity), BRIGHTNESS},
    {FIELD(light.height), LENGTH},
    {FIELD(light.source_radius), LENGTH},
    {FIELD(light.length), LENGTH},
    {FIELD(light.cone), 0, 360},
    {FIELD(light.cookie_size.x), LENGTH},
    {FIELD(light.curve.values[1]), 0, 1},
    {FIELD(occluder.shape.position.x), POSITION},
    {FIELD(occluder.shape.radius), FLT_TRUE_MIN, TL_MAX_DISTANCE},
    {FIELD(occluder.height), LENGTH},
    {FIELD(shadow.position.x), POSITION},
    {FIELD(shadow.radius.y), LENGTH},
    {FIELD(shadow.height), LENGTH},
    {FIELD(shadow.opacity), 0, 1},
    {FIELD(volume.length), LENGTH},
    {FIELD(volume.intensity), 0, 1},
    {FIELD(view.pixel_size), LENGTH},
    {FIELD(camera.x), POSITION},
    {FIELD(zoom), 1.0f / 4096, 4096},
};

static const struct {
    const char *name;
    int *field;
    int most;
} counts[] = {
    {FIELD(world.columns), TL_MAX_MAP_SIDE},
    {FIELD(world.rows), TL_MAX_MAP_SIDE},
    {FIELD(look.bands), 255},
    {FIELD(light.curve.count), TL_MAX_CURVE_POINTS},
    {FIELD(occluder.shape.point_count), TL_MAX_POINTS},
    {FIELD(shadow.stage), 255},
    {FIELD(view.threads), TL_MAX_THREADS},
    {FIELD(cookie_size.x), TL_MAX_IMAGE_SIDE},
    {FIELD(cookie_size.y), TL_MAX_IMAGE_SIDE},
    {FIELD(view_size.x), TL_MAX_VIEW_SIDE},
    {FIELD(view_size.y), TL_MAX_VIEW_SIDE},
};

static void assert_verdict(const char *name, double value, bool is_allowed)
{
    const tl_status status = draw_frame();
    require(is_allowed ? status == TL_OK : status != TL_OK && status != TL_OUT_OF_MEMORY,
            "%s = %.9g: %s", name, value, tl_status_message(status));
}

static void numbers_stop_at_both_ends(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const float low = numbers[i].low, high = numbers[i].high;
        const float values[] = {low, high, nextafterf(low, -INFINITY), nextafterf(high, INFINITY)};
        for (int j = 0; j < COUNT_OF(values); j++) {
            reset_frame();
            *numbers[i].field = values[j];
            assert_verdict(numbers[i].name, values[j], j < 2);
        }
    }
}

static void run_in_turn(void *user, int count, void (*task)(void *, int), void *context)
{
    (void)user;
    for (int i = 0; i < count; i++)
        task(context, i);
}

static void counts_stop_at_their_most(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(counts); i++) {
        for (int count = counts[i].most; count <= counts[i].most + 1; count++) {
            reset_frame();
            /* The stacks of 64 real threads would use up the cap on the process's memory. */
            frame.view.parallel_for = run_in_turn;
            *counts[i].field = count;
            assert_verdict(counts[i].name, count, count == counts[i].most);
        }
    }
}

static void a_sun_shadow_stops_stretching(void **state)
{
    (void)state;
    const tl_world_def def = {1, 1, .tile_size = {16, 16}, .tiles = (const uint8_t[]){1}};
    tl_world *world = tl_create_world(&def, NULL);
    const tl_sun low_sun = {.elevation = 0.01f, .color = {1, 1, 1}, .intensity = 1, .shadow = 1};
    assert_ok(tl_world_set_sun(world, &low_sun, NULL));
    const float end = 16 + 16 * TL_MAX_SHADOW_STRETCH;
    assert_true(tl_world_is_shaded(world, (tl_vec2){end - 1, 8}));
    assert_false(tl_world_is_shaded(world, (tl_vec2){end + 1, 8}));
    tl_destroy_world(world);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_stop_at_both_ends),
        cmocka_unit_test(counts_stop_at_their_most),
        cmocka_unit_test(a_sun_shadow_stops_stretching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
