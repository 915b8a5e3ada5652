/* Reads a command line by one table of options, which also gives their help. */
#include "cli/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum value_kind {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_CHOICE, /* One of the words of the option's form, as in "cpu|gpu". */
    VALUE_NUMBER,
    VALUE_POINT,
    VALUE_SIZE,
    VALUE_SIDE_OR_SIZE,
    VALUE_TRANSFORM
} value_kind;

typedef struct option_spec {
    const char *name;
    value_kind kind;
    const char *form;
    const char *help;
} option_spec;

static const option_spec specs[OPTION_COUNT] = {
    [OPTION_OUT] = {"--out", VALUE_TEXT, "FILE.png", "where to write the picture"},
    [OPTION_MASK] = {"--mask", VALUE_NONE, "", "write the light alone, without the map's art"},
    [OPTION_PARTS] = {"--parts", VALUE_NONE, "",
                      "colour the level by what each part was taken for"},
    [OPTION_SIZE] = {"--size", VALUE_SIZE, "WxH", "in pixels (default: the map's, times the zoom)"},
    [OPTION_CAMERA] = {"--camera", VALUE_POINT, "X,Y",
                       "the world point at the top left (default: the map's corner)"},
    [OPTION_ZOOM] = {"--zoom", VALUE_NUMBER, "Z", "picture pixels to a world pixel (default: 1)"},
    [OPTION_TRANSFORM] = {"--transform", VALUE_TRANSFORM, "A,B,C,D,X,Y",
                          "draw the point x,y at Ax+Cy+X, Bx+Dy+Y"},
    [OPTION_FLAT] = {"--flat", VALUE_NONE, "", "leave out the tilesets' normal maps"},
    [OPTION_TIME] = {"--time", VALUE_NUMBER, "S", "the scene's time, in seconds (default: 0)"},
    [OPTION_FRAMES] = {"--frames", VALUE_NUMBER, "N", "write N frames, from FILE-00001.png on"},
    [OPTION_FPS] = {"--fps", VALUE_NUMBER, "F", "frames to a second of the scene (default: 30)"},
    [OPTION_RENDERER] = {"--renderer", VALUE_CHOICE, "software|opengl|opengles2",
                         "the SDL renderer to draw with"},
    [OPTION_BACKEND] = {"--backend", VALUE_CHOICE, "cpu|gpu",
                        "what makes the light (default: what suits the renderer)"},
    [OPTION_LIGHT] = {"--light", VALUE_POINT, "X,Y", "the light's position, in world pixels"},
    [OPTION_RADIUS] = {"--radius", VALUE_NUMBER, "R", "the light's radius, in world pixels"},
    [OPTION_TILE_SIZE] = {"--tile-size", VALUE_SIDE_OR_SIZE, "N",
                          "a tile's side, or WxH (default: the file's own, else 32)"},
    [OPTION_WALLS] = {"--walls", VALUE_TEXT, "LAYER",
                      "the Tiled or LDtk layer that is wall (default: find it)"},
    [OPTION_LEVEL] = {"--level", VALUE_TEXT, "NAME", "the LDtk level (default: the first)"},
    [OPTION_VIEW] = {"--view", VALUE_CHOICE, "overhead|three_quarter",
                     "whether walls show their fronts (default: the scene's, or a guess)"},
    [OPTION_SCALE] = {"--scale", VALUE_NUMBER, "S",
                      "enlarge the window's contents, 1 to 4 (default: to suit the display)"},
};

static bool holds(option_set set, int id)
{
    return set >> id & 1;
}

/* The program never calls setlocale, so the decimal mark is always a point. */
static bool read_number(const char *text, const char *end, double *number)
{
    /* A copy, because strtod would take "0x5" for one hexadecimal number. */
    char digits[128];
    const size_t length = (size_t)(end - text);
    if (length == 0 || length >= sizeof digits)
        return false;
    SDL_strlcpy(digits, text, length + 1);
    char *rest;
    *number = strtod(digits, &rest);
    return *rest == '\0';
}

static bool read_numbers(const char *text, const char *separators, int count, double *numbers)
{
    for (int i = 0; i < count; i++) {
        const char *end = i + 1 < count ? strpbrk(text, separators) : strchr(text, '\0');
        if (!end || !read_number(text, end, &numbers[i]))
            return false;
        text = end + 1;
    }
    return true;
}

static bool read_pair(const char *text, const char *separators, tl_vec2 *pair)
{
    double numbers[2] = {0};
    const bool valid = read_numbers(text, separators, 2, numbers);
    *pair = (tl_vec2){(float)numbers[0], (float)numbers[1]};
    return valid;
}

static bool read_lone_number(option_value *value)
{
    const bool valid = read_numbers(value->text, "", 1, &value->number);
    value->numbers = (tl_vec2){(float)value->number, (float)value->number};
    return valid;
}

static bool read_transform(const char *text, tl_transform *transform)
{
    double n[6] = {0};
    const bool valid = read_numbers(text, ",", 6, n);
    *transform = (tl_transform){n[0], n[1], n[2], n[3], n[4], n[5]};
    return valid;
}

static bool is_named(const char *name, const char *text, size_t length)
{
    return strlen(name) == length && strncmp(name, text, length) == 0;
}

static bool is_choice(const char *text, const char *choices)
{
    while (*choices) {
        const size_t length = strcspn(choices, "|");
        if (is_named(text, choices, length))
            return true;
        choices += length + (choices[length] == '|');
    }
    return false;
}

static bool read_value(const option_spec *spec, option_value *value)
{
    switch (spec->kind) {
    case VALUE_CHOICE:
        return is_choice(value->text, spec->form);
    case VALUE_NUMBER:
        return read_lone_number(value);
    case VALUE_POINT:
        return read_pair(value->text, ",", &value->numbers);
    case VALUE_SIZE:
        return read_pair(value->text, "xX", &value->numbers);
    case VALUE_SIDE_OR_SIZE:
        return read_pair(value->text, "xX", &value->numbers) || read_lone_number(value);
    case VALUE_TRANSFORM:
        return read_transform(value->text, &value->transform);
    default:
        return value->text[0] != '\0';
    }
}

/* Reads the option at words[*at], and leaves *at on its last word. */
static exit_status read_option(const syntax *rules, int count, char **words, int *at,
                               arguments *read)
{
    const char *word = words[*at];
    const size_t length = strcspn(word, "=");
    int id = 0;
    while (id < OPTION_COUNT && !is_named(specs[id].name, word, length))
        id++;
    if (id == OPTION_COUNT || !holds(rules->allowed, id))
        return FAIL_USAGE("tilelight: %s has no option %.*s", rules->name, (int)length, word);

    const option_spec *spec = &specs[id];
    option_value *value = &read->options[id];
    const bool is_joined = word[length] == '=';
    if (spec->kind == VALUE_NONE) {
        value->text = word;
        return is_joined ? FAIL_USAGE("tilelight: %s takes no value", spec->name) : STATUS_OK;
    }
    if (is_joined)
        value->text = word + length + 1;
    else if (*at + 1 < count && strncmp(words[*at + 1], "--", 2) != 0)
        value->text = words[++*at];
    else
        return FAIL_USAGE("tilelight: %s needs a value: %s %s", spec->name, spec->name, spec->form);
    if (!read_value(spec, value))
        return FAIL_USAGE("tilelight: %s takes %s%s, not \"%s\"", spec->name,
                          spec->kind == VALUE_NUMBER ? "a number " : "", spec->form, value->text);
    return STATUS_OK;
}

static exit_status check_required(const syntax *rules, const arguments *read)
{
    if (!read->path && !rules->operand_is_optional)
        return FAIL_USAGE("tilelight: %s needs a %s file", rules->name, rules->operand);
    if (rules->takes_points && read->point_count == 0)
        return FAIL_USAGE("tilelight: %s needs a point X,Y after the file", rules->name);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (holds(rules->required, id) && !read->options[id].text)
            return FAIL_USAGE("tilelight: %s needs %s %s", rules->name, specs[id].name,
                              specs[id].form);
    }
    return STATUS_OK;
}

static exit_status read_operand(const syntax *rules, char *word, arguments *read)
{
    tl_vec2 point;
    if (!read->path)
        read->path = word;
    else if (!rules->takes_points)
        return FAIL_USAGE("tilelight: %s takes one file, but got \"%s\" and \"%s\"", rules->name,
                          read->path, word);
    else if (!read_pair(word, ",", &point))
        return FAIL_USAGE("tilelight: %s takes points as X,Y, not \"%s\"", rules->name, word);
    else
        read->points[read->point_count++] = word; /* Reuses the front of `words`, already read. */
    return STATUS_OK;
}

tl_vec2 point_argument(const arguments *read, int index)
{
    tl_vec2 point = {0, 0};
    read_pair(read->points[index], ",", &point);
    return point;
}

exit_status read_arguments(const syntax *rules, int count, char **words, arguments *read)
{
    *read = (arguments){.points = words};
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        char *word = words[at];
        tl_vec2 point;
        if (options_ended || word[0] != '-' ||
            (rules->takes_points && read_pair(word, ",", &point))) {
            if (read_operand(rules, word, read))
                return STATUS_BAD_USAGE;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (read_option(rules, count, words, &at, read)) {
            return STATUS_BAD_USAGE;
        }
    }
    return check_required(rules, read);
}

void print_synopsis(const syntax *rules)
{
    printf(rules->operand_is_optional ? "tilelight %s [%s]" : "tilelight %s %s", rules->name,
           rules->operand);
    if (rules->takes_points)
        fputs(" X,Y...", stdout);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (holds(rules->required, id))
            printf(" %s %s", specs[id].name, specs[id].form);
    }
}

void print_options(const syntax *rules)
{
    const int help_column = 20;
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!holds(rules->allowed, id))
            continue;
        int column = printf("  %s %s", specs[id].name, specs[id].form);
        if (column >= help_column) {
            putchar('\n');
            column = 0;
        }
        printf("%*s%s\n", help_column - column, "", specs[id].help);
    }
}

exit_status refuse_option(const arguments *read, option_id id, const char *rule)
{
    return FAIL("tilelight: %s is %s: %s", specs[id].name, read->options[id].text, rule);
}
