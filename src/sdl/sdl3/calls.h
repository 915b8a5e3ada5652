/* The calls that differ between SDL's versions, for SDL3. ../sdl2/calls.h says what each does. */
#pragma once

#include <SDL3/SDL.h>
#include <tilelight/sdl3.h>

#define TL_SDL_NAME "SDL3"
#define TL_SCALE_LINEAR SDL_SCALEMODE_LINEAR
#define TL_SCALE_NEAREST SDL_SCALEMODE_NEAREST

typedef SDL_PixelFormat tl_sdl_format;
typedef SDL_TextureAccess tl_sdl_access;
typedef SDL_FunctionPointer tl_sdl_function;

static inline bool tl_sdl_ok(bool result)
{
    return result;
}

/* SDL2's functions can stand in for SDL3's, too. This one takes the same arguments in both. */
static inline bool tl_sdl_is_ours(void)
{
    return SDL_strcmp(SDL_GetPixelFormatName(SDL_PIXELFORMAT_RGBA128_FLOAT),
                      "SDL_PIXELFORMAT_UNKNOWN") != 0;
}

/* ---- Renderers ---- */

static inline const char *tl_sdl_renderer_name(SDL_Renderer *renderer)
{
    return SDL_GetRendererName(renderer);
}

static inline bool tl_sdl_output_size(SDL_Renderer *renderer, SDL_Point *size)
{
    return SDL_GetRenderOutputSize(renderer, &size->x, &size->y);
}

static inline bool tl_sdl_query_texture(SDL_Texture *texture, tl_sdl_format *format,
                                        SDL_Point *size)
{
    *format = texture->format;
    *size = (SDL_Point){texture->w, texture->h};
    return true;
}

static inline bool tl_sdl_draw_now(SDL_Renderer *renderer)
{
    return SDL_FlushRenderer(renderer);
}

static inline bool tl_sdl_copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
                               const SDL_FRect *place)
{
    SDL_FRect source;
    if (part)
        SDL_RectToFRect(part, &source);
    return SDL_RenderTexture(renderer, texture, part ? &source : NULL, place);
}

static inline bool tl_sdl_fill(SDL_Renderer *renderer, const SDL_FRect *rects, int count)
{
    return SDL_RenderFillRects(renderer, rects, count);
}

static inline unsigned tl_sdl_gl_name(SDL_Texture *texture)
{
    const SDL_PropertiesID properties = SDL_GetTextureProperties(texture);
    const Sint64 in_es =
        SDL_GetNumberProperty(properties, SDL_PROP_TEXTURE_OPENGLES2_TEXTURE_NUMBER, 0);
    return (unsigned)SDL_GetNumberProperty(properties, SDL_PROP_TEXTURE_OPENGL_TEXTURE_NUMBER,
                                           in_es);
}

/* ---- Surfaces ---- */

static inline tl_sdl_format tl_sdl_surface_format(const SDL_Surface *surface)
{
    return surface->format;
}

static inline SDL_Rect tl_sdl_surface_clip(SDL_Surface *surface)
{
    SDL_Rect clip = {0};
    SDL_GetSurfaceClipRect(surface, &clip);
    return clip;
}

static inline SDL_Surface *tl_sdl_create_surface(int width, int height)
{
    return SDL_CreateSurface(width, height, SDL_PIXELFORMAT_RGBA32);
}

static inline SDL_Surface *tl_sdl_convert_surface(SDL_Surface *surface)
{
    return SDL_ConvertSurface(surface, SDL_PIXELFORMAT_RGBA32);
}

static inline void tl_sdl_destroy_surface(SDL_Surface *surface)
{
    SDL_DestroySurface(surface);
}

/* Light multiplies the stored values. Left alone, SDL3 would take deep formats for HDR. */
static inline bool tl_sdl_convert_pixels(const tl_pixels *from, tl_sdl_format from_format,
                                         const tl_pixels *to, tl_sdl_format to_format)
{
    return SDL_ConvertPixelsAndColorspace(from->width, from->height, from_format,
                                          SDL_COLORSPACE_SRGB, 0, from->data, from->pitch,
                                          to_format, SDL_COLORSPACE_SRGB, 0, to->data, to->pitch);
}

/* ---- Streams ---- */

static inline tl_sdl_stream *tl_sdl_open(const char *path)
{
    return SDL_IOFromFile(path, "rb");
}

static inline void tl_sdl_close(tl_sdl_stream *stream)
{
    SDL_CloseIO(stream);
}

static inline size_t tl_sdl_read(tl_sdl_stream *stream, void *bytes, size_t size)
{
    return SDL_ReadIO(stream, bytes, size);
}

static inline size_t tl_sdl_write(tl_sdl_stream *stream, const void *bytes, size_t size)
{
    return SDL_WriteIO(stream, bytes, size);
}

static inline int64_t tl_sdl_size(tl_sdl_stream *stream)
{
    return SDL_GetIOSize(stream);
}

static inline int64_t tl_sdl_seek_by(tl_sdl_stream *stream, int64_t offset)
{
    return SDL_SeekIO(stream, offset, SDL_IO_SEEK_CUR);
}

static inline bool tl_sdl_flush(tl_sdl_stream *stream)
{
    return SDL_FlushIO(stream);
}
