/*
 * Plans a frame: turns the part of a world that is in view into pictures for a back end to draw.
 * The work is a list of tasks, such as one light or one building, which workers share.
 */
#pragma once

#include "base/sort.h"
#include "base/workers.h"
#include "plan/cast_cache.h"
#include "plan/mask_layout.h"
#include "raster/picture.h"
#include "world/sun.h"

#include <tilelight/core.h>

/* Patches are painted in this order. */
typedef enum tl_phase {
    TL_PHASE_OUTLINES,
    TL_PHASE_SUN_SILHOUETTES,
    TL_PHASE_SUN, /* its shade, and the tops that those silhouettes do not climb */
    TL_PHASE_LIGHTS,
    TL_PHASE_DARKNESS,
    TL_PHASE_FLOOR_EMISSION, /* where there is bounce light, which fills up what it leaves */
    TL_PHASE_BOUNCE,
    TL_PHASE_JOINTS,
    TL_PHASE_UPRIGHTS, /* by `order`; emission comes between the faces and the rest */
    TL_PHASE_EMISSION,
    TL_PHASE_GLOW,
    TL_PHASE_SHADE,         /* `order` is the stage */
    TL_PHASE_SIGHT,         /* lights that stand for viewers */
    TL_PHASE_SEEN_UPRIGHTS, /* as the other uprights, with the fog in place of emission */
    TL_PHASE_FOG,
    TL_PHASE_VOLUMES,
    TL_PHASE_COUNT
} tl_phase;

/* How the sun's shadows get into the mask. The last two paint the light with them and without. */
typedef enum tl_sun_shadows {
    TL_SUN_SHADOWS_FILLED,
    TL_SUN_SHADOWS_AS_RATIO,   /* the mask is the share of the light that they leave */
    TL_SUN_SHADOWS_IF_BRIGHTER /* it is the brighter of the two */
} tl_sun_shadows;

typedef struct tl_planner tl_planner;
typedef void tl_task_fn(tl_planner *planner, const void *subject);

typedef struct tl_task {
    tl_task_fn *run;
    const void *subject;
    const tl_patch *patches; /* the result */
    size_t patch_count;
    const tl_lit_area *lit; /* if the request keeps it */
} tl_task;

/* What a frame is to show. */
typedef struct tl_request {
    const tl_world *world;
    tl_mask_layout layout;
    tl_pass pass;
    bool with_volumes;
    const tl_pixels *normals; /* or NULL */
    tl_box normals_area;
    const tl_sight *sight;  /* or NULL */
    tl_cast_cache *cache;   /* or NULL */
    tl_point upright_scale; /* mask pixels to a world pixel of something that stands up */
    bool keeps_lit_areas;   /* in the tasks of lights and viewers */
    /* If set, the mask is one pixel, which shows a point this high in the air. */
    const float *air_height;
} tl_request;

/* It points into its arena, its world and its request's view, and lasts until one of those changes.
 */
typedef struct tl_plan {
    tl_request request;
    tl_arena *arena;
    const tl_kernels *kernels;
    tl_window art;         /* the mask, sampled as the host draws its art: at each pixel's centre */
    tl_box view;           /* the part of the world under the mask */
    tl_box shown_floor;    /* that, and the feet of the uprights */
    tl_point rightward;    /* the unit vector in the world that is rightward on the screen */
    double tolerance;      /* for curves, in world pixels */
    double blur;           /* at least TL_FURTHEST_BLUR_PIXELS, likewise */
    double least_penumbra; /* those that get no wider than this, each way, are left out */
    tl_sunlight sun;
    tl_sun_shadows sun_shadows;

    TL_ARRAY(tl_task) tasks;
    tl_atomic next_task;
    int worker_count;
    struct tl_skyline *skyline;        /* what casts sun shadows */
    const struct tl_upright *uprights; /* from back to front */
    size_t upright_count, face_count;  /* the faces come first */
    bool has_unlit;                    /* among them */
    TL_ARRAY(tl_light_def) viewers;    /* as lights */
    tl_box_index feet;                 /* of the uprights */

    tl_picture mask, volumes;
    size_t first_light_task; /* each has its light as its subject */
    int light_count;
    bool has_glows; /* among them */
    size_t first_volume_task;
    tl_atomic quad_count, cast_count;
} tl_plan;

static inline bool tl_plans_lights(const tl_request *request)
{
    return request->pass == TL_PASS_GROUND ? tl_world_sunlight(request->world).shines
                                           : request->pass != TL_PASS_VOLUMES;
}

/* If so, the finished plan's mask must be given its grid of bounce light. */
static inline bool tl_plans_bounce(const tl_request *request)
{
    return tl_has_bounce(request->world) && tl_plans_lights(request);
}

/* Whether a view casts all of a light, wherever that is. */
static inline bool tl_is_cast_whole(tl_box view, const tl_light_def *light)
{
    return tl_light_range(light) <= tl_max(view.right - view.left, view.bottom - view.top);
}

/* The three steps. The plan is good if its arena has not run out by the end. */
void tl_plan_begin(tl_plan *plan, const tl_request *request, tl_arena *arena, int worker_count);
tl_job tl_plan_work;
void tl_plan_finish(tl_plan *plan);

static inline bool tl_light_shines(const tl_light_def *light)
{
    return light->enabled && light->intensity * tl_brightest(light->color) > 0 &&
           light->radius > 0 && light->cone > 0;
}

static inline bool tl_plan_hides(const tl_plan *plan)
{
    const tl_pass pass = plan->request.pass;
    return plan->request.sight && pass != TL_PASS_GROUND && pass != TL_PASS_VOLUMES;
}

/* Before the work: leaves out what the mask needs only outside a zone. */
void tl_plan_only(tl_plan *plan, const tl_zone *wanted);

static inline bool tl_plan_wants(const tl_plan *plan, const tl_window *pixels)
{
    return !plan->mask.wanted || tl_zone_touches(plan->mask.wanted, tl_window_rect(pixels));
}

/* The pixels that what happens in a box of the floor may change. */
static inline tl_window tl_pixels_near(const tl_plan *plan, tl_box box)
{
    return tl_window_part(&plan->request.layout.mask, tl_box_grown(box, plan->blur));
}

/* The bounds of every light that reaches what the plan shows touch this. */
tl_box tl_area_of_lights(const tl_plan *plan);

/* Whether a light may shine on a zone, or on the foot of an upright in it. `found` is scratch. */
bool tl_light_touches(const tl_plan *plan, const tl_light_def *light, const tl_zone *zone,
                      tl_found *found);

static inline void tl_plan_add_task(tl_plan *plan, tl_task_fn *run, const void *subject)
{
    TL_APPEND(plan->arena, &plan->tasks, (tl_task){.run = run, .subject = subject});
}

/* Adds a task for each item of the pool that touches `box`, in order of rank. Returns how many. */
typedef bool tl_rank_fn(const tl_plan *plan, const void *item, uint64_t *rank); /* false: skip it */
size_t tl_plan_add_tasks(tl_plan *plan, const tl_pool *pool, tl_box box, tl_rank_fn *rank,
                         tl_task_fn *run);

/* Adds a task for each cell of the mask. Its subject is the cell's window. */
void tl_plan_add_cells(tl_plan *plan, tl_ivec2 size, tl_task_fn *run);

/* What to fill with where the ambient and the sun come to `light`, in this plan's pass. */
tl_color tl_plan_fill_color(const tl_plan *plan, tl_color light);
