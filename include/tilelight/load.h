/*
 * tilelight-load: reads maps and scene files into worlds. Optional; pkg-config tilelight-load.
 */
#ifndef TILELIGHT_LOAD_H
#define TILELIGHT_LOAD_H

#include <SDL_rwops.h>
#include <tilelight/tilelight.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TL_MAX_LOAD_TILES 268435456  /**< Columns times rows of a map: 16384 x 16384. */
#define TL_MAX_LOAD_CELLS 1073741824 /**< Covered by all of a map's layers and wall objects. */
#define TL_MAX_LOAD_PIXELS 268435456 /**< In all of a map's images. */
#define TL_MAX_LOAD_BYTES 1073741824 /**< In all the files of one load. */
#define TL_MAX_LOAD_DEPTH 256        /**< Of XML elements or JSON values inside each other. */

/** A loaded world with the names and art that came with it. Threads: as for its world. */
typedef struct tl_scene tl_scene;

typedef struct tl_load_def {
    const char *path;  /**< A scene file or any map, in UTF-8. Other files are found from it. */
    SDL_RWops *stream; /**< If set, read in place of `path`, which still names it. Left open. */
    /** Opens every file, or returns NULL; the loader closes them. Default: from the disk. */
    SDL_RWops *(*open)(void *user, const char *path);
    void *open_user;
    const char *wall_layer; /**< The Tiled or LDtk layer that is wall. NULL: find it. */
    const char *level;      /**< The LDtk level. NULL: the first. */
    tl_vec2 tile_size;      /**< (0, 0): the scene's, else the map's own, else 32 x 32. */
    bool art;               /**< Also keep the map's tile layers, to draw them. Default false. */
    tl_allocator allocator; /**< Serves the scene and its world. */
} tl_load_def;

TL_API tl_load_def tl_default_load_def(void);

/** Returns NULL on failure, with a message of the form `file:line: what is wrong`. */
TL_API tl_scene *tl_load_scene(const tl_load_def *def, tl_error *error);

/** Destroys the scene and its world. NULL is allowed. */
TL_API void tl_destroy_scene(tl_scene *scene);

/** The scene owns it. Edit it and add lights freely. */
TL_API tl_world *tl_scene_get_world(const tl_scene *scene);

/** The lights that the files placed, in their order. Past the count: the null id. */
TL_API int tl_scene_get_light_count(const tl_scene *scene);
TL_API tl_light_id tl_scene_get_light(const tl_scene *scene, int index);

/** The light of that name, in any letter case, or the null id. */
TL_API tl_light_id tl_scene_find_light(const tl_scene *scene, const char *name);

/** True if the file was a map, with no scene file to say how it is lit. */
TL_API bool tl_scene_is_bare_map(const tl_scene *scene);

/** Which rule chose the walls, in words. The scene owns the text. */
TL_API const char *tl_scene_get_wall_rule(const tl_scene *scene);

/* ---- The map's own art ---- */

typedef struct tl_art_image {
    const char *path;
    SDL_Surface *surface; /**< SDL_PIXELFORMAT_RGBA32. NULL if the file could not be read. */
} tl_art_image;

/** The scene owns all of it. Empty unless a Tiled or LDtk map was loaded with `art` set. */
typedef struct tl_art {
    const tl_art_image *images;
    int image_count;
    SDL_Color background; /**< Lies under the map's tiles. Alpha 0 if there is none. */
} tl_art;

/** A part of an image, placed in the world: transposed, then flipped, then stretched and turned. */
typedef struct tl_sprite {
    int image; /**< An index into tl_art.images, whose surface is not NULL. */
    SDL_Rect source;
    bool transpose, flip_x, flip_y; /**< To transpose is to swap x and y. */
    SDL_FRect place;
    float angle;    /**< Degrees clockwise, about the top-left corner of `place`. */
    SDL_Color tint; /**< Multiplies the image; alpha is the opacity. */
} tl_sprite;

typedef void tl_sprite_visitor(void *user, const tl_sprite *sprite);

TL_API tl_art tl_scene_get_art(const tl_scene *scene);

/** Visits the sprites in and just around an area of the world, back to front. */
TL_API void tl_scene_visit_sprites(const tl_scene *scene, SDL_FRect area, tl_sprite_visitor *visit,
                                   void *user);

#ifdef __cplusplus
}
#endif

#endif
