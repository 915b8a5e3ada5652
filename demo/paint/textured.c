/* Samples a picture along each row of a polygon. */
#include "paint/textured.h"

#include "base/tolerances.h"
#include "paint/shapes.h"

#include <math.h>

typedef struct brush {
    SDL_Surface *picture;
    const texture_map *map;
} brush;

static int texel_at(double place, int count, bool repeats)
{
    if (repeats)
        place -= count * floor(place / count);
    return (int)(place >= 0 ? SDL_min(place, count - 1) : 0);
}

static Uint32 blend(Uint32 under, Uint32 texel, const SDL_PixelFormat *format, Uint32 brightness)
{
    const Uint32 alpha = format->Amask ? texel >> format->Ashift & 255 : 255;
    if (!alpha)
        return under;
    const Uint8 shifts[] = {format->Bshift, format->Gshift, format->Rshift};
    Uint32 mixed = 0;
    for (int i = 0; i < 3; i++) {
        const Uint32 over = (texel >> shifts[i] & 255) * brightness / 255;
        mixed |= (over * alpha + (under >> 8 * i & 255) * (255 - alpha) + 127) / 255 << 8 * i;
    }
    return mixed;
}

static void paint_span(const void *user, int row, int left, int right)
{
    const brush *with = user;
    const texture_map map = *with->map;
    const SDL_PixelFormat *format = map.image->format;
    const Uint32 brightness = (Uint32)lroundf(255 * map.brightness);
    const bool is_copy = format->format == PICTURE_FORMAT && brightness == 255;
    const ptrdiff_t pitch = map.image->pitch / 4;
    const Uint32 *texels = (const Uint32 *)map.image->pixels + map.part.y * pitch + map.part.x;
    Uint32 *pixels = (Uint32 *)with->picture->pixels + (ptrdiff_t)row * (with->picture->pitch / 4);
    const screen_point start = tl_transform_point(&map.from_screen, (tl_point){0.5, row + 0.5});
    const SDL_Rect clip = with->picture->clip_rect;
    if (row < clip.y || row >= clip.y + clip.h)
        return;
    for (int x = SDL_max(left, clip.x); x < SDL_min(right, clip.x + clip.w); x++) {
        const int across =
            texel_at(start.x + x * map.from_screen.a, map.part.w, map.repeats_across);
        const int down = texel_at(start.y + x * map.from_screen.b, map.part.h, map.repeats_down);
        const Uint32 texel = texels[down * pitch + across];
        if (!map.plain_color)
            pixels[x] = is_copy ? texel : blend(pixels[x], texel, format, brightness);
        else if (texel & format->Amask)
            pixels[x] = map.plain_color;
    }
}

void paint_textured(SDL_Surface *picture, const screen_point *corners, int count,
                    const texture_map *map)
{
    /* Settles a pixel whose centre is exactly on an edge in the way that the library does. */
    screen_point nudged[TL_MAX_POINTS];
    for (int i = 0; i < count; i++)
        nudged[i] = (screen_point){corners[i].x + TL_NUDGE_RIGHT_PIXELS,
                                   corners[i].y + TL_NUDGE_DOWN_PIXELS};
    scan_polygon(nudged, count, picture->w, picture->h, paint_span, &(brush){picture, map});
}

void paint_textured_box(SDL_Surface *picture, screen_point top_left, screen_point bottom_right,
                        const texture_map *map)
{
    const screen_point corners[] = {
        top_left, {bottom_right.x, top_left.y}, bottom_right, {top_left.x, bottom_right.y}};
    paint_textured(picture, corners, 4, map);
}
