/* Adds, changes and removes a world's occluders. */
#include "world/world.h"

#include <assert.h>

tl_occluder_def tl_default_occluder_def(const tl_world *world)
{
    return (tl_occluder_def){.height = tl_default_height(world), .layers = TL_ALL_LAYERS};
}

static tl_occluder make(tl_verdict *verdict, tl_world *world, const tl_occluder_def *def)
{
    tl_occluder made = {.def = *def};
    tl_check_number(verdict, "height", def->height, TL_HEIGHT_RULE);
    tl_check_tint(verdict, "tint", def->tint);
    tl_check_number(verdict, "bottom", def->bottom, TL_HEIGHT_RULE);
    tl_refuse_if(verdict, def->bottom > def->height, TL_BAD_HEIGHT,
                 "bottom is above height: an occluder cannot start above its top");
    tl_refuse_if(verdict, tl_is_overhead(&made) && (def->is_wall || tl_is_glass(&made)),
                 TL_BAD_OPTION, "bottom is above 0: glass and walls must stand on the floor");
    if (def->lasts_one_frame)
        tl_make_body_from_spares(verdict, &made.body, &made.def.shape, &world->spare_bodies,
                                 &world->allocator);
    else
        tl_make_body(verdict, &made.body, &made.def.shape, &world->allocator);
    return made;
}

/* Updates the world's counts and record of changes: `change` is 1 to add, or -1 to remove. */
static void note(tl_world *world, const tl_occluder *occluder, int change)
{
    int power;
    world->wall_occluders += occluder->def.is_wall ? (uint32_t)change : 0;
    world->overhead_occluders += tl_is_overhead(occluder) ? (uint32_t)change : 0;
    frexp(tl_max(occluder->def.height, 0.5), &power);
    assert(power >= 0 && power < TL_HEIGHT_CLASSES);
    assert(change > 0 || world->occluders_by_height[power] > 0);
    world->occluders_by_height[power] += (uint32_t)change;
    for (power = TL_HEIGHT_CLASSES - 1; power >= 0 && !world->occluders_by_height[power];)
        power--;
    world->tallest_occluder = power < 0 ? 0 : (float)(1 << power);
    tl_note_reshaped(&world->changes, occluder->body.bounds, occluder->def.height);
}

static void release(tl_world *world, tl_occluder *occluder)
{
    if (occluder->def.lasts_one_frame)
        tl_keep_spare_body(&world->spare_bodies, &occluder->body, &occluder->def.shape);
    else
        tl_release_body(&occluder->body, &world->allocator);
}

/* Returns what was there, which the caller now owns. */
static tl_occluder replace(tl_world *world, tl_occluder_id id, tl_occluder *occluder,
                           tl_occluder made)
{
    const tl_occluder old = *occluder;
    if (old.body.corner_count || old.body.radius > 0)
        note(world, occluder, -1);
    *occluder = made;
    tl_pool_place(&world->occluders, id.value, made.body.bounds);
    tl_pool_stand(&world->occluders, id.value, made.def.height);
    tl_pool_set_one_frame(&world->occluders, occluder, made.def.lasts_one_frame);
    note(world, occluder, 1);
    return old;
}

/* Puts `made` in the occluder's place, or frees it if `occluder` is NULL. */
static void install(tl_world *world, tl_occluder_id id, tl_occluder *occluder, tl_occluder made)
{
    tl_occluder unused = occluder ? replace(world, id, occluder, made) : made;
    release(world, &unused);
}

static bool is_same(const tl_occluder_def *a, const tl_occluder_def *b)
{
    return tl_shapes_equal(&a->shape, &b->shape) && a->height == b->height &&
           tl_colors_equal(a->tint, b->tint) && a->layers == b->layers &&
           a->is_wall == b->is_wall && a->bottom == b->bottom && a->only_casts == b->only_casts &&
           a->lasts_one_frame == b->lasts_one_frame;
}

tl_occluder_id tl_create_occluder(tl_world *world, const tl_occluder_def *def, tl_error *error)
{
    tl_occluder_id id = {0};
    tl_verdict verdict = tl_check_call(world, def, error);
    if (!verdict.status) {
        const tl_occluder made = make(&verdict, world, def);
        tl_occluder *occluder = TL_ADD(&verdict, world, occluders, id);
        install(world, id, occluder, made);
    }
    return id;
}

tl_status tl_destroy_occluder(tl_world *world, tl_occluder_id id)
{
    tl_verdict verdict = {0};
    tl_occluder *occluder = TL_FIND(&verdict, world, occluders, id);
    if (occluder) {
        note(world, occluder, -1);
        release(world, occluder);
        tl_pool_remove(&world->occluders, id.value);
    }
    return verdict.status;
}

tl_status tl_occluder_get_def(const tl_world *world, tl_occluder_id id, tl_occluder_def *def)
{
    tl_verdict verdict = tl_check_call(world, def, NULL);
    const tl_occluder *occluder = TL_FIND(&verdict, world, occluders, id);
    if (occluder)
        *def = occluder->def;
    return verdict.status;
}

tl_status tl_occluder_set_def(tl_world *world, tl_occluder_id id, const tl_occluder_def *def,
                              tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, def, error);
    tl_occluder *occluder = TL_FIND(&verdict, world, occluders, id);
    if (occluder && !is_same(&occluder->def, def)) {
        const tl_occluder made = make(&verdict, world, def);
        install(world, id, verdict.status ? NULL : occluder, made);
    }
    return verdict.status;
}

tl_status tl_occluder_swap(tl_world *a, tl_occluder_id in_a, tl_world *b, tl_occluder_id in_b)
{
    tl_verdict verdict = tl_check_swap(a, b);
    tl_occluder *first = TL_FIND(&verdict, a, occluders, in_a);
    tl_occluder *second = TL_FIND(&verdict, b, occluders, in_b);
    if (first && second) {
        const tl_occluder held = *first;
        replace(a, in_a, first, *second);
        replace(b, in_b, second, held);
    }
    return verdict.status;
}

tl_status tl_occluder_move(tl_world *world, tl_occluder_id id, tl_vec2 position, float rotation)
{
    tl_verdict verdict = {0};
    tl_occluder *occluder = TL_FIND(&verdict, world, occluders, id);
    if (!occluder || tl_is_placed_at(&occluder->def.shape, position, rotation))
        return verdict.status;
    const tl_box before = occluder->body.bounds;
    const tl_status status =
        tl_move_body(&occluder->body, &occluder->def.shape, position, rotation);
    if (status)
        return status;
    const tl_box after = occluder->body.bounds;
    tl_pool_place(&world->occluders, id.value, after);
    tl_pool_stand(&world->occluders, id.value, occluder->def.height);
    /* A short move takes one record, not two. */
    if (!tl_boxes_overlap(before, after))
        tl_note_reshaped(&world->changes, before, occluder->def.height);
    tl_note_reshaped(&world->changes,
                     tl_boxes_overlap(before, after) ? tl_box_union(before, after) : after,
                     occluder->def.height);
    return TL_OK;
}
