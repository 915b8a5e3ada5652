/* Hands a click or a drag to the panel, a thing, the brush or the camera. */
#include "bench/pointer.h"

#include "bench/brush.h"
#include "bench/editing.h"
#include "bench/markers.h"
#include "bench/panel.h"
#include "bench/things.h"
#include "play/doors.h"

#include <math.h>

#define SHORTEST_DRAG 4.0f /* Window units. Less is a click with an unsteady hand. */

void pointer_press(game *demo)
{
    workbench *bench = &demo->now.bench;
    const bool was_typing = bench->typed.key;
    panel_end_typing(demo);
    bench_finish(demo);
    gesture *drag = &bench->drag;
    drag->start = drag->last = demo->mouse;
    const marker_hit hit = markers_find(demo);
    drag->holds = panel_covers(demo, demo->mouse) ? GRIP_WIDGET
                  : bench->page == TAB_PAINT      ? GRIP_BRUSH
                                                  : hit.part;
    if (drag->holds == GRIP_WIDGET) {
        panel_press(demo);
    } else if (drag->holds == GRIP_BRUSH) {
        brush_drag(demo);
    } else if (drag->holds == GRIP_THING) {
        bench_select(demo, hit.marked);
        things_take_hold(demo);
    } else if (drag->holds == GRIP_LEVEL) {
        drag->has_moved = was_typing; /* A click that leaves a field places nothing. */
    }
}

void pointer_drag(game *demo)
{
    gesture *drag = &demo->now.bench.drag;
    const SDL_FPoint moved = {demo->mouse.x - drag->last.x, demo->mouse.y - drag->last.y};
    drag->has_moved |=
        drag->holds == GRIP_WIDGET ||
        hypotf(demo->mouse.x - drag->start.x, demo->mouse.y - drag->start.y) >= SHORTEST_DRAG;
    if (!drag->holds || !drag->has_moved || (moved.x == 0 && moved.y == 0))
        return;
    if (drag->holds == GRIP_WIDGET)
        panel_drag(demo);
    else if (drag->holds == GRIP_BRUSH)
        brush_drag(demo);
    else if (drag->holds == GRIP_LEVEL)
        follow_camera_pan(&demo->now.follower, moved);
    else
        things_drag(demo);
    drag->last = demo->mouse;
}

void pointer_release(game *demo)
{
    pointer_drag(demo);
    const gesture *drag = &demo->now.bench.drag;
    if (drag->holds == GRIP_BRUSH)
        brush_end_stroke(demo);
    else if (drag->holds == GRIP_LEVEL && !drag->has_moved)
        things_place_light(demo, follow_camera_point_under(&demo->now.follower, drag->start));
    if (drag->holds == GRIP_THING || (drag->holds == GRIP_LEVEL && !drag->has_moved))
        things_warn_if_buried(demo);
    bench_finish(demo);
}

void pointer_right_click(game *demo)
{
    level *now = &demo->now;
    const tl_world_def grid = tl_world_get_def(now->display.world);
    const cell at = grid_cell_at(&grid, now->pointer);
    if (now->bench.drag.holds || panel_covers(demo, demo->mouse) ||
        toggle_door(now->scene, now->pointer))
        return;
    panel_end_typing(demo);
    /* On a map's own art, a stray click would leave a wall that nothing shows. */
    if (now->display.has_art) {
        bench_show(demo, now->bench.page);
    } else if (grid_contains(&grid, at) && (tl_scene_is_solid(now->scene, at.column, at.row) ||
                                            !player_touches(&now->hero, &grid, at))) {
        brush_toggle_wall(demo, at);
        bench_finish(demo);
    }
}
