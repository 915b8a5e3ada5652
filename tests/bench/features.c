/* The benchmark's rows. A new feature takes one line of `features`, and a function that turns it
 * on. */
#include "lighting.h"

#include <stdlib.h>
#include <tilelight/query.h>

enum {
    WALL = 1,
    SPECIAL = 2,
    FACED = 3,
    OCCLUDERS = 500,
    BUILDINGS_ACROSS = 25,
    BUILDINGS_DOWN = 20,
    VOLUMES = 200,
    BILLBOARDS = 200,
    SPRITE_WIDTH = 32,
    SPRITE_HEIGHT = 48,
    SPRITE_FRAMES = 4,
    BOUNCE_REACH = 96,
    TERRACES_SIDE = 512,
    WOOD_SIDE = 20000,
    HUGE_SIDE = 4096,
    HUGE_COUNT = 100000
};

static const tl_vec2 crate[] = {{-8, -8}, {8, -8}, {8, 8}, {-8, 8}};

/* Evenly spread over a square of side 1, with no pattern that lines up with the tiles. */
static tl_vec2 spread(int index)
{
    const float unit = 1.0f / 4294967296.0f;
    return (tl_vec2){(index * 3242174889u + 0x80000000u) * unit,
                     (index * 2447445414u + 0x80000000u) * unit};
}

static tl_vec2 wander(int index, int frame)
{
    const tl_vec2 at = spread(index);
    const float angle_rad = 0.1f * frame + index;
    return (tl_vec2){at.x * VIEW_WIDTH + 10 * SDL_cosf(angle_rad),
                     at.y * VIEW_HEIGHT + 10 * SDL_sinf(angle_rad)};
}

/* ---- Views ---- */

static void halve_mask(lighting *self)
{
    self->view_def.mask_scale = 2;
}

static void quarter_mask(lighting *self)
{
    self->view_def.mask_scale = 4;
}

static void lock_to_pixel_art(lighting *self)
{
    self->view_def.pixel_size = 4;
}

static void scroll(lighting *self, int frame)
{
    tl_view_set_camera(self->view, (tl_vec2){frame % 16, 0}, self->zoom);
}

/* Turns about the middle of the view, and then squashes it from top to bottom. */
static void aim(lighting *self, double angle_rad, double squash)
{
    const double cosine = self->zoom * SDL_cos(angle_rad), sine = self->zoom * SDL_sin(angle_rad);
    tl_transform t = {cosine, squash * sine, -sine, squash * cosine, 0, 0};
    t.x = (self->on->size.x - t.a * VIEW_WIDTH - t.c * VIEW_HEIGHT) / 2;
    t.y = (self->on->size.y - t.b * VIEW_WIDTH - t.d * VIEW_HEIGHT) / 2;
    require_lit(self, tl_view_set_transform(self->view, &t, &self->error) == TL_OK);
}

static void turn_camera(lighting *self, int frame)
{
    aim(self, 0.5 + 0.01 * frame, 1);
}

static void look_isometrically(lighting *self, int frame)
{
    (void)frame;
    aim(self, SDL_atan(1), 0.5);
}

static void draw_ground_pass(lighting *self)
{
    tl_view_set_pass(self->view, TL_PASS_GROUND);
}

static void clip_channels(lighting *self)
{
    const tl_look look = {.overflow = TL_OVERFLOW_CLIP};
    require_lit(self, tl_world_set_look(self->world, &look, &self->error) == TL_OK);
}

static void roll_off_and_dither(lighting *self)
{
    const tl_look look = {.overbright = 0.5f, .roll_off = 0.5f, .dither = true};
    require_lit(self, tl_world_set_look(self->world, &look, &self->error) == TL_OK);
}

static void hide_in_fog(lighting *self, int frame)
{
    static tl_fog *fog;
    if (frame == 0) {
        tl_destroy_fog(fog);
        fog = tl_create_fog(self->world, &self->error);
        require_lit(self, fog);
        tl_fog_reveal(fog, &(SDL_Rect){0, 0, self->scene->columns / 2, self->scene->rows});
    }
    tl_viewer viewer = tl_default_viewer();
    viewer.position = workload_lamp_position(self->scene, 0, frame);
    tl_fog_update(fog, &viewer, 1, NULL);
    const tl_sight sight = {&viewer, 1, fog, {0.2f, 0.2f, 0.3f}};
    require_lit(self, tl_view_set_sight(self->view, &sight, &self->error) == TL_OK);
}

/* ---- Frames in which little changes ---- */

static void move_one_lamp(lighting *self, int frame)
{
    tl_light_set_position(self->world, self->lights[0],
                          workload_lamp_position(self->scene, 0, frame));
}

static void flicker_a_tenth(lighting *self, int frame)
{
    for (int i = 0; i < self->scene->lamp_count; i += 10)
        tl_light_set_intensity(self->world, self->lights[i], 0.8f + 0.2f * SDL_sinf(frame + i));
}

static void move_far_occluder(lighting *self, int frame)
{
    tl_occluder_def def = tl_default_occluder_def(self->world);
    def.shape.radius = 8;
    if (frame == 0)
        self->movers[0] = tl_create_occluder(self->world, &def, &self->error).value;
    tl_occluder_move(self->world, (tl_occluder_id){self->movers[0]}, (tl_vec2){30000 + frame, 0},
                     0);
}

static void alternate_passes(lighting *self, int frame)
{
    tl_view_set_pass(self->view, frame % 2 ? TL_PASS_LIGHT : TL_PASS_GROUND);
}

/* ---- Kinds of light ---- */

static void soften(lighting *self)
{
    self->light.source_radius = 6;
}

static void make_spots(lighting *self)
{
    self->light.cone = 60;
    self->light.cone_fade = 10;
}

static void make_soft_spots(lighting *self)
{
    soften(self);
    make_spots(self);
}

static void make_wide_spots(lighting *self)
{
    self->light.cone = 180;
    self->light.cone_fade = 60;
}

static void brighten(lighting *self)
{
    self->light.intensity = 12;
}

static void darken(lighting *self)
{
    self->map.ambient = (tl_color){1, 1, 1};
    self->light.mode = TL_LIGHT_DARKEN;
}

static void fade_by_curve(lighting *self)
{
    self->light.falloff = TL_FALLOFF_CURVE;
    self->light.curve = (tl_curve){8, {1, 0.9f, 0.5f, 0.6f, 0.4f, 0.2f, 0.05f, 0}};
}

static void make_lines(lighting *self)
{
    self->light.length = 48;
}

static void fade_linearly(lighting *self)
{
    self->light.falloff = TL_FALLOFF_LINEAR;
}

static void fade_by_inverse_square(lighting *self)
{
    self->light.falloff = TL_FALLOFF_INVERSE_SQUARE;
}

/* `shade` gives each pixel from its place, 0 to 1 each way. */
static SDL_Surface *paint(int width, int height, Uint32 (*shade)(float x, float y))
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    require_sdl(surface);
    for (int i = 0; i < width * height; i++) {
        const int row = i / width;
        ((Uint32 *)surface->pixels)[i] = shade((float)(i % width) / width, (float)row / height);
    }
    return surface;
}

static Uint32 window_bars(float x, float y)
{
    return (int)(x * 16) % 4 && (int)(y * 16) % 4 ? 0xffffff : 0x404040;
}

static Uint32 bumps(float x, float y)
{
    return (Uint32)(128 + 60 * SDL_sinf(400 * x)) << 16 |
           (Uint32)(128 + 60 * SDL_sinf(230 * y)) << 8 | 230;
}

static void add_cookie(lighting *self)
{
    SDL_Surface *bars = paint(64, 64, window_bars);
    self->light.cookie = tl_create_image(self->world, bars, &self->error);
    require_lit(self, self->light.cookie.value != 0);
    SDL_FreeSurface(bars);
}

static void add_normals(lighting *self)
{
    SDL_Surface *normals = paint(self->on->size.x, self->on->size.y, bumps);
    require(tl_view_set_normals(self->view, normals, (SDL_FRect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}) ==
                TL_OK,
            "the normals were refused");
    SDL_FreeSurface(normals);
    self->light.height = self->scene->tile;
}

/* ---- Kinds of tile ---- */

/* Makes one wall tile in `period` this kind. */
static void change_walls(lighting *self, const tl_tile_def *def, int period)
{
    require_lit(self, tl_world_define_tile(self->world, SPECIAL, def, &self->error) == TL_OK);
    for (int i = 0, walls = 0; i < self->scene->columns * self->scene->rows; i++)
        if (self->scene->tiles[i] == WALL && walls++ % period == 0)
            tl_world_set_tile(self->world, i % self->scene->columns, i / self->scene->columns,
                              SPECIAL);
}

static void add_glass(lighting *self)
{
    tl_tile_def glass = tl_default_tile_def(self->world, TL_TILE_GLASS);
    glass.tint = (tl_color){1, 0.4f, 0.3f};
    change_walls(self, &glass, 10);
}

static void lower_walls(lighting *self)
{
    tl_tile_def low = tl_default_tile_def(self->world, TL_TILE_WALL);
    low.height /= 2;
    change_walls(self, &low, 10);
    self->light.height = self->scene->tile;
}

static void slope_walls(lighting *self)
{
    const float side = self->scene->tile;
    tl_tile_def slope = tl_default_tile_def(self->world, TL_TILE_WALL);
    const tl_vec2 corners[] = {{0, 0}, {side, 0}, {0, side}};
    slope.points = corners;
    slope.point_count = SDL_arraysize(corners);
    change_walls(self, &slope, 10);
}

static void add_faces(lighting *self)
{
    tl_tile_def face = tl_default_tile_def(self->world, TL_TILE_WALL);
    face.face = TL_FACE_SOUTH;
    require_lit(self, tl_world_define_tile(self->world, FACED, &face, &self->error) == TL_OK);
    for (int row = 0; row < self->scene->rows; row++)
        for (int column = 0; column < self->scene->columns; column++)
            if (tl_world_get_tile(self->world, column, row) == WALL &&
                !workload_is_wall(self->scene, column, row + 1))
                tl_world_set_tile(self->world, column, row, FACED);
}

static void find_faces(lighting *self)
{
    self->map.face_height = 4 * self->scene->tile;
}

static void soften_and_find_faces(lighting *self)
{
    soften(self);
    find_faces(self);
}

static void raise_blocks(lighting *self)
{
    tl_tile_def block = tl_default_tile_def(self->world, TL_TILE_WALL);
    block.rise = self->scene->tile;
    change_walls(self, &block, 1);
}

static void add_glass_and_faces(lighting *self)
{
    add_glass(self);
    add_faces(self);
}

static void add_emission(lighting *self)
{
    tl_tile_def lava = tl_default_tile_def(self->world, TL_TILE_WALL);
    lava.emission = (tl_color){1, 0.4f, 0.1f};
    change_walls(self, &lava, 10);
}

/* ---- Things that move ---- */

static uint64_t add_crate(lighting *self, tl_vec2 position)
{
    tl_occluder_def def = tl_default_occluder_def(self->world);
    def.shape = (tl_shape){crate, SDL_arraysize(crate), .position = position};
    const tl_occluder_id id = tl_create_occluder(self->world, &def, &self->error);
    require_lit(self, id.value != 0);
    return id.value;
}

static void move_occluders(lighting *self, int frame)
{
    for (int i = 0; i < OCCLUDERS; i++) {
        self->movers[i] = frame ? self->movers[i] : add_crate(self, wander(i, 0));
        tl_occluder_move(self->world, (tl_occluder_id){self->movers[i]}, wander(i, frame),
                         3 * frame + i);
    }
}

static void add_circles(lighting *self)
{
    tl_occluder_def def = tl_default_occluder_def(self->world);
    for (int i = 0; i < OCCLUDERS; i++) {
        def.shape = (tl_shape){.radius = 8, .position = wander(i, 0)};
        require_lit(self, tl_create_occluder(self->world, &def, &self->error).value != 0);
    }
}

static void move_shadows(lighting *self, int frame)
{
    const tl_shadow_def def = tl_default_shadow_def();
    for (int i = 0; i < MAX_MOVERS; i++) {
        self->movers[i] = frame ? self->movers[i] : tl_create_shadow(self->world, &def, NULL).value;
        require(tl_shadow_move(self->world, (tl_shadow_id){self->movers[i]}, wander(i, frame),
                               i % 40) == TL_OK,
                "a drop shadow was refused");
    }
}

/* A row of ovals, each a little wider than the last. */
static tl_image_id create_atlas(lighting *self)
{
    static uint32_t texels[SPRITE_HEIGHT][SPRITE_FRAMES * SPRITE_WIDTH];
    for (int y = 0; y < SPRITE_HEIGHT; y++) {
        for (int x = 0; x < SPRITE_FRAMES * SPRITE_WIDTH; x++) {
            const div_t place = div(x, SPRITE_WIDTH);
            const float across = (2 * place.rem + 1 - SPRITE_WIDTH) / (26.0f + 2 * place.quot);
            const float down = (2 * y + 1.0f) / SPRITE_HEIGHT - 1;
            texels[y][x] = across * across + down * down < 1 ? UINT32_MAX : 0;
        }
    }
    const tl_pixels pixels = {texels, SPRITE_FRAMES * SPRITE_WIDTH, SPRITE_HEIGHT, sizeof texels[0],
                              TL_PIXELS_RGBA};
    return tl_create_image_from_pixels(self->world, &pixels, &self->error);
}

static void animate_billboards(lighting *self, int frame)
{
    static tl_image_id atlas;
    atlas = frame ? atlas : create_atlas(self);
    tl_billboard_def def = tl_default_billboard_def();
    def.image = atlas;
    for (int i = 0; i < BILLBOARDS; i++) {
        def.position = wander(i, frame);
        def.source =
            (SDL_Rect){(i + frame) % SPRITE_FRAMES * SPRITE_WIDTH, 0, SPRITE_WIDTH, SPRITE_HEIGHT};
        self->movers[i] =
            frame ? self->movers[i] : tl_create_billboard(self->world, &def, NULL).value;
        require_lit(self, tl_billboard_set_def(self->world, (tl_billboard_id){self->movers[i]},
                                               &def, &self->error) == TL_OK);
    }
}

static void turn_sun(lighting *self, int frame)
{
    tl_sun sun = tl_default_sun();
    sun.size = tl_world_get_sun(self->world).size;
    sun.direction = 7 * frame;
    require_lit(self, tl_world_set_sun(self->world, &sun, &self->error) == TL_OK);
}

/* One to five storeys of a tile each, two or three tiles a side. */
static void build_town(lighting *self)
{
    const tl_world_def town = {.columns = 120, .rows = 80, .tile_size = {16, VIEW_HEIGHT / 80.0f}};
    require_lit(self, tl_world_set_map(self->world, &town, &self->error) == TL_OK);
    for (int storeys = 1; storeys <= 5; storeys++) {
        tl_tile_def def = tl_default_tile_def(self->world, TL_TILE_WALL);
        def.height = 16 * storeys;
        tl_world_define_tile(self->world, storeys, &def, NULL);
    }
    for (int i = 0; i < BUILDINGS_ACROSS * BUILDINGS_DOWN; i++) {
        const tl_vec2 chance = spread(i);
        const uint8_t storeys = 1 + (int)(4.99f * chance.x), row[3] = {storeys, storeys, storeys};
        const SDL_Rect plot = {i % BUILDINGS_ACROSS * 24 / 5, i / BUILDINGS_ACROSS * 4, 3,
                               2 + (chance.y > 0.5f)};
        require(tl_world_set_tiles(self->world, plot, row, 0) == TL_OK,
                "a building is off the map");
    }
}

static void soften_sun(lighting *self)
{
    tl_sun sun = tl_default_sun();
    sun.size = 5;
    require_lit(self, tl_world_set_sun(self->world, &sun, &self->error) == TL_OK);
}

static void build_town_in_haze(lighting *self)
{
    build_town(self);
    soften_sun(self);
}

/* Rolling hills of 15 levels, which go on for three views toward a low sun. */
static void build_terraces(lighting *self)
{
    const tl_world_def land = {
        .columns = TERRACES_SIDE, .rows = TERRACES_SIDE, .tile_size = {16, 16}};
    require_lit(self, tl_world_set_map(self->world, &land, &self->error) == TL_OK);
    for (int level = 1; level <= 16; level++) {
        tl_tile_def def = tl_default_tile_def(self->world, TL_TILE_FLOOR);
        def.height = 8 * level;
        tl_world_define_tile(self->world, level, &def, NULL);
    }
    for (int y = 0; y < TERRACES_SIDE; y++) {
        uint8_t row[TERRACES_SIDE];
        for (int x = 0; x < TERRACES_SIDE; x++)
            row[x] = (uint8_t)(8.5 + 3.75 * (SDL_sin(0.11 * x + 2 * SDL_sin(0.07 * y)) +
                                             SDL_sin(0.13 * y + 3 * SDL_cos(0.05 * x))));
        tl_world_set_tiles(self->world, (SDL_Rect){0, y, TERRACES_SIDE, 1}, row, 0);
    }
    self->corner = (tl_vec2){6000, 6000};
}

static void build_terraces_in_haze(lighting *self)
{
    build_terraces(self);
    soften_sun(self);
}

static void turn_low_sun(lighting *self, int frame)
{
    tl_sun sun = tl_default_sun();
    sun.size = tl_world_get_sun(self->world).size;
    sun.direction = 30 + 0.1f * frame;
    sun.elevation = 2;
    require_lit(self, tl_world_set_sun(self->world, &sun, &self->error) == TL_OK);
}

static void raise_lamps(lighting *self)
{
    self->light.height = 64;
}

static void add_crowd(lighting *self)
{
    tl_occluder_def def = tl_default_occluder_def(self->world);
    for (int i = 0; i < OCCLUDERS; i++) {
        def.shape = (tl_shape){.radius = 6, .position = wander(i, 0)};
        def.height = 20 + i % 200 / 10.0f;
        require_lit(self, tl_create_occluder(self->world, &def, &self->error).value != 0);
    }
}

/* A viewer whose range takes in all of a wide wood. */
static void look_through_wood(lighting *self, int frame)
{
    tl_occluder_def def = tl_default_occluder_def(self->world);
    for (int i = 0; frame == 0 && i < HUGE_COUNT; i++) {
        const tl_vec2 at = spread(i);
        def.shape = (tl_shape){.radius = 10,
                               .position = {(at.x - 0.5f) * WOOD_SIDE, (at.y - 0.5f) * WOOD_SIDE}};
        require_lit(self, tl_create_occluder(self->world, &def, &self->error).value != 0);
    }
    static tl_vec2 corners[HUGE_COUNT];
    tl_viewer viewer = tl_default_viewer();
    viewer.position = wander(0, frame);
    viewer.range = WOOD_SIDE;
    int count;
    require(tl_world_get_visible_polygon(self->world, &viewer, corners, HUGE_COUNT, &count) ==
                TL_OK,
            "a viewer was refused");
}

static void build_wood(lighting *self)
{
    const tl_world_def open = {.columns = 1, .rows = 1, .tile_size = {32, 32}};
    require_lit(self, tl_world_set_map(self->world, &open, &self->error) == TL_OK);
}

static void add_volumes(lighting *self)
{
    const tl_world_def open_floor = {.columns = 1, .rows = 1, .tile_size = {32, 32}};
    require_lit(self, tl_world_set_map(self->world, &open_floor, &self->error) == TL_OK);
    tl_volume_def def = tl_default_volume_def();
    for (int i = 0; i < VOLUMES; i++) {
        def.shape =
            (tl_shape){crate, SDL_arraysize(crate), .position = wander(i, 0), .rotation = i};
        require_lit(self, tl_create_volume(self->world, &def, &self->error).value != 0);
    }
}

/* ---- A huge world ---- */

/* Repeats the workload's map, and puts the view on the last whole copy, in the far corner. */
static void make_huge(lighting *self)
{
    const workload *scene = self->scene;
    self->map.columns = self->map.rows = HUGE_SIDE;
    self->map.tiles = NULL;
    require_lit(self, tl_world_set_map(self->world, &self->map, &self->error) == TL_OK);
    SDL_Rect copy = {0, 0, scene->columns, scene->rows};
    for (copy.y = 0; copy.y + copy.h <= HUGE_SIDE; copy.y += copy.h) {
        for (copy.x = 0; copy.x + copy.w <= HUGE_SIDE; copy.x += copy.w) {
            tl_world_set_tiles(self->world, copy, scene->tiles, scene->columns);
            self->corner = (tl_vec2){copy.x * scene->tile, copy.y * scene->tile};
        }
    }
    /* The others keep just out of reach, so that the picture is the default row's. */
    const float side = HUGE_SIDE * scene->tile, margin = scene->radius + 2 * scene->tile;
    for (int i = 0, placed = 0; placed < 2 * HUGE_COUNT; i++) {
        const tl_vec2 at = {spread(i).x * side, spread(i).y * side};
        if (at.x > self->corner.x - margin && at.x < self->corner.x + VIEW_WIDTH + margin &&
            at.y > self->corner.y - margin && at.y < self->corner.y + VIEW_HEIGHT + margin)
            continue;
        self->light.position = at;
        require_lit(self, placed++ % 2
                              ? add_crate(self, at)
                              : tl_create_light(self->world, &self->light, &self->error).value);
    }
}

/* ---- Bounce light ---- */

static void add_bounce(lighting *self)
{
    tl_bounce bounce = tl_default_bounce(self->world);
    bounce.reach = BOUNCE_REACH;
    require_lit(self, tl_world_set_bounce(self->world, &bounce, &self->error) == TL_OK);
}

static void add_bounce_and_slopes(lighting *self)
{
    slope_walls(self);
    add_bounce(self);
}

/* Repeats the workload's map 3 x 3 times, and puts the view on the middle copy. */
static void make_large(lighting *self)
{
    const workload *scene = self->scene;
    self->map.columns *= 3;
    self->map.rows *= 3;
    self->map.tiles = NULL;
    require_lit(self, tl_world_set_map(self->world, &self->map, &self->error) == TL_OK);
    for (int i = 0; i < 9; i++) {
        const SDL_Rect copy = {i % 3 * scene->columns, i / 3 * scene->rows, scene->columns,
                               scene->rows};
        tl_world_set_tiles(self->world, copy, scene->tiles, scene->columns);
    }
    self->corner = (tl_vec2){scene->columns * scene->tile, scene->rows * scene->tile};
}

static void make_large_with_bounce(lighting *self)
{
    make_large(self);
    add_bounce(self);
}

/* The other eight copies have the workload's lamps too, as far out as those could matter. */
static void move_outer_lamps(lighting *self, int frame)
{
    static tl_light_id lamps[9][MAX_LAMPS];
    const tl_vec2 size = self->corner;
    const float margin = self->scene->radius + 7 * BOUNCE_REACH;
    for (int copy = 0; copy < 9; copy++) {
        const div_t place = div(copy, 3);
        for (int i = 0; copy != 4 && i < self->scene->lamp_count; i++) {
            const tl_vec2 home = self->scene->lamps[i].home;
            if (SDL_fabsf(home.x + (place.rem - 1.5f) * size.x) > size.x / 2 + margin ||
                SDL_fabsf(home.y + (place.quot - 1.5f) * size.y) > size.y / 2 + margin)
                continue;
            if (!frame)
                lamps[copy][i] = tl_create_light(self->world, &self->light, &self->error);
            const tl_vec2 at = workload_lamp_position(self->scene, i, frame);
            const tl_vec2 moved = {at.x + place.rem * size.x, at.y + place.quot * size.y};
            require(tl_light_set_position(self->world, lamps[copy][i], moved) == TL_OK,
                    "an outer lamp was refused");
        }
    }
}

const feature features[] = {
    {.name = "default"},
    {.name = "half-mask", .adjust = halve_mask},
    {.name = "quarter-mask", .adjust = quarter_mask},
    {.name = "pixel-art", .adjust = lock_to_pixel_art},
    {.name = "surface", .without_renderer = true},
    {.name = "mask", .mask_only = true},
    {.name = "still-mask", .mask_only = true, .lamps_stand_still = true},
    {.name = "still", .lamps_stand_still = true},
    {.name = "one-mover", .step = move_one_lamp, .lamps_stand_still = true},
    {.name = "flicker", .step = flicker_a_tenth, .lamps_stand_still = true},
    {.name = "far-mover", .step = move_far_occluder, .lamps_stand_still = true},
    {.name = "still-passes", .step = alternate_passes, .lamps_stand_still = true},
    {.name = "scrolling", .step = scroll, .lamps_stand_still = true},
    {.name = "huge", .furnish = make_huge},
    {.name = "soft", .adjust = soften},
    {.name = "spots", .adjust = make_spots},
    {.name = "wide-spots", .adjust = make_wide_spots},
    {.name = "bright", .adjust = brighten},
    {.name = "darkness", .adjust = darken},
    {.name = "lines", .adjust = make_lines},
    {.name = "linear", .adjust = fade_linearly},
    {.name = "inverse-square", .adjust = fade_by_inverse_square},
    {.name = "curve", .adjust = fade_by_curve},
    {.name = "cookies", .furnish = add_cookie},
    {.name = "normals", .furnish = add_normals},
    {.name = "glass", .furnish = add_glass},
    {.name = "low-walls", .furnish = lower_walls},
    {.name = "slopes", .furnish = slope_walls},
    {.name = "faces", .furnish = add_faces},
    {.name = "three-quarter", .adjust = find_faces},
    {.name = "blocks", .furnish = raise_blocks},
    {.name = "billboards", .step = animate_billboards},
    {.name = "turned", .step = turn_camera},
    {.name = "isometric", .furnish = raise_blocks, .step = look_isometrically},
    {.name = "emission", .furnish = add_emission},
    {.name = "occluders", .step = move_occluders},
    {.name = "circles", .furnish = add_circles},
    {.name = "lamps-over-crowd", .adjust = raise_lamps, .furnish = add_crowd},
    {.name = "look", .furnish = roll_off_and_dither},
    {.name = "clip", .furnish = clip_channels},
    {.name = "fog", .step = hide_in_fog},
    {.name = "soft-spots", .adjust = make_soft_spots},
    {.name = "soft-faces", .adjust = soften, .furnish = add_faces},
    {.name = "soft-glass", .adjust = soften, .furnish = add_glass},
    {.name = "soft-low-walls", .adjust = soften, .furnish = lower_walls},
    {.name = "soft-slopes", .adjust = soften, .furnish = slope_walls},
    {.name = "soft-occluders", .adjust = soften, .step = move_occluders},
    {.name = "soft-circles", .adjust = soften, .furnish = add_circles},
    {.name = "glass-faces", .furnish = add_glass_and_faces},
    {.name = "bounce", .furnish = add_bounce},
    {.name = "game",
     .adjust = soften_and_find_faces,
     .furnish = add_bounce,
     .step = animate_billboards},
    {.name = "bounce-scrolling", .furnish = add_bounce, .step = scroll, .lamps_stand_still = true},
    {.name = "bounce-turned", .furnish = add_bounce, .step = turn_camera},
    {.name = "bounce-slopes", .furnish = add_bounce_and_slopes},
    {.name = "bounce-occluders", .furnish = add_bounce, .step = move_occluders},
    {.name = "large", .furnish = make_large, .step = move_outer_lamps},
    {.name = "bounce-large", .furnish = make_large_with_bounce, .step = move_outer_lamps},
    {.name = "sun-and-lamps", .step = turn_sun},
    {.name = "ground-pass", .furnish = draw_ground_pass, .step = turn_sun},
    {.name = "sun", .furnish = build_town, .step = turn_sun, .without_lamps = true},
    {.name = "soft-sun", .furnish = build_town_in_haze, .step = turn_sun, .without_lamps = true},
    {.name = "terraces", .furnish = build_terraces, .step = turn_sun, .without_lamps = true},
    {.name = "low-sun", .furnish = build_terraces, .step = turn_low_sun, .without_lamps = true},
    {.name = "low-soft-sun",
     .furnish = build_terraces_in_haze,
     .step = turn_low_sun,
     .without_lamps = true},
    {.name = "wood-sight", .furnish = build_wood, .step = look_through_wood, .without_lamps = true},
    {.name = "drop-shadows", .step = move_shadows, .without_lamps = true},
    {.name = "volumes", .furnish = add_volumes, .step = turn_sun, .without_lamps = true},
};
const int feature_count = SDL_arraysize(features);
