/*
 * tilelight's answers for gameplay: light, sight and fog of war. Part of the core library; none of
 * it needs a window.
 */
#ifndef TILELIGHT_QUERY_H
#define TILELIGHT_QUERY_H

#include <tilelight/tilelight.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Sight ---- */

/** It sees what a hard light in its place would reach. Glass hides nothing. */
typedef struct tl_viewer {
    tl_vec2 position;
    float range;     /**< Default 512. */
    float direction; /**< Default 0. */
    float cone;      /**< The full angle, 0 to 360. Default 360. */
    uint32_t layers; /**< What blocks its sight. Default TL_ALL_LAYERS. */
} tl_viewer;

TL_API tl_viewer tl_default_viewer(void);

/* ---- Fog of war ---- */

/** Which of a world's tiles have been seen. */
typedef struct tl_fog tl_fog;

/** What a view hides. */
typedef struct tl_sight {
    const tl_viewer *viewers; /**< Copied. */
    int viewer_count;
    const tl_fog *fog;   /**< Or NULL. The view reads it at each draw, and keeps it alive. */
    tl_color remembered; /**< The light on tiles that the fog remembers, 0 to 1. */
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
