/* Frames the map in the window. */
#include "play/lens.h"

#include <math.h>

#define ZOOM_NOTCHES_TO_DOUBLE 4.0f

/* A tile's side in window units. */
#define COMFORTABLE_TILE 32.0f
#define SMALLEST_TILE 4.0f
#define LARGEST_TILE 256.0f

float default_zoom(const tl_world_def *grid)
{
    /* Whole numbers keep pixel art even. */
    const float exact = COMFORTABLE_TILE / grid_unit(grid);
    return exact >= 0.5f ? roundf(exact) : 2 * exact;
}

/* Along one axis: centres a map that fits, and otherwise follows as far as its rim. */
static float follow(float target, float origin, float extent, float seen)
{
    return extent <= seen ? origin + extent / 2
                          : SDL_clamp(target, origin + seen / 2, origin + extent - seen / 2);
}

void lens_follow(lens *eye, const tl_world_def *grid, tl_vec2 target, SDL_Window *window)
{
    camera *shot = &eye->shot;
    int window_width;
    SDL_GetWindowSize(window, &window_width, NULL);
    SDL_GetRendererOutputSize(SDL_GetRenderer(window), &shot->width, &shot->height);
    shot->width = SDL_max(shot->width, 1);
    shot->height = SDL_max(shot->height, 1);
    eye->pixel_density = (float)shot->width / (float)SDL_max(window_width, 1);
    shot->zoom = eye->zoom * eye->pixel_density;

    const tl_vec2 origin = grid->origin, extent = grid_extent(grid);
    const SDL_FRect seen = camera_area(shot);
    if (eye->is_panned)
        eye->centre = (tl_vec2){follow(eye->centre.x, origin.x, extent.x, 0),
                                follow(eye->centre.y, origin.y, extent.y, 0)};
    else
        eye->centre = (tl_vec2){follow(target.x, origin.x, extent.x, seen.w),
                                follow(target.y, origin.y, extent.y, seen.h)};
    /* Part pixels would make the art shimmer. */
    shot->top_left.x = roundf((eye->centre.x - seen.w / 2) * shot->zoom) / shot->zoom;
    shot->top_left.y = roundf((eye->centre.y - seen.h / 2) * shot->zoom) / shot->zoom;
}

void lens_zoom(lens *eye, const tl_world_def *grid, tl_view *view, int notches)
{
    const float base = default_zoom(grid);
    /* Counted from the default, so that going back lands on it exactly. */
    const float notch = roundf(log2f(eye->zoom / base) * ZOOM_NOTCHES_TO_DOUBLE) + (float)notches;
    const float zoom = base * exp2f(notch / ZOOM_NOTCHES_TO_DOUBLE);
    const float tile = zoom * grid_unit(grid);
    if (tile >= SMALLEST_TILE && tile <= LARGEST_TILE &&
        tl_view_set_camera(view, eye->shot.top_left, zoom * eye->pixel_density) == TL_OK)
        eye->zoom = zoom;
}

void lens_pan(lens *eye, SDL_Point moved)
{
    eye->is_panned = true;
    eye->centre.x -= (float)moved.x / eye->zoom;
    eye->centre.y -= (float)moved.y / eye->zoom;
}

tl_vec2 lens_point_under(const lens *eye, SDL_Point mouse)
{
    return camera_to_world(&eye->shot, (tl_vec2){((float)mouse.x + 0.5f) * eye->pixel_density,
                                                 ((float)mouse.y + 0.5f) * eye->pixel_density});
}
