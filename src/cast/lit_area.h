/* Where one light gets to, as shapes in the world. No back end or mask is involved yet. */
#pragma once

#include "cast/fences.h"
#include "cast/source.h"

/* The area between a point and the outline that one cast from it found. */
typedef struct tl_fan {
    tl_point apex;
    size_t first_edge;
    int edge_count;
    int direction; /* of the cast */
    int source;    /* of a soft light */
    /* 0 for a source's centre. For a corner, the side that rays pass: 1 is clockwise, -1 not. */
    int penumbra;
    /* At a corner of glass, rays pass on both sides. The two fans cancel but for their tints. */
    bool is_twin;
    int first_tint, tint_count; /* of a soft light: the regions that tint this fan */
} tl_fan;

/* From the fan's apex to a point of its outline. */
static inline tl_point tl_fan_offset(const tl_fan *fan, tl_point of_edge)
{
    return (tl_point){of_edge.x, of_edge.y * fan->direction};
}

/* The share of its source that lies past a penumbra's corner, seen from the end of `ray`. */
static inline double tl_share_past_corner(const tl_source *source, const tl_fan *fan, tl_point ray)
{
    /* Where the line through the corner cuts the source: 0 at its centre and 1 at its rim. */
    const double rim = source->radius > 0 ? source->radius * tl_length(ray)
                                          : fabs(tl_cross(source->half_line, ray));
    const double aside = tl_cross(tl_sub(fan->apex, source->centre), ray);
    const double cut = tl_min(fabs(aside) / (rim + TL_ALMOST_ZERO), 1), rest = 1 - cut;
    /* The second is the area of a disc's segment, to within 0.0001. */
    return source->radius == 0 ? rest / 2
                               : rest * sqrt(rest) * (0.5 + cut * (0.1120 - 0.0121 * cut));
}

/* 1 if that is added to what the source's centre gives there, and -1 if it is taken off. */
static inline int tl_sign_of_corner(const tl_source *source, const tl_fan *fan, tl_point ray)
{
    return (tl_cross(tl_sub(fan->apex, source->centre), ray) < 0) == (fan->penumbra > 0) ? 1 : -1;
}

typedef enum tl_region_kind {
    TL_REGION_TINT,    /* behind glass */
    TL_REGION_SURFACE, /* raised to `height` */
    TL_REGION_SHADOW,  /* of something low, on surfaces at `height` */
    TL_REGION_ROOF     /* which covers the surfaces below `height` */
} tl_region_kind;

/* A bit for each kind. */
#define TL_ALL_REGIONS 0xffu

/*
 * An area in which a light is tinted or shaded, or that helps to decide where it is. A soft light's
 * tints each belong to some of its fans, and it has fences in place of shadows.
 */
typedef struct tl_region {
    tl_polygon outline;
    tl_region_kind kind;
    float height;
    tl_color tint;
    tl_box bounds;  /* of where it is needed */
    bool is_buried; /* a surface, where the floor would be in shadow */
} tl_region;

typedef struct tl_lit_area {
    tl_point centre;    /* that the falloff is measured from */
    tl_sources sources; /* of a soft light */
    bool is_soft;
    tl_box box; /* that it was cast over */
    int quad_count;
    TL_ARRAY(tl_fan) fans;
    TL_ARRAY(tl_edge) edges;
    TL_ARRAY(tl_region) regions;
    unsigned region_kinds; /* a bit for each that it has */
    tl_corners corners;
    TL_ARRAY(tl_filter) low_edges; /* that shade rays from its centre, for lighting uprights */
    tl_fences fences;              /* of a soft light */
    TL_ARRAY(tl_solid) surfaces;   /* that their shadows may fall on */
    double height;                 /* of the light */
} tl_lit_area;

/*
 * Only then is the source cast all round. Otherwise its fans hold just the rays that lead into the
 * box, and cannot be used to rule out corners or filters elsewhere.
 */
static inline bool tl_is_source_in_box(const tl_lit_area *lit, const tl_source *source)
{
    const tl_box own = tl_source_box(source), box = lit->box;
    return own.left > box.left && own.top > box.top && own.right < box.right &&
           own.bottom < box.bottom;
}

static inline tl_wide_source tl_wide_lamp(const tl_lit_area *lit, const tl_source *source)
{
    const bool is_line = source->radius == 0;
    return (tl_wide_source){
        source->centre,
        {is_line ? source->half_line : (tl_point){source->radius, 0}, {0, source->radius}},
        lit->height,
        source->share,
        is_line};
}

/* Copies it and all its lists into that many bytes. Gives NULL if `memory` is. */
size_t tl_lit_area_size(const tl_lit_area *lit);
const tl_lit_area *tl_copy_lit_area(const tl_lit_area *lit, void *memory);
