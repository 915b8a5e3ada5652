/* White pictures of characters and discs, made as they are needed and kept in one texture. */
#pragma once

#include "cli/report.h"
#include "ui/font.h"

#include <SDL_render.h>

typedef enum stamp_kind {
    STAMP_LETTER,
    STAMP_BOLD_LETTER,
    STAMP_DISC
} stamp_kind;

typedef struct stamp {
    Uint64 key; /* 0 in a free slot */
    SDL_Rect part;
    int left, top, advance; /* As a glyph's. */
} stamp;

enum {
    STAMP_SLOTS = 1024
};

/* Start from all zeros, and close it even if opening failed. */
typedef struct stamp_sheet {
    SDL_Texture *texture;
    font *fonts[2];
    stamp slots[STAMP_SLOTS];
    int count;
    SDL_Rect shelf; /* The used part of the row that is being filled. */
} stamp_sheet;

exit_status stamps_open(stamp_sheet *sheet, SDL_Renderer *renderer);
void stamps_close(stamp_sheet *sheet);

/* `size` is the font's or the disc's, in pixels. The part is valid until the next call. */
stamp stamps_find(stamp_sheet *sheet, stamp_kind kind, Uint32 character, int size);
