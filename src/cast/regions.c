#include "cast/regions.h"

#include "cast/horizon.h"

/* Screens that follow on from each other, and so throw one shadow. */
typedef struct chain {
    const tl_screen *screens;
    int count;
} chain;

void tl_begin_regions(tl_tracer *tracer)
{
    const size_t count = tracer->obstacles.screens.count;
    if (!TL_ROOM(tracer->arena, &tracer->screen_is_lit, count))
        tracer->obstacles.screens.count = 0;
    for (size_t i = 0; i < tracer->obstacles.screens.count; i++)
        tracer->screen_is_lit.items[i] = false;
}

void tl_note_lit_screens(tl_tracer *tracer)
{
    const size_t count = tracer->obstacles.screens.count;
    if (!count || tracer->reach.is_soft || !tl_survey_outline(&tracer->outline, &tracer->envelope))
        return;
    const tl_screen *screens = tracer->obstacles.screens.items;
    bool *is_lit = tracer->screen_is_lit.items;
    for (size_t i = 0; i < count; i++)
        is_lit[i] =
            is_lit[i] || tl_outline_reaches(&tracer->cast, &tracer->outline, &tracer->envelope,
                                            screens[i].from, screens[i].to);
}

/* A penumbra carries light past the outline, so a screen that the centre cannot see may matter. */
static void note_screens_of_soft_light(tl_tracer *tracer)
{
    tl_horizon horizon;
    tl_start_horizon(&horizon, tracer->reach.centre, 0);
    tl_push_horizon(&horizon, &tracer->reach);
    for (size_t i = 0; i < tracer->obstacles.screens.count; i++) {
        const tl_screen *screen = &tracer->obstacles.screens.items[i];
        tracer->screen_is_lit.items[i] = tl_horizon_passes_edge(&horizon, screen->from, screen->to);
    }
}

/*
 * Adds the area between a chain and its image `stretch` times as far from the light, if that
 * overlaps `wanted`. An edge is stretched no further than it takes to leave the light's box.
 */
static bool add_region(tl_tracer *tracer, chain c, double stretch, tl_box wanted, tl_region region)
{
    tl_reach *reach = &tracer->reach;
    const tl_point centre = reach->centre;
    const tl_box box = tl_box_with(reach->box, centre);
    const double beyond = box.right - box.left + box.bottom - box.top;
    const size_t first = reach->corners.count, count = 3 * (size_t)c.count + 1;
    if (!TL_ROOM(tracer->arena, &reach->corners, first + count))
        return false;
    tl_point *near = reach->corners.items + first, *far = near + count;
    *near++ = c.screens[0].from;
    for (const tl_screen *screen = c.screens; screen < c.screens + c.count; screen++) {
        const tl_point a = tl_sub(screen->from, centre), b = tl_sub(screen->to, centre);
        const double enough = 1 + beyond / tl_length(tl_nearest_on_segment(a, b));
        *near++ = screen->to;
        *--far = tl_add(centre, tl_times(a, tl_min(stretch, enough)));
        *--far = tl_add(centre, tl_times(b, tl_min(stretch, enough)));
    }
    tl_box bounds = TL_EMPTY_BOX;
    for (size_t i = 0; i < count; i++)
        bounds = tl_box_with(bounds, reach->corners.items[first + i]);
    if (!tl_boxes_overlap(bounds, wanted))
        return false;
    reach->corners.count += count;
    region.outline = tl_polygon_since(&reach->corners, first);
    TL_APPEND(tracer->arena, &reach->regions, region);
    return true;
}

/* By similar triangles. A surface as high as the screen is never shaded by it. */
static bool add_shadow(tl_tracer *tracer, chain c, double light_height, float surface,
                       tl_box wanted)
{
    const float height = c.screens->height;
    return surface < height &&
           add_region(tracer, c, (light_height - surface) / (light_height - height), wanted,
                      (tl_region){.kind = TL_REGION_SHADOW, .height = surface});
}

static void add_shadows(tl_tracer *tracer, chain c, double light_height)
{
    if (!add_shadow(tracer, c, light_height, 0, tracer->reach.box))
        return;
    /* On anything higher the shadow is shorter, so only what the floor's runs over can matter. */
    tl_box on_floor = TL_EMPTY_BOX;
    for (int i = 1; i <= 3 * c.count + 1; i++)
        on_floor = tl_box_with(
            on_floor, tracer->reach.corners.items[tracer->reach.corners.count - (size_t)i]);
    tl_search_strips(&tracer->solid_strips, on_floor, &tracer->found, tracer->arena);
    float done = 0;
    for (size_t i = 0; i < tracer->found.count; i++) {
        const tl_solid *solid = &tracer->solids.list.items[tracer->found.items[i]];
        if (solid->top != done && solid->top > 0 &&
            add_shadow(tracer, c, light_height, solid->top, solid->bounds))
            done = solid->top;
    }
}

/* Only those that a shadow on the floor runs over can change the picture. */
static void add_surfaces(tl_tracer *tracer)
{
    tl_reach *reach = &tracer->reach;
    const size_t region_count = reach->regions.count;
    tl_box shaded = TL_EMPTY_BOX;
    for (size_t i = 0; i < region_count; i++) {
        const tl_region *region = &reach->regions.items[i];
        for (int k = 0; region->kind == TL_REGION_SHADOW && k < region->outline.count; k++)
            shaded = tl_box_with(shaded, reach->corners.items[region->outline.first + (size_t)k]);
    }
    for (size_t i = 0; i < tracer->solids.list.count; i++) {
        const tl_solid *solid = &tracer->solids.list.items[i];
        if (solid->top == 0 || !tl_boxes_overlap(solid->bounds, shaded))
            continue;
        const size_t first = reach->corners.count;
        for (int k = 0; k < solid->outline.count; k++)
            TL_APPEND(tracer->arena, &reach->corners, tl_solid_corners(&tracer->solids, solid)[k]);
        TL_APPEND(tracer->arena, &reach->regions,
                  (tl_region){tl_polygon_since(&reach->corners, first), TL_REGION_SURFACE,
                              .height = solid->top});
    }
}

static void find_solids(tl_tracer *tracer)
{
    tl_gather_solids(tracer->world, tracer->reach.box, (tl_point){0, 0}, 0, tracer->tolerance,
                     &tracer->solids, tracer->arena);
    tracer->solid_strips.boxes.count = 0;
    for (size_t i = 0; i < tracer->solids.list.count; i++)
        TL_APPEND(tracer->arena, &tracer->solid_strips.boxes, tracer->solids.list.items[i].bounds);
    tl_file_strips(&tracer->solid_strips, tracer->arena);
}

static bool follows(const tl_screen *a, const tl_screen *b)
{
    return a->to.x == b->from.x && a->to.y == b->from.y && a->height == b->height &&
           tl_colors_equal(a->tint, b->tint);
}

void tl_finish_regions(tl_tracer *tracer, const tl_light_def *light)
{
    const tl_screen *screens = tracer->obstacles.screens.items;
    const size_t count = tracer->obstacles.screens.count;
    const bool *is_lit = tracer->screen_is_lit.items;
    bool has_solids = false;
    if (count && tracer->reach.is_soft)
        note_screens_of_soft_light(tracer);
    for (size_t first = 0, end = 1; first < count; first = end++) {
        if (!is_lit[first])
            continue;
        while (end < count && is_lit[end] && follows(&screens[end - 1], &screens[end]))
            end++;
        const chain c = {screens + first, (int)(end - first)};
        if (isinf(c.screens->height)) {
            add_region(tracer, c, INFINITY, tracer->reach.box,
                       (tl_region){.kind = TL_REGION_TINT, .tint = c.screens->tint});
            continue;
        }
        if (!has_solids)
            find_solids(tracer);
        has_solids = true;
        add_shadows(tracer, c, light->height);
    }
    if (has_solids)
        add_surfaces(tracer);
}
