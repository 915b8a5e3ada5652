/* The GPU back end: draws a plan with SDL_RenderGeometry, in a few calls however long it is. */
#pragma once

#include "render/device.h"
#include "render/mesh.h"
#include "render/plan.h"

typedef struct tl_gpu {
    SDL_Texture *glows[TL_FALLOFF_NONE]; /* by falloff; the last needs none */
    tl_mesh mesh;
    int draw_calls;
} tl_gpu;

/* Whether geometry can draw the plan within the promised accuracy. */
bool tl_gpu_can_draw(const tl_plan *plan);

/* Draws into the current target, and changes the draw colour and blend mode. */
bool tl_gpu_draw(tl_gpu *gpu, const tl_device *device, const tl_plan *plan, tl_error *error);

void tl_gpu_drop_textures(tl_gpu *gpu);
void tl_gpu_release(tl_gpu *gpu, const tl_allocator *allocator);
