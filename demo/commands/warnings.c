/* Finds the files that a scene does without, and the lights that are buried in its walls. */
#include "commands/warnings.h"

#include "view/buried.h"
#include "view/scene.h"

#include <math.h>
#include <stdio.h>

#define MOST_BURIED_LIGHTS 20 /* to list; each costs hundreds of queries */
#define ODD_SECONDS 0.371     /* By then, whatever moves has left its place. */

static void warn_of_missing_files(const tl_scene *scene)
{
    const tl_art art = tl_scene_get_art(scene);
    for (int i = 0; i < art.image_count; i++)
        if (!art.images[i].pixels.data)
            printf("  warning: cannot read or decode %s, so what it shows is left out\n",
                   art.images[i].path);
}

/* A plain lamp stands in, so that a narrow, faint or switched-off light is not taken for buried. */
static bool is_buried(tl_world *world, tl_light_id id, const tl_light_def *def)
{
    tl_light_def lamp = tl_default_light_def();
    lamp.position = def->position;
    lamp.offset = def->offset;
    lamp.height = def->height;
    lamp.layers = def->layers;
    lamp.falloff = TL_FALLOFF_NONE;
    const tl_world_def grid = tl_world_get_def(world);
    const float reach = 2 * ESCAPE_TILES * fmaxf(grid.tile_size.x, grid.tile_size.y);
    lamp.radius = fminf(reach + grid.face_height, TL_MAX_DISTANCE);
    const bool is_dark = def->mode != TL_LIGHT_GLOW && !tl_light_set_def(world, id, &lamp, NULL) &&
                         !lights_anything(world, id, lamp.position);
    tl_light_set_enabled(world, id, false);
    return is_dark;
}

static tl_light_def light_at(const tl_scene *scene, int index)
{
    tl_light_def def = tl_default_light_def();
    tl_light_get_def(tl_scene_get_world(scene), tl_scene_get_light(scene, index), &def);
    return def;
}

/* One that moves may only be passing through, and one at (0, 0) is waiting for its anchor. */
static bool stays_put(tl_vec2 earlier, tl_vec2 now)
{
    return earlier.x == now.x && earlier.y == now.y && (now.x != 0 || now.y != 0);
}

static void list_buried_lights(tl_scene *scene, const tl_vec2 *earlier)
{
    tl_world *world = tl_scene_get_world(scene);
    const int count = tl_scene_get_light_count(scene);
    for (int i = 0; i < count; i++)
        tl_light_set_enabled(world, tl_scene_get_light(scene, i), false);
    for (int i = 0, listed = 0; i < count; i++) {
        const tl_light_def def = light_at(scene, i);
        if (!stays_put(earlier[i], def.position) ||
            !is_buried(world, tl_scene_get_light(scene, i), &def))
            continue;
        if (listed++ == MOST_BURIED_LIGHTS) {
            puts("  warning: more lights are buried");
            return;
        }
        printf("  warning: the light \"%s\" at (%g, %g) is buried in a wall, and lights nothing\n",
               tl_scene_get_light_name(scene, i), def.position.x, def.position.y);
    }
}

exit_status print_warnings(tl_scene *scene)
{
    warn_of_missing_files(scene);
    const int count = tl_scene_get_light_count(scene);
    tl_vec2 *earlier = SDL_calloc((size_t)count + 1, sizeof *earlier);
    if (!earlier)
        return FAIL_MEMORY();
    for (int i = 0; i < count; i++)
        earlier[i] = light_at(scene, i).position;
    const exit_status result = set_scene_time(scene, ODD_SECONDS);
    if (!result)
        list_buried_lights(scene, earlier);
    SDL_free(earlier);
    return result;
}
