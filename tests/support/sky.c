/* Follows rays toward the sun, one point at a time. */
#include "support/sky.h"

#include "support/billboard.h"

#include <math.h>

enum {
    RIM_SAMPLES = 96,
    SPREAD_SAMPLES = 192
};

static bool is_roofed(const scene *s, point at)
{
    return reference_tile(s, reference_cell(&s->world, at))->roof > 0;
}

/*
 * The sun is a level ellipse, on which `in_sun` is a point of the unit disc. Across, it looks as
 * wide as its size says. Along the shadows the floor's slant stretches it, by no more than half of
 * one.
 */
static point shadow_per_height(const tl_sun *sun, point in_sun)
{
    const double degree = acos(-1) / 180;
    const double elevation = fmax(sun->elevation * degree, atan(1.0 / TL_MAX_SHADOW_STRETCH));
    const double across = tan(sun->size / 2 * degree) / sin(elevation), length = 1 / tan(elevation);
    const double along = fmin(across / sin(elevation), fmax(across, length / 2));
    const point ahead =
        point_along((point){0, 0}, heading(sun->direction), length + along * in_sun.x);
    return point_along(ahead, heading(sun->direction + 90), across * in_sun.y);
}

static bool is_ray_stopped(const terrain *land, point at, point in_sun)
{
    const scene *s = land->scene;
    if (s->sun.elevation <= 0 || s->sun.intensity == 0 || is_roofed(s, at))
        return true;
    const double rise = 4096 * s->world.tile_size.x;
    const point end = point_along(at, shadow_per_height(&s->sun, in_sun), -rise);
    const double height = terrain_height(land, at);
    /* The ray climbs, so it is lowest where it enters a thing. */
    for (walk w = {&s->world, at, end, reference_cell(&s->world, at), 0}; walk_on(&w);)
        if (height + rise * w.time <
            fmax(reference_top(s, w.tile), reference_tile(s, w.tile)->roof))
            return true;
    for (int index = 0; index < land->body_count; index++) {
        const body *b = &land->bodies[index];
        crossing found[SCENE_MOST_CORNERS];
        for (int i = figure_crossings(&b->figure, at, end, found) - 1; i >= 0; i--)
            if (!b->is_glass && height + rise * found[i].time < b->height)
                return true;
    }
    for (const prism *p = land->prisms; p < land->prisms + land->prism_count; p++)
        if (height < p->def->height && prism_meets(p, at, height, end, height + rise))
            return true;
    return false;
}

bool sky_is_shaded(const terrain *land, point at)
{
    return is_ray_stopped(land, at, (point){0, 0});
}

double sky_share_seen(const terrain *land, point at)
{
    int seen = 0;
    for (int i = 0; i < SPREAD_SAMPLES; i++)
        seen += !is_ray_stopped(land, at, sunflower(i, SPREAD_SAMPLES));
    return (double)seen / SPREAD_SAMPLES;
}

static bool is_in_penumbra(const terrain *land, point at)
{
    const bool is_shaded = sky_is_shaded(land, at);
    for (int i = 0; i < RIM_SAMPLES + SPREAD_SAMPLES && land->scene->sun.size > 0; i++) {
        const point in_sun = i < RIM_SAMPLES ? heading(360.0 * (i * 37 + 0.3) / RIM_SAMPLES)
                                             : sunflower(i - RIM_SAMPLES, SPREAD_SAMPLES);
        if (is_ray_stopped(land, at, in_sun) != is_shaded)
            return true;
    }
    return false;
}

double sky_share_on_face(const tl_sun *sun, double direction, bool indoors)
{
    const double facing = -dot_product(heading(direction), heading(sun->direction));
    return sun->elevation <= 0 ? 0 : (3 + facing) / 4 * (indoors ? 1 - sun->shadow : 1);
}

/* For a billboard's base, which may reach onto a face. That is shaded only if it is indoors. */
static bool stands_in_shade(const terrain *land, point at)
{
    const spot under = spot_on_map(land, at);
    return under.surface == ON_FACE ? is_roofed(land->scene, under.foot) : sky_is_shaded(land, at);
}

span sky_share_of_base(const terrain *land, const tl_billboard_def *def)
{
    span share = {0};
    for (int i = 0; i < BASE_SAMPLES; i++)
        share = span_sum(
            share, span_of(!stands_in_shade(land, billboard_base_sample(land->scene, def, i))));
    return span_times(share, span_of(1.0 / BASE_SAMPLES));
}

static bool is_on_a_top(const terrain *land, point at)
{
    const double height = terrain_height(land, at);
    if (height == 0)
        return false;
    for (const body *b = land->bodies; b < land->bodies + land->body_count; b++)
        if (!b->is_glass && b->height == height && figure_holds(&b->figure, at))
            return true;
    return reference_is_whole_wall(
        reference_tile(land->scene, reference_cell(&land->scene->world, at)));
}

static span strongest_silhouette(const terrain *land, const span *bases, const spot *here)
{
    const scene *s = land->scene;
    span strongest = {0};
    for (int i = 0; i < s->billboard_count && here->surface != ON_BLOCK_TOP; i++) {
        const tl_billboard_def *def = &s->billboards[i];
        const double alpha = def->shadow * billboard_sun_silhouette(s, def, here->foot);
        if (alpha > 0 && !spot_is_on(s, here, i) &&
            (here->surface == ON_BILLBOARD || !is_on_a_top(land, here->foot)))
            strongest = span_greater(strongest, span_times(bases[i], span_of(alpha)));
    }
    return strongest;
}

span sky_share(const terrain *land, const span *bases, const spot *here, bool penumbrae)
{
    const tl_sun *sun = &land->scene->sun;
    if (sun->elevation <= 0 || sun->intensity == 0)
        return span_of(0);
    if (here->kind == TL_BILLBOARD_OVERHEAD)
        return span_of(1);
    if (here->kind == TL_BILLBOARD_FACE) {
        const point foot = point_of(land->scene->billboards[here->billboard].position);
        return span_of(
            sky_share_on_face(sun, face_direction(TL_FACE_SOUTH), is_roofed(land->scene, foot)));
    }
    if (here->surface == ON_FACE || here->surface == ON_BLOCK_SIDE)
        return span_of(sky_share_on_face(sun, here->facing, is_roofed(land->scene, here->foot)));
    span dark = (here->surface == ON_BILLBOARD ? stands_in_shade : sky_is_shaded)(land, here->foot)
                    ? span_of(1)
                    : strongest_silhouette(land, bases, here);
    if (penumbrae && is_in_penumbra(land, here->foot))
        dark = (span){0, 1};
    return span_rest(span_times(dark, span_of(sun->shadow)));
}

static double opacity_at(const tl_shadow_def *shadow, const spot *here)
{
    const point offset = point_less(here->at, point_of(shadow->position));
    const bool is_inside =
        here->height <= shadow->height &&
        length_of((point){offset.x / shadow->radius.x, offset.y / shadow->radius.y}) < 1;
    return is_inside ? shadow->opacity : 0;
}

double sky_drop_factor(const scene *s, const spot *here, double strength)
{
    if (here->surface != ON_FLOOR && here->surface != ON_FACE)
        return 1;
    double factor = 1;
    for (int i = 0; i < s->shadow_count; i++) {
        /* Of each stage only the strongest counts, and of equals the first. */
        double opacity = opacity_at(&s->shadows[i], here);
        for (int other = 0; other < s->shadow_count && opacity > 0; other++) {
            const double rival = opacity_at(&s->shadows[other], here);
            if (s->shadows[other].stage == s->shadows[i].stage &&
                (rival > opacity || (rival == opacity && other < i)))
                opacity = 0;
        }
        factor *= 1 - strength * opacity;
    }
    return factor;
}

bool sky_volume_covers(const scene *s, const tl_volume_def *volume, point at)
{
    /* Going toward the sun, a ray enters by the edges that face away from it. */
    const figure outline = figure_of(&volume->shape);
    const point end = point_along(at, heading(s->sun.direction), -volume->length);
    crossing found[SCENE_MOST_CORNERS];
    for (int i = figure_crossings(&outline, at, end, found) - 1; i >= 0; i--)
        if (volume->invert ? found[i].leaves : found[i].enters)
            return true;
    return false;
}
