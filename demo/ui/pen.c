/* Turns window units into whole pixels, for SDL2_gfx's shapes and for stamps. */
#include "ui/pen.h"

#include <SDL2_gfxPrimitives.h>
#include <math.h>

#define FONT_SIZE 12.0f
#define BASELINE 4.3f /* Below the middle of a line. */

exit_status pen_open(pen *ink, SDL_Renderer *renderer)
{
    ink->renderer = renderer;
    ink->gradient = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                      GRADIENT_SIDE, GRADIENT_SIDE);
    if (!ink->gradient)
        return FAIL_SDL("make a texture for the colour picker");
    SDL_SetTextureScaleMode(ink->gradient, SDL_ScaleModeLinear);
    return stamps_open(&ink->stamps, renderer);
}

void pen_close(pen *ink)
{
    stamps_close(&ink->stamps);
    if (ink->gradient)
        SDL_DestroyTexture(ink->gradient);
}

static int in_pixels(const pen *ink, float units)
{
    return (int)floorf(units * ink->scale + 0.5f);
}

static SDL_Point pixel_at(const pen *ink, float x, float y)
{
    return (SDL_Point){in_pixels(ink, x) - in_pixels(ink, ink->left), in_pixels(ink, y)};
}

SDL_Rect pen_cover(const pen *ink, SDL_FRect box)
{
    const SDL_Point from = pixel_at(ink, box.x, box.y);
    const SDL_Point to = pixel_at(ink, box.x + box.w, box.y + box.h);
    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

void pen_gradient(const pen *ink, SDL_FRect box, const Uint32 *colors)
{
    const SDL_Rect pixels = pen_cover(ink, box);
    SDL_UpdateTexture(ink->gradient, NULL, colors, GRADIENT_SIDE * (int)sizeof *colors);
    SDL_RenderCopy(ink->renderer, ink->gradient, NULL, &pixels);
}

void pen_clip(const pen *ink, const SDL_FRect *box)
{
    const SDL_Rect pixels = box ? pen_cover(ink, *box) : (SDL_Rect){0};
    SDL_RenderSetClipRect(ink->renderer, box ? &pixels : NULL);
}

static void press(const pen *ink, const stamp *picture, SDL_Point at)
{
    const SDL_Rect *part = &picture->part;
    if (!SDL_RectEmpty(part))
        SDL_RenderCopy(ink->renderer, ink->stamps.texture, part,
                       &(SDL_Rect){at.x + picture->left, at.y - picture->top, part->w, part->h});
}

/* SDL2_gfx's coordinates wrap at 16 bits, and so do the differences between them. */
static Sint16 for_gfx(int pixel)
{
    return (Sint16)SDL_clamp(pixel, SDL_MIN_SINT16 / 4, SDL_MAX_SINT16 / 2);
}

void pen_box(pen *ink, SDL_FRect box, float corner_radius, SDL_Color color)
{
    const SDL_Rect all = pen_cover(ink, box);
    /* It leaves a box hollow unless two pixels lie between the corners. */
    const int radius = SDL_min(in_pixels(ink, corner_radius), SDL_min(all.w, all.h) / 2 - 1);
    if (!SDL_RectEmpty(&all))
        roundedBoxRGBA(ink->renderer, for_gfx(all.x), for_gfx(all.y), for_gfx(all.x + all.w - 1),
                       for_gfx(all.y + all.h - 1), for_gfx(SDL_max(radius, 0)), color.r, color.g,
                       color.b, color.a);
}

void pen_down_arrow(pen *ink, SDL_FPoint tip, float height, SDL_Color color)
{
    const SDL_Point at = pixel_at(ink, tip.x, tip.y);
    const int size = in_pixels(ink, height);
    filledTrigonRGBA(ink->renderer, for_gfx(at.x), for_gfx(at.y), for_gfx(at.x - size),
                     for_gfx(at.y - size), for_gfx(at.x + size), for_gfx(at.y - size), color.r,
                     color.g, color.b, color.a);
}

void pen_badge(pen *ink, SDL_FPoint centre, badge look)
{
    stamp_design design = {.kind = look.is_square ? STAMP_SQUARE_BADGE : STAMP_ROUND_BADGE};
    for (int i = 0; i < BADGE_LAYERS; i++) {
        design.sizes[i] = in_pixels(ink, look.radii[i]);
        design.colors[i] = look.colors[i];
    }
    press(ink, stamps_find(&ink->stamps, &design), pixel_at(ink, centre.x, centre.y));
}

void pen_disc(pen *ink, SDL_FPoint centre, float radius, SDL_Color color)
{
    pen_badge(ink, centre, (badge){.radii = {radius}, .colors = {color}});
}

/* Takes one character of UTF-8. A stray byte stands for itself. */
static const stamp *take_letter(pen *ink, const char **text, text_style style, SDL_Color color)
{
    Uint32 character = (Uint8) * (*text)++;
    int more = character >= 0xf0 ? 3 : character >= 0xe0 ? 2 : character >= 0xc0;
    if (more)
        character &= 0x3fu >> more;
    for (; more && (**text & 0xc0) == 0x80; more--)
        character = character << 6 | (*(*text)++ & 0x3f);
    const stamp_design design = {style & TEXT_BOLD ? STAMP_BOLD_LETTER : STAMP_LETTER,
                                 character,
                                 {in_pixels(ink, FONT_SIZE)},
                                 {color}};
    return stamps_find(&ink->stamps, &design);
}

/* Returns its width. */
static int skip_letter(pen *ink, const char **text, text_style style)
{
    return take_letter(ink, text, style, TEXT_COLOR)->advance;
}

/* Where the part of a text that fits in `width` pixels ends. */
static const char *fit(pen *ink, const char *text, text_style style, int width)
{
    for (const char *next = text; *next; text = next) {
        width -= skip_letter(ink, &next, style);
        if (width < 0)
            break;
    }
    return text;
}

static int measure(pen *ink, const char *text, text_style style)
{
    int width = 0;
    while (*text)
        width += skip_letter(ink, &text, style);
    return width;
}

float pen_measure(pen *ink, const char *text, text_style style)
{
    return ceilf((float)measure(ink, text, style) / ink->scale) + 1;
}

/* Returns where it ends. */
static int write_run(pen *ink, const char *text, const char *end, SDL_Point at, text_style style,
                     SDL_Color color)
{
    while (text < end) {
        const stamp *letter = take_letter(ink, &text, style, color);
        press(ink, letter, at);
        at.x += letter->advance;
    }
    return at.x;
}

void pen_text(pen *ink, SDL_FRect box, const char *text, text_style style, SDL_Color color)
{
    static const char dots[] = "\xe2\x80\xa6";
    const SDL_Rect room = pen_cover(ink, box);
    int width = measure(ink, text, style);
    while (style & TEXT_SHOWS_END && *text && width > room.w)
        width -= skip_letter(ink, &text, style);
    SDL_Point at = pixel_at(ink, box.x, box.y + box.h / 2 + BASELINE);
    if (width <= room.w) {
        at.x += style & TEXT_CENTRED ? (room.w - width) / 2 : 0;
        write_run(ink, text, text + SDL_strlen(text), at, style, color);
        return;
    }
    const char *end = fit(ink, text, style, room.w - measure(ink, dots, style));
    at.x = write_run(ink, text, end, at, style, color);
    write_run(ink, dots, dots + SDL_strlen(dots), at, style, color);
}

float pen_paragraph(pen *ink, SDL_FRect box, const char *text, SDL_Color color)
{
    float height = 0;
    while (*text) {
        const char *end = fit(ink, text, TEXT_PLAIN, in_pixels(ink, box.w)), *space = end;
        while (*end && space > text && *space != ' ')
            space--;
        end = space > text ? space : SDL_max(end, text + 1);
        const SDL_Point at = pixel_at(ink, box.x, box.y + height + LINE_HEIGHT / 2 + BASELINE);
        if (color.a)
            write_run(ink, text, end, at, TEXT_PLAIN, color);
        height += LINE_HEIGHT;
        text = end + (*end == ' ');
    }
    return height;
}
