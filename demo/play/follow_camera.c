/* Frames the map in the window. */
#include "play/follow_camera.h"

#include <math.h>

#define ZOOM_NOTCHES_TO_DOUBLE 4.0f
#define TURN_STEP_DEGREES 15.0f
#define TURN_DEGREES_PER_SECOND 180.0f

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

/* Turns the picture about the middle of the part of the window that is in sight. */
static void turn_about_centre(camera *cam, tl_vec2 centre, float degrees, float open_width)
{
    const tl_vec2 way = heading_of(degrees);
    const double zoom = cam->zoom;
    tl_transform turn = {way.x * zoom, way.y * zoom, -way.y * zoom, way.x * zoom, 0, 0};
    const screen_point middle = tl_transform_point(&turn, (tl_point){centre.x, centre.y});
    turn.x = round(open_width / 2 - middle.x);
    turn.y = round(cam->height / 2.0 - middle.y);
    camera_set_transform(cam, turn);
}

void follow_camera_follow(follow_camera *follower, const tl_view_hints *hints, tl_vec2 target,
                          SDL_Window *window)
{
    camera *cam = &follower->cam;
    int window_width;
    SDL_GetWindowSize(window, &window_width, NULL);
    SDL_GetRendererOutputSize(SDL_GetRenderer(window), &cam->width, &cam->height);
    cam->width = SDL_max(cam->width, 1);
    cam->height = SDL_max(cam->height, 1);
    follower->pixel_density =
        follower->display_scale * (float)cam->width / (float)SDL_max(window_width, 1);
    cam->zoom = follower->zoom * follower->pixel_density;

    camera_set_projection(cam, hints->projection);
    target = camera_to_picture(cam, target);
    const tl_vec2 origin = {hints->picture.x, hints->picture.y};
    const tl_vec2 extent = {hints->picture.w, hints->picture.h};
    SDL_FRect seen = camera_area(cam);
    seen.w = fmaxf(0, seen.w - follower->covered_width / follower->zoom);
    /* A turned map does not fill the window, so the more it turns, the closer the camera follows.
     */
    const float slack = fmaxf(0, 1 - 2 * fabsf(heading_of(follower->angle).y));
    if (follower->is_panned)
        follower->centre = (tl_vec2){follow(follower->centre.x, origin.x, extent.x, 0),
                                     follow(follower->centre.y, origin.y, extent.y, 0)};
    else
        follower->centre = (tl_vec2){follow(target.x, origin.x, extent.x, slack * seen.w),
                                     follow(target.y, origin.y, extent.y, slack * seen.h)};
    /* Scrolling by fractions of a pixel would make the art shimmer. */
    cam->top_left.x = roundf((follower->centre.x - seen.w / 2) * cam->zoom) / cam->zoom;
    cam->top_left.y = roundf((follower->centre.y - seen.h / 2) * cam->zoom) / cam->zoom;
    cam->has_transform = false;
    if (fmodf(follower->angle, 360) != 0)
        turn_about_centre(cam, follower->centre, follower->angle, seen.w * cam->zoom);
}

void follow_camera_turn(follow_camera *follower, int step)
{
    if (follower->cam.is_projected) /* Its art is drawn from one corner only. */
        return;
    /* A held key repeats faster than the camera turns, and must not run far ahead of it. */
    const float wanted = follower->wanted_angle + (float)step * TURN_STEP_DEGREES;
    if (fabsf(wanted - follower->angle) <= 3 * TURN_STEP_DEGREES)
        follower->wanted_angle = wanted;
}

void follow_camera_ease(follow_camera *follower, float seconds)
{
    const float most = TURN_DEGREES_PER_SECOND * seconds;
    follower->angle =
        SDL_clamp(follower->wanted_angle, follower->angle - most, follower->angle + most);
}

static tl_vec2 way_in_picture(const follow_camera *follower, tl_vec2 way)
{
    return turned(way, heading_of(-fmodf(follower->angle, 360)));
}

tl_vec2 follow_camera_unturn(const follow_camera *follower, tl_vec2 way)
{
    const tl_vec2 shown = way_in_picture(follower, way);
    if (!follower->cam.is_projected)
        return shown;
    /* Only the turn is undone, so that two keys together walk along the diamonds' sides. */
    return turned(shown, heading_of(-45));
}

void follow_camera_zoom(follow_camera *follower, const tl_world_def *grid, tl_view *view,
                        int notches, const SDL_FPoint *about)
{
    const float base = default_zoom(grid);
    /* Counted from the default, so that going back lands on it exactly. */
    const float notch =
        roundf(log2f(follower->zoom / base) * ZOOM_NOTCHES_TO_DOUBLE) + (float)notches;
    const float zoom = base * exp2f(notch / ZOOM_NOTCHES_TO_DOUBLE);
    const float tile = zoom * grid_unit(grid);
    if (tile < SMALLEST_TILE || tile > LARGEST_TILE ||
        tl_view_set_camera(view, follower->cam.top_left, zoom * follower->pixel_density))
        return;
    const float shift = 1 - zoom / follower->zoom;
    const SDL_FPoint window = follow_camera_window_size(follower);
    follower->zoom = zoom;
    if (about)
        follow_camera_pan(
            follower, (SDL_FPoint){(about->x - (window.x - follower->covered_width) / 2) * shift,
                                   (about->y - window.y / 2) * shift});
}

void follow_camera_pan(follow_camera *follower, SDL_FPoint moved)
{
    follower->is_panned = true;
    const tl_vec2 way = way_in_picture(follower, (tl_vec2){moved.x, moved.y});
    follower->centre.x -= way.x / follower->zoom;
    follower->centre.y -= way.y / follower->zoom;
}

tl_vec2 follow_camera_point_under(const follow_camera *follower, SDL_FPoint mouse)
{
    const float density = follower->pixel_density;
    return camera_to_world(&follower->cam, (tl_vec2){mouse.x * density, mouse.y * density});
}

SDL_FPoint follow_camera_show(const follow_camera *follower, tl_vec2 point)
{
    const screen_point pixel = camera_to_screen(&follower->cam, point);
    return (SDL_FPoint){(float)pixel.x / follower->pixel_density,
                        (float)pixel.y / follower->pixel_density};
}

SDL_FPoint follow_camera_window_size(const follow_camera *follower)
{
    return (SDL_FPoint){(float)follower->cam.width / follower->pixel_density,
                        (float)follower->cam.height / follower->pixel_density};
}
