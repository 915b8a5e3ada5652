/*
 * Prints the processor time that the workbench takes in a frame, with the software renderer and no
 * display: panel_bench SCENE
 */
#include "bench/editing.h"
#include "bench/markers.h"
#include "bench/panel.h"
#include "bench/things.h"
#include "view/render_target.h"

#include <SDL.h>
#include <stdio.h>
#include <time.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    FRAMES = 300
};

static void slide(game *demo)
{
    static int step;
    bench_set(demo, "intensity", ++step % 2 ? "0.5" : "1.5");
}

static void slide_and_draw(game *demo)
{
    slide(demo);
    panel_draw(demo);
}

static void draw_all(game *demo)
{
    demo->now.bench.picture.frame_layout = 0;
    panel_draw(demo);
}

static void scroll_and_draw(game *demo)
{
    demo->now.bench.scroll = demo->now.bench.scroll > 0 ? 0 : 10;
    panel_draw(demo);
}

static void pick_hue_and_draw(game *demo)
{
    static int step;
    bench_set(demo, "color", ++step % 2 ? "#ff8040" : "#40ff80");
    panel_draw(demo);
}

static void reload(game *demo)
{
    static int step;
    bench_set(demo, "mode", ++step % 2 ? "glow" : "shine");
}

static void print_time(game *demo, const char *what, void (*step)(game *), int frames)
{
    step(demo);
    SDL_RenderFlush(demo->renderer);
    const clock_t start = clock();
    for (int frame = 0; frame < frames; frame++) {
        step(demo);
        SDL_RenderFlush(demo->renderer);
    }
    printf("scale %g  %-28s %7.3f ms\n", demo->display_scale, what,
           1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / frames);
}

static exit_status measure(const char *path, int scale)
{
    static game demo;
    render_target output = {0};
    if (render_target_open_window(&output, "software", "", scale * WIDTH, scale * HEIGHT))
        return STATUS_FAILED;
    demo = (game){output.window,
                  output.renderer,
                  {.path = path},
                  .display_scale = (float)scale,
                  .shows_panel = true};
    tl_scene *scene = open_scene(&demo.options, WITH_ART, NULL);
    const bool failed = !scene || game_enter(&demo, scene);
    if (!failed) {
        things_place_light(&demo, demo.now.hero.position);
        print_time(&demo, "panel", panel_draw, FRAMES);
        print_time(&demo, "panel, dragging a slider", slide_and_draw, FRAMES);
        print_time(&demo, "panel, scrolling", scroll_and_draw, FRAMES);
        print_time(&demo, "panel, all of it", draw_all, FRAMES);
        demo.now.bench.open_key = rows_find(&demo.now.bench.rows, "color")->name;
        print_time(&demo, "panel, dragging a hue", pick_hue_and_draw, FRAMES);
        print_time(&demo, "markers", markers_draw, FRAMES);
        print_time(&demo, "an edit that reloads", reload, 10);
    }
    game_leave(&demo);
    render_target_close(&output);
    return failed ? STATUS_FAILED : STATUS_OK;
}

int main(int count, char **words)
{
    if (count != 2)
        return FAIL_USAGE("usage: panel_bench SCENE");
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    return measure(words[1], 1) || measure(words[1], 2);
}
