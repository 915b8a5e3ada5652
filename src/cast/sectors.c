#include "cast/sectors.h"

#define FEWEST_TO_FILE 48
#define TURN (2 * TL_PI)

/* The directions of the lines through both the source and an edge, as a box's top and bottom. */
static tl_box directions_of(const tl_source *source, tl_point from, tl_point to)
{
    const tl_point a = tl_sub(from, source->centre), b = tl_sub(to, source->centre);
    const double width = source->radius + tl_length(source->half_line);
    const double distance = tl_length(tl_nearest_on_segment(a, b));
    if (distance <= width)
        return (tl_box){0, -TL_PI, 1, TL_PI};
    const double start = atan2(a.y, a.x), end = start + atan2(tl_cross(a, b), tl_dot(a, b));
    const double spread = asin(width / distance) + 1e-6;
    return (tl_box){0, tl_min(start, end) - spread, 1, tl_max(start, end) + spread};
}

void tl_file_barriers(tl_sectors *sectors, const tl_source *source, const tl_obstacles *obstacles,
                      tl_arena *arena)
{
    sectors->source = source;
    sectors->barriers = obstacles->barriers.items;
    sectors->count = obstacles->barriers.count;
    sectors->angles.boxes.count = 0;
    for (size_t i = 0; sectors->count >= FEWEST_TO_FILE && i < sectors->count; i++)
        TL_APPEND(arena, &sectors->angles.boxes,
                  directions_of(source, sectors->barriers[i].from, sectors->barriers[i].to));
    tl_file_strips(&sectors->angles, arena);
}

tl_barriers tl_barriers_toward(tl_sectors *sectors, tl_point point, tl_arena *arena)
{
    if (!sectors->angles.count)
        return (tl_barriers){sectors->barriers, sectors->count};
    const tl_box wanted = directions_of(sectors->source, point, point);
    sectors->chosen.count = 0;
    /* Angles wrap, so it looks a turn to either side too, and takes each barrier only once. */
    for (int turns = -1; turns <= 1; turns++) {
        const tl_box box = tl_box_moved(wanted, (tl_point){0, turns * TURN});
        const tl_box before = tl_box_moved(box, (tl_point){0, -TURN});
        if (!tl_boxes_overlap(box, sectors->angles.bounds))
            continue;
        tl_search_strips(&sectors->angles, box, &sectors->found, arena);
        for (size_t i = 0; i < sectors->found.count; i++) {
            const uint32_t number = sectors->found.items[i];
            if (turns < 0 || !tl_boxes_overlap(before, sectors->angles.boxes.items[number]))
                TL_APPEND(arena, &sectors->chosen, sectors->barriers[number]);
        }
    }
    return (tl_barriers){sectors->chosen.items, sectors->chosen.count};
}
