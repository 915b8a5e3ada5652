/* Brings a texture up to date with the plan's mask, sending only what it does not hold already. */
#pragma once

#include "render/view.h"

/* A host's texture, the size of the mask. Its calls give false on failure, and report it. */
typedef struct tl_uploader {
    void *context;
    tl_pixel_order order;
    tl_output output;
    /* Lends pixels that stand for a part of it, all of which must be written before `unlock`. */
    bool (*lock)(void *context, tl_rect part, tl_pixels *pixels);
    void (*unlock)(void *context);
    /* NULL if the lent pixels are a lasting copy of the texture, which would undo an update. */
    bool (*update)(void *context, tl_rect part, const void *pixels, int pitch);
} tl_uploader;

/* For a finished plan. The texture is the present pass's TL_STORE_CPU_TEXTURE. */
TL_API bool tl_upload_mask(tl_view *view, const tl_uploader *texture, tl_error *error);

/* A rectangle outside which that texture holds just the mask's base, or else all of it. */
TL_API tl_rect tl_uploaded_area(const tl_view *view);
