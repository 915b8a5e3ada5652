/* Times frames that only write a mask and composite it, by the cheapest plain route there is. */
#include "floor.h"

#include "workload.h"

enum {
    PITCH = 4 * VIEW_WIDTH
};

typedef struct upload {
    const stage *on;
    SDL_Texture *texture;
    Uint8 *mask;
} upload;

static void upload_and_composite(void *context, int frame)
{
    const upload *self = context;
    stage_draw_scene(self->on);
    SDL_memset(self->mask, frame, PITCH * VIEW_HEIGHT);
    require_sdl(SDL_UpdateTexture(self->texture, NULL, self->mask, PITCH) == 0 &&
                SDL_RenderCopy(self->on->renderer, self->texture, NULL, NULL) == 0);
}

static double time_upload(const stage *on, int frames, Uint32 format)
{
    upload self = {on,
                   stage_create_texture(on, format, SDL_TEXTUREACCESS_STREAMING,
                                        (SDL_Point){VIEW_WIDTH, VIEW_HEIGHT}, SDL_BLENDMODE_MOD),
                   SDL_malloc(PITCH * VIEW_HEIGHT)};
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
    for (int y = 0; y < VIEW_HEIGHT; y++) {
        Uint8 mask[PITCH];
        SDL_memset(mask, frame + y, sizeof mask);
        Uint8 *restrict row = (Uint8 *)on->surface->pixels + y * on->surface->pitch;
        for (int i = 0; i < PITCH; i++)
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
