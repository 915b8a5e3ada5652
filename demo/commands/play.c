/* `tilelight play`: opens the demo's window and runs its frames. */
#include "commands/commands.h"
#include "play/controls.h"
#include "play/files.h"
#include "play/hud.h"
#include "play/overlay.h"
#include "view/render_target.h"

#include <SDL2_framerate.h>

#define LONGEST_STEP_SECONDS 0.1f  /* A stall must not throw the player across the map. */
#define MOST_FRAMES_PER_SECOND 144 /* For renderers that do not wait for the display. */

static exit_status run_frames(game *demo)
{
    FPSmanager pace;
    SDL_initFramerate(&pace);
    SDL_setFramerate(&pace, MOST_FRAMES_PER_SECOND);
    hud timings = {0};
    quad_list quads = {0};
    bool failed = false;
    Uint64 then = SDL_GetPerformanceCounter();
    while (!demo->is_over) {
        const Uint64 now = SDL_GetPerformanceCounter();
        const float seconds = (float)(now - then) / (float)SDL_GetPerformanceFrequency();
        const float step = SDL_min(seconds, LONGEST_STEP_SECONDS);
        then = now;

        failed = controls_apply(demo, step) || files_watch(demo, seconds) ||
                 game_advance(demo, step) || game_draw(demo) ||
                 (demo->shows_overlay && overlay_draw(&demo->now, &quads));
        if (failed)
            break;
        if (demo->wants_screenshot)
            files_save_screenshot(demo);
        demo->wants_screenshot = false;
        overlay_draw_handles(&demo->now);
        hud_draw(&timings, demo, seconds);
        SDL_RenderPresent(demo->renderer);
        SDL_framerateDelay(&pace);
    }
    if (failed && game_name_unsaved(demo))
        report("tilelight: %s are not saved.", game_name_unsaved(demo));
    quad_list_release(&quads);
    hud_release();
    return failed ? STATUS_FAILED : STATUS_OK;
}

/* The window fits the map, but is large enough for the help and small enough for a laptop. */
static exit_status open_window(render_target *output, const tl_scene *scene, const arguments *read)
{
    const tl_world_def grid = tl_world_get_def(tl_scene_get_world(scene));
    const tl_frect whole = tl_scene_get_view_hints(scene).picture;
    const float zoom = default_zoom(&grid);
    return render_target_open_window(output, read->options[OPTION_RENDERER].text, "tilelight",
                                     (int)SDL_clamp(whole.w * zoom, 800, 1280),
                                     (int)SDL_clamp(whole.h * zoom, 480, 720));
}

exit_status run_play(const arguments *read)
{
    game demo = {.options = *read, .shows_help = true};
    char bundled[FILENAME_MAX];
    if (!read->path) {
        if (find_bundled_scene(0, bundled))
            return STATUS_FAILED;
        demo.options.path = bundled;
    }
    tl_scene *scene = open_scene_to_play(&demo.options, NULL);
    if (!scene)
        return STATUS_FAILED;
    render_target output = {0};
    exit_status result = open_window(&output, scene, read);
    demo.window = output.window;
    demo.renderer = output.renderer;
    if (result)
        tl_destroy_scene(scene);
    else
        result = game_enter(&demo, scene);
    if (!result)
        result = run_frames(&demo);
    game_leave(&demo);
    render_target_close(&output);
    return result;
}
