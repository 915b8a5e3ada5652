/* A view's life, its camera, and the steps that every way of drawing shares. */
#include "render/view.h"

#include "base/error.h"
#include "world/check.h"

#include <SDL_cpuinfo.h>
#include <SDL_timer.h>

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
    view->zoom = 1;
    const tl_kernels *builds[TL_MAX_KERNEL_BUILDS];
    view->cpu.kernels = builds[tl_list_kernels(builds) - 1];

    tl_plan *plan = &view->plan;
    plan->world = world;
    plan->worker_count =
        def->threads ? def->threads : SDL_min(SDL_GetCPUCount(), MOST_DEFAULT_THREADS);
    plan->workers = tl_create_workers(plan->worker_count, def->parallel_for, def->parallel_for_user,
                                      &world->allocator, error);
    if (!plan->workers || (def->renderer && !tl_device_open(&view->device, def->renderer, error))) {
        tl_destroy_view(view);
        return NULL;
    }
    /* The software renderer's triangles are slow, snap to pixels, and crash when large. */
    const tl_device *device = &view->device;
    view->prefers_gpu = device->has_targets && !device->is_software &&
                        (def->backend == TL_BACKEND_GPU ||
                         (def->backend == TL_BACKEND_AUTO && !device->is_emulated));
    tl_view_begin_frame(view);
    return view;
}

void tl_view_drop_textures(tl_view *view)
{
    tl_gpu_drop_textures(&view->gpu);
    tl_drop_texture(&view->uploaded_mask);
    tl_drop_texture(&view->drawn_mask);
    tl_drop_texture(&view->frame);
}

void tl_destroy_view(tl_view *view)
{
    if (!view)
        return;
    tl_world *world = view->world;
    const tl_allocator *allocator = &world->allocator;
    tl_device_close(&view->device);
    tl_view_drop_textures(view);
    tl_gpu_release(&view->gpu, allocator);
    tl_destroy_workers(view->plan.workers, allocator);
    tl_plan_release(&view->plan);
    tl_cpu_release(&view->cpu, allocator);
    tl_stretcher_release(&view->stretcher, allocator);
    tl_release(allocator, view->converted.items);
    tl_release(allocator, view);
    tl_destroy_world(world);
}

tl_status tl_view_set_camera(tl_view *view, tl_vec2 top_left, float zoom)
{
    if (!view)
        return TL_NULL_ARGUMENT;
    tl_verdict verdict = {0};
    tl_check_vec2(&verdict, "top_left", top_left, TL_POSITION_RULE);
    tl_check_number(&verdict, "zoom", zoom, TL_ZOOM_RULE);
    if (!verdict.status) {
        view->camera = top_left;
        view->zoom = zoom;
    }
    return verdict.status;
}

void tl_view_reset(tl_view *view)
{
    if (view)
        SDL_AtomicSet(&view->device.was_reset, 1);
}

tl_view_stats tl_view_get_stats(const tl_view *view)
{
    return view ? view->stats : (tl_view_stats){.simd = ""};
}

void tl_view_begin_frame(tl_view *view)
{
    view->frame_start = SDL_GetPerformanceCounter();
    view->stats = (tl_view_stats){
        .backend = view->prefers_gpu ? TL_BACKEND_GPU : TL_BACKEND_CPU,
        .simd = view->cpu.kernels->name,
        .threads = view->plan.worker_count,
    };
}

bool tl_view_end_frame(tl_view *view, bool succeeded)
{
    const Uint64 ticks = SDL_GetPerformanceCounter() - view->frame_start;
    view->stats.milliseconds = 1000 * (double)ticks / (double)SDL_GetPerformanceFrequency();
    return succeeded;
}

bool tl_view_begin_plan(tl_view *view, SDL_Point offset, int width, int height, tl_point scale,
                        tl_error *error)
{
    if (width > TL_MAX_VIEW_SIDE || height > TL_MAX_VIEW_SIDE)
        return tl_fail(error, TL_BAD_OPTION, "the view is %d x %d pixels: the most is %d each way",
                       width, height, TL_MAX_VIEW_SIDE);
    if (!(scale.x > 1e-6 && scale.x < 1e6 && scale.y > 1e-6 && scale.y < 1e6))
        return tl_fail(error, TL_BAD_ZOOM, "the renderer's scale is (%g, %g): it must be above 0",
                       scale.x, scale.y);
    tl_window window = {width, height, .scale = {scale.x * view->zoom, scale.y * view->zoom}};
    window.origin = (tl_point){view->camera.x + offset.x / window.scale.x,
                               view->camera.y + offset.y / window.scale.y};
    const tl_lattice lattice =
        tl_lay_lattice(&window, &view->world->grid, view->def.mask_scale, view->def.pixel_size);
    return tl_plan_begin(&view->plan, &lattice) || tl_fail_memory(error);
}

bool tl_view_finish_plan(tl_view *view, tl_error *error)
{
    if (!tl_plan_finish(&view->plan))
        return tl_fail_memory(error);
    view->stats.lights = view->plan.light_count;
    view->stats.quads = SDL_AtomicGet(&view->plan.quad_count);
    return true;
}

bool tl_view_multiply(tl_view *view, const tl_pixels *pixels, tl_error *error)
{
    const bool done =
        view->plan.lattice.stretch == TL_STRETCH_NONE
            ? tl_cpu_paint(&view->cpu, &view->plan, pixels, TL_OUTPUT_MULTIPLY)
            : tl_multiply_stretched(&view->stretcher, &view->cpu, &view->plan, pixels);
    return done || tl_fail_memory(error);
}
