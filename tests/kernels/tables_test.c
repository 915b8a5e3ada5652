/* Lights that are painted from 16-bit tables must match the same lights painted in floats. */
#include "raster/picture.h"
#include "support/check.h"
#include "support/random.h"

#include <stdlib.h>

enum {
    LIGHTS = 3000,
    WIDTH = 200,
    /* Half an output step: a tilt's rounding is up to 18 levels, a cone's 10, and the rest 4. */
    MOST_ERROR = 32
};

static tl_vec2 unit_at(float radians)
{
    return (tl_vec2){cosf(radians), sinf(radians)};
}

/* A line, or a spot, or a light over normals, or those two at once. Some are past the tables'
 * range.
 */
static tl_style random_style(dice *d)
{
    const int kind = random_int(d, 0, 3);
    const float fade = random_int(d, 0, 3) ? random_float(d, 0.01f, 0.8f) : 1e-5f;
    return (tl_style){
        .heading = unit_at(random_float(d, 0, 6.3f)),
        .half_length = kind == 0 ? random_float(d, 0.01f, 3.2f) : 0,
        .is_spot = kind & 1,
        .cone_edge = {-1, 0},
        .fade_middle = unit_at(random_float(d, fade / 2, 3.14f - fade / 2)),
        .per_fade = 1 / fade,
        .fade_tangent = tanf(fade / 2),
        .per_height = kind & 2 ? random_float(d, 0.1f, 35) : 0,
    };
}

static void tables_match_floats(void **state)
{
    (void)state;
    const tl_strip_size size = {WIDTH, TL_STRIP_ROWS, false, .is_smooth = false};
    uint16_t *memory = test_calloc(2 * tl_strip_words(size), sizeof *memory);
    tl_strip strips[2] = {tl_make_strip(size, memory),
                          tl_make_strip(size, memory + tl_strip_words(size))};
    static const uint8_t falloffs[] = {TL_FALLOFF_SMOOTH, TL_FALLOFF_NONE, TL_FALLOFF_CURVE};
    static uint32_t texels[WIDTH * TL_STRIP_ROWS];
    dice d = {1};
    for (int i = 0; i < COUNT_OF(texels); i++)
        texels[i] = (uint32_t)random_int(&d, 0, 0xffffff);
    const tl_trapezoid all = {0, TL_STRIP_ROWS, .right = WIDTH};
    int lit = 0, unequal = 0;
    for (int number = 0; number < LIGHTS; number++) {
        tl_style style = random_style(&d);
        tl_curve curve = {random_int(&d, 2, TL_MAX_CURVE_POINTS), {0}};
        for (int i = 0; i < curve.count; i++)
            curve.values[i] =
                i && random_int(&d, 0, 1) ? curve.values[i - 1] : random_float(&d, 0, 1);
        style.curve = &curve;
        const float radius = random_float(&d, 2, 150);
        tl_patch light = {&all,
                          1,
                          0,
                          0,
                          WIDTH,
                          TL_STRIP_ROWS,
                          TL_PAINT_LIGHT,
                          falloffs[random_int(&d, 0, 2)],
                          .is_round = true,
                          .radius = {radius, radius},
                          .style = &style};
        light.centre.x = random_float(&d, 0, WIDTH);
        light.centre.y = random_float(&d, -radius, radius);
        const tl_patch *patches[] = {&light};
        const tl_command commands[] = {{.op = TL_OP_CLEAR}, {.op = TL_OP_LIGHT, .end = 1}};
        const tl_picture picture = {WIDTH,
                                    TL_STRIP_ROWS,
                                    commands,
                                    2,
                                    patches,
                                    1,
                                    .strips = {(uint32_t[]){0}, (size_t[]){0, 1}},
                                    .normals = {(const uint8_t *)texels,
                                                4 * WIDTH,
                                                WIDTH,
                                                TL_STRIP_ROWS,
                                                {16, 8, 0},
                                                .across = {0.5, 1, 0},
                                                .down = {0.5, 0, 1}}};
        for (int i = 0; i < 2; i++) {
            /* A very bright channel sends the whole light through floats. */
            light.color = (tl_color){1, 3.0f * i, 0};
            tl_paint_strip(&picture, tl_choose_kernels(false), 0, &strips[i]);
        }
        for (int i = 0; i < COUNT_OF(texels); i++) {
            const int x = i % WIDTH, y = i / WIDTH;
            const int quick = tl_strip_line(&strips[0], y, 0)[x],
                      exact = tl_strip_line(&strips[1], y, 0)[x];
            require(abs(quick - exact) <= MOST_ERROR, "light %d: pixel (%d, %d) is %d, not %d",
                    number, x, y, quick, exact);
            lit += exact > 0;
            unequal += quick != exact;
        }
    }
    /* Or nothing was compared. */
    assert_true(lit > LIGHTS * COUNT_OF(texels) / 8 && unequal > 0);
    test_free(memory);
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    const struct CMUnitTest tests[] = {cmocka_unit_test(tables_match_floats)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
