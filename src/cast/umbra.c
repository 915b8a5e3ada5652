/*
 * Every ray from the box to the sun crosses each line of tiles that lies before it, within a
 * stretch that widens with distance. The lowest tile of a stretch stops all the rays below its top.
 */
#include "cast/umbra.h"

/* The lines are columns, or if the sun is more north or south, rows: x and y then trade places. */
typedef struct lines {
    const tl_world *world;
    bool are_rows;
} lines;

static tl_point along_lines(const lines *l, tl_point point)
{
    return l->are_rows ? (tl_point){point.y, point.x} : point;
}

/* It gives up once that is no more than `enough`. */
static double lowest_tile(const lines *l, int line, int first, int last, double enough)
{
    double lowest = INFINITY;
    for (int i = first; i <= last && lowest > enough; i++) {
        const uint8_t value =
            tl_grid_tile(&l->world->grid, l->are_rows ? i : line, l->are_rows ? line : i);
        lowest = tl_min(lowest, l->world->tiles[value].shadow_height);
    }
    return lowest;
}

double tl_umbra_height(const tl_world *world, const tl_sunlight *sun, tl_box box)
{
    const tl_grid *grid = &world->grid;
    const lines l = {world, fabs(sun->direction.y) > fabs(sun->direction.x)};
    /* How far the middle ray goes as it climbs one pixel, and the least that any does. */
    const tl_point run = along_lines(&l, tl_times(sun->shadow_per_height, -1));
    const tl_point way = along_lines(&l, sun->direction), blur = sun->blur_per_height;
    const double least_run = fabs(run.x) - hypot(way.x * blur.x, way.y * blur.y);
    if (!(least_run > TL_TOUCHING_PX))
        return -1;
    /* From line to line, the middle ray slides sideways, and the others by more or less. */
    const double slide = run.y / fabs(run.x);
    const double spread = blur.y / fabs(way.x) / least_run;

    const tl_point size = along_lines(&l, tl_point_of(grid->tile_size));
    const tl_point count = along_lines(&l, (tl_point){grid->columns, grid->rows});
    const tl_point first = along_lines(&l, tl_grid_to_tiles(grid, (tl_point){box.left, box.top}));
    const tl_point last =
        along_lines(&l, tl_grid_to_tiles(grid, (tl_point){box.right, box.bottom}));
    const int step = run.x > 0 ? 1 : -1, lines_count = (int)count.x;
    double height = -1;
    for (int line = step > 0 ? tl_floor_within(last.x + 1, 0, lines_count)
                             : tl_floor_within(first.x - 1, -1, lines_count - 1);
         line >= 0 && line < lines_count; line += step) {
        /* To the line's near side, from the two ends of the box. */
        const double near = (step > 0 ? line - last.x : first.x - (line + 1)) * size.x;
        const double far = near + (last.x - first.x) * size.x;
        const double climb = far / least_run + TL_STEP_OFF_EDGE_PX;
        if (world->summary.tallest - climb <= height)
            break;
        const double from = tl_min(near * (slide - spread), far * (slide - spread));
        const double to = tl_max(near * (slide + spread), far * (slide + spread));
        const double lowest =
            lowest_tile(&l, line, tl_floor_within(first.y + from / size.y, -1, (int)count.y),
                        tl_floor_within(last.y + to / size.y, -1, (int)count.y), height + climb);
        height = tl_max(height, lowest - climb);
    }
    return height;
}
