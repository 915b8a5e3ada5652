/* The rules of the demo. */
#include "play/game.h"

#include "stage/start.h"

#include <SDL_mouse.h>
#include <math.h>

#define MOUSE_LIGHT_RADIUS_TILES 7
#define ZOOM_NOTCHES_TO_DOUBLE 4.0f

/* A tile's side in window units. */
#define COMFORTABLE_TILE 32.0f
#define SMALLEST_TILE 4.0f
#define LARGEST_TILE 256.0f

static const tl_color lantern_colors[] = {
    {0.35f, 0.6f, 1}, {1, 0.3f, 0.25f}, {0.35f, 1, 0.45f},
    {0.85f, 0.4f, 1}, {1, 0.8f, 0.35f}, {0.9f, 0.9f, 0.9f},
};

float game_default_zoom(const tl_world_def *grid)
{
    /* Whole numbers keep pixel art even. */
    const float exact = COMFORTABLE_TILE / grid_unit(grid);
    return exact >= 0.5f ? roundf(exact) : 2 * exact;
}

outcome game_start(game *demo)
{
    tl_world *world = demo->set.world;
    const tl_world_def grid = tl_world_get_def(world);
    demo->zoom = game_default_zoom(&grid);
    demo->shows_help = demo->carries_mouse_light = true;

    demo->torch = tl_scene_find_light(demo->set.scene, PLAYER_LIGHT);
    if (!demo->torch.value && create_torch(world, &demo->torch))
        return OUTCOME_FAILED;
    tl_light_def def;
    tl_light_get_def(world, demo->torch, &def);
    demo->hero.position = def.position;

    def = tl_default_light_def();
    def.radius = MOUSE_LIGHT_RADIUS_TILES * grid_unit(&grid);
    def.color = lantern_colors[0];
    def.intensity = 0.7f; /* Leaves room to add to other lights before the sum turns white. */
    demo->mouse_light = tl_create_light(world, &def, NULL);
    if (!demo->mouse_light.value)
        return FAIL_MEMORY();

    if (demo->set.art) {
        demo->loaded_tiles = SDL_malloc(grid_tile_count(&grid));
        if (!demo->loaded_tiles)
            return FAIL_MEMORY();
        SDL_memcpy(demo->loaded_tiles, grid.tiles, grid_tile_count(&grid));
    }
    return OUTCOME_OK;
}

void game_release(game *demo)
{
    SDL_free(demo->lanterns);
    SDL_free(demo->loaded_tiles);
}

/* Along one axis: centres a map that fits, and otherwise follows as far as its rim. */
static float camera_edge(float target, float origin, float extent, int pixels, float zoom)
{
    const float seen = (float)pixels / zoom;
    const float edge = extent <= seen
                           ? origin + (extent - seen) / 2
                           : SDL_clamp(target - seen / 2, origin, origin + extent - seen);
    return roundf(edge * zoom) / zoom; /* Part pixels would make the art shimmer. */
}

void game_follow(game *demo, SDL_Window *window)
{
    tl_world *world = demo->set.world;
    const tl_world_def grid = tl_world_get_def(world);
    const tl_vec2 extent = grid_extent(&grid);
    const tl_vec2 target = demo->hero.position;
    camera *shot = &demo->shot;

    int window_width;
    SDL_GetWindowSize(window, &window_width, NULL);
    SDL_GetRendererOutputSize(demo->set.renderer, &shot->width, &shot->height);
    demo->pixel_density = (float)SDL_max(shot->width, 1) / (float)SDL_max(window_width, 1);
    shot->zoom = demo->zoom * demo->pixel_density;
    shot->top_left.x = camera_edge(target.x, grid.origin.x, extent.x, shot->width, shot->zoom);
    shot->top_left.y = camera_edge(target.y, grid.origin.y, extent.y, shot->height, shot->zoom);

    SDL_Point mouse;
    SDL_GetMouseState(&mouse.x, &mouse.y);
    tl_light_set_position(world, demo->torch, target);
    tl_light_set_position(world, demo->mouse_light, game_point_under(demo, mouse));
    tl_light_set_enabled(world, demo->mouse_light,
                         demo->carries_mouse_light && SDL_GetMouseFocus() == window);
}

tl_vec2 game_point_under(const game *demo, SDL_Point mouse)
{
    return camera_to_world(&demo->shot, (tl_vec2){((float)mouse.x + 0.5f) * demo->pixel_density,
                                                  ((float)mouse.y + 0.5f) * demo->pixel_density});
}

void game_zoom(game *demo, int notches)
{
    const tl_world_def grid = tl_world_get_def(demo->set.world);
    const float base = game_default_zoom(&grid);
    /* Counted from the default, so that going back lands on it exactly. */
    const float notch = roundf(log2f(demo->zoom / base) * ZOOM_NOTCHES_TO_DOUBLE) + (float)notches;
    const float zoom = base * exp2f(notch / ZOOM_NOTCHES_TO_DOUBLE);
    const float tile = zoom * grid_unit(&grid);
    if (tile >= SMALLEST_TILE && tile <= LARGEST_TILE &&
        tl_view_set_camera(demo->set.view, demo->shot.top_left, zoom * demo->pixel_density) ==
            TL_OK)
        demo->zoom = zoom;
}

void game_next_color(game *demo)
{
    demo->color_index = (demo->color_index + 1) % SDL_arraysize(lantern_colors);
    tl_light_set_color(demo->set.world, demo->mouse_light, lantern_colors[demo->color_index]);
}

void game_toggle_tile(game *demo, tl_vec2 point)
{
    tl_world *world = demo->set.world;
    const tl_world_def grid = tl_world_get_def(world);
    const cell at = grid_cell_at(&grid, point);
    const bool is_wall = tl_world_get_tile(world, at.column, at.row);
    if (is_wall || !player_touches(&demo->hero, &grid, at))
        tl_world_set_tile(world, at.column, at.row, !is_wall);
}

outcome game_place_lantern(game *demo, tl_vec2 point)
{
    tl_light_id *grown = SDL_realloc(demo->lanterns, (demo->lantern_count + 1) * sizeof *grown);
    if (!grown)
        return FAIL_MEMORY();
    demo->lanterns = grown;

    tl_light_def def;
    tl_light_get_def(demo->set.world, demo->mouse_light, &def);
    def.position = point;
    def.enabled = true;
    tl_error error;
    const tl_light_id lantern = tl_create_light(demo->set.world, &def, &error);
    if (!lantern.value)
        return FAIL("tilelight: cannot place a light: %s", error.message);
    demo->lanterns[demo->lantern_count++] = lantern;
    game_next_color(demo);
    return OUTCOME_OK;
}

void game_remove_last_lantern(game *demo)
{
    if (demo->lantern_count > 0)
        tl_destroy_light(demo->set.world, demo->lanterns[--demo->lantern_count]);
}

static void draw_pieces(const game *demo)
{
    const stage *set = &demo->set;
    stage_draw_map(set, &demo->shot);
    if (demo->loaded_tiles)
        tileset_draw_changes(&set->tiles, set->world, &demo->shot, demo->loaded_tiles);
    for (size_t i = 0; i < demo->lantern_count; i++)
        stage_draw_at_light(set, &demo->shot, SPRITE_LANTERN, demo->lanterns[i]);
    stage_draw_at_light(set, &demo->shot, player_sprite(&demo->hero), demo->torch);
}

outcome game_draw(const game *demo)
{
    if (demo->shows_mask)
        stage_draw_blank(&demo->set);
    else
        draw_pieces(demo);
    return stage_draw_light(&demo->set, &demo->shot);
}
