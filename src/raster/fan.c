/*
 * Walking the outline from left to right, a stretch that leads away from the eye's row is the left
 * side of some light, and one that leads back is a right side. They nest like brackets, so a stack
 * pairs them with no sorting, and every trapezoid is as wide as it can be.
 *
 * Rows are counted in the cast's direction: for an upward cast the mask is taken upside down.
 */
#include "raster/fan.h"

typedef struct cutter {
    const tl_fan *fan;
    double eye_y;
    tl_fan_side *sides, *next_side;
    tl_trapezoid *next;
    tl_point at;
    int row;
} cutter;

static float side_x(const tl_fan_side *side, int row)
{
    return (float)(side->start.x + (row + 0.5 - side->start.y) * side->slope);
}

static void add_trapezoid(cutter *c, const tl_fan_side *left, const tl_fan_side *right, int begin,
                          int end)
{
    const tl_fan *fan = c->fan;
    const bool down = fan->direction > 0;
    const int top_row = down ? begin : end - 1;
    *c->next++ = (tl_trapezoid){
        .top = (int16_t)(down ? begin : fan->height - end),
        .bottom = (int16_t)(down ? end : fan->height - begin),
        .left = side_x(left, top_row),
        .right = side_x(right, top_row),
        .left_step = (float)(left->slope * fan->direction),
        .right_step = (float)(right->slope * fan->direction),
    };
}

static inline void walk_to(cutter *c, tl_point from_eye)
{
    const tl_fan *fan = c->fan;
    const tl_point to = {fan->eye.x + from_eye.x * fan->scale.x,
                         c->eye_y + from_eye.y * fan->scale.y};
    const int row = tl_pixel_after(to.y, fan->height);
    if (row != c->row) {
        const tl_fan_side side = {c->at, (to.x - c->at.x) / (to.y - c->at.y), c->row};
        if (row > c->row)
            *c->next_side++ = side;
        for (int end = c->row; end > row && c->next_side > c->sides;) {
            tl_fan_side *left = c->next_side - 1;
            const int begin = SDL_max(left->begin, row);
            add_trapezoid(c, left, &side, begin, end);
            c->next_side -= begin == left->begin;
            end = begin;
        }
    }
    c->at = to;
    c->row = row;
}

int tl_cut_fan(const tl_fan *fan, const tl_outline *outline, tl_fan_side *sides,
               tl_trapezoid *trapezoids)
{
    const double eye_y = fan->direction > 0 ? fan->eye.y : fan->height - fan->eye.y;
    cutter c = {
        .fan = fan,
        .eye_y = eye_y,
        .sides = sides,
        .next_side = sides,
        .next = trapezoids,
        .at = {fan->eye.x, eye_y},
        .row = tl_pixel_after(eye_y, fan->height),
    };
    for (int i = 0; i < outline->count; i++) {
        walk_to(&c, outline->edges[i].from);
        walk_to(&c, outline->edges[i].to);
    }
    walk_to(&c, (tl_point){0, 0});
    return (int)(c.next - trapezoids);
}
