/* Hands a command's arguments to the loader. */
#include "stage/scene.h"

tl_scene *open_scene(const arguments *read, art_choice art)
{
    const option_value *tile_size = &read->options[OPTION_TILE_SIZE];
    /* The loader would take zero for "not given". */
    if (tile_size->text && !(tile_size->numbers.x > 0 && tile_size->numbers.y > 0)) {
        refuse_option(read, OPTION_TILE_SIZE, tl_status_message(TL_BAD_TILE_SIZE));
        return NULL;
    }
    tl_load_def def = tl_default_load_def();
    def.path = read->path;
    def.wall_layer = read->options[OPTION_WALLS].text;
    def.level = read->options[OPTION_LEVEL].text;
    def.tile_size = tile_size->numbers;
    def.art = art == WITH_ART;
    tl_error error;
    tl_scene *scene = tl_load_scene(&def, &error);
    if (!scene)
        report("%s", error.message);
    return scene;
}
