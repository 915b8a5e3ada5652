/*
 * A light that an edit may touch counts as changed all over, not just in the shadow that moved: its
 * area is cut into other trapezoids, which may round otherwise.
 */
#include "plan/changed_zone.h"

#include "cast/placing.h"
#include "cast/solids.h"
#include "plan/skyline.h"
#include "plan/upright.h"
#include "sight/fog.h"
#include "sight/viewer.h"
#include "world/faces.h"

/* Once this share of the mask has changed, finding the rest costs more than it can save. */
#define MOST_TRACKED_SHARE 0.85
#define MARKS_BETWEEN_COUNTS 32

/* A search for the lights near one edit costs about as much as looking at this many. */
#define LIGHTS_A_SEARCH 16

typedef struct marking {
    const tl_plan *plan;
    const tl_world *world;
    tl_zone zone;
    int marks;
    bool is_whole;
    bool ends_at_once;      /* taking it to be whole, at the first edit that comes near the view */
    tl_box_index obstacles; /* edits that change the lights which reach them */
    tl_found found;
} marking;

static void mark_pixels(marking *m, tl_window pixels)
{
    tl_zone_add(&m->zone, tl_window_rect(&pixels));
    m->is_whole |= m->ends_at_once && !tl_window_is_empty(&pixels);
    if (++m->marks % MARKS_BETWEEN_COUNTS == 0)
        m->is_whole |= tl_zone_share(&m->zone) > MOST_TRACKED_SHARE;
}

/* The floor there, and all that stands on it. */
static void mark_floor(marking *m, tl_box box)
{
    const tl_plan *plan = m->plan;
    m->is_whole |= m->ends_at_once && tl_boxes_overlap(box, plan->shown_floor);
    mark_pixels(m, tl_pixels_near(plan, box));
    if (!plan->upright_count)
        return;
    tl_search_boxes(&plan->feet, tl_box_grown(box, plan->blur), &m->found, plan->arena);
    for (size_t i = 0; i < m->found.count; i++)
        mark_pixels(m, plan->uprights[m->found.items[i]].pixels);
}

/* Whatever stands in a box, and is drawn up to `size` from its foot. */
static void mark_standing(marking *m, tl_box feet, double size)
{
    const tl_window *mask = &m->plan->request.layout.mask;
    const tl_point scale = m->plan->request.upright_scale;
    tl_point corners[4];
    tl_box_corners(feet, corners);
    tl_box pixels = TL_EMPTY_BOX;
    for (int i = 0; i < 4; i++)
        pixels = tl_box_union(pixels, tl_box_around(tl_window_point(mask, corners[i]),
                                                    size * scale.x, size * scale.y));
    mark_pixels(m, tl_crop_window(mask, tl_box_grown(pixels, TL_FURTHEST_BLUR_PIXELS)));
}

/* A box, and the shadow of something so high in it. */
static tl_box with_sun_shadow(const marking *m, tl_box box, double height)
{
    const tl_sunlight *sun = &m->plan->sun;
    if (!sun->shines)
        return box;
    return tl_box_grown(tl_box_swept(box, tl_times(sun->shadow_per_height, height)),
                        tl_sun_blur(sun, height));
}

/* Bounce light is found anew for all of a view. One that was missed here is caught once it is. */
static void mark_bounce(marking *m, tl_box box)
{
    m->is_whole |= tl_plans_bounce(&m->plan->request) && tl_boxes_overlap(box, m->plan->view);
}

static void mark_edit(marking *m, tl_edit edit)
{
    const tl_box box = edit.bounds;
    if (edit.thing == TL_THING_LIGHT && tl_plans_lights(&m->plan->request)) {
        mark_floor(m, tl_box_grown(box, tl_longest_move(m->world)));
        mark_bounce(m, box);
    } else if (edit.thing == TL_THING_DROP_SHADOW && m->plan->request.pass != TL_PASS_LIGHT) {
        mark_pixels(m, tl_pixels_near(m->plan, box));
    } else if (edit.thing == TL_THING_BILLBOARD) {
        /* A standing one's bounds reach as far from its foot as its picture does. */
        const double size = tl_min(box.right - box.left, box.bottom - box.top) / 2;
        mark_standing(m, tl_box_grown(box, -size), size);
        mark_floor(m, with_sun_shadow(m, box, size));
        TL_APPEND(m->plan->arena, &m->obstacles.boxes, box);
    }
}

/* A tile decides where the faces in line with it begin and end, and a block shows above its tile.
 */
static void mark_walls(marking *m, tl_box box)
{
    const tl_tile_summary *summary = &m->world->summary;
    const tl_box view = m->plan->view;
    if (summary->highest_rise > 0)
        mark_standing(m, box, summary->highest_rise);
    if (m->world->face_height > 0)
        mark_floor(m, tl_box_swept(box, (tl_point){0, -m->world->face_height}));
    if (summary->has_face[TL_FACE_SOUTH] || summary->has_face[TL_FACE_NORTH])
        mark_floor(m, (tl_box){box.left, view.top, box.right, view.bottom});
    if (summary->has_face[TL_FACE_EAST] || summary->has_face[TL_FACE_WEST])
        mark_floor(m, (tl_box){view.left, box.top, view.right, box.bottom});
}

static void mark_reshaped(marking *m, tl_box box, float height)
{
    const tl_world *world = m->world;
    mark_bounce(m, box);
    if (height == TL_TILES_RESHAPED) {
        mark_walls(m, box);
        height = world->summary.tallest;
    }
    /* A billboard's silhouettes fade with the light on its base, any part of which this may shade.
     */
    const double billboard = world->billboards.count ? world->largest_billboard : 0;
    box = tl_box_grown(box, 2 * billboard + TL_EDIT_MARGIN_PX);
    mark_floor(m, with_sun_shadow(m, box, height + billboard));
    TL_APPEND(m->plan->arena, &m->obstacles.boxes, box);
}

static bool mark_if_disturbed(void *context, const void *item)
{
    marking *m = context;
    const tl_light_def *light = item;
    const tl_box reach = tl_reach_of_light(m->world, light);
    if (!tl_light_shines(light))
        return true;
    tl_search_boxes(&m->obstacles, tl_box_grown(reach, light->source_radius), &m->found,
                    m->plan->arena);
    if (m->found.count)
        mark_floor(m, reach);
    return !m->is_whole;
}

/* The plan's own list would miss a light that an edit has just moved out of reach. */
static void mark_disturbed_lights(marking *m)
{
    const tl_plan *plan = m->plan;
    tl_index_boxes(&m->obstacles, plan->arena);
    for (size_t i = 0; tl_plan_hides(plan) && i < plan->viewers.count; i++)
        mark_if_disturbed(m, &plan->viewers.items[i]);
    if (!tl_plans_lights(&plan->request))
        return;
    const tl_pool *lights = &m->world->lights;
    if (m->obstacles.boxes.count * LIGHTS_A_SEARCH > (size_t)plan->light_count) {
        tl_pool_search(lights, tl_area_of_lights(plan), mark_if_disturbed, m);
        return;
    }
    const double margin = tl_longest_move(m->world) + m->world->largest_source;
    for (size_t i = 0; i < m->obstacles.boxes.count; i++)
        tl_pool_search(lights, tl_box_grown(m->obstacles.boxes.items[i], margin), mark_if_disturbed,
                       m);
}

static const tl_fog *fog_of(const tl_plan *plan)
{
    return tl_plan_hides(plan) ? plan->request.sight->fog : NULL;
}

uint64_t tl_shown_fog_revision(const tl_plan *plan)
{
    return fog_of(plan) ? fog_of(plan)->revision : 0;
}

static void mark_fog(marking *m, const tl_fog *fog, uint64_t earlier)
{
    const tl_tile_range tiles = fog->last_learned;
    m->is_whole |= fog->revision != earlier + 1 || fog->revision != fog->last_learned_revision;
    /* It fades over the tiles next to those. */
    mark_floor(m, tl_grid_box(&m->world->grid, (tl_tile_range){tiles.left - 1, tiles.top - 1,
                                                               tiles.right + 1, tiles.bottom + 1}));
}

static void mark_rows(marking *m, uint64_t rows)
{
    const int shift = m->zone.down_shift;
    for (int row = 0; row < TL_PLOTS; row++)
        if (rows >> row & 1)
            tl_zone_add(&m->zone, (tl_rect){0, row << shift, m->zone.width, 1});
}

tl_plan_origin tl_origin_of(const tl_plan *plan)
{
    const tl_world *world = plan->request.world;
    tl_plan_origin origin = {
        .revision = world->changes.revision,
        .reshaped = world->changes.reshaped,
        .edited = world->changes.edited,
        .fog_revision = tl_shown_fog_revision(plan),
        .in_sight = TL_EMPTY_BOX,
        .crowded_rows = plan->mask.crowded_rows,
        .rules = {.longest_move = tl_longest_move(world),
                  .least_light =
                      tl_plan_hides(plan) ? tl_least_light_needed(plan->request.sight) : 0,
                  .sun_shadows = plan->sun_shadows,
                  .is_sun_sampled = plan->skyline && plan->skyline->is_sampled,
                  .has_lights = plan->light_count > 0,
                  .has_glows = plan->has_glows,
                  .has_unlit = plan->has_unlit,
                  .has_uprights = plan->upright_count > 0},
    };
    if (fog_of(plan))
        origin.rules.fog_tiles = tl_grid_range(&world->grid, plan->shown_floor);
    for (size_t i = 0; tl_plan_hides(plan) && i < plan->viewers.count; i++)
        origin.in_sight =
            tl_box_union(origin.in_sight, tl_reach_of_light(world, &plan->viewers.items[i]));
    return origin;
}

static tl_zone find_zone(const tl_plan *plan, const tl_plan_origin *earlier, bool viewers_changed,
                         bool ends_at_once)
{
    const tl_changes *changes = &plan->request.world->changes;
    const tl_plan_origin now = tl_origin_of(plan);
    marking m = {plan, plan->request.world, .ends_at_once = ends_at_once,
                 .zone = tl_empty_zone(plan->mask.width, plan->mask.height)};
    m.is_whole = changes->last_unbounded > earlier->revision ||
                 now.reshaped - earlier->reshaped > TL_CHANGES_KEPT ||
                 now.edited - earlier->edited > TL_CHANGES_KEPT ||
                 /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): none is -0 or NaN. */
                 memcmp(&now.rules, &earlier->rules, sizeof now.rules) != 0;
    mark_rows(&m, now.crowded_rows ^ earlier->crowded_rows);
    if (viewers_changed) {
        mark_floor(&m, earlier->in_sight);
        mark_floor(&m, now.in_sight);
    }
    if (fog_of(plan) && now.fog_revision != earlier->fog_revision)
        mark_fog(&m, fog_of(plan), earlier->fog_revision);
    for (uint64_t i = earlier->edited; i < now.edited && !m.is_whole; i++)
        mark_edit(&m, changes->edits[i % TL_CHANGES_KEPT]);
    for (uint64_t i = earlier->reshaped; i < now.reshaped && !m.is_whole; i++)
        mark_reshaped(&m, changes->areas[i % TL_CHANGES_KEPT],
                      changes->heights[i % TL_CHANGES_KEPT]);
    if (m.obstacles.boxes.count && !m.is_whole)
        mark_disturbed_lights(&m);
    return m.is_whole ? tl_zone_of_mask(&plan->mask) : m.zone;
}

tl_zone tl_find_changed_zone(const tl_plan *plan, const tl_plan_origin *earlier,
                             bool viewers_changed)
{
    return find_zone(plan, earlier, viewers_changed, false);
}

bool tl_outlasts_edits(const tl_plan *plan, const tl_plan_origin *origin)
{
    /* Edits are not traced to either of these, and one that is unbounded may have freed memory. */
    const tl_world *world = plan->request.world;
    if (plan->volumes.count || (plan->request.with_volumes && world->volumes.count) ||
        tl_has_bounce(world) || world->changes.last_unbounded > origin->revision)
        return false;
    const int mark = tl_arena_mark(plan->arena);
    const tl_zone changed = find_zone(plan, origin, false, true);
    tl_arena_rewind(plan->arena, mark);
    return tl_zone_is_empty(&changed) && !tl_arena_ran_out(plan->arena);
}
