/* The names that make a layer wall, in Tiled and LDtk alike. */
#pragma once

#include "load/loader.h"

typedef struct tl_name_rule {
    bool (*matches)(const char *layer_name);
    const char *description; /* for messages, after the word "layers" */
} tl_name_rule;

/* The first that matches a layer wins. */
extern const tl_name_rule tl_wall_name_rules[2];

/* For a map with no walls: says how to choose them, or refuses the choice that was made. */
bool tl_ask_for_walls(tl_loader *loader, const tl_list *layers, const tl_list *levels);
