#include "raster/zone.h"

static int shift_for(int size, int least_side)
{
    int shift = 0;
    while (1 << shift < least_side || TL_PLOTS << shift < size)
        shift++;
    return shift;
}

static uint64_t run_of(int first, int count)
{
    return count ? UINT64_MAX >> (TL_PLOTS - count) << first : 0;
}

static int count_bits(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/* Adding the lowest bit carries through its run. */
static uint64_t first_run(uint64_t row)
{
    return row & ~(row + (row & (0 - row)));
}

tl_ivec2 tl_plot_shifts(int width, int height)
{
    return (tl_ivec2){shift_for(width, TL_MAX_LANES), shift_for(height, TL_STRIP_ROWS)};
}

tl_zone tl_empty_zone(int width, int height)
{
    const tl_ivec2 shifts = tl_plot_shifts(width, height);
    return (tl_zone){width, height, shifts.x, shifts.y, {0}};
}

tl_zone tl_whole_zone(int width, int height)
{
    tl_zone zone = tl_empty_zone(width, height);
    tl_zone_add(&zone, (tl_rect){0, 0, width, height});
    return zone;
}

void tl_zone_add(tl_zone *zone, tl_rect pixels)
{
    const tl_rect plots = tl_plots_under(zone, pixels);
    const uint64_t run = run_of(plots.x, plots.w);
    for (int row = plots.y; row < plots.y + plots.h; row++)
        zone->rows[row] |= run;
}

bool tl_zone_touches(const tl_zone *zone, tl_rect pixels)
{
    const tl_rect plots = tl_plots_under(zone, pixels);
    uint64_t columns = 0;
    for (int row = plots.y; row < plots.y + plots.h; row++)
        columns |= zone->rows[row];
    return columns & run_of(plots.x, plots.w);
}

void tl_zone_join(tl_zone *zone, const tl_zone *other)
{
    for (int row = 0; row < TL_PLOTS; row++)
        zone->rows[row] |= other->rows[row];
}

void tl_zone_remove(tl_zone *zone, const tl_zone *other)
{
    for (int row = 0; row < TL_PLOTS; row++)
        zone->rows[row] &= ~other->rows[row];
}

void tl_zone_keep(tl_zone *zone, const tl_zone *other)
{
    for (int row = 0; row < TL_PLOTS; row++)
        zone->rows[row] &= other->rows[row];
}

bool tl_zone_holds(const tl_zone *zone, const tl_zone *other)
{
    tl_zone outside = *other;
    tl_zone_remove(&outside, zone);
    return tl_zone_is_empty(&outside);
}

static uint64_t columns_of(const tl_zone *zone)
{
    uint64_t columns = 0;
    for (int row = 0; row < TL_PLOTS; row++)
        columns |= zone->rows[row];
    return columns;
}

bool tl_zone_is_empty(const tl_zone *zone)
{
    return !columns_of(zone);
}

double tl_zone_share(const tl_zone *zone)
{
    const tl_rect all = tl_plots_under(zone, (tl_rect){0, 0, zone->width, zone->height});
    int count = 0;
    for (int row = 0; row < all.h; row++)
        count += count_bits(zone->rows[row]);
    return count ? (double)count / (all.w * all.h) : 0;
}

bool tl_take_run(const tl_zone *zone, uint64_t *row, int *left, int *right)
{
    const uint64_t run = first_run(*row);
    if (!run)
        return false;
    const int first = count_bits((run - 1) & ~run);
    *left = first << zone->across_shift;
    *right = TL_MIN((first + count_bits(run)) << zone->across_shift, zone->width);
    *row &= ~run;
    return true;
}

static int first_row(const tl_zone *zone)
{
    int row = 0;
    while (row < TL_PLOTS && !zone->rows[row])
        row++;
    return row;
}

/* The pixels from the first of some columns of plots to the last, in rows `top` up to `end`. */
static tl_rect pixels_of(const tl_zone *zone, uint64_t columns, int top, int end)
{
    int left = 0, right = 0;
    tl_take_run(zone, &columns, &left, &right);
    for (int later; columns;)
        tl_take_run(zone, &columns, &later, &right);
    const int y = top << zone->down_shift;
    return (tl_rect){left, y, right - left, TL_MIN(end << zone->down_shift, zone->height) - y};
}

tl_rect tl_zone_bounds(const tl_zone *zone)
{
    const int top = first_row(zone);
    int end = TL_PLOTS;
    while (end > top && !zone->rows[end - 1])
        end--;
    return top < end ? pixels_of(zone, columns_of(zone), top, end) : (tl_rect){0, 0, 0, 0};
}

bool tl_zone_take_rect(tl_zone *zone, tl_rect *pixels)
{
    const int top = first_row(zone);
    if (top == TL_PLOTS)
        return false;
    const uint64_t run = first_run(zone->rows[top]), with_neighbours = run | run << 1 | run >> 1;
    int end = top;
    for (; end < TL_PLOTS && (zone->rows[end] & with_neighbours) == run; end++)
        zone->rows[end] &= ~run;
    *pixels = pixels_of(zone, run, top, end);
    return true;
}
