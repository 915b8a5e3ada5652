/* Lights a host that has only pixels. */
#include "base/error.h"
#include "render/frame.h"
#include "world/check.h"

static bool plan_frame(tl_view *view, int width, int height, bool with_volumes, tl_error *error)
{
    return tl_frame_begin_plan(view, (tl_rect){0, 0, width, height}, (tl_point){1, 1}, with_volumes,
                               TL_STORE_MEMORY, error) &&
           tl_frame_finish_plan(view, error);
}

bool tl_view_light_pixels(tl_view *view, void *pixels, int width, int height, int pitch,
                          tl_pixel_order order, tl_error *error)
{
    const tl_pixels frame = {pixels, width, height, pitch, order};
    tl_verdict verdict = {error, TL_OK};
    tl_refuse_if(&verdict, !view, TL_NULL_ARGUMENT, "the view is NULL");
    tl_check_pixels(&verdict, &frame, 0, TL_MAX_VIEW_SIDE);
    if (!view || verdict.status)
        return false;
    tl_frame_begin(view);
    return tl_frame_end(view, !width || !height ||
                                  (plan_frame(view, width, height, true, error) &&
                                   tl_frame_light(view, &frame, error)));
}

static bool write_mask(tl_view *view, tl_pixel_order order, tl_mask *mask, tl_error *error)
{
    if (!tl_keep_mask_for_host(view, order))
        return tl_fail_memory(error);
    *mask = tl_describe_mask(view);
    mask->pixels = view->drawing->kept.pixels;
    return true;
}

bool tl_view_write_mask(tl_view *view, int width, int height, tl_pixel_order order, tl_mask *mask,
                        tl_error *error)
{
    if (!view || !mask)
        return tl_fail(error, TL_NULL_ARGUMENT, "the %s is NULL", view ? "mask" : "view");
    tl_verdict verdict = {error, TL_OK};
    tl_check_size(&verdict, width, height, 1, TL_MAX_VIEW_SIDE);
    tl_check_option(&verdict, "order", (int)order, TL_PIXELS_ABGR);
    if (verdict.status)
        return false;
    tl_frame_begin(view);
    return tl_frame_end(view, plan_frame(view, width, height, false, error) &&
                                  write_mask(view, order, mask, error));
}
