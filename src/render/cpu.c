#include "render/cpu.h"

/* More pixels than this would leave the cache before they are read, so it only slows their storing.
 */
#define MOST_CACHED_PIXELS (4 << 20)

typedef struct painting {
    const tl_cpu *cpu;
    const tl_picture *picture, *volumes; /* either may be NULL */
    tl_relay *pixels;
    tl_ivec2 corner;     /* of the pixels, in the picture */
    const tl_zone *zone; /* or NULL, for all of them */
    tl_output output;
    bool is_layer; /* the pixels start clear, and are to be blended over a frame */
    tl_strip_size size;
} painting;

void tl_fill_flat_pixels(uint32_t pixels[TL_MAX_LANES / 2], tl_color color, tl_pixel_order order)
{
    const float channels[4] = {color.r, color.g, color.b, 1};
    uint32_t pixel = 0;
    for (int channel = 0; channel < 4; channel++)
        pixel |= (uint32_t)tl_stored_byte(channels[channel])
                 << 8 * tl_channel_place(order, channel);
    for (int i = 0; i < TL_MAX_LANES / 2; i++)
        pixels[i] = pixel;
}

/* Writes some of the picture's columns. */
static void output_run(const painting *job, const tl_strip *strip, const tl_pixels *pixels,
                       tl_lines *lines, int left, int right)
{
    const tl_kernels *kernels = job->cpu->kernels;
    for (int row = 0; row < strip->rows; row++) {
        for (int channel = 0; channel < 3; channel++)
            lines->colors[tl_channel_place(pixels->order, channel) - lines->is_alpha_lowest] =
                tl_strip_line(strip, row, channel) + left;
        uint8_t *to = tl_pixel_row(pixels, row);
        to += 4 * (left - job->corner.x);
        if (job->output == TL_OUTPUT_MULTIPLY)
            kernels->light(lines, tl_is_overbright(job->picture), to, right - left);
        else
            kernels->store(lines, to, right - left);
    }
}

static void output_strip(const painting *job, int index, tl_strip *strip, const tl_pixels *pixels)
{
    uint64_t plots = job->zone ? tl_zone_row(job->zone, index * TL_STRIP_ROWS) : 0;
    if (job->zone && !plots)
        return;
    const tl_kernels *kernels = job->cpu->kernels;
    const bool is_half = job->output != TL_OUTPUT_STORE && tl_is_overbright(job->picture);
    tl_lines lines = {
        .is_alpha_lowest = tl_channel_place(pixels->order, TL_ALPHA_CHANNEL) == 0,
        .limit = tl_output_limit(job->picture, is_half),
        /* A renderer doubles 127.5; the kernel takes 128, which leaves alpha exactly as it is. */
        .twice_white = !is_half                              ? 510
                       : job->output == TL_OUTPUT_STORE_HALF ? 255
                                                             : 256,
        .bypasses_cache = !job->zone && pixels->width * job->pixels->height > MOST_CACHED_PIXELS,
    };
    tl_paint_strip(job->picture, kernels, index, strip);
    if (job->picture->look.dither)
        kernels->dither(strip, lines.limit, 2 * TL_FULL_LIGHT / lines.twice_white);
    if (!job->zone)
        output_run(job, strip, pixels, &lines, job->corner.x, job->corner.x + pixels->width);
    for (int left, right; plots && tl_take_run(job->zone, &plots, &left, &right);)
        output_run(job, strip, pixels, &lines, left, right);
}

/* Blending into clear pixels leaves colours times alpha, which not every renderer can take. */
static void divide_by_alpha(uint8_t *row, int width, int alpha_place)
{
    uint32_t last = 0, divided = 0;
    for (uint8_t *at = row; at < row + 4 * width; at += 4) {
        uint32_t pixel;
        memcpy(&pixel, at, sizeof pixel);
        if (pixel != last) {
            const uint32_t alpha = pixel >> 8 * alpha_place & UINT8_MAX;
            last = pixel;
            divided = alpha << 8 * alpha_place;
            for (int place = 0; alpha && place < 4; place++) {
                const uint32_t color =
                    ((pixel >> 8 * place & UINT8_MAX) * UINT8_MAX + alpha / 2) / alpha;
                divided |= place == alpha_place ? 0 : TL_MIN(color, UINT8_MAX) << 8 * place;
            }
        }
        memcpy(at, &divided, sizeof divided);
    }
}

static void blend_strip(const painting *job, int index, tl_strip *strip, const tl_pixels *pixels)
{
    const tl_picture *picture = job->volumes;
    tl_select_strip(picture, index, strip);
    for (int row = 0; job->is_layer && row < strip->rows; row++)
        memset(tl_pixel_row(pixels, row), 0, 4 * (size_t)pixels->width);
    const uint32_t *end = tl_bin_start(&picture->strips, index + 1);
    for (const uint32_t *entry = tl_bin_start(&picture->strips, index); entry < end; entry++) {
        const tl_patch *patch = picture->patches[*entry];
        const float channels[4] = {patch->color.r, patch->color.g, patch->color.b, 1};
        uint32_t pixel = 0;
        for (int channel = 0; channel < 4; channel++)
            pixel |= (uint32_t)tl_color_byte(channels[channel])
                     << 8 * tl_channel_place(pixels->order, channel);
        job->cpu->kernels->blend(strip, patch, pixel, pixels->data, pixels->pitch);
    }
    for (int row = 0; job->is_layer && row < strip->rows; row++)
        divide_by_alpha(tl_pixel_row(pixels, row), pixels->width,
                        tl_channel_place(pixels->order, TL_ALPHA_CHANNEL));
}

static void paint_strips(void *context, int worker)
{
    painting *job = context;
    tl_strip strip = tl_make_strip(job->size, job->cpu->strips.items +
                                                  (size_t)worker * tl_strip_words(job->size));
    for (tl_rows rows = {0}; tl_take_rows(job->pixels, worker, &rows);) {
        const int index = (job->corner.y + rows.top) / TL_STRIP_ROWS;
        if (job->picture)
            output_strip(job, index, &strip, &rows.pixels);
        if (job->volumes)
            blend_strip(job, index, &strip, &rows.pixels);
    }
}

static bool run(tl_cpu *cpu, painting job)
{
    job.cpu = cpu;
    job.size = (tl_strip_size){job.picture ? job.picture->width : job.pixels->width, TL_STRIP_ROWS,
                               !job.picture || job.picture->is_plain,
                               .is_smooth = (job.picture && job.picture->is_smooth) ||
                                            (job.volumes && job.volumes->is_smooth)};
    if (!TL_RESERVE(cpu->allocator, &cpu->strips,
                    (size_t)cpu->worker_count * tl_strip_words(job.size)))
        return false;
    tl_run_relay(job.pixels, cpu->workers, TL_STRIP_ROWS, true, paint_strips, &job);
    return true;
}

bool tl_cpu_paint(tl_cpu *cpu, const tl_picture *picture, const tl_pixels *pixels, tl_ivec2 corner,
                  const tl_zone *zone, tl_output output)
{
    tl_relay relay = tl_relay_of(pixels);
    return run(cpu, (painting){.picture = picture,
                               .pixels = &relay,
                               .corner = corner,
                               .zone = zone,
                               .output = output});
}

bool tl_cpu_paint_volumes(tl_cpu *cpu, const tl_picture *volumes, const tl_pixels *pixels, int top)
{
    tl_relay relay = tl_relay_of(pixels);
    return run(
        cpu,
        (painting){.volumes = volumes, .pixels = &relay, .corner = {0, top}, .is_layer = true});
}

bool tl_cpu_light(tl_cpu *cpu, const tl_picture *mask, const tl_picture *volumes, tl_relay *pixels)
{
    const painting job = {.picture = mask,
                          .volumes = volumes->count ? volumes : NULL,
                          .pixels = pixels,
                          .output = TL_OUTPUT_MULTIPLY};
    return (!job.picture && !job.volumes) || run(cpu, job);
}
