/* The fuzzed calls that make, set up and draw a view. */
#include "fuzz/session.h"
#include "gpu/context.h"
#include "support/rig.h"

#include <string.h>

enum {
    WINDOW_WIDTH = 72,
    WINDOW_HEIGHT = 40
};

/* The software renderer, or now and then the slower one that SDL_RENDER_DRIVER names. */
static SDL_Renderer *take_renderer(input *in)
{
    static SDL_Renderer *software;
    static rig named;
    if (!software) {
        software = SDL_CreateSoftwareRenderer(picture_create(WINDOW_WIDTH, WINDOW_HEIGHT, WHITE));
        require(software, "%s", SDL_GetError());
        named.name = SDL_getenv("SDL_RENDER_DRIVER");
        if (named.name)
            named = rig_open_like(&named, WINDOW_WIDTH, WINDOW_HEIGHT);
    }
    return take_chance(in, 8) && named.renderer ? named.renderer : software;
}

/* Real threads would make a fault hard to repeat. */
static void run_backward(void *user, int count, void (*task)(void *, int), void *context)
{
    (void)user;
    while (count-- > 0)
        task(context, count);
}

void close_view(session *s)
{
    tl_destroy_view(s->view);
    SDL_FreeSurface(s->settings.normals);
    s->settings = (view_settings){.zoom = 1};
}

void replace_view(session *s)
{
    close_view(s);
    tl_view_def def = tl_default_view_def();
    def.renderer = take_renderer(&s->in);
    def.backend = take_chance(&s->in, 4) ? TL_BACKEND_CPU : TL_BACKEND_GPU;
    def.threads = take_int(&s->in, 1, 3);
    def.parallel_for = run_backward;
    if (take_chance(&s->in, 3))
        def.mask_scale = take_chance(&s->in, 2) ? 4 : 2;
    else if (take_chance(&s->in, 3))
        def.pixel_size = take_number(&s->in, 0, 8);
    s->settings.def = def;
    s->view = tl_create_view(s->world, &def, &s->error);
    reported(s, s->view);
}

static void replace_normals(session *s)
{
    SDL_Surface *normals = take_chance(&s->in, 4) ? NULL : take_surface(&s->in);
    const tl_vec2 corner = take_position(&s->in), size = take_vec2(&s->in, 0, 128);
    const SDL_FRect area = {corner.x, corner.y, size.x, size.y};
    if (tl_view_set_normals(s->view, normals, area) != TL_OK) {
        SDL_FreeSurface(normals);
        return;
    }
    SDL_FreeSurface(s->settings.normals);
    s->settings.normals = normals;
    s->settings.normals_area = area;
}

static void replace_sight(session *s)
{
    tl_viewer viewers[COUNT_OF(s->settings.viewers)];
    tl_sight sight = {.viewers = viewers, .viewer_count = take_int(&s->in, 0, COUNT_OF(viewers))};
    for (int i = 0; i < sight.viewer_count; i++)
        viewers[i] = take_viewer(&s->in);
    sight.fog = take_chance(&s->in, 2) ? s->fog : NULL;
    sight.remembered = take_color(&s->in);
    const bool has_sight = !take_chance(&s->in, 4);
    if (!reported(s, !tl_view_set_sight(s->view, has_sight ? &sight : NULL, &s->error)))
        return;
    s->settings.has_sight = has_sight;
    s->settings.sight = sight;
    s->settings.sight.viewers = memcpy(s->settings.viewers, viewers, sizeof viewers);
}

void adjust_view(session *s)
{
    const int choice = take_int(&s->in, 0, 9);
    if (choice == 0) {
        const tl_pass pass = (tl_pass)take_option(&s->in, TL_PASS_VOLUMES);
        if (tl_view_set_pass(s->view, pass) == TL_OK)
            s->settings.pass = pass;
    } else if (choice == 1) {
        replace_normals(s);
    } else if (choice == 2) {
        tl_view_reset(s->view);
    } else if (choice <= 4) {
        replace_sight(s);
    } else if (choice <= 6) {
        const tl_transform transform = take_transform(&s->in);
        if (s->view && reported(s, !tl_view_set_transform(s->view, &transform, &s->error))) {
            s->settings.has_transform = true;
            s->settings.transform = transform;
        }
    } else {
        const tl_vec2 camera = take_vec2(&s->in, -32, 32);
        const float zoom = take_number(&s->in, 0, 4);
        if (tl_view_set_camera(s->view, camera, zoom) == TL_OK) {
            s->settings.camera = camera;
            s->settings.zoom = zoom;
            s->settings.has_transform = false;
        }
    }
}

/* A view that was made can only fail to draw for want of memory. */
static bool drew(session *s, bool succeeded)
{
    require(succeeded || s->error.status == TL_OUT_OF_MEMORY, "%s", s->error.message);
    return reported(s, succeeded);
}

/* A new view with the same settings, but no renderer and one thread. NULL if memory ran out. */
static tl_view *copy_view(session *s, tl_gl_loader *loader)
{
    const view_settings *settings = &s->settings;
    tl_view_def def = settings->def;
    def.renderer = NULL;
    def.gl_loader = loader;
    def.threads = 1;
    tl_view *view = tl_create_view(s->world, &def, &s->error);
    if (!drew(s, view))
        return NULL;
    assert_ok(settings->has_transform ? tl_view_set_transform(view, &settings->transform, NULL)
                                      : tl_view_set_camera(view, settings->camera, settings->zoom));
    assert_ok(tl_view_set_pass(view, settings->pass));
    assert_ok(tl_view_set_normals(view, settings->normals, settings->normals_area));
    const tl_sight *sight = settings->has_sight ? &settings->sight : NULL;
    if (drew(s, !tl_view_set_sight(view, sight, &s->error)))
        return view;
    tl_destroy_view(view);
    return NULL;
}

static bool light_with_new_view(session *s, SDL_Surface *surface)
{
    tl_view *view = copy_view(s, NULL);
    const bool lit = view && drew(s, tl_view_light_surface(view, surface, &s->error));
    tl_destroy_view(view);
    return lit;
}

/* Neither a view's past nor its number of threads may show in the picture. */
static void light_surface(session *s)
{
    input again = s->in;
    SDL_Surface *surface = take_surface(&s->in), *twin = take_surface(&again);
    if (take_chance(&s->in, 4)) {
        const int inset = take_int(&s->in, 0, 20);
        SDL_SetClipRect(surface, &(SDL_Rect){inset, inset / 2, surface->w / 2, surface->h});
        SDL_SetClipRect(twin, &surface->clip_rect);
    }
    if (drew(s, tl_view_light_surface(s->view, surface, &s->error)) && light_with_new_view(s, twin))
        require(!memcmp(surface->pixels, twin->pixels, (size_t)surface->pitch * surface->h),
                "a new view on one thread draws another picture");
    SDL_FreeSurface(surface);
    SDL_FreeSurface(twin);
}

static void draw_to_renderer(session *s)
{
    const rig r = {.renderer = s->settings.def.renderer};
    rig_reset_state(&r);
    if (take_chance(&s->in, 3)) {
        const int inset = take_int(&s->in, -16, 48);
        assert_sdl(SDL_RenderSetViewport(r.renderer, &(SDL_Rect){inset, inset / 2, 50, 30}));
        assert_sdl(SDL_RenderSetScale(r.renderer, (float)take_int(&s->in, 1, 30) / 10, 1));
    }
    SDL_FRect place;
    drew(s, take_chance(&s->in, 4) ? tl_view_render_mask(s->view, &place, &s->error) != NULL
                                   : tl_view_draw(s->view, &s->error));
    assert_null(SDL_GetRenderTarget(r.renderer));
    assert_sdl(SDL_RenderFlush(r.renderer));
}

/* As a host with its own OpenGL context would, though this borrows the renderer's. */
static void draw_to_texture(session *s)
{
    static GLuint texture;
    if (!texture)
        texture = create_texture();
    tl_view *view = copy_view(s, find_gl);
    for (int frames = take_int(&s->in, 1, 3); view && frames > 0; frames--) {
        const int width = take_int(&s->in, 0, WINDOW_WIDTH);
        tl_mask mask;
        reported(s, tl_view_write_gl_mask(view, width, WINDOW_HEIGHT, texture, &mask, &s->error));
        require(OLD_GL(GetError)() == GL_NO_ERROR, "OpenGL found an error");
        edit_light(s);
    }
    tl_destroy_view(view);
}

static bool uses_opengl(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    assert_sdl(SDL_GetRendererInfo(renderer, &info));
    return strncmp(info.name, "opengl", strlen("opengl")) == 0;
}

void draw_frame(session *s)
{
    if (!s->view)
        return;
    if (uses_opengl(s->settings.def.renderer) && take_chance(&s->in, 4))
        draw_to_texture(s);
    else
        (take_chance(&s->in, 2) ? draw_to_renderer : light_surface)(s);
}
