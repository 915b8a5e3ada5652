/* The system's sans-serif font, as pictures of single characters. */
#pragma once

#include <SDL_stdinc.h>
#include <stdbool.h>

typedef struct font font;

typedef struct glyph {
    const Uint8 *coverage; /* Valid until the next glyph. */
    int width, height, pitch;
    int left, top; /* From the start of its baseline, with `top` upward. */
    int advance;
} glyph;

/* NULL if the system has none. */
font *font_open(bool is_bold);
void font_close(font *self);

/* `size` is in pixels. All zeros on failure. */
glyph font_render(font *self, Uint32 character, int size);
