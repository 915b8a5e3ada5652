/* Sets the host's GL state aside while we draw, and puts it back. */
#pragma once

#include "gpu/gl.h"

/* Each of our textures has a unit of its own. */
typedef enum tl_gpu_texture {
    TL_TEXTURE_RECORDS,
    TL_TEXTURE_IMAGES,
    TL_TEXTURE_NORMALS,
    TL_TEXTURE_LAMPS,
    TL_TEXTURE_COUNT
} tl_gpu_texture;

#define TL_GL_SWITCHES 15
#define TL_GL_PIXEL_OPTIONS 7

typedef struct tl_gl_state {
    int textures[TL_TEXTURE_COUNT], samplers[TL_TEXTURE_COUNT], active_texture;
    int pixel_options[TL_GL_PIXEL_OPTIONS], pack_buffer, unpack_buffer;
    int program, vertex_array, draw_framebuffer, read_framebuffer;
    int viewport[4], color_mask[4], polygon_modes[2];
    int blend_factors[4], blend_equations[2];
    bool switches[TL_GL_SWITCHES];
} tl_gl_state;

/*
 * Leaves GL with nothing that would alter a draw or an upload, and with blending set to add but
 * off. In an old context it sees only to uploads.
 */
void tl_gl_enter(const tl_gl *gl, tl_gl_state *state);
void tl_gl_leave(const tl_gl *gl, const tl_gl_state *state);
