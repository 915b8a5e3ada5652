/* Paints the map, and then what lies on it. */
#include "paint/scenery.h"

#include "paint/light_sprites.h"
#include "paint/shapes.h"
#include "paint/terrain.h"

#include <limits.h>
#include <math.h>

exit_status scenery_open(scenery *paint, const tl_scene *scene, SDL_Renderer *renderer,
                         paint_mode mode)
{
    paint->scene = scene;
    paint->on = (canvas){.renderer = renderer, .mode = mode, .world = tl_scene_get_world(scene)};
    paint->on.cache = sprite_cache_create(renderer);
    paint->art = map_art_create(&paint->on, scene);
    return tileset_open(&paint->tiles, &paint->on);
}

void scenery_close(scenery *paint)
{
    sprite_cache_destroy(paint->on.cache);
    map_art_destroy(paint->art);
    tileset_close(&paint->tiles);
    *paint = (scenery){0};
}

static void draw_body(const canvas *on, const tl_shape *shape, tl_color color, Uint8 alpha)
{
    const tl_world_def grid = tl_world_get_def(on->world);
    paint_shape(on, shape, color_in_bytes(color, 1, alpha), color_in_bytes(color, 0.4f, 255),
                fmaxf(1, grid_unit(&grid) * on->cam.zoom / 20));
}

/* From `first` up to `end`, or to the last. */
static void draw_occluders(const scenery *paint, int first, int end, tl_color solid)
{
    tl_occluder_id id;
    for (int i = first; i < end && (id = tl_scene_get_occluder(paint->scene, i)).value; i++) {
        tl_occluder_def def;
        if (tl_occluder_get_def(paint->on.world, id, &def))
            continue;
        if (def.tint.r + def.tint.g + def.tint.b > 0)
            draw_body(&paint->on, &def.shape, def.tint, 170);
        else /* The floor shows through what does not cover it. */
            draw_body(&paint->on, &def.shape, solid, def.bottom > 0 || def.only_casts ? 70 : 255);
    }
}

static void draw_volumes(const scenery *paint)
{
    tl_volume_id id;
    for (int i = 0; (id = tl_scene_get_volume(paint->scene, i)).value; i++) {
        tl_volume_def def;
        if (tl_volume_get_def(paint->on.world, id, &def))
            continue;
        const tl_color pale = {0.3f + def.color.r, 0.3f + def.color.g, 0.3f + def.color.b};
        draw_body(&paint->on, &def.shape, pale, 255);
    }
}

static void draw_flat_sprites(const scenery *paint)
{
    for (int i = 0; i < tl_scene_get_light_count(paint->scene); i++) {
        tl_light_def def;
        sprite look;
        if (find_light_sprite(tl_scene_get_light_name(paint->scene, i), paint->art, &look) &&
            lies_flat(look) &&
            !tl_light_get_def(paint->on.world, tl_scene_get_light(paint->scene, i), &def))
            tileset_draw_sprite(&paint->tiles, &paint->on, look, def.position);
    }
}

void scenery_draw(scenery *paint, const camera *cam)
{
    const tl_color stone = {0.89f, 0.89f, 0.91f}, timber = {0.86f, 0.7f, 0.52f};
    const canvas *on = &paint->on;
    paint->on.cam = *cam;
    /* Not black: beyond the map is open floor, and light that spills there should show. */
    canvas_set_color(on, (SDL_Color){40, 40, 48, 255});
    SDL_RenderClear(on->renderer);
    const int map_occluders = tl_scene_get_art(paint->scene).occluder_count;
    if (!map_art_is_complete(paint->art)) {
        terrain_draw(&paint->tiles, on);
        draw_occluders(paint, 0, map_occluders, stone);
    }
    if (paint->art) {
        map_art_draw(paint->art, on);
        return;
    }
    draw_occluders(paint, map_occluders, INT_MAX, timber);
    draw_volumes(paint);
    draw_flat_sprites(paint);
}
