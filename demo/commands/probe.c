/* `tilelight probe`: prints the light at points. */
#include "commands/commands.h"
#include "view/default_light.h"
#include "view/render_target.h"
#include "view/scene_view.h"

#include <stdio.h>

/* The middle of its one pixel shows that point of the map's picture. */
static camera look_at(const tl_scene *scene, tl_vec2 point)
{
    camera cam = {{point.x - 0.5f, point.y - 0.5f}, .zoom = 1, .width = 1, .height = 1};
    camera_set_projection(&cam, tl_scene_get_view_hints(scene).projection);
    return cam;
}

/* Asks the library, so that its limits are not repeated here. */
static exit_status check_points(const tl_world *world, const arguments *read)
{
    for (int i = 0; i < read->point_count; i++) {
        const tl_vec2 point = point_argument(read, i);
        bool is_shaded;
        const tl_status status = tl_world_test_shade(world, &point, 1, &is_shaded);
        if (status)
            return FAIL("tilelight: the point is %s: %s", read->points[i],
                        tl_status_message(status));
    }
    return STATUS_OK;
}

/* Draws a mask of one pixel, centred on the point, so that it agrees with `render --mask`. */
static exit_status print_point(scene_view *display, render_target *output, tl_vec2 point)
{
    const camera cam = look_at(display->scene, point);
    if (cam.is_projected)
        point = camera_to_world(&cam, (tl_vec2){0.5f, 0.5f});
    if (scene_view_draw_mask(display, &cam) || render_target_read_picture(output))
        return STATUS_FAILED;
    Uint8 red, green, blue;
    SDL_GetRGB(*(const Uint32 *)output->picture->pixels, output->picture->format, &red, &green,
               &blue);
    printf("%d %d %d %s\n", red, green, blue,
           tl_world_is_shaded(display->world, point) ? "shade" : "sun");
    return STATUS_OK;
}

static exit_status print_points(tl_scene *scene, const arguments *read)
{
    render_target output = {0};
    scene_view display = {0};
    bool failed = check_points(tl_scene_get_world(scene), read) || light_bare_map(scene) ||
                  render_target_open_hidden(&output, NULL, 1, 1) ||
                  scene_view_open(&display, scene, output.renderer, read, WITHOUT_ART);
    for (int i = 0; !failed && i < read->point_count; i++)
        failed = print_point(&display, &output, point_argument(read, i));
    scene_view_close(&display);
    render_target_close(&output);
    return failed ? STATUS_FAILED : STATUS_OK;
}

exit_status run_probe(const arguments *read)
{
    return with_scene(read, print_points);
}
