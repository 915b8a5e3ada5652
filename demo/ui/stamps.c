/* Packs stamps in rows, and starts afresh when the texture is full. */
#include "ui/stamps.h"

#include <math.h>

enum {
    SHEET_SIDE = 1024,
    LARGEST_STAMP = 128
};

exit_status stamps_open(stamp_sheet *sheet, SDL_Renderer *renderer)
{
    sheet->fonts[STAMP_LETTER] = font_open(false);
    sheet->fonts[STAMP_BOLD_LETTER] = font_open(true);
    if (!sheet->fonts[STAMP_LETTER] || !sheet->fonts[STAMP_BOLD_LETTER])
        return FAIL("tilelight: cannot find a font; install one, such as fonts-dejavu-core");
    sheet->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                       SHEET_SIDE, SHEET_SIDE);
    return sheet->texture && SDL_SetTextureBlendMode(sheet->texture, SDL_BLENDMODE_BLEND) == 0
               ? STATUS_OK
               : FAIL_SDL("make a texture for the text");
}

void stamps_close(stamp_sheet *sheet)
{
    font_close(sheet->fonts[STAMP_LETTER]);
    font_close(sheet->fonts[STAMP_BOLD_LETTER]);
    if (sheet->texture)
        SDL_DestroyTexture(sheet->texture);
}

static Uint32 disc_coverage(int diameter, int x, int y)
{
    const float radius = (float)diameter / 2;
    const float inside = radius + 0.5f - hypotf((float)x + 0.5f - radius, (float)y + 0.5f - radius);
    return (Uint32)(255 * SDL_clamp(inside, 0, 1));
}

static stamp make_stamp(stamp_sheet *sheet, stamp_kind kind, Uint32 character, int size)
{
    const glyph shape = kind == STAMP_DISC ? (glyph){.width = size, .height = size}
                                           : font_render(sheet->fonts[kind], character, size);
    const int width = SDL_min(shape.width, LARGEST_STAMP);
    const int height = SDL_min(shape.height, LARGEST_STAMP);
    Uint32 pixels[LARGEST_STAMP * LARGEST_STAMP];
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            const Uint32 alpha =
                shape.coverage ? shape.coverage[y * shape.pitch + x] : disc_coverage(size, x, y);
            pixels[y * width + x] = alpha << 24 | 0xffffff;
        }
    SDL_Rect *shelf = &sheet->shelf;
    if (shelf->w + width > SHEET_SIDE)
        *shelf = (SDL_Rect){.y = shelf->y + shelf->h};
    const SDL_Rect part = {shelf->w, shelf->y, width, height};
    shelf->w += width;
    shelf->h = SDL_max(shelf->h, height);
    if (width && height)
        SDL_UpdateTexture(sheet->texture, &part, pixels, width * (int)sizeof *pixels);
    return (stamp){0, part, shape.left, shape.top, shape.advance};
}

stamp stamps_find(stamp_sheet *sheet, stamp_kind kind, Uint32 character, int size)
{
    if (sheet->count > STAMP_SLOTS / 2 ||
        sheet->shelf.y + sheet->shelf.h + LARGEST_STAMP > SHEET_SIDE) {
        SDL_zeroa(sheet->slots);
        sheet->count = 0;
        sheet->shelf = (SDL_Rect){0};
    }
    const Uint64 key = (Uint64)character << 32 | (Uint64)size << 8 | (Uint64)(kind + 1);
    size_t slot = (character * 3 + kind + (Uint32)size * 41) % STAMP_SLOTS;
    while (sheet->slots[slot].key && sheet->slots[slot].key != key)
        slot = (slot + 1) % STAMP_SLOTS;
    if (!sheet->slots[slot].key) {
        sheet->slots[slot] = make_stamp(sheet, kind, character, size);
        sheet->slots[slot].key = key;
        sheet->count++;
    }
    return sheet->slots[slot];
}
