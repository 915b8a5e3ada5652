/* Packs stamps in rows, and starts afresh when the texture is full. */
#include "ui/stamps.h"

#include <SDL2_gfxPrimitives.h>
#include <SDL2_rotozoom.h>
#include <string.h>

enum {
    SHEET_SIDE = 1024,
    LARGEST_STAMP = 128,
    SAMPLES = 4 /* Along a side of a badge's pixel. */
};

exit_status stamps_open(stamp_sheet *sheet, SDL_Renderer *renderer)
{
    sheet->plain = font_open(false);
    sheet->bold = font_open(true);
    if (!sheet->plain || !sheet->bold)
        return FAIL("tilelight: cannot find a font; install one, such as fonts-dejavu-core");
    sheet->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                       SHEET_SIDE, SHEET_SIDE);
    return sheet->texture && SDL_SetTextureBlendMode(sheet->texture, SDL_BLENDMODE_BLEND) == 0
               ? STATUS_OK
               : FAIL_SDL("make a texture for the text");
}

void stamps_close(stamp_sheet *sheet)
{
    font_close(sheet->plain);
    font_close(sheet->bold);
    if (sheet->texture)
        SDL_DestroyTexture(sheet->texture);
}

static SDL_Surface *create_picture(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

static SDL_Surface *draw_letter(font *typeface, stamp *made)
{
    const glyph shape = font_render(typeface, made->design.character, made->design.sizes[0]);
    const SDL_Color color = made->design.colors[0];
    *made = (stamp){made->design, {0}, shape.left, shape.top, shape.advance};
    SDL_Surface *picture = create_picture(shape.width, shape.height);
    for (int y = 0; picture && y < shape.height; y++)
        for (int x = 0; x < shape.width; x++)
            ((Uint32 *)picture->pixels)[y * shape.width + x] = SDL_MapRGBA(
                picture->format, color.r, color.g, color.b, shape.coverage[y * shape.pitch + x]);
    return picture;
}

/* SDL2_gfx's filled shapes have hard edges, so they are drawn large and then shrunk. */
static SDL_Surface *draw_badge(stamp *made)
{
    const stamp_design *design = &made->design;
    made->top = SDL_min(design->sizes[0], LARGEST_STAMP / 2);
    made->left = -made->top;
    const int middle = SAMPLES * made->top;
    SDL_Surface *large = create_picture(2 * middle, 2 * middle), *picture = NULL;
    SDL_Renderer *renderer = large ? SDL_CreateSoftwareRenderer(large) : NULL;
    if (renderer) {
        const SDL_Color rim = design->colors[0]; /* Or the edge would fade to black. */
        SDL_FillRect(large, NULL, SDL_MapRGBA(large->format, rim.r, rim.g, rim.b, 0));
        for (int i = 0; i < BADGE_LAYERS && design->sizes[i]; i++) {
            const int radius = SDL_min(SAMPLES * design->sizes[i], middle);
            const Sint16 near = (Sint16)(middle - radius), far = (Sint16)(middle + radius - 1);
            const SDL_Color color = design->colors[i];
            roundedBoxRGBA(renderer, near, near, far, far,
                           (Sint16)(design->kind == STAMP_ROUND_BADGE ? radius : radius / 2),
                           color.r, color.g, color.b, color.a);
        }
        SDL_RenderFlush(renderer);
        SDL_DestroyRenderer(renderer);
        picture = shrinkSurface(large, SAMPLES, SAMPLES);
    }
    SDL_FreeSurface(large);
    return picture;
}

static SDL_Rect shelve(stamp_sheet *sheet, const SDL_Surface *picture)
{
    const int width = SDL_min(picture->w, LARGEST_STAMP);
    const int height = SDL_min(picture->h, LARGEST_STAMP);
    SDL_Rect *shelf = &sheet->shelf;
    if (shelf->w + width > SHEET_SIDE)
        *shelf = (SDL_Rect){.y = shelf->y + shelf->h};
    const SDL_Rect part = {shelf->w, shelf->y, width, height};
    shelf->w += width;
    shelf->h = SDL_max(shelf->h, height);
    if (width && height)
        SDL_UpdateTexture(sheet->texture, &part, picture->pixels, picture->pitch);
    return part;
}

static stamp make_stamp(stamp_sheet *sheet, const stamp_design *design)
{
    stamp made = {.design = *design};
    SDL_Surface *picture = design->kind == STAMP_LETTER        ? draw_letter(sheet->plain, &made)
                           : design->kind == STAMP_BOLD_LETTER ? draw_letter(sheet->bold, &made)
                                                               : draw_badge(&made);
    if (picture)
        made.part = shelve(sheet, picture);
    SDL_FreeSurface(picture);
    return made;
}

static size_t first_slot(const stamp_design *design)
{
    Uint32 sum = design->character * 13 + (Uint32)design->sizes[0] * 41;
    for (int i = 0; i < BADGE_LAYERS; i++)
        sum += design->colors[i].r * 31u + design->colors[i].g * 7u + design->colors[i].b;
    return sum % STAMP_SLOTS;
}

const stamp *stamps_find(stamp_sheet *sheet, const stamp_design *design)
{
    if (sheet->count > STAMP_SLOTS / 2 ||
        sheet->shelf.y + sheet->shelf.h + LARGEST_STAMP > SHEET_SIDE) {
        SDL_zeroa(sheet->slots);
        sheet->count = 0;
        sheet->shelf = (SDL_Rect){0};
    }
    size_t slot = first_slot(design);
    while (sheet->slots[slot].design.kind &&
           memcmp(&sheet->slots[slot].design, design, sizeof *design) != 0)
        slot = (slot + 1) % STAMP_SLOTS;
    if (!sheet->slots[slot].design.kind) {
        sheet->slots[slot] = make_stamp(sheet, design);
        sheet->count++;
    }
    return &sheet->slots[slot];
}
