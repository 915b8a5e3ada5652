/* `tilelight check`: loads a file and says what was found in it. */
#include "base/transform.h"
#include "commands/commands.h"
#include "commands/warnings.h"
#include "view/scene.h"

#include <stdio.h>
#include <string.h>

static exit_status print_findings(tl_scene *scene)
{
    const tl_world_def grid = tl_world_get_def(tl_scene_get_world(scene));
    size_t walls = 0;
    for (int row = 0; row < grid.rows; row++)
        for (int column = 0; column < grid.columns; column++)
            walls += tl_scene_is_solid(scene, column, row);

    printf("%s: ok\n", tl_scene_get_path(scene));
    printf("  map:    %d x %d tiles of %g x %g pixels, from (%.9g, %.9g)\n", grid.columns,
           grid.rows, grid.tile_size.x, grid.tile_size.y, grid.origin.x, grid.origin.y);
    const tl_view_hints hints = tl_scene_get_view_hints(scene);
    if (tl_is_slanted(&hints.projection))
        printf("  seen:   from a corner, as a picture of %g x %g pixels from (%.9g, %.9g)\n",
               hints.picture.w, hints.picture.h, hints.picture.x, hints.picture.y);
    printf("  walls:  %zu (%s)\n", walls, tl_scene_get_wall_rule(scene));
    if (grid.face_height > 0)
        printf("  view:   three_quarter, with faces up to %g pixels high\n", grid.face_height);
    for (const char *line = tl_scene_get_guesses(scene); *line; line += *line == '\n') {
        const int length = (int)strcspn(line, "\n");
        printf("  guess:  %.*s\n", length, line);
        line += length;
    }
    printf("  lights: %d\n", tl_scene_get_light_count(scene));
    int billboards = 0;
    while (tl_scene_get_billboard(scene, billboards).value)
        billboards++;
    if (billboards)
        printf("  billboards: %d\n", billboards);
    return print_warnings(scene);
}

exit_status run_check(const arguments *read)
{
    tl_scene *scene = open_scene(read, WITH_ART, NULL);
    const exit_status result = scene ? print_findings(scene) : STATUS_FAILED;
    tl_destroy_scene(scene);
    return result;
}
