/* Guards who notice the player only in light, and the fog that hides them. */
#pragma once

#include "stage/stage.h"

#include <tilelight/query.h>

/* Start from all zeros. */
typedef struct stealth {
    tl_fog *fog;
    bool has_guards, has_fog, is_exposed;
    float alarm; /* The player is caught at 1. */
} stealth;

typedef enum verdict {
    VERDICT_NONE,
    VERDICT_CAUGHT,
    VERDICT_WON
} verdict;

/* Call whenever the scene has been loaded. */
outcome stealth_refresh(stealth *watch, const tl_scene *scene);
void stealth_release(stealth *watch);

verdict stealth_advance(stealth *watch, const tl_scene *scene, tl_vec2 hero, float seconds);

/* Has the view show what the player sees and remembers; or, with the fog off, everything. */
outcome stealth_set_sight(stealth *watch, const stage *set, tl_vec2 hero);

/* For the window. Empty in a scene with no guards. */
const char *stealth_describe(const stealth *watch);
