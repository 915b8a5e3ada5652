/* Lights an SDL_Surface, with no renderer. */
#include "base/error.h"
#include "render/view.h"

static bool convert(const tl_pixels *from, const tl_pixels *to, tl_error *error)
{
    return SDL_ConvertPixels(from->width, from->height, from->format, from->data, from->pitch,
                             to->format, to->data, to->pitch) == 0 ||
           tl_fail_sdl(error, "converting the surface's pixels");
}

static bool light_pixels(tl_view *view, const tl_pixels *pixels, tl_error *error)
{
    if (tl_cpu_takes_format(pixels->format))
        return tl_view_light_pixels(view, pixels, error);
    const size_t count = (size_t)pixels->width * (size_t)pixels->height;
    if (!TL_RESERVE(&view->world->allocator, &view->converted, count))
        return tl_fail_memory(error);
    const tl_pixels wide = {(uint8_t *)view->converted.items,
                            4 * pixels->width,
                            pixels->width,
                            pixels->height,
                            SDL_PIXELFORMAT_ARGB8888,
                            {0, 0}};
    return convert(pixels, &wide, error) && tl_view_light_pixels(view, &wide, error) &&
           convert(&wide, pixels, error);
}

static bool light_surface(tl_view *view, SDL_Surface *surface, tl_error *error)
{
    const SDL_Rect area = surface->clip_rect;
    if (SDL_RectEmpty(&area))
        return true;
    if (!tl_view_begin_plan(view, area, (tl_point){1, 1}, true, error) ||
        !tl_view_finish_plan(view, error))
        return false;
    if (SDL_LockSurface(surface) < 0)
        return tl_fail_sdl(error, "locking the surface");
    uint8_t *corner = (uint8_t *)surface->pixels + (ptrdiff_t)area.y * surface->pitch +
                      area.x * surface->format->BytesPerPixel;
    const tl_pixels pixels = {corner, surface->pitch,          area.w,
                              area.h, surface->format->format, {0, 0}};
    const bool lit = light_pixels(view, &pixels, error);
    SDL_UnlockSurface(surface);
    return lit;
}

bool tl_view_light_surface(tl_view *view, SDL_Surface *surface, tl_error *error)
{
    if (!view || !surface)
        return tl_fail(error, TL_NULL_ARGUMENT, "the %s is NULL", view ? "surface" : "view");
    if (surface->format->BytesPerPixel < 2)
        return tl_fail(error, TL_BAD_OPTION,
                       "the surface's palette of 256 colors cannot hold light: convert it with "
                       "SDL_ConvertSurfaceFormat");
    tl_view_begin_frame(view);
    view->stats.backend = TL_BACKEND_CPU;
    return tl_view_end_frame(view, light_surface(view, surface, error));
}
