/* Gives the light on a host's own sprites, as a view would show it. */
#include "query/sprites.h"
#include "base/error.h"
#include "render/planning.h"

static tl_status check_sprites(const tl_upright_quad *sprites, int count, const tl_color *corners,
                               tl_error *error)
{
    tl_verdict verdict = {error, TL_OK};
    tl_check_option(&verdict, "count", count, INT32_MAX / 4);
    tl_refuse_if(&verdict, count > 0 && (!sprites || !corners), TL_NULL_ARGUMENT,
                 "the sprites or their colours are NULL");
    for (int i = 0; sprites && i < count && !verdict.status; i++) {
        const tl_upright_quad s = sprites[i];
        /* One test for the usual case, as this is a large share of the call. */
        if (fabsf(s.position.x) + fabsf(s.position.y) + s.base + s.bottom + s.top <
                TL_MAX_DISTANCE &&
            s.base >= 0 && s.bottom >= 0 && s.top >= 0)
            continue;
        tl_check_vec2(&verdict, "a sprite's position", s.position, TL_POSITION_RULE);
        tl_check_number(&verdict, "a sprite's base", s.base, TL_LENGTH_RULE);
        tl_check_number(&verdict, "a sprite's bottom", s.bottom, TL_HEIGHT_RULE);
        tl_check_number(&verdict, "a sprite's top", s.top, TL_HEIGHT_RULE);
    }
    return verdict.status;
}

/* The last frame's plan, if it has every light and viewer that could reach its view now. */
static const tl_plan *drawn_plan(const tl_view *view)
{
    const tl_drawing *last = view->last_cast;
    return last && tl_is_up_to_date(view, last) && last->plan.request.keeps_lit_areas &&
                   last->plan.request.pass != TL_PASS_GROUND
               ? &last->plan
               : NULL;
}

tl_status tl_view_light_sprites(tl_view *view, const tl_upright_quad *sprites, int count,
                                tl_color *corners, tl_error *error)
{
    if (!view) {
        tl_fail(error, TL_NULL_ARGUMENT, "the view is NULL");
        return TL_NULL_ARGUMENT;
    }
    const tl_status status = check_sprites(sprites, count, corners, error);
    if (status || !count)
        return status;
    tl_window window = {.right = 1, .bottom = 1, .origin = view->camera};
    tl_set_window_axes(&window, view->x_axis, view->y_axis);
    const tl_sprite_batch batch = {sprites,
                                   (size_t)count,
                                   corners,
                                   {view->world, tl_lay_out_mask(&window, &view->world->grid, 1, 0),
                                    .sight = view->has_sight ? &view->sight : NULL},
                                   drawn_plan(view),
                                   view->cpu.workers};
    /* Frames keep their lit areas from now on. A still one is planned once more to get them. */
    view->lights_sprites = true;
    for (;;) {
        tl_arena_reset(&view->sprite_arena);
        tl_light_sprites(&batch, &view->sprite_arena);
        if (!tl_arena_ran_out(&view->sprite_arena))
            return TL_OK;
        if (!tl_arena_enlarge(&view->sprite_arena, &view->world->allocator)) {
            tl_fail_memory(error);
            return TL_OUT_OF_MEMORY;
        }
    }
}
