/* Copies pixels into a world, as cookies and billboards. */
#include "base/error.h"
#include "base/pixels.h"
#include "world/world.h"

#include <stdlib.h>

#define WIDEST_SMOOTH_SPAN 64

/* Whether `middle` is within a step and a half of the mean of its neighbours. */
static bool is_between(int before, int middle, int after)
{
    return abs(before + after - 2 * middle) <= 3;
}

static bool is_smooth_over(const tl_image *image, int span)
{
    const int half = span / 2, width = image->width, pitch = width + 1, rows = image->height + 1;
    for (int line = 0; line < (image->is_grey ? 1 : 3) * rows; line++) {
        const uint16_t *at = image->texels + line * pitch;
        const int up = TL_MIN(half, line % rows) * pitch,
                  down = TL_MIN(half, rows - 1 - line % rows) * pitch;
        for (int x = 0; x < width; x++)
            if (!is_between(at[TL_MAX(x - half, 0)], at[x], at[TL_MIN(x + half, width)]) ||
                !is_between(at[x - up], at[x], at[x + down]))
                return false;
    }
    return true;
}

static void fill(tl_image *image, const tl_pixels *pixels)
{
    const size_t plane = tl_plane_size(image->width, image->height);
    const int alpha = tl_channel_offset(pixels->order, TL_ALPHA_CHANNEL);
    uint16_t *red = image->texels;
    image->is_grey = true;
    for (int y = 0; y <= image->height; y++) {
        const uint8_t *row = tl_pixel_row(pixels, TL_MIN(y, image->height - 1));
        for (int x = 0; x <= image->width; x++, red++) {
            const uint8_t *pixel = row + 4 * TL_MIN(x, image->width - 1);
            for (int channel = 0; channel < 3; channel++) {
                const int level = pixel[tl_channel_offset(pixels->order, channel)];
                red[(size_t)channel * plane] = (uint8_t)((level * pixel[alpha] + 127) / 255);
            }
            red[TL_ALPHA_CHANNEL * plane] = pixel[alpha];
            image->is_grey &= red[0] == red[plane] && red[0] == red[2 * plane];
        }
    }
    for (int span = 2; span <= WIDEST_SMOOTH_SPAN && is_smooth_over(image, span); span *= 2)
        image->smooth_span = span;
    for (size_t channel = 0; channel <= TL_ALPHA_CHANNEL; channel++)
        tl_pair_rows(image->texels + channel * plane, image->width, image->height);
}

tl_image_id tl_create_image_from_pixels(tl_world *world, const tl_pixels *pixels, tl_error *error)
{
    tl_image_id id = {0};
    if (!world || !pixels) {
        tl_fail(error, TL_NULL_ARGUMENT, "the %s NULL", world ? "pixels are" : "world is");
        return id;
    }
    tl_verdict verdict = {error, TL_OK};
    tl_check_pixels(&verdict, pixels, 1, TL_MAX_IMAGE_SIDE);
    if (verdict.status)
        return id;
    uint16_t *texels = tl_allocate(&world->allocator, 4 * sizeof *texels,
                                   tl_plane_size(pixels->width, pixels->height));
    tl_check_status(&verdict, texels ? TL_OK : TL_OUT_OF_MEMORY);
    tl_image *image = TL_ADD(&verdict, world, images, id);
    if (image && texels) {
        *image = (tl_image){
            .texels = texels, .width = pixels->width, .height = pixels->height, .id = id.value};
        fill(image, pixels);
    } else {
        tl_release(&world->allocator, texels);
    }
    return id;
}

tl_status tl_destroy_image(tl_world *world, tl_image_id id)
{
    tl_verdict verdict = {0};
    tl_image *image = TL_FIND(&verdict, world, images, id);
    if (image) {
        tl_release(&world->allocator, image->texels);
        tl_pool_remove(&world->images, id.value);
        tl_note_change(&world->changes);
    }
    return verdict.status;
}
