#include "render/lamps.h"

/* Workers take these many at once, to keep off each other's cache lines. */
#define TRAPEZOID_BLOCK 256
#define MOST_LAMPS_AT_ONCE 16

#define SORT_COLUMNS 64

typedef struct lamp_worker {
    tl_plan *plan;
    tl_lamp_scratch *scratch;
    tl_trapezoid *room;
    int room_left;
    int quad_count;
} lamp_worker;

/* NULL if the plan has too little. It is still counted, so that one retry is enough. */
static tl_trapezoid *find_room(lamp_worker *worker, int count)
{
    tl_plan *plan = worker->plan;
    if (count > worker->room_left) {
        const int block = SDL_max(2 * count, TRAPEZOID_BLOCK);
        const bool countable = SDL_AtomicGet(&plan->trapezoids_wanted) < INT32_MAX / 2;
        const size_t start =
            countable ? (size_t)SDL_AtomicAdd(&plan->trapezoids_wanted, block) : INT32_MAX;
        const bool fits = start + (size_t)block <= plan->trapezoids.capacity;
        worker->room = fits ? plan->trapezoids.items + start : NULL;
        worker->room_left = block;
    }
    return worker->room;
}

static void bound_patch(tl_patch *patch, const tl_window *mask)
{
    int top = mask->height, bottom = 0;
    for (int i = 0; i < patch->count; i++) {
        top = SDL_min(top, patch->trapezoids[i].top);
        bottom = SDL_max(bottom, patch->trapezoids[i].bottom);
    }
    patch->top = (int16_t)top;
    patch->bottom = (int16_t)bottom;
    patch->left = (int16_t)tl_pixel_after(patch->centre.x - patch->radius.x, mask->width);
    patch->right = (int16_t)tl_pixel_after(patch->centre.x + patch->radius.x, mask->width);
}

static void plan_half(lamp_worker *worker, const tl_cast *cast, tl_patch *patch)
{
    const tl_window *mask = &worker->plan->lattice.mask;
    tl_outline *outline = &worker->scratch->outline;
    if (!tl_cast_outline(cast, outline)) {
        SDL_AtomicSet(&worker->plan->outline_overflowed, 1);
        return;
    }
    for (int i = 0; i < outline->count; i++)
        worker->quad_count += outline->edges[i].side != TL_SIDE_NONE;

    tl_trapezoid *room = find_room(worker, tl_fan_room(outline->count));
    if (!room) {
        worker->room_left -= tl_fan_room(outline->count);
        return;
    }
    const tl_point eye = {patch->centre.x + TL_TIE_BREAK.x, patch->centre.y + TL_TIE_BREAK.y};
    const tl_fan fan = {eye, mask->scale, cast->direction, mask->height};
    patch->trapezoids = room;
    patch->count = tl_cut_fan(&fan, outline, worker->scratch->sides, room);
    worker->room += patch->count;
    worker->room_left -= patch->count;
    bound_patch(patch, mask);
}

static void plan_lamp(lamp_worker *worker, const tl_light_def *light, tl_patch halves[2])
{
    const tl_world *world = worker->plan->world;
    const tl_lattice *lattice = &worker->plan->lattice;
    halves[0] = halves[1] = (tl_patch){.paint = TL_PAINT_LAMP};
    tl_cast cast = {
        .grid = &world->grid,
        .blocks = world->blocks,
        .walls = world->walls,
        .inset = lattice->bleed,
    };
    if (!tl_place_eye(cast.grid, cast.blocks, light->position, &cast.eye))
        return;

    /* Rays need go no further than the radius or the view, whichever ends first. */
    const tl_point eye = cast.eye.position, scale = lattice->mask.scale;
    const tl_box view = tl_window_box(&lattice->mask);
    const double radius = light->radius + 0.02 / tl_min(scale.x, scale.y), least = 1e-3 / scale.x;
    cast.left = tl_min(tl_max(view.left - eye.x, -radius), -least);
    cast.right = tl_max(tl_min(view.right - eye.x, radius), least);
    const float intensity = light->intensity;
    for (int half = 0; half < 2; half++) {
        cast.direction = half ? 1 : -1;
        cast.depth = tl_min(half ? view.bottom - eye.y : eye.y - view.top, radius);
        halves[half] = (tl_patch){
            .color = {light->color.r * intensity, light->color.g * intensity,
                      light->color.b * intensity},
            .paint = TL_PAINT_LAMP,
            .falloff = (uint8_t)light->falloff,
            .centre = tl_window_point(&lattice->mask, eye),
            .radius = {light->radius * scale.x, light->radius * scale.y},
        };
        if (cast.depth > 0)
            plan_half(worker, &cast, &halves[half]);
    }
}

static void plan_lamps(void *context, int index)
{
    tl_plan *plan = context;
    lamp_worker worker = {.plan = plan, .scratch = &plan->scratch[index]};
    tl_patch *patches = plan->patches.items + plan->first_lamp_patch;
    const int count = (int)plan->lamps.count;
    const int at_once = SDL_clamp(count / (8 * plan->worker_count), 1, MOST_LAMPS_AT_ONCE);
    for (int first; (first = SDL_AtomicAdd(&plan->next_lamp, at_once)) < count;)
        for (int i = first; i < SDL_min(first + at_once, count); i++)
            plan_lamp(&worker, plan->lamps.items[i], patches + 2 * i);
    SDL_AtomicAdd(&plan->quad_count, worker.quad_count);
}

static bool reaches_view(const tl_plan *plan, const tl_light_def *light, tl_box view)
{
    const tl_grid *grid = &plan->world->grid;
    const tl_point scale = plan->lattice.mask.scale;
    const tl_color color = light->color;
    if (!light->enabled || light->intensity * (color.r + color.g + color.b) == 0 ||
        light->radius * tl_min(scale.x, scale.y) < 1e-6)
        return false;
    const double x = light->position.x, y = light->position.y;
    const double across = x - tl_clamp(x, view.left, view.right);
    const double down = y - tl_clamp(y, view.top, view.bottom);
    /* A light in a wall may move by up to a tile, so those that nearly reach need a closer look. */
    const double slack = light->radius + tl_max(grid->tile_size.x, grid->tile_size.y);
    if (across * across + down * down >= slack * slack)
        return false;
    if (across * across + down * down < (double)light->radius * light->radius)
        return true;
    tl_eye eye;
    return tl_place_eye(grid, plan->world->blocks, light->position, &eye) &&
           hypot(eye.position.x - tl_clamp(eye.position.x, view.left, view.right),
                 eye.position.y - tl_clamp(eye.position.y, view.top, view.bottom)) < light->radius;
}

static int sort_column(const tl_light_def *light, tl_box view)
{
    const double across = (light->position.x - view.left) / (view.right - view.left);
    return (int)tl_clamp(across * SORT_COLUMNS, 0, SORT_COLUMNS - 1);
}

/* Lists them from left to right, so that neighbours paint the same pixels while in cache. */
static bool choose_lamps(tl_plan *plan)
{
    const tl_world *world = plan->world;
    const tl_box view = tl_window_box(&plan->lattice.mask);
    const tl_light_def *lights = world->lights.items;
    if (!TL_RESERVE(&world->allocator, &plan->seen, world->lights.count) ||
        !TL_RESERVE(&world->allocator, &plan->lamps, world->lights.count))
        return false;
    size_t starts[SORT_COLUMNS + 1] = {0}, count = 0;
    for (size_t i = 0; i < world->lights.count; i++) {
        if (reaches_view(plan, &lights[i], view)) {
            plan->seen.items[count++] = &lights[i];
            starts[sort_column(&lights[i], view) + 1]++;
        }
    }
    for (int column = 1; column < SORT_COLUMNS; column++)
        starts[column] += starts[column - 1];
    for (size_t i = 0; i < count; i++)
        plan->lamps.items[starts[sort_column(plan->seen.items[i], view)]++] = plan->seen.items[i];
    plan->lamps.count = count;
    plan->light_count = (int)count;
    return true;
}

static bool reserve_scratch(tl_plan *plan, int edges)
{
    const tl_allocator *allocator = &plan->world->allocator;
    for (int i = 0; i < plan->worker_count; i++) {
        tl_lamp_scratch *scratch = &plan->scratch[i];
        if (scratch->outline.capacity >= edges)
            continue;
        tl_fan_side *sides = tl_allocate(allocator, (size_t)tl_fan_room(edges), sizeof *sides);
        if (!sides || !tl_outline_reserve(&scratch->outline, allocator, edges)) {
            tl_release(allocator, sides);
            return false;
        }
        tl_release(allocator, scratch->sides);
        scratch->sides = sides;
    }
    return true;
}

static void start_casting(tl_plan *plan)
{
    SDL_AtomicSet(&plan->next_lamp, 0);
    SDL_AtomicSet(&plan->quad_count, 0);
    SDL_AtomicSet(&plan->trapezoids_wanted, 0);
    SDL_AtomicSet(&plan->outline_overflowed, 0);
    tl_workers_start(plan->workers, plan_lamps, plan);
}

bool tl_begin_lamps(tl_plan *plan)
{
    if (!choose_lamps(plan) || !reserve_scratch(plan, 512))
        return false;
    plan->first_lamp_patch = plan->patches.count;
    const size_t patch_count = plan->patches.count + 2 * plan->lamps.count;
    if (!TL_RESERVE(&plan->world->allocator, &plan->patches, patch_count))
        return false;
    plan->patches.count = patch_count;
    start_casting(plan);
    return true;
}

bool tl_finish_lamps(tl_plan *plan)
{
    for (;; start_casting(plan)) {
        tl_workers_finish(plan->workers);
        const size_t wanted = (size_t)SDL_AtomicGet(&plan->trapezoids_wanted);
        const bool overflowed = SDL_AtomicGet(&plan->outline_overflowed);
        if (!overflowed && wanted <= plan->trapezoids.capacity && wanted < INT32_MAX / 2)
            return true;
        const int edges = plan->scratch[plan->worker_count - 1].outline.capacity;
        const size_t spare = (size_t)plan->worker_count * 2 * TRAPEZOID_BLOCK;
        if (wanted >= INT32_MAX / 2 || edges > INT32_MAX / 64 ||
            (overflowed && !reserve_scratch(plan, 4 * edges)) ||
            !TL_RESERVE(&plan->world->allocator, &plan->trapezoids, wanted + spare))
            return false;
    }
}
