/* Finds where a mask may differ from an earlier one of the same view. */
#pragma once

#include "plan/plan.h"

/* What a plan decides once for all of its mask. It has no padding. */
typedef struct tl_mask_rules {
    double longest_move;
    tl_tile_range fog_tiles;
    double least_light;
    uint32_t sun_shadows, is_sun_sampled, has_lights, has_glows, has_unlit, has_uprights;
} tl_mask_rules;

/* What a plan was made from, as far as is needed to tell what has changed since. */
typedef struct tl_plan_origin {
    uint64_t revision, reshaped, edited; /* the world's counts */
    uint64_t fog_revision;
    tl_box in_sight; /* holds all that the viewers may see */
    uint64_t crowded_rows;
    tl_mask_rules rules;
} tl_plan_origin;

/* 0 if it shows no fog. */
uint64_t tl_shown_fog_revision(const tl_plan *plan);

/* Both are for a plan that has begun. */
tl_plan_origin tl_origin_of(const tl_plan *plan);

/* The earlier request must have been the same, but for its viewers if `viewers_changed`. */
tl_zone tl_find_changed_zone(const tl_plan *plan, const tl_plan_origin *earlier,
                             bool viewers_changed);

/* Whether the edits since a finished plan's origin are all so far off that it can go on serving. */
bool tl_outlasts_edits(const tl_plan *plan, const tl_plan_origin *origin);
