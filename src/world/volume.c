/* Adds, changes and removes a world's visible shadow volumes. */
#include "world/world.h"

tl_volume_def tl_default_volume_def(void)
{
    return (tl_volume_def){.intensity = 0.5f, .length = 128};
}

static tl_volume make(tl_verdict *verdict, tl_world *world, const tl_volume_def *def)
{
    tl_volume made = {.def = *def};
    tl_check_tint(verdict, "color", def->color);
    tl_check_number(verdict, "intensity", def->intensity, TL_FRACTION_RULE);
    tl_check_number(verdict, "length", def->length, TL_LENGTH_RULE);
    tl_make_body(verdict, &made.body, &made.def.shape, &world->allocator);
    return made;
}

/* Its shadow follows the sun, so its bounds allow for every direction. */
static void place(tl_world *world, tl_volume_id id, const tl_volume *volume)
{
    tl_world_place(world, &world->volumes, id.value, TL_THING_VOLUME,
                   tl_box_grown(volume->body.bounds, volume->def.length));
}

static void replace(tl_world *world, tl_volume_id id, tl_volume *volume, tl_volume made)
{
    made.birth = volume->birth ? volume->birth : ++world->volumes_made;
    *volume = made;
    place(world, id, volume);
}

/* Puts `made` in the volume's place, or frees it if `volume` is NULL. */
static void install(tl_world *world, tl_volume_id id, tl_volume *volume, tl_volume made)
{
    tl_release_body(volume ? &volume->body : &made.body, &world->allocator);
    if (volume)
        replace(world, id, volume, made);
}

static bool is_same(const tl_volume_def *a, const tl_volume_def *b)
{
    return tl_shapes_equal(&a->shape, &b->shape) && tl_colors_equal(a->color, b->color) &&
           a->intensity == b->intensity && a->length == b->length && a->invert == b->invert;
}

tl_volume_id tl_create_volume(tl_world *world, const tl_volume_def *def, tl_error *error)
{
    tl_volume_id id = {0};
    tl_verdict verdict = tl_check_call(world, def, error);
    if (!verdict.status) {
        const tl_volume made = make(&verdict, world, def);
        tl_volume *volume = TL_ADD(&verdict, world, volumes, id);
        install(world, id, volume, made);
    }
    return id;
}

tl_status tl_destroy_volume(tl_world *world, tl_volume_id id)
{
    tl_verdict verdict = {0};
    tl_volume *volume = TL_FIND(&verdict, world, volumes, id);
    if (volume) {
        tl_release_body(&volume->body, &world->allocator);
        tl_world_remove(world, &world->volumes, id.value, TL_THING_VOLUME);
    }
    return verdict.status;
}

tl_status tl_volume_get_def(const tl_world *world, tl_volume_id id, tl_volume_def *def)
{
    tl_verdict verdict = tl_check_call(world, def, NULL);
    const tl_volume *volume = TL_FIND(&verdict, world, volumes, id);
    if (volume)
        *def = volume->def;
    return verdict.status;
}

tl_status tl_volume_set_def(tl_world *world, tl_volume_id id, const tl_volume_def *def,
                            tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, def, error);
    tl_volume *volume = TL_FIND(&verdict, world, volumes, id);
    if (volume && !is_same(&volume->def, def)) {
        const tl_volume made = make(&verdict, world, def);
        install(world, id, verdict.status ? NULL : volume, made);
    }
    return verdict.status;
}

tl_status tl_volume_swap(tl_world *a, tl_volume_id in_a, tl_world *b, tl_volume_id in_b)
{
    tl_verdict verdict = tl_check_swap(a, b);
    tl_volume *first = TL_FIND(&verdict, a, volumes, in_a);
    tl_volume *second = TL_FIND(&verdict, b, volumes, in_b);
    if (first && second) {
        const tl_volume held = *first;
        replace(a, in_a, first, *second);
        replace(b, in_b, second, held);
    }
    return verdict.status;
}

tl_status tl_volume_move(tl_world *world, tl_volume_id id, tl_vec2 position, float rotation)
{
    tl_verdict verdict = {0};
    tl_volume *volume = TL_FIND(&verdict, world, volumes, id);
    if (!volume || tl_is_placed_at(&volume->def.shape, position, rotation))
        return verdict.status;
    const tl_status status = tl_move_body(&volume->body, &volume->def.shape, position, rotation);
    if (!status)
        place(world, id, volume);
    return status;
}
