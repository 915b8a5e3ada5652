/* Goes through a level's sprites. */
#include "load/level/level.h"

typedef struct walk {
    tl_sprite_step *step;
    void *user;
    bool has_failed;
} walk;

static void take_step(void *user, const tl_art_sprite *found)
{
    walk *self = user;
    self->has_failed = self->has_failed || !self->step(self->user, found);
}

bool tl_for_each_sprite(const tl_level *level, tl_sprite_step *step, void *user)
{
    walk self = {step, user, false};
    tl_art_visit_all(&level->loader->scene->art, take_step, &self);
    return !self.has_failed;
}

tl_point tl_foot_of_sprite(const tl_level *level, const tl_art_sprite *found)
{
    const tl_frect place = found->piece->sprite.place;
    const double up = found->piece->cells ? place.h / 2 : tl_min(place.h, level->cell.y) / 2;
    const tl_transform to_floor = tl_transform_inverse(level->loader->map.projection);
    return tl_transform_point(
        &to_floor, (tl_point){place.x + (found->column + 0.5) * place.w, place.y + place.h - up});
}

bool tl_can_sample(const tl_level *level, const tl_art_sprite *found)
{
    return !level->loader->scene->art.layers.items[found->piece->layer].is_hidden &&
           found->sprite.role != TL_ROLE_HIDDEN && found->sprite.image >= 0 &&
           found->sprite.angle == 0;
}

bool tl_is_backdrop(const tl_level *level, const tl_art_sprite *found)
{
    return !found->cell && !level->loader->scene->art.layers.items[found->piece->layer].has_objects;
}
