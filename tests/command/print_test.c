/* Tests the commands that print: map, quads and check. */
#include "harness.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void map_prints_the_padded_grid(void **state)
{
    (void)state;
    write_file("ragged.txt", "###\n# \n#\n");
    assert_string_equal(expect_success(RUN("map", "ragged.txt")), "###\n#..\n#..\n");
    write_file("scene.ini", "[scene]\nmap = room.txt\n");
    assert_string_equal(expect_success(RUN("map", "scene.ini")), ROOM);
}

static void check_describes_a_good_scene(void **state)
{
    (void)state;
    write_file("good.ini",
               "[scene]\nmap = room.txt\ntile_size = 16 8\n[light a]\nposition = 1 1\n");
    const char *out = expect_success(RUN("check", "good.ini"));
    expect_within(out, "good.ini: ok\n  map:    5 x 3 tiles of 16 x 8 pixels, from (0, 0)\n");
    expect_within(out, "  walls:  1 (");
    expect_within(out, "  lights: 1\n");
}

static void check_warns_only_of_lights_that_are_buried(void **state)
{
    (void)state;
    write_file("rock.txt", "#####\n#####\n#####\n#####\n.....\n");
    write_file("rock.ini", "[scene]\nmap = rock.txt\ntile_size = 10\n"
                           "[light deep]\nposition = 25 15\n"
                           "[light sconce]\nposition = 25 35\ncone = 1\nenabled = false\n"
                           "[light high]\nposition = 25 15\nheight = 30\n"
                           "[light glow]\nposition = 25 15\nmode = glow\n"
                           "[light ghost]\npath = 25 15, 25 45\nspeed = 1\n"
                           "[light carried]\nfollow = player\n"
                           "[light open]\nposition = 25 45\n");
    const char *warning = strstr(expect_success(RUN("check", "rock.ini")), "  warning");
    assert_non_null(warning);
    assert_string_equal(
        warning,
        "  warning: the light \"deep\" at (25, 15) is buried in a wall, and lights nothing\n");
    /* There, it hangs on the wall's face. */
    assert_null(strstr(expect_success(RUN("check", "rock.ini", "--view=three_quarter")), "warn"));

    write_file("rock.txt", "#########\n#########\n#########\n#########\n#########\n");
    write_file("rock.ini", "[scene]\nmap = rock.txt\n[light a]\non = #\n");
    const char *out = expect_success(RUN("check", "rock.ini"));
    expect_within(out, "\"a.11\"");
    expect_within(out, "nothing\n  warning: more lights are buried\n");
}

static void check_warns_of_missing_files(void **state)
{
    (void)state;
    write_file("gaps.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'>"
                           "<tileset><image source='lost.png'/></tileset>"
                           "<tileset firstgid='9' source='lost.tsx'/><objectgroup name='walls'/>"
                           "<objectgroup><object template='lost.tx'/></objectgroup></map>");
    const char *out = expect_success(RUN("check", "gaps.tmx"));
    expect_within(out, "warning: cannot read or decode lost.png,");
    expect_within(out, "lost.tsx,");
    expect_within(out, "lost.tx,");
}

static void walls_picks_a_layer_and_check_names_the_rule(void **state)
{
    (void)state;
    write_file(
        "layers.tmx",
        "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
        "<layer name='Collision' width='2' height='1'><data encoding='csv'>1,0</data></layer>"
        "<layer name='Trees' width='2' height='1'><data encoding='csv'>0,1</data></layer>"
        "</map>");
    assert_string_equal(expect_success(RUN("map", "layers.tmx")), "#.\n");
    assert_string_equal(expect_success(RUN("map", "layers.tmx", "--walls", "Trees")), ".#\n");
    expect_within(expect_success(RUN("check", "layers.tmx")), "Collision");
    expect_within(expect_success(RUN("check", "--walls=Trees", "layers.tmx")), "Trees");
}

/* Reads a line of exactly eight numbers. Returns the next line. */
static const char *read_quad(const char *line, double numbers[8])
{
    for (int i = 0; i < 8; i++) {
        char *end;
        numbers[i] = strtod(line, &end);
        assert_true(end > line);
        assert_int_equal(*end, i < 7 ? ' ' : '\n');
        line = end + 1;
    }
    return line;
}

static bool quads_cover(const char *lines, double x, double y)
{
    bool covered = false;
    while (*lines) {
        double quad[8];
        lines = read_quad(lines, quad);
        bool inside = false;
        for (int i = 0; i < 8; i += 2) {
            const double *a = &quad[i], *b = &quad[(i + 2) % 8];
            if ((a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]))
                inside = !inside;
        }
        covered |= inside;
    }
    return covered;
}

/* The wall is (32, 16) to (48, 32), so from (-8, 24) its shadow widens by 8 in every 40. */
static void quads_cover_the_shadow_and_nothing_else(void **state)
{
    (void)state;
    const char *lines = expect_success(
        RUN("quads", "room.txt", "--light", "-8,24", "--radius=120.5", "--tile-size", "16"));
    for (int row = -30; row < 80; row++) {
        for (int column = -30; column < 120; column++) {
            const double x = column + 0.37, y = row + 0.41;
            const bool on_wall = x > 32 && x < 48 && y > 16 && y < 32;
            const bool shaded = x > 32 && !on_wall && fabs(y - 24) < (x + 8) / 5;
            if (hypot(x + 8, y - 24) < 120.5 && quads_cover(lines, x, y) != shaded)
                fail_msg("(%g, %g) should be %s:\n%s", x, y, shaded ? "dark" : "lit", lines);
        }
    }
}

static void a_quad_is_its_edge_then_the_far_ends_of_its_rays(void **state)
{
    (void)state;
    const char *lines = expect_success(RUN("quads", "room.txt", "--light=80,8", "--radius=200"));
    assert_true(*lines);
    while (*lines) {
        double quad[8];
        lines = read_quad(lines, quad);
        assert_true(quad[0] == quad[2] || quad[1] == quad[3]);
        for (int end = 0; end < 4; end += 2) {
            const double *near = &quad[end], *far = &quad[6 - end];
            assert_true(near[0] >= 64 && near[0] <= 96 && near[1] >= 32 && near[1] <= 64);
            assert_true(hypot(far[0] - 80, far[1] - 8) >= 200);
            assert_float_equal(atan2(far[1] - 8, far[0] - 80), atan2(near[1] - 8, near[0] - 80),
                               1e-4);
        }
    }
}

static void a_light_that_reaches_no_wall_prints_nothing(void **state)
{
    (void)state;
    assert_string_equal(expect_success(RUN("quads", "room.txt", "--light=8,8", "--radius=4")), "");
}

static void probe_prints_the_mask_and_the_shade(void **state)
{
    (void)state;
    /* The wall is (64, 32) to (96, 64) and 32 high, so its shadow ends at x = 128. */
    write_file("sun.ini", "[scene]\nmap = room.txt\nambient = #001020\n"
                          "[sun]\ndirection = 0\nelevation = 45\ncolor = #c86400\n"
                          "direction@10 = 360\n");
    assert_string_equal(expect_success(RUN("probe", "sun.ini", "126,48", "130,48", "-5,-.5")),
                        "100 66 32 shade\n200 116 32 sun\n200 116 32 sun\n");
    assert_string_equal(expect_success(RUN("probe", "sun.ini", "126,48", "--time", "5", "34,48")),
                        "200 116 32 sun\n100 66 32 shade\n");
}

static void map_prints_raised_and_roofed_floor_as_floor(void **state)
{
    (void)state;
    write_file("kinds.txt", "#prw\n");
    write_file("kinds.ini", "[scene]\nmap = kinds.txt\n[tile p]\nkind = floor\nheight = 8\n"
                            "[tile r]\nkind = floor\nroof = 64\n[tile w]\nkind = wall\n");
    assert_string_equal(expect_success(RUN("map", "kinds.ini")), "#..#\n");
}

static void check_reports_every_problem(void **state)
{
    (void)state;
    write_file("bad.ini",
               "[scene]\nmap = room.txt\n[light]\nposition = 1 1\nradus = 5\nintensity = -5\n");
    const run_result *result = RUN("check", "bad.ini");
    expect_failure(result, 1, "bad.ini:5: ");
    expect_within(result->err, "radius");
    expect_within(result->err, "bad.ini:6: ");
}

static void full_standard_output_is_an_error(void **state)
{
    (void)state;
    if (access("/dev/full", W_OK) != 0)
        skip();
    const run_def full = {.output_path = "/dev/full"};
    const char *message = "cannot write to standard output: No space left";
    expect_failure(RUN_WITH(full, "map", "room.txt"), 1, message);
    expect_failure(RUN_WITH(full, "quads", "room.txt", "--light=8,8", "--radius=200"), 1, message);
    expect_failure(RUN_WITH(full, "--help"), 1, message);

    char wide[20000] = {0}; /* More than stdio's buffer, so the write fails before the end. */
    memset(wide, '#', sizeof wide - 1);
    write_file("wide.txt", wide);
    expect_failure(RUN_WITH(full, "map", "wide.txt"), 1, message);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(probe_prints_the_mask_and_the_shade),
        cmocka_unit_test(map_prints_raised_and_roofed_floor_as_floor),
        cmocka_unit_test(check_reports_every_problem),
        cmocka_unit_test(map_prints_the_padded_grid),
        cmocka_unit_test(check_describes_a_good_scene),
        cmocka_unit_test(check_warns_only_of_lights_that_are_buried),
        cmocka_unit_test(check_warns_of_missing_files),
        cmocka_unit_test(walls_picks_a_layer_and_check_names_the_rule),
        cmocka_unit_test(quads_cover_the_shadow_and_nothing_else),
        cmocka_unit_test(a_quad_is_its_edge_then_the_far_ends_of_its_rays),
        cmocka_unit_test(a_light_that_reaches_no_wall_prints_nothing),
        cmocka_unit_test(full_standard_output_is_an_error),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
