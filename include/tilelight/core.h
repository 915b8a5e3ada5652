/*
 * tilelight: exact 2D lighting and shadows for tile games. This is the core, which needs no SDL:
 * pkg-config tilelight-core. To draw through SDL2 include <tilelight/tilelight.h>, and through SDL3
 * <tilelight/sdl3.h>.
 *
 * A world holds tiles and lights. A view puts a world's light over whatever the host has drawn.
 * Lengths are world pixels, x right and y down; heights are world pixels above the floor. Angles
 * are degrees: 0 is right and 90 is down.
 *
 * Start every def from its tl_default_*_def(). Defs are copied. A refused call changes nothing.
 * Any `tl_error *` may be NULL, and is written only on failure.
 */
#ifndef TILELIGHT_CORE_H
#define TILELIGHT_CORE_H

/* The flags of a package for SDL define one of these, and so does its header. */
#if defined(TL_SDL2) && defined(TL_SDL3)
#error "tilelight and tilelight-load are for SDL2. With tilelight-sdl3, use tilelight-load-core."
#elif defined(TL_SDL2)
#include <SDL_rect.h>
#elif defined(TL_SDL3)
#include <SDL3/SDL_pixels.h>
#include <SDL3/SDL_rect.h>
#endif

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

/* ---- Versions ---- */

#define TL_VERSION_MAJOR 0
#define TL_VERSION_MINOR 2
#define TL_VERSION_PATCH 0

/** A number that grows with each release, as in `#if TL_VERSION >= TL_MAKE_VERSION(0, 2, 0)`. */
#define TL_MAKE_VERSION(major, minor, patch) (1000000 * (major) + 1000 * (minor) + (patch))
#define TL_VERSION TL_MAKE_VERSION(TL_VERSION_MAJOR, TL_VERSION_MINOR, TL_VERSION_PATCH)

/** The TL_VERSION of the library that is running. */
TL_API int tl_get_version(void);

/* ---- Limits ---- */

#define TL_MAX_MAP_SIDE 32768    /**< Columns or rows of a world. */
#define TL_MAX_DISTANCE 16777216 /**< Any coordinate or length: floats skip pixels past this. */
#define TL_MAX_BRIGHTNESS 1000   /**< An intensity, or a channel of a colour. */
#define TL_MAX_VIEW_SIDE 16384   /**< Width or height of a view, in device pixels. */
#define TL_MAX_THREADS 64
#define TL_MAX_BOUNCES 4
#define TL_MAX_POINTS 1024     /**< Of one outline. */
#define TL_MAX_CURVE_POINTS 16 /**< Of a custom falloff. */
#define TL_MAX_IMAGE_SIDE 4096 /**< Of a cookie or an atlas. */
#define TL_MAX_SUN_SIZE 45     /**< In degrees. */
#define TL_MAX_SHADOW_STRETCH                                                                      \
    32 /**< A sun shadow is at most this many times its caster's height. */

/* ---- Errors ---- */

typedef enum tl_status {
    TL_OK = 0,
    TL_NULL_ARGUMENT,
    TL_STALE_ID,
    TL_BAD_POSITION,
    TL_BAD_RADIUS,
    TL_BAD_COLOR,
    TL_BAD_INTENSITY,
    TL_BAD_HEIGHT,
    TL_BAD_LENGTH,
    TL_BAD_ANGLE,
    TL_BAD_FRACTION,
    TL_BAD_OUTLINE,
    TL_BAD_ZOOM,
    TL_BAD_MAP_SIZE,
    TL_BAD_TILE_SIZE,
    TL_BAD_OPTION,
    TL_OUTSIDE_MAP,
    TL_OUT_OF_MEMORY,
    TL_SDL_FAILED,
    TL_CANNOT_READ,
    TL_BAD_FILE,
    TL_CANNOT_WRITE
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

/* With SDL these are its own types, so that a host can pass those. */
#if defined(TL_SDL2) || defined(TL_SDL3)
typedef SDL_Point tl_ivec2;
typedef SDL_Rect tl_rect;
typedef SDL_FRect tl_frect;
typedef SDL_Color tl_rgba;
#else
typedef struct tl_ivec2 {
    int x, y;
} tl_ivec2;

typedef struct tl_rect {
    int x, y, w, h;
} tl_rect;

typedef struct tl_frect {
    float x, y, w, h;
} tl_frect;

typedef struct tl_rgba {
    uint8_t r, g, b, a;
} tl_rgba;
#endif

/** 1 is full strength. There is no gamma: the lit frame is scene times light. */
typedef struct tl_color {
    float r, g, b;
} tl_color;

/**
 * The host's memory functions: both, or neither for malloc. They are called only on threads
 * that call tilelight. `allocate` may return NULL, and aligns as malloc does.
 */
typedef struct tl_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory);
    void *user;
} tl_allocator;

/** The order of a pixel's four bytes in memory. */
typedef enum tl_pixel_order {
    TL_PIXELS_RGBA, /**< Red is the first byte. */
    TL_PIXELS_BGRA,
    TL_PIXELS_ARGB,
    TL_PIXELS_ABGR
} tl_pixel_order;

/** A picture in memory, at four bytes a pixel. */
typedef struct tl_pixels {
    void *data; /**< The top-left pixel. */
    int width, height;
    int pitch; /**< Bytes from a row to the one below. Negative if they are stored bottom up. */
    tl_pixel_order order;
} tl_pixels;

/** The host's own file or buffer. A call uses only the functions that it needs. */
typedef struct tl_stream {
    /** Each returns how many bytes it moved. Reading may give fewer, and gives 0 at the end. */
    size_t (*read)(void *user, void *bytes, size_t size);
    size_t (*write)(void *user, const void *bytes, size_t size);
    int64_t (*bytes_left)(void *user); /**< Optional, for the loaders. Negative if not known. */
    void (*close)(void *user);         /**< Optional, for a stream that the loaders opened. */
    void *user;
} tl_stream;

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
    const uint8_t *tiles;   /**< Row by row: 0 floor, 1 wall, more by defining. NULL: floor. */
    tl_color ambient;       /**< The light that everything gets. Default black. */
    tl_walls walls;         /**< Default TL_WALLS_LIT. */
    tl_allocator allocator; /**< Serves the world and its views. */
    /**
     * Above 0, the map is drawn in three-quarter view: in each column of wall with open ground to
     * its south, the lowest part, up to this high, is a south face. Default 0.
     */
    float face_height;
} tl_world_def;

TL_API tl_world_def tl_default_world_def(void);

/** Returns NULL on failure. */
TL_API tl_world *tl_create_world(const tl_world_def *def, tl_error *error);

/** Destroys the world and its lights, once its last view is gone too. NULL is allowed. */
TL_API void tl_destroy_world(tl_world *world);

/** The world as it is now. `tiles` points into it, and is valid until its map is replaced. */
TL_API tl_world_def tl_world_get_def(const tl_world *world);

/** The tile's value; 0 outside the map. */
TL_API uint8_t tl_world_get_tile(const tl_world *world, int column, int row);

TL_API tl_status tl_world_set_tile(tl_world *world, int column, int row, uint8_t tile);

/** Copies in a region that lies inside the map, from rows `pitch` bytes apart; 0 repeats a row. */
TL_API tl_status tl_world_set_tiles(tl_world *world, tl_rect region, const uint8_t *tiles,
                                    int pitch);

/** Takes all of `def` but its allocator, and undefines all tiles. Lights and the rest stay. */
TL_API tl_status tl_world_set_map(tl_world *world, const tl_world_def *def, tl_error *error);

TL_API tl_status tl_world_set_ambient(tl_world *world, tl_color ambient);
TL_API tl_status tl_world_set_walls(tl_world *world, tl_walls walls);
TL_API tl_status tl_world_set_face_height(tl_world *world, float face_height);

/**
 * Destroys the lights, occluders, billboards and drop shadows that last one frame. Their memory is
 * kept, so a game can create its bullets and actors anew in each frame and allocate nothing.
 */
TL_API tl_status tl_world_end_frame(tl_world *world);

/** What becomes of a colour that is brighter than the limit. */
typedef enum tl_overflow {
    TL_OVERFLOW_PALE, /**< It keeps its hue, and pales toward white. */
    TL_OVERFLOW_CLIP  /**< Each channel is cut alone, so orange turns yellow. */
} tl_overflow;

/** How light becomes the mask. All zeros, the default, is a plain sum that stops at 1. */
typedef struct tl_look {
    float overbright; /**< 0 to 1: light may brighten the scene by up to this much more. */
    float roll_off; /**< 0 to 1: the top share of that range over which light eases, in its hue. */
    int bands;      /**< 1 to 255: light above the ambient rises in this many steps. 0: smooth. */
    bool dither;    /**< Hides the steps of faint gradients. */
    tl_overflow overflow; /**< With TL_OVERFLOW_CLIP, a roll-off does not pale either. */
    /**
     * Turns anti-aliasing off: a pixel on a hard edge is then lit or dark by its centre, and not by
     * the share of its square that is lit. A view with a `pixel_size` always works so.
     */
    bool aliased;
} tl_look;

TL_API tl_status tl_world_set_look(tl_world *world, const tl_look *look, tl_error *error);
TL_API tl_look tl_world_get_look(const tl_world *world);

/* ---- Kinds of tile ---- */

/** Something blocks a light if their layers share a bit. */
#define TL_ALL_LAYERS 0xffffffffu

typedef enum tl_tile_kind {
    TL_TILE_FLOOR, /**< Never blocks a lamp, however high it is raised. */
    TL_TILE_WALL,
    TL_TILE_GLASS /**< Floor that tints lamp light, once for each stretch of it crossed. */
} tl_tile_kind;

typedef enum tl_face {
    TL_FACE_NONE,
    TL_FACE_EAST,
    TL_FACE_SOUTH,
    TL_FACE_WEST,
    TL_FACE_NORTH
} tl_face;

typedef struct tl_tile_def {
    tl_tile_kind kind;
    float height;  /**< Of its top. Default: a tile's height for a wall, else 0. */
    float roof;    /**< Above 0, a roof this high keeps off the sun and higher lamps. Default 0. */
    tl_face face;  /**< A wall drawn upright, which takes the light at its foot. */
    tl_color tint; /**< Of glass, 0 to 1. Default white. */
    tl_color emission; /**< Light of its own, which only bounce spreads. Default black. */
    uint32_t layers;   /**< Of a wall or glass. Default TL_ALL_LAYERS. */
    /** The outline of a wall that fills part of its cell, from the cell's top-left corner. */
    const tl_vec2 *points;
    int point_count; /**< 0 (default) for the whole cell, else 3 or more. */
    /** Makes a wall a block: its top shows this far up the screen, and its sides are faces. */
    float rise;
    /** 0 to 1: the colour that it bounces light in. Default #808080, or #b4b4b4 for a wall. */
    tl_color albedo;
} tl_tile_def;

TL_API tl_tile_def tl_default_tile_def(const tl_world *world, tl_tile_kind kind);

/** Says what tile value 1 to 255 means. Until then it is a plain wall; 0 is always plain floor. */
TL_API tl_status tl_world_define_tile(tl_world *world, uint8_t tile, const tl_tile_def *def,
                                      tl_error *error);

/** `points` is the world's own copy, valid until the tile or the map is replaced. */
TL_API tl_tile_def tl_world_get_tile_def(const tl_world *world, uint8_t tile);

/* ---- Images ---- */

/** Ids are valid until what they name is destroyed; then, or in another world, they are refused. */
typedef struct tl_image_id {
    uint64_t value; /**< 0 is the null id, which names nothing. */
} tl_image_id;

/** Copies pixels, colour times alpha, for use as a cookie or a billboard. Returns the null id on
 * failure. */
TL_API tl_image_id tl_create_image_from_pixels(tl_world *world, const tl_pixels *pixels,
                                               tl_error *error);

/** Lights that use it go on without a cookie, and billboards that use it do nothing. */
TL_API tl_status tl_destroy_image(tl_world *world, tl_image_id id);

/* ---- Lights ---- */

typedef struct tl_light_id {
    uint64_t value;
} tl_light_id;

/** How light fades with distance d, out to the radius r. */
typedef enum tl_falloff {
    TL_FALLOFF_SMOOTH,         /**< (1 - d^2 / r^2)^2 */
    TL_FALLOFF_LINEAR,         /**< 1 - d / r */
    TL_FALLOFF_NONE,           /**< 1 */
    TL_FALLOFF_INVERSE_SQUARE, /**< (1 - d^2 / r^2) / (1 + 24 d^2 / r^2) */
    TL_FALLOFF_CURVE           /**< Straight lines through the light's `curve`. */
} tl_falloff;

typedef struct tl_curve {
    int count;                         /**< 2 to TL_MAX_CURVE_POINTS. */
    float values[TL_MAX_CURVE_POINTS]; /**< 0 to 1, at even steps from d = 0 to d = r. */
} tl_curve;

typedef enum tl_light_mode {
    TL_LIGHT_SHINE,
    TL_LIGHT_DARKEN, /**< Takes its light away from the sum of the rest. */
    TL_LIGHT_GLOW    /**< An emissive sprite: no shadow, wall face, normal or darkness alters it. */
} tl_light_mode;

typedef struct tl_light_def {
    tl_vec2 position;    /**< On a face it hangs there; in other walls it moves to an open side. */
    float radius;        /**< 0 lights nothing. Default 256. */
    tl_color color;      /**< Default white. */
    float intensity;     /**< Multiplies the colour. Default 1. */
    tl_falloff falloff;  /**< Default TL_FALLOFF_SMOOTH. */
    bool enabled;        /**< Default true. */
    float height;        /**< It shines over lower walls, and shades normals. Default 0. */
    float source_radius; /**< Above 0, shadows are soft. Default 0. */
    float length;        /**< Above 0, it is a line this long, across its direction. Default 0. */
    float direction;     /**< Of the cone, the cookie and the line. Default 0. */
    float cone;          /**< A spot's full angle, 0 to 360. Default 360. */
    float cone_fade;     /**< The angle inside the cone's edge over which it fades. Default 0. */
    tl_image_id cookie;  /**< Multiplies it; the image's right side points along `direction`. */
    tl_vec2 cookie_size; /**< (0, 0), the default, spans all it can light. Beyond is dark. */
    uint32_t layers;     /**< What blocks it: 0 casts no shadow. Default TL_ALL_LAYERS. */
    tl_light_mode mode;  /**< Default TL_LIGHT_SHINE. */
    tl_curve curve;      /**< For TL_FALLOFF_CURVE. Default: from 1 to 0. */
    /**
     * Carries it this far from `position`, but never through what blocks it: from someone's feet to
     * their gun's muzzle, say. Default (0, 0).
     */
    tl_vec2 offset;
    bool lasts_one_frame; /**< Until tl_world_end_frame. Default false. */
} tl_light_def;

TL_API tl_light_def tl_default_light_def(void);

/** Adds a light, which shines from the next frame drawn. Returns the null id on failure. */
TL_API tl_light_id tl_create_light(tl_world *world, const tl_light_def *def, tl_error *error);
TL_API tl_status tl_destroy_light(tl_world *world, tl_light_id id);

TL_API tl_status tl_light_get_def(const tl_world *world, tl_light_id id, tl_light_def *def);
TL_API tl_status tl_light_set_def(tl_world *world, tl_light_id id, const tl_light_def *def,
                                  tl_error *error);
TL_API tl_status tl_light_set_position(tl_world *world, tl_light_id id, tl_vec2 position);
TL_API tl_status tl_light_set_radius(tl_world *world, tl_light_id id, float radius);
TL_API tl_status tl_light_set_color(tl_world *world, tl_light_id id, tl_color color);
TL_API tl_status tl_light_set_intensity(tl_world *world, tl_light_id id, float intensity);
TL_API tl_status tl_light_set_falloff(tl_world *world, tl_light_id id, tl_falloff falloff);
TL_API tl_status tl_light_set_enabled(tl_world *world, tl_light_id id, bool enabled);
TL_API tl_status tl_light_set_height(tl_world *world, tl_light_id id, float height);
TL_API tl_status tl_light_set_source_radius(tl_world *world, tl_light_id id, float source_radius);
TL_API tl_status tl_light_set_length(tl_world *world, tl_light_id id, float length);
TL_API tl_status tl_light_set_direction(tl_world *world, tl_light_id id, float direction);
TL_API tl_status tl_light_set_cone(tl_world *world, tl_light_id id, float cone, float cone_fade);
TL_API tl_status tl_light_set_cookie(tl_world *world, tl_light_id id, tl_image_id cookie,
                                     tl_vec2 cookie_size);
TL_API tl_status tl_light_set_layers(tl_world *world, tl_light_id id, uint32_t layers);
TL_API tl_status tl_light_set_mode(tl_world *world, tl_light_id id, tl_light_mode mode);
TL_API tl_status tl_light_set_curve(tl_world *world, tl_light_id id, tl_curve curve);

/* ---- Occluders ---- */

/** A polygon, a segment or a circle, which can be moved and turned as a whole. */
typedef struct tl_shape {
    const tl_vec2 *points; /**< From `position`, in either order. They may not cross. Copied. */
    int point_count;       /**< 0 for a circle, 2 for a segment, up to TL_MAX_POINTS. */
    float radius;          /**< Of a circle. */
    tl_vec2 position;
    float rotation;
} tl_shape;

typedef struct tl_occluder_id {
    uint64_t value;
} tl_occluder_id;

/** Unless it is a wall, it is lit itself, and does not block a light that is inside it. */
typedef struct tl_occluder_def {
    tl_shape shape;
    float height;    /**< Default: a tile's height. */
    tl_color tint;   /**< Black (default) is solid. Else it is glass, which only tints lamps. */
    uint32_t layers; /**< Default TL_ALL_LAYERS. */
    /**
     * Makes a solid occluder act as a wall tile does: a light inside it shines from its nearest
     * open side, a line light ends at it, and it is dark if the world's walls are. Default false.
     */
    bool is_wall;
    /**
     * Above 0, it starts this high, as a canopy or an arch does: it shades what is under it, and
     * sight, rays and lower lamps pass beneath. It must be solid, and not a wall. Default 0.
     */
    float bottom;
    /** It is no surface: the floor under it takes drop shadows and is landed on. Default false. */
    bool only_casts;
    bool lasts_one_frame; /**< Until tl_world_end_frame. Default false. */
} tl_occluder_def;

TL_API tl_occluder_def tl_default_occluder_def(const tl_world *world);
TL_API tl_occluder_id tl_create_occluder(tl_world *world, const tl_occluder_def *def,
                                         tl_error *error);
TL_API tl_status tl_destroy_occluder(tl_world *world, tl_occluder_id id);

/** The points are the world's own copy, valid until the occluder's def is set or it is destroyed.
 */
TL_API tl_status tl_occluder_get_def(const tl_world *world, tl_occluder_id id,
                                     tl_occluder_def *def);
TL_API tl_status tl_occluder_set_def(tl_world *world, tl_occluder_id id, const tl_occluder_def *def,
                                     tl_error *error);
TL_API tl_status tl_occluder_move(tl_world *world, tl_occluder_id id, tl_vec2 position,
                                  float rotation);

/* ---- Billboards ---- */

typedef struct tl_billboard_id {
    uint64_t value;
} tl_billboard_id;

#define TL_HALF_WIDTH (-1.0f)

/**
 * The last two lie flat in the map and turn with it. They are seen where their pixels are, cast no
 * shadow, and ignore `base`.
 */
typedef enum tl_billboard_kind {
    TL_BILLBOARD_STANDING,
    TL_BILLBOARD_FACE,     /**< Part of a wall: it has the ambient and the sun of a south face. */
    TL_BILLBOARD_OVERHEAD, /**< A roof: in front of everything, and lit with no shadows. */
    TL_BILLBOARD_UNLIT     /**< Its light is white. It is behind blocks and other billboards. */
} tl_billboard_kind;

/**
 * A picture that stands on the floor: a character, a tree, a barrel. It is lit from its foot, and
 * casts its silhouette. Only the image's alpha is used; the host draws the picture itself. Where
 * two overlap, the one whose foot is lower on the screen is in front. Those with the same foot,
 * such as a body and its armour, do not shade each other.
 */
typedef struct tl_billboard_def {
    tl_vec2 position; /**< The foot: the middle of the picture's bottom edge, less `offset`. */
    tl_image_id image;
    tl_rect source;  /**< The part of the image. All zeros (default) for the whole. */
    tl_vec2 size;    /**< In the world. 0 (default) is as many pixels as the source has. */
    tl_vec2 offset;  /**< Moves the picture right and down from its foot: an anchor, or a jump. */
    bool flipped;    /**< Left to right. */
    float base;      /**< The width that it stands on. Default TL_HALF_WIDTH. */
    float shadow;    /**< Its shadow's opacity, 0 to 1. Default 1. */
    uint32_t layers; /**< The lights that it casts a shadow from. Default TL_ALL_LAYERS. */
    tl_billboard_kind kind; /**< Default TL_BILLBOARD_STANDING. */
    bool lasts_one_frame;   /**< Until tl_world_end_frame. Default false. */
} tl_billboard_def;

TL_API tl_billboard_def tl_default_billboard_def(void);
TL_API tl_billboard_id tl_create_billboard(tl_world *world, const tl_billboard_def *def,
                                           tl_error *error);
TL_API tl_status tl_destroy_billboard(tl_world *world, tl_billboard_id id);
TL_API tl_status tl_billboard_get_def(const tl_world *world, tl_billboard_id id,
                                      tl_billboard_def *def);

/** It copies no pixels, so a new `source` or `image` in each frame costs nothing. */
TL_API tl_status tl_billboard_set_def(tl_world *world, tl_billboard_id id,
                                      const tl_billboard_def *def, tl_error *error);
TL_API tl_status tl_billboard_move(tl_world *world, tl_billboard_id id, tl_vec2 position);

/* ---- The sun ---- */

typedef struct tl_sun {
    float direction; /**< The way shadows fall. Default 45. */
    float elevation; /**< -90 to 90. At or below 0 there is no sunlight. Default 45. */
    tl_color color;  /**< Default white. */
    float intensity; /**< Default 1; but 0 in a new world, which has no sun. */
    float shadow;    /**< The share of sunlight that a shadow takes, 0 to 1. Default 0.5. */
    /**
     * How wide it looks, 0 (default) to 45 degrees. Above 0, a shadow is sharp at its caster's foot
     * and blurs toward its tip. The real sun's is 0.5; 3 to 10 looks soft.
     */
    float size;
} tl_sun;

TL_API tl_sun tl_default_sun(void);
TL_API tl_status tl_world_set_sun(tl_world *world, const tl_sun *sun, tl_error *error);
TL_API tl_sun tl_world_get_sun(const tl_world *world);

typedef struct tl_daylight {
    tl_sun sun;
    tl_color ambient;
} tl_daylight;

/** The sky at an hour of the day, which wraps. The sun rises on the right at 6 and sets at 18. */
TL_API tl_daylight tl_daylight_at(float hour);

/** The ambient and sunlight on an upright face that looks toward `direction`. */
TL_API tl_color tl_world_get_face_light(const tl_world *world, float direction, bool indoors);

/** The height of the highest tile or solid occluder at a point. Roofs do not count, nor do
 * occluders that only cast or that start above the floor. */
TL_API float tl_world_get_surface_height(const tl_world *world, tl_vec2 point);

/**
 * Whether the surface at a point is out of direct sun: in a shadow, indoors, or at night. Of a sun
 * with a size, only the middle counts.
 */
TL_API bool tl_world_is_shaded(const tl_world *world, tl_vec2 point);
TL_API tl_status tl_world_test_shade(const tl_world *world, const tl_vec2 *points, int count,
                                     bool *shaded);

/* ---- Bounce light ---- */

/** Light that floors and walls give back from lamps and the sun, and from emission and the sky. */
typedef struct tl_bounce {
    bool enabled;    /**< Default true; but false in a new world. */
    float reach;     /**< How far light goes in a bounce, in the mean. Default 3 tiles. */
    int bounces;     /**< 1 to TL_MAX_BOUNCES. Default 2. */
    float intensity; /**< Multiplies it. Default 1. */
    tl_color sky;    /**< Glows from floor that has no roof. Default black. */
} tl_bounce;

TL_API tl_bounce tl_default_bounce(const tl_world *world);
TL_API tl_status tl_world_set_bounce(tl_world *world, const tl_bounce *bounce, tl_error *error);
TL_API tl_bounce tl_world_get_bounce(const tl_world *world);

/**
 * Gives tiles albedos of their own, from a copy of a picture with a pixel for each. Where its alpha
 * is 0, a tile keeps that of its def. They last until the map is replaced, or this is given NULL.
 */
TL_API tl_status tl_world_set_albedos(tl_world *world, const tl_pixels *pixels, tl_error *error);

/* ---- Drop shadows ---- */

typedef struct tl_shadow_id {
    uint64_t value;
} tl_shadow_id;

/** An upright cylinder from `height` down, which darkens the surfaces inside it. */
typedef struct tl_shadow_def {
    tl_vec2 position;
    tl_vec2 radius;       /**< Across and down the map. Default (12, 12). */
    float height;         /**< Of the caster's base. Default 0. */
    float opacity;        /**< 0 to 1. Default 0.5. */
    int stage;            /**< 0 (default) to 255. Overlaps in a stage merge; stages multiply. */
    bool lasts_one_frame; /**< Until tl_world_end_frame. Default false. */
} tl_shadow_def;

TL_API tl_shadow_def tl_default_shadow_def(void);
TL_API tl_shadow_id tl_create_shadow(tl_world *world, const tl_shadow_def *def, tl_error *error);
TL_API tl_status tl_destroy_shadow(tl_world *world, tl_shadow_id id);
TL_API tl_status tl_shadow_get_def(const tl_world *world, tl_shadow_id id, tl_shadow_def *def);
TL_API tl_status tl_shadow_set_def(tl_world *world, tl_shadow_id id, const tl_shadow_def *def,
                                   tl_error *error);
TL_API tl_status tl_shadow_move(tl_world *world, tl_shadow_id id, tl_vec2 position, float height);

/* ---- Visible shadow volumes ---- */

typedef struct tl_volume_id {
    uint64_t value;
} tl_volume_id;

/** A shape's edges swept along the sun's direction, blended over the lit frame, oldest first. */
typedef struct tl_volume_def {
    tl_shape shape;
    tl_color color;  /**< 0 to 1. Default black. */
    float intensity; /**< Its opacity, 0 to 1. Default 0.5. */
    float length;    /**< Default 128. */
    bool invert;     /**< Sweeps the edges that face the sun, not those that face away. */
} tl_volume_def;

TL_API tl_volume_def tl_default_volume_def(void);
TL_API tl_volume_id tl_create_volume(tl_world *world, const tl_volume_def *def, tl_error *error);
TL_API tl_status tl_destroy_volume(tl_world *world, tl_volume_id id);

/** The points are the world's own copy, as for an occluder. */
TL_API tl_status tl_volume_get_def(const tl_world *world, tl_volume_id id, tl_volume_def *def);
TL_API tl_status tl_volume_set_def(tl_world *world, tl_volume_id id, const tl_volume_def *def,
                                   tl_error *error);
TL_API tl_status tl_volume_move(tl_world *world, tl_volume_id id, tl_vec2 position, float rotation);

/* ---- Swapping ---- */

/**
 * These never allocate, so a change can be prepared in a spare world and then made whole. The
 * worlds must have the same allocator. A map takes its kinds of tile, ambient, walls and faces with
 * it; occluders and volumes exchange their defs and keep their ids.
 */
TL_API tl_status tl_world_swap_map(tl_world *a, tl_world *b);
TL_API tl_status tl_occluder_swap(tl_world *a, tl_occluder_id in_a, tl_world *b,
                                  tl_occluder_id in_b);
TL_API tl_status tl_volume_swap(tl_world *a, tl_volume_id in_a, tl_world *b, tl_volume_id in_b);

/* ---- Shadow quads ---- */

/**
 * The side of a wall or occluder that an edge lies on, which names the facing rule that chose it.
 * A slanted edge has the side that it most nearly looks toward.
 */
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
 * The light's hard shadow, as quads. They do not overlap, and together they cover all the shadow
 * that walls, shaped tiles and occluders cast from its centre, out to its radius. A circle is taken
 * as a polygon that is within 1/256 of a tile of it. Glass, and things lower than the light, have
 * no quads. Nor has a light that is shut inside a wall.
 *
 * Writes the first `capacity` of them to `quads`, which may be NULL if that is 0, and their full
 * number to `count`.
 */
TL_API tl_status tl_light_get_quads(const tl_world *world, tl_light_id id, tl_quad *quads,
                                    int capacity, int *count);

/* ---- Views ---- */

/**
 * A camera on one world, with the buffers and textures that drawing needs.
 * Threads: one call at a time. With a renderer, use it on that one's thread, and destroy it first.
 */
typedef struct tl_view tl_view;

/**
 * Both draw the same picture. The GPU needs OpenGL 3.3, OpenGL ES 3.0 or WebGL 2. Elsewhere the CPU
 * stands in, and the stats say why.
 */
typedef enum tl_backend {
    TL_BACKEND_AUTO, /**< The GPU, if it is a real one and draws a test picture rightly. */
    TL_BACKEND_CPU,  /**< SIMD spans, on any renderer. */
    TL_BACKEND_GPU   /**< Shaders, even on software OpenGL. */
} tl_backend;

/** Finds one of OpenGL's functions by name, as glfwGetProcAddress does. */
typedef void (*tl_gl_function)(void);
typedef tl_gl_function tl_gl_loader(const char *name);

/**
 * The host's job system. It calls `task(context, i)` once for each i from 0 to `count` - 1, in any
 * order and on any threads, and returns when all have finished. Tasks never wait for each other.
 */
typedef void tl_parallel_for(void *user, int count, void (*task)(void *context, int index),
                             void *context);

typedef struct tl_view_def {
    struct SDL_Renderer *renderer; /**< NULL (default) if it only lights pixels and surfaces. */
    tl_gl_loader *gl_loader;       /**< In its place, for tl_view_write_gl_mask. Default NULL. */
    tl_backend backend;            /**< Default TL_BACKEND_AUTO. */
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
    const char *why_cpu; /**< Why the CPU drew, or NULL. Static text. */
    const char *simd;    /**< The CPU kernels in use, such as "avx2". Static text. */
    int threads;         /**< The caller's included. */
    int lights;          /**< Those that reached the view. */
    int lights_cast;     /**< Those among them whose shadows were cast anew. */
    bool reused;         /**< Nothing in view had changed, so this pass's last mask served. */
    bool bounced;        /**< Bounce light was found anew. */
    int quads;           /**< Shadow quads cast for them. */
    int draw_calls;      /**< Clears, copies and draws, in SDL or OpenGL. */
    int target_switches; /**< OpenGL framebuffers that it drew into. */
    size_t uploaded;     /**< Bytes that it sent to textures. */
    float painted;       /**< The share of the mask that was painted anew, from 0 to 1. */
    double milliseconds; /**< Spent in the call; a GPU may finish later. */
} tl_view_stats;

TL_API tl_view_def tl_default_view_def(void);

/** Returns NULL on failure. */
TL_API tl_view *tl_create_view(tl_world *world, const tl_view_def *def, tl_error *error);

/** NULL is allowed. */
TL_API void tl_destroy_view(tl_view *view);

/**
 * Shows the world point `top_left` at the viewport's corner, with a world pixel `zoom` of the
 * host's pixels or drawing units wide (1/4096 to 4096). A new view has (0, 0) and 1.
 */
TL_API tl_status tl_view_set_camera(tl_view *view, tl_vec2 top_left, float zoom);

/** Takes the world point (x, y) to (a x + c y + `x`, b x + d y + `y`) from the viewport's corner.
 */
typedef struct tl_transform {
    double a, b, c, d, x, y;
} tl_transform;

/**
 * Replaces the camera with any invertible transform, to turn the view or make it isometric. It may
 * stretch each direction by 1/4096 to 4096. Heights go straight up the screen, times
 * sqrt|a d - b c|.
 */
TL_API tl_status tl_view_set_transform(tl_view *view, const tl_transform *transform,
                                       tl_error *error);

/** Which part of the lighting a view applies. The ground and light passes together are all of it.
 */
typedef enum tl_pass {
    TL_PASS_ALL,    /**< The default. */
    TL_PASS_GROUND, /**< Sun shadows, wall faces' shade and drop shadows: draw it before sprites. */
    TL_PASS_LIGHT,  /**< The rest: draw it after them. */
    TL_PASS_VOLUMES /**< Volumes alone, which a mask leaves out. */
} tl_pass;

TL_API tl_status tl_view_set_pass(tl_view *view, tl_pass pass);

/**
 * Gives the scene's normals, as a picture stretched over `area` of the world: red is right, green
 * is up the screen, blue is out of it. Lights with a height shade them. Outside it the ground is
 * flat. `data` and `pitch` must be multiples of 4. The pixels are not copied: the view reads them
 * at each draw, until this is called with others or with NULL.
 */
TL_API tl_status tl_view_set_normal_pixels(tl_view *view, const tl_pixels *normals, tl_frect area);

/**
 * Multiplies a buffer, described as in tl_pixels, by the light, and keeps its alpha. The camera's
 * point is its top-left corner. Returns false on failure.
 */
TL_API bool tl_view_light_pixels(tl_view *view, void *pixels, int width, int height, int pitch,
                                 tl_pixel_order order, tl_error *error);

/** The light as a picture. The lit frame is the scene, times these bytes over 255, times `gain`. */
typedef struct tl_mask {
    tl_pixels pixels; /**< Read only. Rows have no gaps. Alpha is the byte for a light of 1. */
    float gain;       /**< 1, or 2 if the look is overbright: then the bytes hold half the light. */
    tl_frect place;   /**< In the frame: all of it, unless `mask_scale` or `pixel_size` is set. */
    bool is_smooth;   /**< Stretch it to `place` with linear filtering, not by nearest pixel. */
} tl_mask;

/**
 * Writes the mask for a frame of this size, without volumes, for a host that uploads it and
 * multiplies by itself. The view owns the pixels, which are valid until it next draws or is
 * destroyed. If the stats say `reused`, they are as they were. Returns false on failure.
 */
TL_API bool tl_view_write_mask(tl_view *view, int width, int height, tl_pixel_order order,
                               tl_mask *mask, tl_error *error);

/**
 * The same for a host with its own OpenGL context, which must be current here and when the view is
 * destroyed. It sizes, filters and fills your GL_TEXTURE_2D `texture`, whose first row is the top,
 * and leaves the rest of GL's state as it was; `mask->pixels.data` is NULL. Do not alter the
 * texture between frames. After a lost context, just pass a new one.
 */
TL_API bool tl_view_write_gl_mask(tl_view *view, int width, int height, unsigned texture,
                                  tl_mask *mask, tl_error *error);

/** An upright quad that the host draws and tints itself. */
typedef struct tl_upright_quad {
    tl_vec2 position;  /**< Its foot. */
    float base;        /**< Its sides take the light at the ends of a base this wide. */
    float bottom, top; /**< The heights of its lower and upper corners. */
} tl_upright_quad;

/**
 * Writes four colours for each sprite, clockwise from its top left: what the view would show on a
 * billboard there, with its look and sight, but without glows or other billboards' shadows. It is
 * quickest after a draw, if nothing has changed since.
 */
TL_API tl_status tl_view_light_sprites(tl_view *view, const tl_upright_quad *sprites, int count,
                                       tl_color *corners, tl_error *error);

TL_API tl_view_stats tl_view_get_stats(const tl_view *view);

/* ---- Queries ---- */

/*
 * Threads: any number may query a world or read a fog at once, while nobody edits either. A query
 * works on the stack, and calls the world's allocator only if a great deal is in its reach, or to
 * find bounce light, which the world then keeps for queries nearby.
 *
 * A call that fills a list writes the first `capacity` items, and their full number to `count`. The
 * list may be NULL if `capacity` is 0.
 */

/* ---- Light at a point ---- */

/** The mask at a point, before dithering. Black if an argument is not valid or memory runs out. */
TL_API tl_color tl_world_get_light(const tl_world *world, tl_vec2 point);

/**
 * The light at a height above a point, such as on top of a roof. Lamps reach it as they do
 * something upright, but never through a roof. A height below the surface there is taken as the
 * surface's.
 */
TL_API tl_color tl_world_get_light_at_height(const tl_world *world, tl_vec2 point, float height);

typedef struct tl_light_sample {
    tl_color mask;   /**< As tl_world_get_light gives. */
    tl_color light;  /**< The same without drop shadows: what falls on someone standing there. */
    tl_color sprite; /**< The tint for a sprite drawn there between the ground and light passes. */
    bool shaded;     /**< As tl_world_is_shaded gives. */
} tl_light_sample;

TL_API tl_status tl_world_sample_light(const tl_world *world, const tl_vec2 *points, int count,
                                       tl_light_sample *samples);

/** The mask over a box, channel by channel, from the centres of an 8 x 8 grid of its parts. */
typedef struct tl_box_light {
    tl_color mean, darkest, brightest;
} tl_box_light;

TL_API tl_status tl_world_measure_light(const tl_world *world, const tl_frect *boxes, int count,
                                        tl_box_light *results);

typedef struct tl_light_share {
    tl_light_id light;
    tl_color color; /**< What it adds to the sum, before the look. Negative if it darkens. */
} tl_light_share;

/** Lists the lights that reach a point, the strongest there first. */
TL_API tl_status tl_world_list_lights(const tl_world *world, tl_vec2 point, tl_light_share *shares,
                                      int capacity, int *count);

/* ---- Rays ---- */

typedef struct tl_ray {
    tl_vec2 from, to;
} tl_ray;

typedef enum tl_hit_kind {
    TL_HIT_NOTHING,
    TL_HIT_TILE,
    TL_HIT_OCCLUDER
} tl_hit_kind;

typedef struct tl_hit {
    tl_hit_kind kind;
    tl_vec2 position;        /**< The ray's end if it hit nothing. */
    tl_vec2 normal;          /**< A unit vector out of the surface; (0, 0) if it met none. */
    float distance;          /**< From the ray's start. */
    tl_ivec2 tile;           /**< The column and row, for TL_HIT_TILE. */
    tl_occluder_id occluder; /**< For TL_HIT_OCCLUDER. */
} tl_hit;

/**
 * Finds where each ray first enters a wall or a solid occluder on one of `layers`. It ignores an
 * occluder or shaped tile that it starts in, and from inside a whole wall it hits that at once.
 */
TL_API tl_status tl_world_cast_rays(const tl_world *world, const tl_ray *rays, int count,
                                    uint32_t layers, tl_hit *hits);

/** Whether a ray on all layers hits nothing. False if an argument is not valid. */
TL_API bool tl_world_has_line_of_sight(const tl_world *world, tl_vec2 from, tl_vec2 to);

/* ---- Sight ---- */

#define TL_UNLIMITED_RANGE TL_MAX_DISTANCE

/** It sees what a hard light in its place would reach. Glass hides nothing. */
typedef struct tl_viewer {
    tl_vec2 position;
    float range;     /**< Up to TL_UNLIMITED_RANGE. Default 512. */
    float direction; /**< Default 0. */
    float cone;      /**< The full angle, 0 to 360. Default 360. */
    uint32_t layers; /**< What blocks its sight. Default TL_ALL_LAYERS. */
    /** It sees a floor tile only by its centre, so two viewers at centres see each other or neither
     * does. Default false. */
    bool is_symmetric;
    /** 0 to 1: it sees only where some channel of the light is at least this. Default 0. */
    float least_light;
} tl_viewer;

TL_API tl_viewer tl_default_viewer(void);

/** Whether a point is in range, in the cone and not hidden. False if an argument is not valid. */
TL_API bool tl_viewer_sees(const tl_world *world, const tl_viewer *viewer, tl_vec2 point);
TL_API tl_status tl_world_test_sight(const tl_world *world, const tl_viewer *viewer,
                                     const tl_vec2 *points, int count, bool *seen);

/**
 * Lists the corners of what a viewer sees, clockwise on the screen. With a cone, the first is the
 * viewer's own place. The range's circle is drawn in steps of 1/64 of a turn.
 */
TL_API tl_status tl_world_get_visible_polygon(const tl_world *world, const tl_viewer *viewer,
                                              tl_vec2 *corners, int capacity, int *count);

/**
 * Says of each tile in `area`, row by row, whether any of the viewers sees it: it comes within
 * range, and some part of it is in view. A wall is seen by its face, and a room's corner by its
 * tip; but tiles drawn as a face are seen with their foot alone. Nothing outside the map is seen.
 */
TL_API tl_status tl_world_get_visible_tiles(const tl_world *world, const tl_viewer *viewers,
                                            int viewer_count, tl_rect area, bool *seen);

/* ---- Fog of war ---- */

/**
 * Which of a world's tiles have been seen. It keeps its world alive. If the world's map is replaced
 * by one of another size, the fog starts again with all unseen.
 */
typedef struct tl_fog tl_fog;

typedef enum tl_fog_state {
    TL_FOG_UNSEEN,
    TL_FOG_REMEMBERED,
    TL_FOG_VISIBLE /**< At the last update. */
} tl_fog_state;

/** Returns NULL on failure. */
TL_API tl_fog *tl_create_fog(tl_world *world, tl_error *error);

/** Destroys it once no view shows it. NULL is allowed. */
TL_API void tl_destroy_fog(tl_fog *fog);

/** The tiles that the viewers see become visible. Others that were visible become remembered. */
TL_API tl_status tl_fog_update(tl_fog *fog, const tl_viewer *viewers, int viewer_count,
                               tl_error *error);

/** Unseen outside the map. */
TL_API tl_fog_state tl_fog_get_state(const tl_fog *fog, int column, int row);

/** Writes the tl_fog_state of each tile in `area`, row by row. */
TL_API tl_status tl_fog_get_states(const tl_fog *fog, tl_rect area, uint8_t *states);

/** Makes the unseen tiles in `area` remembered. NULL is the whole map. */
TL_API tl_status tl_fog_reveal(tl_fog *fog, const tl_rect *area);

/** Makes the tiles in `area` unseen. NULL is the whole map. */
TL_API tl_status tl_fog_clear(tl_fog *fog, const tl_rect *area);

/** Writes what has been seen to the stream, and leaves it open. A short write gives
 * TL_CANNOT_WRITE. */
TL_API tl_status tl_fog_write(const tl_fog *fog, const tl_stream *stream, tl_error *error);

/**
 * Reads one save, and no further. Its tiles become remembered and all others unseen. A save that is
 * damaged, cut short, of a newer version or for a map of another size gives TL_BAD_FILE.
 */
TL_API tl_status tl_fog_read(tl_fog *fog, const tl_stream *stream, tl_error *error);

/** What a view hides. */
typedef struct tl_sight {
    const tl_viewer *viewers; /**< Copied. */
    int viewer_count;
    const tl_fog *fog; /**< Or NULL. The view reads it at each draw, and keeps it alive. */
    tl_color
        remembered; /**< 0 to 1: the light on what the fog remembers, and the least in sight. */
} tl_sight;

/**
 * Has a view show only what the viewers see, fading out over the last eighth of each range and
 * cone. The rest is black, or remembered. NULL shows everything again.
 */
TL_API tl_status tl_view_set_sight(tl_view *view, const tl_sight *sight, tl_error *error);

#ifdef __cplusplus
}
#endif

#endif
