/* Reads the host's renderer state, and puts it back after we draw. */
#pragma once

#include "base/geometry.h"
#include "sdl/sdl.h"

typedef struct tl_host {
    SDL_Renderer *renderer;
    SDL_Texture *target;
    SDL_Point target_size;
    SDL_Rect area;    /* the device pixels of the target that the viewport covers */
    SDL_Point offset; /* of the area from the viewport's corner, in device pixels */
    tl_point scale;   /* device pixels to one of the host's drawing units */
    bool clipped;

    /* Only for putting back. */
    SDL_BlendMode blend_mode;
#ifdef TL_SDL3
    SDL_FColor color;
    float color_scale;
#else
    SDL_Color color;
#endif
} tl_host;

/* Each call that gives a bool gives false on failure, with SDL's error set. */

/* If this succeeds, tl_host_leave must follow. */
bool tl_host_read(SDL_Renderer *renderer, tl_host *host);

/* A box of device pixels, measured from the host's area, in the host's drawing units. */
SDL_FRect tl_host_place(const tl_host *host, tl_point corner, double width, double height);

/* ---- Written for each version of SDL ---- */

/*
 * Ends tl_host_read: fills in `scale`, `clipped` and what is to be put back, and gives `area` the
 * whole viewport. It also turns off any state that would alter our drawing, until tl_host_leave.
 */
bool tl_host_enter(tl_host *host);
void tl_host_leave(const tl_host *host);

/* The draw colour and blend mode. */
void tl_host_restore_brush(const tl_host *host);

/* Reads a part of the host's area from the target. */
bool tl_host_read_pixels(const tl_host *host, SDL_Rect area, tl_sdl_format format,
                         const tl_pixels *pixels);
