/*
 * Parts of textures, kept ready at the size and tint that they are drawn in. SDL's software
 * renderer makes a plain copy several times as fast as one that it has to stretch, tint or blend.
 */
#pragma once

#include <SDL_render.h>

typedef struct stamp_box stamp_box;

/* NULL if the renderer has no need of one, or memory has run out. The other calls allow NULL. */
stamp_box *stamp_box_create(SDL_Renderer *renderer);
void stamp_box_destroy(stamp_box *box);

/*
 * A texture to copy whole in place of that part of `texture`, with its present colour and alpha
 * mods; or NULL. It is valid until the next call. `texture` must outlive the box, unchanged.
 */
SDL_Texture *stamp_box_find(stamp_box *box, SDL_Texture *texture, SDL_Rect part, int width,
                            int height);
