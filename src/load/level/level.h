/*
 * Works out what a map's art shows, for any format. Its reader has left a collision grid, tile
 * values and layers of art. This cuts the art into cells, applies what the user said, and guesses
 * at the rest. Lengths are the map's own pixels, from the grid's corner.
 *
 * A *swatch* is one cell's worth of a picture, a *scrap* is a swatch in a cell, and a *clump* is
 * the scraps of one thing. A cell's *backing* is its frontmost scrap that nothing shows through.
 * What is *told* comes from the user, and a cell that is *settled* is not guessed at.
 */
#pragma once

#include "base/geometry.h"
#include "base/pixels.h"
#include "load/level/rules.h"

/* A cell is sampled this many times each way, so that its samples are the bits of one number. */
enum {
    TL_SAMPLES = 8,
    TL_ALL_SAMPLES = TL_SAMPLES * TL_SAMPLES,
    TL_NEARLY_ALL_SAMPLES = TL_ALL_SAMPLES - 3
};

/* Art that needs more than these is not cut up, so that a huge level still opens quickly. */
enum {
    TL_MAX_SCRAPS = 1 << 23,
    TL_MAX_SWATCHES = 1 << 18
};

#define TL_THING_SHADOW 0.75f /* its opacity */

typedef enum tl_heading {
    TL_EAST,
    TL_SOUTH,
    TL_WEST,
    TL_NORTH,
    TL_HEADINGS
} tl_heading;

/* One cell's worth of a picture, wherever it is used. */
typedef struct tl_swatch {
    tl_sprite sprite;           /* placed from the cell's corner */
    uint64_t opaque, blue;      /* samples, row by row from the top */
    uint8_t edges[TL_HEADINGS]; /* the opaque samples along each side */
    tl_rgba color;              /* the mean of what is opaque; alpha 0 if nothing at all shows */
    tl_box bounds;              /* of all that shows, from the cell's corner */
    bool is_full;               /* nothing beneath it shows */
    bool is_walked, repeats;    /* somewhere it is in an open cell; and beside itself both ways */
    bool is_floor, is_void;     /* the void is the black round a room */
    uint32_t open_borders, solid_borders; /* where walkers step onto it, and where it stops them */
} tl_swatch;

typedef enum tl_scrap_use {
    TL_USED_FLAT, /* it is lit as its cell is */
    TL_USED_STANDING,
    TL_USED_LOW,
    TL_USED_OVERHANGING
} tl_scrap_use;

/* A swatch in a cell. Scraps are numbered from 1, back to front. */
typedef struct tl_scrap {
    uint32_t swatch, cell;
    uint32_t below;  /* the next in its cell, or 0 */
    uint32_t sprite; /* the first scrap of the same sprite */
    uint32_t clump;  /* a scrap that it is joined to; in the end, the first of them all */
    int layer;
    uint8_t role, use;
    uint8_t depth;    /* how many scraps `below` leads to */
    bool is_told;     /* the user gave its role */
    bool is_water;    /* by the name of its layer, tileset, class or a property */
    bool is_building; /* it is part of one's picture */
    bool is_object;   /* it was placed by itself, not in a row of tiles */
} tl_scrap;

/* What is known of a cell. */
enum {
    TL_CELL_SOLID = 1 << 0,   /* it stops walkers */
    TL_CELL_BLOCKED = 1 << 1, /* it is solid, or has part of a wall's outline */
    TL_CELL_SETTLED = 1 << 2, /* the user said what it is */
    TL_CELL_WATER = 1 << 3,   /* or lava, or a pit */
    TL_CELL_SHORE = 1 << 4,
    TL_CELL_THING = 1 << 5,    /* the foot of something free-standing is in it */
    TL_CELL_LOW = 1 << 6,      /* furniture is */
    TL_CELL_BUILDING = 1 << 7, /* a building's art fills it */
    TL_CELL_WALL = 1 << 8,     /* it stops light */
    TL_CELL_FACE = 1 << 9,     /* it is a wall's front, however high up */
    TL_CELL_REMADE = 1 << 10,  /* its tile value says all, whatever outlines the reader found */
    TL_CELL_VISITED = 1 << 11
};

typedef struct tl_level {
    tl_loader *loader;
    tl_file_position place;
    int columns, rows;
    size_t cell_count;
    tl_point cell; /* its size */
    tl_rules rules;
    TL_ARRAY(tl_swatch) swatches; /* number 0 stands for a cell with no art */
    TL_ARRAY(tl_scrap) scraps;
    uint32_t *tops;   /* the frontmost scrap of each cell */
    uint16_t *marks;  /* of each cell */
    tl_point *shifts; /* of each layer's art from the cells that it is sampled in */
    bool has_rules, has_collision, is_outdoors;
    bool is_cut_up; /* the art is in scraps; unless it is too large, or not on square cells */
    bool is_too_large, lacks_art;
    size_t sprite_count, tall_things;
    size_t lost_billboards;      /* that were past the limit */
    size_t told_hexagons;        /* whose form a rule changed after their outlines were made */
    struct tl_cell_areas *areas; /* of each cell; NULL if no area has a role */
    struct tl_cutter *cutter;
    tl_pair_map changed_values; /* by the old value and the change */
} tl_level;

#define TL_NO_CELL SIZE_MAX

/* The neighbour on one side. Both take and give TL_NO_CELL. */
static inline size_t tl_cell_beside(const tl_level *level, size_t cell, tl_heading side)
{
    const size_t columns = (size_t)level->columns;
    if (cell == TL_NO_CELL)
        return cell;
    if (side == TL_EAST)
        return (cell + 1) % columns ? cell + 1 : TL_NO_CELL;
    if (side == TL_WEST)
        return cell % columns ? cell - 1 : TL_NO_CELL;
    if (side == TL_SOUTH)
        return cell + columns < level->cell_count ? cell + columns : TL_NO_CELL;
    return cell >= columns ? cell - columns : TL_NO_CELL;
}

/* Whether a cell has any of these marks. Off the grid there are none. */
static inline bool tl_is_marked(const tl_level *level, size_t cell, unsigned marks)
{
    return cell != TL_NO_CELL && level->marks[cell] & marks;
}

/* Counts row by row through some cells. */
static inline size_t tl_nth_cell(const tl_level *level, tl_rect cells, int n)
{
    return (size_t)(cells.y + n / cells.w) * (size_t)level->columns +
           (size_t)(cells.x + n % cells.w);
}

static inline tl_box tl_box_of_cell(const tl_level *level, size_t cell)
{
    const size_t column = cell % (size_t)level->columns, row = cell / (size_t)level->columns;
    const tl_point corner = {(double)column * level->cell.x, (double)row * level->cell.y};
    return tl_box_moved((tl_box){0, 0, level->cell.x, level->cell.y}, corner);
}

/* Where its cell's worth of art is drawn. */
static inline tl_box tl_box_of_scrap(const tl_level *level, const tl_scrap *scrap)
{
    return tl_box_moved(tl_box_of_cell(level, scrap->cell), level->shifts[scrap->layer]);
}

static inline tl_swatch *tl_swatch_of(const tl_level *level, const tl_scrap *scrap)
{
    return &level->swatches.items[scrap->swatch];
}

/* Number 0 gives NULL. */
static inline tl_scrap *tl_scrap_at(const tl_level *level, uint32_t number)
{
    return number ? &level->scraps.items[number] : NULL;
}

static inline uint32_t tl_number_of(const tl_level *level, const tl_scrap *scrap)
{
    return (uint32_t)(scrap - level->scraps.items);
}

/* A cell's scraps, from the front. */
#define TL_EACH_SCRAP(scrap, level, cell)                                                          \
    for (tl_scrap *scrap = tl_scrap_at(level, (level)->tops[cell]); scrap; /* NOLINT */            \
         (scrap) = tl_scrap_at(level, (scrap)->below))

static inline int tl_count_samples(uint64_t samples)
{
    samples -= samples >> 1 & 0x5555555555555555u;
    samples = (samples & 0x3333333333333333u) + (samples >> 2 & 0x3333333333333333u);
    return (int)(((samples + (samples >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u >> 56);
}

static inline bool tl_is_green(tl_rgba color)
{
    return color.g > color.r && color.g > color.b + 16;
}

static inline uint8_t tl_sample_row(uint64_t samples, int row)
{
    return (uint8_t)(samples >> row * TL_SAMPLES);
}

/* ---- sprites.c ---- */

typedef bool tl_sprite_step(void *user, const tl_art_sprite *found);

/* Takes a step for each sprite, hidden ones too, from the back. False as soon as one fails. */
bool tl_for_each_sprite(const tl_level *level, tl_sprite_step *step, void *user);

/* A point on the floor, in the cell that a sprite was put in. It is from the world's origin. */
tl_point tl_foot_of_sprite(const tl_level *level, const tl_art_sprite *found);

/* Whether a sprite shows, and lies square to the grid so that it can be sampled. */
bool tl_can_sample(const tl_level *level, const tl_art_sprite *found);

/* Whether it is the picture of an image layer or a background, and not a tile. */
bool tl_is_backdrop(const tl_level *level, const tl_art_sprite *found);

/* ---- swatches.c ---- */

/* What a sprite shows at a point. A painted shadow or a glow counts as clear. */
tl_rgba tl_sample_sprite(const tl_art_store *art, const tl_sprite *sprite, tl_point at);

/* For a sprite that is placed from the corner of a cell of this size. */
tl_swatch tl_make_swatch(const tl_art_store *art, const tl_sprite *sprite, tl_point cell);

/* ---- roles.c ---- */

/* Hides marker layers and finds overhead ones, and gives the art the roles that the user did. */
bool tl_give_roles(tl_level *level);

/* The cells whose centres an area covers. There may be none. */
tl_rect tl_cells_of_area(const tl_level *level, const tl_area *area);

/* The area whose role a layer's art takes in a cell, or NULL. */
tl_area *tl_find_area_with_role(const tl_level *level, const tl_art_layer *layer, size_t cell);

/* The tile value at a point of the floor, or in the nearest cell. */
uint8_t tl_value_at(const tl_level *level, tl_point point);

/* ---- diamonds.c ---- */

/* Makes billboards of the tall sprites of an isometric or staggered map. */
bool tl_stand_on_diamonds(tl_level *level);

/* ---- survey.c ---- */

/* Cuts the art that is drawn into scraps, and marks what the map's reader found in each cell. */
bool tl_survey_level(tl_level *level);

/* The cells that a box overlaps. False if there are none. */
bool tl_cells_under(const tl_level *level, tl_box box, tl_rect *cells);
bool tl_cells_of_sprite(const tl_level *level, const tl_art_sprite *found, tl_rect *cells);

/* From the grid's corner. */
tl_box tl_bounds_of_wall(const tl_level *level, const tl_tile_properties *occluder);

/* ---- albedos.c ---- */

/* Gives each cell its art's mean colour. Call it once the tile values are final. */
bool tl_find_albedos(tl_level *level);

/* ---- ground.c ---- */

/* Finds the swatches that are floor, and the cells that are water. */
void tl_find_ground(tl_level *level);

/* The first scrap from this one down that hides all below it and is no thing's, or NULL. */
const tl_scrap *tl_find_backing(const tl_level *level, uint32_t from);

/* Whether that backing is floor or water. */
bool tl_is_ground(const tl_level *level, const tl_scrap *backing);

/* Whether a scrap is a floor tile that is laid over whole areas. */
bool tl_is_terrain(const tl_level *level, const tl_scrap *scrap);

/* ---- clumps.c ---- */

/* Scraps that make one picture. Its box is in samples. */
typedef struct tl_clump {
    tl_box box;
    int opaque, cut; /* samples: all of them, and those on an edge that leads nowhere */
    int foot_width;  /* samples, a little above its bottom */
    int blue, green;
    int cells, solid_cells, solid_foot_cells, cells_on_wall, cells_on_water;
    bool is_overhead, is_underfoot; /* in part */
    bool is_raised;                 /* its layer, or its being an object, says that it stands */
    bool is_told_to_stand, is_wall_art, has_terrain, is_on_wall, is_at_rim;
    bool is_laid; /* on a layer that is named as ground is, and walked on elsewhere */
    bool is_one_object;
} tl_clump;

typedef enum tl_joining {
    TL_JOIN_AS_IN_TILESET, /* only what lies side by side in the tileset too */
    TL_JOIN_TOUCHING
} tl_joining;

typedef bool tl_clump_visitor(tl_level *level, const tl_clump *clump, const uint32_t *scraps,
                              size_t count);

/* Joins the scraps that are still flat and lie on the ground, and visits each clump. */
bool tl_visit_clumps(tl_level *level, tl_joining joining, tl_clump_visitor *visit);

/* ---- things.c ---- */

/* Finds trees, posts, furniture and buildings. Without `guesses`, only what is told to stand. */
bool tl_find_things(tl_level *level, bool guesses);

/* Makes one billboard of these scraps, which are in order from the back. */
bool tl_stand_up(tl_level *level, const uint32_t *scraps, size_t count);

/* ---- walls.c ---- */

/* Decides which blocked cells are wall to light, and adds those that a wall's art covers. */
bool tl_find_walls(tl_level *level);

/* Whether the art is drawn in three-quarter view. It needs the things and the walls. */
bool tl_looks_three_quarter(const tl_level *level);

/* ---- overhangs.c ---- */

/* Finds the art that reaches up from walls over open ground. */
void tl_find_overhangs(tl_level *level, int face_cells);

/* Makes billboards of that art, and of what the user said is overhead or unlit. */
bool tl_cut_overhangs(tl_level *level, int face_cells);
bool tl_cut_flat_layers(tl_level *level);

/* ---- cutouts.c ---- */

/*
 * Adds a billboard whose picture is these scraps, in order from the back, as far as they lie in
 * `box`. Those that have TL_ERASES set hide the ones before them. `def` gives all but its picture.
 */
#define TL_ERASES 0x80000000u
bool tl_add_cutout(tl_level *level, const uint32_t *scraps, size_t count, tl_box box, tl_point foot,
                   tl_billboard_def def);

/* The same for one sprite. `foot` is on the floor, in the map's own pixels. */
bool tl_add_whole_cutout(tl_level *level, const tl_sprite *sprite, tl_point foot,
                         tl_billboard_def def);

/* Paints their pictures into atlases. */
bool tl_finish_cutouts(tl_level *level);

/* ---- report.c ---- */

/* Writes the scene's lines about what was guessed, and about rules that could not be followed. */
void tl_report_level(const tl_level *level, bool guessed_view);

/* ---- values.c ---- */

/* Both change the map's tile values. The guesses leave alone the cells that the rules settled. */
bool tl_apply_rules(tl_level *level);
bool tl_apply_guesses(tl_level *level);

/* Drops the occluders that cells have replaced, and keeps the collision grid as it was. */
bool tl_finish_values(tl_level *level);
