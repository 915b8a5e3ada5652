/* Finds the walls whose tiles are drawn as upright art. */
#include "world/faces.h"
#include "cast/tile_rects.h"
#include "plan/find_uprights.h"
#include "raster/convex.h"

/* A turned face's outermost samples are just inside it, by more than the nudge that shapes get. */
#define END_GAP_STEPS TL_NUDGE_MARGIN_PIXELS

/* Lays samples along the line through `at`, for as much of it as the face's pixels stand on. */
static void find_foot(const tl_plan *plan, tl_box box, tl_point at, tl_point along,
                      tl_upright *face)
{
    const tl_window *pixels = &face->pixels;
    const tl_ramp place = tl_world_ramp(pixels, at, along);
    if (!pixels->is_turned) {
        const bool is_level = along.x != 0;
        const int count = is_level ? pixels->right - pixels->left : pixels->bottom - pixels->top;
        const tl_point first =
            tl_add(at, tl_times(along, tl_ramp_at(place, pixels->left, pixels->top)));
        face->foot = tl_lay_foot(plan->request.world, first,
                                 tl_times(along, place.per_column + place.per_row), count);
        face->sample = is_level ? (tl_ramp){-pixels->left, 1, 0} : (tl_ramp){-pixels->top, 0, 1};
        tl_end_foot(&face->foot, tl_window_point(&face->foot, (tl_point){box.left, box.top}).x,
                    tl_window_point(&face->foot, (tl_point){box.right, box.bottom}).x);
        return;
    }
    /* Turned, the pixels fall between samples, so there are two to a pixel. */
    box = tl_box_moved(tl_box_intersection(box, tl_window_box(pixels)), tl_times(at, -1));
    const double from = tl_dot((tl_point){box.left, box.top}, along);
    const double length = tl_dot((tl_point){box.right, box.bottom}, along) - from;
    const double wanted = 2 * length / tl_length((tl_point){place.per_column, place.per_row});
    const int count = (int)tl_clamp(wanted + 2, 2, TL_MAX_VIEW_SIDE);
    const double step = tl_max(length / (count - 1 + 2 * END_GAP_STEPS), plan->tolerance / 1024);
    const tl_point first = tl_add(at, tl_times(along, from + step * END_GAP_STEPS));
    face->foot = tl_lay_foot(plan->request.world, first, tl_times(along, step), count);
    tl_end_foot(&face->foot, 0.5, count - 0.5);
    face->sample = tl_world_ramp(pixels, first, tl_times(along, 1 / step));
}

/* `foot` is the open tile at one end. */
static void add_face(tl_upright_list *list, tl_box box, tl_face side, tl_ivec2 foot)
{
    const tl_plan *plan = list->plan;
    const tl_world *world = plan->request.world;
    tl_upright face = {TL_UPRIGHT_FACE, .pixels = tl_window_part(&plan->art, box)};
    if (tl_window_is_empty(&face.pixels))
        return;
    const tl_ivec2 step = tl_face_step(side);
    const tl_point outward = {step.x, step.y};
    const tl_point edge =
        tl_grid_corner(&world->grid, foot.x + (step.x < 0), foot.y + (step.y < 0));
    const tl_point gap = {step.x * TL_FOOT_GAP_TILES * world->grid.tile_size.x,
                          step.y * TL_FOOT_GAP_TILES * world->grid.tile_size.y};
    find_foot(plan, box, tl_add(edge, gap), (tl_point){!step.x, !step.y}, &face);
    face.height = tl_world_ramp(&face.pixels, edge, tl_times(outward, -1));
    face.sky =
        tl_sky_on_wall(world, outward, tl_grid_corner(&world->grid, foot.x + 0.5, foot.y + 0.5));
    tl_cut_box(box, &face.pixels, &list->shape, plan->arena);
    tl_note_box_outline(list->plan, &list->outlines, box, 0);
    tl_list_upright(list, face, -INFINITY, 0);
}

static bool is_roofed(const tl_world *world, tl_ivec2 cell)
{
    return world->tiles[tl_grid_tile(&world->grid, cell.x, cell.y)].def.roof > 0;
}

/* Splits a rectangle of face tiles wherever its foot moves, or passes under a roof. */
static void add_rect(tl_upright_list *list, tl_tile_rect rect)
{
    const tl_world *world = list->plan->request.world;
    const tl_face side = world->tiles[rect.value].def.face;
    const bool is_level = tl_face_step(side).y;
    const int end = is_level ? rect.tiles.right : rect.tiles.bottom;
    int start = is_level ? rect.tiles.left : rect.tiles.top;
    tl_ivec2 start_foot = tl_world_find_foot(world, rect.tiles.left, rect.tiles.top, side);
    for (int i = start + 1; i <= end; i++) {
        const tl_ivec2 foot = tl_world_find_foot(world, is_level ? i : rect.tiles.left,
                                                 is_level ? rect.tiles.top : i, side);
        if (i < end && (is_level ? foot.y == start_foot.y : foot.x == start_foot.x) &&
            is_roofed(world, foot) == is_roofed(world, start_foot))
            continue;
        const tl_tile_range r = rect.tiles;
        const tl_tile_range part = is_level ? (tl_tile_range){start, r.top, i, r.bottom}
                                            : (tl_tile_range){r.left, start, r.right, i};
        add_face(list, tl_grid_box(&world->grid, part), side, start_foot);
        start = i;
        start_foot = foot;
    }
}

/* ---- Three-quarter view ---- */

/* Neighbouring columns of wall that make one face. There are none if it has no width. */
typedef struct columns {
    tl_box box;
    tl_ivec2 foot;
} columns;

/* The face whose lowest tile within `tiles` is this one. */
static columns find_column(const tl_world *world, tl_tile_range tiles, int column, int row)
{
    const tl_grid *grid = &world->grid;
    if (!tl_may_become_face(world, tl_grid_row(grid, row)[column]) ||
        (row + 1 < tiles.bottom && tl_may_become_face(world, tl_grid_row(grid, row + 1)[column])))
        return (columns){0};
    tl_box box = tl_grid_cell(grid, column, row);
    const tl_face_point face =
        tl_find_face(world, (tl_ivec2){column, row}, (tl_point){box.left, box.bottom});
    if (!face.side)
        return (columns){0};
    const double highest = face.foot.y - world->face_height;
    for (; box.top > highest && row > tiles.top &&
           tl_may_become_face(world, tl_grid_row(grid, row - 1)[column]);
         row--)
        box.top = tl_grid_corner(grid, column, row - 1).y;
    box.top = tl_max(box.top, highest);
    return (columns){box, face.foot_tile};
}

static void find_south_faces(tl_upright_list *list)
{
    const tl_world *world = list->plan->request.world;
    const tl_tile_range tiles = tl_grid_range(&world->grid, list->plan->view);
    for (int row = tiles.top; row < tiles.bottom; row++) {
        columns run = {0};
        for (int column = tiles.left; column <= tiles.right; column++) {
            const columns next =
                column < tiles.right ? find_column(world, tiles, column, row) : (columns){0};
            const bool has_run = run.box.left < run.box.right;
            if (has_run && next.box.left < next.box.right && next.box.top == run.box.top &&
                next.foot.y == run.foot.y &&
                is_roofed(world, next.foot) == is_roofed(world, run.foot)) {
                run.box.right = next.box.right;
                continue;
            }
            if (has_run)
                add_face(list, run.box, TL_FACE_SOUTH, run.foot);
            run = next;
        }
    }
}

void tl_find_faces(tl_upright_list *list)
{
    const tl_plan *plan = list->plan;
    const tl_world *world = plan->request.world;
    tl_tile_rects rects = {0};
    if (world->summary.has_faces)
        tl_merge_tiles(&world->grid, plan->view, world->summary.faced, &rects, plan->arena);
    for (size_t i = 0; i < rects.list.count; i++)
        add_rect(list, rects.list.items[i]);
    if (tl_is_tall_enough(plan, world->face_height))
        find_south_faces(list);
}
