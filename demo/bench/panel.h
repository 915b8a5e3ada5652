/* The panel at the right of the window: its layout, its picture and its input. */
#pragma once

#include "play/game.h"

#include <SDL_events.h>

#define PANEL_WIDTH 320.0f
#define KNOB_RADIUS 6.0f
#define BUTTON_COLOR ((SDL_Color){46, 49, 61, 255})

bool panel_covers(const game *demo, SDL_FPoint point);

/* Fills the workbench's list of widgets. They are valid until the scene or the page changes. */
void panel_lay_out(game *demo);

/* The widget under the pointer, or NULL. */
const widget *panel_find(const game *demo);

void panel_draw(game *demo);
void panel_draw_widget(pen *ink, const workbench *bench, const widget *item, bool is_hovered);

/* The left button is pressed, or goes on dragging what it pressed. */
void panel_press(game *demo);
void panel_drag(game *demo);

/* Takes a key or a text, and returns true, while a value is being typed. */
bool panel_type(game *demo, const SDL_Event *event);

/* Sets the value that is being typed, if there is one. */
void panel_end_typing(game *demo);
