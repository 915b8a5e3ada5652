/* No light gets past walls, doors, glass or roofs that would stop a hard light's. */
#include "support/random.h"
#include "support/rig.h"

#include <math.h>

/* A room about tile (3, 3). Tile 1 is floor inside it, and 2 a doorway. */
static const char *const rooms[] = {
    "......./.#####./.#111#./.#111#./.#111#./.#####./.......",
    "...#.../..#1#../.#111#./#11111#/.#111#./..#1#../...#...",
    "......./......./...#.../..#1#../...#.../......./.......",
    "......./.##2##./.#111#./.211#../.#111#./.#####./.......",
};

static scene sealed_room(int index)
{
    static const tl_vec2 leaf[] = {{0, 0}, {16, 0}};
    scene s = scene_of_map(rooms[index]);
    scene_add_kind(&s, TL_TILE_FLOOR);
    scene_add_kind(&s, TL_TILE_FLOOR);
    if (SDL_strchr(rooms[index], '2')) {
        /* Each door only just meets its posts. */
        scene_add_occluder(&s, scene_box(&s, 48, 22, 64, 26));
        scene_add_occluder(&s, (tl_shape){leaf, 2, .position = {24, 48}, .rotation = 90});
    }
    s.camera = (tl_vec2){-8, -8};
    s.width = s.height = 128;
    return s;
}

static void assert_dark_outside(const scene *s, const SDL_Surface *picture)
{
    const framing frame = plain_framing(s);
    for (int i = 0; i < s->width * s->height; i++) {
        const int x = i % s->width, y = i / s->width;
        const cell tile = reference_cell(&s->world, point_shown(s, &frame, x, y));
        const tl_tile_def *def = reference_tile(s, tile);
        const bool is_outside =
            def->kind == TL_TILE_FLOOR && def != s->kinds && def != s->kinds + 1;
        if (is_outside && picture_red(picture, x, y) != 0) {
            scene_print(s);
            require(false, "pixel (%d, %d) is %d", x, y, picture_red(picture, x, y));
        }
    }
}

static void sealed_rooms_leak_nothing(void **state)
{
    static const float sizes[] = {0.01f, 1, 7.9f, 8, 13, 40, 1000, TL_MAX_DISTANCE};
    const rig *r = *state;
    const seeds range = rig_seeds(r, 1280);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = sealed_room((int)seed % COUNT_OF(rooms));
        dice d = {s.seed = seed};
        s.world.walls = random_int(&d, 0, 1) ? TL_WALLS_LIT : TL_WALLS_DARK;
        tl_light_def *light = scene_add_light(&s, 0, 0, 256);
        /* Often on a tile's edge or corner, which belongs to the tile to its south-east. */
        do {
            const float fineness = random_int(&d, 0, 1) ? 0.125f : 64;
            light->position.x = floorf(random_float(&d, 0, 111) * fineness) / fineness;
            light->position.y = floorf(random_float(&d, 0, 111) * fineness) / fineness;
        } while (*scene_tile(&s, (int)light->position.x / 16, (int)light->position.y / 16) != 1);
        light->falloff = TL_FALLOFF_NONE;
        light->intensity = 4;
        light->direction = 15 * (float)random_int(&d, 0, 23);
        const float size = sizes[random_int(&d, 0, COUNT_OF(sizes) - 1)];
        *(random_int(&d, 0, 3) ? &light->source_radius : &light->length) = size;
        /* A line runs on through any door that is not a wall. */
        for (int i = 0; i < s.occluder_count; i++)
            s.occluders[i].is_wall = light->length > 0 || seed % 8 < 4;
        SDL_Surface *picture = light_scene(r, &s, NULL);
        assert_dark_outside(&s, picture);
        assert_int_equal(
            picture_red(picture, (int)light->position.x + 8, (int)light->position.y + 8), 255);
        SDL_FreeSurface(picture);
        scene_free(&s);
    }
}

/* Closes the doorway from (80, 48) to (96, 64) with one thing or two, which pass no red. */
static void close_doorway(dice *d, scene *s, float height)
{
    const tl_color cyan = {0, 1, 1};
    const int kind = random_int(d, 0, 3);
    if (kind == 0) {
        const bool is_glass = random_int(d, 0, 1);
        tl_tile_def *tile = scene_add_kind(s, is_glass ? TL_TILE_GLASS : TL_TILE_WALL);
        tile->tint = cyan;
        tile->height = is_glass ? 0 : height;
        *scene_tile(s, 5, 3) = (uint8_t)s->kind_count;
        return;
    }
    const float left = 80 + 2 * (float)random_int(d, 0, 7), right = left + 2;
    const float joint = kind == 1 ? 64 : random_float(d, 50, 62);
    for (int part = 0; part < (kind == 1 ? 1 : 2); part++) {
        const float top = part ? joint : 48, bottom = part ? 64 : joint;
        const tl_vec2 *ends = scene_keep_points(s, (tl_vec2[]){{right, top}, {right, bottom}}, 2);
        tl_occluder_def *pane =
            scene_add_occluder(s, kind == 3 ? (tl_shape){ends, .point_count = 2}
                                            : scene_box(s, left, top, right, bottom));
        pane->height = height;
        pane->tint = random_int(d, 0, 1) ? cyan : (tl_color){0, 0, 0};
    }
}

static void soft_light_gets_round_no_pane_or_low_gate(void **state)
{
    /* Smooth edges that should cancel do so only to the accuracy of a picture. */
    const int most = scenes_are_aliased ? 0 : 2;
    const seeds range = rig_seeds(*state, 600);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = scene_of_map("######/#1111#/#1111#/#1111./#1111#/#1111#/######");
        dice d = {s.seed = seed};
        scene_add_kind(&s, TL_TILE_FLOOR);
        s.width = 192;
        s.world.walls = (tl_walls)random_int(&d, 0, 1);
        /* So little below the lamp that even a gate at its very foot shades all the picture. */
        close_doorway(&d, &s, 15.999f);
        tl_light_def *light = scene_add_light(&s, 0, 0, 256);
        light->position.x = random_float(&d, 16, 79.5f);
        light->position.y = random_float(&d, 16, 96);
        light->falloff = TL_FALLOFF_NONE;
        light->height = 16;
        light->direction = random_float(&d, 0, 360);
        if (seed % 3)
            light->source_radius = random_float(&d, 1, 20);
        else /* A line that ran through the doorway would truly shine from outside. */
            light->length = fminf(random_float(&d, 2, 60), 2 * (79.6f - light->position.x));
        SDL_Surface *picture = light_scene(*state, &s, NULL);
        for (int i = 0; i < s.width * s.height; i++) {
            const int x = i % s.width, y = i / s.width;
            if (x >= 96 && picture_red(picture, x, y) > most) {

                scene_print(&s);
                require(false, "pixel (%d, %d) is %d", x, y, picture_red(picture, x, y));
            }
        }
        SDL_FreeSurface(picture);
        scene_free(&s);
    }
}

/* The tube is on a pillar's west face and slants into it, however close to the corner that is. */
static void a_line_on_a_face_does_not_get_round_the_corner(void **state)
{
    for (int i = 0; i < 24; i++) {
        scene s = scene_of_map("....../....../..#.../....../......");
        s.world.walls = (tl_walls)(i % 2);
        tl_light_def *light = scene_add_light(&s, 32, 32 + powf(4, (float)(i % 6 - 5)), 200);
        light->falloff = TL_FALLOFF_NONE;
        light->length = 30;
        const int turn = i / 6;
        light->direction = 15 + 20 * (float)turn;
        SDL_Surface *picture = light_scene(*state, &s, NULL);
        assert_int_equal(picture_red(picture, 80, 28), 0);
        assert_int_equal(picture_red(picture, 4, 40), 255);
        SDL_FreeSurface(picture);
        scene_free(&s);
    }
}

/* Unless it lies along the pane, half of the line is inside, and is tinted on its way back out. */
static void each_part_of_a_line_on_a_pane_has_its_own_tint(void **state)
{
    for (int direction = 0; direction < 360; direction += 30) {
        scene s = scene_of_map("...../...../11111/...../.....");
        scene_add_kind(&s, TL_TILE_GLASS)->tint = (tl_color){0.4f, 1, 1};
        tl_light_def *light = scene_add_light(&s, 40, 32, 200);
        light->falloff = TL_FALLOFF_NONE;
        light->length = 12;
        light->direction = (float)direction;
        SDL_Surface *picture = light_scene(*state, &s, NULL);
        assert_float_equal(picture_red(picture, 30, 4), ((direction + 90) % 180 ? 178.5 : 255),
                           0.6);
        assert_in_range(picture_red(picture, 30, 70), 101, 103);
        SDL_FreeSurface(picture);
        scene_free(&s);
    }
}

static void a_roof_keeps_out_a_lamp_above_it(void **state)
{
    scene s = scene_of_map("......../.####.../.#11#.../.#11#.../.####.../........");
    scene_add_kind(&s, TL_TILE_FLOOR)->roof = 32;
    scene_add_occluder(&s, scene_box(&s, 34, 34, 40, 40))->height = 8;
    scene_add_occluder(&s, scene_box(&s, 34, 54, 40, 60))->height = 40;
    tl_light_def *lamp = scene_add_light(&s, 0, 48, 400);
    lamp->falloff = TL_FALLOFF_NONE;
    lamp->height = 96;
    for (int i = 0; i < 4; i++) {
        lamp->position.x = i % 2 ? 48 : 0;
        lamp->source_radius = i < 2 ? 0 : 3;
        SDL_Surface *picture = light_scene(*state, &s, NULL);
        assert_int_equal(picture_red(picture, 56, 48), 0);
        assert_int_equal(picture_red(picture, 37, 37), 0);
        assert_int_equal(picture_red(picture, 37, 57), 255); /* a chimney */
        /* From x = 0, the roof's edge at 64 shades as far as 64 * 96 / (96 - 32). */
        assert_int_equal(picture_red(picture, 94, 48), i % 2 ? 255 : 0);
        assert_int_equal(picture_red(picture, 100, 48), 255);
        SDL_FreeSurface(picture);
    }
    lamp->height = 32;
    SDL_Surface *picture = light_scene(*state, &s, NULL);
    assert_int_equal(picture_red(picture, 56, 48), 255);
    SDL_FreeSurface(picture);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(sealed_rooms_leak_nothing),
        cmocka_unit_test(soft_light_gets_round_no_pane_or_low_gate),
        cmocka_unit_test(a_line_on_a_face_does_not_get_round_the_corner),
        cmocka_unit_test(each_part_of_a_line_on_a_pane_has_its_own_tint),
        cmocka_unit_test(a_roof_keeps_out_a_lamp_above_it),
    };
    return RUN_ON_RIG(tests);
}
