/* Small scenes with faces, blocks and billboards, whose pixels follow from plain arithmetic. */
#include "support/featured_scenes.h"
#include "support/rig.h"

#include <math.h>

/* The default falloff, in 255ths, for a lamp this far across the floor and this far below. */
static double falloff(double distance, double above, double radius)
{
    const double left = fmax(1 - (distance * distance + above * above) / (radius * radius), 0);
    return 255 * left * left;
}

static SDL_Surface *lit(void **state, scene *s)
{
    const rig *r = *state;
    return light_scene(r, s, NULL);
}

static void assert_red(const SDL_Surface *picture, int x, int y, double expected)
{
    const int red = picture_red(picture, x, y);
    require(fabs(red - expected) <= 2, "(%d, %d) is %d, not %.1f", x, y, red, expected);
}

static void assert_area(const SDL_Surface *picture, SDL_Rect area, double expected)
{
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            assert_red(picture, x, y, expected);
}

static void finish(scene *s, SDL_Surface *picture)
{
    SDL_FreeSurface(picture);
    scene_free(s);
}

static tl_light_def *add_even_light(scene *s, float x, float y, float radius)
{
    tl_light_def *light = scene_add_light(s, x, y, radius);
    light->falloff = TL_FALLOFF_NONE;
    return light;
}

/* A wall from y = 16 to 80, with a room behind it and a yard in front. */
static scene house_front(void)
{
    scene s = scene_of_map("...../11111/11111/11111/11111/...../.....");
    scene_add_kind(&s, TL_TILE_WALL)->height = 64;
    s.world.face_height = 64;
    return s;
}

static void light_fades_up_a_face_from_the_lamps_height(void **state)
{
    scene s = house_front();
    scene_add_light(&s, 40.5f, 100, 70)->height = 12;
    SDL_Surface *picture = lit(state, &s);
    for (int y = 16; y < 80; y++)
        assert_red(picture, 40, y, falloff(20, fmax(80 - (y + 0.5) - 12, 0), 70));
    finish(&s, picture);
}

static void above_face_height_is_wall_top(void **state)
{
    scene s = house_front();
    s.world.face_height = 37;
    add_even_light(&s, 40, 100, 500);
    SDL_Surface *picture = lit(state, &s);
    assert_area(picture, (SDL_Rect){0, 43, 80, 37}, 255);
    assert_area(picture, (SDL_Rect){0, 16, 80, 27}, 0);
    finish(&s, picture);
}

static void a_torch_on_a_face_never_lights_the_room_behind(void **state)
{
    scene s = house_front();
    tl_light_def *torch = scene_add_light(&s, 40.5f, 0, 60);
    for (int step = 0; step < 16; step++) {
        torch->position.y = 16.5f + 4 * (float)step;
        torch->source_radius = step % 2 ? 3 : 0;
        SDL_Surface *picture = lit(state, &s);
        assert_area(picture, (SDL_Rect){0, 0, 80, 16}, 0);
        assert_red(picture, 40, 100, falloff(20.5, 0, 60));
        for (int y = 16; y < 80; y++)
            assert_red(picture, 40, y, falloff(0, fmax(torch->position.y - y - 0.5, 0), 60));
        SDL_FreeSurface(picture);
    }
    scene_free(&s);
}

/* The line from the lamp, 24 high and 30 away, leaves the prop's top at 28: so z = 24 - 16 * 30/28.
 */
static void a_prop_against_a_wall_leaves_no_stripe(void **state)
{
    scene s = house_front();
    add_even_light(&s, 40, 110, 500)->height = 24;
    scene_add_occluder(&s, scene_box(&s, 34, 82, 46, 90))->height = 8;
    SDL_Surface *picture = lit(state, &s);
    assert_area(picture, (SDL_Rect){0, 16, 80, 56}, 255);
    assert_area(picture, (SDL_Rect){35, 74, 10, 6}, 0);
    finish(&s, picture);
}

static void a_block_shows_its_top_and_its_front(void **state)
{
    scene s = scene_of_map("...../...../...../..1../...../.....");
    scene_add_kind(&s, TL_TILE_WALL)->rise = 24;
    scene_add_light(&s, 40.5f, 84, 90);
    SDL_Surface *picture = lit(state, &s);
    for (int y = 0; y < 64; y++)
        assert_red(picture, 40, y,
                   y < 24   ? 0
                   : y < 40 ? falloff(84 - (y + 24.5), 0, 90)
                            : falloff(20, 64 - (y + 0.5), 90));
    finish(&s, picture);
}

static void a_heros_head_is_not_in_the_shadow_behind_him(void **state)
{
    scene s = scene_of_map("...../...../#####/...../...../.....");
    add_even_light(&s, 40, 90, 500);
    scene_add_billboard(&s, 40, 56, 12, 44);
    scene_add_shadow(&s, 40, 50, 0);
    SDL_Surface *picture = lit(state, &s);
    assert_area(picture, (SDL_Rect){34, 12, 12, 44}, 255);
    assert_area(picture, (SDL_Rect){0, 0, 34, 32}, 0);
    finish(&s, picture);
}

/* The lamp's own circle is far below the screen, and so is each foot. */
static void a_foot_off_screen_lights_a_head_on_screen(void **state)
{
    enum {
        BILLBOARD,
        BLOCK,
        FACE
    };
    for (int kind = BILLBOARD; kind <= FACE; kind++) {
        scene s = scene_of_floor(5, 20);
        s.height = 48;
        add_even_light(&s, 40, 260, 40)->height = 230;
        tl_tile_def *wall = scene_add_kind(&s, TL_TILE_WALL);
        wall->height = 240;
        if (kind == BILLBOARD)
            scene_add_billboard(&s, 40, 240, 16, 224);
        wall->rise = kind == BLOCK ? 224 : 0;
        wall->face = kind == FACE ? TL_FACE_SOUTH : TL_FACE_NONE;
        for (int row = kind == BLOCK ? 14 : 1; row < 15 && kind != BILLBOARD; row++)
            *scene_tile(&s, 2, row) = 1;
        SDL_Surface *picture = lit(state, &s);
        assert_area(picture, (SDL_Rect){32, 16, 16, 32}, 255);
        assert_area(picture, (SDL_Rect){0, 0, 32, 48}, 0);
        finish(&s, picture);
    }
}

/* From a lamp on the floor, h is twice the height, so a shadow ends at twice the foot's distance.
 */
static void a_billboard_off_screen_casts_a_shadow_that_ends(void **state)
{
    scene s = scene_of_floor(8, 4);
    add_even_light(&s, -200, 32, 1000);
    scene_add_billboard(&s, -60, 32, 14, 20)->shadow = 0.6f;
    SDL_Surface *picture = lit(state, &s);
    assert_area(picture, (SDL_Rect){0, 23, 79, 18}, 0.4 * 255);
    assert_area(picture, (SDL_Rect){81, 0, 47, 64}, 255);
    assert_area(picture, (SDL_Rect){0, 0, 128, 17}, 255);
    finish(&s, picture);
}

static void silhouettes_in_the_sun_unite(void **state)
{
    scene s = scene_of_floor(8, 5);
    s.sun = (tl_sun){0, 45, {1, 1, 1}, 1, .shadow = 0.8f};
    scene_add_billboard(&s, 10, 60, 12, 50)->shadow = 0.5f;
    scene_add_billboard(&s, 30, 60, 12, 50)->shadow = 0.25f;
    SDL_Surface *picture = lit(state, &s);
    assert_area(picture, (SDL_Rect){11, 61, 48, 4}, 255 * (1 - 0.8 * 0.5));
    assert_area(picture, (SDL_Rect){61, 55, 18, 10}, 255 * (1 - 0.8 * 0.25));
    assert_area(picture, (SDL_Rect){81, 0, 47, 80}, 255);
    /* The second stands in the first one's shadow from foot to head. */
    assert_area(picture, (SDL_Rect){24, 10, 12, 50}, 255 * (1 - 0.8 * 0.5));
    assert_area(picture, (SDL_Rect){4, 10, 12, 50}, 255);
    finish(&s, picture);
}

static void a_frame_of_an_atlas_is_flipped_and_blended(void **state)
{
    scene s = scene_of_floor(5, 6);
    s.atlas = picture_create(4, 3, WHITE);
    *picture_pixel(s.atlas, 1, 1) = 0x40ffffffu;
    *picture_pixel(s.atlas, 2, 1) = 0;
    add_even_light(&s, 40, 90, 30)->height = 100;
    tl_billboard_def *def = scene_add_billboard(&s, 40, 80, 20, 70);
    def->source = (SDL_Rect){1, 1, 2, 1};
    for (int flipped = 0; flipped < 2; flipped++) {
        def->flipped = flipped;
        SDL_Surface *picture = lit(state, &s);
        assert_area(picture, (SDL_Rect){30, 10, 10, 40}, flipped ? 0 : 0x40);
        assert_area(picture, (SDL_Rect){40, 10, 10, 40}, flipped ? 0x40 : 0);
        SDL_FreeSurface(picture);
    }
    scene_free(&s);
}

/* Turned a quarter and doubled: the foot is at (40, 90) on the screen, and the picture upright. */
static void heights_go_up_the_screen_under_any_transform(void **state)
{
    scene s = scene_of_floor(5, 6);
    s.transform = (tl_transform){0, 2, -2, 0, 60, 70};
    add_even_light(&s, 14, 10, 8)->height = 100;
    scene_add_billboard(&s, 10, 10, 6, 40);
    SDL_Surface *picture = lit(state, &s);
    assert_area(picture, (SDL_Rect){34, 10, 12, 80}, 255);
    assert_area(picture, (SDL_Rect){0, 0, 80, 10}, 0);
    assert_area(picture, (SDL_Rect){46, 0, 34, 80}, 0);
    finish(&s, picture);
}

static void assert_alike(const SDL_Surface *picture, const SDL_Surface *other, SDL_Rect area)
{
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            assert_red(picture, x, y, picture_red(other, x, y));
}

/* A wall whose upper half is a billboard, against one that is all face. */
static void a_gable_joins_its_face(void **state)
{
    scene s = house_front();
    s.sun = (tl_sun){200, 30, {1, 1, 1}, 0.5f, .shadow = 0.8f};
    scene_add_light(&s, 30, 100, 90)->height = 12;
    scene_add_light(&s, 60, 70, 50)->intensity = 0.3f;
    scene_add_occluder(&s, scene_box(&s, 34, 85, 40, 90));
    SDL_Surface *whole = lit(state, &s);
    s.world.face_height = 32;
    tl_billboard_def *gable = scene_add_billboard(&s, 40, 80.125f, 80, 32);
    gable->kind = TL_BILLBOARD_FACE;
    gable->offset.y = -32.125f;
    gable->base = 80;
    gable->shadow = 0;
    SDL_Surface *picture = lit(state, &s);
    assert_alike(picture, whole, (SDL_Rect){0, 0, s.width, s.height});
    SDL_FreeSurface(whole);
    finish(&s, picture);
}

/* Strips over walls, shadows and a hero, against an empty field. One lamp's room is out of view. */
static void a_roof_in_strips_is_lit_as_open_ground(void **state)
{
    const tl_transform cameras[] = {
        {1, 0, 0, 1, 0, 0.5}, {1, 0.5, -1, 0.5, 40, 0}, {0, 1, -1, 0, 80.5, 0}};
    for (int i = 0; i < COUNT_OF(cameras); i++) {
        scene s = scene_of_floor(12, 6);
        s.width = 80;
        s.transform = cameras[i];
        s.sun = (tl_sun){20, 30, {1, 1, 1}, 0.2f, .shadow = 0.8f};
        scene_add_light(&s, 40, 40, 50)->cone = 200;
        scene_add_light(&s, 168, 40, 160);
        SDL_Surface *open = lit(state, &s);
        scene_add_kind(&s, TL_TILE_WALL);
        for (int cell = 0; cell < 9; cell++)
            *scene_tile(&s, 9 + cell % 3, 1 + cell / 3) = cell == 4 ? 0 : 1;
        *scene_tile(&s, 1, 2) = 1;
        scene_add_shadow(&s, 40, 50, 0);
        for (int row = -2; row < 6; row++)
            scene_add_billboard(&s, 40, 32 * (float)row + 16, 400, 32)->kind =
                TL_BILLBOARD_OVERHEAD;
        scene_add_billboard(&s, 50, 60, 12, 44);
        SDL_Surface *picture = lit(state, &s);
        assert_alike(picture, open, (SDL_Rect){0, 0, s.width, s.height});
        SDL_FreeSurface(open);
        finish(&s, picture);
    }
}

static void unlit_is_white_under_any_look(void **state)
{
    const tl_look looks[] = {{0}, {.roll_off = 0.8f}, {.bands = 3}};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        scene s = house_front();
        s.look = looks[i];
        s.world.ambient = (tl_color){0.2f, 0.2f, 0.2f};
        scene_add_light(&s, 20, 100, 20)->mode = TL_LIGHT_DARKEN;
        scene_add_shadow(&s, 20, 90, 0);
        scene_add_billboard(&s, 72, 100, 16, 40);
        scene_add_billboard(&s, 40, 112, 80, 112)->kind = TL_BILLBOARD_UNLIT;
        SDL_Surface *picture = lit(state, &s);
        assert_area(picture, (SDL_Rect){0, 0, 64, 112}, 255);
        assert_area(picture, (SDL_Rect){64, 60, 16, 40}, 0.2 * 255);
        finish(&s, picture);
    }
}

static SDL_Surface *picture_from_queries(const scene *s, const tl_world *world)
{
    SDL_Surface *picture = picture_create(s->width, s->height, WHITE);
    for (int y = 0; y < s->height; y++) {
        for (int x = 0; x < s->width; x++) {
            const tl_color light =
                tl_world_get_light(world, (tl_vec2){s->camera.x + ((float)x + 0.5f) / s->zoom,
                                                    s->camera.y + ((float)y + 0.5f) / s->zoom});
            *picture_pixel(picture, x, y) = 0xff000000u | (Uint32)lroundf(255 * light.r) << 16 |
                                            (Uint32)lroundf(255 * light.g) << 8 |
                                            (Uint32)lroundf(255 * light.b);
        }
    }
    return picture;
}

static void queries_give_the_picture(void **state)
{
    const unsigned left_out = WITH(VOLUMES) | WITH(NORMALS) | WITH(OVERBRIGHT) | WITH(TRANSFORMS);
    const seeds range = rig_seeds(*state, 18);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = featured_scene(seed, some_features(seed, UPRIGHT_FEATURES, 1 + (int)seed % 2) |
                                           some_features(~seed, ALL_FEATURES & ~left_out, 4));
        s.width /= 2;
        s.height /= 2;
        s.zoom /= 2;
        tl_world *world = scene_build_world(&s);
        const framing frame = plain_framing(&s);
        assert_matches_and_free(&s, &frame, picture_from_queries(&s, world));
        tl_destroy_world(world);
        scene_free(&s);
    }
}

static void a_sample_leaves_out_what_stands_in_front_but_not_its_shadow(void **state)
{
    (void)state;
    scene s = scene_of_floor(5, 6);
    add_even_light(&s, 40, 90, 500);
    scene_add_billboard(&s, 40, 60, 12, 40)->shadow = 0.75f;
    tl_world *world = scene_build_world(&s);
    tl_light_sample behind;
    assert_ok(tl_world_sample_light(world, &(tl_vec2){40, 45}, 1, &behind));
    assert_float_equal(behind.mask.r, 1, 0.01);
    assert_float_equal(behind.light.r, 0.25, 0.01);
    tl_light_share share;
    int count;
    assert_ok(tl_world_list_lights(world, (tl_vec2){40, 45}, &share, 1, &count));
    assert_int_equal(count, 1);
    assert_float_equal(share.color.r, 0.25, 0.01);
    tl_destroy_world(world);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(light_fades_up_a_face_from_the_lamps_height),
        cmocka_unit_test(above_face_height_is_wall_top),
        cmocka_unit_test(a_torch_on_a_face_never_lights_the_room_behind),
        cmocka_unit_test(a_prop_against_a_wall_leaves_no_stripe),
        cmocka_unit_test(a_block_shows_its_top_and_its_front),
        cmocka_unit_test(a_heros_head_is_not_in_the_shadow_behind_him),
        cmocka_unit_test(a_foot_off_screen_lights_a_head_on_screen),
        cmocka_unit_test(a_billboard_off_screen_casts_a_shadow_that_ends),
        cmocka_unit_test(silhouettes_in_the_sun_unite),
        cmocka_unit_test(a_frame_of_an_atlas_is_flipped_and_blended),
        cmocka_unit_test(heights_go_up_the_screen_under_any_transform),
        cmocka_unit_test(a_gable_joins_its_face),
        cmocka_unit_test(a_roof_in_strips_is_lit_as_open_ground),
        cmocka_unit_test(unlit_is_white_under_any_look),
        cmocka_unit_test(queries_give_the_picture),
        cmocka_unit_test(a_sample_leaves_out_what_stands_in_front_but_not_its_shadow),
    };
    return RUN_ON_RIG(tests);
}
