/* The state of an SDL3 renderer. */
#include "sdl/host.h"

/* SDL3 does not tell its viewport in pixels. This works it out in floats, to round as SDL3 does. */
static void read_geometry(tl_host *host)
{
    SDL_Renderer *renderer = host->renderer;
    SDL_FPoint scale = {1, 1};
    SDL_GetRenderScale(renderer, &scale.x, &scale.y);
    SDL_FRect shown = {0, 0, (float)host->target_size.x, (float)host->target_size.y};
    SDL_Point logical = {0};
    SDL_RendererLogicalPresentation mode = SDL_LOGICAL_PRESENTATION_DISABLED;
    SDL_GetRenderLogicalPresentation(renderer, &logical.x, &logical.y, &mode);
    if (mode != SDL_LOGICAL_PRESENTATION_DISABLED && logical.x > 0 && logical.y > 0) {
        SDL_GetRenderLogicalPresentationRect(renderer, &shown);
        scale.x *= shown.w / (float)logical.x;
        scale.y *= shown.h / (float)logical.y;
    }
    SDL_Rect units = {0};
    SDL_GetRenderViewport(renderer, &units);
    const bool has_viewport = SDL_RenderViewportSet(renderer);
    /* After a change of logical size, SDL 3.2.10 draws in the old place until this or a flush. */
    SDL_SetRenderViewport(renderer, has_viewport ? &units : NULL);
    if (has_viewport) {
        shown.w = ceilf((float)units.w * scale.x);
        shown.h = ceilf((float)units.h * scale.y);
    }
    host->area =
        (SDL_Rect){(int)floorf((float)units.x * scale.x + shown.x),
                   (int)floorf((float)units.y * scale.y + shown.y), (int)shown.w, (int)shown.h};
    host->scale = (tl_point){scale.x, scale.y};
    host->clipped = SDL_RenderClipEnabled(renderer);
}

bool tl_host_enter(tl_host *host)
{
    SDL_FColor *color = &host->color;
    read_geometry(host);
    return SDL_GetRenderDrawColorFloat(host->renderer, &color->r, &color->g, &color->b,
                                       &color->a) &&
           SDL_GetRenderColorScale(host->renderer, &host->color_scale) &&
           SDL_SetRenderColorScale(host->renderer, 1);
}

void tl_host_leave(const tl_host *host)
{
    SDL_SetRenderColorScale(host->renderer, host->color_scale);
}

void tl_host_restore_brush(const tl_host *host)
{
    const SDL_FColor color = host->color;
    SDL_SetRenderDrawColorFloat(host->renderer, color.r, color.g, color.b, color.a);
    SDL_SetRenderDrawBlendMode(host->renderer, host->blend_mode);
}

/* SDL3 can only read into a surface that it allocates. */
bool tl_host_read_pixels(const tl_host *host, SDL_Rect area, tl_sdl_format format,
                         const tl_pixels *pixels)
{
    SDL_Surface *read = SDL_RenderReadPixels(host->renderer, &area);
    if (!read)
        return false;
    const tl_pixels from = {
        .data = read->pixels, .width = read->w, .height = read->h, .pitch = read->pitch};
    const bool converted = tl_sdl_convert_pixels(&from, read->format, pixels, format);
    SDL_DestroySurface(read);
    return converted;
}
