/* Draws text and shapes in window units, at the display's own resolution. */
#pragma once

#include "ui/stamps.h"

#define LINE_HEIGHT 17.0f

#define TEXT_COLOR ((SDL_Color){226, 228, 235, 255})
#define DIM_COLOR ((SDL_Color){150, 155, 170, 255})
#define FAINT_COLOR ((SDL_Color){98, 103, 118, 255})
#define ACCENT_COLOR ((SDL_Color){255, 190, 100, 255})
#define ERROR_COLOR ((SDL_Color){255, 96, 96, 255})
#define PANEL_COLOR ((SDL_Color){27, 29, 36, 255})

enum {
    GRADIENT_SIDE = 32
};

/* Start from all zeros, and close it even if opening failed. */
typedef struct pen {
    SDL_Renderer *renderer;
    float scale; /* Pixels to a unit. */
    float left;  /* Of the texture that it is drawing on, in the window. */
    stamp_sheet stamps;
    SDL_Texture *gradient;
} pen;

exit_status pen_open(pen *ink, SDL_Renderer *renderer);
void pen_close(pen *ink);

typedef enum text_style {
    TEXT_PLAIN = 0,
    TEXT_BOLD = 1,
    TEXT_CENTRED = 2,
    TEXT_SHOWS_END = 4 /* If it is too long, it loses its start instead. */
} text_style;

/* Smooth discs or squares about one centre, the largest first. A radius of 0 ends them. */
typedef struct badge {
    float radii[BADGE_LAYERS];
    SDL_Color colors[BADGE_LAYERS];
    bool is_square;
} badge;

void pen_badge(pen *ink, SDL_FPoint centre, badge look);
void pen_down_arrow(pen *ink, SDL_FPoint tip, float height, SDL_Color color);
void pen_box(pen *ink, SDL_FRect box, float corner_radius, SDL_Color color);
void pen_disc(pen *ink, SDL_FPoint centre, float radius, SDL_Color color);

/* Stretches a square of 0xRRGGBB colours smoothly over a box. */
void pen_gradient(const pen *ink, SDL_FRect box, const Uint32 *colors);

/* The pixels of a box. */
SDL_Rect pen_cover(const pen *ink, SDL_FRect box);

/* NULL ends the clipping. */
void pen_clip(const pen *ink, const SDL_FRect *box);

/* Texts are UTF-8. A line is drawn in the middle of the box's height, and cut short to fit. */
float pen_measure(pen *ink, const char *text, text_style style);
void pen_text(pen *ink, SDL_FRect box, const char *text, text_style style, SDL_Color color);

/* Wraps at the box's width and returns the height. With a clear colour, it only measures. */
float pen_paragraph(pen *ink, SDL_FRect box, const char *text, SDL_Color color);
