/*
 * A scrolling pixel-art game that draws to a small target of its own, then shows that at a logical
 * size. Walk with the arrow keys.
 */
#include <SDL.h>
#include <tilelight/tilelight.h>

enum {
    WIDTH = 320,
    HEIGHT = 180,
    TILE = 16,
    SIDE = 64, /* of the map, in tiles */
    SPEED = 80 /* pixels a second */
};

static tl_world *create_pillared_hall(tl_error *error)
{
    uint8_t tiles[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        tiles[i] = i % SIDE % 4 == 0 && i / SIDE % 3 == 0;

    tl_world_def def = tl_default_world_def();
    def.columns = def.rows = SIDE;
    def.tile_size = (tl_vec2){TILE, TILE};
    def.tiles = tiles;
    def.ambient = (tl_color){0.08f, 0.08f, 0.14f};
    return tl_create_world(&def, error);
}

static tl_vec2 walk(const tl_world *world, tl_vec2 from, float seconds)
{
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    const float step = SPEED * seconds;
    const tl_vec2 to = {from.x + step * (held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]),
                        from.y + step * (held[SDL_SCANCODE_DOWN] - held[SDL_SCANCODE_UP])};
    return tl_world_get_tile(world, SDL_floorf(to.x / TILE), SDL_floorf(to.y / TILE)) ? from : to;
}

static void draw_hall(SDL_Renderer *renderer, const tl_world *world, tl_vec2 camera)
{
    SDL_SetRenderDrawColor(renderer, 200, 190, 170, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 110, 120, 150, 255);
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            if (tl_world_get_tile(world, column, row))
                SDL_RenderFillRect(renderer, &(SDL_Rect){column * TILE - camera.x,
                                                         row * TILE - camera.y, TILE, TILE});
}

/* Returns false if a frame could not be lit. */
static bool play(SDL_Renderer *renderer, tl_world *world, tl_view *view, tl_error *error)
{
    tl_vec2 player = {30.5f * TILE, 31.5f * TILE};
    tl_light_def lantern_def = tl_default_light_def();
    lantern_def.radius = 140;
    lantern_def.color = (tl_color){1, 0.85f, 0.6f};
    const tl_light_id lantern = tl_create_light(world, &lantern_def, error);

    SDL_Texture *canvas = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_TARGET, WIDTH, HEIGHT);
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);

    bool quit = false, lit = lantern.value != 0;
    for (Uint64 before = SDL_GetTicks64(); lit && !quit;) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            quit |= event.type == SDL_QUIT;
        const Uint64 now = SDL_GetTicks64();
        player = walk(world, player, SDL_min(now - before, 50) / 1000.0f);
        before = now;

        /* The art moves by whole pixels, so the light must too. */
        const tl_vec2 camera = {SDL_roundf(player.x - WIDTH / 2.0f),
                                SDL_roundf(player.y - HEIGHT / 2.0f)};
        tl_light_set_position(world, lantern, player);
        tl_view_set_camera(view, camera, 1);

        SDL_SetRenderTarget(renderer, canvas);
        draw_hall(renderer, world, camera);
        lit = tl_view_draw(view, error);
        /* What is drawn after the light keeps its full brightness. */
        SDL_SetRenderDrawColor(renderer, 220, 40, 40, 255);
        SDL_RenderFillRect(renderer, &(SDL_Rect){WIDTH / 2 - 3, HEIGHT / 2 - 3, 6, 6});

        SDL_SetRenderTarget(renderer, NULL);
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
        SDL_RenderCopy(renderer, canvas, NULL, NULL);
        SDL_RenderPresent(renderer);
    }
    SDL_DestroyTexture(canvas);
    return lit;
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    SDL_Window *window = SDL_CreateWindow("Arrow keys walk", 100, 100, 3 * WIDTH, 3 * HEIGHT,
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_Renderer *renderer =
        window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!renderer) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }

    tl_error error;
    tl_view_def view_def = tl_default_view_def();
    view_def.renderer = renderer;
    tl_world *world = create_pillared_hall(&error);
    tl_view *view = world ? tl_create_view(world, &view_def, &error) : NULL;
    const bool played = view && play(renderer, world, view, &error);
    if (!played)
        SDL_Log("%s", error.message);

    tl_destroy_view(view); /* before its renderer */
    tl_destroy_world(world);
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return played ? 0 : 1;
}
