/*
 * The frame plan: a colour to clear the mask to, and patches to paint over it in order. It is the
 * whole contract with the back ends, which never look at the world.
 */
#pragma once

#include "base/workers.h"
#include "raster/fan.h"
#include "render/lattice.h"

/* What one worker needs to plan a lamp. */
typedef struct tl_lamp_scratch {
    tl_outline outline;
    tl_fan_side *sides;
} tl_lamp_scratch;

typedef struct tl_plan {
    const tl_world *world;
    tl_lattice lattice;
    tl_color base;
    TL_ARRAY(tl_patch) patches;
    int light_count;
    SDL_atomic_t quad_count;

    /* Workers never allocate. If they run out of room, it is grown and they start again. */
    TL_ARRAY(tl_trapezoid) trapezoids;
    SDL_atomic_t trapezoids_wanted, outline_overflowed;
    TL_ARRAY(const tl_light_def *) seen, lamps;
    SDL_atomic_t next_lamp;
    size_t first_lamp_patch;
    TL_ARRAY(tl_trapezoid) joints;

    tl_workers *workers;
    int worker_count;
    tl_lamp_scratch scratch[TL_MAX_THREADS];
} tl_plan;

/*
 * Planning has two steps, so that the caller can talk to SDL while other threads cast rays. Each
 * returns false if memory ran out. If the first succeeds, the second must follow.
 */
bool tl_plan_begin(tl_plan *plan, const tl_lattice *lattice);
bool tl_plan_finish(tl_plan *plan);

void tl_plan_release(tl_plan *plan);
