#include "sdl/read_back.h"

#include "sdl/formats.h"
#include "sdl/textures.h"

/* Copies are three times as fast in the target's own format. ARGB8888 is right for any. */
static tl_sdl_format frame_format(const tl_sdl_view *self, const tl_host *host)
{
    tl_sdl_format format = self->output_format;
    if (host->target)
        tl_sdl_query_texture(host->target, &format, &(SDL_Point){0});
    return tl_format_has_order(format) ? format : SDL_PIXELFORMAT_ARGB8888;
}

/*
 * SDL does not tell the format of a software renderer's output. So, once, make transparent a pixel
 * that the lit frame is about to cover, and see whether the output keeps that.
 */
static void learn_output_format(tl_sdl_view *self, const tl_host *host)
{
    const SDL_Rect corner = {0, 0, 1, 1}, probe = {host->area.x, host->area.y, 1, 1};
    const SDL_FRect place = tl_host_place(host, (tl_point){0, 0}, 1, 1);
    uint32_t pixel = 0;
    const tl_pixels read = {.data = &pixel, .width = 1, .height = 1, .pitch = sizeof pixel};
    if (tl_sdl_ok(SDL_SetTextureBlendMode(self->frame, SDL_BLENDMODE_NONE)) &&
        tl_sdl_ok(SDL_SetTextureAlphaMod(self->frame, SDL_ALPHA_TRANSPARENT)) &&
        tl_sdl_copy(host->renderer, self->frame, &corner, &place) &&
        tl_host_read_pixels(host, probe, SDL_PIXELFORMAT_ARGB8888, &read))
        self->output_format = pixel >> 24 ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888;
}

bool tl_light_by_reading_back(tl_sdl_view *self, const tl_host *host, tl_error *error)
{
    const SDL_Point size = {host->area.w, host->area.h};
    const tl_sdl_format format = frame_format(self, host);
    tl_pixels pixels;
    if (!tl_lock_texture(self, &self->frame, format, size, (SDL_Rect){0, 0, size.x, size.y},
                         &pixels, error))
        return false;
    bool lit = tl_begin_host_plan(self, host, true, TL_STORE_MEMORY, error);
    if (lit) {
        lit = tl_host_read_pixels(host, host->area, format, &pixels) ||
              tl_fail_sdl(error, "reading the frame back");
        lit = tl_frame_finish_plan(self->view, error) && lit &&
              tl_frame_light(self->view, &pixels, error);
    }
    SDL_UnlockTexture(self->frame);
    if (!lit)
        return false;
    if (!self->output_format && !host->target && !host->clipped)
        learn_output_format(self, host);
    const SDL_FRect place = tl_host_place(host, (tl_point){0, 0}, size.x, size.y);
    /* The texture is refitted now, so that the second frame is as steady as the rest. */
    return tl_prepare_texture(self, self->frame, SDL_BLENDMODE_NONE, TL_SCALE_NEAREST, error) &&
           tl_copy_to_host(self, self->frame, NULL, place, error) &&
           (tl_device_fit_texture(&self->device, &self->frame, frame_format(self, host),
                                  SDL_TEXTUREACCESS_STREAMING, size.x, size.y) ||
            tl_fail_sdl(error, "making a texture for the light"));
}
