#include "levels.h"

static void define(tl_world *world, uint8_t value, tl_tile_def def)
{
    assert_ok(tl_world_define_tile(world, value, &def, NULL));
}

static void define_tiles(tl_world *world, float tile)
{
    tl_tile_def def = tl_default_tile_def(world, TL_TILE_FLOOR);
    def.roof = 2 * tile;
    define(world, ROOFED, def);
    def.emission = (tl_color){1, 0.4f, 0.1f};
    define(world, LAVA, def);
    def = tl_default_tile_def(world, TL_TILE_GLASS);
    def.tint = (tl_color){0.3f, 0.9f, 0.6f};
    define(world, GLASS_WALL, def);
    def = tl_default_tile_def(world, TL_TILE_WALL);
    def.albedo = (tl_color){0.9f, 0.2f, 0.2f};
    define(world, RED_WALL, def);
    def.points = (tl_vec2[]){{0, 0}, {tile, tile}, {0, tile}};
    def.point_count = 3;
    define(world, SLOPE, def);
}

level open_level(int columns, int rows, float tile, const tl_allocator *allocator)
{
    tl_world_def def = tl_default_world_def();
    def.columns = columns;
    def.rows = rows;
    def.tile_size = (tl_vec2){tile, tile};
    def.allocator = allocator ? *allocator : def.allocator;
    tl_world *world = tl_create_world(&def, NULL);
    require(world, "no world");
    define_tiles(world, tile);
    const tl_bounce bounce = tl_default_bounce(world);
    assert_ok(tl_world_set_bounce(world, &bounce, NULL));
    assert_ok(tl_world_set_look(world, &(tl_look){.overflow = TL_OVERFLOW_CLIP}, NULL));
    return (level){world, columns, rows, tile, .occluder_count = 0};
}

void fill_tiles(const level *l, tl_rect region, uint8_t value)
{
    for (int row = region.y; row < region.y + region.h; row++)
        for (int column = region.x; column < region.x + region.w; column++)
            tl_world_set_tile(l->world, column, row, value); /* Some may be off the map. */
}

void add_occluder(level *l, const tl_occluder_def *def)
{
    tl_error error;
    const tl_occluder_id id = tl_create_occluder(l->world, def, &error);
    require(id.value && l->occluder_count < MOST_OCCLUDERS, "%s", error.message);
    l->occluders[l->occluder_count++] = id;
}

tl_occluder_def door_between(const level *l, tl_vec2 from, tl_vec2 to, float thickness)
{
    static tl_vec2 points[4];
    const float share = thickness / 2 / hypotf(to.x - from.x, to.y - from.y);
    const tl_vec2 aside = {(from.y - to.y) * share, (to.x - from.x) * share};
    points[0] = (tl_vec2){from.x + aside.x, from.y + aside.y};
    points[1] = (tl_vec2){to.x + aside.x, to.y + aside.y};
    points[2] = (tl_vec2){to.x - aside.x, to.y - aside.y};
    points[3] = (tl_vec2){from.x - aside.x, from.y - aside.y};
    tl_occluder_def def = tl_default_occluder_def(l->world);
    def.shape = (tl_shape){.points = points, .point_count = thickness > 0 ? 4 : 2};
    return def;
}

tl_light_id add_lamp(const level *l, tl_vec2 position, float radius, tl_color color)
{
    tl_light_def def = tl_default_light_def();
    def.position = position;
    def.radius = radius;
    def.color = color;
    const tl_light_id id = tl_create_light(l->world, &def, NULL);
    assert_int_not_equal(id.value, 0);
    return id;
}

tl_vec2 random_floor_point(const level *l, dice *d)
{
    for (;;) {
        const int column = random_int(d, 0, l->columns - 1), row = random_int(d, 0, l->rows - 1);
        const uint8_t value = tl_world_get_tile(l->world, column, row);
        const float across = random_float(d, 0.1f, 0.9f), down = random_float(d, 0.1f, 0.9f);
        if (value == FLOOR || value == ROOFED)
            return (tl_vec2){((float)column + across) * l->tile, ((float)row + down) * l->tile};
    }
}

static void scatter(const level *l, dice *d, int count, int largest, uint8_t value)
{
    for (; count; count--) {
        tl_rect region = {0, 0, 0, 0};
        region.x = random_int(d, 1, l->columns - 2);
        region.y = random_int(d, 1, l->rows - 2);
        region.w = random_int(d, 1, largest);
        region.h = random_int(d, 1, largest);
        fill_tiles(l, region, value);
    }
}

/* Rooms of 9 by 7 tiles, each with two doorways. */
static void build_rooms(const level *l, dice *d)
{
    for (int top = 0; top < l->rows; top += 8) {
        for (int left = 0; left < l->columns; left += 10) {
            fill_tiles(l, (tl_rect){left, top, 10, 1}, WALL);
            fill_tiles(l, (tl_rect){left, top, 1, 8}, random_int(d, 0, 1) ? WALL : RED_WALL);
            fill_tiles(l, (tl_rect){left + random_int(d, 2, 7), top, 2, 1}, FLOOR);
            fill_tiles(l, (tl_rect){left, top + random_int(d, 2, 5), 1, 2}, FLOOR);
        }
    }
}

static void add_bodies(level *l, dice *d, bool are_glass)
{
    for (int i = 0; i < 4; i++) {
        const tl_vec2 at = random_floor_point(l, d);
        const float turn = random_float(d, 0, 6.3f), length = 2.5f * l->tile;
        const tl_vec2 end = {at.x + cosf(turn) * length, at.y + sinf(turn) * length};
        tl_occluder_def def = door_between(l, at, end, (float)i * 2);
        def.tint = are_glass ? (tl_color){0.9f, 0.5f, 0.3f} : def.tint;
        if (i == 3)
            def.shape = (tl_shape){.radius = random_float(d, 0.2f, 1) * l->tile, .position = at};
        add_occluder(l, &def);
    }
    scatter(l, d, 3, 1, are_glass ? GLASS_WALL : SLOPE);
}

/* Soft, spot, line, high and darkening, by turns. */
static void vary_lamp(const level *l, tl_light_id id, int turn)
{
    tl_light_def def;
    assert_ok(tl_light_get_def(l->world, id, &def));
    def.source_radius = turn == 0 ? l->tile / 4 : 0;
    def.cone = turn == 1 ? 100 : 360;
    def.length = turn == 2 ? 2 * l->tile : 0;
    def.height = turn == 3 ? 3 * l->tile : 0;
    def.mode = turn == 4 ? TL_LIGHT_DARKEN : TL_LIGHT_SHINE;
    def.direction = 70.0f * (float)turn;
    assert_ok(tl_light_set_def(l->world, id, &def, NULL));
}

static void add_sky(const level *l, unsigned features)
{
    tl_bounce bounce = tl_world_get_bounce(l->world);
    bounce.sky = features & WITH_SKY ? (tl_color){0.4f, 0.55f, 0.7f} : bounce.sky;
    assert_ok(tl_world_set_bounce(l->world, &bounce, NULL));
    const tl_sun sun = {30, 40, {1, 0.9f, 0.7f}, features & WITH_SUN ? 0.7f : 0, .shadow = 1};
    assert_ok(tl_world_set_sun(l->world, &sun, NULL));
}

level random_level(dice *d, int columns, int rows, float tile, unsigned features)
{
    level l = open_level(columns, rows, tile, NULL);
    const int rooms = columns * rows / 80;
    if (features & (WITH_SKY | WITH_SUN))
        fill_tiles(&l, (tl_rect){11, 0, columns, rows}, ROOFED);
    build_rooms(&l, d);
    scatter(&l, d, 2 * rooms, 1, WALL);
    scatter(&l, d, features & WITH_LAVA ? rooms / 2 : 0, 3, LAVA);
    if (features & WITH_BODIES)
        add_bodies(&l, d, false);
    if (features & WITH_GLASS)
        add_bodies(&l, d, true);
    add_sky(&l, features);
    for (int i = 0; i < (features & WITH_ALL_LAMPS ? 5 : rooms / 2 + 1); i++) {
        const tl_vec2 at = random_floor_point(&l, d);
        const float radius = random_float(d, 5, 9) * tile, warmth = random_float(d, 0.4f, 1);
        const tl_light_id id = add_lamp(&l, at, radius, (tl_color){warmth, 0.8f, 1.4f - warmth});
        if (features & WITH_ALL_LAMPS)
            vary_lamp(&l, id, i);
    }
    return l;
}

tl_view *open_view(tl_world *world, int threads, const tl_transform *transform)
{
    tl_view_def def = tl_default_view_def();
    def.threads = threads;
    tl_view *view = tl_create_view(world, &def, NULL);
    require(view, "no view");
    if (transform)
        assert_ok(tl_view_set_transform(view, transform, NULL));
    return view;
}

mask draw_mask(tl_view *view, int width, int height)
{
    const size_t size = 4 * (size_t)width * (size_t)height;
    const mask m = {width, height, malloc(size)};
    require(m.bytes, "no memory");
    SDL_memset(m.bytes, UINT8_MAX, size);
    assert_true(
        tl_view_light_pixels(view, m.bytes, width, height, 4 * width, TL_PIXELS_RGBA, NULL));
    return m;
}

mask fresh_mask(tl_world *world, const tl_transform *transform, int width, int height)
{
    tl_view *view = open_view(world, 1, transform);
    const mask m = draw_mask(view, width, height);
    tl_destroy_view(view);
    return m;
}

int pixel_gap(const uint8_t *a, const uint8_t *b)
{
    int gap = 0;
    for (int channel = 0; channel < 3; channel++)
        gap = SDL_max(gap, abs(a[channel] - b[channel]));
    return gap;
}

int mask_gap(mask a, mask b)
{
    int most = 0;
    for (int i = 0; i < a.width * a.height; i++) {
        const int gap = pixel_gap(mask_at(a, i, 0), mask_at(b, i, 0));
        most = SDL_max(most, gap);
    }
    free(a.bytes);
    free(b.bytes);
    return most;
}
