/* The SDL steps that the routes to a host's renderer share. */
#pragma once

#include "render/view.h"

bool tl_begin_host_plan(tl_view *view, const tl_host *host, bool with_volumes, tl_error *error);

/* A box of device pixels, measured from the host's area, in the host's drawing units. */
SDL_FRect tl_host_place(const tl_host *host, tl_point corner, double width, double height);

bool tl_copy_to_host(tl_view *view, SDL_Texture *texture, const SDL_Rect *part, SDL_FRect place,
                     tl_error *error);

/* Every time, since the host may have changed any of these since it was last handed the mask. */
bool tl_prepare_texture(const tl_view *view, SDL_Texture *texture, SDL_BlendMode blend,
                        SDL_ScaleMode scale, tl_error *error);

/* Makes the texture this size, and locks the part of it that the pixels stand for. */
bool tl_lock_texture(tl_view *view, SDL_Texture **texture, SDL_Point size, tl_pixels *pixels,
                     tl_error *error);
