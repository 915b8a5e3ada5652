/* Applies colours in the way that suits the coat being painted. */
#include "paint/easel.h"

#include <math.h>

void easel_dip(const easel *on, SDL_Color color)
{
    if (on->paints == COAT_NORMALS)
        color = FLAT_NORMAL;
    SDL_SetRenderDrawBlendMode(on->renderer,
                               color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(on->renderer, color.r, color.g, color.b, color.a);
}

void easel_tint(const easel *on, SDL_Texture *texture, SDL_Color tint)
{
    if (on->paints == COAT_COLORS)
        SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
}

void easel_copy(const easel *on, SDL_Texture *texture, const SDL_Rect *part, const SDL_Rect *place,
                SDL_Color tint)
{
    easel_tint(on, texture, tint);
    SDL_Texture *stamp = stamp_box_find(on->stamps, texture, *part, place->w, place->h);
    SDL_RenderCopy(on->renderer, stamp ? stamp : texture, stamp ? NULL : part, place);
}

static Uint8 byte_of(float share)
{
    return (Uint8)lroundf(255 * SDL_clamp(share, 0, 1));
}

SDL_Color color_in_bytes(tl_color color, float brightness, Uint8 alpha)
{
    return (SDL_Color){byte_of(color.r * brightness), byte_of(color.g * brightness),
                       byte_of(color.b * brightness), alpha};
}
