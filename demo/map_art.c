/* Turns a scene's sprites into SDL copies. */
#include "map_art.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/*
 * SDL's software renderer flips and turns slowly, and shifts the result by a pixel. So each image
 * is copied to a texture in each of the eight orientations, as they are first needed.
 */
enum {
    FLIP_X = 1,
    FLIP_Y = 2,
    TRANSPOSE = 4,
    ORIENTATIONS = 8
};

struct map_art {
    SDL_Renderer *renderer;
    const tl_scene *scene;
    tl_art source;
    bool is_complete;
    SDL_Texture *(*textures)[ORIENTATIONS];
};

typedef struct frame {
    const map_art *art;
    tl_vec2 top_left;
    double zoom;
} frame;

/* Where a part of an image lies once the whole image has been reoriented. */
static SDL_Rect reorient(SDL_Rect part, const SDL_Surface *image, int orientation)
{
    SDL_Point size = {image->w, image->h};
    if (orientation & TRANSPOSE) {
        part = (SDL_Rect){part.y, part.x, part.h, part.w};
        size = (SDL_Point){image->h, image->w};
    }
    if (orientation & FLIP_X)
        part.x = size.x - part.x - part.w;
    if (orientation & FLIP_Y)
        part.y = size.y - part.y - part.h;
    return part;
}

static Uint32 *pixel_at(const SDL_Surface *image, int x, int y)
{
    return (Uint32 *)image->pixels + (ptrdiff_t)y * (image->pitch / 4) + x;
}

static SDL_Texture *make_texture(SDL_Renderer *renderer, const SDL_Surface *image, int orientation)
{
    const SDL_Rect whole = reorient((SDL_Rect){0, 0, image->w, image->h}, image, orientation);
    SDL_Surface *turned =
        SDL_CreateRGBSurfaceWithFormat(0, whole.w, whole.h, 32, image->format->format);
    if (!turned)
        return NULL;
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            const SDL_Rect to = reorient((SDL_Rect){x, y, 1, 1}, image, orientation);
            *pixel_at(turned, to.x, to.y) = *pixel_at(image, x, y);
        }
    }
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, turned);
    SDL_FreeSurface(turned);
    if (texture) /* Filtering would bleed a tile's neighbours in the image into its edges. */
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    return texture;
}

static SDL_Texture *texture_for(const map_art *art, int image, int orientation)
{
    SDL_Texture **texture = &art->textures[image][orientation];
    const SDL_Surface *surface = art->source.images[image].surface;
    if (!*texture && surface)
        *texture = make_texture(art->renderer, surface, orientation);
    return *texture;
}

static void note_sprite(void *found, const tl_sprite *sprite)
{
    (void)sprite;
    *(bool *)found = true;
}

/* Widens the search by steps, so that a large map is not visited whole. */
static bool has_sprites(const tl_scene *scene)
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

static bool upload_images(const map_art *art)
{
    int missing = 0;
    const char *first_missing = NULL;
    for (int i = 0; i < art->source.image_count; i++)
        if (!texture_for(art, i, 0) && !missing++)
            first_missing = art->source.images[i].path;
    if (missing == 1)
        fprintf(stderr, "%s: cannot load this image; drawing plain tiles\n", first_missing);
    else if (missing)
        fprintf(stderr, "%s: cannot load this image and %d more; drawing plain tiles\n",
                first_missing, missing - 1);
    return !missing;
}

map_art *map_art_create(SDL_Renderer *renderer, const tl_scene *scene)
{
    const tl_art source = tl_scene_get_art(scene);
    map_art *art = source.image_count ? malloc(sizeof *art) : NULL;
    if (!art)
        return NULL;
    *art = (map_art){.renderer = renderer, .scene = scene, .source = source};
    art->textures = calloc((size_t)source.image_count, sizeof *art->textures);
    art->is_complete = art->textures && upload_images(art);
    if (art->textures && has_sprites(scene))
        return art;
    map_art_destroy(art);
    return NULL;
}

bool map_art_is_complete(const map_art *art)
{
    return art && art->is_complete;
}

/* The first pixel whose centre is at or past a world coordinate, as the light mask counts. */
static int pixel_edge(double world, double camera, double zoom)
{
    const double edge = ceil((world - camera) * zoom - 0.5);
    return (int)SDL_clamp(edge, -1e9, 1e9);
}

/* Rounds edges, not sizes, so that neighbours meet at any zoom. */
static SDL_Rect on_screen(const frame *view, SDL_FRect place)
{
    const int x = pixel_edge(place.x, view->top_left.x, view->zoom);
    const int y = pixel_edge(place.y, view->top_left.y, view->zoom);
    return (SDL_Rect){x, y, pixel_edge(place.x + place.w, view->top_left.x, view->zoom) - x,
                      pixel_edge(place.y + place.h, view->top_left.y, view->zoom) - y};
}

static void draw_sprite(void *user, const tl_sprite *sprite)
{
    const frame *view = user;
    const map_art *art = view->art;
    const SDL_Rect target = on_screen(view, sprite->place);
    if (SDL_RectEmpty(&target) || !art->textures[sprite->image][0])
        return;
    const int orientation = (sprite->flip_x ? FLIP_X : 0) | (sprite->flip_y ? FLIP_Y : 0) |
                            (sprite->transpose ? TRANSPOSE : 0);
    SDL_Texture *texture = texture_for(art, sprite->image, orientation);
    if (!texture)
        return;
    const SDL_Rect source =
        reorient(sprite->source, art->source.images[sprite->image].surface, orientation);
    SDL_SetTextureColorMod(texture, sprite->tint.r, sprite->tint.g, sprite->tint.b);
    SDL_SetTextureAlphaMod(texture, sprite->tint.a);
    if (sprite->angle == 0)
        SDL_RenderCopy(art->renderer, texture, &source, &target);
    else
        SDL_RenderCopyEx(art->renderer, texture, &source, &target, sprite->angle,
                         &(SDL_Point){0, 0}, SDL_FLIP_NONE);
}

static void draw_background(const frame *view, SDL_Rect screen)
{
    const map_art *art = view->art;
    const tl_world_def world = tl_world_get_def(tl_scene_get_world(art->scene));
    const SDL_Rect map = on_screen(view, (SDL_FRect){world.origin.x, world.origin.y,
                                                     (float)world.columns * world.tile_size.x,
                                                     (float)world.rows * world.tile_size.y});
    const SDL_Color color = art->source.background;
    SDL_Rect shown;
    if (!color.a || !SDL_IntersectRect(&map, &screen, &shown))
        return;
    SDL_SetRenderDrawBlendMode(art->renderer,
                               color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(art->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(art->renderer, &shown);
}

void map_art_draw(const map_art *art, tl_vec2 top_left, float zoom, int width, int height)
{
    frame view = {art, top_left, zoom};
    if (art->is_complete) /* Otherwise it would hide the plain tiles. */
        draw_background(&view, (SDL_Rect){0, 0, width, height});
    const SDL_FRect area = {top_left.x, top_left.y, (float)width / zoom, (float)height / zoom};
    tl_scene_visit_sprites(art->scene, area, draw_sprite, &view);
}

void map_art_destroy(map_art *art)
{
    if (!art)
        return;
    for (int i = 0; art->textures && i < art->source.image_count; i++)
        for (int orientation = 0; orientation < ORIENTATIONS; orientation++)
            if (art->textures[i][orientation])
                SDL_DestroyTexture(art->textures[i][orientation]);
    free(art->textures);
    free(art);
}
