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

/** Which rule chose the walls, in words. The scene owns the text. */
TL_API const char *tl_scene_get_wall_rule(const tl_scene *scene);

#ifdef __cplusplus
}
#endif

#endif
