/* Isometric, staggered and hexagonal maps: where their walls, objects and lights are. */
#include "base/transform.h"
#include "load/probe.h"
#include "support/random.h"

#include <stdio.h>

/* Its top corner is at (32, 0), and a cell of its floor is 8 x 8. */
#define DIAMONDS(body)                                                                             \
    "<map orientation='isometric' width='4' height='4' tilewidth='16' tileheight='8'>" body "</"   \
    "map>"
#define ONE_TILE(attributes, gid) LAYER(attributes, "0,0,0,0,0," gid ",0,0,0,0,0,0,0,0,0,0")
#define SOLIDS(tiles)                                                                              \
    "<tileset firstgid='1' tilewidth='16' tileheight='24'><image source='" FIXTURES                \
    "/solids.png'/>" tiles "</tileset>"

enum {
    SIDE = 7
};

typedef struct layout {
    const char *orientation;
    int width, height, hex_side;
    bool is_by_columns, is_even;
} layout;

static tl_vec2 in_world(const tl_scene *scene, double x, double y)
{
    const tl_transform back = tl_transform_inverse(tl_scene_get_view_hints(scene).projection);
    const tl_point at = tl_transform_point(&back, (tl_point){x, y});
    return (tl_vec2){(float)at.x, (float)at.y};
}

static bool is_wall_at(const tl_scene *scene, double x, double y)
{
    return tl_world_get_surface_height(tl_scene_get_world(scene), in_world(scene, x, y)) > 0;
}

static tl_point middle_of(const layout *map, int column, int row)
{
    const double w = map->width, h = map->height;
    if (!strcmp(map->orientation, "isometric"))
        return (tl_point){floor(SIDE * w / 2) + (column - row) * w / 2, (column + row + 1) * h / 2};
    if (map->is_by_columns)
        return (tl_point){column * (w + map->hex_side) / 2 + w / 2,
                          (row + 0.5 + 0.5 * ((column + map->is_even) % 2)) * h};
    return (tl_point){(column + 0.5 + 0.5 * ((row + map->is_even) % 2)) * w,
                      row * (h + map->hex_side) / 2 + h / 2};
}

/* A point of a cell, from its middle. It keeps 3 in 100 away from the sides. */
static tl_point random_offset(dice *d, const layout *map)
{
    const double across = random_float(d, -1, 1), along = random_float(d, -1, 1);
    const double length = map->is_by_columns ? map->width : map->height;
    const double reach = (length - fabs(across) * (length - map->hex_side)) / 2;
    return tl_times(map->is_by_columns ? (tl_point){along * reach, across * map->height / 2}
                                       : (tl_point){across * map->width / 2, along * reach},
                    0.97);
}

static void check_random_map(dice *d, const layout *map)
{
    bool is_wall[SIDE * SIDE];
    int walls = 0;
    write_more("<map orientation='%s' width='%d' height='%d' tilewidth='%d' tileheight='%d' "
               "hexsidelength='%d' staggeraxis='%s' staggerindex='%s'><layer name='walls'>"
               "<data encoding='csv'>",
               map->orientation, SIDE, SIDE, map->width, map->height, map->hex_side,
               map->is_by_columns ? "x" : "y", map->is_even ? "even" : "odd");
    for (int i = 0; i < SIDE * SIDE; i++) {
        walls += is_wall[i] = random_int(d, 0, 2) == 0;
        write_more(i ? ",%d" : "%d", is_wall[i]);
    }
    write_more("</data></layer></map>");
    tl_scene *scene = load_written();
    for (int i = 0; i < 20 * SIDE * SIDE; i++) {
        const int column = i % SIDE, row = i / SIDE % SIDE;
        const tl_point at = tl_add(middle_of(map, column, row), random_offset(d, map));
        require(is_wall_at(scene, at.x, at.y) == is_wall[row * SIDE + column],
                "%s of %d x %d, side %d: (%g, %g) in cell %d, %d", map->orientation, map->width,
                map->height, map->hex_side, at.x, at.y, column, row);
        if (strcmp(map->orientation, "staggered") != 0)
            assert_int_equal(tl_scene_is_solid(scene, column, row), is_wall[row * SIDE + column]);
    }
    for (int i = 0; i < 4 * SIDE * SIDE; i++)
        walls -= tl_scene_is_solid(scene, i % (2 * SIDE), i / (2 * SIDE));
    assert_int_equal(walls, 0);
    tl_destroy_scene(scene);
}

static void walls_fill_the_cells_that_tiled_shows(void **state)
{
    (void)state;
    static const char *const orientations[] = {"isometric", "staggered", "hexagonal"};
    dice d = {1};
    for (int i = 0; i < 240; i++) {
        layout map = {orientations[i % 3], 2 * random_int(&d, 6, 40), 2 * random_int(&d, 6, 40),
                      .is_by_columns = i % 3 && i / 3 % 2, .is_even = i / 6 % 2};
        if (i % 3 == 0)
            map.width += random_int(&d, 0, 1);
        if (i % 3 == 2)
            map.hex_side = 2 * random_int(&d, 0, (map.is_by_columns ? map.width : map.height) / 2);
        check_random_map(&d, &map);
    }
}

static void a_ring_of_hexagons_holds_light_in(void **state)
{
    (void)state;
    tl_scene *scene = load_text(
        "<map orientation='hexagonal' width='3' height='3' tilewidth='28' tileheight='32' "
        "hexsidelength='16'>" LAYER("name='walls'", "0,1,1,1,0,1,0,1,1") "</map>");
    add_lamp(scene, 50, 37);
    assert_true(light_on(scene, 66, 44) == 1);
    for (int degrees = 0; degrees < 360; degrees++) {
        const tl_point far = tl_times(tl_unit_vector(degrees), 50);
        assert_true(light_on(scene, 56 + (float)far.x, 40 + (float)far.y) == 0);
    }
    tl_destroy_scene(scene);
}

static void isometric_objects_lie_on_the_floor_and_turn_in_the_picture(void **state)
{
    (void)state;
    tl_scene *scene = load_text(
        DIAMONDS(WALL_OBJECTS("<object x='8' width='16' height='8'/>"
                              "<object x='0' y='16' width='16' height='16'><ellipse/></object>"
                              "<object x='32' y='32' width='8' height='8' rotation='-90'/>")));
    assert_scene_grid(scene, ".##./..../##../##..");
    /* The ellipse's middle is at (16, 16), and it reaches 11.3 across and 5.7 down. */
    assert_true(is_wall_at(scene, 26.5, 16) && !is_wall_at(scene, 28.5, 16));
    assert_true(is_wall_at(scene, 16, 21) && !is_wall_at(scene, 16, 22.5));
    /* The last is a diamond of 16 x 8 that hung from (32, 32), and now points right. */
    assert_true(is_wall_at(scene, 36, 39) && !is_wall_at(scene, 30, 36));
    tl_destroy_scene(scene);
}

static void a_tiles_shapes_are_its_footprint(void **state)
{
    (void)state;
    /* Each is the half of the diamond that lies toward the top left. */
    static const char *const maps[] = {
        DIAMONDS(SOLIDS(SHAPED(1, POLYGON("8,16 12,18 4,22 0,20"))) ONE_TILE("name='walls'", "2")),
        DIAMONDS(SOLIDS("<grid orientation='isometric' width='16' height='8'/>" SHAPED(
            1, "<object width='4' height='8'/>")) ONE_TILE("name='walls'", "2")),
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        tl_scene *scene = load_text(maps[i]);
        assert_vec2(shoot(scene, 0, 12, 30, 12).position, 8, 12);
        assert_vec2(shoot(scene, 30, 12, 0, 12).position, 12, 12);
        tl_destroy_scene(scene);
    }
}

static float rise_in(const char *map, const char *more)
{
    tl_scene *scene = must_load(
        PACK(FILE_OF("s.ini", format_text("[scene]\nmap = m\n%s", more)), FILE_OF("m", map)));
    const tl_tile_def def = def_at(scene, 1, 1);
    assert_int_equal(def.kind, TL_TILE_WALL);
    tl_destroy_scene(scene);
    return def.rise;
}

/* The tiles are a box 12 pixels high, a flat diamond, a post and a blank. */
static void a_wall_that_is_drawn_as_a_box_is_a_block(void **state)
{
    (void)state;
    assert_true(rise_in(DIAMONDS(SOLIDS("") ONE_TILE("name='walls'", "1")), "") == 12);
    assert_true(rise_in(DIAMONDS(SOLIDS("") ONE_TILE("name='walls'", "2")), "") == 0);
    assert_true(rise_in(DIAMONDS(SOLIDS("") ONE_TILE("name='walls'", "3")), "") == 0);
    assert_true(rise_in(DIAMONDS(SOLIDS("") ONE_TILE("", "1") ONE_TILE("name='walls'", "2")), "") ==
                0);
    assert_true(rise_in(DIAMONDS(SOLIDS("") ONE_TILE("", "2") ONE_TILE("", "1")
                                     ONE_TILE("name='walls' visible='0'", "2")),
                        "") == 12);
    assert_true(rise_in(DIAMONDS(SOLIDS("") WALL_OBJECTS("<object gid='1' x='16' y='16'/>")), "") ==
                12);
}

static void what_the_user_says_of_rise_wins(void **state)
{
    (void)state;
    assert_true(
        rise_in(DIAMONDS(SOLIDS(TILE(0, PROPERTY(rise, "5"))) ONE_TILE("name='walls'", "1")), "") ==
        5);
    assert_true(rise_in(DIAMONDS(SOLIDS("") ONE_TILE("name='walls'", "1")), "[tile #]\nrise = 0") ==
                0);
}

static void a_box_fills_its_diamond_however_its_shape_is_drawn(void **state)
{
    (void)state;
    tl_scene *scene = load_text(
        DIAMONDS(SOLIDS(SHAPED(0, POLYGON("8,14 17,20 8,24 1,20"))) ONE_TILE("name='walls'", "1")));
    assert_true(def_at(scene, 1, 1).point_count == 0 && def_at(scene, 1, 0).kind == TL_TILE_FLOOR);
    tl_destroy_scene(scene);
}

static void a_blank_tile_among_the_art_stops_only_walkers(void **state)
{
    (void)state;
    tl_scene *scene =
        load_text(DIAMONDS(SOLIDS(TILE(3, PROPERTY(solid, "true"))) ONE_TILE("", "4")));
    assert_true(tl_scene_is_solid(scene, 1, 1) && def_at(scene, 1, 1).kind == TL_TILE_FLOOR);
    tl_destroy_scene(scene);
    assert_true(rise_in(DIAMONDS(SOLIDS("") ONE_TILE("name='walls'", "4")), "") == 0);
}

/* The one billboard of a map, or all zeros. */
static tl_billboard_def billboard_in(const char *map, const char *more)
{
    tl_scene *scene = must_load(
        PACK(FILE_OF("s.ini", format_text("[scene]\nmap = m\n%s", more)), FILE_OF("m", map)));
    tl_billboard_def def = {0};
    tl_billboard_get_def(tl_scene_get_world(scene), tl_scene_get_billboard(scene, 0), &def);
    assert_int_equal(tl_scene_get_billboard(scene, 1).value, 0);
    tl_destroy_scene(scene);
    return def;
}

#define ON_GROUND(name, gid)                                                                       \
    DIAMONDS(SOLIDS("") ONE_TILE("", "2") ONE_TILE("name='" name "'", gid) WALL_OBJECTS(""))

static void a_tall_narrow_picture_stands_on_its_diamond(void **state)
{
    (void)state;
    const tl_billboard_def post = billboard_in(ON_GROUND("things", "3"), "");
    assert_vec2(post.position, 12, 12);
    assert_vec2(post.size, 16, 24);
    assert_vec2(post.offset, 0, 4);
    assert_true(post.shadow > 0);
    const tl_billboard_def on_wall = billboard_in(ON_GROUND("walls", "3"), "");
    assert_true(on_wall.image.value && on_wall.shadow == 0);
    assert_false(billboard_in(ON_GROUND("walls", "1"), "").image.value);
    assert_false(billboard_in(ON_GROUND("things", "1"), "").image.value);
    assert_false(billboard_in(ON_GROUND("things", "2"), "").image.value);
    assert_false(
        billboard_in(ON_GROUND("things", "3"), "[layer things]\nrole = ground").image.value);
    assert_true(
        billboard_in(ON_GROUND("things", "1"), "[layer things]\nrole = upright").image.value);
}

#define LAMPS                                                                                      \
    DIAMONDS("<objectgroup name='walls' offsetx='2' offsety='1'>"                                  \
             "<object type='light' x='20' y='4'><point/></object></objectgroup>")

static void places_are_in_the_picture_unless_they_are_in_tiles(void **state)
{
    (void)state;
    tl_load_def def = PACK(FILE_OF("s.ini", "[scene]\nmap = m\n[light a]\nposition = 40 10\n"
                                            "[light b]\nposition = 1.5 2 tiles\n"
                                            "[light c]\npath = 32 0, 48 8\nspeed = 4\n"
                                            "[occluder]\nposition = 32 24\npoints = 0 0, 8 4"),
                           FILE_OF("m", LAMPS));
    tl_scene *scene = must_load(def);
    assert_ok(tl_scene_set_time(scene, 1));
    assert_vec2(light_at(scene, 0).position, 22, 4);
    assert_vec2(light_at(scene, 1).position, 14, 6);
    assert_vec2(light_at(scene, 2).position, 12, 16);
    assert_vec2(light_at(scene, 3).position, 4, 0);
    assert_vec2(shoot(scene, 31, 0, 31, 30).position, 31, 24);
    assert_place(tl_scene_get_view_hints(scene).picture, 0, 0, 66, 33);
    tl_destroy_scene(scene);

    def.tile_size = (tl_vec2){16, 16};
    scene = must_load(def);
    assert_vec2(light_at(scene, 0).position, 44, 8);
    assert_vec2(in_world(scene, 100, 26), 44, 8);
    tl_destroy_scene(scene);
}

static void a_moved_light_is_saved_on_the_floor(void **state)
{
    (void)state;
    write_file("layouts.tmx", LAMPS);
    remove("layouts.ini");
    tl_scene *scene = must_load((tl_load_def){.path = "layouts.tmx"});
    const tl_vec2 place = {0.1f, 31.123457f};
    tl_light_set_position(tl_scene_get_world(scene), tl_scene_get_light(scene, 0), place);
    tl_error error;
    require(tl_scene_save(scene, &error), "%s", error.message);
    tl_destroy_scene(scene);
    scene = must_load((tl_load_def){.path = "layouts.ini"});
    /* It is saved in tiles, to four decimal places. */
    const tl_vec2 tile = tl_world_get_def(tl_scene_get_world(scene)).tile_size;
    assert_true(fabsf(light_at(scene, 0).position.x - place.x) <= tile.x * 0.00005f);
    assert_true(fabsf(light_at(scene, 0).position.y - place.y) <= tile.y * 0.00005f);
    tl_destroy_scene(scene);
    remove("layouts.ini");
    remove("layouts.tmx");
}

static void a_hexagon_turns_by_sixths_about_its_middle(void **state)
{
    (void)state;
    /* Both flags make half a turn, which takes the shape from the top left to the bottom right. */
    tl_load_def def = ONE_FILE(
        "m", "<map orientation='hexagonal' width='1' height='1' tilewidth='16' tileheight='24' "
             "hexsidelength='12'>" SOLIDS(SHAPED(0, "<object x='2' y='6' width='4' height='4'/>"))
                 LAYER("name='walls'", "805306369") "</map>");
    def.art = true;
    tl_scene *scene = must_load(def);
    const tl_sprite sprite = sprites_in(scene, (SDL_FRect){0, 0, 1, 1}).first[0];
    assert_true(sprite.angle == 180 && !sprite.transpose);
    assert_place(sprite.place, 16, 24, 16, 24);
    assert_true(is_wall_at(scene, 12, 16) && !is_wall_at(scene, 4, 8));
    tl_destroy_scene(scene);
}

static void faults_are_named(void **state)
{
    (void)state;
    assert_refused(ONE_FILE("m", MAP_OPEN("orientation='hexagonal' hexsidelength='30'") "</map>"),
                   "m:1", "hexsidelength is 30");
    assert_refused(ONE_FILE("m", "<map orientation='staggered' tilewidth='1' tileheight='8'/>"),
                   "m:1", "at least 2 x 2");
    assert_refused(ONE_FILE("m", "<map orientation='staggered' tilewidth='8' tileheight='8' "
                                 "width='20000' height='2'/>"),
                   "m:1", "too large");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_fill_the_cells_that_tiled_shows),
        cmocka_unit_test(a_ring_of_hexagons_holds_light_in),
        cmocka_unit_test(isometric_objects_lie_on_the_floor_and_turn_in_the_picture),
        cmocka_unit_test(a_tiles_shapes_are_its_footprint),
        cmocka_unit_test(a_wall_that_is_drawn_as_a_box_is_a_block),
        cmocka_unit_test(what_the_user_says_of_rise_wins),
        cmocka_unit_test(a_tall_narrow_picture_stands_on_its_diamond),
        cmocka_unit_test(a_blank_tile_among_the_art_stops_only_walkers),
        cmocka_unit_test(a_box_fills_its_diamond_however_its_shape_is_drawn),
        cmocka_unit_test(places_are_in_the_picture_unless_they_are_in_tiles),
        cmocka_unit_test(a_moved_light_is_saved_on_the_floor),
        cmocka_unit_test(a_hexagon_turns_by_sixths_about_its_middle),
        cmocka_unit_test(faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
