/* What the adapter keeps for a view. */
#pragma once

#include "render/frame.h"
#include "sdl/device.h"
#include "sdl/host.h"

/* A texture that the GPU back end draws into, and OpenGL's name for it. */
typedef struct tl_gl_target {
    SDL_Texture *texture;
    unsigned name;
} tl_gl_target;

typedef struct tl_sdl_view {
    tl_view *view;
    SDL_Surface *normals;
    TL_ARRAY(uint32_t) converted; /* a surface's pixels, if the core cannot take its format */

    tl_device device;
    bool has_chosen; /* between the back ends */
    tl_gl_target drawn_masks[TL_PASS_COUNT], drawn_volumes;
    SDL_Texture *uploaded_masks[TL_PASS_COUNT], *uploaded_volumes; /* painted by the CPU */
    SDL_Texture *parcels[TL_MOST_PARCELS]; /* the software renderer's target, read back */
    tl_sdl_format output_format;           /* of that renderer's output, once known */
} tl_sdl_view;

/*
 * Makes it if need be, since the view may come from code that knows only the core. NULL on failure,
 * as when the view is NULL.
 */
tl_sdl_view *tl_sdl_view_of(tl_view *view, tl_error *error);

/* Forgets whatever the renderer has lost since the last frame. False on failure. */
bool tl_heed_resets(tl_sdl_view *self, tl_error *error);
