/* Varies a scene's tiles, things, lights and look, one feature at a time. */
#include "support/featured_scenes.h"

#include "support/picture.h"
#include "support/upright.h"

#include <math.h>

static bool one_in(dice *d, int odds)
{
    return random_int(d, 1, odds) == 1;
}

static float tiles_long(dice *d, const scene *s, float least, float most)
{
    return s->world.tile_size.y * random_float(d, least, most);
}

/* Half are whole steps, so that things are often exactly as high as each other. */
static float random_height(dice *d, const scene *s)
{
    return one_in(d, 2) ? tiles_long(d, s, 0.1f, 3)
                        : s->world.tile_size.y * (float)random_int(d, 0, 6) / 2;
}

static float random_angle(dice *d)
{
    return one_in(d, 3) ? 45 * (float)random_int(d, -8, 8) : random_float(d, -360, 360);
}

tl_vec2 random_place(dice *d, const scene *s)
{
    const tl_world_def *world = &s->world;
    const float column = random_float(d, -0.5f, (float)world->columns + 0.5f);
    const float row = random_float(d, -0.5f, (float)world->rows + 0.5f);
    return (tl_vec2){world->origin.x + column * world->tile_size.x,
                     world->origin.y + row * world->tile_size.y};
}

tl_shape random_shape(dice *d, scene *s)
{
    static const int counts[] = {0, 0, 2, 3, 4, 7, SCENE_MOST_CORNERS};
    tl_shape shape = {.point_count = counts[random_int(d, 0, COUNT_OF(counts) - 1)]};
    shape.position = random_place(d, s);
    shape.rotation = random_angle(d);
    shape.radius = shape.point_count ? 0 : tiles_long(d, s, 0.2f, 1.2f);
    /* Points in order of angle about one centre never cross. */
    tl_vec2 points[SCENE_MOST_CORNERS];
    const double turn = (one_in(d, 2) ? 360.0 : -360.0) / SDL_max(shape.point_count, 1);
    for (int i = 0; i < shape.point_count; i++) {
        const point way = heading(turn * (i + random_float(d, 0, 0.4f)));
        const double reach = tiles_long(d, s, 0.25f, 1.6f);
        points[i] = (tl_vec2){(float)(way.x * reach), (float)(way.y * reach)};
    }
    if (shape.point_count)
        shape.points = scene_keep_points(s, points, shape.point_count);
    return shape;
}

/* Adds a kind of tile and lays a few blocks of it. */
static tl_tile_def *lay_kind(dice *d, scene *s, tl_tile_kind kind)
{
    tl_tile_def *def = scene_add_kind(s, kind);
    for (int blocks = 1 + s->world.columns * s->world.rows / 60; blocks > 0; blocks--) {
        const int left = random_int(d, 0, s->world.columns - 1);
        const int top = random_int(d, 0, s->world.rows - 1);
        const int right = left + random_int(d, 0, 2), bottom = top + random_int(d, 0, 1);
        for (int row = top; row <= bottom && row < s->world.rows; row++)
            for (int column = left; column <= right && column < s->world.columns; column++)
                *scene_tile(s, column, row) = (uint8_t)s->kind_count;
    }
    return def;
}

static void add_occluders(dice *d, scene *s)
{
    for (int i = random_int(d, 1, 6); i > 0; i--)
        scene_add_occluder(s, random_shape(d, s));
    /* The rules leave open where a light comes out of a round wall that others overlap. */
    for (int i = 0; i < s->occluder_count; i++)
        s->occluders[i].is_wall = s->occluders[i].shape.point_count && one_in(d, 3);
}

static void add_shaped_tiles(dice *d, scene *s)
{
    static const struct {
        int count;
        tl_vec2 quarters[6];
    } shapes[] = {
        {3, {{0, 4}, {4, 4}, {4, 0}}},
        {3, {{0, 0}, {4, 0}, {0, 4}}},
        {4, {{0, 2}, {4, 2}, {4, 4}, {0, 4}}},
        {4, {{1, 0}, {3, 0}, {3, 4}, {1, 4}}},
        {4, {{2, 1}, {3, 2}, {2, 3}, {1, 2}}},
        {6, {{0, 0}, {1, 0}, {1, 3}, {4, 3}, {4, 4}, {0, 4}}},
    };
    for (int kind = 0; kind < 3; kind++) {
        const int pick = random_int(d, 0, COUNT_OF(shapes) - 1);
        tl_tile_def *def = lay_kind(d, s, TL_TILE_WALL);
        tl_vec2 points[6];
        def->point_count = shapes[pick].count;
        for (int i = 0; i < def->point_count; i++)
            points[i] = (tl_vec2){shapes[pick].quarters[i].x * s->world.tile_size.x / 4,
                                  shapes[pick].quarters[i].y * s->world.tile_size.y / 4};
        def->points = scene_keep_points(s, points, def->point_count);
    }
}

static void add_glass(dice *d, scene *s)
{
    tl_color tint = {0};
    /* The last two kinds share a tint, and so make one stretch. */
    for (int i = 0; i < 3; i++) {
        tint = i < 2 ? random_color(d, 1) : tint;
        lay_kind(d, s, TL_TILE_GLASS)->tint = tint;
    }
    for (int i = random_int(d, 0, 3); i > 0; i--) {
        tint = random_color(d, 1);
        scene_add_occluder(s, random_shape(d, s))->tint = tint;
    }
}

static void add_faces(dice *d, scene *s)
{
    for (int face = TL_FACE_EAST; face <= TL_FACE_NORTH; face++)
        lay_kind(d, s, TL_TILE_WALL)->face = (tl_face)face;
}

static void add_emission(dice *d, scene *s)
{
    for (int kind = TL_TILE_FLOOR; kind <= TL_TILE_WALL; kind++) {
        const tl_color emission = random_color(d, 1);
        lay_kind(d, s, (tl_tile_kind)kind)->emission = emission;
    }
}

static void add_heights(dice *d, scene *s)
{
    for (int i = 0; i < 4; i++)
        lay_kind(d, s, i % 2 ? TL_TILE_WALL : TL_TILE_FLOOR);
    for (int i = 0; i < s->kind_count; i++)
        if (s->kinds[i].kind != TL_TILE_GLASS)
            s->kinds[i].height = random_height(d, s);
    for (int i = 0; i < s->occluder_count; i++)
        s->occluders[i].height = random_height(d, s);
}

static void add_roofs(dice *d, scene *s)
{
    for (int i = 0; i < 2; i++) {
        tl_tile_def *def = lay_kind(d, s, TL_TILE_FLOOR);
        def->height = i ? tiles_long(d, s, 0, 1) : 0;
        def->roof = def->height + tiles_long(d, s, 0.5f, 3);
    }
}

static void add_sun(dice *d, scene *s)
{
    static const float rare_elevations[] = {-20, 0, 0.01f, 1.5f, 45, 90};
    s->sun.direction = random_angle(d);
    s->sun.elevation =
        one_in(d, 4) ? rare_elevations[random_int(d, 0, 5)] : random_float(d, 10, 80);
    s->sun.color = random_color(d, 1);
    s->sun.intensity = random_float(d, 0.3f, 1.1f);
    s->sun.shadow = random_float(d, 0.2f, 1);
}

static void add_drop_shadows(dice *d, scene *s)
{
    s->world.ambient.g += 0.3f;
    for (int i = random_int(d, 2, 10); i > 0; i--) {
        const tl_vec2 at = random_place(d, s);
        tl_shadow_def *def = scene_add_shadow(s, at.x, at.y, random_height(d, s));
        def->radius.x = tiles_long(d, s, 0.3f, 2.5f);
        def->radius.y = one_in(d, 2) ? def->radius.x : tiles_long(d, s, 0.3f, 2.5f);
        def->opacity = one_in(d, 2) ? 0.5f : random_float(d, 0.1f, 1);
        def->stage = 85 * random_int(d, 0, 3);
    }
}

static void add_volumes(dice *d, scene *s)
{
    s->sun.direction = random_angle(d);
    for (int i = random_int(d, 1, 5); i > 0; i--) {
        tl_volume_def *def = scene_add_volume(s, random_shape(d, s));
        def->color = random_color(d, 1);
        def->intensity = random_float(d, 0.1f, 1);
        def->length = tiles_long(d, s, 0.2f, 6);
        def->invert = one_in(d, 3);
    }
}

static uint32_t random_layers(dice *d)
{
    static const uint32_t layers[] = {0, 1, 0x80000000u, 0x80000001u, TL_ALL_LAYERS};
    return layers[random_int(d, 0, COUNT_OF(layers) - 1)];
}

static void add_layers(dice *d, scene *s)
{
    lay_kind(d, s, TL_TILE_WALL);
    lay_kind(d, s, TL_TILE_WALL);
    for (int i = 0; i < s->kind_count; i++)
        s->kinds[i].layers = random_layers(d);
    for (int i = 0; i < s->occluder_count; i++)
        s->occluders[i].layers = random_layers(d);
    for (int i = 0; i < s->light_count; i++)
        s->lights[i].layers = random_layers(d);
}

/* Each channel is at least `least`'s. */
static SDL_Surface *random_image(dice *d, int longest_side, Uint32 least)
{
    const int width = random_int(d, 1, longest_side);
    SDL_Surface *image = picture_create(width, random_int(d, 1, longest_side), 0);
    for (int i = 0; i < image->w * image->h; i++) {
        const Uint32 high = (Uint32)random_int(d, 0, 0xffff) << 16;
        *picture_pixel(image, i % width, i / width) =
            least | high | (Uint32)random_int(d, 0, 0xffff);
    }
    return image;
}

static void add_cookie(dice *d, scene *s)
{
    s->cookie = random_image(d, 9, 0x80000000u);
}

static void add_normals(dice *d, scene *s)
{
    s->normals = random_image(d, 16, 0xff000080u);
    const float width = (float)s->width / s->zoom, height = (float)s->height / s->zoom;
    s->normals_area.x = s->camera.x + width * random_float(d, -0.3f, 0.2f);
    s->normals_area.y = s->camera.y + height * random_float(d, -0.3f, 0.2f);
    s->normals_area.w = width * random_float(d, 0.7f, 1.5f);
    s->normals_area.h = height * random_float(d, 0.7f, 1.5f);
}

static void add_three_quarter(dice *d, scene *s)
{
    s->world.face_height = random_height(d, s) + s->world.tile_size.y / 2;
    lay_kind(d, s, TL_TILE_WALL);
}

static void add_blocks(dice *d, scene *s)
{
    const int first_new = s->kind_count;
    lay_kind(d, s, TL_TILE_WALL);
    lay_kind(d, s, TL_TILE_WALL);
    for (int i = 0; i < s->kind_count; i++)
        if (s->kinds[i].kind == TL_TILE_WALL && !s->kinds[i].face &&
            (i >= first_new || one_in(d, 2)))
            s->kinds[i].rise = random_height(d, s);
}

static void vary_billboard(dice *d, const scene *s, tl_billboard_def *def)
{
    if (!one_in(d, 4)) {
        def->source.x = random_int(d, 0, s->atlas->w - 1);
        def->source.y = random_int(d, 0, s->atlas->h - 1);
        def->source.w = random_int(d, 1, s->atlas->w - def->source.x);
        def->source.h = random_int(d, 1, s->atlas->h - def->source.y);
    }
    if (!one_in(d, 8)) {
        def->size.x = tiles_long(d, s, 0.4f, 2.5f);
        def->size.y = tiles_long(d, s, 0.4f, 3.5f);
    }
    if (one_in(d, 3)) {
        def->offset.x = tiles_long(d, s, -0.5f, 0.5f);
        def->offset.y = tiles_long(d, s, -1.5f, 0.3f);
    }
    def->flipped = one_in(d, 2);
    def->base = one_in(d, 2) ? TL_HALF_WIDTH : one_in(d, 4) ? 0 : tiles_long(d, s, 0.1f, 3);
    def->shadow = one_in(d, 2) ? 1 : one_in(d, 4) ? 0 : random_float(d, 0.2f, 1);
    def->layers = one_in(d, 4) ? random_layers(d) : TL_ALL_LAYERS;
}

static void add_billboards(dice *d, scene *s)
{
    /* As in a sprite, most texels are solid or clear. */
    s->atlas = random_image(d, 8, 0);
    for (int i = 0; i < s->atlas->w * s->atlas->h; i++) {
        Uint32 *texel = picture_pixel(s->atlas, i % s->atlas->w, i / s->atlas->w);
        *texel = one_in(d, 2) ? *texel | 0xff000000u : one_in(d, 2) ? *texel & 0xffffffu : *texel;
    }
    for (int i = random_int(d, 1, 7); i > 0; i--) {
        tl_vec2 foot = random_place(d, s);
        if (s->billboard_count && one_in(d, 6))
            foot.y = s->billboards[0].position.y;
        vary_billboard(d, s, scene_add_billboard(s, foot.x, foot.y, 0, 0));
    }
    for (int i = 0; i < s->billboard_count; i++)
        if (one_in(d, 2))
            s->billboards[i].kind = (tl_billboard_kind)random_int(d, 0, TL_BILLBOARD_UNLIT);
}

void add_transform(dice *d, scene *s)
{
    const int kind = random_int(d, 0, 3);
    const point way = heading(kind == 1 ? 45 : random_angle(d));
    const double squash = kind == 0 ? 1 : kind == 1 ? 0.5 : random_float(d, 0.4f, 1.6f);
    const double skew = kind == 3 ? random_float(d, -1, 1) : 0;
    const double zoom_x = one_in(d, 4) ? -s->zoom : s->zoom, zoom_y = squash * s->zoom;
    tl_transform t = {zoom_x * (way.x + skew * way.y),
                      zoom_y * way.y,
                      zoom_x * (skew * way.x - way.y),
                      zoom_y * way.x,
                      0,
                      0};
    const point half = {s->width / 2.0, s->height / 2.0};
    const point centre = point_along(point_of(s->camera), half, 1.0 / s->zoom);
    t.x = half.x - t.a * centre.x - t.c * centre.y;
    t.y = half.y - t.b * centre.x - t.d * centre.y;
    s->transform = t;
}

static void vary_look(dice *d, scene *s, feature which)
{
    if (which == OVERBRIGHT) {
        s->look.overbright = one_in(d, 2) ? 1 : random_float(d, 0.1f, 1);
        s->background = 0xff7f60b0u;
    } else if (which == ROLL_OFF) {
        s->look.roll_off = one_in(d, 4) ? 1 : random_float(d, 0.05f, 1);
    } else if (which == BANDS) {
        s->look.bands = one_in(d, 8) ? 255 : random_int(d, 1, 8);
    } else if (which == DITHER) {
        s->look.dither = true;
    } else if (which == CLIPPING) {
        s->look.overflow = TL_OVERFLOW_CLIP;
    }
}

static void vary_light(dice *d, const scene *s, feature which, tl_light_def *light)
{
    switch (which) {
    case RAISED_LAMPS:
    case NORMALS:
        light->height = random_height(d, s) + s->world.tile_size.y / 2;
        break;
    case INVERSE_SQUARE:
        light->falloff = TL_FALLOFF_INVERSE_SQUARE;
        break;
    case SOFT_SHADOWS:
        light->source_radius = tiles_long(d, s, 0.03f, 0.6f);
        break;
    case LINES:
        light->source_radius = 0;
        light->length = tiles_long(d, s, 0.2f, 3);
        light->direction = random_angle(d);
        break;
    case SPOTS:
        light->direction = random_angle(d);
        light->cone = one_in(d, 4) ? 90 * (float)random_int(d, 0, 3) : random_float(d, 10, 350);
        light->cone_fade = one_in(d, 3) ? 0 : random_float(d, 4, 90);
        break;
    case COOKIES:
        light->direction = random_angle(d);
        light->cookie.value = 1;
        if (one_in(d, 2)) {
            light->cookie_size.x = light->radius * random_float(d, 0.4f, 3);
            light->cookie_size.y = light->radius * random_float(d, 0.4f, 3);
        }
        break;
    case CURVES:
        light->falloff = TL_FALLOFF_CURVE;
        light->curve.count = random_int(d, 2, TL_MAX_CURVE_POINTS);
        for (int i = 0; i < light->curve.count; i++)
            light->curve.values[i] = random_float(d, 0, 1);
        break;
    case OVERBRIGHT:
    case ROLL_OFF:
        light->intensity *= 2;
        break;
    default:
        break;
    }
}

static void add_light_of_mode(dice *d, scene *s, tl_light_mode mode)
{
    const tl_light_def like = s->lights[random_int(d, 0, s->light_count - 1)];
    tl_light_def *light = scene_add_light(s, 0, 0, 0);
    *light = like;
    light->position = random_place(d, s);
    light->mode = mode;
}

static void add_glow(dice *d, scene *s)
{
    add_light_of_mode(d, s, TL_LIGHT_GLOW);
}

static void add_darkness(dice *d, scene *s)
{
    s->world.ambient.r += 0.4f;
    add_light_of_mode(d, s, TL_LIGHT_DARKEN);
}

static void (*const adders[FEATURE_COUNT])(dice *d, scene *s) = {
    [OCCLUDERS] = add_occluders,
    [SHAPED_TILES] = add_shaped_tiles,
    [GLASS] = add_glass,
    [FACES] = add_faces,
    [EMISSION] = add_emission,
    [HEIGHTS] = add_heights,
    [ROOFS] = add_roofs,
    [SUN] = add_sun,
    [DROP_SHADOWS] = add_drop_shadows,
    [VOLUMES] = add_volumes,
    [LAYERS] = add_layers,
    [COOKIES] = add_cookie,
    [GLOW] = add_glow,
    [DARKNESS] = add_darkness,
    [NORMALS] = add_normals,
    [THREE_QUARTER] = add_three_quarter,
    [BLOCKS] = add_blocks,
    [BILLBOARDS] = add_billboards,
    [TRANSFORMS] = add_transform,
};

unsigned some_features(unsigned seed, unsigned set, int odds)
{
    dice d = {~(uint64_t)seed};
    for (int which = 0; which < FEATURE_COUNT; which++)
        if (!one_in(&d, odds))
            set &= ~WITH(which);
    return set;
}

/* The rules do not say whether a light exactly on an outline is inside it. */
static void move_lights_off_outlines(dice *d, scene *s)
{
    terrain land = terrain_of(s);
    for (int i = 0; i < s->light_count; i++) {
        for (int b = 0; b < land.body_count; b++) {
            double z;
            const tl_light_def placed = light_at_its_foot(s, &s->lights[i], &z);
            const point at = reference_source(s, &placed).position;
            if (figure_distance_to_edge(&land.bodies[b].figure, at) < s->world.tile_size.y / 100) {
                s->lights[i].position = random_place(d, s);
                b = -1;
            }
        }
    }
    terrain_free(&land);
}

void add_features(scene *s, unsigned seed, unsigned set)
{
    /* The first values are about to be given other meanings. */
    for (int i = 0; i < s->world.columns * s->world.rows; i++)
        s->tiles[i] = s->tiles[i] ? 255 : 0;
    for (feature which = 0; which < FEATURE_COUNT; which++) {
        if (!(set & WITH(which)))
            continue;
        /* Dice of its own, so that a failing scene can be pared down a feature at a time. */
        dice d = {(uint64_t)(which + 1) << 32 | seed};
        if (adders[which])
            adders[which](&d, s);
        vary_look(&d, s, which);
        if (which == SOFT_SHADOWS && seed % 3)
            s->sun.size = seed % 4 ? 1 + (float)(seed % 11) : TL_MAX_SUN_SIZE;
        for (int i = 0; i < s->light_count; i++)
            if (!one_in(&d, 3))
                vary_light(&d, s, which, &s->lights[i]);
    }
    move_lights_off_outlines(&(dice){seed}, s);
}

scene featured_scene(unsigned seed, unsigned set)
{
    scene s = random_scene(seed);
    add_features(&s, seed, set);
    return s;
}
