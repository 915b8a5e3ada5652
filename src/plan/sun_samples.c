/* Each pixel follows a few rays to the sun. Their shade is a picture, painted as a silhouette is.
 */
#include "plan/sun_samples.h"

#include "cast/sun_ray.h"

/* Cutting out one rectangle of tiles costs about as much as the rays of this many pixels. */
#define PIXELS_A_RECT 6
#define SURVEYED_ROWS 64

/* Clear of 1, so that a mask of just a pixel to a tile is still exact. */
#define LEAST_TILES_A_PIXEL 1.5

#define FEWEST_RAYS 4
#define MOST_RAYS 8
#define CELL_COLUMNS 256

static double tiles_a_pixel(const tl_plan *plan)
{
    const tl_point scale = plan->request.layout.mask.scale;
    const tl_vec2 size = plan->request.world->grid.tile_size;
    return 1 / (scale.x * scale.y * size.x * size.y);
}

/* How many rectangles have their top left corners in a row of the range, other than its first. */
static int count_rects(const tl_world *world, tl_tile_range range, int row)
{
    const uint8_t *tiles = tl_grid_row(&world->grid, row),
                  *above = tl_grid_row(&world->grid, row - 1);
    int count = 0;
    for (int i = range.left + 1; i < range.right; i++)
        count += world->summary.raised[tiles[i]] && tiles[i] != tiles[i - 1] &&
                 (tiles[i] != above[i] || tiles[i] == above[i - 1]);
    return count;
}

bool tl_is_sun_sampled(const tl_plan *plan)
{
    if (tiles_a_pixel(plan) < LEAST_TILES_A_PIXEL)
        return false;
    const tl_world *world = plan->request.world;
    const tl_window *mask = &plan->request.layout.mask;
    const tl_tile_range range = tl_grid_range(&world->grid, plan->view);
    const int step = (range.bottom - range.top) / SURVEYED_ROWS | 1;
    double rects = 0;
    for (int row = range.top + 1; row < range.bottom; row += step)
        rects += (double)step * count_rects(world, range, row);
    return rects * PIXELS_A_RECT > (double)mask->right * mask->bottom;
}

static double fraction_of(double positive)
{
    return positive - (int)positive;
}

/*
 * The rays are a lattice, which Roberts's R2 sequence shifts in each pixel, so that they do not all
 * fall on the same part of a tile.
 */
static uint16_t shade_of_pixel(const tl_plan *plan, tl_ivec2 pixel, int rays)
{
    const double shift = pixel.x * 0.7548776662 + pixel.y * 0.5698402910;
    int shaded = 0;
    for (int i = 0; i < rays; i++) {
        const tl_point within = rays == 1 ? (tl_point){0.5, 0.5}
                                          : (tl_point){(i + fraction_of(shift * 7)) / rays,
                                                       fraction_of(shift + i * 0.6180339887)};
        const tl_point at = tl_add((tl_point){pixel.x, pixel.y}, within);
        shaded += tl_is_shaded(plan->request.world, &plan->sun,
                               tl_world_point(&plan->request.layout.mask, at));
    }
    return (uint16_t)((UINT8_MAX * shaded + rays / 2) / rays);
}

static void plan_cell(tl_planner *planner, const void *subject)
{
    const tl_plan *plan = planner->plan;
    const tl_window *cell = subject;
    if (!tl_plan_wants(plan, cell))
        return;
    const int width = cell->right - cell->left, height = cell->bottom - cell->top;
    const int rays = cell->sampling == TL_SAMPLE_CENTRE
                         ? 1
                         : (int)tl_clamp(tiles_a_pixel(plan), FEWEST_RAYS, MOST_RAYS);
    uint16_t *texels = tl_planner_take(planner, tl_plane_size(width, height) * sizeof *texels);
    if (!texels)
        return;
    for (int y = 0, i = 0; y <= height; y++)
        for (int x = 0; x <= width; x++, i++)
            texels[i] = x == width ? texels[i - 1]
                        : y == height
                            ? texels[i - width - 1]
                            : shade_of_pixel(plan, (tl_ivec2){cell->left + x, cell->top + y}, rays);
    tl_pair_rows(texels, width, height);
    const tl_cutout cutout = {.alpha = {texels, width, height, .is_grey = true},
                              .source = {0, 0, width, height},
                              .across = {0.5 - cell->left, 1, 0},
                              .down = {0.5 - cell->top, 0, 1},
                              .divisor = {1, 0, 0},
                              .opacity = 1};
    tl_planner_add_window(planner, cell,
                          &(tl_patch){.paint = TL_PAINT_SILHOUETTE,
                                      .phase = TL_PHASE_SUN_SILHOUETTES,
                                      .cutout = tl_planner_keep(planner, &cutout, sizeof cutout)});
}

void tl_plan_sun_samples(tl_plan *plan)
{
    tl_plan_add_cells(plan, (tl_ivec2){CELL_COLUMNS, TL_STRIP_ROWS}, plan_cell);
}
