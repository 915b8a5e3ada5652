#include "render/planning.h"

#include "sight/fog.h"

/* With more of a mask changed than this, keeping it costs more than painting the rest again. */
#define MOST_KEPT_SHARE 0.6

static bool has_same_settings(const tl_view *view, const tl_view_changes *changes)
{
    return changes->has_plan && !memcmp(&changes->revision, &view->revision, sizeof view->revision);
}

bool tl_is_up_to_date(const tl_view *view, const tl_drawing *drawing)
{
    return has_same_settings(view, &drawing->changes) &&
           drawing->changes.origin.revision == view->world->changes.revision;
}

/* The host may have drawn on its normals, so with those no two masks are taken to be alike. */
static bool has_same_pixels(const tl_view *view, const tl_request *request)
{
    const tl_drawing *drawing = view->drawing;
    const tl_mask_layout *last = &drawing->plan.request.layout;
    const tl_window *now = &request->layout.screen, *then = &last->screen;
    return !request->normals && drawing->changes.revision.others == view->revision.others &&
           now->right == then->right && now->bottom == then->bottom &&
           now->origin.x == then->origin.x && now->origin.y == then->origin.y &&
           now->scale.x == then->scale.x && now->scale.y == then->scale.y;
}

/* Whether the last plan serves again. If so, it counts as made from the world as it is now. */
static bool renew_plan(tl_view *view, const tl_request *request)
{
    tl_view_changes *changes = &view->drawing->changes;
    const tl_plan *plan = &view->drawing->plan;
    if (!has_same_settings(view, changes) || !has_same_pixels(view, request) ||
        changes->origin.fog_revision != tl_shown_fog_revision(plan) ||
        plan->request.with_volumes != request->with_volumes ||
        plan->request.keeps_lit_areas != request->keeps_lit_areas)
        return false;
    if (tl_is_up_to_date(view, view->drawing))
        return true;
    if (!tl_outlasts_edits(plan, &changes->origin))
        return false;
    changes->origin = tl_origin_of(plan);
    return true;
}

/* Whether a zone leaves none of a plan's work out, as when a few lights move in the dark. */
static bool needs_every_task(const tl_plan *plan, const tl_zone *zone)
{
    tl_found found = {0};
    bool needs = plan->light_count && plan->first_volume_task <= (size_t)plan->light_count + 1;
    for (int i = 0; needs && i < plan->light_count; i++)
        needs = tl_light_touches(
            plan, plan->tasks.items[plan->first_light_task + (size_t)i].subject, zone, &found);
    return needs;
}

/* For a plan that has begun: notes where the masks have changed, and chooses what to plan. */
static void choose_work(tl_view *view)
{
    tl_drawing *drawing = view->drawing;
    tl_view_changes *changes = &drawing->changes;
    const tl_plan *plan = &drawing->plan;
    const tl_zone whole = tl_zone_of_mask(&plan->mask);
    const tl_zone changed =
        changes->is_comparable
            ? tl_find_changed_zone(plan, &changes->origin,
                                   changes->revision.viewers != view->revision.viewers)
            : whole;
    /* What was found with too little room may be wrong, and the work will start again. */
    if (tl_arena_ran_out(&drawing->arena))
        return;
    tl_note_mask_changed(changes, &changed);
    changes->is_fleeting =
        tl_zone_share(&changed) > MOST_KEPT_SHARE || needs_every_task(plan, &changed);
    drawing->wanted = tl_stale_zone(changes, changes->store, &plan->mask);
    /* The GPU draws all of a mask or none. */
    if (changes->is_fleeting || changes->needs_whole_plan ||
        (changes->store == TL_STORE_GPU_TEXTURE && !tl_zone_is_empty(&drawing->wanted)))
        drawing->wanted = whole;
    if (!tl_zone_holds(&drawing->wanted, &whole))
        tl_plan_only(&drawing->plan, &drawing->wanted);
}

static void attempt(tl_view *view, tl_request request)
{
    tl_drawing *drawing = view->drawing;
    tl_arena_reset(&drawing->arena);
    tl_plan_begin(&drawing->plan, &request, &drawing->arena, view->cpu.worker_count);
    choose_work(view);
    tl_workers_start(view->cpu.workers, tl_plan_work, &drawing->plan);
}

static bool start(tl_view *view, const tl_request *request)
{
    view->drawing->changes.has_plan = false;
    if (tl_plans_lights(request)) {
        view->last_cast = view->drawing;
        if (!tl_cache_begin_frame(&view->cache, view->world))
            return false;
    }
    attempt(view, *request);
    return true;
}

bool tl_start_planning(tl_view *view, const tl_request *request, tl_mask_store store)
{
    tl_view_changes *changes = &view->drawing->changes;
    const tl_picture *last = &view->drawing->plan.mask;
    changes->is_fleeting = changes->needs_whole_plan = false;
    if (renew_plan(view, request))
        return true;
    changes->store = store;
    changes->is_comparable &= has_same_pixels(view, request);
    if (last->width != request->layout.mask.right || last->height != request->layout.mask.bottom)
        for (int each = 0; each < TL_STORE_COUNT; each++)
            tl_note_store_lost(changes, (tl_mask_store)each);
    return start(view, request);
}

/* Gives a finished plan its bounce light. False if memory ran out. */
static bool find_bounce(tl_view *view)
{
    tl_plan *plan = &view->drawing->plan;
    if (!tl_plans_bounce(&plan->request))
        return true;
    const tl_window *screen = &plan->request.layout.screen;
    const tl_bounce_request request = {
        view->world,
        tl_lattice_for_view(view->world, plan->view, plan->shown_floor,
                            (double)screen->right * screen->bottom),
        plan,
        {view->cpu.workers, view->cpu.worker_count, view->cpu.kernels, &view->cpu.strips}};
    const tl_solving result = tl_update_bounce(&view->bounce, &view->bounce_scratch, &request);
    plan->mask.bounce = &view->bounce.grid;
    view->stats.bounced |= result == TL_BOUNCE_FOUND;
    view->revision.bounce += result != TL_BOUNCE_KEPT;
    return result != TL_BOUNCE_FAILED;
}

/* An arena that must grow grows to twice the need, so that later frames allocate nothing. */
static bool attempt_until_done(tl_view *view)
{
    tl_drawing *drawing = view->drawing;
    for (bool has_grown = false;; has_grown = true) {
        tl_workers_finish(view->cpu.workers);
        tl_plan_finish(&drawing->plan);
        if (!tl_arena_ran_out(&drawing->arena) &&
            !(has_grown && tl_arena_is_half_full(&drawing->arena)))
            return true;
        if (!tl_arena_enlarge(&drawing->arena, &view->world->allocator))
            return false;
        attempt(view, drawing->plan.request);
    }
}

static bool finish(tl_view *view)
{
    tl_view_changes *changes = &view->drawing->changes;
    tl_plan *plan = &view->drawing->plan;
    if (!attempt_until_done(view) || !find_bounce(view))
        return false;
    if (tl_plans_bounce(&plan->request) && changes->revision.bounce != view->revision.bounce) {
        const tl_zone whole = tl_zone_of_mask(&plan->mask);
        tl_note_mask_changed(changes, &whole);
    }
    changes->has_plan = changes->is_comparable = true;
    changes->origin = tl_origin_of(plan);
    changes->revision = view->revision;
    view->stats.lights_cast += tl_atomic_get(&plan->cast_count);
    return true;
}

bool tl_finish_planning(tl_view *view)
{
    tl_plan *plan = &view->drawing->plan;
    if (!view->drawing->changes.has_plan && !finish(view))
        return false;
    view->stats.lights = plan->light_count;
    view->stats.quads = tl_atomic_get(&plan->quad_count);
    return true;
}

bool tl_plan_at_least(tl_view *view, const tl_zone *zone)
{
    tl_drawing *drawing = view->drawing;
    if (tl_zone_holds(&drawing->wanted, zone))
        return true;
    const tl_request request = drawing->plan.request;
    drawing->changes.needs_whole_plan = true;
    return start(view, &request) && tl_finish_planning(view);
}
