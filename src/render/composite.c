/* Brings the mask to the host's renderer, by whichever route is quickest there. */
#include "base/error.h"
#include "render/host.h"
#include "render/view.h"

static bool begin(tl_view *view, tl_host *host, tl_error *error)
{
    if (!view)
        return tl_fail(error, TL_NULL_ARGUMENT, "the view is NULL");
    if (!view->device.renderer)
        return tl_fail(error, TL_NULL_ARGUMENT,
                       "the view has no renderer: set one in its def, or light a surface");
    tl_view_begin_frame(view);
    if (SDL_AtomicSet(&view->device.was_reset, 0))
        tl_view_drop_textures(view);
    if (SDL_AtomicSet(&view->device.lost_targets, 0))
        view->ready_mask = NULL;
    return tl_host_read(view->device.renderer, host) ||
           tl_fail_sdl(error, "reading the renderer's state");
}

static bool begin_plan(tl_view *view, const tl_host *host, bool with_volumes, tl_error *error)
{
    const SDL_Rect area = {host->offset.x, host->offset.y, SDL_max(host->area.w, 1),
                           SDL_max(host->area.h, 1)};
    return tl_view_begin_plan(view, area, host->scale, with_volumes, error);
}

/* A box of device pixels, measured from the host's area, in the host's drawing units. */
static SDL_FRect host_rect(const tl_host *host, tl_point corner, double width, double height)
{
    /* The software renderer scales it back and rounds down, so it must not come out short. */
    const tl_point scale = host->scale;
    const double extra = scale.x == 1 && scale.y == 1 ? 0 : 1.0 / 256;
    return (SDL_FRect){(float)((host->offset.x + corner.x + extra) / scale.x),
                       (float)((host->offset.y + corner.y + extra) / scale.y),
                       (float)((width + extra) / scale.x), (float)((height + extra) / scale.y)};
}

static bool copy(tl_view *view, SDL_Texture *texture, SDL_FRect place, tl_error *error)
{
    view->stats.draw_calls++;
    return SDL_RenderCopyF(view->device.renderer, texture, NULL, &place) == 0 ||
           tl_fail_sdl(error, "compositing the light");
}

/* Every time, since the host may have changed any of these since it was last handed the mask. */
static bool prepare(const tl_view *view, SDL_Texture *texture, SDL_BlendMode blend,
                    SDL_ScaleMode scale, tl_error *error)
{
    return (SDL_SetTextureBlendMode(texture, blend) == 0 &&
            tl_device_set_scale_mode(&view->device, texture, scale) &&
            SDL_SetTextureColorMod(texture, UINT8_MAX, UINT8_MAX, UINT8_MAX) == 0 &&
            SDL_SetTextureAlphaMod(texture, SDL_ALPHA_OPAQUE) == 0) ||
           tl_fail_sdl(error, "setting up the light's texture");
}

static bool lock(tl_view *view, SDL_Texture **texture, tl_pixels *pixels, tl_error *error)
{
    void *data = NULL;
    const bool locked =
        tl_device_fit_texture(&view->device, texture, pixels->format, SDL_TEXTUREACCESS_STREAMING,
                              pixels->width, pixels->height) &&
        SDL_LockTexture(*texture, NULL, &data, &pixels->pitch) == 0;
    pixels->data = data;
    return locked || tl_fail_sdl(error, "making a texture for the light");
}

/* ---- As a mask texture ---- */

static bool upload_mask(tl_view *view, tl_output output, tl_error *error)
{
    const tl_picture *mask = &view->plan.mask;
    tl_pixels pixels = {NULL, 0, mask->width, mask->height, view->device.mask_format};
    if (!lock(view, &view->uploaded_mask, &pixels, error))
        return false;
    const bool painted = tl_cpu_paint(&view->cpu, mask, &pixels, output);
    SDL_UnlockTexture(view->uploaded_mask);
    return painted || tl_fail_memory(error);
}

/* The plan is made. */
static SDL_Texture *make_mask(tl_view *view, const tl_host *host, SDL_FRect *place, tl_error *error)
{
    const tl_picture *picture = &view->plan.mask;
    const bool on_gpu = view->prefers_gpu && tl_gpu_can_draw(picture);
    const tl_output output = view->device.doubling_mode && tl_is_overbright(picture)
                                 ? TL_OUTPUT_STORE_HALF
                                 : TL_OUTPUT_STORE;
    view->stats.backend = on_gpu ? TL_BACKEND_GPU : TL_BACKEND_CPU;
    view->stats.reused = view->ready_mask;
    if (!view->ready_mask && !(on_gpu ? tl_gpu_draw_mask(&view->gpu, host, picture, error)
                                      : upload_mask(view, output, error)))
        return NULL;

    SDL_Texture *mask = view->ready_mask = on_gpu ? view->gpu.mask : view->uploaded_mask;
    const tl_lattice *lattice = &view->plan.request.lattice;
    if (!prepare(view, mask,
                 output == TL_OUTPUT_STORE_HALF ? view->device.doubling_mode : SDL_BLENDMODE_MOD,
                 lattice->stretch == TL_STRETCH_SMOOTH ? SDL_ScaleModeLinear : SDL_ScaleModeNearest,
                 error))
        return NULL;
    if (place)
        *place = host_rect(host, lattice->offset, picture->width * lattice->cell.x,
                           picture->height * lattice->cell.y);
    return mask;
}

SDL_Texture *tl_view_render_mask(tl_view *view, SDL_FRect *place, tl_error *error)
{
    tl_host host = {0};
    if (!begin(view, &host, error))
        return NULL;
    const bool planned = begin_plan(view, &host, false, error) && tl_view_finish_plan(view, error);
    SDL_Texture *mask = planned ? make_mask(view, &host, place, error) : NULL;
    tl_view_end_frame(view, mask);
    return mask;
}

static bool composite_mask(tl_view *view, const tl_host *host, tl_error *error)
{
    if (!begin_plan(view, host, true, error) || !tl_view_finish_plan(view, error))
        return false;
    if (view->pass != TL_PASS_VOLUMES) {
        SDL_FRect place;
        SDL_Texture *mask = make_mask(view, host, &place, error);
        if (!mask || !copy(view, mask, place, error))
            return false;
    }
    return !view->plan.volumes.count ||
           tl_gpu_draw_volumes(&view->gpu, host, &view->plan.volumes, error);
}

/* ---- By reading the frame back ---- */

/* Copies are three times as fast in the target's own format. ARGB8888 is right for any. */
static Uint32 frame_format(const tl_view *view, const tl_host *host)
{
    Uint32 format = view->output_format;
    if (host->target)
        SDL_QueryTexture(host->target, &format, NULL, NULL, NULL);
    return tl_cpu_takes_format(format) ? format : SDL_PIXELFORMAT_ARGB8888;
}

/*
 * SDL does not tell the format of a software renderer's output. So, once, make transparent a pixel
 * that the lit frame is about to cover, and see whether the output keeps that.
 */
static void learn_output_format(tl_view *view, const tl_host *host)
{
    const SDL_Rect corner = {0, 0, 1, 1};
    const SDL_FRect place = host_rect(host, (tl_point){0, 0}, 1, 1);
    tl_host probe = *host;
    probe.area.w = probe.area.h = 1;
    Uint32 pixel = 0;
    if (SDL_SetTextureBlendMode(view->frame, SDL_BLENDMODE_NONE) == 0 &&
        SDL_SetTextureAlphaMod(view->frame, SDL_ALPHA_TRANSPARENT) == 0 &&
        SDL_RenderCopyF(host->renderer, view->frame, &corner, &place) == 0 &&
        tl_host_read_pixels(&probe, SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel))
        view->output_format = pixel >> 24 ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
}

/* The software renderer's own multiply is many times slower than two copies and ours. */
static bool multiply_frame(tl_view *view, const tl_host *host, tl_error *error)
{
    tl_pixels pixels = {NULL, 0, host->area.w, host->area.h, frame_format(view, host)};
    if (!lock(view, &view->frame, &pixels, error))
        return false;
    bool lit = begin_plan(view, host, true, error);
    if (lit) {
        lit = tl_host_read_pixels(host, pixels.format, pixels.data, pixels.pitch) ||
              tl_fail_sdl(error, "reading the frame back");
        lit = tl_view_finish_plan(view, error) && lit && tl_view_light_pixels(view, &pixels, error);
    }
    SDL_UnlockTexture(view->frame);
    if (!lit)
        return false;
    if (!view->output_format && !host->target && !host->clipped)
        learn_output_format(view, host);
    const SDL_FRect place = host_rect(host, (tl_point){0, 0}, pixels.width, pixels.height);
    /* The texture is refitted now, so that the second frame is as steady as the rest. */
    return prepare(view, view->frame, SDL_BLENDMODE_NONE, SDL_ScaleModeNearest, error) &&
           copy(view, view->frame, place, error) &&
           (tl_device_fit_texture(&view->device, &view->frame, frame_format(view, host),
                                  SDL_TEXTUREACCESS_STREAMING, pixels.width, pixels.height) ||
            tl_fail_sdl(error, "making a texture for the light"));
}

bool tl_view_draw(tl_view *view, tl_error *error)
{
    tl_host host = {0};
    if (!begin(view, &host, error))
        return false;
    if (SDL_RectEmpty(&host.area))
        return tl_view_end_frame(view, true);
    return tl_view_end_frame(view, view->device.is_software ? multiply_frame(view, &host, error)
                                                            : composite_mask(view, &host, error));
}
