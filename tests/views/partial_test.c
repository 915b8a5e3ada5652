/* A frame that paints only what has changed is just like one from a new view. */
#include "support/featured_scenes.h"
#include "support/rig.h"

enum {
    COLUMNS = 32,
    ROWS = 24,
    TILE = 16,
    FRAMES = 24,
    CROWD = 63 /* lights in one place: a few more or fewer decide whether they are dithered */
};

typedef struct game {
    dice d;
    scene s;
    stage st;
    tl_view_def def;
    tl_viewer viewer;
    tl_sight sight; /* with no viewer if there is none */
    tl_fog *fog;
    bool has_two_passes;
} game;

static tl_vec2 near(dice *d, tl_vec2 place)
{
    return (tl_vec2){place.x + random_float(d, -12, 12), place.y + random_float(d, -12, 12)};
}

static tl_vec2 somewhere(game *g, tl_vec2 from)
{
    return random_int(&g->d, 0, 2) ? near(&g->d, from) : random_place(&g->d, &g->s);
}

static void edit_light(game *g)
{
    const int index = random_int(&g->d, 0, g->s.light_count - 1), kind = random_int(&g->d, 0, 7);
    tl_light_def *def = &g->s.lights[index];
    tl_light_id *id = &g->s.ids[index];
    def->position = kind <= 2 ? somewhere(g, def->position) : def->position;
    def->intensity = kind == 3 ? random_float(&g->d, 0, 1) : def->intensity;
    def->radius = kind == 4 ? random_float(&g->d, 10, 70) : def->radius;
    def->enabled = kind == 5 ? !def->enabled : def->enabled;
    tl_light_def made = *def;
    made.cookie = def->cookie.value ? g->s.cookie_id : def->cookie;
    if (!id->value)
        *id = tl_create_light(g->st.world, &made, NULL);
    else if (kind == 0)
        assert_ok(tl_light_set_position(g->st.world, *id, def->position));
    else if (kind < 7)
        assert_ok(tl_light_set_def(g->st.world, *id, &made, NULL));
    else if (tl_destroy_light(g->st.world, *id) == TL_OK)
        id->value = 0;
}

static void edit_occluder(game *g)
{
    const int index = random_int(&g->d, 0, g->s.occluder_count - 1), kind = random_int(&g->d, 0, 3);
    tl_occluder_def *def = &g->s.occluders[index];
    tl_occluder_id *id = &g->s.occluder_ids[index];
    def->shape.position = somewhere(g, def->shape.position);
    def->height = kind == 1 ? def->bottom + random_float(&g->d, 1, 3 * TILE) : def->height;
    if (!id->value)
        *id = tl_create_occluder(g->st.world, def, NULL);
    else if (kind == 1)
        assert_ok(tl_occluder_set_def(g->st.world, *id, def, NULL));
    else if (kind)
        assert_ok(tl_occluder_move(g->st.world, *id, def->shape.position, def->shape.rotation));
    else if (tl_destroy_occluder(g->st.world, *id) == TL_OK)
        id->value = 0;
}

static void edit_billboard(game *g)
{
    const int index = random_int(&g->d, 0, g->s.billboard_count - 1),
              kind = random_int(&g->d, 0, 3);
    tl_billboard_def *def = &g->s.billboards[index];
    tl_billboard_id *id = &g->s.billboard_ids[index];
    def->image = g->s.atlas_id;
    def->position = somewhere(g, def->position);
    def->kind = kind == 1 ? (tl_billboard_kind)random_int(&g->d, 0, TL_BILLBOARD_UNLIT) : def->kind;
    if (!id->value)
        *id = tl_create_billboard(g->st.world, def, NULL);
    else if (kind == 1)
        assert_ok(tl_billboard_set_def(g->st.world, *id, def, NULL));
    else if (kind)
        assert_ok(tl_billboard_move(g->st.world, *id, def->position));
    else if (tl_destroy_billboard(g->st.world, *id) == TL_OK)
        id->value = 0;
}

static void edit_shadow(game *g)
{
    const int index = random_int(&g->d, 0, g->s.shadow_count - 1);
    tl_shadow_def *def = &g->s.shadows[index];
    tl_shadow_id *id = &g->s.shadow_ids[index];
    def->position = somewhere(g, def->position);
    if (!id->value)
        *id = tl_create_shadow(g->st.world, def, NULL);
    else if (random_int(&g->d, 0, 2))
        assert_ok(tl_shadow_set_def(g->st.world, *id, def, NULL));
    else if (tl_destroy_shadow(g->st.world, *id) == TL_OK)
        id->value = 0;
}

static void edit_tile(game *g)
{
    const int value = random_int(&g->d, 0, 1) ? random_int(&g->d, 0, g->s.kind_count + 1) : 0;
    const int column = random_int(&g->d, 0, COLUMNS - 1), row = random_int(&g->d, 0, ROWS - 1);
    assert_ok(tl_world_set_tile(g->st.world, column, row, (uint8_t)value));
}

static void edit_sight(game *g)
{
    const int kind = random_int(&g->d, 0, 5);
    if (kind)
        g->viewer.position = somewhere(g, g->viewer.position);
    if (kind > 1)
        assert_ok(tl_fog_update(g->fog, &g->viewer, 1, NULL));
    if (!kind)
        assert_ok(tl_fog_reveal(g->fog, &(SDL_Rect){random_int(&g->d, 0, COLUMNS), 3, 4, 9}));
}

static void edit_everywhere(game *g)
{
    const int kind = random_int(&g->d, 0, 3);
    g->s.sun.direction += 20;
    if (kind == 0)
        assert_ok(tl_world_set_sun(g->st.world, &g->s.sun, NULL));
    else if (kind == 1)
        assert_ok(
            tl_world_set_ambient(g->st.world, (tl_color){random_float(&g->d, 0, 0.3f), 0, 0}));
    else
        g->s.camera = near(&g->d, g->s.camera);
}

static void edit(game *g)
{
    const int kind = random_int(&g->d, 0, 15);
    const scene *s = &g->s;
    if (kind <= 2 && s->occluder_count)
        edit_occluder(g);
    else if (kind >= 3 && kind <= 5 && s->billboard_count)
        edit_billboard(g);
    else if (kind == 6 && s->shadow_count)
        edit_shadow(g);
    else if (kind == 7 && s->volume_count)
        assert_ok(tl_volume_move(g->st.world, s->volume_ids[0], random_place(&g->d, s), 0));
    else if ((kind == 8 || kind == 9) && g->sight.viewer_count)
        edit_sight(g);
    else if (kind == 10)
        edit_everywhere(g);
    else if (kind % 2)
        edit_tile(g);
    else
        edit_light(g);
}

/* Its lights are small, so that an edit leaves most of the picture alone. */
static scene wide_scene(dice *d, unsigned seed)
{
    scene s = scene_of_floor(COLUMNS, ROWS);
    s.seed = seed;
    s.world.walls = seed % 2 ? TL_WALLS_DARK : TL_WALLS_LIT;
    s.world.ambient = (tl_color){0.1f, 0.15f, 0.2f};
    for (int walls = 0; walls < 30; walls++) {
        const int left = random_int(d, 0, COLUMNS - 3), top = random_int(d, 0, ROWS - 3);
        for (int i = random_int(d, 0, 8); i >= 0; i--)
            *scene_tile(&s, left + i % 3, top + i / 3) = 255;
    }
    for (int lights = random_int(d, 1, 24); lights > 0; lights--) {
        const tl_vec2 place = random_place(d, &s);
        scene_add_light(&s, place.x, place.y, random_float(d, 20, 70))->intensity = 0.5f;
    }
    s.width = RIG_WIDTH;
    s.height = RIG_HEIGHT;
    s.zoom = random_float(d, 0.5f, 0.8f);
    s.camera = (tl_vec2){random_float(d, -10, 60), random_float(d, -10, 60)};
    add_features(&s, seed, some_features(seed, ALL_FEATURES & ~WITH(NORMALS), 2 + (int)(seed % 3)));
    for (int i = 0; seed % 7 == 0 && i < CROWD; i++)
        scene_add_light(&s, 200 + (float)i / 8, 150, 40)->intensity = 0.01f;
    return s;
}

static void open_game(game *g, const rig *r, unsigned seed)
{
    *g = (game){.d = {seed}, .def = rig_view_def(r), .viewer = tl_default_viewer()};
    g->s = wide_scene(&g->d, seed);
    g->def.mask_scale = random_int(&g->d, 0, 5) ? 1 : 2;
    g->def.pixel_size = g->def.mask_scale > 1 || random_int(&g->d, 0, 7) ? 0 : 3;
    g->has_two_passes = !random_int(&g->d, 0, 2);
    g->st = stage_open(r, &g->s, &g->def);
    g->fog = tl_create_fog(g->st.world, NULL);
    g->viewer.position = random_place(&g->d, &g->s);
    g->viewer.range = random_float(&g->d, 50, 120);
    g->viewer.least_light = random_int(&g->d, 0, 2) ? 0 : 0.25f;
    g->sight = (tl_sight){&g->viewer, !random_int(&g->d, 0, 3), g->fog, {0.2f, 0.2f, 0.3f}};
    tl_bounce bounce = tl_default_bounce(g->st.world);
    bounce.enabled = !random_int(&g->d, 0, 5);
    assert_ok(tl_world_set_bounce(g->st.world, &bounce, NULL));
}

static void close_game(game *g)
{
    tl_destroy_fog(g->fog);
    stage_close(&g->st);
    scene_free(&g->s);
}

static SDL_Surface *draw(game *g, tl_view *view)
{
    static const tl_pass passes[] = {TL_PASS_GROUND, TL_PASS_LIGHT};
    const stage st = {g->st.rig, &g->s, g->st.world, view};
    assert_ok(tl_view_set_sight(view, g->sight.viewer_count ? &g->sight : NULL, NULL));
    return g->has_two_passes ? stage_light_passes(&st, passes, 2) : stage_light(&st);
}

static void assert_like_a_new_view(game *g, int frame)
{
    tl_view *view = tl_create_view(g->st.world, &g->def, NULL);
    SDL_Surface *kept = draw(g, g->st.view), *fresh = draw(g, view);
    require(pictures_agree(kept, fresh, 0), "seed %u, frame %d", g->s.seed, frame);
    SDL_FreeSurface(kept);
    SDL_FreeSurface(fresh);
    tl_destroy_view(view);
}

static void any_edit_draws_like_a_new_view(void **state)
{
    const rig *r = *state;
    const seeds range = rig_seeds(r, rig_is_slow(r) ? 12 : 80);
    int partial = 0, frames = 0;
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        game g;
        open_game(&g, r, seed);
        for (int frame = 0; frame < FRAMES; frame++, frames++) {
            for (int edits = (random_int(&g.d, 1, 9) + 2) / 4; edits > 0; edits--)
                edit(&g);
            /* Another of the view's masks, and a lost texture, must not put the record out. */
            tl_mask mask;
            if (!random_int(&g.d, 0, 15))
                assert_true(tl_view_write_mask(g.st.view, g.s.width, g.s.height, TL_PIXELS_RGBA,
                                               &mask, NULL));
            if (!random_int(&g.d, 0, 15))
                tl_view_reset(g.st.view);
            assert_like_a_new_view(&g, frame);
            const float painted = tl_view_get_stats(g.st.view).painted;
            partial += painted > 0 && painted < 1;
        }
        close_game(&g);
    }
    require(r->backend == TL_BACKEND_GPU || partial > frames / 5,
            "only %d of %d frames were partial", partial, frames);
}

/* A row of lamps far apart, of which the view shows all. */
static void open_street(game *g, const rig *r)
{
    *g = (game){.s = scene_of_floor(COLUMNS, ROWS), .def = rig_view_def(r)};
    g->s.width = RIG_WIDTH;
    g->s.height = RIG_HEIGHT;
    g->s.zoom = 0.5f;
    g->s.sun = tl_default_sun();
    g->s.sun.intensity = 0.2f;
    for (int i = 0; i < 4; i++)
        scene_add_light(&g->s, 60 + 130 * (float)i, 60 + 80 * (float)i, 30);
    scene_add_occluder(&g->s, (tl_shape){.radius = 4, .position = {9000, 9000}});
    g->st = stage_open(r, &g->s, &g->def);
}

static tl_view_stats draw_pass(game *g, tl_pass pass)
{
    SDL_FreeSurface(stage_light_passes(&g->st, &pass, 1));
    return tl_view_get_stats(g->st.view);
}

static void settle(game *g)
{
    for (int frame = 0; frame < 2; frame++) {
        draw_pass(g, TL_PASS_GROUND);
        draw_pass(g, TL_PASS_LIGHT);
    }
}

static void the_passes_and_far_edits_leave_a_mask_alone(void **state)
{
    const rig *r = *state;
    game g;
    open_street(&g, r);
    settle(&g);
    for (int frame = 0; frame < 4; frame++) {
        const tl_vec2 far = {9000, frame < 2 ? 9000 : 9001};
        assert_ok(tl_occluder_move(g.st.world, g.s.occluder_ids[0], far, 0));
        assert_true(draw_pass(&g, TL_PASS_GROUND).reused);
        assert_true(draw_pass(&g, TL_PASS_LIGHT).reused);
        assert_int_equal(tl_view_get_stats(g.st.view).lights, 4);
    }
    close_game(&g);
}

static void a_flickering_light_is_painted_but_not_cast(void **state)
{
    static const float intensities[] = {0.9f, 0.5f, 0, 0, 0, 0.7f, 0.2f};
    const rig *r = *state;
    game g;
    open_street(&g, r);
    settle(&g);
    for (int frame = 0; frame < COUNT_OF(intensities); frame++) {
        assert_ok(tl_light_set_intensity(g.st.world, g.s.ids[1], intensities[frame]));
        const tl_view_stats ground = draw_pass(&g, TL_PASS_GROUND),
                            light = draw_pass(&g, TL_PASS_LIGHT);
        assert_int_equal(ground.lights_cast + light.lights_cast, 0);
        /* Its reach is 46 pixels square with a tile's margin: at most 3 plots of 8 by 5 of 12. */
        assert_true(light.backend == TL_BACKEND_GPU || light.painted <= 15.0f / 96);
    }
    close_game(&g);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(any_edit_draws_like_a_new_view),
        cmocka_unit_test(the_passes_and_far_edits_leave_a_mask_alone),
        cmocka_unit_test(a_flickering_light_is_painted_but_not_cast),
    };
    return RUN_ON_RIG(tests);
}
