/* Keeps a software renderer for normals, which the library reads from a surface. */
#include "stage/relief.h"

#include "paint/normal_map.h"

bool relief_would_show(const scenery *colors)
{
    const tl_art art = tl_scene_get_art(colors->scene);
    bool has_normals = !colors->art; /* The demo's own tileset has them. */
    for (int i = 0; !has_normals && i < art.image_count; i++)
        has_normals = has_normal_map(&art.images[i]);
    for (int i = 0; has_normals && i < tl_scene_get_light_count(colors->scene); i++) {
        tl_light_def def;
        if (!tl_light_get_def(colors->on.world, tl_scene_get_light(colors->scene, i), &def) &&
            def.height > 0)
            return true;
    }
    return false;
}

outcome relief_prepare(relief *bumps, const tl_scene *scene, const camera *shot)
{
    if (bumps->normals && bumps->normals->w == shot->width && bumps->normals->h == shot->height)
        return OUTCOME_OK;
    relief_close(bumps);
    bumps->normals =
        SDL_CreateRGBSurfaceWithFormat(0, shot->width, shot->height, 32, SDL_PIXELFORMAT_RGB888);
    bumps->renderer = bumps->normals ? SDL_CreateSoftwareRenderer(bumps->normals) : NULL;
    if (!bumps->renderer)
        return FAIL_SDL("make a picture of the normals");
    return scenery_open(&bumps->paint, scene, bumps->renderer, COAT_NORMALS);
}

void relief_close(relief *bumps)
{
    scenery_close(&bumps->paint);
    if (bumps->renderer)
        SDL_DestroyRenderer(bumps->renderer);
    SDL_FreeSurface(bumps->normals);
    *bumps = (relief){0};
}
