/* `tilelight probe`: prints the light at points. */
#include "commands/commands.h"
#include "stage/screen.h"
#include "stage/stage.h"
#include "stage/start.h"

#include <stdio.h>

/* Asks the library, so that its limits are not repeated here. */
static outcome check_points(const tl_world *world, const arguments *read)
{
    for (int i = 0; i < read->point_count; i++) {
        const tl_vec2 point = point_argument(read, i);
        bool is_shaded;
        const tl_status status = tl_world_test_shade(world, &point, 1, &is_shaded);
        if (status)
            return FAIL("tilelight: the point is %s: %s", read->points[i],
                        tl_status_message(status));
    }
    return OUTCOME_OK;
}

/* A mask of one pixel, centred on the point, cannot disagree with `render --mask`. */
static outcome print_point(stage *set, screen *output, tl_vec2 point)
{
    const camera shot = {{point.x - 0.5f, point.y - 0.5f}, 1, 1, 1};
    if (stage_draw_mask(set, &shot) || screen_read_picture(output))
        return OUTCOME_FAILED;
    Uint8 red, green, blue;
    SDL_GetRGB(*(const Uint32 *)output->picture->pixels, output->picture->format, &red, &green,
               &blue);
    printf("%d %d %d %s\n", red, green, blue,
           tl_world_is_shaded(set->world, point) ? "shade" : "sun");
    return OUTCOME_OK;
}

static outcome print_points(tl_scene *scene, const arguments *read)
{
    screen output = {0};
    stage set = {0};
    bool failed = check_points(tl_scene_get_world(scene), read) || light_bare_map(scene) ||
                  screen_open_hidden(&output, NULL, 1, 1) ||
                  stage_open(&set, scene, output.renderer, read, WITHOUT_ART);
    for (int i = 0; !failed && i < read->point_count; i++)
        failed = print_point(&set, &output, point_argument(read, i));
    stage_close(&set);
    screen_close(&output);
    return failed ? OUTCOME_FAILED : OUTCOME_OK;
}

outcome run_probe(const arguments *read)
{
    return with_scene(read, print_points);
}
