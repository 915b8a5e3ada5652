/* Answers what light there is. */
#include "cast/sun_ray.h"
#include "plan/upright.h"
#include "query/probe.h"
#include "world/arguments.h"

#define BOX_SAMPLES 8 /* each way */

/* ---- Batches ---- */

typedef struct batch {
    const tl_world *world;
    void (*answer)(tl_probe *p, const struct batch *b);
    const void *questions;
    void *answers;
    int count, next;
} batch;

/* With a larger arena, it takes up the batch where the last ran out. */
static void answer_rest(void *context, tl_arena *arena)
{
    batch *b = context;
    tl_probe p = {.world = b->world, .arena = arena};
    for (; b->next < b->count; b->next++) {
        b->answer(&p, b);
        if (tl_arena_ran_out(arena))
            return;
    }
}

static tl_status run_batch(batch b)
{
    return tl_run_on_arena(&b.world->allocator, answer_rest, &b);
}

/* ---- Points ---- */

static void answer_mask(tl_probe *p, const batch *b)
{
    if (tl_plan_probe(p, tl_probe_window_at(p->world, *(const tl_vec2 *)b->questions), TL_PASS_ALL))
        tl_paint_probe(p, p->plan.mask, b->answers);
}

tl_color tl_world_get_light(const tl_world *world, tl_vec2 point)
{
    tl_color mask = {0, 0, 0};
    if (world && tl_is_position(point))
        run_batch((batch){world, answer_mask, &point, &mask, 1, 0});
    return mask;
}

typedef struct air_point {
    tl_vec2 point;
    float height;
} air_point;

static void answer_in_air(tl_probe *p, const batch *b)
{
    const air_point *asked = b->questions;
    p->air_height = &asked->height;
    if (tl_plan_probe(p, tl_probe_window_at(p->world, asked->point), TL_PASS_ALL))
        tl_paint_probe(p, tl_probe_floor_alone(p), b->answers);
}

tl_color tl_world_get_light_at_height(const tl_world *world, tl_vec2 point, float height)
{
    tl_color light = {0, 0, 0};
    if (!world || !tl_is_position(point) || !(height >= 0 && height <= TL_MAX_DISTANCE))
        return light;
    const float surface = tl_surface_height(world, tl_point_of(point));
    run_batch(
        (batch){world, answer_in_air, &(air_point){point, TL_MAX(height, surface)}, &light, 1, 0});
    return light;
}

static void answer_sample(tl_probe *p, const batch *b)
{
    const tl_vec2 point = ((const tl_vec2 *)b->questions)[b->next];
    const tl_window window = tl_probe_window_at(p->world, point);
    tl_light_sample sample = {.sprite = {1, 1, 1}, .shaded = tl_world_is_shaded(p->world, point)};
    if (!tl_plan_probe(p, window, TL_PASS_ALL))
        return;
    tl_paint_probe(p, p->plan.mask, &sample.mask);
    sample.light = sample.mask;
    const tl_picture unshaded = tl_probe_floor_alone(p);
    if (unshaded.command_count < p->plan.mask.command_count)
        tl_paint_probe(p, unshaded, &sample.light);
    if (p->plan.sun.shines && tl_plan_probe(p, window, TL_PASS_GROUND))
        tl_paint_probe(p, tl_probe_floor_alone(p), &sample.sprite);
    ((tl_light_sample *)b->answers)[b->next] = sample;
}

tl_status tl_world_sample_light(const tl_world *world, const tl_vec2 *points, int count,
                                tl_light_sample *samples)
{
    const tl_status status = tl_check_points(world, points, count, samples);
    return status ? status : run_batch((batch){world, answer_sample, points, samples, count, 0});
}

/* ---- Boxes ---- */

static void answer_box(tl_probe *p, const batch *b)
{
    const tl_frect box = ((const tl_frect *)b->questions)[b->next];
    const tl_point centre = {box.x + box.w / 2.0, box.y + box.h / 2.0};
    tl_color pixels[BOX_SAMPLES * BOX_SAMPLES] = {{0, 0, 0}};
    if (!tl_plan_probe(
            p, tl_probe_window_over(p->world, centre, (tl_point){box.w, box.h}, BOX_SAMPLES),
            TL_PASS_ALL))
        return;
    tl_paint_probe(p, p->plan.mask, pixels);
    tl_color sum = {0, 0, 0}, low = pixels[0], high = pixels[0];
    for (int i = 0; i < BOX_SAMPLES * BOX_SAMPLES; i++) {
        const tl_color c = pixels[i];
        sum = tl_color_sum(sum, c);
        low = (tl_color){TL_MIN(low.r, c.r), TL_MIN(low.g, c.g), TL_MIN(low.b, c.b)};
        high = (tl_color){TL_MAX(high.r, c.r), TL_MAX(high.g, c.g), TL_MAX(high.b, c.b)};
    }
    ((tl_box_light *)b->answers)[b->next] =
        (tl_box_light){tl_color_times(sum, 1.0f / (BOX_SAMPLES * BOX_SAMPLES)), low, high};
}

tl_status tl_world_measure_light(const tl_world *world, const tl_frect *boxes, int count,
                                 tl_box_light *results)
{
    tl_verdict verdict = {NULL, tl_check_batch(world, boxes, count, results)};
    for (int i = 0; i < count && !verdict.status; i++) {
        tl_check_vec2(&verdict, "corner", (tl_vec2){boxes[i].x, boxes[i].y}, TL_POSITION_RULE);
        tl_check_vec2(&verdict, "size", (tl_vec2){boxes[i].w, boxes[i].h}, TL_LENGTH_RULE);
    }
    return verdict.status ? verdict.status
                          : run_batch((batch){world, answer_box, boxes, results, count, 0});
}

/* ---- Lights ---- */

typedef struct share_list {
    tl_light_share *shares;
    int capacity, *count;
} share_list;

/* Paints a light's patches alone, at full light, so that neither clamping nor rounding hides it. */
static tl_color share_of(tl_probe *p, const tl_task *task)
{
    const tl_light_def *light = task->subject;
    const float strength = light->intensity * tl_brightest(light->color);
    tl_patch *copies = tl_arena_take(p->arena, task->patch_count, sizeof *copies);
    const tl_patch **patches = tl_arena_take(p->arena, task->patch_count, sizeof(tl_patch *));
    tl_command commands[] = {{.op = TL_OP_CLEAR}, {.op = TL_OP_LIGHT}};
    tl_picture picture = {
        1, 1, commands, TL_COUNT_OF(commands), patches, .limit = {TL_FULL_LIGHT, .clips = true}};
    for (size_t i = 0; copies && patches && i < task->patch_count; i++) {
        tl_patch *patch = memcpy(&copies[i], &task->patches[i], sizeof *patch);
        const bool is_on_face =
            patch->phase == TL_PHASE_UPRIGHTS && patch->order < p->plan.face_count * TL_STEP_COUNT;
        if (!is_on_face && patch->phase != TL_PHASE_GLOW &&
            (p->plan.face_count || patch->phase == TL_PHASE_UPRIGHTS))
            continue;
        patch->darkens = false;
        if (patch->paint == TL_PAINT_LIGHT)
            patch->color = (tl_color){patch->color.r / strength, patch->color.g / strength,
                                      patch->color.b / strength};
        patches[picture.count++] = patch;
    }
    commands[1].end = (uint32_t)picture.count;
    tl_color color = {0, 0, 0};
    tl_paint_probe(p, picture, &color);
    return tl_color_times(color, strength);
}

static void answer_lights(tl_probe *p, const batch *b)
{
    if (!tl_plan_probe(p, tl_probe_window_at(p->world, *(const tl_vec2 *)b->questions),
                       TL_PASS_LIGHT))
        return;
    const size_t first = p->plan.first_light_task, count = (size_t)p->plan.light_count;
    tl_light_share *shares = tl_arena_take(p->arena, count, sizeof *shares);
    tl_ranking ranking = {0};
    for (size_t i = 0; shares && i < count; i++) {
        const tl_task *task = &p->plan.tasks.items[first + i];
        const tl_light_def *light = task->subject;
        const tl_color color = task->patch_count ? share_of(p, task) : (tl_color){0, 0, 0};
        shares[i] =
            (tl_light_share){{tl_pool_id_of(&p->world->lights, light)},
                             tl_color_times(color, light->mode == TL_LIGHT_DARKEN ? -1 : 1)};
        if (tl_brightest(color) > 0)
            TL_APPEND(p->arena, &ranking,
                      (tl_ranked){~tl_rank_of_float(tl_brightest(color)), &shares[i]});
    }
    tl_sort(&ranking, p->arena);
    if (tl_arena_ran_out(p->arena))
        return;
    const share_list *list = b->answers;
    *list->count = (int)ranking.count;
    for (size_t i = 0; i < ranking.count && i < (size_t)list->capacity; i++)
        list->shares[i] = *(const tl_light_share *)ranking.items[i].item;
}

tl_status tl_world_list_lights(const tl_world *world, tl_vec2 point, tl_light_share *shares,
                               int capacity, int *count)
{
    const tl_status status = tl_check_list(world, shares, capacity, count);
    if (status || !tl_is_position(point))
        return status ? status : TL_BAD_POSITION;
    share_list list = {.shares = shares, .capacity = capacity};
    list.count = count;
    return run_batch((batch){world, answer_lights, &point, &list, 1, 0});
}
