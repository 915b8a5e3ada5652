/*
 * Shadowcasting among whole walls, a row at a time. As in the caster, lengths are tiles from the
 * eye and a ray is its x for each unit of depth; but no edges are made, and all that one beam sees
 * of a row is one run.
 */
#include "query/seen_tiles.h"

/* Products round, so a ray through a corner is drawn in by this share to keep it on its side. */
#define MARGIN 1e-12

typedef struct beam {
    double from, to;
} beam;

typedef TL_ARRAY(beam) beams;

/* One row. Columns count from the eye's. */
typedef struct sweep {
    const bool *blocks;
    const uint8_t *tiles, *next_tiles;      /* the second is NULL if that row is out of range */
    int left, right, next_left, next_right; /* the columns in range */
    double eye, near, far;
    int eye_column, row, direction;
    beam *passed; /* where the next beam that gets through goes */
    tl_run *run;
} sweep;

static inline int column_at(const sweep *s, double x)
{
    return tl_floor_within(x + s->eye, s->left - 1, s->right);
}

static inline int column_right_of(const sweep *s, double x)
{
    return column_at(s, x + fabs(x) * MARGIN);
}

static inline int column_left_of(const sweep *s, double x)
{
    return column_at(s, x - fabs(x) * MARGIN);
}

/* The beam meets an upright wall's far end. If a wall crosses there, the corner is seen too. */
static inline void add_corner(sweep *s, int column, int way)
{
    if (column >= s->next_left && column < s->next_right && s->blocks[s->next_tiles[column]] &&
        s->blocks[s->next_tiles[column - way]])
        *s->run++ =
            (tl_run){s->row + s->direction, s->eye_column + column, s->eye_column + column + 1};
}

/* Follows the rays that enter the floor from `first` up to `end`. Widens `seen` to what they see.
 */
static inline void cross_gap(sweep *s, beam b, int first, int end, tl_run *seen)
{
    beam through = b;
    if (b.from < 0) {
        const int reached = column_right_of(s, b.from * s->far), limit = SDL_max(reached, s->left);
        while (first > limit && !s->blocks[s->tiles[first - 1]])
            first--;
        if (first > reached) {
            through.from = (first - s->eye) / s->far;
            first -= first > limit;
            if (through.from < b.to)
                add_corner(s, first, -1);
        }
        seen->left = SDL_min(seen->left, first);
    }
    if (b.to > 0) {
        const int reached = column_left_of(s, b.to * s->far) + 1;
        const int limit = SDL_min(reached, s->right);
        while (end < limit && !s->blocks[s->tiles[end]])
            end++;
        if (end < reached) {
            through.to = (end - s->eye) / s->far;
            end += end < limit;
            if (through.to > b.from)
                add_corner(s, end - 1, 1);
        }
        seen->right = SDL_max(seen->right, end);
    }
    *s->passed = through;
    s->passed += through.from < through.to;
}

static inline void cross_row(sweep *s, beam b, bool is_eyes_row)
{
    const int first = is_eyes_row ? 0 : SDL_max(column_right_of(s, b.from * s->near), s->left);
    const int end = is_eyes_row ? 1 : SDL_min(column_left_of(s, b.to * s->near) + 1, s->right);
    tl_run seen = {s->row, first, end};
    for (int column = first; column < end;) {
        const int start = column++;
        if (s->blocks[s->tiles[start]])
            continue;
        while (column < end && !s->blocks[s->tiles[column]])
            column++;
        const beam entering = {start > first ? (start - s->eye) / s->near : b.from,
                               column < end ? (column - s->eye) / s->near : b.to};
        cross_gap(s, entering, start, column, &seen);
    }
    *s->run = (tl_run){s->row, s->eye_column + seen.left, s->eye_column + seen.right};
    s->run += first < end;
}

/* Moves on a row, and looks ahead to the one whose near side is at `depth`. */
static inline void advance(sweep *s, const tl_field *field, double depth)
{
    s->row += s->direction;
    s->tiles = s->next_tiles;
    s->left = s->next_left;
    s->right = s->next_right;
    s->near = s->far;
    s->far = depth;
    const tl_run next = tl_run_in_range(field, s->row + s->direction, depth);
    s->next_tiles =
        next.left < next.right ? tl_grid_row(field->cast.grid, next.row) + s->eye_column : NULL;
    s->next_left = next.left - s->eye_column;
    s->next_right = next.right - s->eye_column;
}

static void sweep_sector(const tl_field *field, const tl_sector *sector, beams lists[2],
                         tl_runs *runs)
{
    const tl_eye *eye = &field->cast.eye;
    const tl_vec2 size = field->cast.grid->tile_size;
    const double first_depth = sector->direction > 0 ? 1 - eye->fraction.y : eye->fraction.y;
    sweep s = {.blocks = field->cast.blocks,
               .eye = eye->fraction.x,
               .eye_column = eye->column,
               .row = eye->row - 2 * sector->direction,
               .direction = sector->direction};
    advance(&s, field, 0);
    /* Level rays get a finite slope, which the margin can be taken from. */
    const beam whole = {
        sector->first_ray.x * size.y / (tl_max(sector->first_ray.y, 1e-100) * size.x),
        sector->last_ray.x * size.y / (tl_max(sector->last_ray.y, 1e-100) * size.x)};
    const beam *entering = &whole, *end = entering + 1;
    for (int step = 0; entering < end && s.next_tiles; step++) {
        advance(&s, field, first_depth + step);
        /* Each wall may split a beam, and each beam may see two corners. */
        const size_t most = (size_t)(end - entering + (s.right - s.left) / 2 + 2);
        beams *passed = &lists[step % 2];
        if (!TL_ROOM(field->arena, passed, most) ||
            !TL_ROOM(field->arena, runs, runs->count + 3 * most))
            return;
        s.passed = passed->items;
        s.run = runs->items + runs->count;
        for (; entering < end; entering++)
            cross_row(&s, *entering, step == 0);
        runs->count = (size_t)(s.run - runs->items);
        entering = passed->items;
        end = s.passed;
    }
}

void tl_sweep_tiles(const tl_field *field, tl_runs *runs)
{
    beams lists[2] = {{0}, {0}};
    for (int i = 0; i < field->sector_count; i++)
        sweep_sector(field, &field->sectors[i], lists, runs);
}
