/* The fuzzed calls that change a world. */
#include "fuzz/session.h"

typedef enum verb {
    CREATE,
    REDEFINE,
    MOVE,
    DESTROY
} verb;

static verb take_verb(session *s)
{
    static const verb verbs[] = {CREATE, CREATE, CREATE, CREATE, REDEFINE, MOVE, MOVE, DESTROY};
    return verbs[take_int(&s->in, 0, COUNT_OF(verbs) - 1)];
}

void edit_tiles(session *s)
{
    if (take_chance(&s->in, 2)) {
        const int column = take_int(&s->in, -1, MOST_MAP_SIDE);
        const int row = take_int(&s->in, -1, MOST_MAP_SIDE);
        const uint8_t old = tl_world_get_tile(s->world, column, row), tile = take_tile(&s->in);
        const bool set = tl_world_set_tile(s->world, column, row, tile) == TL_OK;
        assert_int_equal(tl_world_get_tile(s->world, column, row), set ? tile : old);
        return;
    }
    outline room;
    const uint8_t tile = (uint8_t)take_int(&s->in, 0, 4);
    /* A def that is read back points into the world, which must copy it before it frees it. */
    const tl_tile_def def = take_chance(&s->in, 8) ? tl_world_get_tile_def(s->world, tile)
                                                   : take_tile_def(&s->in, s->world, &room);
    reported(s, !tl_world_define_tile(s->world, tile, &def, &s->error));
}

void edit_map(session *s)
{
    uint8_t tiles[MOST_MAP_SIDE * MOST_MAP_SIDE];
    tl_world_def def = take_world_def(&s->in, tiles);
    if (take_chance(&s->in, 2)) {
        const int column = take_int(&s->in, -1, 3), row = take_int(&s->in, -1, 3);
        tl_world_set_tiles(s->world, (SDL_Rect){column, row, def.columns, def.rows}, tiles,
                           take_chance(&s->in, 4) ? 0 : def.columns);
        return;
    }
    const tl_world_def old = tl_world_get_def(s->world);
    if (take_chance(&s->in, 4))
        def = old;
    const bool set = reported(s, !tl_world_set_map(s->world, &def, &s->error));
    assert_int_equal(tl_world_get_def(s->world).columns, (set ? def : old).columns);
}

static void edit_bounce(session *s)
{
    const tl_bounce bounce = take_bounce(&s->in), old = tl_world_get_bounce(s->world);
    const bool set = reported(s, !tl_world_set_bounce(s->world, &bounce, &s->error));
    assert_int_equal(tl_world_get_bounce(s->world).bounces, (set ? bounce : old).bounces);
    const tl_world_def map = tl_world_get_def(s->world);
    uint8_t bytes[4 * 32 * 32];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(i * 37 % 5 * 60);
    const tl_pixels albedos = {bytes, map.columns, map.rows, 4 * map.columns, TL_PIXELS_BGRA};
    if (take_chance(&s->in, 4) && 4 * (size_t)map.columns * (size_t)map.rows <= sizeof bytes)
        reported(s, !tl_world_set_albedos(s->world, &albedos, &s->error));
}

void edit_sky(session *s)
{
    const int choice = take_int(&s->in, 0, 7);
    if (choice == 0) {
        tl_world_set_ambient(s->world, take_color(&s->in));
    } else if (choice == 1) {
        tl_world_set_walls(s->world, (tl_walls)take_option(&s->in, TL_WALLS_DARK));
    } else if (choice == 2) {
        const tl_look look = take_look(&s->in);
        reported(s, !tl_world_set_look(s->world, &look, &s->error));
    } else if (choice == 3) {
        tl_world_set_face_height(s->world, take_height(&s->in));
    } else if (choice > 5) {
        edit_bounce(s);
    } else {
        const tl_sun sun = take_sun(&s->in), old = tl_world_get_sun(s->world);
        const bool set = reported(s, !tl_world_set_sun(s->world, &sun, &s->error));
        assert_true(tl_world_get_sun(s->world).elevation == (set ? sun : old).elevation);
    }
}

static void set_one_property(session *s, tl_light_id id, const tl_light_def *def)
{
    tl_world *world = s->world;
    switch (take_int(&s->in, 0, 17)) {
    case 0:
        tl_light_set_radius(world, id, def->radius);
        break;
    case 1:
        tl_light_set_color(world, id, def->color);
        break;
    case 2:
        tl_light_set_intensity(world, id, def->intensity);
        break;
    case 3:
        tl_light_set_falloff(world, id, def->falloff);
        break;
    case 4:
        tl_light_set_enabled(world, id, def->enabled);
        break;
    case 5:
        tl_light_set_height(world, id, def->height);
        break;
    case 6:
        tl_light_set_source_radius(world, id, def->source_radius);
        break;
    case 7:
        tl_light_set_length(world, id, def->length);
        break;
    case 8:
        tl_light_set_direction(world, id, def->direction);
        break;
    case 9:
        tl_light_set_cone(world, id, def->cone, def->cone_fade);
        break;
    case 10:
        tl_light_set_cookie(world, id, def->cookie, def->cookie_size);
        break;
    case 11:
        tl_light_set_layers(world, id, def->layers);
        break;
    case 12:
        tl_light_set_mode(world, id, def->mode);
        break;
    case 13:
        tl_light_set_curve(world, id, def->curve);
        break;
    default:
        tl_light_set_position(world, id, def->position);
    }
}

void edit_light(session *s)
{
    tl_light_id *id = &s->lights[take_slot(s)];
    const verb action = take_verb(s);
    if (action == DESTROY) {
        tl_destroy_light(s->world, *id);
        assert_int_equal(tl_light_set_radius(s->world, *id, 1), TL_STALE_ID);
        return;
    }
    tl_light_def def = take_light_def(&s->in, s->cookie);
    if (action == CREATE) {
        *id = tl_create_light(s->world, &def, &s->error);
        reported(s, id->value);
    } else if (action == REDEFINE) {
        reported(s, !tl_light_set_def(s->world, *id, &def, &s->error));
    } else {
        set_one_property(s, *id, &def);
    }
    /* However it got there, what the light now holds must be a valid def. */
    if (tl_light_get_def(s->world, *id, &def) == TL_OK)
        require(!tl_light_set_def(s->world, *id, &def, &s->error), "%s", s->error.message);
}

void edit_cookie(session *s)
{
    if (take_chance(&s->in, 4)) {
        tl_destroy_image(s->world, s->cookie);
        return;
    }
    SDL_Surface *picture = take_surface(&s->in);
    s->cookie = tl_create_image(s->world, picture, &s->error);
    reported(s, s->cookie.value);
    SDL_FreeSurface(picture);
}

/* The rest have the same calls as each other. The last arguments are those of a move. */
#define EDIT(noun, game, def, ...)                                                                 \
    do {                                                                                           \
        tl_##noun##_id *id = &(game)->noun##s[take_slot(game)];                                    \
        const verb action = take_verb(game);                                                       \
        if (action == CREATE) {                                                                    \
            *id = tl_create_##noun((game)->world, &(def), &(game)->error);                         \
            reported(game, id->value);                                                             \
        } else if (action == REDEFINE) {                                                           \
            if (take_chance(&(game)->in, 4))                                                       \
                tl_##noun##_get_def((game)->world, *id, &(def));                                   \
            reported(game, !tl_##noun##_set_def((game)->world, *id, &(def), &(game)->error));      \
        } else if (action == MOVE) {                                                               \
            tl_##noun##_move((game)->world, *id, __VA_ARGS__);                                     \
        } else {                                                                                   \
            tl_destroy_##noun((game)->world, *id);                                                 \
            assert_int_equal(tl_##noun##_get_def((game)->world, *id, &(def)), TL_STALE_ID);        \
        }                                                                                          \
    } while (0)

void edit_occluder(session *s)
{
    outline room;
    tl_occluder_def def = take_occluder_def(&s->in, s->world, &room);
    EDIT(occluder, s, def, def.shape.position, def.shape.rotation);
}

void edit_shadow(session *s)
{
    tl_shadow_def def = take_shadow_def(&s->in);
    EDIT(shadow, s, def, def.position, def.height);
}

void edit_volume(session *s)
{
    outline room;
    tl_volume_def def = take_volume_def(&s->in, &room);
    EDIT(volume, s, def, def.shape.position, def.shape.rotation);
}

void edit_billboard(session *s)
{
    tl_billboard_def def = take_billboard_def(&s->in, s->cookie);
    EDIT(billboard, s, def, def.position);
}

void end_frame(session *s)
{
    assert_ok(tl_world_end_frame(s->world));
    tl_light_def light;
    for (int slot = 0; slot < SLOTS; slot++)
        if (tl_light_get_def(s->world, s->lights[slot], &light) == TL_OK)
            assert_false(light.lasts_one_frame);
}

/* What is swapped in must outlive the world that it came from. */
void swap_with_spare(session *s)
{
    uint8_t tiles[MOST_MAP_SIDE * MOST_MAP_SIDE];
    tl_world_def def = take_world_def(&s->in, tiles);
    def.allocator = tl_world_get_def(s->world).allocator;
    tl_world *spare = tl_create_world(&def, NULL);
    if (!spare)
        return;
    outline room;
    const tl_occluder_def occluder = take_occluder_def(&s->in, spare, &room);
    tl_occluder_swap(s->world, s->occluders[take_slot(s)], spare,
                     tl_create_occluder(spare, &occluder, NULL));
    const tl_volume_def volume = take_volume_def(&s->in, &room);
    tl_volume_swap(spare, tl_create_volume(spare, &volume, NULL), s->world,
                   s->volumes[take_slot(s)]);
    if (take_chance(&s->in, 2)) {
        assert_ok(tl_world_swap_map(s->world, spare));
        assert_int_equal(tl_world_get_def(s->world).columns, def.columns);
    }
    tl_destroy_world(spare);
}
