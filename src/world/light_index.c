#include "world/light_index.h"

#include "world/faces.h"

/* With more lights in walls near an edit, it is as quick to go through them all. */
#define MOST_LISTED 64

typedef struct listing {
    tl_box edited;
    int count;
    const tl_light_def *lights[MOST_LISTED];
} listing;

static tl_box hang(tl_world *world, const tl_light_def *light)
{
    const tl_face_point hung = tl_hang_light(world, light);
    const double range = tl_light_range(light);
    world->has_hung_lights |= hung.side != TL_FACE_NONE;
    return tl_box_around(hung.foot, range, range);
}

void tl_index_light(tl_world *world, const tl_light_def *light)
{
    world->largest_source = TL_MAX(world->largest_source, light->source_radius);
    tl_world_place(world, &world->lights, tl_pool_id_of(&world->lights, light), TL_THING_LIGHT,
                   hang(world, light));
}

/* One whose foot stays where it was has not changed. */
static void rehang(tl_world *world, const tl_light_def *light)
{
    const tl_box now = hang(world, light),
                 *before = tl_pool_bounds(&world->lights, tl_pool_id_of(&world->lights, light));
    if (now.left != before->left || now.top != before->top)
        tl_index_light(world, light);
}

/* Only a light in line with the edit can have had its foot moved by it. */
static bool list_if_in_line(void *context, const void *item)
{
    listing *l = context;
    const tl_vec2 at = ((const tl_light_def *)item)->position;
    const bool is_in_line = (at.x >= l->edited.left && at.x <= l->edited.right) ||
                            (at.y >= l->edited.top && at.y <= l->edited.bottom);
    if (is_in_line && l->count < MOST_LISTED)
        l->lights[l->count] = item;
    l->count += is_in_line;
    return l->count <= MOST_LISTED;
}

void tl_rehang_lights(tl_world *world, const tl_tile_range *edited)
{
    if (!tl_has_faces(world) && !world->has_hung_lights)
        return;
    const tl_grid *grid = &world->grid;
    const double far = TL_HIGHEST_HANG_TILES * tl_max(grid->tile_size.x, grid->tile_size.y);
    listing l = {.edited = edited ? tl_grid_box(grid, *edited) : TL_EMPTY_BOX};
    if (edited &&
        tl_pool_search(&world->lights, tl_box_grown(l.edited, far), list_if_in_line, &l)) {
        for (int i = 0; i < l.count; i++)
            rehang(world, l.lights[i]);
        return;
    }
    world->has_hung_lights = false;
    for (size_t slot = 0; slot < world->lights.slots.count; slot++)
        if (tl_pool_item(&world->lights, slot))
            rehang(world, tl_pool_item(&world->lights, slot));
}
