/* The GPU back end: draws a picture into a GL texture, in at most five calls however full it is. */
#pragma once

#include "gpu/encoder.h"
#include "gpu/gl_state.h"
#include "gpu/programs.h"

typedef struct tl_gpu {
    tl_gl gl;
    tl_encoder encoder;

    /* All of this is in the context, and goes if that is lost. */
    struct tl_gpu_objects {
        unsigned sampler; /* 0 if there are none */
        float stamp;      /* that the sampler holds */
        tl_program programs[TL_PROGRAM_COUNT];
        unsigned textures[TL_TEXTURE_COUNT];
        tl_ivec2 sizes[TL_TEXTURE_COUNT];
    } objects;
} tl_gpu;

/* Every call but the first needs the context to be current, and leaves its state as it was. */

/* NULL if memory ran out. */
tl_gpu *tl_create_gpu(const tl_allocator *allocator);
void tl_destroy_gpu(tl_gpu *gpu);

/* Makes its objects, in a context that `gl` has been loaded from and which is modern. */
void tl_open_gpu(tl_gpu *gpu);

/* Whether they are still there. It is false after the context was lost. */
bool tl_gpu_is_open(const tl_gpu *gpu);

/* Deletes them if they are, and forgets them. */
void tl_close_gpu(tl_gpu *gpu);

typedef struct tl_gpu_result {
    bool ran_out;        /* of memory */
    const char *refusal; /* why the CPU must draw it; or NULL */
    bool is_broken;      /* that goes for any picture */
} tl_gpu_result;

/* The texture is RGBA and of the picture's size. It adds what it did to the stats. */
tl_gpu_result tl_gpu_draw(tl_gpu *gpu, const tl_picture *picture, tl_gpu_output output,
                          unsigned texture, tl_view_stats *stats);

/* Gives a texture a size and maybe RGBA pixels, and clamps and filters it. Any context will do. */
void tl_gpu_set_texture(const tl_gpu *gpu, unsigned texture, tl_ivec2 size, const void *pixels,
                        bool is_smooth);

/* Draws the picture into a texture of its own, and reads that into RGBA pixels with no gaps. */
tl_gpu_result tl_gpu_draw_into_memory(tl_gpu *gpu, const tl_picture *picture, void *pixels);
