/* Formats a value as a scene file would. */
#pragma once

#include "load/scene_file/keys.h"

typedef struct tl_value_text {
    char text[TL_MAX_CURVE_POINTS * TL_NUMBER_SIZE];
} tl_value_text;

/*
 * Rounded as a person would, but for the numbers that are the same in `old`, which may be NULL.
 * Empty for the types that are names or lists of points.
 */
tl_value_text tl_format_value(const tl_key *key, const void *field, const void *old);

/* The same in tiles, for a number, point or size that has a unit. */
tl_value_text tl_format_in_tiles(const tl_key *key, const void *field, const void *old,
                                 const tl_world_def *world);
