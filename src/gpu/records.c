/*
 * A patch's record starts with a head: its traits, its group, the address of its trapezoids' end,
 * and one more word. The shaders call the next three texels a, b and c.
 */
#include "gpu/records.h"

#include "raster/cookie_map.h"
#include "raster/spans.h"

/* That of a light with a curve, less any shares of its foot. */
#define MOST_RECORD_TEXELS (TL_RECORD_CURVE_OFFSET + 1 + TL_MAX_CURVE_POINTS / 4)

/* In columns a row. A level ray's own slope would not fit a float. */
#define LEVEL_SLOPE 1e9

static size_t bytes_of_shares(const tl_foot_light *foot)
{
    return (size_t)foot->count * (foot->channel_stride ? 3 : 1) * sizeof *foot->shares;
}

static bool is_wholly_lit(const tl_foot_light *foot)
{
    uint16_t common = INT16_MAX;
    for (int i = 0; i < foot->count; i++)
        common &= foot->shares[i];
    return common == INT16_MAX && !foot->channel_stride;
}

static void put_ellipse(tl_texels *list, tl_texel *head, const tl_patch *patch)
{
    head->w = tl_float_word(patch->skew);
    tl_put_texel(list, patch->is_round ? tl_float_texel(patch->centre.x, patch->centre.y,
                                                        1 / patch->radius.x, 1 / patch->radius.y)
                                       : (tl_texel){0});
}

static bool put_style(tl_recorder *recorder, tl_texel *head, const tl_patch *patch)
{
    const tl_style *style = patch->style;
    const tl_image *cookie = style->cookie;
    const bool fades = style->is_spot && !(tl_rim_of(patch) & TL_RIM_CONE);
    head->x |= TL_RECORD_HAS_STYLE | (fades ? TL_RECORD_IS_SPOT : 0) |
               (tl_is_narrow_cone(style) ? TL_RECORD_IS_NARROW : 0) |
               (cookie ? TL_RECORD_HAS_PICTURE : 0) |
               (cookie && !cookie->is_grey ? TL_RECORD_HAS_COLORS : 0);
    recorder->shades_normals |= style->per_height > 0;
    size_t address = 0;
    if (cookie) {
        const tl_texel_map map = tl_map_cookie(patch);
        head->x |= tl_cookie_step_shift(cookie, &map) << TL_RECORD_STEP_SHIFT;
        if (!tl_place_image(&recorder->images, cookie, false, &address, recorder->allocator))
            return false;
    }
    tl_texels *list = &recorder->texels;
    tl_put_texel(list, tl_float_texel(style->heading.x, style->heading.y, style->half_length,
                                      style->per_height));
    tl_put_texel(list, tl_float_texel(style->fade_middle.x, style->fade_middle.y, style->per_fade,
                                      tl_least_fade(patch)));
    tl_put_texel(list, (tl_texel){tl_float_word(style->cookie_half_size.x),
                                  tl_float_word(style->cookie_half_size.y), (int32_t)address,
                                  cookie ? tl_halves(cookie->width, cookie->height) : 0});
    return true;
}

static void put_foot(tl_texels *list, tl_texel *head, const tl_foot_light *foot)
{
    head->x |= TL_RECORD_HAS_FOOT | (foot->channel_stride ? TL_RECORD_HAS_COLORS : 0) |
               (foot->has_rim ? TL_RIM_ELLIPSE << TL_RECORD_RIM_SHIFT : 0);
    tl_put_texel(list, tl_ramp_texel(foot->sample, foot->count));
    tl_put_texel(list, tl_ramp_texel(foot->rise, tl_float_word(foot->half_length)));
    tl_put_texel(list, tl_float_texel(foot->first.x, foot->first.y, foot->step.x, foot->step.y));
}

/* A light or a shade. After its shape come any curve, and the shares of any foot. */
static bool put_round(tl_recorder *recorder, tl_texel *head, const tl_patch *patch)
{
    tl_texels *list = &recorder->texels;
    const tl_style *style = patch->style;
    const tl_foot_light *foot = style ? style->foot : NULL;
    head->x |=
        patch->falloff << TL_RECORD_FALLOFF_SHIFT | (int)tl_rim_of(patch) << TL_RECORD_RIM_SHIFT |
        (patch->darkens ? TL_RECORD_DARKENS : 0) | (patch->is_covered ? TL_RECORD_IS_COVERED : 0);
    tl_put_texel(list, tl_color_texel(patch->color, patch->opacity));
    if (foot)
        put_foot(list, head, foot);
    else
        put_ellipse(list, head, patch);
    if (style && !foot && !put_style(recorder, head, patch))
        return false;
    if (style && patch->falloff == TL_FALLOFF_CURVE) {
        head->x |= TL_RECORD_HAS_CURVE;
        list->count = (size_t)(head - list->items) + TL_RECORD_CURVE_OFFSET;
        tl_put_bytes(list, style->curve, sizeof *style->curve);
    }
    if (foot && is_wholly_lit(foot)) {
        head->x |= TL_RECORD_IS_WHOLLY_LIT;
    } else if (foot) {
        head->w = (int32_t)(list->count * (sizeof(tl_texel) / sizeof *foot->shares));
        tl_put_bytes(list, foot->shares, bytes_of_shares(foot));
    }
    return true;
}

/* A cover or a penumbra. The second adds on the right of its ray, so its share may be negative. */
static void put_cover(tl_texels *list, tl_texel *head, const tl_patch *patch)
{
    const tl_penumbra *shape = &patch->penumbra;
    const bool is_penumbra = patch->paint == TL_PAINT_PENUMBRA;
    const uint16_t *taken = shape->taken;
    head->x |= (patch->is_of_glass ? TL_RECORD_IS_OF_GLASS : 0) |
               (is_penumbra && shape->is_line ? TL_RECORD_IS_LINE : 0);
    tl_put_texel(
        list,
        tl_color_texel(tl_color_times((tl_color){taken[0], taken[1], taken[2]}, 1.0f / INT16_MAX),
                       is_penumbra && shape->adds_on_left ? -shape->share : shape->share));
    if (!is_penumbra)
        return;
    const double slope = tl_clamp(shape->slope, -LEVEL_SLOPE, LEVEL_SLOPE);
    head->w = tl_float_word(shape->corner.x + 0.5 - shape->corner.y * slope);
    tl_put_texel(list, tl_float_texel(shape->corner.x, shape->corner.y, shape->width, slope));
    tl_put_texel(list,
                 tl_float_texel(shape->across.x, shape->across.y, shape->along.x, shape->along.y));
}

static void put_fence(tl_texels *list, tl_texel *head, const tl_patch *patch)
{
    const tl_fence_view *view = patch->fence.view;
    head->w = tl_float_word(patch->fence.share);
    if (!view) {
        tl_put_texel(list, (tl_texel){0});
        return;
    }
    head->x |= TL_RECORD_HAS_PICTURE;
    tl_put_texel(list, tl_ramp_texel(view->along, tl_float_word(view->length)));
    tl_put_texel(list, tl_ramp_texel(view->behind, tl_float_word(view->clearance)));
    tl_put_texel(list, tl_ramp_texel(view->below, tl_float_word(view->top_blur)));
    tl_put_texel(list,
                 tl_float_texel(view->depth, view->depth_spread, view->slant, view->aside_spread));
    tl_put_texel(list, tl_float_texel(view->ends[0].first_blur, view->ends[1].first_blur,
                                      view->ends[0].blur, view->ends[1].blur));
    tl_put_texel(list, tl_float_texel(view->ends[0].aside, view->ends[1].aside, 0, 0));
}

static bool put_cutout(tl_recorder *recorder, tl_texel *head, const tl_cutout *cutout)
{
    tl_texels *list = &recorder->texels;
    if (!cutout) {
        tl_put_texel(list, (tl_texel){0});
        return true;
    }
    size_t address;
    if (!tl_place_image(&recorder->images, &cutout->alpha, true, &address, recorder->allocator))
        return false;
    const tl_rect source = cutout->source;
    const int pitch = cutout->alpha.width + 1;
    head->x |= TL_RECORD_HAS_PICTURE;
    head->w = (int32_t)(address + (size_t)(source.y * pitch + source.x));
    tl_put_texel(list, tl_ramp_texel(cutout->across, tl_float_word(cutout->opacity)));
    tl_put_texel(list, tl_ramp_texel(cutout->down, tl_halves(source.w, source.h)));
    tl_put_texel(list, tl_ramp_texel(cutout->divisor, pitch));
    return true;
}

static bool put_body(tl_recorder *recorder, const tl_picture *picture, tl_texel *head,
                     const tl_patch *patch)
{
    tl_texels *list = &recorder->texels;
    switch ((tl_paint)patch->paint) {
    case TL_PAINT_LIGHT:
    case TL_PAINT_SHADE:
        return put_round(recorder, head, patch);
    case TL_PAINT_SILHOUETTE:
    case TL_PAINT_MIX:
        return put_cutout(recorder, head, patch->cutout);
    case TL_PAINT_COVER:
    case TL_PAINT_PENUMBRA:
        put_cover(list, head, patch);
        break;
    case TL_PAINT_FENCE:
        put_fence(list, head, patch);
        break;
    case TL_PAINT_BOUNCE: {
        const tl_floor_ramps cells = tl_floor_in_cells(patch->floor, picture->bounce);
        head->x |= TL_RECORD_IS_BOUNCE;
        tl_put_texel(list, tl_ramp_texel(cells.x, 0));
        tl_put_texel(list, tl_ramp_texel(cells.y, 0));
        break;
    }
    case TL_PAINT_FILL:
    case TL_PAINT_FENCED:
    case TL_PAINT_OUTLINE:
    case TL_PAINT_BLEND:
        tl_put_texel(list, tl_color_texel(patch->color, patch->opacity));
        break;
    }
    return true;
}

void tl_record_trapezoids(tl_texels *list, const tl_patch *patch, size_t address)
{
    const bool is_smooth =
        patch->is_smooth && patch->paint != TL_PAINT_MIX && patch->paint != TL_PAINT_BOUNCE;
    const bool has_ray = is_smooth && patch->paint == TL_PAINT_PENUMBRA;
    const int32_t columns = tl_halves(patch->left, patch->right);
    const int32_t traits =
        (int32_t)(address << TL_TRAPEZOID_PATCH_SHIFT) | (is_smooth ? TL_TRAPEZOID_IS_SMOOTH : 0);
    for (const tl_trapezoid *t = patch->trapezoids, *end = t + patch->count; t < end; t++) {
        const bool is_on_left = has_ray && tl_is_left_of_ray(&patch->penumbra, t);
        tl_put_texel(list, tl_float_texel(tl_left_at(t, 0.5), tl_right_at(t, 0.5), t->left_step,
                                          t->right_step));
        tl_put_texel(list,
                     (tl_texel){tl_float_word(is_smooth ? tl_top_edge(t) : t->top),
                                tl_float_word(is_smooth ? tl_bottom_edge(t) : t->bottom), columns,
                                traits | (is_on_left ? TL_TRAPEZOID_IS_ON_LEFT : 0)});
    }
}

void tl_record_lamp(tl_texels *list, const tl_patch *patch)
{
    tl_texel *head = &list->items[list->count];
    tl_put_texel(list, (tl_texel){0});
    tl_put_texel(list, tl_color_texel(patch->color, 0));
    put_ellipse(list, head, patch);
}

bool tl_record_patch(tl_recorder *recorder, const tl_picture *picture, const tl_patch *patch,
                     int group)
{
    tl_texels *list = &recorder->texels;
    const size_t address = list->count;
    const tl_foot_light *foot = patch->style ? patch->style->foot : NULL;
    if (!TL_RESERVE(recorder->allocator, list,
                    address + MOST_RECORD_TEXELS + TL_TRAPEZOID_TEXELS * (size_t)patch->count +
                        (foot ? tl_texels_for(bytes_of_shares(foot)) : 0)))
        return false;
    tl_texel *head = &list->items[address];
    tl_put_texel(
        list, (tl_texel){patch->paint | (patch->is_unlit ? TL_RECORD_IS_UNLIT : 0), group, 0, 0});
    if (!put_body(recorder, picture, head, patch))
        return false;
    tl_record_trapezoids(list, patch, address);
    head->z = (int32_t)list->count;
    recorder->is_costly |= (head->x & TL_RECORD_COSTLY) != 0;
    return true;
}
