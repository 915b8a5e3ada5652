/* Holds the manual and Tiled's types to the table of keys. `reference_test write` renews them. */
#include "load/pack.h"
#include "load/scene_file/value_text.h"

#include <stdio.h>

static bool renews;
static char made[1 << 16];

static void add(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);
static void add(const char *format, ...)
{
    const size_t length = strlen(made);
    va_list arguments;
    va_start(arguments, format);
    const int added = vsnprintf(made + length, sizeof made - length, format, arguments);
    va_end(arguments);
    assert_in_range(added, 0, sizeof made - length - 1);
}

/* Without carriage returns, which a checkout on Windows may add. Free it with SDL_free. */
static char *read_source(const char *name)
{
    char *text = SDL_LoadFile(format_text(SOURCE_ROOT "/%s", name), NULL), *out = text;
    require(text, "cannot read %s", name);
    for (const char *c = text; *c; c++)
        if (*c != '\r')
            *out++ = *c;
    *out = '\0';
    return text;
}

static void assert_made(const char *name)
{
    if (renews)
        write_file(format_text(SOURCE_ROOT "/%s", name), made);
    char *text = read_source(name);
    const bool is_current = !strcmp(text, made);
    SDL_free(text);
    require(is_current, "%s is out of date: run `reference_test write`", name);
}

static tl_value_text default_of(tl_kind kind, const tl_key *key)
{
    const tl_spec spec = tl_default_spec(kind, NULL);
    return tl_format_value(key, tl_const_field(&spec, key), NULL);
}

static void add_values(const tl_key *key)
{
    static const char *const type_names[] = {"number",
                                             "point",
                                             "size",
                                             "colour",
                                             "x y radius",
                                             "whole number",
                                             "",
                                             "switch",
                                             "layers",
                                             "2 to 16 numbers",
                                             "x y width height",
                                             "points",
                                             "points",
                                             "character, layer or tiles",
                                             "text",
                                             "file",
                                             "name",
                                             "name",
                                             "text",
                                             "name",
                                             "file"};
    _Static_assert(SDL_arraysize(type_names) == TL_VALUE_INCLUDE + 1, "a name for each type");
    add("%s", key->type == TL_VALUE_NUMBER && key->unit ? "length" : type_names[key->type]);
    for (int i = 0; key->choices && key->choices[i]; i++)
        add("%s`%s`", i ? ", " : "", key->choices[i]);
    if (key->type != TL_VALUE_COLOR && key->high > 0 && key->high < TL_MAX_DISTANCE)
        add(", %g to %g", key->low, key->high);
}

static void add_row(tl_kind kind, const tl_key *key)
{
    add("| `%s`%s | ", key->name, key->animates ? " ~" : "");
    add_values(key);
    if (key->fallback)
        add(" | %s", key->fallback);
    else
        add(" | `%s`", default_of(kind, key).text);
    add(" | %s |", key->about);
}

static void add_motion_table(void)
{
    add("| Key | Value | Default | Meaning | For |\n|---|---|---|---|---|\n");
    for (const tl_key *key = tl_motion_keys; key->name; key++) {
        add_row(TL_KIND_LIGHT, key);
        for (int kind = 0; kind <= TL_KIND_GROUP; kind++)
            if (key->only >> kind & 1)
                add("%s %s", kind ? "," : "", tl_section_types[kind].name);
        add(" |\n");
    }
}

static void add_key_table(tl_kind kind)
{
    add("| Key | Value | Default | Meaning |\n|---|---|---|---|\n");
    for (const tl_key *key = tl_section_types[kind].keys; key->name; key++) {
        const tl_text name = tl_text_of(key->name);
        if (tl_find_key(kind, name) &&
            !(kind == TL_KIND_CHANGE && tl_find_key(TL_KIND_LIGHT, name)) &&
            !(kind == TL_KIND_AREA && tl_find_key(TL_KIND_TILE, name))) {
            add_row(kind, key);
            add("\n");
        }
    }
}

static void add_presets(void)
{
    add("| Preset | Keys |\n|---|---|");
    const char *gap = "";
    for (tl_text rest = tl_text_of(tl_built_in_presets), line; tl_take_line(&rest, &line);) {
        if (*line.start == '[') {
            const bool is_first = line.start == tl_built_in_presets;
            tl_take_word(&line);
            line.end--;
            add("%s\n| `%.*s` |", is_first ? "" : " |", TL_QUOTE(line));
            gap = "";
        } else {
            add("%s `%.*s`", gap, TL_QUOTE(line));
            gap = ",";
        }
    }
    add(" |\n");
}

/* Remakes what lies between `mark` and the end mark after it. */
static void remake(char **rest, const char *mark)
{
    char *start = strstr(*rest, mark), *end = start ? strstr(start, "<!-- end -->") : NULL;
    require(end, "docs/scenes.md lacks %s, or has it out of order", mark);
    add("%.*s%s\n", (int)(start - *rest), *rest, mark);
    *rest = end;
}

static void the_manual_lists_every_key(void **state)
{
    (void)state;
    static const tl_kind order[] = {TL_KIND_SCENE,  TL_KIND_TILE,     TL_KIND_AREA,
                                    TL_KIND_LIGHT,  TL_KIND_OCCLUDER, TL_KIND_BILLBOARD,
                                    TL_KIND_SUN,    TL_KIND_BOUNCE,   TL_KIND_SHADOW,
                                    TL_KIND_VOLUME, TL_KIND_GROUP,    TL_KIND_CHANGE};
    _Static_assert(SDL_arraysize(order) == TL_KIND_COUNT - 2,
                   "presets are lights, layers are tiles");
    char *page = read_source("docs/scenes.md"), *rest = page;
    *made = '\0';
    for (int i = 0; i < COUNT_OF(order); i++) {
        remake(&rest, format_text("<!-- keys: %s -->", tl_section_types[order[i]].name));
        add_key_table(order[i]);
    }
    remake(&rest, "<!-- keys: motion -->");
    add_motion_table();
    remake(&rest, "<!-- presets -->");
    add_presets();
    add("%s", rest);
    SDL_free(page);
    assert_made("docs/scenes.md");
}

static void add_member(const tl_key *key)
{
    const tl_value_text value = default_of(TL_KIND_LIGHT, key);
    add("\n            {\"name\": \"%s\", \"type\": ", key->name);
    if (key->type == TL_VALUE_NUMBER || key->type == TL_VALUE_WHOLE || key->type == TL_VALUE_SWITCH)
        add("\"%s\", \"value\": %s}",
            key->type == TL_VALUE_NUMBER  ? "float"
            : key->type == TL_VALUE_WHOLE ? "int"
                                          : "bool",
            value.text);
    else if (key->type == TL_VALUE_COLOR)
        add("\"color\", \"value\": \"#ff%s\"}", value.text + 1);
    else if (key->type == TL_VALUE_CHOICE)
        add("\"string\", \"propertyType\": \"%s\", \"value\": \"%s\"}", key->name, value.text);
    else
        add("\"%s\", \"value\": \"%s\"}", key->type == TL_VALUE_IMAGE ? "file" : "string",
            value.text);
}

static void tiled_is_offered_every_key(void **state)
{
    (void)state;
    *made = '\0';
    add("[\n");
    int id = 1;
    TL_EACH_KEY (key, TL_KIND_LIGHT) {
        if (!key->choices)
            continue;
        add("    {\n        \"id\": %d,\n        \"name\": \"%s\",\n        \"type\": \"enum\",\n"
            "        \"storageType\": \"string\",\n        \"values\": [",
            id++, key->name);
        for (int i = 0; key->choices[i]; i++)
            add("%s\"%s\"", i ? ", " : "", key->choices[i]);
        add("],\n        \"valuesAsFlags\": false\n    },\n");
    }
    add("    {\n        \"id\": %d,\n        \"name\": \"light\",\n        \"type\": \"class\",\n"
        "        \"color\": \"#ffffc880\",\n        \"drawFill\": false,\n"
        "        \"useAs\": [\"property\", \"object\", \"tile\"],\n        \"members\": [",
        id);
    const char *gap = "";
    TL_EACH_KEY (key, TL_KIND_LIGHT)
        if (tl_is_editor_key(key)) {
            add("%s", gap);
            add_member(key);
            gap = ",";
        }
    add("\n        ]\n    }\n]\n");
    assert_made("maps/tiled-types.json");
}

/* Serves the example as example.ini, the gallery's own files, and a stand-in for any other. */
static SDL_RWops *open_example(void *example, const char *path)
{
    char real[1024];
    snprintf(real, sizeof real, SOURCE_ROOT "/maps/gallery/%s", path);
    SDL_RWops *file = SDL_RWFromFile(real, "rb");
    if (file)
        return file;
    if (strstr(path, ".png"))
        return SDL_RWFromFile(FIXTURES "/pillar.png", "rb");
    const char *text = "#.";
    if (strstr(path, ".ini"))
        text = strcmp(path, "example.ini") != 0 ? "; presets" : example;
    else if (!strcmp(path, "village.tmx"))
        text =
            "<map width='1' height='1' tilewidth='32' tileheight='32'>"
            "<tileset name='town' tilewidth='1' tileheight='1'><image source='town.png'/></tileset>"
            "<objectgroup name='Moat'/><objectgroup name='Awnings'/></map>";
    else if (strstr(path, ".tmx"))
        text = "<map width='1' height='1' tilewidth='32' tileheight='32'><layer name='collision'>"
               "<data encoding='csv'>1</data></layer></map>";
    return SDL_RWFromConstMem(text, (int)strlen(text));
}

static int load_examples(const char *name)
{
    int count = 0;
    char *page = read_source(name);
    for (char *start = page; (start = strstr(start, "```ini\n")); count++) {
        start += strlen("```ini\n");
        const char *end = strstr(start, "```");
        require(end, "%s has an open block", name);
        const char *block = format_text("%.*s", (int)(end - start), start);
        if (strstr(block, "[wrap-"))
            continue; /* meson's */
        *made = '\0';
        if (!strstr(block, "[scene]"))
            add("[scene]\nmap = %s\n", strstr(block, "[layer") ? "village.tmx" : "map.txt");
        if (tl_is_letter(*block)) /* keys to add to a light */
            add("[light]\nfollow = anchor\n");
        add("%s", block);
        tl_load_def def = tl_default_load_def();
        def.path = "example.ini";
        def.open = open_example;
        def.open_user = made;
        tl_error error;
        tl_scene *scene = tl_load_scene(&def, &error);
        require(scene, "%s, block %d: %s", name, count + 1, error.message);
        tl_destroy_scene(scene);
    }
    SDL_free(page);
    return count;
}

static void every_example_loads(void **state)
{
    int count = 0;
    for (char **page = *state; *page; page++)
        count += load_examples(*page);
    assert_true(count > 0);
}

int main(int argc, char *argv[])
{
    renews = argc > 1 && !strcmp(argv[1], "write");
    const struct CMUnitTest tables[] = {
        cmocka_unit_test(the_manual_lists_every_key),
        cmocka_unit_test(tiled_is_offered_every_key),
    };
    const struct CMUnitTest examples[] = {cmocka_unit_test_prestate(every_example_loads, argv + 1)};
    if (argc > 1 && !renews)
        return cmocka_run_group_tests(examples, NULL, NULL);
    return cmocka_run_group_tests(tables, NULL, NULL);
}
