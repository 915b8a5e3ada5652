/* What the loader makes of a level's art, and how the user overrules it. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "load/pack.h"

#include <SDL_image.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    SIDE = 16,
    COLUMNS = 16,
    ROWS = 12
};

/*
 * The tileset, by the letters that the layers below use. Pictures that span tiles lie side by side:
 * a tree (1-4), a table (5-8) and a gable (9, 0).
 */
static const char *const tile_letters[] = {"gdwbrxfl", "125690pv", "3478    "};

static bool is_in_tree(int x, int y)
{
    return hypot(x - 15.5, y - 11.5) < 11 || (abs(2 * x - 31) < 6 && y > 11 && y < 30);
}

static Uint32 texel(int x, int y)
{
    static const Uint32 plain[] = {0xff40a040, 0xffb08850, 0xff2060c0, 0xffa04030,
                                   0xff605060, 0x60ff00ff, 0xff907050, 0xffff6010};
    if (y < SIDE)
        return plain[x / SIDE];
    const int u = x % (2 * SIDE), v = y - SIDE;
    if (x < 2 * SIDE)
        return is_in_tree(u, v) ? 0xff206020 : 0;
    if (x < 4 * SIDE)
        return u > 1 && u < 30 && v > 2 && v < 30 ? 0xff604020 : 0;
    if (x < 6 * SIDE)
        return v < SIDE && abs(2 * u - 31) < 2 * v + 2 ? 0xff605060 : 0;
    if (x < 7 * SIDE)
        return v > 1 && v < 15 && u > 4 && u < 11 ? 0xff604020 : 0;
    return 0xff000000;
}

static int make_tileset(void **state)
{
    static char folder[] = "level-XXXXXX";
    *state = folder;
    SDL_Surface *sheet =
        SDL_CreateRGBSurfaceWithFormat(0, 8 * SIDE, 3 * SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; y < sheet->h; y++)
        for (int x = 0; x < sheet->w; x++)
            ((Uint32 *)sheet->pixels)[y * sheet->pitch / 4 + x] = texel(x, y);
    const bool failed = !mkdtemp(folder) || chdir(folder) || IMG_SavePNG(sheet, "t.png");
    SDL_FreeSurface(sheet);
    return failed;
}

static int remove_folder(void **state)
{
    return remove("t.png") || remove("m.tmx") || remove("s.ini") || chdir("..") || rmdir(*state);
}

typedef struct layer {
    const char *name, *rows[ROWS]; /* a row that is left out repeats `fill` */
    char fill;
    const char *properties, *attributes;
} layer;

static int gid_of(char letter)
{
    for (int row = 0; letter > ' ' && letter != '.' && row < COUNT_OF(tile_letters); row++)
        if (strchr(tile_letters[row], letter))
            return 1 + 8 * row + (int)(strchr(tile_letters[row], letter) - tile_letters[row]);
    return 0;
}

static void write_map(const layer *layers, const char *in_tileset, const char *objects)
{
    FILE *file = fopen("m.tmx", "w");
    assert_non_null(file);
    fprintf(file,
            "<map width='%d' height='%d' tilewidth='16' tileheight='16'><tileset firstgid='1' "
            "name='town' tilewidth='16' tileheight='16'><image source='t.png'/>%s</tileset>",
            COLUMNS, ROWS, in_tileset);
    for (; layers->name; layers++) {
        fprintf(file, "<layer name='%s' %s><properties>%s</properties><data encoding='csv'>",
                layers->name, layers->attributes ? layers->attributes : "",
                layers->properties ? layers->properties : "");
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            const char *row = layers->rows[i / COLUMNS];
            const bool is_given = row && i % COLUMNS < (int)strlen(row) && row[i % COLUMNS] != '.';
            fprintf(file, "%s%d", i ? "," : "", gid_of(is_given ? row[i % COLUMNS] : layers->fill));
        }
        fputs("</data></layer>", file);
    }
    fprintf(file, "<objectgroup>%s</objectgroup></map>", objects);
    fclose(file);
}

/* A river, a house whose gable is overhead, a tree, a post and an invisible fence. */
static const layer village[] = {
    {"ground",
     {"..ww", "..ww", "..ww", "..ww", "..ww", "..ww", "..ww", "..wwdddddddd", "..ww", "..ww",
      "..ww", "..ww"},
     .fill = 'g'},
    {"things", {[3] = "......rrrr", "......bbbb...34", "......bbbb", [9] = "......p"}, .fill = 0},
    {"Above Player", {[2] = ".......90", ".............12"}, .fill = 0},
    {"collision",
     {"..xx", "..xx", "..xx", "..xx..xxxx", "..xx..xxxx...xx", "..xx..xxxx", "..xx", "..xx", "..xx",
      "..xx..x", "..xx.......xxx", "..xx"},
     .fill = 0},
    {0}};

static tl_load_def scene_def(const char *sections)
{
    write_file("s.ini", format_text("[scene]\nmap = m.tmx\n%s", sections));
    tl_load_def def = tl_default_load_def();
    def.path = "s.ini";
    return def;
}

#define THREE_QUARTER "view = three_quarter\n"

static tl_scene *load_village(const char *sections)
{
    write_map(village, "", "");
    return must_load(scene_def(sections));
}

/* The red of a white lamp with no falloff. Places are in tiles. */
static float light_from(tl_scene *scene, float x, float y, float to_x, float to_y)
{
    tl_world *world = tl_scene_get_world(scene);
    const float side = tl_world_get_def(world).tile_size.x;
    tl_light_def def = tl_default_light_def();
    def.position = (tl_vec2){x * side, y * side};
    def.radius = 30 * side;
    def.falloff = TL_FALLOFF_NONE;
    const tl_light_id lamp = tl_create_light(world, &def, NULL);
    const float red = tl_world_get_light(world, (tl_vec2){to_x * side, to_y * side}).r;
    tl_destroy_light(world, lamp);
    return red;
}

#define assert_lit(...) assert_true(light_from(__VA_ARGS__) > 0.99f)
#define assert_dark(...) assert_true(light_from(__VA_ARGS__) < 0.01f)

static void assert_parts(const tl_scene *scene, int row, const char *expected)
{
    char found[COLUMNS + 1] = "";
    for (int column = 0; column < COLUMNS; column++)
        found[column] = ".~_F#"[tl_scene_get_part(scene, column, row)];
    assert_string_equal(found, expected);
}

static int count_billboards(const tl_scene *scene, tl_billboard_kind kind)
{
    int count = 0;
    for (int i = 0; i < tl_scene_get_art(scene).billboard_count; i++) {
        tl_billboard_def def;
        assert_ok(tl_billboard_get_def(tl_scene_get_world(scene), tl_scene_get_billboard(scene, i),
                                       &def));
        count += def.kind == kind;
    }
    return count;
}

static void the_village_is_understood_at_any_tile_size(void **state)
{
    (void)state;
    for (int is_scaled = 0; is_scaled < 2; is_scaled++) {
        tl_scene *scene = load_village(is_scaled ? THREE_QUARTER "tile_size = 40" : THREE_QUARTER);
        assert_parts(scene, 4, "..~~..FFFF......");
        assert_parts(scene, 10, "..~~............");
        assert_lit(scene, 0.5f, 8, 5.5f, 8);       /* across the river */
        assert_lit(scene, 12.5f, 11.5f, 12.5f, 8); /* through the invisible fence */
        assert_lit(scene, 8, 7.5f, 8, 2.5f);       /* up the house, to its gable */
        assert_dark(scene, 8, 7.5f, 6.5f, 2.2f);   /* the grass beside the gable is behind it */
        assert_dark(scene, 8, 0.5f, 8, 2.5f);      /* the gable faces south */
        assert_lit(scene, 14, 7, 14, 3.6f);        /* the crown is not in the trunk's shadow */
        assert_float_equal(light_from(scene, 14, 7, 14, 2.8f), 0.25, 0.02); /* the grass is */
        assert_int_equal(count_billboards(scene, TL_BILLBOARD_STANDING), 2);
        assert_int_equal(count_billboards(scene, TL_BILLBOARD_FACE), 1);
        assert_scene_grid(scene, "..##............/..##............/..##............/"
                                 "..##..####....../..##..####...##./..##..####....../"
                                 "..##............/..##............/..##............/"
                                 "..##..#........./..##.......###../..##............");
        tl_destroy_scene(scene);
    }
}

static void nothing_is_guessed_from_above_or_with_art_missing(void **state)
{
    (void)state;
    tl_scene *scene = load_village("");
    assert_parts(scene, 4, "..##..####...##.");
    tl_destroy_scene(scene);
    assert_int_equal(rename("t.png", "u.png"), 0);
    scene = must_load(scene_def(THREE_QUARTER));
    assert_int_equal(rename("u.png", "t.png"), 0);
    assert_parts(scene, 4, "..##..FFFF...FF.");
    assert_int_equal(tl_scene_get_art(scene).billboard_count, 0);
    tl_destroy_scene(scene);
}

static void a_sketch_keeps_the_walls_that_have_no_art(void **state)
{
    (void)state;
    write_map((layer[]){{"ground", .fill = 'g'}, {"collision", {[4] = "..xxx"}, .fill = 0}, {0}},
              "", "");
    tl_scene *scene = must_load(scene_def(THREE_QUARTER));
    assert_parts(scene, 4, "..FFF...........");
    tl_destroy_scene(scene);
}

static void furniture_is_low_and_a_walker_behind_a_wall_stays_there(void **state)
{
    (void)state;
    write_map((layer[]){{"floor", .fill = 'f'},
                        {"room", {[1] = "bbbbbb", "bbbbbb", [6] = "..56", "..78"}, .fill = 0},
                        {"collision", {[1] = "xx", "xxxxxx", [6] = "..xx", "..xx"}, .fill = 0},
                        {0}},
              "", "");
    tl_scene *scene = must_load(scene_def(THREE_QUARTER));
    assert_parts(scene, 1, "FFFFFF..........");
    assert_parts(scene, 6, "..__............");
    assert_lit(scene, 0.5f, 7, 6, 7);
    assert_lit(scene, 4.5f, 1.5f, 4.5f, 4); /* a lamp hangs on the wall's upper part */
    const tl_vec2 feet = tl_scene_place_walker(scene, (tl_vec2){72, 24});
    assert_dark(scene, feet.x / SIDE, feet.y / SIDE, 4.5f, 4);
    assert_lit(scene, feet.x / SIDE, feet.y / SIDE, 2, 0.5f);
    assert_vec2(tl_scene_place_walker(scene, (tl_vec2){72, 80}), 72, 80);
    tl_destroy_scene(scene);
}

static void count_roles(void *counts, const tl_sprite *sprite)
{
    ((int *)counts)[sprite->role]++;
}

static void assert_roles(const char *sections, int ground, int upright, int overhead, int unlit)
{
    tl_load_def def = scene_def(sections);
    def.art = true;
    tl_scene *scene = must_load(def);
    int counts[TL_ROLE_HIDDEN + 1] = {0};
    tl_scene_visit_sprites(scene, (SDL_FRect){0, 0, 999, 999}, count_roles, counts);
    assert_memory_equal(counts, ((int[]){ground, upright, overhead, unlit, 0}), sizeof counts);
    tl_destroy_scene(scene);
}

static void sprites_have_their_roles(void **state)
{
    (void)state;
    const int ground = COLUMNS * ROWS, things = 15, marks = 42;
    write_map(village, "", "");
    assert_roles("", ground + things, 0, 4, 0);
    assert_roles("[layer COLLISION]\nrole = ground", ground + things + marks, 0, 4, 0);
    assert_roles("[layer things]\nrole = upright\n[tile town:14]\nrole = unlit", ground, things - 1,
                 4, 1);
    assert_roles("[area]\ncorners = 12 2, 16 6 tiles\nrole = hidden", ground + things - 2, 0, 2, 0);
}

static void the_scene_has_the_last_word(void **state)
{
    (void)state;
    static const struct {
        const char *sections, *parts;
    } cases[] = {
        {THREE_QUARTER "[tile town:2]\nkind = wall", "..##..FFFF......"},
        {THREE_QUARTER "[tile town:3-4]\nkind = floor\nheight = 4", "..~~..____......"},
        {THREE_QUARTER "[layer things]\nkind = wall", "..~~..FFFF...FF."},
        {THREE_QUARTER "[layer collision]\nkind = wall", "..##..FFFF...FF."},
        {THREE_QUARTER "[area]\ncorners = 7 0, 9 9 tiles\nkind = floor", "..~~..F~~F......"},
        {"tile_size = 32\n[area]\ncorners = 0 128, 32 160\nkind = wall", "#.##..####...##."},
        {"[layer ground]\nkind = floor", "..~~..####...~~."}, /* but not where the house hides it */
        {"[tile town:2]\nkind = floor\n[area]\ncorners = 2 0, 3 9 tiles\nkind = wall",
         "..#~..####...##."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tl_scene *scene = load_village(cases[i].sections);
        assert_parts(scene, 4, cases[i].parts);
        assert_true(tl_scene_is_solid(scene, 2, 4) && !tl_scene_is_solid(scene, 0, 4));
        tl_destroy_scene(scene);
    }
}

static void roles_change_the_light(void **state)
{
    (void)state;
    tl_scene *scene = load_village(THREE_QUARTER "[layer Above Player]\nrole = overhead");
    assert_lit(scene, 8, 0.5f, 8, 2.5f);
    assert_lit(scene, 8, 7.5f, 8, 2.5f);
    tl_destroy_scene(scene);
    scene = load_village("[tile town:2]\nrole = unlit");
    assert_color(tl_world_get_light(tl_scene_get_world(scene), (tl_vec2){40, 40}), 0xffffff);
    assert_color(tl_world_get_light(tl_scene_get_world(scene), (tl_vec2){31, 40}), 0);
    tl_destroy_scene(scene);
    scene = load_village(THREE_QUARTER "[tile town:8-9 16-17 14]\nrole = ground");
    assert_int_equal(count_billboards(scene, TL_BILLBOARD_STANDING), 0);
    tl_destroy_scene(scene);
    scene = load_village("[tile town:8-9 16-17]\nrole = upright");
    assert_int_equal(count_billboards(scene, TL_BILLBOARD_STANDING), 1);
    assert_lit(scene, 14, 7, 14, 3.6f);
    tl_destroy_scene(scene);
}

#define SAYS(key, value) "<property name='" key "' value='" value "'/>"

static void the_editor_has_its_say_without_art_being_asked_for(void **state)
{
    (void)state;
    layer layers[COUNT_OF(village)];
    memcpy(layers, village, sizeof layers);
    layers[1].properties = SAYS("height", "3 tiles");
    write_map(layers, "<tile id='2'><properties>" SAYS("role", "unlit") "</properties></tile>",
              "<object type='area' x='32' y='64' width='16' height='16'><properties>" SAYS(
                  "kind", "floor") "</properties></object>");
    tl_scene *scene = must_load(scene_def(""));
    const tl_world *world = tl_scene_get_world(scene);
    assert_parts(scene, 4, "..~#..####...##.");
    assert_float_equal(tl_world_get_surface_height(world, (tl_vec2){120, 72}), 48, 0);
    assert_color(tl_world_get_light(world, (tl_vec2){40, 8}), 0xffffff);
    assert_int_equal(tl_scene_get_art(scene).image_count, 0);
    tl_destroy_scene(scene);
    scene = must_load(scene_def("[layer things]\nheight = 20"));
    assert_float_equal(tl_world_get_surface_height(tl_scene_get_world(scene), (tl_vec2){120, 72}),
                       20, 0);
    tl_destroy_scene(scene);
}

#define PROPERTIES(all) "<properties>" all "</properties>"

static void a_wall_that_is_asked_for_is_never_guessed_away(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"<tile id='2'>" PROPERTIES(SAYS("kind", "wall")) "</tile>", "", "", "..##..FFFF......"},
        {"",
         "<object name='wall' x='64' y='64' width='16' height='16'>" PROPERTIES(
             SAYS("kind", "wall")) "</object>",
         "", "..~~F.FFFF......"},
        {"", "<object name='wall' x='64' y='64' width='16' height='16'/>", "", "..~~..FFFF......"},
        {"",
         "</objectgroup><objectgroup name='collisions'><object x='64' y='64' width='16' "
         "height='16'/>",
         "[layer collisions]\nkind = wall", "..~~F.FFFF......"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_map(village, cases[i][0], cases[i][1]);
        tl_scene *scene = must_load(scene_def(format_text(THREE_QUARTER "%s", cases[i][2])));
        assert_parts(scene, 4, cases[i][3]);
        tl_destroy_scene(scene);
    }
}

static void the_editor_keeps_a_tile_open_or_stands_it_up(void **state)
{
    (void)state;
    const layer room[] = {{"floor", {[1] = "bbrbbb", "bbbbbb", [6] = "..v"}, .fill = 'f'},
                          {"collision", {[1] = "xx", "xxxxxx", [6] = "..x"}, .fill = 0},
                          {0}};
    write_map(room,
              "<tile id='3'>" PROPERTIES(SAYS("kind", "wall")) "</tile>"
                                                               "<tile id='15'>" PROPERTIES(SAYS(
                                                                   "role", "upright")) "</tile>",
              "");
    tl_scene *scene = must_load(scene_def(THREE_QUARTER));
    assert_parts(scene, 6, "................");
    assert_int_equal(count_billboards(scene, TL_BILLBOARD_STANDING), 1);
    tl_destroy_scene(scene);

    write_map((layer[]){{"floor", {[1] = "bbbb", "bbbbbb"}, .fill = 'f'},
                        {"room", {[1] = "...p"}, .fill = 0},
                        {"collision", {[1] = "xx", "xxxxxx"}, .fill = 0},
                        {0}},
              "<tile id='14'>" PROPERTIES(SAYS("kind", "floor")) "</tile>", "");
    scene = must_load(scene_def(THREE_QUARTER));
    assert_parts(scene, 1, "FFF.............");
    tl_destroy_scene(scene);
}

static void a_tile_beats_a_hidden_layer_and_an_area_leaves_it_hidden(void **state)
{
    (void)state;
    const int ground = COLUMNS * ROWS, things = 15, marks = 42;
    write_map(village, "", "");
    assert_roles("[tile town:5]\nrole = unlit", ground + things, 0, 4, marks);
    assert_roles("[layer things]\nrole = hidden\n[tile town:14]\nrole = upright", ground, 1, 4, 0);
    assert_roles("[area]\ncorners = 2 0, 4 2 tiles\nrole = unlit", ground + things - 4, 0, 4, 4);
}

static bool is_unlit_at(const tl_scene *scene, float x, float y)
{
    return tl_world_get_light(tl_scene_get_world(scene), (tl_vec2){x, y}).r > 0.99f;
}

static void roles_follow_the_offsets_of_layers(void **state)
{
    (void)state;
    write_map(
        (layer[]){{"ground", .fill = 'g'},
                  {"a", {[1] = ".l", ".l", ".l", ".l"}, 0, SAYS("role", "unlit"), "offsety='8'"},
                  {"b", {[1] = "..l"}, 0, SAYS("role", "unlit"), "offsetx='5' offsety='-5'"},
                  {0}},
        "", "");
    tl_scene *scene = must_load(scene_def(""));
    for (int y = 0; y < 8 * SIDE; y++) {
        assert_int_equal(is_unlit_at(scene, 24.5f, (float)y + 0.5f), y >= 24 && y < 88);
        assert_int_equal(is_unlit_at(scene, 51.5f, (float)y + 0.5f), y >= 11 && y < 27);
    }
    tl_destroy_scene(scene);
}

static void assert_says(tl_load_def def, const char *words)
{
    tl_scene *scene = must_load(def);
    if (!strstr(tl_scene_get_guesses(scene), words))
        fail_msg("\"%s\" is not in \"%s\"", words, tl_scene_get_guesses(scene));
    tl_destroy_scene(scene);
}

static void rules_that_come_to_nothing_are_reported(void **state)
{
    (void)state;
    write_map(village, "",
              "<object gid='15' x='200' y='170' rotation='30'/></objectgroup>"
              "<objectgroup name='pond'><object width='32' height='32'/>");
    assert_says(scene_def("[layer pond]\nkind = wall"), "to take their keys: \"pond\"\n");
    assert_says(scene_def("[area]\ncorners = 2 3, 5 6\nkind = wall"), "take their role: 1\n");
    assert_says(scene_def("[area]\ncorners = 0 0, 16 16\nrole = upright"), "take their role: 1\n");
    assert_says(scene_def("[tile town:14]\nrole = upright"), "cannot change their light: 1\n");
    const tl_load_def def = scene_def(THREE_QUARTER);
    assert_int_equal(rename("t.png", "u.png"), 0);
    assert_says(def, "an image is missing\n");
    assert_int_equal(rename("u.png", "t.png"), 0);
    write_file("m.tmx",
               "<map orientation='hexagonal' hexsidelength='8' staggeraxis='y' "
               "staggerindex='odd' width='1' height='1' tilewidth='16' tileheight='16'>"
               "<tileset firstgid='1' name='town' tilewidth='16' tileheight='16'><image "
               "source='t.png'/></tileset><layer name='walls'><data encoding='csv'>4</data>"
               "</layer></map>");
    assert_says(scene_def("[tile town:3]\nkind = floor"), "keep their old kind: 1\n");
}

static void an_area_has_only_its_own_part_of_an_image_layer(void **state)
{
    (void)state;
    write_map((layer[]){{0}}, "",
              "</objectgroup><imagelayer><image source='t.png'/></imagelayer><objectgroup>");
    /* The second area holds the middle of the image's bottom edge. */
    tl_scene *scene = must_load(scene_def("[area]\ncorners = 1 0, 3 1 tiles\nrole = unlit\n"
                                          "[area]\ncorners = 3 2, 5 3 tiles\nrole = unlit"));
    for (int x = 0; x < 8 * SIDE; x++)
        assert_int_equal(is_unlit_at(scene, (float)x + 0.5f, 8), x >= SIDE && x < 3 * SIDE);
    tl_destroy_scene(scene);
}

/* Tiles of one pixel, under a picture that covers them all. */
static tl_load_def fine_map_def(int side)
{
    write_file("m.tmx",
               format_text("<map width='%d' height='%d' tilewidth='1' tileheight='1'><tileset "
                           "firstgid='1' name='town' tilewidth='16' tileheight='16'><image "
                           "source='t.png'/></tileset><objectgroup name='a'><object gid='1' y='%d' "
                           "width='%d' height='%d'/></objectgroup></map>",
                           side, side, side, side, side));
    return scene_def(THREE_QUARTER);
}

static void a_level_too_large_to_guess_at_still_opens(void **state)
{
    (void)state;
    assert_says(fine_map_def(4096), "the level is too large\n");
    tl_scene *scene = must_load(scene_def("[area]\ncorners = 1 0, 2 1 tiles\nkind = wall"));
    assert_parts(scene, 0, ".#..............");
    tl_destroy_scene(scene);
}

static void the_top_of_a_deep_pile_counts(void **state)
{
    (void)state;
    static layer layers[300];
    for (int i = 0; i < COUNT_OF(layers) - 2; i++)
        layers[i] = (layer){"pile", {"p"}, .fill = 0};
    layers[COUNT_OF(layers) - 2] = (layer){"lid", {"l"}, 0, .properties = SAYS("role", "unlit")};
    write_map(layers, "", "");
    tl_scene *scene = must_load(scene_def(THREE_QUARTER));
    assert_true(is_unlit_at(scene, 1, 1));
    tl_destroy_scene(scene);
}

static void lava_is_known_by_name(void **state)
{
    (void)state;
    static const char *const ways[][2] = {
        {"", "..FF............"},
        {"<tile id='7' type='Lava'/>", "..~~............"},
        {"<tile id='7'><properties>" SAYS("lava", "true") "</properties></tile>",
         "..~~............"},
        {"<wangsets><wangset><wangcolor name='Rock'/><wangcolor name='Hot lava'/>"
         "<wangtile tileid='7' wangid='0,1,0,2,0,2,0,2'/></wangset></wangsets>",
         "..~~............"},
    };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        write_map((layer[]){{"a", {[4] = "..ll"}, .fill = 'f'},
                            {"collision", {[4] = "..xx"}, .fill = 0},
                            {0}},
                  ways[i][0], "");
        tl_scene *scene = must_load(scene_def(THREE_QUARTER));
        assert_parts(scene, 4, ways[i][1]);
        tl_destroy_scene(scene);
    }
}

static void rules_for_what_the_map_lacks_are_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"[layer thing]\nrole = ground",
         "no layer \"thing\"; the layers are \"ground\", \"things\""},
        {"[tile city:1]\nkind = wall",
         "no tile city:1; the tilesets whose images were read are \"town\""},
        {"[tile town:24]\nkind = wall", "no tile town:24"},
        {"[tile town:1]\npoints = 0 0, 1 1, 0 1", "points is for a character"},
        {"[tile #]\nrole = unlit", "role is for a layer"},
        {"[layer ground]\nrole = flat", "role"},
        {"[area]\nkind = wall", "needs corners"},
        {"[area]\ncorners = 1 1, 2 2, 3 3", "two points"},
    };
    write_map(village, "", "");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(scene_def(cases[i][0]), "s.ini:", cases[i][1]);
}

static void a_guessed_view_is_saved_and_billboards_outlast_reloads(void **state)
{
    (void)state;
    tl_load_def def = tl_default_load_def();
    def.path = "m.tmx";
    def.view = TL_MAP_VIEW_GUESSED;
    write_map((layer[]){{"a", .fill = 'f'}, {"walls", {[4] = "..bb", "..bb"}, .fill = 0}, {0}}, "",
              "");
    tl_scene *scene = must_load(def);
    assert_string_equal(tl_scene_get_guesses(scene), "the view: overhead\n");
    tl_destroy_scene(scene);

    write_map(village, "", "");
    scene = must_load(def);
    assert_non_null(strstr(tl_scene_get_guesses(scene), "markers, not drawn: \"collision\"\n"));
    assert_non_null(strstr(tl_scene_get_guesses(scene), "that are water: 24\n"));
    const tl_billboard_id tree = tl_scene_get_billboard(scene, 0);
    assert_true(tl_scene_save(scene, NULL));
    assert_parts(scene, 4, "..~~..FFFF......");
    write_map(village, "", "<object/>");
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_int_equal(tl_scene_get_billboard(scene, 0).value, tree.value);
    assert_float_equal(light_from(scene, 14, 7, 14, 2.8f), 0.25, 0.02);
    tl_destroy_scene(scene);
    assert_int_equal(remove("m.ini"), 0);
}

static void rules_follow_reloads_and_outlast_saves(void **state)
{
    (void)state;
    tl_scene *scene = load_village(THREE_QUARTER);
    scene_def(THREE_QUARTER "[tile town:2]\nrole = unlit\nkind = wall\n[layer things]\nroof = 9\n"
                            "[area]\ncorners = 7 0, 9 9 tiles\nkind = floor\n");
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_true(tl_scene_save(scene, NULL));
    tl_load_def def = tl_default_load_def();
    def.path = "s.ini";
    tl_scene *saved = must_load(def);
    for (int i = 0; i < 2; i++) {
        assert_parts(i ? saved : scene, 4, "..##..F~~F......");
        assert_true(is_unlit_at(i ? saved : scene, 40, 40));
    }
    tl_destroy_scene(saved);
    scene_def("");
    assert_int_equal(tl_scene_poll_now(scene, NULL), TL_RELOAD_DONE);
    assert_parts(scene, 4, "..##..####...##.");
    assert_false(is_unlit_at(scene, 40, 40));
    assert_int_equal(tl_scene_get_billboard(scene, 0).value, 0);
    tl_destroy_scene(scene);
}

static void layers_are_walls_by_their_words(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Colliders", "#"}, {"SolidColliders", "#"}, {"COLLIDABLE", "#"}, {"no collision", "."},
        {"CaveWall", "."},  {"water_blocking", "~"}, {"sea wall", "#"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_map((layer[]){{cases[i][0], {"b"}, .fill = 0}, {0}}, "", "");
        tl_scene *scene = must_load(scene_def(""));
        assert_parts(scene, 0, format_text("%s...............", cases[i][1]));
        tl_destroy_scene(scene);
    }
}

static void tiles_are_walls_by_their_properties_words(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"ge_collide", "#"},
                                           {"isCollidable", "#"},
                                           {"no_collision", "."},
                                           {"ge_collide_left", "."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_map((layer[]){{"a", {"b"}, .fill = 0}, {0}},
                  format_text("<tile id='3'><properties>" SAYS("%s", "true") "</properties></tile>",
                              cases[i][0]),
                  "");
        tl_scene *scene = must_load(scene_def(""));
        assert_parts(scene, 0, format_text("%s...............", cases[i][1]));
        tl_destroy_scene(scene);
    }
}

static void running_out_of_memory_is_reported(void **state)
{
    (void)state;
    write_map(village, "<tile id='2' type='water'/>", "<object gid='15' x='200' y='170'/>");
    assert_survives_each_failed_allocation(
        scene_def(THREE_QUARTER "[tile town:2]\nrole = unlit\n[layer things]\nroof = 9\n"
                                "[area]\ncorners = 0 0, 64 64\nkind = wall\nrole = overhead"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_village_is_understood_at_any_tile_size),
        cmocka_unit_test(nothing_is_guessed_from_above_or_with_art_missing),
        cmocka_unit_test(a_sketch_keeps_the_walls_that_have_no_art),
        cmocka_unit_test(furniture_is_low_and_a_walker_behind_a_wall_stays_there),
        cmocka_unit_test(sprites_have_their_roles),
        cmocka_unit_test(the_scene_has_the_last_word),
        cmocka_unit_test(roles_change_the_light),
        cmocka_unit_test(the_editor_has_its_say_without_art_being_asked_for),
        cmocka_unit_test(a_wall_that_is_asked_for_is_never_guessed_away),
        cmocka_unit_test(the_editor_keeps_a_tile_open_or_stands_it_up),
        cmocka_unit_test(a_tile_beats_a_hidden_layer_and_an_area_leaves_it_hidden),
        cmocka_unit_test(roles_follow_the_offsets_of_layers),
        cmocka_unit_test(rules_that_come_to_nothing_are_reported),
        cmocka_unit_test(an_area_has_only_its_own_part_of_an_image_layer),
        cmocka_unit_test(a_level_too_large_to_guess_at_still_opens),
        cmocka_unit_test(the_top_of_a_deep_pile_counts),
        cmocka_unit_test(lava_is_known_by_name),
        cmocka_unit_test(rules_for_what_the_map_lacks_are_refused),
        cmocka_unit_test(a_guessed_view_is_saved_and_billboards_outlast_reloads),
        cmocka_unit_test(rules_follow_reloads_and_outlast_saves),
        cmocka_unit_test(running_out_of_memory_is_reported),
        cmocka_unit_test(layers_are_walls_by_their_words),
        cmocka_unit_test(tiles_are_walls_by_their_properties_words),
    };
    return cmocka_run_group_tests(tests, make_tileset, remove_folder);
}
