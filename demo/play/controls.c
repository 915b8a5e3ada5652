/* Turns input into the game's actions. */
#include "play/controls.h"

#include <SDL_events.h>

#define WALK_TILES_PER_SECOND 5.0f
#define RUN_TILES_PER_SECOND 14.0f

const control_help controls_help[] = {
    {"WASD, arrows", "walk (Shift runs)"},
    {"left click", "place a light"},
    {"right click", "wall or floor"},
    {"wheel, + -", "zoom"},
    {"Backspace", "take a light back"},
    {"C", "next colour"},
    {"T, M", "torch, mouse light"},
    {"L", "lit or dark walls"},
    {"V", "the mask alone"},
    {"O", "rays and quads"},
    {"H", "hide this help"},
    {"Esc", "quit"},
    {NULL, NULL},
};

static void toggle_torch(game *demo)
{
    tl_light_def torch;
    tl_light_get_def(demo->set.world, demo->torch, &torch);
    tl_light_set_enabled(demo->set.world, demo->torch, !torch.enabled);
}

static void toggle_lit_walls(tl_world *world)
{
    const bool are_lit = tl_world_get_def(world).walls == TL_WALLS_LIT;
    tl_world_set_walls(world, are_lit ? TL_WALLS_DARK : TL_WALLS_LIT);
}

static void press_key(game *demo, SDL_Keycode key)
{
    switch (key) {
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS:
        game_zoom(demo, 1);
        break;
    case SDLK_MINUS:
    case SDLK_KP_MINUS:
        game_zoom(demo, -1);
        break;
    case SDLK_BACKSPACE:
        game_remove_last_lantern(demo);
        break;
    case SDLK_c:
        game_next_color(demo);
        break;
    case SDLK_t:
        toggle_torch(demo);
        break;
    case SDLK_m:
        demo->carries_mouse_light = !demo->carries_mouse_light;
        break;
    case SDLK_l:
        toggle_lit_walls(demo->set.world);
        break;
    case SDLK_v:
        demo->shows_mask = !demo->shows_mask;
        break;
    case SDLK_o:
        demo->shows_overlay = !demo->shows_overlay;
        break;
    case SDLK_h:
        demo->shows_help = !demo->shows_help;
        break;
    case SDLK_ESCAPE:
        demo->is_over = true;
        break;
    default:
        break;
    }
}

static outcome click(game *demo, const SDL_MouseButtonEvent *press)
{
    const tl_vec2 point = game_point_under(demo, (SDL_Point){press->x, press->y});
    if (press->button == SDL_BUTTON_RIGHT)
        game_toggle_tile(demo, point);
    return press->button == SDL_BUTTON_LEFT ? game_place_lantern(demo, point) : OUTCOME_OK;
}

/* By scancode, so that the four keys sit together on any keyboard layout. */
static void walk(game *demo, float seconds)
{
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    const int right = held[SDL_SCANCODE_D] || held[SDL_SCANCODE_RIGHT];
    const int left = held[SDL_SCANCODE_A] || held[SDL_SCANCODE_LEFT];
    const int down = held[SDL_SCANCODE_S] || held[SDL_SCANCODE_DOWN];
    const int up = held[SDL_SCANCODE_W] || held[SDL_SCANCODE_UP];
    const float speed =
        SDL_GetModState() & KMOD_SHIFT ? RUN_TILES_PER_SECOND : WALK_TILES_PER_SECOND;
    player_walk(&demo->hero, demo->set.world, (tl_vec2){(float)(right - left), (float)(down - up)},
                speed * seconds);
}

outcome controls_apply(game *demo, float seconds)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT)
            demo->is_over = true;
        else if (event.type == SDL_KEYDOWN && !event.key.repeat)
            press_key(demo, event.key.keysym.sym);
        else if (event.type == SDL_MOUSEWHEEL)
            game_zoom(demo, SDL_clamp(event.wheel.y, -1, 1));
        else if (event.type == SDL_MOUSEBUTTONDOWN && click(demo, &event.button))
            return OUTCOME_FAILED;
    }
    walk(demo, seconds);
    return OUTCOME_OK;
}
