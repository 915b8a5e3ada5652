/* The renderer and back end that a test program runs on, named on its command line. */
#pragma once

#include "support/compare.h"

enum {
    RIG_WIDTH = 256,
    RIG_HEIGHT = 192
};

typedef struct rig {
    const char *name; /* SDL's name for the renderer, or "surface" for none. */
    tl_backend backend;
    SDL_Window *window;
    SDL_Renderer *renderer;
} rig;

/*
 * Runs tests on the rig named by `PROGRAM RENDERER cpu|gpu|smooth|smooth-gpu [TEST]`. Each gets it
 * as its state. The last two have scenes anti-aliased, as games do. On the first two they sample
 * centres, as the reference does.
 */
int run_on_rig(int argc, char *argv[], struct CMUnitTest *tests, int count);
#define RUN_ON_RIG(tests) run_on_rig(argc, argv, tests, COUNT_OF(tests))

/* Opens a second rig of the same kind, with a window of this size. */
rig rig_open_like(const rig *r, int width, int height);
void rig_close(rig *r);

typedef struct seeds {
    unsigned first, last;
} seeds;

/*
 * From 1 to `count`, or fewer with a renderer. To search further, set TL_TEST_SEEDS to a range such
 * as 1000-2000, or to x10 for ten times as many.
 */
seeds rig_seeds(const rig *r, unsigned count);

/* Software OpenGL runs every branch of a shader, so there a crowded frame takes seconds. */
static inline bool rig_is_slow(const rig *r)
{
    return r->backend == TL_BACKEND_GPU;
}

tl_view_def rig_view_def(const rig *r);

framing rig_framing(const rig *r, const scene *s);

typedef enum logical_fit {
    LETTERBOX,
    INTEGER_SCALE,
    OVERSCAN,
    STRETCH /* SDL3 only */
} logical_fit;

/* (0, 0) is none. */
void set_logical_size(SDL_Renderer *renderer, SDL_Point size, logical_fit fit);

/* Undoes the host's logical size, scale, viewport and clip on the current target. */
void rig_reset_state(const rig *r);
void rig_clear(const rig *r, Uint32 argb);
SDL_Texture *rig_create_target(const rig *r, Uint32 format, int width, int height);

/* Draws the view as things stand, and checks that the rig's back end did it. */
void rig_draw(const rig *r, tl_view *view);

/* Reads the current target's top-left part. Resets the state to do so. */
SDL_Surface *rig_read(const rig *r, int width, int height);

/* A scene's world and a view of it. */
typedef struct stage {
    const rig *rig;
    scene *scene;
    tl_world *world;
    tl_view *view;
} stage;

/* `def` may be NULL for the rig's own. */
stage stage_open(const rig *r, scene *s, const tl_view_def *def);
void stage_close(stage *st);

/* Lights a blank picture of the scene's size, through the scene's camera. */
SDL_Surface *stage_light(const stage *st);

/* The same, with one pass drawn over another. NULL leaves the view's pass as it is. */
SDL_Surface *stage_light_passes(const stage *st, const tl_pass *passes, int count);

/* Lights a picture and holds it against the reference. */
mismatch stage_find_mismatch(const stage *st);
void stage_check(const stage *st);

/* The same two, each with a world and a view of its own. */
SDL_Surface *light_scene(const rig *r, scene *s, const tl_view_def *def);
void check_scene(const rig *r, scene *s);
