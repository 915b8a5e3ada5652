#include "sdl/upload.h"

#include "render/upload.h"
#include "sdl/formats.h"
#include "sdl/textures.h"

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

SDL_Texture *tl_upload_to_texture(tl_sdl_view *self, tl_error *error)
{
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

SDL_Texture *tl_upload_volumes(tl_sdl_view *self, SDL_Rect part, tl_error *error)
{
    tl_view *view = self->view;
    const SDL_Point size = {view->drawing->plan.volumes.width, view->drawing->plan.volumes.height};
    tl_pixels pixels;
    if (!tl_lock_texture(self, &self->uploaded_volumes, self->device.mask_format, size,
                         (SDL_Rect){0, part.y, size.x, part.h}, &pixels, error))
        return NULL;
    const bool is_painted = tl_frame_paint_volumes(view, &pixels, part.y, error);
    SDL_UnlockTexture(self->uploaded_volumes);
    view->stats.uploaded += 4 * (size_t)size.x * (size_t)part.h;
    return is_painted ? self->uploaded_volumes : NULL;
}
