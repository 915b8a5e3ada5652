/* What kind of renderer a view has, and when that renderer's textures are lost. */
#pragma once

#include "sdl/resets.h"

typedef struct tl_device {
    SDL_Renderer *renderer;
    bool is_software;            /* SDL's own software renderer */
    bool is_gl;                  /* OpenGL or OpenGL ES */
    bool keeps_own_copy;         /* of a texture, all of which each unlock sends */
    tl_sdl_format mask_format;   /* the quickest to upload */
    SDL_BlendMode doubling_mode; /* multiplies by twice the source; 0 if there is none */
    tl_resets resets;
    SDL_Window *window; /* and the GL context that it draws in, once they have been found */
    SDL_GLContext context;
} tl_device;

/* The device must not move until it is closed. */
bool tl_device_open(tl_device *device, SDL_Renderer *renderer, tl_error *error);
void tl_device_close(tl_device *device);

/* For a GL renderer. It leaves that context current. False if SDL fails. */
bool tl_device_find_context(tl_device *device);

tl_gl_loader tl_find_gl_function;

/* Keeps `*texture` if it has this format and size, and otherwise replaces it. False if SDL fails.
 */
bool tl_device_fit_texture(const tl_device *device, SDL_Texture **texture, tl_sdl_format format,
                           SDL_TextureAccess access, int width, int height);

bool tl_device_set_scale_mode(const tl_device *device, SDL_Texture *texture, SDL_ScaleMode mode);

/* Destroys `*texture`, if there is one. */
void tl_drop_texture(SDL_Texture **texture);
