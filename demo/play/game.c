/* The rules of the demo. */
#include "play/game.h"

#include "bench/editing.h"
#include "bench/markers.h"
#include "bench/panel.h"
#include "view/default_light.h"

#include <SDL_mouse.h>

#define MOUSE_LIGHT_RADIUS_TILES 7

exit_status game_choose_torch(game *demo)
{
    level *now = &demo->now;
    tl_world *world = now->display.world;
    now->torch = tl_scene_find_light(now->scene, PLAYER_LIGHT);
    if (now->torch.value) {
        tl_destroy_light(world, now->spare_torch);
        now->spare_torch = (tl_light_id){0};
    } else {
        if (!now->spare_torch.value && create_torch(now->scene, &now->spare_torch))
            return STATUS_FAILED;
        now->torch = now->spare_torch;
    }
    tl_light_get_def(world, now->torch, &now->torch_as_loaded);
    return STATUS_OK;
}

void game_show_title(game *demo)
{
    level *now = &demo->now;
    now->is_unsaved = tl_scene_get_text(now->scene).has_edits;
    const char *path = tl_scene_get_path(now->scene), *slash = SDL_strrchr(path, '/');
    char title[FILENAME_MAX];
    SDL_snprintf(title, sizeof title, "%s%s - tilelight", now->is_unsaved ? "*" : "",
                 slash ? slash + 1 : path);
    SDL_SetWindowTitle(demo->window, title);
}

exit_status game_refresh(game *demo)
{
    level *now = &demo->now;
    scene_view_close(&now->display);
    if (scene_view_open(&now->display, now->scene, demo->renderer, &demo->options, WITH_ART))
        return STATUS_FAILED;
    if (tl_scene_is_bare_map(now->scene))
        give_default_ambient(now->display.world);
    demo->reload_error = (notice){0};
    return game_choose_torch(demo) ? STATUS_FAILED : stealth_refresh(&now->stealth, now->scene);
}

exit_status game_enter(game *demo, tl_scene *scene)
{
    game_leave(demo);
    level *now = &demo->now;
    now->scene = scene;
    now->seconds = demo->options.options[OPTION_TIME].number;
    now->follower.display_scale = demo->display_scale;
    if (pen_open(&now->ink, demo->renderer) || game_refresh(demo))
        return STATUS_FAILED;
    tl_world *world = now->display.world;
    const tl_world_def grid = tl_world_get_def(world);
    now->follower.zoom = default_zoom(&grid);
    now->hero = player_at(now->scene, now->torch_as_loaded.position);
    /* The pointer's light would give the player away, and markers the guards. */
    demo->carries_mouse_light = !now->stealth.has_guards;
    now->stealth.has_fog = now->stealth.has_guards;
    demo->shows_markers = !now->stealth.has_guards;

    tl_shadow_def shadow = tl_default_shadow_def();
    shadow.radius = (tl_vec2){0.3f * grid_unit(&grid), 0.16f * grid_unit(&grid)};
    shadow.opacity = 0.3f;
    now->hero_shadow = tl_create_shadow(world, &shadow, NULL);
    tl_light_def light = tl_default_light_def();
    light.radius = MOUSE_LIGHT_RADIUS_TILES * grid_unit(&grid);
    light.color = (tl_color){1, 0.69f, 0.38f};
    light.intensity = 0.7f; /* Leaves room to add to other lights before the sum turns white. */
    now->mouse_light = tl_create_light(world, &light, NULL);
    if (!now->hero_shadow.value || !now->mouse_light.value)
        return FAIL_MEMORY();
    bench_open(demo);
    return demo->status ? demo->status : game_advance(demo, 0);
}

void game_leave(game *demo)
{
    level *now = &demo->now;
    scene_view_close(&now->display);
    stealth_release(&now->stealth);
    bench_release(&now->bench);
    pen_close(&now->ink);
    tl_destroy_scene(now->scene);
    SDL_zerop(now);
}

static void carry_torch(level *now, tl_vec2 position)
{
    tl_scene_set_anchor(now->scene, PLAYER_LIGHT, position);
    tl_light_set_position(now->display.world, now->torch, position);
}

void game_put_torch_back(game *demo)
{
    level *now = &demo->now;
    carry_torch(now, now->torch_as_loaded.position);
    tl_light_set_enabled(now->display.world, now->torch, now->torch_as_loaded.enabled);
}

static void judge_stealth(game *demo, float seconds)
{
    level *now = &demo->now;
    const detection result =
        stealth_advance(&now->stealth, now->scene, now->hero.position, seconds);
    if (result == DETECTION_NONE)
        return;
    notice_tell(&demo->notice, result == DETECTION_CAUGHT ? "Caught! Keep out of the light."
                                                          : "The treasure is yours.");
    now->hero = player_at(now->scene, now->torch_as_loaded.position);
}

/* It shines only where a click would place a light, and never while one is being judged. */
static void carry_mouse_light(game *demo)
{
    level *now = &demo->now;
    const workbench *bench = &now->bench;
    const bool shines = demo->carries_mouse_light && SDL_GetMouseFocus() == demo->window &&
                        bench->page == TAB_LIGHT && !bench->selected &&
                        !panel_covers(demo, demo->mouse) && markers_find(demo).part == GRIP_LEVEL;
    tl_light_set_position(now->display.world, now->mouse_light, now->pointer);
    tl_light_set_enabled(now->display.world, now->mouse_light, shines);
}

exit_status game_advance(game *demo, float seconds)
{
    level *now = &demo->now;
    tl_world *world = now->display.world;
    const tl_view_hints hints = tl_scene_get_view_hints(now->scene);
    const float played = demo->is_paused ? 0 : seconds;
    now->seconds += played;
    if (set_scene_time(now->scene, now->seconds))
        return STATUS_FAILED;
    notice_age(&demo->notice, seconds);
    follow_camera_ease(&now->follower, seconds);
    player_fall(&now->hero, now->scene, seconds);
    judge_stealth(demo, played);

    now->follower.covered_width = demo->shows_panel ? PANEL_WIDTH : 0;
    follow_camera_follow(&now->follower, &hints, now->hero.position, demo->window);
    now->ink.scale = now->follower.pixel_density;
    tl_light_set_enabled(world, now->torch, now->torch_as_loaded.enabled != now->is_torch_switched);
    carry_torch(now, tl_scene_place_walker(now->scene, now->hero.position));
    tl_shadow_move(world, now->hero_shadow, now->hero.position, now->hero.height);
    now->pointer = follow_camera_point_under(&now->follower, demo->mouse);
    tl_scene_set_anchor(now->scene, "mouse", now->pointer);
    carry_mouse_light(demo);
    return STATUS_OK;
}

canvas game_canvas(const level *now)
{
    return (canvas){now->display.renderer, PAINT_COLORS, now->display.world, now->follower.cam,
                    NULL};
}

exit_status game_draw(game *demo)
{
    level *now = &demo->now;
    const camera *cam = &now->follower.cam;
    const character hero = player_character(&now->hero);
    if (stealth_set_sight(&now->stealth, &now->display,
                          tl_scene_place_walker(now->scene, hero.position)) ||
        scene_view_place_sprites(&now->display, cam, &hero, true))
        return STATUS_FAILED;
    if (demo->shows_mask)
        return scene_view_draw_mask(&now->display, cam);
    return scene_view_draw_frame(&now->display, cam,
                                 (frame_options){demo->is_flat, demo->shows_parts});
}
