/* Tiled's tile properties and collision outlines, as they come out in a world. */
#include "load/probe.h"
#include "support/random.h"

#include <math.h>

static void assert_hit(tl_hit hit, tl_hit_kind kind, float distance, float tolerance)
{
    assert_int_equal(hit.kind, kind);
    assert_float_equal(hit.distance, distance, tolerance);
}

static float area_of(tl_tile_def def)
{
    float twice = 0;
    for (int i = 0; i < def.point_count; i++) {
        const tl_vec2 a = def.points[i], b = def.points[(i + 1) % def.point_count];
        twice += a.x * b.y - a.y * b.x;
    }
    return fabsf(twice) / 2;
}

/* clang-format off */
static const char stacked_map[] = TMX(TILESET(
    TILE(0, PROPERTY(kind, "floor") PROPERTY(height, "6") PROPERTY(emission, "#ffff0000"))
    TILE(1, PROPERTY(Roof, "50"))
    TILE(2, PROPERTY(height, "70") PROPERTY(face, "east") PROPERTY(layers, "1 3"))
    TILE(3, PROPERTY(kind, "glass") PROPERTY(tint, "#00ff00"))
    TILE(4, PROPERTY(kind, "tree") PROPERTY(height, "tall") PROPERTY(roof, "-1")
            PROPERTY(tint, "") PROPERTY(face, "happy") PROPERTY(layers, "top"))
    TILE(5, PROPERTY(height, "4")))
    LAYER("name='ground'", "1,1,1,6, 6,0,0,5, 3,0,0,0")
    LAYER("name='walls'",  "0,0,9,9, 0,3,2147483651,5, 9,4,1,536870915")
    LAYER("name='top'",    "0,2,0,0, 0,0,0,0, 0,0,0,0"));
/* clang-format on */

static void properties_of_all_layers_make_one_kind(void **state)
{
    (void)state;
    tl_scene *scene = load_text(stacked_map);
    const tl_world *world = tl_scene_get_world(scene);
    assert_scene_grid(scene, "..##/.###/####");
    const tl_tile_def porch = def_at(scene, 1, 0);
    assert_true(porch.kind == TL_TILE_FLOOR && porch.height == 6 && porch.roof == 50);
    assert_color(porch.emission, 0xff0000);
    assert_true(def_at(scene, 0, 0).roof == 0 && def_at(scene, 0, 1).height == 4);
    /* Neither ground nor another game's values alter a wall. */
    assert_int_equal(tl_world_get_tile(world, 2, 0), 1);
    assert_int_equal(tl_world_get_tile(world, 3, 0), 1);
    assert_int_equal(tl_world_get_tile(world, 3, 1), 1);
    assert_true(def_at(scene, 1, 1).height == 70 && def_at(scene, 1, 1).layers == 5);
    assert_int_equal(def_at(scene, 1, 1).face, TL_FACE_EAST);
    assert_int_equal(def_at(scene, 2, 1).face, TL_FACE_WEST);
    assert_int_equal(def_at(scene, 3, 2).face, TL_FACE_SOUTH);
    assert_int_equal(tl_world_get_tile(world, 0, 2), tl_world_get_tile(world, 1, 1));
    assert_int_equal(def_at(scene, 1, 2).kind, TL_TILE_GLASS);
    assert_color(def_at(scene, 1, 2).tint, 0x00ff00);
    assert_int_equal(def_at(scene, 2, 2).kind, TL_TILE_FLOOR);
    tl_destroy_scene(scene);
}

static void the_collision_grid_follows_the_hosts_edits(void **state)
{
    (void)state;
    tl_scene *scene = load_text(stacked_map);
    assert_ok(tl_world_set_tile(tl_scene_get_world(scene), 0, 0, 1));
    assert_ok(tl_world_set_tile(tl_scene_get_world(scene), 2, 2, 0));
    assert_scene_grid(scene, "#.##/.###/##.#");
    assert_false(tl_scene_is_solid(scene, 4, 0) || tl_scene_is_solid(NULL, 0, 0));
    tl_destroy_scene(scene);
}

static void collision_shapes_flip_and_scale_with_their_tile(void **state)
{
    (void)state;
    for (unsigned flips = 0; flips < 8; flips++) {
        tl_load_def def = ONE_FILE(
            "m.tmx", format_text("<map width='1' height='1' tilewidth='16' tileheight='16'>"
                                 "<tileset firstgid='1' tilewidth='16' tileheight='16'>%s</tileset>"
                                 "<layer><data encoding='csv'>%u</data></layer></map>",
                                 SHAPED(0, POLYGON("0,0 8,0 0,4")), flips << 29 | 1));
        def.tile_size = (tl_vec2){32, 32};
        tl_scene *scene = must_load(def);
        const tl_tile_def tile = def_at(scene, 0, 0);
        assert_int_equal(tile.point_count, 3);
        const tl_vec2 *p = tile.points;
        const float x = flips & 1 ? 8 : 16, y = flips & 1 ? 16 : 8; /* summed over its points */
        assert_vec2((tl_vec2){p[0].x + p[1].x + p[2].x, p[0].y + p[1].y + p[2].y},
                    flips & 4 ? 96 - x : x, flips & 2 ? 96 - y : y);
        assert_scene_grid(scene, "#");
        tl_destroy_scene(scene);
    }
}

static void the_shapes_of_one_tile_become_one_outline(void **state)
{
    (void)state;
    static const struct {
        const char *objects;
        float area; /* 0 for the whole cell */
    } cases[] = {
        {"<object width='4' height='20'/><object y='15' width='10' height='5'/>", 80 + 30},
        {"<object width='4' height='20'/><object x='4' y='5' width='3' height='5'/>", 80 + 15},
        {"<object width='8' height='5.333'/><object y='5.335' width='8' height='4.665'/>", 80},
        {POLYGON("0,0 10,0 0,20") POLYGON("10,0 10,20 0,20"), 0},
        {"<object x='-0.5' y='10' width='11' height='10.5'/>", 100},
        {"<object><point/></object>", 0},
        {POLYGON("0,0 oops"), 0},
        {"<object template='lost.tx'/>", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tl_scene *scene = load_text(format_text(
            TMX(TILESET(SHAPED(0, "%s")) LAYER("", FIRST_ROW("0,1,0,0"))), cases[i].objects));
        assert_scene_grid(scene, ".#../..../....");
        assert_int_equal(def_at(scene, 1, 0).kind, TL_TILE_WALL);
        assert_float_equal(area_of(def_at(scene, 1, 0)), cases[i].area, 0);
        tl_destroy_scene(scene);
    }
}

static void light_passes_between_the_separate_shapes_of_a_tile(void **state)
{
    (void)state;
    tl_scene *scene = load_text(TMX(
        TILESET(SHAPED(0, "<object width='2' height='20'/><object x='7' width='3' height='20'/>"))
            LAYER("", "0,0,0,0, 1,1,1,1, 0,0,0,0")));
    assert_scene_grid(scene, "..../####/....");
    for (int step = 0; step < 40; step++) {
        const float x = (float)step + 0.5f;
        assert_int_equal(!shoot(scene, x, 5, x, 55).kind, step % 10 >= 2 && step % 10 < 7);
    }
    tl_destroy_scene(scene);
}

static void a_frame_in_one_tile_keeps_its_hole(void **state)
{
    (void)state;
    tl_scene *scene = load_text(TMX(
        TILESET(SHAPED(0, "<object width='10' height='3'/><object y='17' width='10' height='3'/>"
                          "<object width='3' height='20'/><object x='7' width='3' height='20'/>"))
            LAYER("", "0,0,0,0, 0,1,0,0, 0,0,0,0")));
    add_lamp(scene, 15, 25);
    assert_true(light_on(scene, 15, 35) == 1 && light_on(scene, 15, 15) == 0);
    assert_float_equal(shoot(scene, 15, 25, 15, 60).distance, 12, 0.001f);
    tl_destroy_scene(scene);
}

static void lines_hold_light_in_and_fill_no_cell(void **state)
{
    (void)state;
    static const char *const rooms[] = {
        POLYLINE("40,40 160,40 160,160 40,160 40,40"),
        POLYLINE("40,40 160,40 160,160") POLYLINE("160,160 40,160 40,40"),
        POLYGON("40,40 100,40 160,40")
            POLYGON("40,160 160,160") "<object x='40' y='40' height='120'/><object x='160' y='40' "
                                      "width='120' rotation='90'/>",
    };
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        tl_scene *scene = load_text(format_text(YARD(WALL_OBJECTS("%s")), rooms[i]));
        add_lamp(scene, 100, 100);
        for (int cell = 0; cell < 14 * 14; cell++) { /* The diagonals run through the corners. */
            const int column = cell % 14, row = cell / 14;
            const bool is_in_room = column >= 3 && column <= 9 && row >= 3 && row <= 9;
            assert_int_equal(light_on(scene, 16 * (float)column + 4, 16 * (float)row + 4),
                             is_in_room);
            assert_false(tl_scene_is_solid(scene, column, row));
        }
        tl_destroy_scene(scene);
    }
}

static void a_roughly_drawn_line_joins_the_next_tiles(void **state)
{
    (void)state;
    tl_scene *scene = load_text(
        TMX(TILESET(SHAPED(0, POLYLINE("0.4,10 9.5,10"))) LAYER("", FIRST_ROW("1,1,1,1"))));
    assert_scene_grid(scene, "####/..../....");
    assert_hit(shoot(scene, 19.8f, 0, 19.8f, 50), TL_HIT_OCCLUDER, 10, 0.001f);
    assert_int_equal(shoot(scene, -5, 5, 45, 5).kind, TL_HIT_NOTHING);
    tl_destroy_scene(scene);
}

static void a_gap_is_closed_only_toward_a_wall_that_comes_near(void **state)
{
    (void)state;
    tl_scene *scene =
        load_text(YARD(WALL_OBJECTS("<object x='50' y='99' width='13' height='8'/>"
                                    "<object x='70' y='99' width='30' height='8'/>")));
    assert_int_equal(shoot(scene, 63.5f, 0, 63.5f, 600).kind, TL_HIT_NOTHING);
    tl_destroy_scene(scene);
}

static void glass_tints_once_and_only_where_it_is_drawn(void **state)
{
#define PANE PROPERTY(kind, "glass") PROPERTY(tint, "#800000")
    (void)state;
    static const char *const bodies[] = {
        TILESET(TILE(0, PANE)) LAYER("offsetx='3' offsety='7'", "0,1,1,0, 0,1,1,0, 0,0,0,0")
            WALL_OBJECTS(""),
        WALL_OBJECTS("<object x='13' y='21' width='20' height='2'>" PROPERTIES(PANE) "</object>"),
    };
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        tl_scene *scene = load_text(format_text(TMX("%s"), bodies[i]));
        for (int x = 8; x < 38; x++) {
            const tl_light_id lamp = add_lamp(scene, (float)x + 0.5f, 2);
            assert_float_equal(light_on(scene, (float)x + 0.5f, 58), x < 13 || x > 32 ? 1 : 0.5f,
                               0.01f);
            assert_ok(tl_destroy_light(tl_scene_get_world(scene), lamp));
        }
        tl_destroy_scene(scene);
    }
}

static void a_torch_in_a_lone_wall_lights_one_side(void **state)
{
    (void)state;
    tl_scene *scene =
        load_text(YARD(WALL_OBJECTS("<object x='21' y='99' width='200' height='25'/>")));
    assert_int_equal(tl_scene_get_art(scene).occluder_count, 1);
    add_lamp(scene, 90, 102);
    assert_true(light_on(scene, 100, 50) == 1 && light_on(scene, 100, 200) == 0);
    tl_destroy_scene(scene);
}

static void roughly_drawn_shapes_make_a_wall_with_no_gaps(void **state)
{
    (void)state;
    tl_scene *scene =
        load_text(TMX(TILESET(SHAPED(0, "<object x='0.4' y='10' width='9' height='5'/>"))
                          LAYER("name='walls'", FIRST_ROW("1,1,1,1"))));
    assert_hit(shoot(scene, 19.7f, -5, 19.7f, 50), TL_HIT_TILE, 15, 0.001f);
    add_lamp(scene, 2, 8);
    for (int x = 1; x < 39; x++)
        assert_true(light_on(scene, (float)x, 14) == 1 && light_on(scene, (float)x, 16) == 0);
    tl_destroy_scene(scene);
}

static void a_tall_tile_casts_where_its_shape_is_drawn(void **state)
{
    (void)state;
    tl_scene *scene = load_text(TMX("<tileset firstgid='1' tilewidth='30' tileheight='40'>" SHAPED(
        0, "<object x='12' y='5' width='6' height='10'/>") "</tileset>" LAYER("", "0,0,0,0,0,0,0,0,"
                                                                                  "1,0,0,0")));
    assert_scene_grid(scene, "..../..../#...");
    assert_hit(shoot(scene, 15, 59, 15, 0), TL_HIT_OCCLUDER, 59 - (20 + 15), 0.001f);
    assert_int_equal(def_at(scene, 0, 2).kind, TL_TILE_FLOOR);
    tl_destroy_scene(scene);
}

static void lone_objects_cast_their_outlines(void **state)
{
    (void)state;
    static const struct {
        const char *object;
        float x; /* at which the line y = 100 meets it */
    } cases[] = {
        {"<object x='100' y='50'><polygon points='0,0 100,100 100,0'/></object>", 150},
        {"<object x='100' y='82' width='200' height='90'><ellipse/></object>", 200 - 80},
        {"<object x='100' y='90' width='200' height='50'><capsule/></object>", 125 - 20},
        {"<object x='200' y='70' width='90' height='90' rotation='45'/>", 170},
        {"<object x='101' y='90' width='3' height='20'/>", 101},
        {"<object gid='2147483649' x='100' y='140' width='100' height='80'/>", 150},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tl_scene *scene = load_text(
            format_text(YARD(TILESET(SHAPED(0, POLYGON("0,0 10,0 0,20"))) WALL_OBJECTS("%s")),
                        cases[i].object));
        assert_hit(shoot(scene, 0, 100, 600, 100), TL_HIT_OCCLUDER, cases[i].x, 0.25f);
        tl_destroy_scene(scene);
    }
}

static void an_object_has_its_own_height(void **state)
{
    (void)state;
    tl_scene *scene = load_text(
        YARD(WALL_OBJECTS("<object x='96' y='96' width='32' height='32'><properties>" PROPERTY(
            height, "5") "</properties></object>")));
    tl_occluder_def def;
    assert_ok(tl_occluder_get_def(tl_scene_get_world(scene),
                                  shoot(scene, 0, 100, 600, 100).occluder, &def));
    assert_true(def.height == 5 && tl_scene_is_solid(scene, 6, 6));
    tl_destroy_scene(scene);
}

static void objects_that_abut_are_lit_as_one_wall(void **state)
{
    (void)state;
    tl_scene *scene =
        load_text(YARD(WALL_OBJECTS("<object x='20' y='99' width='43' height='8'/>"
                                    "<object x='64' y='99' width='40' height='8'/>"
                                    "<object x='104' y='99' width='96' height='8'/>")));
    add_lamp(scene, 25, 90);
    for (int x = 26; x < 199; x++)
        assert_true(light_on(scene, (float)x, 106) == 1 && light_on(scene, (float)x, 108) == 0);
    assert_hit(shoot(scene, 63.5f, 0, 63.5f, 600), TL_HIT_TILE, 99, 0.001f);
    tl_destroy_scene(scene);
}

/* Four boxes in a pinwheel, each with its end against the side of the next. */
static void turned_rooms_stay_sealed(void **state)
{
    (void)state;
    int outlined = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        dice d = {seed};
        const float half = random_float(&d, 30, 70), thickness = random_float(&d, 1, 40);
        const int degrees = seed % 3 ? random_int(&d, 0, 89) : 0;
        const char *boxes = "";
        for (int side = 0; side < 4; side++) {
            const double angle = (degrees + 90 * side) * acos(-1) / 180;
            boxes = format_text("%s<object x='%f' y='%f' width='%f' height='%f' rotation='%d'/>",
                                boxes, 320 - half * cos(angle) - half * sin(angle),
                                320 - half * sin(angle) + half * cos(angle), 2 * half + thickness,
                                thickness, degrees + 90 * side);
        }
        tl_scene *scene = load_text(format_text(YARD(WALL_OBJECTS("%s")), boxes));
        add_lamp(scene, 320 + random_float(&d, -9, 9), 320 + random_float(&d, -9, 9));
        for (int i = 0; i < 200; i++) {
            const float angle = random_float(&d, 0, 7);
            require(light_on(scene, 320 + 250 * cosf(angle), 320 + 250 * sinf(angle)) == 0,
                    "seed %d leaks at %g", (int)seed, angle);
        }
        const float angle = (float)degrees * acosf(-1) / 180;
        const tl_hit hit = shoot(scene, 320, 320, 320 + 250 * cosf(angle), 320 + 250 * sinf(angle));
        outlined += fabsf(hit.distance - half) < 0.01f;
        require(fabsf(hit.distance - half) < 2.3f, "seed %d: %g is not %g", (int)seed, hit.distance,
                half);
        tl_destroy_scene(scene);
    }
    assert_in_range(outlined, 45, 60); /* The rest have had a sliver closed. */
}

static const char *random_object(dice *d)
{
    static const char *const marks[] = {"", "<ellipse/>", "<capsule/>"};
    const char *shape = marks[random_int(d, 0, 2)];
    if (random_int(d, 0, 1)) {
        char points[64] = "";
        for (int i = random_int(d, 3, 6); i > 0; i--) {
            const int x = 4 * random_int(d, -8, 8), y = 4 * random_int(d, -8, 8);
            SDL_snprintf(points + SDL_strlen(points), 10, "%d,%d ", x, y);
        }
        shape = format_text("<polygon points='%s'/>", points);
    }
    int n[5];
    for (int i = 0; i < COUNT_OF(n); i++)
        n[i] = random_int(d, 0, 12);
    return format_text("<object x='%d' y='%d' width='%d' height='%d' rotation='%d'>%s</object>",
                       100 + 4 * n[0], 100 + 4 * n[1], 4 * n[2], 4 * n[3], 30 * n[4], shape);
}

/* A solid cell's centre is inside an object, or on its side. */
static void heaps_of_objects_hide_the_centres_of_their_cells(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        dice d = {seed};
        const char *objects = "";
        for (int i = 0; i < 4; i++)
            objects = format_text("%s%s", objects, random_object(&d));
        tl_scene *scene = load_text(format_text(YARD(WALL_OBJECTS("%s")), objects));
        for (int cell = 0; cell < 16 * 16; cell++) {
            const int column = cell % 16, row = cell / 16;
            const float x = 16 * (float)column + 8, y = 16 * (float)row + 8;
            require(!tl_scene_is_solid(scene, column, row) ||
                        shoot(scene, x + 600, y + 71, x - 6, y - 0.71f).kind ||
                        shoot(scene, x - 71, y + 600, x + 0.71f, y - 6).kind,
                    "seed %d has nothing at %g, %g", (int)seed, x, y);
        }
        tl_destroy_scene(scene);
    }
}

static void no_polygon_is_too_odd_to_cast(void **state)
{
    (void)state;
    tl_scene *scene = load_text(YARD(WALL_OBJECTS(POLYGON("10,10 200,200 200,10 10,200"))));
    assert_float_equal(shoot(scene, 100, 0, 100, 600).distance, 100, 0.01f);
    tl_destroy_scene(scene);
    scene = load_text(YARD(WALL_OBJECTS(POLYGON("-1e11,21 1e11,21 0,1e11"))));
    assert_float_equal(shoot(scene, -500, 0, -500, 600).distance, 21, 0.01f);
    assert_float_equal(shoot(scene, 100, 0, 100, 600).distance, 21, 0.01f);
    tl_destroy_scene(scene);
    /* A ring of 3000 points, drawn as one polygon that goes round outside and back inside. */
    write_more(YARD_OPEN "<objectgroup name='walls'><object x='320' y='320'><polygon points='");
    for (int i = -1500; i <= 1501; i++) {
        const double radius = i <= 0 ? 250 : 200, angle = (i <= 0 ? i : 1 - i) * acos(-1) / 750;
        write_more("%.4f,%.4f ", radius * cos(angle), radius * sin(angle));
    }
    write_more("'/></object></objectgroup></map>");
    scene = load_written();
    for (int i = 0; i < 100; i++) {
        const float x = 320 + 300 * cosf((float)i), y = 320 + 300 * sinf((float)i);
        assert_float_equal(shoot(scene, 320, 320, x, y).distance, 200, 0.02f);
        assert_float_equal(shoot(scene, x, y, 320, 320).distance, 50, 0.02f);
    }
    tl_destroy_scene(scene);
}

/* Each slant crosses some 80 cells, and no two cells alike. Two rough boxes are joined to them. */
static void objects_past_the_last_value_keep_their_outlines(void **state)
{
    (void)state;
    write_more(YARD_OPEN "<objectgroup name='walls'><object x='20' y='19' width='43' height='8'/>"
                         "<object x='64.5' y='19' width='43' height='8'/>"
                         "<object x='100' y='19' width='3' height='500'/>");
    for (int i = 0; i < 6; i++)
        write_more("<object y='%d' width='650' height='30' rotation='%d.3'/>", 60 + 55 * i, i + 1);
    write_more("</objectgroup></map>");
    tl_scene *scene = load_written();
    assert_hit(shoot(scene, 500, 0, 500, 600), TL_HIT_OCCLUDER,
               60 + 500 * tanf(1.3f * acosf(-1) / 180), 0.01f);
    assert_hit(shoot(scene, 63.5f, 0, 63.5f, 600), TL_HIT_OCCLUDER, 19, 0.01f);
    assert_hit(shoot(scene, 64.2f, 0, 64.2f, 600), TL_HIT_OCCLUDER, 19, 0.01f);
    tl_destroy_scene(scene);
}

static void a_map_has_more_occluders_than_a_scene_has_things(void **state)
{
    (void)state;
    write_more("<map width='400' height='400' tilewidth='10' tileheight='20'>" TILESET(
        SHAPED(0, POLYLINE("2,5 8,5 8,15"))) "<layer><data encoding='csv'>1");
    for (int i = 1; i < 400 * 400; i++)
        write_more(",1");
    write_more("</data></layer></map>");
    tl_scene *scene = load_written();
    assert_int_equal(tl_scene_get_art(scene).occluder_count, 2 * 400 * 400);
    assert_hit(shoot(scene, 5, -10, 5, 50), TL_HIT_OCCLUDER, 15, 0.001f);
    assert_hit(shoot(scene, 3995, 8010, 3995, 0), TL_HIT_OCCLUDER, 25, 0.001f);
    const tl_light_def light = tl_default_light_def();
    assert_true(tl_scene_add_light(scene, "lamp", &light, NULL).value);
    tl_destroy_scene(scene);
}

static void tiles_past_the_last_value_keep_their_heights(void **state)
{
    (void)state;
    enum {
        KINDS = 300
    };
    write_more("<map width='%d' height='1' tilewidth='8' tileheight='8'><tileset>", KINDS);
    for (int i = 0; i < KINDS; i++)
        write_more("<tile id='%d'>" PROPERTIES(PROPERTY(height, "%d")) "</tile>", i, 100 + i);
    write_more("</tileset><layer name='walls'><data>");
    for (int i = 0; i < KINDS; i++)
        write_more("<tile gid='%d'/>", i + 1);
    write_more("</data></layer></map>");
    tl_scene *scene = load_written();
    for (int i = 0; i < KINDS; i++) {
        const tl_hit hit = shoot(scene, 8 * (float)i + 4, -5, 8 * (float)i + 4, 20);
        assert_hit(hit, i < 254 ? TL_HIT_TILE : TL_HIT_OCCLUDER, 5, 0.001f);
        tl_occluder_def wall = {.height = def_at(scene, i, 0).height};
        if (hit.kind == TL_HIT_OCCLUDER)
            assert_ok(tl_occluder_get_def(tl_scene_get_world(scene), hit.occluder, &wall));
        assert_int_equal(wall.height, 100 + i);
        assert_true(tl_scene_is_solid(scene, i, 0));
    }
    tl_destroy_scene(scene);
}

static void water_that_collides_leaves_a_wall_standing(void **state)
{
    (void)state;
    tl_scene *scene =
        load_text(TMX(TILESET(TILE(0, PROPERTY(kind, "floor") PROPERTY(collides, "true"))) LAYER(
            "", FIRST_ROW("1,1,0,0")) LAYER("name='walls'", FIRST_ROW("0,2,0,0"))));
    assert_scene_grid(scene, "##../..../....");
    assert_true(def_at(scene, 0, 0).kind == TL_TILE_FLOOR &&
                def_at(scene, 1, 0).kind == TL_TILE_WALL);
    tl_destroy_scene(scene);
}

static void count_problem(void *count, const char *message)
{
    (void)message;
    ++*(int *)count;
}

/* The load fails for its unknown layer alone. */
static void the_games_own_values_are_not_reported(void **state)
{
    (void)state;
    int problems = 0;
    tl_load_def def = ONE_FILE("m.tmx", stacked_map);
    def.report = count_problem;
    def.report_user = &problems;
    tl_destroy_scene(must_load(def));
    assert_int_equal(problems, 0);
    def.wall_layer = "lost";
    assert_refused(def, "m.tmx: ", "no layer");
    assert_int_equal(problems, 1);
}

#define HEDGE_MAP(x)                                                                               \
    YARD(TILESET(TILE(0, PROPERTY(height, "2 tiles")))                                             \
             LAYER("name='walls' width='1' height='1'", "1")                                       \
                 WALL_OBJECTS("<object x='" #x "' y='90' width='3' height='20'/>"))

static void a_reload_replaces_the_terrain(void **state)
{
    (void)state;
    packed_file files[] = {
        FILE_OF("s.ini", "[scene]\nmap = m.tmx\ntile_size = 32\n[tile #]\nheight = 9"),
        FILE_OF("m.tmx", HEDGE_MAP(103)),
        {0}};
    tl_scene *scene = must_load(pack_def(files));
    assert_hit(shoot(scene, 0, 200, 600, 200), TL_HIT_OCCLUDER, 2 * 103, 0.001f);
    assert_true(tl_scene_is_solid(scene, 6, 6));
    files[1].bytes = HEDGE_MAP(135);
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    const tl_hit hit = shoot(scene, 0, 200, 600, 200);
    assert_hit(hit, TL_HIT_OCCLUDER, 2 * 135, 0.001f);
    assert_true(!tl_scene_is_solid(scene, 6, 6) && tl_scene_is_solid(scene, 8, 6));
    tl_occluder_def hedge;
    assert_ok(tl_occluder_get_def(tl_scene_get_world(scene), hit.occluder, &hedge));
    assert_float_equal(hedge.height, 9, 0);
    assert_float_equal(def_at(scene, 0, 0).height, 2 * 32, 0);
    tl_destroy_scene(scene);
}

static void json_gives_numbers_and_shapes_too(void **state)
{
    (void)state;
    tl_scene *scene = must_load(ONE_FILE(
        "m.tmj",
        TMJ("\"tilesets\":[{\"firstgid\":1,\"tilewidth\":10,\"tileheight\":20,\"tiles\":[{\"id\":0,"
            "\"properties\":[{\"name\":\"height\",\"value\":7.5}],\"objectgroup\":{\"objects\":[{"
            "\"width\":5,\"height\":8}]}}]}],\"layers\":[{\"data\":[1,0,0,0,0,0,0,0,0,0,0,0]}]")));
    assert_true(def_at(scene, 0, 0).height == 7.5f && area_of(def_at(scene, 0, 0)) == 40);
    tl_destroy_scene(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(properties_of_all_layers_make_one_kind),
        cmocka_unit_test(the_collision_grid_follows_the_hosts_edits),
        cmocka_unit_test(collision_shapes_flip_and_scale_with_their_tile),
        cmocka_unit_test(the_shapes_of_one_tile_become_one_outline),
        cmocka_unit_test(light_passes_between_the_separate_shapes_of_a_tile),
        cmocka_unit_test(a_frame_in_one_tile_keeps_its_hole),
        cmocka_unit_test(lines_hold_light_in_and_fill_no_cell),
        cmocka_unit_test(a_roughly_drawn_line_joins_the_next_tiles),
        cmocka_unit_test(a_gap_is_closed_only_toward_a_wall_that_comes_near),
        cmocka_unit_test(glass_tints_once_and_only_where_it_is_drawn),
        cmocka_unit_test(a_torch_in_a_lone_wall_lights_one_side),
        cmocka_unit_test(roughly_drawn_shapes_make_a_wall_with_no_gaps),
        cmocka_unit_test(a_tall_tile_casts_where_its_shape_is_drawn),
        cmocka_unit_test(lone_objects_cast_their_outlines),
        cmocka_unit_test(an_object_has_its_own_height),
        cmocka_unit_test(objects_that_abut_are_lit_as_one_wall),
        cmocka_unit_test(turned_rooms_stay_sealed),
        cmocka_unit_test(heaps_of_objects_hide_the_centres_of_their_cells),
        cmocka_unit_test(no_polygon_is_too_odd_to_cast),
        cmocka_unit_test(objects_past_the_last_value_keep_their_outlines),
        cmocka_unit_test(a_map_has_more_occluders_than_a_scene_has_things),
        cmocka_unit_test(tiles_past_the_last_value_keep_their_heights),
        cmocka_unit_test(water_that_collides_leaves_a_wall_standing),
        cmocka_unit_test(the_games_own_values_are_not_reported),
        cmocka_unit_test(a_reload_replaces_the_terrain),
        cmocka_unit_test(json_gives_numbers_and_shapes_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
