/* Each pass must draw its own part of the lighting, and together they must draw all of it. */
#include "support/featured_scenes.h"
#include "support/rig.h"

static const unsigned in_every_pass =
    WITH(SUN) | WITH(HEIGHTS) | WITH(DROP_SHADOWS) | WITH(VOLUMES);

/* Draws passes of seeded scenes. `reduce` then takes from each what they must have left out. */
static void sweep(void **state, const tl_pass *passes, int count, unsigned sometimes,
                  void (*reduce)(scene *s))
{
    const rig *r = *state;
    const seeds range = rig_seeds(r, 60);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        const unsigned set = in_every_pass | some_features(seed, sometimes, 5);
        scene s = featured_scene(seed, set);
        /* Geometry draws the ground pass only when nothing shines beside the sun. */
        if (seed % 4 == 0)
            s.light_count = 0;
        /* Past the limit, a channel can be brighter in a coloured sun's shadow. */
        if (passes[0] == TL_PASS_LIGHT && s.look.overflow == TL_OVERFLOW_PALE)
            s.sun.color.g = s.sun.color.b = s.sun.color.r;
        stage st = stage_open(r, &s, NULL);
        SDL_Surface *picture = stage_light_passes(&st, passes, count);
        stage_close(&st);
        if (reduce)
            reduce(&s);
        framing frame = rig_framing(r, &s);
        /* The frame is rounded to eight bits between passes. */
        frame.tolerance += count - 1;
        frame.in_passes = count > 1;
        assert_matches_and_free(&s, &frame, picture);
        scene_free(&s);
    }
}

static void ground_times_light_is_all(void **state)
{
    sweep(state, (tl_pass[]){TL_PASS_GROUND, TL_PASS_LIGHT}, 2, ALL_FEATURES, NULL);
}

static void remove_ground_shadows(scene *s)
{
    s->sun.shadow = 0;
    s->shadow_count = 0;
}

/* So a sprite drawn before it is darkened neither by its own drop shadow nor twice by the sun's. */
static void the_light_pass_has_no_ground_shadows(void **state)
{
    /* Under these looks shadow can brighten a channel, which only the light pass can do. */
    const unsigned left_out = WITH(ROLL_OFF) | WITH(BANDS);
    sweep(state, (tl_pass[]){TL_PASS_LIGHT}, 1, ALL_FEATURES & ~left_out & ~UPRIGHT_FEATURES,
          remove_ground_shadows);
}

static void keep_only_volumes(scene *s)
{
    s->world.ambient = (tl_color){1, 1, 1};
    s->look = (tl_look){.aliased = s->look.aliased};
    s->light_count = s->shadow_count = 0;
}

static void the_volumes_pass_has_nothing_else(void **state)
{
    sweep(state, (tl_pass[]){TL_PASS_VOLUMES}, 1, ALL_FEATURES, keep_only_volumes);
}

static void volumes_obey_the_hosts_scale_viewport_and_clip(void **state)
{
    const rig *r = *state;
    if (!r->renderer)
        skip();
    const SDL_Rect viewport = {10, 6, 48, 36}, clip = {4, 2, 36, 30};
    for (unsigned seed = 1; seed <= 12; seed++) {
        scene s = featured_scene(seed, in_every_pass);
        s.background = 0xffc0a080u;
        const point scale = {seed % 2 ? 2 : 1.5, seed % 3 ? 2 : 0.5};
        const SDL_Rect lit = seed % 4 < 2 ? clip : (SDL_Rect){0, 0, viewport.w, viewport.h};
        stage st = stage_open(r, &s, NULL);
        rig_reset_state(r);
        rig_clear(r, s.background);
        assert_sdl(SDL_RenderSetScale(r->renderer, (float)scale.x, (float)scale.y));
        assert_sdl(SDL_RenderSetViewport(r->renderer, &viewport));
        assert_sdl(SDL_RenderSetClipRect(r->renderer, seed % 4 < 2 ? &clip : NULL));
        rig_draw(r, st.view);
        framing frame = rig_framing(r, &s);
        frame.scale = scale;
        frame.corner = (SDL_Point){(int)(viewport.x * scale.x), (int)(viewport.y * scale.y)};
        frame.area = (SDL_Rect){frame.corner.x + (int)(lit.x * scale.x),
                                frame.corner.y + (int)(lit.y * scale.y), (int)(lit.w * scale.x),
                                (int)(lit.h * scale.y)};
        assert_matches_and_free(&s, &frame, rig_read(r, RIG_WIDTH, RIG_HEIGHT));
        stage_close(&st);
        scene_free(&s);
    }
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(ground_times_light_is_all),
        cmocka_unit_test(the_light_pass_has_no_ground_shadows),
        cmocka_unit_test(the_volumes_pass_has_nothing_else),
        cmocka_unit_test(volumes_obey_the_hosts_scale_viewport_and_clip),
    };
    return RUN_ON_RIG(tests);
}
