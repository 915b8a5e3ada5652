/* `tilelight play`: opens the demo's window and runs its frames. */
#include "commands/commands.h"
#include "play/controls.h"
#include "play/hud.h"
#include "play/overlay.h"
#include "stage/bundle.h"
#include "stage/scene.h"
#include "stage/screen.h"
#include "stage/start.h"

#include <SDL2_framerate.h>

#define LONGEST_STEP_SECONDS 0.1f  /* A stall must not throw the player across the map. */
#define MOST_FRAMES_PER_SECOND 144 /* For renderers that do not wait for the display. */

static outcome run_frames(game *demo, SDL_Window *window)
{
    FPSmanager pace;
    SDL_initFramerate(&pace);
    SDL_setFramerate(&pace, MOST_FRAMES_PER_SECOND);
    hud meters = {0};
    quad_list quads = {0};
    outcome result = OUTCOME_OK;
    Uint64 then = SDL_GetPerformanceCounter();
    while (!result && !demo->is_over) {
        const Uint64 now = SDL_GetPerformanceCounter();
        const float seconds = (float)(now - then) / (float)SDL_GetPerformanceFrequency();
        then = now;

        result = controls_apply(demo, SDL_min(seconds, LONGEST_STEP_SECONDS));
        game_follow(demo, window);
        if (!result)
            result = game_draw(demo);
        if (!result && demo->shows_overlay)
            result = overlay_draw(demo, &quads);
        hud_draw(&meters, demo, seconds);
        SDL_RenderPresent(demo->set.renderer);
        SDL_framerateDelay(&pace);
    }
    quad_list_release(&quads);
    hud_release();
    return result;
}

/* Fits the map, within what holds the help and what a small laptop shows. */
static outcome open_window(screen *output, const tl_world *world, const arguments *read)
{
    const tl_world_def grid = tl_world_get_def(world);
    const tl_vec2 extent = grid_extent(&grid);
    const float zoom = game_default_zoom(&grid);
    const char *slash = SDL_strrchr(read->path, '/');
    char title[FILENAME_MAX];
    SDL_snprintf(title, sizeof title, "%s - tilelight", slash ? slash + 1 : read->path);
    return screen_open_window(output, read->options[OPTION_RENDERER].text, title,
                              (int)SDL_clamp(extent.x * zoom, 800, 1280),
                              (int)SDL_clamp(extent.y * zoom, 480, 720));
}

static outcome play_scene(const tl_scene *scene, const arguments *read)
{
    screen output = {0};
    game demo = {0};
    outcome result = open_window(&output, tl_scene_get_world(scene), read);
    if (!result)
        result = stage_open(&demo.set, scene, output.renderer, read);
    if (!result)
        result = game_start(&demo);
    if (!result) {
        game_follow(&demo, output.window); /* The first click needs a camera. */
        result = run_frames(&demo, output.window);
    }
    game_release(&demo);
    stage_close(&demo.set);
    screen_close(&output);
    return result;
}

outcome run_play(const arguments *read)
{
    arguments completed = *read;
    char dungeon[FILENAME_MAX];
    if (!read->path) {
        if (find_bundled_file("dungeon.ini", dungeon))
            return OUTCOME_FAILED;
        completed.path = dungeon;
    }
    tl_scene *scene = open_scene(&completed, WITH_ART);
    if (!scene)
        return OUTCOME_FAILED;
    if (tl_scene_is_bare_map(scene))
        give_default_ambient(tl_scene_get_world(scene));
    const outcome result = play_scene(scene, &completed);
    tl_destroy_scene(scene);
    return result;
}
