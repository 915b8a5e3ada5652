/* Paints each part's colour aside, and then shades it by the art. */
#include "paint/parts.h"

#include "view/grid.h"

static const Uint32 cell_colors[] = {[TL_PART_GROUND] = GROUND_COLOR,
                                     [TL_PART_WATER] = WATER_COLOR,
                                     [TL_PART_LOW] = LOW_COLOR,
                                     [TL_PART_FACE] = FACE_COLOR,
                                     [TL_PART_WALL] = WALL_COLOR};

static const Uint32 billboard_colors[] = {[TL_BILLBOARD_STANDING] = STANDING_COLOR,
                                          [TL_BILLBOARD_FACE] = FACE_COLOR,
                                          [TL_BILLBOARD_OVERHEAD] = OVERHEAD_COLOR,
                                          [TL_BILLBOARD_UNLIT] = 0xffffff};

static Uint32 *row_of(const SDL_Surface *picture, int y)
{
    return (Uint32 *)picture->pixels + (ptrdiff_t)y * (picture->pitch / 4);
}

static void paint_cells(SDL_Surface *parts, const camera *cam, const tl_scene *scene)
{
    const tl_world *world = tl_scene_get_world(scene);
    const tl_world_def grid = tl_world_get_def(world);
    const bool has_occluders = tl_scene_get_art(scene).occluder_count > 0;
    const tl_transform to_world = tl_transform_inverse(camera_transform(cam));
    cell last = {-1, -1};
    tl_level_part part = TL_PART_GROUND;
    for (int y = 0; y < parts->h; y++)
        for (int x = 0; x < parts->w; x++) {
            const screen_point point = tl_transform_point(&to_world, (tl_point){x + 0.5, y + 0.5});
            const tl_vec2 on_floor = {(float)point.x, (float)point.y};
            const cell at = grid_cell_at(&grid, on_floor);
            if (at.column != last.column || at.row != last.row)
                part = tl_scene_get_part(scene, at.column, at.row);
            last = at;
            /* A wall that stands alone may be an occluder, in cells of plain floor. */
            const bool is_occluder = has_occluders && part == TL_PART_GROUND &&
                                     tl_world_get_surface_height(world, on_floor) > 0;
            row_of(parts, y)[x] = cell_colors[is_occluder ? TL_PART_WALL : part];
        }
}

static Uint32 shade(Uint32 color, Uint32 art)
{
    /* A curve that is steepest in the dark, so that dark art can be made out too. */
    const Uint32 darkness = 255 - ((art >> 16 & 255) + 2 * (art >> 8 & 255) + (art & 255)) / 4;
    const Uint32 level = 255 - darkness * darkness / 255 * 3 / 4;
    Uint32 shaded = 0;
    for (int shift = 0; shift < 24; shift += 8)
        shaded |= (color >> shift & 255) * level / 255 << shift;
    return shaded;
}

exit_status paint_parts(SDL_Surface *picture, const camera *cam, const tl_scene *scene,
                        const upright_list *list)
{
    SDL_Surface *parts =
        SDL_CreateRGBSurfaceWithFormat(0, picture->w, picture->h, 32, PICTURE_FORMAT);
    if (!parts)
        return FAIL_MEMORY();
    paint_cells(parts, cam, scene);
    for (size_t i = 0; i < list->count; i++) {
        const upright *item = &list->items[i];
        texture_map outline = item->picture;
        outline.plain_color = billboard_colors[item->kind];
        if (outline.image)
            paint_textured(parts, item->corners, 4, &outline);
    }
    for (int y = 0; y < picture->h; y++)
        for (int x = 0; x < picture->w; x++)
            row_of(picture, y)[x] = shade(row_of(parts, y)[x], row_of(picture, y)[x]);
    SDL_FreeSurface(parts);
    return STATUS_OK;
}
