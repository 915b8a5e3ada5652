#include "sdl/back_ends.h"

#include "render/upload.h"
#include "sdl/formats.h"
#include "sdl/read_back.h"
#include "sdl/textures.h"

/* The software renderer's triangles are slow, snap to pixels, and crash when large. No
 * renderer's give a pixel its share of an edge. */
static bool suits_geometry(const tl_sdl_view *self, bool has_plan)
{
    const tl_device *device = &self->device;
    const tl_backend wanted = self->view->def.backend;
    return device->has_targets && !device->is_software && !tl_frame_is_smooth(self->view) &&
           (wanted == TL_BACKEND_GPU || (wanted == TL_BACKEND_AUTO && !device->is_emulated)) &&
           (!has_plan || (tl_frame_keeps_to_patches(self->view) &&
                          tl_gpu_can_draw(&self->view->drawing->plan.mask)));
}

static bool is_software_renderer(const tl_sdl_view *self, bool has_plan)
{
    (void)has_plan;
    return self->device.is_software;
}

static bool serves_always(const tl_sdl_view *self, bool has_plan)
{
    (void)self, (void)has_plan;
    return true;
}

static SDL_Texture *paint_with_geometry(tl_sdl_view *self, const tl_host *host, tl_error *error)
{
    tl_view *view = self->view;
    SDL_Texture **mask = &self->drawn_masks[view->pass];
    view->stats.reused = tl_frame_is_fresh(view, TL_STORE_GPU_TEXTURE);
    if (view->stats.reused)
        return *mask;
    tl_note_store_lost(&view->drawing->changes, TL_STORE_GPU_TEXTURE);
    view->stats.painted = 1;
    self->gpu.mask = *mask;
    const bool is_drawn = tl_gpu_draw_mask(&self->gpu, host, &view->drawing->plan.mask, error);
    *mask = self->gpu.mask;
    self->gpu.mask = NULL;
    if (is_drawn)
        tl_frame_note_painted(view, TL_STORE_GPU_TEXTURE);
    return is_drawn ? *mask : NULL;
}

typedef struct upload {
    SDL_Texture *texture;
    tl_error *error;
} upload;

static bool lock(void *context, SDL_Rect part, tl_pixels *pixels)
{
    const upload *u = context;
    return tl_sdl_ok(SDL_LockTexture(u->texture, &part, &pixels->data, &pixels->pitch)) ||
           tl_fail_sdl(u->error, "uploading the light");
}

static void unlock(void *context)
{
    SDL_UnlockTexture(((const upload *)context)->texture);
}

static bool update(void *context, SDL_Rect part, const void *pixels, int pitch)
{
    const upload *u = context;
    return tl_sdl_ok(SDL_UpdateTexture(u->texture, &part, pixels, pitch)) ||
           tl_fail_sdl(u->error, "uploading the light");
}

static SDL_Texture *paint_and_upload(tl_sdl_view *self, const tl_host *host, tl_error *error)
{
    (void)host;
    SDL_Texture **mask = &self->uploaded_masks[self->view->pass];
    const tl_sdl_format format = self->device.mask_format;
    const SDL_Rect whole = tl_whole_mask(self->view);
    if (!tl_device_fit_texture(&self->device, mask, format, SDL_TEXTUREACCESS_STREAMING, whole.w,
                               whole.h)) {
        tl_note_store_lost(&self->view->drawing->changes, TL_STORE_CPU_TEXTURE);
        tl_fail_sdl(error, "making a texture for the light");
        return NULL;
    }
    const tl_uploader texture = {&(upload){*mask, error},
                                 tl_order_of_format(format),
                                 tl_mask_is_halved(self) ? TL_OUTPUT_STORE_HALF : TL_OUTPUT_STORE,
                                 lock,
                                 unlock,
                                 self->device.keeps_own_copy ? NULL : update};
    return tl_upload_mask(self->view, &texture, error) ? *mask : NULL;
}

static const tl_back_end back_ends[] = {
    {
        .kind = TL_BACKEND_GPU,
        .store = TL_STORE_GPU_TEXTURE,
        .serves = suits_geometry,
        .paint = paint_with_geometry,
    },
    {
        .kind = TL_BACKEND_CPU,
        .store = TL_STORE_CPU_TEXTURE,
        .serves = is_software_renderer,
        .paint = paint_and_upload,
        .light = tl_light_by_reading_back,
    },
    {
        .kind = TL_BACKEND_CPU,
        .store = TL_STORE_CPU_TEXTURE,
        .can_crop = true,
        .serves = serves_always,
        .paint = paint_and_upload,
    },
};

const tl_back_end *tl_choose_back_end(const tl_sdl_view *self, bool has_plan)
{
    const tl_back_end *back_end = back_ends;
    while (!back_end->serves(self, has_plan))
        back_end++;
    return back_end;
}
