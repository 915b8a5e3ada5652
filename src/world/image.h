/* The inside of an image. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A byte a texel, times alpha. A last column and row are repeated, so each texel has neighbours. */
typedef struct tl_image {
    uint8_t *texels; /* red, then green, then blue; or just one plane if it is grey */
    int width, height;
    bool is_grey;
    int smooth_span; /* texels over which it is as good as linear */
} tl_image;

static inline size_t tl_plane_size(int width, int height)
{
    return (size_t)(width + 1) * (size_t)(height + 1);
}
