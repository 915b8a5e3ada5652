/*
 * Stands up the trees, posts and ragged walls of an isometric or staggered map. There each is one
 * sprite, whose foot is the middle of its diamond.
 */
#include "load/level/level.h"

#include "load/scene_file/sections.h"

/* A base that is nearly as wide as its diamond is raised ground, which lamps and walkers are on. */
#define WIDEST_BASE 0.75

typedef struct search {
    tl_level *level;
    tl_point diamond;           /* its width and depth in the picture */
    bool has_wall_rise;         /* the scene has said how plain walls are drawn */
    TL_ARRAY(tl_swatch) shapes; /* of tiles, stretched to 1 x 1 */
    tl_pair_map shape_numbers;  /* from 1, by tile */
} search;

static const tl_swatch *need_shape(search *self, const tl_art_sprite *found)
{
    tl_loader *loader = self->level->loader;
    const uint32_t layer = (uint32_t)found->piece->layer;
    const uint32_t number = tl_pair_map_find(&self->shape_numbers, layer, found->cell);
    if (number)
        return &self->shapes.items[number - 1];
    tl_sprite sprite = found->sprite;
    sprite.place = (tl_frect){0, 0, 1, 1};
    return tl_charge_work(loader, self->level->place, 16 * TL_ALL_SAMPLES) &&
                   TL_PUSH(&loader->scratch.allocator, &self->shapes,
                           tl_make_swatch(&loader->scene->art, &sprite, (tl_point){1, 1})) &&
                   tl_pair_map_add(&self->shape_numbers, &loader->scratch, layer, found->cell,
                                   (uint32_t)self->shapes.count)
               ? &self->shapes.items[self->shapes.count - 1]
               : NULL;
}

/* That of the wall at a point. It is -1 if the scene has given it, and so is not known yet. */
static float rise_at(const search *self, tl_point point)
{
    const tl_terrain *terrain = &self->level->loader->map.terrain;
    const uint8_t value = tl_value_at(self->level, point);
    if (value >= TL_FIRST_KIND) {
        const tl_tile_properties kind = terrain->kinds.items[value - TL_FIRST_KIND];
        if (kind.given & TL_GIVES_RISE)
            return kind.def.rise;
    }
    return self->has_wall_rise && tl_kind_of_value(terrain, value) == TL_TILE_WALL ? -1 : 0;
}

/* `foot_y` is in the picture. */
static bool has_wide_base(const search *self, const tl_swatch *shape, tl_frect place, double foot_y)
{
    const int row = tl_floor_within((foot_y - place.y) / place.h * TL_SAMPLES, 0, TL_SAMPLES - 1);
    const double share = (double)tl_count_samples(tl_sample_row(shape->opaque, row)) / TL_SAMPLES;
    return share * place.w >= WIDEST_BASE * self->diamond.x;
}

static bool stand_up(void *user, const tl_art_sprite *found)
{
    search *self = user;
    tl_level *level = self->level;
    const tl_map *map = &level->loader->map;
    const tl_art_layer *layer = &level->loader->scene->art.layers.items[found->piece->layer];
    const bool is_told = found->is_told;
    if (!found->cell || !tl_can_sample(level, found) ||
        (is_told ? found->sprite.role != TL_ROLE_UPRIGHT : layer->is_lowest && !layer->is_wall))
        return true;
    const tl_point foot = tl_foot_of_sprite(level, found);
    if (rise_at(self, foot) != 0)
        return true;
    bool is_on_wall = tl_kind_of_value(&map->terrain, tl_value_at(level, foot)) == TL_TILE_WALL;
    const tl_swatch *shape = need_shape(self, found);
    if (!shape)
        return false;
    const tl_frect place = found->sprite.place;
    const double foot_y = tl_transform_point(&map->projection, foot).y;
    const bool is_tall = foot_y - (place.y + shape->bounds.top * place.h) > self->diamond.y;
    const bool is_ground = !is_on_wall && has_wide_base(self, shape, place, foot_y);
    /* To stack a box on a cube, Tiled's users paint it in the cell that the cube's top covers. */
    const tl_point in_front = tl_add(foot, level->cell);
    const bool is_stacked = is_ground && found->piece->cells &&
                            fabs(rise_at(self, in_front) - self->diamond.y) < self->diamond.y / 4;
    if (!shape->color.a || !(is_told || (is_tall && (!is_ground || is_stacked))))
        return true;
    tl_billboard_def def = tl_default_billboard_def();
    def.shadow = is_on_wall || is_stacked ? 0 : TL_THING_SHADOW;
    return tl_add_whole_cutout(level, &found->sprite, is_stacked ? in_front : foot, def);
}

bool tl_stand_on_diamonds(tl_level *level)
{
    const tl_loader *loader = level->loader;
    const tl_transform *projection = &loader->map.projection;
    search self = {level,
                   {2 * projection->a * level->cell.x, 2 * projection->b * level->cell.x},
                   .has_wall_rise = tl_keys_of_plain_wall(&loader->sections) & TL_GIVES_RISE};
    return tl_for_each_sprite(level, stand_up, &self);
}
