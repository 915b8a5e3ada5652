/* Draws a scene: its map, then its light. */
#include "stage/stage.h"

outcome stage_open(stage *set, const tl_scene *scene, SDL_Renderer *renderer, const arguments *read)
{
    *set = (stage){.scene = scene, .world = tl_scene_get_world(scene), .renderer = renderer};
    tl_view_def def = tl_default_view_def();
    def.renderer = renderer;
    const char *backend = read->options[OPTION_BACKEND].text;
    if (backend)
        def.backend = SDL_strcmp(backend, "gpu") == 0 ? TL_BACKEND_GPU : TL_BACKEND_CPU;
    tl_error error;
    set->view = tl_create_view(set->world, &def, &error);
    if (!set->view)
        return FAIL("tilelight: %s", error.message);
    if (read->options[OPTION_MASK].text)
        return OUTCOME_OK;
    set->art = map_art_create(renderer, scene);
    return tileset_open(&set->tiles, renderer);
}

void stage_close(stage *set)
{
    map_art_destroy(set->art);
    tileset_close(&set->tiles);
    tl_destroy_view(set->view);
}

bool stage_draw_at_light(const stage *set, const camera *shot, sprite look, tl_light_id light)
{
    tl_light_def def;
    if (tl_light_get_def(set->world, light, &def))
        return false;
    tileset_draw_sprite(&set->tiles, set->world, shot, look, def.position);
    return true;
}

/* Lights named "brazier 1", "brazier 2" and so on get something to shine from. */
static void draw_fixtures(const stage *set, const camera *shot)
{
    static const struct {
        const char *name;
        sprite look;
    } fixtures[] = {{"brazier", SPRITE_BRAZIER},   {"sconce", SPRITE_SCONCE},
                    {"candles", SPRITE_CANDLES},   {"crystal", SPRITE_CRYSTAL},
                    {"cauldron", SPRITE_CAULDRON}, {"rune", SPRITE_RUNE}};
    for (size_t kind = 0; kind < SDL_arraysize(fixtures); kind++) {
        for (int number = 1;; number++) {
            char name[32];
            SDL_snprintf(name, sizeof name, "%s %d", fixtures[kind].name, number);
            if (!stage_draw_at_light(set, shot, fixtures[kind].look,
                                     tl_scene_find_light(set->scene, name)))
                break;
        }
    }
}

void stage_draw_map(const stage *set, const camera *shot)
{
    /* Not black: beyond the map is open floor, and light that spills there should show. */
    SDL_SetRenderDrawColor(set->renderer, 40, 40, 48, 255);
    SDL_RenderClear(set->renderer);
    if (!set->art || !map_art_is_complete(set->art))
        tileset_draw_map(&set->tiles, set->world, shot);
    if (set->art)
        map_art_draw(set->art, shot->top_left, shot->zoom, shot->width, shot->height);
    else
        draw_fixtures(set, shot);
}

void stage_draw_blank(const stage *set)
{
    SDL_SetRenderDrawColor(set->renderer, 255, 255, 255, 255);
    SDL_RenderClear(set->renderer);
}

outcome stage_draw_light(const stage *set, const camera *shot)
{
    const tl_status status = tl_view_set_camera(set->view, shot->top_left, shot->zoom);
    if (status)
        return FAIL("tilelight: cannot place the camera: %s", tl_status_message(status));
    tl_error error;
    return tl_view_draw(set->view, &error) ? OUTCOME_OK : FAIL("tilelight: %s", error.message);
}
