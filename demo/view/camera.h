/* Conversions between world points and screen pixels. */
#pragma once

#include "base/transform.h"
#include "view/grid.h"

typedef tl_point screen_point;

typedef struct camera {
    tl_vec2 top_left;
    float zoom;         /* With a transform, it scales only heights and billboards. */
    int width, height;  /* In device pixels. */
    bool has_transform; /* Which then takes the place of `top_left`. */
    tl_transform transform;
    /* An isometric map's. The fields above then look at the map's picture, not at its world. */
    bool is_projected;
    tl_transform projection;
} camera;

void camera_set_transform(camera *cam, tl_transform transform);

/* It does nothing for a map whose picture is its world. */
void camera_set_projection(camera *cam, tl_transform projection);

/* The same view, of points in the map's picture; and with any projection made part of a transform.
 */
camera camera_on_picture(const camera *cam);
camera camera_on_world(const camera *cam);

/* From the world to the screen, for any camera. */
tl_transform camera_transform(const camera *cam);

screen_point camera_to_screen(const camera *cam, tl_vec2 point);
tl_vec2 camera_to_picture(const camera *cam, tl_vec2 point);
tl_vec2 camera_to_world(const camera *cam, tl_vec2 pixel);

/* A box of the world that holds the foot of everything in view that is up to `height` tall. */
SDL_FRect camera_bounds(const camera *cam, float height);

/*
 * A camera with no transform that sees all that this one does, and `margin` world pixels more. If
 * `cam` has none either, it is the result.
 */
camera camera_unturned(const camera *cam, float margin);

/* The first pixel whose centre is at or past a screen coordinate. */
int first_pixel_from(double edge);

/* ---- For cameras with no transform or projection ---- */

/* The pixels whose centres lie in a box of the world, as the mask counts them. */
SDL_Rect camera_cover(const camera *cam, tl_vec2 top_left, tl_vec2 bottom_right);
SDL_Rect camera_cover_cell(const camera *cam, const tl_world_def *grid, cell at);

/* The part of the screen that the map covers. Returns false if there is none. */
bool camera_cover_map(const camera *cam, const tl_world_def *grid, SDL_Rect *seen);

/* The part of the world that is on the screen. */
SDL_FRect camera_area(const camera *cam);
