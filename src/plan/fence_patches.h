/* Turns fences into patches, on the floor with its raised surfaces and on uprights. */
#pragma once

#include "plan/fence_view.h"

/* What casts soft shadows, from where, and what they may fall on. */
typedef struct tl_fenced_scene {
    const tl_fences *fences;
    const tl_point *corners; /* of lids and solids */
    const tl_wide_source *sources;
    size_t source_count;
    const tl_solid *solids; /* for the floor, they must have been given to tl_index_surfaces */
} tl_fenced_scene;

/* The heights in a window. */
typedef struct tl_shaded_heights {
    float level;  /* all that is lower counts as this high */
    float lowest; /* of the surfaces to be shaded; if it is above that level, the level is not */
} tl_shaded_heights;

/* `like` gives all but the paint. */
void tl_add_fences_on_floor(tl_planner *planner, const tl_fenced_scene *scene,
                            const tl_fenced *thing, const tl_window *window,
                            tl_shaded_heights ground, const tl_patch *like);

/* Hides the sources wholly from all in the window that is no higher than `level`. */
void tl_add_umbra(tl_planner *planner, const tl_fenced_scene *scene, const tl_window *window,
                  tl_shaded_heights ground, const tl_patch *like);

/* The receiver stands in the box `foot`. */
void tl_add_fences_on_upright(tl_planner *planner, const tl_fenced_scene *scene,
                              const tl_receiver *receiver, tl_box foot, const tl_patch *like);

/* A soft lamp's. It lasts until the next call. */
tl_fenced_scene tl_fenced_scene_of(tl_planner *planner, const tl_lit_area *lit);

void tl_index_surfaces(tl_planner *planner, const tl_solid *solids, size_t count);
