#include "render/on_gpu.h"

#include "base/error.h"
#include "gpu/gpu.h"
#include "render/frame.h"
#include "render/trial.h"

static const char *find_objection(const tl_gl *gl, tl_backend wanted)
{
    if (wanted == TL_BACKEND_CPU)
        return TL_CPU_WAS_ASKED_FOR;
    if (!gl->is_modern || gl->largest_texture < TL_WRAP_WIDTH)
        return "the context is older than OpenGL 3.3 or OpenGL ES 3.0";
    return wanted == TL_BACKEND_AUTO && gl->is_software ? "the OpenGL driver runs on the CPU"
                                                        : NULL;
}

bool tl_frame_open_gpu(tl_view *view, tl_gl_loader *loader, tl_error *error)
{
    if (!view->gpu)
        view->gpu = tl_create_gpu(&view->world->allocator);
    tl_gpu *gpu = view->gpu;
    if (!gpu)
        return tl_fail_memory(error);
    tl_close_gpu(gpu);
    for (int pass = 0; pass < TL_PASS_COUNT; pass++)
        tl_forget_textures(&view->drawings[pass]);
    if (!tl_load_gl(&gpu->gl, loader))
        return tl_fail(error, TL_BAD_OPTION, "no OpenGL context is current on this thread");
    view->why_cpu = find_objection(&gpu->gl, view->def.backend);
    if (gpu->gl.is_modern)
        tl_open_gpu(gpu);
    if (view->why_cpu || view->def.backend != TL_BACKEND_AUTO)
        return true;
    const tl_gpu_result result = tl_try_gpu(gpu, &view->world->allocator);
    view->why_cpu = result.refusal;
    if (result.ran_out)
        tl_close_gpu(gpu);
    return !result.ran_out || tl_fail_memory(error);
}

static bool draw(tl_view *view, const tl_picture *picture, tl_gpu_output output, unsigned texture,
                 tl_error *error)
{
    const tl_gpu_result result = tl_gpu_draw(view->gpu, picture, output, texture, &view->stats);
    if (result.is_broken)
        view->why_cpu = result.refusal;
    if (result.refusal)
        tl_frame_choose(view, result.refusal);
    return !result.ran_out || tl_fail_memory(error);
}

bool tl_frame_draw_mask_on_gpu(tl_view *view, unsigned texture, bool is_half, tl_error *error)
{
    tl_drawing *drawing = view->drawing;
    if (drawing->refusal && tl_frame_is_fresh(view, TL_STORE_CPU_TEXTURE)) {
        tl_frame_choose(view, drawing->refusal);
        return true;
    }
    view->stats.reused = tl_frame_is_fresh(view, TL_STORE_GPU_TEXTURE);
    if (view->stats.reused)
        return true;
    tl_note_store_lost(&drawing->changes, TL_STORE_GPU_TEXTURE);
    if (!tl_frame_plan_all(view, error) ||
        !draw(view, &drawing->plan.mask, is_half ? TL_GPU_HALF_MASK : TL_GPU_MASK, texture, error))
        return false;
    drawing->refusal = view->stats.why_cpu;
    if (!drawing->refusal) {
        view->stats.painted = 1;
        tl_frame_note_painted(view, TL_STORE_GPU_TEXTURE);
    }
    return true;
}

bool tl_frame_draw_volumes_on_gpu(tl_view *view, unsigned texture, tl_error *error)
{
    return draw(view, &view->drawing->plan.volumes, TL_GPU_LAYER, texture, error);
}
