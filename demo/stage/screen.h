/* Something to draw on: a window, or a picture that needs no display. */
#pragma once

#include "cli/report.h"

#include <SDL_render.h>

/* Start from all zeros, and close it even if opening failed. */
typedef struct screen {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Surface *picture; /* Only a hidden screen has one. */
} screen;

/* A NULL `renderer_name` lets SDL choose. */
outcome screen_open_window(screen *output, const char *renderer_name, const char *title, int width,
                           int height);

/* A NULL `renderer_name` means the software renderer. */
outcome screen_open_hidden(screen *output, const char *renderer_name, int width, int height);

/* Brings a hidden screen's picture up to date with what has been drawn. */
outcome screen_read_picture(screen *output);

void screen_close(screen *output);
