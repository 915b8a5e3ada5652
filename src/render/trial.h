/* Has both back ends draw one tiny picture, to find drivers that get the shaders wrong. */
#pragma once

#include "gpu/gpu.h"

/* It runs every program, so none is left to be compiled in the middle of a game. */
tl_gpu_result tl_try_gpu(tl_gpu *gpu, const tl_allocator *allocator);
