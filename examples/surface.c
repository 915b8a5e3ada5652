/* Lights a surface with no window or renderer, and saves it as lit.bmp or the file named. */
#include <SDL.h>
#include <tilelight/tilelight.h>

static bool add_lamp(tl_world *world, tl_vec2 position, tl_color color, tl_error *error)
{
    tl_light_def def = tl_default_light_def();
    def.position = position;
    def.color = color;
    return tl_create_light(world, &def, error).value != 0;
}

static bool light(SDL_Surface *picture, tl_error *error)
{
    tl_world_def def = tl_default_world_def();
    def.columns = 12;
    def.rows = 8;
    tl_world *world = tl_create_world(&def, error);
    if (!world)
        return false;
    tl_world_set_tile(world, 5, 3, 1);
    tl_world_set_tile(world, 7, 5, 1);

    const tl_view_def without_renderer = tl_default_view_def();
    tl_view *view = tl_create_view(world, &without_renderer, error);
    const bool lit = view && add_lamp(world, (tl_vec2){90, 80}, (tl_color){1, 0.5f, 0.2f}, error) &&
                     add_lamp(world, (tl_vec2){310, 110}, (tl_color){0.2f, 0.5f, 1}, error) &&
                     tl_view_light_surface(view, picture, error);
    tl_destroy_view(view);
    tl_destroy_world(world);
    return lit;
}

int main(int argc, char *argv[])
{
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, 384, 256, 32, SDL_PIXELFORMAT_RGB888);
    if (!picture) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    /* Draw your own pixels here, fully lit. */
    SDL_FillRect(picture, NULL, SDL_MapRGB(picture->format, 230, 230, 230));

    tl_error error;
    const bool lit = light(picture, &error);
    const bool saved = lit && SDL_SaveBMP(picture, argc > 1 ? argv[1] : "lit.bmp") == 0;
    if (!saved)
        SDL_Log("%s", lit ? SDL_GetError() : error.message);
    SDL_FreeSurface(picture);
    return saved ? 0 : 1;
}
