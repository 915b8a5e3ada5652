/* Opens frames to draw on, and times them. */
#include "stage.h"

#include "workload.h"

#include <stdio.h>
#include <stdlib.h>

void require(bool ok, const char *reason)
{
    if (ok)
        return;
    fprintf(stderr, "bench: %s\n", reason);
    exit(1);
}

void require_sdl(bool ok)
{
    if (!ok)
        require(false, SDL_GetError());
}

static stage open_window(const char *driver, SDL_Point size)
{
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, driver, SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");    /* Naming a driver turns it off. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* Nothing here polls for SDL_QUIT. */
    stage on = {.size = size,
                .window = SDL_CreateWindow("tilelight benchmark", 0, 0, size.x, size.y,
                                           SDL_WINDOW_BORDERLESS)};
    require_sdl(on.window);
    on.renderer = SDL_CreateRenderer(on.window, -1, 0);
    SDL_RendererInfo info;
    /* SDL falls back to another renderer without a word. */
    require(
        on.renderer && SDL_GetRendererInfo(on.renderer, &info) == 0 &&
            SDL_strcmp(info.name, driver) == 0,
        "SDL cannot open that --driver here; software, opengl and opengles2 are the usual ones");
    return on;
}

stage stage_open(const char *driver, int width)
{
    const SDL_Point size = {width, width * VIEW_HEIGHT / VIEW_WIDTH};
    if (driver && SDL_strcmp(driver, "software") != 0)
        return open_window(driver, size);
    stage on = {.size = size,
                .surface =
                    SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888)};
    require_sdl(on.surface);
    if (driver) {
        on.renderer = SDL_CreateSoftwareRenderer(on.surface);
        require_sdl(on.renderer);
    }
    return on;
}

void stage_close(const stage *on)
{
    if (on->renderer)
        SDL_DestroyRenderer(on->renderer);
    if (on->window)
        SDL_DestroyWindow(on->window);
    SDL_FreeSurface(on->surface);
}

SDL_Texture *stage_create_texture(const stage *on, Uint32 format, SDL_TextureAccess access,
                                  SDL_Point size, SDL_BlendMode blend)
{
    SDL_Texture *texture = SDL_CreateTexture(on->renderer, format, access, size.x, size.y);
    require_sdl(texture && SDL_SetTextureBlendMode(texture, blend) == 0);
    return texture;
}

void stage_draw_scene(const stage *on)
{
    const Uint8 grey = 230;
    if (on->renderer) {
        SDL_SetRenderDrawColor(on->renderer, grey, grey, grey, 255);
        SDL_RenderClear(on->renderer);
    } else {
        SDL_FillRect(on->surface, NULL, SDL_MapRGB(on->surface->format, grey, grey, grey));
    }
}

/* Reading a pixel back waits for all queued drawing. */
static void finish_frame(const stage *on)
{
    Uint32 pixel;
    if (on->renderer)
        require_sdl(SDL_RenderReadPixels(on->renderer, &(SDL_Rect){0, 0, 1, 1},
                                         SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel) == 0);
}

static int compare_ticks(const void *a, const void *b)
{
    const Uint64 left = *(const Uint64 *)a, right = *(const Uint64 *)b;
    return (left > right) - (left < right);
}

double stage_time(const stage *on, int frames, void (*draw)(void *context, int frame),
                  void *context)
{
    Uint64 *ticks = SDL_calloc(frames, sizeof *ticks);
    require(ticks, "out of memory");
    const Uint64 patience = on->patience_ms * SDL_GetPerformanceFrequency() / 1000;
    int count = 0;
    /* The first frame warms up, so it is never the only one. */
    for (Uint64 spent = 0; count < frames && (!patience || count < 2 || spent < patience);
         count++) {
        const Uint64 start = SDL_GetPerformanceCounter();
        draw(context, count);
        finish_frame(on);
        ticks[count] = SDL_GetPerformanceCounter() - start;
        spent += count ? ticks[count] : 0;
    }
    qsort(ticks, count, sizeof *ticks, compare_ticks);
    const Uint64 median = ticks[count > 2 ? count / 2 : 0];
    SDL_free(ticks);
    return 1e3 * median / SDL_GetPerformanceFrequency();
}
