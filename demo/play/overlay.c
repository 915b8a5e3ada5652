/* Draws a light's corner rays and shadow quads with SDL2_gfx. */
#include "play/overlay.h"

#include <SDL2_gfxPrimitives.h>
#include <math.h>

const facing_rule facing_rules[4] = {
    [TL_SIDE_TOP] = {"top edge:    edge.y < light.y", {255, 96, 96, 255}},
    [TL_SIDE_RIGHT] = {"right edge:  edge.x > light.x", {96, 230, 120, 255}},
    [TL_SIDE_BOTTOM] = {"bottom edge: edge.y > light.y", {100, 160, 255, 255}},
    [TL_SIDE_LEFT] = {"left edge:   edge.x < light.x", {255, 214, 80, 255}},
};

/* Each of four cuts can at most double the corners, whatever rounding does. */
#define MOST_CORNERS (4 << 4)

typedef struct polygon {
    tl_vec2 corners[MOST_CORNERS];
    int count;
} polygon;

/* Keeps the part where dot(point, normal) <= limit. */
static polygon cut(const polygon *whole, tl_vec2 normal, float limit)
{
    polygon kept = {.count = 0};
    for (int i = 0; i < whole->count; i++) {
        const tl_vec2 from = whole->corners[i];
        const tl_vec2 to = whole->corners[(i + 1) % whole->count];
        const float from_beyond = from.x * normal.x + from.y * normal.y - limit;
        const float to_beyond = to.x * normal.x + to.y * normal.y - limit;
        if (from_beyond <= 0)
            kept.corners[kept.count++] = from;
        if ((from_beyond <= 0) != (to_beyond <= 0)) {
            const float share = from_beyond / (from_beyond - to_beyond);
            kept.corners[kept.count++] =
                (tl_vec2){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
        }
    }
    return kept;
}

/* Fills a polygon, or draws a line if given two points. SDL2_gfx wraps at 16 bits, so it clips. */
static void draw_shape(const game *demo, const tl_vec2 *points, int count, SDL_Color color)
{
    polygon shape = {.count = count};
    for (int i = 0; i < count; i++)
        shape.corners[i] = camera_to_screen(&demo->shot, points[i]);
    shape = cut(&shape, (tl_vec2){-1, 0}, 1);
    shape = cut(&shape, (tl_vec2){0, -1}, 1);
    shape = cut(&shape, (tl_vec2){1, 0}, (float)demo->shot.width);
    shape = cut(&shape, (tl_vec2){0, 1}, (float)demo->shot.height);

    Sint16 x[MOST_CORNERS], y[MOST_CORNERS];
    for (int i = 0; i < shape.count; i++) {
        x[i] = (Sint16)lroundf(shape.corners[i].x);
        y[i] = (Sint16)lroundf(shape.corners[i].y);
    }
    SDL_Renderer *renderer = demo->set.renderer;
    if (count > 2) {
        if (shape.count > 2)
            filledPolygonRGBA(renderer, x, y, shape.count, color.r, color.g, color.b, color.a);
        return;
    }
    for (int i = 1; i < shape.count; i++)
        lineRGBA(renderer, x[i - 1], y[i - 1], x[i], y[i], color.r, color.g, color.b, color.a);
}

static void draw_quad(const game *demo, const tl_quad *quad, tl_vec2 light)
{
    const tl_vec2 *corners = quad->corners;
    const SDL_Color color = facing_rules[quad->side].color;
    draw_shape(demo, corners, 4, (SDL_Color){color.r, color.g, color.b, 90});
    for (int end = 0; end < 2; end++) {
        draw_shape(demo, (tl_vec2[]){light, corners[end]}, 2, (SDL_Color){255, 255, 255, 140});
        draw_shape(demo, (tl_vec2[]){corners[end], corners[3 - end]}, 2,
                   (SDL_Color){color.r, color.g, color.b, 150});
    }
    draw_shape(demo, corners, 2, color);
}

outcome overlay_draw(const game *demo, quad_list *list)
{
    const tl_world *world = demo->set.world;
    tl_light_def def;
    tl_light_get_def(world, demo->mouse_light, &def);
    const tl_light_id light = def.enabled ? demo->mouse_light : demo->torch;
    tl_light_get_def(world, light, &def);
    const outcome result = quad_list_cast(list, world, light);
    /* Dims the scene, whose own colours would drown the overlay's. */
    boxRGBA(demo->set.renderer, 0, 0, (Sint16)demo->shot.width, (Sint16)demo->shot.height, 0, 0, 0,
            150);
    for (int i = 0; i < list->count; i++)
        draw_quad(demo, &list->quads[i], def.position);
    return result;
}
