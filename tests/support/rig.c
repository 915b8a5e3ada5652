/* Opens a headless renderer and lights scenes with it. */
#include "support/rig.h"

#include <stdio.h>
#include <string.h>

static const char *name_of(SDL_Renderer *renderer)
{
#ifdef TL_SDL3
    return SDL_GetRendererName(renderer);
#else
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 ? info.name : "";
#endif
}

static bool open_renderer(rig *r, int width, int height)
{
    if (strcmp(r->name, "surface") == 0)
        return true;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, r->name);
    /* In SDL2, naming a driver turns batching off, and games run with it on. */
    SDL_SetHint("SDL_RENDER_BATCHING", "1");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    r->window = SDL_CreateWindow("tilelight", 0, 0, width, height, SDL_WINDOW_HIDDEN);
    r->renderer = r->window ? SDL_CreateRenderer(r->window, -1, 0) : NULL;
    if (!r->renderer)
        return false;
    /* SDL falls back to another renderer without a word. */
    SDL_SetError("got the %s renderer", name_of(r->renderer));
    return strcmp(name_of(r->renderer), r->name) == 0;
}

rig rig_open_like(const rig *r, int width, int height)
{
    rig other = {.name = r->name, .backend = r->backend};
    require(open_renderer(&other, width, height), "%s", SDL_GetError());
    return other;
}

void rig_close(rig *r)
{
    if (r->renderer)
        SDL_DestroyRenderer(r->renderer);
    if (r->window)
        SDL_DestroyWindow(r->window);
}

int run_on_rig(int argc, char *argv[], struct CMUnitTest *tests, int count)
{
    if (argc < 3) {
        fprintf(stderr,
                "usage: %s surface|software|opengl|opengles2 cpu|gpu|smooth|smooth-gpu [TEST]\n",
                argv[0]);
        return 2;
    }
    if (argc > 3)
        cmocka_set_test_filter(argv[3]);
    rig r = {.name = argv[1], .backend = strstr(argv[2], "gpu") ? TL_BACKEND_GPU : TL_BACKEND_CPU};
    scenes_are_aliased = !strstr(argv[2], "smooth");
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 0);
    if (!open_renderer(&r, RIG_WIDTH, RIG_HEIGHT)) {
        fprintf(stderr, "cannot open the %s renderer: %s\n", r.name, SDL_GetError());
        return 1;
    }
    for (int i = 0; i < count; i++)
        tests[i].initial_state = &r;
    const int failures = _cmocka_run_group_tests(r.name, tests, (size_t)count, NULL, NULL);
    /*
     * The window stays open so that the GL driver stays loaded. Once it is unloaded, the memory
     * that its globals point to looks leaked, and suppressing that could hide a leak of ours.
     */
    if (r.renderer)
        SDL_DestroyRenderer(r.renderer);
    return failures != 0;
}

seeds rig_seeds(const rig *r, unsigned count)
{
    const char *range = SDL_getenv("TL_TEST_SEEDS");
    /* Every CPU rig makes its mask alike, and tests/gpu holds the GPU's against it. */
    const unsigned usual = r->renderer ? count / 6 : count;
    if (!range || *range == 'x')
        return (seeds){1, usual * (range ? (unsigned)strtoul(range + 1, NULL, 10) : 1)};
    char *rest;
    const unsigned first = (unsigned)strtoul(range, &rest, 10);
    return (seeds){first, *rest ? (unsigned)strtoul(rest + 1, NULL, 10) : first};
}

tl_view_def rig_view_def(const rig *r)
{
    tl_view_def def = tl_default_view_def();
    def.renderer = r->renderer;
    def.backend = r->backend;
    def.threads = 1;
    return def;
}

framing rig_framing(const rig *r, const scene *s)
{
    framing frame = plain_framing(s);
    frame.on_gpu = r->backend == TL_BACKEND_GPU;
    return frame;
}

void set_logical_size(SDL_Renderer *renderer, SDL_Point size, logical_fit fit)
{
#ifdef TL_SDL3
    static const SDL_RendererLogicalPresentation modes[] = {
        [LETTERBOX] = SDL_LOGICAL_PRESENTATION_LETTERBOX,
        [INTEGER_SCALE] = SDL_LOGICAL_PRESENTATION_INTEGER_SCALE,
        [OVERSCAN] = SDL_LOGICAL_PRESENTATION_OVERSCAN,
        [STRETCH] = SDL_LOGICAL_PRESENTATION_STRETCH,
    };
    assert_sdl(SDL_SetRenderLogicalPresentation(
        renderer, size.x, size.y, size.x ? modes[fit] : SDL_LOGICAL_PRESENTATION_DISABLED));
#else
    assert_sdl(SDL_RenderSetIntegerScale(renderer, fit == INTEGER_SCALE));
    SDL_SetHint(SDL_HINT_RENDER_LOGICAL_SIZE_MODE, fit == OVERSCAN ? "overscan" : "letterbox");
    assert_sdl(SDL_RenderSetLogicalSize(renderer, size.x, size.y));
    /* Again, since sdl2-compat 2.32.50 forgets it when given a logical size. */
    if (fit == INTEGER_SCALE)
        assert_sdl(SDL_RenderSetIntegerScale(renderer, SDL_TRUE));
#endif
}

void rig_reset_state(const rig *r)
{
    set_logical_size(r->renderer, (SDL_Point){0, 0}, LETTERBOX);
    assert_sdl(SDL_RenderSetScale(r->renderer, 1, 1));
    assert_sdl(SDL_RenderSetViewport(r->renderer, NULL));
    assert_sdl(SDL_RenderSetClipRect(r->renderer, NULL));
}

void rig_clear(const rig *r, Uint32 argb)
{
    SDL_SetRenderDrawColor(r->renderer, (Uint8)(argb >> 16), (Uint8)(argb >> 8), (Uint8)argb,
                           (Uint8)(argb >> 24));
    assert_sdl(SDL_RenderClear(r->renderer));
}

SDL_Texture *rig_create_target(const rig *r, Uint32 format, int width, int height)
{
    SDL_Texture *target =
        SDL_CreateTexture(r->renderer, format, SDL_TEXTUREACCESS_TARGET, width, height);
    require(target, "%s", SDL_GetError());
    return target;
}

void rig_draw(const rig *r, tl_view *view)
{
    tl_error error;
    require(tl_view_draw(view, &error), "%s", error.message);
    const tl_view_stats stats = tl_view_get_stats(view);
    require(stats.backend == r->backend, "%s", stats.why_cpu ? stats.why_cpu : "the GPU drew");
}

SDL_Surface *rig_read(const rig *r, int width, int height)
{
    rig_reset_state(r);
    SDL_Surface *picture = picture_create(width, height, 0);
    const SDL_Rect area = picture_area(picture);
    assert_sdl(SDL_RenderReadPixels(r->renderer, &area, SDL_PIXELFORMAT_ARGB8888, picture->pixels,
                                    picture->pitch));
    Uint32 format = SDL_PIXELFORMAT_RGB888;
    if (SDL_GetRenderTarget(r->renderer))
        SDL_QueryTexture(SDL_GetRenderTarget(r->renderer), &format, NULL, NULL, NULL);
    /* What comes back in place of a missing alpha channel differs between renderers. */
    for (int y = 0; y < height && !SDL_ISPIXELFORMAT_ALPHA(format); y++)
        for (int x = 0; x < width; x++)
            *picture_pixel(picture, x, y) |= 0xff000000u;
    return picture;
}

stage stage_open(const rig *r, scene *s, const tl_view_def *def)
{
    const tl_view_def own_def = rig_view_def(r);
    stage st = {r, s, scene_build_world(s), NULL};
    tl_error error;
    st.view = tl_create_view(st.world, def ? def : &own_def, &error);
    require(st.view, "%s", error.message);
    scene_aim(s, st.view);
    if (s->normals)
        assert_ok(tl_view_set_normals(st.view, s->normals, s->normals_area));
    return st;
}

void stage_close(stage *st)
{
    tl_destroy_view(st->view);
    tl_destroy_world(st->world);
}

SDL_Surface *stage_light_passes(const stage *st, const tl_pass *passes, int count)
{
    const scene *s = st->scene;
    const rig *r = st->rig;
    SDL_Surface *canvas = NULL;
    scene_aim(s, st->view);
    if (r->renderer) {
        rig_reset_state(r);
        rig_clear(r, s->background);
        assert_sdl(SDL_RenderSetViewport(r->renderer, &(SDL_Rect){0, 0, s->width, s->height}));
    } else {
        canvas = picture_create(s->width, s->height, s->background);
    }
    for (int i = 0; i < count; i++) {
        tl_error error;
        if (passes)
            assert_ok(tl_view_set_pass(st->view, passes[i]));
        if (canvas)
            require(tl_view_light_surface(st->view, canvas, &error), "%s", error.message);
        else
            rig_draw(r, st->view);
    }
    return canvas ? canvas : rig_read(r, s->width, s->height);
}

SDL_Surface *stage_light(const stage *st)
{
    return stage_light_passes(st, NULL, 1);
}

mismatch stage_find_mismatch(const stage *st)
{
    SDL_Surface *picture = stage_light(st);
    framing frame = plain_framing(st->scene);
    frame.on_gpu = tl_view_get_stats(st->view).backend == TL_BACKEND_GPU;
    const mismatch result = find_mismatch(st->scene, &frame, picture);
    SDL_FreeSurface(picture);
    return result;
}

void stage_check(const stage *st)
{
    assert_no_mismatch(st->scene, stage_find_mismatch(st));
}

SDL_Surface *light_scene(const rig *r, scene *s, const tl_view_def *def)
{
    stage st = stage_open(r, s, def);
    SDL_Surface *picture = stage_light(&st);
    stage_close(&st);
    return picture;
}

void check_scene(const rig *r, scene *s)
{
    stage st = stage_open(r, s, NULL);
    stage_check(&st);
    stage_close(&st);
}
