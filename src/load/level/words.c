/* Splits names into words, and looks those up. */
#include "load/level/words.h"

#include "load/text.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define COLLIDERS                                                                                  \
    "collision", "collisions", "collider", "colliders", "collidable", "collidables", "collide",    \
        "collides"

static const char *const *const words_for[] = {
    [TL_MEANS_COLLISION] = WORDS(COLLIDERS, "impassable", "unwalkable"),
    [TL_MEANS_BLOCKING] = WORDS("wall", "walls", "obstacle", "obstacles", "solid", "blocking"),
    [TL_MEANS_WALL] = WORDS("wall", "walls"),
    [TL_MEANS_WATER] = WORDS("water", "waters", "river", "rivers", "lake", "lakes", "pond", "sea",
                             "ocean", "coast", "shore", "lava", "pit", "pits", "holes", "surfable"),
    [TL_MEANS_GROUND] = WORDS("ground", "floor", "floors", "terrain", "grass", "path", "paths",
                              "road", "roads", "shadow", "shadows", "carpet", "carpets", "rugs"),
    [TL_MEANS_UPRIGHT] = WORDS("fringe", "tree", "trees", "object", "objects", "props"),
    [TL_MEANS_OVERHEAD] = WORDS("over", "above", "overhead", "overlay", "overhang", "canopy",
                                "roof", "roofs", "rooftops", "treetops"),
    [TL_MEANS_FRONT] = WORDS("foreground", "front", "top", "upper", "fg"),
    [TL_MEANS_MARKER] = WORDS(COLLIDERS, "impassable", "unwalkable", "walkable", "blocked", "meta",
                              "marker", "markers", "trigger", "triggers", "spawn", "spawns",
                              "region", "regions", "zones", "navigation", "logic"),
};

static bool is_capital(char c)
{
    return c != tl_lower(c);
}

/* Takes the next run of letters. With `splits_case`, "SolidColliders" is two words. */
static tl_text take_word(const char **name, bool splits_case)
{
    const char *start = *name;
    while (*start && !tl_is_letter(*start))
        start++;
    const char *end = start + (*start != '\0');
    while (tl_is_letter(*end) && !(splits_case && is_capital(*end) && !is_capital(end[-1])))
        end++;
    *name = end;
    return (tl_text){start, end};
}

bool tl_name_means(const char *name, tl_meaning meaning)
{
    /* "CaveWall" is as likely to be a backdrop as a wall. */
    const bool splits_case = meaning != TL_MEANS_BLOCKING;
    for (bool is_denied = false; name && *name;) {
        const tl_text word = take_word(&name, splits_case);
        if (!is_denied && tl_text_is_any(word, words_for[meaning]))
            return true;
        is_denied = tl_text_is_any(word, WORDS("no", "non", "not"));
    }
    return false;
}

bool tl_name_only_means(const char *name, tl_meaning meaning)
{
    for (const char *rest = name; rest && *rest;) {
        const tl_text word = take_word(&rest, true);
        if (!tl_text_is_any(word, words_for[meaning]) && tl_text_length(word) > 2 &&
            !tl_text_is_any(word, WORDS("has", "layer", "map", "tile", "tiles")))
            return false;
    }
    return tl_name_means(name, meaning);
}
