/* A map's own art, as the loader keeps it and the demo draws it. */
#include "load/probe.h"
#include "paint/map_art.h"
#include "support/picture.h"

#include <SDL_image.h>

#define ATLAS(attributes, image)                                                                   \
    "<tileset firstgid='1' " attributes "><image source='" image "'/></tileset>"
#define TILES ATLAS("tilewidth='10' tileheight='20'", FIXTURES "/tiles.png")

static const SDL_FRect everywhere = {-1000, -1000, 2000, 2000};

static tl_scene *load_art(tl_load_def def)
{
    def.art = true;
    return must_load(def);
}

static SDL_Surface *draw(const char *lamp, tl_vec2 top_left, float zoom, int width, int height)
{
    tl_scene *scene = load_art(fixture_def(lamp));
    SDL_Surface *picture = picture_create(width, height, 0);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(picture);
    const camera cam = {top_left, zoom, .width = width, .height = height};
    const canvas on = {renderer, PAINT_COLORS, tl_scene_get_world(scene), cam,
                       sprite_cache_create(renderer)};
    map_art *art = map_art_create(&on, scene);
    assert_true(map_art_is_complete(art));
    map_art_draw(art, &on);
    assert_sdl(SDL_RenderFlush(renderer));
    sprite_cache_destroy(on.cache);
    map_art_destroy(art);
    SDL_DestroyRenderer(renderer);
    tl_destroy_scene(scene);
    return picture;
}

/* The picture is from `tmxrasterizer --no-smoothing hall.tmx`. */
static void the_hall_looks_as_tiled_draws_it(void **state)
{
    (void)state;
    static const char *const names[] = {"hall.tmx", "hall-gzip.tmj", "hall-zstd-infinite.tmx"};
    SDL_Surface *loaded = IMG_Load(FIXTURES "/hall-as-drawn-by-tiled.png");
    assert_non_null(loaded);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_same_and_free(draw(names[i], (tl_vec2){0, 0}, 1, loaded->w, loaded->h),
                             SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0));
    SDL_FreeSurface(loaded);
}

/* make_fixtures.py has tmxrasterizer draw these. */
static void every_layout_is_drawn_and_framed_as_in_tiled(void **state)
{
    (void)state;
    static const char *const names[] = {"isometric.tmx",         "staggered-rows.tmx",
                                        "staggered-columns.tmx", "hexagonal-rows.tmx",
                                        "hexagonal-columns.tmx", "estate.world"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        SDL_Surface *loaded = IMG_Load(format_text(FIXTURES "/%.*s-as-drawn-by-tiled.png",
                                                   (int)strcspn(names[i], "."), names[i]));
        assert_non_null(loaded);
        tl_scene *scene = must_load(fixture_def(names[i]));
        const tl_frect whole = tl_scene_get_view_hints(scene).picture;
        tl_destroy_scene(scene);
        assert_same_and_free(
            draw(names[i], (tl_vec2){whole.x, whole.y}, 1, (int)whole.w, (int)whole.h),
            SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0));
        SDL_FreeSurface(loaded);
    }
}

static void no_zoom_opens_a_seam(void **state)
{
    (void)state;
    for (int step = 0; step < 60; step++) {
        const float zoom = 0.7f + 0.137f * (float)step;
        SDL_Surface *picture =
            draw("hall.tmx", (tl_vec2){0.3f, 1.7f}, zoom, (int)(63 * zoom), (int)(46 * zoom));
        for (int y = 0; y < picture->h; y++)
            for (int x = 0; x < picture->w; x++)
                require(*picture_pixel(picture, x, y) >> 24 == 255, "a gap at (%d, %d), zoom %g", x,
                        y, zoom);
        SDL_FreeSurface(picture);
    }
}

static void cached_sprites_match_direct_copies_even_after_the_cache_fills(void **state)
{
    (void)state;
    SDL_Surface *pictures[2];
    for (int is_cached = 0; is_cached < 2; is_cached++) {
        pictures[is_cached] = picture_create(400, 400, WHITE);
        SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(pictures[is_cached]);
        SDL_Texture *sheet = IMG_LoadTexture(renderer, FIXTURES "/tiles.png");
        assert_non_null(sheet);
        const canvas on = {renderer, .cache = is_cached ? sprite_cache_create(renderer) : NULL};
        assert_true(!is_cached || sprite_cache_find(on.cache, sheet, (SDL_Rect){0, 0, 4, 4}, 4, 4));
        /* Each differs from the rest in its tint, and from its neighbours in part and size. */
        for (int i = 0; i < 10000; i++)
            canvas_copy(&on, sheet, &(SDL_Rect){i % 7, i % 5, 2, 2},
                        &(SDL_Rect){i % 100 * 4, i / 100 * 4, 2 + i % 2 * 2, 4},
                        (SDL_Color){i % 256, 255 - i / 256, 255, i % 3 ? 255 : 128});
        assert_sdl(SDL_RenderFlush(renderer));
        sprite_cache_destroy(on.cache);
        SDL_DestroyRenderer(renderer);
    }
    /* SDL's vector blend divides by 256 where its plain one divides by 255. */
    assert_true(pictures_agree(pictures[0], pictures[1], 2));
    SDL_FreeSurface(pictures[0]);
    SDL_FreeSurface(pictures[1]);
}

static void only_what_is_in_view_is_visited(void **state)
{
    (void)state;
    tl_scene *scene = load_art(
        ONE_FILE("m.tmx", TMX(ATLAS("tilewidth='10' tileheight='10'", FIXTURES "/tiles.png")
                                  LAYER("name='walls'", "1,1,1,1,1,2,1,1,1,1,1,1"))));
    const sprite_list sprites = sprites_in(scene, (SDL_FRect){11, 21, 8, 18});
    assert_int_equal(sprites.count, 1);
    assert_place(sprites.first[0].place, 10, 30, 10, 10);
    assert_int_equal(sprites.first[0].source.x, 10);
    assert_int_equal(sprites_in(scene, everywhere).count, 12);
    tl_destroy_scene(scene);
}

static void groups_pass_on_tint_opacity_offset_and_visibility(void **state)
{
    (void)state;
    tl_scene *scene = load_art(ONE_FILE(
        "m.tmx",
        TMX(TILES "<group visible='0'>" LAYER(
            "",
            FIRST_ROW("1,1,1,1")) "</group>"
                                  "<group opacity='0.5' tintcolor='#ff3300' offsetx='1.5'>" LAYER(
                                      "name='walls' opacity='0.4' tintcolor='#66ffff'",
                                      FIRST_ROW("0,1,0,0")) "</group>")));
    const sprite_list sprites = sprites_in(scene, everywhere);
    assert_int_equal(sprites.count, 1);
    assert_place(sprites.first[0].place, 11.5f, 0, 10, 20);
    assert_memory_equal(&sprites.first[0].tint, (&(SDL_Color){0x66, 0x33, 0, 51}), 4);
    tl_destroy_scene(scene);
}

/* Tiled fits the tile into its cell, and then turns that box about its bottom-left corner. */
static void a_turned_tile_that_keeps_its_aspect_casts_where_it_is_drawn(void **state)
{
    (void)state;
    tl_scene *scene = load_art(ONE_FILE(
        "m.tmx",
        TMX("<tileset tilewidth='20' tileheight='20' tilerendersize='grid' "
            "fillmode='preserve-aspect-fit'><tileoffset x='2' y='4'/><image source='" FIXTURES
            "/tiles.png'/>" SHAPED(0, "<object width='20' height='20'/>") "</tileset>" LAYER(
                "", "0,0,0,0, 1,0,536870913,0, 0,0,0,0"))));
    const sprite_list sprites = sprites_in(scene, everywhere);
    assert_place(sprites.first[0].place, 0 + 1, 25 + 2, 10, 10);
    assert_place(sprites.first[1].place, 25 + 1, 30 + 2, 10, 10);
    assert_float_equal(shoot(scene, 15, 35, 60, 35).distance, 26 - 15, 0.001f);
    assert_float_equal(shoot(scene, 32, 0, 32, 60).distance, 32, 0.001f);
    tl_destroy_scene(scene);
}

static void chunks_are_drawn_in_the_maps_order(void **state)
{
    (void)state;
    tl_scene *scene =
        load_art(ONE_FILE("m.tmx", MAP_OPEN("infinite='1' renderorder='left-up'") TILES LAYER(
                                       "name='walls'", CHUNK(0, 0, "1,1") CHUNK(0, 1, "1,0")
                                                           CHUNK(2, 0, "1,0")) "</map>"));
    const sprite_list sprites = sprites_in(scene, everywhere);
    assert_place(sprites.first[0].place, 0, 20, 10, 20);
    for (int i = 1; i < 4; i++)
        assert_place(sprites.first[i].place, 30 - 10 * (float)i, 0, 10, 20);
    tl_destroy_scene(scene);
}

static void an_image_layer_repeats_across_the_map(void **state)
{
    (void)state;
    tl_scene *scene = load_art(ONE_FILE(
        "m.tmx", TMX(WALL_OBJECTS("") "<imagelayer repeatx='1' offsetx='25' offsety='3'>"
                                      "<image source='" FIXTURES "/tiles.png'/></imagelayer>")));
    const sprite_list sprites = sprites_in(scene, everywhere);
    assert_int_equal(sprites.count, 3);
    for (int i = 0; i < 3; i++)
        assert_place(sprites.first[i].place, 20 * (float)i - 15, 3, 20, 20);
    tl_destroy_scene(scene);
}

static void a_missing_or_broken_image_costs_only_the_art(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        tl_scene *scene =
            load_art(PACK(FILE_OF("a/m.tmx", TMX(ATLAS("tilewidth='10' tileheight='20'", "t.png")
                                                     LAYER("name='walls'", FIRST_ROW("1,0,0,0")))),
                          FILE_OF(i ? "a/t.png" : "elsewhere", "\x89PNG broken")));
        assert_scene_grid(scene, "#.../..../....");
        const tl_art art = tl_scene_get_art(scene);
        assert_int_equal(art.image_count, 1);
        assert_string_equal(art.images[0].path, "a/t.png");
        assert_null(art.images[0].surface);
        assert_null(map_art_create(&(canvas){0}, scene));
        tl_destroy_scene(scene);
    }
}

static int column_shown(tl_scene *scene, double seconds, int index)
{
    assert_ok(tl_scene_set_time(scene, seconds));
    return sprites_in(scene, everywhere).first[index].source.x / 10;
}

static void animated_tiles_follow_the_time(void **state)
{
    (void)state;
    static const char *const maps[] = {
        TMX("<tileset firstgid='1' tilewidth='10' tileheight='10'><image source='" FIXTURES
            "/tiles.png'/><tile id='0'><animation><frame tileid='1' duration='100'/>"
            "<frame tileid='999' duration='50'/><frame tileid='0' duration='200'/></animation>"
            "</tile></tileset>" LAYER(
                "name='walls'",
                FIRST_ROW("2147483649,2,0,0")) "<objectgroup><object gid='1'/></objectgroup>"),
        TMJ("\"tilesets\":[{\"firstgid\":1,\"tilewidth\":10,\"tileheight\":10,\"image\":\"" FIXTURES
            "/tiles.png\",\"tiles\":[{\"id\":0,\"animation\":[{\"tileid\":1,\"duration\":100},"
            "{\"tileid\":0,\"duration\":200}]}]}],\"layers\":[{\"name\":\"walls\",\"data\":"
            "[2147483649,2,0,0,0,0,0,0,0,0,0,0]},{\"type\":\"objectgroup\",\"objects\":[{\"gid\":1}"
            "]}]"),
    };
    static const struct {
        double seconds;
        int column;
    } moments[] = {{0, 1}, {0.099, 1}, {0.1, 0}, {0.299, 0}, {0.3, 1}, {3000.15, 0}, {-0.05, 0}};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        tl_scene *scene = load_art(ONE_FILE("m", maps[i]));
        for (int j = 0; j < COUNT_OF(moments); j++) {
            assert_int_equal(column_shown(scene, moments[j].seconds, 0), moments[j].column);
            assert_int_equal(column_shown(scene, moments[j].seconds, 1), 1);
            assert_int_equal(column_shown(scene, moments[j].seconds, 2), moments[j].column);
        }
        assert_true(sprites_in(scene, everywhere).first[0].flip_x);
        tl_destroy_scene(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hall_looks_as_tiled_draws_it),
        cmocka_unit_test(animated_tiles_follow_the_time),
        cmocka_unit_test(every_layout_is_drawn_and_framed_as_in_tiled),
        cmocka_unit_test(no_zoom_opens_a_seam),
        cmocka_unit_test(cached_sprites_match_direct_copies_even_after_the_cache_fills),
        cmocka_unit_test(only_what_is_in_view_is_visited),
        cmocka_unit_test(groups_pass_on_tint_opacity_offset_and_visibility),
        cmocka_unit_test(a_turned_tile_that_keeps_its_aspect_casts_where_it_is_drawn),
        cmocka_unit_test(chunks_are_drawn_in_the_maps_order),
        cmocka_unit_test(an_image_layer_repeats_across_the_map),
        cmocka_unit_test(a_missing_or_broken_image_costs_only_the_art),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
