/* Turns a scene's sprites into SDL copies. */
#include "paint/map_art.h"

#include "cli/report.h"
#include "paint/normal_map.h"
#include "paint/orient.h"

#include <math.h>
#include <stdlib.h>

/*
 * SDL's software renderer flips and turns slowly, and shifts the result by a pixel. So each image
 * is copied to a texture in each of the eight orientations, as they are first needed.
 */
typedef struct sheet {
    const SDL_Surface *pixels; /* The scene's, or `normals`. NULL if the image is missing. */
    SDL_Surface *normals;
    SDL_Texture *textures[ORIENTATIONS];
} sheet;

struct map_art {
    const tl_scene *scene;
    tl_art source;
    bool is_complete;
    sheet *sheets;
};

typedef struct frame {
    const map_art *art;
    const canvas *on;
} frame;

static SDL_Texture *texture_for(sheet *image, const canvas *on, int orientation)
{
    SDL_Texture **texture = &image->textures[orientation];
    if (!*texture && image->pixels)
        *texture =
            create_oriented_texture(on, image->pixels, image->pixels->clip_rect, orientation, 0);
    return *texture;
}

static void note_sprite(void *found, const tl_sprite *sprite)
{
    (void)sprite;
    *(bool *)found = true;
}

/* Widens the search by steps, so that a large map is not visited whole. */
bool map_has_art(const tl_scene *scene)
{
    const tl_vec2 origin = tl_world_get_def(tl_scene_get_world(scene)).origin;
    bool found = false;
    for (int step = 6; !found && step <= 26; step++) {
        const float reach = ldexpf(1, step);
        const SDL_FRect area = {origin.x - reach, origin.y - reach, 2 * reach, 2 * reach};
        tl_scene_visit_sprites(scene, area, note_sprite, &found);
    }
    return found;
}

void report_missing_art(const tl_scene *scene)
{
    const tl_art art = tl_scene_get_art(scene);
    int missing = 0;
    const char *first_missing = NULL;
    for (int i = 0; i < art.image_count; i++)
        if (!art.images[i].surface && !missing++)
            first_missing = art.images[i].path;
    if (missing == 1)
        report("%s: cannot load this image; drawing plain tiles", first_missing);
    else if (missing)
        report("%s: cannot load this image and %d more; drawing plain tiles", first_missing,
               missing - 1);
}

static bool upload_images(const map_art *art, const canvas *on)
{
    bool is_complete = true;
    for (int i = 0; i < art->source.image_count; i++) {
        const tl_art_image *file = &art->source.images[i];
        sheet *image = &art->sheets[i];
        if (on->mode == PAINT_NORMALS)
            image->pixels = image->normals = load_normal_map(file);
        else
            image->pixels = file->surface;
        is_complete &= texture_for(image, on, 0) != NULL;
    }
    return is_complete;
}

map_art *map_art_create(const canvas *on, const tl_scene *scene)
{
    const tl_art source = tl_scene_get_art(scene);
    map_art *art = source.image_count ? malloc(sizeof *art) : NULL;
    if (!art)
        return NULL;
    *art = (map_art){.scene = scene, .source = source};
    art->sheets = calloc((size_t)source.image_count, sizeof *art->sheets);
    art->is_complete = art->sheets && upload_images(art, on);
    if (art->sheets && map_has_art(scene))
        return art;
    map_art_destroy(art);
    return NULL;
}

bool map_art_is_complete(const map_art *art)
{
    return art && art->is_complete;
}

static void copy_sprite(const canvas *on, SDL_Texture *texture, const SDL_Rect *source,
                        const SDL_Rect *target, const tl_sprite *sprite)
{
    if (!texture)
        return;
    if (sprite->angle == 0) {
        canvas_copy(on, texture, source, target, sprite->tint);
        return;
    }
    canvas_tint(on, texture, sprite->tint);
    SDL_RenderCopyEx(on->renderer, texture, source, target, sprite->angle, &(SDL_Point){0, 0},
                     SDL_FLIP_NONE);
}

static void draw_sprite(void *user, const tl_sprite *sprite)
{
    const frame *view = user;
    const canvas *on = view->on;
    sheet *image = &view->art->sheets[sprite->image];
    const SDL_FRect place = sprite->place;
    /* Edges are rounded, not sizes, so that neighbours meet at any zoom. */
    const SDL_Rect target = camera_cover(&on->cam, (tl_vec2){place.x, place.y},
                                         (tl_vec2){place.x + place.w, place.y + place.h});
    if (SDL_RectEmpty(&target) || !image->textures[0])
        return;
    const int orientation = (sprite->flip_x ? FLIP_X : 0) | (sprite->flip_y ? FLIP_Y : 0) |
                            (sprite->transpose ? TRANSPOSE : 0);
    if (on->mode == PAINT_COLORS || sprite->angle == 0) {
        const SDL_Rect source = reorient(sprite->source, image->pixels, orientation);
        copy_sprite(on, texture_for(image, on, orientation), &source, &target, sprite);
        return;
    }
    SDL_Texture *turned_normals =
        create_oriented_texture(on, image->pixels, sprite->source, orientation, sprite->angle);
    copy_sprite(on, turned_normals, NULL, &target, sprite);
    if (turned_normals)
        SDL_DestroyTexture(turned_normals);
}

void map_art_draw(const map_art *art, const canvas *on_world)
{
    canvas on = *on_world;
    on.cam = camera_on_picture(&on_world->cam);
    const tl_frect whole = tl_scene_get_view_hints(art->scene).picture;
    const SDL_Rect map = camera_cover(&on.cam, (tl_vec2){whole.x, whole.y},
                                      (tl_vec2){whole.x + whole.w, whole.y + whole.h});
    SDL_Rect seen;
    /* Over plain tiles, the background would hide them. */
    if (art->is_complete && art->source.background.a &&
        SDL_IntersectRect(&map, &(SDL_Rect){0, 0, on.cam.width, on.cam.height}, &seen)) {
        canvas_set_color(&on, art->source.background);
        SDL_RenderFillRect(on.renderer, &seen);
    }
    tl_scene_visit_sprites(art->scene, camera_area(&on.cam), draw_sprite, &(frame){art, &on});
}

void map_art_destroy(map_art *art)
{
    if (!art)
        return;
    for (int i = 0; art->sheets && i < art->source.image_count; i++) {
        SDL_FreeSurface(art->sheets[i].normals);
        for (int orientation = 0; orientation < ORIENTATIONS; orientation++)
            if (art->sheets[i].textures[orientation])
                SDL_DestroyTexture(art->sheets[i].textures[orientation]);
    }
    free(art->sheets);
    free(art);
}
