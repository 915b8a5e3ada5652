/* Draws a light's corner rays and shadow quads. */
#include "play/overlay.h"

#include "bench/editing.h"
#include "paint/shapes.h"

const facing_rule facing_rules[4] = {
    [TL_SIDE_TOP] = {"top edge: edge.y < light.y", {255, 96, 96, 255}},
    [TL_SIDE_RIGHT] = {"right edge: edge.x > light.x", {96, 230, 120, 255}},
    [TL_SIDE_BOTTOM] = {"bottom edge: edge.y > light.y", {100, 160, 255, 255}},
    [TL_SIDE_LEFT] = {"left edge: edge.x < light.x", {255, 214, 80, 255}},
};

static void draw_quad(const canvas *on, const tl_quad *quad, tl_vec2 light)
{
    const tl_vec2 *corners = quad->corners;
    const SDL_Color color = facing_rules[quad->side].color;
    paint_polygon(on, corners, 4, (SDL_Color){color.r, color.g, color.b, 90});
    for (int end = 0; end < 2; end++) {
        paint_line(on, light, corners[end], 1, (SDL_Color){255, 255, 255, 140});
        paint_line(on, corners[end], corners[3 - end], 1,
                   (SDL_Color){color.r, color.g, color.b, 150});
    }
    paint_line(on, corners[0], corners[1], 2, color);
}

exit_status overlay_draw(const level *now, quad_list *list)
{
    const canvas on = game_canvas(now);
    tl_light_def def;
    const tl_light_id choices[] = {bench_selected_light(now), now->mouse_light, now->torch};
    const tl_light_id *light = choices, *last = &choices[SDL_arraysize(choices) - 1];
    while (light < last && (tl_light_get_def(on.world, *light, &def) || !def.enabled))
        light++;
    if (tl_light_get_def(on.world, *light, &def))
        return STATUS_OK;
    const exit_status result = quad_list_cast(list, on.world, *light);
    /* Dims the scene, whose own colours would drown the overlay's. */
    canvas_set_color(&on, (SDL_Color){0, 0, 0, 150});
    SDL_RenderFillRect(on.renderer, NULL);
    for (int i = 0; i < list->count; i++)
        draw_quad(&on, &list->quads[i], def.position);
    return result;
}
