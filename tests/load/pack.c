/* Serves files from memory to the loader. */
#include "load/pack.h"

#include "support/ledger.h"

#include <stdio.h>
#include <string.h>

static SDL_RWops *open_packed(void *user, const char *path)
{
    for (const packed_file *file = user; file->path; file++)
        if (!strcmp(file->path, path))
            return SDL_RWFromConstMem(file->bytes,
                                      (int)(file->size ? file->size : strlen(file->bytes)));
    return strncmp(path, FIXTURES, strlen(FIXTURES)) != 0 ? NULL : SDL_RWFromFile(path, "rb");
}

tl_load_def pack_def(const packed_file *files)
{
    tl_load_def def = tl_default_load_def();
    def.path = files[0].path;
    def.open = open_packed;
    def.open_user = (void *)files;
    return def;
}

const char *format_text(const char *format, ...)
{
    static char buffers[16][4096];
    static size_t turn;
    char *buffer = buffers[turn++ % SDL_arraysize(buffers)];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(buffer, sizeof buffers[0], format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, sizeof buffers[0] - 1);
    return buffer;
}

tl_load_def fixture_def(const char *name)
{
    static char path[1024];
    snprintf(path, sizeof path, "%s/%s", FIXTURES, name);
    tl_load_def def = tl_default_load_def();
    def.path = path;
    return def;
}

tl_scene *must_load(tl_load_def def)
{
    tl_error error;
    tl_scene *scene = tl_load_scene(&def, &error);
    require(scene, "%s", error.message);
    return scene;
}

tl_scene *load_sections(const char *text)
{
    return must_load(PACK(FILE_OF("s.ini", format_text("[scene]\nmap = m.txt\n%s", text)),
                          FILE_OF("m.txt", "#.\n.#")));
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    require(file && fputs(text, file) >= 0 && !fclose(file), "cannot write %s", path);
}

void assert_file(const char *path, const char *expected)
{
    char *text = SDL_LoadFile(path, NULL);
    require(text, "cannot read %s", path);
    assert_string_equal(text, expected);
    SDL_free(text);
}

void assert_scene_grid(const tl_scene *scene, const char *grid)
{
    const tl_world_def world = tl_world_get_def(tl_scene_get_world(scene));
    char found[1024], *out = found;
    assert_in_range((world.columns + 1) * world.rows, 1, sizeof found);
    for (int row = 0; row < world.rows; row++) {
        for (int column = 0; column < world.columns; column++)
            *out++ = tl_scene_is_solid(scene, column, row) ? '#' : '.';
        *out++ = row + 1 < world.rows ? '/' : '\0';
    }
    assert_string_equal(found, grid);
}

void assert_grid(tl_load_def def, const char *grid)
{
    tl_scene *scene = must_load(def);
    assert_scene_grid(scene, grid);
    tl_destroy_scene(scene);
}

void assert_refused(tl_load_def def, const char *place, const char *words)
{
    tl_error error;
    require(!tl_load_scene(&def, &error), "%s loaded; expected \"%s\"", def.path, words);
    require(!strncmp(error.message, place, strlen(place)) && strstr(error.message, words),
            "expected \"%s\" and \"%s\" in: %s", place, words, error.message);
}

tl_light_def light_at(const tl_scene *scene, int index)
{
    tl_light_def def;
    assert_ok(tl_light_get_def(tl_scene_get_world(scene), tl_scene_get_light(scene, index), &def));
    return def;
}

void assert_vec2(tl_vec2 value, float x, float y)
{
    require(value.x == x && value.y == y, "(%g, %g) is not (%g, %g)", value.x, value.y, x, y);
}

void assert_color(tl_color color, unsigned rgb)
{
    assert_float_equal(color.r * 255, (float)(rgb >> 16), 1e-3);
    assert_float_equal(color.g * 255, (float)(rgb >> 8 & 255), 1e-3);
    assert_float_equal(color.b * 255, (float)(rgb & 255), 1e-3);
}

static void add_sprite(void *user, const tl_sprite *sprite)
{
    sprite_list *list = user;
    if (list->count < COUNT_OF(list->first))
        list->first[list->count] = *sprite;
    list->count++;
}

sprite_list sprites_in(const tl_scene *scene, SDL_FRect area)
{
    sprite_list list = {0};
    tl_scene_visit_sprites(scene, area, add_sprite, &list);
    return list;
}

void assert_place(SDL_FRect place, float x, float y, float w, float h)
{
    assert_vec2((tl_vec2){place.x, place.y}, x, y);
    assert_vec2((tl_vec2){place.w, place.h}, w, h);
}

void assert_survives_each_failed_allocation(tl_load_def def)
{
    static ledger book;
    def.allocator = ledger_allocator(&book);
    def.art = true;
    for (book.refuse = 1;; book.refuse++) {
        book.requests = 0;
        tl_error error;
        tl_scene *scene = tl_load_scene(&def, &error);
        const bool was_refused = book.requests >= book.refuse;
        require(was_refused ? !scene && error.status == TL_OUT_OF_MEMORY : scene != NULL,
                "%s, allocation %d: %s", def.path, book.refuse, scene ? "loaded" : error.message);
        tl_destroy_scene(scene);
        assert_int_equal(book.block_count, 0);
        if (!was_refused)
            return;
    }
}
