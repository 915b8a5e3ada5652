/* Hands out the tile values, one for each different kind of cell. */
#include "base/values.h"
#include "load/tiled/terrain.h"

const tl_vec2 *tl_tiled_keep_points(tl_tiled *map, const tl_vec2 *points, int count)
{
    tl_vec2 *kept = tl_heap_take(&map->loader->scratch, (size_t)count, sizeof *kept);
    map->out_of_memory |= !kept;
    return kept ? memcpy(kept, points, (size_t)count * sizeof *kept) : NULL;
}

bool tl_tiled_is_simple(tl_tiled *map, const tl_vec2 *points, int count)
{
    if (!map->trial_world) {
        tl_world_def def = tl_default_world_def();
        def.columns = def.rows = 1;
        def.allocator = map->loader->scratch.host;
        map->trial_world = tl_create_world(&def, NULL);
        map->out_of_memory |= !map->trial_world;
    }
    const tl_occluder_def def = {.shape = {.points = points, .point_count = count}};
    tl_error error = {0};
    tl_destroy_occluder(map->trial_world, tl_create_occluder(map->trial_world, &def, &error));
    map->out_of_memory |= error.status == TL_OUT_OF_MEMORY;
    return error.status == TL_OK;
}

static bool are_alike(const tl_traits *first, const tl_traits *second)
{
    const tl_tile_def *a = &first->def, *b = &second->def;
    if (first->given != second->given || a->point_count != b->point_count)
        return false;
    for (int i = 0; i < a->point_count; i++)
        if (a->points[i].x != b->points[i].x || a->points[i].y != b->points[i].y)
            return false;
    return a->kind == b->kind && a->height == b->height && a->roof == b->roof &&
           a->face == b->face && a->layers == b->layers && tl_colors_equal(a->tint, b->tint) &&
           tl_colors_equal(a->emission, b->emission);
}

/* Leaves out what would have no effect, or be refused, so that it takes no value of its own. */
static tl_traits essentials(const tl_traits *traits)
{
    const tl_tile_def *def = &traits->def;
    const bool is_floor = def->kind == TL_TILE_FLOOR;
    unsigned idle = TL_GIVES_KIND;
    idle |= def->kind != TL_TILE_WALL || def->point_count ? TL_GIVES_FACE : 0u;
    idle |= def->kind != TL_TILE_GLASS ? TL_GIVES_TINT : 0u;
    idle |= is_floor ? TL_GIVES_LAYERS : 0u;
    idle |= is_floor && def->height == 0 ? TL_GIVES_HEIGHT : 0u;
    idle |= is_floor && def->roof == 0 ? TL_GIVES_ROOF : 0u;
    idle |= is_floor && tl_brightest(def->emission) == 0 ? TL_GIVES_EMISSION : 0u;
    tl_traits kept = {
        .def = {.kind = def->kind, .points = def->points, .point_count = def->point_count}};
    tl_overlay_traits(&kept, &(tl_traits){*def, traits->given & ~idle});
    return kept;
}

static int find_or_add(tl_tiled *map, const tl_traits *traits)
{
    tl_traits kind = essentials(traits);
    tl_terrain *terrain = &map->loader->map.terrain;
    if (!kind.given && !kind.def.point_count && kind.def.kind != TL_TILE_GLASS)
        return kind.def.kind == TL_TILE_WALL ? TL_WALL : TL_FLOOR;
    for (size_t i = 0; i < terrain->kinds.count; i++)
        if (are_alike(&kind, &terrain->kinds.items[i]))
            return TL_FIRST_KIND + (int)i;
    if (terrain->kinds.count == TL_MAX_KINDS)
        return TL_NO_VALUE;
    if (kind.def.point_count)
        kind.def.points = tl_tiled_keep_points(map, kind.def.points, kind.def.point_count);
    map->out_of_memory = map->out_of_memory || !TL_TILED_PUSH(map, &terrain->kinds, kind);
    return map->out_of_memory ? TL_NO_VALUE : TL_FIRST_KIND + (int)terrain->kinds.count - 1;
}

int tl_tiled_whole_value(tl_tiled *map, tl_traits traits)
{
    return find_or_add(map, &traits);
}

static bool fills_cell(const tl_tiled *map, const tl_vec2 *points, int count)
{
    int corners = 0;
    for (int i = 0; i < count; i++)
        corners += (points[i].x == 0 || points[i].x == map->tile_size.x) &&
                   (points[i].y == 0 || points[i].y == map->tile_size.y);
    return count == 4 && corners == 4;
}

int tl_tiled_shaped_value(tl_tiled *map, tl_traits traits, const tl_figure *figure)
{
    tl_vec2 points[TL_FIGURE_POINTS];
    int count = figure->is_whole ? 0 : tl_figure_union(figure, points);
    if (!figure->is_whole && (!count || !tl_tiled_is_simple(map, points, count)))
        count = tl_figure_hull(figure, points);
    if (count && !fills_cell(map, points, count)) {
        traits.def.points = points;
        traits.def.point_count = count;
    }
    return find_or_add(map, &traits);
}
