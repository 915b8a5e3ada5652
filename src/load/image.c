/*
 * Reads images into a scene's art.
 *
 * PNG goes to libpng directly. Through SDL2_image, libpng prints its errors and warnings, a small
 * file can claim gigabytes before its size is known, and some kinds of transparency are lost.
 */
#include "load/image.h"

#include <SDL_image.h>
#include <png.h>
#include <stdio.h>

bool tl_looks_like_png(tl_text bytes)
{
    return tl_text_length(bytes) >= 4 && !memcmp(bytes.start, "\x89PNG", 4);
}

static bool spend_pixels(tl_loader *loader, const tl_file *file, double width, double height)
{
    if (loader->pixels_read + width * height > TL_MAX_LOAD_PIXELS)
        return tl_refuse(loader, file->place,
                         "the image is too large: it has %.0f x %.0f pixels, and the limit is %d",
                         width, height, TL_MAX_LOAD_PIXELS);
    loader->pixels_read += width * height;
    return true;
}

SDL_Surface *tl_decode_png(tl_loader *loader, const tl_file *file)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    SDL_Surface *surface = NULL;
    bool valid = png_image_begin_read_from_memory(&png, file->bytes, file->size);
    if (valid && spend_pixels(loader, file, png.width, png.height))
        surface = SDL_CreateRGBSurfaceWithFormat(0, (int)png.width, (int)png.height, 32,
                                                 SDL_PIXELFORMAT_RGBA32);
    if (surface) {
        png.format = PNG_FORMAT_RGBA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as paint programs mean it; else it is linear */
        valid = png_image_finish_read(&png, NULL, surface->pixels, surface->pitch, NULL);
    }
    png_image_free(&png);
    if (valid)
        return surface;
    SDL_FreeSurface(surface);
    tl_refuse(loader, file->place, "invalid PNG: %s", png.message);
    return NULL;
}

static SDL_Surface *decode_other(tl_loader *loader, const tl_file *file)
{
    const char *dot = strrchr(file->place.path, '.'); /* A TGA is known by its name alone. */
    SDL_Surface *decoded =
        IMG_LoadTyped_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, dot ? dot + 1 : NULL);
    SDL_Surface *surface = NULL;
    if (decoded && spend_pixels(loader, file, decoded->w, decoded->h))
        surface = SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(decoded);
    return surface;
}

static void clear_color(SDL_Surface *surface, SDL_Color color)
{
    for (int y = 0; y < surface->h; y++) {
        SDL_Color *row = tl_pixel_row(surface, y);
        for (int x = 0; x < surface->w; x++)
            if (row[x].r == color.r && row[x].g == color.g && row[x].b == color.b)
                row[x].a = 0;
    }
}

bool tl_add_missing_image(tl_loader *loader, const char *path)
{
    tl_scene *scene = loader->scene;
    const tl_art_image image = {tl_heap_copy(&scene->heap, path, strlen(path)), NULL};
    return image.path && TL_PUSH(&scene->heap.allocator, &scene->art.images, image);
}

/* False only if memory ran out. */
static bool try_to_read(tl_loader *loader, const char *path, SDL_Surface **surface)
{
    tl_file file;
    const bool read = tl_read_file(loader, path, NULL, (tl_place){path, 0}, &file);
    if (read)
        *surface = tl_looks_like_png(tl_file_text(&file)) ? tl_decode_png(loader, &file)
                                                          : decode_other(loader, &file);
    tl_release_file(loader, &file);
    const bool had_memory = read || loader->refused;
    loader->refused = false;
    return had_memory;
}

bool tl_add_image(tl_loader *loader, tl_place mention, const char *name, SDL_Color transparent,
                  int *index)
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
    SDL_Surface **surface = &art->images.items[*index].surface;
    const bool had_memory = try_to_read(loader, path, surface);
    if (*surface && transparent.a)
        clear_color(*surface, transparent);
    return had_memory;
}

bool tl_add_piece(tl_loader *loader, tl_art_piece piece)
{
    return TL_PUSH(&loader->scene->heap.allocator, &loader->scene->art.pieces, piece);
}

bool tl_add_sprite(tl_loader *loader, tl_sprite sprite)
{
    return !tl_image_holds(tl_image_surface(loader, sprite.image), sprite.source) ||
           tl_add_piece(loader, (tl_art_piece){.sprite = sprite});
}
