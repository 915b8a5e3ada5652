/* Opens the file that a command was given. */
#pragma once

#include "cli/options.h"

#include <tilelight/load.h>

typedef enum art_choice {
    WITHOUT_ART,
    WITH_ART
} art_choice;

/*
 * Obeys --walls, --level, --tile-size, --view and --time. Reports every problem, now and in later
 * reloads and saves. Returns NULL on failure, with the first problem in `error` unless that is
 * NULL.
 */
tl_scene *open_scene(const arguments *read, art_choice art, tl_error *error);

/* The same with art, but for a bare map it opens the scene that was saved beside it, if any. */
tl_scene *open_scene_to_play(const arguments *read, tl_error *error);

exit_status set_scene_time(tl_scene *scene, double seconds);

/* Opens the scene without its art, for as long as `use` takes. */
exit_status with_scene(const arguments *read,
                       exit_status (*use)(tl_scene *scene, const arguments *read));
