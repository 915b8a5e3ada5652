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
    SDL_Texture *texture = self->parcels[0];
    const SDL_Rect corner = {0, 0, 1, 1}, probe = {host->area.x, host->area.y, 1, 1};
    const SDL_FRect place = tl_host_place(host, (tl_point){0, 0}, 1, 1);
    uint32_t pixel = 0;
    const tl_pixels read = {.data = &pixel, .width = 1, .height = 1, .pitch = sizeof pixel};
    if (tl_sdl_ok(SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE)) &&
        tl_sdl_ok(SDL_SetTextureAlphaMod(texture, SDL_ALPHA_TRANSPARENT)) &&
        tl_sdl_copy(host->renderer, texture, &corner, &place) &&
        tl_host_read_pixels(host, probe, SDL_PIXELFORMAT_ARGB8888, &read))
        self->output_format = pixel >> 24 ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888;
}

typedef struct reading {
    tl_sdl_view *self;
    const tl_host *host;
    tl_sdl_format format;
    tl_error *error;
} reading;

/* Measured from the host's area. */
static SDL_Rect parcel_of(const tl_host *host, int parcel)
{
    const int rows = tl_parcel_rows(host->area.h);
    return (SDL_Rect){0, parcel * rows, host->area.w, TL_MIN(rows, host->area.h - parcel * rows)};
}

/* If this succeeds, the parcel's texture stays locked. */
static bool fetch(void *context, int parcel, tl_pixels *pixels)
{
    const reading *r = context;
    const SDL_Rect part = parcel_of(r->host, parcel), area = r->host->area;
    SDL_Texture **texture = &r->self->parcels[parcel];
    if (!tl_lock_texture(r->self, texture, r->format, (SDL_Point){part.w, part.h},
                         (SDL_Rect){0, 0, part.w, part.h}, pixels, r->error))
        return false;
    if (tl_host_read_pixels(r->host, (SDL_Rect){area.x, area.y + part.y, part.w, part.h}, r->format,
                            pixels))
        return true;
    tl_fail_sdl(r->error, "reading the frame back");
    SDL_UnlockTexture(*texture);
    return false;
}

static bool deliver(void *context, int parcel)
{
    const reading *r = context;
    tl_sdl_view *self = r->self;
    const tl_host *host = r->host;
    const SDL_Rect part = parcel_of(host, parcel);
    SDL_Texture **texture = &self->parcels[parcel];
    SDL_UnlockTexture(*texture);
    if (!parcel && !self->output_format && !host->target && !host->clipped)
        learn_output_format(self, host);
    const SDL_FRect place = tl_host_place(host, (tl_point){0, part.y}, part.w, part.h);
    if (!tl_prepare_texture(self, *texture, SDL_BLENDMODE_NONE, TL_SCALE_NEAREST, r->error) ||
        !tl_copy_to_host(self, *texture, NULL, place, r->error))
        return false;
    /* SDL would put the copy off until the other threads had nothing left to do meanwhile. */
    if (!tl_sdl_draw_now(host->renderer))
        return tl_fail_sdl(r->error, "compositing the light");
    /* The texture is refitted now, so that the second frame is as steady as the rest. */
    return tl_device_fit_texture(&self->device, texture, frame_format(self, host),
                                 SDL_TEXTUREACCESS_STREAMING, part.w, part.h) ||
           tl_fail_sdl(r->error, "making a texture for the light");
}

bool tl_light_by_reading_back(tl_sdl_view *self, const tl_host *host, tl_error *error)
{
    reading r = {self, host, frame_format(self, host), error};
    tl_relay relay = {host->area.w, host->area.h, tl_parcel_rows(host->area.h),
                      tl_order_of_format(r.format), .courier = {&r, fetch, deliver}};
    const bool is_lit = tl_begin_host_plan(self, host, true, TL_STORE_MEMORY, error) &&
                        tl_frame_finish_and_light(self->view, &relay, error);
    for (int parcel = relay.delivered; parcel < relay.fetched; parcel++)
        SDL_UnlockTexture(self->parcels[parcel]);
    return is_lit;
}
