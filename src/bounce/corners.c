/*
 * Turns the light in cells into levels at their corners, a band of rows at a time. Where four cells
 * meet, they share the mean of those that are open.
 */
#include "bounce/meeting.h"
#include "bounce/steps.h"

/* A share of the difference between two faces, fitted to a brute-force reference. */
#define LEAN_TO_DARK_FACE 0.3f

/* Of a cell. */
enum {
    IS_OPEN = 1,
    IS_NEAR_BODY = 16
};

/* A row of cells, from the one before those that are shown to the one after. */
typedef struct cell_row {
    int first;    /* its first cell, which may not exist */
    int from, to; /* those that do */
    uint8_t *flags;
    tl_color *levels;  /* 0 where it is not open */
    tl_color *ends[2]; /* for each point along its top and its bottom, the sum of its two cells */
} cell_row;

typedef struct finding {
    const tl_cells *cells;
    tl_bounce_cell *shown;
    tl_cut *cuts;
    tl_atomic cut_count;
    float full_level;
    cell_row *rows; /* two for each worker */
} finding;

static inline void store_level(uint16_t level[3], tl_color color)
{
    level[0] = (uint16_t)TL_CLAMP(color.r, 0, TL_MOST_BOUNCE_LEVEL);
    level[1] = (uint16_t)TL_CLAMP(color.g, 0, TL_MOST_BOUNCE_LEVEL);
    level[2] = (uint16_t)TL_CLAMP(color.b, 0, TL_MOST_BOUNCE_LEVEL);
}

static void add_to(tl_color *sum, tl_color color)
{
    *sum = tl_color_sum(*sum, color);
}

/* The light changes fastest just beside a wall, so its two corners go by that at its foot. */
static void add_feet(const finding *f, const cell_row *row, int y)
{
    const tl_cells *cells = f->cells;
    const uint32_t *end = tl_bin_start(&cells->gates_by[0], y + 1);
    for (const uint32_t *index = tl_bin_start(&cells->gates_by[0], y); index < end; index++) {
        const tl_gate *gate = &cells->gates.items[*index];
        const int x = y * cells->width + gate->x - row->first;
        if (x < row->from || x >= row->to || row->flags[x] != IS_OPEN)
            continue;
        const tl_color foot = tl_light_at_gate(cells, gate), own = row->levels[x];
        const tl_color change = {tl_bounce_level(foot.r, f->full_level) - own.r,
                                 tl_bounce_level(foot.g, f->full_level) - own.g,
                                 tl_bounce_level(foot.b, f->full_level) - own.b};
        const tl_side side = gate->side;
        add_to(&row->ends[side == TL_SIDE_BOTTOM][x + (side == TL_SIDE_RIGHT)], change);
        add_to(&row->ends[side != TL_SIDE_TOP][x + (side != TL_SIDE_LEFT)], change);
    }
}

/* `line` counts from the top of the cells that are shown. */
static void read_row(const finding *f, cell_row *row, int line)
{
    const tl_cells *cells = f->cells;
    const tl_rect shown = cells->lattice.shown, solved = cells->lattice.solved;
    const int left = shown.x - solved.x - 1, y = shown.y - solved.y + line, count = shown.w + 2;
    row->first = y * cells->width + left;
    row->from = left < 0;
    row->to = y >= 0 && y < cells->height ? TL_MIN(count, cells->width - left) : 0;
    memset(row->flags, 0, (size_t)count);
    memset(row->levels, 0, (size_t)count * sizeof *row->levels);
    for (int x = row->from, first = row->first, to = row->to; x < to; x++) {
        const uint8_t ground = cells->grounds[first + x];
        const bool is_near_body = cells->details[first + x] | (ground > TL_GROUND_WALL);
        row->levels[x] =
            tl_color_times(tl_light_in_cell(cells, left + x, y), (float)(ground == TL_GROUND_OPEN));
        row->flags[x] = (uint8_t)((ground == TL_GROUND_OPEN) + is_near_body * IS_NEAR_BODY);
    }
    cells->kernels->find_levels(&row->levels->r, 3 * count, f->full_level);
    const float *levels = &row->levels->r;
    for (int i = 3; i < 3 * count; i++)
        (&row->ends[0]->r)[i] = (&row->ends[1]->r)[i] = levels[i - 3] + levels[i];
    if (row->to)
        add_feet(f, row, y);
}

/* Writes the corners round a point of the cells above it and below it. Either may be NULL. */
static void write_parted(const finding *f, const cell_row *rows[2], int point,
                         tl_bounce_cell *lines[2])
{
    tl_meeting meeting;
    for (int i = 0; i < 4; i++) {
        const cell_row *row = rows[i / 2];
        const int x = point + i % 2;
        meeting.cells[i] = x >= row->from && x < row->to ? row->first + x : -1;
        meeting.levels[i] = row->levels[x];
    }
    const unsigned known = tl_part_corners(f->cells, &meeting);
    for (int i = 0; i < 4; i++) {
        const int x = point - 1 + i % 2;
        if (!lines[i / 2] || x < 0 || x >= f->cells->lattice.shown.w)
            continue;
        store_level(lines[i / 2][x].corners.of[i ^ 3], meeting.levels[i]);
        lines[i / 2][x].known |= (uint8_t)((known >> i & 1) << (i ^ 3));
    }
}

/*
 * At a wall's outer corner the light differs from one face to the other. The mean would put a glow
 * on the dark one, where it shows most, so this leans toward that.
 */
static tl_color round_outer_corner(const cell_row *rows[2], int point, tl_color mean)
{
    const int wall_row = rows[0]->flags[point] && rows[0]->flags[point + 1];
    const int wall_column = rows[wall_row]->flags[point];
    const tl_color a = rows[wall_row]->levels[point + !wall_column];
    const tl_color b = rows[!wall_row]->levels[point + wall_column];
    const tl_color contrast = {fabsf(a.r - b.r), fabsf(a.g - b.g), fabsf(a.b - b.b)};
    return tl_color_sum(mean, tl_color_times(contrast, -LEAN_TO_DARK_FACE));
}

/* For the points between two rows. */
static void write_corners(const finding *f, const cell_row *rows[2], tl_bounce_cell *lines[2])
{
    static const float shares[] = {0, 1, 1 / 2.0f, 1 / 3.0f, 1 / 4.0f};
    const int width = f->cells->lattice.shown.w;
    const uint8_t *upper = rows[0]->flags, *lower = rows[1]->flags;
    const tl_color *sums[2] = {rows[0]->ends[1] + 1, rows[1]->ends[0] + 1};
    tl_bounce_cell *above = lines[0], *below = lines[1];
    for (int x = 0; below && x < width; x++)
        below[x].known = 0;
    for (int x = 0; x <= width; x++) {
        const int falling = upper[x] + lower[x + 1], open = falling + upper[x + 1] + lower[x];
        if (open >= IS_NEAR_BODY || (open == 2 && falling != 1)) {
            write_parted(f, rows, x, lines);
            continue;
        }
        tl_color mean = tl_color_times(tl_color_sum(sums[0][x], sums[1][x]), shares[open]);
        if (open == 3)
            mean = round_outer_corner(rows, x, mean);
        uint16_t level[3];
        store_level(level, mean);
        for (int i = 0; i < 4; i++) {
            tl_bounce_cell *line = i < 2 ? above : below;
            if (!line || x == (i % 2 ? width : 0))
                continue;
            memcpy(line[x - 1 + i % 2].corners.of[i ^ 3], level, sizeof level);
            line[x - 1 + i % 2].known |= (uint8_t)((open != 0) << (i ^ 3));
        }
    }
}

static void keep_cuts(finding *f, const tl_detail *detail, tl_bounce_cell *kept)
{
    const tl_linked_cut *cuts = f->cells->cuts.items;
    unsigned count = 0;
    for (uint32_t link = detail->cuts; link; link = cuts[link - 1].next)
        count += cuts[link - 1].is_inside;
    kept->cut_count = (uint16_t)TL_MIN(count, UINT16_MAX);
    kept->first_cut = (uint32_t)tl_atomic_add(&f->cut_count, (int)count);
    for (uint32_t link = detail->cuts, i = kept->first_cut; link; link = cuts[link - 1].next)
        if (cuts[link - 1].is_inside)
            f->cuts[i++] = cuts[link - 1].cut;
}

static void finish_row(finding *f, const cell_row *row, tl_bounce_cell *line)
{
    for (int x = 0, width = f->cells->lattice.shown.w; x < width; x++) {
        line[x].first_cut = line[x].cut_count = 0;
        if (row->flags[x + 1] == IS_OPEN)
            continue;
        const int cell = row->first + x + 1;
        if (f->cells->details[cell])
            keep_cuts(f, tl_detail_at(f->cells, cell), &line[x]);
        if (!line[x].cut_count)
            tl_light_top(f->cells, cell, &line[x]);
    }
}

static void find_band(void *context, int worker, int first, int end)
{
    finding *f = context;
    const int width = f->cells->lattice.shown.w;
    cell_row own[2] = {f->rows[2 * worker], f->rows[2 * worker + 1]};
    read_row(f, &own[(first + 1) % 2], first - 1);
    for (int y = first; y <= end; y++) {
        read_row(f, &own[y % 2], y);
        const cell_row *rows[2] = {&own[(y + 1) % 2], &own[y % 2]};
        tl_bounce_cell *lines[2] = {y > first ? f->shown + (y - 1) * width : NULL,
                                    y < end ? f->shown + y * width : NULL};
        write_corners(f, rows, lines);
        if (lines[0])
            finish_row(f, rows[0], lines[0]);
    }
}

static tl_color *take_line(const tl_cells *cells)
{
    const size_t floats = (size_t)tl_line_pitch(cells->lattice.shown.w + 2);
    float *line = tl_take_floats(cells->arena, floats);
    return line ? memset(line, 0, floats * sizeof *line) : NULL;
}

void tl_find_corners(const tl_cells *cells, const tl_crew *crew, tl_bounce_cell *shown,
                     tl_cut *cuts)
{
    const tl_rect area = cells->lattice.shown;
    cell_row *rows = tl_arena_take(cells->arena, 2 * (size_t)crew->count, sizeof *rows);
    for (int i = 0; rows && i < 2 * crew->count; i++) {
        rows[i].flags = tl_arena_take(cells->arena, (size_t)area.w + 2, 1);
        rows[i].levels = take_line(cells);
        rows[i].ends[0] = take_line(cells);
        rows[i].ends[1] = take_line(cells);
    }
    const float full_level = cells->world->bounce.intensity * TL_FULL_LIGHT;
    if (!tl_arena_ran_out(cells->arena))
        tl_share_rows(crew, area.h, find_band,
                      &(finding){cells, shown, cuts, {0}, full_level, rows});
}
