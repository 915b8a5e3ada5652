/* Paints the direct light a strip at a time, and has cells and walls give back their share of it.
 */
#include "bounce/steps.h"

#define PER_SQUARE (1.0f / 32767)

typedef struct reflecting {
    tl_cells *cells;
    const tl_picture *direct;
    tl_strip_size size;
    uint16_t *strips;
    tl_atomic next_strip;
} reflecting;

/* `squares` is the cell's first sample in red, and `samples` has a bit for each that counts. */
static tl_color mean_of(const uint16_t *squares, int pitch, unsigned samples)
{
    int sums[3] = {0, 0, 0}, count = 0;
    for (int i = 0; samples >> i; i++) {
        const uint16_t *red = squares + i / TL_CELL_SAMPLES * 3 * pitch + i % TL_CELL_SAMPLES;
        for (int channel = 0; samples >> i & 1 && channel < 3; channel++)
            sums[channel] += red[channel * pitch];
        count += (int)(samples >> i & 1);
    }
    return tl_color_times((tl_color){(float)sums[0], (float)sums[1], (float)sums[2]},
                          PER_SQUARE / (float)TL_MAX(count, 1));
}

/*
 * A wall is lit as the floor at its foot is, which may be far from the cell's mean. The nearest
 * samples are half a step out, where light that only grazes the wall still falls, so this carries
 * their change from the next ones on to the wall.
 */
static tl_color light_at_foot(const uint16_t *squares, int pitch, tl_side side, unsigned hidden)
{
    static const uint16_t samples_along[] = {[TL_SIDE_TOP] = 0x000f,
                                             [TL_SIDE_RIGHT] = 0x8888,
                                             [TL_SIDE_BOTTOM] = 0xf000,
                                             [TL_SIDE_LEFT] = 0x1111};
    if (hidden) {
        const unsigned seen = samples_along[side] & ~hidden;
        return mean_of(squares, pitch, seen ? seen : UINT16_MAX & ~hidden);
    }
    const bool is_level = side == TL_SIDE_TOP || side == TL_SIDE_BOTTOM;
    const bool is_far = side == TL_SIDE_RIGHT || side == TL_SIDE_BOTTOM;
    const int along = is_level ? 1 : 3 * pitch, across = is_level ? 3 * pitch : 1;
    const uint16_t *near = squares + (is_far ? (TL_CELL_SAMPLES - 1) * across : 0);
    float sums[3];
    for (int channel = 0; channel < 3; channel++, near += pitch) {
        const uint16_t *next = near + (is_far ? -across : across);
        const int first = near[0] + near[along] + near[2 * along] + near[3 * along];
        const int second = next[0] + next[along] + next[2 * along] + next[3 * along];
        sums[channel] = (float)TL_CLAMP(3 * first - second, 0, 2 * TL_CELL_SAMPLES * INT16_MAX);
    }
    return tl_color_times((tl_color){sums[0], sums[1], sums[2]}, PER_SQUARE / 2 / TL_CELL_SAMPLES);
}

static unsigned hidden_samples(const tl_cells *cells, int cell)
{
    const tl_detail *detail = tl_detail_at(cells, cell);
    return detail ? detail->hidden : 0;
}

static void reflect_row(tl_cells *cells, const tl_strip *strip, int first_row)
{
    const int y = (strip->top + first_row) / TL_CELL_SAMPLES, pitch = strip->pitch;
    const uint16_t *squares = tl_strip_line(strip, first_row, 0), *means = strip->spare;
    cells->kernels->square_light(strip, first_row);
    for (int x = 0, cell = y * cells->width; x < strip->width; x += TL_CELL_SAMPLES, cell++) {
        const unsigned hidden = hidden_samples(cells, cell);
        const tl_color direct =
            hidden ? mean_of(squares + x, pitch, UINT16_MAX & ~hidden)
                   : tl_color_times((tl_color){means[x], means[pitch + x], means[2 * pitch + x]},
                                    PER_SQUARE);
        cells->sources[cell] = cells->bases[cell] =
            tl_color_sum(cells->bases[cell], tl_color_product(cells->albedos[cell], direct));
    }
    const uint32_t *end = tl_bin_start(&cells->gates_by[0], y + 1);
    for (const uint32_t *index = tl_bin_start(&cells->gates_by[0], y); index < end; index++) {
        tl_gate *gate = &cells->gates.items[*index];
        const tl_color direct =
            light_at_foot(squares + gate->x * TL_CELL_SAMPLES, pitch, gate->side,
                          hidden_samples(cells, y * cells->width + gate->x));
        gate->radiance = gate->base =
            tl_color_sum(gate->base, tl_color_product(gate->albedo, direct));
    }
}

static void reflect_strips(void *context, int worker)
{
    reflecting *r = context;
    tl_strip strip = tl_make_strip(r->size, r->strips + (size_t)worker * tl_strip_words(r->size));
    for (int index;
         (index = tl_atomic_add(&r->next_strip, 1)) < tl_strips_up_to(r->direct->height);) {
        tl_paint_strip(r->direct, r->cells->kernels, index, &strip);
        for (int row = 0; row < strip.rows; row += TL_CELL_SAMPLES)
            reflect_row(r->cells, &strip, row);
    }
}

bool tl_reflect_direct_light(tl_cells *cells, const tl_picture *direct, const tl_crew *crew)
{
    const tl_strip_size size = {direct->width, TL_STRIP_ROWS, direct->is_plain,
                                .is_smooth = direct->is_smooth};
    tl_strip_size widest = size;
    widest.width = TL_MAX(size.width, cells->lattice.most_solved.x * TL_CELL_SAMPLES);
    if (!TL_RESERVE(&cells->world->allocator, crew->strips,
                    (size_t)crew->count * tl_strip_words(widest)))
        return false;
    tl_run_crew(crew, reflect_strips, &(reflecting){cells, direct, size, crew->strips->items, {0}});
    return true;
}
