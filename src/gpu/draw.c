/* Sends an encoded picture to the GPU, and has it drawn. */
#include "gpu/gpu.h"

#include <stdlib.h>

#define VERTICES_A_QUAD 6
#define KINDS_OF_ERROR 8

typedef struct texture_format {
    int inner;
    unsigned channels, type;
    size_t size; /* of a texel */
} texture_format;

static const texture_format formats[TL_TEXTURE_COUNT] = {
    [TL_TEXTURE_RECORDS] = {TL_GL_RGBA32I, TL_GL_RGBA_INTEGER, TL_GL_INT, sizeof(tl_texel)},
    [TL_TEXTURE_IMAGES] = {TL_GL_R16UI, TL_GL_RED_INTEGER, TL_GL_UNSIGNED_SHORT, sizeof(uint16_t)},
    [TL_TEXTURE_NORMALS] = {TL_GL_R32I, TL_GL_RED_INTEGER, TL_GL_INT, sizeof(uint32_t)},
    [TL_TEXTURE_LAMPS] = {TL_GL_RGBA16F, TL_GL_RGBA, TL_GL_HALF_FLOAT, 4 * sizeof(uint16_t)},
};

typedef struct drawing {
    tl_gpu *gpu;
    const tl_gl *gl;
    const tl_picture *picture;
    tl_view_stats *stats;
} drawing;

/* What it held is lost if its size changes. False if the driver cannot make it. */
static bool resize(const drawing *d, tl_gpu_texture texture, tl_ivec2 size)
{
    tl_ivec2 *old = &d->gpu->objects.sizes[texture];
    if (old->x == size.x && old->y == size.y)
        return true;
    const texture_format *format = &formats[texture];
    for (int i = 0; i < KINDS_OF_ERROR && d->gl->GetError(); i++)
        continue; /* Earlier ones are not about this. */
    d->gl->ActiveTexture(TL_GL_TEXTURE0 + texture);
    d->gl->TexImage2D(TL_GL_TEXTURE_2D, 0, format->inner, size.x, size.y, 0, format->channels,
                      format->type, NULL);
    *old = d->gl->GetError() ? (tl_ivec2){0, 0} : size;
    return old->x;
}

/* It grows to twice the need, so that later frames need not. */
static bool fit_rows(const drawing *d, tl_gpu_texture texture, size_t rows)
{
    const size_t most = (size_t)d->gl->largest_texture;
    rows = TL_MAX(rows, 1);
    return rows <= (size_t)d->gpu->objects.sizes[texture].y ||
           (rows <= most &&
            resize(d, texture, (tl_ivec2){TL_WRAP_WIDTH, (int)TL_MIN(2 * rows, most)}));
}

static void send_rect(const drawing *d, tl_gpu_texture texture, tl_rect rect, const void *texels)
{
    if (rect.w <= 0 || rect.h <= 0)
        return;
    const texture_format *format = &formats[texture];
    d->gl->ActiveTexture(TL_GL_TEXTURE0 + texture);
    d->gl->TexSubImage2D(TL_GL_TEXTURE_2D, 0, rect.x, rect.y, rect.w, rect.h, format->channels,
                         format->type, texels);
    d->stats->uploaded += (size_t)rect.w * (size_t)rect.h * format->size;
}

static void send_list(const drawing *d, tl_gpu_texture texture, size_t row, const void *texels,
                      size_t count)
{
    const int rows = (int)(count / TL_WRAP_WIDTH), rest = (int)(count % TL_WRAP_WIDTH);
    send_rect(d, texture, (tl_rect){0, (int)row, TL_WRAP_WIDTH, rows}, texels);
    send_rect(d, texture, (tl_rect){0, (int)row + rows, rest, 1},
              (const char *)texels + (count - (size_t)rest) * formats[texture].size);
}

static bool send_normals(const drawing *d)
{
    const tl_normals *normals = &d->picture->normals;
    const tl_rect part = d->gpu->encoder.normals;
    const tl_ivec2 old = d->gpu->objects.sizes[TL_TEXTURE_NORMALS];
    if (!resize(d, TL_TEXTURE_NORMALS,
                (tl_ivec2){TL_MAX(TL_MAX(part.w, 1), old.x), TL_MAX(TL_MAX(part.h, 1), old.y)}))
        return false;
    if (part.w <= 0 || part.h <= 0)
        return true;
    const int first_row = normals->pitch < 0 ? part.y + part.h - 1 : part.y;
    d->gl->PixelStorei(TL_GL_UNPACK_ROW_LENGTH, abs(normals->pitch) / 4);
    send_rect(d, TL_TEXTURE_NORMALS, (tl_rect){0, 0, part.w, part.h},
              normals->pixels + (ptrdiff_t)first_row * normals->pitch + 4 * (ptrdiff_t)part.x);
    d->gl->PixelStorei(TL_GL_UNPACK_ROW_LENGTH, 0);
    return true;
}

static bool send_all(const drawing *d)
{
    tl_recorder *recorder = &d->gpu->encoder.recorder;
    tl_image_places *images = &recorder->images;
    if (!fit_rows(d, TL_TEXTURE_RECORDS, (recorder->texels.count - 1) / TL_WRAP_WIDTH + 1) ||
        !fit_rows(d, TL_TEXTURE_IMAGES, images->rows) || !send_normals(d))
        return false;
    send_list(d, TL_TEXTURE_RECORDS, 0, recorder->texels.items, recorder->texels.count);
    for (size_t i = 0; i < images->unsent.count; i++) {
        const tl_unsent_image *image = &images->unsent.items[i];
        send_list(d, TL_TEXTURE_IMAGES, image->row, image->texels, image->count);
    }
    tl_note_images_sent(images);
    return true;
}

static bool aim_at(const drawing *d, unsigned texture)
{
    d->stats->target_switches++;
    d->gl->FramebufferTexture2D(TL_GL_FRAMEBUFFER, TL_GL_COLOR_ATTACHMENT0, TL_GL_TEXTURE_2D,
                                texture, 0);
    return d->gl->CheckFramebufferStatus(TL_GL_FRAMEBUFFER) == TL_GL_FRAMEBUFFER_COMPLETE;
}

/* A program is compiled when it is first needed. False if it cannot be. */
static bool draw_quads(const drawing *d, tl_program_kind kind, size_t count)
{
    tl_program *program = &d->gpu->objects.programs[kind];
    if (!program->name)
        *program = tl_compile_program(d->gl, kind);
    if (!program->name)
        return false;
    d->gl->UseProgram(program->name);
    d->gl->Uniform4iv(program->settings, TL_SETTING_COUNT, (const int *)d->gpu->encoder.settings);
    d->gl->DrawArrays(TL_GL_TRIANGLES, 0, (int)(VERTICES_A_QUAD * count));
    d->stats->draw_calls++;
    return true;
}

static void clear(const drawing *d, const float color[4])
{
    d->gl->ClearBufferfv(TL_GL_COLOR, 0, color);
    d->stats->draw_calls++;
}

/* OpenGL ES can draw into a texture of floats only with an extension. */
static bool aim_at_lamps(const drawing *d)
{
    const struct tl_gpu_objects *own = &d->gpu->objects;
    const tl_ivec2 old = own->sizes[TL_TEXTURE_LAMPS];
    const tl_ivec2 size = {TL_MAX(d->picture->width, old.x), TL_MAX(d->picture->height, old.y)};
    return resize(d, TL_TEXTURE_LAMPS, size) && aim_at(d, own->textures[TL_TEXTURE_LAMPS]);
}

static bool add_lamps(const drawing *d)
{
    clear(d, (const float[4]){0});
    d->gl->Enable(TL_GL_BLEND);
    const bool is_drawn = draw_quads(d, TL_PROGRAM_LAMPS, d->gpu->encoder.lamp_trapezoids);
    d->gl->Disable(TL_GL_BLEND);
    return is_drawn;
}

static bool draw_mask(const drawing *d)
{
    const tl_encoder *encoder = &d->gpu->encoder;
    const tl_blocks *blocks = &encoder->blocks;
    const tl_texel lit = encoder->settings[TL_SETTING_LAMPS];
    const bool lamps_reach_all = encoder->lamp_trapezoids && lit.z - lit.x == d->picture->width &&
                                 lit.w - lit.y == d->picture->height;
    if (blocks->has_empty && !encoder->draws_empty_blocks && !lamps_reach_all)
        clear(d, encoder->background);
    if (encoder->lamp_trapezoids && blocks->has_empty && !encoder->draws_empty_blocks &&
        !draw_quads(d, TL_PROGRAM_PLAIN, 1))
        return false;
    return (!blocks->entry_count && !encoder->draws_empty_blocks) ||
           draw_quads(d, encoder->recorder.is_costly ? TL_PROGRAM_BLOCKS : TL_PROGRAM_LEAN_BLOCKS,
                      (size_t)blocks->columns * (size_t)blocks->rows);
}

/* It starts again if the images outgrow their texture, or if lamps cannot be added up apart. */
static bool encode(const drawing *d, tl_gpu_output output)
{
    tl_encoder *encoder = &d->gpu->encoder;
    tl_image_places *images = &encoder->recorder.images;
    const bool had_images = images->rows > 0;
    if (!tl_encode_picture(encoder, d->picture, output))
        return false;
    encoder->can_add_lamps &= !encoder->lamp_trapezoids || aim_at_lamps(d);
    if ((encoder->can_add_lamps || !encoder->lamp_trapezoids) &&
        !(had_images && images->rows > (size_t)d->gpu->objects.sizes[TL_TEXTURE_IMAGES].y))
        return true;
    tl_forget_images(images);
    return tl_encode_picture(encoder, d->picture, output);
}

static tl_gpu_result draw(const drawing *d, tl_gpu_output output, unsigned texture)
{
    const tl_gl *gl = d->gl;
    const tl_encoder *encoder = &d->gpu->encoder;
    const struct tl_gpu_objects *own = &d->gpu->objects;
    const tl_gpu_result uncompiled = {.refusal = "the driver would not compile a shader",
                                      .is_broken = true};
    for (unsigned unit = 0; unit < TL_TEXTURE_COUNT; unit++) {
        gl->ActiveTexture(TL_GL_TEXTURE0 + unit);
        gl->BindTexture(TL_GL_TEXTURE_2D, own->textures[unit]);
        gl->BindSampler(unit, own->sampler);
    }
    if (!encode(d, output))
        return (tl_gpu_result){.ran_out = true};
    if (encoder->is_too_large)
        return (tl_gpu_result){.refusal = "too many shapes meet in this frame"};
    if (!send_all(d))
        return (tl_gpu_result){.refusal = "the GPU has no room for this frame's images or shapes"};
    gl->Viewport(0, 0, d->picture->width, d->picture->height);
    if (encoder->lamp_trapezoids && !add_lamps(d))
        return uncompiled;
    if (!aim_at(d, texture))
        return (tl_gpu_result){.refusal = "the driver cannot draw into the mask's texture"};
    return draw_mask(d) ? (tl_gpu_result){0} : uncompiled;
}

/* Unless `pixels` is NULL, it reads what was drawn. */
static tl_gpu_result draw_and_read(const drawing *d, tl_gpu_output output, unsigned texture,
                                   void *pixels)
{
    const tl_gl *gl = d->gl;
    tl_gl_state state;
    tl_gl_enter(gl, &state);
    /* Contexts that share our other objects do not share these two, so they are not kept. */
    unsigned vertex_array = 0, framebuffer = 0;
    gl->GenVertexArrays(1, &vertex_array);
    gl->GenFramebuffers(1, &framebuffer);
    gl->BindVertexArray(vertex_array);
    gl->BindFramebuffer(TL_GL_FRAMEBUFFER, framebuffer);
    const tl_gpu_result result = draw(d, output, texture);
    if (result.ran_out || result.refusal)
        tl_forget_images(&d->gpu->encoder.recorder.images);
    else if (pixels)
        gl->ReadPixels(0, 0, d->picture->width, d->picture->height, TL_GL_RGBA, TL_GL_UNSIGNED_BYTE,
                       pixels);
    tl_gl_leave(gl, &state);
    gl->DeleteVertexArrays(1, &vertex_array);
    gl->DeleteFramebuffers(1, &framebuffer);
    return result;
}

tl_gpu_result tl_gpu_draw(tl_gpu *gpu, const tl_picture *picture, tl_gpu_output output,
                          unsigned texture, tl_view_stats *stats)
{
    return draw_and_read(&(drawing){gpu, &gpu->gl, picture, stats}, output, texture, NULL);
}

tl_gpu_result tl_gpu_draw_into_memory(tl_gpu *gpu, const tl_picture *picture, void *pixels)
{
    unsigned texture = 0;
    gpu->gl.GenTextures(1, &texture);
    tl_gpu_set_texture(gpu, texture, (tl_ivec2){picture->width, picture->height}, NULL, false);
    const tl_gpu_result result = draw_and_read(
        &(drawing){gpu, &gpu->gl, picture, &(tl_view_stats){0}}, TL_GPU_MASK, texture, pixels);
    gpu->gl.DeleteTextures(1, &texture);
    return result;
}
