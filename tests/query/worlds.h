/* Small random worlds to question, with the test's own record of what is in them. */
#pragma once

#include "support/check.h"
#include "support/random.h"

#include <tilelight/query.h>

enum {
    COLUMNS = 14,
    ROWS = 11,
    MOST_OCCLUDERS = 5,
    MOST_LIGHTS = 6
};

enum tile_value {
    FLOOR,
    WALL,
    LOW_WALL, /* on layer 2 alone */
    GLASS,
    WEDGE,
    FACE,
    ROOFED,
    EMBERS
};

typedef enum contents {
    WALLS_ALONE, /* WALL and LOW_WALL */
    ALL_SOLIDS,
    ALL_FEATURES /* lights, the sun, drop shadows and a look as well */
} contents;

typedef struct test_world {
    tl_world *world;
    tl_world_def def;
    dice dice;
    int occluder_count, light_count;
    tl_occluder_id occluders[MOST_OCCLUDERS];
    tl_light_id lights[MOST_LIGHTS];
    tl_shadow_id shadow;
} test_world;

/* Even seeds have lit walls and odd ones dark. */
test_world random_world(unsigned seed, contents kind);

/* On the map, or up to `margin` tiles beyond it. */
tl_vec2 random_place(test_world *w, float margin);

tl_viewer random_viewer(test_world *w);

/* Tiles of 16, from a map in which `#` is wall, `.` is floor and `/` starts the next row. */
tl_world *world_of_map(const char *map);

tl_viewer viewer_at(float x, float y, float range);

#define assert_near(value, expected, tolerance)                                                    \
    require(SDL_fabs((double)(value) - (expected)) <= (tolerance), "line %d: %s is %g, not %g",    \
            __LINE__, #value, (double)(value), (double)(expected))

/* On Windows, SDL renames main and declares it so. With this, any other form fails everywhere. */
int main(int argc, char *argv[]);
