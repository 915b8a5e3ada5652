/* Lays the tileset's stone, or a map's own art, over each surface of a block. */
#include "paint/blocks.h"

#include "paint/tileset.h"

#include <math.h>

typedef struct block {
    const block_painter *with;
    tl_world_def grid;
    tl_tile_def def;
    cell at;
    tl_vec2 corner; /* Of its cell. */
    double lift;    /* Its rise on the screen. */
} block;

float highest_rise(const tl_world *world)
{
    float highest = 0;
    for (int value = 0; value < TILE_VALUES; value++)
        highest = fmaxf(highest, tl_world_get_tile_def(world, (uint8_t)value).rise);
    return highest;
}

/* A bit for each neighbour that is a whole wall and rises as far, and so hides that side. */
static unsigned covered_sides(const block *self)
{
    const tl_world *world = self->with->world;
    unsigned neighbours = 0;
    for (unsigned i = 0; i < 8; i++) {
        const cell there = neighbour_of(self->at, i);
        const tl_tile_def other =
            tl_world_get_tile_def(world, tl_world_get_tile(world, there.column, there.row));
        if (!other.point_count && other.rise >= self->def.rise)
            neighbours |= 1u << i;
    }
    return neighbours;
}

/* `to_world` takes a pixel of the screen to the point of the map at which the art shows it. */
static void paint_from_art(const block *self, const screen_point *corners, int count,
                           tl_transform to_world)
{
    const block_painter *with = self->with;
    if (with->cam->is_projected) /* Then the art shows the block just where it stands. */
        to_world = tl_transform_inverse(camera_transform(with->cam));
    const texture_map map = {with->art, with->art->clip_rect,
                             tl_transform_then(to_world, camera_transform(with->art_camera)),
                             .brightness = 1};
    paint_textured(with->picture, corners, count, &map);
}

/* `to_side` takes a pixel to its share of the way along the side, and its height. */
static void paint_stone_side(const block *self, const screen_point corners[4], tl_transform to_side,
                             float length, float brightness)
{
    const double texels = TILE_PIXELS / grid_unit(&self->grid);
    const struct {
        unsigned index;
        double ground_row; /* The row of the picture that is at a height of 0. */
    } coats[] = {{FIRST_FACE, TILE_PIXELS},
                 {TILE_FACE_FOOT, TILE_PIXELS},
                 {TILE_FACE_CAP, self->def.rise * texels}};
    for (size_t i = 0; i < SDL_arraysize(coats); i++) {
        const tl_transform to_texels = {length * texels, 0, 0, -texels, 0, coats[i].ground_row};
        const texture_map map = {self->with->sheet,
                                 sheet_part(coats[i].index),
                                 tl_transform_then(to_side, to_texels),
                                 .repeats_across = true,
                                 .repeats_down = i == 0,
                                 .brightness = brightness};
        paint_textured(self->with->picture, corners, 4, &map);
    }
}

/* The edge runs from left to right on the screen. */
static void paint_side(const block *self, tl_vec2 from, tl_vec2 to)
{
    const camera *cam = self->with->cam;
    const screen_point left = camera_to_screen(cam, from), right = camera_to_screen(cam, to);
    const screen_point run = {right.x - left.x, right.y - left.y};
    const screen_point corners[] = {
        left, right, {right.x, right.y - self->lift}, {left.x, left.y - self->lift}};
    const tl_transform to_side =
        tl_transform_inverse((tl_transform){run.x, run.y, 0, -cam->zoom, left.x, left.y});
    if (!self->with->art) {
        /* A little shading tells a block's sides apart even in flat light. */
        const float brightness = 0.86f + 0.14f * (float)(run.y / hypot(run.x, run.y));
        paint_stone_side(self, corners, to_side, distance_between(from, to), brightness);
        return;
    }
    /* The art has only a south side, so a side that looks another way borrows that. */
    const tl_vec2 size = self->grid.tile_size;
    const tl_transform to_art =
        cam->has_transform
            ? (tl_transform){size.x, 0, 0, -1, self->corner.x, self->corner.y + size.y}
            : (tl_transform){to.x - from.x, to.y - from.y, 0, -1, from.x, from.y};
    paint_from_art(self, corners, 4, tl_transform_then(to_side, to_art));
}

static void paint_top(const block *self, const screen_point *corners, int count,
                      unsigned neighbours)
{
    tl_transform raised = camera_transform(self->with->cam);
    raised.y -= self->lift;
    tl_transform to_world = tl_transform_inverse(raised);
    if (self->with->art) {
        to_world.y -= self->def.rise;
        paint_from_art(self, corners, count, to_world);
        return;
    }
    const double across = TILE_PIXELS / self->grid.tile_size.x;
    const double down = TILE_PIXELS / self->grid.tile_size.y;
    const tl_transform to_texels = {
        across, 0, 0, down, -self->corner.x * across, -self->corner.y * down};
    texture_map map = {self->with->sheet, sheet_part(TILE_SLAB),
                       tl_transform_then(to_world, to_texels), .brightness = 0.85f};
    paint_textured(self->with->picture, corners, count, &map);
    map.part = sheet_part(FIRST_RIM + shape_among(neighbours));
    if (!self->def.point_count)
        paint_textured(self->with->picture, corners, count, &map);
}

/* Positive if the corners run clockwise on the screen. */
static double twice_area(const screen_point *corners, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++) {
        const screen_point a = corners[i], b = corners[(i + 1) % count];
        sum += (a.x - b.x) * (a.y + b.y - 2 * corners[0].y);
    }
    return sum;
}

void paint_block(const block_painter *with, cell at)
{
    block self = {with, tl_world_get_def(with->world), .at = at};
    self.def = tl_world_get_tile_def(with->world, self.grid.tiles[grid_index(&self.grid, at)]);
    self.corner = grid_point(&self.grid, (float)at.column, (float)at.row);
    self.lift = (double)self.def.rise * with->cam->zoom;

    const tl_vec2 size = self.grid.tile_size;
    const tl_vec2 whole_cell[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    const bool is_whole = !self.def.point_count;
    const tl_vec2 *outline = is_whole ? whole_cell : self.def.points;
    const int count = is_whole ? 4 : self.def.point_count;
    tl_vec2 feet[TL_MAX_POINTS];
    screen_point top[TL_MAX_POINTS];
    for (int i = 0; i < count; i++) {
        feet[i] = (tl_vec2){self.corner.x + outline[i].x, self.corner.y + outline[i].y};
        top[i] = camera_to_screen(with->cam, feet[i]);
        top[i].y -= self.lift;
    }

    const unsigned neighbours = is_whole ? covered_sides(&self) : 0;
    const bool is_clockwise = twice_area(top, count) > 0;
    for (int i = 0; i < count; i++) {
        const int next = (i + 1) % count;
        const int left = is_clockwise ? next : i, right = is_clockwise ? i : next;
        if (top[left].x < top[right].x && !(is_whole && neighbours >> 2 * i & 1))
            paint_side(&self, feet[left], feet[right]);
    }
    paint_top(&self, top, count, neighbours);
}
