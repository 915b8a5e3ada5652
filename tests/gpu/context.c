#include "gpu/context.h"

#include <stdio.h>
#include <string.h>

static SDL_Window *window;
static SDL_GLContext context;

tl_gl_function find_gl(const char *name)
{
    tl_gl_function function;
    void *address = SDL_GL_GetProcAddress(name);
    memcpy(&function, &address, sizeof function);
    return function;
}

int run_in_context(int argc, char *argv[], const struct CMUnitTest *tests, size_t count)
{
    const bool is_es = argc > 1 && strcmp(argv[1], "opengles2") == 0;
    if (argc > 2)
        cmocka_set_test_filter(argv[2]);
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 0);
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        is_es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_es ? 0 : 3);
    window = SDL_CreateWindow("tilelight", 0, 0, 16, 16, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    context = window ? SDL_GL_CreateContext(window) : NULL;
    if (!context) {
        fprintf(stderr, "cannot make a GL context: %s\n", SDL_GetError());
        return 1;
    }
    const int failures = _cmocka_run_group_tests("gl", tests, count, NULL, NULL);
    SDL_GL_DeleteContext(context);
    return failures != 0;
}

void lose_context(void)
{
    SDL_GLContext old = context;
    context = SDL_GL_CreateContext(window);
    require(context, "%s", SDL_GetError());
    SDL_GL_DeleteContext(old);
}

tl_view *open_gl_view(tl_world *world, tl_backend backend, tl_gl_loader *loader)
{
    tl_view_def def = tl_default_view_def();
    def.gl_loader = loader;
    def.backend = backend;
    def.threads = 1;
    tl_error error;
    tl_view *view = tl_create_view(world, &def, &error);
    require(view, "%s", error.message);
    return view;
}

GLuint create_texture(void)
{
    GLuint texture = 0;
    OLD_GL(GenTextures)(1, &texture);
    return texture;
}

static SDL_Surface *picture_of(void *rgba, int width, int height)
{
    SDL_Surface *bytes = SDL_CreateRGBSurfaceWithFormatFrom(rgba, width, height, 32, 4 * width,
                                                            SDL_PIXELFORMAT_RGBA32);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(bytes, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(bytes);
    return picture;
}

SDL_Surface *draw_gl_mask(tl_view *view, GLuint texture, int width, int height)
{
    tl_mask mask;
    tl_error error;
    require(tl_view_write_gl_mask(view, width, height, texture, &mask, &error), "%s",
            error.message);
    assert_int_equal(OLD_GL(GetError)(), GL_NO_ERROR);
    width = mask.pixels.width;
    height = mask.pixels.height;
    GLuint framebuffer = 0;
    GL(GenFramebuffers, GENFRAMEBUFFERS)(1, &framebuffer);
    GL(BindFramebuffer, BINDFRAMEBUFFER)(GL_READ_FRAMEBUFFER, framebuffer);
    GL(FramebufferTexture2D, FRAMEBUFFERTEXTURE2D)
    (GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    void *rgba = SDL_calloc((size_t)width * (size_t)height, 4);
    OLD_GL(ReadPixels)(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    GL(DeleteFramebuffers, DELETEFRAMEBUFFERS)(1, &framebuffer);
    SDL_Surface *picture = picture_of(rgba, width, height);
    SDL_free(rgba);
    return picture;
}

SDL_Surface *paint_mask(tl_view *view, int width, int height)
{
    tl_mask mask;
    tl_error error;
    require(tl_view_write_mask(view, width, height, TL_PIXELS_RGBA, &mask, &error), "%s",
            error.message);
    return picture_of(mask.pixels.data, mask.pixels.width, mask.pixels.height);
}
