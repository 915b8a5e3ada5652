#include "plan/foot_light.h"

#define MOST_SHARE 32767

void tl_add_upright_patch(tl_planner *planner, const tl_upright *upright, const tl_patch *patch)
{
    for (int i = 0; i < upright->shape_count; i++) {
        tl_trapezoid t = upright->shape[i];
        const int cut = TL_MAX(upright->pixels.top - t.top, 0);
        t.top = (int16_t)(t.top + cut);
        t.left += cut * t.left_step;
        t.right += cut * t.right_step;
        if (t.top < t.bottom)
            TL_APPEND(planner->arena, &planner->trapezoids, t);
    }
    tl_planner_add_patch(planner, &upright->pixels, patch);
}

bool tl_crop_upright(const tl_upright *upright, tl_box box, tl_upright *part)
{
    const tl_window inside = tl_window_part(&upright->foot, box);
    if (tl_window_is_empty(&inside))
        return false;
    /* Pixels past an end take its sample, so a dark one is kept there. */
    const int first = TL_MAX(inside.left - 1, 0),
              end = TL_MIN(inside.right + 1, upright->foot.right);
    *part = *upright;
    part->foot.origin = tl_world_point(&upright->foot, (tl_point){first, 0});
    part->foot.right = end - first;
    part->sample.start -= first;
    if (tl_has_sample_a_column(upright->sample)) {
        part->pixels.left += first;
        part->pixels.right = part->pixels.left + end - first;
    }
    return true;
}

tl_strip *tl_blank_foot(tl_planner *planner, int count)
{
    if (count > planner->foot_strip_room) {
        const tl_strip_size size = {TL_MAX(count, 2 * planner->foot_strip_room), 1, false,
                                    .is_smooth = planner->plan->request.layout.mask.sampling !=
                                                 TL_SAMPLE_CENTRE};
        const size_t bytes = tl_strip_words(size) * sizeof(uint16_t);
        uint16_t *memory = tl_arena_take(planner->arena, bytes, 1);
        if (!memory)
            return NULL;
        planner->foot_strip = tl_make_strip(size, memset(memory, 0, bytes));
        planner->foot_strip.rows = 1;
        planner->foot_strip_room = size.width;
    }
    planner->foot_strip.width = count;
    planner->foot_strip.limited_light = 0;
    planner->plan->kernels->clear(&planner->foot_strip, (tl_color){0, 0, 0});
    return &planner->foot_strip;
}

const tl_strip *tl_paint_foot(tl_planner *planner, size_t first, const tl_window *foot)
{
    const size_t end = planner->patches.count;
    planner->patches.count = first;
    tl_strip *row = first < end ? tl_blank_foot(planner, foot->right) : NULL;
    if (!row || tl_arena_ran_out(planner->arena))
        return NULL;
    const tl_kernels *kernels = planner->plan->kernels;
    for (size_t i = first; i < end; i++)
        kernels->paint(row, &planner->patches.items[i], -1);
    const tl_paint paint = planner->patches.items[first].paint;
    if (paint == TL_PAINT_COVER || paint == TL_PAINT_PENUMBRA)
        kernels->lift_cover(row);
    return row;
}

/* False if there are no shares, or the arena ran out. */
static bool start_foot(tl_planner *planner, const uint16_t *shares, bool has_colors,
                       const tl_upright *upright, tl_foot_light *kept)
{
    const int count = upright->foot.right;
    const size_t size = ((size_t)count + 1) * sizeof(float);
    float *squares = shares ? tl_planner_take(planner, size) : NULL;
    if (!squares)
        return false;
    *kept = (tl_foot_light){.sample = upright->sample,
                            .count = count,
                            .squares = memset(squares, 0, size),
                            .shares = shares,
                            .channel_stride = has_colors ? count : 0};
    return true;
}

bool tl_keep_foot(tl_planner *planner, const tl_strip *row, const tl_upright *upright,
                  tl_foot_light *kept)
{
    const size_t count = (size_t)upright->foot.right, pitch = row ? (size_t)row->pitch : 0;
    unsigned any = 0, differences = 0;
    for (size_t i = 0; row && i < count; i++) {
        const unsigned red = row->light[i], green = row->light[pitch + i],
                       blue = row->light[2 * pitch + i];
        any |= red | green | blue;
        differences |= (red ^ green) | (red ^ blue);
    }
    if (!any)
        return false;
    const size_t channels = differences ? 3 : 1;
    uint16_t *shares = tl_planner_take(planner, channels * count * sizeof *shares);
    for (size_t channel = 0; shares && channel < channels; channel++)
        for (size_t i = 0; i < count; i++)
            shares[channel * count + i] =
                (uint16_t)TL_MIN(2 * row->light[channel * pitch + i], MOST_SHARE);
    return start_foot(planner, shares, differences, upright, kept);
}

bool tl_keep_shares(tl_planner *planner, const float *found, const tl_upright *upright,
                    tl_foot_light *kept)
{
    const size_t count = (size_t)upright->foot.right;
    uint16_t *shares = found ? tl_planner_take(planner, count * sizeof *shares) : NULL;
    for (size_t i = 0; shares && i < count; i++) {
        const int share = (int)(found[i] * MOST_SHARE + 0.5f);
        shares[i] = (uint16_t)TL_CLAMP(share, 0, MOST_SHARE);
    }
    return start_foot(planner, shares, false, upright, kept);
}

void tl_fade_foot(const tl_light_def *light, tl_point centre, double height,
                  const tl_upright *upright, tl_foot_light *foot)
{
    const double per_radius = 1.0 / light->radius;
    foot->rise = tl_mix_ramps(upright->height, per_radius, (tl_ramp){height, 0, 0}, -per_radius);
    /* In radii, with y along a line light, whose nearest point the distance is from. */
    const tl_point heading =
        light->length > 0 ? tl_unit_vector(light->direction) : (tl_point){1, 0};
    const tl_point frame = {heading.x * per_radius, -heading.y * per_radius};
    const tl_point first =
        tl_turn(tl_sub(tl_world_point(&upright->foot, (tl_point){0.5, 0.5}), centre), frame);
    const tl_point step = tl_turn(tl_world_offset(&upright->foot, (tl_point){1, 0}), frame);
    const double half_length = light->length / 2 * per_radius;
    foot->first = (tl_vec2){(float)first.x, (float)first.y};
    foot->step = (tl_vec2){(float)step.x, (float)step.y};
    foot->half_length = (float)half_length;
    foot->has_rim = upright->foot.sampling != TL_SAMPLE_CENTRE &&
                    tl_ends_abruptly(light->falloff, &light->curve);
    if (foot->has_rim)
        foot->aside = tl_mix_ramps(foot->sample, tl_length(step), (tl_ramp){1, 0, 0},
                                   tl_dot(first, step) / tl_length(step));
    for (int i = 0, count = foot->count; i < count; i++) {
        const double across = first.x + i * step.x;
        const double along = tl_max(fabs(first.y + i * step.y) - half_length, 0);
        foot->squares[i] = (float)tl_min(across * across + along * along, 4);
    }
}

static bool is_dark(const tl_foot_light *foot, int sample)
{
    return foot->squares[sample] >= 1 || (!foot->channel_stride && !foot->shares[sample]);
}

void tl_trim_upright(tl_upright *upright, const tl_foot_light *foot)
{
    if (!tl_has_sample_a_column(foot->sample) || foot->has_rim)
        return;
    int first = 0, end = foot->count;
    while (first < end && is_dark(foot, first))
        first++;
    while (first < end && is_dark(foot, end - 1))
        end--;
    /* The squares fall and then rise. */
    int low = first, high = end - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        const bool falls = foot->squares[middle + 1] < foot->squares[middle];
        low = falls ? middle + 1 : low;
        high = falls ? high : middle;
    }
    const float nearest = first < end ? TL_MIN(foot->squares[low], 1) : 1;
    tl_window *pixels = &upright->pixels;
    pixels->right = pixels->left + end;
    pixels->left += first;
    if (foot->rise.per_row >= 0)
        return;
    const double lowest =
        tl_min(tl_ramp_at(foot->rise, pixels->left, 0), tl_ramp_at(foot->rise, pixels->right, 0));
    pixels->top = tl_row_after(pixels, (sqrt(1.0 - nearest) - lowest) / foot->rise.per_row - 0.5);
}

void tl_add_foot_light(tl_planner *planner, const tl_foot_light *foot, const tl_curve *curve,
                       const tl_upright *upright, tl_patch patch)
{
    static const tl_curve no_curve;
    const tl_style style = {.curve = curve ? curve : &no_curve,
                            .foot = tl_planner_keep(planner, foot, sizeof *foot)};
    patch.paint = TL_PAINT_LIGHT;
    patch.style = tl_planner_keep(planner, &style, sizeof style);
    tl_add_upright_patch(planner, upright, &patch);
}
