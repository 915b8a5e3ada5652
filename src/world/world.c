/* Creates and destroys a world, and changes its settings. */
#include "world/world.h"

#include "base/error.h"
#include "world/light_index.h"

#include <stdlib.h>
#include <string.h>

tl_world *tl_create_world(const tl_world_def *def, tl_error *error)
{
    if (!def || !def->allocator.allocate != !def->allocator.release) {
        tl_fail(error, TL_NULL_ARGUMENT,
                def ? "an allocator needs both allocate and release" : "the world's def is NULL");
        return NULL;
    }
    tl_world *world = tl_allocate(&def->allocator, 1, sizeof *world);
    if (!world) {
        tl_fail_memory(error);
        return NULL;
    }
    world->allocator = def->allocator;
    world->holders.value = 1;
    const char *plain_c = getenv("TILELIGHT_PLAIN_C");
    world->uses_plain_c = plain_c && strcmp(plain_c, "1") == 0;
    tl_pool_init(&world->lights, sizeof(tl_light_def));
    tl_pool_init(&world->shadows, sizeof(tl_shadow_def));
    tl_pool_init(&world->occluders, sizeof(tl_occluder));
    tl_pool_init(&world->volumes, sizeof(tl_volume));
    tl_pool_init(&world->billboards, sizeof(tl_billboard));
    tl_pool_init(&world->images, sizeof(tl_image));
    world->occluders.casts_shadows = world->billboards.casts_shadows = true;
    if (tl_world_set_map(world, def, error) != TL_OK) {
        tl_destroy_world(world);
        return NULL;
    }
    world->sun = tl_default_sun();
    world->sun.intensity = 0;
    world->bounce = tl_default_bounce(world);
    world->bounce.enabled = false;
    return world;
}

void tl_world_hold(tl_world *world)
{
    tl_atomic_add(&world->holders, 1);
}

/* An occluder or a volume starts with its body. */
static void release_body(void *item, const tl_allocator *allocator)
{
    tl_release_body(item, allocator);
}

static void release_image(void *item, const tl_allocator *allocator)
{
    tl_release(allocator, ((tl_image *)item)->texels);
}

void tl_destroy_world(tl_world *world)
{
    if (!world || !tl_let_go(&world->holders))
        return;
    const tl_allocator allocator = world->allocator;
    tl_pool_release(&world->lights, &allocator, NULL);
    tl_pool_release(&world->shadows, &allocator, NULL);
    tl_pool_release(&world->occluders, &allocator, release_body);
    tl_pool_release(&world->volumes, &allocator, release_body);
    tl_pool_release(&world->billboards, &allocator, NULL);
    tl_pool_release(&world->images, &allocator, release_image);
    tl_release_spare_bodies(&world->spare_bodies, &allocator);
    for (int tile = 0; tile < TL_TILE_VALUES; tile++)
        tl_release_body(&world->tiles[tile].body, &allocator);
    if (world->shelf.state)
        world->shelf.release(world->shelf.state, &allocator);
    tl_release(&allocator, world->albedos);
    tl_release(&allocator, world->grid.tiles);
    tl_release(&allocator, world);
}

tl_status tl_world_set_ambient(tl_world *world, tl_color ambient)
{
    if (!world)
        return TL_NULL_ARGUMENT;
    tl_verdict verdict = {0};
    tl_check_color(&verdict, "ambient", ambient);
    if (!verdict.status)
        TL_CHANGE(world, world->ambient, ambient);
    return verdict.status;
}

tl_status tl_world_set_walls(tl_world *world, tl_walls walls)
{
    if (!world)
        return TL_NULL_ARGUMENT;
    tl_verdict verdict = {0};
    tl_check_option(&verdict, "walls", (int)walls, TL_WALLS_DARK);
    if (!verdict.status && world->walls != walls) {
        world->walls = walls;
        tl_note_all_reshaped(&world->changes);
    }
    return verdict.status;
}

tl_status tl_world_set_face_height(tl_world *world, float face_height)
{
    if (!world)
        return TL_NULL_ARGUMENT;
    tl_verdict verdict = {0};
    tl_check_number(&verdict, "face_height", face_height, TL_HEIGHT_RULE);
    if (!verdict.status && TL_CHANGE(world, world->face_height, face_height))
        tl_rehang_lights(world, NULL);
    return verdict.status;
}

tl_bounce tl_default_bounce(const tl_world *world)
{
    return (tl_bounce){
        .enabled = true, .reach = 3 * tl_default_height(world), .bounces = 2, .intensity = 1};
}

tl_status tl_world_set_look(tl_world *world, const tl_look *look, tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, look, error);
    if (verdict.status)
        return verdict.status;
    tl_check_number(&verdict, "overbright", look->overbright, TL_FRACTION_RULE);
    tl_check_number(&verdict, "roll_off", look->roll_off, TL_FRACTION_RULE);
    tl_check_option(&verdict, "bands", look->bands, UINT8_MAX);
    tl_check_option(&verdict, "overflow", (int)look->overflow, TL_OVERFLOW_CLIP);
    if (!verdict.status)
        TL_CHANGE(world, world->look, *look);
    return verdict.status;
}

tl_look tl_world_get_look(const tl_world *world)
{
    return world ? world->look : (tl_look){0};
}
