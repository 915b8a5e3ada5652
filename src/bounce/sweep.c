/*
 * Carries light across the cells in a fixed set of directions: discrete ordinates, with step
 * characteristics (Lathrop, 1969). A ray that is steeper than a cell's diagonal needs nothing from
 * its own row but what enters the cell beside, so a whole row is done at once. One sweep goes down
 * and up the rows with the steep rays, and another across the columns with the rest.
 */
#include "bounce/steps.h"

/* To an eighth of a turn. Only the last bounce is seen as it is. */
#define LAST_DIRECTIONS 4
#define EARLY_DIRECTIONS 2

/* A line's gates, by side. */
typedef struct gate_lines {
    tl_gate_line of[4];
} gate_lines;

/* Its lines are rows, or else columns. */
typedef struct sweep {
    const tl_cells *cells;
    bool by_columns;
    int line_count, length, pitch;
    tl_direction directions[LAST_DIRECTIONS];
    int direction_count;
    float *rays[2]; /* by lean */
    float *source;  /* of a column */
    gate_lines gates[2];
} sweep;

#define LINES_A_SWEEP (2 * LAST_DIRECTIONS + 1 + 2 * 4 * 2)

static void aim(sweep *s, int count)
{
    const tl_point cell = s->cells->lattice.cell;
    const double ahead = s->by_columns ? cell.x : cell.y, aside = s->by_columns ? cell.y : cell.x;
    const double step = atan2(aside, ahead) / count, weight = step / (2 * TL_PI);
    s->direction_count = count;
    for (int i = 0; i < count; i++) {
        const double angle = (i + 0.5) * step, shift = tan(angle) * ahead / aside;
        const double depth = ahead / cos(angle) / s->cells->world->bounce.reach;
        /* What is left of a ray after a whole crossing, and in the mean over part of one. */
        const double whole = exp(-depth), part = -expm1(-depth) / depth;
        s->directions[i] = (tl_direction){
            .behind_to_side = (float)part,
            .behind_to_ahead = (float)((1 - shift) * whole),
            .side_to_ahead = (float)(shift * part),
            .behind_to_mean = (float)(weight * (part - shift * (part - whole) / depth)),
            .side_to_mean = (float)(weight * shift * (1 - part) / depth),
        };
    }
}

static void put(float *line, int cell, tl_color color)
{
    memcpy(line + 3 * cell, &color, sizeof color);
}

/* The side by which rays come in, if they go toward the last line or toward a line's end. */
static tl_side entry(bool is_across, bool is_forward)
{
    if (is_across)
        return is_forward ? TL_SIDE_LEFT : TL_SIDE_RIGHT;
    return is_forward ? TL_SIDE_TOP : TL_SIDE_BOTTOM;
}

/* Writes a line's gates, or takes them away again. Nothing comes in by its ends. */
static void set_gates(const sweep *s, int line, bool is_set)
{
    if (line < 0 || line >= s->line_count)
        return;
    const tl_bins *bins = &s->cells->gates_by[s->by_columns];
    const gate_lines *lines = &s->gates[line % 2];
    const tl_color black = {0, 0, 0}, white = {1, 1, 1};
    for (const uint32_t *index = tl_bin_start(bins, line), *end = tl_bin_start(bins, line + 1);
         index < end; index++) {
        const tl_gate *gate = &s->cells->gates.items[*index];
        const int cell = s->by_columns ? gate->y : gate->x;
        put(lines->of[gate->side].passed, cell, is_set ? gate->passed : white);
        put(lines->of[gate->side].added, cell, is_set ? gate->radiance : black);
    }
    put(lines->of[entry(!s->by_columns, true)].passed, 0, black);
    put(lines->of[entry(!s->by_columns, false)].passed, s->length - 1, black);
}

static const float *source_of(const sweep *s, int line)
{
    const tl_cells *cells = s->cells;
    if (!s->by_columns)
        return &cells->sources[line * cells->width].r;
    for (int y = 0, width = cells->width, height = cells->height; y < height; y++)
        put(s->source, y, cells->sources[y * width + line]);
    return s->source;
}

static void march(const sweep *s, bool is_forward)
{
    const int step = is_forward ? 1 : -1, first = is_forward ? 0 : s->line_count - 1;
    const size_t line_bytes = (size_t)s->pitch * sizeof(float);
    for (int lean = 0; lean < 2; lean++)
        memset(s->rays[lean] - TL_MAX_LANES, 0, (size_t)s->direction_count * line_bytes);
    set_gates(s, first, true);
    for (int line = first; line >= 0 && line < s->line_count; line += step) {
        set_gates(s, line + step, true);
        tl_ray_line rays = {.floats = 3 * s->length,
                            .directions = s->directions,
                            .direction_count = s->direction_count,
                            .ray_pitch = s->pitch,
                            .source = source_of(s, line),
                            .next = s->gates[(line + 1) % 2].of[entry(s->by_columns, is_forward)],
                            .sums = s->cells->sums[s->by_columns] + line * s->pitch};
        if (is_forward)
            memset(rays.sums, 0, line_bytes);
        for (int lean = 0; lean < 2; lean++) {
            rays.lean = lean ? 1 : -1;
            rays.rays = s->rays[lean];
            rays.side = s->gates[line % 2].of[entry(!s->by_columns, lean)];
            s->cells->kernels->carry_rays(&rays);
        }
        set_gates(s, line, false);
    }
}

static float *take_lines(float **next, int floats, float value)
{
    float *lines = *next;
    for (int i = 0; i < floats; i++)
        lines[i] = value;
    *next += floats;
    return lines + TL_MAX_LANES;
}

/* False if the arena ran out. */
static bool start_sweep(sweep *s, const tl_cells *cells, bool by_columns)
{
    const int length = by_columns ? cells->height : cells->width, pitch = tl_line_pitch(length);
    *s = (sweep){cells, by_columns, by_columns ? cells->width : cells->height, length,
                 .pitch = pitch};
    float *next = tl_take_floats(cells->arena, (size_t)LINES_A_SWEEP * (size_t)pitch);
    if (!next)
        return false;
    for (int i = 0; i < 2; i++) {
        s->rays[i] = take_lines(&next, LAST_DIRECTIONS * pitch, 0);
        for (int side = 0; side < 4; side++) {
            s->gates[i].of[side].passed = take_lines(&next, pitch, 1);
            s->gates[i].of[side].added = take_lines(&next, pitch, 0);
        }
    }
    s->source = take_lines(&next, pitch, 0);
    return true;
}

typedef struct sweeping {
    sweep sweeps[2];
    tl_atomic next;
} sweeping;

static void run_sweeps(void *context, int worker)
{
    (void)worker;
    sweeping *both = context;
    for (int i; (i = tl_atomic_add(&both->next, 1)) < 2;) {
        march(&both->sweeps[i], true);
        march(&both->sweeps[i], false);
    }
}

/* The light that the last sweeps found becomes part of the next ones' source. */
static void reflect_rows(void *context, int worker, int first, int end)
{
    (void)worker;
    tl_cells *cells = context;
    for (int y = first; y < end; y++) {
        const uint32_t *last = tl_bin_start(&cells->gates_by[0], y + 1);
        for (const uint32_t *index = tl_bin_start(&cells->gates_by[0], y); index < last; index++) {
            tl_gate *gate = &cells->gates.items[*index];
            const tl_color at_foot = tl_light_at_gate(cells, gate);
            gate->radiance = tl_color_sum(gate->base, tl_color_product(gate->albedo, at_foot));
        }
        for (int x = 0, cell = y * cells->width; x < cells->width; x++, cell++)
            cells->sources[cell] =
                tl_color_sum(cells->bases[cell],
                             tl_color_product(cells->albedos[cell], tl_light_in_cell(cells, x, y)));
    }
}

void tl_sweep_cells(tl_cells *cells, const tl_crew *crew)
{
    sweeping both;
    if (!start_sweep(&both.sweeps[0], cells, false) || !start_sweep(&both.sweeps[1], cells, true))
        return;
    for (int left = cells->world->bounce.bounces; left > 0; left--) {
        for (int i = 0; i < 2; i++)
            aim(&both.sweeps[i], left > 1 ? EARLY_DIRECTIONS : LAST_DIRECTIONS);
        both.next.value = 0;
        tl_run_crew(crew, run_sweeps, &both);
        if (left > 1)
            tl_share_rows(crew, cells->height, reflect_rows, cells);
    }
}
