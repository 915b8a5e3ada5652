#include "render/stretch.h"

#define ROWS_AT_ONCE 64

typedef struct stretching {
    const tl_stretcher *stretcher;
    const tl_cpu *cpu;
    const tl_lattice *lattice;
    const tl_pixels *pixels;
    bool is_halved;
    int row_pitch;
    SDL_atomic_t next_row;
} stretching;

/* A worker's two latest mask rows, widened; row n is kept in place n % 2. */
typedef struct wide_rows {
    uint32_t *pixels[2];
    int source[2];
} wide_rows;

static tl_tap tap_at(int pixel, double offset, double cell, int mask_size, tl_stretch stretch)
{
    const double position = (pixel + 0.5 - offset) / cell;
    if (stretch == TL_STRETCH_BLOCKS)
        return (tl_tap){(uint16_t)tl_floor_within(position, 0, mask_size - 1), 0};
    const int first = tl_floor_within(position - 0.5, 0, mask_size - 2);
    return (tl_tap){(uint16_t)first,
                    (uint16_t)(tl_clamp(position - 0.5 - first, 0, 1) * 256 + 0.5)};
}

/* Red and blue lie far enough apart in a pixel to be mixed with one multiplication. */
static uint32_t mix_pixels(uint32_t a, uint32_t b, uint32_t weight)
{
    const uint32_t red_blue = (a & 0xff00ff) * (256 - weight) + (b & 0xff00ff) * weight + 0x800080;
    const uint32_t green = (a & 0xff00) * (256 - weight) + (b & 0xff00) * weight + 0x8000;
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

static const uint32_t *widen(const stretching *job, wide_rows *rows, int source)
{
    uint32_t *wide = rows->pixels[source % 2];
    if (rows->source[source % 2] == source)
        return wide;
    rows->source[source % 2] = source;
    const uint32_t *mask = job->stretcher->mask.items + source * job->lattice->mask.right;
    const tl_tap *taps = job->stretcher->column_taps.items;
    const int width = job->pixels->width;
    if (job->lattice->stretch == TL_STRETCH_BLOCKS)
        for (int x = 0; x < width; x++)
            wide[x] = mask[taps[x].first];
    else
        for (int x = 0; x < width; x++)
            wide[x] = mix_pixels(mask[taps[x].first], mask[taps[x].first + 1], taps[x].weight);
    return wide;
}

static void stretch_rows(void *context, int worker)
{
    stretching *job = context;
    const tl_lattice *lattice = job->lattice;
    const tl_pixels *pixels = job->pixels;
    const tl_band band = tl_cpu_band(job->cpu, worker, (tl_band_size){pixels->width, 1, true});
    const tl_lines lines = tl_lines_for(pixels->format, &band, 0, INT16_MAX);
    uint32_t *own = job->stretcher->rows.items + 2 * worker * job->row_pitch;
    wide_rows rows = {{own, own + job->row_pitch}, {-1, -1}};
    tl_tap mixed = {UINT16_MAX, 0};
    for (int top; (top = SDL_AtomicAdd(&job->next_row, ROWS_AT_ONCE)) < pixels->height;) {
        for (int y = top; y < SDL_min(top + ROWS_AT_ONCE, pixels->height); y++) {
            const tl_tap tap = tap_at(y, lattice->offset.y, lattice->cell.y, lattice->mask.bottom,
                                      lattice->stretch);
            if (tap.first != mixed.first || tap.weight != mixed.weight) {
                const uint32_t *upper = widen(job, &rows, tap.first);
                const uint32_t *lower = tap.weight ? widen(job, &rows, tap.first + 1) : upper;
                job->cpu->kernels->mix(&band, upper, lower, tap.weight / 256.0f, job->is_halved);
                mixed = tap;
            }
            job->cpu->kernels->multiply(&lines, tl_pixel_row(pixels, y), pixels->width);
        }
    }
}

bool tl_multiply_stretched(tl_stretcher *stretcher, tl_cpu *cpu, const tl_plan *plan,
                           const tl_pixels *pixels)
{
    const tl_allocator *allocator = cpu->allocator;
    const tl_lattice *lattice = &plan->request.lattice;
    const int width = plan->mask.width, height = plan->mask.height;
    const tl_output store = tl_whole_store(&plan->mask);
    stretching job = {stretcher,
                      cpu,
                      lattice,
                      pixels,
                      store == TL_OUTPUT_STORE_HALF,
                      pixels->width + TL_MAX_LANES,
                      {0}};
    if (!TL_RESERVE(allocator, &stretcher->mask, (size_t)width * (size_t)height) ||
        !TL_RESERVE(allocator, &stretcher->rows, (size_t)(2 * cpu->worker_count * job.row_pitch)) ||
        !TL_RESERVE(allocator, &stretcher->column_taps, (size_t)pixels->width) ||
        !tl_cpu_reserve_bands(cpu, (tl_band_size){pixels->width, 1, true}))
        return false;
    const tl_pixels mask = {(uint8_t *)stretcher->mask.items, 4 * width, width, height,
                            SDL_PIXELFORMAT_ARGB8888};
    if (!tl_cpu_paint(cpu, &plan->mask, &mask, store))
        return false;
    for (int x = 0; x < pixels->width; x++)
        stretcher->column_taps.items[x] =
            tap_at(x, lattice->offset.x, lattice->cell.x, width, lattice->stretch);
    tl_workers_run(cpu->workers, stretch_rows, &job);
    return true;
}

void tl_stretcher_release(tl_stretcher *stretcher, const tl_allocator *allocator)
{
    tl_release(allocator, stretcher->mask.items);
    tl_release(allocator, stretcher->rows.items);
    tl_release(allocator, stretcher->column_taps.items);
}
