/*
 * Says where images are kept on the GPU: one after another in a long list of their own, each from
 * the start of a row. A world's image is sent once. One that is made for a frame is sent each time.
 */
#pragma once

#include "base/memory.h"
#include "world/image.h"

typedef struct tl_placed_image {
    uint64_t id;
    size_t row;
} tl_placed_image;

typedef struct tl_unsent_image {
    const uint16_t *texels;
    size_t count, row;
} tl_unsent_image;

typedef struct tl_image_places {
    TL_ARRAY(tl_placed_image) placed; /* two for each of the world's slots: colour, and alpha */
    TL_ARRAY(tl_unsent_image) unsent;
    size_t rows; /* in use */

    /* For the image of a frame. */
    const uint16_t *passing; /* this frame's, once it is placed */
    size_t passing_row, passing_rows;
} tl_image_places;

/* Gives the address of its first texel. False if memory ran out. */
bool tl_place_image(tl_image_places *places, const tl_image *image, bool is_alpha, size_t *address,
                    const tl_allocator *allocator);

/* Call it once what was unsent has been sent. */
void tl_note_images_sent(tl_image_places *places);

/* This is also how the room of images that have been destroyed is won back. */
void tl_forget_images(tl_image_places *places);

void tl_release_image_places(tl_image_places *places, const tl_allocator *allocator);
