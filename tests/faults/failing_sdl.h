/* Makes one of the library's calls to SDL fail. */
#pragma once

#include <stdbool.h>

typedef struct failing_sdl {
    bool is_counting; /* Off while the test makes calls of its own. */
    int calls;
    int refuse;          /* Fails the call of this number, counting from 1. */
    const char *refused; /* Its name, once it has failed. */
    int live_textures;   /* Counted at all times. */
} failing_sdl;

extern failing_sdl sdl_faults;
