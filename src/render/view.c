/* A view's life, its settings and its stats. */
#include "render/view.h"

#include "base/error.h"
#include "base/threads.h"
#include "gpu/gpu.h"
#include "render/frame.h"
#include "world/check.h"

/* Past this, memory bandwidth gives out and the game has better uses for its cores. */
#define MOST_DEFAULT_THREADS 8

tl_view_def tl_default_view_def(void)
{
    return (tl_view_def){.backend = TL_BACKEND_AUTO, .mask_scale = 1};
}

static bool check_def(const tl_world *world, const tl_view_def *def, tl_error *error)
{
    if (!world || !def)
        return tl_fail(error, TL_NULL_ARGUMENT, "the %s is NULL", world ? "view's def" : "world");
    if (def->mask_scale != 1 && def->mask_scale != 2 && def->mask_scale != 4)
        return tl_fail(error, TL_BAD_OPTION, "mask_scale is %d: it must be 1, 2 or 4",
                       def->mask_scale);
    if (!(def->pixel_size >= 0 && def->pixel_size <= TL_MAX_DISTANCE))
        return tl_fail(error, TL_BAD_OPTION, "pixel_size is %g: it must be a number from 0 to %d",
                       def->pixel_size, TL_MAX_DISTANCE);
    if (def->pixel_size > 0 && def->mask_scale > 1)
        return tl_fail(error, TL_BAD_OPTION,
                       "pixel_size and mask_scale both set the mask's size: choose one");
    if (def->renderer && def->gl_loader)
        return tl_fail(error, TL_BAD_OPTION, "renderer and gl_loader are both set: choose one");
    tl_verdict verdict = {error, TL_OK};
    tl_check_option(&verdict, "backend", (int)def->backend, TL_BACKEND_GPU);
    tl_check_option(&verdict, "threads", def->threads, TL_MAX_THREADS);
    return !verdict.status;
}

tl_view *tl_create_view(tl_world *world, const tl_view_def *def, tl_error *error)
{
    if (!check_def(world, def, error))
        return NULL;
    tl_view *view = tl_allocate(&world->allocator, 1, sizeof *view);
    if (!view) {
        tl_fail_memory(error);
        return NULL;
    }
    tl_world_hold(world);
    view->world = world;
    view->def = *def;
    view->drawing = &view->drawings[TL_PASS_ALL];
    tl_view_set_camera(view, (tl_vec2){0, 0}, 1);

    tl_cpu *cpu = &view->cpu;
    cpu->allocator = &world->allocator;
    cpu->kernels = tl_choose_kernels(view->world->uses_plain_c);
    cpu->worker_count =
        def->threads ? def->threads : TL_MIN(tl_count_cores(), MOST_DEFAULT_THREADS);
    cpu->workers = tl_create_workers(cpu->worker_count, def->parallel_for, def->parallel_for_user,
                                     &world->allocator, error);
    if (!cpu->workers) {
        tl_destroy_view(view);
        return NULL;
    }
    tl_frame_begin(view);
    return view;
}

void tl_destroy_view(tl_view *view)
{
    if (!view)
        return;
    tl_world *world = view->world;
    const tl_allocator *allocator = &world->allocator;
    if (view->adapter.state)
        view->adapter.release(view->adapter.state);
    tl_destroy_gpu(view->gpu);
    tl_destroy_workers(view->cpu.workers, allocator);
    tl_release(allocator, view->cpu.strips.items);
    for (int pass = 0; pass < TL_PASS_COUNT; pass++) {
        tl_arena_release(&view->drawings[pass].arena, allocator);
        tl_release(allocator, view->drawings[pass].kept.pixels.data);
    }
    tl_release_compositor(&view->compositor, allocator);
    tl_arena_release(&view->sprite_arena, allocator);
    tl_release_kept_bounce(&view->bounce, allocator);
    tl_release_bounce_scratch(&view->bounce_scratch, allocator);
    tl_cache_release(&view->cache, allocator);
    tl_view_set_sight(view, NULL, NULL);
    tl_release(allocator, view->viewers.items);
    tl_release(allocator, view);
    tl_destroy_world(world);
}

tl_status tl_view_set_pass(tl_view *view, tl_pass pass)
{
    if (!view)
        return TL_NULL_ARGUMENT;
    tl_verdict verdict = {0};
    tl_check_option(&verdict, "pass", (int)pass, TL_PASS_VOLUMES);
    if (verdict.status)
        return verdict.status;
    view->pass = pass;
    view->drawing = &view->drawings[pass];
    return TL_OK;
}

tl_status tl_view_set_normal_pixels(tl_view *view, const tl_pixels *normals, tl_frect area)
{
    if (!view)
        return TL_NULL_ARGUMENT;
    tl_verdict verdict = {0};
    if (normals) {
        tl_check_vec2(&verdict, "area", (tl_vec2){area.x, area.y}, TL_POSITION_RULE);
        tl_check_vec2(&verdict, "area", (tl_vec2){area.w, area.h},
                      (tl_rule){TL_BAD_LENGTH, 1e-3f, TL_MAX_DISTANCE});
        tl_check_pixels(&verdict, normals, 1, INT32_MAX);
        if ((uintptr_t)normals->data % 4 || normals->pitch % 4)
            tl_check_status(&verdict, TL_BAD_OPTION);
    }
    if (verdict.status)
        return verdict.status;
    view->revision.others += view->normals_data || normals;
    view->normals = normals ? *normals : (tl_pixels){0};
    view->normals_data = normals ? &view->normals.data : NULL;
    view->normals_area = (tl_box){area.x, area.y, (double)area.x + area.w, (double)area.y + area.h};
    return TL_OK;
}

tl_view_stats tl_view_get_stats(const tl_view *view)
{
    return view ? view->stats : (tl_view_stats){.simd = ""};
}
