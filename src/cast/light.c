#include "cast/light.h"

#include "cast/cone.h"
#include "cast/corners.h"
#include "cast/disc.h"
#include "cast/line.h"
#include "cast/placing.h"
#include "cast/regions.h"

#include <assert.h>

static tl_point half_line_of(const tl_light_def *light)
{
    return light->length > 0
               ? tl_times(tl_unit_vector(light->direction + 90.0), light->length / 2.0)
               : (tl_point){0, 0};
}

/*
 * How far a cone extends along an axis, as a share of the light's range. `along` and `across` are
 * its heading in terms of that axis, and `edge` the cosine and sine of half its angle.
 */
static double cone_extent(double along, double across, tl_point edge)
{
    return along >= edge.x ? 1 : tl_max(along * edge.x + fabs(across) * edge.y, 0);
}

/* The bounds of all that the light could light, measured from its centre. */
static tl_box lit_box(const tl_light_def *light)
{
    const tl_point half = half_line_of(light);
    tl_box radii = {-1, -1, 1, 1};
    if (light->cone < 180) {
        const tl_point to = tl_unit_vector(light->direction);
        const tl_point edge = tl_unit_vector(light->cone / 2.0 + TL_CONE_BOX_MARGIN_DEG);
        radii = (tl_box){-cone_extent(-to.x, to.y, edge), -cone_extent(-to.y, to.x, edge),
                         cone_extent(to.x, to.y, edge), cone_extent(to.y, to.x, edge)};
    }
    /* Include the source, since hidden corners can be skipped only if it is in the box. */
    const double r = light->radius, source = tl_min(light->source_radius, r);
    const tl_box cone = {radii.left * r, radii.top * r, radii.right * r, radii.bottom * r};
    const tl_box lit =
        tl_box_union(tl_box_moved(cone, half), tl_box_moved(cone, tl_times(half, -1)));
    return tl_box_union(lit, tl_box_around((tl_point){0, 0}, source, source));
}

/* Fits the light's source among nearby obstacles. If none of it fits, the light is hard. */
static void fit_sources(tl_caster *caster, const tl_light_def *light, double spread)
{
    tl_lit_area *lit = &caster->lit;
    tl_sources *sources = &lit->sources;
    tl_begin_fitting(&caster->fitter, &caster->cast, &caster->obstacles, spread, caster->arena);
    if (light->length > 0)
        tl_fit_line(&caster->fitter, &caster->obstacles, half_line_of(light), sources);
    else
        tl_fit_disc(&caster->fitter, &caster->obstacles, light, sources);
    lit->is_soft = sources->count > 0;
}

/* Casts from the caster's eye, upward and then downward. A narrow spot with a point for a source
 * need not be cast all round, unless the pixels round its tip take in rays from every side. */
static void cast_halves(tl_caster *caster, const tl_light_def *light, bool has_wide_source)
{
    const double cone = light->cone + 2 * TL_CONE_CAST_MARGIN_DEG;
    tl_cone_part parts[TL_MAX_CONE_PARTS];
    const bool is_all_round = has_wide_source || cone >= 180 || caster->pixel > 0;
    const int count = tl_split_cone(light->direction, is_all_round ? 360 : cone, parts);
    const bool is_reversed = parts[0].direction > 0;
    for (int i = 0; i < count; i++) {
        const tl_cone_part *part = &parts[is_reversed ? count - 1 - i : i];
        if (tl_aim_cast_in_part(&caster->cast, part, caster->lit.box)) {
            tl_cast_fan(caster, &caster->cast, tl_all_barriers(&caster->obstacles), 0);
            tl_note_lit_filters(caster);
        }
    }
}

void tl_cast_light(tl_caster *caster, const tl_light_def *light, tl_box box)
{
    const tl_world *world = caster->world;
    tl_lit_area *lit = &caster->lit;
    tl_cast *cast = &caster->cast;
    lit->fans.count = lit->edges.count = lit->regions.count = lit->corners.count = 0;
    lit->sources.count = lit->low_edges.count = 0;
    lit->fences.list.count = lit->fences.things.count = lit->surfaces.count = 0;
    lit->height = light->height;
    lit->region_kinds = 0;
    caster->source_number = 0;
    lit->quad_count = 0;
    lit->is_soft = false;
    caster->outline.arena = caster->arena;
    cast->walls = caster->is_sight ? TL_WALLS_LIT : world->walls;
    cast->inset = caster->inset;
    if (!tl_start_cast(cast, world, light, caster->blocks))
        return;

    lit->centre = cast->eye.position;
    const double margin = caster->tolerance / 4 + caster->pixel;
    const double spread =
        light->length > 0 ? light->length / 2.0 + tl_line_bend(&world->grid) : light->source_radius;
    const tl_box own = tl_box_moved(tl_box_grown(lit_box(light), margin), lit->centre);
    lit->box = tl_box_intersection(box, own);
    if (lit->box.left >= lit->box.right || lit->box.top >= lit->box.bottom)
        return;
    const tl_box searched = tl_box_union(lit->box, tl_box_around(lit->centre, spread, spread));
    const tl_obstacle_search search = {world, light, cast, searched, caster->tolerance, spread};
    tl_gather_obstacles(&search, &caster->obstacles, caster->arena);
    if (caster->is_sight)
        caster->obstacles.filters.count = 0;
    if (spread > 0 && tl_layers_of(light))
        fit_sources(caster, light, spread);
    tl_begin_regions(caster);
    if (!lit->is_soft)
        cast_halves(caster, light, spread > 0);
    for (; (size_t)caster->source_number < lit->sources.count; caster->source_number++) {
        const tl_source *source = caster->source = &lit->sources.items[caster->source_number];
        assert(source->share > 0);
        cast->eye = tl_eye_beside(cast->grid, tl_grid_to_tiles(cast->grid, source->centre),
                                  (tl_point){1, 1});
        cast_halves(caster, light, true);
        tl_cast_penumbrae(caster, searched, light->radius + margin + spread);
    }
    tl_finish_regions(caster, light);
}

static bool was_cast_at(const tl_light_def *light, const tl_lit_area *lit, tl_point point)
{
    if (!tl_boxes_overlap(lit->box, tl_box_around(point, 0, 0)))
        return false;
    const tl_point offset = tl_sub(point, lit->centre);
    if (lit->is_soft)
        return tl_length(offset) <= tl_range_from_eye(light);
    return light->cone >= 180 || tl_dot(offset, tl_unit_vector(light->direction)) >=
                                     tl_length(offset) * tl_unit_vector(light->cone / 2.0).x;
}

bool tl_was_cast_over(const tl_light_def *light, const tl_lit_area *lit, tl_point from, tl_point to)
{
    return was_cast_at(light, lit, from) && was_cast_at(light, lit, to);
}
