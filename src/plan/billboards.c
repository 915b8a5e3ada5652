/* Finds the billboards whose pictures are in view. */
#include "plan/cutouts.h"
#include "plan/find_uprights.h"
#include "raster/convex.h"

static void add_flat(tl_upright_list *list, const tl_billboard *billboard)
{
    const tl_plan *plan = list->plan;
    const tl_box box = tl_flat_box(billboard);
    const tl_window pixels = tl_window_part(&plan->art, box);
    const bool is_overhead = billboard->def.kind == TL_BILLBOARD_OVERHEAD;
    tl_upright upright = {is_overhead ? TL_UPRIGHT_OVERHEAD : TL_UPRIGHT_UNLIT, .pixels = pixels,
                          .foot = pixels, .billboard = billboard};
    const tl_point corner =
        tl_world_point(&pixels, tl_window_corner(&pixels, (tl_point){box.left, box.top}));
    if (tl_window_is_empty(&pixels) ||
        !tl_make_cutout(plan->request.world, billboard,
                        tl_world_ramp(&pixels, corner, (tl_point){1 / (box.right - box.left), 0}),
                        tl_world_ramp(&pixels, corner, (tl_point){0, 1 / (box.bottom - box.top)}),
                        (tl_ramp){1, 0, 0}, &upright.cutout))
        return;
    tl_cut_box(box, &pixels, &list->shape, plan->arena);
    tl_list_upright(list, upright, is_overhead ? INFINITY : -INFINITY, 1 + billboard->birth);
}

static void add_standing(tl_upright_list *list, const tl_billboard *billboard)
{
    const tl_plan *plan = list->plan;
    const tl_window *mask = &plan->art;
    const tl_point position = tl_point_of(billboard->def.position),
                   scale = plan->request.upright_scale;
    const tl_point foot = tl_window_point(mask, position);
    const tl_box picture = billboard->picture;
    const tl_box box = tl_box_moved((tl_box){picture.left * scale.x, picture.top * scale.y,
                                             picture.right * scale.x, picture.bottom * scale.y},
                                    foot);
    tl_upright upright = {
        TL_UPRIGHT_BILLBOARD, .billboard = billboard,
        .pixels = tl_crop_window(
            mask, tl_box_moved(box, (tl_point){TL_NUDGE_RIGHT_PIXELS, TL_NUDGE_DOWN_PIXELS}))};
    /* How far across and down the picture each pixel is, from 0 to 1. */
    const double width = box.right - box.left, height = box.bottom - box.top;
    if (tl_window_is_empty(&upright.pixels))
        return;
    const tl_ramp across = {(0.5 - TL_NUDGE_RIGHT_PIXELS - box.left) / width, 1 / width, 0};
    const tl_ramp down = {(0.5 - TL_NUDGE_DOWN_PIXELS - box.top) / height, 0, 1 / height};
    if (!tl_make_cutout(plan->request.world, billboard, across, down, (tl_ramp){1, 0, 0},
                        &upright.cutout))
        return;
    const tl_point base = tl_times(plan->rightward, tl_base_of(plan->request.world, billboard));
    const tl_point first =
        tl_add(position, tl_times(base, tl_ramp_at(across, upright.pixels.left, 0) - 0.5));
    upright.foot = tl_lay_foot(plan->request.world, first, tl_times(base, 1 / width),
                               upright.pixels.right - upright.pixels.left);
    upright.sample = (tl_ramp){-upright.pixels.left, 1, 0};
    upright.height = (tl_ramp){(foot.y - 0.5) / scale.y, 0, -1 / scale.y};
    if (billboard->def.kind == TL_BILLBOARD_FACE) {
        upright.kind = TL_UPRIGHT_GABLE;
        upright.sky = tl_sky_on_wall(plan->request.world, (tl_point){0, 1}, position);
    }
    TL_APPEND(plan->arena, &list->shape, tl_whole_window(&upright.pixels));
    tl_list_upright(list, upright, foot.y, 1 + billboard->birth);
}

static bool add_billboard(void *list, const void *billboard)
{
    (tl_lies_flat(billboard) ? add_flat : add_standing)(list, billboard);
    return true;
}

void tl_find_billboards(tl_upright_list *list)
{
    const tl_plan *plan = list->plan;
    const tl_world *world = plan->request.world;
    if (!world->billboards.count)
        return;
    /* The index allows for each picture's size, but not for a camera that squashes the floor. */
    const tl_window *mask = &plan->art;
    const tl_point across = tl_world_offset(mask, (tl_point){plan->request.upright_scale.x, 0});
    const tl_point down = tl_world_offset(mask, (tl_point){0, plan->request.upright_scale.y});
    const double stretch =
        sqrt(tl_max(across.x * across.x + down.x * down.x, across.y * across.y + down.y * down.y));
    tl_pool_search(&world->billboards,
                   tl_box_grown(plan->view, tl_max(stretch - 1, 0) * world->largest_billboard +
                                                plan->tolerance),
                   add_billboard, list);
}
