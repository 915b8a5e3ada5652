/* Corrects what the loader took cells for. Each brush has one [area] section of the scene. */
#pragma once

#include "play/game.h"

typedef enum brush_id {
    BRUSH_FLOOR,
    BRUSH_WATER,
    BRUSH_LOW,
    BRUSH_FACE,
    BRUSH_WALL,
    BRUSH_STANDING,
    BRUSH_OVERHEAD,
    BRUSH_ERASER,
    BRUSH_COUNT
} brush_id;

typedef struct brush {
    const char *title, *hint;
    Uint32 color;
    const char *area;       /* The section's name. */
    const char *role;       /* For a map that has art. */
    const char *keys[3][2]; /* And their values. */
} brush;

extern const brush brushes[BRUSH_COUNT];

/* Adds the cells up to the pointer to the stroke, which is painted when it ends. */
void brush_drag(game *demo);
void brush_end_stroke(game *demo);

/* Makes a wall floor, or floor a wall. */
void brush_toggle_wall(game *demo, cell at);

/* The stroke so far, or else the cell under the pointer. */
void brush_draw(game *demo);

SDL_Color brush_color(int id, Uint8 alpha);
