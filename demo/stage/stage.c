/* Draws a scene's art and its light, in the order that heights need. */
#include "stage/stage.h"

outcome stage_open(stage *set, tl_scene *scene, SDL_Renderer *renderer, const arguments *read,
                   art_choice art)
{
    *set = (stage){.scene = scene, .world = tl_scene_get_world(scene), .renderer = renderer};
    const tl_view_hints hints = tl_scene_get_view_hints(scene);
    tl_view_def def = tl_default_view_def();
    def.renderer = renderer;
    def.mask_scale = hints.mask_scale;
    def.pixel_size = hints.pixel_size;
    const char *backend = read->options[OPTION_BACKEND].text;
    if (backend)
        def.backend = SDL_strcmp(backend, "gpu") == 0 ? TL_BACKEND_GPU : TL_BACKEND_CPU;
    tl_error error;
    set->view = tl_create_view(set->world, &def, &error);
    if (!set->view)
        return FAIL("tilelight: %s", error.message);
    if (art == WITHOUT_ART)
        return OUTCOME_OK;
    if (scenery_open(&set->colors, scene, renderer, COAT_COLORS))
        return OUTCOME_FAILED;
    set->has_relief = !hints.normals && relief_would_show(&set->colors);
    return OUTCOME_OK;
}

void stage_close(stage *set)
{
    tl_destroy_view(set->view);
    relief_close(&set->bumps);
    scenery_close(&set->colors);
    *set = (stage){0};
}

static outcome aim(const stage *set, const camera *shot)
{
    const tl_view_hints hints = tl_scene_get_view_hints(set->scene);
    tl_status status = tl_view_set_camera(set->view, shot->top_left, shot->zoom);
    if (!status)
        status = tl_view_set_normals(set->view, hints.normals, hints.normals_area);
    return status ? FAIL("tilelight: cannot place the camera: %s", tl_status_message(status))
                  : OUTCOME_OK;
}

static outcome paint_normals(stage *set, const camera *shot, stage_extras extras)
{
    relief *bumps = &set->bumps;
    if (relief_prepare(bumps, set->scene, shot))
        return OUTCOME_FAILED;
    scenery_draw_ground(&bumps->paint, shot, extras.as_loaded);
    scenery_draw_figures(&bumps->paint, extras.hero);
    SDL_RenderFlush(bumps->renderer);
    /* Refused only for a shot past the world's edge, where flat is right. */
    (void)tl_view_set_normals(set->view, bumps->normals, camera_area(shot));
    return OUTCOME_OK;
}

static outcome draw_pass(const stage *set, tl_pass pass)
{
    tl_error error;
    SDL_RenderFlush(set->renderer); /* Or the queued scenery would count as the light's time. */
    tl_view_set_pass(set->view, pass);
    return tl_view_draw(set->view, &error) ? OUTCOME_OK : FAIL("tilelight: %s", error.message);
}

outcome stage_draw_frame(stage *set, const camera *shot, stage_extras extras)
{
    if (aim(set, shot) || (set->has_relief && !extras.is_flat && paint_normals(set, shot, extras)))
        return OUTCOME_FAILED;
    scenery_draw_ground(&set->colors, shot, extras.as_loaded);
    if (draw_pass(set, TL_PASS_GROUND))
        return OUTCOME_FAILED;
    const double ground_milliseconds = tl_view_get_stats(set->view).milliseconds;
    scenery_draw_figures(&set->colors, extras.hero);
    const outcome result = draw_pass(set, TL_PASS_LIGHT);
    set->light_milliseconds = ground_milliseconds + tl_view_get_stats(set->view).milliseconds;
    return result;
}

outcome stage_draw_mask(stage *set, const camera *shot)
{
    if (aim(set, shot))
        return OUTCOME_FAILED;
    SDL_SetRenderDrawColor(set->renderer, 255, 255, 255, 255);
    SDL_RenderClear(set->renderer);
    tl_view_set_pass(set->view, TL_PASS_ALL);
    tl_error error;
    SDL_FRect place;
    SDL_Texture *mask = tl_view_render_mask(set->view, &place, &error);
    if (!mask)
        return FAIL("tilelight: %s", error.message);
    set->light_milliseconds = tl_view_get_stats(set->view).milliseconds;
    return SDL_RenderCopyF(set->renderer, mask, NULL, &place) == 0 ? OUTCOME_OK
                                                                   : FAIL_SDL("draw the mask");
}
