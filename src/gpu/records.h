/* Writes patches and their trapezoids as the shaders read them. */
#pragma once

#include "gpu/images.h"
#include "gpu/texels.h"
#include "raster/picture.h"

typedef struct tl_recorder {
    const tl_allocator *allocator;
    tl_texels texels;
    tl_image_places images;
    bool shades_normals, is_costly; /* some patch that it has written does, or is */
} tl_recorder;

/*
 * Appends the patch's record, and then its trapezoids, which end the list. Patches of one `group`
 * share what masks a light. False if memory ran out.
 */
bool tl_record_patch(tl_recorder *recorder, const tl_picture *picture, const tl_patch *patch,
                     int group);

/* These need room to have been reserved. A lamp's record has TL_LAMP_TEXELS. */
void tl_record_lamp(tl_texels *list, const tl_patch *patch);
void tl_record_trapezoids(tl_texels *list, const tl_patch *patch, size_t address);
