/*
 * Says where each orientation puts a map's cells in the picture. Tiled works in whole pixels, so
 * the halves here are rounded as it rounds them.
 */
#include "load/tiled/tiled.h"

static bool read_stagger(tl_tiled *map)
{
    tl_layout *layout = &map->layout;
    layout->staggers_columns = tl_same_name(tl_get_text(map->root, "staggeraxis", NULL), "x");
    layout->staggers_even = tl_same_name(tl_get_text(map->root, "staggerindex", NULL), "even");
    layout->box = (tl_point){2 * floor(layout->box.x / 2), 2 * floor(layout->box.y / 2)};
    const tl_point box = tl_transposed_if(layout->staggers_columns, layout->box);
    if (box.x == 0 || box.y == 0)
        return tl_refuse(map->loader, map->root->place, "staggered tiles must be at least 2 x 2");
    const int64_t side =
        layout->orientation == TL_HEXAGONAL
            ? tl_get_whole(map->loader, map->root, "hexsidelength", 0, (int64_t)box.y + 1, 0)
            : 0;
    layout->tip = trunc((box.y - (double)side) / 2);
    layout->line_step = layout->tip + (double)side;
    return !map->loader->refused;
}

bool tl_tiled_read_layout(tl_tiled *map)
{
    static const char *const names[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    tl_loader *loader = map->loader;
    tl_layout *layout = &map->layout;
    const char *name = tl_get_text(map->root, "orientation", names[0]);
    while (layout->orientation <= TL_HEXAGONAL && !tl_same_name(name, names[layout->orientation]))
        layout->orientation++;
    if (layout->orientation > TL_HEXAGONAL)
        return tl_refuse(loader, map->root->place,
                         "the map is %.60s: it must be orthogonal, isometric, staggered or "
                         "hexagonal",
                         name);
    layout->box = map->tile_size;
    if (layout->orientation == TL_ISOMETRIC) {
        const int64_t rows = tl_get_whole(loader, map->root, "height", 0, INT32_MAX, 0);
        layout->peak = floor((double)rows * layout->box.x / 2);
    }
    return !loader->refused && (layout->orientation < TL_STAGGERED || read_stagger(map));
}

tl_point tl_layout_corner(const tl_layout *layout, int column, int row)
{
    const tl_point box = layout->box;
    if (layout->orientation == TL_ORTHOGONAL)
        return (tl_point){column * box.x, row * box.y};
    if (layout->orientation == TL_ISOMETRIC)
        return (tl_point){layout->peak + ((double)column - row - 1) * box.x / 2,
                          ((double)column + row) * box.y / 2};
    const bool swaps = layout->staggers_columns;
    const int along = swaps ? row : column, line = swaps ? column : row;
    const bool is_shifted = (line % 2 != 0) != layout->staggers_even;
    return tl_transposed_if(swaps,
                            (tl_point){(along + is_shifted / 2.0) * tl_transposed_if(swaps, box).x,
                                       line * layout->line_step});
}

size_t tl_layout_outline(const tl_layout *layout, tl_point corners[6])
{
    if (layout->orientation != TL_HEXAGONAL) {
        const tl_point box = layout->box, half = tl_times(box, 0.5);
        const tl_point diamond[] = {{half.x, 0}, {box.x, half.y}, {half.x, box.y}, {0, half.y}};
        tl_box_corners((tl_box){0, 0, box.x, box.y}, corners);
        if (tl_has_diamonds(layout))
            memcpy(corners, diamond, sizeof diamond);
        return 4;
    }
    const double width = tl_transposed_if(layout->staggers_columns, layout->box).x;
    const double tip = layout->tip, step = layout->line_step;
    const tl_point hexagon[] = {{width / 2, 0},          {width, tip}, {width, step},
                                {width / 2, step + tip}, {0, step},    {0, tip}};
    for (int i = 0; i < 6; i++)
        corners[i] = tl_transposed_if(layout->staggers_columns, hexagon[i]);
    return 6;
}

void tl_layout_floor(const tl_layout *layout, tl_point ends[2])
{
    const tl_point box = layout->box;
    const bool swaps = layout->staggers_columns;
    ends[0] = (tl_point){tl_has_diamonds(layout) ? box.x / 2 : 0, 0};
    ends[1] = (tl_point){box.x - ends[0].x, box.y};
    if (layout->orientation == TL_HEXAGONAL) {
        ends[0] = tl_transposed_if(swaps, (tl_point){0, layout->tip / 2});
        ends[1] = tl_transposed_if(
            swaps, (tl_point){tl_transposed_if(swaps, box).x, layout->tip / 2 + layout->line_step});
    }
}

tl_box tl_layout_picture(const tl_layout *layout, tl_rect cells)
{
    const tl_point box = layout->box, count = {cells.w, cells.h};
    tl_point corner = {cells.x * box.x, cells.y * box.y}, size = {count.x * box.x, count.y * box.y};
    if (layout->orientation == TL_ISOMETRIC) {
        corner = (tl_point){layout->peak + trunc(((double)cells.x - cells.y - cells.h) * box.x / 2),
                            trunc(((double)cells.x + cells.y) * box.y / 2)};
        size = (tl_point){floor((count.x + count.y) * box.x / 2),
                          floor((count.x + count.y) * box.y / 2)};
    } else if (layout->orientation != TL_ORTHOGONAL) {
        const bool swaps = layout->staggers_columns;
        const double first_line = swaps ? cells.x : cells.y,
                     lines = tl_transposed_if(swaps, count).y;
        const double shift = lines > 1 ? tl_transposed_if(swaps, box).x / 2 : 0;
        corner = tl_transposed_if(
            swaps, (tl_point){tl_transposed_if(swaps, corner).x, first_line * layout->line_step});
        size = tl_transposed_if(swaps, (tl_point){tl_transposed_if(swaps, size).x + shift,
                                                  lines * layout->line_step + layout->tip});
    }
    return tl_box_moved((tl_box){0, 0, size.x, size.y}, corner);
}
