/*
 * Pictures of characters and badges, made as they are needed and kept in one texture. Each has its
 * own colours, since the software renderer takes several times as long to tint what it copies.
 */
#pragma once

#include "cli/report.h"
#include "ui/font.h"

#include <SDL_render.h>

enum {
    BADGE_LAYERS = 4,
    STAMP_SLOTS = 2048
};

typedef enum stamp_kind {
    STAMP_NONE,
    STAMP_LETTER,
    STAMP_BOLD_LETTER,
    STAMP_ROUND_BADGE,
    STAMP_SQUARE_BADGE
} stamp_kind;

/* A letter uses the first size and colour. A badge has a radius and a colour for each layer. */
typedef struct stamp_design {
    stamp_kind kind;
    Uint32 character;
    int sizes[BADGE_LAYERS]; /* In pixels, the largest first. */
    SDL_Color colors[BADGE_LAYERS];
} stamp_design;

typedef struct stamp {
    stamp_design design;
    SDL_Rect part;
    int left, top, advance; /* As a glyph's. A badge is placed by its middle. */
} stamp;

/* Start from all zeros, and close it even if opening failed. */
typedef struct stamp_sheet {
    SDL_Texture *texture;
    font *plain, *bold;
    stamp slots[STAMP_SLOTS];
    int count;
    SDL_Rect shelf; /* The used part of the row that is being filled. */
} stamp_sheet;

exit_status stamps_open(stamp_sheet *sheet, SDL_Renderer *renderer);
void stamps_close(stamp_sheet *sheet);

/* Valid until the next call. Its part is empty if it is blank or could not be made. */
const stamp *stamps_find(stamp_sheet *sheet, const stamp_design *design);
