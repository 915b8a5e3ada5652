/* Fills each kind of def, leaving most features off so that the plain paths are reached too. */
#include "fuzz/defs.h"

#include "support/random.h"

#include <math.h>

tl_vec2 take_position(input *in)
{
    return take_vec2(in, -32, 96);
}

float take_angle(input *in)
{
    return take_number(in, -360, 360);
}

float take_height(input *in)
{
    return take_number(in, 0, 32);
}

uint8_t take_tile(input *in)
{
    static const uint8_t tiles[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 255};
    return tiles[take_int(in, 0, COUNT_OF(tiles) - 1)];
}

static uint32_t take_layers(input *in)
{
    return take_chance(in, 6) ? (uint32_t)take_int(in, 0, 3) : TL_ALL_LAYERS;
}

/* Free points seldom make a simple polygon, so most outlines go once round a centre. */
static int take_outline(input *in, outline *room, float centre, float reach)
{
    const bool is_free = take_chance(in, 2);
    const int count = take_int(in, 0, is_free ? 5 : MOST_OUTLINE_POINTS);
    for (int i = 0; i < count; i++) {
        if (is_free) {
            room->points[i] = take_vec2(in, centre - reach, centre + reach);
            continue;
        }
        const float distance = take_number(in, 0, reach), turn = 6.2831853f * (float)i / count;
        room->points[i] = (tl_vec2){centre + distance * cosf(turn), centre + distance * sinf(turn)};
    }
    return count;
}

static tl_shape take_shape(input *in, outline *room)
{
    tl_shape shape = {.points = room->points, .point_count = take_outline(in, room, 0, 32)};
    shape.radius = shape.point_count ? 0 : take_number(in, 0, 32);
    shape.position = take_position(in);
    shape.rotation = take_chance(in, 2) ? take_angle(in) : 0;
    return shape;
}

tl_world_def take_world_def(input *in, uint8_t tiles[MOST_MAP_SIDE * MOST_MAP_SIDE])
{
    tl_world_def def = tl_default_world_def();
    def.columns = take_int(in, 1, MOST_MAP_SIDE);
    def.rows = take_int(in, 1, MOST_MAP_SIDE);
    def.tile_size = take_chance(in, 4) ? take_vec2(in, 1, 33) : (tl_vec2){8, 8};
    if (take_chance(in, 4))
        def.origin = take_position(in);
    def.walls = (tl_walls)take_option(in, TL_WALLS_DARK);
    def.face_height = take_chance(in, 3) ? take_height(in) : 0;
    for (int i = 0; i < def.columns * def.rows; i++)
        tiles[i] = take_tile(in);
    def.tiles = tiles;
    return def;
}

tl_tile_def take_tile_def(input *in, const tl_world *world, outline *room)
{
    tl_tile_def def = tl_default_tile_def(world, (tl_tile_kind)take_option(in, TL_TILE_GLASS));
    def.layers = take_layers(in);
    if (take_chance(in, 2))
        def.height = take_height(in);
    if (take_chance(in, 4))
        def.roof = take_height(in);
    if (take_chance(in, 4))
        def.face = (tl_face)take_option(in, TL_FACE_NORTH);
    if (take_chance(in, 3))
        def.rise = take_height(in);
    if (def.kind == TL_TILE_GLASS)
        def.tint = take_color(in);
    if (take_chance(in, 6))
        def.emission = take_color(in);
    if (take_chance(in, 6))
        def.albedo = take_color(in);
    if (take_chance(in, 4)) {
        def.point_count = take_outline(in, room, 4, 4);
        def.points = room->points;
    }
    return def;
}

tl_look take_look(input *in)
{
    tl_look look = {0};
    look.overbright = take_chance(in, 3) ? take_number(in, 0, 1) : 0;
    look.roll_off = take_chance(in, 3) ? take_number(in, 0, 1) : 0;
    look.bands = take_chance(in, 3) ? take_byte(in) : 0;
    look.dither = take_chance(in, 3);
    look.overflow = (tl_overflow)take_option(in, TL_OVERFLOW_CLIP);
    look.aliased = take_chance(in, 3);
    return look;
}

tl_sun take_sun(input *in)
{
    if (take_chance(in, 4))
        return tl_daylight_at(take_number(in, -8, 24)).sun;
    tl_sun sun = tl_default_sun();
    sun.direction = take_angle(in);
    sun.elevation = take_number(in, -6, 90);
    sun.color = take_color(in);
    sun.intensity = take_number(in, 0, 2);
    sun.shadow = take_number(in, 0, 1);
    sun.size = take_chance(in, 2) ? take_number(in, 0, TL_MAX_SUN_SIZE) : 0;
    return sun;
}

tl_bounce take_bounce(input *in)
{
    tl_bounce bounce = tl_default_bounce(NULL);
    bounce.enabled = !take_chance(in, 8);
    bounce.reach = take_number(in, 1, 128);
    bounce.bounces = 1 + take_option(in, TL_MAX_BOUNCES - 1);
    bounce.intensity = take_chance(in, 4) ? take_number(in, 0, 8) : 1;
    bounce.sky = take_chance(in, 3) ? take_color(in) : bounce.sky;
    return bounce;
}

tl_light_def take_light_def(input *in, tl_image_id cookie)
{
    tl_light_def def = tl_default_light_def();
    def.position = take_position(in);
    def.radius = take_number(in, 0, 128);
    def.color = take_color(in);
    def.intensity = take_chance(in, 4) ? take_number(in, 0, 8) : 1;
    def.falloff = (tl_falloff)take_option(in, TL_FALLOFF_CURVE);
    def.enabled = !take_chance(in, 16);
    def.layers = take_layers(in);
    def.height = take_chance(in, 3) ? take_height(in) : 0;
    def.source_radius = take_chance(in, 3) ? take_number(in, 0, 16) : 0;
    def.length = take_chance(in, 6) ? take_number(in, 0, 64) : 0;
    def.direction = take_angle(in);
    if (take_chance(in, 4)) {
        def.cone = take_number(in, 0, 360);
        def.cone_fade = take_number(in, 0, 64);
    }
    if (take_chance(in, 5)) {
        def.cookie = cookie;
        def.cookie_size = take_vec2(in, 0, 128);
    }
    if (take_chance(in, 5))
        def.mode = (tl_light_mode)take_option(in, TL_LIGHT_GLOW);
    if (def.falloff == TL_FALLOFF_CURVE) {
        def.curve.count = take_int(in, 1, TL_MAX_CURVE_POINTS + 1);
        for (int i = 0; i < SDL_min(def.curve.count, TL_MAX_CURVE_POINTS); i++)
            def.curve.values[i] = take_number(in, 0, 1);
    }
    if (take_chance(in, 5))
        def.offset = take_vec2(in, -32, 32);
    def.lasts_one_frame = take_chance(in, 4);
    return def;
}

tl_occluder_def take_occluder_def(input *in, const tl_world *world, outline *room)
{
    tl_occluder_def def = tl_default_occluder_def(world);
    def.shape = take_shape(in, room);
    def.layers = take_layers(in);
    if (take_chance(in, 2))
        def.height = take_height(in);
    if (take_chance(in, 4))
        def.tint = take_color(in);
    def.is_wall = take_chance(in, 3);
    if (take_chance(in, 4))
        def.bottom = take_number(in, 0, 8);
    def.only_casts = take_chance(in, 4);
    def.lasts_one_frame = take_chance(in, 4);
    return def;
}

tl_shadow_def take_shadow_def(input *in)
{
    tl_shadow_def def = tl_default_shadow_def();
    def.position = take_position(in);
    def.radius = take_vec2(in, 0, 32);
    def.height = take_height(in);
    def.opacity = take_number(in, 0, 1);
    def.stage = take_option(in, 2);
    def.lasts_one_frame = take_chance(in, 4);
    return def;
}

tl_volume_def take_volume_def(input *in, outline *room)
{
    tl_volume_def def = tl_default_volume_def();
    def.shape = take_shape(in, room);
    def.color = take_color(in);
    def.intensity = take_number(in, 0, 1);
    def.length = take_number(in, 0, 128);
    def.invert = take_chance(in, 2);
    return def;
}

tl_billboard_def take_billboard_def(input *in, tl_image_id image)
{
    tl_billboard_def def = tl_default_billboard_def();
    def.position = take_position(in);
    def.image = image;
    if (take_chance(in, 2))
        def.source = take_area(in);
    if (take_chance(in, 2))
        def.size = take_vec2(in, 0, 48);
    if (take_chance(in, 3))
        def.offset = take_vec2(in, -32, 32);
    def.flipped = take_chance(in, 2);
    if (take_chance(in, 2))
        def.base = take_number(in, 0, 32);
    if (take_chance(in, 2))
        def.shadow = take_number(in, 0, 1);
    def.layers = take_layers(in);
    def.kind = (tl_billboard_kind)take_option(in, TL_BILLBOARD_UNLIT);
    def.lasts_one_frame = take_chance(in, 4);
    return def;
}

tl_transform take_transform(input *in)
{
    const tl_vec2 across = take_vec2(in, -2, 2), down = take_vec2(in, -2, 2);
    const tl_vec2 origin = take_position(in);
    return (tl_transform){across.x, across.y, down.x, down.y, origin.x, origin.y};
}

tl_viewer take_viewer(input *in)
{
    tl_viewer viewer = tl_default_viewer();
    viewer.position = take_position(in);
    viewer.range = take_number(in, 0, 128);
    viewer.direction = take_angle(in);
    viewer.cone = take_chance(in, 2) ? take_number(in, 0, 360) : 360;
    viewer.layers = take_layers(in);
    viewer.is_symmetric = take_chance(in, 3);
    viewer.least_light = take_chance(in, 3) ? take_number(in, 0, 1) : 0;
    return viewer;
}

SDL_Rect take_area(input *in)
{
    const int column = take_int(in, -2, MOST_MAP_SIDE), row = take_int(in, -2, MOST_MAP_SIDE);
    const int columns = take_int(in, 0, MOST_MAP_SIDE), rows = take_int(in, 0, MOST_MAP_SIDE);
    const bool is_far = take_chance(in, 32);
    return (SDL_Rect){is_far ? INT32_MAX : column, is_far ? INT32_MIN : row, columns, rows};
}

SDL_Surface *take_surface(input *in)
{
    static const Uint32 formats[] = {SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_ABGR8888,
                                     SDL_PIXELFORMAT_RGBA8888, SDL_PIXELFORMAT_RGB888,
                                     SDL_PIXELFORMAT_RGB24,    SDL_PIXELFORMAT_RGB565};
    const Uint32 format = formats[take_int(in, 0, COUNT_OF(formats) - 1)];
    const int width = take_int(in, 1, 80), height = take_int(in, 1, 48);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, format);
    require(surface, "%s", SDL_GetError());
    dice d = {take_byte(in)};
    const int step = random_int(&d, 0, 127) * 2 + 1;
    for (int i = 0; i < surface->pitch * height; i++)
        ((Uint8 *)surface->pixels)[i] = (Uint8)(i * step);
    return surface;
}
