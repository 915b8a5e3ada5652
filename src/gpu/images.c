#include "gpu/images.h"

#include "gpu/layout.h"

#include <string.h>

static size_t take_rows(tl_image_places *places, size_t rows)
{
    places->rows += rows;
    return places->rows - rows;
}

bool tl_place_image(tl_image_places *places, const tl_image *image, bool is_alpha, size_t *address,
                    const tl_allocator *allocator)
{
    const size_t count = (image->is_grey ? 1 : 3) * tl_plane_size(image->width, image->height);
    const size_t rows = (count + TL_WRAP_WIDTH - 1) / TL_WRAP_WIDTH;
    const size_t slot = 2 * (size_t)(uint32_t)image->id + is_alpha;
    if (!TL_RESERVE(allocator, &places->placed, slot + 1) ||
        !TL_RESERVE(allocator, &places->unsent, places->unsent.count + 1))
        return false;
    tl_placed_image *placed = &places->placed.items[slot];
    const bool is_new = image->id ? placed->id != image->id : places->passing != image->texels;
    if (is_new && image->id) {
        *placed = (tl_placed_image){image->id, take_rows(places, rows)};
    } else if (is_new) {
        if (places->passing || rows > places->passing_rows) {
            places->passing_rows = 2 * rows;
            places->passing_row = take_rows(places, places->passing_rows);
        }
        places->passing = image->texels;
    }
    const size_t row = image->id ? placed->row : places->passing_row;
    if (is_new)
        places->unsent.items[places->unsent.count++] = (tl_unsent_image){image->texels, count, row};
    *address = row * TL_WRAP_WIDTH;
    return true;
}

void tl_note_images_sent(tl_image_places *places)
{
    places->unsent.count = 0;
    places->passing = NULL;
}

void tl_forget_images(tl_image_places *places)
{
    if (places->placed.capacity)
        memset(places->placed.items, 0, places->placed.capacity * sizeof *places->placed.items);
    places->rows = places->passing_rows = 0;
    tl_note_images_sent(places);
}

void tl_release_image_places(tl_image_places *places, const tl_allocator *allocator)
{
    tl_release(allocator, places->placed.items);
    tl_release(allocator, places->unsent.items);
}
