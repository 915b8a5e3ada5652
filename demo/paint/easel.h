/* Where one picture of a scene is being painted. */
#pragma once

#include "paint/stamps.h"
#include "stage/grid.h"

/* The same scenery is painted twice: as it looks, and as the normals that lamps shade. */
typedef enum coat {
    COAT_COLORS,
    COAT_NORMALS
} coat;

typedef struct easel {
    SDL_Renderer *renderer;
    coat paints;
    const tl_world *world;
    camera shot;
    stamp_box *stamps; /* Or NULL. */
} easel;

#define UNTINTED ((SDL_Color){255, 255, 255, 255})
#define FLAT_NORMAL ((SDL_Color){128, 128, 255, 255})

/* Has fills use this colour; or, among normals, the flat one. */
void easel_dip(const easel *on, SDL_Color color);

/* A tint would bend normals, so there only the opacity is kept. */
void easel_tint(const easel *on, SDL_Texture *texture, SDL_Color tint);

/* Draws a part of a texture that lasts as long as the easel's stamps. */
void easel_copy(const easel *on, SDL_Texture *texture, const SDL_Rect *part, const SDL_Rect *place,
                SDL_Color tint);

/* Channels stop at 1. */
SDL_Color color_in_bytes(tl_color color, float brightness, Uint8 alpha);
