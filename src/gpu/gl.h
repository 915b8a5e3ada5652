/* The little of OpenGL that we use, declared here so that no GL header or library is needed. */
#pragma once

#include <stddef.h>
#include <tilelight/core.h>

#ifdef _WIN32
#define TL_GL_CALL __stdcall
#else
#define TL_GL_CALL
#endif

enum {
    TL_GL_ONE = 1,
    TL_GL_COMPATIBILITY_PROFILE_BIT = 2,
    TL_GL_TRIANGLES = 4,
    TL_GL_FRONT_AND_BACK = 0x0408,
    TL_GL_POLYGON_MODE = 0x0B40,
    TL_GL_CULL_FACE = 0x0B44,
    TL_GL_VIEWPORT = 0x0BA2,
    TL_GL_ALPHA_TEST = 0x0BC0,
    TL_GL_DITHER = 0x0BD0,
    TL_GL_BLEND = 0x0BE2,
    TL_GL_COLOR_LOGIC_OP = 0x0BF2,
    TL_GL_SCISSOR_TEST = 0x0C11,
    TL_GL_COLOR_WRITEMASK = 0x0C23,
    TL_GL_UNPACK_ROW_LENGTH = 0x0CF2,
    TL_GL_UNPACK_SKIP_ROWS = 0x0CF3,
    TL_GL_UNPACK_SKIP_PIXELS = 0x0CF4,
    TL_GL_UNPACK_ALIGNMENT = 0x0CF5,
    TL_GL_PACK_ROW_LENGTH = 0x0D02,
    TL_GL_PACK_SKIP_ROWS = 0x0D03,
    TL_GL_PACK_SKIP_PIXELS = 0x0D04,
    TL_GL_MAX_TEXTURE_SIZE = 0x0D33,
    TL_GL_TEXTURE_2D = 0x0DE1,
    TL_GL_UNSIGNED_BYTE = 0x1401,
    TL_GL_UNSIGNED_SHORT = 0x1403,
    TL_GL_INT = 0x1404,
    TL_GL_HALF_FLOAT = 0x140B,
    TL_GL_COLOR = 0x1800,
    TL_GL_RGBA = 0x1908,
    TL_GL_FILL = 0x1B02,
    TL_GL_RENDERER = 0x1F01,
    TL_GL_VERSION = 0x1F02,
    TL_GL_NEAREST = 0x2600,
    TL_GL_LINEAR = 0x2601,
    TL_GL_TEXTURE_MAG_FILTER = 0x2800,
    TL_GL_TEXTURE_MIN_FILTER = 0x2801,
    TL_GL_TEXTURE_WRAP_S = 0x2802,
    TL_GL_TEXTURE_WRAP_T = 0x2803,
    TL_GL_CLIP_DISTANCE0 = 0x3000,
    TL_GL_FUNC_ADD = 0x8006,
    TL_GL_BLEND_EQUATION_RGB = 0x8009,
    TL_GL_TEXTURE_BINDING_2D = 0x8069,
    TL_GL_BLEND_DST_RGB = 0x80C8,
    TL_GL_BLEND_SRC_RGB = 0x80C9,
    TL_GL_BLEND_DST_ALPHA = 0x80CA,
    TL_GL_BLEND_SRC_ALPHA = 0x80CB,
    TL_GL_CLAMP_TO_EDGE = 0x812F,
    TL_GL_TEXTURE_MAX_LOD = 0x813B,
    TL_GL_R16UI = 0x8234,
    TL_GL_R32I = 0x8235,
    TL_GL_TEXTURE0 = 0x84C0,
    TL_GL_ACTIVE_TEXTURE = 0x84E0,
    TL_GL_VERTEX_ARRAY_BINDING = 0x85B5,
    TL_GL_RGBA16F = 0x881A,
    TL_GL_BLEND_EQUATION_ALPHA = 0x883D,
    TL_GL_PIXEL_PACK_BUFFER = 0x88EB,
    TL_GL_PIXEL_UNPACK_BUFFER = 0x88EC,
    TL_GL_PIXEL_PACK_BUFFER_BINDING = 0x88ED,
    TL_GL_PIXEL_UNPACK_BUFFER_BINDING = 0x88EF,
    TL_GL_SAMPLER_BINDING = 0x8919,
    TL_GL_FRAGMENT_SHADER = 0x8B30,
    TL_GL_VERTEX_SHADER = 0x8B31,
    TL_GL_LINK_STATUS = 0x8B82,
    TL_GL_CURRENT_PROGRAM = 0x8B8D,
    TL_GL_RASTERIZER_DISCARD = 0x8C89,
    TL_GL_DRAW_FRAMEBUFFER_BINDING = 0x8CA6,
    TL_GL_READ_FRAMEBUFFER = 0x8CA8,
    TL_GL_DRAW_FRAMEBUFFER = 0x8CA9,
    TL_GL_READ_FRAMEBUFFER_BINDING = 0x8CAA,
    TL_GL_FRAMEBUFFER_COMPLETE = 0x8CD5,
    TL_GL_COLOR_ATTACHMENT0 = 0x8CE0,
    TL_GL_FRAMEBUFFER = 0x8D40,
    TL_GL_RGBA32I = 0x8D82,
    TL_GL_RED_INTEGER = 0x8D94,
    TL_GL_RGBA_INTEGER = 0x8D99,
    TL_GL_CONTEXT_PROFILE_MASK = 0x9126,
    TL_GL_UNMASKED_RENDERER = 0x9246
};

/* What any context has, and what uploading a mask takes. */
#define TL_GL_BASIC_FUNCTIONS(EACH)                                                                \
    EACH(void, BindTexture, (unsigned, unsigned))                                                  \
    EACH(void, GetIntegerv, (unsigned, int *))                                                     \
    EACH(const char *, GetString, (unsigned))                                                      \
    EACH(void, PixelStorei, (unsigned, int))                                                       \
    EACH(void, TexImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void *))  \
    EACH(void, TexParameteri, (unsigned, unsigned, int))

#define TL_GL_MODERN_FUNCTIONS(EACH)                                                               \
    EACH(void, ActiveTexture, (unsigned))                                                          \
    EACH(void, AttachShader, (unsigned, unsigned))                                                 \
    EACH(void, BindBuffer, (unsigned, unsigned))                                                   \
    EACH(void, BindFramebuffer, (unsigned, unsigned))                                              \
    EACH(void, BindSampler, (unsigned, unsigned))                                                  \
    EACH(void, BindVertexArray, (unsigned))                                                        \
    EACH(void, BlendEquationSeparate, (unsigned, unsigned))                                        \
    EACH(void, BlendFuncSeparate, (unsigned, unsigned, unsigned, unsigned))                        \
    EACH(unsigned, CheckFramebufferStatus, (unsigned))                                             \
    EACH(void, ClearBufferfv, (unsigned, int, const float *))                                      \
    EACH(void, ColorMask, (uint8_t, uint8_t, uint8_t, uint8_t))                                    \
    EACH(void, CompileShader, (unsigned))                                                          \
    EACH(unsigned, CreateProgram, (void))                                                          \
    EACH(unsigned, CreateShader, (unsigned))                                                       \
    EACH(void, DeleteFramebuffers, (int, const unsigned *))                                        \
    EACH(void, DeleteProgram, (unsigned))                                                          \
    EACH(void, DeleteSamplers, (int, const unsigned *))                                            \
    EACH(void, DeleteShader, (unsigned))                                                           \
    EACH(void, DeleteTextures, (int, const unsigned *))                                            \
    EACH(void, DeleteVertexArrays, (int, const unsigned *))                                        \
    EACH(void, Disable, (unsigned))                                                                \
    EACH(void, DrawArrays, (unsigned, int, int))                                                   \
    EACH(void, Enable, (unsigned))                                                                 \
    EACH(void, FramebufferTexture2D, (unsigned, unsigned, unsigned, unsigned, int))                \
    EACH(void, GenFramebuffers, (int, unsigned *))                                                 \
    EACH(void, GenSamplers, (int, unsigned *))                                                     \
    EACH(void, GenTextures, (int, unsigned *))                                                     \
    EACH(void, GenVertexArrays, (int, unsigned *))                                                 \
    EACH(unsigned, GetError, (void))                                                               \
    EACH(void, GetProgramiv, (unsigned, unsigned, int *))                                          \
    EACH(void, GetSamplerParameterfv, (unsigned, unsigned, float *))                               \
    EACH(int, GetUniformLocation, (unsigned, const char *))                                        \
    EACH(uint8_t, IsEnabled, (unsigned))                                                           \
    EACH(uint8_t, IsSampler, (unsigned))                                                           \
    EACH(void, LinkProgram, (unsigned))                                                            \
    EACH(void, ReadPixels, (int, int, int, int, unsigned, unsigned, void *))                       \
    EACH(void, SamplerParameterf, (unsigned, unsigned, float))                                     \
    EACH(void, SamplerParameteri, (unsigned, unsigned, int))                                       \
    EACH(void, ShaderSource, (unsigned, int, const char *const *, const int *))                    \
    EACH(void, TexSubImage2D,                                                                      \
         (unsigned, int, int, int, int, int, unsigned, unsigned, const void *))                    \
    EACH(void, Uniform1i, (int, int))                                                              \
    EACH(void, Uniform4iv, (int, int, const int *))                                                \
    EACH(void, UseProgram, (unsigned))                                                             \
    EACH(void, Viewport, (int, int, int, int))

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define TL_GL_MEMBER(result, name, parameters) result(TL_GL_CALL *name) parameters;

typedef struct tl_gl {
    TL_GL_BASIC_FUNCTIONS(TL_GL_MEMBER)
    TL_GL_MODERN_FUNCTIONS(TL_GL_MEMBER)
    void(TL_GL_CALL *PolygonMode)(unsigned, unsigned); /* NULL in OpenGL ES */
    bool is_es;
    bool has_pixel_buffers; /* and then BindBuffer, even if it is not modern */
    bool has_alpha_test;
    bool is_modern; /* OpenGL 3.3 or ES 3.0. If not, only the basic functions may be called. */
    bool is_software;
    int largest_texture;
} tl_gl;

/* Learns about the current context. False if there is none. */
bool tl_load_gl(tl_gl *gl, tl_gl_loader *loader);

static inline int tl_gl_integer(const tl_gl *gl, unsigned name)
{
    int value = 0;
    gl->GetIntegerv(name, &value);
    return value;
}
