/* A short game that uses every feature, and repeats the one call that fails. */
#pragma once

#include "support/rig.h"

enum {
    GAME_FRAMES = 5
};

typedef struct game_def {
    const rig *rig;
    tl_allocator allocator;
    bool is_plain; /* It has only hard, plain lights. */
    int threads, mask_scale;
    float pixel_size;
} game_def;

typedef struct game_result {
    int failures;
    tl_error error; /* Of the last failure. */
    SDL_Surface *frames[GAME_FRAMES];
} game_result;

/* Requires that at most one call fails, and that the renderer is left as it was even then. */
game_result play_game(const game_def *def);
void game_result_free(game_result *result);
