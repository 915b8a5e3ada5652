/* Holds the penumbra of one corner against its closed form, at every pixel. */
#include "support/picture.h"
#include "support/plane.h"
#include "support/rig.h"
#include "support/span.h"

#include <math.h>

/* Of 255. Rounding to 8 bits takes 0.5, and the curve that is fitted to a disc's area 0.5 more. */
#define MOST_ERROR 1.5

/* The library moves shadows by less than this, so that no edge runs through a pixel's centre. It
 * shows only next to the corner, where a whole penumbra is narrower than a pixel. */
#define MOST_SHIFT_PX (1.0 / 80)

/* The share of a disc that lies to one side of a chord, which is `offset` radii past its centre. */
static double share_of_disc(double offset)
{
    const double u = fmax(fmin(offset, 1), -1);
    return 0.5 + (u * sqrt(1 - u * u) + asin(u)) / acos(-1);
}

/*
 * A wall fills the quarter of the plane from `corner` toward `way`. From the floor behind it, the
 * line through the corner cuts the source into a part that is seen and a part that is hidden.
 */
static double share_seen(const tl_light_def *light, point corner, point way, point at)
{
    const point ray = point_less(corner, at), centre = point_less(point_of(light->position), at);
    const point normal = {-ray.y / length_of(ray), ray.x / length_of(ray)};
    const double into_wall = copysign(1, normal.x * way.x + normal.y * way.y);
    const double clearance = -into_wall * dot_product(normal, centre);
    if (light->length == 0)
        return share_of_disc(clearance / light->source_radius);
    const double half =
        light->length / 2 * fabs(dot_product(normal, heading(light->direction + 90)));
    return fmax(fmin(0.5 + clearance / half / 2, 1), 0);
}

static span level_near(const tl_light_def *light, point corner, point way, point at)
{
    span level = span_of(255 * share_seen(light, corner, way, at));
    for (int i = 0; i < 4; i++) {
        const point near = point_along(at, (point){i & 1 ? 1 : -1, i & 2 ? 1 : -1}, MOST_SHIFT_PX);
        level = span_union(level, span_of(255 * share_seen(light, corner, way, near)));
    }
    return level;
}

/* The wall runs to the map's edges. The light is beside one face, and the pixels beside the other.
 */
static void check_corner(const rig *r, const tl_light_def *source, point way, bool is_occluder)
{
    enum {
        TILES = 16,
        MIDDLE = TILES * 16 / 2
    };
    const point corner = {MIDDLE, MIDDLE};
    scene s = scene_of_floor(TILES, TILES);
    for (int i = 0; i < TILES * TILES && !is_occluder; i++)
        s.tiles[i] =
            (i % TILES >= TILES / 2) == (way.x > 0) && (i / TILES >= TILES / 2) == (way.y > 0);
    const float left = way.x > 0 ? MIDDLE : 0, top = way.y > 0 ? MIDDLE : 0;
    if (is_occluder)
        scene_add_occluder(&s, scene_box(&s, left, top, left + MIDDLE, top + MIDDLE));
    tl_light_def *light = scene_add_light(&s, MIDDLE + (float)way.x * source->position.x,
                                          MIDDLE + (float)way.y * source->position.y, 1000);
    light->falloff = TL_FALLOFF_NONE;
    light->source_radius = source->source_radius;
    light->length = source->length;
    light->direction = source->direction;
    SDL_Surface *picture = light_scene(r, &s, NULL);

    int partly_lit = 0;
    for (int i = 0; i < s.width * s.height; i++) {
        const int x = i % s.width, y = i / s.width;
        const point at = {x + 0.5, y + 0.5};
        const bool is_across = (at.x - corner.x) * way.x > 0,
                   is_beyond = (at.y - corner.y) * way.y > 0;
        if (is_across && is_beyond)
            continue;
        const span expected = is_beyond ? level_near(light, corner, way, at) : span_of(255);
        const int red = picture_red(picture, x, y);
        partly_lit += expected.low > 1 && expected.high < 254;
        require(red >= expected.low - MOST_ERROR && red <= expected.high + MOST_ERROR,
                "light at (%g, %g), radius %g, length %g: pixel (%d, %d) is %d, not %.2f to %.2f",
                light->position.x, light->position.y, light->source_radius, light->length, x, y,
                red, expected.low, expected.high);
    }
    assert_true(partly_lit > 200);
    SDL_FreeSurface(picture);
    scene_free(&s);
}

/* Positions are from the corner: x runs along the wall's face, and y into the wall. */
static void check_sources(void **state, const tl_light_def *sources, int count)
{
    const rig *r = *state;
    for (int i = 0; i < 8 * count; i++)
        check_corner(r, &sources[i / 8], (point){i & 1 ? 1 : -1, i & 2 ? 1 : -1}, i & 4);
}

static void a_disc_is_cut_by_a_chord(void **state)
{
    /* From far and small to so near that it fills a third of a turn, seen from the corner. */
    static const tl_light_def discs[] = {
        {.position = {70.3f, -60.1f}, .source_radius = 2},
        {.position = {50, -50}, .source_radius = 16},
        {.position = {40, -40}, .source_radius = 15},
        {.position = {0, -30}, .source_radius = 10},
        {.position = {-6.5f, -24}, .source_radius = 21},
    };
    check_sources(state, discs, COUNT_OF(discs));
}

static void a_line_is_cut_at_a_point(void **state)
{
    static const tl_light_def lines[] = {
        {.position = {50, -50}, .length = 40, .direction = 90},
        {.position = {60.7f, -40.2f}, .length = 50, .direction = 0},
        {.position = {10, -45}, .length = 60, .direction = 70},
    };
    check_sources(state, lines, COUNT_OF(lines));
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_is_cut_by_a_chord),
        cmocka_unit_test(a_line_is_cut_at_a_point),
    };
    return RUN_ON_RIG(tests);
}
