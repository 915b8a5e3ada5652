/* Anti-aliased edges: their shares against many samples, their motion, and where shapes meet. */
#include "support/camera.h"
#include "support/edge_errors.h"
#include "support/featured_scenes.h"

#include <math.h>

/* The promised errors, in 255ths of an edge's contrast. */
#define MOST_MEAN_ERROR 12
#define MOST_USUAL_ERROR 40

typedef void measurer(const scene *s, const SDL_Surface *picture, edge_errors *errors);
typedef void variation(scene *s);

/* Light that passes the limit is cut after its edges are smoothed, so these scenes stay under it.
 */
static scene dim_scene(unsigned seed, unsigned features, variation *vary)
{
    scene s = featured_scene(seed, features | (seed % 3 ? 0 : WITH(TRANSFORMS)));
    s.world.ambient = (tl_color){0.05f, 0.05f, 0.05f};
    s.light_count = SDL_min(s.light_count, 2);
    s.sun.intensity = s.sun.intensity > 0 ? 0.5f : 0;
    s.sun.shadow = 1;
    for (int i = 0; i < s.light_count; i++) {
        s.lights[i].color = i ? (tl_color){0, 0.4f, 1} : (tl_color){1, 0.6f, 0};
        s.lights[i].intensity = s.sun.intensity > 0 || features & WITH(EMISSION) ? 0.4f : 0.9f;
    }
    for (int i = 0; i < s.kind_count; i++) {
        tl_color *own = &s.kinds[i].emission;
        *own = (tl_color){fminf(own->r, 0.5f), fminf(own->g, 0.5f), fminf(own->b, 0.5f)};
    }
    if (vary)
        vary(&s);
    return s;
}

static edge_errors sweep(const rig *r, unsigned features, variation *vary, measurer *measure)
{
    /* Penumbrae and pictures, which the reference cannot sample, may be steep without being hard.
     */
    edge_errors errors = {.least_contrast = measure == measure_against_enlarged ? 100 : 0};
    const seeds range = rig_seeds(r, 24);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = dim_scene(seed, features, vary);
        SDL_Surface *picture = light_scene(r, &s, NULL);
        measure(&s, picture, &errors);
        SDL_FreeSurface(picture);
        scene_free(&s);
    }
    print_message("%ld edge pixels: mean error %.1f, 99 in 100 within %d; elsewhere %d\n",
                  errors.total, mean_edge_error(&errors), edge_error_of_share(&errors, 0.99),
                  errors.worst_elsewhere);
    return errors;
}

static void check_sweep(const rig *r, unsigned features, variation *vary, measurer *measure)
{
    /* A renderer gets the same mask, but draws volumes in a way of its own. */
    if (r->renderer && !(features & WITH(VOLUMES)))
        skip();
    const edge_errors errors = sweep(r, features, vary, measure);
    assert_true(errors.total > 0);
    assert_true(mean_edge_error(&errors) <= MOST_MEAN_ERROR);
    assert_true(edge_error_of_share(&errors, 0.99) <= MOST_USUAL_ERROR);
}

static void without_lamps(scene *s)
{
    s->light_count = 0;
    s->world.ambient = (tl_color){0.45f, 0.45f, 0.45f};
}

static void in_full_light(scene *s)
{
    s->light_count = 0;
    s->sun.intensity = 0;
    s->world.ambient = (tl_color){1, 1, 1};
}

static void with_hard_cones(scene *s)
{
    for (int i = 0; i < s->light_count; i++)
        s->lights[i].cone_fade = 0;
}

static void with_narrow_fades(scene *s)
{
    for (int i = 0; i < s->light_count; i++)
        s->lights[i].cone_fade = (float)(1 + s->seed % 4);
}

static void with_flat_light(scene *s)
{
    for (int i = 0; i < s->light_count; i++)
        s->lights[i].falloff = TL_FALLOFF_NONE;
}

static void with_tiny_sources(scene *s)
{
    for (int i = 0; i < s->light_count; i++)
        s->lights[i].source_radius = 0.3f / s->zoom;
}

#define LOW (WITH(HEIGHTS) | WITH(RAISED_LAMPS) | WITH(OCCLUDERS))
#define SHAPES (WITH(OCCLUDERS) | WITH(SHAPED_TILES))
#define SKY (WITH(SUN) | WITH(HEIGHTS) | WITH(ROOFS))

#define FOR_EACH_KIND(X)                                                                           \
    X(lamps, 0, NULL, reference)                                                                   \
    X(shapes, SHAPES, NULL, reference)                                                             \
    X(tints, WITH(GLASS) | WITH(OCCLUDERS), NULL, reference)                                       \
    X(low_things, LOW, NULL, reference)                                                            \
    X(sun, SKY | SHAPES, without_lamps, reference)                                                 \
    X(drop_shadows, WITH(DROP_SHADOWS) | WITH(HEIGHTS), in_full_light, reference)                  \
    X(volumes, WITH(VOLUMES), in_full_light, reference)                                            \
    X(emission, WITH(EMISSION), without_lamps, reference)                                          \
    X(cones, WITH(SPOTS), with_hard_cones, reference)                                              \
    X(narrow_fades, WITH(SPOTS), with_narrow_fades, reference)                                     \
    X(rims, 0, with_flat_light, reference)                                                         \
    X(darkness, WITH(DARKNESS), NULL, reference)                                                   \
    X(faces, WITH(FACES) | WITH(THREE_QUARTER) | LOW, NULL, reference)                             \
    X(blocks, WITH(BLOCKS) | WITH(SUN) | WITH(ROOFS) | LOW, NULL, reference)                       \
    X(cookies, WITH(COOKIES), NULL, enlarged)                                                      \
    X(soft_lights, WITH(SOFT_SHADOWS) | SHAPES, NULL, enlarged)                                    \
    X(tiny_sources, SHAPES, with_tiny_sources, enlarged)                                           \
    X(lines, WITH(LINES) | WITH(SPOTS), NULL, enlarged)                                            \
    X(rims_on_faces, WITH(FACES) | WITH(THREE_QUARTER), with_flat_light, reference)                \
    X(billboards, WITH(BILLBOARDS) | WITH(SUN), NULL, enlarged)

#define SHARES_OF(name, features, vary, against)                                                   \
    static void shares_of_##name(void **state)                                                     \
    {                                                                                              \
        check_sweep(*state, features, vary, measure_against_##against);                            \
    }
FOR_EACH_KIND(SHARES_OF)

static void aliased(scene *s)
{
    s->look.aliased = true;
}

/* Which also shows that the measure can fail. */
static void aliased_edges_are_all_or_nothing(void **state)
{
    const edge_errors errors = sweep(*state, 0, aliased, measure_against_reference);
    assert_true(mean_edge_error(&errors) > 3 * MOST_MEAN_ERROR);
}

/* ---- Motion ---- */

enum {
    STEPS_A_PIXEL = 16
};

/* A flat light, west of a wall from (48, 48) to (64, 64). */
static scene behind_a_pillar(float lamp_y)
{
    scene s =
        scene_of_map("......../......../......../...#..../......../......../......../........");
    s.world.ambient = (tl_color){0, 0, 0};
    s.world.walls = TL_WALLS_DARK;
    scene_add_light(&s, 16, lamp_y, 400)->falloff = TL_FALLOFF_NONE;
    return s;
}

/* How many pixels of a column are lit, above a row. */
static double lit_length(const SDL_Surface *picture, int x, int end)
{
    double sum = 0;
    for (int y = 0; y < end; y++)
        sum += picture_red(picture, x, y) / 255.0;
    return sum;
}

static void edges_glide_as_a_lamp_moves(void **state)
{
    SDL_Surface *before = NULL;
    for (int step = 0; step <= 3 * STEPS_A_PIXEL; step++) {
        const float lamp_y = 53 + (float)step / STEPS_A_PIXEL;
        scene s = behind_a_pillar(lamp_y);
        SDL_Surface *picture = light_scene(*state, &s, NULL);
        /* The ray through the corner at (48, 48) is where similar triangles put it. */
        for (int x = 64; x < s.width; x++)
            assert_float_equal(lit_length(picture, x, 56), 48 + (48 - lamp_y) * (x + 0.5 - 48) / 32,
                               0.01);
        /* At the far side it moves two and a half times as fast as the lamp. */
        assert_true(!before || pictures_agree(before, picture, 255 * 5 / (2 * STEPS_A_PIXEL) + 2));
        SDL_FreeSurface(before);
        before = picture;
        scene_free(&s);
    }
    SDL_FreeSurface(before);
}

/* No pixel may change by more than the share of it that an edge has swept over. */
static void everything_glides_as_the_camera_moves(void **state)
{
    const unsigned features = WITH(SUN) | WITH(ROOFS) | LOW | WITH(GLASS) | WITH(DROP_SHADOWS) |
                              WITH(VOLUMES) | WITH(SPOTS);
    const seeds range = rig_seeds(*state, 24);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = dim_scene(seed, features, with_hard_cones);
        SDL_Surface *before = light_scene(*state, &s, NULL);
        for (int step = 0; step < STEPS_A_PIXEL; step++) {
            s.camera.y += 1 / (STEPS_A_PIXEL * s.zoom);
            s.transform.y -= scene_has_transform(&s) ? 1.0 / STEPS_A_PIXEL : 0;
            SDL_Surface *picture = light_scene(*state, &s, NULL);
            require(pictures_agree(before, picture, 2 * 255 / STEPS_A_PIXEL), "seed %u", seed);
            SDL_FreeSurface(before);
            before = picture;
        }
        SDL_FreeSurface(before);
        scene_free(&s);
    }
}

/* ---- Where shapes meet ---- */

/* Calls `check` for each pixel, with the world under its corners, through many odd cameras. */
static void for_each_pixel(const rig *r, scene *s, bool (*check)(const point corners[4], int red))
{
    const seeds range = rig_seeds(r, 48);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        dice d = {seed};
        s->world.walls = seed % 2 ? TL_WALLS_DARK : TL_WALLS_LIT;
        s->zoom = random_float(&d, 0.7f, 1.6f);
        s->camera = (tl_vec2){random_float(&d, -1, 1), random_float(&d, -1, 1)};
        s->transform = (tl_transform){0};
        if (seed % 4 < 2)
            add_transform(&d, s);
        SDL_Surface *picture = light_scene(r, s, NULL);
        for (int i = 0; i < s->width * s->height; i++) {
            const int x = i % s->width, y = i / s->width;
            point corners[4];
            for (int k = 0; k < 4; k++)
                corners[k] = camera_to_world(s, (point){x + (k & 1), y + (k >> 1)});
            require(check(corners, picture_red(picture, x, y)), "seed %u: (%d, %d) is %d", seed, x,
                    y, picture_red(picture, x, y));
        }
        SDL_FreeSurface(picture);
    }
    scene_free(s);
}

static bool is_within(const point corners[4], double left, double top, double right, double bottom)
{
    bool is = true;
    for (int i = 0; i < 4; i++)
        is &= corners[i].x > left && corners[i].x < right && corners[i].y > top &&
              corners[i].y < bottom;
    return is;
}

static bool is_half_lit(const point corners[4], int red)
{
    (void)corners;
    return abs(red - 128) <= 1;
}

/* The light is cut up by panes that change nothing in red. */
static void a_lamp_in_pieces_has_no_seams(void **state)
{
    scene s = scene_of_map("....../.1..../...11./....../.1....");
    scene_add_kind(&s, TL_TILE_GLASS)->tint = (tl_color){1, 0.5f, 0.2f};
    s.world.ambient = (tl_color){0, 0, 0};
    tl_light_def *light = scene_add_light(&s, 41.3f, 55.7f, 2000);
    light->falloff = TL_FALLOFF_NONE;
    light->intensity = 0.5f;
    for_each_pixel(*state, &s, is_half_lit);
}

static bool is_sunlit_or_shaded(const point corners[4], int red)
{
    /* The tops and the floor toward the sun; then the one shadow that four walls cast. */
    if (is_within(corners, -100, -100, 200, 32))
        return red == 255;
    return !is_within(corners, 16, 32, 80, 64) || red == 0;
}

static void sun_shadows_have_no_seams_or_outlines(void **state)
{
    scene s = scene_of_map("....../.1#1#./....../....../......");
    scene_add_kind(&s, TL_TILE_WALL)->height = 16;
    s.world.ambient = (tl_color){0, 0, 0};
    s.sun = (tl_sun){90, 20, {1, 1, 1}, .intensity = 1, .shadow = 1};
    for_each_pixel(*state, &s, is_sunlit_or_shaded);
}

static bool is_dark_past_the_walls(const point corners[4], int red)
{
    return red == 0 ||
           !(is_within(corners, 48, 48, 200, 200) || is_within(corners, 64, -100, 200, 200) ||
             is_within(corners, -100, 64, 200, 200));
}

static void no_light_passes_a_wall_or_a_joint(void **state)
{
    for (int is_soft = 0; is_soft < 2; is_soft++) {
        scene s = scene_of_map("####../#..#../#..#../###.../......");
        s.world.ambient = (tl_color){0, 0, 0};
        tl_light_def *light = scene_add_light(&s, 30, 30, 300);
        light->intensity = 1.9f;
        light->source_radius = 5 * (float)is_soft;
        for_each_pixel(*state, &s, is_dark_past_the_walls);
    }
}

static bool is_half_lit_at_the_foot(const point corners[4], int red)
{
    return !is_within(corners, 8, 20, 88, 60) || is_half_lit(corners, red);
}

static void a_face_meets_the_floor_with_no_fringe(void **state)
{
    scene s = scene_of_map("....../111111/....../....../......");
    scene_add_kind(&s, TL_TILE_WALL)->face = TL_FACE_SOUTH;
    s.world.ambient = (tl_color){0, 0, 0};
    tl_light_def *light = scene_add_light(&s, 41.3f, 55.7f, 2000);
    light->falloff = TL_FALLOFF_NONE;
    light->intensity = 0.5f;
    for_each_pixel(*state, &s, is_half_lit_at_the_foot);
}

static void two_equal_drop_shadows_are_one(void **state)
{
    scene s = scene_of_floor(4, 4);
    s.world.ambient = (tl_color){1, 1, 1};
    scene_add_shadow(&s, 30.3f, 31.6f, 0)->radius = (tl_vec2){20, 9};
    SDL_Surface *one = light_scene(*state, &s, NULL);
    scene_add_shadow(&s, 30.3f, 31.6f, 0)->radius = (tl_vec2){20, 9};
    assert_same_and_free(one, light_scene(*state, &s, NULL));
    scene_free(&s);
}

/* ---- Queries and settings ---- */

static void a_pixel_is_the_mean_of_the_queries_in_it(void **state)
{
    scene s = behind_a_pillar(54.3f);
    stage st = stage_open(*state, &s, NULL);
    SDL_Surface *picture = stage_light(&st);
    for (int y = 24; y < 56; y++) {
        for (int x = 64; x < s.width; x++) {
            tl_box_light box;
            assert_ok(
                tl_world_measure_light(st.world, &(tl_frect){(float)x, (float)y, 1, 1}, 1, &box));
            /* A box is 8 x 8 points. */
            assert_float_equal(picture_red(picture, x, y), 255 * box.mean.r, 255.0 / 16);
        }
    }
    SDL_FreeSurface(picture);
    stage_close(&st);
    scene_free(&s);
}

static void a_pixel_size_samples_centres(void **state)
{
    scene s = behind_a_pillar(54.3f);
    tl_view_def def = rig_view_def(*state);
    def.pixel_size = 1;
    SDL_Surface *blocks = light_scene(*state, &s, &def);
    s.look.aliased = true;
    assert_same_and_free(blocks, light_scene(*state, &s, NULL));
    scene_free(&s);
}

#define SHARES_TEST(name, features, vary, against) cmocka_unit_test(shares_of_##name),

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        FOR_EACH_KIND(SHARES_TEST) cmocka_unit_test(aliased_edges_are_all_or_nothing),
        cmocka_unit_test(edges_glide_as_a_lamp_moves),
        cmocka_unit_test(everything_glides_as_the_camera_moves),
        cmocka_unit_test(a_lamp_in_pieces_has_no_seams),
        cmocka_unit_test(sun_shadows_have_no_seams_or_outlines),
        cmocka_unit_test(no_light_passes_a_wall_or_a_joint),
        cmocka_unit_test(a_face_meets_the_floor_with_no_fringe),
        cmocka_unit_test(two_equal_drop_shadows_are_one),
        cmocka_unit_test(a_pixel_is_the_mean_of_the_queries_in_it),
        cmocka_unit_test(a_pixel_size_samples_centres),

    };
    return RUN_ON_RIG(tests);
}
