/* Sets how a view maps the world to the screen. */
#include "base/error.h"
#include "render/view.h"

#define MOST_STRETCH 4096

static void aim(tl_view *view, tl_point camera, tl_point x_axis, tl_point y_axis)
{
    const tl_point before[] = {view->camera, view->x_axis, view->y_axis};
    const tl_point after[] = {camera, x_axis, y_axis};
    for (int i = 0; i < 3; i++)
        view->revision.others += before[i].x != after[i].x || before[i].y != after[i].y;
    view->camera = camera;
    view->x_axis = x_axis;
    view->y_axis = y_axis;
}

tl_status tl_view_set_camera(tl_view *view, tl_vec2 top_left, float zoom)
{
    if (!view)
        return TL_NULL_ARGUMENT;
    tl_verdict verdict = {0};
    tl_check_vec2(&verdict, "top_left", top_left, TL_POSITION_RULE);
    tl_check_number(&verdict, "zoom", zoom, TL_ZOOM_RULE);
    if (!verdict.status)
        aim(view, tl_point_of(top_left), (tl_point){zoom, 0}, (tl_point){0, zoom});
    return verdict.status;
}

tl_status tl_view_set_transform(tl_view *view, const tl_transform *transform, tl_error *error)
{
    if (!view || !transform) {
        tl_fail(error, TL_NULL_ARGUMENT, "the %s is NULL", view ? "transform" : "view");
        return TL_NULL_ARGUMENT;
    }
    const tl_transform t = *transform;
    /* Its singular values: how much it stretches the directions that it stretches most and least.
     */
    const double turning = hypot(t.a + t.d, t.b - t.c), mirroring = hypot(t.a - t.d, t.b + t.c);
    const double area = t.a * t.d - t.b * t.c, most = (turning + mirroring) / 2;
    if (!(most > 0 && most <= MOST_STRETCH && fabs(area) / most >= 1.0 / MOST_STRETCH)) {
        tl_fail(error, TL_BAD_ZOOM,
                "the transform's a, b, c, d are %g, %g, %g, %g: it must be invertible, and stretch "
                "every direction by 1/%d to %d",
                t.a, t.b, t.c, t.d, MOST_STRETCH, MOST_STRETCH);
        return TL_BAD_ZOOM;
    }
    const tl_point camera = {(t.c * t.y - t.d * t.x) / area, (t.b * t.x - t.a * t.y) / area};
    if (!(fabs(camera.x) <= TL_MAX_DISTANCE && fabs(camera.y) <= TL_MAX_DISTANCE)) {
        tl_fail(error, TL_BAD_POSITION,
                "the transform's x, y are %g, %g: the view's corner must be within %d of (0, 0)",
                t.x, t.y, TL_MAX_DISTANCE);
        return TL_BAD_POSITION;
    }
    aim(view, camera, (tl_point){t.a, t.b}, (tl_point){t.c, t.d});
    return TL_OK;
}
