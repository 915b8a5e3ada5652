/* Lights a host that has an OpenGL context of its own. */
#include "base/error.h"
#include "gpu/gpu.h"
#include "render/frame.h"
#include "render/on_gpu.h"
#include "world/check.h"

/* A texture holds the mask of one pass. */
static void take_texture(tl_view *view, unsigned texture, const tl_mask *mask)
{
    const tl_gl_texture wanted = {
        texture, {mask->pixels.width, mask->pixels.height}, mask->is_smooth};
    const tl_gl_texture *held = &view->drawing->gl_texture;
    if (held->name == texture && held->size.x == wanted.size.x && held->size.y == wanted.size.y &&
        held->is_smooth == wanted.is_smooth)
        return;
    for (tl_drawing *each = view->drawings; each < view->drawings + TL_PASS_COUNT; each++)
        if (each == view->drawing || each->gl_texture.name == texture)
            tl_forget_textures(each);
    view->drawing->gl_texture = wanted;
    if (!view->why_cpu)
        tl_gpu_set_texture(view->gpu, texture, wanted.size, NULL, wanted.is_smooth);
}

static bool paint_and_send(tl_view *view, tl_error *error)
{
    view->stats.reused = tl_frame_is_fresh(view, TL_STORE_CPU_TEXTURE);
    if (view->stats.reused)
        return true;
    if (!tl_keep_mask_for_host(view, TL_PIXELS_RGBA))
        return tl_fail_memory(error);
    const tl_gl_texture *texture = &view->drawing->gl_texture;
    tl_gpu_set_texture(view->gpu, texture->name, texture->size, view->drawing->kept.pixels.data,
                       texture->is_smooth);
    view->stats.reused = false;
    view->stats.uploaded += 4 * (size_t)texture->size.x * (size_t)texture->size.y;
    tl_frame_note_painted(view, TL_STORE_CPU_TEXTURE);
    return true;
}

static bool draw_mask(tl_view *view, tl_rect area, unsigned texture, tl_mask *mask, tl_error *error)
{
    if ((!view->gpu || !tl_gpu_is_open(view->gpu)) &&
        !tl_frame_open_gpu(view, view->def.gl_loader, error))
        return false;
    tl_frame_choose(view, view->why_cpu);
    if (!tl_frame_begin_plan(view, area, (tl_point){1, 1}, false,
                             view->why_cpu ? TL_STORE_MEMORY : TL_STORE_GPU_TEXTURE, error) ||
        !tl_frame_finish_plan(view, error))
        return false;
    const tl_mask described = tl_describe_mask(view);
    if (TL_MAX(described.pixels.width, described.pixels.height) > view->gpu->gl.largest_texture)
        return tl_fail(error, TL_BAD_OPTION, "the mask is %d x %d: this OpenGL driver's most is %d",
                       described.pixels.width, described.pixels.height,
                       view->gpu->gl.largest_texture);
    take_texture(view, texture, &described);
    if ((!view->why_cpu && !tl_frame_draw_mask_on_gpu(view, texture, described.gain > 1, error)) ||
        (view->stats.why_cpu && !paint_and_send(view, error)))
        return false;
    *mask = described;
    return true;
}

bool tl_view_write_gl_mask(tl_view *view, int width, int height, unsigned texture, tl_mask *mask,
                           tl_error *error)
{
    if (!view || !mask)
        return tl_fail(error, TL_NULL_ARGUMENT, "the %s is NULL", view ? "mask" : "view");
    tl_verdict verdict = {error, TL_OK};
    tl_refuse_if(&verdict, !view->def.gl_loader, TL_NULL_ARGUMENT,
                 "the view has no gl_loader: set one in its def");
    tl_refuse_if(&verdict, !texture, TL_NULL_ARGUMENT,
                 "the texture is 0: make one with glGenTextures");
    tl_check_size(&verdict, width, height, 1, TL_MAX_VIEW_SIDE);
    if (verdict.status)
        return false;
    tl_frame_begin(view);
    return tl_frame_end(view,
                        draw_mask(view, (tl_rect){0, 0, width, height}, texture, mask, error));
}
