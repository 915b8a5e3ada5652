/* Reads images into a scene's art. */
#include "load/image.h"

#include <stdio.h>

static void clear_color(const tl_pixels *pixels, tl_rgba color)
{
    for (int y = 0; y < pixels->height; y++) {
        tl_rgba *row = tl_pixel_row(pixels, y);
        for (int x = 0; x < pixels->width; x++)
            if (row[x].r == color.r && row[x].g == color.g && row[x].b == color.b)
                row[x].a = 0;
    }
}

static const tl_pixels *find_decoded(const tl_scene *scene, tl_digest digest, tl_rgba transparent)
{
    if (!scene || tl_same_digest(digest, TL_NO_DIGEST))
        return NULL;
    for (size_t i = 0; i < scene->decoded.count; i++) {
        const tl_decoded_image *image = &scene->decoded.items[i];
        if (tl_same_digest(image->digest, digest) &&
            !memcmp(&image->transparent, &transparent, sizeof transparent))
            return &image->pixels;
    }
    return NULL;
}

/* Decoding is most of a load, so an edit copies what the scene has decoded from the same bytes. */
static bool copy_or_decode(tl_loader *loader, const tl_file *file, tl_rgba transparent,
                           tl_bitmap *bitmap)
{
    const tl_pixels *known = find_decoded(loader->attempt->edited, file->digest, transparent);
    *bitmap = (tl_bitmap){0};
    if (known ? !tl_make_bitmap(loader, file, known->width, known->height, bitmap)
              : !tl_decode_image(loader, file, bitmap))
        return false;
    for (int y = 0; known && y < known->height; y++)
        memcpy(tl_pixel_row(&bitmap->pixels, y), tl_pixel_row(known, y), 4 * (size_t)known->width);
    if (transparent.a)
        clear_color(&bitmap->pixels, transparent);
    const tl_decoded_image image = {file->digest, transparent, bitmap->pixels};
    if (TL_PUSH(&loader->scene->heap.allocator, &loader->scene->decoded, image))
        return true;
    tl_release_bitmap(loader->scene, bitmap);
    return false;
}

static bool read_image(tl_loader *loader, const char *path, tl_file_position mention,
                       tl_rgba transparent, tl_bitmap *bitmap, tl_digest *digest)
{
    tl_file file;
    const bool is_read = tl_read_file(loader, path, NULL, mention, &file) &&
                         copy_or_decode(loader, &file, transparent, bitmap);
    if (digest)
        *digest = file.digest;
    tl_release_file(loader, &file);
    return is_read;
}

bool tl_read_image(tl_loader *loader, const char *path, tl_file_position mention, tl_bitmap *bitmap,
                   tl_digest *digest)
{
    return read_image(loader, path, mention, (tl_rgba){0}, bitmap, digest);
}

static tl_scene_image *add_blank_image(tl_scene *scene, const char *path)
{
    const tl_scene_image blank = {.path = tl_heap_copy(&scene->heap, path, strlen(path))};
    return blank.path &&
                   tl_names_add(&scene->image_paths, &scene->heap, blank.path,
                                scene->images.count) &&
                   TL_PUSH(&scene->heap.allocator, &scene->images, blank)
               ? &scene->images.items[scene->images.count - 1]
               : NULL;
}

bool tl_add_scene_image(tl_loader *loader, tl_setting name, tl_image_id *id)
{
    tl_scene *scene = loader->scene;
    const char *path = tl_resolve_path(loader, name.place.path, name.text);
    if (!path)
        return false;
    const size_t index = tl_names_find(&scene->image_paths, path);
    if (index != TL_NO_INDEX) {
        *id = scene->images.items[index].id;
        return true;
    }
    tl_scene_image *image = add_blank_image(scene, path);
    if (!image || !tl_read_image(loader, path, name.place, &image->bitmap, &image->digest))
        return false;
    tl_error error;
    *id = image->id = tl_create_image_from_pixels(scene->world, &image->bitmap.pixels, &error);
    return id->value || tl_pass_on(loader, name.place, &error);
}

tl_scene_image *tl_add_atlas(tl_loader *loader, tl_file_position place, tl_ivec2 size)
{
    tl_scene *scene = loader->scene;
    char name[48]; /* It must be the same after a reload, and no file's. */
    snprintf(name, sizeof name, "<the map's art, %lu>", (unsigned long)scene->images.count + 1);
    tl_scene_image *image = add_blank_image(scene, name);
    return image && tl_make_bitmap(loader, &(tl_file){.place = place}, size.x, size.y,
                                   &image->bitmap)
               ? image
               : NULL;
}

bool tl_add_missing_image(tl_loader *loader, const char *path)
{
    tl_scene *scene = loader->scene;
    const tl_art_image image = {.path = tl_heap_copy(&scene->heap, path, strlen(path))};
    return image.path && TL_PUSH(&scene->heap.allocator, &scene->art.images, image);
}

/* Gives the newest image its pixels, if it has any. False if they are missing for lack of memory.
 */
static bool keep_bitmap(tl_loader *loader, tl_bitmap bitmap)
{
    tl_art_store *art = &loader->scene->art;
    art->images.items[art->images.count - 1].pixels = bitmap.pixels;
    art->images.items[art->images.count - 1].surface = bitmap.surface;
    const bool had_memory = bitmap.pixels.data || loader->refused;
    loader->refused = false;
    return had_memory;
}

bool tl_add_image(tl_loader *loader, tl_file_position mention, const char *name,
                  tl_rgba transparent, int *index)
{
    const char *path = loader->refused ? NULL : tl_resolve_path(loader, mention.path, name);
    const size_t key_size = path ? strlen(path) + 9 : 0;
    char *key = path ? tl_heap_take(&loader->scratch, key_size, 1) : NULL;
    if (!key)
        return false;
    snprintf(key, key_size, "%02x%02x%02x%02x%s", transparent.r, transparent.g, transparent.b,
             transparent.a, path);
    tl_art_store *art = &loader->scene->art;
    if (!tl_names_add(&loader->image_indices, &loader->scratch, key, art->images.count))
        return false;
    *index = (int)tl_names_find(&loader->image_indices, key);
    if ((size_t)*index < art->images.count)
        return true;
    if (!tl_add_missing_image(loader, path))
        return false;
    tl_bitmap bitmap = {0};
    read_image(loader, path, (tl_file_position){path, 0}, transparent, &bitmap, NULL);
    return keep_bitmap(loader, bitmap);
}

bool tl_add_embedded_image(tl_loader *loader, const tl_file *file, int *index)
{
    *index = (int)loader->scene->art.images.count;
    if (!tl_add_missing_image(loader, file->place.path))
        return false;
    tl_bitmap bitmap;
    tl_decode_image(loader, file, &bitmap);
    return keep_bitmap(loader, bitmap);
}

bool tl_add_layer(tl_loader *loader, tl_art_layer layer)
{
    tl_scene *scene = loader->scene;
    layer.name = tl_heap_copy(&scene->heap, layer.name, strlen(layer.name));
    return layer.name && TL_PUSH(&scene->heap.allocator, &scene->art.layers, layer);
}

bool tl_add_piece(tl_loader *loader, tl_art_piece piece)
{
    piece.layer = (int)loader->scene->art.layers.count - 1;
    return TL_PUSH(&loader->scene->heap.allocator, &loader->scene->art.pieces, piece);
}

bool tl_add_sprite(tl_loader *loader, tl_sprite sprite, uint32_t cell)
{
    return !tl_image_holds(tl_image_pixels(loader, sprite.image), sprite.source) ||
           tl_add_piece(loader, (tl_art_piece){.sprite = sprite, .cell = cell});
}
