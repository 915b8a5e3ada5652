/* Has the CPU paint the plan, and sends that to the renderer. */
#pragma once

#include "sdl/view.h"

/* These give the texture, or NULL on failure. The second brings only those rows up to date. */
SDL_Texture *tl_upload_to_texture(tl_sdl_view *self, tl_error *error);
SDL_Texture *tl_upload_volumes(tl_sdl_view *self, SDL_Rect part, tl_error *error);
