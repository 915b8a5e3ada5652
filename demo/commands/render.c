/* `tilelight render`: draws frames and saves them. */
#include "cli/save_png.h"
#include "cli/sequence.h"
#include "commands/commands.h"
#include "view/default_light.h"
#include "view/grid.h"
#include "view/render_target.h"
#include "view/scene.h"
#include "view/scene_view.h"

#include <math.h>

static bool is_side(float pixels)
{
    return pixels >= 1 && pixels <= TL_MAX_VIEW_SIDE && pixels == floorf(pixels);
}

/* Asks the library, so that its limits are not repeated here. It must precede choosing a size. */
static exit_status check_camera(tl_world *world, const arguments *read, const camera *cam)
{
    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    tl_error error;
    tl_view *view = tl_create_view(world, &def, &error);
    if (!view)
        return FAIL("tilelight: %s", error.message);
    const tl_status status = cam->has_transform
                                 ? tl_view_set_transform(view, &cam->transform, &error)
                                 : tl_view_set_camera(view, cam->top_left, cam->zoom);
    tl_destroy_view(view);
    if (status && cam->has_transform)
        return refuse_option(read, OPTION_TRANSFORM, error.message);
    if (status)
        return refuse_option(read, status == TL_BAD_ZOOM ? OPTION_ZOOM : OPTION_CAMERA,
                             tl_status_message(status));
    return STATUS_OK;
}

/* The map's size on the screen; or with a transform, what reaches its right and bottom. */
static tl_vec2 default_size(tl_frect whole, const camera *cam)
{
    if (!cam->has_transform)
        return (tl_vec2){ceilf(whole.w * cam->zoom), ceilf(whole.h * cam->zoom)};
    tl_vec2 size = {1, 1};
    for (int corner = 0; corner < 4; corner++) {
        const screen_point at =
            tl_transform_point(&cam->transform, (tl_point){whole.x + (corner & 1 ? whole.w : 0),
                                                           whole.y + (corner & 2 ? whole.h : 0)});
        size = (tl_vec2){fmaxf(size.x, ceilf((float)at.x)), fmaxf(size.y, ceilf((float)at.y))};
    }
    return size;
}

static exit_status choose_camera(const tl_scene *scene, const arguments *read, camera *cam)
{
    tl_world *world = tl_scene_get_world(scene);
    const tl_view_hints hints = tl_scene_get_view_hints(scene);
    camera_set_projection(cam, hints.projection);
    const option_value *given = read->options;
    cam->top_left = given[OPTION_CAMERA].text ? given[OPTION_CAMERA].numbers
                                              : (tl_vec2){hints.picture.x, hints.picture.y};
    cam->zoom = given[OPTION_ZOOM].text ? given[OPTION_ZOOM].numbers.x : 1;
    if (given[OPTION_TRANSFORM].text)
        camera_set_transform(cam, given[OPTION_TRANSFORM].transform);
    if (check_camera(world, read, cam))
        return STATUS_FAILED;

    const tl_vec2 size =
        given[OPTION_SIZE].text ? given[OPTION_SIZE].numbers : default_size(hints.picture, cam);
    if (is_side(size.x) && is_side(size.y)) {
        cam->width = (int)size.x;
        cam->height = (int)size.y;
        return STATUS_OK;
    }
    if (given[OPTION_SIZE].text)
        return FAIL("tilelight: --size is %s: each side must be a whole number from 1 to %d",
                    given[OPTION_SIZE].text, TL_MAX_VIEW_SIDE);
    return FAIL("%s: the picture would be %.0f x %.0f pixels, and the limit is %d a side; use "
                "--size WxH to draw a part of the map, or a smaller --zoom to draw all of it",
                read->path, size.x, size.y, TL_MAX_VIEW_SIDE);
}

static exit_status draw(scene_view *display, const arguments *read, const camera *cam)
{
    if (read->options[OPTION_MASK].text)
        return scene_view_draw_mask(display, cam);
    tl_light_def torch = {0};
    const bool has_player = !tl_light_get_def(
        display->world, tl_scene_find_light(display->scene, PLAYER_LIGHT), &torch);
    const character hero = {SPRITE_PLAYER, .position = torch.position};
    if (scene_view_place_sprites(display, cam, has_player ? &hero : NULL, false))
        return STATUS_FAILED;
    return scene_view_draw_frame(display, cam,
                                 (frame_options){.is_flat = read->options[OPTION_FLAT].text,
                                                 .shows_parts = read->options[OPTION_PARTS].text});
}

static art_choice art_needed(const arguments *read)
{
    return read->options[OPTION_MASK].text ? WITHOUT_ART : WITH_ART;
}

static exit_status draw_and_save(tl_scene *scene, const arguments *read, const camera *cam,
                                 const sequence *frames)
{
    render_target output = {0};
    scene_view display = {0};
    bool failed = render_target_open_hidden(&output, read->options[OPTION_RENDERER].text,
                                            cam->width, cam->height) ||
                  scene_view_open(&display, scene, output.renderer, read, art_needed(read));
    for (int frame = 0; !failed && frame < frames->count; frame++) {
        char path[FILENAME_MAX];
        failed = sequence_path(frames, frame, path) ||
                 set_scene_time(scene, sequence_time(frames, frame)) || draw(&display, read, cam) ||
                 render_target_read_picture(&output) || save_png(output.picture, path);
        if (!failed)
            sequence_show_progress(frames, frame + 1);
    }
    scene_view_close(&display);
    render_target_close(&output);
    return failed ? STATUS_FAILED : STATUS_OK;
}

exit_status run_render(const arguments *read)
{
    const option_value *given = read->options;
    if (given[OPTION_TRANSFORM].text && (given[OPTION_CAMERA].text || given[OPTION_ZOOM].text))
        return FAIL_USAGE("tilelight: --transform takes the place of --camera and --zoom");
    if (given[OPTION_PARTS].text && given[OPTION_MASK].text)
        return FAIL_USAGE("tilelight: give only one of --parts and --mask");
    sequence frames = {0};
    exit_status result = sequence_read(read, &frames);
    if (result)
        return result;
    /* Even a mask needs the art, which says where a bare map's torch goes. */
    tl_scene *scene = open_scene(read, WITH_ART, NULL);
    if (!scene)
        return STATUS_FAILED;
    camera cam = {0};
    result = choose_camera(scene, read, &cam);
    if (!result)
        result = light_bare_map(scene);
    if (!result)
        result = draw_and_save(scene, read, &cam, &frames);
    tl_destroy_scene(scene);
    return result;
}
