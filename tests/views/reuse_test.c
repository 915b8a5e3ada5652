/* Unchanged work is not done again, and a frame that reuses work is just like a fresh one. */
#include "support/featured_scenes.h"
#include "support/rig.h"

enum {
    COLUMNS = 30,
    ROWS = 20,
    TILE = 16,
    MOST = 12,
    WIDTH = 160,
    HEIGHT = 120,
    PANE = 2,
    LOW_WALL = 3,
    FACE = 4
};

/* A world under edit. A null id is an empty place. */
typedef struct level {
    tl_world *world;
    tl_light_id lights[MOST];
    tl_occluder_id occluders[MOST];
    tl_shadow_id shadow;
    tl_vec2 camera;
    float zoom;
    tl_pass pass;
} level;

static SDL_Surface *light_white(const rig *r, tl_view *view, const level *l)
{
    assert_ok(tl_view_set_camera(view, l->camera, l->zoom));
    assert_ok(tl_view_set_pass(view, l->pass));
    scene frame = {.background = 0xffffffff,
                   .width = WIDTH,
                   .height = HEIGHT,
                   .camera = l->camera,
                   .zoom = l->zoom};
    return stage_light(&(stage){r, &frame, l->world, view});
}

static tl_vec2 anywhere(dice *d)
{
    return (tl_vec2){random_float(d, 0, COLUMNS * TILE), random_float(d, 0, ROWS * TILE)};
}

static tl_light_def random_light(dice *d)
{
    tl_light_def light = tl_default_light_def();
    light.position = anywhere(d);
    light.radius = random_float(d, 30, random_int(d, 0, 5) ? 150 : 600);
    light.intensity = random_float(d, 0.1f, 0.6f);
    light.height = random_int(d, 0, 3) ? 0 : TILE * 0.8f;
    light.source_radius = random_int(d, 0, 14) ? 0 : 5;
    light.cone = random_int(d, 0, 14) ? 360 : 70;
    return light;
}

static void edit_light(dice *d, level *l)
{
    tl_light_id *id = &l->lights[random_int(d, 0, MOST - 1)];
    const tl_light_def other = random_light(d);
    if (!id->value) {
        *id = tl_create_light(l->world, &other, NULL);
        return;
    }
    const int kind = random_int(d, 0, 7);
    assert_ok(kind == 0   ? tl_light_set_position(l->world, *id, other.position)
              : kind == 1 ? tl_light_set_radius(l->world, *id, other.radius)
              : kind == 2 ? tl_light_set_intensity(l->world, *id, other.intensity)
              : kind == 3 ? tl_light_set_height(l->world, *id, other.height)
              : kind == 4 ? tl_light_set_direction(l->world, *id, random_float(d, 0, 360))
              : kind == 5 ? tl_light_set_enabled(l->world, *id, random_int(d, 0, 1))
              : kind == 6 ? tl_light_set_layers(l->world, *id, (uint32_t)random_int(d, 0, 3))
                          : tl_destroy_light(l->world, *id));
    id->value = kind == 7 ? 0 : id->value;
}

static void edit_occluder(dice *d, level *l)
{
    static const tl_vec2 wedge[] = {{-9, -6}, {12, 0}, {-9, 6}};
    tl_occluder_id *id = &l->occluders[random_int(d, 0, MOST - 1)];
    tl_occluder_def def = tl_default_occluder_def(l->world);
    def.shape = (tl_shape){wedge, 3 * random_int(d, 0, 1), 7, anywhere(d), random_float(d, 0, 360)};
    def.layers = (uint32_t)random_int(d, 1, 3);
    const int kind = random_int(d, 0, 3);
    if (!id->value) {
        *id = tl_create_occluder(l->world, &def, NULL);
        return;
    }
    assert_ok(kind == 0 ? tl_destroy_occluder(l->world, *id)
              : kind == 1
                  ? tl_occluder_set_def(l->world, *id, &def, NULL)
                  : tl_occluder_move(l->world, *id, def.shape.position, def.shape.rotation));
    id->value = kind == 0 ? 0 : id->value;
}

static void define_tiles(tl_world *world, float low_height)
{
    tl_tile_def glass = tl_default_tile_def(world, TL_TILE_GLASS);
    tl_tile_def low = tl_default_tile_def(world, TL_TILE_WALL), face = low;
    glass.tint = (tl_color){1, 0.5f, 0.2f};
    low.height = low_height;
    face.face = TL_FACE_SOUTH;
    assert_ok(tl_world_define_tile(world, PANE, &glass, NULL));
    assert_ok(tl_world_define_tile(world, LOW_WALL, &low, NULL));
    assert_ok(tl_world_define_tile(world, FACE, &face, NULL));
}

static void edit_settings(dice *d, level *l)
{
    tl_sun sun = tl_default_sun();
    sun.direction = random_float(d, 0, 360);
    sun.intensity = 0.2f * (float)random_int(d, 0, 1);
    const int kind = random_int(d, 0, 6);
    if (kind == 0)
        define_tiles(l->world, random_float(d, 1, TILE));
    l->zoom = kind == 1 ? random_float(d, 0.4f, 1.5f) : l->zoom;
    l->pass =
        kind == 2 && random_int(d, 0, 1) ? (tl_pass)random_int(d, 0, TL_PASS_LIGHT) : TL_PASS_ALL;
    assert_ok(kind == 3   ? tl_world_set_walls(l->world, (tl_walls)random_int(d, 0, 1))
              : kind == 4 ? tl_world_set_sun(l->world, &sun, NULL)
              : kind == 5
                  ? tl_world_set_ambient(l->world, (tl_color){random_float(d, 0, 0.2f), 0, 0.1f})
              : kind == 6 ? tl_shadow_move(l->world, l->shadow, anywhere(d), 0)
                          : TL_OK);
}

static void edit(dice *d, level *l)
{
    const int kind = random_int(d, 0, 9);
    const uint8_t tiles[3] = {(uint8_t)random_int(d, 0, FACE), 0, (uint8_t)random_int(d, 0, 1)};
    const SDL_Rect region = {random_int(d, 0, COLUMNS - 3), random_int(d, 0, ROWS - 2),
                             random_int(d, 1, 3), random_int(d, 1, 2)};
    if (kind <= 1)
        edit_light(d, l);
    else if (kind <= 3)
        edit_occluder(d, l);
    else if (kind <= 6)
        assert_ok(tl_world_set_tiles(l->world, region, tiles, 0));
    else if (kind <= 8)
        l->camera = (tl_vec2){SDL_clamp(l->camera.x + 20, 0, 340) - random_float(d, 0, 40),
                              random_float(d, 0, 200)};
    else
        edit_settings(d, l);
}

/* A new world that holds what the level's does now. */
static tl_world *rebuild(const level *l)
{
    const tl_world_def def = tl_world_get_def(l->world);
    tl_world *world = tl_create_world(&def, NULL);
    define_tiles(world, tl_world_get_tile_def(l->world, LOW_WALL).height);
    const tl_look look = tl_world_get_look(l->world);
    assert_ok(tl_world_set_look(world, &look, NULL));
    const tl_sun sun = tl_world_get_sun(l->world);
    assert_ok(tl_world_set_sun(world, &sun, NULL));
    tl_shadow_def shadow;
    assert_ok(tl_shadow_get_def(l->world, l->shadow, &shadow));
    tl_create_shadow(world, &shadow, NULL);
    for (int i = 0; i < MOST; i++) {
        tl_light_def light;
        tl_occluder_def occluder;
        if (tl_light_get_def(l->world, l->lights[i], &light) == TL_OK)
            tl_create_light(world, &light, NULL);
        if (tl_occluder_get_def(l->world, l->occluders[i], &occluder) == TL_OK)
            tl_create_occluder(world, &occluder, NULL);
    }
    return world;
}

static level open_level(void)
{
    const tl_world_def def = {COLUMNS, ROWS, {TILE, TILE}, .ambient = {0.1f, 0.1f, 0.1f}};
    level l = {.world = tl_create_world(&def, NULL), .zoom = 1};
    define_tiles(l.world, TILE / 2.0f);
    const tl_shadow_def shadow = tl_default_shadow_def();
    l.shadow = tl_create_shadow(l.world, &shadow, NULL);
    return l;
}

static void assert_like_fresh(const rig *r, const tl_view_def *def, const level *l,
                              SDL_Surface *got, unsigned seed)
{
    level fresh = *l;
    fresh.world = rebuild(l);
    tl_view *view = tl_create_view(fresh.world, def, NULL);
    SDL_Surface *expected = light_white(r, view, &fresh);
    require(*(Uint32 *)expected->pixels & 0xff,
            "the ambient's blue is missing, so nothing was drawn");
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        require(((Uint32 *)got->pixels)[i] == ((Uint32 *)expected->pixels)[i],
                "seed %u: pixel (%d, %d) differs from a fresh world's", seed, i % WIDTH, i / WIDTH);
    SDL_FreeSurface(expected);
    tl_destroy_view(view);
    tl_destroy_world(fresh.world);
}

static void any_run_of_edits_draws_like_a_fresh_world(void **state)
{
    const rig *r = *state;
    int kept = 0, reused = 0;
    for (unsigned seed = 1; seed <= (r->renderer ? 4 : 40); seed++) {
        dice d = {seed};
        level l = open_level();
        tl_view_def def = rig_view_def(r);
        def.mask_scale = seed % 4 ? 1 : 2;
        tl_view *view = tl_create_view(l.world, &def, NULL);
        for (int frame = 0; frame < 60; frame++) {
            for (int edits = frame ? random_int(&d, -1, 2) : 200; edits > 0; edits--)
                edit(&d, &l);
            SDL_Surface *got = light_white(r, view, &l);
            const tl_view_stats stats = tl_view_get_stats(view);
            kept += !stats.reused && stats.lights_cast < stats.lights;
            reused += stats.reused;
            assert_like_fresh(r, &def, &l, got, seed);
            SDL_FreeSurface(got);
        }
        tl_destroy_view(view);
        tl_destroy_world(l.world);
    }
    require(kept > 20 && reused > 5, "the caches were hardly used: %d and %d frames", kept, reused);
}

static tl_view_stats draw(const rig *r, tl_view *view, const level *l)
{
    SDL_FreeSurface(light_white(r, view, l));
    return tl_view_get_stats(view);
}

static void only_what_changed_is_cast_again(void **state)
{
    const rig *r = *state;
    level l = open_level();
    l.zoom = 1 / 3.0f;
    tl_light_def light = tl_default_light_def();
    light.radius = 40;
    for (int i = 0; i < 3; i++) {
        light.position = (tl_vec2){70 + 160 * (float)i, 100};
        l.lights[i] = tl_create_light(l.world, &light, NULL);
    }
    const tl_view_def def = rig_view_def(r);
    tl_view *view = tl_create_view(l.world, &def, NULL);
    assert_int_equal(draw(r, view, &l).lights_cast, 3);
    l.camera.x++;
    draw(r, view, &l);

    l.camera.x++;
    assert_int_equal(draw(r, view, &l).lights_cast, 0);
    assert_ok(tl_light_set_intensity(l.world, l.lights[0], 0.5f));
    assert_int_equal(draw(r, view, &l).lights_cast, 0);
    assert_ok(tl_world_set_tile(l.world, 15, 6, 1));
    assert_int_equal(draw(r, view, &l).lights_cast, 1);
    assert_false(tl_view_get_stats(view).reused);

    /* Setting what is so already is no change. */
    draw(r, view, &l);
    assert_ok(tl_light_set_position(l.world, l.lights[2], light.position));
    assert_ok(tl_world_set_tile(l.world, 15, 6, 1));
    assert_true(draw(r, view, &l).reused);
    assert_int_equal(tl_view_get_stats(view).lights, 3);
    tl_destroy_view(view);
    tl_destroy_world(l.world);
}

static void more_edits_than_are_remembered_still_show(void **state)
{
    const rig *r = *state;
    level l = open_level();
    tl_light_def light = tl_default_light_def();
    light.position = (tl_vec2){40, 40};
    light.radius = 100;
    l.lights[0] = tl_create_light(l.world, &light, NULL);
    const tl_view_def def = rig_view_def(r);
    tl_view *view = tl_create_view(l.world, &def, NULL);
    for (int frame = 0; frame < 3; frame++, l.camera.x++)
        draw(r, view, &l);
    assert_ok(tl_world_set_tile(l.world, 4, 2, 1));
    for (int i = 1; i <= 10000; i++)
        assert_ok(tl_world_set_tile(l.world, COLUMNS - 1, ROWS - 1, (uint8_t)(i % 2)));
    SDL_Surface *got = light_white(r, view, &l);
    assert_like_fresh(r, &def, &l, got, 0);
    SDL_FreeSurface(got);
    tl_destroy_view(view);
    tl_destroy_world(l.world);
}

/* Among thousands, lights are found through the index; alone, by looking at each. */
static void a_crowded_world_finds_just_the_lights_in_view(void **state)
{
    const rig *r = *state;
    level l = open_level();
    dice d = {7};
    enum {
        COUNT = 3000
    };
    static tl_light_def lights[COUNT];
    static tl_light_id ids[COUNT];
    const tl_view_def def = rig_view_def(r);
    tl_view *view = tl_create_view(l.world, &def, NULL);
    for (int round = 0; round < 20; round++) {
        int expected = 0;
        l.camera = (tl_vec2){random_float(&d, -3000, 3000), random_float(&d, -3000, 3000)};
        for (int i = 0; i < COUNT; i++) {
            if (round == 0 || i % 20 == round) {
                lights[i] = tl_default_light_def();
                lights[i].position =
                    (tl_vec2){random_float(&d, -3000, 3000), random_float(&d, -3000, 3000)};
                lights[i].radius = SDL_powf(2, random_float(&d, 2, 10));
                if (round % 2)
                    assert_ok(tl_light_set_def(l.world, ids[i], &lights[i], NULL));
                else if (round == 0 || tl_destroy_light(l.world, ids[i]) == TL_OK)
                    ids[i] = tl_create_light(l.world, &lights[i], NULL);
            }
            const double x = (double)lights[i].position.x - l.camera.x,
                         y = (double)lights[i].position.y - l.camera.y;
            const double across = x - SDL_clamp(x, 0, WIDTH), down = y - SDL_clamp(y, 0, HEIGHT);
            expected += SDL_sqrt(across * across + down * down) < lights[i].radius;
        }
        assert_int_equal(draw(r, view, &l).lights, expected);
    }
    tl_destroy_view(view);
    tl_destroy_world(l.world);
}

static void a_kept_plan_survives_new_images(void **state)
{
    const rig *r = *state;
    level l = open_level();
    SDL_Surface *grey = SDL_CreateRGBSurfaceWithFormat(0, 2, 2, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(grey, NULL, 0x666666);
    tl_light_def light = tl_default_light_def();
    light.falloff = TL_FALLOFF_NONE;
    light.cookie = tl_create_image(l.world, grey, NULL);
    tl_create_light(l.world, &light, NULL);
    const tl_view_def def = rig_view_def(r);
    for (int images = 1; images < 70; images++) {
        tl_view *view = tl_create_view(l.world, &def, NULL);
        draw(r, view, &l);
        tl_create_image(l.world, grey, NULL);
        SDL_Surface *got = light_white(r, view, &l);
        assert_in_range(((Uint32 *)got->pixels)[50 * WIDTH + 50] & 0xff, 127, 128); /* 0.1 + 0.4 */
        SDL_FreeSurface(got);
        tl_destroy_view(view);
    }
    SDL_FreeSurface(grey);
    tl_destroy_world(l.world);
}

static void defs_set_again_and_refused_moves_change_nothing(void **state)
{
    const rig *r = *state;
    level l = open_level();
    tl_occluder_def occluder = tl_default_occluder_def(l.world);
    tl_volume_def volume = tl_default_volume_def();
    occluder.shape.radius = volume.shape.radius = 5;
    const tl_occluder_id occluder_id = tl_create_occluder(l.world, &occluder, NULL);
    const tl_volume_id volume_id = tl_create_volume(l.world, &volume, NULL);
    const tl_view_def def = rig_view_def(r);
    tl_view *view = tl_create_view(l.world, &def, NULL);
    draw(r, view, &l);
    draw(r, view, &l);
    define_tiles(l.world, TILE / 2.0f);
    assert_ok(tl_occluder_set_def(l.world, occluder_id, &occluder, NULL));
    assert_ok(tl_volume_set_def(l.world, volume_id, &volume, NULL));
    assert_int_equal(tl_occluder_move(l.world, occluder_id, (tl_vec2){1e30f, 0}, 0),
                     TL_BAD_POSITION);
    assert_int_equal(tl_volume_move(l.world, volume_id, (tl_vec2){1e30f, 0}, 0), TL_BAD_POSITION);
    assert_true(draw(r, view, &l).reused);
    tl_destroy_view(view);
    tl_destroy_world(l.world);
}

static void the_cache_grows_to_hold_intricate_shadows(void **state)
{
    const rig *r = *state;
    level l = open_level();
    dice d = {3};
    tl_occluder_def post = tl_default_occluder_def(l.world);
    tl_light_def light = tl_default_light_def();
    post.shape.radius = 2;
    light.source_radius = 3;
    light.radius = 150;
    for (int i = 0; i < 150; i++) {
        post.shape.position = anywhere(&d);
        light.position = (tl_vec2){random_float(&d, 50, 150), random_float(&d, 50, 150)};
        assert_true(tl_create_occluder(l.world, &post, NULL).value &&
                    (i % 3 || tl_create_light(l.world, &light, NULL).value));
    }
    const tl_view_def def = rig_view_def(r);
    tl_view *view = tl_create_view(l.world, &def, NULL);
    for (int frame = 0; frame < 6; frame++, l.camera.x++)
        draw(r, view, &l);
    assert_int_equal(draw(r, view, &l).lights_cast, 0);
    tl_destroy_view(view);
    tl_destroy_world(l.world);
}

/* Changes a scene and its world alike. */
static void edit_upright_things(dice *d, const stage *st)
{
    scene *s = st->scene;
    const int index = random_int(d, 0, s->billboard_count - 1), kind = random_int(d, 0, 7);
    tl_billboard_def *def = &s->billboards[index];
    if (kind == 0) {
        def->position = random_place(d, s);
        assert_ok(tl_billboard_move(st->world, s->billboard_ids[index], def->position));
    } else if (kind == 1) {
        def->source = (SDL_Rect){random_int(d, 0, s->atlas->w - 1), 0, 1, s->atlas->h};
        def->flipped = !def->flipped;
        def->kind = (tl_billboard_kind)random_int(d, 0, TL_BILLBOARD_UNLIT);
        assert_ok(tl_billboard_set_def(st->world, s->billboard_ids[index], def, NULL));
    } else if (kind == 2) {
        s->world.face_height = s->world.tile_size.y * random_float(d, 0, 5);
        assert_ok(tl_world_set_face_height(st->world, s->world.face_height));
    } else if (kind == 3) {
        add_transform(d, s);
    } else if (kind == 4) {
        tl_tile_def *block = &s->kinds[s->kind_count - 1];
        block->rise = s->world.tile_size.y * (float)random_int(d, 0, 4) / 2;
        assert_ok(tl_world_define_tile(st->world, (uint8_t)s->kind_count, block, NULL));
    } else {
        /* In a lamp's own column, where it decides whether the lamp hangs, and from where. */
        const tl_vec2 lamp = s->lights[index % s->light_count].position;
        const int column =
            SDL_clamp(reference_cell(&s->world, point_of(lamp)).column, 0, s->world.columns - 1);
        const int row = random_int(d, 0, s->world.rows - 1);
        uint8_t *tile = scene_tile(s, column, row);
        *tile = kind == 5 ? (uint8_t)random_int(d, 0, s->kind_count) : *tile ? 0 : 255;
        assert_ok(tl_world_set_tile(st->world, column, row, *tile));
    }
}

static void assert_stage_like_fresh(const stage *st, int frame)
{
    scene copy = *st->scene;
    tl_light_id ids[8];
    require(copy.light_count <= COUNT_OF(ids), "too many lights");
    copy.ids = ids;
    SDL_Surface *kept = stage_light(st), *fresh = light_scene(st->rig, &copy, NULL);
    require(pictures_agree(kept, fresh, 0), "seed %u, frame %d", copy.seed, frame);
    SDL_FreeSurface(kept);
    SDL_FreeSurface(fresh);
}

static void edits_of_upright_things_draw_like_a_fresh_world(void **state)
{
    const rig *r = *state;
    const seeds range = rig_seeds(r, 36);
    for (unsigned seed = range.first; seed <= range.last; seed++) {
        scene s = featured_scene(seed, UPRIGHT_FEATURES | some_features(seed, ALL_FEATURES, 6));
        stage st = stage_open(r, &s, NULL);
        dice d = {seed};
        for (int frame = 0; frame < 30; frame++) {
            for (int edits = random_int(&d, -1, 2); edits > 0; edits--)
                edit_upright_things(&d, &st);
            assert_stage_like_fresh(&st, frame);
        }
        stage_close(&st);
        scene_free(&s);
    }
}

/* Its foot moves far beyond its radius, so the edit is nowhere near where it last shone. */
static void a_hung_lamp_follows_its_wall_down(void **state)
{
    const rig *r = *state;
    scene s = scene_of_map(".#./.../.#./.#./.#./.#./.#./.../...");
    s.world.face_height = 200;
    scene_add_light(&s, 24, 8, 12);
    stage st = stage_open(r, &s, NULL);
    static const int rows[] = {1, 7, 4, 7, 4, 0, 0};
    for (int frame = 0; frame < 3 * COUNT_OF(rows); frame++) {
        uint8_t *tile = scene_tile(&s, 1, rows[frame / 3]);
        if (frame % 3 == 2)
            assert_ok(tl_world_set_tile(st.world, 1, rows[frame / 3], *tile = !*tile));
        assert_stage_like_fresh(&st, frame);
    }
    stage_close(&st);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_of_edits_draws_like_a_fresh_world),
        cmocka_unit_test(edits_of_upright_things_draw_like_a_fresh_world),
        cmocka_unit_test(a_hung_lamp_follows_its_wall_down),
        cmocka_unit_test(only_what_changed_is_cast_again),
        cmocka_unit_test(more_edits_than_are_remembered_still_show),
        cmocka_unit_test(a_kept_plan_survives_new_images),
        cmocka_unit_test(defs_set_again_and_refused_moves_change_nothing),
        cmocka_unit_test(the_cache_grows_to_hold_intricate_shadows),
        cmocka_unit_test(a_crowded_world_finds_just_the_lights_in_view),
    };
    return RUN_ON_RIG(tests);
}
