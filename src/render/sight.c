/* Sets what a view hides. */
#include "base/error.h"
#include "render/view.h"
#include "sight/fog.h"
#include "sight/viewer.h"

static tl_status check_sight(const tl_view *view, const tl_sight *sight, tl_error *error)
{
    tl_verdict verdict = {error, TL_OK};
    tl_check_viewers(&verdict, sight->viewers, sight->viewer_count);
    tl_check_tint(&verdict, "remembered", sight->remembered);
    tl_refuse_if(&verdict, sight->fog && sight->fog->world != view->world, TL_BAD_OPTION,
                 "the fog belongs to another world");
    return verdict.status;
}

static bool is_same_but_for_viewers(const tl_view *view, const tl_sight *sight)
{
    return sight && view->has_sight && view->sight.fog == sight->fog &&
           tl_colors_equal(view->sight.remembered, sight->remembered);
}

/* Hosts set the same sight in every frame, which must not keep a still scene from being reused. */
static bool is_same(const tl_view *view, const tl_sight *sight)
{
    const tl_sight *old = &view->sight;
    const size_t size = (size_t)sight->viewer_count * sizeof(tl_viewer);
    return is_same_but_for_viewers(view, sight) && old->viewer_count == sight->viewer_count &&
           (!size || memcmp(old->viewers, sight->viewers, size) == 0);
}

tl_status tl_view_set_sight(tl_view *view, const tl_sight *sight, tl_error *error)
{
    if (!view) {
        tl_fail(error, TL_NULL_ARGUMENT, "the view is NULL");
        return TL_NULL_ARGUMENT;
    }
    const tl_status status = sight ? check_sight(view, sight, error) : TL_OK;
    if (status || (sight ? is_same(view, sight) : !view->has_sight))
        return status;
    tl_sight kept = sight ? *sight : (tl_sight){0};
    const size_t count = (size_t)kept.viewer_count;
    if (!TL_RESERVE(&view->world->allocator, &view->viewers, count)) {
        tl_fail_memory(error);
        return TL_OUT_OF_MEMORY;
    }
    kept.viewers =
        count ? memcpy(view->viewers.items, kept.viewers, count * sizeof(tl_viewer)) : NULL;
    tl_fog *held = kept.fog ? tl_fog_hold(kept.fog) : NULL;
    tl_destroy_fog(view->held_fog);
    view->held_fog = held;
    view->revision.viewers++;
    view->revision.others += !is_same_but_for_viewers(view, sight);
    view->sight = kept;
    view->has_sight = sight;
    return TL_OK;
}
