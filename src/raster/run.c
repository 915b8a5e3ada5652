/* Runs a picture's commands on one strip, with the CPU's kernels. */
#include "raster/picture.h"

#include <assert.h>

#define CACHE_LINE 64
#define FETCH_STEP 3

typedef struct painting {
    const tl_picture *picture;
    const tl_kernels *kernels;
    tl_strip *strip;
    const uint32_t *begin, *end; /* the strip's patches */
    bool is_crowded;
} painting;

/* Some of a strip's patches, as places in the picture's list. */
typedef struct patch_run {
    const uint32_t *begin, *end;
} patch_run;

void tl_select_strip(const tl_picture *picture, int index, tl_strip *strip)
{
    strip->limited_light = 0;
    strip->top = index * TL_STRIP_ROWS;
    strip->rows = TL_MIN(TL_STRIP_ROWS, picture->height - strip->top);
}

/* Steps of the golden ratio spread evenly, over every second light as well as over all. */
static float dither_of(const tl_patch *patch)
{
    return (float)(patch->light_slot * 2654435769u >> 16) / 65536;
}

/* Only these can be left out with no effect on how the rest are painted. */
static bool is_unwanted(const painting *p, const tl_patch *patch)
{
    const bool is_of_cover = patch->paint == TL_PAINT_COVER || patch->paint == TL_PAINT_PENUMBRA;
    if (patch->paint != TL_PAINT_LIGHT && (!is_of_cover || patch->is_of_glass))
        return false;
    const int top = p->strip->top, bottom = top + p->strip->rows;
    for (const tl_trapezoid *t = patch->trapezoids; t < patch->trapezoids + patch->count; t++) {
        if (t->top >= bottom || t->bottom <= top)
            continue;
        const double first = TL_MAX(top - t->top, 0) - 0.5,
                     last = TL_MIN(bottom, t->bottom) - t->top - 0.5;
        const double left = t->left + tl_min(first * t->left_step, last * t->left_step);
        const double right = t->right + tl_max(first * t->right_step, last * t->right_step);
        const int from = (int)tl_clamp(left - 1, patch->left, patch->right),
                  to = (int)tl_clamp(right + 2, patch->left, patch->right);
        if (tl_zone_touches(p->picture->wanted, (tl_rect){from, top, to - from, 1}))
            return false;
    }
    return true;
}

static void paint_patch(const painting *p, const tl_patch *patch)
{
    if (p->picture->wanted && is_unwanted(p, patch))
        return;
    p->kernels->paint(p->strip, patch, p->is_crowded ? dither_of(patch) : -1);
}

/*
 * In a strip that has none of its penumbrae, a soft light is a hard one, and needs no cover. If the
 * run starts with such a light, this paints it and returns its last patch; or else returns NULL.
 */
static const uint32_t *paint_as_hard(const painting *p, patch_run run)
{
    const tl_patch *const *patches = p->picture->patches;
    const uint32_t *last = run.begin;
    while (last + 1 < run.end && patches[*last]->paint == TL_PAINT_COVER &&
           !patches[*last]->is_of_glass)
        last++;
    if (patches[*last]->paint != TL_PAINT_LIGHT)
        return NULL;
    tl_patch light = *patches[*last];
    light.is_covered = false;
    for (const uint32_t *cover = run.begin; cover < last; cover++) {
        light.trapezoids = patches[*cover]->trapezoids;
        light.count = patches[*cover]->count;
        paint_patch(p, &light);
    }
    return last;
}

static void paint_for_command(const painting *p, const tl_command *command, uint32_t index)
{
    tl_patch room;
    const tl_patch *patch =
        tl_patch_for_command(p->picture, command, p->picture->patches[index], &room);
    if (!patch)
        return;
    if (patch->paint == TL_PAINT_MIX) {
        /* A roll-off needs the whole light, not what the limit leaves of it. */
        const tl_look *look = &p->picture->look;
        p->kernels->mix_front(p->strip, patch,
                              look->roll_off > 0 ? (tl_limit){.level = UINT16_MAX}
                                                 : tl_look_limit(look));
    } else if (patch->paint == TL_PAINT_BOUNCE) {
        p->kernels->bounce(p->strip, patch, p->picture->bounce);
    } else {
        paint_patch(p, patch);
    }
}

/* Clears what was painted to mask one light. */
static void finish_light(const painting *p, bool has_cover)
{
    if (has_cover || p->strip->has_fences)
        p->kernels->lift_cover(p->strip);
    if (p->strip->has_silhouettes)
        p->kernels->lift_silhouettes(p->strip);
}

/* The size is a constant, as a loop that ended at varying times would cost more than it saved. */
TL_FORCE_INLINE void fetch(const void *data, size_t size)
{
    /* As a number, since it may be past the end of the data, which is harmless. */
    for (uintptr_t byte = 0; byte < size + CACHE_LINE - 1; byte += CACHE_LINE)
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        TL_PREFETCH((const void *)((uintptr_t)data + byte));
}

/* With many small patches, waiting for their data takes longer than painting them. Each link of the
 * chain from a patch to its data is fetched some patches ahead of the next. */
static void fetch_ahead(const painting *p, const uint32_t *index, const uint32_t *end)
{
    if (end - index <= 4 * FETCH_STEP)
        return;
    const tl_patch *const *patches = p->picture->patches;
    const tl_patch *first = patches[index[FETCH_STEP]], *second = patches[index[2 * FETCH_STEP]],
                   *third = patches[index[3 * FETCH_STEP]];
    fetch(patches[index[4 * FETCH_STEP]], sizeof *third);
    fetch(third->trapezoids, 4 * sizeof *third->trapezoids);
    if (third->style)
        fetch(third->style, sizeof *third->style);
    else if (third->paint == TL_PAINT_SILHOUETTE && third->cutout)
        fetch(third->cutout, sizeof *third->cutout);
    if (second->style && second->style->foot)
        fetch(second->style->foot, sizeof *second->style->foot);
    const tl_foot_light *foot = first->style ? first->style->foot : NULL;
    if (foot) {
        fetch(foot->shares, TL_MAX_LANES * sizeof *foot->shares);
        fetch(foot->squares, TL_MAX_LANES * sizeof *foot->squares);
    }
}

static void paint_lights(const painting *p, const tl_command *command, patch_run run)
{
    uint32_t number = 0;
    bool has_cover = false;
    for (const uint32_t *index = run.begin; index < run.end; index++) {
        const tl_patch *patch = p->picture->patches[*index];
        fetch_ahead(p, index, p->end);
        if (patch->light_number != number) {
            finish_light(p, has_cover);
            number = patch->light_number;
            has_cover = false;
        }
        const uint32_t *painted = patch->is_only_cover && !has_cover
                                      ? paint_as_hard(p, (patch_run){index, run.end})
                                      : NULL;
        if (painted) {
            index = painted;
            continue;
        }
        has_cover |= patch->paint == TL_PAINT_COVER || patch->paint == TL_PAINT_PENUMBRA;
        paint_for_command(p, command, *index);
    }
    finish_light(p, has_cover);
}

static void paint_each(const painting *p, const tl_command *command, patch_run run)
{
    for (const uint32_t *index = run.begin; index < run.end; index++)
        paint_for_command(p, command, *index);
}

static void swap_planes(uint16_t **a, uint16_t **b)
{
    uint16_t *held = *a;
    *a = *b;
    *b = held;
}

/* The strip's first patch that is not before `index` in the picture's list. */
static const uint32_t *find_patch(const painting *p, uint32_t index)
{
    const uint32_t *low = p->begin, *high = p->end;
    while (low < high) {
        const uint32_t *middle = low + (high - low) / 2;
        if (*middle < index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void shade(const painting *p, const tl_command *command, patch_run run)
{
    if (run.begin == run.end)
        return;
    paint_each(p, command, run);
    const uint32_t *end = find_patch(p, command->end_in_front);
    for (const uint32_t *index = find_patch(p, command->first_in_front); index < end; index++)
        if (p->picture->patches[*index]->paint == TL_PAINT_MIX)
            p->kernels->shield(p->strip, p->picture->patches[*index]);
    p->kernels->shade(p->strip, p->picture->limit);
    p->kernels->lift_cover(p->strip);
}

static void whiten(const painting *p, patch_run run)
{
    for (const uint32_t *index = run.begin; index < run.end; index++) {
        const tl_patch *patch = p->picture->patches[*index];
        if (patch->paint == TL_PAINT_MIX)
            (patch->is_unlit ? p->kernels->mark : p->kernels->shield)(p->strip, patch);
    }
    p->kernels->whiten(p->strip);
    p->kernels->lift_cover(p->strip);
}

static void run_command(const painting *p, const tl_command *command)
{
    const tl_picture *picture = p->picture;
    const tl_kernels *kernels = p->kernels;
    assert(command->first <= command->end && command->end <= picture->count);
    const patch_run run = {find_patch(p, command->first), find_patch(p, command->end)};
    switch (command->op) {
    case TL_OP_CLEAR:
        kernels->clear(p->strip, command->color);
        break;
    case TL_OP_OUTLINE:
    case TL_OP_FILL:
    case TL_OP_BOUNCE:
        paint_each(p, command, run);
        break;
    case TL_OP_DIM:
        paint_each(p, command, run);
        kernels->dim(p->strip, command->color, picture->base);
        kernels->lift_silhouettes(p->strip);
        break;
    case TL_OP_LIGHT:
    case TL_OP_FACES:
        paint_lights(p, command, run);
        break;
    case TL_OP_STAND:
        swap_planes(&p->strip->light, &p->strip->behind);
        paint_lights(p, command, run);
        swap_planes(&p->strip->light, &p->strip->behind);
        break;
    case TL_OP_TONE:
        kernels->tone(p->strip, &picture->look, command->color);
        break;
    case TL_OP_WHITEN:
        whiten(p, run);
        break;
    case TL_OP_SWAP:
        swap_planes(&p->strip->light, &p->strip->other);
        break;
    case TL_OP_DIVIDE:
        kernels->divide(p->strip, tl_look_limit(&picture->look));
        break;
    case TL_OP_BRIGHTEN:
        kernels->brighten(p->strip, picture->limit);
        break;
    case TL_OP_SHADE:
        shade(p, command, run);
        break;
    case TL_OP_SEE_LIT:
        kernels->see_lit(p->strip, tl_least_level(command->color.r));
        break;
    case TL_OP_HIDE:
        kernels->hide(p->strip, command->color, picture->limit);
        break;
    case TL_OP_BLEND:
        assert(!"volumes are blended into pixels, not into a strip");
        break;
    }
}

/* Reads the normals only in the columns where some light shades them. */
static void read_normals(const painting *p)
{
    const tl_strip *strip = p->strip;
    tl_box box = {strip->width, 0, 0, 0};
    for (const uint32_t *index = p->begin; index < p->end; index++) {
        const tl_patch *patch = p->picture->patches[*index];
        if (patch->paint != TL_PAINT_LIGHT || !patch->style || patch->style->per_height == 0 ||
            (patch->left >= box.left && patch->right <= box.right))
            continue;
        for (const tl_trapezoid *t = patch->trapezoids; t < patch->trapezoids + patch->count; t++)
            if (t->top < strip->top + strip->rows && t->bottom > strip->top)
                box = tl_box_union(box, tl_trapezoid_bounds(patch, t));
    }
    if (box.left < box.right)
        p->kernels->read_normals(strip, &p->picture->normals, (int)box.left, (int)box.right);
}

void tl_paint_strip(const tl_picture *picture, const tl_kernels *kernels, int index,
                    tl_strip *strip)
{
    tl_select_strip(picture, index, strip);
    painting p = {picture,
                  kernels,
                  strip,
                  tl_bin_start(&picture->strips, index),
                  tl_bin_start(&picture->strips, index + 1),
                  picture->crowded_rows >>
                          (strip->top >> tl_plot_shifts(picture->width, picture->height).y) &
                      1};
    if (picture->normals.pixels)
        read_normals(&p);
    for (size_t i = 0; i < picture->command_count; i++)
        run_command(&p, &picture->commands[i]);
    if (strip->has_outlines)
        kernels->lift_outlines(strip);
}
