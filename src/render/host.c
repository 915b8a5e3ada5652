#include "render/host.h"

static bool read_target_size(tl_host *host)
{
    SDL_Point *size = &host->target_size;
    if (host->target)
        return SDL_QueryTexture(host->target, NULL, NULL, &size->x, &size->y) == 0;
    return SDL_GetRendererOutputSize(host->renderer, &size->x, &size->y) == 0;
}

bool tl_host_read(SDL_Renderer *renderer, tl_host *host)
{
    *host = (tl_host){.renderer = renderer, .target = SDL_GetRenderTarget(renderer)};
    SDL_Color *color = &host->color;
    if (!read_target_size(host) || SDL_GetRenderDrawBlendMode(renderer, &host->blend_mode) < 0 ||
        SDL_GetRenderDrawColor(renderer, &color->r, &color->g, &color->b, &color->a) < 0)
        return false;
    SDL_RenderGetLogicalSize(renderer, &host->logical_size.x, &host->logical_size.y);
    host->clipped = SDL_RenderIsClipEnabled(renderer);

    /* The getters round down in scaled units, so read at scale 1 to get exact pixels. */
    SDL_FPoint *scale = &host->own_scale;
    SDL_RenderGetScale(renderer, &scale->x, &scale->y);
    host->scale = (tl_point){scale->x, scale->y};
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_RenderGetViewport(renderer, &host->viewport);
    SDL_RenderGetClipRect(renderer, &host->clip);
    SDL_RenderSetScale(renderer, scale->x, scale->y);

    const SDL_Rect whole = {0, 0, host->target_size.x, host->target_size.y};
    if (!SDL_IntersectRect(&host->viewport, &whole, &host->area))
        host->area = (SDL_Rect){0};
    host->offset = (SDL_Point){host->area.x - host->viewport.x, host->area.y - host->viewport.y};
    return true;
}

/* SDL keeps the window's state for it, but forgets a texture's on every switch. */
static void restore_texture_state(const tl_host *host)
{
    SDL_Renderer *renderer = host->renderer;
    const SDL_Point logical = host->logical_size;
    if (logical.x && (logical.x != host->target_size.x || logical.y != host->target_size.y))
        SDL_RenderSetLogicalSize(renderer, logical.x, logical.y);
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_Rect viewport;
    SDL_RenderGetViewport(renderer, &viewport);
    if (!SDL_RectEquals(&viewport, &host->viewport))
        SDL_RenderSetViewport(renderer, &host->viewport);
    SDL_RenderSetClipRect(renderer, host->clipped ? &host->clip : NULL);
    SDL_RenderSetScale(renderer, host->own_scale.x, host->own_scale.y);
}

bool tl_host_restore(const tl_host *host)
{
    const SDL_Color color = host->color;
    SDL_SetRenderDrawColor(host->renderer, color.r, color.g, color.b, color.a);
    SDL_SetRenderDrawBlendMode(host->renderer, host->blend_mode);
    if (SDL_SetRenderTarget(host->renderer, host->target) < 0)
        return false;
    if (host->target)
        restore_texture_state(host);
    return true;
}

bool tl_host_read_pixels(const tl_host *host, Uint32 format, void *pixels, int pitch)
{
    return SDL_RenderReadPixels(host->renderer, &host->area, format, pixels, pitch) == 0;
}
