/* Copies the host's normals into a band: a line each for right, up and out. */
#pragma once

#include "raster/kernels.h"

/* Out is kept in these steps to each of its byte's, so that flat ground is a quarter of a word. */
#define OUT_STEPS 64.5f
#define OUT_ZERO 8256

/* Right and up are signed words. */
static inline void unpack_normal(uint32_t texel, const int shifts[3], uint16_t *restrict red,
                                 int pitch)
{
    red[0] = (uint16_t)((texel >> shifts[0] ^ 128) << 8);
    red[pitch] = (uint16_t)((texel >> shifts[1] ^ 128) << 8);
    red[2 * pitch] = (uint16_t)((texel >> shifts[2] & 0xff) * 129 / 2);
}

static void read_normals(const tl_band *band, const tl_normals *normals, int left, int right)
{
    const int shifts[3] = {normals->shifts[0], normals->shifts[1], normals->shifts[2]};
    const uint32_t flat = 128u << shifts[0] | 128u << shifts[1] | 255u << shifts[2];
    const double start = normals->origin.x + 0.5 * normals->step.x, step = normals->step.x;
    const int pitch = band->pitch, last = normals->width - 1;
    const int first_inside = (int)tl_clamp(ceil(-start / step), left, right);
    const int end_inside =
        (int)tl_clamp(ceil((normals->width - start) / step), first_inside, right);
    for (int row = 0; row < band->rows; row++) {
        const double y = normals->origin.y + (band->top + row + 0.5) * normals->step.y;
        const bool is_inside = y >= 0 && y < normals->height;
        const int begin = is_inside ? first_inside : right, end = is_inside ? end_inside : right;
        const uint32_t *texels =
            (const void *)(normals->pixels + (ptrdiff_t)(is_inside ? y : 0) * normals->pitch);
        uint16_t *red = band->normals + 3 * row * pitch;
        for (int x = left; x < begin; x++)
            unpack_normal(flat, shifts, red + x, pitch);
        const int skipped = tl_floor_within(start + begin * step, 0, last) - begin;
        if (step == 1 && end + skipped <= normals->width)
            for (int x = begin; x < end; x++)
                unpack_normal(texels[x + skipped], shifts, red + x, pitch);
        else
            for (int x = begin; x < end; x++)
                unpack_normal(texels[(int)tl_clamp(start + x * step, 0, last)], shifts, red + x,
                              pitch);
        for (int x = end; x < right; x++)
            unpack_normal(flat, shifts, red + x, pitch);
    }
}
