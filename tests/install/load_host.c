/* A host of tilelight-load: prints the columns and rows of the map that it is given. */
#include <stdio.h>
#include <tilelight/load.h>

int main(int argc, char *argv[])
{
    tl_load_def def = tl_default_load_def();
    def.path = argc > 1 ? argv[1] : NULL;
    tl_error error;
    tl_scene *scene = tl_load_scene(&def, &error);
    if (!scene) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    const tl_world_def world = tl_world_get_def(tl_scene_get_world(scene));
    printf("%d %d\n", world.columns, world.rows);
    tl_destroy_scene(scene);
    return 0;
}
