#include "sdl/sdl2/compat.h"

/* Any scale that no host has. */
#define FINE_SCALE (1.0f / 256)

/* Its patch numbers start at 50, which SDL2's never reached. */
bool tl_is_compat(void)
{
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

/* Before 2.32.52, no call tells what the logical size does to the scale. */
static bool hides_logical_scale(void)
{
    SDL_version version;
    SDL_GetVersion(&version);
    return version.minor < 32 || (version.minor == 32 && version.patch < 52);
}

/* The pixels that SDL3 fits the logical size into. Those versions have no overscan. */
static SDL_FPoint fit_logical_size(const tl_host *host, SDL_FPoint logical)
{
    const SDL_FPoint size = {(float)host->target_size.x, (float)host->target_size.y};
    const float wider = logical.x / logical.y - size.x / size.y;
    const float scale = wider > 0 ? size.x / logical.x : size.y / logical.y;
    if (SDL_RenderGetIntegerScale(host->renderer)) {
        const float whole = TL_MAX(floorf(scale), 1);
        return (SDL_FPoint){logical.x * whole, logical.y * whole};
    }
    if (fabsf(wider) < 0.0001f)
        return size;
    return wider > 0 ? (SDL_FPoint){size.x, floorf(logical.y * scale)}
                     : (SDL_FPoint){floorf(logical.x * scale), size.y};
}

/* All in floats, to round as SDL3 does. */
void tl_compat_mend_geometry(tl_host *host, SDL_FPoint base, SDL_Rect units)
{
    const SDL_FPoint size = {(float)host->target_size.x, (float)host->target_size.y};
    SDL_Point asked;
    SDL_RenderGetLogicalSize(host->renderer, &asked.x, &asked.y);
    const SDL_FPoint logical = {(float)asked.x, (float)asked.y};
    SDL_FPoint scale = {(float)host->scale.x, (float)host->scale.y}, shown = size;
    if (logical.x > 0 && logical.y > 0) {
        shown = (SDL_FPoint){roundf(logical.x * base.x), roundf(logical.y * base.y)};
        if (hides_logical_scale()) {
            shown = fit_logical_size(host, logical);
            scale = (SDL_FPoint){scale.x * (shown.x / logical.x), scale.y * (shown.y / logical.y)};
        }
    }
    const SDL_FPoint bar = {(size.x - shown.x) / 2, (size.y - shown.y) / 2};

    /*
     * What the host set reads the same at any scale. So a size that changes with the scale is the
     * default viewport's, and a corner that does has the bars added in, as from 2.32.58.
     */
    SDL_Rect fine;
    SDL_RenderSetScale(host->renderer, FINE_SCALE, FINE_SCALE);
    SDL_RenderGetViewport(host->renderer, &fine);
    if (fine.x != units.x || fine.y != units.y) {
        units.x -= (int)lroundf(bar.x / scale.x);
        units.y -= (int)lroundf(bar.y / scale.y);
    }
    if (fine.w == units.w)
        shown = (SDL_FPoint){ceilf((float)units.w * scale.x), ceilf((float)units.h * scale.y)};
    host->area =
        (SDL_Rect){(int)floorf((float)units.x * scale.x + bar.x),
                   (int)floorf((float)units.y * scale.y + bar.y), (int)shown.x, (int)shown.y};
    host->scale = (tl_point){scale.x, scale.y};
}
