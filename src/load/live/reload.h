/* Puts a newly loaded scene in the place of the host's. */
#pragma once

#include "load/scene.h"

/* False for a scene from a stream or a pipe. */
bool tl_can_read_again(const tl_scene *scene);

/* Whether its text differs from what was last loaded or saved. */
bool tl_has_edits(const tl_scene *scene);

/* Reloads the scene from a text that stands in for the file at `path`. */
tl_reload tl_reload_draft(tl_scene *scene, const char *path, const tl_draft *draft,
                          tl_error *error);

/* Gives `fresh` the time, anchors and fades of `scene`. False if out of memory. */
bool tl_carry_state(const tl_scene *scene, tl_scene *fresh);

/* The id that the scene's world has for the same picture, or the null id. */
tl_image_id tl_match_image(const tl_scene *scene, const tl_scene_image *image);

/* The id in the host's world for an image of `fresh`. */
tl_image_id tl_host_image_id(const tl_scene *fresh, tl_image_id id);

/*
 * Moves the contents of `fresh` into `scene`, which keeps its world, and destroys the rest. Their
 * things must be paired, and each thing and image of `fresh` must have its `host_id` id.
 */
void tl_take_over(tl_scene *scene, tl_scene *fresh);
