/* Lights a map that has had no set-up. */
#include "view/default_light.h"

#include "view/open_area.h"

#define TORCH_RADIUS_TILES 8

void give_default_ambient(tl_world *world)
{
    const tl_color ambient = tl_world_get_def(world).ambient;
    if (ambient.r + ambient.g + ambient.b == 0)
        tl_world_set_ambient(world, (tl_color){0x3d / 255.0f, 0x42 / 255.0f, 0x5c / 255.0f});
}

exit_status create_torch(const tl_scene *scene, tl_light_id *torch)
{
    tl_world *world = tl_scene_get_world(scene);
    const tl_world_def grid = tl_world_get_def(world);
    cell start;
    if (!find_centre_of_largest_area(scene, &start))
        return FAIL_MEMORY();
    tl_light_def def = tl_default_light_def();
    def.position = grid_point(&grid, (float)start.column + 0.5f, (float)start.row + 0.5f);
    def.radius = TORCH_RADIUS_TILES * grid_unit(&grid);
    def.color = (tl_color){1, 0.76f, 0.46f};
    tl_error error;
    *torch = tl_create_light(world, &def, &error);
    return torch->value ? STATUS_OK : FAIL("tilelight: the torch's %s", error.message);
}

exit_status light_bare_map(const tl_scene *scene)
{
    if (!tl_scene_is_bare_map(scene))
        return STATUS_OK;
    tl_world *world = tl_scene_get_world(scene);
    give_default_ambient(world);
    if (tl_scene_get_light_count(scene) > 0)
        return STATUS_OK;
    tl_light_id torch;
    return create_torch(scene, &torch);
}
