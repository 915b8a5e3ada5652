/* A scene with all that it takes to draw it on one renderer. */
#pragma once

#include "cli/options.h"
#include "stage/relief.h"
#include "stage/scene.h"

/* A scene's light of this name is the player's torch, and says where the player starts. */
#define PLAYER_LIGHT "player"

/*
 * Start from all zeros, and close it even if opening failed. It borrows the scene and renderer,
 * and must be opened again when the scene reloads.
 */
typedef struct stage {
    tl_scene *scene;
    tl_world *world;
    SDL_Renderer *renderer;
    tl_view *view;
    scenery colors;
    relief bumps;
    bool has_relief;           /* The tilesets' normal maps are in use. */
    double light_milliseconds; /* Spent in the library, in the last frame. */
} stage;

/* What to draw besides the scene. */
typedef struct stage_extras {
    const figure *hero;       /* Or NULL. */
    const uint8_t *as_loaded; /* The grid before any edit, or NULL. */
    bool is_flat;             /* Leaves out the tilesets' normal maps. */
} stage_extras;

/* Obeys --backend. Without art, it can draw only the mask. */
outcome stage_open(stage *set, tl_scene *scene, SDL_Renderer *renderer, const arguments *read,
                   art_choice art);
void stage_close(stage *set);

/* Ground, its shadows, sprites, then light, so that no sprite is darkened by its own shadow. */
outcome stage_draw_frame(stage *set, const camera *shot, stage_extras extras);

/* The light alone, as the scene describes it. */
outcome stage_draw_mask(stage *set, const camera *shot);
