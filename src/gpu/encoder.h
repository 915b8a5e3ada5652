/* Lays a picture out for the shaders. It makes no call to GL. */
#pragma once

#include "gpu/blocks.h"
#include "gpu/records.h"

typedef enum tl_gpu_output {
    TL_GPU_MASK,      /* as far as 1 */
    TL_GPU_HALF_MASK, /* for an overbright look */
    TL_GPU_LAYER      /* of volumes, to be blended over a frame */
} tl_gpu_output;

typedef struct tl_encoder {
    tl_recorder recorder;
    tl_blocks blocks;
    tl_texels commands;
    TL_ARRAY(uint32_t) lamps; /* places in the picture's list of patches, in order */
    bool can_add_lamps;       /* or else they go into the blocks like all other lights */
    size_t most_texels;       /* with more than this, it stops short */

    /* The result is the recorder's texels, and these. */
    tl_texel settings[TL_SETTING_COUNT];
    float background[4]; /* of the output, where nothing is drawn */
    size_t lamp_trapezoids;
    bool draws_empty_blocks; /* or else the mask is the base and the lamps there */
    bool is_too_large;       /* to be drawn */
    tl_rect normals;         /* the part of the host's that is needed */
} tl_encoder;

/* False if memory ran out. */
bool tl_encode_picture(tl_encoder *encoder, const tl_picture *picture, tl_gpu_output output);

void tl_release_encoder(tl_encoder *encoder);
