/* Finds how high the picture of an isometric wall rises, if it is shaped like a box. */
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
    const tl_sections *sections = &map->loader->sections;
    map->block_keys = tl_has_diamonds(&map->layout) ? TL_GIVES_RISE | TL_GIVES_HEIGHT : 0;
    for (size_t i = 0; map->block_keys && i < sections->count; i++) {
        const tl_section *section = &sections->items[i];
        const bool is_of_walls = section->kind == TL_KIND_TILE && !strcmp(section->name, "#");
        for (size_t j = 0; is_of_walls && j < section->entries.count; j++)
            map->block_keys &= ~tl_property_bit(section->entries.items[j].key->name);
    }
    map->has_special_tiles |= map->block_keys != 0;
    map->loader->reads_art |= map->block_keys != 0;
}

bool tl_tiled_find_block(tl_tiled *map, const tl_tileset *tileset, uint32_t cell, tl_box picture,
                         tl_box diamond, bool is_wall, tl_tile_properties *properties)
{
    tl_sprite sprite;
    if (!map->block_keys || !tileset || properties->def.face ||
        cell & (TL_CELL_FLIP_Y | TL_CELL_TRANSPOSE) || !tl_tiled_cut(tileset, cell, &sprite))
        return true;
    const tl_pixels *image = tl_image_pixels(map->loader, sprite.image);
    const float rise =
        (float)fmin(measure_rise(image, sprite.source, picture, diamond), TL_MAX_DISTANCE);
    /* A height would raise the floor, in a cell that has no wall. */
    const bool is_floor =
        !is_wall || (properties->given & TL_GIVES_KIND && properties->def.kind != TL_TILE_WALL);
    const unsigned keys = map->block_keys & ~properties->given & ~(is_floor ? TL_GIVES_HEIGHT : 0u);
    if (rise > 0)
        tl_override_properties(
            properties, &(tl_tile_properties){{.height = rise, .rise = rise}, .given = keys});
    return tl_charge_work(map->loader, map->root->place, 16 * (double)sprite.source.h);
}
