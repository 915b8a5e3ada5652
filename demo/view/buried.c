/* Asks the world which lights reach the points round one. */
#include "view/buried.h"

#include <math.h>

#define MOST_FACE_TILES 32
#define MOST_LIGHTS 64

static bool is_lit(const tl_world *world, tl_light_id light, tl_vec2 point)
{
    tl_light_share shares[MOST_LIGHTS];
    int count = 0;
    if (tl_world_list_lights(world, point, shares, MOST_LIGHTS, &count) || count > MOST_LIGHTS)
        return true;
    for (int i = 0; i < count; i++)
        if (shares[i].light.value == light.value)
            return true;
    return false;
}

/* Looks every half tile round a light, and down to the foot of any face that it may hang on. */
bool lights_anything(const tl_world *world, tl_light_id light, tl_vec2 from)
{
    if (is_lit(world, light, from))
        return true;
    const tl_world_def grid = tl_world_get_def(world);
    const int face = (int)fminf(ceilf(grid.face_height / grid.tile_size.y), MOST_FACE_TILES);
    for (int down = -2 * ESCAPE_TILES; down <= 2 * (ESCAPE_TILES + face); down++)
        for (int across = -2 * ESCAPE_TILES; across <= 2 * ESCAPE_TILES; across++)
            if (is_lit(world, light,
                       (tl_vec2){from.x + (float)across * grid.tile_size.x / 2,
                                 from.y + (float)down * grid.tile_size.y / 2}))
                return true;
    return false;
}
