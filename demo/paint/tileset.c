/* Copies pictures from maps/dungeon.png, or from its normal map. */
#include "paint/tileset.h"

#include "view/bundle.h"

#include <SDL_image.h>

#define SHEET_COLUMNS 16

/* A diagonal neighbour changes the picture only if the two neighbours beside it are set too. */
static unsigned without_idle_corners(unsigned neighbours)
{
    const unsigned sides = neighbours & SIDES;
    return neighbours & (sides | (sides << 1 & (sides >> 1 | sides << 7)));
}

unsigned shape_among(unsigned neighbours)
{
    static uint8_t shapes[ALL_AROUND + 1];
    if (!shapes[ALL_AROUND]) {
        uint8_t count = 0;
        for (unsigned each = 0; each <= ALL_AROUND; each++) {
            const unsigned plain = without_idle_corners(each);
            shapes[each] = plain == each ? count++ : shapes[plain];
        }
    }
    return shapes[neighbours];
}

SDL_Rect sheet_part(unsigned index)
{
    return (SDL_Rect){(int)(index % SHEET_COLUMNS) * TILE_PIXELS,
                      (int)(index / SHEET_COLUMNS) * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS};
}

exit_status load_sheet(paint_mode mode, SDL_Surface **sheet)
{
    char path[FILENAME_MAX];
    if (find_bundled_file(mode == PAINT_NORMALS ? "dungeon_n.png" : "dungeon.png", path))
        return STATUS_FAILED;
    SDL_Surface *file = IMG_Load(path);
    *sheet = file ? SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(file);
    return *sheet ? STATUS_OK : FAIL("%s: cannot load the tileset: %s", path, SDL_GetError());
}

exit_status tileset_open(tileset *tiles, const canvas *on)
{
    SDL_Surface *pixels = NULL;
    if (load_sheet(on->mode, &pixels))
        return STATUS_FAILED;
    tiles->sheet = SDL_CreateTextureFromSurface(on->renderer, pixels);
    SDL_FreeSurface(pixels);
    return tiles->sheet ? STATUS_OK : FAIL_SDL("make a texture of the tileset");
}

void tileset_close(tileset *tiles)
{
    if (tiles->sheet)
        SDL_DestroyTexture(tiles->sheet);
}

void tileset_draw_sprite(const tileset *tiles, const canvas *on, sprite look, tl_vec2 centre)
{
    const tl_world_def grid = tl_world_get_def(on->world);
    const float half = grid_unit(&grid) / 2;
    const camera on_picture = camera_on_picture(&on->cam);
    centre = camera_to_picture(&on->cam, centre);
    const SDL_Rect place = camera_cover(&on_picture, (tl_vec2){centre.x - half, centre.y - half},
                                        (tl_vec2){centre.x + half, centre.y + half});
    const SDL_Rect part = sheet_part(FIRST_SPRITE + (unsigned)look);
    if (place.w <= MOST_TEXTURED_PIXELS)
        canvas_copy(on, tiles->sheet, &part, &place, UNTINTED);
}
