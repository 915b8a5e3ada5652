#include "plan/fence_view.h"

#include "raster/convex.h"
#include "raster/kernels/fence_share.h" /* built here as plain C */

/* Half the width of a penumbra that is as steep as a smooth edge. None is made any narrower. */
#define SMOOTH_BLUR_PIXELS 0.5

/* Along rays that graze a fence, its tip is blurred at most this many times as far. Any further
 * would show as a streak in the shadow of the next fence. */
#define LONGEST_BLUR 4

/* Where two fences meet, their shadows must fit exactly. This only keeps rounding from showing. */
#define JOINT_BLUR_PIXELS 0.01

/* A source's points are `x` times one axis plus `y` times another, so chosen that only `x` takes
 * them toward the fence. Depths are in front of it, and asides along it from its start. */
typedef struct facing {
    tl_point along, inward; /* unit vectors */
    double length;
    double depth, depth_per_x;
    double aside, aside_per_x, aside_per_y;
    double aside_lost; /* when it is measured from the other end */
    double clearance;  /* of the source over the fence, or 1 for the sun */
} facing;

static facing face(const tl_fence *fence, const tl_wide_source *source)
{
    const bool is_sun = source->height == INFINITY;
    const tl_point run = tl_sub(fence->to, fence->from);
    const tl_point centre = is_sun ? source->centre : tl_sub(source->centre, fence->from);
    facing f = {.length = tl_length(run)};
    f.along = tl_times(run, 1 / (f.length + TL_ALMOST_ZERO));
    f.inward = tl_right_of(f.along);
    const tl_point depths = {tl_dot(f.inward, source->axes[0]), tl_dot(f.inward, source->axes[1])};
    const tl_point asides = {tl_dot(f.along, source->axes[0]), tl_dot(f.along, source->axes[1])};
    f.depth_per_x = tl_length(depths);
    const tl_point x = f.depth_per_x > 0 ? tl_times(depths, 1 / f.depth_per_x) : (tl_point){1, 0};
    f.depth = tl_dot(f.inward, centre);
    f.aside = tl_dot(f.along, centre);
    f.aside_per_x = tl_dot(asides, x);
    f.aside_per_y = fabs(tl_cross(asides, x));
    f.aside_lost = is_sun ? 0 : f.length;
    f.clearance = is_sun ? 1 : tl_max(source->height - fence->height, 0);
    return f;
}

static tl_ramp plus(tl_ramp ramp, double value)
{
    ramp.start += value;
    return ramp;
}

static tl_ramp below_top(const tl_fence *fence, const tl_receiver *receiver)
{
    return tl_mix_ramps(receiver->height, -1, (tl_ramp){fence->height, 0, 0}, 1);
}

/*
 * Bounds the shadow by the outermost ray past one end. `inside` is how far pixels are along from
 * that end toward the other, and the asides run the same way. False if such rays can lie along the
 * fence.
 */
static bool bound_side(const facing *f, double aside, double aside_per_x, tl_ramp inside,
                       tl_ramp behind, double margin, tl_ramp *bound)
{
    const double depth = f->depth, spread = f->depth_per_x;
    const double clear = depth * depth - spread * spread,
                 turn = depth * aside_per_x - spread * aside;
    const double square = turn * turn + f->aside_per_y * f->aside_per_y * clear;
    if (square < 0 || fabs(clear) <= TL_GRAZING_SOURCE_SHARE * spread * spread ||
        (clear < 0 && turn <= 0))
        return false;
    /* The slope of a tangent from the end to the source is this over `clear`. */
    const double slope = (aside * depth - aside_per_x * spread + sqrt(square)) / clear;
    *bound = plus(tl_mix_ramps(inside, 1, behind, slope), margin * (1 + fabs(slope)));
    return true;
}

int tl_bound_fence(const tl_fence *fence, const tl_wide_source *source, const tl_receiver *receiver,
                   tl_ramp bounds[TL_FENCE_BOUNDS])
{
    const facing f = face(fence, source);
    if (f.length == 0 || f.depth + f.depth_per_x <= 0)
        return 0;
    /* The bounds must not cut a pixel in which the shadow shows, or it would fade twice. */
    const double margin = TL_FENCE_SPILL_PIXELS * tl_receiver_pixel(receiver);
    const bool is_smooth = receiver->pixels.sampling == TL_SAMPLE_AREA;
    const tl_ramp behind = tl_foot_ramp(receiver, fence->from, tl_times(f.inward, -1));
    const tl_ramp along = tl_foot_ramp(receiver, fence->from, f.along);
    const tl_ramp below = below_top(fence, receiver);
    int count = 0;
    bounds[count++] = plus(behind, is_smooth ? margin : 0);
    bounds[count++] = below;
    bounds[count++] =
        tl_mix_ramps(below, f.depth + f.depth_per_x, plus(behind, -margin), -f.clearance);
    for (int way = 1; way >= -1; way -= 2) {
        const tl_ramp inside =
            way > 0 ? along : tl_mix_ramps(along, -1, (tl_ramp){f.length, 0, 0}, 1);
        const double aside = way > 0 ? f.aside : f.aside_lost - f.aside;
        const double furthest = aside + tl_length((tl_point){f.aside_per_x, f.aside_per_y});
        count += bound_side(&f, aside, way * f.aside_per_x, inside, behind, margin, &bounds[count]);
        bounds[count++] =
            tl_mix_ramps(plus(inside, margin), f.clearance, below, tl_max(furthest, 0));
    }
    return count;
}

/* In pixels, and moved as shapes are to settle ties. */
static tl_ramp in_pixels(tl_ramp ramp, const tl_receiver *receiver, double pixel)
{
    const tl_point nudge = tl_window_nudge(&receiver->pixels);
    ramp.start = tl_ramp_at(ramp, -nudge.x, -nudge.y);
    return tl_mix_ramps(ramp, 1 / pixel, ramp, 0);
}

tl_fence_view tl_view_fence(const tl_fence *fence, const tl_wide_source *source,
                            const tl_receiver *receiver)
{
    const facing f = face(fence, source);
    const double pixel = tl_receiver_pixel(receiver);
    const double asides[2] = {f.aside, f.aside - f.aside_lost};
    /* Only directions matter of the source, so it is scaled to where floats are safe. */
    const double scale = 1 / (hypot(f.depth, asides[0]) + hypot(f.depth, asides[1]) +
                              f.depth_per_x + fabs(f.aside_per_x) + f.aside_per_y);
    const bool is_smooth = receiver->pixels.sampling == TL_SAMPLE_AREA;
    tl_fence_view view = {
        .along = in_pixels(tl_foot_ramp(receiver, fence->from, f.along), receiver, pixel),
        .behind =
            in_pixels(tl_foot_ramp(receiver, fence->from, tl_times(f.inward, -1)), receiver, pixel),
        .below = tl_mix_ramps(below_top(fence, receiver), 1 / pixel, receiver->height, 0),
        .length = (float)(f.length / pixel),
        .clearance = (float)(f.clearance * scale),
        .depth = (float)(f.depth * scale),
        .depth_spread = (float)tl_max(f.depth_per_x * scale, TL_LEAST_SPREAD_SHARE),
        .slant = (float)(f.aside_per_x * scale),
        .aside_spread =
            source->is_line ? 0 : (float)tl_max(f.aside_per_y * scale, TL_LEAST_SPREAD_SHARE),
    };
    double cosine = 1;
    for (int end = 0; end < 2; end++) {
        const double distance = hypot(f.depth, asides[end]) + TL_ALMOST_ZERO;
        const double blur =
            is_smooth && fence->is_loose[end] ? SMOOTH_BLUR_PIXELS : JOINT_BLUR_PIXELS;
        view.ends[end].aside = (float)(asides[end] * scale);
        view.ends[end].blur = (float)tl_max(blur * distance * scale, TL_LEAST_SPREAD_SHARE);
        /* On the fence's line it goes no further along than across, or it would show in front. */
        view.ends[end].first_blur = (float)tl_max(
            tl_max(blur * f.depth, JOINT_BLUR_PIXELS * distance) * scale, TL_LEAST_SPREAD_SHARE);
        cosine = tl_min(cosine, f.depth / distance);
    }
    view.top_blur =
        is_smooth ? (float)(SMOOTH_BLUR_PIXELS * tl_clamp(cosine * LONGEST_BLUR, 0, 1)) : 0;
    return view;
}

static float share_hidden_at(const tl_fence *fence, const tl_wide_source *source,
                             const tl_receiver *point)
{
    tl_ramp bounds[TL_FENCE_BOUNDS];
    const int count = tl_bound_fence(fence, source, point, bounds);
    if (!count || !tl_is_within(bounds, count))
        return 0;
    const tl_fence_view view = tl_view_fence(fence, source, point);
    const fence_place place = {(float)view.along.start, (float)view.behind.start,
                               reach_at(&view, (float)view.below.start)};
    return share_hidden(&view, place);
}

float tl_share_fenced(const tl_fences *fences, const tl_point *corners,
                      const tl_wide_source *source, tl_point foot, double height)
{
    const tl_receiver point = {.foot = foot,
                               .per_column = {TL_POINT_PIXEL_PX, 0},
                               .per_row = {0, TL_POINT_PIXEL_PX},
                               .height = {height, 0, 0}};
    float sum = 0;
    for (size_t i = 0; i < fences->things.count; i++) {
        const tl_fenced *thing = &fences->things.items[i];
        sum += (float)(thing->lid.count && height < thing->lid_height &&
                       tl_polygon_contains(corners + thing->lid.first, thing->lid.count, foot));
        for (size_t k = thing->first; k < thing->end; k++) {
            const tl_fence *fence = &fences->list.items[k];
            const float share = height < fence->height ? share_hidden_at(fence, source, &point) : 0;
            sum += fence->kind == TL_FENCE_GAP ? -share : share;
        }
    }
    return (float)source->share * TL_MAX(sum, 0);
}
