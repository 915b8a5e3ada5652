/* The arithmetic of cameras. */
#include "view/camera.h"

#include <math.h>

/* The unturned picture may have this many times the screen's pixels, or at least a few million. */
#define MOST_UNTURNED_SCREENS 6
#define UNTURNED_PIXELS_ALLOWED 4e6

void camera_set_transform(camera *cam, tl_transform transform)
{
    cam->has_transform = true;
    cam->transform = transform;
    cam->zoom = (float)sqrt(fabs(tl_determinant(transform)));
}

void camera_set_projection(camera *cam, tl_transform projection)
{
    cam->is_projected = tl_is_slanted(&projection);
    cam->projection = projection;
}

camera camera_on_picture(const camera *cam)
{
    camera plain = *cam;
    plain.is_projected = false;
    return plain;
}

camera camera_on_world(const camera *cam)
{
    camera plain = camera_on_picture(cam);
    if (cam->is_projected)
        camera_set_transform(&plain, camera_transform(cam));
    return plain;
}

tl_transform camera_transform(const camera *cam)
{
    const double zoom = cam->zoom;
    const tl_transform own =
        cam->has_transform
            ? cam->transform
            : (tl_transform){zoom, 0, 0, zoom, -cam->top_left.x * zoom, -cam->top_left.y * zoom};
    return cam->is_projected ? tl_transform_then(cam->projection, own) : own;
}

screen_point camera_to_screen(const camera *cam, tl_vec2 point)
{
    const tl_transform to_screen = camera_transform(cam);
    return tl_transform_point(&to_screen, (tl_point){point.x, point.y});
}

tl_vec2 camera_to_picture(const camera *cam, tl_vec2 point)
{
    const tl_point shown = tl_transform_point(&cam->projection, (tl_point){point.x, point.y});
    return cam->is_projected ? (tl_vec2){(float)shown.x, (float)shown.y} : point;
}

tl_vec2 camera_to_world(const camera *cam, tl_vec2 pixel)
{
    const tl_transform to_world = tl_transform_inverse(camera_transform(cam));
    const screen_point point = tl_transform_point(&to_world, (tl_point){pixel.x, pixel.y});
    return (tl_vec2){(float)point.x, (float)point.y};
}

SDL_FRect camera_bounds(const camera *cam, float height)
{
    const tl_vec2 last = {(float)cam->width, (float)cam->height + height * cam->zoom};
    tl_vec2 least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        const tl_vec2 at =
            camera_to_world(cam, (tl_vec2){corner & 1 ? last.x : 0, corner & 2 ? last.y : 0});
        least = (tl_vec2){fminf(least.x, at.x), fminf(least.y, at.y)};
        most = (tl_vec2){fmaxf(most.x, at.x), fmaxf(most.y, at.y)};
    }
    return (SDL_FRect){least.x, least.y, most.x - least.x, most.y - least.y};
}

camera camera_unturned(const camera *cam, float margin)
{
    if (!cam->has_transform)
        return *cam;
    const camera on_picture = camera_on_picture(cam);
    const SDL_FRect seen = camera_bounds(&on_picture, 0);
    const float width = seen.w + 2 * margin, height = seen.h + 2 * margin;
    const double most_pixels =
        fmax(UNTURNED_PIXELS_ALLOWED, MOST_UNTURNED_SCREENS * (double)cam->width * cam->height);
    /* A whole zoom paints each of the art's pixels alike, so only the turn resamples them. */
    float zoom = cam->zoom > 0.5f ? ceilf(cam->zoom - 0.01f) : 2 * cam->zoom;
    while (fmaxf(width, height) * zoom + 2 > TL_MAX_VIEW_SIDE ||
           width * zoom * height * zoom > most_pixels)
        zoom /= 2;
    const tl_vec2 top_left = {floorf((seen.x - margin) * zoom) / zoom,
                              floorf((seen.y - margin) * zoom) / zoom};
    return (camera){top_left,
                    zoom,
                    .width = (int)(width * zoom) + 2,
                    .height = (int)(height * zoom) + 2,
                    .is_projected = cam->is_projected,
                    .projection = cam->projection};
}

int first_pixel_from(double edge)
{
    const double far_off_screen = 1 << 24; /* Keeps sums of coordinates within an int. */
    return (int)ceil(SDL_clamp(edge, -far_off_screen, far_off_screen) - 0.5);
}

SDL_Rect camera_cover(const camera *cam, tl_vec2 top_left, tl_vec2 bottom_right)
{
    const screen_point from = camera_to_screen(cam, top_left);
    const screen_point to = camera_to_screen(cam, bottom_right);
    const int x = first_pixel_from(from.x);
    const int y = first_pixel_from(from.y);
    return (SDL_Rect){x, y, first_pixel_from(to.x) - x, first_pixel_from(to.y) - y};
}

SDL_Rect camera_cover_cell(const camera *cam, const tl_world_def *grid, cell at)
{
    const float column = (float)at.column;
    const float row = (float)at.row;
    return camera_cover(cam, grid_point(grid, column, row), grid_point(grid, column + 1, row + 1));
}

bool camera_cover_map(const camera *cam, const tl_world_def *grid, SDL_Rect *seen)
{
    const SDL_Rect map =
        camera_cover(cam, grid->origin, grid_point(grid, (float)grid->columns, (float)grid->rows));
    return SDL_IntersectRect(&map, &(SDL_Rect){0, 0, cam->width, cam->height}, seen);
}

SDL_FRect camera_area(const camera *cam)
{
    return (SDL_FRect){cam->top_left.x, cam->top_left.y, (float)cam->width / cam->zoom,
                       (float)cam->height / cam->zoom};
}
