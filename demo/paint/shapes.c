/* Fills polygons a row at a time. SDL2_gfx wraps at 16 bits, and SDL's triangles can overflow. */
#include "paint/shapes.h"

#include <math.h>

#define CIRCLE_CORNERS 64

static int by_value(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Gives the columns at which the edges cross a row, from left to right, and returns how many. */
static size_t find_crossings(const screen_point *corners, int count, int row, int *crossings)
{
    const double y = row + 0.5;
    size_t found = 0;
    for (int i = 0; i < count; i++) {
        const screen_point a = corners[i], b = corners[(i + 1) % count];
        if ((a.y <= y) != (b.y <= y))
            crossings[found++] = first_pixel_from(a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
    }
    SDL_qsort(crossings, found, sizeof *crossings, by_value);
    return found;
}

void scan_polygon(const screen_point *corners, int count, int width, int height,
                  span_painter *paint, const void *user)
{
    screen_point least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        least = (screen_point){fmin(least.x, corners[i].x), fmin(least.y, corners[i].y)};
        most = (screen_point){fmax(most.x, corners[i].x), fmax(most.y, corners[i].y)};
    }
    if (count < 3 || most.x < 0 || least.x > width)
        return;
    const int end = SDL_min(first_pixel_from(most.y), height);
    for (int row = SDL_max(first_pixel_from(least.y), 0); row < end; row++) {
        int crossings[TL_MAX_POINTS];
        const size_t found = find_crossings(corners, count, row, crossings);
        for (size_t i = 0; i + 1 < found; i += 2) {
            const int left = SDL_max(crossings[i], 0), right = SDL_min(crossings[i + 1], width);
            if (left < right)
                paint(user, row, left, right);
        }
    }
}

static void fill_span(const void *user, int row, int left, int right)
{
    const canvas *on = user;
    SDL_RenderFillRect(on->renderer, &(SDL_Rect){left, row, right - left, 1});
}

void paint_polygon(const canvas *on, const tl_vec2 *corners, int count, SDL_Color color)
{
    if (!color.a)
        return;
    screen_point pixels[TL_MAX_POINTS];
    for (int i = 0; i < count; i++)
        pixels[i] = camera_to_screen(&on->cam, corners[i]);
    canvas_set_color(on, color);
    scan_polygon(pixels, count, on->cam.width, on->cam.height, fill_span, on);
}

void paint_line(const canvas *on, tl_vec2 from, tl_vec2 to, float width, SDL_Color color)
{
    const float length = distance_between(from, to);
    if (length == 0)
        return;
    const float share = width / on->cam.zoom / 2 / length;
    const tl_vec2 side = {(from.y - to.y) * share, (to.x - from.x) * share};
    const tl_vec2 corners[] = {{from.x + side.x, from.y + side.y},
                               {to.x + side.x, to.y + side.y},
                               {to.x - side.x, to.y - side.y},
                               {from.x - side.x, from.y - side.y}};
    paint_polygon(on, corners, 4, color);
}

static bool may_show(const canvas *on, const tl_shape *shape, float margin)
{
    float reach = shape->radius;
    for (int i = 0; i < shape->point_count; i++)
        reach = fmaxf(reach, fabsf(shape->points[i].x) + fabsf(shape->points[i].y));
    reach = reach * on->cam.zoom + margin;
    const screen_point at = camera_to_screen(&on->cam, shape->position);
    return at.x + reach >= 0 && at.x - reach <= on->cam.width && at.y + reach >= 0 &&
           at.y - reach <= on->cam.height;
}

void paint_shape(const canvas *on, const tl_shape *shape, SDL_Color fill, SDL_Color rim,
                 float rim_width)
{
    if (!may_show(on, shape, 3 * rim_width))
        return;
    tl_vec2 corners[TL_MAX_POINTS];
    const bool is_circle = shape->point_count == 0;
    const int count = is_circle ? CIRCLE_CORNERS : SDL_max(shape->point_count, 2);
    for (int i = 0; i < count; i++) {
        const float degrees = is_circle ? 360.0f * (float)i / CIRCLE_CORNERS : shape->rotation;
        const tl_vec2 arm =
            turned(is_circle ? (tl_vec2){shape->radius, 0} : shape->points[i], heading_of(degrees));
        corners[i] = (tl_vec2){shape->position.x + arm.x, shape->position.y + arm.y};
    }
    paint_polygon(on, corners, count, fill);
    if (count == 2) /* A segment has no area to fill, so it is drawn as a thick line. */
        paint_line(on, corners[0], corners[1], 3 * rim_width, fill);
    for (int i = 0; count > 2 && i < count; i++)
        paint_line(on, corners[i], corners[(i + 1) % count], rim_width, rim);
}
