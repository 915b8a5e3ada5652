/*
 * Goes light by light, finding each one's sprites in a grid. Sprites that stand in view use the lit
 * areas of the frame that was drawn; for the rest, lights are cast here.
 */
#include "query/sprites.h"

#include "bounce/shelf.h"
#include "cast/placing.h"
#include "plan/fog.h"
#include "plan/foot_light.h"
#include "plan/lanes.h"
#include "plan/parts.h"
#include "plan/soft_sun.h"
#include "query/point_light.h"
#include "sight/viewer.h"
#include "world/faces.h"

#define FEET_A_CELL 4

/* Fewer are not worth waking another thread for. */
#define FEET_A_WORKER 400

/* The look is applied to this many sprites at once. */
#define SPRITES_A_ROW 64

/* Feet that are lit together, sorted by the cells of a grid. */
typedef struct group {
    tl_planner *planner;
    TL_ARRAY(tl_foot *) feet;
    tl_box bounds;
    int side; /* cells each way */
    tl_point cells_a_pixel;
    tl_bins cells;
    int first_row, last_row; /* of those that this copy of the group is to light */
} group;

static tl_ivec2 cell_at(const group *g, tl_point point)
{
    return (tl_ivec2){
        (int)tl_clamp((point.x - g->bounds.left) * g->cells_a_pixel.x, 0, g->side - 1),
        (int)tl_clamp((point.y - g->bounds.top) * g->cells_a_pixel.y, 0, g->side - 1)};
}

static tl_bin_range cell_of(const void *context, size_t item)
{
    const group *g = context;
    const tl_ivec2 cell = cell_at(g, g->feet.items[item]->at);
    return (tl_bin_range){cell.y * g->side + cell.x, cell.y * g->side + cell.x + 1};
}

/* False if it is empty, or the arena ran out. */
static bool index_group(group *g)
{
    const tl_box box = g->bounds = tl_box_grown(g->bounds, g->planner->plan->tolerance);
    g->side = 1 + (int)sqrt((double)g->feet.count / FEET_A_CELL);
    g->last_row = g->side - 1;
    g->cells_a_pixel =
        (tl_point){g->side / (box.right - box.left), g->side / (box.bottom - box.top)};
    return g->feet.count &&
           tl_fill_bins(&g->cells, g->planner->arena, g->side * g->side, g->feet.count, cell_of, g);
}

/* One light, and the feet near it that are waiting for it. */
typedef struct waiting {
    const tl_light_def *light;
    const tl_lit_area *lit; /* NULL until it has been cast */
    tl_foot_sum sum;
    int count;
    tl_foot *feet[TL_MOST_FEET];
} waiting;

static void light_waiting_feet(const group *g, waiting *w)
{
    tl_planner *planner = g->planner;
    if (!w->lit && w->sum == TL_SUM_SEEN) {
        w->lit = tl_cast_sight(planner, w->light, g->bounds);
    } else if (!w->lit) {
        tl_cast_light(&planner->caster, w->light, g->bounds);
        w->lit = &planner->caster.lit;
    }
    tl_add_light_to_feet(planner, w->light, w->lit, w->sum, w->feet, w->count);
    w->count = 0;
}

/* With no lit area, the light is cast only if some foot turns out to be near it. */
static void add_to_group(const group *g, const tl_light_def *light, const tl_lit_area *lit,
                         bool is_viewer)
{
    const tl_world *world = g->planner->world;
    if (light->mode == TL_LIGHT_GLOW || !tl_light_shines(light))
        return;
    const double range = tl_light_range(light) + (lit ? 0 : tl_longest_move(world));
    const tl_point centre = lit ? lit->centre : tl_hang_light(world, light).foot;
    const tl_ivec2 first = cell_at(g, tl_sub(centre, (tl_point){range, range}));
    const tl_ivec2 last = cell_at(g, tl_add(centre, (tl_point){range, range}));
    waiting w; /* too large to clear */
    w.light = light;
    w.lit = lit;
    w.sum = is_viewer ? TL_SUM_SEEN : light->mode == TL_LIGHT_DARKEN ? TL_SUM_TAKEN : TL_SUM_ADDED;
    w.count = 0;
    for (int row = TL_MAX(first.y, g->first_row); row <= TL_MIN(last.y, g->last_row); row++) {
        const uint32_t *end = tl_bin_start(&g->cells, row * g->side + last.x + 1);
        for (const uint32_t *item = tl_bin_start(&g->cells, row * g->side + first.x); item < end;
             item++) {
            const tl_point gap = tl_sub(g->feet.items[*item]->at, centre);
            w.feet[w.count] = g->feet.items[*item];
            w.count += tl_dot(gap, gap) < range * range;
            if (w.count == TL_MOST_FEET)
                light_waiting_feet(g, &w);
        }
    }
    if (w.count)
        light_waiting_feet(g, &w);
}

static bool cast_for_group(void *context, const void *item)
{
    add_to_group(context, item, NULL, false);
    return true;
}

static void light_by_casting(group *g)
{
    const tl_plan *plan = g->planner->plan;
    if (!index_group(g))
        return;
    tl_pool_search(&g->planner->world->lights,
                   tl_box_grown(g->bounds, tl_longest_move(g->planner->world)), cast_for_group, g);
    for (size_t i = 0; i < plan->viewers.count; i++)
        add_to_group(g, &plan->viewers.items[i], NULL, true);
}

/* Workers take runs of the grid's rows, so no two add to one foot. */
typedef struct sharing {
    const group *whole;
    const tl_plan *drawn;
    int part_count;
    tl_atomic next_part;
} sharing;

static void light_parts(void *context, int worker)
{
    sharing *s = context;
    const tl_plan *drawn = s->drawn;
    tl_planner planner;
    tl_planner_begin(&planner, s->whole->planner->plan, worker);
    group g = *s->whole;
    g.planner = &planner;
    for (int part; (part = tl_atomic_add(&s->next_part, 1)) < s->part_count;) {
        g.first_row = g.side * part / s->part_count;
        g.last_row = g.side * (part + 1) / s->part_count - 1;
        for (size_t i = 0; i < drawn->tasks.count; i++) {
            const tl_task *task = &drawn->tasks.items[i];
            const bool is_viewer = i - drawn->first_light_task >= (size_t)drawn->light_count;
            if (task->lit)
                add_to_group(&g, task->subject, task->lit, is_viewer);
        }
    }
}

static void light_from_frame(const tl_sprite_batch *batch, group *g)
{
    if (!index_group(g))
        return;
    sharing s = {g,
                 batch->drawn,
                 (int)TL_MIN(1 + g->feet.count / FEET_A_WORKER, (size_t)batch->drawn->worker_count),
                 {0}};
    if (s.part_count > 1)
        tl_workers_run(batch->workers, light_parts, &s);
    else
        light_parts(&s, 0);
}

static bool is_in_view(const tl_plan *drawn, tl_point point)
{
    return drawn && tl_boxes_overlap(tl_box_around(point, 0, 0), drawn->view);
}

static float sun_seen_at(tl_planner *planner, const tl_plan *drawn, tl_point foot)
{
    const tl_sunlight *sun = &planner->plan->sun;
    const tl_box box = tl_box_around(foot, 0, 0);
    if (!sun->shines)
        return 1;
    if (is_in_view(drawn, foot) && drawn->skyline && !tl_may_be_shaded(planner, drawn, box))
        return 1;
    return tl_sun_seen(&planner->caster, sun, foot);
}

static void find_bounce(const tl_sprite_batch *batch, tl_arena *arena, tl_foot *foot)
{
    const tl_world *world = batch->request.world;
    tl_bounce_loan loan;
    if (is_in_view(batch->drawn, foot->at)) {
        foot->bounce = tl_bounce_at(batch->drawn->mask.bounce, foot->at);
    } else if (tl_borrow_bounce(world, tl_box_around(foot->at, 0, 0), &loan)) {
        foot->bounce = tl_bounce_at(loan.grid, foot->at);
        tl_return_bounce(world, &loan);
    } else {
        tl_arena_give_up(arena);
    }
}

static float filled_up(float light, float bounce)
{
    return TL_MAX(light, 0) + bounce * TL_CLAMP(1 - light, 0, 1);
}

static uint16_t level_of(float light)
{
    return (uint16_t)TL_CLAMP(light * TL_FULL_LIGHT + 0.5f, 0, UINT16_MAX);
}

/* Puts the two corners above a foot in a strip, at these columns. */
static void lay_out(const tl_sprite_batch *batch, tl_planner *planner, const tl_foot *foot,
                    const tl_strip *strip, const int columns[2])
{
    const tl_sight *sight = batch->request.sight;
    const tl_color sky = tl_sky_with_sun(&planner->plan->sun, foot->sun_seen);
    const float known = sight && sight->fog ? tl_remembered_at(sight->fog, foot->at) : 0;
    for (int end = 0; end < 2; end++) {
        const tl_color sum = tl_color_sum(sky, foot->sums[TL_SUM_ADDED][end]),
                       taken = foot->sums[TL_SUM_TAKEN][end];
        const float levels[3] = {filled_up(TL_MIN(sum.r, 4) - taken.r, foot->bounce.r),
                                 filled_up(TL_MIN(sum.g, 4) - taken.g, foot->bounce.g),
                                 filled_up(TL_MIN(sum.b, 4) - taken.b, foot->bounce.b)};
        for (int channel = 0; channel < 3; channel++)
            tl_strip_line(strip, 0, channel)[columns[end]] = level_of(levels[channel]);
        strip->other[columns[end]] = level_of(foot->sums[TL_SUM_SEEN][end].r);
        strip->other[strip->pitch + columns[end]] = level_of(known);
        strip->other[2 * strip->pitch + columns[end]] = level_of(foot->sums[TL_SUM_SEEN][end].b);
    }
}

static void write_row(const tl_sprite_batch *batch, const tl_plan *plan, const tl_strip *strip,
                      size_t first)
{
    const tl_world *world = batch->request.world;
    const tl_sight *sight = batch->request.sight;
    const tl_limit limit = tl_look_limit(&world->look);
    if (world->look.bands || world->look.roll_off > 0)
        plan->kernels->tone(strip, &world->look, world->ambient);
    const float least = sight ? tl_least_light_needed(sight) : 0;
    if (least > 0)
        plan->kernels->see_lit(strip, tl_least_level(least));
    if (sight)
        plan->kernels->hide(strip, sight->fog ? sight->remembered : (tl_color){0, 0, 0}, limit);
    for (int x = 0; x < strip->width; x++)
        batch->corners[4 * first + (size_t)x] = tl_strip_pixel(strip, x, 0, limit);
}

static void write_colors(const tl_sprite_batch *batch, tl_planner *planner, const tl_foot *feet)
{
    tl_strip *strip = tl_blank_foot(planner, 4 * SPRITES_A_ROW);
    if (!strip || tl_arena_ran_out(planner->arena))
        return;
    for (size_t first = 0; first < batch->count; first += SPRITES_A_ROW) {
        const int count = (int)TL_MIN(batch->count - first, SPRITES_A_ROW);
        for (int x = 0; x < 4 * count; x += 4) {
            lay_out(batch, planner, feet++, strip, (int[]){x + 3, x});
            lay_out(batch, planner, feet++, strip, (int[]){x + 2, x + 1});
        }
        strip->width = 4 * count;
        write_row(batch, planner->plan, strip, first);
    }
}

void tl_light_sprites(const tl_sprite_batch *batch, tl_arena *arena)
{
    tl_plan plan;
    tl_planner planner;
    tl_request request = batch->request;
    request.pass = TL_PASS_VOLUMES; /* without them, so that it has no tasks */
    tl_plan_begin(&plan, &request, arena, 1);
    tl_planner_begin(&planner, &plan, 0);
    tl_foot *feet = tl_arena_take(arena, 2 * batch->count, sizeof *feet); /* left, then right */
    group in_view = {&planner, .bounds = TL_EMPTY_BOX}, others = in_view;
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the list holds pointers. */
    if (!feet || !TL_ROOM(arena, &in_view.feet, 2 * batch->count))
        return;
    for (size_t i = 0; i < 2 * batch->count; i++) {
        const tl_upright_quad *sprite = &batch->sprites[i / 2];
        const tl_point at = tl_add(tl_point_of(sprite->position),
                                   tl_times(plan.rightward, sprite->base * (i % 2 ? 0.5 : -0.5)));
        feet[i] = (tl_foot){at, .heights = {sprite->bottom, sprite->top},
                            .sun_seen = sun_seen_at(&planner, batch->drawn, at)};
        if (tl_has_bounce(request.world) && !tl_arena_ran_out(arena))
            find_bounce(batch, arena, &feet[i]);
        group *g = is_in_view(batch->drawn, at) ? &in_view : &others;
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): the list holds pointers. */
        TL_APPEND(arena, &g->feet, &feet[i]);
        g->bounds = tl_box_with(g->bounds, at);
    }
    light_from_frame(batch, &in_view);
    light_by_casting(&others);
    write_colors(batch, &planner, feet);
}
