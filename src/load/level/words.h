/* What the names of layers, tilesets, classes and terrains say, in any editor. */
#pragma once

#include <stdbool.h>

typedef enum tl_meaning {
    TL_MEANS_COLLISION, /* and nothing else */
    TL_MEANS_BLOCKING,
    TL_MEANS_WALL,
    TL_MEANS_WATER,
    TL_MEANS_GROUND,
    TL_MEANS_UPRIGHT,
    TL_MEANS_OVERHEAD,
    TL_MEANS_FRONT, /* overhead in some games, and only the second layer in others */
    TL_MEANS_MARKER
} tl_meaning;

/* Whether any word of a name has the meaning. NULL has none. */
bool tl_name_means(const char *name, tl_meaning meaning);

/* Whether all of its words do, but for such words as "layer" and prefixes such as "is". */
bool tl_name_only_means(const char *name, tl_meaning meaning);
