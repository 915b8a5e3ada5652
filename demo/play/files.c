/* Opens, watches and saves the demo's scene. */
#include "play/files.h"

#include "bench/editing.h"
#include "cli/save_png.h"
#include "view/bundle.h"

#include <unistd.h>

#define SECONDS_BETWEEN_POLLS 0.1f

static const char *const bundled_scenes[] = {"dungeon.ini", "town.ini", "stealth.ini",
                                             "volumes.ini", "cave.ini", "hall.ini"};

exit_status find_bundled_scene(size_t index, char path[FILENAME_MAX])
{
    return find_bundled_file(bundled_scenes[index], path);
}

/*
 * With unsaved edits, the user confirms by repeating the action. It must be the very same action,
 * or the second of two files dropped together would confirm the first.
 */
static bool may_leave(game *demo, const char *verb, const char *object)
{
    if (!tl_scene_get_text(demo->now.scene).has_edits)
        return true;
    char question[sizeof demo->notice.text];
    SDL_snprintf(question, sizeof question,
                 "Your edits are not saved. Ctrl+S saves; %s%s again to lose them.", verb, object);
    return notice_ask(&demo->notice, question);
}

static exit_status open_other(game *demo, const char *path)
{
    /* --walls and the like were meant for the first file. */
    const arguments plain = {.path = path};
    tl_error error;
    tl_scene *scene = open_scene_to_play(&plain, &error);
    if (!scene) {
        notice_warn(&demo->notice, error.message);
        return STATUS_OK;
    }
    demo->notice = (notice){0};
    return game_enter(demo, scene);
}

exit_status files_open(game *demo, const char *path)
{
    return may_leave(demo, "drop ", path) ? open_other(demo, path) : STATUS_OK;
}

void files_quit(game *demo)
{
    demo->is_over |= may_leave(demo, "quit", "");
}

exit_status files_switch(game *demo, int step)
{
    if (!may_leave(demo, "press ", step > 0 ? "Tab" : "Shift+Tab"))
        return STATUS_OK;
    const size_t count = SDL_arraysize(bundled_scenes);
    demo->bundled_index = (demo->bundled_index + (step > 0 ? 1 : count - 1)) % count;
    char path[FILENAME_MAX];
    if (find_bundled_scene(demo->bundled_index, path) == STATUS_OK)
        return open_other(demo, path);
    notice_warn(&demo->notice, "A bundled scene is missing; install tilelight again.");
    return STATUS_OK;
}

static exit_status catch_up(game *demo)
{
    demo->status = game_refresh(demo);
    if (!demo->status)
        bench_finish(demo);
    return demo->status;
}

exit_status files_watch(game *demo, float seconds)
{
    demo->seconds_since_poll += seconds;
    if (demo->seconds_since_poll < SECONDS_BETWEEN_POLLS || demo->now.bench.drag.holds)
        return STATUS_OK;
    demo->seconds_since_poll = 0;
    tl_error error;
    const tl_reload change = tl_scene_poll(demo->now.scene, &error);
    if (change == TL_RELOAD_FAILED) {
        demo->notice = (notice){0};
        notice_warn(&demo->reload_error, error.message);
    }
    if (change != TL_RELOAD_DONE)
        return STATUS_OK;
    if (tl_scene_get_text(demo->now.scene).lost_edits)
        notice_warn(&demo->notice, "Reloaded. The files overrule your unsaved edits where both "
                                   "changed the same thing; Undo brings yours back.");
    else
        notice_tell(&demo->notice, "Reloaded %s", tl_scene_get_path(demo->now.scene));
    return catch_up(demo);
}

void files_save(game *demo)
{
    bench_finish(demo);
    game_put_torch_back(demo);
    tl_error error;
    if (!tl_scene_save(demo->now.scene, &error)) {
        notice_warn(&demo->notice, error.message);
        return;
    }
    notice_tell(&demo->notice, "Saved %s", tl_scene_get_path(demo->now.scene));
    catch_up(demo);
}

void files_save_screenshot(game *demo)
{
    char path[64];
    int number = 0;
    do
        SDL_snprintf(path, sizeof path, "tilelight-%d.png", ++number);
    while (access(path, F_OK) == 0);

    const camera *cam = &demo->now.follower.cam;
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, cam->width, cam->height, 32, SDL_PIXELFORMAT_RGB888);
    if (!picture || SDL_RenderReadPixels(demo->renderer, NULL, picture->format->format,
                                         picture->pixels, picture->pitch) != 0)
        notice_warn(&demo->notice, SDL_GetError());
    else if (save_png(picture, path))
        notice_warn(&demo->notice, "Cannot write the screenshot; the terminal has the reason.");
    else
        notice_tell(&demo->notice, "Saved %s", path);
    SDL_FreeSurface(picture);
}
