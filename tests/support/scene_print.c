/* Prints a scene, so that a failure can be followed up. */
#include "support/scene.h"

#include <string.h>

static char mark_of(const scene *s, int tile)
{
    return (char)(tile == 0              ? '.'
                  : tile > s->kind_count ? '#'
                                         : "0123456789abcdefghijklmnopqrstuvw"[tile]);
}

static void print_light(const tl_light_def *light)
{
    print_error("    (%.9g, %.9g) radius %.9g, (%g, %g, %g) x %g, falloff %d%s\n",
                light->position.x, light->position.y, light->radius, light->color.r, light->color.g,
                light->color.b, light->intensity, (int)light->falloff,
                light->enabled ? "" : ", off");
    print_error("      height %g, source %g, length %g, direction %g, cone %g less %g, "
                "cookie %d (%g x %g), layers %x, mode %d\n",
                light->height, light->source_radius, light->length, light->direction, light->cone,
                light->cone_fade, light->cookie.value != 0, light->cookie_size.x,
                light->cookie_size.y, (unsigned)light->layers, (int)light->mode);
}

static void print_points(const tl_vec2 *points, int count)
{
    for (int i = 0; i < count; i++)
        print_error(" (%g, %g)", points[i].x, points[i].y);
    print_error("\n");
}

static void print_shape(const tl_shape *shape)
{
    print_error(", at (%.9g, %.9g) turned %g, radius %g", shape->position.x, shape->position.y,
                shape->rotation, shape->radius);
    print_points(shape->points, shape->point_count);
}

static void print_things(const scene *s)
{
    for (int i = 0; i < s->kind_count; i++) {
        const tl_tile_def *def = &s->kinds[i];
        if (!memchr(s->tiles, i + 1, (size_t)s->world.columns * (size_t)s->world.rows))
            continue;
        print_error("tile %c: kind %d, height %g, roof %g, face %d, red tint %g, red emission %g, "
                    "layers %x, rise %g",
                    mark_of(s, i + 1), (int)def->kind, def->height, def->roof, (int)def->face,
                    def->tint.r, def->emission.r, (unsigned)def->layers, def->rise);
        print_points(def->points, def->point_count);
    }
    for (int i = 0; i < s->occluder_count; i++) {
        const tl_occluder_def *def = &s->occluders[i];
        print_error("occluder: height %g, red tint %g, layers %x%s", def->height, def->tint.r,
                    (unsigned)def->layers, def->is_wall ? ", a wall" : "");
        print_shape(&def->shape);
    }
    for (int i = 0; i < s->shadow_count; i++) {
        const tl_shadow_def *def = &s->shadows[i];
        print_error("drop shadow: (%.9g, %.9g), %g x %g, height %g, opacity %g, stage %d\n",
                    def->position.x, def->position.y, def->radius.x, def->radius.y, def->height,
                    def->opacity, def->stage);
    }
    for (int i = 0; i < s->volume_count; i++) {
        const tl_volume_def *def = &s->volumes[i];
        print_error("volume: intensity %g, length %g, invert %d", def->intensity, def->length,
                    def->invert);
        print_shape(&def->shape);
    }
}

static void print_billboard(const tl_billboard_def *def)
{
    print_error("billboard of kind %d: (%.9g, %.9g), source %d x %d at (%d, %d), size %g x %g, "
                "offset (%g, %g), base %g, shadow %g, layers %x%s\n",
                (int)def->kind, def->position.x, def->position.y, def->source.w, def->source.h,
                def->source.x, def->source.y, def->size.x, def->size.y, def->offset.x,
                def->offset.y, def->base, def->shadow, (unsigned)def->layers,
                def->flipped ? ", flipped" : "");
}

void scene_print(const scene *s)
{
    enum {
        MOST_PRINTED = 24
    };
    const tl_world_def *world = &s->world;
    print_error("seed %u: %d x %d tiles of %g x %g at (%.9g, %.9g), %s walls\n", s->seed,
                world->columns, world->rows, world->tile_size.x, world->tile_size.y,
                world->origin.x, world->origin.y, world->walls == TL_WALLS_LIT ? "lit" : "dark");
    for (int row = 0; row < SDL_min(world->rows, MOST_PRINTED); row++) {
        char line[MOST_PRINTED + 1] = {0};
        for (int column = 0; column < SDL_min(world->columns, MOST_PRINTED); column++)
            line[column] = mark_of(s, *scene_tile(s, column, row));
        print_error("    %s\n", line);
    }
    print_error("ambient (%g, %g, %g), camera (%.9g, %.9g), zoom %.9g, %d x %d, %d lights\n",
                world->ambient.r, world->ambient.g, world->ambient.b, s->camera.x, s->camera.y,
                s->zoom, s->width, s->height, s->light_count);
    for (int i = 0; i < SDL_min(s->light_count, MOST_PRINTED); i++)
        print_light(&s->lights[i]);
    print_things(s);
    for (int i = 0; i < s->billboard_count; i++)
        print_billboard(&s->billboards[i]);
    const tl_transform *t = &s->transform;
    print_error("face height %g, transform %.9g %.9g %.9g %.9g %.9g %.9g\n", world->face_height,
                t->a, t->b, t->c, t->d, t->x, t->y);
    print_error("sun: direction %.9g, elevation %.9g, (%g, %g, %g) x %g, shadow %g, size %.9g\n",
                s->sun.direction, s->sun.elevation, s->sun.color.r, s->sun.color.g, s->sun.color.b,
                s->sun.intensity, s->sun.shadow, s->sun.size);
    print_error("look: overbright %g, roll-off %g, %d bands, dither %d, overflow %d, aliased %d; "
                "normals %d\n",
                s->look.overbright, s->look.roll_off, s->look.bands, s->look.dither,
                (int)s->look.overflow, s->look.aliased, s->normals != NULL);
}
