/*
 * Lays one grid under one or more Tiled maps. Diamonds are square cells seen from a corner, so
 * their world is that square floor, and a projection takes it to the picture that Tiled shows.
 */
#include "load/tiled/tiled.h"

/* An infinite map has those of its chunks. */
static bool find_cells(tl_tiled *map, tl_rect *cells)
{
    tl_loader *loader = map->loader;
    tl_box all = TL_EMPTY_BOX;
    for (size_t i = 0; map->is_infinite && i < map->chunks.count; i++) {
        const tl_chunk *chunk = &map->chunks.items[i];
        all = tl_box_union(all, (tl_box){chunk->column, chunk->row, chunk->column + chunk->columns,
                                         chunk->row + chunk->rows});
    }
    if (isinf(all.left))
        all = (tl_box){
            0, 0, (double)tl_get_whole(loader, map->root, "width", 0, INT32_MAX, TL_REQUIRED),
            (double)tl_get_whole(loader, map->root, "height", 0, INT32_MAX, TL_REQUIRED)};
    *cells = (tl_rect){(int)all.left, (int)all.top, (int)(all.right - all.left),
                       (int)(all.bottom - all.top)};
    return !loader->refused && tl_check_grid_size(loader, map->root->place, cells->w, cells->h);
}

tl_box tl_tiled_floor_of(const tl_tiled *map, tl_point offset, int column, int row)
{
    const tl_point corner = tl_add(tl_layout_corner(&map->layout, column, row), offset);
    tl_point ends[2];
    tl_layout_floor(&map->layout, ends);
    for (int i = 0; i < 2; i++)
        ends[i] = tl_transform_point(&map->shared->to_grid, tl_add(corner, ends[i]));
    return (tl_box){tl_round_to_step(ends[0].x), tl_round_to_step(ends[0].y),
                    tl_round_to_step(ends[1].x), tl_round_to_step(ends[1].y)};
}

/* Staggering can leave any of the four cells at each corner outermost. */
static tl_box floor_of_cells(const tl_tiled *map, tl_rect cells)
{
    const int columns[] = {0, cells.w > 1, cells.w - 1 - (cells.w > 1), cells.w - 1};
    const int rows[] = {0, cells.h > 1, cells.h - 1 - (cells.h > 1), cells.h - 1};
    tl_box all = TL_EMPTY_BOX;
    for (int i = 0; i < 16; i++)
        all = tl_box_union(all, tl_tiled_floor_of(map, map->offset, cells.x + columns[i % 4],
                                                  cells.y + rows[i / 4]));
    return all;
}

/* A cell keeps its diamond's area, so that heights are the picture's own pixels. */
static tl_transform choose_projection(const tl_tiled *map)
{
    if (!tl_has_diamonds(&map->layout))
        return TL_NO_TRANSFORM;
    const tl_point half = tl_times(map->layout.box, 0.5);
    const double side = tl_round_to_step(sqrt(2 * half.x * half.y));
    const tl_point corner = tl_add(tl_layout_corner(&map->layout, 0, 0), map->offset);
    return (tl_transform){half.x / side, half.y / side,     -half.x / side,
                          half.y / side, corner.x + half.x, corner.y};
}

static bool check_projection(const tl_tiled *map, const tl_tiled *model)
{
    const tl_layout *own = &map->layout, *other = &model->layout;
    return (tl_has_diamonds(own) == tl_has_diamonds(other) &&
            (!tl_has_diamonds(own) || tl_cross(own->box, other->box) == 0)) ||
           tl_refuse(map->loader, map->root->place,
                     "the map is seen from another angle than %.300s, so they cannot share a world",
                     model->root->place.path);
}

/* tmxrasterizer leaves room for a lone map's layers to be offset. */
static tl_box widen_for_offsets(const tl_tiled *map)
{
    tl_box reach = {0};
    for (size_t i = 0; i < map->layers.count; i++)
        reach = tl_box_with(reach, map->layers.items[i].offset);
    const tl_box own = map->picture;
    return (tl_box){own.left + floor(reach.left), own.top + floor(reach.top),
                    own.right + ceil(reach.right), own.bottom + ceil(reach.bottom)};
}

static const tl_tiled *find_finest(const tl_tiled *maps, size_t count)
{
    const tl_tiled *finest = maps;
    for (const tl_tiled *map = maps; map < maps + count; map++)
        if (map->layout.box.x * map->layout.box.y < finest->layout.box.x * finest->layout.box.y)
            finest = map;
    return finest;
}

/* Hexagons lie like bricks. A quarter of one along, each cell's centre is well inside its own. */
static tl_point corner_of_first_cell(const tl_tiled *map, tl_point size)
{
    const tl_box floor = tl_tiled_floor_of(map, map->offset, 0, 0);
    tl_point corner = {floor.left, floor.top};
    const double share = map->layout.staggers_even ? -0.25 : 0.25;
    if (map->layout.orientation == TL_HEXAGONAL)
        corner = tl_add(corner, map->layout.staggers_columns ? (tl_point){0, share * size.y}
                                                             : (tl_point){share * size.x, 0});
    return corner;
}

static tl_point cell_size_of(const tl_tiled *map)
{
    const tl_box floor = tl_tiled_floor_of(map, map->offset, 0, 0);
    return (tl_point){floor.right - floor.left, floor.bottom - floor.top};
}

void tl_tiled_choose_cells(tl_tiled *maps, size_t count)
{
    tl_map *grid = &maps->loader->map;
    const tl_tiled *finest = find_finest(maps, count);
    grid->projection = choose_projection(finest);
    maps->shared->to_grid = tl_transform_inverse(grid->projection);
    const tl_point size = cell_size_of(finest);
    grid->tile_size = (tl_vec2){(float)size.x, (float)size.y};
}

bool tl_tiled_make_grid(tl_tiled *maps, size_t count, tl_file_position place)
{
    tl_map *grid = &maps->loader->map;
    tl_transform *to_grid = &maps->shared->to_grid;
    const tl_tiled *finest = find_finest(maps, count);
    const tl_point size = cell_size_of(finest), first = corner_of_first_cell(finest, size);
    tl_box floor = TL_EMPTY_BOX;
    grid->picture = TL_EMPTY_BOX;
    for (tl_tiled *map = maps; map < maps + count; map++) {
        tl_rect cells;
        if (!check_projection(map, finest) || !find_cells(map, &cells))
            return false;
        const tl_point own_size = cell_size_of(map);
        map->fits_cells =
            own_size.x == size.x && own_size.y == size.y && map->layout.orientation != TL_HEXAGONAL;
        map->picture = tl_box_moved(tl_layout_picture(&map->layout, cells), map->offset);
        grid->picture = tl_box_union(grid->picture, map->picture);
        grid->skips_guessing |= map->layout.orientation != TL_ORTHOGONAL;
        floor = tl_box_union(floor, floor_of_cells(map, cells));
    }
    if (count == 1 && grid->skips_guessing)
        grid->picture = maps->picture = widen_for_offsets(maps);
    const tl_box cells = tl_cells_centred_in(tl_box_moved(floor, tl_times(first, -1)), size);
    const tl_point origin = {first.x + cells.left * size.x, first.y + cells.top * size.y};
    to_grid->x -= origin.x;
    to_grid->y -= origin.y;
    grid->origin = (tl_vec2){(float)origin.x, (float)origin.y};
    return tl_make_grid(maps->loader, place, cells.right - cells.left, cells.bottom - cells.top);
}
