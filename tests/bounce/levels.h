/* Worlds with bounce light, and their masks. */
#pragma once

#include "support/check.h"
#include "support/random.h"

#include <math.h>

/* Tile values. */
enum {
    FLOOR,
    WALL,
    LAVA,
    RED_WALL,
    GLASS_WALL,
    SLOPE,
    ROOFED
};

enum {
    MOST_OCCLUDERS = 32
};

typedef struct level {
    tl_world *world;
    int columns, rows;
    float tile;
    tl_occluder_id occluders[MOST_OCCLUDERS];
    int occluder_count;
} level;

/* All floor, with those values defined and bounce light on. `allocator` may be NULL. */
level open_level(int columns, int rows, float tile, const tl_allocator *allocator);

void fill_tiles(const level *l, tl_rect region, uint8_t value);
void add_occluder(level *l, const tl_occluder_def *def);

/* A solid one, as long as from one point to the other. With no thickness it is a segment. */
tl_occluder_def door_between(const level *l, tl_vec2 from, tl_vec2 to, float thickness);

tl_light_id add_lamp(const level *l, tl_vec2 position, float radius, tl_color color);
tl_vec2 random_floor_point(const level *l, dice *d);

/* What a random level has beyond rooms and plain lamps. */
enum {
    WITH_LAVA = 1,
    WITH_BODIES = 2,
    WITH_GLASS = 4,
    WITH_SKY = 8,
    WITH_ALL_LAMPS = 16,
    WITH_SUN = 32
};

level random_level(dice *d, int columns, int rows, float tile, unsigned features);

typedef struct mask {
    int width, height;
    uint8_t *bytes; /* red, green, blue and one more */
} mask;

/* `transform` may be NULL. */
tl_view *open_view(tl_world *world, int threads, const tl_transform *transform);
mask draw_mask(tl_view *view, int width, int height);

/* From a new view with one thread. */
mask fresh_mask(tl_world *world, const tl_transform *transform, int width, int height);

static inline const uint8_t *mask_at(mask m, int x, int y)
{
    return m.bytes + 4 * ((size_t)y * (size_t)m.width + (size_t)x);
}

/* The most that a channel differs between two pixels, and between two masks, which it frees. */
int pixel_gap(const uint8_t *a, const uint8_t *b);
int mask_gap(mask a, mask b);
