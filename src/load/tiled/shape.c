/* Makes wall of each cell whose centre lies inside an object. */
#include "load/tiled/tiled.h"

#include <math.h>
#include <stdlib.h>

/* The grid's columns or its rows. */
typedef struct axis {
    int count;
    double step;
} axis;

typedef struct outline {
    const tl_map *grid;
    axis columns, rows;
    tl_object_shape shape;
    uint8_t mark; /* for the cells inside */
    tl_frame frame;
    tl_point box[4];
    const tl_point *points; /* on the object's own axes */
    size_t point_count;
    int left, top, right, bottom; /* the cells that it may cover; far sides exclusive */
} outline;

static double centre_of(axis along, int index)
{
    return (index + 0.5) * along.step;
}

/* The first cell whose centre is not before `at`, or the count. */
static int first_cell_from(axis along, double at)
{
    const double start = floor(at / along.step) - 1;
    int index = (int)TL_CLAMP(start, 0, along.count);
    while (index < along.count && centre_of(along, index) < at)
        index++;
    return index;
}

static tl_point corner_of(const outline *self, size_t index)
{
    const tl_point point = self->points[index % self->point_count];
    return tl_frame_to_map(&self->frame, point.x, point.y);
}

/* Finds the cells that the outline may cover, and returns the cost of filling them. */
static double measure(outline *self)
{
    enum {
        CELLS_A_CROSSING = 16,
        CELLS_A_CORNER = 64
    };
    tl_point low = corner_of(self, 0), high = low;
    double crossings = 0;
    for (size_t i = 0; i < self->point_count; i++) {
        const tl_point a = corner_of(self, i), b = corner_of(self, i + 1);
        low = (tl_point){fmin(low.x, a.x), fmin(low.y, a.y)};
        high = (tl_point){fmax(high.x, a.x), fmax(high.y, a.y)};
        crossings += abs(first_cell_from(self->rows, a.y) - first_cell_from(self->rows, b.y));
    }
    /* A cell to spare each side, as rounding can put a crossing just outside the corners. */
    self->left = first_cell_from(self->columns, low.x - self->columns.step);
    self->right = first_cell_from(self->columns, high.x + self->columns.step);
    self->top = first_cell_from(self->rows, low.y);
    self->bottom = first_cell_from(self->rows, high.y);
    return (double)(self->right - self->left) * (self->bottom - self->top) +
           CELLS_A_CROSSING * crossings + CELLS_A_CORNER * (double)self->point_count;
}

/* Each edge flips a mark in the first cell past it; a sweep along each row then counts them. */
static void fill_polygon(const outline *self)
{
    for (size_t i = 0; i < self->point_count; i++) {
        const tl_point a = corner_of(self, i), b = corner_of(self, i + 1);
        const int end = first_cell_from(self->rows, fmax(a.y, b.y));
        for (int row = first_cell_from(self->rows, fmin(a.y, b.y)); row < end; row++) {
            const double x = a.x + (centre_of(self->rows, row) - a.y) * (b.x - a.x) / (b.y - a.y);
            const int past = first_cell_from(self->columns, x), column = TL_MAX(past, self->left);
            if (column < self->right)
                tl_map_row(self->grid, row)[column] ^= TL_MARK_SPARE;
        }
    }
    const uint8_t mark = self->mark;
    for (int row = self->top; row < self->bottom; row++) {
        uint8_t *tiles = tl_map_row(self->grid, row);
        bool inside = false;
        for (int column = self->left, end = self->right; column < end; column++) {
            inside ^= (tiles[column] & TL_MARK_SPARE) != 0;
            tiles[column] = (uint8_t)((tiles[column] & ~TL_MARK_SPARE) | (inside ? mark : 0));
        }
    }
}

static bool rounded_shape_holds(const tl_frame *frame, tl_object_shape shape, double x, double y)
{
    const tl_transform *axes = &frame->axes;
    const tl_point from = {x - axes->x, y - axes->y};
    const tl_point half = {fabs(frame->size.x) / 2, fabs(frame->size.y) / 2};
    const double area = tl_determinant(*axes);
    const double u = fabs((from.x * axes->d - from.y * axes->c) / area - frame->size.x / 2);
    const double v = fabs((from.y * axes->a - from.x * axes->b) / area - frame->size.y / 2);
    if (shape == TL_SHAPE_ELLIPSE) {
        /* Multiplied out, so that a centre exactly on the outline is found to be. */
        const double across = u * half.y, down = v * half.x, whole = half.x * half.y;
        return across * across + down * down < whole * whole;
    }
    const double radius = fmin(half.x, half.y);
    const double across = fmax(u - (half.x - radius), 0), down = fmax(v - (half.y - radius), 0);
    return across * across + down * down < radius * radius;
}

static void fill_rounded(const outline *self)
{
    for (int row = self->top; row < self->bottom; row++)
        for (int column = self->left; column < self->right; column++)
            if (rounded_shape_holds(&self->frame, self->shape, centre_of(self->columns, column),
                                    centre_of(self->rows, row)))
                tl_map_row(self->grid, row)[column] |= self->mark;
}

/* Returns the cost of filling the outline, which is 0 if it has no area. */
static double add_outline(const tl_tiled *map, const tl_tiled_object *object, const tl_frame *frame,
                          outline *self)
{
    const tl_object_shape shape = object->is_tile ? TL_SHAPE_BOX : object->shape;
    const size_t polygon_size = object->points.end - object->points.first;
    if (shape == TL_SHAPE_NO_AREA || shape == TL_SHAPE_POLYLINE ||
        (shape == TL_SHAPE_POLYGON && polygon_size < 3))
        return 0;
    const tl_map *grid = &map->loader->map;
    const tl_point from = frame->corner, to = tl_add(from, frame->size);
    *self = (outline){
        .grid = grid,
        .columns = {grid->columns, grid->tile_size.x},
        .rows = {grid->rows, grid->tile_size.y},
        .shape = shape,
        .frame = *frame,
        .box = {from, {to.x, from.y}, to, {from.x, to.y}},
        .points = shape == TL_SHAPE_POLYGON ? map->points.items + object->points.first : self->box,
        .point_count = shape == TL_SHAPE_POLYGON ? polygon_size : TL_COUNT_OF(self->box),
    };
    return measure(self);
}

double tl_tiled_cost_to_fill(const tl_tiled *map, const tl_tiled_object *object,
                             const tl_frame *frame)
{
    outline self = {0};
    return add_outline(map, object, frame, &self);
}

void tl_tiled_fill_object(const tl_tiled *map, const tl_tiled_object *object, const tl_frame *frame,
                          uint8_t mark)
{
    outline self = {0};
    if (add_outline(map, object, frame, &self) == 0)
        return;
    self.mark = mark;
    if (self.shape == TL_SHAPE_ELLIPSE || self.shape == TL_SHAPE_CAPSULE)
        fill_rounded(&self);
    else
        fill_polygon(&self);
}
