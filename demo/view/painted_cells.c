/* Marks the cells that a map's sprites cover. */
#include "view/painted_cells.h"

#include "base/transform.h"

#define LIGHTEST_BLACK 24 /* Artists often fill the space between rooms with an off-black. */
#define SAMPLES_A_SIDE 4

typedef struct survey {
    tl_world_def grid;
    tl_art art;
    tl_transform to_world;
    bool *painted;
} survey;

typedef enum appearance {
    SHOWS_COLOR,
    SHOWS_BLACK,
    SHOWS_WHAT_IS_BELOW
} appearance;

static appearance look_at(const tl_pixels *image, tl_rect source)
{
    appearance found = SHOWS_BLACK;
    for (int i = 0; i < SAMPLES_A_SIDE * SAMPLES_A_SIDE; i++) {
        const int x = source.x + source.w * (i % SAMPLES_A_SIDE * 2 + 1) / (2 * SAMPLES_A_SIDE);
        const int y = source.y + source.h * (i / SAMPLES_A_SIDE * 2 + 1) / (2 * SAMPLES_A_SIDE);
        const tl_rgba pixel =
            ((const tl_rgba *)image->data)[(ptrdiff_t)y * (image->pitch / (int)sizeof pixel) + x];
        if (pixel.a < 255)
            found = SHOWS_WHAT_IS_BELOW;
        if (pixel.a && SDL_max(pixel.r, SDL_max(pixel.g, pixel.b)) > LIGHTEST_BLACK)
            return SHOWS_COLOR;
    }
    return found;
}

/* The first column or row whose middle is at or past a coordinate. */
static int first_from(float coordinate, float origin, float tile_size, int count)
{
    const float index = SDL_ceilf((coordinate - origin) / tile_size - 0.5f);
    return (int)SDL_clamp(index, 0, (float)count);
}

static void mark_sprite(void *user, const tl_sprite *sprite)
{
    const survey *self = user;
    const tl_world_def *grid = &self->grid;
    const appearance shows = look_at(&self->art.images[sprite->image].pixels, sprite->source);
    if (sprite->angle != 0 || shows == SHOWS_WHAT_IS_BELOW ||
        (shows == SHOWS_BLACK && sprite->tint.a < 255))
        return;
    tl_frect box = sprite->place;
    if (tl_is_slanted(
            &self->to_world)) { /* A diamond's picture counts for the cell at its middle. */
        const tl_point middle =
            tl_transform_point(&self->to_world, (tl_point){box.x + box.w / 2, box.y + box.h / 2});
        const tl_vec2 size = grid->tile_size;
        box =
            (tl_frect){(float)middle.x - size.x / 2, (float)middle.y - size.y / 2, size.x, size.y};
    }
    const int left = first_from(box.x, grid->origin.x, grid->tile_size.x, grid->columns);
    const int right = first_from(box.x + box.w, grid->origin.x, grid->tile_size.x, grid->columns);
    const int top = first_from(box.y, grid->origin.y, grid->tile_size.y, grid->rows);
    const int bottom = first_from(box.y + box.h, grid->origin.y, grid->tile_size.y, grid->rows);
    for (cell at = {0, top}; at.row < bottom; at.row++)
        for (at.column = left; at.column < right; at.column++)
            self->painted[grid_index(grid, at)] = shows == SHOWS_COLOR;
}

bool *find_painted_cells(const tl_scene *scene)
{
    const tl_view_hints hints = tl_scene_get_view_hints(scene);
    survey self = {tl_world_get_def(tl_scene_get_world(scene)), tl_scene_get_art(scene),
                   tl_transform_inverse(hints.projection), NULL};
    self.painted = SDL_calloc(grid_tile_count(&self.grid), sizeof *self.painted);
    if (self.painted)
        tl_scene_visit_sprites(scene, hints.picture, mark_sprite, &self);
    return self.painted;
}
