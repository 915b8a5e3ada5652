/* Times frames that only write a mask and composite it, by the cheapest plain route there is. */
#include "floor.h"

#include <tilelight/tilelight.h>

typedef struct upload {
    const stage *on;
    SDL_Texture *texture;
    Uint8 *mask;
} upload;

static void upload_and_composite(void *context, int frame)
{
    const upload *self = context;
    stage_draw_scene(self->on);
    SDL_memset(self->mask, frame, 4 * self->on->size.x * self->on->size.y);
    require_sdl(SDL_UpdateTexture(self->texture, NULL, self->mask, 4 * self->on->size.x) == 0 &&
                SDL_RenderCopy(self->on->renderer, self->texture, NULL, NULL) == 0);
}

static double time_upload(const stage *on, int frames, Uint32 format)
{
    upload self = {
        on,
        stage_create_texture(on, format, SDL_TEXTUREACCESS_STREAMING, on->size, SDL_BLENDMODE_MOD),
        SDL_malloc(4 * on->size.x * on->size.y)};
    require(self.mask, "out of memory");
    const double milliseconds = stage_time(on, frames, upload_and_composite, &self);
    SDL_DestroyTexture(self.texture);
    SDL_free(self.mask);
    return milliseconds;
}

/* SDL's software blend is slower than a loop that the compiler vectorises, so it is no floor. */
static void multiply_in_place(void *context, int frame)
{
    const stage *on = context;
    stage_draw_scene(on);
    if (on->renderer)
        SDL_RenderFlush(on->renderer);
    for (int y = 0; y < on->size.y; y++) {
        Uint8 mask[4 * TL_MAX_VIEW_SIDE];
        const int size = 4 * on->size.x;
        SDL_memset(mask, frame + y, size);
        Uint8 *restrict row = (Uint8 *)on->surface->pixels + y * on->surface->pitch;
        for (int i = 0; i < size; i++)
            row[i] = (row[i] * mask[i] + 255) >> 8;
    }
}

double time_floor(const stage *on, int frames)
{
    if (on->surface) {
        stage context = *on;
        return stage_time(on, frames, multiply_in_place, &context);
    }
    /* Which byte order a driver takes without converting it differs between drivers. */
    const double argb = time_upload(on, frames, SDL_PIXELFORMAT_ARGB8888);
    const double abgr = time_upload(on, frames, SDL_PIXELFORMAT_ABGR8888);
    return SDL_min(argb, abgr);
}
