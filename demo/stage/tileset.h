/* The demo's own art, for maps that bring none. */
#pragma once

#include "cli/report.h"
#include "stage/grid.h"

/* In the order of the sheet's row of sprites. */
typedef enum sprite {
    SPRITE_BRAZIER,
    SPRITE_SCONCE,
    SPRITE_CANDLES,
    SPRITE_CRYSTAL,
    SPRITE_CAULDRON,
    SPRITE_RUNE,
    SPRITE_LANTERN,
    SPRITE_PLAYER_RIGHT, /* Standing, then two steps of the walk. */
    SPRITE_PLAYER_LEFT = SPRITE_PLAYER_RIGHT + 3
} sprite;

typedef struct tileset {
    SDL_Renderer *renderer;
    SDL_Texture *sheet;
    uint8_t shapes[256]; /* For each set of neighbouring walls, which of the 47 shapes fits it. */
} tileset;

outcome tileset_open(tileset *tiles, SDL_Renderer *renderer);
void tileset_close(tileset *tiles);

void tileset_draw_map(const tileset *tiles, const tl_world *world, const camera *shot);

/* Only the tiles that differ from `before`, an earlier copy of the grid. NULL draws them all. */
void tileset_draw_changes(const tileset *tiles, const tl_world *world, const camera *shot,
                          const uint8_t *before);

/* One tile in size. */
void tileset_draw_sprite(const tileset *tiles, const tl_world *world, const camera *shot,
                         sprite look, tl_vec2 centre);
