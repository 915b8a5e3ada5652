/* The fuzz target that reads its input as a sequence of API calls. */
#include "faults/budget.h"
#include "fuzz/session.h"
#include "fuzz/target.h"

enum {
    MOST_BYTES = 64 << 20,
    MOST_CALLS = 100
};

static budget memory;

static void refuse_an_allocation_soon(session *s)
{
    if (take_chance(&s->in, 2))
        memory.countdown = take_int(&s->in, 1, 4);
}

bool try_input(const uint8_t *bytes, size_t size)
{
    static void (*const calls[])(session *) = {
        edit_light,
        edit_light,
        edit_light,
        edit_tiles,
        edit_tiles,
        edit_sky,
        edit_occluder,
        edit_occluder,
        edit_shadow,
        edit_volume,
        edit_cookie,
        ask_for_quads,
        ask_about_sun,
        replace_view,
        adjust_view,
        draw_frame,
        edit_map,
        ask_about_light,
        cast_ray,
        ask_about_sight,
        edit_fog,
        restore_damaged_fog,
        edit_light,
        draw_frame,
        refuse_an_allocation_soon,
        swap_with_spare,
        edit_billboard,
        edit_billboard,
        edit_cookie,
        end_frame,
        light_pixels,
        write_mask,
        light_sprites,
    };
    session s = {.in = {bytes, bytes + size}};
    uint8_t tiles[MOST_MAP_SIDE * MOST_MAP_SIDE];
    tl_world_def def = take_world_def(&s.in, tiles);
    def.allocator = budget_open(&memory, MOST_BYTES);
    s.world = tl_create_world(&def, &s.error);
    const bool made = reported(&s, s.world);
    if (made) {
        s.fog = tl_create_fog(s.world, NULL);
        assert_non_null(s.fog);
        replace_view(&s);
        for (int i = 0; i < MOST_CALLS && s.in.next < s.in.end; i++)
            calls[take_int(&s.in, 0, COUNT_OF(calls) - 1)](&s);
        draw_frame(&s);
        /* A view keeps its world and its fog alive, so this order is allowed. */
        tl_destroy_world(s.world);
        tl_destroy_fog(s.fog);
        close_view(&s);
    }
    budget_close(&memory);
    return made;
}
