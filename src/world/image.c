/* Copies surfaces into a world, as cookies. */
#include "base/error.h"
#include "world/world.h"

#include <stdlib.h>

#define WIDEST_SMOOTH_SPAN 64

static int channel(uint32_t texel, int shift)
{
    return (int)(texel >> shift & 0xff);
}

/* Whether `middle` is within a step and a half of the mean of its neighbours. */
static bool is_between(uint32_t before, uint32_t middle, uint32_t after)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (abs(channel(before, shift) + channel(after, shift) - 2 * channel(middle, shift)) > 3)
            return false;
    return true;
}

static bool is_smooth_over(const tl_image *image, int span)
{
    const int half = span / 2, width = image->width;
    for (int y = 0; y < image->height; y++) {
        const uint32_t *at = image->texels + y * width;
        const int up = SDL_min(half, y) * width,
                  down = SDL_min(half, image->height - 1 - y) * width;
        for (int x = 0; x < width; x++)
            if (!is_between(at[SDL_max(x - half, 0)], at[x], at[SDL_min(x + half, width - 1)]) ||
                !is_between(at[x - up], at[x], at[x + down]))
                return false;
    }
    return true;
}

static void fill(tl_image *image, const SDL_Surface *surface)
{
    image->is_grey = true;
    for (int y = 0; y < surface->h; y++) {
        const uint32_t *row =
            (const uint32_t *)((const char *)surface->pixels + y * surface->pitch);
        for (int x = 0; x < surface->w; x++) {
            uint32_t texel = 0;
            for (int shift = 0; shift < 24; shift += 8)
                texel |= (uint32_t)(channel(row[x], shift) * channel(row[x], 24) + 127) / 255
                         << shift;
            image->texels[y * surface->w + x] = texel;
            image->is_grey &= texel == (texel & 0xff) * 0x010101;
        }
    }
    for (int span = 2; span <= WIDEST_SMOOTH_SPAN && is_smooth_over(image, span); span *= 2)
        image->smooth_span = span;
}

tl_image_id tl_create_image(tl_world *world, SDL_Surface *surface, tl_error *error)
{
    tl_image_id id = {0};
    if (!world || !surface) {
        tl_fail(error, TL_NULL_ARGUMENT, "the %s is NULL", world ? "surface" : "world");
        return id;
    }
    if (SDL_min(surface->w, surface->h) < 1 ||
        SDL_max(surface->w, surface->h) > TL_MAX_IMAGE_SIDE) {
        tl_fail(error, TL_BAD_OPTION, "the image is %d x %d: it must be 1 to %d pixels each way",
                surface->w, surface->h, TL_MAX_IMAGE_SIDE);
        return id;
    }
    SDL_Surface *plain = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
    if (!plain || SDL_LockSurface(plain) < 0) {
        tl_fail_sdl(error, "converting the image");
        SDL_FreeSurface(plain);
        return id;
    }
    uint32_t *texels =
        tl_allocate(&world->allocator, (size_t)(plain->w * plain->h), sizeof *texels);
    tl_verdict verdict = {error, TL_OK};
    tl_check_status(&verdict, texels ? TL_OK : TL_OUT_OF_MEMORY);
    tl_image *image = TL_ADD(&verdict, world, images, id);
    if (image && texels) {
        *image = (tl_image){.texels = texels, .width = plain->w, .height = plain->h};
        fill(image, plain);
    } else {
        tl_release(&world->allocator, texels);
    }
    SDL_FreeSurface(plain);
    return id;
}

tl_status tl_destroy_image(tl_world *world, tl_image_id id)
{
    tl_verdict verdict = {0};
    tl_image *image = TL_FIND(&verdict, world, images, id);
    if (image) {
        tl_release(&world->allocator, image->texels);
        tl_world_remove(world, &world->images, id.value);
    }
    return verdict.status;
}
