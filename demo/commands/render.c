/* `tilelight render`: draws frames and saves them. */
#include "cli/save_png.h"
#include "cli/sequence.h"
#include "commands/commands.h"
#include "stage/grid.h"
#include "stage/scene.h"
#include "stage/screen.h"
#include "stage/stage.h"
#include "stage/start.h"

#include <math.h>

static bool is_side(float pixels)
{
    return pixels >= 1 && pixels <= TL_MAX_VIEW_SIDE && pixels == floorf(pixels);
}

/* Asks the library, so that its limits are not repeated here. It must precede choosing a size. */
static outcome check_camera(tl_world *world, const arguments *read, const camera *shot)
{
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    tl_error error;
    tl_view *view = tl_create_view(world, &def, &error);
    if (!view)
        return FAIL("tilelight: %s", error.message);
    const tl_status status = tl_view_set_camera(view, shot->top_left, shot->zoom);
    tl_destroy_view(view);
    if (status)
        return refuse_option(read, status == TL_BAD_ZOOM ? OPTION_ZOOM : OPTION_CAMERA,
                             tl_status_message(status));
    return OUTCOME_OK;
}

static outcome frame_shot(tl_world *world, const arguments *read, camera *shot)
{
    const tl_world_def grid = tl_world_get_def(world);
    const option_value *given = read->options;
    shot->top_left = given[OPTION_CAMERA].text ? given[OPTION_CAMERA].numbers : grid.origin;
    shot->zoom = given[OPTION_ZOOM].text ? given[OPTION_ZOOM].numbers.x : 1;
    if (check_camera(world, read, shot))
        return OUTCOME_FAILED;

    const tl_vec2 extent = grid_extent(&grid);
    const tl_vec2 whole_map = {ceilf(extent.x * shot->zoom), ceilf(extent.y * shot->zoom)};
    const tl_vec2 size = given[OPTION_SIZE].text ? given[OPTION_SIZE].numbers : whole_map;
    if (is_side(size.x) && is_side(size.y)) {
        shot->width = (int)size.x;
        shot->height = (int)size.y;
        return OUTCOME_OK;
    }
    if (given[OPTION_SIZE].text)
        return FAIL("tilelight: --size is %s: each side must be a whole number from 1 to %d",
                    given[OPTION_SIZE].text, TL_MAX_VIEW_SIDE);
    return FAIL("%s: the picture would be %.0f x %.0f pixels, and the limit is %d a side; use "
                "--size WxH to draw a part of the map, or a smaller --zoom to draw all of it",
                read->path, size.x, size.y, TL_MAX_VIEW_SIDE);
}

static outcome draw(stage *set, const arguments *read, const camera *shot)
{
    if (read->options[OPTION_MASK].text)
        return stage_draw_mask(set, shot);
    stage_extras extras = {.is_flat = read->options[OPTION_FLAT].text};
    tl_light_def torch;
    figure hero = {.look = SPRITE_PLAYER_RIGHT};
    if (!tl_light_get_def(set->world, tl_scene_find_light(set->scene, PLAYER_LIGHT), &torch)) {
        hero.position = torch.position;
        extras.hero = &hero;
    }
    return stage_draw_frame(set, shot, extras);
}

static art_choice art_needed(const arguments *read)
{
    return read->options[OPTION_MASK].text ? WITHOUT_ART : WITH_ART;
}

static outcome draw_and_save(tl_scene *scene, const arguments *read, const camera *shot,
                             const sequence *frames)
{
    screen output = {0};
    stage set = {0};
    bool failed = screen_open_hidden(&output, read->options[OPTION_RENDERER].text, shot->width,
                                     shot->height) ||
                  stage_open(&set, scene, output.renderer, read, art_needed(read));
    for (int frame = 0; !failed && frame < frames->count; frame++) {
        char path[FILENAME_MAX];
        failed = sequence_path(frames, frame, path) ||
                 set_scene_time(scene, sequence_time(frames, frame)) || draw(&set, read, shot) ||
                 screen_read_picture(&output) || save_png(output.picture, path);
        if (!failed)
            sequence_show_progress(frames, frame + 1);
    }
    stage_close(&set);
    screen_close(&output);
    return failed ? OUTCOME_FAILED : OUTCOME_OK;
}

outcome run_render(const arguments *read)
{
    sequence frames = {0};
    outcome result = sequence_read(read, &frames);
    if (result)
        return result;
    tl_scene *scene = open_scene(read, art_needed(read), NULL);
    if (!scene)
        return OUTCOME_FAILED;
    camera shot = {0};
    result = frame_shot(tl_scene_get_world(scene), read, &shot);
    if (!result)
        result = light_bare_map(scene);
    if (!result)
        result = draw_and_save(scene, read, &shot, &frames);
    tl_destroy_scene(scene);
    return result;
}
