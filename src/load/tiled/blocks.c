/* Judges a wall on a map of diamonds by its picture: a box, and how high; or nothing at all. */
#include "load/image.h"
#include "load/scene_file/sections.h"
#include "load/tiled/tiled.h"

static bool is_clear(const tl_pixels *image, int x, int y)
{
    return ((const tl_rgba *)tl_pixel_row(image, y))[x].a < 128;
}

/* The first and last solid rows of one column of a sprite, as shares of its height. */
static bool measure_column(const tl_pixels *image, tl_rect source, double across, tl_point *ends)
{
    if (!(across >= 0 && across < 1))
        return false;
    const int x = source.x + (int)(across * source.w);
    int first = 0, end = source.h;
    while (first < end && is_clear(image, x, source.y + first))
        first++;
    while (first < end && is_clear(image, x, source.y + end - 1))
        end--;
    *ends = (tl_point){(double)first / source.h, (double)end / source.h};
    return first < end;
}

/*
 * A box's picture reaches down to its diamond's near edges, and is as far above the far ones all
 * the way across. Gives that height, or 0.
 */
static double measure_rise(const tl_pixels *image, tl_rect source, tl_box place, tl_box diamond)
{
    static const double shares[] = {0.1, 0.3, 0.45, 0.55, 0.7, 0.9};
    const double depth = diamond.bottom - diamond.top, height = place.bottom - place.top;
    const double slack = depth / 5;
    double least = INFINITY, most = -INFINITY, sum = 0;
    for (size_t i = 0; i < TL_COUNT_OF(shares); i++) {
        const double x = diamond.left + shares[i] * (diamond.right - diamond.left);
        const double inset = fabs(shares[i] - 0.5) * depth;
        tl_point ends;
        if (!measure_column(image, source, (x - place.left) / (place.right - place.left), &ends) ||
            place.top + ends.y * height < diamond.bottom - inset - slack)
            return 0;
        const double rise = diamond.top + inset - (place.top + ends.x * height);
        least = fmin(least, rise);
        most = fmax(most, rise);
        sum += rise;
    }
    return most - least <= slack && least > depth / 8 ? round(sum / (int)TL_COUNT_OF(shares)) : 0;
}

void tl_tiled_allow_blocks(tl_tiled *map)
{
    if (!tl_has_diamonds(&map->layout))
        return;
    map->block_keys =
        (TL_GIVES_RISE | TL_GIVES_HEIGHT) & ~tl_keys_of_plain_wall(&map->loader->sections);
    map->has_special_tiles = map->loader->reads_art = true;
}

bool tl_tiled_find_block(tl_tiled *map, const tl_tileset *tileset, uint32_t cell, tl_box picture,
                         tl_box diamond, bool is_wall, tl_tile_properties *properties, bool *is_box)
{
    tl_sprite sprite;
    if (!tl_has_diamonds(&map->layout) || !tileset || properties->def.face ||
        cell & (TL_CELL_FLIP_Y | TL_CELL_TRANSPOSE) || !tl_tiled_cut(tileset, cell, &sprite))
        return true;
    const tl_pixels *image = tl_image_pixels(map->loader, sprite.image);
    const float rise =
        (float)fmin(measure_rise(image, sprite.source, picture, diamond), TL_MAX_DISTANCE);
    /* A height would raise the floor, in a cell that has no wall. */
    const bool is_floor =
        !is_wall || (properties->given & TL_GIVES_KIND && properties->def.kind != TL_TILE_WALL);
    const unsigned keys = map->block_keys & ~properties->given & ~(is_floor ? TL_GIVES_HEIGHT : 0u);
    *is_box = rise > 0;
    if (*is_box)
        tl_override_properties(
            properties, &(tl_tile_properties){{.height = rise, .rise = rise}, .given = keys});
    return tl_charge_work(map->loader, map->root->place, 16 * (double)sprite.source.h);
}

bool tl_tiled_is_blank(const tl_tiled *map, const tl_tileset *tileset, uint32_t cell)
{
    enum {
        COLUMNS = 16
    };
    tl_sprite sprite;
    if (!tl_has_diamonds(&map->layout) || !tileset || !tl_tiled_cut(tileset, cell, &sprite))
        return false;
    for (int i = 0; i < COLUMNS; i++)
        if (measure_column(tl_image_pixels(map->loader, sprite.image), sprite.source,
                           (i + 0.5) / COLUMNS, &(tl_point){0}))
            return false;
    return true;
}
