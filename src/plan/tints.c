#include "plan/tints.h"

#include <stdlib.h>

/* The overlay's shapes, other than regions, which are numbered from 0. */
enum {
    REACHED = -1,
    SURFACE = -2, /* the only one to light */
    COVERED = -3,
    SHADED = -4,
    CLOCKWISE = -5, /* of the ray from a source's centre past a corner */
    LEFT_OUT = -6
};

/* In place of the number of a surface's region. */
#define FLOOR (-1)
#define ANY_SURFACE (-2)

#define TINT_SLOTS 128

/* A sweep slows as the square of what it holds, so more regions than this are shared out. */
#define FEW_REGIONS 24
#define NARROWEST_BAND 32

typedef struct judging {
    tl_planner *planner;
    const tl_region *regions;
    bool needs_surface;
    int values[TINT_SLOTS]; /* of recent tints, by a hash */
} judging;

/* A tint's value is its place in the planner's list, plus 1. One listed twice only costs a patch.
 */
static int value_of(judging *j, tl_color tint)
{
    tl_planner *planner = j->planner;
    int *known = &j->values[(unsigned)(tint.r * 7919 + tint.g * 5381 + tint.b * 3571) % TINT_SLOTS];
    if (*known) {
        const tl_color other = planner->tints.items[*known - 1];
        if (fabsf(other.r - tint.r) + fabsf(other.g - tint.g) + fabsf(other.b - tint.b) <
            TL_SAME_TINT_SHARE)
            return *known;
    }
    TL_APPEND(planner->arena, &planner->tints, tint);
    return *known = (int)planner->tints.count;
}

static int judge_light(void *context, const tl_inside *inside, int count)
{
    judging *j = context;
    int needed = 1 + j->needs_surface, region_count = 0;
    float surface = 0;
    for (int i = 0; i < count; i++) {
        const int shape = inside[i].shape;
        if (shape == COVERED || shape == SHADED)
            return 0;
        needed -= shape < 0;
        region_count += shape >= 0;
        if (shape >= 0 && j->regions[shape].kind == TL_REGION_SURFACE)
            surface = TL_MAX(surface, j->regions[shape].height);
    }
    if (needed || !region_count)
        return !needed;
    tl_color tint = {1, 1, 1};
    for (int i = 0; i < count; i++) {
        const tl_region *region = inside[i].shape < 0 ? NULL : &j->regions[inside[i].shape];
        if (region && region->kind == TL_REGION_ROOF && region->height > surface)
            return 0;
        if (!region)
            continue;
        if (region->kind == TL_REGION_SHADOW && region->height == surface)
            return 0;
        for (int turns = abs(inside[i].winding); region->kind == TL_REGION_TINT && turns; turns--)
            tint = tl_color_product(tint, region->tint);
    }
    return tl_brightest(tint) > 0 ? value_of(j, tint) : 0;
}

/* Twice the tint's value, plus 1 on one side of the centre's ray. It leaves out what is clear. */
static int judge_glass(void *context, const tl_inside *inside, int count)
{
    judging *j = context;
    bool is_reached = false, is_tinted = false, is_clockwise = false;
    tl_color tint = {1, 1, 1};
    for (int i = 0; i < count; i++) {
        is_reached |= inside[i].shape == REACHED;
        is_clockwise |= inside[i].shape == CLOCKWISE;
        is_tinted |= inside[i].shape >= 0;
        for (int turns = abs(inside[i].winding); inside[i].shape >= 0 && turns; turns--)
            tint = tl_color_product(tint, j->regions[inside[i].shape].tint);
    }
    return is_reached && is_tinted ? 2 * value_of(j, tint) + is_clockwise : 0;
}

/* Cuts the overlay. The first of the planner's tints is then white. */
static void cut_by_tint(tl_planner *planner, const tl_lit_area *lit, tl_judge *judge,
                        bool needs_surface)
{
    planner->tints.count = 0;
    judging j = {planner, lit->regions.items, needs_surface, {0}};
    value_of(&j, (tl_color){1, 1, 1});
    tl_overlay_cut(&planner->overlay, judge, &j);
}

static void add_region(tl_overlay *overlay, const tl_lit_area *lit, size_t index, int shape)
{
    const tl_polygon outline = lit->regions.items[index].outline;
    tl_overlay_add_polygon(overlay, shape, lit->corners.items + outline.first, outline.count);
}

static uint16_t taken_by(float tint)
{
    return (uint16_t)((1 - tint) * INT16_MAX + 0.5f);
}

/* No trapezoid of a smooth penumbra may cross the ray from its source's centre. */
static void add_clockwise_side(tl_overlay *overlay, const tl_lit_area *lit, const tl_fan *fan)
{
    const tl_box box = tl_box_with(lit->box, fan->apex);
    const tl_point way = tl_normalised(tl_sub(fan->apex, lit->sources.items[fan->source].centre));
    const tl_point ahead = tl_times(way, 2 * (box.right - box.left + box.bottom - box.top));
    const tl_point corners[] = {fan->apex, tl_add(fan->apex, ahead),
                                tl_add(fan->apex, tl_right_of(ahead))};
    tl_overlay_add_polygon(overlay, CLOCKWISE, corners, TL_COUNT_OF(corners));
}

void tl_add_glass_patches(tl_planner *planner, const tl_lit_area *lit, const tl_fan *fan,
                          const tl_window *window, tl_patch patch)
{
    tl_overlay *overlay = &planner->overlay;
    tl_overlay_begin(overlay, window, planner->arena);
    tl_overlay_add_fan(overlay, REACHED, lit, fan);
    for (int i = fan->first_tint; i < fan->first_tint + fan->tint_count; i++)
        add_region(overlay, lit, (size_t)i, i);
    if (fan->penumbra && window->sampling != TL_SAMPLE_CENTRE)
        add_clockwise_side(overlay, lit, fan);
    cut_by_tint(planner, lit, judge_glass, false);
    patch.is_of_glass = true;
    for (size_t i = 1; i < planner->tints.count; i++) {
        const tl_color tint = planner->tints.items[i];
        patch.penumbra.taken[0] = taken_by(tint.r);
        patch.penumbra.taken[1] = taken_by(tint.g);
        patch.penumbra.taken[2] = taken_by(tint.b);
        tl_overlay_take(overlay, 2 * ((int)i + 1), &planner->trapezoids);
        tl_planner_add_pieces(planner, 2 * ((int)i + 1) + 1, &patch);
    }
}

typedef struct tinting {
    tl_planner *planner;
    const tl_lit_area *lit;
    bool has_shadows;
    tl_patch patch;
} tinting;

/* A region's shape in the overlay of one surface. All that keep the light off it share one. */
static int shape_on(const tinting *t, int number, int surface)
{
    const tl_region *region = &t->lit->regions.items[number];
    if (surface == ANY_SURFACE || region->kind == TL_REGION_TINT)
        return number;
    const float height = surface == FLOOR ? 0 : t->lit->regions.items[surface].height;
    if (region->kind == TL_REGION_SHADOW)
        return region->height == height ? SHADED : LEFT_OUT;
    if (number == surface)
        return SURFACE;
    if (surface == FLOOR && region->is_buried && t->has_shadows)
        return LEFT_OUT;
    const bool wins_tie = region->kind == TL_REGION_SURFACE && number < surface;
    return region->height > height || (region->height == height && wins_tie) ? COVERED : LEFT_OUT;
}

static void light_surface(const tinting *t, const tl_window *window, int surface)
{
    tl_planner *planner = t->planner;
    const tl_lit_area *lit = t->lit;
    tl_overlay *overlay = &planner->overlay;
    if (tl_window_is_empty(window))
        return;
    tl_overlay_begin(overlay, window, planner->arena);
    if (lit->is_soft)
        tl_overlay_add_box(overlay, REACHED, lit->box);
    for (size_t i = 0; !lit->is_soft && i < lit->fans.count; i++)
        tl_overlay_add_fan(overlay, REACHED, lit, &lit->fans.items[i]);
    const tl_box box = surface < 0 ? tl_box_for_fans(window) : lit->regions.items[surface].bounds;
    tl_search_boxes(&planner->region_index, box, &planner->near_regions, planner->arena);
    for (size_t i = 0; i < planner->near_regions.count; i++) {
        const uint32_t region = planner->regions.items[planner->near_regions.items[i]];
        const int shape = shape_on(t, (int)region, surface);
        if (shape != LEFT_OUT)
            add_region(overlay, lit, region, shape);
    }
    cut_by_tint(planner, lit, judge_light, surface >= 0);

    tl_patch patch = t->patch;
    patch.has_own_bounds = surface != ANY_SURFACE;
    for (size_t i = 0; i < planner->tints.count; i++) {
        patch.color = tl_color_product(t->patch.color, planner->tints.items[i]);
        tl_planner_add_pieces(planner, (int)i + 1, &patch);
    }
}

/* Lists those of the given kinds that touch a window. Returns how many matter on the floor. */
static size_t list_regions(const tinting *t, unsigned kinds, const tl_window *window)
{
    tl_planner *planner = t->planner;
    const tl_box box = tl_box_for_fans(window);
    size_t on_floor = 0;
    planner->regions.count = planner->region_index.boxes.count = 0;
    for (size_t i = 0; i < t->lit->regions.count; i++) {
        const tl_region *region = &t->lit->regions.items[i];
        if (!(kinds & 1u << region->kind) || !tl_boxes_overlap(region->bounds, box) ||
            !TL_ROOM(planner->arena, &planner->regions, planner->regions.count + 1))
            continue;
        TL_APPEND(planner->arena, &planner->regions, (uint32_t)i);
        TL_APPEND(planner->arena, &planner->region_index.boxes, region->bounds);
        on_floor += shape_on(t, (int)i, FLOOR) != LEFT_OUT;
    }
    tl_index_boxes_again(&planner->region_index, planner->arena);
    return on_floor;
}

void tl_add_tinted_patches(tl_planner *planner, const tl_lit_area *lit, unsigned regions,
                           const tl_window *window, tl_patch patch)
{
    const tinting t = {planner, lit, regions & 1u << TL_REGION_SHADOW, patch};
    const size_t on_floor = list_regions(&t, regions, window);
    if (tl_arena_ran_out(planner->arena))
        return;
    if (planner->regions.count <= FEW_REGIONS) {
        light_surface(&t, window, ANY_SURFACE);
        return;
    }
    const int width = window->right - window->left;
    const int bands =
        (int)tl_max(tl_min(sqrt((double)on_floor) / 2, (double)width / NARROWEST_BAND), 1);
    for (int i = 0; i < bands; i++) {
        tl_window band = *window;
        band.left = window->left + width * i / bands;
        band.right = window->left + width * (i + 1) / bands;
        light_surface(&t, &band, FLOOR);
    }
    for (size_t i = 0; i < planner->regions.count; i++) {
        const tl_region *region = &lit->regions.items[planner->regions.items[i]];
        if (region->kind != TL_REGION_SURFACE)
            continue;
        const tl_window part = tl_window_part(window, region->bounds);
        light_surface(&t, &part, (int)planner->regions.items[i]);
    }
}

tl_color tl_tint_at_foot(tl_planner *planner, const tl_lit_area *lit, tl_point foot)
{
    tl_overlay *overlay = &planner->overlay;
    overlay->inside.count = planner->tints.count = 0;
    TL_APPEND(planner->arena, &overlay->inside, (tl_inside){REACHED, 1});
    for (size_t i = 0; i < lit->regions.count; i++) {
        const tl_region *region = &lit->regions.items[i];
        if (region->kind != TL_REGION_SHADOW && !(lit->is_soft && region->kind == TL_REGION_TINT) &&
            tl_polygon_contains(lit->corners.items + region->outline.first, region->outline.count,
                                foot))
            TL_APPEND(planner->arena, &overlay->inside, (tl_inside){(int)i, 1});
    }
    if (overlay->inside.count <= 1)
        return (tl_color){1, 1, 1};
    judging j = {.planner = planner, .regions = lit->regions.items};
    const int value = judge_light(&j, overlay->inside.items, (int)overlay->inside.count);
    return value ? planner->tints.items[value - 1] : (tl_color){0, 0, 0};
}

tl_color tl_tint_of_fan(const tl_lit_area *lit, const tl_fan *fan, tl_point point)
{
    tl_color tint = {1, 1, 1};
    for (int i = 0; i < fan->tint_count; i++) {
        const tl_region *region = &lit->regions.items[fan->first_tint + i];
        if (tl_polygon_contains(lit->corners.items + region->outline.first, region->outline.count,
                                point))
            tint = tl_color_product(tint, region->tint);
    }
    return tint;
}
