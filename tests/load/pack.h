/* Loads from files held in memory, and checks what came of it. */
#pragma once

#include "support/check.h"

#include <tilelight/load.h>

typedef struct packed_file {
    const char *path; /* NULL ends a list */
    const char *bytes;
    size_t size; /* 0: up to the terminator */
} packed_file;

/* Loads the first of the files, and can open the others. They must outlive the def. */
tl_load_def pack_def(const packed_file *files);
#define PACK(...) pack_def((const packed_file[]){__VA_ARGS__, {NULL, NULL, 0}})
#define FILE_OF(path, text) ((packed_file){path, text, 0})
#define ONE_FILE(path, text) PACK(FILE_OF(path, text))

/* Loads a file of tests/load/fixtures from the disk. The path lasts until the next call. */
tl_load_def fixture_def(const char *name);

/* Formats into one of a few buffers that are used in turn. */
const char *format_text(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

tl_scene *must_load(tl_load_def def);

/* Loads text that goes on from the two lines of a [scene] whose map is "#./.#". */
tl_scene *load_sections(const char *text);

void write_file(const char *path, const char *text);
void assert_file(const char *path, const char *expected);

/* A grid is rows of '#' and '.', with '/' between them. */
void assert_scene_grid(const tl_scene *scene, const char *grid);
void assert_grid(tl_load_def def, const char *grid);

/* The message must start with `place` and hold `words`. */
void assert_refused(tl_load_def def, const char *place, const char *words);

/* With art. Each load that is refused memory must say so, and leak nothing. */
void assert_survives_each_failed_allocation(tl_load_def def);

tl_light_def light_at(const tl_scene *scene, int index);
void assert_vec2(tl_vec2 value, float x, float y);
void assert_color(tl_color color, unsigned rgb);

/* The sprites in an area, of which the first few are kept. */
typedef struct sprite_list {
    int count;
    tl_sprite first[8];
} sprite_list;

sprite_list sprites_in(const tl_scene *scene, SDL_FRect area);
void assert_place(SDL_FRect place, float x, float y, float w, float h);
