/* A map's art, kept so that the part in view is quick to find. Lengths are the map's own pixels. */
#pragma once

#include "load/terrain.h"

/* A cell holds a tile's id, with Tiled's flip flags in its top bits. */
#define TL_CELL_FLIP_X 0x80000000u
#define TL_CELL_FLIP_Y 0x40000000u
#define TL_CELL_TRANSPOSE 0x20000000u
#define TL_CELL_THIRD_TURN 0x10000000u
#define TL_CELL_ID 0x0fffffffu

/* In degrees. For a hexagon, the flag that transposes other tiles is a sixth of a turn. */
static inline int tl_hexagon_turn(uint32_t cell)
{
    return (cell & TL_CELL_TRANSPOSE ? 60 : 0) + (cell & TL_CELL_THIRD_TURN ? 120 : 0);
}

/* Tiles of one size, cut from one image, with consecutive ids. */
typedef struct tl_sheet {
    uint32_t first_id, count;
    int image, columns, spacing;
    tl_rect first;       /* the first tile's source */
    tl_vec2 size;        /* as drawn */
    tl_vec2 offsets[2];  /* from a cell's bottom-left corner, by whether the tile is transposed */
    const char *tileset; /* its name */
    uint32_t first_tile; /* the first tile's id as the editor shows it */
    bool has_hexagons;
} tl_sheet;

typedef struct tl_tile_frame {
    double end_ms; /* infinite for a frame that stays */
    int image;
    tl_rect source;
} tl_tile_frame;

typedef struct tl_animated_tile {
    uint32_t id, frame_count;
    const tl_tile_frame *frames;
} tl_animated_tile;

typedef struct tl_art_layer {
    const char *name;
    tl_tile_properties properties; /* as the user gave them */
    bool is_hidden;                /* in the editor */
    bool is_wall, has_objects;
    bool starts_map; /* each map of a world has its own lowest layer */

    /* Set by tl_give_roles. */
    tl_role role;
    bool is_empty, is_lowest, is_named_wall, is_named_ground, is_named_marker;
} tl_art_layer;

/* What a tileset says of a tile. */
typedef struct tl_tile_note {
    uint32_t id;
    tl_tile_properties properties;
    bool is_water;
} tl_tile_note;

/* One sprite, or a row of tiles. */
typedef struct tl_art_piece {
    tl_sprite sprite;      /* of a row: its tint, and the first cell's place */
    int count;             /* in a row; 0 for one sprite */
    bool leftward;         /* the order in which a row is drawn */
    const uint32_t *cells; /* NULL in a row that repeats `sprite` */
    uint32_t cell;         /* the tile that `sprite` shows, or 0 */
    int layer;
    tl_animated_tile animation; /* of one sprite; it has no frames if that is still */
    uint8_t *told_roles; /* for each sprite, 1 more than the role that the user gave it; or NULL */
} tl_art_piece;

/* A sprite, with where it came from. Its image is -1 if that could not be read. */
typedef struct tl_art_sprite {
    tl_sprite sprite;
    const tl_art_piece *piece;
    uint32_t cell; /* its tile, or 0 */
    int column;    /* in its row */
    bool is_told;  /* the user gave its role */
} tl_art_sprite;

typedef void tl_art_visitor(void *user, const tl_art_sprite *sprite);

typedef struct tl_art_box {
    float left, top, right, bottom;
} tl_art_box;

typedef struct tl_art_store {
    TL_ARRAY(tl_art_image) images;
    TL_ARRAY(tl_sheet) sheets;             /* by rising id */
    TL_ARRAY(tl_art_layer) layers;         /* back to front */
    TL_ARRAY(tl_art_piece) pieces;         /* back to front */
    TL_ARRAY(tl_animated_tile) animations; /* by rising id */
    TL_ARRAY(tl_tile_note) notes;          /* by rising id */
    tl_rgba background;
    tl_vec2 scale;       /* world pixels for each of the map's */
    tl_art_box overhang; /* how far any tile reaches past its cell */
    tl_art_box *bounds;  /* a binary tree over the pieces, with its root at 1 */
    size_t leaves;
} tl_art_store;

/*
 * Searches items that each start with a uint32_t first id, in rising order. Gives the last whose id
 * is not above the cell's, or NULL.
 */
const void *tl_find_by_first_id(const void *items, size_t count, size_t item_size, uint32_t cell);

/* Sets a sprite's image, source and flips to a cell's. False if the sheet has no such tile. */
bool tl_sheet_cut(const tl_sheet *sheet, uint32_t cell, tl_sprite *sprite);

/* Gives one of a piece's sprites the role that the user asked for. False if out of memory. */
bool tl_art_tell_role(tl_art_piece *piece, tl_heap *heap, int column, tl_role role);

/* Call once, after the last piece is added. False if out of memory. */
bool tl_art_finish(tl_art_store *art, tl_heap *heap, tl_vec2 scale);

/* The sheet that has a cell's tile, or NULL. */
const tl_sheet *tl_art_find_sheet(const tl_art_store *art, uint32_t cell);

/* Visits the sprites that are drawn in an area of the world, placed in the world's pixels. */
void tl_art_visit(const tl_art_store *art, tl_frect area, double seconds, tl_sprite_visitor *visit,
                  void *user);

/* Visits every sprite, hidden ones too, in the map's own pixels. It needs no tl_art_finish. */
void tl_art_visit_all(const tl_art_store *art, tl_art_visitor *visit, void *user);
