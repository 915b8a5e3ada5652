/* Hands a command's arguments to the loader. */
#include "view/scene.h"

#include <math.h>

static void print_problem(void *user, const char *message)
{
    (void)user;
    report("%s", message);
}

exit_status set_scene_time(tl_scene *scene, double seconds)
{
    const tl_status status = tl_scene_set_time(scene, seconds);
    return status
               ? FAIL("tilelight: cannot go to the time %g: %s", seconds, tl_status_message(status))
               : STATUS_OK;
}

/* Fills in the rest of `def` from the arguments. */
static tl_scene *load(const arguments *read, tl_load_def def, tl_error *error)
{
    const option_value *tile_size = &read->options[OPTION_TILE_SIZE];
    /* The loader would take zero for "not given". */
    if (tile_size->text && !(tile_size->numbers.x > 0 && tile_size->numbers.y > 0)) {
        refuse_option(read, OPTION_TILE_SIZE, tl_status_message(TL_BAD_TILE_SIZE));
        return NULL;
    }
    const option_value *time = &read->options[OPTION_TIME];
    if (!isfinite(time->number)) {
        refuse_option(read, OPTION_TIME, "it must be a finite number of seconds");
        return NULL;
    }
    def.path = read->path;
    def.wall_layer = read->options[OPTION_WALLS].text;
    def.level = read->options[OPTION_LEVEL].text;
    def.tile_size = tile_size->numbers;
    const char *view = read->options[OPTION_VIEW].text;
    def.view = !view                               ? TL_MAP_VIEW_GUESSED
               : SDL_strcmp(view, "overhead") == 0 ? TL_MAP_VIEW_OVERHEAD
                                                   : TL_MAP_VIEW_THREE_QUARTER;
    def.report = print_problem;
    tl_scene *scene = tl_load_scene(&def, error);
    if (scene && time->text && set_scene_time(scene, time->number)) {
        tl_destroy_scene(scene);
        return NULL;
    }
    return scene;
}

tl_scene *open_scene(const arguments *read, art_choice art, tl_error *error)
{
    tl_load_def def = tl_default_load_def();
    def.art = art == WITH_ART;
    return load(read, def, error);
}

tl_scene *open_scene_to_play(const arguments *read, tl_error *error)
{
    tl_load_def def = tl_default_load_def();
    def.art = def.finds_saved_scene = true;
    return load(read, def, error);
}

exit_status with_scene(const arguments *read,
                       exit_status (*use)(tl_scene *scene, const arguments *read))
{
    tl_scene *scene = open_scene(read, WITHOUT_ART, NULL);
    const exit_status result = scene ? use(scene, read) : STATUS_FAILED;
    tl_destroy_scene(scene);
    return result;
}
