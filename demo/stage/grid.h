/* Conversions between tiles, world points and screen pixels. */
#pragma once

#include <tilelight/tilelight.h>

typedef struct cell {
    int column, row;
} cell;

typedef struct camera {
    tl_vec2 top_left;
    float zoom;
    int width, height; /* In device pixels. */
} camera;

size_t grid_tile_count(const tl_world_def *grid);

/* The map's size in world pixels. */
tl_vec2 grid_extent(const tl_world_def *grid);

/* A tile's longer side: the demo's unit of length, so that it suits maps of any scale. */
float grid_unit(const tl_world_def *grid);

/* The tile under a point. Any point off the map gives a cell just beyond its rim. */
cell grid_cell_at(const tl_world_def *grid, tl_vec2 point);
bool grid_contains(const tl_world_def *grid, cell at);

/* Where a cell of the map is in `grid->tiles`. */
size_t grid_index(const tl_world_def *grid, cell at);

/* The world point that is so many tiles from the map's corner. */
tl_vec2 grid_point(const tl_world_def *grid, float columns, float rows);

tl_vec2 camera_to_screen(const camera *shot, tl_vec2 point);
tl_vec2 camera_to_world(const camera *shot, tl_vec2 pixel);

/* The pixels whose centres lie in a box of the world, as the mask counts them. */
SDL_Rect camera_cover(const camera *shot, tl_vec2 top_left, tl_vec2 bottom_right);
SDL_Rect camera_cover_cell(const camera *shot, const tl_world_def *grid, cell at);
