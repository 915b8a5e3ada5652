/* Finds the tops of the walls that rise, and their sides that look down the screen. */
#include "cast/polygons.h"
#include "plan/find_uprights.h"
#include "plan/sweep.h"
#include "raster/convex.h"

typedef struct block {
    const tl_tile *tile;
    double rise;  /* in the mask's rows */
    double depth; /* of its middle */
} block;

/* A side of a shaped block that looks down the screen. */
typedef struct wall {
    tl_point from, to;
    tl_point left, right; /* its ends on the mask */
    int covered;          /* how many of the walls that are still to be listed it covers */
} wall;

typedef struct finder {
    tl_upright_list *list;
    const tl_world *world;
    const tl_window *mask;
    tl_point down; /* the way in the world that is down the screen */
    tl_corners corners;
    TL_ARRAY(wall) walls;
    tl_overlay overlay;
} finder;

/* Edges run clockwise round their block. */
static tl_point outward_of(tl_point from, tl_point to)
{
    return tl_normalised((tl_point){to.y - from.y, from.x - to.x});
}

static bool looks_down(const finder *f, tl_point from, tl_point to)
{
    return tl_dot(outward_of(from, to), f->down) >= TL_PARALLEL_RAD;
}

static void add_side(const finder *f, block b, tl_point from, tl_point to)
{
    if (!looks_down(f, from, to))
        return;
    const tl_point along = tl_sub(to, from), outward = outward_of(from, to);
    const tl_point first = tl_window_corner(f->mask, from), last = tl_window_corner(f->mask, to);
    const tl_point corners[] = {
        first, last, {last.x, last.y - b.rise}, {first.x, first.y - b.rise}};
    const tl_box bounds = tl_box_with(tl_box_around(first, 0, 0), last);
    tl_upright side = {TL_UPRIGHT_SIDE, .tile = b.tile,
                       .pixels =
                           tl_crop_window(f->mask, tl_box_swept(bounds, (tl_point){0, -b.rise}))};
    if (tl_window_is_empty(&side.pixels))
        return;
    const tl_point start = tl_window_point(f->mask, from), run = tl_window_offset(f->mask, along);
    const tl_point step = tl_times(along, 1 / run.x);
    const tl_vec2 size = f->world->grid.tile_size;
    const tl_point foot = {from.x + outward.x * TL_FOOT_GAP_TILES * size.x,
                           from.y + outward.y * TL_FOOT_GAP_TILES * size.y};
    side.foot =
        tl_lay_foot(f->world, tl_add(foot, tl_times(step, side.pixels.left + 0.5 - start.x)), step,
                    side.pixels.right - side.pixels.left);
    tl_end_foot(&side.foot, tl_min(start.x, start.x + run.x) - side.pixels.left,
                tl_max(start.x, start.x + run.x) - side.pixels.left);
    side.sample = (tl_ramp){-side.pixels.left, 1, 0};
    const double slope = run.y / run.x, per_row = 1 / f->list->plan->request.upright_scale.y;
    side.height =
        (tl_ramp){(start.y + (0.5 - start.x) * slope - 0.5) * per_row, slope * per_row, -per_row};
    side.sky = tl_sky_on_wall(f->world, outward, tl_add(foot, tl_times(along, 0.5)));
    tl_cut_convex(corners, 4, &side.pixels, &f->list->shape, f->list->plan->arena);
    tl_list_upright(f->list, side, b.depth, 0);
}

static tl_upright start_top(const finder *f, block b, tl_box bounds)
{
    tl_window lifted = *f->mask;
    lifted.origin = tl_world_point(f->mask, (tl_point){0, b.rise});
    const tl_window pixels = tl_window_part(&lifted, bounds);
    return (tl_upright){TL_UPRIGHT_TOP, .tile = b.tile, .pixels = pixels, .foot = pixels};
}

/* 0 if the tile hides a side of the block, and otherwise something that tells its sky apart. */
static int side_toward(const finder *f, block b, int column, int row)
{
    const uint8_t value = tl_grid_tile(&f->world->grid, column, row);
    const tl_tile_def *def = &f->world->tiles[value].def;
    return f->world->summary.blocks[value] && def->rise >= b.tile->def.rise ? 0
                                                                            : 1 + (def->roof > 0);
}

static bool is_hidden(const finder *f, block b, tl_point from, tl_point to)
{
    const tl_point beyond = tl_add(tl_times(tl_add(from, to), 0.5),
                                   tl_times(outward_of(from, to), TL_STEP_OFF_EDGE_PX));
    const tl_ivec2 cell = tl_grid_tile_at(&f->world->grid, beyond);
    return !side_toward(f, b, cell.x, cell.y);
}

static double depth_at(const wall *w, double x)
{
    return w->left.y + (w->right.y - w->left.y) * (x - w->left.x) / (w->right.x - w->left.x);
}

static bool covers(const wall *front, const wall *back)
{
    const double left = tl_max(front->left.x, back->left.x),
                 right = tl_min(front->right.x, back->right.x), middle = (left + right) / 2;
    return left < right && depth_at(front, middle) > depth_at(back, middle);
}

static void find_walls(finder *f, block b, const tl_point *corners, int count)
{
    f->walls.count = 0;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const tl_point from = corners[before], to = corners[i];
        if (!looks_down(f, from, to) || is_hidden(f, b, from, to))
            continue;
        const tl_point first = tl_window_point(f->mask, from), last = tl_window_point(f->mask, to);
        TL_APPEND(f->list->plan->arena, &f->walls,
                  first.x < last.x ? (wall){from, to, first, last, 0}
                                   : (wall){from, to, last, first, 0});
    }
}

/* The sides of an outline with a notch may cover each other, so they go from back to front. */
static void add_walls(const finder *f, block b)
{
    wall *walls = f->walls.items;
    size_t count = f->walls.count;
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < count; k++)
            walls[i].covered += k != i && covers(&walls[i], &walls[k]);
    while (count) {
        size_t next = 0;
        for (size_t i = 1; i < count; i++)
            next = walls[i].covered < walls[next].covered ? i : next;
        const wall back = walls[next];
        walls[next] = walls[--count];
        add_side(f, b, back.from, back.to);
        for (size_t i = 0; i < count; i++)
            walls[i].covered -= covers(&walls[i], &back);
    }
}

static void add_shaped_block(finder *f, block b, tl_point corner)
{
    tl_arena *arena = f->list->plan->arena;
    f->corners.count = 0;
    const int count =
        tl_add_body(&f->corners, &b.tile->body, corner, 0, (tl_point){1, 0}, arena).count;
    const tl_point *corners = f->corners.items;
    find_walls(f, b, corners, count);
    add_walls(f, b);
    tl_note_outline(f->list->plan, &f->list->outlines, corners, count, b.rise);
    const tl_upright top = start_top(f, b, tl_box_moved(b.tile->body.bounds, corner));
    tl_overlay_begin(&f->overlay, &top.pixels, arena);
    tl_overlay_add_polygon(&f->overlay, 0, corners, count);
    tl_overlay_cut(&f->overlay, tl_judge_union, NULL);
    tl_overlay_take(&f->overlay, 1, &f->list->shape);
    tl_list_upright(f->list, top, b.depth, 0);
}

/* Whole tiles in a row. */
static void add_whole_block(const finder *f, block b, tl_tile_range tiles)
{
    const tl_grid *grid = &f->world->grid;
    const tl_box box = tl_grid_box(grid, tiles);
    tl_point corners[4];
    tl_box_corners(box, corners);
    if (side_toward(f, b, tiles.left, tiles.top - 1))
        add_side(f, b, corners[0], corners[1]);
    if (side_toward(f, b, tiles.right, tiles.top))
        add_side(f, b, corners[1], corners[2]);
    if (side_toward(f, b, tiles.left - 1, tiles.top))
        add_side(f, b, corners[3], corners[0]);
    for (int left = tiles.left, right = left; left < tiles.right; left = right) {
        const int side = side_toward(f, b, left, tiles.bottom);
        while (right < tiles.right && side_toward(f, b, right, tiles.bottom) == side)
            right++;
        if (side)
            add_side(f, b, tl_grid_corner(grid, right, tiles.bottom),
                     tl_grid_corner(grid, left, tiles.bottom));
    }
    tl_note_box_outline(f->list->plan, &f->list->outlines, box, b.rise);
    const tl_upright top = start_top(f, b, box);
    tl_cut_box(box, &top.pixels, &f->list->shape, f->list->plan->arena);
    tl_list_upright(f->list, top, b.depth, 0);
}

void tl_find_blocks(tl_upright_list *list)
{
    const tl_plan *plan = list->plan;
    const tl_world *world = plan->request.world;
    if (!tl_is_tall_enough(plan, world->summary.highest_rise))
        return;
    const tl_window *mask = &plan->art;
    const tl_point per_height = tl_world_offset(mask, (tl_point){0, plan->request.upright_scale.y});
    finder f = {list, world, mask, .down = tl_normalised(per_height)};
    const tl_tile_range tiles = tl_grid_range(
        &world->grid, tl_box_swept(plan->view, tl_times(per_height, world->summary.highest_rise)));
    /* Blocks at one depth stay in this order, so it runs toward the viewer. */
    for (int y = 0; y < tiles.bottom - tiles.top; y++) {
        const int row = f.down.y < 0 ? tiles.bottom - 1 - y : tiles.top + y;
        const uint8_t *values = tl_grid_row(&world->grid, row);
        for (int x = 0, left, right; x < tiles.right - tiles.left; x += right - left) {
            left = mask->is_turned && f.down.x < 0 ? tiles.right - 1 - x : tiles.left + x;
            const tl_tile *tile = &world->tiles[values[left]];
            right = left + 1;
            if (tile->def.rise == 0)
                continue;
            const block b = {
                tile, tile->def.rise * plan->request.upright_scale.y,
                tl_window_point(mask, tl_grid_corner(&world->grid, left + 0.5, row + 0.5)).y};
            /* Unturned, a row's tiles are all as far back, and so can be one block. */
            while (!mask->is_turned && !tile->def.point_count && right < tiles.right &&
                   values[right] == values[left])
                right++;
            if (tile->def.point_count)
                add_shaped_block(&f, b, tl_grid_corner(&world->grid, left, row));
            else
                add_whole_block(&f, b, (tl_tile_range){left, row, right, row + 1});
        }
    }
}
