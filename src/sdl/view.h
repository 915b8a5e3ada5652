/* What the adapter keeps for a view. */
#pragma once

#include "render/frame.h"
#include "sdl/gpu.h"

typedef struct tl_sdl_view {
    tl_view *view;
    SDL_Surface *normals;
    TL_ARRAY(uint32_t) converted; /* a surface's pixels, if the core cannot take its format */

    tl_device device;
    tl_gpu gpu;
    /* For each pass: that drawn with geometry, and that painted by the CPU. */
    SDL_Texture *drawn_masks[TL_PASS_COUNT], *uploaded_masks[TL_PASS_COUNT];
    SDL_Texture *volumes;                  /* painted by the CPU, if their edges are smooth */
    SDL_Texture *parcels[TL_MOST_PARCELS]; /* the software renderer's target, read back */
    tl_sdl_format output_format;           /* of that renderer's output, once known */
} tl_sdl_view;

/*
 * Makes it if need be, since the view may come from code that knows only the core. NULL on failure,
 * as when the view is NULL.
 */
tl_sdl_view *tl_sdl_view_of(tl_view *view, tl_error *error);

/* Forgets whatever the renderer has lost since the last frame. */
void tl_heed_resets(tl_sdl_view *self);
