/*
 * Finds where so many lights meet that their rounding must be dithered. It goes by the lights and
 * not by their patches, so that a plan of part of a mask decides as the whole would.
 */
#include "plan/parts.h"

/* Quick rounding may be off by one of TL_FULL_LIGHT's steps a light, so this many make 1/255.
 * One that shades normals is rounded at half its strength, and counts twice. */
#define MOST_QUICK_LIGHTS 64

void tl_find_crowded_rows(tl_plan *plan)
{
    const int most = MOST_QUICK_LIGHTS / (plan->request.normals ? 2 : 1);
    if (plan->light_count <= most || tl_arena_ran_out(plan->arena))
        return;
    const tl_pool *lights = &plan->request.world->lights;
    const tl_zone mask = tl_empty_zone(plan->mask.width, plan->mask.height);
    const tl_rect all = tl_plots_under(&mask, (tl_rect){0, 0, mask.width, mask.height});
    /* Each light marks its corners, and a plot's count is the sum of all above it and to its left.
     */
    const size_t pitch = (size_t)all.w + 1, size = pitch * ((size_t)all.h + 1);
    int *corners = tl_arena_take(plan->arena, size, sizeof *corners);
    if (!corners)
        return;
    memset(corners, 0, size * sizeof *corners);
    for (int i = 0; i < plan->light_count; i++) {
        const void *light = plan->tasks.items[plan->first_light_task + (size_t)i].subject;
        const tl_window pixels =
            tl_pixels_near(plan, *tl_pool_bounds(lights, tl_pool_id_of(lights, light)));
        const tl_rect plots = tl_plots_under(&mask, tl_window_rect(&pixels));
        int *top = corners + (size_t)plots.y * pitch + plots.x,
            *bottom = top + (size_t)plots.h * pitch;
        top[0]++;
        top[plots.w]--;
        bottom[0]--;
        bottom[plots.w]++;
    }
    for (int row = 0; row < all.h; row++) {
        int *line = corners + (size_t)row * pitch, count = 0, highest = 0;
        for (size_t column = 0; column < pitch; column++) {
            count += line[column];
            highest = TL_MAX(highest, count);
            line[pitch + column] += line[column];
        }
        plan->mask.crowded_rows |= (uint64_t)(highest > most) << row;
    }
}
