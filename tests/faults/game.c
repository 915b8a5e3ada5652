/* Plays the game. */
#include "faults/game.h"

#include "faults/failing_sdl.h"

#include <string.h>
#include <tilelight/query.h>

enum {
    WIDTH = 96,
    HEIGHT = 64,
    COLUMNS = 12,
    ROWS = 8,
    /* Enough that every list has to grow more than once. */
    COPIES = 36
};

typedef struct game {
    game_def def;
    game_result result;
    int frame_count;
    tl_error error;
    tl_world *world;
    tl_view *view;
    tl_light_id light;
} game;

static const tl_vec2 notched[] = {{0, 0}, {7, 0}, {7, 7}, {4, 3}, {0, 7}};

static void begin_call(game *g)
{
    g->error = (tl_error){0};
    sdl_faults.is_counting = true;
}

static bool has_failed(game *g, bool succeeded, const char *call)
{
    sdl_faults.is_counting = false;
    if (succeeded)
        return false;
    require(++g->result.failures == 1, "%s failed though nothing was refused: %s", call,
            g->error.message);
    g->result.error = g->error;
    return true;
}

/* For a call that gives a status and takes no tl_error. */
static bool is_ok(game *g, tl_status status)
{
    g->error.status = status;
    SDL_strlcpy(g->error.message, tl_status_message(status), sizeof g->error.message);
    return status == TL_OK;
}

#define PERSIST(g, succeeded)                                                                      \
    do                                                                                             \
        begin_call(g);                                                                             \
    while (has_failed(g, succeeded, #succeeded))

static tl_vec2 spot(int index)
{
    return (tl_vec2){(float)(index * 37 % WIDTH) + 0.5f, (float)(index * 23 % HEIGHT) + 0.25f};
}

static SDL_Surface *create_pattern(void)
{
    SDL_Surface *pattern = picture_create(8, 8, 0xff8080ffu);
    *picture_pixel(pattern, 3, 4) = 0xffe04090u;
    return pattern;
}

static void build_map(game *g)
{
    uint8_t tiles[COLUMNS * ROWS];
    for (int i = 0; i < COLUMNS * ROWS; i++)
        tiles[i] = i % 5 ? 0 : (uint8_t)(1 + i / 5 % 6);
    tl_world_def def = tl_default_world_def();
    def.columns = def.rows = 2;
    def.allocator = g->def.allocator;
    PERSIST(g, (g->world = tl_create_world(&def, &g->error)));
    def = (tl_world_def){COLUMNS, ROWS, {8, 8}, .tiles = tiles, .ambient = {0.1f, 0.1f, 0.1f}};
    PERSIST(g, !tl_world_set_map(g->world, &def, &g->error));

    const tl_tile_def wall = tl_default_tile_def(g->world, TL_TILE_WALL);
    tl_tile_def shaped = wall, low = wall, upright = wall;
    tl_tile_def roofed = tl_default_tile_def(g->world, TL_TILE_FLOOR);
    tl_tile_def glass = tl_default_tile_def(g->world, TL_TILE_GLASS);
    shaped.points = notched;
    shaped.point_count = COUNT_OF(notched);
    low.height = 3;
    roofed.roof = 12;
    upright.face = TL_FACE_SOUTH;
    upright.emission = (tl_color){0.2f, 0, 0};
    glass.tint = (tl_color){1, 0.3f, 0.3f};
    const tl_tile_def *kinds[] = {&shaped, &low, &roofed, &upright, &glass};
    for (int i = 0; i < (g->def.is_plain ? 3 : COUNT_OF(kinds)); i++)
        PERSIST(g, !tl_world_define_tile(g->world, (uint8_t)(2 + i), kinds[i], &g->error));
    tl_sun sun = tl_default_sun();
    sun.intensity = 0.2f;
    PERSIST(g, !tl_world_set_sun(g->world, &sun, &g->error));
    tl_bounce bounce = tl_default_bounce(g->world);
    bounce.enabled = !g->def.is_plain;
    PERSIST(g, !tl_world_set_bounce(g->world, &bounce, &g->error));
}

static void add_lights(game *g)
{
    SDL_Surface *pattern = create_pattern();
    tl_image_id cookie;
    PERSIST(g, (cookie = tl_create_image(g->world, pattern, &g->error)).value);
    SDL_FreeSurface(pattern);
    for (int i = 0; i < COPIES; i++) {
        tl_light_def def = tl_default_light_def();
        def.position = spot(i);
        def.radius = 30;
        def.intensity = 0.2f;
        def.falloff = i % 2 ? TL_FALLOFF_SMOOTH : TL_FALLOFF_NONE;
        if (!g->def.is_plain) {
            def.falloff = (tl_falloff)(i % (TL_FALLOFF_CURVE + 1));
            def.mode = (tl_light_mode)(i % 9 < 3 ? i % 9 : 0);
            def.height = i % 4 ? 0 : 10;
            def.source_radius = i % 6 ? 0 : 3;
            def.length = i == 7 ? 12 : 0;
            def.cone = i % 7 ? 360 : 100;
            def.cookie = i % 8 == 5 ? cookie : (tl_image_id){0};
        }
        PERSIST(g, (g->light = tl_create_light(g->world, &def, &g->error)).value);
    }
}

static void add_bodies(game *g, int index)
{
    const tl_shape notch = {notched, COUNT_OF(notched), .position = spot(100 + index)};
    const tl_shape disc = {.radius = 2, .position = notch.position};
    tl_occluder_def occluder = tl_default_occluder_def(g->world);
    occluder.shape = disc;
    occluder.tint.g = index % 4 || g->def.is_plain ? 0 : 0.5f;
    tl_occluder_id occluder_id;
    PERSIST(g, (occluder_id = tl_create_occluder(g->world, &occluder, &g->error)).value);
    occluder.shape = notch;
    if (index % 8 == 0)
        PERSIST(g, !tl_occluder_set_def(g->world, occluder_id, &occluder, &g->error));

    tl_shadow_def shadow = tl_default_shadow_def();
    shadow.position = spot(200 + index);
    shadow.radius = (tl_vec2){4, 3};
    shadow.stage = index % 2;
    PERSIST(g, tl_create_shadow(g->world, &shadow, &g->error).value);

    tl_volume_def volume = {disc, {0.3f, 0, 0.5f}, 0.2f, 6, index % 2};
    tl_volume_id volume_id;
    PERSIST(g, (volume_id = tl_create_volume(g->world, &volume, &g->error)).value);
    volume.shape = notch;
    if (index % 8 == 0)
        PERSIST(g, !tl_volume_set_def(g->world, volume_id, &volume, &g->error));
}

static void add_upright_things(game *g)
{
    tl_tile_def block = tl_default_tile_def(g->world, TL_TILE_WALL);
    block.rise = 6;
    PERSIST(g, !tl_world_define_tile(g->world, 7, &block, &g->error));
    PERSIST(g, is_ok(g, tl_world_set_tile(g->world, 7, 3, 7)));
    PERSIST(g, is_ok(g, tl_world_set_face_height(g->world, 12)));
    SDL_Surface *pattern = create_pattern();
    tl_billboard_def def = tl_default_billboard_def();
    PERSIST(g, (def.image = tl_create_image(g->world, pattern, &g->error)).value);
    SDL_FreeSurface(pattern);
    for (int i = 0; i < COPIES / 2; i++) {
        tl_billboard_id id;
        PERSIST(g, (id = tl_create_billboard(g->world, &def, &g->error)).value);
        def.source = (SDL_Rect){i % 4, 0, 4, 8};
        PERSIST(g, !tl_billboard_set_def(g->world, id, &def, &g->error));
        PERSIST(g, is_ok(g, tl_billboard_move(g->world, id, spot(300 + i))));
    }
    tl_occluder_def canopy = tl_default_occluder_def(g->world);
    canopy.shape = (tl_shape){notched, COUNT_OF(notched), .position = spot(400)};
    canopy.bottom = 4;
    canopy.lasts_one_frame = true;
    PERSIST(g, tl_create_occluder(g->world, &canopy, &g->error).value);
    uint8_t colors[4 * COLUMNS * ROWS];
    memset(colors, 200, sizeof colors);
    const tl_pixels albedos = {colors, COLUMNS, ROWS, 4 * COLUMNS, TL_PIXELS_RGBA};
    PERSIST(g, !tl_world_set_albedos(g->world, &albedos, &g->error));
}

static void open_view(game *g)
{
    tl_view_def def = rig_view_def(g->def.rig);
    def.threads = g->def.threads;
    def.mask_scale = g->def.mask_scale;
    def.pixel_size = g->def.pixel_size;
    PERSIST(g, (g->view = tl_create_view(g->world, &def, &g->error)));
    if (g->def.is_plain)
        return;
    SDL_Surface *normals = create_pattern();
    PERSIST(g, is_ok(g, tl_view_set_normals(g->view, normals, (SDL_FRect){0, 0, 64, 64})));
    SDL_FreeSurface(normals);
    const tl_look look = {.overbright = 0.5f, .roll_off = 0.3f, .bands = 24, .dither = true};
    PERSIST(g, !tl_world_set_look(g->world, &look, &g->error));
}

static void ask_questions(game *g)
{
    int count;
    PERSIST(g, is_ok(g, tl_light_get_quads(g->world, g->light, NULL, 0, &count)));
    const tl_vec2 point = spot(3);
    bool shaded;
    PERSIST(g, is_ok(g, tl_world_test_shade(g->world, &point, 1, &shaded)));
    tl_light_sample sample;
    PERSIST(g, is_ok(g, tl_world_sample_light(g->world, &point, 1, &sample)));
    tl_box_light light;
    PERSIST(g, is_ok(g, tl_world_measure_light(g->world, &(SDL_FRect){9, 9, 20, 9}, 1, &light)));
    PERSIST(g, is_ok(g, tl_world_list_lights(g->world, point, NULL, 0, &count)));
    tl_hit hit;
    PERSIST(g, is_ok(g, tl_world_cast_rays(g->world, &(tl_ray){point, spot(4)}, 1, 1, &hit)));
    const tl_viewer viewer = {point, 200, .cone = 360, .layers = TL_ALL_LAYERS};
    bool seen[COLUMNS * ROWS];
    PERSIST(g, is_ok(g, tl_world_test_sight(g->world, &viewer, &point, 1, seen)));
    PERSIST(g, is_ok(g, tl_world_get_visible_polygon(g->world, &viewer, NULL, 0, &count)));
    const SDL_Rect map = {0, 0, COLUMNS, ROWS};
    PERSIST(g, is_ok(g, tl_world_get_visible_tiles(g->world, &viewer, 1, map, seen)));
    tl_color corners[4];
    const tl_upright_quad sprite = {point, 4, 0, 8};
    PERSIST(g, !tl_view_light_sprites(g->view, &sprite, 1, corners, &g->error));
    tl_mask mask;
    PERSIST(g, tl_view_write_mask(g->view, 24, 16, TL_PIXELS_RGBA, &mask, &g->error));
}

static void hide_the_unseen(game *g)
{
    tl_fog *fog;
    PERSIST(g, (fog = tl_create_fog(g->world, &g->error)));
    PERSIST(g, is_ok(g, tl_fog_reveal(fog, &(SDL_Rect){0, 0, 5, 5})));
    uint8_t saved[64];
    SDL_RWops *stream = SDL_RWFromMem(saved, sizeof saved);
    PERSIST(g, !tl_fog_save(fog, stream, &g->error));
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    PERSIST(g, !tl_fog_restore(fog, stream, &g->error));
    SDL_RWclose(stream);
    const tl_viewer viewer = {spot(4), 40, .cone = 270, .layers = TL_ALL_LAYERS};
    PERSIST(g, !tl_fog_update(fog, &viewer, 1, &g->error));
    const tl_sight sight = {&viewer, 1, fog, {0.2f, 0.2f, 0.3f}};
    PERSIST(g, !tl_view_set_sight(g->view, &sight, &g->error));
    tl_destroy_fog(fog);
}

/* Has no padding, so that two can be compared as bytes. */
typedef struct renderer_state {
    SDL_Texture *target;
    SDL_Rect viewport, clip;
    SDL_FPoint scale;
    SDL_Color color;
    SDL_BlendMode blend_mode;
} renderer_state;

static renderer_state read_state(SDL_Renderer *renderer)
{
    renderer_state state = {.target = SDL_GetRenderTarget(renderer)};
    SDL_RenderGetViewport(renderer, &state.viewport);
    SDL_RenderGetClipRect(renderer, &state.clip);
    SDL_RenderGetScale(renderer, &state.scale.x, &state.scale.y);
    SDL_GetRenderDrawColor(renderer, &state.color.r, &state.color.g, &state.color.b,
                           &state.color.a);
    SDL_GetRenderDrawBlendMode(renderer, &state.blend_mode);
    return state;
}

static bool try_to_draw(game *g, SDL_Texture *target, bool by_hand)
{
    const rig *r = g->def.rig;
    sdl_faults.is_counting = false;
    assert_sdl(SDL_SetRenderTarget(r->renderer, target));
    rig_reset_state(r);
    rig_clear(r, 0xffa0a0a0u);
    assert_sdl(SDL_RenderSetViewport(r->renderer, &(SDL_Rect){4, 2, WIDTH - 8, HEIGHT - 4}));
    if (target) {
        assert_sdl(SDL_RenderSetScale(r->renderer, 2, 2));
        assert_sdl(SDL_RenderSetClipRect(r->renderer, &(SDL_Rect){3, 3, 36, 22}));
    }
    SDL_SetRenderDrawColor(r->renderer, 10, 200, 90, 140);
    SDL_SetRenderDrawBlendMode(r->renderer, SDL_BLENDMODE_BLEND);
    const renderer_state before = read_state(r->renderer);

    sdl_faults.is_counting = true;
    SDL_FRect place;
    SDL_Texture *mask = by_hand ? tl_view_render_mask(g->view, &place, &g->error) : NULL;
    const bool drawn = by_hand ? mask != NULL : tl_view_draw(g->view, &g->error);
    sdl_faults.is_counting = false;

    const renderer_state after = read_state(r->renderer);
    /* When SDL refuses the way back to the host's target, the error is all that can be given. */
    if (!strstr(g->error.message, "switching back"))
        assert_memory_equal(&before, &after, sizeof before);
    if (mask)
        assert_sdl(SDL_RenderCopyF(r->renderer, mask, NULL, &place));
    return drawn;
}

static bool try_to_light(game *g, SDL_Surface *surface)
{
    SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 160, 160, 160));
    return tl_view_light_surface(g->view, surface, &g->error);
}

static void draw_frame(game *g, bool to_texture, bool by_hand)
{
    const rig *r = g->def.rig;
    SDL_Surface **frame = &g->result.frames[g->frame_count++];
    if (!r->renderer) {
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
            0, WIDTH, HEIGHT, 0, by_hand ? SDL_PIXELFORMAT_RGB24 : SDL_PIXELFORMAT_RGB888);
        PERSIST(g, try_to_light(g, surface));
        *frame = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(surface);
        return;
    }
    SDL_Texture *target =
        to_texture ? rig_create_target(r, SDL_PIXELFORMAT_ABGR8888, WIDTH, HEIGHT) : NULL;
    PERSIST(g, try_to_draw(g, target, by_hand));
    if (g->def.is_plain && g->frame_count == 1)
        assert_int_equal(tl_view_get_stats(g->view).backend, r->backend);
    *frame = rig_read(r, WIDTH, HEIGHT);
    if (target)
        SDL_DestroyTexture(target);
}

game_result play_game(const game_def *def)
{
    game g = {.def = *def};
    build_map(&g);
    add_lights(&g);
    for (int i = 0; i < COPIES / 2; i++)
        add_bodies(&g, i);
    if (!def->is_plain)
        add_upright_things(&g);
    open_view(&g);
    ask_questions(&g);

    draw_frame(&g, false, false);
    draw_frame(&g, true, false);
    PERSIST(&g, !tl_view_set_transform(g.view, &(tl_transform){1, 0.5, -1, 0.5, 30, -8}, &g.error));
    draw_frame(&g, true, true);
    assert_ok(tl_view_set_pass(g.view, TL_PASS_GROUND));
    draw_frame(&g, false, false);
    assert_ok(tl_view_set_pass(g.view, TL_PASS_LIGHT));
    hide_the_unseen(&g);
    tl_view_reset(g.view);
    draw_frame(&g, false, false);

    tl_destroy_view(g.view);
    tl_destroy_world(g.world);
    return g.result;
}

void game_result_free(game_result *result)
{
    for (int i = 0; i < GAME_FRAMES; i++)
        SDL_FreeSurface(result->frames[i]);
}
