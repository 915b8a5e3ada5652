/* Lists what stands in view, sorts it by its foot and paints it. */
#include "paint/uprights.h"

#include "base/tolerances.h"
#include "view/list_room.h"

#include <math.h>
#include <stdlib.h>

#define DEPTH_STEPS 1024 /* To a pixel. Feet that are nearer than one step count as level. */

static bool add(upright_list *list, upright item, double depth)
{
    upright *items = make_room_for_one(list->items, sizeof *items, list->count, &list->capacity);
    if (!items)
        return false;
    list->items = items;
    item.depth = floor(depth * DEPTH_STEPS);
    item.number = list->count;
    list->items[list->count++] = item;
    return true;
}

static bool list_blocks(upright_list *list, const tl_world *world, const camera *cam)
{
    const float rise = highest_rise(world);
    if (rise == 0)
        return true;
    const tl_world_def grid = tl_world_get_def(world);
    const SDL_FRect seen = camera_bounds(cam, rise);
    const cell first = grid_cell_at(&grid, (tl_vec2){seen.x, seen.y});
    const cell last = grid_cell_at(&grid, (tl_vec2){seen.x + seen.w, seen.y + seen.h});
    for (cell at = first; at.row <= last.row; at.row++) {
        for (at.column = first.column; at.column <= last.column; at.column++) {
            if (tl_world_get_tile_def(world, tl_world_get_tile(world, at.column, at.row)).rise == 0)
                continue;
            const tl_vec2 centre = grid_point(&grid, (float)at.column + 0.5f, (float)at.row + 0.5f);
            if (!add(list, (upright){.block = at}, camera_to_screen(cam, centre).y))
                return false;
        }
    }
    return true;
}

/* Whether all the corners are past one side of the screen. */
static bool is_out_of_view(const camera *cam, const screen_point corners[4])
{
    bool left = true, right = true, above = true, below = true;
    for (int i = 0; i < 4; i++) {
        left &= corners[i].x < 0;
        right &= corners[i].x > cam->width;
        above &= corners[i].y < 0;
        below &= corners[i].y > cam->height;
    }
    return left || right || above || below;
}

static bool list_billboard(upright_list *list, const camera *cam, const tl_billboard_def *def,
                           const SDL_Surface *image, bool is_the_maps)
{
    const tl_rect source = def->source;
    const SDL_Rect part =
        source.w ? (SDL_Rect){source.x, source.y, source.w, source.h} : image->clip_rect;
    const double width = def->size.x > 0 ? def->size.x : (double)part.w;
    const double height = def->size.y > 0 ? def->size.y : (double)part.h;
    const screen_point foot = camera_to_screen(cam, def->position);
    const bool is_overhead = def->kind == TL_BILLBOARD_OVERHEAD;
    const bool lies_flat = is_overhead || def->kind == TL_BILLBOARD_UNLIT;
    tl_transform from_foot =
        lies_flat ? camera_transform(cam) : (tl_transform){.a = cam->zoom, .d = cam->zoom};
    from_foot.x = foot.x;
    from_foot.y = foot.y;
    const double across = def->flipped ? -width : width;
    tl_transform from_texels =
        tl_transform_then((tl_transform){across / part.w, 0, 0, height / part.h,
                                         def->offset.x - across / 2, def->offset.y - height},
                          from_foot);
    upright item = {.corners = {tl_transform_point(&from_texels, (tl_point){0, 0}),
                                tl_transform_point(&from_texels, (tl_point){part.w, 0}),
                                tl_transform_point(&from_texels, (tl_point){part.w, part.h}),
                                tl_transform_point(&from_texels, (tl_point){0, part.h})},
                    .kind = def->kind,
                    .is_in_ground = is_the_maps && (lies_flat || !cam->has_transform)};
    if (is_out_of_view(cam, item.corners))
        return true;
    from_texels.x += TL_NUDGE_RIGHT_PIXELS;
    from_texels.y += TL_NUDGE_DOWN_PIXELS;
    item.picture = (texture_map){image, part, tl_transform_inverse(from_texels), .brightness = 1};
    return add(list, item, !lies_flat ? foot.y : is_overhead ? INFINITY : -INFINITY);
}

static bool list_billboards(upright_list *list, const camera *cam, const tl_scene *scene,
                            const sprite_set *sprites)
{
    const tl_world *world = tl_scene_get_world(scene);
    tl_billboard_def def;
    tl_billboard_id id;
    for (int i = 0; (id = tl_scene_get_billboard(scene, i)).value; i++)
        if (!tl_billboard_get_def(world, id, &def) &&
            !list_billboard(list, cam, &def, tl_scene_get_image(scene, def.image).surface,
                            i < tl_scene_get_art(scene).billboard_count))
            return false;
    for (size_t i = 0; i < sprites->count; i++)
        if (!tl_billboard_get_def(world, sprites->billboards[i], &def) &&
            !list_billboard(list, cam, &def, sprites->sheet, false))
            return false;
    return true;
}

static int back_to_front(const void *first, const void *second)
{
    const upright *a = first, *b = second;
    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

typedef struct cover {
    SDL_Surface *picture;
    camera cam;
    tl_art art;
} cover;

static void paint_if_overhead(void *user, const tl_sprite *piece)
{
    const cover *self = user;
    if (piece->role != TL_ROLE_OVERHEAD || piece->angle != 0)
        return;
    const tl_frect place = piece->place;
    const tl_rect source = piece->source;
    const double across = piece->flip_x ? -place.w : place.w,
                 down = piece->flip_y ? -place.h : place.h;
    const double x = place.x + (place.w - across) / 2, y = place.y + (place.h - down) / 2;
    const tl_transform from_texels = tl_transform_then(
        piece->transpose ? (tl_transform){0, down / source.w, across / source.h, 0, x, y}
                         : (tl_transform){across / source.w, 0, 0, down / source.h, x, y},
        camera_transform(&self->cam));
    const screen_point corners[] = {
        tl_transform_point(&from_texels, (tl_point){0, 0}),
        tl_transform_point(&from_texels, (tl_point){source.w, 0}),
        tl_transform_point(&from_texels, (tl_point){source.w, source.h}),
        tl_transform_point(&from_texels, (tl_point){0, source.h})};
    /* Translucent art would be painted twice round the character. */
    if (piece->tint.a == 255)
        paint_textured(self->picture, corners, 4,
                       &(texture_map){self->art.images[piece->image].surface, source,
                                      tl_transform_inverse(from_texels), .brightness = 1});
}

static SDL_Rect bounds_of(const upright *item)
{
    SDL_Point corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = (SDL_Point){(int)SDL_clamp(item->corners[i].x, -1, TL_MAX_VIEW_SIDE),
                                 (int)SDL_clamp(item->corners[i].y, -1, TL_MAX_VIEW_SIDE)};
    SDL_Rect bounds = {0};
    SDL_EnclosePoints(corners, 4, NULL, &bounds);
    return bounds;
}

/* Paints again, over one picture, the parts of the map's art that are in front of it. */
static void cover_up(const upright_list *list, size_t index, const block_painter *with,
                     const tl_scene *scene)
{
    const SDL_Rect bounds = bounds_of(&list->items[index]);
    SDL_SetClipRect(with->picture, &bounds);
    for (size_t i = list->items[index].next_in_ground; i < list->count;
         i = list->items[i].next_in_ground) {
        const upright *item = &list->items[i];
        const SDL_Rect own = bounds_of(item);
        if (SDL_HasIntersection(&own, &bounds))
            paint_textured(with->picture, item->corners, 4, &item->picture);
    }
    const camera *cam = with->cam;
    const SDL_FRect area = {cam->top_left.x + (float)bounds.x / cam->zoom,
                            cam->top_left.y + (float)bounds.y / cam->zoom,
                            (float)bounds.w / cam->zoom, (float)bounds.h / cam->zoom};
    tl_scene_visit_sprites(
        scene, area, paint_if_overhead,
        &(cover){with->picture, camera_on_picture(cam), tl_scene_get_art(scene)});
    SDL_SetClipRect(with->picture, NULL);
}

exit_status paint_uprights(upright_list *list, const block_painter *with, const tl_scene *scene,
                           const sprite_set *sprites)
{
    list->count = 0;
    if (!list_blocks(list, with->world, with->cam) ||
        !list_billboards(list, with->cam, scene, sprites))
        return FAIL_MEMORY();
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, back_to_front);
    for (size_t i = list->count, next = i; i-- > 0;) {
        list->items[i].next_in_ground = next;
        next = list->items[i].is_in_ground ? i : next;
    }
    for (size_t i = 0; i < list->count; i++) {
        const upright *item = &list->items[i];
        if (!item->picture.image) {
            paint_block(with, item->block);
        } else if (!item->is_in_ground) {
            paint_textured(with->picture, item->corners, 4, &item->picture);
            if (!with->cam->has_transform)
                cover_up(list, i, with, scene);
        }
    }
    return STATUS_OK;
}

void upright_list_release(upright_list *list)
{
    SDL_free(list->items);
}
