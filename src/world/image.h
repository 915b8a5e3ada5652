/* The inside of an image. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Each entry holds a texel, times alpha, in its low byte and the one below it in its high byte, so
 * that one read fetches four neighbours. The last column and row are repeated.
 */
typedef struct tl_image {
    uint16_t *texels; /* red, green, blue and alpha; only red is read of a cookie that is grey */
    int width, height;
    bool is_grey;
    int smooth_span; /* texels over which it is as good as linear */
    uint64_t id;     /* in its world; 0 if it was made for one frame */
} tl_image;

static inline size_t tl_plane_size(int width, int height)
{
    return (size_t)(width + 1) * (size_t)(height + 1);
}

/* Fills in the high bytes of a plane whose low bytes are set. */
static inline void tl_pair_rows(uint16_t *plane, int width, int height)
{
    const size_t pitch = (size_t)width + 1;
    for (size_t i = 0; i < pitch * (size_t)height; i++)
        plane[i] |= (uint16_t)(plane[i + pitch] << 8);
}

/* The alpha of one of a world's images, as a grey image. */
static inline tl_image tl_alpha_of(const tl_image *image)
{
    return (tl_image){image->texels + 3 * tl_plane_size(image->width, image->height), image->width,
                      image->height, .is_grey = true, .id = image->id};
}
