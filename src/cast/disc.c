/*
 * A wall may cut into a source. The largest disc goes at the centroid of the part that the centre
 * still sees. The rest of that part is split in two, and each half gets a disc at its centroid.
 * Centroids, areas and distances all change smoothly as things move, and a disc fades out before it
 * is dropped, so the light never jumps.
 */
#include "cast/disc.h"

/* Areas are summed over this many thin slices in each half of the disc, one ray for each. */
#define RAYS 32

/* A side disc is not worth casting from if it has less than this share of the light. */
#define LEAST_SHARE 0.02

/* An area, and its centroid. */
typedef struct mass {
    tl_point at;
    double area;
} mass;

/* The part of the source that its centre sees. Points are measured from the eye. */
typedef struct view {
    const tl_corners *outline;
    double radius;
    tl_point rays[2 * RAYS];
    double lengths[2 * RAYS];
} view;

/*
 * A ray that started beyond something low would miss it. So such things cut the source as barriers
 * do, unless they are too low to touch a ball of the source's size at the light's height.
 */
static void add_low_edges(tl_fitter *fitter, const tl_obstacles *obstacles,
                          const tl_light_def *light)
{
    const double radius = light->source_radius;
    const tl_point eye = fitter->cast.eye.position;
    for (size_t i = 0; i < obstacles->filters.count; i++) {
        const tl_filter *filter = &obstacles->filters.items[i];
        if (tl_is_pane(filter) || filter->height < light->height - radius)
            continue;
        const tl_point gap =
            tl_nearest_on_segment(tl_sub(filter->from, eye), tl_sub(filter->to, eye));
        if (tl_dot(gap, gap) < radius * radius)
            TL_APPEND(fitter->arena, &fitter->near,
                      (tl_barrier){.from = filter->from, .to = filter->to});
    }
}

/* Finds the outline of what the centre sees, up to the front of each thing, clockwise. */
static void look_round(tl_fitter *fitter, const tl_obstacles *obstacles, const tl_light_def *light)
{
    const double radius = light->source_radius;
    /* All of a source must be on one side of a pane, for its penumbrae to add up. */
    for (size_t i = 0; i < fitter->panes.count; i++)
        TL_APPEND(
            fitter->arena, &fitter->near,
            (tl_barrier){.from = fitter->panes.items[i].from, .to = fitter->panes.items[i].to});
    const size_t solid_count = fitter->near.count;
    add_low_edges(fitter, obstacles, light);
    const tl_barriers all = {fitter->near.items, fitter->near.count};
    tl_cast *cast = &fitter->cast;
    tl_outline *outline = &fitter->outline;
    cast->walls = TL_WALLS_DARK;
    fitter->view.count = 0;
    for (cast->direction = -1; cast->direction <= 1; cast->direction += 2) {
        if (!tl_aim_cast(cast, tl_box_around(cast->eye.position, 2 * radius, 2 * radius)))
            continue;
        tl_cast_outline(cast, outline);
        tl_apply_barriers(cast, all, false, outline, &fitter->envelope);
        tl_apply_barriers(cast, (tl_barriers){all.items, solid_count}, true, outline,
                          &fitter->envelope);
        for (size_t i = 0, count = 2 * outline->edges.count; i < count; i++) {
            const size_t end = cast->direction < 0 ? i : count - 1 - i;
            const tl_edge *edge = &outline->edges.items[end / 2];
            const tl_point corner = end % 2 ? edge->to : edge->from;
            TL_APPEND(fitter->arena, &fitter->view,
                      (tl_point){corner.x, corner.y * cast->direction});
        }
    }
}

/* The radius of the largest disc about a point that is in view and within the source. */
static double room_at(const view *v, tl_point point)
{
    const tl_point *corners = v->outline->items;
    const int count = (int)v->outline->count;
    double squared = INFINITY;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const tl_point gap =
            tl_nearest_on_segment(tl_sub(corners[before], point), tl_sub(corners[i], point));
        squared = tl_min(squared, tl_dot(gap, gap));
    }
    return tl_polygon_contains(corners, count, point)
               ? tl_min(sqrt(squared), v->radius - tl_length(point))
               : 0;
}

/* A point's direction, in slices clockwise from the left. `is_upper` settles a level one. */
static double place_of(tl_point point, bool is_upper)
{
    const double from_left = atan2(fabs(point.y), -point.x) * RAYS / TL_PI;
    return is_upper ? from_left : 2 * RAYS - from_left;
}

static tl_point ray_at(double place)
{
    return (tl_point){-cos(place * TL_PI / RAYS), -sin(place * TL_PI / RAYS)};
}

/*
 * Finds how far each slice reaches. An edge counts by how much of the slice it spans, so that
 * nothing jumps when a corner crosses a ray.
 */
static void measure_sectors(view *v)
{
    const tl_point turn = {cos(TL_PI / RAYS), sin(TL_PI / RAYS)};
    for (int i = 0; i < 2 * RAYS; i++) {
        v->rays[i] = i ? tl_turn(v->rays[i - 1], turn) : ray_at(0.5);
        v->lengths[i] = 0;
    }
    for (size_t corner = 0; corner < v->outline->count; corner += 2) {
        const tl_point a = v->outline->items[corner], b = v->outline->items[corner + 1];
        const double first = place_of(a, a.y + b.y < 0), last = place_of(b, a.y + b.y < 0);
        for (int i = (int)first; first < last && i < tl_min(last, 2 * RAYS); i++) {
            const double from = tl_max(first, i), to = tl_min(last, i + 1);
            const tl_point ray = to - from == 1 ? v->rays[i] : ray_at((from + to) / 2);
            const double length =
                tl_clamp(tl_cross(a, b) / tl_cross(ray, tl_sub(b, a)), 0, v->radius);
            v->lengths[i] += (to - from) * length * length;
        }
    }
    for (int i = 0; i < 2 * RAYS; i++)
        v->lengths[i] = sqrt(v->lengths[i]);
}

static mass mass_along(tl_point ray, double from, double to)
{
    const double sum = from + to, middle = sum > 0 ? 2 * (sum - from * to / sum) / 3 : 0;
    return (mass){tl_times(ray, middle), TL_PI / RAYS * (to * to - from * from) / 2};
}

static mass merged(mass a, mass b)
{
    const double area = a.area + b.area;
    return area > 0 ? (mass){tl_add(a.at, tl_times(tl_sub(b.at, a.at), b.area / area)), area} : a;
}

/* The parts of the view outside a disc: for each slice, one before the disc and one beyond it. */
static void list_leftovers(const view *v, const tl_source *disc, mass leftovers[4 * RAYS])
{
    for (int i = 0; i < 2 * RAYS; i++) {
        const tl_point ray = v->rays[i];
        const double aside = tl_cross(ray, disc->centre), ahead = tl_dot(ray, disc->centre);
        const double half = sqrt(tl_max(disc->radius * disc->radius - aside * aside, 0));
        const double end = v->lengths[i];
        *leftovers++ = mass_along(ray, 0, tl_clamp(ahead - half, 0, end));
        *leftovers++ = mass_along(ray, tl_clamp(ahead + half, 0, end), end);
    }
}

/*
 * The principal axis of the leftovers about `centre`: the one along which they spread furthest. Its
 * length is 0 if they spread alike in every direction, and 1 if they lie on a line.
 */
static tl_point longest_axis(const mass leftovers[4 * RAYS], tl_point centre)
{
    tl_point doubled = {0, 0}; /* at twice the axis's angle, so that opposite masses agree */
    double total = TL_ALMOST_ZERO;
    for (int i = 0; i < 4 * RAYS; i++) {
        const tl_point offset = tl_sub(leftovers[i].at, centre);
        doubled = tl_add(doubled, tl_times(tl_turn(offset, offset), leftovers[i].area));
        total += leftovers[i].area * tl_dot(offset, offset);
    }
    const double angle = atan2(doubled.y, doubled.x) / 2;
    return tl_times((tl_point){cos(angle), sin(angle)}, tl_length(doubled) / total);
}

/* Places the middle disc and the two side discs. Each `share` is left as an area, maybe 0. */
static void place_discs(const view *v, tl_source discs[3])
{
    mass whole = {0}, halves[2] = {0}, leftovers[4 * RAYS];
    for (int i = 0; i < 2 * RAYS; i++)
        whole = merged(whole, mass_along(v->rays[i], 0, v->lengths[i]));
    const double radius = room_at(v, whole.at);
    discs[0] = (tl_source){whole.at, radius, .share = TL_PI * radius * radius};
    list_leftovers(v, discs, leftovers);
    const tl_point axis = longest_axis(leftovers, whole.at);
    for (int i = 0; i < 4 * RAYS; i++) {
        mass *half = &halves[tl_dot(tl_sub(leftovers[i].at, whole.at), axis) > 0];
        *half = merged(*half, leftovers[i]);
    }
    /* A side disc fades out as its centre nears a shadow, or as the axis becomes uncertain. */
    const double clearness = tl_min(8 * tl_length(axis), 1), narrow = sqrt(whole.area) / 8;
    for (int i = 0; i < 2; i++) {
        const double room = room_at(v, halves[i].at);
        const double area = tl_max(halves[i].area - LEAST_SHARE * whole.area, 0);
        discs[1 + i] =
            (tl_source){halves[i].at, room, .share = area * clearness * tl_min(room / narrow, 1)};
    }
}

void tl_fit_disc(tl_fitter *fitter, const tl_obstacles *obstacles, const tl_light_def *light,
                 tl_sources *sources)
{
    const double radius = light->source_radius;
    look_round(fitter, obstacles, light);
    if (tl_arena_ran_out(fitter->arena) || !fitter->view.count)
        return;
    view v;
    v.outline = &fitter->view;
    v.radius = radius;
    tl_source discs[3] = {{.radius = radius, .share = 1}};
    if (room_at(&v, (tl_point){0, 0}) < radius) {
        measure_sectors(&v);
        place_discs(&v, discs);
    }
    const double total = discs[0].share + discs[1].share + discs[2].share;
    for (const tl_source *disc = discs; disc < discs + 3; disc++)
        if (disc->share > 0 && disc->radius > TL_SMALLEST_DISC_PX)
            TL_APPEND(fitter->arena, sources,
                      (tl_source){tl_add(fitter->cast.eye.position, disc->centre),
                                  disc->radius * TL_DISC_KEPT_SHARE, .share = disc->share / total});
}
