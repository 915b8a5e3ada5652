/*
 * tilelight: exact 2D lighting and shadows for SDL2 tile games.
 *
 * A world holds tiles and lights and needs no window. A view draws a world's light over whatever
 * the host has drawn. Lengths are world pixels, x right and y down.
 *
 * Start every def from its tl_default_*_def(). Defs are copied. A refused call changes nothing.
 * Any `tl_error *` may be NULL, and is written only on failure.
 */
#ifndef TILELIGHT_TILELIGHT_H
#define TILELIGHT_TILELIGHT_H

#include <SDL_render.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TL_BUILDING_SHARED)
#define TL_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TL_API __attribute__((visibility("default")))
#else
#define TL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Limits ---- */

#define TL_MAX_MAP_SIDE 32768    /**< Columns or rows of a world. */
#define TL_MAX_DISTANCE 16777216 /**< Any coordinate or length: floats skip pixels past this. */
#define TL_MAX_BRIGHTNESS 1000   /**< An intensity, or a channel of a colour. */
#define TL_MAX_VIEW_SIDE 16384   /**< Width or height of a view, in device pixels. */
#define TL_MAX_THREADS 64

/* ---- Errors ---- */

typedef enum tl_status {
    TL_OK = 0,
    TL_NULL_ARGUMENT,
    TL_STALE_ID,
    TL_BAD_POSITION,
    TL_BAD_RADIUS,
    TL_BAD_COLOR,
    TL_BAD_INTENSITY,
    TL_BAD_ZOOM,
    TL_BAD_MAP_SIZE,
    TL_BAD_TILE_SIZE,
    TL_BAD_OPTION,
    TL_OUTSIDE_MAP,
    TL_OUT_OF_MEMORY,
    TL_SDL_FAILED,
    TL_CANNOT_READ,
    TL_BAD_FILE
} tl_status;

typedef struct tl_error {
    tl_status status;
    char message[1024]; /**< For people: the field or file, its value and the rule it broke. */
} tl_error;

/** The rule behind a status, in words. The text is static. */
TL_API const char *tl_status_message(tl_status status);

/* ---- Plain values ---- */

typedef struct tl_vec2 {
    float x, y;
} tl_vec2;

/** 1 is full strength. There is no gamma: the lit frame is scene times light. */
typedef struct tl_color {
    float r, g, b;
} tl_color;

/**
 * The host's memory functions: both, or neither for SDL_malloc. They are called only on threads
 * that call tilelight. `allocate` may return NULL, and aligns as malloc does.
 */
typedef struct tl_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory);
    void *user;
} tl_allocator;

/* ---- Worlds ---- */

/**
 * Tiles and lights.
 * Threads: a call that edits a world must not overlap any other use of it, drawing included.
 * Calls that take it as const may overlap each other. Separate worlds are independent.
 */
typedef struct tl_world tl_world;

typedef enum tl_walls {
    TL_WALLS_LIT, /**< Light reaches one tile into the wall that it strikes. */
    TL_WALLS_DARK /**< Light stops at a wall's face. */
} tl_walls;

typedef struct tl_world_def {
    int columns, rows;      /**< 1 to TL_MAX_MAP_SIDE each. Outside the map is open floor. */
    tl_vec2 tile_size;      /**< 1/16 to 65536 each way. Default 32 x 32. */
    tl_vec2 origin;         /**< The top-left corner of tile (0, 0). Default (0, 0). */
    const uint8_t *tiles;   /**< Row by row: 0 is floor, any other value wall. NULL: all floor. */
    tl_color ambient;       /**< The light that everything gets. Default black. */
    tl_walls walls;         /**< Default TL_WALLS_LIT. */
    tl_allocator allocator; /**< Serves the world and its views. */
} tl_world_def;

TL_API tl_world_def tl_default_world_def(void);

/** Returns NULL on failure. */
TL_API tl_world *tl_create_world(const tl_world_def *def, tl_error *error);

/** Destroys the world and its lights, once its last view is gone too. NULL is allowed. */
TL_API void tl_destroy_world(tl_world *world);

/** The world as it is now. `tiles` points into it, and is valid for as long as it lives. */
TL_API tl_world_def tl_world_get_def(const tl_world *world);

/** The tile's value; 0 outside the map. */
TL_API uint8_t tl_world_get_tile(const tl_world *world, int column, int row);

TL_API tl_status tl_world_set_tile(tl_world *world, int column, int row, uint8_t tile);
TL_API tl_status tl_world_set_ambient(tl_world *world, tl_color ambient);
TL_API tl_status tl_world_set_walls(tl_world *world, tl_walls walls);

/* ---- Lights ---- */

/** Valid until its light is destroyed; after that, or in another world, calls refuse it. */
typedef struct tl_light_id {
    uint64_t value; /**< 0 is the null id, which names no light. */
} tl_light_id;

/** How light fades with distance d, out to the radius r. */
typedef enum tl_falloff {
    TL_FALLOFF_SMOOTH, /**< (1 - d^2 / r^2)^2 */
    TL_FALLOFF_LINEAR, /**< 1 - d / r */
    TL_FALLOFF_NONE    /**< 1 */
} tl_falloff;

typedef struct tl_light_def {
    tl_vec2 position;   /**< Inside a wall tile, it shines from that tile's nearest open face. */
    float radius;       /**< 0 lights nothing. Default 256. */
    tl_color color;     /**< Default white. */
    float intensity;    /**< Multiplies the colour. Default 1. */
    tl_falloff falloff; /**< Default TL_FALLOFF_SMOOTH. */
    bool enabled;       /**< Default true. */
} tl_light_def;

TL_API tl_light_def tl_default_light_def(void);

/** Adds a light, which shines from the next frame drawn. Returns the null id on failure. */
TL_API tl_light_id tl_create_light(tl_world *world, const tl_light_def *def, tl_error *error);
TL_API tl_status tl_destroy_light(tl_world *world, tl_light_id id);

TL_API tl_status tl_light_get_def(const tl_world *world, tl_light_id id, tl_light_def *def);
TL_API tl_status tl_light_set_position(tl_world *world, tl_light_id id, tl_vec2 position);
TL_API tl_status tl_light_set_radius(tl_world *world, tl_light_id id, float radius);
TL_API tl_status tl_light_set_color(tl_world *world, tl_light_id id, tl_color color);
TL_API tl_status tl_light_set_intensity(tl_world *world, tl_light_id id, float intensity);
TL_API tl_status tl_light_set_falloff(tl_world *world, tl_light_id id, tl_falloff falloff);
TL_API tl_status tl_light_set_enabled(tl_world *world, tl_light_id id, bool enabled);

/* ---- Shadow quads ---- */

/** The side of a wall that an edge lies on, which names the facing rule that chose it. */
typedef enum tl_side {
    TL_SIDE_TOP,
    TL_SIDE_RIGHT,
    TL_SIDE_BOTTOM,
    TL_SIDE_LEFT
} tl_side;

typedef struct tl_quad {
    tl_vec2 corners[4]; /**< In order around it: the edge's two ends, then the two far corners. */
    tl_side side;
} tl_quad;

/**
 * The quads that the light's mask is made from. They do not overlap, and together they cover all
 * of its shadow out to its radius. A light that is shut inside a wall has none.
 *
 * Writes the first `capacity` of them to `quads`, which may be NULL if that is 0, and their full
 * number to `count`.
 */
TL_API tl_status tl_light_get_quads(const tl_world *world, tl_light_id id, tl_quad *quads,
                                    int capacity, int *count);

/* ---- Views ---- */

/**
 * A camera on one world, with the textures and buffers that drawing needs.
 * Threads: one call at a time, on the renderer's thread. Destroy it before its renderer.
 */
typedef struct tl_view tl_view;

/**
 * The CPU stands in for the GPU on the software renderer, and for frames in which a light's colour
 * times its intensity is above 2, which 8-bit geometry cannot draw exactly. The stats tell.
 */
typedef enum tl_backend {
    TL_BACKEND_AUTO, /**< The CPU on SDL's software renderer and software GL; else the GPU. */
    TL_BACKEND_CPU,  /**< SIMD spans, on any renderer. */
    TL_BACKEND_GPU   /**< SDL_RenderGeometry. */
} tl_backend;

/**
 * The host's job system. It calls `task(context, i)` once for each i from 0 to `count` - 1, in any
 * order and on any threads, and returns when all have finished. Tasks never wait for each other.
 */
typedef void tl_parallel_for(void *user, int count, void (*task)(void *context, int index),
                             void *context);

typedef struct tl_view_def {
    SDL_Renderer *renderer; /**< NULL for a view that only lights surfaces. */
    tl_backend backend;     /**< Default TL_BACKEND_AUTO. */
    int threads; /**< The caller's included: 1 starts none. Default 0: one a core, at most 8. */
    tl_parallel_for *parallel_for; /**< If set, runs `threads` tasks in place of own threads. */
    void *parallel_for_user;
    /* Set at most one of these two. */
    int mask_scale;   /**< 1 (default), 2 or 4: a smooth mask of a half or a quarter the size. */
    float pixel_size; /**< Above 0, light is flat over squares of this size, up to a tile's. */
} tl_view_def;

/** What the last frame took. */
typedef struct tl_view_stats {
    tl_backend backend;  /**< TL_BACKEND_CPU or TL_BACKEND_GPU. */
    const char *simd;    /**< The CPU kernels in use, such as "avx2". Static text. */
    int threads;         /**< The caller's included. */
    int lights;          /**< Those that reached the view. */
    int quads;           /**< Shadow quads cast for them. */
    int draw_calls;      /**< SDL clears, copies and geometry calls. */
    int target_switches; /**< Calls of SDL_SetRenderTarget. */
    double milliseconds; /**< Spent in the call; a GPU may finish later. */
} tl_view_stats;

TL_API tl_view_def tl_default_view_def(void);

/** Returns NULL on failure. */
TL_API tl_view *tl_create_view(tl_world *world, const tl_view_def *def, tl_error *error);

/** NULL is allowed. */
TL_API void tl_destroy_view(tl_view *view);

/**
 * Shows the world point `top_left` at the viewport's corner, with a world pixel `zoom` of the
 * host's drawing units wide (1/4096 to 4096). A new view has (0, 0) and 1.
 */
TL_API tl_status tl_view_set_camera(tl_view *view, tl_vec2 top_left, float zoom);

/**
 * Multiplies what the host has drawn by the light. It is an ordinary draw call: it fills the
 * current target's viewport, obeys the clip, scale and logical size, keeps the target's alpha, and
 * leaves the renderer's state as it was. Returns false on failure.
 */
TL_API bool tl_view_draw(tl_view *view, tl_error *error);

/**
 * Makes the mask that tl_view_draw would apply, for a host that composites it itself with
 * `SDL_RenderCopyF(renderer, mask, NULL, &place)`. Its blend mode is SDL_BLENDMODE_MOD.
 *
 * The view owns the texture, which is valid until the view next draws, is reset or is destroyed.
 * `place` may be NULL. Returns NULL on failure.
 */
TL_API SDL_Texture *tl_view_render_mask(tl_view *view, SDL_FRect *place, tl_error *error);

/**
 * Multiplies a surface by the light, inside its clip rectangle, and keeps its alpha. The camera's
 * point is the surface's top-left corner. It takes any format of two bytes a pixel or more; formats
 * of four bytes a pixel are fastest. Returns false on failure.
 */
TL_API bool tl_view_light_surface(tl_view *view, SDL_Surface *surface, tl_error *error);

/**
 * Has the next frame make its textures anew. Views do so by themselves on
 * SDL_RENDER_DEVICE_RESET; call this only if an event filter of yours drops that event.
 */
TL_API void tl_view_reset(tl_view *view);

TL_API tl_view_stats tl_view_get_stats(const tl_view *view);

#ifdef __cplusplus
}
#endif

#endif
