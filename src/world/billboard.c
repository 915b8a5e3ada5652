/* Adds, changes and removes a world's billboards. */
#include "base/error.h"
#include "world/world.h"

tl_billboard_def tl_default_billboard_def(void)
{
    return (tl_billboard_def){.base = TL_HALF_WIDTH, .shadow = 1, .layers = TL_ALL_LAYERS};
}

static void check_source(tl_verdict *verdict, tl_rect source, const tl_image *image)
{
    const bool is_whole = !source.x && !source.y && !source.w && !source.h;
    if (verdict->status || is_whole ||
        (source.x >= 0 && source.y >= 0 && source.w > 0 && source.h > 0 &&
         source.w <= image->width - source.x && source.h <= image->height - source.y))
        return;
    verdict->status = TL_BAD_OPTION;
    tl_fail(verdict->error, TL_BAD_OPTION,
            "source is %d x %d at (%d, %d): it must lie inside the image, which is %d x %d",
            source.w, source.h, source.x, source.y, image->width, image->height);
}

/* Checks a def, and fills in what it leaves to its image. */
static tl_billboard make(tl_verdict *verdict, const tl_world *world, const tl_billboard_def *def)
{
    tl_check_vec2(verdict, "position", def->position, TL_POSITION_RULE);
    tl_check_vec2(verdict, "size", def->size, TL_LENGTH_RULE);
    tl_check_vec2(verdict, "offset", def->offset, TL_POSITION_RULE);
    if (def->base != TL_HALF_WIDTH)
        tl_check_number(verdict, "base", def->base, TL_LENGTH_RULE);
    tl_check_number(verdict, "shadow", def->shadow, TL_FRACTION_RULE);
    tl_check_option(verdict, "kind", (int)def->kind, TL_BILLBOARD_UNLIT);
    const tl_image *image = tl_pool_find(&world->images, def->image.value);
    tl_refuse_if(verdict, !image, TL_STALE_ID,
                 "image names no image of this world: it is null, or was destroyed");
    if (!image)
        return (tl_billboard){0};
    check_source(verdict, def->source, image);
    const tl_rect source =
        def->source.w ? def->source : (tl_rect){0, 0, image->width, image->height};
    const double width = def->size.x > 0 ? def->size.x : (double)source.w;
    const double height = def->size.y > 0 ? def->size.y : (double)source.h;
    return (tl_billboard){
        .def = *def,
        .source = source,
        .picture = {def->offset.x - width / 2, def->offset.y - height, def->offset.x + width / 2,
                    def->offset.y},
        .base = def->base == TL_HALF_WIDTH ? width / 2 : def->base,
    };
}

static void index_billboard(tl_world *world, tl_billboard_id id, const tl_billboard *billboard)
{
    const tl_box picture = billboard->picture;
    const double size = tl_max(tl_length((tl_point){tl_max(-picture.left, picture.right),
                                                    tl_max(-picture.top, picture.bottom)}),
                               billboard->base / 2);
    const bool is_flat = tl_lies_flat(billboard);
    world->largest_billboard =
        tl_max(world->billboards.count > 1 ? world->largest_billboard : 0, is_flat ? 0 : size);
    tl_world_place(world, &world->billboards, id.value, TL_THING_BILLBOARD,
                   is_flat ? tl_flat_box(billboard)
                           : tl_box_around(tl_point_of(billboard->def.position), size, size));
    tl_pool_stand(&world->billboards, id.value, is_flat ? 0 : (float)size);
    tl_pool_set_one_frame(&world->billboards, billboard, billboard->def.lasts_one_frame);
}

tl_billboard_id tl_create_billboard(tl_world *world, const tl_billboard_def *def, tl_error *error)
{
    tl_billboard_id id = {0};
    tl_verdict verdict = tl_check_call(world, def, error);
    if (verdict.status)
        return id;
    const tl_billboard made = make(&verdict, world, def);
    tl_billboard *billboard = TL_ADD(&verdict, world, billboards, id);
    if (billboard) {
        *billboard = made;
        billboard->birth = world->billboards_made++;
        index_billboard(world, id, billboard);
    }
    return id;
}

tl_status tl_destroy_billboard(tl_world *world, tl_billboard_id id)
{
    tl_verdict verdict = {0};
    if (TL_FIND(&verdict, world, billboards, id))
        tl_world_remove(world, &world->billboards, id.value, TL_THING_BILLBOARD);
    return verdict.status;
}

tl_status tl_billboard_get_def(const tl_world *world, tl_billboard_id id, tl_billboard_def *def)
{
    tl_verdict verdict = tl_check_call(world, def, NULL);
    const tl_billboard *billboard = TL_FIND(&verdict, world, billboards, id);
    if (billboard)
        *def = billboard->def;
    return verdict.status;
}

tl_status tl_billboard_set_def(tl_world *world, tl_billboard_id id, const tl_billboard_def *def,
                               tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, def, error);
    tl_billboard *billboard = TL_FIND(&verdict, world, billboards, id);
    if (!billboard)
        return verdict.status;
    tl_billboard made = make(&verdict, world, def);
    made.birth = billboard->birth;
    if (!verdict.status && TL_ASSIGN(billboard->def, *def)) {
        *billboard = made;
        index_billboard(world, id, billboard);
    }
    return verdict.status;
}

tl_status tl_billboard_move(tl_world *world, tl_billboard_id id, tl_vec2 position)
{
    tl_verdict verdict = {0};
    tl_billboard *billboard = TL_FIND(&verdict, world, billboards, id);
    tl_check_vec2(&verdict, "position", position, TL_POSITION_RULE);
    if (billboard && !verdict.status && TL_ASSIGN(billboard->def.position, position))
        index_billboard(world, id, billboard);
    return verdict.status;
}
