#include "render/cpu.h"

#include <string.h>

/* A band's own lines, the kernels' spare, and one of full light for the bytes to be kept. */
#define LINES_PER_BAND (3 * TL_BAND_ROWS + 2)

/* Quick rounding may be off by one of TL_FULL_LIGHT's steps a lamp, so this many make 1/255. */
#define MOST_QUICK_LAMPS 64
#define CROWD_COLUMN 32

typedef struct painting {
    const tl_cpu *cpu;
    const tl_plan *plan;
    const tl_pixels *pixels;
    tl_output output;
    SDL_atomic_t next_band;
} painting;

bool tl_cpu_takes_format(Uint32 format)
{
    return !SDL_ISPIXELFORMAT_FOURCC(format) && SDL_PIXELTYPE(format) == SDL_PIXELTYPE_PACKED32 &&
           SDL_PIXELLAYOUT(format) == SDL_PACKEDLAYOUT_8888;
}

/* An odd number of cache lines, so that a band's lines do not fight over the same cache sets. */
static int line_pitch(int width)
{
    return ((width + TL_MAX_LANES - 1) / TL_MAX_LANES | 1) * TL_MAX_LANES;
}

bool tl_cpu_reserve_bands(tl_cpu *cpu, const tl_plan *plan, int width)
{
    const size_t words = (size_t)plan->worker_count * LINES_PER_BAND * (size_t)line_pitch(width);
    return TL_RESERVE(&plan->world->allocator, &cpu->lines, words + TL_MAX_LANES);
}

static uint16_t *full_line(const tl_band *band)
{
    return band->spare + band->pitch;
}

tl_band tl_cpu_band(const tl_cpu *cpu, int worker, int width)
{
    const int pitch = line_pitch(width);
    const size_t to_alignment = (0 - (uintptr_t)cpu->lines.items / 2) % TL_MAX_LANES;
    uint16_t *light = cpu->lines.items + to_alignment + worker * LINES_PER_BAND * pitch;
    const tl_band band = {
        .light = light, .spare = light + 3 * TL_BAND_ROWS * pitch, .pitch = pitch};
    uint16_t *full = full_line(&band);
    for (int x = 0; x < pitch; x++)
        full[x] = TL_FULL_LIGHT;
    return band;
}

void tl_cpu_output_row(const tl_cpu *cpu, const tl_band *band, int row, const tl_pixels *pixels,
                       int y, tl_output output)
{
    const Uint32 order = SDL_PIXELORDER(pixels->format);
    const bool alpha_lowest = order == SDL_PACKEDORDER_RGBX || order == SDL_PACKEDORDER_RGBA ||
                              order == SDL_PACKEDORDER_BGRX || order == SDL_PACKEDORDER_BGRA;
    const bool red_lowest = order == SDL_PACKEDORDER_XBGR || order == SDL_PACKEDORDER_ABGR ||
                            order == SDL_PACKEDORDER_BGRX || order == SDL_PACKEDORDER_BGRA;
    tl_lines lines;
    lines.of_byte[alpha_lowest ? 0 : 3] = full_line(band);
    for (int i = 0; i < 3; i++)
        lines.of_byte[alpha_lowest + i] = tl_band_line(band, row, red_lowest ? i : 2 - i);
    uint8_t *line = pixels->data + (ptrdiff_t)y * pixels->pitch;
    if (output == TL_OUTPUT_STORE)
        cpu->kernels->store(&lines, line, pixels->width);
    else
        cpu->kernels->multiply(&lines, line, pixels->width);
}

static int bands_up_to(int row)
{
    return (row + TL_BAND_ROWS - 1) / TL_BAND_ROWS;
}

/* A counting sort, which keeps each band's patches in the plan's order. */
static bool sort_into_bands(tl_cpu *cpu, const tl_plan *plan)
{
    const tl_allocator *allocator = &plan->world->allocator;
    const size_t band_count = (size_t)bands_up_to(plan->lattice.mask.height);
    if (!TL_RESERVE(allocator, &cpu->band_ends, band_count + 1))
        return false;
    size_t *ends = memset(cpu->band_ends.items, 0, (band_count + 1) * sizeof *ends);
    const tl_patch *patches = plan->patches.items;
    for (size_t i = 0; i < plan->patches.count; i++)
        for (int band = patches[i].top / TL_BAND_ROWS; band < bands_up_to(patches[i].bottom);
             band++)
            ends[band + 1]++;
    for (size_t band = 0; band < band_count; band++)
        ends[band + 1] += ends[band];
    if (!TL_RESERVE(allocator, &cpu->band_patches, ends[band_count] + band_count))
        return false;
    for (size_t i = 0; i < plan->patches.count; i++)
        for (int band = patches[i].top / TL_BAND_ROWS; band < bands_up_to(patches[i].bottom);
             band++)
            cpu->band_patches.items[ends[band]++] = (uint32_t)i;
    return true;
}

/* Whether so many lamps may meet somewhere in the band that their rounding must be dithered. */
static bool is_crowded(const tl_plan *plan, const uint32_t *indices, size_t count, int top)
{
    if (count <= MOST_QUICK_LAMPS)
        return false;
    int changes[TL_MAX_VIEW_SIDE / CROWD_COLUMN + 3];
    const int columns = plan->lattice.mask.width / CROWD_COLUMN + 2;
    memset(changes, 0, (size_t)columns * sizeof *changes);
    for (size_t i = 0; i < count; i++) {
        const tl_patch *patch = &plan->patches.items[indices[i]];
        /* The two halves of a lamp never meet, so count the upper only if it ends below here. */
        const bool is_twin = patch->bottom < top + TL_BAND_ROWS && i + 1 < count &&
                             plan->patches.items[indices[i + 1]].top == patch->bottom;
        if (patch->paint == TL_PAINT_LAMP && !is_twin) {
            changes[patch->left / CROWD_COLUMN]++;
            changes[(patch->right + CROWD_COLUMN - 1) / CROWD_COLUMN]--;
        }
    }
    int lamps = 0;
    for (int column = 0; column < columns && lamps <= MOST_QUICK_LAMPS; column++)
        lamps += changes[column];
    return lamps > MOST_QUICK_LAMPS;
}

/* Steps of the golden ratio spread evenly, over every second patch as well as over all. */
static float dither_of(uint32_t patch_index)
{
    return (float)(patch_index * 2654435769u >> 16) / 65536;
}

static void paint_bands(void *context, int worker)
{
    painting *job = context;
    const tl_cpu *cpu = job->cpu;
    const tl_plan *plan = job->plan;
    const int height = job->pixels->height;
    tl_band band = tl_cpu_band(cpu, worker, job->pixels->width);
    for (int index; (index = SDL_AtomicAdd(&job->next_band, 1)) < bands_up_to(height);) {
        band.top = index * TL_BAND_ROWS;
        band.rows = SDL_min(TL_BAND_ROWS, height - band.top);
        const size_t first = index ? cpu->band_ends.items[index - 1] : 0;
        const size_t count = cpu->band_ends.items[index] - first;
        const uint32_t *indices = cpu->band_patches.items + first;
        const bool crowded = is_crowded(plan, indices, count, band.top);

        cpu->kernels->clear(&band, plan->base);
        for (size_t i = 0; i < count; i++)
            cpu->kernels->paint(&band, &plan->patches.items[indices[i]],
                                crowded ? dither_of(indices[i]) : -1);
        for (int row = 0; row < band.rows; row++)
            tl_cpu_output_row(cpu, &band, row, job->pixels, band.top + row, job->output);
    }
}

bool tl_cpu_paint(tl_cpu *cpu, const tl_plan *plan, const tl_pixels *pixels, tl_output output)
{
    if (!tl_cpu_reserve_bands(cpu, plan, pixels->width) || !sort_into_bands(cpu, plan))
        return false;
    painting job = {cpu, plan, pixels, output, {0}};
    tl_workers_run(plan->workers, paint_bands, &job);
    return true;
}

void tl_cpu_release(tl_cpu *cpu, const tl_allocator *allocator)
{
    tl_release(allocator, cpu->lines.items);
    tl_release(allocator, cpu->band_patches.items);
    tl_release(allocator, cpu->band_ends.items);
}
