/* Lends the core's GPU back end the context and the textures of an OpenGL renderer. */
#pragma once

#include "sdl/view.h"

/* Sets the view's `why_cpu`, or clears it. It is done again after a reset. False on failure. */
bool tl_open_shaders(tl_sdl_view *self, tl_error *error);

/* Makes the renderer's context current, if the view has anything in it. */
bool tl_enter_context(const tl_sdl_view *self);

/* Into `drawn_masks` and `drawn_volumes`, unless the stats then say that the CPU must stand in. */
bool tl_draw_mask_with_shaders(tl_sdl_view *self, tl_error *error);
bool tl_draw_volumes_with_shaders(tl_sdl_view *self, tl_error *error);
