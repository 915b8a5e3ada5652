/* The frame that every contender draws on, with the clock that times it. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct stage {
    SDL_Surface *surface;   /* NULL on a window */
    SDL_Renderer *renderer; /* NULL for a host that draws its own pixels */
    SDL_Window *window;
    SDL_Point size;
    int patience_ms; /* Above 0, stage_time draws no more frames than it needs to fill this. */
} stage;

/* Ends the program with `reason` unless `ok`. */
void require(bool ok, const char *reason);
void require_sdl(bool ok);

/* `driver` names an SDL renderer, or is NULL for a bare surface. */
stage stage_open(const char *driver, int width);
void stage_close(const stage *on);

/* A texture of the stage's renderer. */
SDL_Texture *stage_create_texture(const stage *on, Uint32 format, SDL_TextureAccess access,
                                  SDL_Point size, SDL_BlendMode blend);

/* Stands in for the host's own drawing. */
void stage_draw_scene(const stage *on);

/* The median milliseconds of a frame: one call of `draw`, and all the drawing that it queued. */
double stage_time(const stage *on, int frames, void (*draw)(void *context, int frame),
                  void *context);
