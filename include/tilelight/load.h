/*
 * Reads maps and scene files into worlds. It is optional: pkg-config tilelight-load with SDL2, and
 * tilelight-load-core with SDL3 or no SDL.
 */
#ifndef TILELIGHT_LOAD_H
#define TILELIGHT_LOAD_H

#if defined(TL_SDL3)
#include <tilelight/sdl3.h>
#elif defined(TL_SDL2)
#include <tilelight/tilelight.h>
#else
#include <tilelight/core.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define TL_MAX_LOAD_TILES 268435456  /**< Columns times rows of a map: 16384 x 16384. */
#define TL_MAX_LOAD_CELLS 1073741824 /**< Covered by all of a map's layers and wall objects. */
#define TL_MAX_LOAD_PIXELS 268435456 /**< In all of a map's images. */
#define TL_MAX_LOAD_BYTES 1073741824 /**< In all the files of one load. */
#define TL_MAX_LOAD_DEPTH 256        /**< Of XML elements or JSON values inside each other. */
#define TL_MAX_LOAD_SECTIONS 1048576 /**< In all the scene files of one load. */
#define TL_MAX_LOAD_PRESET_DEPTH 32  /**< Presets that start from each other. */
#define TL_MAX_LOAD_INCLUDES 256     /**< Scene files of one load. */
/** Lights, occluders, billboards, shadows and volumes of a scene, less the map's own occluders. */
#define TL_MAX_LOAD_ITEMS 262144
#define TL_MAX_LOAD_PROBLEMS 100 /**< A load stops after reporting this many. */

/** A loaded world with the names and art that came with it. Threads: as for its world. */
typedef struct tl_scene tl_scene;

/** With SDL, this is SDL2's SDL_RWops or SDL3's SDL_IOStream. */
#if defined(TL_SDL2) || defined(TL_SDL3)
typedef tl_sdl_stream tl_load_stream;
#else
typedef tl_stream tl_load_stream;
#endif

/** How a map's walls are drawn, as the `view` key of a scene file says it. */
typedef enum tl_map_view {
    TL_MAP_VIEW_AS_IN_SCENE, /**< Overhead, unless the scene file says otherwise. */
    TL_MAP_VIEW_OVERHEAD,
    TL_MAP_VIEW_THREE_QUARTER,
    TL_MAP_VIEW_GUESSED /**< As the scene file says; or for a bare map, as its art looks. */
} tl_map_view;

typedef struct tl_load_def {
    const char *path; /**< A scene file or any map, in UTF-8. Other files are found from it. */
    tl_load_stream *stream; /**< If set, read for `path`, which still names it. Left open. */
    /** Opens every file, or returns NULL; the loader closes them. Default: from the disk. */
    tl_load_stream *(*open)(void *user, const char *path);
    void *open_user;
    /** Hears each problem of a failed load, reload or save, as `file:line: what is wrong`. */
    void (*report)(void *user, const char *message);
    void *report_user;
    const char *wall_layer; /**< The Tiled or LDtk layer that is wall. NULL: find it. */
    const char *level;      /**< The LDtk level. NULL: the first. See tl_scene_save too. */
    tl_vec2 tile_size;      /**< (0, 0): the scene's, else the map's own, else 32 x 32. */
    bool art;               /**< Also keep the map's tile layers, to draw them. Default false. */
    tl_allocator allocator; /**< Serves the scene and its world. */
    const struct tl_load_hooks *hooks; /**< Leave it NULL. With SDL, tl_load_scene sets its own. */
    tl_map_view view;                  /**< Overrides the scene's. */
    /** For a map on the disk, load the scene that tl_scene_save put beside it, if there is one. */
    bool finds_saved_scene;
} tl_load_def;

TL_API tl_load_def tl_default_load_def(void);

/**
 * Returns the scene at time 0, or NULL with the first problem in `error`. The def is copied, and
 * its callbacks serve for as long as the scene lives.
 */
TL_API tl_scene *tl_load_scene(const tl_load_def *def, tl_error *error);

/* The loaders link no SDL, so they get at its streams and surfaces through the host's adapter. */
#if defined(TL_SDL2) || defined(TL_SDL3)
static inline tl_scene *tl_load_sdl_scene(const tl_load_def *def, tl_error *error)
{
    tl_load_def hooked = def ? *def : tl_default_load_def();
    hooked.hooks = tl_get_sdl_load_hooks();
    return tl_load_scene(&hooked, error);
}
#define tl_load_scene tl_load_sdl_scene
#endif

/** Destroys the scene and its world. NULL is allowed. */
TL_API void tl_destroy_scene(tl_scene *scene);

/** The scene owns it. Edit it and add lights freely. */
TL_API tl_world *tl_scene_get_world(const tl_scene *scene);

/** The file that the scene was loaded from or last saved to. Valid until a reload or a save. */
TL_API const char *tl_scene_get_path(const tl_scene *scene);

/** True if that file is a map, with no scene file to say how it is lit. */
TL_API bool tl_scene_is_bare_map(const tl_scene *scene);

/**
 * The collision grid: whether a cell stops a walker. Use this, not the world's tile value, which is
 * above 0 for roofed or raised floor too, and means floor where an occluder stands in for a wall.
 */
TL_API bool tl_scene_is_solid(const tl_scene *scene, int column, int row);

/** Which rule chose the walls, in words. Valid until a reload or a save. */
TL_API const char *tl_scene_get_wall_rule(const tl_scene *scene);

/** What the loader guessed about the level, a line for each. Valid until a reload or a save. */
TL_API const char *tl_scene_get_guesses(const tl_scene *scene);

typedef enum tl_level_part {
    TL_PART_GROUND,
    TL_PART_WATER, /**< Or lava, or a pit: light crosses it. */
    TL_PART_LOW,   /**< Furniture, or other raised floor. */
    TL_PART_FACE,
    TL_PART_WALL /**< Its top. */
} tl_level_part;

/** What a cell is taken for. Trees and the like are billboards on top of that. */
TL_API tl_level_part tl_scene_get_part(const tl_scene *scene, int column, int row);

/**
 * Where to put the light of someone whose feet are at a point. It is that point, unless a wall's
 * art hides it: a light left there would hang on the wall, and shine from its front.
 */
TL_API tl_vec2 tl_scene_place_walker(const tl_scene *scene, tl_vec2 feet);

/** What the scene asks of a view, for its def and its normals. Valid until a reload or a save. */
typedef struct tl_view_hints {
    int mask_scale;
    float pixel_size;
    struct SDL_Surface *normals; /**< NULL if there are none, or with no SDL. */
    tl_frect normals_area;       /**< The whole map. */
    tl_pixels normal_pixels; /**< The same picture for any host. `data` is NULL if there is none. */
    /**
     * From the world to the map's picture, where its sprites are. It moves nothing, except on an
     * isometric or staggered map; there, give a view this and then your camera as its transform.
     */
    tl_transform projection;
    tl_frect picture; /**< The whole map in that picture, framed as its editor frames it. */
} tl_view_hints;

TL_API tl_view_hints tl_scene_get_view_hints(const tl_scene *scene);

/* ---- Things by name ---- */

/** The scene's lights, in order. Past the count: the null id, and NULL. */
TL_API int tl_scene_get_light_count(const tl_scene *scene);
TL_API tl_light_id tl_scene_get_light(const tl_scene *scene, int index);
TL_API const char *tl_scene_get_light_name(const tl_scene *scene, int index);

/** Its occluders and billboards, the map's first, and its volumes. Past the last: the null id. */
TL_API tl_occluder_id tl_scene_get_occluder(const tl_scene *scene, int index);
TL_API tl_billboard_id tl_scene_get_billboard(const tl_scene *scene, int index);
TL_API tl_volume_id tl_scene_get_volume(const tl_scene *scene, int index);

/** In any letter case, or the null id. Lights that share a name are `name`, `name.2` and so on. */
TL_API tl_light_id tl_scene_find_light(const tl_scene *scene, const char *name);
TL_API tl_occluder_id tl_scene_find_occluder(const tl_scene *scene, const char *name);
TL_API tl_billboard_id tl_scene_find_billboard(const tl_scene *scene, const char *name);
TL_API tl_shadow_id tl_scene_find_shadow(const tl_scene *scene, const char *name);
TL_API tl_volume_id tl_scene_find_volume(const tl_scene *scene, const char *name);

/* ---- Animation ---- */

/**
 * Puts all that is animated where it is at that time, and touches nothing else. A value that the
 * host has set since becomes the one that the animation plays on.
 */
TL_API tl_status tl_scene_set_time(tl_scene *scene, double seconds);

/** Moves the things that `follow` this name, at once. There need be none. */
TL_API tl_status tl_scene_set_anchor(tl_scene *scene, const char *name, tl_vec2 position);

/**
 * Fades a group to `level`, from 0 (off) to 1, over the next `seconds` of the scene's time; 0 for
 * at once. Gives TL_BAD_OPTION if the scene has no such group.
 */
TL_API tl_status tl_scene_fade_group(tl_scene *scene, const char *name, float level,
                                     double seconds);

/* ---- Reloading and saving ---- */

typedef enum tl_reload {
    TL_RELOAD_UNCHANGED,
    TL_RELOAD_DONE,  /**< Get the art, the hints and the map's size again. */
    TL_RELOAD_FAILED /**< Given once for each broken save. The last good scene goes on. */
} tl_reload;

/**
 * Loads the scene again if any of its files has changed, once all have been left alone for a
 * quarter of a second or a little more. It never waits, so call it every frame or so. The world and
 * its views, the time, anchors and fades, the host's own lights and the ids of things that keep
 * their names all stay. A map's light that has no name of its own keeps its id by the editor's.
 */
TL_API tl_reload tl_scene_poll(tl_scene *scene, tl_error *error);

/** The same with no delay, for a host that knows the files are whole, as when it wrote them. */
TL_API tl_reload tl_scene_poll_now(tl_scene *scene, tl_error *error);

/** As tl_create_light, for a light that is the scene's and is saved with it. `name` may be NULL. */
TL_API tl_light_id tl_scene_add_light(tl_scene *scene, const char *name, const tl_light_def *def,
                                      tl_error *error);

/**
 * Writes the scene's edits, and its lights as the host has changed, added and destroyed them
 * through any call, into its scene file. The rest of the text is left alone. A bare map gets a new
 * scene file beside it. Success counts as a reload; on failure the file and the scene are as they
 * were.
 *
 * If the def chose a level that is not the file's own, that level gets a file to itself, such as
 * keep@cellar.ini or keep.ldtk@cellar.ini. From then on, the same def loads that file.
 */
TL_API bool tl_scene_save(tl_scene *scene, tl_error *error);

/* ---- Editing: for tools that change a scene as its text would ---- */

/** Sets or removes one key, as in {"light", "gate", "radius", "6 tiles"}, or one section. */
typedef struct tl_edit {
    const char *section; /**< Its kind, such as "sun". It is added if it is missing. */
    const char *name;    /**< Or NULL. A light from a map or a row gets a [change] section. */
    const char *key;     /**< NULL for the section itself. */
    /** As typed; NULL removes it. With no key: "", or the name of a light to start as a copy of. */
    const char *value;
} tl_edit;

/**
 * Makes all of the edits or none, to the text and the world but not yet to the file. Keep one
 * section's edits together. A key that has keyframes can only be removed, which removes them too.
 *
 * One number or colour of a light, the sun, the ambient or bounce is quick, and gives
 * TL_RELOAD_UNCHANGED. Other edits are a reload. Edits outlast later reloads, unless the file has
 * changed the same key.
 */
TL_API tl_reload tl_scene_edit(tl_scene *scene, const tl_edit *edits, int count, tl_error *error);

/**
 * The name under which to edit the occluder or billboard at an index; `section` says which kind.
 * NULL unless it is the first that a named section of the scene's own file makes.
 */
TL_API const char *tl_scene_get_section_name(const tl_scene *scene, const char *section, int index);

typedef struct tl_scene_text {
    const char *text; /**< Valid until the next call on the scene. NULL if out of memory. */
    bool has_edits;   /**< It is not as it was last loaded or saved. */
    bool lost_edits;  /**< In the last reload, the files overruled some. */
} tl_scene_text;

/** The scene file with its edits; for a bare map, the one that a save would start with. */
TL_API tl_scene_text tl_scene_get_text(tl_scene *scene);

/** Reloads from this text, as an edit. To undo, give it an earlier one. */
TL_API tl_reload tl_scene_set_text(tl_scene *scene, const char *text, tl_error *error);

typedef enum tl_key_form {
    TL_KEY_NUMBER,
    TL_KEY_WHOLE,
    TL_KEY_PAIR,
    TL_KEY_COLOR,
    TL_KEY_SWITCH,
    TL_KEY_CHOICE,
    TL_KEY_TEXT
} tl_key_form;

typedef struct tl_key_info {
    const char *name, *about; /**< These two last for ever. */
    tl_key_form form;
    const char *value;          /**< As typed, or as inherited; may be "". Only for the visit. */
    float numbers[3];           /**< The same in world pixels, as channels, or as 0 or 1. */
    const char *const *choices; /**< Ends with NULL. Valid until a reload or a save. */
    float low, high;            /**< A range for a slider. The key may allow more. */
    float tile;                 /**< What "1 tile" is for this key, or 0 if it is no length. */
    bool is_written;            /**< In this section of the scene's own text. */
    bool is_keyframed, is_motion;
} tl_key_info;

typedef void tl_key_visitor(void *user, const tl_key_info *key);

/** Visits each key that a section takes, even a missing one. The visitor must not edit. */
TL_API bool tl_scene_visit_keys(tl_scene *scene, const char *section, const char *name,
                                tl_key_visitor *visit, void *user, tl_error *error);

/* ---- The map's own art ---- */

typedef struct tl_art_image {
    const char *path;
    struct SDL_Surface *surface; /**< With SDL, the surface that holds `pixels`, or NULL. */
    tl_pixels pixels; /**< TL_PIXELS_RGBA. `data` is NULL if the file could not be read. */
} tl_art_image;

/**
 * The file behind one of the scene's billboards or cookies, for the host to draw. It needs no
 * `art`. All zeros for any other image. Valid until a reload or a save.
 */
TL_API tl_art_image tl_scene_get_image(const tl_scene *scene, tl_image_id id);

/** Valid until a reload or a save. It has images only if the def asked for `art`. */
typedef struct tl_art {
    const tl_art_image *images;
    int image_count;
    tl_rgba background; /**< Lies under the map's tiles. Alpha 0 if there is none. */
    /** How many of the scene's first occluders and billboards are the map's, which its art shows.
     */
    int occluder_count, billboard_count;
} tl_art;

/** What a layer's art is, as the `role` key says it. */
typedef enum tl_role {
    TL_ROLE_GROUND,
    TL_ROLE_UPRIGHT,
    TL_ROLE_OVERHEAD, /**< Draw it over the characters. */
    TL_ROLE_UNLIT,
    TL_ROLE_HIDDEN /**< Such sprites are never visited. */
} tl_role;

/** A part of an image, in the map's picture: transposed, flipped, then stretched and turned. */
typedef struct tl_sprite {
    int image; /**< An index into tl_art.images, whose file was read. */
    tl_rect source;
    bool transpose, flip_x, flip_y; /**< To transpose is to swap x and y. */
    tl_frect place;
    float angle;  /**< Degrees clockwise, about the top-left corner of `place`. */
    tl_rgba tint; /**< Multiplies the image; alpha is the opacity. */
    tl_role role;
} tl_sprite;

typedef void tl_sprite_visitor(void *user, const tl_sprite *sprite);

TL_API tl_art tl_scene_get_art(const tl_scene *scene);

/**
 * Visits the sprites in and just around an area of the map's picture, back to front. Animated tiles
 * show their frame for the scene's time.
 */
TL_API void tl_scene_visit_sprites(const tl_scene *scene, tl_frect area, tl_sprite_visitor *visit,
                                   void *user);

#ifdef __cplusplus
}
#endif

#endif
