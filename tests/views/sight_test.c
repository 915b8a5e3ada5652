/* A view with a sight shows what its viewers see, what its fog remembers, and nothing else. */
#include "support/camera.h"
#include "support/featured_scenes.h"
#include "support/rig.h"
#include "support/span.h"
#include "support/upright.h"

#include <math.h>
#include <tilelight/query.h>

static int red_at(const SDL_Surface *picture, int x, int y)
{
    return (int)(((const Uint32 *)picture->pixels)[y * picture->w + x] >> 16 & 0xff);
}

static tl_viewer viewer_at(float x, float y, float range)
{
    tl_viewer viewer = tl_default_viewer();
    viewer.position = (tl_vec2){x, y};
    viewer.range = range;
    return viewer;
}

/* Two rooms, 64 pixels wide, with a wall from x = 64 to 80 between them. */
static scene two_rooms(void)
{
    scene s = scene_of_map("....#..../....#..../....#....");
    s.world.ambient = (tl_color){0.8f, 0.8f, 0.8f};
    return s;
}

static double share_seen(const source *eye, double range, point at)
{
    return fmin(fmax(8 * (1 - reference_distance(eye, at) / range), 0), 1) *
           reference_sees(eye, at);
}

static void each_pixel_shows_as_much_as_a_viewer_sees_of_it(void **state)
{
    const rig *r = *state;
    for (unsigned seed = 1; seed <= (r->renderer ? 10 : 100); seed++) {
        dice d = {seed};
        scene s = scene_of_floor(10, 8);
        for (int i = 0; i < 12; i++)
            *scene_tile(&s, random_int(&d, 0, 9), random_int(&d, 0, 7)) = 1;
        s.world.ambient = (tl_color){0.8f, 0.8f, 0.8f};
        s.world.walls = (tl_walls)(seed % 2);
        stage st = stage_open(r, &s, NULL);
        const tl_viewer viewer = viewer_at(random_float(&d, 0, 160), random_float(&d, 0, 128),
                                           random_float(&d, 40, 150));
        assert_ok(
            tl_view_set_sight(st.view, &(tl_sight){.viewers = &viewer, .viewer_count = 1}, NULL));
        SDL_Surface *picture = stage_light(&st);

        /* Walls are seen even where lamps leave them dark. */
        s.world.walls = TL_WALLS_LIT;
        const source eye =
            reference_source(&s, &(tl_light_def){viewer.position, .layers = TL_ALL_LAYERS});
        for (int i = 0; i < s.width * s.height; i++) {
            const int x = i % s.width, y = i / s.width;
            const point at = {x + 0.5, y + 0.5};
            const double expected = 204 * share_seen(&eye, viewer.range, at);
            require(
                fabs(red_at(picture, x, y) - expected) <= 2 || reference_edge_is_near(&eye, at, 1),
                "seed %u: (%d, %d) is %d, not %.1f", seed, x, y, red_at(picture, x, y), expected);
        }
        SDL_FreeSurface(picture);
        stage_close(&st);
        scene_free(&s);
    }
}

/* For a scene with one billboard, in which all that is lit has 204. */
static double red_seen_by_foot(const terrain *land, const source *eye, double range, point at)
{
    const spot ground = spot_shown(land, at);
    const double alpha = billboard_cover(land, 0, &ground);
    const spot front = spot_on_billboard(land, 0, at);
    const double light = front.kind == TL_BILLBOARD_UNLIT ? 204 + alpha * (255 - 204) : 204;
    return light * ((1 - alpha) * share_seen(eye, range, ground.foot) +
                    alpha * share_seen(eye, range, front.foot));
}

static void check_seen_by_foot(const stage *st, const source *eye, double range)
{
    const scene *s = st->scene;
    SDL_Surface *picture = stage_light(st);
    const framing frame = plain_framing(s);
    terrain land = terrain_of(s);
    for (int i = 0; i < s->width * s->height; i++) {
        const int x = i % s->width, y = i / s->width, red = red_at(picture, x, y);
        const point at = point_shown(s, &frame, x, y);
        span seen = span_of(red_seen_by_foot(&land, eye, range, at));
        for (int probe = 0; red < seen.low - 2 || red > seen.high + 2; probe++) {
            if (probe == PROBE_COUNT)
                scene_print(s);
            require(probe < PROBE_COUNT, "from (%g, %g), (%d, %d) is %d, not %.1f..%.1f",
                    eye->position.x, eye->position.y, x, y, red, seen.low, seen.high);
            const point near = terrain_probe(&land, at, 1 / camera_least_zoom(s), probe);
            seen = span_union(seen, span_of(red_seen_by_foot(&land, eye, range, near)));
        }
    }
    terrain_free(&land);
    SDL_FreeSurface(picture);
}

static void upright_things_are_seen_with_their_feet(void **state)
{
    const rig *r = *state;
    const seeds range = rig_seeds(r, 60);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        const unsigned sometimes = UPRIGHT_FEATURES | WITH(TRANSFORMS);
        scene s = featured_scene(seed, WITH(BILLBOARDS) | some_features(seed, sometimes, 2));
        s.light_count = 0;
        s.billboard_count = 1;
        s.world.ambient = (tl_color){0.8f, 0.8f, 0.8f};
        dice d = {seed};
        tl_vec2 at = random_place(&d, &s);
        while (reference_tile(&s, reference_cell(&s.world, point_of(at)))->kind == TL_TILE_WALL)
            at = random_place(&d, &s);
        const tl_viewer viewer = viewer_at(at.x, at.y, random_float(&d, 30, 90) / s.zoom);
        stage st = stage_open(r, &s, NULL);
        assert_ok(
            tl_view_set_sight(st.view, &(tl_sight){.viewers = &viewer, .viewer_count = 1}, NULL));
        s.world.walls = TL_WALLS_LIT;
        const source eye = reference_source(&s, &(tl_light_def){at, .layers = TL_ALL_LAYERS});
        check_seen_by_foot(&st, &eye, viewer.range);
        stage_close(&st);
        scene_free(&s);
    }
}

/* A wall from y = 32 to 96, with a billboard in the room behind it and one in the yard in front. */
static void fog_remembers_a_whole_face_and_billboards_by_their_feet(void **state)
{
    const rig *r = *state;
    scene s =
        scene_of_map("......./......./#######/#######/#######/#######/......./......./.......");
    s.world.face_height = 64;
    s.world.ambient = (tl_color){0.8f, 0.8f, 0.8f};
    scene_add_billboard(&s, 24, 120, 16, 116);
    scene_add_billboard(&s, 88, 24, 16, 20)->offset.y = 100;
    stage st = stage_open(r, &s, NULL);
    tl_fog *fog = tl_create_fog(st.world, NULL);
    const tl_viewer viewer = viewer_at(56, 120, 500);
    for (int viewers = 1; viewers >= 0; viewers--) {
        assert_ok(tl_fog_update(fog, &viewer, viewers, NULL));
        assert_ok(tl_view_set_sight(st.view, &(tl_sight){&viewer, viewers, fog, {0.4f, 0.4f, 0.4f}},
                                    NULL));
        SDL_Surface *picture = stage_light(&st);
        const int shown = viewers ? 204 : 102;
        for (int y = 0; y < 120; y++) {
            assert_in_range(red_at(picture, 56, y) + 1, y < 32 ? 1 : shown, y < 32 ? 1 : shown + 2);
            assert_in_range(red_at(picture, 24, y) + 1, y < 4 ? 1 : shown, y < 4 ? 1 : shown + 2);
        }
        assert_int_equal(red_at(picture, 88, 112), 0);
        for (int row = 0; row < s.world.rows; row++)
            assert_int_equal(tl_fog_get_state(fog, 3, row), row < 2   ? TL_FOG_UNSEEN
                                                            : viewers ? TL_FOG_VISIBLE
                                                                      : TL_FOG_REMEMBERED);
        SDL_FreeSurface(picture);
    }
    tl_destroy_fog(fog);
    stage_close(&st);
    scene_free(&s);
}

static void a_lit_room_behind_a_wall_stays_hidden_until_a_viewer_is_there(void **state)
{
    const rig *r = *state;
    scene s = two_rooms();
    scene_add_light(&s, 112, 24, 60);
    stage st = stage_open(r, &s, NULL);
    const tl_volume_def volume = {{.radius = 10, .position = {30, 24}}, {1, 0, 0}, 1, 200, false};
    assert_ok(tl_world_set_sun(st.world, &(tl_sun){0}, NULL));
    assert_int_not_equal(tl_create_volume(st.world, &volume, NULL).value, 0);
    tl_viewer viewers[2] = {viewer_at(8, 24, 500), viewer_at(90, 24, 500)};
    viewers[1].cone = 90;
    for (int count = 1; count <= 2; count++) {
        assert_ok(tl_view_set_sight(st.view, &(tl_sight){.viewers = viewers, .viewer_count = count},
                                    NULL));
        SDL_Surface *picture = stage_light(&st);
        assert_int_equal(red_at(picture, 20, 4), 204);
        assert_int_equal(red_at(picture, 55, 24), 255);
        assert_int_equal(red_at(picture, 130, 24), count == 1 ? 0 : 255);
        assert_int_equal(red_at(picture, 130, 4), count == 1 ? 0 : 255);
        assert_int_equal(red_at(picture, 84, 24), 0);
        SDL_FreeSurface(picture);
    }
    assert_ok(tl_view_set_sight(st.view, NULL, NULL));
    SDL_Surface *picture = stage_light(&st);
    assert_int_equal(red_at(picture, 84, 24), 255);
    SDL_FreeSurface(picture);
    stage_close(&st);
    scene_free(&s);
}

static void fog_shows_remembered_tiles_with_smooth_edges_and_none_of_their_light(void **state)
{
    const rig *r = *state;
    scene s = two_rooms();
    scene_add_light(&s, 104, 24, 20);
    stage st = stage_open(r, &s, NULL);
    tl_fog *fog = tl_create_fog(st.world, NULL);
    const tl_viewer viewer = viewer_at(8, 24, 500);
    assert_ok(tl_view_set_sight(st.view, &(tl_sight){&viewer, 1, fog, {0.4f, 0.4f, 0.4f}}, NULL));
    SDL_Surface *picture = stage_light(&st);
    assert_int_equal(red_at(picture, 104, 24), 0);
    SDL_FreeSurface(picture);

    /* The view follows the fog, and keeps it alive. */
    assert_ok(tl_fog_reveal(fog, &(SDL_Rect){0, 0, 8, 3}));
    tl_destroy_fog(fog);
    picture = stage_light(&st);
    assert_int_equal(red_at(picture, 20, 24), 204);
    for (int x = 80; x < 144; x++) {
        /* It falls from the last tile's centre, at 120, to its side, and the kinks are rounded. */
        const double expected = 102 * fmin(fmax((128 - (x + 0.5)) / 8, 0), 1);
        require(fabs(red_at(picture, x, 24) - expected) <= (x < 116 || x >= 128 ? 1 : 7),
                "x = %d is %d, not %.1f", x, red_at(picture, x, 24), expected);
    }
    SDL_FreeSurface(picture);
    stage_close(&st);
    scene_free(&s);
}

static void ground_in_sight_is_no_darker_than_remembered_ground(void **state)
{
    const rig *r = *state;
    scene s = two_rooms();
    s.world.ambient = (tl_color){0.05f, 0.6f, 0};
    stage st = stage_open(r, &s, NULL);
    tl_fog *fog = tl_create_fog(st.world, NULL);
    assert_ok(tl_fog_reveal(fog, NULL));
    const tl_viewer viewer = viewer_at(8, 24, 40);
    assert_ok(tl_view_set_sight(st.view, &(tl_sight){&viewer, 1, fog, {0.2f, 0.2f, 0.2f}}, NULL));
    SDL_Surface *picture = stage_light(&st);
    for (int x = 12; x < 130; x++)
        assert_in_range(red_at(picture, x, 24), 50, 52);
    assert_int_equal(((const Uint32 *)picture->pixels)[24 * picture->w + 20] >> 8 & 0xff, 153);
    SDL_FreeSurface(picture);
    tl_destroy_fog(fog);
    stage_close(&st);
    scene_free(&s);
}

/* A straight wall right across the map. Its far face is where `x . normal = far`. */
typedef struct thin_wall {
    point normal;
    double near, far;
} thin_wall;

static thin_wall add_shaped_tiles(scene *s, dice *d)
{
    const float left = (float)random_int(d, 0, 14), right = left + (float)random_int(d, 1, 2);
    tl_tile_def *kind = scene_add_kind(s, TL_TILE_WALL);
    kind->points = scene_box(s, left, 0, right, 16).points;
    kind->point_count = 4;
    for (int row = 0; row < s->world.rows; row++)
        *scene_tile(s, 5, row) = 1;
    return (thin_wall){{1, 0}, 80 + left, 80 + right};
}

static thin_wall add_long_occluder(scene *s, dice *d)
{
    const float width = random_float(d, 0.1f, 5), x = (float)random_int(d, 72, 88);
    tl_shape shape = scene_box(s, 0, -300, width, 300);
    shape.position = (tl_vec2){x, 80};
    shape.rotation = random_int(d, 0, 1) ? 45.0f * random_int(d, 0, 7) : random_float(d, 0, 360);
    scene_add_occluder(s, shape)->is_wall = random_int(d, 0, 1);
    const double angle = shape.rotation * acos(-1) / 180;
    const point normal = {cos(angle), sin(angle)};
    const double near = x * normal.x + 80 * normal.y;
    return (thin_wall){normal, near, near + width};
}

static void look_from(tl_fog *fog, thin_wall wall, double side)
{
    const tl_viewer viewer = viewer_at((float)(80 + side * 40 * wall.normal.x),
                                       (float)(80 + side * 40 * wall.normal.y), 500);
    assert_ok(tl_fog_update(fog, &viewer, 1, NULL));
}

/* Checks the middle of the map, which is clear of the fade at its sides. */
static void check_remembered(stage *st, thin_wall wall, bool knows_both_sides, unsigned seed)
{
    SDL_Surface *picture = stage_light(st);
    for (int i = 0; i < 120 * 120; i++) {
        const int x = 20 + i % 120, y = 20 + i / 120, red = red_at(picture, x, y);
        const double depth = (x + 0.5) * wall.normal.x + (y + 0.5) * wall.normal.y;
        if (knows_both_sides || depth < wall.near - 12)
            require(abs(red - 102) <= 1, "seed %u: (%d, %d) is %d, not 102", seed, x, y, red);
        else if (depth > wall.far + 0.1)
            require(red == 0, "seed %u: (%d, %d) was never seen, but is %d", seed, x, y, red);
        else if (depth < wall.near - 2)
            require(red > 0, "seed %u: (%d, %d) was seen, but is black", seed, x, y);
    }
    SDL_FreeSurface(picture);
}

static void fog_shows_no_floor_behind_a_thin_wall_until_it_is_seen(void **state)
{
    const rig *r = *state;
    const seeds range = rig_seeds(r, 60);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        dice d = {seed};
        scene s = scene_of_floor(10, 10);
        const thin_wall wall = seed % 4 ? add_long_occluder(&s, &d) : add_shaped_tiles(&s, &d);
        stage st = stage_open(r, &s, NULL);
        tl_fog *fog = tl_create_fog(st.world, NULL);
        const tl_sight sight = {.fog = fog, .remembered = {0.4f, 0.4f, 0.4f}};
        assert_ok(tl_view_set_sight(st.view, &sight, NULL));
        look_from(fog, wall, -1);
        check_remembered(&st, wall, false, seed);

        uint8_t bytes[1024];
        SDL_RWops *stream = SDL_RWFromMem(bytes, sizeof bytes);
        assert_ok(tl_fog_save(fog, stream, NULL));
        if (seed % 3)
            look_from(fog, wall, 1);
        else
            assert_ok(tl_fog_reveal(fog, NULL));
        check_remembered(&st, wall, true, seed);
        SDL_RWseek(stream, 0, RW_SEEK_SET);
        assert_ok(tl_fog_restore(fog, stream, NULL));
        check_remembered(&st, wall, false, seed);
        SDL_RWclose(stream);
        tl_destroy_fog(fog);
        stage_close(&st);
        scene_free(&s);
    }
}

/* Walls that end or meet inside a tile take the planner's slower way. */
static void fog_keeps_to_the_corners_of_a_thin_walled_room(void **state)
{
    const rig *r = *state;
    const seeds range = rig_seeds(r, 30);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        dice d = {seed};
        scene s = scene_of_floor(10, 10);
        const float half = random_float(&d, 20, 40), degrees = random_float(&d, 0, 90);
        for (int side = 0; side < 4; side++) {
            tl_shape shape = scene_box(&s, half, -half - 0.1f, half + 0.1f, half + 0.1f);
            shape.position = (tl_vec2){80, 80};
            shape.rotation = degrees + 90 * (float)side;
            scene_add_occluder(&s, shape);
        }
        stage st = stage_open(r, &s, NULL);
        tl_fog *fog = tl_create_fog(st.world, NULL);
        const tl_viewer viewer = viewer_at(80, 80, 500);
        assert_ok(tl_fog_update(fog, &viewer, 1, NULL));
        assert_ok(
            tl_view_set_sight(st.view, &(tl_sight){.fog = fog, .remembered = {1, 1, 1}}, NULL));
        SDL_Surface *picture = stage_light(&st);
        const double c = cos(degrees * acos(-1) / 180), n = sin(degrees * acos(-1) / 180);
        for (int i = 0; i < 160 * 160; i++) {
            const int x = i % 160, y = i / 160, red = red_at(picture, x, y);
            const double u = x - 79.5, v = y - 79.5;
            const double beyond = fmax(fabs(u * c + v * n), fabs(v * c - u * n)) - half;
            require(beyond > 0.2 ? red == 0 : beyond > -2 || red > 0, "seed %u: (%d, %d) is %d",
                    seed, x, y, red);
        }
        SDL_FreeSurface(picture);
        tl_destroy_fog(fog);
        stage_close(&st);
        scene_free(&s);
    }
}

static void a_bad_sight_is_refused_and_changes_nothing(void **state)
{
    scene s = two_rooms();
    stage st = stage_open(*state, &s, NULL), other = stage_open(*state, &s, NULL);
    tl_fog *foreign = tl_create_fog(other.world, NULL);
    const tl_viewer lost = viewer_at(NAN, 0, 10);
    tl_error error;
    assert_int_equal(tl_view_set_sight(NULL, NULL, &error), TL_NULL_ARGUMENT);
    assert_int_equal(tl_view_set_sight(st.view, &(tl_sight){.viewer_count = 1}, &error),
                     TL_NULL_ARGUMENT);
    assert_int_equal(
        tl_view_set_sight(st.view, &(tl_sight){.viewers = &lost, .viewer_count = 1}, &error),
        TL_BAD_POSITION);
    assert_int_equal(tl_view_set_sight(st.view, &(tl_sight){.remembered = {2, 0, 0}}, &error),
                     TL_BAD_FRACTION);
    assert_int_equal(tl_view_set_sight(st.view, &(tl_sight){.fog = foreign}, &error),
                     TL_BAD_OPTION);
    stage_check(&st);
    tl_destroy_fog(foreign);
    stage_close(&other);
    stage_close(&st);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_shows_as_much_as_a_viewer_sees_of_it),
        cmocka_unit_test(upright_things_are_seen_with_their_feet),
        cmocka_unit_test(fog_remembers_a_whole_face_and_billboards_by_their_feet),
        cmocka_unit_test(a_lit_room_behind_a_wall_stays_hidden_until_a_viewer_is_there),
        cmocka_unit_test(fog_shows_remembered_tiles_with_smooth_edges_and_none_of_their_light),
        cmocka_unit_test(ground_in_sight_is_no_darker_than_remembered_ground),
        cmocka_unit_test(fog_shows_no_floor_behind_a_thin_wall_until_it_is_seen),
        cmocka_unit_test(fog_keeps_to_the_corners_of_a_thin_walled_room),
        cmocka_unit_test(a_bad_sight_is_refused_and_changes_nothing),
    };
    return RUN_ON_RIG(tests);
}
