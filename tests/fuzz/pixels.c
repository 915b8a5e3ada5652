/* The fuzzed calls that give a view's light as plain values. */
#include "fuzz/session.h"

#include <math.h>
#include <string.h>

enum {
    MOST_SPRITES = 6
};

void light_pixels(session *s)
{
    const int width = take_int(&s->in, 0, 80), height = take_int(&s->in, 1, 48);
    const int pitch = 4 * (width + take_int(&s->in, 0, 2));
    const bool is_bottom_up = take_chance(&s->in, 2);
    const tl_pixel_order order = (tl_pixel_order)take_option(&s->in, TL_PIXELS_ABGR);
    /* It ends with the last pixel, so that ASan sees a write past that. */
    const size_t last_row = (size_t)pitch * (size_t)(height - 1);
    const size_t size = SDL_max(last_row + 4 * (size_t)width, 1);
    uint8_t *bytes = malloc(size);
    require(bytes, "out of memory");
    memset(bytes, 200, size);
    reported(s, tl_view_light_pixels(s->view, bytes + (is_bottom_up ? last_row : 0), width, height,
                                     is_bottom_up ? -pitch : pitch, order, &s->error));
    for (size_t i = 0; width && i < size; i++)
        require((int)(i % (size_t)pitch) < 4 * width || bytes[i] == 200, "a row's padding changed");
    free(bytes);
}

void write_mask(session *s)
{
    const int width = take_int(&s->in, 0, 80), height = take_int(&s->in, 1, 48);
    tl_mask mask;
    if (!reported(s, tl_view_write_mask(s->view, width, height, TL_PIXELS_BGRA, &mask, &s->error)))
        return;
    assert_int_equal(mask.pixels.pitch, 4 * mask.pixels.width);
    const uint8_t *bytes = mask.pixels.data;
    for (int i = 0; i < mask.pixels.width * mask.pixels.height; i++)
        require(fabsf(bytes[4 * i + 3] * mask.gain - 255) <= 1, "alpha is not a light of 1");
}

void light_sprites(session *s)
{
    tl_upright_quad sprites[MOST_SPRITES];
    const int count = take_int(&s->in, 0, MOST_SPRITES);
    for (int i = 0; i < count; i++) {
        sprites[i].position = take_position(&s->in);
        sprites[i].base = take_number(&s->in, 0, 32);
        sprites[i].bottom = take_height(&s->in);
        sprites[i].top = take_height(&s->in);
    }
    tl_color corners[4 * MOST_SPRITES];
    if (reported(s, !tl_view_light_sprites(s->view, sprites, count, corners, &s->error)))
        for (int i = 0; i < 4 * count; i++)
            assert_light_level(corners[i]);
}
