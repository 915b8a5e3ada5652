#include "plan/silhouettes.h"

#include "plan/cutouts.h"
#include "raster/convex.h"

static const tl_ramp one = {1, 0, 0};

tl_receiver tl_floor_receiver(const tl_window *window)
{
    return (tl_receiver){*window,
                         tl_world_point(window, (tl_point){0.5, 0.5}),
                         tl_world_offset(window, (tl_point){1, 0}),
                         tl_world_offset(window, (tl_point){0, 1}),
                         {0, 0, 0}};
}

tl_receiver tl_upright_receiver(const tl_upright *upright)
{
    const tl_ramp sample = upright->sample;
    const tl_point step = tl_world_offset(&upright->foot, (tl_point){1, 0});
    return (tl_receiver){
        upright->pixels, tl_world_point(&upright->foot, (tl_point){sample.start + 0.5, 0.5}),
        tl_times(step, sample.per_column), tl_times(step, sample.per_row), upright->height};
}

tl_ramp tl_foot_ramp(const tl_receiver *receiver, tl_point zero, tl_point direction)
{
    return (tl_ramp){tl_dot(tl_sub(receiver->foot, zero), direction),
                     tl_dot(receiver->per_column, direction), tl_dot(receiver->per_row, direction)};
}

/* `widening` is how much wider the shadow is at its tip than the picture. */
static tl_box bounds_of(const tl_silhouette *s, double widening)
{
    const tl_point foot = tl_point_of(s->billboard->def.position), right = tl_right_of(s->away);
    const tl_point tip = tl_add(foot, tl_times(s->away, s->length));
    const double sides[] = {s->billboard->picture.left, s->billboard->picture.right};
    tl_box box = TL_EMPTY_BOX;
    for (int i = 0; i < 2; i++)
        box = tl_box_with(tl_box_with(box, tl_add(foot, tl_times(right, sides[i]))),
                          tl_add(tip, tl_times(right, sides[i] * widening)));
    return box;
}

bool tl_share_a_foot(const tl_billboard *billboard, const tl_billboard *other)
{
    return other && billboard->def.position.x == other->def.position.x &&
           billboard->def.position.y == other->def.position.y;
}

static bool casts_shadow(const tl_billboard *billboard)
{
    return billboard->def.shadow > 0 && !tl_lies_flat(billboard);
}

bool tl_silhouette_from_light(const tl_billboard *billboard, const tl_light_def *light,
                              tl_point centre, tl_silhouette *silhouette)
{
    const tl_point offset = tl_sub(tl_point_of(billboard->def.position), centre);
    const double distance = tl_length(offset), tall = -billboard->picture.top,
                 range = tl_light_range(light);
    if (!casts_shadow(billboard) || !(billboard->def.layers & tl_layers_of(light)) || tall <= 0 ||
        distance < TL_SILHOUETTE_GAP_PX || distance >= range)
        return false;
    /* A light is taken to be at least twice as high as the picture, so that every shadow ends. */
    const double height = tl_max(light->height, 2 * tall);
    const double end = tl_min(distance * height / (height - tall), range);
    *silhouette = (tl_silhouette){billboard,      tl_times(offset, 1 / distance),  distance, height,
                                  end - distance, .opacity = billboard->def.shadow};
    silhouette->bounds = bounds_of(silhouette, end / distance);
    return true;
}

bool tl_silhouette_from_sun(const tl_billboard *billboard, const tl_sunlight *sun,
                            tl_silhouette *silhouette)
{
    const double stretch = tl_length(sun->shadow_per_height),
                 length = -billboard->picture.top * stretch;
    if (!casts_shadow(billboard) || length < TL_SILHOUETTE_GAP_PX)
        return false;
    *silhouette = (tl_silhouette){billboard,   sun->direction, 0,
                                  1 / stretch, length,         .opacity = billboard->def.shadow};
    silhouette->bounds = bounds_of(silhouette, 1);
    return true;
}

static void add_within(tl_planner *planner, const tl_ramp *bounds, int count,
                       const tl_receiver *receiver, const tl_cutout *cutout, const tl_patch *like)
{
    tl_window pixels = tl_sampled(receiver->pixels, planner->plan->request.layout.mask.sampling);
    tl_cut_within(bounds, count, &pixels, &planner->trapezoids, planner->arena);
    if (!planner->trapezoids.count)
        return;
    const tl_patch patch = {.paint = TL_PAINT_SILHOUETTE,
                            .phase = like->phase,
                            .order = like->order,
                            .light_number = like->light_number,
                            .cutout =
                                cutout ? tl_planner_keep(planner, cutout, sizeof *cutout) : NULL};
    /* Kernels measure from a patch's left side, so it must be near. */
    double left = INFINITY;
    for (size_t i = 0; i < planner->trapezoids.count; i++)
        left = tl_min(left, tl_leftmost(&planner->trapezoids.items[i]));
    pixels.left = tl_column_after(&pixels, left - 1);
    tl_planner_add_patch(planner, &pixels, &patch);
}

void tl_add_silhouette(tl_planner *planner, const tl_silhouette *s, const tl_receiver *receiver,
                       const tl_patch *patch)
{
    const tl_point foot = tl_point_of(s->billboard->def.position);
    const tl_ramp behind = tl_foot_ramp(receiver, foot, s->away);
    /* Where the ray to a pixel meets the picture: so far right and so high, each over `divisor`. */
    const tl_ramp right = tl_foot_ramp(receiver, foot, tl_right_of(s->away));
    tl_ramp divisor = one, up = tl_mix_ramps(behind, s->height, one, 0);
    if (s->distance > 0) {
        divisor = tl_mix_ramps(one, 1, behind, 1 / s->distance);
        up = tl_mix_ramps(behind, s->height / s->distance, receiver->height, 1);
    }
    const tl_box picture = s->billboard->picture;
    const double width = picture.right - picture.left, height = picture.bottom - picture.top;
    const tl_ramp across = tl_mix_ramps(right, 1 / width, divisor, -picture.left / width);
    const tl_ramp down = tl_mix_ramps(up, -1 / height, divisor, -picture.top / height);
    tl_cutout cutout;
    if (!tl_make_cutout(planner->world, s->billboard, across, down, divisor, &cutout))
        return;
    cutout.opacity = s->opacity;
    /* It starts a little more than a nudge behind the foot, so that a query there is never in it.
     */
    const double gap = TL_STEP_OFF_EDGE_PX + fabs(behind.per_column) * TL_NUDGE_RIGHT_PIXELS +
                       fabs(behind.per_row) * TL_NUDGE_DOWN_PIXELS;
    const tl_ramp bounds[] = {
        across,
        tl_mix_ramps(divisor, 1, across, -1),
        down,
        tl_mix_ramps(divisor, 1, down, -1),
        tl_mix_ramps(behind, 1, one, -gap),
        tl_mix_ramps(one, s->length, behind, -1),
    };
    add_within(planner, bounds, TL_COUNT_OF(bounds), receiver, &cutout, patch);
}

/* How many times as far from the light as an edge each pixel's foot is. The edge is measured from
 * the light. */
static tl_ramp times_as_far(const tl_receiver *receiver, tl_point centre, tl_point from,
                            tl_point to)
{
    return tl_foot_ramp(receiver, centre,
                        tl_times(tl_right_of(tl_sub(from, to)), 1 / tl_cross(from, to)));
}

int tl_bound_low_shadow(const tl_filter *edge, tl_point centre, double light_height,
                        const tl_receiver *receiver, tl_ramp *bounds)
{
    const tl_point from = tl_sub(edge->from, centre), to = tl_sub(edge->to, centre);
    const tl_ramp times = times_as_far(receiver, centre, from, to);
    const tl_ramp fall = tl_mix_ramps(one, light_height, receiver->height, -1);
    const tl_ramp found[] = {
        tl_foot_ramp(receiver, centre, tl_right_of(from)),
        tl_foot_ramp(receiver, centre, tl_right_of(tl_times(to, -1))),
        tl_mix_ramps(times, 1, one, -1),
        tl_mix_ramps(fall, 1, times, edge->height - light_height),
    };
    memcpy(bounds, found, sizeof found);
    return TL_COUNT_OF(found);
}

void tl_add_low_shadow(tl_planner *planner, const tl_filter *edge, tl_point centre,
                       double light_height, const tl_receiver *receiver, const tl_patch *patch)
{
    tl_ramp bounds[TL_MOST_BOUNDS];
    add_within(planner, bounds, tl_bound_low_shadow(edge, centre, light_height, receiver, bounds),
               receiver, NULL, patch);
}

/*
 * A ray meets it if it is not all above or all below it between the slice's edges, or between the
 * near edge and the pixel. Heights are measured from the light.
 */
int tl_bound_slice_shadow(const tl_overhead *overhead, const tl_slice *slice, tl_point centre,
                          double light_height, const tl_receiver *receiver, tl_ramp *bounds)
{
    const double bottom = overhead->bottom - light_height, top = overhead->top - light_height;
    const tl_ramp climb = tl_mix_ramps(receiver->height, 1, one, -light_height);
    const tl_ramp far = times_as_far(receiver, centre, slice->far[0], slice->far[1]);
    int count = 0;
    bounds[count++] = tl_foot_ramp(receiver, centre, tl_right_of(slice->first_ray));
    bounds[count++] = tl_foot_ramp(receiver, centre, tl_right_of(tl_times(slice->last_ray, -1)));
    if (bottom >= 0) {
        bounds[count++] = tl_mix_ramps(climb, 1, one, -bottom);
        bounds[count++] = tl_mix_ramps(climb, 1, far, -bottom);
    } else if (top < 0) {
        bounds[count++] = tl_mix_ramps(climb, -1, one, top);
        bounds[count++] = tl_mix_ramps(climb, -1, far, top);
    }
    if (slice->has_near) {
        const tl_ramp near = times_as_far(receiver, centre, slice->near[0], slice->near[1]);
        bounds[count++] = tl_mix_ramps(near, 1, one, -1);
        if (top >= 0)
            bounds[count++] = tl_mix_ramps(climb, -1, near, top);
        if (bottom < 0)
            bounds[count++] = tl_mix_ramps(climb, 1, near, -bottom);
    }
    return count;
}

void tl_add_bounded_shadow(tl_planner *planner, const tl_ramp *bounds, int count,
                           const tl_receiver *receiver, const tl_patch *patch)
{
    add_within(planner, bounds, count, receiver, NULL, patch);
}
