#include "plan/lanes.h"

#include "plan/skyline.h"

static tl_box lane_of(const tl_plan *plan, const tl_point *corners, int count)
{
    const tl_point back = {plan->sun.direction.x, -plan->sun.direction.y};
    tl_box lane = TL_EMPTY_BOX;
    for (int i = 0; i < count; i++)
        lane = tl_box_with(lane, tl_turn(corners[i], back));
    return lane;
}

static tl_box lane_over(const tl_plan *plan, tl_box box)
{
    tl_point corners[4];
    tl_box_corners(box, corners);
    return lane_of(plan, corners, 4);
}

void tl_lay_lanes(tl_plan *plan)
{
    tl_skyline *skyline = plan->skyline;
    const tl_solids *solids = &skyline->solids;
    skyline->stretch = tl_length(plan->sun.shadow_per_height);
    if (!TL_ROOM(plan->arena, &skyline->lanes.boxes, solids->list.count))
        return;
    for (size_t i = 0; i < solids->list.count; i++) {
        const tl_solid *solid = &solids->list.items[i];
        tl_box lane = lane_of(plan, tl_solid_corners(solids, solid), solid->outline.count);
        const tl_point blur = tl_times(plan->sun.blur_per_height, solid->shadow_height);
        lane = (tl_box){lane.left - tl_max(blur.x - solid->shadow_height * skyline->stretch, 0),
                        lane.top - blur.y,
                        lane.right + solid->shadow_height * skyline->stretch + blur.x,
                        lane.bottom + blur.y};
        TL_APPEND(plan->arena, &skyline->lanes.boxes, lane);
    }
    tl_index_boxes(&skyline->lanes, plan->arena);
}

/*
 * A solid that stands before a box shades the whole width of its lane, at least as far as the
 * shadow of its nearest corner. Another before the box, whose lane ends sooner, then adds
 * nothing. Under a low sun, that is nearly all of them.
 */
static bool drop_outdone(tl_planner *planner, tl_box lane, float height, tl_found *found)
{
    const tl_skyline *skyline = planner->plan->skyline;
    const tl_box *lanes = skyline->lanes.boxes.items;
    tl_stairs *shaded = &planner->shaded;
    tl_begin_stairs(shaded, planner->arena);
    const double drop = height * skyline->stretch;
    for (size_t i = found->count; i--;) {
        const tl_solid *solid = &skyline->solids.list.items[found->items[i]];
        const tl_box own = lanes[found->items[i]];
        const double length = solid->shadow_height * skyline->stretch;
        if (solid->bottom == 0 && own.right - length <= lane.left &&
            own.left + length > lane.left + drop)
            tl_raise_stairs(shaded, tl_max(own.top, lane.top), tl_min(own.bottom, lane.bottom),
                            own.left + length, planner->arena);
    }
    if (shaded->count < 2)
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        const tl_box own = lanes[found->items[i]];
        const double length =
            skyline->solids.list.items[found->items[i]].shadow_height * skyline->stretch;
        if (own.right - length > lane.left ||
            !tl_stairs_are_above(shaded, tl_max(own.top, lane.top), tl_min(own.bottom, lane.bottom),
                                 own.right + TL_TOUCHING_PX))
            found->items[kept++] = found->items[i];
    }
    found->count = kept;
    return tl_stairs_are_above(shaded, lane.top, lane.bottom, lane.right + drop + TL_TOUCHING_PX);
}

void tl_find_in_lanes(tl_planner *planner, tl_box box, float height, tl_found *found)
{
    const tl_box lane = lane_over(planner->plan, box);
    tl_search_boxes(&planner->plan->skyline->lanes, lane, found, planner->arena);
    if (!planner->plan->sun.is_soft) {
        drop_outdone(planner, lane, height, found);
        return;
    }
    const tl_skyline *skyline = planner->plan->skyline;
    const tl_point lost = tl_times(planner->plan->sun.blur_per_height, height);
    const tl_box kept = {lane.left + height * skyline->stretch + lost.x, lane.top + lost.y,
                         lane.right, lane.bottom - lost.y};
    const size_t count = found->count;
    found->count = 0;
    for (size_t i = 0; i < count; i++) {
        const tl_box *own = &skyline->lanes.boxes.items[found->items[i]];
        const tl_solid *solid = &skyline->solids.list.items[found->items[i]];
        found->items[found->count] = found->items[i];
        found->count += solid->shadow_height > height && own->right >= kept.left &&
                        own->top <= kept.bottom && own->bottom >= kept.top;
    }
}

bool tl_may_be_shaded(tl_planner *planner, const tl_plan *plan, tl_box box)
{
    const tl_box shown = plan->shown_floor;
    if (plan->skyline->is_sampled || box.left < shown.left || box.top < shown.top ||
        box.right > shown.right || box.bottom > shown.bottom)
        return true;
    const tl_box lane = tl_box_grown(lane_over(plan, box), TL_STEP_OFF_EDGE_PX);
    tl_search_boxes(&plan->skyline->lanes, lane, &planner->found, planner->arena);
    return planner->found.count;
}

bool tl_pick_in_lanes(tl_planner *planner, const tl_found *among, tl_box box, float height,
                      tl_found *picked)
{
    const tl_plan *plan = planner->plan;
    const tl_skyline *skyline = plan->skyline;
    const tl_box lane = lane_over(plan, box);
    const double start = lane.left + height * skyline->stretch;
    picked->count = 0;
    for (size_t i = 0; i < among->count; i++) {
        const tl_box *own = &skyline->lanes.boxes.items[among->items[i]];
        const tl_solid *solid = &skyline->solids.list.items[among->items[i]];
        const double above = (double)solid->shadow_height - height;
        if (above > 0 && own->top < lane.bottom && own->bottom > lane.top && own->right > start &&
            own->left < lane.right &&
            tl_boxes_overlap(
                tl_box_swept(solid->bounds, tl_times(plan->sun.shadow_per_height, above)), box))
            TL_APPEND(planner->arena, picked, among->items[i]);
    }
    return picked->count && drop_outdone(planner, lane, height, picked);
}
