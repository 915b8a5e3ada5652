/* The options that commands take, and the values read from them. */
#pragma once

#include "cli/report.h"

#include <tilelight/tilelight.h>

typedef enum option_id {
    OPTION_OUT,
    OPTION_MASK,
    OPTION_PARTS,
    OPTION_SIZE,
    OPTION_CAMERA,
    OPTION_ZOOM,
    OPTION_TRANSFORM,
    OPTION_FLAT,
    OPTION_TIME,
    OPTION_FRAMES,
    OPTION_FPS,
    OPTION_RENDERER,
    OPTION_BACKEND,
    OPTION_LIGHT,
    OPTION_RADIUS,
    OPTION_TILE_SIZE,
    OPTION_WALLS,
    OPTION_LEVEL,
    OPTION_VIEW,
    OPTION_SCALE,
    OPTION_COUNT
} option_id;

typedef unsigned option_set;
#define OPTION(name) (1u << OPTION_##name)

typedef struct option_value {
    const char *text; /* As typed; NULL if the option was not given. */
    tl_vec2 numbers;  /* A single number is in both x and y. */
    double number;    /* A single number, in full precision. */
    tl_transform transform;
} option_value;

typedef struct arguments {
    const char *path;
    char **points; /* As typed. */
    int point_count;
    option_value options[OPTION_COUNT];
} arguments;

/* What one command accepts. */
typedef struct syntax {
    const char *name;
    const char *operand; /* What its file is called in the help. */
    bool operand_is_optional;
    option_set allowed, required;
    bool takes_points; /* One or more, after the file. */
} syntax;

/* Reads and reorders the words after the command's name. It checks their form, not their range. */
exit_status read_arguments(const syntax *rules, int count, char **words, arguments *read);

tl_vec2 point_argument(const arguments *read, int index);

/* The command's name, its operand and its required options, with no line end. */
void print_synopsis(const syntax *rules);
void print_options(const syntax *rules);

/* Reports a well-formed value that breaks a rule. */
exit_status refuse_option(const arguments *read, option_id id, const char *rule);
