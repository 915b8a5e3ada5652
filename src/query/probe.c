#include "query/probe.h"

#include "bounce/shelf.h"

/* So that the rasteriser's rounding and its tolerance for curves are far below a view's. */
#define PIXELS_A_TILE 128

static double point_scale(const tl_world *world)
{
    return PIXELS_A_TILE / tl_min(world->grid.tile_size.x, world->grid.tile_size.y);
}

tl_window tl_probe_window_over(const tl_world *world, tl_point centre, tl_point size, int side)
{
    const double finest = side * point_scale(world);
    const tl_point scale = {size.x * finest > side ? side / size.x : finest,
                            size.y * finest > side ? side / size.y : finest};
    const tl_point origin = {centre.x - side / (2 * scale.x), centre.y - side / (2 * scale.y)};
    return (tl_window){.right = side, .bottom = side, .origin = origin, .scale = scale};
}

tl_window tl_probe_window_at(const tl_world *world, tl_vec2 point)
{
    return tl_probe_window_over(world, tl_point_of(point), (tl_point){0, 0}, 1);
}

bool tl_plan_probe(tl_probe *p, tl_window window, tl_pass pass)
{
    if (tl_arena_ran_out(p->arena))
        return false;
    tl_arena_rewind(p->arena, p->mark);
    p->strip_words = 0;
    const tl_request request = {.world = p->world,
                                .layout = tl_lay_out_mask(&window, &p->world->grid, 1, 0),
                                .pass = pass,
                                .air_height = p->air_height,
                                .upright_scale = window.scale};
    tl_plan_begin(&p->plan, &request, p->arena, 1);
    tl_plan_work(&p->plan, 0);
    tl_plan_finish(&p->plan);
    return !tl_arena_ran_out(p->arena);
}

/* False if memory ran out. */
static bool paint_with_bounce(tl_probe *p, tl_picture picture, tl_strip *strip)
{
    bool has_bounce = false;
    for (size_t i = 0; i < picture.command_count; i++)
        has_bounce |= picture.commands[i].op == TL_OP_BOUNCE;
    tl_bounce_loan loan;
    if (has_bounce && !tl_borrow_bounce(p->world, p->plan.shown_floor, &loan)) {
        tl_arena_give_up(p->arena);
        return false;
    }
    picture.bounce = has_bounce ? loan.grid : NULL;
    tl_paint_strip(&picture, p->plan.kernels, 0, strip);
    if (has_bounce)
        tl_return_bounce(p->world, &loan);
    return true;
}

/* Then the strip for a box's samples leaves room for its plan on the stack. */
static bool has_no_pictures(const tl_picture *picture)
{
    for (size_t i = 0; i < picture->count; i++) {
        const tl_patch *patch = picture->patches[i];
        if (patch->paint == TL_PAINT_SILHOUETTE || patch->paint == TL_PAINT_MIX ||
            (patch->style && (patch->style->cookie || patch->style->foot)))
            return false;
    }
    return true;
}

void tl_paint_probe(tl_probe *p, tl_picture picture, tl_color *pixels)
{
    if (!tl_sort_into_strips(&picture, p->arena))
        return;
    const tl_strip_size size = {picture.width, picture.height, picture.is_plain, picture.is_smooth,
                                has_no_pictures(&picture)};
    const size_t words = tl_strip_words(size);
    if (words > p->strip_words) {
        p->strip_memory = tl_arena_take(p->arena, words, sizeof(uint16_t));
        p->strip_words = p->strip_memory ? words : 0;
    }
    if (!p->strip_memory)
        return;
    tl_strip strip = tl_make_strip(size, memset(p->strip_memory, 0, words * sizeof(uint16_t)));
    if (!paint_with_bounce(p, picture, &strip))
        return;
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            *pixels++ = tl_strip_pixel(&strip, x, y, picture.limit);
}

tl_picture tl_probe_floor_alone(tl_probe *p)
{
    tl_picture picture = p->plan.mask;
    tl_command *kept = tl_arena_take(p->arena, picture.command_count, sizeof *kept);
    picture.commands = kept;
    picture.command_count = 0;
    for (size_t i = 0; kept && i < p->plan.mask.command_count; i++) {
        const tl_command command = p->plan.mask.commands[i];
        if (command.op != TL_OP_SHADE && command.op != TL_OP_STAND && command.op != TL_OP_WHITEN)
            kept[picture.command_count++] = command;
    }
    return picture;
}

void tl_probe_levels(const tl_world *world, tl_arena *arena, tl_window window, uint16_t *levels)
{
    tl_probe p = {.world = world, .arena = arena, .mark = tl_arena_mark(arena)};
    tl_color pixels[TL_MOST_PROBED_PIXELS] = {0};
    const int count = window.right * window.bottom;
    assert(count <= (int)TL_COUNT_OF(pixels));
    if (tl_plan_probe(&p, window, TL_PASS_ALL))
        tl_paint_probe(&p, tl_probe_floor_alone(&p), pixels);
    for (int i = 0; i < count; i++)
        levels[i] = (uint16_t)(tl_brightest(pixels[i]) * TL_FULL_LIGHT);
    tl_arena_rewind(arena, p.mark);
}
