/* Keeps the tiles with properties or shapes that lie in each cell, and combines what they say. */
#include "load/tiled/terrain.h"

#include <stdio.h>

enum {
    MAX_DEPTH = 16
};

/* Writes 0 to `number` if there is no room for another stack. */
static bool find_or_add(tl_tiled *map, tl_stack_key key, uint16_t *number)
{
    tl_heap *scratch = &map->loader->scratch;
    char name[32];
    snprintf(name, sizeof name, "%x %x %d", (unsigned)key.gid, key.below, key.on_wall_layer);
    const size_t index = tl_names_find(&map->stack_indices, name);
    const int depth = key.below ? map->stacks.items[key.below - 1].depth + 1 : 1;
    *number = index == TL_NO_INDEX ? 0 : (uint16_t)(index + 1);
    if (*number || depth > MAX_DEPTH || map->stacks.count == UINT16_MAX)
        return true;
    const tl_tileset_use *use = tl_tiled_find_tileset(&map->tilesets, key.gid);
    const tl_stack stack = {key, depth, use->tileset,
                            .tile = tl_tiled_find_tile(use->tileset, key.gid - use->first_gid)};
    const char *kept_name = tl_heap_copy(scratch, name, strlen(name));
    *number = (uint16_t)(map->stacks.count + 1);
    return kept_name && tl_tiled_read_shapes(map, stack.tile->facts) &&
           tl_names_add(&map->stack_indices, scratch, kept_name, map->stacks.count) &&
           TL_TILED_PUSH(map, &map->stacks, stack);
}

bool tl_tiled_stack_tile(tl_tiled *map, size_t cell, uint32_t gid, bool on_wall_layer, bool *kept)
{
    const tl_map *grid = &map->loader->map;
    if (!map->stack_grid)
        map->stack_grid = tl_heap_take(&map->loader->scratch, (size_t)grid->rows,
                                       (size_t)grid->columns * sizeof *map->stack_grid);
    if (!map->stack_grid)
        return false;
    const tl_stack_key key = {gid, map->stack_grid[cell], on_wall_layer};
    const uint32_t mixed = (gid + key.below * 0x10001u) * 0x9e3779b1u;
    tl_known_stack *known = &map->known_stacks[(mixed >> 16) % SDL_arraysize(map->known_stacks)];
    if (known->key.gid != gid || known->key.below != key.below ||
        known->key.on_wall_layer != on_wall_layer) {
        known->key = key;
        if (!find_or_add(map, key, &known->number))
            return false;
    }
    *kept = known->number;
    if (*kept)
        map->stack_grid[cell] = known->number;
    return true;
}

static const tl_stack *below(const tl_tiled *map, const tl_stack *stack)
{
    return stack->key.below ? &map->stacks.items[stack->key.below - 1] : NULL;
}

/* Whether the wall rule chose the stack's top tile. */
static bool is_chosen(const tl_tiled *map, const tl_stack *stack)
{
    return stack->key.on_wall_layer || stack->tile->marks & map->wall_mark;
}

static tl_face flip_face(uint32_t gid, tl_face face)
{
    const tl_point way = tl_tiled_flip(gid, tl_unit_vector(90.0 * ((int)face - TL_FACE_EAST)));
    if (way.x != 0)
        return way.x > 0 ? TL_FACE_EAST : TL_FACE_WEST;
    return way.y > 0 ? TL_FACE_SOUTH : TL_FACE_NORTH;
}

/* Ground that lies in a wall's cell must not open the wall, or lower it. */
static unsigned said_of_wall(const tl_tiled *map, const tl_traits *traits)
{
    if (traits->given & TL_GIVES_KIND)
        return traits->def.kind == TL_TILE_FLOOR ? traits->given & TL_GIVES_ROOF : traits->given;
    return traits->def.height < map->tile_size.y ? traits->given & ~(unsigned)TL_GIVES_HEIGHT
                                                 : traits->given;
}

tl_traits tl_stack_traits(const tl_tiled *map, const tl_stack *top, bool is_walled)
{
    const tl_stack *tiles[MAX_DEPTH];
    int count = 0;
    bool holds_wall = is_walled;
    for (const tl_stack *stack = top; stack; stack = below(map, stack)) {
        tiles[count++] = stack;
        holds_wall |=
            !is_chosen(map, stack) && stack->tile->facts->traits.def.kind != TL_TILE_FLOOR;
    }
    tl_traits others = {.def.kind = is_walled ? TL_TILE_WALL : TL_TILE_FLOOR}, chosen = {0};
    while (count--) {
        const tl_stack *stack = tiles[count];
        tl_traits own = stack->tile->facts->traits;
        if (own.def.face)
            own.def.face = flip_face(stack->key.gid, own.def.face);
        if (is_chosen(map, stack) && !is_walled) /* Its wall has become an outline elsewhere. */
            own.given &= TL_GIVES_ROOF;
        else if (!is_chosen(map, stack) && holds_wall)
            own.given = said_of_wall(map, &own);
        tl_overlay_traits(is_chosen(map, stack) ? &chosen : &others, &own);
    }
    tl_overlay_traits(&others, &chosen);
    return others;
}

bool tl_stack_visit_shapes(const tl_tiled *map, const tl_stack *top,
                           bool (*take)(void *context, tl_ring *ring), void *context)
{
    for (const tl_stack *stack = top; stack; stack = below(map, stack)) {
        if (!is_chosen(map, stack))
            continue;
        const tl_tile_facts *facts = stack->tile->facts;
        const tl_frame frame = tl_tiled_tile_frame(map, stack->tileset, facts, stack->key.gid);
        bool has_area = false;
        for (size_t i = facts->shapes.first; i < facts->shapes.end; i++) {
            tl_ring ring;
            if (!tl_tiled_trace_shape(map, facts, i, stack->key.gid, &frame, &ring) ||
                (ring.count && !take(context, &ring)))
                return false;
            has_area |= ring.count > 0;
        }
        if (!has_area)
            return false;
    }
    return true;
}
