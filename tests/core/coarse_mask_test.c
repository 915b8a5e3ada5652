/* Masks coarser than the screen, smooth or in flat squares, must stay still and leak nothing. */
#include "support/featured_scenes.h"
#include "support/rig.h"

#include <math.h>

static stage open_coarse(const rig *r, scene *s, int mask_scale, float pixel_size)
{
    tl_view_def def = rig_view_def(r);
    def.mask_scale = mask_scale;
    def.pixel_size = pixel_size;
    return stage_open(r, s, &def);
}

static void pan_to(scene *s, SDL_Point pixels)
{
    s->camera = (tl_vec2){(float)(pixels.x - 3) / s->zoom, (float)(pixels.y - 2) / s->zoom};
    s->transform.x = 3 - pixels.x;
    s->transform.y = 2 - pixels.y;
}

/* Pans by whole pixels, and requires each world point to keep its value. */
static void check_pan(const rig *r, scene *s, int mask_scale, float pixel_size, SDL_Point step)
{
    pan_to(s, (SDL_Point){0, 0});
    stage st = open_coarse(r, s, mask_scale, pixel_size);
    SDL_Surface *first = stage_light(&st);
    assert_true(picture_red(first, 12, 12) > 200);
    for (int frame = 1; frame <= 8; frame++) {
        const SDL_Point moved = {frame * step.x, frame * step.y};
        pan_to(s, moved);
        SDL_Surface *picture = stage_light(&st);
        for (int y = 0; y + moved.y < s->height; y++) {
            for (int x = 0; x + moved.x < s->width; x++) {
                const int now = picture_red(picture, x, y);
                const int then = picture_red(first, x + moved.x, y + moved.y);
                require(abs(now - then) <= 2, "scale %d, zoom %g, frame %d: (%d, %d) is %d, was %d",
                        mask_scale, s->zoom, frame, x, y, now, then);
            }
        }
        SDL_FreeSurface(picture);
    }
    SDL_FreeSurface(first);
    stage_close(&st);
}

static void a_panning_camera_does_not_shimmer(void **state)
{
    scene s = scene_of_map("...../..#../.....");
    scene_add_light(&s, 8, 8, 96);
    for (int mask_scale = 2; mask_scale <= 4; mask_scale *= 2) {
        s.zoom = 1;
        check_pan(*state, &s, mask_scale, 0, (SDL_Point){1, 0});
        check_pan(*state, &s, mask_scale, 0, (SDL_Point){0, 1});
        s.zoom = 2;
        check_pan(*state, &s, mask_scale, 0, (SDL_Point){1, 1});
    }
    scene_free(&s);
}

static void a_turned_camera_does_not_shimmer_as_it_pans(void **state)
{
    scene s = scene_of_map("...../..#../.....");
    scene_add_light(&s, 8, 8, 96);
    for (int skewed = 0; skewed < 2; skewed++) {
        s.transform = (tl_transform){0.96, 0.28, skewed ? 0.41 : -0.28, 0.96, 0, 0};
        check_pan(*state, &s, 2, 0, (SDL_Point){1, 1});
        check_pan(*state, &s, 4, 0, (SDL_Point){2, 1});
        check_pan(*state, &s, 1, 3.17f, (SDL_Point){1, 1});
    }
    scene_free(&s);
}

static void check_smooth_mask(const rig *r, scene *s, unsigned features)
{
    s->width *= 2;
    s->height *= 2;
    s->zoom *= 2;
    add_features(s, s->seed, features);
    /* Blending between texels cannot follow a sharp peak, a rim or the clamp at white. */
    for (int i = 0; i < s->light_count; i++) {
        s->lights[i].falloff = TL_FALLOFF_SMOOTH;
        s->lights[i].radius = fmaxf(s->lights[i].radius, 64 / s->zoom);
        s->lights[i].intensity = 0.75f / (float)s->light_count;
    }
    framing frame = rig_framing(r, s);
    frame.mask_scale = s->seed / 2 % 2 ? 4 : 2;
    frame.tolerance += 2;
    stage st = open_coarse(r, s, frame.mask_scale, 0);
    assert_matches_and_free(s, &frame, stage_light(&st));
    stage_close(&st);
}

static void a_smooth_mask_is_close_to_exact_away_from_edges(void **state)
{
    for (unsigned seed = 1; seed <= 40; seed++) {
        scene s = random_scene(seed);
        check_smooth_mask(*state, &s, 0);
        scene_free(&s);
    }
}

static void a_smooth_mask_shows_upright_things_under_any_camera(void **state)
{
    const rig *r = *state;
    const seeds range = rig_seeds(r, 36);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = random_scene(seed);
        /* A coarse mask can leave a lit wall dark if the light all but touches its corner. */
        s.world.walls = TL_WALLS_DARK;
        check_smooth_mask(r, &s, some_features(seed, UPRIGHT_FEATURES | WITH(TRANSFORMS), 2));
        scene_free(&s);
    }
}

enum {
    ROOM_RADIUS = 3,
    ROOM_CENTRE = 5
};

/* Below 0 inside the room, 0 on its wall, above 0 outside. A diamond's tiles meet at corners. */
static int side_of_wall(bool is_diamond, cell tile)
{
    const int across = abs(tile.column - ROOM_CENTRE), down = abs(tile.row - ROOM_CENTRE);
    return (is_diamond ? across + down : SDL_max(across, down)) - ROOM_RADIUS;
}

static scene sealed_room(dice *d, bool is_diamond, bool lit_inside)
{
    scene s = scene_of_floor(2 * ROOM_CENTRE + 1, 2 * ROOM_CENTRE + 1);
    for (int row = 0; row < s.world.rows; row++)
        for (int column = 0; column < s.world.columns; column++)
            *scene_tile(&s, column, row) = !side_of_wall(is_diamond, (cell){column, row});
    while (s.light_count < 3) {
        const float x = random_float(d, 0, (float)s.width), y = random_float(d, 0, (float)s.width);
        const int side = side_of_wall(is_diamond, reference_cell(&s.world, (point){x, y}));
        if (lit_inside ? side < 0 : side > 0)
            scene_add_light(&s, x, y, 400)->intensity = 2;
    }
    return s;
}

/* Whether the floor on the dark side covers a pixel's centre, and all within a pixel of it. */
static bool is_sealed_off(const scene *s, bool is_diamond, bool lit_inside, int x, int y)
{
    const framing frame = plain_framing(s);
    for (int i = 0; i < 9; i++) {
        const point at = point_shown(s, &frame, x + i % 3 - 1, y + i / 3 - 1);
        const int side = side_of_wall(is_diamond, reference_cell(&s->world, at));
        if (lit_inside ? side <= 0 : side >= 0)
            return false;
    }
    return true;
}

static void check_sealed_room(const rig *r, unsigned variant, float zoom)
{
    dice d = {variant};
    const bool is_diamond = variant & 1, lit_inside = variant & 2;
    const int mask_scale = variant & 4 ? 4 : 2;
    scene s = sealed_room(&d, is_diamond, lit_inside);
    s.seed = variant;
    s.world.walls = variant & 8 ? TL_WALLS_DARK : TL_WALLS_LIT;
    s.zoom = zoom;
    s.width = s.height = SDL_min((int)(176 * zoom), 128);
    s.camera.x = s.camera.y = fmaxf(0, 64 - 64 / zoom);
    s.camera.x -= random_float(&d, 0, 4) / zoom;
    s.camera.y -= random_float(&d, 0, 4) / zoom;
    if (variant % 3 == 0)
        add_transform(&d, &s);
    stage st = open_coarse(r, &s, mask_scale, 0);
    SDL_Surface *picture = stage_light(&st);
    int sealed_pixels = 0;
    for (int y = 0; y < s.height; y++) {
        for (int x = 0; x < s.width; x++) {
            if (!is_sealed_off(&s, is_diamond, lit_inside, x, y))
                continue;
            sealed_pixels++;
            if (picture_red(picture, x, y) > 0) {
                scene_print(&s);
                fail_with("scale %d: (%d, %d) is %d behind the wall", mask_scale, x, y,
                          picture_red(picture, x, y));
            }
        }
    }
    assert_true(sealed_pixels > 0);
    SDL_FreeSurface(picture);
    stage_close(&st);
    scene_free(&s);
}

static void no_light_reaches_floor_behind_a_wall(void **state)
{
    static const float zooms[] = {0.11f, 0.19f, 0.25f, 0.43f, 0.7f, 1, 1.9f};
    for (unsigned variant = 0; variant < 16 * COUNT_OF(zooms); variant++)
        check_sealed_room(*state, variant, zooms[variant / 16]);
}

static void assert_squares_are_flat(const scene *s, const framing *frame, const SDL_Surface *lit)
{
    /* A little wider than the two centres, since one on a border may show either square. */
    const double doubt = 1.0 / 64 / s->zoom;
    for (int y = 1; y < s->height; y++) {
        for (int x = 1; x < s->width; x++) {
            const point a = point_shown(s, frame, x - 1, y - 1), b = point_shown(s, frame, x, y);
            const Uint32 pixel = *picture_pixel(lit, x, y);
            if (floor((a.x - doubt) / frame->pixel_size) ==
                floor((b.x + doubt) / frame->pixel_size))
                assert_int_equal(pixel, *picture_pixel(lit, x - 1, y));
            if (floor((a.y - doubt) / frame->pixel_size) ==
                floor((b.y + doubt) / frame->pixel_size))
                assert_int_equal(pixel, *picture_pixel(lit, x, y - 1));
        }
    }
}

static void check_squares(const rig *r, float pixel_size, float zoom, tl_vec2 camera)
{
    scene s = crowded_scene(120, 90, 8);
    s.zoom = zoom;
    s.camera = camera;
    framing frame = rig_framing(r, &s);
    frame.pixel_size = pixel_size;
    stage st = open_coarse(r, &s, 1, pixel_size);
    SDL_Surface *picture = stage_light(&st);
    const mismatch result = find_mismatch(&s, &frame, picture);
    require(!result.found, "squares of %g, zoom %g, camera (%g, %g): %s", pixel_size, zoom,
            camera.x, camera.y, result.text);
    assert_squares_are_flat(&s, &frame, picture);
    SDL_FreeSurface(picture);
    stage_close(&st);
    scene_free(&s);
}

static void squares_lock_to_the_world_at_whole_zooms(void **state)
{
    for (int i = 0; i < 12; i++)
        check_squares(*state, (float)(1 << i % 4), (float)(1 + i % 3),
                      (tl_vec2){(float)(3 * i - 13), (float)(20 - 2 * i)});
}

static void squares_lock_to_the_world_at_any_zoom_and_camera(void **state)
{
    static const float sizes[] = {1, 2.5f, 3, 4, 16};
    dice d = {3};
    for (int i = 0; i < 20; i++) {
        const float zoom = random_float(&d, 1, 4), x = random_float(&d, -9, 30);
        check_squares(*state, sizes[i % COUNT_OF(sizes)], zoom,
                      (tl_vec2){x, random_float(&d, -9, 30)});
    }
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(a_panning_camera_does_not_shimmer),
        cmocka_unit_test(a_turned_camera_does_not_shimmer_as_it_pans),
        cmocka_unit_test(a_smooth_mask_is_close_to_exact_away_from_edges),
        cmocka_unit_test(a_smooth_mask_shows_upright_things_under_any_camera),
        cmocka_unit_test(no_light_reaches_floor_behind_a_wall),
        cmocka_unit_test(squares_lock_to_the_world_at_whole_zooms),
        cmocka_unit_test(squares_lock_to_the_world_at_any_zoom_and_camera),
    };
    return RUN_ON_RIG(tests);
}
