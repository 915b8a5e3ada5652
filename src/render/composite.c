#include "render/composite.h"

#include "render/view.h"

#define ROWS_AT_ONCE 32

/* Two wide rows, of two halves each, and one to work in. */
#define ROWS_PER_WORKER 5

/* Runs of the screen start at a multiple of this many pixels, which is a whole vector. */
#define RUN_STEP (TL_MAX_LANES / 2)

typedef struct compositing {
    const tl_kernels *kernels;
    const tl_mask_layout *layout;
    const tl_compositor *room;
    const tl_pixels *mask;
    tl_relay *pixels;
    bool is_half;
    tl_zone patched;                     /* outside this, the mask need not be read */
    uint32_t flat[RUN_STEP];             /* what it holds there */
    uint16_t wide_flat[2][TL_MAX_LANES]; /* the same, as the halves of a wide row */
    tl_widening widening;
} compositing;

/* The columns of the screen that some plots may show in. Many rows in turn have the same. */
typedef struct screen_runs {
    uint64_t plots;
    int count, left[TL_PLOTS / 2], right[TL_PLOTS / 2];
} screen_runs;

/* A worker's two latest mask rows, widened; row n is kept in place n % 2. */
typedef struct worker_rows {
    uint32_t *memory;
    size_t pitch;
    int source[2];
    screen_runs to_widen, to_multiply;
} worker_rows;

/* A mask pixel, and the share of the next. */
typedef struct tap {
    int first;
    double share;
} tap;

static size_t row_pitch(const tl_mask_layout *layout)
{
    return ((size_t)layout->screen.right / TL_MAX_LANES + 2) * TL_MAX_LANES;
}

static tap tap_at(int pixel, double offset, double cell, int mask_size, tl_stretch stretch)
{
    const bool is_smooth = stretch == TL_STRETCH_SMOOTH;
    const double position = (pixel + 0.5 - offset) / cell - (is_smooth ? 0.5 : 0);
    const int first = tl_floor_within(position, 0, mask_size - 1 - is_smooth);
    return (tap){first, is_smooth ? tl_clamp(position - first, 0, 1) : 0};
}

/* The patched plots in any of the mask's rows from `first` to `last`, which are near together. */
static uint64_t plots_in(const compositing *job, int first, int last)
{
    return tl_zone_row(&job->patched, TL_MAX(first, 0)) |
           tl_zone_row(&job->patched, TL_MIN(last, job->mask->height - 1));
}

static void find_runs(const compositing *job, uint64_t plots, screen_runs *runs)
{
    if (plots == runs->plots)
        return;
    runs->plots = plots;
    runs->count = 0;
    const tl_mask_layout *layout = job->layout;
    const int width = job->pixels->width;
    const double margin = layout->stretch == TL_STRETCH_SMOOTH ? 0.5 : 0;
    for (int left, right, done = 0; tl_take_run(&job->patched, &plots, &left, &right);) {
        const double from = (left - margin) * layout->cell.x + layout->offset.x,
                     to = (right + margin) * layout->cell.x + layout->offset.x;
        runs->left[runs->count] = TL_MAX(tl_floor_within(from, 0, width) & -RUN_STEP, done);
        done = TL_MIN((tl_floor_within(ceil(to), 0, width) + RUN_STEP - 1) & -RUN_STEP, width);
        runs->right[runs->count++] = done;
    }
}

static tl_wide_row wide_row(const worker_rows *rows, int source)
{
    uint32_t *low = rows->memory + (size_t)(source % 2) * 2 * rows->pitch;
    return (tl_wide_row){(uint16_t *)low, (uint16_t *)(low + rows->pitch)};
}

/* As far as the rows of the screen above and below it will need. */
static void widen(const compositing *job, worker_rows *rows, int source)
{
    if (rows->source[source % 2] == source)
        return;
    rows->source[source % 2] = source;
    tl_widening how = job->widening;
    how.spare = rows->memory + (ROWS_PER_WORKER - 1) * rows->pitch;
    screen_runs *runs = &rows->to_widen;
    find_runs(job, plots_in(job, source - 1, source + 1), runs);
    for (int i = 0; i < runs->count; i++)
        job->kernels->widen(&how, tl_pixel_row(job->mask, source), wide_row(rows, source),
                            runs->left[i], runs->right[i]);
}

/* A row of the mask with a pixel for each of the screen's. */
static const uint32_t *repeat(const compositing *job, worker_rows *rows, int source)
{
    const uint32_t *mask = tl_pixel_row(job->mask, source);
    if (job->layout->stretch == TL_STRETCH_NONE)
        return mask;
    uint32_t *repeated = rows->memory;
    const uint16_t *columns = job->room->columns.items;
    const screen_runs *runs = &rows->to_multiply;
    for (int i = 0; rows->source[0] != source && i < runs->count; i++)
        for (int x = runs->left[i], right = runs->right[i]; x < right; x++)
            repeated[x] = mask[columns[x]];
    rows->source[0] = source;
    return repeated;
}

static tl_wide_row from_column(tl_wide_row row, int column)
{
    return (tl_wide_row){row.low + 2 * column, row.high + 2 * column};
}

static void multiply_run(compositing *job, worker_rows *rows, tap row, bool is_flat,
                         uint8_t *pixels, int left, int right)
{
    if (left >= right)
        return;
    if (job->layout->stretch != TL_STRETCH_SMOOTH) {
        job->kernels->multiply(is_flat ? job->flat : repeat(job, rows, row.first) + left, is_flat,
                               job->is_half, pixels + 4 * left, right - left);
        return;
    }
    tl_wide_mix mix = {.lower_share = (uint16_t)(row.share * TL_WHOLE_WIDE_SHARE + 0.5),
                       .is_flat = is_flat,
                       .is_half = job->is_half};
    if (is_flat) {
        mix.upper = mix.lower = (tl_wide_row){job->wide_flat[0], job->wide_flat[1]};
    } else {
        widen(job, rows, row.first);
        widen(job, rows, row.first + 1);
        mix.upper = from_column(wide_row(rows, row.first), left);
        mix.lower = from_column(wide_row(rows, row.first + 1), left);
    }
    job->kernels->multiply_wide(&mix, pixels + 4 * left, right - left);
}

static void multiply_row(compositing *job, worker_rows *rows, int y, uint8_t *pixels)
{
    const tl_mask_layout *layout = job->layout;
    const tap row = tap_at(y, layout->offset.y, layout->cell.y, job->mask->height, layout->stretch);
    screen_runs *runs = &rows->to_multiply;
    find_runs(job, plots_in(job, row.first, row.first + (layout->stretch == TL_STRETCH_SMOOTH)),
              runs);
    int done = 0;
    for (int i = 0; i < runs->count; done = runs->right[i++]) {
        multiply_run(job, rows, row, true, pixels, done, runs->left[i]);
        multiply_run(job, rows, row, false, pixels, runs->left[i], runs->right[i]);
    }
    multiply_run(job, rows, row, true, pixels, done, job->pixels->width);
}

static void multiply_rows(void *context, int worker)
{
    compositing *job = context;
    const size_t pitch = row_pitch(job->layout);
    uint32_t *memory = job->room->rows.items;
    memory += (0 - (uintptr_t)memory / sizeof *memory) % RUN_STEP;
    worker_rows rows = {memory + ROWS_PER_WORKER * (size_t)worker * pitch, pitch,
                        .source = {-1, -1}};
    for (tl_rows taken = {0}; tl_take_rows(job->pixels, worker, &taken);)
        for (int row = 0; row < taken.pixels.height; row++)
            multiply_row(job, &rows, taken.top + row, tl_pixel_row(&taken.pixels, row));
}

/* Past the first cell the pixels are counted, so that no rounding can break their rhythm. */
static void prepare_widening(compositing *job)
{
    const tl_mask_layout *layout = job->layout;
    tl_widening *how = &job->widening;
    how->cell = (int)layout->cell.x;
    how->whole = job->is_half ? 256 : 257;
    const double first = tl_clamp(0.5 - layout->offset.x - how->cell / 2.0, 0, how->cell + 1);
    how->phase = (int)first;
    for (int word = 0; word < TL_MAX_LANES; word++) {
        const double into_cell = (word / 2 + how->phase) % how->cell + (first - how->phase);
        how->weights[word] = (uint16_t)(into_cell / how->cell * how->whole + 0.5);
        uint16_t bytes;
        memcpy(&bytes, (const uint8_t *)job->flat + 2 * word, sizeof bytes);
        job->wide_flat[0][word] = (uint16_t)((bytes & UINT8_MAX) * how->whole);
        job->wide_flat[1][word] = (uint16_t)((bytes >> 8) * how->whole);
    }
}

bool tl_reserve_compositor(tl_view *view)
{
    tl_compositor *room = &view->compositor;
    const tl_cpu *cpu = &view->cpu;
    const size_t pitch = row_pitch(&view->drawing->plan.request.layout);
    return TL_RESERVE(cpu->allocator, &room->rows,
                      ROWS_PER_WORKER * (size_t)cpu->worker_count * pitch + RUN_STEP) &&
           TL_RESERVE(cpu->allocator, &room->columns, pitch);
}

void tl_multiply_by_kept_mask(tl_view *view, tl_relay *pixels)
{
    const tl_drawing *drawing = view->drawing;
    const tl_stored_mask *store = &drawing->changes.stores[TL_STORE_MEMORY];
    const tl_mask_layout *layout = &drawing->plan.request.layout;
    compositing job = {view->cpu.kernels,
                       layout,
                       &view->compositor,
                       &drawing->kept.pixels,
                       pixels,
                       tl_is_overbright(&drawing->plan.mask),
                       .patched = tl_zone_of_mask(&drawing->plan.mask)};
    tl_zone_remove(&job.patched, &store->flat);
    tl_fill_flat_pixels(job.flat, store->base, pixels->order);
    if (layout->stretch == TL_STRETCH_SMOOTH)
        prepare_widening(&job);
    for (int x = 0; layout->stretch == TL_STRETCH_BLOCKS && x < pixels->width; x++)
        view->compositor.columns.items[x] =
            (uint16_t)tap_at(x, layout->offset.x, layout->cell.x, job.mask->width, layout->stretch)
                .first;
    tl_run_relay(pixels, view->cpu.workers, ROWS_AT_ONCE, !drawing->plan.volumes.count,
                 multiply_rows, &job);
}

void tl_release_compositor(tl_compositor *compositor, const tl_allocator *allocator)
{
    tl_release(allocator, compositor->rows.items);
    tl_release(allocator, compositor->columns.items);
}
