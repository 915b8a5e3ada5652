/* The calls that differ between SDL's versions, for SDL2. Those that give a bool give success. */
#pragma once

#include "gpu/gl.h"

#include <SDL.h>
#include <errno.h>
#include <tilelight/tilelight.h>

#define TL_SDL_NAME "SDL2"
#define TL_SCALE_LINEAR SDL_ScaleModeLinear
#define TL_SCALE_NEAREST SDL_ScaleModeNearest

typedef Uint32 tl_sdl_format;
typedef int tl_sdl_access;
typedef void *tl_sdl_function;

/* For a call that has the same name in both, and differs only in its result. */
static inline bool tl_sdl_ok(int result)
{
    return result >= 0;
}

/*
 * In a program that links SDL3 too, its functions can stand in for SDL2's of the same name. They
 * take other arguments and give other results: this one leaves the version alone.
 */
static inline bool tl_sdl_is_ours(void)
{
    SDL_version version = {0};
    SDL_GetVersion(&version);
    return version.major == 2;
}

/* ---- Renderers ---- */

/* NULL if it is not a renderer. */
static inline const char *tl_sdl_renderer_name(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 ? info.name : NULL;
}

static inline bool tl_sdl_output_size(SDL_Renderer *renderer, SDL_Point *size)
{
    return SDL_GetRendererOutputSize(renderer, &size->x, &size->y) == 0;
}

static inline bool tl_sdl_query_texture(SDL_Texture *texture, tl_sdl_format *format,
                                        SDL_Point *size)
{
    return SDL_QueryTexture(texture, format, NULL, &size->x, &size->y) == 0;
}

static inline bool tl_sdl_draw_now(SDL_Renderer *renderer)
{
    return SDL_RenderFlush(renderer) == 0;
}

static inline bool tl_sdl_copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                               const SDL_FRect *place)
{
    return SDL_RenderCopyF(renderer, texture, part, place) == 0;
}

static inline bool tl_sdl_fill(SDL_Renderer *renderer, const SDL_FRect *rects, int count)
{
    return SDL_RenderFillRectsF(renderer, rects, count) == 0;
}

/* OpenGL's name for a texture of one of those renderers, or 0. */
static inline unsigned tl_sdl_gl_name(SDL_Texture *texture)
{
    void(TL_GL_CALL * get_integer)(unsigned, int *);
    void *address = SDL_GL_GetProcAddress("glGetIntegerv");
    SDL_memcpy(&get_integer, &address, sizeof get_integer);
    int name = 0;
    if (address && SDL_GL_BindTexture(texture, NULL, NULL) == 0) {
        get_integer(TL_GL_TEXTURE_BINDING_2D, &name);
        SDL_GL_UnbindTexture(texture);
    }
    return (unsigned)name;
}

/* ---- Surfaces ---- */

static inline tl_sdl_format tl_sdl_surface_format(const SDL_Surface *surface)
{
    return surface->format->format;
}

static inline SDL_Rect tl_sdl_surface_clip(SDL_Surface *surface)
{
    return surface->clip_rect;
}

/* These two give SDL_PIXELFORMAT_RGBA32, or NULL. */
static inline SDL_Surface *tl_sdl_create_surface(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
}

static inline SDL_Surface *tl_sdl_convert_surface(SDL_Surface *surface)
{
    return SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
}

/* Drops one reference. NULL is allowed. */
static inline void tl_sdl_destroy_surface(SDL_Surface *surface)
{
    SDL_FreeSurface(surface);
}

/* The formats are given apart, and the pixels' orders are not read. */
static inline bool tl_sdl_convert_pixels(const tl_pixels *from, tl_sdl_format from_format,
                                         const tl_pixels *to, tl_sdl_format to_format)
{
    return SDL_ConvertPixels(from->width, from->height, from_format, from->data, from->pitch,
                             to_format, to->data, to->pitch) == 0;
}

/* ---- Streams ---- */

static inline tl_sdl_stream *tl_sdl_open(const char *path)
{
    return SDL_RWFromFile(path, "rb");
}

static inline void tl_sdl_close(tl_sdl_stream *stream)
{
    SDL_RWclose(stream);
}

static inline size_t tl_sdl_read(tl_sdl_stream *stream, void *bytes, size_t size)
{
    return SDL_RWread(stream, bytes, 1, size);
}

static inline size_t tl_sdl_write(tl_sdl_stream *stream, const void *bytes, size_t size)
{
    return SDL_RWwrite(stream, bytes, 1, size);
}

/* These two are negative if the stream cannot tell. */
static inline int64_t tl_sdl_size(tl_sdl_stream *stream)
{
    return stream->size ? SDL_RWsize(stream) : -1;
}

static inline int64_t tl_sdl_seek_by(tl_sdl_stream *stream, int64_t offset)
{
    return stream->seek ? SDL_RWseek(stream, offset, RW_SEEK_CUR) : -1;
}

/* SDL2 cannot flush a file, but a seek does. A pipe is flushed too, before the seek fails. */
static inline bool tl_sdl_flush(tl_sdl_stream *stream)
{
    if (stream->type != SDL_RWOPS_STDFILE)
        return true;
    errno = 0;
    const Sint64 end = SDL_RWtell(stream);
    return (end >= 0 && SDL_RWseek(stream, end, RW_SEEK_SET) >= 0) || errno == ESPIPE;
}
