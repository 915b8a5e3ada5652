/* Reads a billboard's alpha, as the camera, a lamp or the sun sees it. */
#include "support/billboard.h"

#include "support/camera.h"
#include "support/picture.h"

#include <math.h>

static SDL_Rect source_of(const scene *s, const tl_billboard_def *def)
{
    return def->source.w ? def->source : (SDL_Rect){0, 0, s->atlas->w, s->atlas->h};
}

static point size_of(const scene *s, const tl_billboard_def *def)
{
    const SDL_Rect source = source_of(s, def);
    return (point){def->size.x > 0 ? def->size.x : (double)source.w,
                   def->size.y > 0 ? def->size.y : (double)source.h};
}

bool billboard_lies_flat(const tl_billboard_def *def)
{
    return def->kind == TL_BILLBOARD_OVERHEAD || def->kind == TL_BILLBOARD_UNLIT;
}

point billboard_place(const scene *s, const tl_billboard_def *def, point place)
{
    const point size = size_of(s, def);
    return (point){0.5 + (place.x - def->offset.x) / size.x,
                   1 - (place.y + def->offset.y) / size.y};
}

/* In texels from the corner of the source. Returns false outside it. */
static bool find_texel(const scene *s, const tl_billboard_def *def, point place, point *texel)
{
    const point share = billboard_place(s, def, place);
    const SDL_Rect source = source_of(s, def);
    *texel = (point){(def->flipped ? 1 - share.x : share.x) * source.w, share.y * source.h};
    return share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1;
}

static double alpha_of(const scene *s, const tl_billboard_def *def, double column, double row)
{
    const SDL_Rect source = source_of(s, def);
    const Uint32 texel =
        *picture_pixel(s->atlas, source.x + (int)SDL_clamp(column, 0, source.w - 1),
                       source.y + (int)SDL_clamp(row, 0, source.h - 1));
    return (texel >> 24) / 255.0;
}

double billboard_nearest_alpha(const scene *s, const tl_billboard_def *def, point place)
{
    point texel;
    return find_texel(s, def, place, &texel) ? alpha_of(s, def, texel.x, texel.y) : 0;
}

static double filtered_alpha(const scene *s, const tl_billboard_def *def, point place)
{
    point texel;
    if (!find_texel(s, def, place, &texel))
        return 0;
    const double x = texel.x - 0.5, y = texel.y - 0.5;
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        const double column = floor(x) + (i & 1), row = floor(y) + (i >> 1);
        sum += (1 - fabs(x - column)) * (1 - fabs(y - row)) * alpha_of(s, def, column, row);
    }
    return sum;
}

point billboard_base_point(const scene *s, const tl_billboard_def *def, double across)
{
    const double base = def->base == TL_HALF_WIDTH ? size_of(s, def).x / 2 : def->base;
    const point right = camera_right(s);
    return point_along(point_of(def->position), right, (across - 0.5) * base / length_of(right));
}

point billboard_base_sample(const scene *s, const tl_billboard_def *def, int index)
{
    return billboard_base_point(s, def, (index + 0.5) / BASE_SAMPLES);
}

double billboard_lamp_silhouette(const scene *s, const tl_billboard_def *def, point lamp,
                                 double height, point at, double z)
{
    const point to_foot = point_less(point_of(def->position), lamp), ray = point_less(at, lamp);
    const double distance = length_of(to_foot);
    const double along = dot_product(ray, to_foot) / distance;
    if (billboard_lies_flat(def) || distance == 0 || along <= distance)
        return 0;
    const double h = fmax(height, 2 * (size_of(s, def).y - def->offset.y));
    const double aside = cross_product(to_foot, ray) / distance;
    return filtered_alpha(s, def,
                          (point){aside * distance / along, h + (z - h) * distance / along});
}

double billboard_sun_silhouette(const scene *s, const tl_billboard_def *def, point at)
{
    const point way = heading(s->sun.direction), up = heading(s->sun.elevation);
    const point offset = point_less(at, point_of(def->position));
    const double along = dot_product(offset, way);
    const double slope = fmax(up.y / up.x, 1.0 / TL_MAX_SHADOW_STRETCH);
    return along > 0 && !billboard_lies_flat(def)
               ? filtered_alpha(s, def, (point){cross_product(way, offset), along * slope})
               : 0;
}
