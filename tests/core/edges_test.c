/* Anti-aliased edges: their shares against many samples, their motion, and where shapes meet. */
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
    edge_errors errors = {0};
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
    X(blocks, WITH(BLOCKS) | SKY | LOW, NULL, reference)                                           \
    X(cookies, WITH(COOKIES), NULL, enlarged)                                                      \
    X(soft_lights, WITH(SOFT_SHADOWS) | SHAPES, NULL, enlarged)                                    \
    X(tiny_sources, SHAPES, with_tiny_sources, enlarged)                                           \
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

#define SHARES_TEST(name, features, vary, against) cmocka_unit_test(shares_of_##name),

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        FOR_EACH_KIND(SHARES_TEST) cmocka_unit_test(aliased_edges_are_all_or_nothing),
    };
    return RUN_ON_RIG(tests);
}
