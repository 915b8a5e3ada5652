#include "render/trial.h"

#include "render/frame.h"

#include <stdlib.h>

#define SIDE 48
#define TILE 8

/* The two back ends' accuracy, with three lights. */
#define MOST_DIFFERENCE 5

static tl_light_def lamp_in_corner(void)
{
    tl_light_def soft = tl_default_light_def();
    soft.position = (tl_vec2){3, 4};
    soft.radius = 14;
    soft.source_radius = 2;
    return soft;
}

/* These two give false if memory ran out. */

static bool add_lamps(tl_world *world)
{
    tl_light_def hard = tl_default_light_def();
    hard.position = (tl_vec2){41, 37};
    hard.radius = 20;
    hard.color = (tl_color){1.2f, 0.8f, 0.4f};
    const tl_light_def soft = lamp_in_corner();
    return tl_create_light(world, &hard, NULL).value && tl_create_light(world, &soft, NULL).value;
}

/* A spot with a cookie, a billboard and bounce light. */
static bool add_costly_things(tl_world *world)
{
    uint8_t texels[2][2][4] = {{{255, 255, 255, 255}, {255, 128, 0, 255}},
                               {{0, 128, 255, 128}, {128, 255, 128, 255}}};
    const tl_pixels pixels = {texels, 2, 2, sizeof texels[0], TL_PIXELS_RGBA};
    tl_billboard_def billboard = tl_default_billboard_def();
    billboard.position = (tl_vec2){14, 20};
    billboard.size = (tl_vec2){4, 6};
    billboard.image = tl_create_image_from_pixels(world, &pixels, NULL);
    tl_light_def spot = lamp_in_corner();
    spot.radius = 28;
    spot.direction = 45;
    spot.cone = 100;
    spot.cone_fade = 20;
    spot.cookie = billboard.image;
    const tl_bounce bounce = tl_default_bounce(world);
    return billboard.image.value && tl_create_billboard(world, &billboard, NULL).value &&
           tl_create_light(world, &spot, NULL).value &&
           tl_world_set_bounce(world, &bounce, NULL) == TL_OK;
}

static tl_gpu_result compare(tl_gpu *gpu, tl_view *view)
{
    tl_mask mask;
    if (!tl_view_write_mask(view, SIDE, SIDE, TL_PIXELS_RGBA, &mask, NULL))
        return (tl_gpu_result){.ran_out = true};
    uint8_t drawn[4 * SIDE * SIDE] = {0};
    tl_gpu_result result = tl_gpu_draw_into_memory(gpu, &view->drawing->plan.mask, drawn);
    const uint8_t *painted = mask.pixels.data;
    for (size_t i = 0; !result.ran_out && !result.refusal && i < sizeof drawn; i++)
        if (abs(drawn[i] - painted[i]) > MOST_DIFFERENCE)
            result.refusal = "the driver drew a test picture wrongly";
    return result;
}

tl_gpu_result tl_try_gpu(tl_gpu *gpu, const tl_allocator *allocator)
{
    static const uint8_t tiles[SIDE / TILE][SIDE / TILE] = {[1][1] = 1, [3][4] = 1};
    tl_world_def world_def = tl_default_world_def();
    world_def.columns = world_def.rows = SIDE / TILE;
    world_def.tile_size = (tl_vec2){TILE, TILE};
    world_def.tiles = (const uint8_t *)tiles;
    world_def.ambient = (tl_color){0.1f, 0.2f, 0.3f};
    world_def.allocator = *allocator;
    tl_view_def view_def = tl_default_view_def();
    view_def.threads = 1;
    tl_world *world = tl_create_world(&world_def, NULL);
    tl_view *view = world && add_lamps(world) ? tl_create_view(world, &view_def, NULL) : NULL;
    tl_gpu_result result = view ? compare(gpu, view) : (tl_gpu_result){.ran_out = true};
    if (!result.ran_out && !result.refusal)
        result = add_costly_things(world) ? compare(gpu, view) : (tl_gpu_result){.ran_out = true};
    tl_destroy_view(view);
    tl_destroy_world(world);
    tl_forget_images(&gpu->encoder.recorder.images);
    return result;
}
