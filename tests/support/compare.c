/* Works out the values that each pixel may have, and finds the first that has another. */
#include "support/compare.h"

#include "support/camera.h"
#include "support/lamp.h"
#include "support/look.h"
#include "support/sky.h"

#include <math.h>
#include <stdio.h>

struct judge {
    const scene *scene;
    const framing *frame;
    const terrain *land;
    lamp *lamps;
    double pixel; /* In world units, the longest way. */
    span sunlit_bases[SCENE_MOST_THINGS];
    int back_to_front[SCENE_MOST_THINGS]; /* Of billboards. */
    terrain own_land;
};

framing plain_framing(const scene *s)
{
    return (framing){
        .area = {0, 0, s->width, s->height},
        .scale = {1, 1},
        .background = s->background,
        .tolerance = 2,
        .mask_scale = 1,
    };
}

point point_shown(const scene *s, const framing *frame, int x, int y)
{
    return camera_to_world(s, (point){(x - frame->corner.x + 0.5) / frame->scale.x,
                                      (y - frame->corner.y + 0.5) / frame->scale.y});
}

/* What a surface gets at a point, before the look. */
typedef struct layer {
    shade light, glow;
    span drop;
    span cover; /* The share of what is behind it that it hides. */
    int lights; /* That reach it. */
    bool is_unlit;
} layer;

static span drop_near(const judge *j, const spot *here, double reach, double strength)
{
    span drop = span_of(sky_drop_factor(j->scene, here, strength));
    for (int i = 0; i < PROBE_COUNT && reach > 0 && j->scene->shadow_count; i++) {
        const spot there = spot_near(j->land, here, reach, i);
        drop = span_union(drop, span_of(sky_drop_factor(j->scene, &there, strength)));
    }
    return drop;
}

static shade emission_of(const spot *here)
{
    return shade_of(here->surface == ON_BILLBOARD ? (tl_color){0} : here->tile->emission);
}

static layer layer_of(const judge *j, const spot *here, leeway room)
{
    const scene *s = j->scene;
    if (here->kind == TL_BILLBOARD_UNLIT)
        return (layer){shade_of((tl_color){1, 1, 1}), .drop = span_of(1), .is_unlit = true};
    span sunlit = sky_share(j->land, j->sunlit_bases, here, room.penumbrae);
    shade emission = emission_of(here);
    for (int i = 0; i < PROBE_COUNT && room.reach > 0; i++) {
        const spot there = spot_near(j->land, here, room.reach, i);
        sunlit = span_union(sunlit, sky_share(j->land, j->sunlit_bases, &there, i < 16 && i % 2));
        emission = shade_each(emission, span_union, emission_of(&there));
    }
    const shade sun =
        shade_scaled(shade_of(s->sun.color), span_times(sunlit, span_of(s->sun.intensity)));
    shade by_mode[TL_LIGHT_GLOW + 1] = {[TL_LIGHT_SHINE] =
                                            shade_each(shade_of(s->world.ambient), span_sum, sun)};
    layer own = {.drop = drop_near(j, here, room.reach, 1)};
    for (int i = 0; i < s->light_count; i++) {
        const shade light = lamp_light(&j->lamps[i], here, room);
        by_mode[s->lights[i].mode] = shade_each(by_mode[s->lights[i].mode], span_sum, light);
        own.lights += light.channels[0].high + light.channels[1].high + light.channels[2].high > 0;
    }
    for (int c = 0; c < 3; c++) {
        const span sum = span_clamped(by_mode[TL_LIGHT_SHINE].channels[c], 0, 4);
        const span dark = by_mode[TL_LIGHT_DARKEN].channels[c];
        own.light.channels[c] = span_clamped(span_sum(sum, (span){-dark.high, -dark.low}), 0, 4);
    }
    own.light = shade_each(own.light, span_sum, emission);
    own.glow = by_mode[TL_LIGHT_GLOW];
    return own;
}

/* The ground, and then each billboard that may cover it, from back to front. Returns their count.
 */
static int find_layers(const judge *j, const spot *ground, leeway room, layer *layers)
{
    const int billboard_count = j->scene->billboard_count;
    span covers[SCENE_MOST_THINGS];
    for (int i = 0; i < billboard_count; i++)
        covers[i] = span_of(billboard_cover(j->land, i, ground));
    for (int probe = 0; probe < PROBE_COUNT && room.reach > 0 && billboard_count; probe++) {
        const spot near = spot_near(j->land, ground, room.reach, probe);
        for (int i = 0; i < billboard_count; i++)
            covers[i] = span_union(covers[i], span_of(billboard_cover(j->land, i, &near)));
    }
    int count = 0;
    layers[count++] = layer_of(j, ground, room);
    for (int i = 0; i < billboard_count; i++) {
        const int index = j->back_to_front[i];
        if (covers[index].high == 0)
            continue;
        const spot here = spot_on_billboard(j->land, index, ground->at);
        layers[count] = layer_of(j, &here, room);
        layers[count++].cover = covers[index];
    }
    return count;
}

static shade cut_to(shade light, double limit)
{
    for (int c = 0; c < 3; c++)
        light.channels[c] = span_clamped(light.channels[c], 0, limit);
    return light;
}

static shade mask_of(const scene *s, const layer *own)
{
    if (own->is_unlit)
        return own->light;
    const shade sum = cut_to(shade_each(own->light, span_sum, own->glow), 4);
    return shade_scaled(look_apply(s, sum, 1.0 / 255), own->drop);
}

static shade mixed(shade behind, shade front, span cover)
{
    for (int c = 0; c < 3; c++)
        behind.channels[c] =
            span_union(span_mixed(behind.channels[c], front.channels[c], cover.low),
                       span_mixed(behind.channels[c], front.channels[c], cover.high));
    return behind;
}

/* Whether glows, the look and drop shadows may come after a translucent pixel is mixed. */
static bool may_mix_first(const judge *j)
{
    bool may = j->frame->in_passes || j->scene->look.bands || j->scene->look.roll_off > 0;
    for (int i = 0; i < j->scene->light_count; i++)
        may |= j->scene->lights[i].mode == TL_LIGHT_GLOW;
    return may;
}

static shade ready_to_mix(const scene *s, shade light)
{
    return s->look.roll_off > 0 ? cut_to(light, 4) : look_limit(s, cut_to(light, 4));
}

/* This differs from mixing the layers' masks only where a billboard is partly transparent. */
static shade mask_of_mixture(const judge *j, const spot *ground, double reach, const layer *layers,
                             int count)
{
    layer all = layers[0];
    span shown = span_of(1);
    for (const layer *front = layers + 1; front < layers + count; front++) {
        const span cover = front->cover;
        shade light =
            mixed(ready_to_mix(j->scene, all.light), ready_to_mix(j->scene, front->light), cover);
        light = cover.low == 0 ? shade_each(light, span_union, all.light) : light;
        light = cover.high == 1 ? shade_each(light, span_union, front->light) : light;
        all.light = cover.low == 1 ? front->light : light;
        shown = span_times(shown, span_rest(cover));
    }
    all.drop =
        span_union(drop_near(j, ground, reach, shown.low), drop_near(j, ground, reach, shown.high));
    return mask_of(j->scene, &all);
}

/* The mask at a point, with the error that it is allowed. */
static shade mask_bounds(const judge *j, point at, leeway room)
{
    const spot ground = spot_shown(j->land, at);
    layer layers[1 + SCENE_MOST_THINGS];
    const int count = find_layers(j, &ground, room, layers);
    shade mask = mask_of(j->scene, layers);
    for (int i = 1; i < count; i++)
        mask = mixed(mask, mask_of(j->scene, &layers[i]), layers[i].cover);
    const layer *front = &layers[count - 1];
    if (count > 1 && may_mix_first(j) && !(front->is_unlit && front->cover.low == 1))
        mask = shade_each(mask, span_union, mask_of_mixture(j, &ground, room.reach, layers, count));
    const double tolerance = j->frame->tolerance + j->frame->on_gpu * layers[0].lights;
    for (int c = 0; c < 3; c++)
        mask.channels[c] = span_widened(mask.channels[c], tolerance / 255);
    return mask;
}

/* Blends one volume over a pixel. Its 8-bit colour and opacity may cost a level and a half. */
static shade under_volume(const judge *j, const tl_volume_def *volume, point at, bool allow_edges,
                          shade pixel)
{
    const bool covers = sky_volume_covers(j->scene, volume, at);
    /* A circle's sweep ends in slivers: at its start, or at its far end if it is inverted. */
    figure outline = figure_of(&volume->shape);
    if (volume->invert)
        outline.centre =
            point_along(outline.centre, heading(j->scene->sun.direction), volume->length);
    bool is_edge = false;
    for (int i = 0; i < PROBE_COUNT && allow_edges && !is_edge; i++)
        is_edge =
            sky_volume_covers(j->scene, volume, probe_near(&outline, at, j->pixel, i)) != covers;
    if (!covers && !is_edge)
        return pixel;
    shade blend =
        shade_each(shade_scaled(pixel, span_of(1 - volume->intensity)), span_sum,
                   shade_scaled(shade_of(volume->color), span_of(255 * volume->intensity)));
    for (int c = 0; c < 3; c++)
        blend.channels[c] = span_widened(blend.channels[c], 1.5);
    return is_edge ? shade_each(blend, span_union, pixel) : blend;
}

/* The least and the most that each channel of a pixel may be, in 255ths. */
static shade point_bounds(const judge *j, point at, leeway room)
{
    shade pixel = mask_bounds(j, at, room);
    for (int c = 0; c < 3; c++) {
        const int background = channel_of(j->frame->background, c);
        const int product_rounding = background < 255;
        const span product = span_times(pixel.channels[c], span_of(background));
        pixel.channels[c] = span_clamped(span_widened(product, product_rounding), 0, 255);
    }
    for (int i = 0; i < j->scene->volume_count; i++)
        pixel = under_volume(j, &j->scene->volumes[i], at, room.reach > 0, pixel);
    return pixel;
}

static bool is_within(Uint32 argb, const shade *b)
{
    for (int c = 0; c < 3; c++)
        if (channel_of(argb, c) < b->channels[c].low || channel_of(argb, c) > b->channels[c].high)
            return false;
    return true;
}

/* Searching for penumbrae and edges is slow, so each is done only when less room won't do. */
static bool point_allows(const judge *j, point at, Uint32 argb, shade *b)
{
    /* A coarse mask may be dimmed a texel from an edge, and then spreads that a texel each way. */
    const double blur = j->frame->mask_scale > 1 ? 3 * j->frame->mask_scale * j->pixel : 0;
    const leeway rooms[] = {{0}, {.penumbrae = true}, {true, SDL_max(j->pixel, blur), blur}};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        *b = point_bounds(j, at, rooms[i]);
        if (is_within(argb, b))
            return true;
    }
    /* A penumbra seen at a grazing angle is a sliver, which can slip between those probes. */
    for (int i = 0; i < 8; i++) {
        const point near = point_along(at, heading(45 * i), j->pixel / 64);
        const shade beside = point_bounds(j, near, (leeway){.penumbrae = true});
        if (is_within(argb, &beside))
            return true;
    }
    /* So can a beam through a slit, as penumbrae are sought only on the outermost ring. */
    const shade closer = point_bounds(j, at, (leeway){true, j->pixel / 8, 0});
    return is_within(argb, &closer);
}

static bool pixel_allows(const judge *j, point at, Uint32 argb, shade *b)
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
    shade b;
    const span *range = b.channels;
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
                 range[0].low, range[0].high, range[1].low, range[1].high, range[2].low,
                 range[2].high);
    }
}

/* An insertion sort, so that of equals the later stays in front. */
static void sort_billboards(judge *j)
{
    double depths[SCENE_MOST_THINGS];
    for (int i = 0; i < j->scene->billboard_count; i++) {
        depths[i] = spot_on_billboard(j->land, i, (point){0, 0}).depth;
        int place = i;
        for (; place > 0 && depths[j->back_to_front[place - 1]] > depths[i]; place--)
            j->back_to_front[place] = j->back_to_front[place - 1];
        j->back_to_front[place] = i;
    }
}

judge *judge_open(const scene *s, const framing *frame)
{
    judge *j = malloc(sizeof *j);
    require(j, "no memory for the judge");
    *j = (judge){s,
                 frame,
                 &j->own_land,
                 calloc((size_t)s->light_count + 1, sizeof(lamp)),
                 .pixel = 1 / (camera_least_zoom(s) * fmin(frame->scale.x, frame->scale.y)),
                 .own_land = terrain_of(s)};
    require(j->lamps, "no memory for the lamps");
    for (int i = 0; i < s->light_count; i++)
        j->lamps[i] = lamp_of(j->land, &s->lights[i]);
    for (int i = 0; i < s->billboard_count; i++)
        j->sunlit_bases[i] = sky_share_of_base(j->land, &s->billboards[i]);
    sort_billboards(j);
    return j;
}

void judge_close(judge *j)
{
    for (int i = 0; i < j->scene->light_count; i++)
        lamp_free(&j->lamps[i]);
    free(j->lamps);
    terrain_free(&j->own_land);
    free(j);
}

shade judge_point(const judge *j, point at)
{
    return point_bounds(j, at, (leeway){0});
}

mismatch find_mismatch(const scene *s, const framing *frame, const SDL_Surface *picture)
{
    judge *j = judge_open(s, frame);
    mismatch result = {0};
    for (int y = 0; y < picture->h && !result.found; y++)
        for (int x = 0; x < picture->w && !result.found; x++)
            judge_pixel(j, x, y, *picture_pixel(picture, x, y), &result);
    judge_close(j);
    return result;
}

void assert_no_mismatch(const scene *s, mismatch result)
{
    if (result.found)
        scene_print(s);
    require(!result.found, "%s", result.text);
}

void assert_matches_and_free(const scene *s, const framing *frame, SDL_Surface *picture)
{
    const mismatch result = find_mismatch(s, frame, picture);
    SDL_FreeSurface(picture);
    assert_no_mismatch(s, result);
}
