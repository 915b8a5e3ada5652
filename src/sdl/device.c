#include "sdl/device.h"

#include "gpu/gl.h"

#include <string.h>

static SDL_Texture *create_tiny_texture(SDL_Renderer *renderer)
{
    return SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, 1, 1);
}

tl_gl_function tl_find_gl_function(const char *name)
{
    tl_gl_function function;
    tl_sdl_function address = SDL_GL_GetProcAddress(name);
    memcpy(&function, &address, sizeof function);
    return function;
}

static bool is_mesa(void)
{
    const char *(TL_GL_CALL * get_string)(unsigned);
    const tl_gl_function function = tl_find_gl_function("glGetString");
    memcpy(&get_string, &function, sizeof get_string);
    const char *version = function ? get_string(TL_GL_VERSION) : NULL;
    return version && strstr(version, "Mesa");
}

/* Composing a mode proves nothing: only a texture says whether the renderer takes it. */
static SDL_BlendMode find_doubling_mode(SDL_Texture *texture)
{
    const SDL_BlendMode mode = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_DST_COLOR, SDL_BLENDFACTOR_SRC_COLOR, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
    return tl_sdl_ok(SDL_SetTextureBlendMode(texture, mode)) ? mode : SDL_BLENDMODE_NONE;
}

bool tl_device_open(tl_device *device, SDL_Renderer *renderer, tl_error *error)
{
    const char *name = tl_sdl_renderer_name(renderer);
    if (!name)
        return tl_fail_sdl(error, "asking about the renderer, which must be one that " TL_SDL_NAME
                                  " made");
    /* Making a texture also makes the renderer's GL context current. */
    SDL_Texture *probe = create_tiny_texture(renderer);
    if (!probe)
        return tl_fail_sdl(error, "asking about the renderer");
    device->is_gl = strncmp(name, "opengl", strlen("opengl")) == 0;
    device->renderer = renderer;
    device->is_software = strcmp(name, "software") == 0;
    device->keeps_own_copy = strcmp(name, "opengles2") == 0;
    /* Mesa swizzles ARGB8888 on the CPU as it uploads; elsewhere that is the native order. */
    device->mask_format =
        device->is_gl && is_mesa() ? SDL_PIXELFORMAT_ABGR8888 : SDL_PIXELFORMAT_ARGB8888;
    device->doubling_mode = find_doubling_mode(probe);
    tl_drop_texture(&probe);
    return tl_resets_open(&device->resets) || tl_fail_sdl(error, "watching for resets");
}

void tl_device_close(tl_device *device)
{
    tl_resets_close(&device->resets);
}

bool tl_device_find_context(tl_device *device)
{
    SDL_Texture *probe = create_tiny_texture(device->renderer);
    device->window = probe ? SDL_GL_GetCurrentWindow() : NULL;
    device->context = probe ? SDL_GL_GetCurrentContext() : NULL;
    tl_drop_texture(&probe);
    return device->context;
}

bool tl_device_fit_texture(const tl_device *device, SDL_Texture **texture, tl_sdl_format format,
                           SDL_TextureAccess access, int width, int height)
{
    tl_sdl_format old_format;
    SDL_Point size;
    if (*texture && tl_sdl_query_texture(*texture, &old_format, &size) && old_format == format &&
        size.x == width && size.y == height)
        return true;
    tl_drop_texture(texture);
    *texture = SDL_CreateTexture(device->renderer, format, (tl_sdl_access)access, width, height);
    return *texture;
}

bool tl_device_set_scale_mode(const tl_device *device, SDL_Texture *texture, SDL_ScaleMode mode)
{
    SDL_ScaleMode old;
    if (tl_sdl_ok(SDL_GetTextureScaleMode(texture, &old)) && old == mode)
        return true;
    if (!tl_sdl_ok(SDL_SetTextureScaleMode(texture, mode)))
        return false;
    /*
     * On OpenGL that binds the texture without telling SDL's own record of what is bound, and the
     * next draw could sample the wrong one. Creating a texture clears the record.
     */
    SDL_Texture *spare = create_tiny_texture(device->renderer);
    const bool is_cleared = spare;
    tl_drop_texture(&spare);
    return is_cleared;
}

void tl_drop_texture(SDL_Texture **texture)
{
    if (*texture)
        SDL_DestroyTexture(*texture);
    *texture = NULL;
}
