/* Hands out the tile values, one for each different kind of cell. */
#include "base/values.h"
#include "load/walls/steps.h"

static void scale_to_world(const tl_wall_builder *builder, tl_polyline outline, tl_point origin,
                           tl_vec2 *out)
{
    const tl_vec2 size = tl_world_tile_size(builder->loader, builder->loader->map.tile_size);
    for (size_t i = 0; i < outline.count; i++) {
        const tl_point point = tl_add(outline.points[i], origin);
        out[i] = (tl_vec2){tl_rescale(point.x, builder->cell.x, size.x),
                           tl_rescale(point.y, builder->cell.y, size.y)};
    }
}

void tl_set_outline(tl_wall_builder *builder, tl_tile_properties *properties, tl_polyline outline,
                    tl_point origin)
{
    tl_vec2 *points = tl_heap_take(&builder->loader->scratch, outline.count, sizeof *points);
    builder->out_of_memory |= !points;
    if (points)
        scale_to_world(builder, outline, origin, points);
    properties->def.points = points;
    properties->def.point_count = (int)outline.count;
}

bool tl_is_simple(tl_wall_builder *builder, tl_polyline polygon, tl_point origin)
{
    if (polygon.count > TL_MAX_POINTS || builder->out_of_memory)
        return false;
    if (!builder->trial_world) {
        tl_world_def def = tl_default_world_def();
        def.columns = def.rows = 1;
        def.allocator = builder->loader->scratch.host;
        builder->trial_world = tl_create_world(&def, NULL);
        builder->out_of_memory |= !builder->trial_world;
    }
    tl_vec2 points[TL_MAX_POINTS];
    scale_to_world(builder, polygon, origin, points);
    const tl_occluder_def def = {.shape = {.points = points, .point_count = (int)polygon.count}};
    tl_error error = {0};
    tl_destroy_occluder(builder->trial_world,
                        tl_create_occluder(builder->trial_world, &def, &error));
    builder->out_of_memory |= error.status == TL_OUT_OF_MEMORY;
    builder->steps_left -= (double)polygon.count * (double)polygon.count / 16;
    return error.status == TL_OK;
}

bool tl_block_light_alike(const tl_tile_properties *a, const tl_tile_properties *b)
{
    const unsigned build_by =
        TL_GIVES_LAYERS | (a->def.kind == TL_TILE_GLASS ? TL_GIVES_TINT : TL_GIVES_HEIGHT);
    tl_tile_properties kept[2] = {{.def.kind = a->def.kind}, {.def.kind = b->def.kind}};
    tl_override_properties(&kept[0], &(tl_tile_properties){a->def, .given = a->given & build_by});
    tl_override_properties(&kept[1], &(tl_tile_properties){b->def, .given = b->given & build_by});
    return tl_same_properties(&kept[0], &kept[1]);
}

bool tl_same_properties(const tl_tile_properties *first, const tl_tile_properties *second)
{
    const tl_tile_def *a = &first->def, *b = &second->def;
    if (first->given != second->given || a->point_count != b->point_count)
        return false;
    for (int i = 0; i < a->point_count; i++)
        if (a->points[i].x != b->points[i].x || a->points[i].y != b->points[i].y)
            return false;
    return a->kind == b->kind && a->height == b->height && a->roof == b->roof &&
           a->face == b->face && a->rise == b->rise && a->layers == b->layers &&
           tl_colors_equal(a->tint, b->tint) && tl_colors_equal(a->emission, b->emission) &&
           tl_colors_equal(a->albedo, b->albedo);
}

/* Leaves out what would have no effect, or be refused, so that it takes no value of its own. */
static tl_tile_properties essentials(const tl_tile_properties *properties, bool is_shaped)
{
    const tl_tile_def *def = &properties->def;
    const bool is_floor = def->kind == TL_TILE_FLOOR;
    unsigned idle = TL_GIVES_KIND | TL_GIVES_ROLE;
    idle |= def->kind != TL_TILE_WALL || is_shaped || def->rise > 0 ? TL_GIVES_FACE : 0u;
    idle |= def->kind != TL_TILE_WALL ? TL_GIVES_RISE : 0u;
    idle |= def->kind != TL_TILE_GLASS ? TL_GIVES_TINT : 0u;
    idle |= is_floor ? TL_GIVES_LAYERS : 0u;
    idle |= is_floor && def->height == 0 ? TL_GIVES_HEIGHT : 0u;
    idle |= is_floor && def->roof == 0 ? TL_GIVES_ROOF : 0u;
    idle |= is_floor && tl_brightest(def->emission) == 0 ? TL_GIVES_EMISSION : 0u;
    tl_tile_properties kept = {.def.kind = def->kind};
    tl_override_properties(&kept, &(tl_tile_properties){*def, .given = properties->given & ~idle});
    return kept;
}

int tl_value_for(tl_loader *loader, tl_tile_properties properties)
{
    const size_t point_count = (size_t)properties.def.point_count;
    tl_tile_properties kind = essentials(&properties, point_count);
    tl_terrain *terrain = &loader->map.terrain;
    if (!kind.given && !point_count && kind.def.kind != TL_TILE_GLASS)
        return kind.def.kind == TL_TILE_WALL ? TL_WALL : TL_FLOOR;
    kind.def.points = properties.def.points;
    kind.def.point_count = properties.def.point_count;
    for (size_t i = 0; i < terrain->kinds.count; i++)
        if (tl_same_properties(&kind, &terrain->kinds.items[i]))
            return TL_FIRST_KIND + (int)i;
    if (terrain->kinds.count == TL_MAX_KINDS)
        return TL_NO_VALUE;
    tl_vec2 *points =
        point_count ? tl_heap_take(&loader->scratch, point_count, sizeof *points) : NULL;
    kind.def.points = points ? memcpy(points, kind.def.points, point_count * sizeof *points) : NULL;
    return (points || !point_count) && TL_PUSH(&loader->scratch.allocator, &terrain->kinds, kind)
               ? TL_FIRST_KIND + (int)terrain->kinds.count - 1
               : TL_NO_VALUE;
}

int tl_find_value(tl_wall_builder *builder, const tl_tile_properties *properties,
                  tl_polyline polygon)
{
    tl_vec2 points[TL_MAX_POINTS];
    scale_to_world(builder, polygon, (tl_point){0, 0}, points);
    tl_tile_properties kind = *properties;
    kind.def.points = points;
    kind.def.point_count = (int)polygon.count;
    const int value = tl_value_for(builder->loader, kind);
    builder->out_of_memory |=
        value == TL_NO_VALUE && builder->loader->map.terrain.kinds.count < TL_MAX_KINDS;
    return value;
}
