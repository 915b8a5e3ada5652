/* What can be told of a picture without painting it. */
#include "raster/picture.h"

/* Half of it is 255 where full light is 128. */
#define BRIGHTEST_LIMIT (TL_FULL_LIGHT * 255 / 128.0)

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

bool tl_keeps_to_patches(const tl_picture *picture)
{
    bool keeps = !picture->look.dither && !tl_is_overbright(picture) &&
                 (picture->limit.clips || tl_brightest(picture->base) <= 1);
    for (size_t i = 1; i < picture->command_count; i++) {
        const tl_op op = picture->commands[i].op;
        keeps &= op == TL_OP_FILL || op == TL_OP_LIGHT || op == TL_OP_FACES || op == TL_OP_SHADE;
    }
    return keeps;
}

tl_rect tl_painted_area(const tl_picture *picture)
{
    const tl_rect whole = {0, 0, picture->width, picture->height};
    if (!tl_keeps_to_patches(picture))
        return whole;
    tl_box box = TL_EMPTY_BOX;
    for (size_t i = 0; i < picture->count; i++) {
        const tl_patch *patch = picture->patches[i];
        for (const tl_trapezoid *t = patch->trapezoids; t < patch->trapezoids + patch->count; t++)
            box = tl_box_union(box, tl_trapezoid_bounds(patch, t));
        if ((box.right - box.left) * (box.bottom - box.top) > 0.75 * whole.w * whole.h)
            return whole;
    }
    if (!picture->count)
        return (tl_rect){0, 0, 1, TL_MIN(TL_STRIP_ROWS, whole.h)};
    const int left = TL_MIN((int)box.left, whole.w - 1) & -TL_MAX_LANES,
              top = (int)box.top & -TL_STRIP_ROWS;
    const int bottom = TL_MIN(tl_strips_up_to((int)box.bottom) * TL_STRIP_ROWS, whole.h);
    return (tl_rect){left, top, TL_MAX((int)box.right - left, 1), bottom - top};
}
