#include "query/point_light.h"

#include "plan/fence_view.h"
#include "plan/light_style.h"
#include "plan/overhead_shadows.h"
#include "plan/tints.h"
#include "raster/convex.h"
#include "raster/kernels/falloff.h" /* built here as plain C */
#include "world/faces.h"

#include <assert.h>

typedef struct lighting {
    tl_planner *planner;
    const tl_light_def *light;
    const tl_lit_area *lit;
    tl_foot_sum sum;
    tl_style style;
    float height; /* with how far up a face it hangs */
} lighting;

/*
 * Adds a fan's part of the share of the source that each point sees. Every step is done for all of
 * the points at once and without branches, which is several times as fast as one at a time.
 */
static void add_fan(const tl_lit_area *lit, const tl_fan *fan, const tl_point *points, int count,
                    float *shares, tl_color *absorbed)
{
    const tl_edge *edges = lit->edges.items + fan->first_edge;
    const tl_point first_ray = edges[0].from, last_ray = edges[fan->edge_count - 1].to;
    tl_point offsets[TL_MOST_FEET];
    int owners[TL_MOST_FEET], found[TL_MOST_FEET], inside = 0;
    for (int i = 0; i < count; i++) {
        const tl_point at = offsets[inside] = tl_fan_offset(fan, tl_sub(points[i], fan->apex));
        owners[inside] = i;
        found[inside] = 0;
        inside +=
            (at.y > 0) & (int)(tl_cross(first_ray, at) <= 0) & (int)(tl_cross(last_ray, at) >= 0);
    }
    /* NOLINTBEGIN(clang-analyzer-core.*): it cannot see that `inside` counts only those set. */
    for (int left = fan->edge_count; inside && left > 1; left -= left / 2)
        for (int i = 0, half = left / 2; i < inside; i++)
            found[i] += half & -(tl_cross(edges[found[i] + half - 1].to, offsets[i]) < 0);
    const tl_source *source = lit->is_soft ? &lit->sources.items[fan->source] : NULL;
    const float whole = source ? (float)source->share : 1;
    for (int i = 0; i < inside; i++) {
        const tl_edge *edge = &edges[found[i]];
        const bool is_reached =
            tl_cross(tl_sub(edge->to, edge->from), tl_sub(offsets[i], edge->from)) < 0;
        float share = whole * (float)is_reached;
        if (source && fan->penumbra && is_reached) {
            const tl_point ray = tl_sub(points[owners[i]], fan->apex);
            share *= (float)(tl_sign_of_corner(source, fan, ray) *
                             tl_share_past_corner(source, fan, ray));
        }
        shares[owners[i]] += share;
        if (fan->tint_count && is_reached) {
            const tl_color tint = tl_tint_of_fan(lit, fan, points[owners[i]]);
            const tl_color taken = {1 - tint.r, 1 - tint.g, 1 - tint.b};
            absorbed[owners[i]] = tl_color_sum(absorbed[owners[i]], tl_color_times(taken, share));
        }
    }
    /* NOLINTEND(clang-analyzer-core.*) */
}

/* `at` is in radii from the light. */
static tl_color cookie_at(const tl_style *style, offset at)
{
    const tl_image *image = style->cookie;
    const double u = dot(at, style->heading.x, style->heading.y) / style->cookie_half_size.x;
    const double v = dot(at, -style->heading.y, style->heading.x) / style->cookie_half_size.y;
    if (fabs(u) > 1 || fabs(v) > 1)
        return (tl_color){0, 0, 0};
    const double x = tl_clamp((u + 1) / 2 * image->width - 0.5, 0, image->width - 1);
    const double y = tl_clamp((v + 1) / 2 * image->height - 0.5, 0, image->height - 1);
    const double right = x - (int)x, lower = y - (int)y;
    const uint16_t *pair = image->texels + (size_t)y * ((size_t)image->width + 1) + (size_t)x;
    float levels[3];
    for (int channel = 0; channel < 3;
         channel++, pair += tl_plane_size(image->width, image->height)) {
        const double top = (pair[0] & 0xff) * (1 - right) + (pair[1] & 0xff) * right;
        const double bottom = (pair[0] >> 8) * (1 - right) + (pair[1] >> 8) * right;
        levels[channel] = (float)((top + (bottom - top) * lower) / UINT8_MAX);
    }
    return (tl_color){levels[0], levels[1], levels[2]};
}

static void note_if_within(void *context, const tl_ramp *bounds, int count)
{
    *(bool *)context |= tl_is_within(bounds, count);
}

/* Of something lower than the light, or overhead. */
static bool is_in_shadow(const lighting *l, tl_point foot, double height)
{
    const bool has_overhead = l->planner->world->overhead_occluders;
    if (!l->lit->low_edges.count && !has_overhead)
        return false;
    const tl_receiver point = {.foot = foot, .height = {height, 0, 0}};
    bool is_shaded = false;
    for (size_t i = 0; !is_shaded && i < l->lit->low_edges.count; i++) {
        tl_ramp bounds[TL_MOST_BOUNDS];
        note_if_within(&is_shaded, bounds,
                       tl_bound_low_shadow(&l->lit->low_edges.items[i], l->lit->centre,
                                           l->light->height, &point, bounds));
    }
    if (!is_shaded && has_overhead)
        tl_bound_overhead_shadows(l->planner, l->light, l->lit, tl_box_around(foot, 0, 0), &point,
                                  note_if_within, &is_shaded);
    return is_shaded;
}

/* What is left of the shares of light that reach a foot, at a height above it. */
static tl_color past_fences(const lighting *l, tl_color shares, tl_point foot, double height)
{
    const tl_lit_area *lit = l->lit;
    float sum = 0;
    for (size_t i = 0; lit->fences.list.count && i < lit->sources.count; i++) {
        const tl_wide_source source = tl_wide_lamp(lit, &lit->sources.items[i]);
        sum += tl_share_fenced(&lit->fences, lit->corners.items, &source, foot, height);
    }
    const float hidden = tl_settled_share(sum);
    return (tl_color){vf_max(shares.r - hidden, 0), vf_max(shares.g - hidden, 0),
                      vf_max(shares.b - hidden, 0)};
}

/* `shares` is what walls and a soft light's glass let through. */
static void add_to_foot(const lighting *l, tl_foot *foot, tl_point point, tl_color shares)
{
    const tl_light_def *light = l->light;
    const float per_radius = 1 / light->radius;
    const offset from_centre = {(float)(foot->at.x - l->lit->centre.x) * per_radius,
                                (float)(foot->at.y - l->lit->centre.y) * per_radius};
    const offset at = light->length > 0 ? from_line(from_centre, &l->style) : from_centre;
    const float square = squared_length(at);
    if (l->style.is_spot)
        shares = tl_color_times(shares, within_cone(at, square, &l->style));
    if (l->style.cookie)
        shares = tl_color_product(shares, cookie_at(&l->style, from_centre));
    if (l->lit->region_kinds & (1u << TL_REGION_TINT | 1u << TL_REGION_ROOF))
        shares = tl_color_product(shares, tl_tint_at_foot(l->planner, l->lit, point));
    for (int i = 0; i < 2; i++) {
        const float height = l->sum == TL_SUM_SEEN ? 0 : foot->heights[i];
        const float rise = vf_max(height - l->height, 0) * per_radius, whole = square + rise * rise;
        const bool is_lit = whole < 1 && !is_in_shadow(l, point, height);
        const float strength = fall_off(whole, light->falloff, &l->style) * (float)is_lit;
        const tl_color color =
            tl_color_product(light->color, past_fences(l, shares, point, height));
        foot->sums[l->sum][i] =
            tl_color_sum(foot->sums[l->sum][i], tl_color_times(color, light->intensity * strength));
    }
}

void tl_add_light_to_feet(tl_planner *planner, const tl_light_def *light, const tl_lit_area *lit,
                          tl_foot_sum sum, tl_foot *const *feet, int count)
{
    assert(count <= TL_MOST_FEET);
    /* As in a picture, a foot on the edge of a shadow is a hair to one side of it. */
    const tl_point nudge =
        tl_times((tl_point){TL_NUDGE_RIGHT_PIXELS, TL_NUDGE_DOWN_PIXELS}, planner->plan->tolerance);
    tl_point points[TL_MOST_FEET];
    float shares[TL_MOST_FEET];
    tl_color absorbed[TL_MOST_FEET];
    for (int i = 0; i < count; i++) {
        points[i] = tl_sub(feet[i]->at, nudge);
        shares[i] = 0;
        absorbed[i] = (tl_color){0, 0, 0};
    }
    for (size_t i = 0; i < lit->fans.count; i++)
        add_fan(lit, &lit->fans.items[i], points, count, shares, absorbed);
    int reached[TL_MOST_FEET], reached_count = 0;
    for (int i = 0; i < count; i++) {
        reached[reached_count] = i;
        reached_count += shares[i] > 0;
    }
    if (!reached_count)
        return;
    lighting l = {planner,
                  light,
                  lit,
                  sum,
                  {.curve = &light->curve},
                  light->height + (float)tl_hang_light(planner->world, light).height};
    tl_style_of(&planner->plan->request, light, &l.style);
    /* NOLINTBEGIN(clang-analyzer-core.uninitialized.*): the count has only those set. */
    for (int i = 0; i < reached_count; i++) {
        const float share = vf_min(shares[reached[i]], 1);
        const tl_color taken = absorbed[reached[i]];
        add_to_foot(&l, feet[reached[i]], points[reached[i]],
                    (tl_color){share - taken.r, share - taken.g, share - taken.b});
    }
    /* NOLINTEND(clang-analyzer-core.uninitialized.*) */
}
