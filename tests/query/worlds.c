#include "worlds.h"

#include "support/picture.h"
#include "support/scene.h"

tl_vec2 random_place(test_world *w, float margin)
{
    const float column = random_float(&w->dice, -margin, COLUMNS + margin);
    const float row = random_float(&w->dice, -margin, ROWS + margin);
    return (tl_vec2){w->def.origin.x + column * w->def.tile_size.x,
                     w->def.origin.y + row * w->def.tile_size.y};
}

static bool one_in(test_world *w, int odds)
{
    return random_int(&w->dice, 1, odds) == 1;
}

static tl_color random_color(test_world *w, float low, float high)
{
    const float r = random_float(&w->dice, low, high), g = random_float(&w->dice, low, high);
    return (tl_color){r, g, random_float(&w->dice, low, high)};
}

static void define_tiles(test_world *w, contents kind)
{
    const tl_vec2 size = w->def.tile_size, wedge[] = {{0, 0}, {size.x, size.y}, {0, size.y}};
    for (int value = LOW_WALL; value <= (kind == WALLS_ALONE ? LOW_WALL : EMBERS); value++) {
        const tl_tile_kind solid = value == GLASS ? TL_TILE_GLASS : TL_TILE_WALL;
        tl_tile_def def = tl_default_tile_def(w->world, value < ROOFED ? solid : TL_TILE_FLOOR);
        def.height = value == LOW_WALL ? 6 : def.height;
        def.layers = value == LOW_WALL ? 2 : def.layers;
        def.tint = (tl_color){1, 0.5f, 0.25f};
        def.points = wedge;
        def.point_count = value == WEDGE ? 3 : 0;
        def.face = value == FACE ? TL_FACE_SOUTH : TL_FACE_NONE;
        def.roof = value == ROOFED ? 20 : 0;
        def.emission = value == EMBERS ? (tl_color){0.3f, 0.1f, 0} : def.emission;
        assert_ok(tl_world_define_tile(w->world, (uint8_t)value, &def, NULL));
    }
}

static tl_occluder_id add_occluder(test_world *w)
{
    static const tl_vec2 notched[] = {{-9, -9}, {9, -9}, {0, 0}, {9, 9}, {-9, 9}};
    static const int point_counts[] = {0, 2, 3, 5};
    tl_occluder_def def = tl_default_occluder_def(w->world);
    def.shape.point_count = point_counts[random_int(&w->dice, 0, 3)];
    def.shape.points = def.shape.point_count ? notched : NULL;
    def.shape.radius = random_float(&w->dice, 3, 10);
    def.shape.position = random_place(w, 1);
    def.shape.rotation = random_float(&w->dice, 0, 360);
    def.tint = one_in(w, 5) ? (tl_color){0.2f, 1, 0.6f} : def.tint;
    def.layers = one_in(w, 4) ? 2 : TL_ALL_LAYERS;
    const tl_occluder_id id = tl_create_occluder(w->world, &def, NULL);
    assert_true(id.value);
    return id;
}

static tl_image_id add_cookie(test_world *w)
{
    SDL_Surface *surface = picture_create(64, 64, WHITE);
    for (Uint32 y = 0; y < 64; y++)
        for (Uint32 x = 0; x < 64; x++)
            *picture_pixel(surface, (int)x, (int)y) = 0xff000000 | 4 * x << 16 | 4 * y << 8 | 200;
    const tl_image_id id = tl_create_image(w->world, surface, NULL);
    SDL_FreeSurface(surface);
    return id;
}

static tl_light_id add_light(test_world *w)
{
    tl_light_def def = tl_default_light_def();
    def.position = random_place(w, 1);
    def.radius = random_float(&w->dice, 50, 200);
    def.color = random_color(w, 0.1f, 0.7f);
    def.falloff = (tl_falloff)random_int(&w->dice, 0, TL_FALLOFF_CURVE);
    def.direction = random_float(&w->dice, 0, 360);
    def.height = one_in(w, 4) ? 12 : 0;
    def.source_radius = one_in(w, 4) ? 4 : 0;
    def.length = one_in(w, 8) ? 20 : 0;
    def.cone = one_in(w, 4) ? random_float(&w->dice, 40, 300) : 360;
    def.cone_fade = 15;
    def.cookie = one_in(w, 6) ? add_cookie(w) : def.cookie;
    def.layers = one_in(w, 6) ? 1 : TL_ALL_LAYERS;
    def.mode = one_in(w, 4) ? (tl_light_mode)random_int(&w->dice, 1, 2) : TL_LIGHT_SHINE;
    const tl_light_id id = tl_create_light(w->world, &def, NULL);
    assert_true(id.value);
    return id;
}

static void add_lighting(test_world *w)
{
    w->light_count = random_int(&w->dice, 1, MOST_LIGHTS);
    for (int i = 0; i < w->light_count; i++)
        w->lights[i] = add_light(w);
    assert_ok(tl_world_set_ambient(w->world, random_color(w, 0.05f, 0.2f)));
    tl_sun sun = tl_default_sun();
    sun.direction = random_float(&w->dice, 0, 360);
    sun.intensity = one_in(w, 2) ? 0.4f : 0;
    assert_ok(tl_world_set_sun(w->world, &sun, NULL));
    tl_shadow_def shadow = tl_default_shadow_def();
    shadow.position = random_place(w, 0);
    shadow.radius = (tl_vec2){50, 35};
    w->shadow = tl_create_shadow(w->world, &shadow, NULL);
    const tl_look look = {
        .roll_off = one_in(w, 4) ? 0.4f : 0, .bands = one_in(w, 6) ? 4 : 0, .aliased = true};
    assert_ok(tl_world_set_look(w->world, &look, NULL));
}

test_world random_world(unsigned seed, contents kind)
{
    static const tl_vec2 sizes[] = {{16, 16}, {24, 12}, {12, 20}};
    test_world w = {.def = tl_default_world_def(), .dice = {seed}};
    w.def.columns = COLUMNS;
    w.def.rows = ROWS;
    w.def.tile_size = sizes[seed % 3];
    w.def.origin = seed % 5 ? (tl_vec2){0, 0} : (tl_vec2){-1000, 312};
    w.def.walls = seed % 2 ? TL_WALLS_DARK : TL_WALLS_LIT;
    w.world = tl_create_world(&w.def, NULL);
    assert_non_null(w.world);
    define_tiles(&w, kind);
    const int odds = random_int(&w.dice, 3, 12);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const int value = random_int(&w.dice, WALL, kind == WALLS_ALONE ? LOW_WALL : EMBERS);
        if (one_in(&w, odds))
            assert_ok(tl_world_set_tile(w.world, i % COLUMNS, i / COLUMNS, (uint8_t)value));
    }
    w.occluder_count = kind == WALLS_ALONE ? 0 : random_int(&w.dice, 0, MOST_OCCLUDERS);
    for (int i = 0; i < w.occluder_count; i++)
        w.occluders[i] = add_occluder(&w);
    if (kind == ALL_FEATURES)
        add_lighting(&w);
    return w;
}

tl_viewer random_viewer(test_world *w)
{
    tl_viewer viewer = tl_default_viewer();
    viewer.position = random_place(w, 1);
    viewer.range = one_in(w, 3) ? TL_UNLIMITED_RANGE : random_float(&w->dice, 5, 200);
    viewer.direction = random_float(&w->dice, -720, 720);
    viewer.cone = one_in(w, 2) ? 360 : random_float(&w->dice, 5, 359);
    viewer.layers = one_in(w, 4) ? 1 : TL_ALL_LAYERS;
    return viewer;
}

tl_world *world_of_map(const char *map)
{
    scene s = scene_of_map(map);
    tl_world *world = scene_build_world(&s);
    scene_free(&s);
    return world;
}

tl_viewer viewer_at(float x, float y, float range)
{
    tl_viewer viewer = tl_default_viewer();
    viewer.position = (tl_vec2){x, y};
    viewer.range = range;
    return viewer;
}
