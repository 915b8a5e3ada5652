#include "sdl/shaders.h"

#include "render/on_gpu.h"
#include "sdl/textures.h"

bool tl_open_shaders(tl_sdl_view *self, tl_error *error)
{
    tl_view *view = self->view;
    self->has_chosen = true;
    view->why_cpu = view->def.backend == TL_BACKEND_CPU ? TL_CPU_WAS_ASKED_FOR
                                                        : "SDL's renderer does not use OpenGL";
    if (!self->device.is_gl || view->def.backend == TL_BACKEND_CPU)
        return true;
    self->has_chosen = (tl_device_find_context(&self->device) ||
                        tl_fail_sdl(error, "finding the renderer's OpenGL context")) &&
                       tl_frame_open_gpu(view, tl_find_gl_function, error);
    return self->has_chosen;
}

bool tl_enter_context(const tl_sdl_view *self)
{
    const tl_device *device = &self->device;
    return !device->context || SDL_GL_GetCurrentContext() == device->context ||
           tl_sdl_ok(SDL_GL_MakeCurrent(device->window, device->context));
}

/* Draws that SDL has put off may still need what the texture holds, so they go first. */
static bool prepare(const tl_sdl_view *self, tl_gl_target *target, const tl_picture *picture,
                    tl_error *error)
{
    SDL_Point size;
    tl_sdl_format format;
    if (target->texture && (!tl_sdl_query_texture(target->texture, &format, &size) ||
                            size.x != picture->width || size.y != picture->height))
        tl_drop_texture(&target->texture);
    if (!target->texture) {
        target->texture =
            SDL_CreateTexture(self->device.renderer, SDL_PIXELFORMAT_RGBA32,
                              SDL_TEXTUREACCESS_STATIC, picture->width, picture->height);
        target->name = target->texture ? tl_sdl_gl_name(target->texture) : 0;
    }
    if (!target->name)
        tl_drop_texture(&target->texture);
    return (target->texture && tl_sdl_draw_now(self->device.renderer) && tl_enter_context(self)) ||
           tl_fail_sdl(error, "making a texture for the light");
}

bool tl_draw_mask_with_shaders(tl_sdl_view *self, tl_error *error)
{
    tl_view *view = self->view;
    tl_gl_target *target = &self->drawn_masks[view->pass];
    return (tl_frame_is_fresh(view, TL_STORE_GPU_TEXTURE) ||
            prepare(self, target, &view->drawing->plan.mask, error)) &&
           tl_frame_draw_mask_on_gpu(view, target->name, tl_mask_is_halved(self), error);
}

bool tl_draw_volumes_with_shaders(tl_sdl_view *self, tl_error *error)
{
    return prepare(self, &self->drawn_volumes, &self->view->drawing->plan.volumes, error) &&
           tl_frame_draw_volumes_on_gpu(self->view, self->drawn_volumes.name, error);
}
