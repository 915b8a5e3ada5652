/* The steps that the back ends share, from a plan to a texture on the host's target. */
#pragma once

#include "sdl/view.h"

bool tl_begin_host_plan(tl_sdl_view *self, const tl_host *host, bool with_volumes,
                        tl_mask_store store, tl_error *error);

/* Whether the plan's mask goes into a texture as half the light, for the renderer to double. */
static inline bool tl_mask_is_halved(const tl_sdl_view *self)
{
    return self->device.doubling_mode && tl_frame_is_overbright(self->view);
}

/* Makes `*texture` a streaming one of this format and size, and locks a part of it. */
bool tl_lock_texture(tl_sdl_view *self, SDL_Texture **texture, tl_sdl_format format, SDL_Point size,
                     SDL_Rect part, tl_pixels *pixels, tl_error *error);

/* Every time, since the host may have changed any of these since it was last handed the mask. */
bool tl_prepare_texture(const tl_sdl_view *self, SDL_Texture *texture, SDL_BlendMode blend,
                        SDL_ScaleMode scale, tl_error *error);

bool tl_copy_to_host(tl_sdl_view *self, SDL_Texture *texture, const SDL_Rect *part, SDL_FRect place,
                     tl_error *error);
