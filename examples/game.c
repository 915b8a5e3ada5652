/*
 * A small game: steer the thief with the arrow keys, and keep to the dark, or the guard will send
 * her back. Run it with its sprite sheet: game maps/props.png
 */
#include <SDL.h>
#include <SDL_image.h>
#include <tilelight/tilelight.h>

enum {
    TILE = 32,
    COLUMNS = 20,
    ROWS = 11,
    ZOOM = 2
};

/* clang-format off */
static const char map[ROWS][COLUMNS + 1] = {
    "####################",
    "####################",
    "#..................#",
    "#..................#",
    "#....#........#....#",
    "#..................#",
    "#..................#",
    "#....#........#....#",
    "#..................#",
    "#..................#",
    "####################",
};
/* clang-format on */

typedef struct character {
    SDL_Rect frame; /* its picture on the sheet */
    tl_vec2 feet;
    bool faces_left;
} character;

typedef struct game {
    SDL_Renderer *renderer;
    SDL_Texture *sheet;
    tl_world *world;
    tl_view *view;
    tl_image_id sheet_image; /* tilelight's copy of the sheet */
    tl_light_id torch;
    character thief, guard, brazier;
    tl_error error;
} game;

static const tl_vec2 start = {110, 290};

static bool create_lighting(game *g, SDL_Surface *sheet)
{
    tl_world_def level = tl_default_world_def();
    level.columns = COLUMNS;
    level.rows = ROWS;
    level.ambient = (tl_color){0.1f, 0.12f, 0.22f};
    level.face_height = 2 * TILE; /* Walls show their fronts. */
    g->world = tl_create_world(&level, &g->error);
    if (!g->world)
        return false;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            tl_world_set_tile(g->world, column, row, map[row][column] == '#');

    tl_light_def fire = tl_default_light_def();
    fire.position = g->brazier.feet;
    fire.radius = 320;
    fire.color = (tl_color){1.2f, 0.8f, 0.45f};
    fire.source_radius = 5; /* Its shadows are soft. */
    tl_create_light(g->world, &fire, &g->error);
    fire.radius = 90;
    fire.intensity = 0.3f;
    g->torch = tl_create_light(g->world, &fire, &g->error);

    g->sheet_image = tl_create_image(g->world, sheet, &g->error);

    tl_view_def screen = tl_default_view_def();
    screen.renderer = g->renderer;
    g->view = tl_create_view(g->world, &screen, &g->error);
    return g->error.status == TL_OK;
}

static void draw_map(const game *g)
{
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const int shade = map[row][column] == '#' ? 130 : 225 - 15 * ((row + column) % 2);
            SDL_SetRenderDrawColor(g->renderer, shade, shade, shade, 255);
            SDL_RenderFillRect(g->renderer, &(SDL_Rect){column * TILE, row * TILE, TILE, TILE});
        }
    }
}

static void draw_character(game *g, const character *who)
{
    const SDL_Rect frame = who->frame;
    const SDL_Rect place = {(int)who->feet.x - frame.w / 2, (int)who->feet.y - frame.h, frame.w,
                            frame.h};
    SDL_RenderCopyEx(g->renderer, g->sheet, &frame, &place, 0, NULL,
                     who->faces_left ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);

    /* Tell tilelight that the same picture stands in the same place. */
    tl_billboard_def billboard = tl_default_billboard_def();
    billboard.image = g->sheet_image;
    billboard.source = frame;
    billboard.flipped = who->faces_left;
    billboard.position = (tl_vec2){(int)who->feet.x, (int)who->feet.y};
    billboard.lasts_one_frame = true;
    tl_create_billboard(g->world, &billboard, &g->error);
}

static int compare_feet(const void *a, const void *b)
{
    return (int)((const character *)a)->feet.y - (int)((const character *)b)->feet.y;
}

static void draw_frame(game *g)
{
    draw_map(g);
    character back_to_front[] = {g->thief, g->guard, g->brazier};
    SDL_qsort(back_to_front, 3, sizeof(character), compare_feet);
    for (int i = 0; i < 3; i++)
        draw_character(g, &back_to_front[i]);

    tl_light_set_position(g->world, g->torch, g->thief.feet);
    tl_view_draw(g->view, &g->error); /* Draw menus and text after this, so they stay bright. */
    tl_world_end_frame(g->world);     /* The billboards go. */
    SDL_RenderPresent(g->renderer);
}

static bool guard_sees_thief(const game *g)
{
    tl_viewer eyes = tl_default_viewer();
    eyes.position = g->guard.feet;
    eyes.direction = g->guard.faces_left ? 180 : 0;
    eyes.cone = 70;
    eyes.range = 160;
    eyes.least_light = 0.7f; /* More than her own torch gives. */
    return tl_viewer_sees(g->world, &eyes, g->thief.feet);
}

/* False if a wall is in the way. */
static bool walk(const game *g, character *who, float right, float down)
{
    const tl_vec2 to = {who->feet.x + right, who->feet.y + down};
    if (right != 0)
        who->faces_left = right < 0;
    if (!tl_world_has_line_of_sight(g->world, who->feet, to))
        return false;
    who->feet = to;
    return true;
}

static void play(game *g, float seconds)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    const float step = 120 * seconds;
    walk(g, &g->thief, step * (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]), 0);
    walk(g, &g->thief, 0, step * (keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP]));
    if (!walk(g, &g->guard, g->guard.faces_left ? -step / 2 : step / 2, 0))
        g->guard.faces_left = !g->guard.faces_left;
    if (guard_sees_thief(g))
        g->thief.feet = start;
}

int main(int argc, char *argv[])
{
    SDL_Surface *sheet = IMG_Load(argc > 1 ? argv[1] : "maps/props.png");
    if (!sheet) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    game g = {.thief = {{224, 80, 32, 32}, start, false},
              .guard = {{192, 80, 32, 32}, {390, 236}, true},
              .brazier = {{128, 80, 32, 32}, {320, 190}, false}};
    SDL_Window *window =
        SDL_CreateWindow("tilelight", 100, 100, COLUMNS * TILE * ZOOM, ROWS * TILE * ZOOM, 0);
    g.renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RenderSetScale(g.renderer, ZOOM, ZOOM);
    g.sheet = SDL_CreateTextureFromSurface(g.renderer, sheet);

    bool running = create_lighting(&g, sheet);
    Uint32 then = SDL_GetTicks();
    while (running && g.error.status == TL_OK) {
        draw_frame(&g);
        const Uint32 now = SDL_GetTicks();
        play(&g, (now - then) / 1000.0f);
        then = now;
        SDL_Event event;
        while (SDL_PollEvent(&event))
            if (event.type == SDL_QUIT)
                running = false;
    }
    if (g.error.status != TL_OK)
        SDL_Log("%s", g.error.message);

    tl_destroy_view(g.view);
    tl_destroy_world(g.world);
    SDL_FreeSurface(sheet);
    SDL_DestroyRenderer(g.renderer);
    SDL_Quit();
    return g.error.status != TL_OK;
}
