/* Tests the command line: help, bad usage and bad input. */
#include "harness.h"

#include <stdio.h>
#include <unistd.h>

static void help_lists_every_command_and_each_has_its_own(void **state)
{
    (void)state;
    const char *names[] = {"play", "render", "map", "quads", "probe", "check"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char synopsis[32];
        snprintf(synopsis, sizeof synopsis, "tilelight %s ", names[i]);
        expect_within(expect_success(RUN("--help")), synopsis);
        const char *help = expect_success(RUN(names[i], "--help"));
        expect_within(help, synopsis);
        expect_within(help, "--walls LAYER");
        expect_within(help, "--level NAME");
    }
    assert_string_equal(expect_success(RUN("--version")), "tilelight " PROJECT_VERSION "\n");
}

typedef struct refusal {
    const char *message;
    const char *words[10];
} refusal;

#define RENDER "render", "room.txt", "--out", "never.png"

static const refusal bad_usages[] = {
    {"no command given", {NULL}},
    {"\"paint\" is not a command", {"paint"}},
    {"\"%s%n\" is not a command", {"%s%n"}},
    {"map needs a MAP file", {"map"}},
    {"takes one file", {"map", "room.txt", "other.txt"}},
    {"map has no option --zoom", {"map", "room.txt", "--zoom=2"}},
    {"map has no option --wall", {"map", "room.txt", "--wall", "x"}},
    {"--walls needs a value", {"map", "room.txt", "--walls"}},
    {"render needs --out FILE.png", {"render", "room.txt"}},
    {"--out needs a value", {"render", "room.txt", "--out", "--mask"}},
    {"--out takes FILE.png", {"render", "room.txt", "--out="}},
    {"quads needs --radius R", {"quads", "room.txt", "--light", "1,1"}},
    {"probe needs a point", {"probe", "room.txt"}},
    {"takes points as X,Y, not \"5\"", {"probe", "room.txt", "5"}},
    {"--fps needs --frames", {RENDER, "--fps=5"}},
    {"--mask takes no value", {RENDER, "--mask=yes"}},
    {"--size takes WxH, not \"64\"", {RENDER, "--size", "64"}},
    {"--camera takes X,Y", {RENDER, "--camera", "1,2,3"}},
    {"--zoom takes a number", {RENDER, "--zoom", "1,5"}},
    {"--backend takes cpu|gpu", {RENDER, "--backend", "c"}},
    {"software|opengl|opengles2", {RENDER, "--renderer", "opengles"}},
};

static const refusal bad_inputs[] = {
    {"absent.txt: ", {"map", "absent.txt"}},
    {"absent.txt: ", {"play", "absent.txt"}},
    {"empty.txt", {"check", "empty.txt"}},
    {"strange.txt:2: ", {"map", "strange.txt"}},
    {"broken.ini:5: ", {"check", "broken.ini"}},
    {"broken.ini:5: ", {"render", "broken.ini", "--out", "never.png"}},
    {"\"Trees\"", {"map", "room.txt", "--walls", "Trees"}},
    {"\"Cellar\"", {RENDER, "--level", "Cellar"}},
    {"radius is -5", {"quads", "room.txt", "--light", "1,1", "--radius", "-5"}},
    {"position is (nan, 1)", {"quads", "room.txt", "--light", "nan,1", "--radius", "5"}},
    {"--tile-size is 0", {"map", "room.txt", "--tile-size", "0"}},
    {"the point is nan,1", {"probe", "room.txt", "1,1", "nan,1"}},
    {"--time is inf", {RENDER, "--time=inf"}},
    {"--frames is 2.5", {RENDER, "--frames=2.5"}},
    {"--fps is 0", {RENDER, "--frames=2", "--fps=0"}},
    {"--zoom is 0", {RENDER, "--zoom", "0"}},
    {"--zoom is nan", {RENDER, "--zoom", "nan"}},
    {"--camera is 1e30,0", {RENDER, "--camera", "1e30,0"}},
    {"--size is 0x5", {RENDER, "--size", "0x5"}},
    {"--size is 8.5x5", {RENDER, "--size", "8.5x5"}},
    {"from 1 to 16384", {RENDER, "--size", "16385x1"}},
    {"32000 x 19200 pixels", {RENDER, "--zoom", "200"}},
    {"use --size WxH to draw a part of the map, or a smaller --zoom", {RENDER, "--tile-size=4000"}},
    {"there is no display", {"play", "room.txt"}},
};

static void expect_refusals(const refusal *cases, size_t count, int status)
{
    for (size_t i = 0; i < count; i++)
        expect_failure(run_with((run_def){0}, cases[i].words), status, cases[i].message);
    assert_int_not_equal(access("never.png", F_OK), 0);
}

static void bad_usage_exits_with_2(void **state)
{
    (void)state;
    expect_refusals(bad_usages, sizeof bad_usages / sizeof *bad_usages, 2);
}

static void bad_input_exits_with_1(void **state)
{
    (void)state;
    write_file("empty.txt", "");
    write_file("strange.txt", "...\n.?.\n");
    write_file("broken.ini", "[scene]\nmap = room.txt\n[light a]\nposition = 1 1\nradius = far\n");
    expect_refusals(bad_inputs, sizeof bad_inputs / sizeof *bad_inputs, 1);
}

static void two_dashes_end_the_options(void **state)
{
    (void)state;
    write_file("--help", "#.\n");
    assert_string_equal(expect_success(RUN("map", "--", "--help")), "#.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_lists_every_command_and_each_has_its_own),
        cmocka_unit_test(bad_usage_exits_with_2),
        cmocka_unit_test(bad_input_exits_with_1),
        cmocka_unit_test(two_dashes_end_the_options),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
