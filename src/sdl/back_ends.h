/* The ways of bringing light to a renderer, and the choice among them. */
#pragma once

#include "sdl/view.h"

typedef struct tl_back_end {
    tl_backend kind;     /* for the stats */
    tl_mask_store store; /* the texture that it paints */
    bool can_crop;       /* it gains by compositing only the part of the mask that is not flat */

    /* Whether it suits the view's def and renderer, and this frame's plan once that is made. */
    bool (*serves)(const tl_sdl_view *self, bool has_plan);

    /* Returns its texture, brought up to date with the plan's mask. NULL on failure. */
    SDL_Texture *(*paint)(tl_sdl_view *self, const tl_host *host, tl_error *error);

    /* Lights the host's area with no mask between. NULL: the renderer multiplies by the mask. */
    bool (*light)(tl_sdl_view *self, const tl_host *host, tl_error *error);
} tl_back_end;

/* The first that serves. */
const tl_back_end *tl_choose_back_end(const tl_sdl_view *self, bool has_plan);
