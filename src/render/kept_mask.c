#include "render/kept_mask.h"

#include "render/planning.h"

#define ROWS_AT_ONCE 64

/* Two widened rows of the mask, and one to work in. */
#define ROWS_PER_WORKER 3

typedef struct stretching {
    const tl_kept_mask *kept;
    const tl_kernels *kernels;
    const tl_plan *plan;
    const tl_pixels *pixels;
    uint16_t column_weights[TL_MIX_PERIOD];
    tl_atomic next_row;
} stretching;

/* A worker's two latest mask rows, widened; row n is kept in place n % 2. */
typedef struct wide_rows {
    uint32_t *pixels[2], *spare;
    int source[2];
} wide_rows;

/* A mask pixel, and the share of the next in 256ths. */
typedef struct tap {
    uint16_t first, weight;
} tap;

static size_t row_pitch(const tl_plan *plan)
{
    return (size_t)plan->request.layout.screen.right + TL_MAX_LANES;
}

static tap tap_at(int pixel, double offset, double cell, int mask_size, tl_stretch stretch)
{
    const bool is_smooth = stretch == TL_STRETCH_SMOOTH;
    const double position = (pixel + 0.5 - offset) / cell - (is_smooth ? 0.5 : 0);
    const int first = tl_floor_within(position, 0, mask_size - 1);
    const double weight = is_smooth && first + 1 < mask_size ? tl_clamp(position - first, 0, 1) : 0;
    return (tap){(uint16_t)first, (uint16_t)(weight * 256 + 0.5)};
}

static const uint32_t *widen(const stretching *job, wide_rows *rows, int source)
{
    const tl_mask_layout *layout = &job->plan->request.layout;
    const uint32_t *mask = tl_pixel_row(&job->kept->pixels, source);
    uint32_t *wide = rows->pixels[source % 2];
    if (layout->stretch == TL_STRETCH_NONE)
        return mask;
    if (rows->source[source % 2] == source)
        return wide;
    rows->source[source % 2] = source;
    /* With a whole number of pixels to a cell, the next mask pixel is that many further on. */
    const int cell = layout->stretch == TL_STRETCH_SMOOTH ? (int)layout->cell.x : 0;
    const uint16_t *columns = job->kept->columns.items;
    uint32_t *repeated = cell ? rows->spare : wide;
    for (int x = 0, end = job->pixels->width + cell; x < end; x++)
        repeated[x] = mask[columns[x]];
    if (cell)
        job->kernels->mix(repeated, repeated + cell, job->column_weights, wide, job->pixels->width);
    return wide;
}

static void stretch_rows(void *context, int worker)
{
    stretching *job = context;
    const tl_mask_layout *layout = &job->plan->request.layout;
    const tl_pixels *pixels = job->pixels;
    const size_t pitch = row_pitch(job->plan);
    uint32_t *own = job->kept->rows.items + ROWS_PER_WORKER * (size_t)worker * pitch;
    wide_rows rows = {{own, own + pitch}, own + 2 * pitch, {-1, -1}};
    const bool is_half = tl_is_overbright(&job->plan->mask);
    for (int top; (top = tl_atomic_add(&job->next_row, ROWS_AT_ONCE)) < pixels->height;) {
        for (int y = top; y < TL_MIN(top + ROWS_AT_ONCE, pixels->height); y++) {
            const tap row =
                tap_at(y, layout->offset.y, layout->cell.y, layout->mask.bottom, layout->stretch);
            const uint32_t *light = widen(job, &rows, row.first);
            if (row.weight) {
                const uint16_t weights[TL_MIX_PERIOD] = {row.weight, row.weight, row.weight,
                                                         row.weight};
                job->kernels->mix(light, widen(job, &rows, row.first + 1), weights, rows.spare,
                                  pixels->width);
                light = rows.spare;
            }
            job->kernels->multiply(light, is_half, tl_pixel_row(pixels, y), pixels->width);
        }
    }
}

bool tl_reserve_kept_mask(tl_view *view)
{
    tl_kept_mask *kept = &view->drawing->kept;
    const tl_cpu *cpu = &view->cpu;
    const tl_plan *plan = &view->drawing->plan;
    const size_t count = (size_t)plan->mask.width * (size_t)plan->mask.height + TL_MAX_LANES;
    if (count > kept->capacity) {
        tl_release(cpu->allocator, kept->pixels.data);
        kept->pixels.data = tl_allocate(cpu->allocator, count, sizeof(uint32_t));
        kept->capacity = kept->pixels.data ? count : 0;
        tl_note_store_lost(&view->drawing->changes, TL_STORE_MEMORY);
    }
    return kept->pixels.data &&
           TL_RESERVE(cpu->allocator, &kept->rows,
                      ROWS_PER_WORKER * (size_t)cpu->worker_count * row_pitch(plan)) &&
           TL_RESERVE(cpu->allocator, &kept->columns, row_pitch(plan));
}

bool tl_update_kept_mask(tl_view *view, const tl_zone *zone, tl_pixel_order order, tl_output output)
{
    tl_kept_mask *kept = &view->drawing->kept;
    const tl_rect whole = tl_whole_mask(view);
    if (kept->pixels.order != order || kept->output != output)
        tl_note_store_lost(&view->drawing->changes, TL_STORE_MEMORY);
    kept->pixels = (tl_pixels){kept->pixels.data, whole.w, whole.h, 4 * whole.w, order};
    kept->output = output;
    const tl_picture *mask = &view->drawing->plan.mask;
    tl_zone stale = tl_stale_zone(&view->drawing->changes, TL_STORE_MEMORY, mask);
    if (zone)
        tl_zone_keep(&stale, zone);
    view->stats.reused = tl_zone_is_empty(&stale);
    if (view->stats.reused)
        return true;
    view->stats.painted = (float)tl_zone_share(&stale);
    if (!tl_plan_at_least(view, &stale) ||
        !tl_cpu_paint(&view->cpu, mask, &kept->pixels, (tl_ivec2){0, 0}, &stale, output))
        return false;
    tl_note_store_painted(&view->drawing->changes, TL_STORE_MEMORY, &stale);
    return true;
}

void tl_multiply_by_kept_mask(tl_view *view, const tl_pixels *pixels)
{
    const tl_kept_mask *kept = &view->drawing->kept;
    const tl_cpu *cpu = &view->cpu;
    const tl_plan *plan = &view->drawing->plan;
    const tl_mask_layout *layout = &plan->request.layout;
    const int width = plan->mask.width;
    stretching job = {.kept = kept, .kernels = cpu->kernels, .plan = plan, .pixels = pixels};
    const bool is_smooth = layout->stretch == TL_STRETCH_SMOOTH;
    for (int x = 0; x < pixels->width + TL_MIX_PERIOD; x++) {
        /* Past the first cells they are counted, so that no rounding can break their rhythm. */
        const tap column = tap_at(x, layout->offset.x, layout->cell.x, width, layout->stretch);
        const int cell = (int)layout->cell.x;
        const bool is_counted = is_smooth && x >= cell;
        kept->columns.items[x] =
            is_counted ? (uint16_t)TL_MIN(kept->columns.items[x - cell] + 1, width - 1)
                       : column.first;
        if (x < TL_MIX_PERIOD)
            job.column_weights[x] = is_counted ? job.column_weights[x - cell] : column.weight;
    }
    tl_workers_run(cpu->workers, stretch_rows, &job);
}

void tl_release_kept_mask(tl_kept_mask *kept, const tl_allocator *allocator)
{
    tl_release(allocator, kept->pixels.data);
    tl_release(allocator, kept->rows.items);
    tl_release(allocator, kept->columns.items);
}
