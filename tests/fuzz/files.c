/*
 * The fuzz target that loads its input as a map or a scene file. A line "@@ NAME" starts each of
 * the other files that it may refer to. Nothing is read from the disk. Each line of the file
 * "edits" is an edit, as "section|name|key|value", and a blank line ends a batch of them.
 */
#include "faults/budget.h"
#include "fuzz/target.h"
#include "support/picture.h"

#include <string.h>
#include <tilelight/load.h>

#define FILE_MARK "\n@@ "

enum {
    MOST_BYTES = 8 << 20
};

typedef struct span {
    const uint8_t *start, *end;
} span;

static bool starts_with(const uint8_t *at, const uint8_t *end, const char *text)
{
    return (size_t)(end - at) >= strlen(text) && !memcmp(at, text, strlen(text));
}

static const uint8_t *end_of_file(const uint8_t *at, const uint8_t *end)
{
    while (at < end && (at = memchr(at, '\n', (size_t)(end - at))) &&
           !starts_with(at, end, FILE_MARK))
        at++;
    return at ? at : end;
}

/* The first file has no extension, so that its contents choose the parser. */
static SDL_RWops *open_part(void *user, const char *path)
{
    const span *all = user;
    const uint8_t *at = all->start;
    if (strcmp(path, "main") != 0) {
        do {
            at = end_of_file(at, all->end);
            if (at == all->end)
                return NULL;
            at += strlen(FILE_MARK);
        } while (!starts_with(at, all->end, path) ||
                 !starts_with(at + strlen(path), all->end, "\n"));
        at += strlen(path) + 1;
    }
    return SDL_RWFromConstMem(at, (int)(end_of_file(at, all->end) - at));
}

static void check_sprite(void *user, const tl_sprite *sprite)
{
    const tl_art *art = user;
    assert_in_range(sprite->image, 0, art->image_count - 1);
    assert_non_null(art->images[sprite->image].surface);
}

/* Whatever loads must be fit to use. */
static void use_scene(tl_scene *scene)
{
    tl_world *world = tl_scene_get_world(scene);
    static const double times[] = {-1, 1e9, 2.5};
    for (int i = 0; i < COUNT_OF(times); i++)
        tl_scene_set_time(scene, times[i]);
    tl_scene_set_anchor(scene, "player", (tl_vec2){20, 12});
    tl_scene_fade_group(scene, "street", 0.5f, 0);
    const tl_vec2 origin = tl_world_get_def(world).origin;
    tl_light_def light;
    for (int i = 0; i < tl_scene_get_light_count(scene); i++)
        assert_ok(tl_light_get_def(world, tl_scene_get_light(scene, i), &light));
    tl_billboard_def billboard;
    tl_billboard_id id;
    for (int i = 0; (id = tl_scene_get_billboard(scene, i)).value; i++)
        assert_ok(tl_billboard_get_def(world, id, &billboard));
    assert_non_null(tl_scene_get_wall_rule(scene));
    assert_non_null(tl_scene_get_guesses(scene));
    assert_in_range(tl_scene_get_part(scene, 1, 1), TL_PART_GROUND, TL_PART_WALL);
    assert_true(tl_scene_place_walker(scene, origin).x == origin.x);
    tl_art art = tl_scene_get_art(scene);
    tl_scene_visit_sprites(scene, (SDL_FRect){origin.x, origin.y, 128, 128}, check_sprite, &art);

    tl_view_def def = tl_default_view_def();
    def.threads = 1;
    tl_error error;
    tl_view *view = tl_create_view(world, &def, &error);
    const tl_view_hints hints = tl_scene_get_view_hints(scene);
    const tl_transform *to = &hints.projection;
    const tl_transform camera = {to->a / 8,
                                 to->b / 8,
                                 to->c / 8,
                                 to->d / 8,
                                 (to->x - hints.picture.x) / 8,
                                 (to->y - hints.picture.y) / 8};
    tl_view_set_transform(view, &camera, NULL);
    SDL_Surface *picture = picture_create(16, 12, WHITE);
    const bool lit = view && tl_view_light_surface(view, picture, &error);
    require(lit || error.status == TL_OUT_OF_MEMORY, "%s", error.message);
    SDL_FreeSurface(picture);
    tl_destroy_view(view);
}

static void check_key(void *user, const tl_key_info *key)
{
    (void)user;
    assert_true(strlen(key->value) < MOST_BYTES && key->low <= key->high);
    assert_true((key->form == TL_KEY_CHOICE) == (key->choices != NULL));
}

/* A name that is given for editing must lead to its section's keys. */
static void check_section_names(tl_scene *scene, const char *section)
{
    for (int index = -1; index < 4; index++) {
        const char *name = tl_scene_get_section_name(scene, section, index);
        tl_error error = {0};
        if (name)
            tl_scene_visit_keys(scene, section, name, check_key, NULL, &error);
        require(error.status == TL_OK || error.status == TL_OUT_OF_MEMORY, "%s", error.message);
    }
}

/* Cuts off the front of `rest`. NULL once there is nothing left. */
static char *take_until(char **rest, char mark)
{
    char *start = *rest, *end = start ? strchr(start, mark) : NULL;
    if (end)
        *end++ = '\0';
    *rest = end;
    return start;
}

static void make_edits(tl_scene *scene, const tl_edit *edits, int count)
{
    const char *text = tl_scene_get_text(scene).text;
    char *before = text ? SDL_strdup(text) : NULL;
    tl_scene_visit_keys(scene, edits->section, edits->name, check_key, NULL, NULL);
    const tl_reload result = tl_scene_edit(scene, edits, count, NULL);
    text = tl_scene_get_text(scene).text;
    if (result == TL_RELOAD_FAILED && before && text)
        assert_string_equal(text, before);
    SDL_free(before);
    /* Whatever an edit leaves must load. */
    char *after = result == TL_RELOAD_UNCHANGED && text ? SDL_strdup(text) : NULL;
    tl_error error;
    require(!after || tl_scene_is_bare_map(scene) ||
                tl_scene_set_text(scene, after, &error) == TL_RELOAD_DONE ||
                error.status == TL_OUT_OF_MEMORY,
            "%s", error.message);
    SDL_free(after);
}

static void edit_scene(tl_scene *scene, span *all)
{
    SDL_RWops *part = open_part(all, "edits");
    char *script = part ? SDL_LoadFile_RW(part, NULL, 1) : NULL, *rest = script;
    tl_edit edits[4];
    for (int count = 0, lines = 0; rest && lines < 24; lines++) {
        char *line = take_until(&rest, '\n');
        const bool is_blank = !*line;
        const char *fields[4];
        for (int i = 0; i < COUNT_OF(fields); i++)
            fields[i] = take_until(&line, '|');
        if (!is_blank)
            edits[count++] = (tl_edit){fields[0], fields[1],
                                       fields[2] && *fields[2] ? fields[2] : NULL, fields[3]};
        if (count && (is_blank || !rest || count == COUNT_OF(edits))) {
            make_edits(scene, edits, count);
            count = 0;
        }
    }
    SDL_free(script);
}

bool try_input(const uint8_t *bytes, size_t size)
{
    static budget memory;
    span all = {bytes, bytes + size};
    tl_load_def def = tl_default_load_def();
    def.path = "main";
    def.open = open_part;
    def.open_user = &all;
    def.art = true;
    def.view = TL_MAP_VIEW_GUESSED;
    def.allocator = budget_open(&memory, MOST_BYTES);
    tl_error error = {0};
    tl_scene *scene = tl_load_scene(&def, &error);
    const bool loaded = scene;
    require(loaded || (error.status != TL_OK && error.message[0]), "a refusal gives no reason");
    if (loaded) {
        edit_scene(scene, &all);
        check_section_names(scene, "occluder");
        check_section_names(scene, "billboard");
        use_scene(scene);
        /* As if the first line had been deleted in an editor. */
        const uint8_t *line_end = memchr(bytes, '\n', size);
        all.start = line_end ? line_end + 1 : bytes;
        if (tl_scene_poll_now(scene, NULL) != TL_RELOAD_UNCHANGED)
            use_scene(scene);
    }
    tl_destroy_scene(scene);
    budget_close(&memory);
    return loaded;
}
