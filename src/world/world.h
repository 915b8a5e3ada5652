/* What a tl_world holds. */
#pragma once

#include "base/atomic.h"
#include "base/values.h"
#include "world/body.h"
#include "world/changes.h"
#include "world/grid.h"
#include "world/image.h"
#include "world/pool.h"
#include "world/spare_bodies.h"

#define TL_HEIGHT_CLASSES 26
#define TL_DEFAULT_TILE_SIDE 32
#define TL_FLOOR_ALBEDO ((tl_color){128 / 255.0f, 128 / 255.0f, 128 / 255.0f})
#define TL_WALL_ALBEDO ((tl_color){180 / 255.0f, 180 / 255.0f, 180 / 255.0f})

typedef struct tl_tile {
    tl_tile_def def;
    tl_body body; /* of a wall that fills part of its cell, from the cell's corner */
    float top;    /* height of the cell's surface; for a shaped wall, of the floor around it */
    float shadow_height; /* the height from which the whole cell blocks the sun */
} tl_tile;

/* Facts about all 256 tile defs together, so that a world pays only for features that it uses. */
typedef struct tl_tile_summary {
    /* By tile value. */
    bool blocks[TL_TILE_VALUES]; /* whole walls, which stop an ordinary light */
    bool uneven[TL_TILE_VALUES]; /* glass, and walls with outlines */
    bool raised[TL_TILE_VALUES]; /* with a top or a roof above the floor */
    bool faced[TL_TILE_VALUES], risen[TL_TILE_VALUES], emissive[TL_TILE_VALUES];

    bool has_uneven, has_faces, has_emission;
    bool has_face[TL_FACE_NORTH + 1]; /* by side */
    uint32_t common_layers;           /* that every whole wall is on */
    float lowest_wall, lowest_roof, tallest, highest_rise;
    float brightest_emission, brightest_floor_albedo;
} tl_tile_summary;

typedef struct tl_occluder {
    tl_body body;
    tl_occluder_def def;
} tl_occluder;

typedef struct tl_volume {
    tl_body body;
    tl_volume_def def;
    uint64_t birth; /* volumes are drawn in the order of these */
} tl_volume;

typedef struct tl_billboard {
    tl_billboard_def def;
    tl_rect source;
    tl_box picture; /* from its foot, right and down the screen, in world pixels */
    double base;
    uint64_t birth; /* a later one is in front of another whose foot is as low */
} tl_billboard;

static inline bool tl_lies_flat(const tl_billboard *billboard)
{
    return billboard->def.kind == TL_BILLBOARD_OVERHEAD ||
           billboard->def.kind == TL_BILLBOARD_UNLIT;
}

/* The part of the map that one which lies flat covers. */
static inline tl_box tl_flat_box(const tl_billboard *billboard)
{
    return tl_box_moved(billboard->picture, tl_point_of(billboard->def.position));
}

struct tl_world {
    tl_grid grid;
    tl_tile tiles[TL_TILE_VALUES];
    tl_tile_summary summary;
    tl_color ambient;
    tl_walls walls;
    float face_height;
    tl_look look;
    tl_sun sun;
    tl_bounce bounce;
    tl_rgba *albedos; /* for each tile of the map, or NULL */
    struct {
        void *state;
        void (*release)(void *state, const tl_allocator *allocator);
    } shelf;         /* the bounce light that queries have found */
    tl_pool lights;  /* of tl_light_def */
    tl_pool shadows; /* of tl_shadow_def */
    tl_pool occluders, volumes, images, billboards;
    tl_spare_bodies spare_bodies;                    /* of occluders that lasted one frame */
    uint32_t occluders_by_height[TL_HEIGHT_CLASSES]; /* entry n: heights from half 2^n up to 2^n */
    float tallest_occluder;  /* the true figure, rounded up to a power of two */
    uint32_t wall_occluders; /* how many act as walls */
    uint32_t overhead_occluders;
    double largest_billboard; /* at least the furthest that a standing picture gets from its foot */
    float largest_source;     /* at least the largest source radius of any light */
    bool has_hung_lights;     /* or had lately */
    uint64_t volumes_made, billboards_made;
    uint64_t resizes;  /* of the map */
    bool uses_plain_c; /* in place of SIMD */
    tl_changes changes;
    tl_allocator allocator;
    tl_atomic holders; /* the host, and each view */
};

/* Keeps the world alive until a matching tl_destroy_world. */
void tl_world_hold(tl_world *world);

/* Makes value 0 floor and all others wall. */
void tl_world_reset_tiles(tl_world *world);
void tl_world_swap_tiles(tl_world *a, tl_world *b);

/*
 * Assigns to a field of the world, and notes a change only if the value differs: hosts often set
 * the same value every frame. Returns whether it did.
 */
bool tl_world_change(tl_world *world, void *field, const void *value, size_t size);
#define TL_CHANGE(world, field, value) tl_world_change(world, &(field), &(value), sizeof(field))

/* The same with nothing noted, for a caller that can say where the change is. */
bool tl_assign(void *field, const void *value, size_t size);
#define TL_ASSIGN(field, value) tl_assign(&(field), &(value), sizeof(field))

/*
 * These find an item by its id, or add one, in the pool at `offset` in the world. On failure they
 * give NULL and fail the verdict. Use them through TL_FIND and TL_ADD.
 */
void *tl_world_find(tl_verdict *verdict, const tl_world *world, size_t offset, uint64_t id);
void *tl_world_add(tl_verdict *verdict, tl_world *world, size_t offset, uint64_t *id);

/* Fails unless the worlds have the same allocator, so that each can free the other's memory. */
tl_verdict tl_check_swap(const tl_world *a, const tl_world *b);

/* As the pool's own calls, and these note an edit where the thing was and where it is. */
void tl_world_place(tl_world *world, tl_pool *pool, uint64_t id, tl_thing thing, tl_box bounds);
void tl_world_remove(tl_world *world, tl_pool *pool, uint64_t id, tl_thing thing);

#define TL_FIND(verdict, world, pool, id)                                                          \
    tl_world_find(verdict, world, offsetof(tl_world, pool), (id).value)
#define TL_ADD(verdict, world, pool, id)                                                           \
    tl_world_add(verdict, world, offsetof(tl_world, pool), &(id).value)

/* Walls and occluders are one tile high unless the host says otherwise. `world` may be NULL. */
static inline float tl_default_height(const tl_world *world)
{
    return world ? world->grid.tile_size.y : TL_DEFAULT_TILE_SIDE;
}

static inline bool tl_has_bounce(const tl_world *world)
{
    return world->bounce.enabled && world->bounce.intensity > 0;
}

/* For a tile of the map. False, with nothing written, if it has only that of its def. */
static inline bool tl_get_own_albedo(const tl_world *world, tl_ivec2 tile, tl_color *albedo)
{
    const size_t index = (size_t)tile.y * (size_t)world->grid.columns + (size_t)tile.x;
    const tl_rgba own = world->albedos ? world->albedos[index] : (tl_rgba){0, 0, 0, 0};
    if (own.a)
        *albedo = tl_color_times((tl_color){own.r, own.g, own.b}, 1.0f / UINT8_MAX);
    return own.a;
}

static inline bool tl_is_glass(const tl_occluder *occluder)
{
    return tl_brightest(occluder->def.tint) > 0;
}

static inline bool tl_is_overhead(const tl_occluder *occluder)
{
    return occluder->def.bottom > 0;
}

static inline bool tl_is_surface(const tl_occluder *occluder)
{
    return !tl_is_glass(occluder) && !tl_is_overhead(occluder) && !occluder->def.only_casts;
}

static inline double tl_range_from_eye(const tl_light_def *light)
{
    return light->radius + light->length / 2.0;
}

/* The light's range: how far from its position it can shine. */
static inline double tl_light_range(const tl_light_def *light)
{
    return tl_range_from_eye(light) + tl_length(tl_point_of(light->offset));
}
