/* Reads the images of maps and tilesets. */
#pragma once

#include "load/images/decoders.h"

/* Reads and decodes a file. `digest` may be NULL. */
bool tl_read_image(tl_loader *loader, const char *path, tl_file_position mention, tl_bitmap *bitmap,
                   tl_digest *digest);

/* Gives the id of the image that a scene names as a cookie or a billboard. Each file is read once.
 */
bool tl_add_scene_image(tl_loader *loader, tl_setting name, tl_image_id *id);

/*
 * Adds the image that `name` points to from `mention` to the scene's art, once, and gives its
 * index. Pixels of the colour `transparent` are cleared, unless its alpha is 0. An image that
 * cannot be read is no failure: it has no pixels.
 */
bool tl_add_image(tl_loader *loader, tl_file_position mention, const char *name,
                  tl_rgba transparent, int *index);

/* The same for an image whose bytes were inside a map. */
bool tl_add_embedded_image(tl_loader *loader, const tl_file *file, int *index);

/* Adds a clear image to the scene, for the loader to paint. It is not yet in the world. */
tl_scene_image *tl_add_atlas(tl_loader *loader, tl_file_position place, tl_ivec2 size);

/* Records that the art lacks a file. */
bool tl_add_missing_image(tl_loader *loader, const char *path);

static inline const tl_pixels *tl_image_pixels(const tl_loader *loader, int index)
{
    return &loader->scene->art.images.items[index].pixels;
}

/* Adds a layer in front of the scene's art, with a copy of its name. */
bool tl_add_layer(tl_loader *loader, tl_art_layer layer);

/* Adds a piece in front of the newest layer's others. */
bool tl_add_piece(tl_loader *loader, tl_art_piece piece);

/* Adds a lone sprite, unless its source is not inside its image. `cell` is its tile, or 0. */
bool tl_add_sprite(tl_loader *loader, tl_sprite sprite, uint32_t cell);

static inline bool tl_image_holds(const tl_pixels *image, tl_rect part)
{
    return image->data && part.x >= 0 && part.y >= 0 && part.w > 0 && part.h > 0 &&
           part.w <= image->width - part.x && part.h <= image->height - part.y;
}

/* The share of 255 that an opacity or tint from 0 to 1 stands for. */
static inline uint8_t tl_to_byte(double level)
{
    return (uint8_t)(TL_CLAMP(level, 0, 1) * 255 + 0.5);
}
