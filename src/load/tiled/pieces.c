/* Cuts outlines that span cells into one piece for each cell. */
#include "load/tiled/terrain.h"

/* For a whole map, so that a load stays quick. Outlines past these cast their cells. */
enum {
    MAX_CELLS = 1 << 19,
    MAX_STEPS = 1 << 26
};

typedef struct cutter {
    tl_tiled *map;
    tl_point shift; /* from a ring's points to the grid's pixels */
    tl_caster caster;
    size_t first_piece, first_point;
    int rings;
    bool only_opens; /* the ring is a tile object's box, whose cells its shapes replace */
} cutter;

static cutter start_cutting(tl_tiled *map, tl_point shift)
{
    return (cutter){map, shift, .first_piece = map->pieces.count,
                    .first_point = map->piece_points.count};
}

static bool add_piece(const cutter *self, int column, int row, const tl_point *points, int count)
{
    tl_tiled *map = self->map;
    const tl_point corner = {column * map->tile_size.x, row * map->tile_size.y};
    const tl_piece piece = {(uint32_t)(row * map->loader->map.columns + column),
                            (uint32_t)map->casters.count, (uint32_t)map->piece_points.count,
                            .count = count};
    bool kept = TL_TILED_PUSH(map, &map->pieces, piece);
    for (int i = 0; kept && i < count; i++)
        kept = TL_TILED_PUSH(map, &map->piece_points, tl_sub(points[i], corner));
    map->out_of_memory |= !kept;
    return kept;
}

static bool cut_row(const cutter *self, const tl_ring *ring, int row)
{
    const tl_point size = self->map->tile_size;
    const int columns = self->map->loader->map.columns;
    tl_ring strip, part;
    if (!tl_clip_ring(ring, true, row * size.y, (row + 1) * size.y, &strip))
        return false;
    const tl_box bounds = tl_bounds_of(strip.points, strip.count);
    for (int column = tl_floor_within(bounds.left / size.x, 0, columns);
         column < columns && column * size.x < bounds.right; column++) {
        if (!tl_clip_ring(&strip, false, column * size.x, (column + 1) * size.x, &part))
            return false;
        const double share = fabs(tl_area_within(part.points, part.count)) / (size.x * size.y);
        const int count = share > 1 - 1e-9 ? TL_WHOLE_PIECE : part.count;
        if (share > 1e-6 &&
            !add_piece(self, column, row, part.points, self->only_opens ? 0 : count))
            return false;
    }
    return true;
}

static bool afford(tl_tiled *map, tl_box reach, int points)
{
    const double cells = tl_max(0, (reach.right - reach.left) / map->tile_size.x + 1) *
                         tl_max(0, (reach.bottom - reach.top) / map->tile_size.y + 1);
    const double steps = (cells + points) * points;
    if (map->cells_cut + cells > MAX_CELLS || map->steps_cut + steps > MAX_STEPS)
        return false;
    map->cells_cut += cells;
    map->steps_cut += steps;
    return true;
}

static bool cut_ring(void *context, tl_ring *ring)
{
    cutter *self = context;
    tl_tiled *map = self->map;
    const tl_map *grid = &map->loader->map;
    const tl_point size = map->tile_size;
    tl_vec2 on_map[TL_MAX_POINTS];
    for (int i = 0; i < ring->count; i++) {
        ring->points[i] = tl_add(ring->points[i], self->shift);
        on_map[i] = (tl_vec2){(float)(ring->points[i].x + grid->origin.x),
                              (float)(ring->points[i].y + grid->origin.y)};
    }
    const tl_box whole = {0, 0, grid->columns * size.x, grid->rows * size.y};
    const tl_box bounds = tl_bounds_of(ring->points, ring->count);
    const tl_box reach = tl_box_intersection(bounds, whole);
    if (!afford(map, reach, ring->count) || !tl_tiled_is_simple(map, on_map, ring->count))
        return false;
    const bool is_on_map =
        tl_sides_reached(ring->points, ring->count, (tl_point){whole.right, whole.bottom}) == 0;
    tl_tile_def *def = &self->caster.traits.def;
    if (!self->only_opens) {
        def->point_count = !self->rings++ && is_on_map ? ring->count : 0;
        def->points = def->point_count ? tl_tiled_keep_points(map, on_map, ring->count) : NULL;
    }
    for (int row = tl_floor_within(reach.top / size.y, 0, grid->rows); row * size.y < reach.bottom;
         row++)
        if (!cut_row(self, ring, row))
            return false;
    return true;
}

/* Keeps all of the pieces or none. */
static bool finish_cutting(const cutter *self, bool is_cut)
{
    tl_tiled *map = self->map;
    if (is_cut && self->rings) {
        map->out_of_memory |= !TL_TILED_PUSH(map, &map->casters, self->caster);
        return true;
    }
    map->pieces.count = self->first_piece;
    map->piece_points.count = self->first_point;
    return false;
}

static bool is_box_on_grid(const tl_ring *ring, tl_point size)
{
    for (int i = 0; i < ring->count; i++) {
        const tl_point a = ring->points[i], b = ring->points[(i + 1) % ring->count];
        if (fmod(a.x, size.x) != 0 || fmod(a.y, size.y) != 0 || (a.x != b.x && a.y != b.y))
            return false;
    }
    return true;
}

static bool cut_tile_object(cutter *self, const tl_tile_facts *facts, uint32_t cell, tl_frame frame)
{
    for (size_t i = facts->shapes.first; i < facts->shapes.end; i++) {
        tl_ring ring;
        if (!tl_tiled_trace_shape(self->map, facts, i, cell, &frame, &ring) ||
            (ring.count && !cut_ring(self, &ring)))
            return false;
    }
    return true;
}

static void read_object_traits(tl_tiled *map, tl_range properties, tl_traits *traits)
{
    /* Many objects can share one long list. */
    map->steps_cut += 8 * (double)(properties.end - properties.first);
    if (map->steps_cut <= MAX_STEPS)
        tl_tiled_read_traits(map, properties, traits);
}

bool tl_tiled_cut_object(tl_tiled *map, const tl_tiled_layer *layer, tl_tiled_object object)
{
    const tl_vec2 origin = map->loader->map.origin;
    cutter self = start_cutting(map, (tl_point){-origin.x, -origin.y});
    const tl_tiled_tile *tile = tl_tiled_find_tile(object.tileset, object.cell);
    tl_tile_facts *facts = tile ? tile->facts : NULL;
    tl_traits *traits = &self.caster.traits;
    traits->def.kind = TL_TILE_WALL;
    if (facts) {
        tl_overlay_traits(traits, &facts->traits);
        map->out_of_memory |= !tl_tiled_read_shapes(map, facts);
    }
    read_object_traits(map, object.template_properties, traits);
    read_object_traits(map, object.properties, traits);
    if (facts && !cut_tile_object(&self, facts, object.cell, tl_tiled_frame(layer, &object)))
        return finish_cutting(&self, false);
    tl_ring ring;
    self.only_opens = self.rings > 0;
    const bool needs_cutting =
        tl_tiled_trace(map, layer, &object, &ring) && ring.count &&
        (self.rings || traits->given || !is_box_on_grid(&ring, map->tile_size));
    return finish_cutting(&self, needs_cutting && cut_ring(&self, &ring));
}

void tl_tiled_cut_stack(tl_tiled *map, int column, int row)
{
    if (map->cells_cut + 1 > MAX_CELLS)
        return;
    const tl_map *grid = &map->loader->map;
    uint8_t *marks = &tl_map_row(grid, row)[column];
    const tl_stack *stack = tl_tiled_stack_at(map, (size_t)(marks - grid->tiles));
    cutter self = start_cutting(map, (tl_point){column * map->tile_size.x, row * map->tile_size.y});
    self.caster.traits = tl_stack_traits(map, stack, true);
    /* An empty piece opens the tile's own cell, should its shapes all lie elsewhere. */
    if (finish_cutting(&self, tl_stack_visit_shapes(map, stack, cut_ring, &self) &&
                                  add_piece(&self, column, row, NULL, 0)))
        *marks &= (uint8_t)~TL_MARK_OWN_SHAPE;
    else
        *marks |= TL_WALL;
}
