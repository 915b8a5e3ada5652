/* The tilelight command: picks a subcommand and runs it. */
#include "commands/commands.h"

#include <SDL_main.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#define MAP_OPTIONS (OPTION(TILE_SIZE) | OPTION(WALLS) | OPTION(LEVEL) | OPTION(VIEW))
#define DRAWING_OPTIONS (MAP_OPTIONS | OPTION(RENDERER) | OPTION(BACKEND) | OPTION(TIME))
#define CAMERA_OPTIONS (OPTION(CAMERA) | OPTION(ZOOM) | OPTION(TRANSFORM))
#define PICTURE_OPTIONS (CAMERA_OPTIONS | OPTION(OUT) | OPTION(MASK) | OPTION(SIZE))
#define RENDER_OPTIONS                                                                             \
    (PICTURE_OPTIONS | OPTION(FLAT) | OPTION(PARTS) | OPTION(FRAMES) | OPTION(FPS))
#define LIGHT_OPTIONS (OPTION(LIGHT) | OPTION(RADIUS))

typedef struct command {
    syntax rules;
    exit_status (*run)(const arguments *read);
    const char *summary;
} command;

static const command commands[] = {
    {{"play", "SCENE or MAP", true, DRAWING_OPTIONS | OPTION(SCALE), 0, false},
     run_play,
     "Light a level with the mouse, and walk through it; with no file, the bundled dungeon."},
    {{"render", "SCENE", false, DRAWING_OPTIONS | RENDER_OPTIONS, OPTION(OUT), false},
     run_render,
     "Write the lit frame of a scene or map as a PNG. Needs no display."},
    {{"map", "MAP", false, MAP_OPTIONS, 0, false},
     run_map,
     "Print the collision grid as rows of # (wall) and . (floor)."},
    {{"quads", "MAP", false, MAP_OPTIONS | LIGHT_OPTIONS, LIGHT_OPTIONS, false},
     run_quads,
     "Print a light's shadow quads, one a line, as the x and y of four corners."},
    {{"probe", "SCENE", false, MAP_OPTIONS | OPTION(TIME), 0, true},
     run_probe,
     "Print the light at each point: red, green and blue to 255, then sun or shade."},
    {{"check", "SCENE", false, MAP_OPTIONS, 0, false},
     run_check,
     "Report every problem in a scene or map, or which rule chose its walls."},
};

static void print_help(void)
{
    puts("Exact 2D lighting and shadows for tile maps.\n");
    for (size_t i = 0; i < SDL_arraysize(commands); i++) {
        print_synopsis(&commands[i].rules);
        printf("\n    %s\n", commands[i].summary);
    }
    puts("tilelight COMMAND --help\n    List a command's options.\n"
         "tilelight --version\n\n"
         "A MAP is a Tiled map or world, or an LDtk, Universal VTT, Moving AI, PNG, CSV,\n"
         "TSV or text file. A SCENE is an .ini file that names a map and lights it.\n"
         "Every command takes either.\n"
         "Exit status: 0 on success, 1 for bad input or a failed write, 2 for bad usage.");
}

static void print_command_help(const command *chosen)
{
    fputs("Usage: ", stdout);
    print_synopsis(&chosen->rules);
    printf(" [options]\n\n%s\n\nOptions:\n", chosen->summary);
    print_options(&chosen->rules);
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static exit_status run_command(const command *chosen, int count, char **words)
{
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (asks_for_help(words[i])) {
            print_command_help(chosen);
            return STATUS_OK;
        }
    }
    arguments read;
    if (read_arguments(&chosen->rules, count, words, &read))
        return FAIL_USAGE("Try \"tilelight %s --help\".", chosen->rules.name);
    return chosen->run(&read);
}

static exit_status run(int count, char **words)
{
    if (count < 1)
        return FAIL_USAGE("tilelight: no command given\n"
                          "Try \"tilelight play\" for the demo, or \"tilelight --help\".");
    if (asks_for_help(words[0])) {
        print_help();
        return STATUS_OK;
    }
    if (strcmp(words[0], "--version") == 0) {
        puts("tilelight " TILELIGHT_VERSION);
        return STATUS_OK;
    }
    for (size_t i = 0; i < SDL_arraysize(commands); i++) {
        if (strcmp(words[0], commands[i].rules.name) == 0)
            return run_command(&commands[i], count - 1, words + 1);
    }
    return FAIL_USAGE("tilelight: \"%s\" is not a command\nTry \"tilelight --help\".", words[0]);
}

int main(int argc, char *argv[])
{
    exit_status result = run(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout))
        result = FAIL("tilelight: cannot write to standard output: %s", strerror(errno));
    return (int)result;
}
