#include "sdl/textures.h"

#include "sdl/formats.h"

bool tl_begin_host_plan(tl_sdl_view *self, const tl_host *host, bool with_volumes,
                        tl_mask_store store, tl_error *error)
{
    const SDL_Rect area = {host->offset.x, host->offset.y, TL_MAX(host->area.w, 1),
                           TL_MAX(host->area.h, 1)};
    return tl_frame_begin_plan(self->view, area, host->scale, with_volumes, store, error);
}

bool tl_lock_texture(tl_sdl_view *self, SDL_Texture **texture, tl_sdl_format format, SDL_Point size,
                     SDL_Rect part, tl_pixels *pixels, tl_error *error)
{
    *pixels = (tl_pixels){.width = part.w, .height = part.h, .order = tl_order_of_format(format)};
    return (tl_device_fit_texture(&self->device, texture, format, SDL_TEXTUREACCESS_STREAMING,
                                  size.x, size.y) &&
            tl_sdl_ok(SDL_LockTexture(*texture, &part, &pixels->data, &pixels->pitch))) ||
           tl_fail_sdl(error, "making a texture for the light");
}

bool tl_prepare_texture(const tl_sdl_view *self, SDL_Texture *texture, SDL_BlendMode blend,
                        SDL_ScaleMode scale, tl_error *error)
{
    return (tl_sdl_ok(SDL_SetTextureBlendMode(texture, blend)) &&
            tl_device_set_scale_mode(&self->device, texture, scale) &&
            tl_sdl_ok(SDL_SetTextureColorMod(texture, UINT8_MAX, UINT8_MAX, UINT8_MAX)) &&
            tl_sdl_ok(SDL_SetTextureAlphaMod(texture, SDL_ALPHA_OPAQUE))) ||
           tl_fail_sdl(error, "setting up the light's texture");
}

bool tl_copy_to_host(tl_sdl_view *self, SDL_Texture *texture, const SDL_Rect *part, SDL_FRect place,
                     tl_error *error)
{
    self->view->stats.draw_calls++;
    return tl_sdl_copy(self->device.renderer, texture, part, &place) ||
           tl_fail_sdl(error, "compositing the light");
}
