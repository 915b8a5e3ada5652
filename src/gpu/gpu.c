/* The life of the back end's objects. draw.c has the rest. */
#include "gpu/gpu.h"

#include "base/clock.h"

/* A stamp is a whole number that a float can hold, and is above any level of detail in use. */
#define LEAST_STAMP 2000
#define STAMPS 0xf00000

/* Beyond this, a list's addresses would not fit their words. */
#define MOST_ROWS 16384

tl_gpu *tl_create_gpu(const tl_allocator *allocator)
{
    tl_gpu *gpu = tl_allocate(allocator, 1, sizeof *gpu);
    if (gpu)
        gpu->encoder.recorder.allocator = allocator;
    return gpu;
}

void tl_destroy_gpu(tl_gpu *gpu)
{
    if (!gpu)
        return;
    tl_close_gpu(gpu);
    tl_release_encoder(&gpu->encoder);
    tl_release(gpu->encoder.recorder.allocator, gpu);
}

/*
 * A new context hands out the same names again, so a name alone cannot tell that an object is ours.
 * One setting of the sampler, which has no effect on it, holds a number that no other is likely to.
 */
void tl_open_gpu(tl_gpu *gpu)
{
    tl_gl *gl = &gpu->gl;
    struct tl_gpu_objects *own = &gpu->objects;
    gl->GenSamplers(1, &own->sampler);
    own->stamp = (float)(LEAST_STAMP + (tl_nanoseconds() + (uintptr_t)gpu / 16) % STAMPS);
    gl->SamplerParameterf(own->sampler, TL_GL_TEXTURE_MAX_LOD, own->stamp);
    gl->SamplerParameteri(own->sampler, TL_GL_TEXTURE_MIN_FILTER, TL_GL_NEAREST);
    gl->SamplerParameteri(own->sampler, TL_GL_TEXTURE_MAG_FILTER, TL_GL_NEAREST);
    gl->GetSamplerParameterfv(own->sampler, TL_GL_TEXTURE_MAX_LOD, &own->stamp); /* if clamped */
    gl->GenTextures(TL_TEXTURE_COUNT, own->textures);
    gl->largest_texture = TL_MIN(gl->largest_texture, MOST_ROWS);
    gpu->encoder.can_add_lamps = true;
    gpu->encoder.most_texels = (size_t)gl->largest_texture * TL_WRAP_WIDTH;
}

bool tl_gpu_is_open(const tl_gpu *gpu)
{
    const struct tl_gpu_objects *own = &gpu->objects;
    float stamp = 0;
    if (own->sampler && gpu->gl.IsSampler(own->sampler))
        gpu->gl.GetSamplerParameterfv(own->sampler, TL_GL_TEXTURE_MAX_LOD, &stamp);
    return own->sampler && stamp == own->stamp;
}

void tl_close_gpu(tl_gpu *gpu)
{
    const tl_gl *gl = &gpu->gl;
    struct tl_gpu_objects *own = &gpu->objects;
    if (tl_gpu_is_open(gpu)) {
        gl->DeleteSamplers(1, &own->sampler);
        gl->DeleteTextures(TL_TEXTURE_COUNT, own->textures);
        for (int i = 0; i < TL_PROGRAM_COUNT; i++)
            gl->DeleteProgram(own->programs[i].name);
    }
    *own = (struct tl_gpu_objects){0};
    tl_forget_images(&gpu->encoder.recorder.images);
}

void tl_gpu_set_texture(const tl_gpu *gpu, unsigned texture, tl_ivec2 size, const void *pixels,
                        bool is_smooth)
{
    const tl_gl *gl = &gpu->gl;
    const int filter = is_smooth ? TL_GL_LINEAR : TL_GL_NEAREST;
    tl_gl_state state;
    tl_gl_enter(gl, &state);
    gl->BindTexture(TL_GL_TEXTURE_2D, texture);
    gl->TexImage2D(TL_GL_TEXTURE_2D, 0, TL_GL_RGBA, size.x, size.y, 0, TL_GL_RGBA,
                   TL_GL_UNSIGNED_BYTE, pixels);
    gl->TexParameteri(TL_GL_TEXTURE_2D, TL_GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(TL_GL_TEXTURE_2D, TL_GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(TL_GL_TEXTURE_2D, TL_GL_TEXTURE_WRAP_S, TL_GL_CLAMP_TO_EDGE);
    gl->TexParameteri(TL_GL_TEXTURE_2D, TL_GL_TEXTURE_WRAP_T, TL_GL_CLAMP_TO_EDGE);
    tl_gl_leave(gl, &state);
}
