/* Finds the normal map of a tileset: X_n.png, beside X.png. */
#pragma once

#include <tilelight/load.h>

bool has_normal_map(const tl_art_image *image);

/*
 * Normals with the image's size, format and alpha; free them. They are flat if it has no normal
 * map, or one that cannot be used, which is reported. NULL if the image is missing or memory is.
 */
SDL_Surface *load_normal_map(const tl_art_image *image);
