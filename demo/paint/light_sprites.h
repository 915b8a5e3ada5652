/* What a light is drawn as, going by its name. */
#pragma once

#include "paint/tileset.h"

#define GUARD_LIGHT "guard"
#define TREASURE_LIGHT "treasure"

/* Whether a name is `kind` alone or with a number, as "guard", "guard 2" and "guard.3" are. */
bool is_of_kind(const char *name, const char *kind);

/* Returns false if the light has no picture, or one that the map's own art should supply. */
bool find_light_sprite(const char *name, bool map_has_art, sprite *look);

/* Whether it is painted on the floor or wall, round its light. The others stand on their lights. */
static inline bool lies_flat(sprite look)
{
    return look == SPRITE_SCONCE || look == SPRITE_RUNE;
}
