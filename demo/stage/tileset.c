/* Chooses and draws tiles from maps/dungeon.png, whose layout maps/art/dungeon.py sets. */
#include "stage/tileset.h"

#include "stage/bundle.h"

#include <SDL_image.h>

enum sheet_layout {
    TILE_PIXELS = 32,
    SHEET_COLUMNS = 16,
    VARIANTS = 16,     /* Of floors, of litter and of wall trimmings. */
    SMALL_LITTER = 11, /* The rest is bulky, and stands only by walls. */
    FIRST_FLOOR = 0,
    FIRST_LITTER = 16,
    FIRST_TRIMMING = 32,
    FIRST_SPRITE = 48,
    FIRST_WALL = 64,
    FIRST_FLOOR_SHADE = 112
};

/* Smaller tiles are only noise. Larger ones make SDL's software renderer allocate hugely. */
enum textured_tile_pixels {
    LEAST_TEXTURED = 6,
    MOST_TEXTURED = 2048
};

/* Neighbours are bits, clockwise from north, so the odd bits are the corners. */
enum neighbour_bits {
    SOUTH = 1 << 4,
    EAST_AND_WEST = 1 << 2 | 1 << 6,
    SIDES = 0x55,
    ALL_AROUND = 0xff
};

/* A corner makes a difference only when the sides on both hands of it are set too. */
static unsigned without_idle_corners(unsigned neighbours)
{
    const unsigned sides = neighbours & SIDES;
    return neighbours & (sides | (sides << 1 & (sides >> 1 | sides << 7)));
}

outcome tileset_open(tileset *tiles, SDL_Renderer *renderer)
{
    char path[FILENAME_MAX];
    if (find_bundled_file("dungeon.png", path))
        return OUTCOME_FAILED;
    tiles->renderer = renderer;
    tiles->sheet = IMG_LoadTexture(renderer, path);
    if (!tiles->sheet)
        return FAIL("%s: cannot load the tileset: %s", path, SDL_GetError());

    uint8_t shape_count = 0;
    for (unsigned neighbours = 0; neighbours <= ALL_AROUND; neighbours++) {
        const unsigned plain = without_idle_corners(neighbours);
        tiles->shapes[neighbours] = plain == neighbours ? shape_count++ : tiles->shapes[plain];
    }
    return OUTCOME_OK;
}

void tileset_close(tileset *tiles)
{
    if (tiles->sheet)
        SDL_DestroyTexture(tiles->sheet);
}

static void copy_tile(const tileset *tiles, unsigned index, const SDL_Rect *place)
{
    const SDL_Rect source = {(int)(index % SHEET_COLUMNS) * TILE_PIXELS,
                             (int)(index / SHEET_COLUMNS) * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS};
    SDL_RenderCopy(tiles->renderer, tiles->sheet, &source, place);
}

/* The neighbours that are wall for a wall, or floor for a floor. Both carry on past the rim. */
static unsigned like_neighbours(const tl_world_def *grid, cell at, bool is_wall)
{
    static const cell steps[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                  {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    unsigned neighbours = 0;
    for (unsigned i = 0; i < 8; i++) {
        const cell there = {at.column + steps[i].column, at.row + steps[i].row};
        const bool is_alike =
            !grid_contains(grid, there) || (grid->tiles[grid_index(grid, there)] != 0) == is_wall;
        neighbours |= (unsigned)is_alike << i;
    }
    return neighbours;
}

/* The same dice for a tile in every frame and on every machine. */
static uint32_t dice_for(cell at)
{
    uint32_t dice = (uint32_t)at.column * 0x9e3779b1u + (uint32_t)at.row * 0x7f4a7c15u + 1;
    for (int round = 0; round < 2; round++)
        dice = (dice ^ dice >> 15) * 0x2c1b3c6du;
    return dice ^ dice >> 16;
}

static void draw_tile(const tileset *tiles, const tl_world *world, const camera *shot, cell at)
{
    const tl_world_def grid = tl_world_get_def(world);
    const SDL_Rect place = camera_cover_cell(shot, &grid, at);
    const bool is_wall = tl_world_get_tile(world, at.column, at.row);
    const unsigned neighbours = like_neighbours(&grid, at, is_wall);
    const uint32_t dice = dice_for(at);
    const unsigned extra = (dice >> 8) % VARIANTS;
    const unsigned percent = (dice >> 16) % 100;

    if (is_wall) {
        copy_tile(tiles, FIRST_WALL + tiles->shapes[neighbours], &place);
        if ((neighbours & (SOUTH | EAST_AND_WEST)) == EAST_AND_WEST && percent < 45)
            copy_tile(tiles, FIRST_TRIMMING + extra, &place);
        return;
    }
    copy_tile(tiles, FIRST_FLOOR + dice % VARIANTS, &place);
    const bool is_by_wall = neighbours != ALL_AROUND;
    if (percent < (is_by_wall ? 18 : 5))
        copy_tile(tiles, FIRST_LITTER + (is_by_wall ? extra : extra % SMALL_LITTER), &place);
    if (is_by_wall)
        copy_tile(tiles, FIRST_FLOOR_SHADE + tiles->shapes[neighbours], &place);
}

static bool wall_is_at_pixel(const tl_world *world, const tl_world_def *grid, const camera *shot,
                             int x, int y)
{
    const tl_vec2 centre = {(float)x + 0.5f, (float)y + 0.5f};
    const cell at = grid_cell_at(grid, camera_to_world(shot, centre));
    return tl_world_get_tile(world, at.column, at.row);
}

/* Goes by pixels, so that the cost does not grow with the number of tiles in view. */
static void draw_flat_map(SDL_Renderer *renderer, const tl_world *world, const camera *shot)
{
    const tl_world_def grid = tl_world_get_def(world);
    const SDL_Rect map =
        camera_cover(shot, grid.origin, grid_point(&grid, (float)grid.columns, (float)grid.rows));
    SDL_Rect seen;
    if (!SDL_IntersectRect(&map, &(SDL_Rect){0, 0, shot->width, shot->height}, &seen))
        return;
    SDL_SetRenderDrawColor(renderer, 196, 190, 182, 255);
    SDL_RenderFillRect(renderer, &seen);
    SDL_SetRenderDrawColor(renderer, 84, 82, 96, 255);
    const int right = seen.x + seen.w;
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        for (int x = seen.x; x < right; x++) {
            const int first = x;
            while (x < right && wall_is_at_pixel(world, &grid, shot, x, y))
                x++;
            if (x > first)
                SDL_RenderFillRect(renderer, &(SDL_Rect){first, y, x - first, 1});
        }
    }
}

static bool is_textured(const tl_world_def *grid, const camera *shot)
{
    return SDL_min(grid->tile_size.x, grid->tile_size.y) * shot->zoom >= LEAST_TEXTURED &&
           grid_unit(grid) * shot->zoom <= MOST_TEXTURED;
}

void tileset_draw_map(const tileset *tiles, const tl_world *world, const camera *shot)
{
    const tl_world_def grid = tl_world_get_def(world);
    if (is_textured(&grid, shot))
        tileset_draw_changes(tiles, world, shot, NULL);
    else
        draw_flat_map(tiles->renderer, world, shot);
}

void tileset_draw_changes(const tileset *tiles, const tl_world *world, const camera *shot,
                          const uint8_t *before)
{
    const tl_world_def grid = tl_world_get_def(world);
    const tl_vec2 far_pixel = {(float)shot->width, (float)shot->height};
    const cell first = grid_cell_at(&grid, shot->top_left);
    const cell last = grid_cell_at(&grid, camera_to_world(shot, far_pixel));
    for (cell at = first; at.row <= last.row; at.row++) {
        for (at.column = first.column; at.column <= last.column; at.column++) {
            if (!grid_contains(&grid, at))
                continue;
            const size_t index = grid_index(&grid, at);
            if (!before || !before[index] != !grid.tiles[index])
                draw_tile(tiles, world, shot, at);
        }
    }
}

void tileset_draw_sprite(const tileset *tiles, const tl_world *world, const camera *shot,
                         sprite look, tl_vec2 centre)
{
    const tl_world_def grid = tl_world_get_def(world);
    const float half = grid_unit(&grid) / 2;
    const SDL_Rect place = camera_cover(shot, (tl_vec2){centre.x - half, centre.y - half},
                                        (tl_vec2){centre.x + half, centre.y + half});
    if (place.w <= MOST_TEXTURED)
        copy_tile(tiles, FIRST_SPRITE + (unsigned)look, &place);
}
