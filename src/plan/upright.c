#include "plan/upright.h"

/* A foot's row is this thin, so that the nudge which shapes get cannot move it into a wall. */
#define ROWS_A_TILE 4096

void tl_list_upright(tl_upright_list *list, tl_upright upright, double depth, uint64_t birth)
{
    const size_t count = list->shape.count;
    list->shape.count = 0;
    if (!count || tl_window_is_empty(&upright.pixels))
        return;
    tl_trapezoid *shape = tl_arena_take(list->plan->arena, count, sizeof *shape);
    if (!shape)
        return;
    upright.shape = memcpy(shape, list->shape.items, count * sizeof *shape);
    upright.shape_count = (int)count;
    if (list->plan->request.layout.mask.sampling == TL_SAMPLE_AREA)
        upright.foot.sampling = tl_is_level(&upright) ? TL_SAMPLE_AREA : TL_SAMPLE_WIDTH;
    TL_APPEND(list->plan->arena, &list->items, (tl_found_upright){upright, depth, birth});
}

int tl_split_at_floor(const tl_upright *upright, tl_upright parts[2])
{
    parts[0] = *upright;
    if (!upright->billboard || tl_ramp_at(upright->height, 0, upright->pixels.bottom - 1) >= 0)
        return 1;
    parts[1] = *upright;
    parts[0].pixels.bottom = parts[1].pixels.top =
        tl_row_after(&upright->pixels, 0.5 - upright->height.start / upright->height.per_row);
    parts[1].height = (tl_ramp){0, 0, 0};
    return 2;
}

tl_window tl_lay_foot(const tl_world *world, tl_point first, tl_point step, int count)
{
    const tl_point along = tl_normalised(step);
    const double columns = 1 / tl_length(step);
    const double rows =
        tl_max(columns, ROWS_A_TILE / tl_min(world->grid.tile_size.x, world->grid.tile_size.y));
    tl_window foot = {.right = count, .bottom = 1, .origin = first, .scale = {columns, rows}};
    foot.is_turned = along.y != 0 || along.x < 0;
    foot.turn = foot.is_turned ? (tl_point){along.x, -along.y} : (tl_point){0, 0};
    foot.origin = tl_world_point(&foot, (tl_point){-0.5, -0.5});
    return foot;
}

tl_color tl_sky_on_wall(const tl_world *world, tl_point outward, tl_point foot)
{
    const tl_ivec2 cell = tl_grid_tile_at(&world->grid, foot);
    const uint8_t value = tl_grid_tile(&world->grid, cell.x, cell.y);
    return tl_world_get_face_light(world, (float)(atan2(outward.y, outward.x) * 180 / TL_PI),
                                   world->tiles[value].def.roof > 0);
}
