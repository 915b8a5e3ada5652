/* Opens the file that a command was given. */
#pragma once

#include "cli/options.h"

#include <tilelight/load.h>

typedef enum art_choice {
    WITHOUT_ART,
    WITH_ART
} art_choice;

/* Obeys --walls, --level and --tile-size. Reports a failure, and returns NULL. */
tl_scene *open_scene(const arguments *read, art_choice art);
