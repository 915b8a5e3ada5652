/* Chooses each tile's pictures from its definition and its neighbours'. */
#include "paint/terrain.h"

#include "paint/shapes.h"

#include <math.h>

#define VARIANTS 16             /* Of floors, of litter and of wall trimmings. */
#define SMALL_LITTER 11         /* The rest is bulky, and stands only by walls. */
#define LEAST_TEXTURED_PIXELS 6 /* The texture of a smaller tile looks like noise. */
#define FACE_VARIANTS 8
#define PLAIN_WALL 1
#define NO_FACE (-1)

typedef struct terrain {
    const tileset *tiles;
    const canvas *on;
    tl_world_def grid;
    tl_tile_def defs[TILE_VALUES];
    bool has_sun;
} terrain;

typedef struct map_tile {
    cell at;
    const tl_tile_def *def;
    SDL_Rect place;
    uint32_t hash;
    float shown; /* The share of each picture, from its bottom edge, that fills `place`. */
} map_tile;

typedef bool neighbour_test(const terrain *land, const tl_tile_def *own, cell there);

static bool fills_cell(const tl_tile_def *def)
{
    return def->kind == TL_TILE_WALL && def->point_count == 0;
}

static bool glows(const tl_tile_def *def)
{
    return def->emission.r + def->emission.g + def->emission.b > 0;
}

static float level_of(const tl_tile_def *def)
{
    return def->point_count ? 0 : def->height;
}

/* Off the map is open floor. */
static const tl_tile_def *def_at(const terrain *land, cell at)
{
    const tl_world_def *grid = &land->grid;
    return &land->defs[grid_contains(grid, at) ? grid->tiles[grid_index(grid, at)] : 0];
}

/* How many tiles of wall lie between a cell and the ground, if three-quarter view gives it a face.
 */
static int tiles_above_foot(const terrain *land, cell at)
{
    const tl_tile_def *def = def_at(land, at);
    if (def->face || def->rise > 0)
        return NO_FACE;
    for (int up = 0; fills_cell(def) && (float)up * land->grid.tile_size.y < land->grid.face_height;
         up++) {
        def = def_at(land, (cell){at.column, at.row + up + 1});
        if (def->kind != TL_TILE_WALL)
            return up;
    }
    return NO_FACE;
}

/* The share of a cell, from its bottom edge, that such a face takes. */
static float face_share(const terrain *land, cell at)
{
    const int up = tiles_above_foot(land, at);
    return up == NO_FACE ? 0
                         : fminf(land->grid.face_height / land->grid.tile_size.y - (float)up, 1);
}

static bool is_flat_wall(const terrain *land, const tl_tile_def *own, cell there)
{
    (void)own;
    return fills_cell(def_at(land, there)) && def_at(land, there)->rise == 0;
}

static bool is_wall_top(const terrain *land, const tl_tile_def *own, cell there)
{
    return is_flat_wall(land, own, there) && face_share(land, there) < 1;
}

static bool is_no_higher(const terrain *land, const tl_tile_def *own, cell there)
{
    const tl_tile_def *other = def_at(land, there);
    return !fills_cell(other) && level_of(other) <= level_of(own);
}

static bool is_flush(const terrain *land, const tl_tile_def *own, cell there)
{
    const tl_tile_def *other = def_at(land, there);
    return level_of(other) == level_of(own) && other->kind == own->kind &&
           other->face == own->face && glows(other) == glows(own) && face_share(land, there) < 1;
}

/* A bit for each of the eight neighbours that passes the test. Those off the map all pass. */
static unsigned like_neighbours(const terrain *land, const map_tile *here, neighbour_test *is_alike)
{
    unsigned neighbours = 0;
    for (unsigned i = 0; i < 8; i++) {
        const cell there = neighbour_of(here->at, i);
        if (!grid_contains(&land->grid, there) || is_alike(land, here->def, there))
            neighbours |= 1u << i;
    }
    return neighbours;
}

/* Picks a tile's variants, the same in every frame and on every machine. */
static uint32_t hash_cell(cell at)
{
    uint32_t hash = (uint32_t)at.column * 0x9e3779b1u + (uint32_t)at.row * 0x7f4a7c15u + 1;
    for (int round = 0; round < 2; round++)
        hash = (hash ^ hash >> 15) * 0x2c1b3c6du;
    return hash ^ hash >> 16;
}

static unsigned extra_variant(const map_tile *here)
{
    return (here->hash >> 8) % VARIANTS;
}

static bool has_chance(const map_tile *here, unsigned percent)
{
    return (here->hash >> 16) % 100 < percent;
}

static void draw_picture(const terrain *land, const map_tile *here, unsigned index, SDL_Color tint)
{
    SDL_Rect part = sheet_part(index);
    part.h = (int)ceilf(here->shown * TILE_PIXELS);
    part.y += TILE_PIXELS - part.h;
    canvas_copy(land->on, land->tiles->sheet, &part, &here->place, tint);
}

static void draw_edges(const terrain *land, const map_tile *here, unsigned first,
                       neighbour_test *is_alike)
{
    const unsigned neighbours = like_neighbours(land, here, is_alike);
    if (neighbours != ALL_AROUND && land->on->mode == PAINT_COLORS)
        draw_picture(land, here, first + shape_among(neighbours), UNTINTED);
}

/* A colour for each storey of one tile's height, so that heights can be told apart. */
static SDL_Color color_of_height(const terrain *land, float height)
{
    static const SDL_Color storeys[] = {
        {226, 226, 232, 255}, {250, 214, 150, 255}, {240, 150, 120, 255},
        {160, 208, 184, 255}, {216, 160, 196, 255}, {156, 178, 228, 255},
    };
    const size_t tallest = SDL_arraysize(storeys) - 1;
    return storeys[(size_t)fminf(height / land->grid.tile_size.y, (float)tallest)];
}

static void draw_rock(const terrain *land, const map_tile *here)
{
    const unsigned neighbours = like_neighbours(land, here, is_wall_top);
    if (land->grid.face_height > 0) {
        draw_picture(land, here, FIRST_WALL_TOP + shape_among(neighbours), UNTINTED);
        return;
    }
    draw_picture(land, here, FIRST_WALL + shape_among(neighbours), UNTINTED);
    if ((neighbours & (SOUTH | EAST_AND_WEST)) == EAST_AND_WEST && has_chance(here, 45))
        draw_picture(land, here, FIRST_TRIMMING + extra_variant(here), UNTINTED);
}

static void draw_building(const terrain *land, const map_tile *here)
{
    const tl_tile_def *def = here->def;
    if (glows(def) || def->face) {
        draw_picture(land, here, glows(def) ? TILE_WINDOW : TILE_FRONT, UNTINTED);
        return;
    }
    draw_picture(land, here, TILE_ROOFTOP, color_of_height(land, def->height));
    draw_edges(land, here, FIRST_RIM, is_flush);
}

static void draw_face(const terrain *land, const map_tile *here)
{
    const unsigned walls = like_neighbours(land, here, is_flat_wall);
    const int up = tiles_above_foot(land, here->at);
    draw_picture(land, here,
                 glows(here->def) ? TILE_WINDOW : FIRST_FACE + here->hash % FACE_VARIANTS,
                 UNTINTED);
    /* Only every other column is trimmed, which leaves the rest for torches. */
    if (up == 1 && here->at.column % 2 && (walls & EAST_AND_WEST) == EAST_AND_WEST &&
        !glows(here->def) && has_chance(here, 70))
        draw_picture(land, here, FIRST_TRIMMING + extra_variant(here), UNTINTED);
    if (up == 0)
        draw_picture(land, here, TILE_FACE_FOOT, UNTINTED);
    if (face_share(land, neighbour_of(here->at, 0)) == 0)
        draw_picture(land, here, TILE_FACE_CAP, UNTINTED);
    if (!(walls & WEST))
        draw_picture(land, here, TILE_FACE_WEST_END, UNTINTED);
    if (!(walls & EAST))
        draw_picture(land, here, TILE_FACE_EAST_END, UNTINTED);
}

/* In three-quarter view a cell may be all top, all face, or top above and face below. */
static void draw_wall(const terrain *land, const map_tile *here, bool is_rock)
{
    map_tile top = *here, face = *here;
    face.shown = face_share(land, here->at);
    face.place.h = (int)lroundf((float)here->place.h * face.shown);
    top.shown = 1 - face.shown;
    top.place.h -= face.place.h;
    face.place.y += top.place.h;
    if (top.place.h && is_rock)
        draw_rock(land, &top);
    else if (top.place.h)
        draw_building(land, &top);
    if (face.place.h)
        draw_face(land, &face);
}

static void draw_paving(const terrain *land, const map_tile *here)
{
    draw_picture(land, here, FIRST_FLOOR + here->hash % VARIANTS, UNTINTED);
    const bool is_by_wall = like_neighbours(land, here, is_no_higher) != ALL_AROUND;
    const unsigned litter = extra_variant(here) % (is_by_wall ? VARIANTS : SMALL_LITTER);
    if (here->def->kind == TL_TILE_FLOOR && has_chance(here, is_by_wall ? 18 : 5))
        draw_picture(land, here, FIRST_LITTER + litter, UNTINTED);
}

static void draw_floor(const terrain *land, const map_tile *here)
{
    const tl_tile_def *def = here->def;
    const bool is_raised = level_of(def) > 0, is_molten = glows(def) && !def->point_count;
    if (is_molten) {
        draw_picture(land, here, TILE_EMBERS, UNTINTED);
    } else if (def->roof > 0) {
        draw_picture(land, here, TILE_PLANKS, UNTINTED);
    } else if (is_raised) {
        const float paleness = 0.8f + 0.1f * def->height / land->grid.tile_size.y;
        draw_picture(land, here, TILE_SLAB,
                     color_in_bytes((tl_color){1, 0.94f, 0.8f}, paleness, 255));
    } else {
        draw_paving(land, here);
    }
    draw_edges(land, here, FIRST_FLOOR_SHADE, is_no_higher);
    if (is_raised || is_molten)
        draw_edges(land, here, FIRST_RIM, is_flush);
    if (def->kind == TL_TILE_GLASS && land->on->mode == PAINT_COLORS)
        draw_picture(land, here, TILE_PANE, color_in_bytes(def->tint, 1, 255));
}

static void draw_outline(const terrain *land, const map_tile *here)
{
    const tl_shape outline = {
        .points = here->def->points,
        .point_count = here->def->point_count,
        .position = grid_point(&land->grid, (float)here->at.column, (float)here->at.row),
    };
    paint_shape(land->on, &outline, color_of_height(land, here->def->height),
                (SDL_Color){72, 62, 72, 255}, fmaxf(1, (float)here->place.w / 24));
}

static void draw_tile(const terrain *land, cell at)
{
    const uint8_t value = land->grid.tiles[grid_index(&land->grid, at)];
    const map_tile here = {at, &land->defs[value],
                           camera_cover_cell(&land->on->cam, &land->grid, at), hash_cell(at), 1};
    if (here.def->rise > 0) { /* The block is drawn later, with all that stands up. */
        draw_paving(land, &here);
        return;
    }
    if (fills_cell(here.def)) /* Dark rock would hide the sun's shadows. */
        draw_wall(land, &here, value == PLAIN_WALL && !land->has_sun);
    else
        draw_floor(land, &here);
    if (here.def->point_count)
        draw_outline(land, &here);
}

#define FLOOR_COLOR ((SDL_Color){196, 190, 182, 255})
#define WALL_COLOR ((SDL_Color){84, 82, 96, 255})

/* SDL cannot copy a square tile onto a diamond. */
static void draw_plain_tile(const terrain *land, cell at)
{
    tl_vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = grid_point(&land->grid, (float)(at.column + (i == 1 || i == 2)),
                                (float)(at.row + (i >= 2)));
    const tl_tile_kind kind = land->defs[land->grid.tiles[grid_index(&land->grid, at)]].kind;
    paint_polygon(land->on, corners, 4, kind == TL_TILE_FLOOR ? FLOOR_COLOR : WALL_COLOR);
}

static void draw_tiles(const tileset *tiles, const canvas *on)
{
    terrain land = {.tiles = tiles, .on = on, .grid = tl_world_get_def(on->world)};
    land.has_sun = tl_world_get_sun(on->world).intensity > 0;
    for (int value = 0; value < TILE_VALUES; value++)
        land.defs[value] = tl_world_get_tile_def(on->world, (uint8_t)value);

    const SDL_FRect seen = camera_bounds(&on->cam, 0);
    const cell first = grid_cell_at(&land.grid, (tl_vec2){seen.x, seen.y});
    const cell last = grid_cell_at(&land.grid, (tl_vec2){seen.x + seen.w, seen.y + seen.h});
    for (cell at = first; at.row <= last.row; at.row++) {
        for (at.column = first.column; at.column <= last.column; at.column++) {
            if (grid_contains(&land.grid, at))
                (on->cam.is_projected ? draw_plain_tile : draw_tile)(&land, at);
        }
    }
}

static cell cell_at_pixel(const canvas *on, const tl_world_def *grid, int x, int y)
{
    const tl_vec2 centre = {(float)x + 0.5f, (float)y + 0.5f};
    return grid_cell_at(grid, camera_to_world(&on->cam, centre));
}

/* Goes by pixels, so that the cost does not grow with the number of tiles in view. */
static void draw_in_two_colors(const canvas *on, const tl_world_def *grid)
{
    SDL_Rect seen;
    if (!camera_cover_map(&on->cam, grid, &seen))
        return;
    canvas_set_color(on, FLOOR_COLOR);
    SDL_RenderFillRect(on->renderer, &seen);
    canvas_set_color(on, WALL_COLOR);
    const solidity solid = find_solid_tiles(on->world);
    int columns[TL_MAX_VIEW_SIDE];
    const int width = SDL_min(seen.w, TL_MAX_VIEW_SIDE);
    for (int x = 0; x < width; x++)
        columns[x] = cell_at_pixel(on, grid, seen.x + x, seen.y).column;
    for (int top = seen.y, bottom = top; top < seen.y + seen.h; top = bottom) {
        const int row = cell_at_pixel(on, grid, seen.x, top).row;
        while (bottom < seen.y + seen.h && cell_at_pixel(on, grid, seen.x, bottom).row == row)
            bottom++;
        for (int x = 0; x < width; x++) {
            const int first = x;
            while (x < width && solid.of[tl_world_get_tile(on->world, columns[x], row)])
                x++;
            if (x > first)
                SDL_RenderFillRect(on->renderer,
                                   &(SDL_Rect){seen.x + first, top, x - first, bottom - top});
        }
    }
}

void terrain_draw(const tileset *tiles, const canvas *on)
{
    const tl_world_def grid = tl_world_get_def(on->world);
    if (on->cam.is_projected ||
        (SDL_min(grid.tile_size.x, grid.tile_size.y) * on->cam.zoom >= LEAST_TEXTURED_PIXELS &&
         grid_unit(&grid) * on->cam.zoom <= MOST_TEXTURED_PIXELS))
        draw_tiles(tiles, on);
    else if (on->mode == PAINT_COLORS)
        draw_in_two_colors(on, &grid);
}
