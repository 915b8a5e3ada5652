/* Joins scraps into the pictures that they are parts of, and measures those. */
#include "load/level/level.h"

enum {
    WIDEST_SPACING = 4,    /* between the tiles of a tileset, in pixels */
    DEEPEST_PILE = 16,     /* scraps of a neighbouring cell to try, so that the work stays linear */
    TOUCHING_IN_LAYER = 3, /* samples along a side */
    TOUCHING_ACROSS_LAYERS = 6
};

/* The lowest art of a cell is its ground or its wall, unless something shows round it. */
static bool may_join(const tl_level *level, const tl_scrap *scrap)
{
    const tl_swatch *swatch = tl_swatch_of(level, scrap);
    if (scrap->use != TL_USED_FLAT || scrap->is_told)
        return scrap->use == TL_USED_FLAT && scrap->role == TL_ROLE_UPRIGHT;
    const bool is_open_water = swatch->repeats && tl_is_marked(level, scrap->cell, TL_CELL_WATER);
    if (swatch->is_void || is_open_water || tl_is_marked(level, scrap->cell, TL_CELL_WALL))
        return false;
    return scrap->below || !swatch->is_full || level->swatches.items[0].is_floor;
}

static uint32_t find_first(tl_scrap *scraps, uint32_t number)
{
    while (scraps[number].clump != number)
        number = scraps[number].clump = scraps[scraps[number].clump].clump;
    return number;
}

static void join(tl_scrap *scraps, uint32_t a, uint32_t b)
{
    a = find_first(scraps, a);
    b = find_first(scraps, b);
    scraps[TL_MAX(a, b)].clump = TL_MIN(a, b);
}

/* Whether one tile starts where another ends, but for a tileset's spacing. */
static bool follows(int first, int length, int second)
{
    return second - first - length >= 0 && second - first - length <= WIDEST_SPACING;
}

/* Whether `b`, which is east or south of `a`, is so in the tileset too, or is its mirror image. */
static bool are_side_by_side(const tl_sprite *a, const tl_sprite *b, tl_heading side, tl_point cell)
{
    const tl_rect s = a->source, t = b->source;
    if (a->image != b->image || a->transpose || b->transpose || a->flip_y || b->flip_y)
        return false;
    const tl_frect p = a->place, q = b->place;
    if (side == TL_SOUTH)
        return a->flip_x == b->flip_x && s.x == t.x && follows(s.y, s.h, t.y) && p.x == q.x &&
               fabs(p.y + p.h - cell.y - q.y) < 1;
    if (s.y != t.y || p.y != q.y || fabs(p.x + p.w - cell.x - q.x) >= 1)
        return false;
    if (a->flip_x != b->flip_x)
        return s.x == t.x;
    return a->flip_x ? follows(t.x, t.w, s.x) : follows(s.x, s.w, t.x);
}

static bool is_large_object(const tl_level *level, const tl_scrap *scrap)
{
    const tl_frect place = tl_swatch_of(level, scrap)->sprite.place;
    return scrap->is_object && place.w > level->cell.x && place.h > level->cell.y;
}

static bool belong_together(const tl_level *level, const tl_scrap *a, const tl_scrap *b,
                            tl_heading side, tl_joining joining)
{
    const tl_swatch *first = tl_swatch_of(level, a), *second = tl_swatch_of(level, b);
    const int touching = tl_count_samples(first->edges[side] & second->edges[side + 2]);
    if (!touching || a->is_told != b->is_told)
        return false;
    if (are_side_by_side(&first->sprite, &second->sprite, side, level->cell))
        return true;
    /* Objects that overlap, as a tree and a house do, are still two. */
    if (joining == TL_JOIN_AS_IN_TILESET ||
        (is_large_object(level, a) || is_large_object(level, b)))
        return false;
    if (a->layer == b->layer)
        return touching >= TOUCHING_IN_LAYER;
    const bool are_solid = level->marks[a->cell] & level->marks[b->cell] & TL_CELL_SOLID;
    const bool caps = side == TL_SOUTH && a->role == TL_ROLE_OVERHEAD && !second->is_floor;
    return touching >= (caps ? TOUCHING_IN_LAYER : TOUCHING_ACROSS_LAYERS) && (are_solid || caps);
}

static void join_scraps(tl_level *level, tl_joining joining)
{
    tl_scrap *scraps = level->scraps.items;
    for (uint32_t i = 1; i < level->scraps.count; i++)
        scraps[i].clump = i;
    for (uint32_t i = 1; i < level->scraps.count; i++) {
        const tl_scrap *scrap = &scraps[i];
        if (!may_join(level, scrap))
            continue;
        if (may_join(level, &scraps[scrap->sprite]))
            join(scraps, i, scrap->sprite);
        for (tl_heading side = TL_EAST; side <= TL_SOUTH; side++) {
            const size_t near = tl_cell_beside(level, scrap->cell, side);
            if (near == TL_NO_CELL || !tl_swatch_of(level, scrap)->edges[side])
                continue;
            int tries = DEEPEST_PILE;
            for (uint32_t n = level->tops[near]; n && tries--; n = scraps[n].below)
                if (may_join(level, &scraps[n]) &&
                    belong_together(level, scrap, &scraps[n], side, joining))
                    join(scraps, i, n);
        }
    }
    for (uint32_t i = 1; i < level->scraps.count; i++)
        scraps[i].clump = scraps[scraps[i].clump].clump;
}

/* ---- Measuring ---- */

static tl_point corner_in_samples(const tl_level *level, const tl_scrap *scrap)
{
    const uint32_t columns = (uint32_t)level->columns, row = scrap->cell / columns;
    return (tl_point){scrap->cell % columns * TL_SAMPLES, row * TL_SAMPLES};
}

static tl_box bounds_in_samples(const tl_level *level, const tl_scrap *scrap)
{
    tl_box box = TL_EMPTY_BOX;
    unsigned columns = 0;
    for (int i = 0; i < TL_SAMPLES; i++) {
        const uint8_t row = tl_sample_row(tl_swatch_of(level, scrap)->opaque, i);
        columns |= row;
        box.top = row ? tl_min(box.top, i) : box.top;
        box.bottom = row ? i + 1 : box.bottom;
    }
    for (int i = 0; columns >> i; i++) {
        box.left = columns >> i & 1 ? tl_min(box.left, i) : box.left;
        box.right = i + 1;
    }
    return tl_box_moved(box, corner_in_samples(level, scrap));
}

/* The samples at which a scrap's art is cut off, with no more of its clump beyond. */
static int count_cut(const tl_level *level, const tl_scrap *scrap)
{
    int count = 0;
    for (tl_heading side = 0; side < TL_HEADINGS; side++) {
        const size_t near = tl_cell_beside(level, scrap->cell, side);
        unsigned edge = near == TL_NO_CELL ? 0 : tl_swatch_of(level, scrap)->edges[side];
        int tries = DEEPEST_PILE;
        for (const tl_scrap *other = edge ? tl_scrap_at(level, level->tops[near]) : NULL;
             other && tries--; other = tl_scrap_at(level, other->below))
            if (other->clump == scrap->clump)
                edge &= ~(unsigned)tl_swatch_of(level, other)->edges[(side + 2) % TL_HEADINGS];
        count += tl_count_samples(edge);
    }
    return count;
}

static bool is_on_wall(const tl_level *level, const tl_scrap *scrap)
{
    return tl_is_marked(level, scrap->cell, TL_CELL_BLOCKED) &&
           !tl_is_ground(level, tl_find_backing(level, scrap->below));
}

static void measure_body(const tl_level *level, const tl_scrap *scrap, tl_clump *clump)
{
    const tl_swatch *swatch = tl_swatch_of(level, scrap);
    const tl_art_layer *layer = &level->loader->scene->art.layers.items[scrap->layer];
    clump->box = tl_box_union(clump->box, bounds_in_samples(level, scrap));
    clump->opaque += tl_count_samples(swatch->opaque);
    clump->cut += count_cut(level, scrap);
    clump->cells++;
    clump->solid_cells += tl_is_marked(level, scrap->cell, TL_CELL_BLOCKED);
    clump->is_overhead |= scrap->role == TL_ROLE_OVERHEAD;
    clump->is_underfoot |= scrap->role != TL_ROLE_OVERHEAD;
    clump->is_raised |= scrap->is_object || scrap->role == TL_ROLE_UPRIGHT;
    clump->is_told_to_stand |= scrap->is_told;
    clump->is_wall_art |= layer->is_named_wall;
    clump->has_terrain |= tl_is_terrain(level, scrap);
    clump->is_laid |= layer->is_named_ground && swatch->is_floor;
    clump->blue += tl_count_samples(scrap->is_water ? swatch->opaque : swatch->blue);
    clump->green += tl_is_green(swatch->color) ? tl_count_samples(swatch->opaque) : 0;
    clump->cells_on_water += tl_is_marked(level, scrap->cell, TL_CELL_WATER);
    clump->cells_on_wall += is_on_wall(level, scrap);
    for (tl_heading side = 0; side < TL_HEADINGS; side++)
        clump->is_at_rim |=
            swatch->edges[side] && tl_cell_beside(level, scrap->cell, side) == TL_NO_CELL;
}

static void measure_foot(const tl_level *level, const tl_scrap *scrap, tl_clump *clump)
{
    const tl_box box = clump->box;
    const uint64_t opaque = tl_swatch_of(level, scrap)->opaque;
    const tl_point corner = corner_in_samples(level, scrap);
    const double row = floor(box.bottom - 1 - (box.bottom - box.top) / 7) - corner.y;
    if (row >= 0 && row < TL_SAMPLES)
        clump->foot_width += tl_count_samples(tl_sample_row(opaque, (int)row));
    if (corner.y + 2 * TL_SAMPLES > box.bottom && tl_count_samples(opaque) >= TL_SAMPLES / 2)
        clump->solid_foot_cells += tl_is_marked(level, scrap->cell, TL_CELL_BLOCKED);
    const double middle = floor((box.left + box.right) / 2);
    if (corner.y + TL_SAMPLES >= box.bottom && corner.y < box.bottom && middle >= corner.x &&
        middle < corner.x + TL_SAMPLES)
        clump->is_on_wall |= is_on_wall(level, scrap);
}

bool tl_visit_clumps(tl_level *level, tl_joining joining, tl_clump_visitor *visit)
{
    join_scraps(level, joining);
    const tl_scrap *scraps = level->scraps.items;
    const size_t count = level->scraps.count;
    tl_heap *heap = &level->loader->scratch;
    uint32_t *ends = tl_heap_take(heap, 2 * count + 1, sizeof *ends);
    if (!ends)
        return false;
    /* A counting sort, which keeps each clump's scraps in order from the back. */
    uint32_t *sorted = ends + count + 1;
    for (size_t i = 1; i < count; i++)
        ends[scraps[i].clump + 1]++;
    for (size_t i = 1; i < count; i++)
        ends[i + 1] += ends[i];
    for (uint32_t i = 1; i < count; i++)
        sorted[ends[scraps[i].clump]++] = i;
    bool is_done = true;
    for (size_t first = 1; is_done && first < count; first++) {
        const uint32_t *members = sorted + ends[first - 1];
        const size_t size = ends[first] - ends[first - 1];
        if (!size || !may_join(level, &scraps[first]))
            continue;
        tl_clump clump = {.box = TL_EMPTY_BOX,
                          .is_one_object =
                              scraps[first].is_object &&
                              scraps[members[size - 1]].sprite == scraps[first].sprite};
        for (size_t i = 0; i < size; i++)
            measure_body(level, &scraps[members[i]], &clump);
        for (size_t i = 0; clump.opaque && i < size; i++)
            measure_foot(level, &scraps[members[i]], &clump);
        is_done = !clump.opaque || visit(level, &clump, members, size);
    }
    tl_release(&heap->allocator, ends);
    return is_done;
}
