/* What can be told of a picture without painting it. */
#include "raster/picture.h"

/* Half of it is 255 where full light is 128. */
#define BRIGHTEST_LIMIT (TL_FULL_LIGHT * 255 / 128.0)

/* With more than this, looking for flat plots costs more than it is likely to save. */
#define MOST_TRAPEZOIDS 1024

static tl_bin_range strips_of(const void *context, size_t index)
{
    const tl_patch *patch = ((const tl_picture *)context)->patches[index];
    return (tl_bin_range){patch->top / TL_STRIP_ROWS, tl_strips_up_to(patch->bottom)};
}

bool tl_sort_into_strips(tl_picture *picture, tl_arena *arena)
{
    picture->is_plain = true;
    for (size_t i = 0; i < picture->command_count; i++)
        picture->is_plain &= picture->commands[i].op != TL_OP_SWAP;
    for (size_t i = 0; i < picture->count && picture->is_plain; i++) {
        const tl_patch *patch = picture->patches[i];
        picture->is_plain = patch->paint == TL_PAINT_FILL || patch->paint == TL_PAINT_BOUNCE ||
                            (patch->paint == TL_PAINT_LIGHT && !patch->style && !patch->is_covered);
    }
    picture->is_smooth = false;
    for (size_t i = 0; i < picture->count && !picture->is_smooth; i++)
        picture->is_smooth = picture->patches[i]->is_smooth;
    return tl_fill_bins(&picture->strips, arena, tl_strips_up_to(picture->height), picture->count,
                        strips_of, picture);
}

tl_limit tl_look_limit(const tl_look *look)
{
    const double asked = (1.0 + look->overbright) * TL_FULL_LIGHT + 0.5;
    const double level = tl_min(asked, BRIGHTEST_LIMIT);
    return (tl_limit){(uint16_t)level, look->overflow == TL_OVERFLOW_CLIP,
                      (uint16_t)(asked - level)};
}

/* Whether the mask is just the base wherever no patch lies. */
static bool keeps_to_patches(const tl_picture *picture)
{
    bool keeps = !picture->look.dither && !tl_is_overbright(picture) &&
                 (picture->limit.clips || tl_brightest(picture->base) <= 1);
    for (size_t i = 1; i < picture->command_count; i++) {
        const tl_op op = picture->commands[i].op;
        keeps &= op == TL_OP_OUTLINE || op == TL_OP_FILL || op == TL_OP_LIGHT ||
                 op == TL_OP_FACES || op == TL_OP_SHADE;
    }
    return keeps;
}

/* Other paints only prepare for a light. A joint, or a wall's face, is often filled with the base.
 */
static bool may_show(const tl_picture *picture, const tl_patch *patch)
{
    return patch->paint == TL_PAINT_FILL
               ? !tl_colors_equal(patch->color, picture->base)
               : patch->paint != TL_PAINT_COVER && patch->paint != TL_PAINT_PENUMBRA &&
                     patch->paint != TL_PAINT_SILHOUETTE && patch->paint != TL_PAINT_OUTLINE;
}

tl_zone tl_patched_zone(const tl_picture *picture)
{
    int count = 0;
    for (size_t i = 0; i < picture->count && count <= MOST_TRAPEZOIDS; i++)
        count += may_show(picture, picture->patches[i]) ? picture->patches[i]->count : 0;
    if (count > MOST_TRAPEZOIDS || !keeps_to_patches(picture))
        return tl_zone_of_mask(picture);
    tl_zone zone = tl_empty_zone(picture->width, picture->height);
    for (size_t i = 0; i < picture->count; i++) {
        const tl_patch *patch = picture->patches[i];
        for (int k = may_show(picture, patch) ? patch->count : 0; k--;) {
            const tl_trapezoid *t = &patch->trapezoids[k];
            const tl_box box = tl_trapezoid_bounds(patch, t);
            const int left = (int)box.left;
            tl_zone_add(&zone, (tl_rect){left, t->top, (int)box.right - left, t->bottom - t->top});
        }
    }
    return zone;
}
