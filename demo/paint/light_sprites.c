/* The sprites drawn for lights with names such as "brazier" and "guard". */
#include "paint/light_sprites.h"

#include <string.h>

static const struct {
    const char *kind;
    sprite look;
    bool is_furniture;
} light_sprites[] = {
    {"brazier", SPRITE_BRAZIER, true},       {"sconce", SPRITE_SCONCE, true},
    {"candles", SPRITE_CANDLES, true},       {"crystal", SPRITE_CRYSTAL, true},
    {"cauldron", SPRITE_CAULDRON, true},     {"rune", SPRITE_RUNE, true},
    {"street lamp", SPRITE_LAMP_POST, true}, {"lantern", SPRITE_LANTERN, true},
    {GUARD_LIGHT, SPRITE_GUARD, false},      {TREASURE_LIGHT, SPRITE_CHEST, false},
};

bool is_of_kind(const char *name, const char *kind)
{
    const size_t length = strlen(kind);
    if (!name || SDL_strncasecmp(name, kind, length) != 0)
        return false;
    const char *number = name + length;
    return number[strspn(number, " .0123456789")] == '\0';
}

bool find_light_sprite(const char *name, bool map_has_art, sprite *look)
{
    for (size_t i = 0; i < SDL_arraysize(light_sprites); i++) {
        if (!is_of_kind(name, light_sprites[i].kind))
            continue;
        *look = light_sprites[i].look;

        return !(map_has_art && light_sprites[i].is_furniture);
    }
    return false;
}
