/*
 * Decides how each cluster of neighbouring outlines casts. One that stands alone is an occluder.
 * The rest become shaped tiles, as occluders would shade each other at their joints. A cluster
 * keeps its cells as a whole or not at all, since a mixture could leave gaps.
 */
#include "load/tiled/terrain.h"

#include <stdlib.h>

enum {
    MAX_OCCLUDERS = TL_MAX_LOAD_ITEMS / 4
};

static int compare_pieces(const void *first, const void *second)
{
    const tl_piece *a = first, *b = second;
    if (a->cluster != b->cluster)
        return (int)a->cluster - (int)b->cluster;
    if (a->cell != b->cell)
        return (int)a->cell - (int)b->cell;
    return a->caster != b->caster ? (int)a->caster - (int)b->caster : (int)a->first - (int)b->first;
}

static uint32_t find_cluster(tl_caster *casters, uint32_t index)
{
    while (casters[index].joined_to != index)
        index = casters[index].joined_to = casters[casters[index].joined_to].joined_to;
    return index;
}

static void join(tl_caster *casters, uint32_t first, uint32_t second)
{
    const uint32_t a = find_cluster(casters, first), b = find_cluster(casters, second);
    casters[SDL_max(a, b)].joined_to = SDL_min(a, b);
}

/* Leaves the pieces in order of cluster, then of cell. */
static void form_clusters(tl_tiled *map)
{
    tl_piece *pieces = map->pieces.items, *end = pieces + map->pieces.count;
    tl_caster *casters = map->casters.items;
    const uint32_t columns = (uint32_t)map->loader->map.columns;
    for (uint32_t i = 0; i < map->casters.count; i++)
        casters[i].joined_to = i;
    qsort(pieces, map->pieces.count, sizeof *pieces, compare_pieces);
    /* The same cell, and those to the right, below left, below and below right. */
    static const SDL_Point steps[] = {{0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    for (size_t i = 0; i < SDL_arraysize(steps); i++) {
        const tl_piece *other = pieces;
        for (const tl_piece *piece = pieces; piece < end; piece++) {
            const uint32_t cell = piece->cell + (uint32_t)(steps[i].y * (int)columns + steps[i].x);
            while (other < end && other->cell < cell)
                other++;
            if (other < end && other->cell == cell &&
                piece->cell % columns + (uint32_t)steps[i].x < columns)
                join(casters, piece->caster, other->caster);
        }
    }
    for (tl_piece *piece = pieces; piece < end; piece++)
        piece->cluster = find_cluster(casters, piece->caster);
    qsort(pieces, map->pieces.count, sizeof *pieces, compare_pieces);
}

static bool is_by_wall_tile(const tl_map *grid, uint32_t cell)
{
    const int column = (int)cell % grid->columns, row = (int)cell / grid->columns;
    for (int y = SDL_max(row - 1, 0); y <= row + 1 && y < grid->rows; y++)
        for (int x = SDL_max(column - 1, 0); x <= column + 1 && x < grid->columns; x++)
            if (tl_map_row(grid, y)[x] & (TL_WALL | TL_MARK_OWN_SHAPE))
                return true;
    return false;
}

static bool can_be_occluder(const tl_tiled *map, const tl_piece *first, const tl_piece *end)
{
    const tl_traits *traits = &map->casters.items[first->caster].traits;
    for (const tl_piece *piece = first; piece < end; piece++)
        if (piece->caster != first->caster || is_by_wall_tile(&map->loader->map, piece->cell))
            return false;
    return traits->def.point_count && traits->def.kind == TL_TILE_WALL &&
           !(traits->given & (TL_GIVES_FACE | TL_GIVES_EMISSION)) &&
           map->loader->map.terrain.occluders.count < MAX_OCCLUDERS;
}

static int open_value(tl_tiled *map, uint32_t cell)
{
    return tl_tiled_whole_value(map, tl_stack_traits(map, tl_tiled_stack_at(map, cell), false));
}

static void add_piece_to(const tl_tiled *map, const tl_piece *piece, unsigned walled_sides,
                         tl_figure *figure)
{
    figure->is_whole |= piece->count == TL_WHOLE_PIECE;
    if (piece->count <= 0)
        return;
    tl_point *points = map->piece_points.items + piece->first;
    const unsigned short_of = ~tl_sides_reached(points, piece->count, map->tile_size);
    tl_close_slivers(points, piece->count, map->tile_size, walled_sides & short_of);
    tl_figure_add(figure, points, piece->count);
}

/* The value of the cell that holds these pieces. */
static int cut_value(tl_tiled *map, const tl_piece *first, const tl_piece *end)
{
    const uint8_t marks = map->loader->map.tiles[first->cell];
    const tl_stack *stack = tl_tiled_stack_at(map, first->cell);
    const unsigned walled_sides = tl_tiled_walled_sides(map, first->cell);
    tl_traits traits = tl_stack_traits(map, stack, true);
    tl_figure figure = {0};
    figure.is_whole =
        marks & TL_WALL || tl_stack_traits(map, stack, false).def.kind == TL_TILE_WALL;
    if (marks & TL_MARK_OWN_SHAPE)
        tl_tiled_add_stack_figure(map, stack, walled_sides, &figure);
    const bool has_other_wall = figure.is_whole || figure.count;
    for (const tl_piece *piece = first; piece < end; piece++) {
        const tl_traits *own = &map->casters.items[piece->caster].traits;
        if (own->def.kind == TL_TILE_WALL)
            add_piece_to(map, piece, walled_sides, &figure);
    }
    const bool is_wall = figure.is_whole || figure.count, is_solid = marks & TL_MARKS_SOLID;
    for (const tl_piece *piece = first; piece < end && !has_other_wall; piece++) {
        const tl_traits *own = &map->casters.items[piece->caster].traits;
        if (piece->count && (own->def.kind == TL_TILE_WALL) == is_wall)
            tl_overlay_traits(&traits, own);
    }
    const bool is_uncut = traits.def.kind != TL_TILE_WALL || (is_wall && traits.def.face);
    if (is_solid && is_uncut)
        return tl_tiled_whole_value(map, traits);
    return is_wall && traits.def.kind == TL_TILE_WALL ? tl_tiled_shaped_value(map, traits, &figure)
                                                      : open_value(map, first->cell);
}

static void place_cluster(tl_tiled *map, tl_piece *first, const tl_piece *end, uint8_t *values)
{
    tl_terrain *terrain = &map->loader->map.terrain;
    const size_t kinds_before = terrain->kinds.count;
    const bool is_occluder = can_be_occluder(map, first, end);
    for (tl_piece *piece = first, *next = first; piece < end; piece = next) {
        while (next < end && next->cell == piece->cell)
            next++;
        const int value = is_occluder ? open_value(map, piece->cell) : cut_value(map, piece, next);
        if (value == TL_NO_VALUE) {
            terrain->kinds.count = kinds_before;
            return;
        }
        next[-1].value = (uint8_t)value;
    }
    for (const tl_piece *piece = first; piece < end; piece++)
        values[piece->cell] = piece->value; /* A cell's last piece has the last word. */
    if (is_occluder)
        map->out_of_memory |=
            !TL_TILED_PUSH(map, &terrain->occluders, map->casters.items[first->caster].traits);
}

void tl_tiled_place_pieces(tl_tiled *map, uint8_t *values)
{
    if (!map->pieces.count || map->out_of_memory)
        return;
    form_clusters(map);
    tl_piece *next = map->pieces.items, *end = next + map->pieces.count;
    for (tl_piece *first = next; first < end && !map->out_of_memory; first = next) {
        while (next < end && next->cluster == first->cluster)
            next++;
        place_cluster(map, first, next, values);
    }
}
