/* The working memory that the steps of casting one light share. */
#pragma once

#include "cast/chains.h"
#include "cast/corner_rays.h"
#include "cast/lit_area.h"
#include "cast/solids.h"

/* One thread's working memory, with the lit area that it last found. */
typedef struct tl_caster {
    const tl_world *world;
    tl_arena *arena;
    tl_point inset;   /* as for a cast */
    double tolerance; /* for circles, in world pixels */
    double pixel;  /* how far past its own edges a light is cast, for the pixels that they cross */
    bool is_sight; /* walls are seen even if they are dark, and glass changes nothing */
    tl_lit_area lit;

    const tl_source *source; /* the one that is being cast */
    int source_number;
    double reach; /* from the light, beyond which its penumbrae may be left unfinished */
    tl_cast cast;
    bool blocks[TL_TILE_VALUES];
    tl_outline outline;
    tl_obstacles obstacles;
    tl_fitter fitter;
    tl_barrier_finder finder;
    tl_envelope envelope;
    tl_solids solids;
    tl_box_index solid_index;
    tl_found found;
    TL_ARRAY(tl_chain) low_chains;
    tl_sectors low_sectors;
    tl_ranking events;
    tl_stairs shaded;
    tl_ranking fence_ends;
    tl_fences sun_fences;
    TL_ARRAY(bool) filter_is_lit;
    TL_ARRAY(tl_rays) pieces, open_rays;
    TL_ARRAY(struct tl_spoke) spokes;
    TL_ARRAY(struct tl_waiting_corner) waiting;
} tl_caster;

/* Casts among the tiles and these barriers, and adds the resulting fan to the lit area. */
void tl_cast_fan(tl_caster *caster, const tl_cast *cast, tl_barriers barriers, int penumbra);
