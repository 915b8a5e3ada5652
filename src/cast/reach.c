#include "cast/reach.h"

#include "cast/corners.h"
#include "cast/mount.h"
#include "cast/regions.h"

void tl_trace_fan(tl_tracer *tracer, const tl_cast *cast, tl_barriers barriers, int penumbra)
{
    tl_reach *reach = &tracer->reach;
    tl_outline *outline = &tracer->outline;
    tl_cast_outline(cast, outline);
    tl_apply_barriers(cast, barriers, false, outline, &tracer->envelope);
    const size_t first = reach->edges.count, count = outline->edges.count;
    if (!count || !TL_ROOM(tracer->arena, &reach->edges, first + count))
        return;
    for (size_t i = 0; i < count; i++) {
        reach->edges.items[first + i] = outline->edges.items[i];
        reach->quad_count += outline->edges.items[i].side != TL_SIDE_NONE;
    }
    reach->edges.count += count;
    TL_APPEND(tracer->arena, &reach->fans,
              (tl_fan){cast->eye.position, first, (int)count, cast->direction,
                       (int)(tracer->source - reach->sources), penumbra});
}

/* A narrow spot need not cast all round. False if none of its cone is in the cast's rays. */
static bool narrow_to_cone(tl_cast *cast, const tl_light_def *light)
{
    const double half = light->cone / 2.0 + 0.5;
    if (half >= 90)
        return true;
    /* Degrees from the right, turning into the cast's half. */
    const double middle = remainder((double)light->direction * cast->direction - 90, 360) + 90;
    if (middle + half <= 0 || middle - half >= 180)
        return false;
    tl_narrow_cast(cast, tl_unit_vector(middle + half), tl_unit_vector(middle - half));
    return true;
}

static tl_point half_line_of(const tl_light_def *light)
{
    return light->length > 0
               ? tl_times(tl_unit_vector(light->direction + 90.0), light->length / 2.0)
               : (tl_point){0, 0};
}

/* How far a cone reaches along an axis, in radii, given its heading's parts along and across it. */
static double cone_extent(double along, double across, tl_point edge)
{
    return along >= edge.x ? 1 : tl_max(along * edge.x + fabs(across) * edge.y, 0);
}

/* Round all that the light could light, measured from its centre. */
static tl_box lit_box(const tl_light_def *light)
{
    const tl_point half = half_line_of(light);
    tl_box radii = {-1, -1, 1, 1};
    if (light->cone < 180) {
        const tl_point to = tl_unit_vector(light->direction);
        const tl_point edge = tl_unit_vector(light->cone / 2.0 + 0.01);
        radii = (tl_box){-cone_extent(-to.x, to.y, edge), -cone_extent(-to.y, to.x, edge),
                         cone_extent(to.x, to.y, edge), cone_extent(to.y, to.x, edge)};
    }
    /* Corners are culled only if the source is in the box too. */
    const double r = light->radius, source = tl_min(light->source_radius, r);
    const tl_box cone = {radii.left * r, radii.top * r, radii.right * r, radii.bottom * r};
    const tl_box lit =
        tl_box_union(tl_box_moved(cone, half), tl_box_moved(cone, tl_times(half, -1)));
    return tl_box_union(lit, tl_box_around((tl_point){0, 0}, source, source));
}

/* Returns how many sources the light has: 1 if it is hard. */
static int fit_sources(tl_tracer *tracer, const tl_light_def *light)
{
    tl_reach *reach = &tracer->reach;
    int count = 1;
    if (light->length > 0) {
        reach->sources[0] = tl_fit_line(&tracer->cast, &tracer->obstacles, half_line_of(light));
    } else {
        count =
            tl_fit_disc(&tracer->cast, &tracer->obstacles, light->source_radius, reach->sources);
    }
    reach->is_soft =
        reach->sources[0].radius + tl_length(reach->sources[0].half_line) > 1e3 * TL_TOUCHING;
    return reach->is_soft ? count : 1;
}

/* Casts from the centre of the tracer's source. */
static void trace_halves(tl_tracer *tracer, const tl_light_def *light, bool is_wide)
{
    tl_cast *cast = &tracer->cast;
    const tl_barriers barriers = {tracer->obstacles.barriers.items,
                                  tracer->obstacles.barriers.count};
    if (tracer->reach.is_soft)
        cast->eye = tl_eye_beside(cast->grid, tl_grid_place(cast->grid, tracer->source->centre),
                                  (tl_point){1, 1});
    for (cast->direction = -1; cast->direction <= 1; cast->direction += 2) {
        if (tl_aim_cast(cast, tracer->reach.box) && (is_wide || narrow_to_cone(cast, light))) {
            tl_trace_fan(tracer, cast, barriers, 0);
            tl_note_lit_screens(tracer);
        }
    }
}

void tl_trace_light(tl_tracer *tracer, const tl_light_def *light, tl_box box)
{
    const tl_world *world = tracer->world;
    tl_reach *reach = &tracer->reach;
    tl_cast *cast = &tracer->cast;
    reach->fans.count = reach->edges.count = reach->regions.count = reach->corners.count = 0;
    reach->quad_count = 0;
    reach->is_soft = false;
    tracer->outline.arena = tracer->arena;
    cast->grid = &world->grid;
    cast->blocks = tl_tiles_blocking(world, light, tracer->blocks);
    cast->walls = tracer->is_sight ? TL_WALLS_LIT : world->walls;
    cast->inset = tracer->inset;
    if (!tl_mount_light(world, light, cast->blocks, &cast->eye))
        return;

    reach->centre = cast->eye.position;
    const double margin = tracer->tolerance / 4;
    const double spread = light->length > 0 ? light->length / 2.0 : light->source_radius;
    const tl_box own = tl_box_moved(tl_box_grown(lit_box(light), margin), reach->centre);
    reach->box = tl_box_intersection(box, own);
    if (reach->box.left >= reach->box.right || reach->box.top >= reach->box.bottom)
        return;
    const tl_box searched = tl_box_union(reach->box, tl_box_around(reach->centre, spread, spread));
    const tl_obstacle_search search = {world,
                                       light,
                                       cast->blocks,
                                       cast->walls,
                                       reach->centre,
                                       searched,
                                       tracer->tolerance,
                                       spread > 0 ? spread + tl_line_stand_off(&world->grid) : 0};
    tl_gather_obstacles(&search, &tracer->obstacles, tracer->arena);
    if (tracer->is_sight)
        tracer->obstacles.screens.count = 0;
    const bool is_wide = spread > 0 && tl_layers_of(light);
    const int source_count = is_wide ? fit_sources(tracer, light) : 1;
    tl_begin_regions(tracer);
    for (tracer->source = reach->sources; tracer->source < reach->sources + source_count;
         tracer->source++) {
        trace_halves(tracer, light, spread > 0);
        if (reach->is_soft)
            tl_trace_penumbrae(tracer, searched, light->radius + margin + spread);
    }
    tl_finish_regions(tracer, light);
}
