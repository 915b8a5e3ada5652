/* The GPU back end as a guest in a context: its state, its loss, and drivers that fall short. */
#include "gpu/context.h"
#include "support/ledger.h"
#include "support/picture.h"
#include "support/sample_scenes.h"

#include <string.h>

/* What the driver pretends. */
static struct {
    const char *renderer, *version; /* or NULL for its own */
    bool misreads, refuses_shaders, lacks_float_targets;
} faults;

static const GLubyte *APIENTRY get_string(GLenum name)
{
    const char *text = name == GL_RENDERER  ? faults.renderer
                       : name == GL_VERSION ? faults.version
                                            : NULL;
    return text ? (const GLubyte *)text : OLD_GL(GetString)(name);
}

static void APIENTRY read_pixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format,
                                 GLenum type, void *pixels)
{
    OLD_GL(ReadPixels)(x, y, width, height, format, type, pixels);
    ((uint8_t *)pixels)[401] ^= faults.misreads ? 16 : 0;
}

static void APIENTRY shader_source(GLuint shader, GLsizei count, const GLchar *const *parts,
                                   const GLint *lengths)
{
    GL(ShaderSource, SHADERSOURCE)(shader, faults.refuses_shaders ? 1 : count, parts, lengths);
}

static void APIENTRY tex_image(GLenum target, GLint level, GLint inner, GLsizei width,
                               GLsizei height, GLint border, GLenum format, GLenum type,
                               const void *pixels)
{
    const bool is_refused = faults.lacks_float_targets && inner == GL_RGBA16F;
    OLD_GL(TexImage2D)
    (target, level, inner, is_refused ? 0 : width, height, border, format, type, pixels);
}

static tl_gl_function find_faulty_gl(const char *name)
{
    return !strcmp(name, "glGetString")      ? (tl_gl_function)get_string
           : !strcmp(name, "glReadPixels")   ? (tl_gl_function)read_pixels
           : !strcmp(name, "glShaderSource") ? (tl_gl_function)shader_source
           : !strcmp(name, "glTexImage2D")   ? (tl_gl_function)tex_image
                                             : find_gl(name);
}

typedef struct game {
    scene s;
    tl_world *world;
    tl_view *view;
    GLuint texture;
} game;

/* A hard lamp, a soft one and a billboard, so that every program and an image are needed. */
static game open_game(tl_backend backend)
{
    game g = {scene_of_pillar(), .texture = create_texture()};
    tl_light_def *soft = scene_add_light(&g.s, 60, 10, 14);
    soft->source_radius = 2;
    scene_add_billboard(&g.s, 62, 18, 3, 4);
    g.s.billboards[0].shadow = 0;
    g.world = scene_build_world(&g.s);
    g.view = open_gl_view(g.world, backend, find_faulty_gl);
    return g;
}

static void close_game(game *g)
{
    tl_destroy_view(g->view);
    tl_destroy_world(g->world);
    scene_free(&g->s);
    OLD_GL(DeleteTextures)(1, &g->texture);
    assert_int_equal(OLD_GL(GetError)(), GL_NO_ERROR);
    memset(&faults, 0, sizeof faults);
}

/* The picture must be right whoever draws it. `why_cpu` is a part of the reason, or NULL. */
static tl_view_stats check_frame(game *g, const char *why_cpu)
{
    SDL_Surface *drawn = draw_gl_mask(g->view, g->texture, g->s.width, g->s.height);
    const tl_view_stats stats = tl_view_get_stats(g->view);
    assert_int_equal(stats.backend, why_cpu ? TL_BACKEND_CPU : TL_BACKEND_GPU);
    require(why_cpu ? stats.why_cpu && strstr(stats.why_cpu, why_cpu) : !stats.why_cpu,
            "it says %s", stats.why_cpu);
    tl_view *fresh = open_gl_view(g->world, TL_BACKEND_CPU, NULL);
    SDL_Surface *painted = paint_mask(fresh, g->s.width, g->s.height);
    assert_true(pictures_agree(drawn, painted, why_cpu ? 0 : 4));
    SDL_FreeSurface(drawn);
    SDL_FreeSurface(painted);
    tl_destroy_view(fresh);
    return stats;
}

static void check_choice(tl_backend backend, const char *why_cpu)
{
    game g = open_game(backend);
    check_frame(&g, why_cpu);
    assert_ok(tl_light_set_position(g.world, g.s.ids[0], (tl_vec2){11, 30}));
    check_frame(&g, why_cpu);
    close_game(&g);
}

static void a_real_gpu_is_taken_once_it_passes_its_trial(void **state)
{
    (void)state;
    faults.renderer = "A card";
    check_choice(TL_BACKEND_AUTO, NULL);
    faults.renderer = "A card";
    faults.misreads = true;
    check_choice(TL_BACKEND_AUTO, "test picture");
}

static void the_cpu_stands_in_and_says_why(void **state)
{
    (void)state;
    faults.renderer = "llvmpipe (LLVM 15.0.6, 256 bits)";
    check_choice(TL_BACKEND_AUTO, "runs on the CPU");
    const char *const old[] = {"2.1 Metal - 88", "3.2.0", "OpenGL ES 2.0 (WebGL 1.0)"};
    for (int i = 0; i < COUNT_OF(old); i++) {
        faults.version = old[i];
        check_choice(TL_BACKEND_GPU, "older than");
    }
    faults.refuses_shaders = true;
    check_choice(TL_BACKEND_GPU, "compile");
    check_choice(TL_BACKEND_CPU, "asks for it");
}

static void each_allocation_may_fail(void **state)
{
    (void)state;
    static ledger own;
    bool has_failed = true;
    for (int refused = 1; has_failed; refused++) {
        faults.renderer = "A card";
        game g = {scene_of_pillar(), .texture = create_texture()};
        g.s.world.allocator = ledger_allocator(&own);
        g.world = scene_build_world(&g.s);
        g.view = open_gl_view(g.world, TL_BACKEND_AUTO, find_faulty_gl);
        own.refuse = own.requests + refused;
        tl_error error;
        has_failed = !tl_view_write_gl_mask(g.view, 8, 8, g.texture, &(tl_mask){0}, &error);
        assert_true(has_failed ? error.status == TL_OUT_OF_MEMORY : own.requests < own.refuse);
        own.refuse = 0;
        check_frame(&g, NULL);
        close_game(&g);
        assert_int_equal(own.block_count, 0);
    }
}

static void lamps_need_no_float_target(void **state)
{
    (void)state;
    faults.lacks_float_targets = true;
    check_choice(TL_BACKEND_GPU, NULL);
}

static void a_frame_with_too_much_in_one_place_goes_to_the_cpu(void **state)
{
    (void)state;
    game g = open_game(TL_BACKEND_GPU);
    tl_light_def def = tl_default_light_def();
    def.position = (tl_vec2){4, 4};
    def.radius = 3;
    def.falloff = TL_FALLOFF_LINEAR;
    static tl_light_id crowd[5000];
    for (int i = 0; i < COUNT_OF(crowd); i++)
        crowd[i] = tl_create_light(g.world, &def, NULL);
    assert_false(check_frame(&g, "too many").reused);
    assert_true(check_frame(&g, "too many").reused);
    for (int i = 0; i < COUNT_OF(crowd); i++)
        assert_ok(tl_destroy_light(g.world, crowd[i]));
    check_frame(&g, NULL);
    close_game(&g);
}

/* The second view's old names are ones that the first has taken in the new context. */
static void views_outlive_their_context(void **state)
{
    (void)state;
    lose_context();
    game games[2] = {open_game(TL_BACKEND_GPU), open_game(TL_BACKEND_GPU)};
    check_frame(&games[1], NULL);
    check_frame(&games[0], NULL);
    lose_context();
    for (int turn = 0; turn < 4; turn++) {
        game *g = &games[turn % 2];
        g->texture = turn < 2 ? create_texture() : g->texture;
        assert_int_equal(check_frame(g, NULL).reused, turn >= 2);
    }
    close_game(&games[0]);
    close_game(&games[1]);
}

/* As when SFML makes its window anew. */
static void a_view_moves_to_a_context_that_shares_its_objects(void **state)
{
    (void)state;
    game g = open_game(TL_BACKEND_GPU);
    check_frame(&g, NULL);
    SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 1);
    lose_context();
    SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 0);
    assert_ok(tl_light_set_position(g.world, g.s.ids[0], (tl_vec2){11, 30}));
    check_frame(&g, NULL);
    close_game(&g);
}

static void an_image_is_sent_once_and_its_successor_is_not_mistaken_for_it(void **state)
{
    (void)state;
    game g = open_game(TL_BACKEND_GPU);
    const size_t plain = check_frame(&g, NULL).uploaded, side = 200;
    tl_light_def def = g.s.lights[0];
    for (int turn = 0; turn < 6; turn++) {
        SDL_Surface *cookie =
            picture_create((int)side, (int)side, 0xff000000u + 0x282828u * (unsigned)turn);
        def.cookie = tl_create_image(g.world, cookie, NULL);
        SDL_FreeSurface(cookie);
        for (int frame = 0; frame < 2; frame++) {
            def.position.x++;
            assert_ok(tl_light_set_def(g.world, g.s.ids[0], &def, NULL));
            assert_int_equal(check_frame(&g, NULL).uploaded > plain + side * side, frame == 0);
        }
        assert_ok(tl_destroy_image(g.world, def.cookie));
    }
    close_game(&g);
}

static void normals_may_run_from_the_bottom_up(void **state)
{
    (void)state;
    game g = open_game(TL_BACKEND_GPU);
    g.s.lights[0].height = 10;
    assert_ok(tl_light_set_def(g.world, g.s.ids[0], &g.s.lights[0], NULL));
    uint32_t texels[8][8];
    for (uint32_t i = 0; i < 64; i++)
        texels[i / 8][i % 8] = i * 2654435769u | 0xc0c0c0c0u;
    const tl_pixels normals = {texels[7], 8, 8, -(int)sizeof texels[0], TL_PIXELS_RGBA};
    assert_ok(tl_view_set_normal_pixels(g.view, &normals, (tl_frect){-32, -16, 128, 128}));
    SDL_Surface *drawn = draw_gl_mask(g.view, g.texture, g.s.width, g.s.height);
    SDL_Surface *painted = paint_mask(g.view, g.s.width, g.s.height);
    assert_true(pictures_agree(drawn, painted, 4));
    SDL_FreeSurface(drawn);
    SDL_FreeSurface(painted);
    close_game(&g);
}

static const GLenum switches[] = {
    GL_BLEND,        GL_CULL_FACE,         GL_DITHER, GL_SCISSOR_TEST, GL_DEPTH_TEST,
    GL_STENCIL_TEST, GL_RASTERIZER_DISCARD};

enum {
    UNITS = 6,
    STATE_WORDS = 128
};

static void read_state(GLint *words)
{
    static const GLenum names[] = {GL_ACTIVE_TEXTURE,
                                   GL_CURRENT_PROGRAM,
                                   GL_VERTEX_ARRAY_BINDING,
                                   GL_DRAW_FRAMEBUFFER_BINDING,
                                   GL_READ_FRAMEBUFFER_BINDING,
                                   GL_PIXEL_UNPACK_BUFFER_BINDING,
                                   GL_PIXEL_PACK_BUFFER_BINDING,
                                   GL_VIEWPORT,
                                   GL_SCISSOR_BOX,
                                   GL_COLOR_WRITEMASK,
                                   GL_BLEND_SRC_RGB,
                                   GL_BLEND_DST_RGB,
                                   GL_BLEND_SRC_ALPHA,
                                   GL_BLEND_DST_ALPHA,
                                   GL_BLEND_EQUATION_RGB,
                                   GL_BLEND_EQUATION_ALPHA,
                                   GL_UNPACK_ALIGNMENT,
                                   GL_UNPACK_ROW_LENGTH,
                                   GL_UNPACK_SKIP_ROWS,
                                   GL_UNPACK_SKIP_PIXELS,
                                   GL_PACK_ROW_LENGTH};
    const GLint *active = words;
    for (int i = 0; i < COUNT_OF(names); i++, words += 4)
        OLD_GL(GetIntegerv)(names[i], words);
    for (int i = 0; i < COUNT_OF(switches); i++)
        *words++ = OLD_GL(IsEnabled)(switches[i]);
    for (GLenum unit = 0; unit < UNITS; unit++) {
        GL(ActiveTexture, ACTIVETEXTURE)(GL_TEXTURE0 + unit);
        OLD_GL(GetIntegerv)(GL_TEXTURE_BINDING_2D, words++);
        OLD_GL(GetIntegerv)(GL_SAMPLER_BINDING, words++);
    }
    GL(ActiveTexture, ACTIVETEXTURE)((GLenum)*active);
}

static void upset_state(void)
{
    GLuint buffer, sampler, vertex_array, framebuffers[2];
    GL(GenBuffers, GENBUFFERS)(1, &buffer);
    GL(BindBuffer, BINDBUFFER)(GL_PIXEL_UNPACK_BUFFER, buffer);
    GL(GenVertexArrays, GENVERTEXARRAYS)(1, &vertex_array);
    GL(BindVertexArray, BINDVERTEXARRAY)(vertex_array);
    GL(GenFramebuffers, GENFRAMEBUFFERS)(2, framebuffers);
    GL(BindFramebuffer, BINDFRAMEBUFFER)(GL_DRAW_FRAMEBUFFER, framebuffers[0]);
    GL(BindFramebuffer, BINDFRAMEBUFFER)(GL_READ_FRAMEBUFFER, framebuffers[1]);
    GL(GenSamplers, GENSAMPLERS)(1, &sampler);
    for (GLenum unit = 0; unit < UNITS; unit++) {
        GL(ActiveTexture, ACTIVETEXTURE)(GL_TEXTURE0 + unit);
        OLD_GL(BindTexture)(GL_TEXTURE_2D, create_texture());
        GL(BindSampler, BINDSAMPLER)(unit, sampler);
    }
    for (int i = 0; i < COUNT_OF(switches); i++)
        OLD_GL(Enable)(switches[i]);
    if (!strstr((const char *)OLD_GL(GetString)(GL_VERSION), " ES ")) {
        OLD_GL(PolygonMode)(GL_FRONT_AND_BACK, GL_LINE);
        OLD_GL(Enable)(GL_COLOR_LOGIC_OP);
        OLD_GL(LogicOp)(GL_CLEAR);
    }
    OLD_GL(CullFace)(GL_FRONT_AND_BACK);
    OLD_GL(DepthFunc)(GL_NEVER);
    OLD_GL(Viewport)(1, 2, 3, 4);
    OLD_GL(Scissor)(4, 3, 2, 1);
    OLD_GL(ColorMask)(0, 1, 0, 1);
    GL(BlendFuncSeparate, BLENDFUNCSEPARATE)(GL_DST_COLOR, GL_ZERO, GL_SRC_ALPHA, GL_DST_ALPHA);
    GL(BlendEquationSeparate, BLENDEQUATIONSEPARATE)(GL_FUNC_SUBTRACT, GL_MAX);
    OLD_GL(PixelStorei)(GL_UNPACK_ALIGNMENT, 8);
    OLD_GL(PixelStorei)(GL_UNPACK_ROW_LENGTH, 3);
    OLD_GL(PixelStorei)(GL_UNPACK_SKIP_ROWS, 1);
    OLD_GL(PixelStorei)(GL_UNPACK_SKIP_PIXELS, 2);
}

static void the_hosts_state_neither_matters_nor_changes(void **state)
{
    (void)state;
    for (tl_backend backend = TL_BACKEND_AUTO; backend <= TL_BACKEND_GPU; backend++) {
        faults.renderer = "A card";
        game g = open_game(backend);
        upset_state();
        GLint before[STATE_WORDS] = {0}, after[STATE_WORDS] = {0};
        read_state(before);
        assert_true(
            tl_view_write_gl_mask(g.view, g.s.width, g.s.height, g.texture, &(tl_mask){0}, NULL));
        read_state(after);
        assert_memory_equal(before, after, sizeof before);
        assert_true(check_frame(&g, backend == TL_BACKEND_CPU ? "asks" : NULL).reused);
        close_game(&g);
        lose_context();
    }
}

static void a_view_leaves_nothing_behind(void **state)
{
    (void)state;
    lose_context();
    game g = open_game(TL_BACKEND_GPU);
    check_frame(&g, NULL);
    close_game(&g);
    for (GLuint name = 1; name < 32; name++)
        assert_false(OLD_GL(IsTexture)(name) || GL(IsProgram, ISPROGRAM)(name) ||
                     GL(IsShader, ISSHADER)(name) || GL(IsSampler, ISSAMPLER)(name) ||
                     GL(IsFramebuffer, ISFRAMEBUFFER)(name) ||
                     GL(IsVertexArray, ISVERTEXARRAY)(name));
}

static tl_gl_function find_nothing(const char *name)
{
    (void)name;
    return NULL;
}

static void assert_refused(tl_view *view, int width, GLuint texture, const char *words)
{
    tl_error error;
    assert_false(tl_view_write_gl_mask(view, width, 8, texture, &(tl_mask){0}, &error));
    require(strstr(error.message, words), "it says %s", error.message);
}

static void bad_calls_are_refused_by_name(void **state)
{
    (void)state;
    game g = open_game(TL_BACKEND_GPU);
    assert_refused(NULL, 8, g.texture, "view is NULL");
    assert_refused(g.view, 8, 0, "texture is 0");
    assert_refused(g.view, 0, g.texture, "0");
    tl_view *without_loader = open_gl_view(g.world, TL_BACKEND_GPU, NULL);
    tl_view *without_context = open_gl_view(g.world, TL_BACKEND_GPU, find_nothing);
    assert_refused(without_loader, 8, g.texture, "gl_loader");
    assert_refused(without_context, 8, g.texture, "no OpenGL context");
    tl_destroy_view(without_loader);
    tl_destroy_view(without_context);
    check_frame(&g, NULL);
    close_game(&g);
}

int main(int argc, char *argv[])
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_real_gpu_is_taken_once_it_passes_its_trial),
        cmocka_unit_test(the_cpu_stands_in_and_says_why),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(lamps_need_no_float_target),
        cmocka_unit_test(a_frame_with_too_much_in_one_place_goes_to_the_cpu),
        cmocka_unit_test(views_outlive_their_context),
        cmocka_unit_test(a_view_moves_to_a_context_that_shares_its_objects),
        cmocka_unit_test(an_image_is_sent_once_and_its_successor_is_not_mistaken_for_it),
        cmocka_unit_test(normals_may_run_from_the_bottom_up),
        cmocka_unit_test(the_hosts_state_neither_matters_nor_changes),
        cmocka_unit_test(a_view_leaves_nothing_behind),
        cmocka_unit_test(bad_calls_are_refused_by_name),
    };
    return run_in_context(argc, argv, tests, COUNT_OF(tests));
}
