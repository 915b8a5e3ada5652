/* Works out the values that each pixel may have, and finds the first that has another. */
#include "support/compare.h"

#include <math.h>
#include <stdio.h>

typedef struct judge {
    const scene *scene;
    const framing *frame;
    source *sources;
    double pixel; /* In world units. */
} judge;

/* The least and the most that each channel of a pixel may be, in 255ths. */
typedef struct bounds {
    double low[3], high[3];
} bounds;

framing plain_framing(const scene *s)
{
    return (framing){
        .area = {0, 0, s->width, s->height},
        .scale = {1, 1},
        .background = WHITE,
        .tolerance = 2,
        .mask_scale = 1,
    };
}

point point_shown(const scene *s, const framing *frame, int x, int y)
{
    return (point){s->camera.x + (x - frame->corner.x + 0.5) / frame->scale.x / s->zoom,
                   s->camera.y + (y - frame->corner.y + 0.5) / frame->scale.y / s->zoom};
}

/* The least and most of one light's strength that a point may get. */
static void light_bounds(const judge *j, int index, point at, bool allow_edges, double share[2])
{
    const tl_light_def *light = &j->scene->lights[index];
    const source *from = &j->sources[index];
    /* A coarse mask may be dimmed a texel from an edge, and then spreads that a texel each way. */
    const double blur = j->frame->mask_scale > 1 ? 3 * j->frame->mask_scale * j->pixel : 0;
    const double reach = allow_edges ? SDL_max(j->pixel, blur) : 0;
    const double distance = reference_distance(from, at);
    share[0] = share[1] = 0;
    if (!light->enabled || light->radius == 0 || distance >= light->radius + reach)
        return;
    if (allow_edges && reference_edge_is_near(from, at, reach)) {
        share[1] = reference_falloff(light, fmax(distance - blur, 0));
        if (light->falloff == TL_FALLOFF_NONE)
            share[1] = 1;
    } else if (reference_sees(from, at)) {
        share[0] = share[1] = reference_falloff(light, distance);
        if (light->falloff == TL_FALLOFF_NONE && distance > light->radius - reach) {
            share[0] = 0;
            share[1] = 1;
        }
    }
}

static bounds point_bounds(const judge *j, point at, bool allow_edges)
{
    const tl_color ambient = j->scene->world.ambient;
    bounds b = {{ambient.r, ambient.g, ambient.b}, {ambient.r, ambient.g, ambient.b}};
    double tolerance = j->frame->tolerance;
    for (int i = 0; i < j->scene->light_count; i++) {
        const tl_light_def *light = &j->scene->lights[i];
        const double color[] = {light->color.r, light->color.g, light->color.b};
        double share[2];
        light_bounds(j, i, at, allow_edges, share);
        tolerance += j->frame->on_gpu && share[1] > 0;
        for (int c = 0; c < 3; c++) {
            b.low[c] += color[c] * light->intensity * share[0];
            b.high[c] += color[c] * light->intensity * share[1];
        }
    }
    for (int c = 0; c < 3; c++) {
        const int background = channel_of(j->frame->background, c);
        const int product_rounding = background < 255;
        b.low[c] = (SDL_min(b.low[c], 1) - tolerance / 255) * background - product_rounding;
        b.high[c] = (SDL_min(b.high[c], 1) + tolerance / 255) * background + product_rounding;
    }
    return b;
}

static bool is_within(Uint32 argb, const bounds *b)
{
    for (int c = 0; c < 3; c++)
        if (channel_of(argb, c) < b->low[c] || channel_of(argb, c) > b->high[c])
            return false;
    return true;
}

/* Searching for edges is slow, so it is done only when the value at the point itself won't do. */
static bool point_allows(const judge *j, point at, Uint32 argb, bounds *b)
{
    *b = point_bounds(j, at, false);
    if (!is_within(argb, b))
        *b = point_bounds(j, at, true);
    return is_within(argb, b);
}

static bool pixel_allows(const judge *j, point at, Uint32 argb, bounds *b)
{
    const double size = j->frame->pixel_size;
    if (size == 0)
        return point_allows(j, at, argb, b);
    /* A pixel whose centre is on the border of two squares may show either. */
    const double doubt = j->pixel / 64;
    for (int i = 0; i < 4; i++) {
        const point centre = {(floor((at.x + (i % 2 ? doubt : -doubt)) / size) + 0.5) * size,
                              (floor((at.y + (i / 2 ? doubt : -doubt)) / size) + 0.5) * size};
        if (point_allows(j, centre, argb, b))
            return true;
    }
    return false;
}

static void judge_pixel(const judge *j, int x, int y, Uint32 argb, mismatch *result)
{
    const Uint32 before = j->frame->background;
    const point at = point_shown(j->scene, j->frame, x, y);
    const bool is_lit = SDL_PointInRect(&(SDL_Point){x, y}, &j->frame->area);
    bounds b;
    if (is_lit ? argb >> 24 != before >> 24 : argb != before) {
        result->found = true;
        snprintf(result->text, sizeof result->text, "pixel (%d, %d) went from %08x to %08x: %s", x,
                 y, (unsigned)before, (unsigned)argb,
                 is_lit ? "its alpha must be kept" : "it is outside the lit area");
    } else if (is_lit && !pixel_allows(j, at, argb, &b)) {
        result->found = true;
        snprintf(result->text, sizeof result->text,
                 "pixel (%d, %d), world (%.3f, %.3f), is %d %d %d, not %.1f..%.1f %.1f..%.1f "
                 "%.1f..%.1f",
                 x, y, at.x, at.y, channel_of(argb, 0), channel_of(argb, 1), channel_of(argb, 2),
                 b.low[0], b.high[0], b.low[1], b.high[1], b.low[2], b.high[2]);
    }
}

mismatch find_mismatch(const scene *s, const framing *frame, const SDL_Surface *picture)
{
    const judge j = {s, frame, calloc((size_t)s->light_count + 1, sizeof(source)),
                     1 / (s->zoom * fmin(frame->scale.x, frame->scale.y))};
    require(j.sources, "no memory for the sources");
    for (int i = 0; i < s->light_count; i++)
        j.sources[i] = reference_source(&s->world, s->lights[i].position);
    mismatch result = {0};
    for (int y = 0; y < picture->h && !result.found; y++)
        for (int x = 0; x < picture->w && !result.found; x++)
            judge_pixel(&j, x, y, *picture_pixel(picture, x, y), &result);
    free(j.sources);
    return result;
}

void assert_matches_and_free(const scene *s, const framing *frame, SDL_Surface *picture)
{
    const mismatch result = find_mismatch(s, frame, picture);
    SDL_FreeSurface(picture);
    if (result.found)
        scene_print(s);
    require(!result.found, "%s", result.text);
}
