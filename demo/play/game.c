/* The rules of the demo. */
#include "play/game.h"

#include "play/doors.h"
#include "view/default_light.h"

#include <SDL_mouse.h>

static exit_status choose_torch(level *now)
{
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

exit_status game_refresh(game *demo)
{
    level *now = &demo->now;
    scene_view_close(&now->display);
    if (scene_view_open(&now->display, now->scene, demo->renderer, &demo->options, WITH_ART))
        return STATUS_FAILED;
    if (tl_scene_is_bare_map(now->scene))
        give_default_ambient(now->display.world);

    const char *path = tl_scene_get_path(now->scene), *slash = SDL_strrchr(path, '/');
    char title[FILENAME_MAX];
    SDL_snprintf(title, sizeof title, "%s - tilelight", slash ? slash + 1 : path);
    SDL_SetWindowTitle(demo->window, title);
    demo->reload_error = (notice){0};
    return choose_torch(now) ? STATUS_FAILED : stealth_refresh(&now->stealth, now->scene);
}

exit_status game_enter(game *demo, tl_scene *scene)
{
    game_leave(demo);
    level *now = &demo->now;
    now->scene = scene;
    now->seconds = demo->options.options[OPTION_TIME].number;
    if (walls_reload(&now->walls, tl_scene_get_world(scene), &(int){0}) || game_refresh(demo) ||
        editor_open(&now->editor, scene))
        return STATUS_FAILED;
    tl_world *world = now->display.world;
    const tl_world_def grid = tl_world_get_def(world);
    now->follower.zoom = default_zoom(&grid);
    now->hero = player_at(now->scene, now->torch_as_loaded.position);
    /* The pointer's light would give the player away. */
    demo->carries_mouse_light = !now->stealth.has_guards;
    now->stealth.has_fog = now->stealth.has_guards;

    tl_shadow_def shadow = tl_default_shadow_def();
    shadow.radius = (tl_vec2){0.3f * grid_unit(&grid), 0.16f * grid_unit(&grid)};
    shadow.opacity = 0.3f;
    now->hero_shadow = tl_create_shadow(world, &shadow, NULL);
    if (!now->hero_shadow.value)
        return FAIL_MEMORY();
    return game_advance(demo, 0);
}

void game_leave(game *demo)
{
    level *now = &demo->now;
    scene_view_close(&now->display);
    stealth_release(&now->stealth);
    editor_release(&now->editor);
    walls_release(&now->walls);
    tl_destroy_scene(now->scene);
    *now = (level){0};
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

const char *game_name_unsaved(const game *demo)
{
    const bool has_walls = demo->now.walls.count;
    if (demo->now.editor.edits.is_unsaved)
        return has_walls ? "The lights and edited walls" : "The lights";
    return has_walls ? "The edited walls" : NULL;
}

void game_withdraw_stale_warning(game *demo)
{
    if (demo->notice.is_question && !demo->now.editor.edits.is_warned_of)
        demo->notice = (notice){0};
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
    now->editor.edits.seconds = now->seconds;
    notice_age(&demo->notice, seconds);
    game_withdraw_stale_warning(demo);
    follow_camera_ease(&now->follower, seconds);
    player_fall(&now->hero, now->scene, seconds);
    judge_stealth(demo, played);

    follow_camera_follow(&now->follower, &hints, now->hero.position, demo->window);
    carry_torch(now, tl_scene_place_walker(now->scene, now->hero.position));
    tl_shadow_move(world, now->hero_shadow, now->hero.position, now->hero.height);
    const tl_vec2 pointer = follow_camera_point_under(&now->follower, demo->mouse);
    tl_scene_set_anchor(now->scene, "mouse", pointer);
    editor_point(&now->editor, &now->follower, pointer, now->torch,
                 demo->carries_mouse_light && SDL_GetMouseFocus() == demo->window);
    return STATUS_OK;
}

void game_toggle_tile(game *demo, tl_vec2 point)
{
    level *now = &demo->now;
    tl_world *world = now->display.world;
    const tl_world_def grid = tl_world_get_def(world);
    const cell at = grid_cell_at(&grid, point);
    if (toggle_door(now->scene, point) || !grid_contains(&grid, at))
        return;
    const bool is_wall = find_solid_tiles(world).of[tl_world_get_tile(world, at.column, at.row)];
    if (!is_wall && player_touches(&now->hero, &grid, at))
        return;
    walls_toggle(&now->walls, world, at);
    now->editor.edits.is_warned_of = false;
}

exit_status game_draw(game *demo)
{
    level *now = &demo->now;
    const camera *cam = &now->follower.cam;
    const character hero = player_character(&now->hero);
    if (stealth_set_sight(&now->stealth, &now->display,
                          tl_scene_place_walker(now->scene, hero.position)) ||
        scene_view_place_sprites(&now->display, cam, &hero))
        return STATUS_FAILED;
    if (demo->shows_mask)
        return scene_view_draw_mask(&now->display, cam);
    return scene_view_draw_frame(
        &now->display, cam,
        (frame_options){now->walls.as_loaded, demo->is_flat, demo->shows_parts});
}
