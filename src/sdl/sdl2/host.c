/* The state of an SDL2 renderer. */
#include "sdl/host.h"

#include "sdl/sdl2/compat.h"

static void read_geometry(tl_host *host)
{
    SDL_Renderer *renderer = host->renderer;
    SDL_FPoint scale, base;
    SDL_Rect units;
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    SDL_RenderGetViewport(renderer, &units);
    host->clipped = SDL_RenderIsClipEnabled(renderer);
    host->scale = (tl_point){scale.x, scale.y};

    /* The getters round down in scaled units, so read at scale 1 to get exact pixels. */
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_RenderGetScale(renderer, &base.x, &base.y);
    SDL_RenderGetViewport(renderer, &host->area);
    if (tl_is_compat())
        tl_compat_mend_geometry(host, base, units);
    SDL_RenderSetScale(renderer, scale.x / base.x, scale.y / base.y);
}

bool tl_host_enter(tl_host *host)
{
    SDL_Color *color = &host->color;
    if (SDL_GetRenderDrawColor(host->renderer, &color->r, &color->g, &color->b, &color->a) < 0)
        return false;
    read_geometry(host);
    return true;
}

void tl_host_leave(const tl_host *host)
{
    (void)host;
}

void tl_host_restore_brush(const tl_host *host)
{
    const SDL_Color color = host->color;
    SDL_SetRenderDrawColor(host->renderer, color.r, color.g, color.b, color.a);
    SDL_SetRenderDrawBlendMode(host->renderer, host->blend_mode);
}

bool tl_host_read_pixels(const tl_host *host, SDL_Rect area, tl_sdl_format format,
                         const tl_pixels *pixels)
{
    return SDL_RenderReadPixels(host->renderer, &area, format, pixels->data, pixels->pitch) == 0;
}
