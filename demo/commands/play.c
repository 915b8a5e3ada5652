/* `tilelight play`: opens the demo's window and runs its frames. */
#include "bench/brush.h"
#include "bench/markers.h"
#include "bench/panel.h"
#include "commands/commands.h"
#include "play/controls.h"
#include "play/files.h"
#include "play/hud.h"
#include "play/overlay.h"
#include "view/render_target.h"

#include <SDL.h>
#include <math.h>

#define LONGEST_STEP_SECONDS 0.1f     /* A stall must not throw the player across the map. */
#define SHORTEST_FRAME_MILLISECONDS 7 /* For renderers that do not wait for the display. */
#define USUAL_DOTS_PER_INCH 96
#define USUAL_DISPLAY_HEIGHT 1080
#define LEAST_HEIGHT 720
#define MOST_SCALE 4

static exit_status run_frames(game *demo)
{
    hud timings = {0};
    quad_list quads = {0};
    bool failed = false;
    Uint64 then = SDL_GetPerformanceCounter();
    while (!demo->is_over) {
        const Uint64 now = SDL_GetPerformanceCounter();
        const float seconds = (float)(now - then) / (float)SDL_GetPerformanceFrequency();
        const float step = SDL_min(seconds, LONGEST_STEP_SECONDS);
        const Uint64 due = SDL_GetTicks64() + SHORTEST_FRAME_MILLISECONDS;
        then = now;

        failed = controls_apply(demo, step) || files_watch(demo, seconds) ||
                 game_advance(demo, step) || game_draw(demo) ||
                 (demo->shows_overlay && overlay_draw(&demo->now, &quads));
        if (failed)
            break;
        if (demo->wants_screenshot)
            files_save_screenshot(demo);
        demo->wants_screenshot = false;
        brush_draw(demo);
        markers_draw(demo);
        hud_draw(&timings, demo, seconds);
        panel_draw(demo);
        SDL_RenderPresent(demo->renderer);
        const Uint64 done = SDL_GetTicks64();
        SDL_Delay(done < due ? (Uint32)(due - done) : 0);
    }
    if (failed && tl_scene_get_text(demo->now.scene).has_edits)
        report("tilelight: the edits are not saved.");
    quad_list_release(&quads);
    return failed ? STATUS_FAILED : STATUS_OK;
}

/* X11 leaves it to programs to suit a HiDPI display. Other systems scale the window. */
static float guess_display_scale(int display, SDL_Rect room)
{
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0)
        return 1;
    float dots_per_inch;
    const float wanted = SDL_GetDisplayDPI(display, NULL, &dots_per_inch, NULL) == 0
                             ? dots_per_inch / USUAL_DOTS_PER_INCH
                             : (float)room.h / USUAL_DISPLAY_HEIGHT;
    const float most = (float)room.h / LEAST_HEIGHT;
    return SDL_clamp(floorf(2 * fminf(wanted, most) + 0.25f) / 2, 1, MOST_SCALE);
}

/* The window fits the map and the panel, as far as a laptop's display allows. */
static exit_status open_window(render_target *output, const tl_scene *scene, game *demo)
{
    const tl_world_def grid = tl_world_get_def(tl_scene_get_world(scene));
    const tl_frect whole = tl_scene_get_view_hints(scene).picture;
    const float zoom = default_zoom(&grid);
    const float width = SDL_clamp(whole.w * zoom, 640, 1280) + PANEL_WIDTH;
    const float height = SDL_clamp(whole.h * zoom, LEAST_HEIGHT, 900);
    const option_value *given = demo->options.options;
    if (render_target_open_window(output, given[OPTION_RENDERER].text, "tilelight", (int)width,
                                  (int)height))
        return STATUS_FAILED;
    demo->window = output->window;
    demo->renderer = output->renderer;
    const int display = SDL_max(0, SDL_GetWindowDisplayIndex(demo->window));
    SDL_Rect room = {0, 0, (int)width, (int)height};
    SDL_GetDisplayUsableBounds(display, &room);
    const option_value *chosen = &given[OPTION_SCALE];
    demo->display_scale = chosen->text ? chosen->numbers.x : guess_display_scale(display, room);
    SDL_SetWindowSize(demo->window, SDL_min((int)(width * demo->display_scale), room.w),
                      SDL_min((int)(height * demo->display_scale), room.h));
    SDL_SetWindowPosition(demo->window, (int)SDL_WINDOWPOS_CENTERED_DISPLAY((Uint32)display),
                          (int)SDL_WINDOWPOS_CENTERED_DISPLAY((Uint32)display));
    return STATUS_OK;
}

exit_status run_play(const arguments *read)
{
    const option_value *scale = &read->options[OPTION_SCALE];
    if (scale->text && !(scale->number >= 1 && scale->number <= MOST_SCALE))
        return refuse_option(read, OPTION_SCALE, "it must be from 1 to 4");
    game demo = {.options = *read, .shows_help = !read->path, .shows_panel = true};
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
    exit_status result = open_window(&output, scene, &demo);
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
