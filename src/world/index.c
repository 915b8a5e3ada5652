#include "world/index.h"

#include <assert.h>

static int32_t cell_of(double position, double cell)
{
    return tl_floor_within(position / cell, INT32_MIN / 2, INT32_MAX / 2);
}

/* Neighbours in a row get neighbouring buckets, so a search reads few cache lines. */
static uint32_t *bucket_of(const tl_index *index, int level, int32_t column, int32_t row)
{
    const uint32_t mixed = ((uint32_t)row * 64 + (uint32_t)level) * 2654435769u;
    return &index->buckets[((mixed ^ mixed >> 15) + (uint32_t)column) & (index->bucket_count - 1)];
}

static void link_node(tl_index *index, uint32_t number)
{
    tl_index_node *node = &index->nodes.items[number];
    uint32_t *bucket = bucket_of(index, node->level, node->column, node->row);
    node->previous = 0;
    node->next = *bucket;
    if (node->next)
        index->nodes.items[node->next - 1].previous = number + 1;
    *bucket = number + 1;
}

bool tl_index_reserve(tl_index *index, const tl_allocator *allocator, size_t count)
{
    if (!TL_RESERVE(allocator, &index->nodes, count))
        return false;
    if (count > index->bucket_count) {
        size_t bucket_count = 64;
        while (bucket_count < 2 * count)
            bucket_count *= 2;
        uint32_t *buckets = tl_allocate(allocator, bucket_count, sizeof *buckets);
        if (!buckets)
            return false;
        tl_release(allocator, index->buckets);
        index->buckets = buckets;
        index->bucket_count = bucket_count;
        for (uint32_t number = 0; number < index->nodes.count; number++)
            if (index->nodes.items[number].level)
                link_node(index, number);
    }
    index->nodes.count = TL_MAX(index->nodes.count, count);
    return true;
}

void tl_index_remove(tl_index *index, uint32_t node)
{
    tl_index_node *nodes = index->nodes.items, *gone = &nodes[node];
    if (!gone->level)
        return;
    if (gone->next)
        nodes[gone->next - 1].previous = gone->previous;
    if (gone->previous)
        nodes[gone->previous - 1].next = gone->next;
    else
        *bucket_of(index, gone->level, gone->column, gone->row) = gone->next;
    assert(index->level_counts[gone->level] > 0);
    if (!--index->level_counts[gone->level])
        index->level_heights[gone->level] = 0;
    gone->level = 0;
}

void tl_index_place(tl_index *index, uint32_t node, tl_box bounds, float height)
{
    assert(node < index->nodes.count && index->finest_cell > 0);
    const double size =
        tl_max(tl_max(bounds.right - bounds.left, bounds.bottom - bounds.top), height);
    double cell = index->finest_cell;
    int level = 1;
    for (; cell < size && level < TL_INDEX_LEVELS - 1; level++)
        cell *= 2;
    const int32_t column = cell_of((bounds.left + bounds.right) / 2, cell);
    const int32_t row = cell_of((bounds.top + bounds.bottom) / 2, cell);
    tl_index_node *placed = &index->nodes.items[node];
    placed->bounds = bounds;
    placed->height = height;
    if (placed->level != level || placed->column != column || placed->row != row) {
        tl_index_remove(index, node);
        placed->level = level;
        placed->column = column;
        placed->row = row;
        index->level_counts[level]++;
        index->last_level = TL_MAX(index->last_level, level);
        link_node(index, node);
    }
    index->level_heights[level] = TL_MAX(index->level_heights[level], height);
}

void tl_index_set_cell(tl_index *index, double finest_cell)
{
    const bool is_new = index->finest_cell != finest_cell;
    index->finest_cell = finest_cell;
    for (uint32_t number = 0; is_new && number < index->nodes.count; number++)
        if (index->nodes.items[number].level)
            tl_index_place(index, number, index->nodes.items[number].bounds,
                           index->nodes.items[number].height);
}

typedef struct search {
    const tl_index *index;
    tl_box box;
    tl_slant slant;
    tl_index_visitor *visit;
    void *context;
} search;

TL_FORCE_INLINE bool try_node(const search *s, uint32_t number, bool by_shadow)
{
    const tl_index_node *node = &s->index->nodes.items[number];
    return !(by_shadow ? tl_shadow_touches(node->bounds, node->height, s->slant, s->box)
                       : tl_boxes_touch(node->bounds, s->box)) ||
           s->visit(s->context, number);
}

TL_FORCE_INLINE bool search_cell(const search *s, int level, int32_t column, int32_t row,
                                 bool by_shadow)
{
    for (uint32_t link = *bucket_of(s->index, level, column, row); link;) {
        const tl_index_node *node = &s->index->nodes.items[link - 1];
        if (node->column == column && node->row == row && node->level == level &&
            !try_node(s, link - 1, by_shadow))
            return false;
        link = node->next;
    }
    return true;
}

static bool search_level(const search *s, int level, double cell)
{
    const tl_box centres = tl_box_grown(s->box, cell / 2);
    const int32_t left = cell_of(centres.left, cell), right = cell_of(centres.right, cell);
    const int32_t bottom = cell_of(centres.bottom, cell);
    for (int32_t row = cell_of(centres.top, cell); row <= bottom; row++)
        for (int32_t column = left; column <= right; column++)
            if (!search_cell(s, level, column, row, false))
                return false;
    return true;
}

/* Follows the box toward the light, as far as the level's tallest node could shade it from. */
static bool search_level_for_shadows(const search *s, int level, double cell)
{
    const double height = s->index->level_heights[level];
    const tl_box centres = tl_box_grown(s->box, cell / 2 + s->slant.blur * height);
    const tl_point way = tl_times(s->slant.shift, -height);
    const int32_t across = way.x < 0 ? -1 : 1, down = way.y < 0 ? -1 : 1;
    const tl_box swept = tl_box_swept(centres, way);
    const int32_t end_row = cell_of(down > 0 ? swept.bottom : swept.top, cell) + down;
    for (int32_t row = cell_of(down > 0 ? swept.top : swept.bottom, cell); row != end_row;
         row += down) {
        const tl_box part = tl_swept_between(centres, way, row * cell, (row + 1) * cell);
        const int32_t end = cell_of(across > 0 ? part.right : part.left, cell) + across;
        for (int32_t column = cell_of(across > 0 ? part.left : part.right, cell); column != end;
             column += across)
            if (!search_cell(s, level, column, row, true))
                return false;
    }
    return true;
}

/* About how many cells of a level a search looks in. */
static double count_cells(const search *s, int level, double cell)
{
    const double height = s->index->level_heights[level];
    const tl_box box = tl_box_grown(s->box, cell + s->slant.blur * height);
    const tl_point size = {box.right - box.left, box.bottom - box.top};
    const double swept =
        height * (fabs(s->slant.shift.x) * size.y + fabs(s->slant.shift.y) * size.x);
    return (size.x * size.y + swept) / (cell * cell);
}

TL_FORCE_INLINE bool run_search(const search *s, bool by_shadow)
{
    const tl_index *index = s->index;
    double cells = 0, cell = index->finest_cell;
    int levels = 0;
    for (int level = 1; level <= index->last_level && index->nodes.count > 16; level++, cell *= 2) {
        if (index->level_counts[level]) {
            cells += count_cells(s, level, cell);
            levels = level;
        }
    }
    /* A box of more cells than there are nodes is searched sooner by looking at every node. */
    if (!levels || !(2 * cells < (double)index->nodes.count)) {
        for (uint32_t number = 0; number < index->nodes.count; number++)
            if (index->nodes.items[number].level && !try_node(s, number, by_shadow))
                return false;
        return true;
    }
    cell = index->finest_cell;
    for (int level = 1; level <= levels; level++, cell *= 2)
        if (index->level_counts[level] &&
            !(by_shadow ? search_level_for_shadows : search_level)(s, level, cell))
            return false;
    return true;
}

bool tl_index_search(const tl_index *index, tl_box box, tl_index_visitor *visit, void *context)
{
    return run_search(&(search){index, box, .visit = visit, .context = context}, false);
}

bool tl_index_search_shadows(const tl_index *index, tl_box box, tl_slant slant,
                             tl_index_visitor *visit, void *context)
{
    return run_search(&(search){index, box, slant, visit, context}, true);
}

void tl_index_release(tl_index *index, const tl_allocator *allocator)
{
    tl_release(allocator, index->nodes.items);
    tl_release(allocator, index->buckets);
}
