/* A scene with all that it takes to draw it on one renderer. */
#pragma once

#include "cli/options.h"
#include "paint/uprights.h"
#include "view/ground.h"
#include "view/scene.h"

/* A scene's light of this name is the player's torch, and says where the player starts. */
#define PLAYER_LIGHT "player"

/*
 * Start from all zeros, and close it even if opening failed. It borrows the scene and renderer,
 * and must be opened again when the scene reloads.
 */
typedef struct scene_view {
    tl_scene *scene;
    tl_world *world;
    SDL_Renderer *renderer;
    tl_view *view;
    ground colors, normals;
    sprite_set sprites;
    upright_list uprights;
    SDL_Texture *unlit;
    bool has_art;              /* The map has its own. */
    bool has_normals;          /* The tilesets' normal maps are in use. */
    double light_milliseconds; /* Spent in the library, in the last frame. */
} scene_view;

/* How to draw the ground. */
typedef struct frame_options {
    bool is_flat;     /* Leaves out the tilesets' normal maps. */
    bool shows_parts; /* Colours the level by what it was taken for, in place of lighting it. */
} frame_options;

/* Obeys --backend. Without art, it can draw only the mask. */
exit_status scene_view_open(scene_view *display, tl_scene *scene, SDL_Renderer *renderer,
                            const arguments *read, art_choice art);
void scene_view_close(scene_view *display);

/* Decides again whether normal maps would show. */
void scene_view_choose_normals(scene_view *display);

/*
 * Stands the lights' sprites in the world, and `hero` unless that is NULL. It needs the art. A map
 * with art of its own gets none of them, but for the characters of a game that is being played.
 */
exit_status scene_view_place_sprites(scene_view *display, const camera *cam, const character *hero,
                                     bool is_played);

exit_status scene_view_draw_frame(scene_view *display, const camera *cam, frame_options options);

/* The light alone. */
exit_status scene_view_draw_mask(scene_view *display, const camera *cam);
