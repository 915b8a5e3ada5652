/*
 * Crowds, low suns and minimaps take paths that leave out what cannot matter. Their pictures and
 * queries must agree with following each ray past every thing.
 */
#include "support/check.h"
#include "support/random.h"

#include <math.h>
#include <tilelight/query.h>

enum {
    SIDE = 160, /* of a picture */
    TILE = 8,
    MOST_POSTS = 1500,
    MOST_COLUMNS = 320,
    LEVELS = 8,
    SEEDS = 6,
    PROBES_A_SIDE = 12,
    SOURCE_RAYS = 400
};

/* The share of a pixel that may lie between its probes, and go unseen. */
#define MISSED_SLIVER (0.5 / PROBES_A_SIDE)

typedef struct point {
    double x, y;
} point;

typedef struct post {
    point at;
    double radius, height;
    bool is_square;
} post;

typedef struct crowd {
    unsigned seed;
    dice dice;
    tl_world *world;
    post posts[MOST_POSTS];
    int post_count, columns;
    uint8_t tiles[MOST_COLUMNS * MOST_COLUMNS]; /* each is a floor of that many steps */
    double step;
    point toward_sun; /* for each pixel of climb */
    tl_light_def lamp;
    point camera;
    double zoom;
    uint8_t picture[SIDE][SIDE][4];
} crowd;

static crowd c;

static tl_vec2 vec2_of(point at)
{
    return (tl_vec2){(float)at.x, (float)at.y};
}

/* ---- The reference ---- */

static void narrow(double start, double ray, double half, double *enter, double *leave)
{
    const double a = (-half - start) / ray, b = (half - start) / ray;
    *enter = fmax(*enter, fmin(a, b));
    *leave = fmin(*leave, fmax(a, b));
}

/* The share of the ray at which it first is in the post, or infinity. */
static double meet(const post *p, point from, point ray)
{
    const point start = {from.x - p->at.x, from.y - p->at.y};
    const double aside = start.x * ray.y - start.y * ray.x, squared = ray.x * ray.x + ray.y * ray.y;
    const double depth = p->radius * p->radius * squared * (1 + p->is_square) - aside * aside;
    if (depth <= 0)
        return INFINITY;
    double enter = 0, leave = INFINITY;
    if (p->is_square) {
        narrow(start.x, ray.x, p->radius, &enter, &leave);
        narrow(start.y, ray.y, p->radius, &enter, &leave);
    } else {
        const double ahead = -(start.x * ray.x + start.y * ray.y);
        enter = fmax((ahead - sqrt(depth)) / squared, 0);
        leave = (ahead + sqrt(depth)) / squared;
    }
    return enter < leave ? enter : INFINITY;
}

static double tile_height(int column, int row)
{
    const bool is_in_map = column >= 0 && row >= 0 && column < c.columns && row < c.columns;
    return is_in_map ? c.step * c.tiles[row * c.columns + column] : 0;
}

static bool holds(const post *p, point at)
{
    const double x = fabs(at.x - p->at.x), y = fabs(at.y - p->at.y);
    return x < p->radius && y < p->radius && (p->is_square || hypot(x, y) < p->radius);
}

static double height_at(point at)
{
    double height = tile_height((int)floor(at.x / TILE), (int)floor(at.y / TILE));
    for (int i = 0; i < c.post_count; i++)
        height = holds(&c.posts[i], at) ? fmax(height, c.posts[i].height) : height;
    return height;
}

static double sunlight_at(point at)
{
    const double height = height_at(at);
    const point way = c.toward_sun;
    for (int i = 0; i < c.post_count; i++)
        if (height + meet(&c.posts[i], at, way) < c.posts[i].height)
            return 0;
    int column = (int)floor(at.x / TILE), row = (int)floor(at.y / TILE);
    for (double climb = 0; height + climb < LEVELS * c.step;) {
        if (height + climb < tile_height(column, row))
            return 0;
        const double across = fabs(((column + (way.x > 0)) * TILE - at.x) / way.x);
        const double down = fabs(((row + (way.y > 0)) * TILE - at.y) / way.y);
        climb = fmin(across, down);
        *(across < down ? &column : &row) += (across < down ? way.x : way.y) > 0 ? 1 : -1;
    }
    return 1;
}

/* A post that is as high as the lamp is lit on top, and stops the rays that leave it. */
static bool sees(point at, double height, point source)
{
    const point ray = {source.x - at.x, source.y - at.y};
    for (const post *p = c.posts; p < c.posts + c.post_count; p++) {
        const double share = meet(p, at, ray);
        if (share < 1 && share > 0 &&
            (p->height >= c.lamp.height || height + share * (c.lamp.height - height) < p->height))
            return false;
    }
    return true;
}

static double lamplight_at(point at)
{
    const point centre = {c.lamp.position.x, c.lamp.position.y};
    if (hypot(at.x - centre.x, at.y - centre.y) >= c.lamp.radius)
        return 0;
    const double height = height_at(at);
    if (c.lamp.source_radius == 0)
        return sees(at, height, centre);
    /* Each ray stands for a slice of the disc, across the line of sight. */
    const double distance = hypot(at.x - centre.x, at.y - centre.y);
    const double heading = atan2(centre.y - at.y, centre.x - at.x);
    double seen = 0, whole = 0;
    for (int i = 0; i < SOURCE_RAYS; i++) {
        const double place = (2 * i + 1.0) / SOURCE_RAYS - 1, slice = sqrt(1 - place * place);
        const double turn = asin(place * c.lamp.source_radius / distance),
                     length = distance * cos(turn);
        whole += slice;
        seen += slice * sees(at, height,
                             (point){at.x + length * cos(heading + turn),
                                     at.y + length * sin(heading + turn)});
    }
    return seen / whole;
}

/* ---- Scenes ---- */

static void begin(unsigned seed, int columns)
{
    tl_destroy_world(c.world);
    c = (crowd){seed, {seed + 1}, .columns = columns, .zoom = 1};
    tl_world_def def = tl_default_world_def();
    def.columns = def.rows = columns;
    def.tile_size = (tl_vec2){TILE, TILE};
    def.ambient = (tl_color){0, 0, 0};
    c.world = tl_create_world(&def, NULL);
    assert_non_null(c.world);
    assert_ok(tl_world_set_look(c.world, &(tl_look){.aliased = seed % 2}, NULL));
}

static void add_post(post p)
{
    const float r = (float)p.radius;
    const tl_vec2 square[] = {{-r, -r}, {r, -r}, {r, r}, {-r, r}};
    tl_occluder_def def = tl_default_occluder_def(c.world);
    def.shape =
        p.is_square ? (tl_shape){.points = square, .point_count = 4} : (tl_shape){.radius = r};
    def.height = (float)p.height;
    /* Moved into place, as a crowd's members are. */
    assert_ok(tl_occluder_move(c.world, tl_create_occluder(c.world, &def, NULL), vec2_of(p.at), 0));
    c.posts[c.post_count++] = p;
}

/* They keep clear of the lamp, and may keep clear of each other. */
static void scatter_posts(int count, float side, float largest, bool may_overlap)
{
    for (int i = 0; i < count; i++) {
        post p = {.at.x = random_float(&c.dice, 0, side), .is_square = i % 5 == 0};
        p.at.y = random_float(&c.dice, 0, side);
        p.radius = random_float(&c.dice, largest / 2, largest);
        p.height = i % 3 ? random_float(&c.dice, 10, 40) : 25;
        bool is_clear = hypot(p.at.x - c.lamp.position.x, p.at.y - c.lamp.position.y) > 4 * largest;
        for (int k = 0; !may_overlap && k < c.post_count; k++)
            is_clear &= hypot(p.at.x - c.posts[k].at.x, p.at.y - c.posts[k].at.y) > 3 * largest;
        if (is_clear)
            add_post(p);
    }
}

static void lay_terraces(double step, double bumpiness)
{
    c.step = step;
    for (int level = 1; level <= LEVELS; level++) {
        tl_tile_def def = tl_default_tile_def(c.world, TL_TILE_FLOOR);
        def.height = (float)(level * step);
        assert_ok(tl_world_define_tile(c.world, (uint8_t)level, &def, NULL));
    }
    for (int y = 0; y < c.columns; y++) {
        for (int x = 0; x < c.columns; x++) {
            const double wave = sin(0.3 * x + c.seed + sin(0.2 * y)) + sin(0.25 * y + cos(0.1 * x));
            const double level = 3.5 + 2.2 * wave + bumpiness * random_float(&c.dice, -1, 1);
            c.tiles[y * c.columns + x] = (uint8_t)fmin(fmax(level, 0), LEVELS);
        }
    }
    assert_ok(
        tl_world_set_tiles(c.world, (SDL_Rect){0, 0, c.columns, c.columns}, c.tiles, c.columns));
}

static void set_sun(float direction, float elevation)
{
    assert_ok(tl_world_set_sun(c.world, &(tl_sun){direction, elevation, {1, 1, 1}, 1, .shadow = 1},
                               NULL));
    const double radians = acos(-1) / 180, stretch = 1 / tan(elevation * radians);
    c.toward_sun =
        (point){-stretch * cos(direction * radians), -stretch * sin(direction * radians)};
}

static void set_lamp(float centre, float radius, float height, float source_radius)
{
    c.lamp = tl_default_light_def();
    c.lamp.position = (tl_vec2){centre + 0.3f, centre - 0.4f};
    c.lamp.radius = radius;
    c.lamp.height = height;
    c.lamp.source_radius = source_radius;
    c.lamp.falloff = TL_FALLOFF_NONE;
    assert_true(tl_create_light(c.world, &c.lamp, NULL).value);
}

static void draw(float corner, float zoom)
{
    const tl_view_def def = tl_default_view_def();
    tl_view *view = tl_create_view(c.world, &def, NULL);
    c.camera = (point){corner + 0.125, corner + 0.375};
    c.zoom = zoom;
    assert_ok(tl_view_set_camera(view, vec2_of(c.camera), zoom));
    SDL_memset(c.picture, 255, sizeof c.picture);
    assert_true(tl_view_light_pixels(view, c.picture, SIDE, SIDE, 4 * SIDE, TL_PIXELS_RGBA, NULL));
    tl_destroy_view(view);
}

/* ---- Checks ---- */

static point in_world(double x, double y)
{
    return (point){c.camera.x + x / c.zoom, c.camera.y + y / c.zoom};
}

/* Where a pixel is not as its centre is, it must be near its mean, or if sharp, like some part. */
static void check_pixel(int x, int y, double (*light_at)(point), double slack)
{
    const double level = c.picture[y][x][0] / 255.0;
    if (fabs(light_at(in_world(x + 0.5, y + 0.5)) - level) <= slack)
        return;
    double mean = 0, least = 1, most = 0;
    for (int row = 0; row < PROBES_A_SIDE; row++) {
        for (int column = 0; column < PROBES_A_SIDE; column++) {
            const double light =
                light_at(in_world(x + (column + (row + 0.5) / PROBES_A_SIDE) / PROBES_A_SIDE,
                                  y + (row + (column + 0.5) / PROBES_A_SIDE) / PROBES_A_SIDE));
            mean += light / (PROBES_A_SIDE * PROBES_A_SIDE);
            least = fmin(least, light);
            most = fmax(most, light);
        }
    }
    const bool fits = c.seed % 2 ? level > least - slack && level < most + slack
                                 : fabs(level - mean) < slack + (most - least) / 6;
    require(fits, "seed %u: pixel (%d, %d) is %g, and its parts are %g to %g, with a mean of %g",
            c.seed, x, y, level, least, most, mean);
}

static void check_picture(double (*light_at)(point), int stride, double slack)
{
    int lit = 0, dark = 0;
    for (int i = 0; i < SIDE * SIDE; i += stride) {
        check_pixel(i % SIDE, i / SIDE, light_at, slack);
        lit += c.picture[i / SIDE][i % SIDE][0] == 255;
        dark += c.picture[i / SIDE][i % SIDE][0] == 0;
    }
    require(lit && dark, "seed %u shows nothing", c.seed);
}

static void a_lamp_shines_over_a_crowd(void **state)
{
    (void)state;
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        begin(seed, 1);
        set_lamp(80, 90, seed < 4 ? 50 : 200, 0);
        scatter_posts(seed < 2 ? 400 : 120, SIDE, 4, true);
        draw(0, 1);
        /* A circle's straight sides stray from it, and a shadow's far end magnifies that. */
        check_picture(lamplight_at, 3, 0.1);
    }
}

static void a_low_sun_shines_over_terraces(void **state)
{
    (void)state;
    const float directions[] = {30, 180, 225, 90, 271, 130}, elevations[] = {3, 5, 12, 2, 8, 40};
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        begin(seed, 200);
        lay_terraces(seed % 3 ? 4 : 1, 1);
        scatter_posts(150, 200 * TILE, 5, true);
        add_post((post){{790, 1500}, 6, 900, false});
        add_post((post){{20, 300}, 6, 900, true});
        set_sun(directions[seed], elevations[seed]);
        draw(700, 0.75f);
        check_picture(sunlight_at, 1, MISSED_SLIVER);
        for (int i = 0; i < 3000; i++) {
            const float x = random_float(&c.dice, 0, 1600);
            const point at = {x, random_float(&c.dice, 0, 1600)};
            require(tl_world_is_shaded(c.world, vec2_of(at)) != sunlight_at(at),
                    "seed %u: the shade at (%g, %g) is wrong", seed, at.x, at.y);
        }
    }
}

/* A query in the air adds up every fence, with none left out for lying in a deeper shadow. */
static double soft_sunlight_at(point at)
{
    return tl_world_get_light_at_height(c.world, vec2_of(at), (float)height_at(at) + 1e-4f).r;
}

static void a_low_soft_sun_shines_over_terraces(void **state)
{
    (void)state;
    const float directions[] = {30, 180, 225, 90, 271, 130}, elevations[] = {6, 5, 12, 4, 8, 15};
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        begin(seed, 60);
        lay_terraces(4, seed < 4 ? 0 : 1);
        scatter_posts(10, 60 * TILE, 5, true);
        const tl_sun sun = {directions[seed], elevations[seed], {1, 1, 1}, 1, 1, 1.0f + 2 * seed};
        assert_ok(tl_world_set_sun(c.world, &sun, NULL));
        /* A smooth pixel with several heights in it adds up its fences before they are limited. */
        assert_ok(tl_world_set_look(c.world, &(tl_look){.aliased = true}, NULL));
        draw(160, 1);
        check_picture(soft_sunlight_at, 13, 0.03);
    }
}

static void a_wood_hides_what_is_behind_it(void **state)
{
    (void)state;
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        begin(seed, 1);
        set_lamp(320, 300, 0, 0);
        scatter_posts(MOST_POSTS, 640, 6, false);
        draw(0, 0.25f);
        check_picture(lamplight_at, 5, MISSED_SLIVER);
        tl_viewer viewer = tl_default_viewer();
        viewer.position = c.lamp.position;
        viewer.range = 1e5f;
        static tl_vec2 corners[4000];
        int count;
        assert_ok(
            tl_world_get_visible_polygon(c.world, &viewer, corners, COUNT_OF(corners), &count));
        assert_in_range(count, 100, COUNT_OF(corners));
        /* Just short of the middle of each side that is not along a ray, all must be in sight. */
        for (int i = 1; i < count; i++) {
            const point eye = {viewer.position.x, viewer.position.y};
            const point a = {corners[i - 1].x - eye.x, corners[i - 1].y - eye.y},
                        b = {corners[i].x - eye.x, corners[i].y - eye.y};
            const point at = {eye.x + 0.4999 * (a.x + b.x), eye.y + 0.4999 * (a.y + b.y)};
            require(fabs(a.x * b.y - a.y * b.x) < 0.1 * hypot(a.x, a.y) || sees(at, 0, eye),
                    "seed %u: (%g, %g) is hidden", seed, at.x, at.y);
        }
    }
}

static void a_soft_lamp_grazes_round_things(void **state)
{
    (void)state;
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        begin(seed, 1);
        set_lamp(160, 150, 0, seed < 4 ? 2 : 8);
        scatter_posts(seed < 4 ? 400 : 30, 320, 6, false);
        draw(0, 0.5f);
        check_picture(lamplight_at, 37, 0.02);
    }
}

/* How much brighter a pixel is than the mean of some points in it. */
static double error_of_pixel(int x, int y)
{
    const int rays = 9;
    double error = c.picture[y][x][0] / 255.0;
    for (int i = 0; i < rays; i++) {
        const double across = random_float(&c.dice, 0, 1), down = random_float(&c.dice, 0, 1);
        error -= sunlight_at(in_world(x + across, y + down)) / rays;
    }
    return error;
}

/* Each smooth pixel has only a few rays, so blocks of them are compared. */
static void a_minimap_shows_the_share_in_shade(void **state)
{
    (void)state;
    const int block = 16;
    for (unsigned seed = 0; seed < 2; seed++) {
        begin(seed, MOST_COLUMNS);
        lay_terraces(4, 3);
        set_sun(30, 40);
        draw(0, 1.0f / (2 * TILE));
        for (int i = 0; seed % 2 && i < SIDE * SIDE; i++)
            check_pixel(i % SIDE, i / SIDE, sunlight_at, 2 / 255.0);
        for (int top = 0; seed % 2 == 0 && top < SIDE; top += block) {
            for (int left = 0; left < SIDE; left += block) {
                double error = 0;
                for (int i = 0; i < block * block; i++)
                    error += error_of_pixel(left + i % block, top + i / block);
                assert_true(fabs(error) / (block * block) < 12 / 255.0);
            }
        }
    }
}

static void draw_walls_that_rise(float rise, float zoom)
{
    begin(0, MOST_COLUMNS);
    tl_tile_def wall = tl_default_tile_def(c.world, TL_TILE_WALL);
    wall.rise = rise;
    assert_ok(tl_world_define_tile(c.world, 1, &wall, NULL));
    for (int i = 0; i < 400; i++)
        assert_ok(tl_world_set_tile(c.world, i * 37 % 101, i * 53 % 97, 1));
    set_lamp(404, 400, 0, 0);
    draw(0, zoom);
}

static void blocks_show_once_they_are_half_a_pixel_high(void **state)
{
    (void)state;
    static uint8_t flat[SIDE][SIDE][4];
    draw_walls_that_rise(0, 1.0f / 16);
    SDL_memcpy(flat, c.picture, sizeof flat);
    draw_walls_that_rise(7, 1.0f / 16);
    assert_memory_equal(flat, c.picture, sizeof flat);
    draw_walls_that_rise(9, 1.0f / 16);
    assert_memory_not_equal(flat, c.picture, sizeof flat);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lamp_shines_over_a_crowd),
        cmocka_unit_test(a_low_sun_shines_over_terraces),
        cmocka_unit_test(a_low_soft_sun_shines_over_terraces),
        cmocka_unit_test(a_wood_hides_what_is_behind_it),
        cmocka_unit_test(a_soft_lamp_grazes_round_things),
        cmocka_unit_test(a_minimap_shows_the_share_in_shade),
        cmocka_unit_test(blocks_show_once_they_are_half_a_pixel_high),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    tl_destroy_world(c.world);
    return failures;
}
