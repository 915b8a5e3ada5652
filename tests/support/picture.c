/* Makes, reads and compares pictures. */
#include "support/picture.h"

SDL_Surface *picture_create(int width, int height, Uint32 argb)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    require(picture, "%s", SDL_GetError());
    assert_sdl(SDL_FillRect(picture, NULL, argb));
    return picture;
}

Uint32 *picture_pixel(const SDL_Surface *picture, int x, int y)
{
    return (Uint32 *)((Uint8 *)picture->pixels + y * picture->pitch) + x;
}

int channel_of(Uint32 argb, int channel)
{
    return (int)(argb >> (16 - 8 * channel) & 0xff);
}

int picture_red(const SDL_Surface *picture, int x, int y)
{
    return channel_of(*picture_pixel(picture, x, y), 0);
}

int pixel_difference(Uint32 a, Uint32 b)
{
    int largest = 0;
    for (; a != b; a >>= 8, b >>= 8)
        largest = SDL_max(largest, abs((int)(a & 0xff) - (int)(b & 0xff)));
    return largest;
}

bool pictures_agree(const SDL_Surface *a, const SDL_Surface *b, int tolerance)
{
    assert_int_equal(a->w, b->w);
    assert_int_equal(a->h, b->h);
    for (int y = 0; y < a->h; y++) {
        for (int x = 0; x < a->w; x++) {
            const Uint32 in_a = *picture_pixel(a, x, y), in_b = *picture_pixel(b, x, y);
            if (pixel_difference(in_a, in_b) > tolerance) {
                print_error("pixel (%d, %d) is %08x in one picture, %08x in the other\n", x, y,
                            (unsigned)in_a, (unsigned)in_b);
                return false;
            }
        }
    }
    return true;
}

void assert_same_and_free(SDL_Surface *a, SDL_Surface *b)
{
    assert_true(pictures_agree(a, b, 0));
    SDL_FreeSurface(a);
    SDL_FreeSurface(b);
}
