/* Handles the art that lies over open ground: the tops of walls, roofs and whole layers. */
#include "load/level/level.h"

/* In cells. */
enum {
    TALLEST_BUILDING = 12,
    WIDEST_STRIP = 16
};

#define FOOT_GAP_CELLS (1.0 / 128) /* so that a foot is on the floor in front of a wall */

static bool is_wall(const tl_level *level, size_t cell)
{
    return tl_is_marked(level, cell, TL_CELL_WALL);
}

/* Whether a scrap goes on from the wall's art in the cell below it. */
static bool continues_wall(const tl_level *level, const tl_scrap *scrap, size_t below)
{
    const tl_swatch *swatch = tl_swatch_of(level, scrap);
    const bool is_wall_tile = swatch->is_full && !swatch->is_floor && swatch->solid_borders &&
                              !tl_is_marked(level, scrap->cell, TL_CELL_WATER | TL_CELL_BLOCKED);
    if (is_wall_tile && is_wall(level, below))
        return true;
    TL_EACH_SCRAP(other, level, below)
    {
        const bool is_flat = other->use == TL_USED_FLAT;
        if (other->sprite == scrap->sprite &&
            (other->use == TL_USED_OVERHANGING || (is_flat && is_wall(level, below))))
            return swatch->sprite.place.h <= TALLEST_BUILDING * level->cell.y;
        if (is_flat && tl_swatch_of(level, other)->is_full)
            break;
    }
    return false;
}

/* Gives whether that art fills the cell, and is not overhead. */
static bool mark_overhang(tl_level *level, size_t cell, size_t below, bool is_carried)
{
    bool is_filled = false;
    TL_EACH_SCRAP(scrap, level, cell)
    {
        const bool is_full = tl_swatch_of(level, scrap)->is_full;
        if (scrap->use != TL_USED_FLAT || scrap->is_told)
            continue;
        if (scrap->role == TL_ROLE_OVERHEAD || scrap->is_building ||
            (is_carried && continues_wall(level, scrap, below))) {
            scrap->use = TL_USED_OVERHANGING;
            is_filled |= is_full && scrap->role != TL_ROLE_OVERHEAD;
        } else if (is_full) {
            break;
        }
    }
    return is_filled;
}

static bool has_overhang(const tl_level *level, size_t cell)
{
    TL_EACH_SCRAP(scrap, level, cell)
    if (scrap->use == TL_USED_OVERHANGING)
        return true;
    return false;
}

/* A house is all front, or its roof would have a stripe where the face ends. */
static void mark_tall_face(tl_level *level, size_t top, int height, int face_cells)
{
    const size_t columns = (size_t)level->columns, bottom = top + (size_t)(height - 1) * columns;
    int count = 0, built = 0;
    for (size_t cell = bottom; count < TL_MIN(height, TALLEST_BUILDING); cell -= columns, count++) {
        const bool is_built = tl_is_marked(level, cell, TL_CELL_BUILDING);
        if (!is_built && !is_wall(level, tl_cell_beside(level, cell, TL_EAST)) &&
            !is_wall(level, tl_cell_beside(level, cell, TL_WEST)))
            break;
        built = is_built ? count + 1 : built;
    }
    count = count == height ? count : built;
    for (int i = 0; level->is_outdoors && count > face_cells && i < count; i++)
        level->marks[bottom - (size_t)i * columns] |= TL_CELL_FACE;
}

void tl_find_overhangs(tl_level *level, int face_cells)
{
    for (int column = 0; column < level->columns; column++) {
        int height = 0; /* of the wall and its overhang, up to the cell below */
        size_t below = TL_NO_CELL;
        for (size_t cell = level->cell_count - (size_t)(level->columns - column);
             cell != TL_NO_CELL; below = cell, cell = tl_cell_beside(level, cell, TL_NORTH)) {
            if (!is_wall(level, cell) && mark_overhang(level, cell, below, height > 0) &&
                is_wall(level, below) && height < face_cells &&
                !tl_is_marked(level, cell, TL_CELL_SETTLED))
                level->marks[cell] |= TL_CELL_WALL; /* so that a lamp can hang there */
            const bool goes_on = is_wall(level, cell) || (height && has_overhang(level, cell));
            height =
                goes_on ? (is_wall(level, below) || !is_wall(level, cell) ? height : 0) + 1 : 0;
        }
    }
    for (size_t top = 0; top < level->cell_count; top++) {
        if (!is_wall(level, top) || is_wall(level, tl_cell_beside(level, top, TL_NORTH)))
            continue;
        int height = 0;
        for (size_t cell = top; is_wall(level, cell); cell = tl_cell_beside(level, cell, TL_SOUTH))
            height++;
        mark_tall_face(level, top, height, face_cells);
    }
}

/* ---- Billboards ---- */

/* Cells that become one billboard. */
typedef struct strip {
    tl_rect cells;
    tl_billboard_kind kind;
    double foot_y;
} strip;

typedef TL_ARRAY(uint32_t) scrap_list;

static bool is_in_strip(const tl_scrap *scrap, tl_billboard_kind kind)
{
    if (kind == TL_BILLBOARD_OVERHEAD || kind == TL_BILLBOARD_UNLIT)
        return scrap->is_told &&
               scrap->role == (kind == TL_BILLBOARD_UNLIT ? TL_ROLE_UNLIT : TL_ROLE_OVERHEAD);
    return scrap->use == TL_USED_OVERHANGING;
}

/* Lists a cell's scraps from the back. Other art in front of the strip's erases it. */
static bool list_scraps(tl_level *level, size_t cell, tl_billboard_kind kind, scrap_list *list)
{
    const size_t first = list->count;
    size_t end = first;
    TL_EACH_SCRAP(scrap, level, cell)
    {
        const bool is_in = is_in_strip(scrap, kind);
        if (!TL_PUSH(&level->loader->scratch.allocator, list,
                     tl_number_of(level, scrap) | (is_in ? 0 : TL_ERASES)))
            return false;
        end = is_in ? list->count : end;
    }
    list->count = end;
    for (size_t i = first; i + 1 < end; i++, end--) {
        const uint32_t front = list->items[i];
        list->items[i] = list->items[end - 1];
        list->items[end - 1] = front;
    }
    return true;
}

static bool cut_strip(tl_level *level, strip run, scrap_list *list)
{
    const tl_rect cells = run.cells;
    list->count = 0;
    for (int i = 0; cells.w && i < cells.w * cells.h; i++)
        if (!list_scraps(level, tl_nth_cell(level, cells, i), run.kind, list))
            return false;
    tl_box box = TL_EMPTY_BOX;
    for (size_t i = 0; i < list->count; i++)
        if (!(list->items[i] & TL_ERASES))
            box = tl_box_union(box, tl_box_of_scrap(level, &level->scraps.items[list->items[i]]));
    tl_billboard_def def = tl_default_billboard_def();
    def.kind = run.kind;
    def.shadow = 0;
    def.base = (float)(box.right - box.left);
    return !list->count || tl_add_cutout(level, list->items, list->count, box,
                                         (tl_point){(box.left + box.right) / 2, run.foot_y}, def);
}

/* Adds a strip to a run of like ones, or cuts the run and starts another. */
static bool extend(tl_level *level, strip *run, strip next, scrap_list *list)
{
    if (run->cells.w && run->cells.w < WIDEST_STRIP && next.cells.w &&
        next.cells.x == run->cells.x + run->cells.w && next.cells.y == run->cells.y &&
        next.cells.h == run->cells.h && next.kind == run->kind && next.foot_y == run->foot_y) {
        run->cells.w++;
        return true;
    }
    const strip done = *run;
    *run = next;
    return cut_strip(level, done, list);
}

/*
 * Art that rests on a face is lit as more of that face. On a wall's top it is lit as that is, and
 * with no wall below, as the ground at its own bottom edge.
 */
static strip find_strip(const tl_level *level, size_t bottom, int face_cells)
{
    const size_t below = tl_cell_beside(level, bottom, TL_SOUTH);
    const int column = (int)(bottom % (size_t)level->columns),
              row = (int)(bottom / (size_t)level->columns);
    strip found = {
        {column, row + 1, 1, 0}, TL_BILLBOARD_STANDING, (row + 1 + FOOT_GAP_CELLS) * level->cell.y};
    for (size_t cell = bottom; cell != TL_NO_CELL && !is_wall(level, cell) &&
                               has_overhang(level, cell) && found.cells.h < TALLEST_BUILDING;
         cell = tl_cell_beside(level, cell, TL_NORTH)) {
        found.cells.y--;
        found.cells.h++;
    }
    /* Eaves reach past the wall to each side. */
    const size_t near[] = {
        below, tl_cell_beside(level, bottom, TL_EAST), tl_cell_beside(level, bottom, TL_WEST),
        tl_cell_beside(level, below, TL_EAST), tl_cell_beside(level, below, TL_WEST)};
    size_t wall = TL_NO_CELL;
    for (size_t i = 0; i < TL_COUNT_OF(near) && !is_wall(level, wall); i++)
        wall = near[i];
    int height = 0;
    for (size_t cell = wall; is_wall(level, cell) && height <= TALLEST_BUILDING;
         cell = tl_cell_beside(level, cell, TL_SOUTH))
        height++;
    if (height && (height <= face_cells || tl_is_marked(level, wall, TL_CELL_FACE))) {
        found.kind = TL_BILLBOARD_FACE;
        found.foot_y = tl_box_of_cell(level, wall).top + (height + FOOT_GAP_CELLS) * level->cell.y;
    }
    return found;
}

bool tl_cut_overhangs(tl_level *level, int face_cells)
{
    scrap_list list = {0};
    strip run = {0};
    uint8_t *cells_left = tl_heap_take(&level->loader->scratch, (size_t)level->columns, 1);
    for (int row = level->rows - 1; cells_left && row >= 0; row--)
        for (int column = 0; column < level->columns; column++) {
            const size_t cell = (size_t)row * (size_t)level->columns + (size_t)column;
            if (!cells_left[column] && !is_wall(level, cell) && has_overhang(level, cell)) {
                const strip next = find_strip(level, cell, face_cells);
                cells_left[column] = (uint8_t)next.cells.h;
                if (!extend(level, &run, next, &list))
                    return false;
            }
            if (cells_left[column])
                cells_left[column]--;
        }
    return cells_left && cut_strip(level, run, &list);
}

static bool has_scrap_for(const tl_level *level, size_t cell, tl_billboard_kind kind)
{
    TL_EACH_SCRAP(scrap, level, cell)
    if (is_in_strip(scrap, kind))
        return true;
    return false;
}

bool tl_cut_flat_layers(tl_level *level)
{
    scrap_list list = {0};
    strip run = {0};
    for (tl_billboard_kind kind = TL_BILLBOARD_OVERHEAD; kind <= TL_BILLBOARD_UNLIT; kind++)
        for (size_t cell = 0; cell < level->cell_count; cell++) {
            if (!has_scrap_for(level, cell, kind))
                continue;
            const int row = (int)(cell / (size_t)level->columns);
            const strip next = {
                {(int)(cell % (size_t)level->columns), row, 1, 1}, kind, (row + 1) * level->cell.y};
            if (!extend(level, &run, next, &list))
                return false;
        }
    return cut_strip(level, run, &list);
}
