/* Draws a frame as a game would: the ground, then what stands on it, then all the light at once. */
#include "view/scene_view.h"

#include "paint/normal_map.h"
#include "paint/parts.h"

#include <math.h>

#define MOST_BLOCK_MARGIN 1024 /* World pixels of art to paint round a turned view, for blocks. */

/* Whether the art has normal maps and some light has the height that it takes to shade them. */
static bool normals_would_show(const scene_view *display)
{
    const tl_art art = tl_scene_get_art(display->scene);
    bool has_normals = !display->has_art; /* The demo's own tileset has them. */
    for (int i = 0; !has_normals && i < art.image_count; i++)
        has_normals = has_normal_map(&art.images[i]);
    for (int i = 0; has_normals && i < tl_scene_get_light_count(display->scene); i++) {
        tl_light_def def;
        if (!tl_light_get_def(display->world, tl_scene_get_light(display->scene, i), &def) &&
            def.height > 0)
            return true;
    }
    return false;
}

void scene_view_choose_normals(scene_view *display)
{
    const tl_view_hints hints = tl_scene_get_view_hints(display->scene);
    /* A view takes normals that lie on the floor, and an isometric picture does not. */
    display->has_normals = !hints.normals && normals_would_show(display) &&
                           !(display->has_art && tl_is_slanted(&hints.projection));
}

exit_status scene_view_open(scene_view *display, tl_scene *scene, SDL_Renderer *renderer,
                            const arguments *read, art_choice art)
{
    *display = (scene_view){.scene = scene,
                            .world = tl_scene_get_world(scene),
                            .renderer = renderer,
                            .colors.mode = PAINT_COLORS,
                            .normals.mode = PAINT_NORMALS};
    const tl_view_hints hints = tl_scene_get_view_hints(scene);
    tl_view_def def = tl_default_view_def();
    def.renderer = renderer;
    def.mask_scale = hints.mask_scale;
    def.pixel_size = hints.pixel_size;
    const char *backend = read->options[OPTION_BACKEND].text;
    if (backend)
        def.backend = SDL_strcmp(backend, "gpu") == 0 ? TL_BACKEND_GPU : TL_BACKEND_CPU;
    tl_error error;
    display->view = tl_create_view(display->world, &def, &error);
    if (!display->view)
        return FAIL("tilelight: %s", error.message);
    if (art == WITHOUT_ART)
        return STATUS_OK;
    report_missing_art(scene);
    display->has_art = map_has_art(scene);
    scene_view_choose_normals(display);
    return sprites_open(&display->sprites, display->world);
}

void scene_view_close(scene_view *display)
{
    tl_destroy_view(display->view);
    ground_close(&display->normals);
    ground_close(&display->colors);
    sprites_close(&display->sprites);
    upright_list_release(&display->uprights);
    if (display->unlit)
        SDL_DestroyTexture(display->unlit);
    *display = (scene_view){0};
}

static exit_status aim(const scene_view *display, const camera *cam)
{
    const tl_view_hints hints = tl_scene_get_view_hints(display->scene);
    const tl_transform transform = camera_transform(cam);
    tl_status status = cam->has_transform || cam->is_projected
                           ? tl_view_set_transform(display->view, &transform, NULL)
                           : tl_view_set_camera(display->view, cam->top_left, cam->zoom);
    if (!status)
        status = tl_view_set_normals(display->view, hints.normals, hints.normals_area);
    return status ? FAIL("tilelight: cannot place the camera: %s", tl_status_message(status))
                  : STATUS_OK;
}

static exit_status paint_normals(scene_view *display, const camera *flat)
{
    if (ground_paint(&display->normals, display->scene, flat))
        return STATUS_FAILED;
    /* This fails only for a camera past the world's edge, where there is nothing to shade. */
    (void)tl_view_set_normals(display->view, display->normals.picture, camera_area(flat));
    return STATUS_OK;
}

static exit_status lock_unlit(scene_view *display, const camera *cam, SDL_Surface **picture)
{
    int width = 0, height = 0;
    if (display->unlit)
        SDL_QueryTexture(display->unlit, NULL, NULL, &width, &height);
    if (width != cam->width || height != cam->height) {
        if (display->unlit)
            SDL_DestroyTexture(display->unlit);
        display->unlit = SDL_CreateTexture(display->renderer, PICTURE_FORMAT,
                                           SDL_TEXTUREACCESS_STREAMING, cam->width, cam->height);
    }
    return display->unlit && SDL_LockTextureToSurface(display->unlit, NULL, picture) == 0
               ? STATUS_OK
               : FAIL_SDL("make a texture of the picture's size");
}

/* `flat` is the camera that the ground was painted with. */
static exit_status draw_unlit(scene_view *display, const camera *cam, const camera *flat,
                              bool shows_parts)
{
    SDL_Surface *picture = NULL, *floor = display->colors.picture;
    if (lock_unlit(display, cam, &picture))
        return STATUS_FAILED;
    if (cam->has_transform) {
        const texture_map map = {
            floor, floor->clip_rect,
            tl_transform_then(tl_transform_inverse(camera_transform(cam)), camera_transform(flat)),
            .brightness = 1};
        paint_textured_box(picture, (screen_point){0, 0}, (screen_point){cam->width, cam->height},
                           &map);
    } else {
        SDL_BlitSurface(floor, NULL, picture, NULL);
    }
    const bool shows_art = map_art_is_complete(display->colors.paint.art);
    const block_painter with = {
        picture, cam, display->world, display->sprites.sheet, shows_art ? floor : NULL, flat};
    exit_status result =
        paint_uprights(&display->uprights, &with, display->scene, &display->sprites);
    if (!result && shows_parts)
        result = paint_parts(picture, cam, display->scene, &display->uprights);
    SDL_UnlockTexture(display->unlit);
    SDL_RenderCopy(display->renderer, display->unlit, NULL, NULL);
    SDL_RenderFlush(display->renderer); /* Or the copy would count as the light's time. */
    return result;
}

exit_status scene_view_place_sprites(scene_view *display, const camera *cam, const character *hero,
                                     bool is_played)
{
    if (display->has_art && !is_played)
        return STATUS_OK;
    return sprites_place(&display->sprites, display->scene, display->has_art, cam, hero);
}

exit_status scene_view_draw_frame(scene_view *display, const camera *cam, frame_options options)
{
    /* The demo's own tiles are squares, which are painted on the floor and then projected. */
    const camera on_world = camera_on_world(cam);
    cam = display->has_art ? cam : &on_world;
    const float rise = display->has_art ? highest_rise(display->world) : 0;
    const camera flat = camera_unturned(cam, fminf(3 * rise, MOST_BLOCK_MARGIN));
    const bool has_normals = display->has_normals && !options.is_flat;
    if (aim(display, cam) || (has_normals && paint_normals(display, &flat)) ||
        ground_paint(&display->colors, display->scene, &flat) ||
        draw_unlit(display, cam, &flat, options.shows_parts))
        return STATUS_FAILED;
    if (options.shows_parts)
        return STATUS_OK;
    tl_error error;
    if (!tl_view_draw(display->view, &error))
        return FAIL("tilelight: %s", error.message);
    display->light_milliseconds = tl_view_get_stats(display->view).milliseconds;
    return STATUS_OK;
}

exit_status scene_view_draw_mask(scene_view *display, const camera *cam)
{
    if (aim(display, cam))
        return STATUS_FAILED;
    SDL_SetRenderDrawColor(display->renderer, 255, 255, 255, 255);
    SDL_RenderClear(display->renderer);
    tl_error error;
    SDL_FRect place;
    SDL_Texture *mask = tl_view_render_mask(display->view, &place, &error);
    if (!mask)
        return FAIL("tilelight: %s", error.message);
    display->light_milliseconds = tl_view_get_stats(display->view).milliseconds;
    return SDL_RenderCopyF(display->renderer, mask, NULL, &place) == 0 ? STATUS_OK
                                                                       : FAIL_SDL("draw the mask");
}
