#include "gpu/gl.h"

#include "base/macros.h"

#include <stdlib.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>

/* A browser tells its driver's name only through an extension. */
static unsigned renderer_question(void)
{
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                             "WEBGL_debug_renderer_info")
               ? TL_GL_UNMASKED_RENDERER
               : TL_GL_RENDERER;
}
#else
static unsigned renderer_question(void)
{
    return TL_GL_RENDERER;
}
#endif

/* Only a driver's name tells that it runs on the CPU. */
static bool names_software(const char *renderer)
{
    static const char *const names[] = {"llvmpipe",    "softpipe",          "SwiftShader",
                                        "GDI Generic", "Software Renderer", "Software Rasterizer",
                                        "Basic Render"};
    for (size_t i = 0; renderer && i < TL_COUNT_OF(names); i++)
        if (strstr(renderer, names[i]))
            return true;
    return false;
}

/* As ten times the major version and the minor, from such as "OpenGL ES 3.2 Mesa" or "4.6.0". */
static long version_in(const char *text)
{
    char *rest;
    const long major = strtol(text + strcspn(text, "0123456789"), &rest, 10);
    return 10 * major + (*rest == '.' ? rest[1] - '0' : 0);
}

static bool load(void *member, tl_gl_loader *loader, const char *name)
{
    const tl_gl_function function = loader(name);
    memcpy(member, &function, sizeof function);
    return function;
}

#define LOAD(result, name, parameters) has_all &= load(&gl->name, loader, "gl" #name);

bool tl_load_gl(tl_gl *gl, tl_gl_loader *loader)
{
    *gl = (tl_gl){0};
    bool has_all = true;
    TL_GL_BASIC_FUNCTIONS(LOAD)
    const char *version = has_all ? gl->GetString(TL_GL_VERSION) : NULL;
    if (!version)
        return false;
    gl->is_es = strstr(version, "OpenGL ES") == version;
    gl->is_software = names_software(gl->GetString(renderer_question()));
    gl->largest_texture = tl_gl_integer(gl, TL_GL_MAX_TEXTURE_SIZE);
    gl->has_pixel_buffers = version_in(version) >= (gl->is_es ? 30 : 21) &&
                            load(&gl->BindBuffer, loader, "glBindBuffer");
    if (version_in(version) < (gl->is_es ? 30 : 33))
        return true;
    TL_GL_MODERN_FUNCTIONS(LOAD)
    gl->is_modern = has_all && (gl->is_es || load(&gl->PolygonMode, loader, "glPolygonMode"));
    gl->has_alpha_test = !gl->is_es && tl_gl_integer(gl, TL_GL_CONTEXT_PROFILE_MASK) &
                                           TL_GL_COMPATIBILITY_PROFILE_BIT;
    return true;
}
