/*
 * The shadows that depend on how high a pixel is: those of billboards, and of low things on
 * uprights. On any flat receiver, each condition for being in one is a ramp that must not be below
 * 0.
 */
#pragma once

#include "cast/overhead.h"
#include "plan/planner.h"

/* Pixels, and the point in the air that each shows. */
typedef struct tl_receiver {
    tl_window pixels;
    tl_point foot, per_column, per_row; /* on the floor; the first is for pixel (0, 0) */
    tl_ramp height;
} tl_receiver;

tl_receiver tl_floor_receiver(const tl_window *window);
tl_receiver tl_upright_receiver(const tl_upright *upright);

/* For each pixel, the dot product of `direction` and its foot, less `zero`. */
tl_ramp tl_foot_ramp(const tl_receiver *receiver, tl_point zero, tl_point direction);

/* A billboard as one light, or the sun, sees it. */
typedef struct tl_silhouette {
    const tl_billboard *billboard;
    tl_point away;   /* a unit vector, from the light */
    double distance; /* from the light; 0 for the sun */
    double height;   /* of the light; for the sun, one over the length of a unit height's shadow */
    double length;   /* of the shadow, from the foot */
    tl_box bounds;   /* of the shadow on the floor, and of the floor between that and the foot */
    float opacity;
} tl_silhouette;

/* Billboards on one foot are parts of one thing, which never shades itself. `other` may be NULL. */
bool tl_share_a_foot(const tl_billboard *billboard, const tl_billboard *other);

/* False if it throws none. The opacity is the billboard's own. */
bool tl_silhouette_from_light(const tl_billboard *billboard, const tl_light_def *light,
                              tl_point centre, tl_silhouette *silhouette);
bool tl_silhouette_from_sun(const tl_billboard *billboard, const tl_sunlight *sun,
                            tl_silhouette *silhouette);

/* `patch` gives the phase, the order and the light's number. */
void tl_add_silhouette(tl_planner *planner, const tl_silhouette *silhouette,
                       const tl_receiver *receiver, const tl_patch *patch);

/* The shadow of an edge that is lower than the light, and by which its rays leave something. */
void tl_add_low_shadow(tl_planner *planner, const tl_filter *edge, tl_point centre,
                       double light_height, const tl_receiver *receiver, const tl_patch *patch);

/* Writes the ramps that bound that shadow, and returns their count. */
int tl_bound_low_shadow(const tl_filter *edge, tl_point centre, double light_height,
                        const tl_receiver *receiver, tl_ramp *bounds);

/* The same for the shadow of a slice of something overhead. */
int tl_bound_slice_shadow(const tl_overhead *overhead, const tl_slice *slice, tl_point centre,
                          double light_height, const tl_receiver *receiver, tl_ramp *bounds);

/* Adds a hard shadow within such bounds. */
void tl_add_bounded_shadow(tl_planner *planner, const tl_ramp *bounds, int count,
                           const tl_receiver *receiver, const tl_patch *patch);
