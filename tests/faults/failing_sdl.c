/* Stands between the library and SDL, through the linker's --wrap. meson.build lists the names. */
#include "faults/failing_sdl.h"

#include <SDL.h>
#include <errno.h>
#include <pthread.h>

failing_sdl sdl_faults;

static bool must_fail(const char *name)
{
    if (!sdl_faults.is_counting || ++sdl_faults.calls != sdl_faults.refuse)
        return false;
    sdl_faults.refused = name;
    SDL_SetError("%s was made to fail", name);
    return true;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and parameter lists. */
#define REPLACE(type, name, parameters)                                                            \
    type real_##name parameters __asm__("__real_" #name);                                          \
    type wrap_##name parameters __asm__("__wrap_" #name);                                          \
    type wrap_##name parameters
#define WRAP(type, failure, name, parameters, arguments)                                           \
    REPLACE(type, name, parameters)                                                                \
    {                                                                                              \
        return must_fail(#name) ? failure : real_##name arguments;                                 \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

WRAP(int, -1, SDL_LockTexture, (SDL_Texture * t, const SDL_Rect *part, void **pixels, int *pitch),
     (t, part, pixels, pitch))
WRAP(int, -1, SDL_UpdateTexture,
     (SDL_Texture * t, const SDL_Rect *part, const void *pixels, int pitch),
     (t, part, pixels, pitch))
WRAP(int, -1, SDL_QueryTexture, (SDL_Texture * t, Uint32 *format, int *use, int *w, int *h),
     (t, format, use, w, h))
WRAP(int, -1, SDL_SetTextureScaleMode, (SDL_Texture * t, SDL_ScaleMode mode), (t, mode))
WRAP(int, -1, SDL_GetTextureScaleMode, (SDL_Texture * t, SDL_ScaleMode *mode), (t, mode))
WRAP(int, -1, SDL_SetTextureAlphaMod, (SDL_Texture * t, Uint8 alpha), (t, alpha))
WRAP(int, -1, SDL_SetTextureColorMod, (SDL_Texture * t, Uint8 r, Uint8 g, Uint8 b), (t, r, g, b))
WRAP(int, -1, SDL_GL_BindTexture, (SDL_Texture * t, float *w, float *h), (t, w, h))
WRAP(int, -1, SDL_RenderCopyF,
     (SDL_Renderer * r, SDL_Texture *t, const SDL_Rect *from, const SDL_FRect *to),
     (r, t, from, to))
WRAP(int, -1, SDL_RenderReadPixels,
     (SDL_Renderer * r, const SDL_Rect *part, Uint32 format, void *pixels, int pitch),
     (r, part, format, pixels, pitch))
WRAP(int, -1, SDL_GetRendererInfo, (SDL_Renderer * r, SDL_RendererInfo *info), (r, info))
WRAP(int, -1, SDL_GetRendererOutputSize, (SDL_Renderer * r, int *w, int *h), (r, w, h))
WRAP(SDL_Surface *, NULL, SDL_ConvertSurfaceFormat, (SDL_Surface * s, Uint32 format, Uint32 flags),
     (s, format, flags))
WRAP(int, -1, SDL_ConvertPixels,
     (int w, int h, Uint32 from_format, const void *from, int from_pitch, Uint32 to_format,
      void *to, int to_pitch),
     (w, h, from_format, from, from_pitch, to_format, to, to_pitch))
WRAP(int, EAGAIN, pthread_cond_init, (pthread_cond_t * condition, const pthread_condattr_t *kind),
     (condition, kind))
WRAP(int, EAGAIN, pthread_create,
     (pthread_t * thread, const pthread_attr_t *kind, void *(*work)(void *), void *data),
     (thread, kind, work, data))

REPLACE(SDL_Texture *, SDL_CreateTexture, (SDL_Renderer * r, Uint32 format, int use, int w, int h))
{
    SDL_Texture *texture =
        must_fail("SDL_CreateTexture") ? NULL : real_SDL_CreateTexture(r, format, use, w, h);
    sdl_faults.live_textures += texture != NULL;
    return texture;
}

/* A composed mode may always be refused, and the library asks in order to find out. */
REPLACE(int, SDL_SetTextureBlendMode, (SDL_Texture * t, SDL_BlendMode mode))
{
    int width = 0;
    real_SDL_QueryTexture(t, NULL, NULL, &width, NULL);
    const bool is_probe = width == 1 && mode > SDL_BLENDMODE_MUL;
    return !is_probe && must_fail("SDL_SetTextureBlendMode")
               ? -1
               : real_SDL_SetTextureBlendMode(t, mode);
}

REPLACE(void, SDL_DestroyTexture, (SDL_Texture * t))
{
    sdl_faults.live_textures -= t != NULL;
    real_SDL_DestroyTexture(t);
}
