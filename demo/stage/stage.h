/* A scene with all that it takes to draw it on one renderer. */
#pragma once

#include "cli/options.h"
#include "map_art.h"
#include "stage/tileset.h"

#include <tilelight/load.h>

/* A scene's light of this name is the player's torch, and says where the player starts. */
#define PLAYER_LIGHT "player"

/* Start from all zeros, and close it even if opening failed. It borrows the scene and renderer. */
typedef struct stage {
    const tl_scene *scene;
    tl_world *world;
    SDL_Renderer *renderer;
    tl_view *view;
    tileset tiles;
    map_art *art; /* NULL if the map has none of its own. */
} stage;

/* Obeys --backend. With --mask, it loads nothing that stage_draw_map needs. */
outcome stage_open(stage *set, const tl_scene *scene, SDL_Renderer *renderer,
                   const arguments *read);
void stage_close(stage *set);

/* The unlit map. */
void stage_draw_map(const stage *set, const camera *shot);

/* Returns false, and draws nothing, if there is no such light. */
bool stage_draw_at_light(const stage *set, const camera *shot, sprite look, tl_light_id light);

/* Plain white, on which the light shows as the mask itself. */
void stage_draw_blank(const stage *set);

outcome stage_draw_light(const stage *set, const camera *shot);
