#include "gpu/gl_state.h"

/* OpenGL ES has only the first five, and a core profile lacks the last. */
static const unsigned switches[TL_GL_SWITCHES] = {TL_GL_BLEND,
                                                  TL_GL_CULL_FACE,
                                                  TL_GL_DITHER,
                                                  TL_GL_SCISSOR_TEST,
                                                  TL_GL_RASTERIZER_DISCARD,
                                                  TL_GL_COLOR_LOGIC_OP,
                                                  TL_GL_CLIP_DISTANCE0,
                                                  TL_GL_CLIP_DISTANCE0 + 1,
                                                  TL_GL_CLIP_DISTANCE0 + 2,
                                                  TL_GL_CLIP_DISTANCE0 + 3,
                                                  TL_GL_CLIP_DISTANCE0 + 4,
                                                  TL_GL_CLIP_DISTANCE0 + 5,
                                                  TL_GL_CLIP_DISTANCE0 + 6,
                                                  TL_GL_CLIP_DISTANCE0 + 7,
                                                  TL_GL_ALPHA_TEST};

static int count_switches(const tl_gl *gl)
{
    return gl->is_es ? 5 : TL_GL_SWITCHES - !gl->has_alpha_test;
}

static const unsigned pixel_options[TL_GL_PIXEL_OPTIONS] = {
    TL_GL_UNPACK_ALIGNMENT,   TL_GL_UNPACK_ROW_LENGTH, TL_GL_UNPACK_SKIP_ROWS,
    TL_GL_UNPACK_SKIP_PIXELS, TL_GL_PACK_ROW_LENGTH,   TL_GL_PACK_SKIP_ROWS,
    TL_GL_PACK_SKIP_PIXELS};

/* OpenGL ES 2 has only the first. */
static int count_pixel_options(const tl_gl *gl)
{
    return gl->is_es && !gl->is_modern ? 1 : TL_GL_PIXEL_OPTIONS;
}

static void read_state(const tl_gl *gl, tl_gl_state *state)
{
    for (int i = 0; i < count_pixel_options(gl); i++)
        state->pixel_options[i] = tl_gl_integer(gl, pixel_options[i]);
    if (gl->has_pixel_buffers) {
        state->pack_buffer = tl_gl_integer(gl, TL_GL_PIXEL_PACK_BUFFER_BINDING);
        state->unpack_buffer = tl_gl_integer(gl, TL_GL_PIXEL_UNPACK_BUFFER_BINDING);
    }
    if (!gl->is_modern) {
        state->textures[0] = tl_gl_integer(gl, TL_GL_TEXTURE_BINDING_2D);
        return;
    }
    state->active_texture = tl_gl_integer(gl, TL_GL_ACTIVE_TEXTURE);
    for (unsigned unit = 0; unit < TL_TEXTURE_COUNT; unit++) {
        gl->ActiveTexture(TL_GL_TEXTURE0 + unit);
        state->textures[unit] = tl_gl_integer(gl, TL_GL_TEXTURE_BINDING_2D);
        state->samplers[unit] = tl_gl_integer(gl, TL_GL_SAMPLER_BINDING);
    }
    if (gl->PolygonMode)
        gl->GetIntegerv(TL_GL_POLYGON_MODE, state->polygon_modes);
    state->program = tl_gl_integer(gl, TL_GL_CURRENT_PROGRAM);
    state->vertex_array = tl_gl_integer(gl, TL_GL_VERTEX_ARRAY_BINDING);
    state->draw_framebuffer = tl_gl_integer(gl, TL_GL_DRAW_FRAMEBUFFER_BINDING);
    state->read_framebuffer = tl_gl_integer(gl, TL_GL_READ_FRAMEBUFFER_BINDING);
    gl->GetIntegerv(TL_GL_VIEWPORT, state->viewport);
    gl->GetIntegerv(TL_GL_COLOR_WRITEMASK, state->color_mask);
    state->blend_factors[0] = tl_gl_integer(gl, TL_GL_BLEND_SRC_RGB);
    state->blend_factors[1] = tl_gl_integer(gl, TL_GL_BLEND_DST_RGB);
    state->blend_factors[2] = tl_gl_integer(gl, TL_GL_BLEND_SRC_ALPHA);
    state->blend_factors[3] = tl_gl_integer(gl, TL_GL_BLEND_DST_ALPHA);
    state->blend_equations[0] = tl_gl_integer(gl, TL_GL_BLEND_EQUATION_RGB);
    state->blend_equations[1] = tl_gl_integer(gl, TL_GL_BLEND_EQUATION_ALPHA);
    for (int i = 0; i < count_switches(gl); i++)
        state->switches[i] = gl->IsEnabled(switches[i]);
}

/* All but the bindings, which whoever draws sets anyway. */
static void write_options(const tl_gl *gl, const tl_gl_state *state)
{
    for (int i = 0; i < count_pixel_options(gl); i++)
        gl->PixelStorei(pixel_options[i], state->pixel_options[i]);
    if (gl->has_pixel_buffers) {
        gl->BindBuffer(TL_GL_PIXEL_PACK_BUFFER, (unsigned)state->pack_buffer);
        gl->BindBuffer(TL_GL_PIXEL_UNPACK_BUFFER, (unsigned)state->unpack_buffer);
    }
    if (!gl->is_modern)
        return;
    if (gl->PolygonMode)
        gl->PolygonMode(TL_GL_FRONT_AND_BACK, (unsigned)state->polygon_modes[0]);
    const int *mask = state->color_mask, *factors = state->blend_factors;
    gl->ColorMask(mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
    gl->BlendFuncSeparate((unsigned)factors[0], (unsigned)factors[1], (unsigned)factors[2],
                          (unsigned)factors[3]);
    gl->BlendEquationSeparate((unsigned)state->blend_equations[0],
                              (unsigned)state->blend_equations[1]);
    for (int i = 0; i < count_switches(gl); i++)
        (state->switches[i] ? gl->Enable : gl->Disable)(switches[i]);
}

void tl_gl_enter(const tl_gl *gl, tl_gl_state *state)
{
    static const tl_gl_state ours = {
        .pixel_options = {1},
        .color_mask = {1, 1, 1, 1},
        .polygon_modes = {TL_GL_FILL},
        .blend_factors = {TL_GL_ONE, TL_GL_ONE, TL_GL_ONE, TL_GL_ONE},
        .blend_equations = {TL_GL_FUNC_ADD, TL_GL_FUNC_ADD},
    };
    *state = (tl_gl_state){0};
    read_state(gl, state);
    write_options(gl, &ours);
}

void tl_gl_leave(const tl_gl *gl, const tl_gl_state *state)
{
    write_options(gl, state);
    if (!gl->is_modern) {
        gl->BindTexture(TL_GL_TEXTURE_2D, (unsigned)state->textures[0]);
        return;
    }
    for (unsigned unit = 0; unit < TL_TEXTURE_COUNT; unit++) {
        gl->ActiveTexture(TL_GL_TEXTURE0 + unit);
        gl->BindTexture(TL_GL_TEXTURE_2D, (unsigned)state->textures[unit]);
        gl->BindSampler(unit, (unsigned)state->samplers[unit]);
    }
    gl->ActiveTexture((unsigned)state->active_texture);
    gl->UseProgram((unsigned)state->program);
    gl->BindVertexArray((unsigned)state->vertex_array);
    gl->BindFramebuffer(TL_GL_DRAW_FRAMEBUFFER, (unsigned)state->draw_framebuffer);
    gl->BindFramebuffer(TL_GL_READ_FRAMEBUFFER, (unsigned)state->read_framebuffer);
    gl->Viewport(state->viewport[0], state->viewport[1], state->viewport[2], state->viewport[3]);
}
