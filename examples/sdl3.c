/* minimal.c for SDL3. A torch follows the mouse, and two walls cast shadows. */
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>
#include <tilelight/sdl3.h>

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    SDL_Window *window = SDL_CreateWindow("tilelight", 640, 480, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, NULL);
    SDL_SetRenderVSync(renderer, 1);

    tl_world_def map = tl_default_world_def();
    map.columns = 20;
    map.rows = 15;
    tl_world *world = tl_create_world(&map, NULL);
    tl_world_set_tile(world, 5, 4, 1); /* Column 5, row 4 is a wall. */
    tl_world_set_tile(world, 12, 7, 1);

    tl_light_def light = tl_default_light_def();
    tl_light_id torch = tl_create_light(world, &light, NULL);

    tl_view_def screen = tl_default_view_def();
    screen.renderer = renderer;
    tl_view *view = tl_create_view(world, &screen, NULL);

    tl_error error = {0};
    bool running = true;
    while (running && error.status == TL_OK) {
        SDL_SetRenderDrawColor(renderer, 255, 200, 130, 255);
        SDL_RenderClear(renderer);  /* Draw your game here, as if it were fully lit. */
        tl_view_draw(view, &error); /* This lights it. */
        SDL_RenderPresent(renderer);

        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_EVENT_QUIT)
                running = false;
            if (event.type == SDL_EVENT_MOUSE_MOTION) {
                tl_vec2 mouse = {event.motion.x, event.motion.y};
                tl_light_set_position(world, torch, mouse);
            }
        }
    }
    if (error.status != TL_OK)
        SDL_Log("%s", error.message);

    tl_destroy_view(view);
    tl_destroy_world(world);
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return error.status;
}
