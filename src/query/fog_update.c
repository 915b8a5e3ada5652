/* Adds what viewers see to a fog. All is found first, so that running out of memory changes
 * nothing. */
#include "base/error.h"
#include "query/lit_tiles.h"
#include "sight/fog.h"
#include "sight/hidden_samples.h"
#include "world/body_search.h"

typedef struct update {
    tl_fog *fog;
    const tl_viewer *viewers;
    int viewer_count;
    bool is_done;
} update;

typedef struct findings {
    const tl_fog *fog;
    tl_field field;
    bool has_outlines; /* the field has outlines; without, nothing in its range cuts a tile */
    tl_tile_lights lights;
    tl_runs seen;
    tl_cut_tiles news; /* what each viewer leaves hidden, where that may differ from the fog */
    tl_corners corners;
} findings;

static void look_again(findings *f, tl_run run)
{
    const tl_cut_tiles *known = &f->fog->cut_tiles;
    const size_t end = tl_find_cut_tile(known, run.right, run.row);
    for (size_t i = tl_find_cut_tile(known, run.left, run.row); i < end; i++) {
        tl_cut_tile tile = known->items[i];
        tile.hidden = f->has_outlines ? tl_hidden_samples(&f->field, tile, &f->corners) : 0;
        if (tile.hidden != known->items[i].hidden)
            TL_APPEND(f->field.arena, &f->news, tile);
    }
}

static bool end_search(void *context, const tl_found_body *found)
{
    (void)context;
    (void)found;
    return false;
}

static bool has_bodies(const tl_world *world, tl_run run)
{
    const tl_box box =
        tl_grid_box(&world->grid, (tl_tile_range){run.left, run.row, run.right, run.row + 1});
    return !tl_search_bodies(world, box, end_search, NULL);
}

/* A tile that this viewer sees whole is listed too, to overrule one who sees a part. */
static void look_at_new_tiles(findings *f, tl_run run)
{
    while (run.left < run.right && tl_fog_remembers(f->fog, run.left, run.row))
        run.left++;
    if (run.left == run.right || !has_bodies(f->fog->world, run))
        return;
    for (int column = run.left; column < run.right; column++) {
        if (tl_fog_remembers(f->fog, column, run.row) ||
            !has_bodies(f->fog->world, (tl_run){run.row, column, column + 1}))
            continue;
        tl_cut_tile tile = {(uint16_t)column, (uint16_t)run.row, TL_ALL_SAMPLES};
        tile.hidden = tl_hidden_samples(&f->field, tile, &f->corners);
        TL_APPEND(f->field.arena, &f->news, tile);
    }
}

static void look(findings *f, const tl_viewer *viewer)
{
    const size_t first = f->seen.count;
    f->has_outlines = tl_find_lit_tiles(&f->field, viewer, &f->lights, &f->seen);
    const bool has_cut_tiles = f->fog->cut_tiles.count && tl_fog_fits(f->fog);
    for (size_t i = first; has_cut_tiles && i < f->seen.count; i++)
        look_again(f, f->seen.items[i]);
    for (size_t i = first; f->has_outlines && i < f->seen.count; i++)
        look_at_new_tiles(f, f->seen.items[i]);
}

static void learn(tl_fog *fog, const tl_runs *seen, const tl_ranking *news)
{
    for (size_t i = 0; i < fog->last_seen.count; i++)
        tl_paint_fog_run(fog, fog->visible, fog->last_seen.items[i], false);
    bool learned = news->count;
    tl_tile_range all = {fog->columns, fog->rows, 0, 0};
    for (size_t i = 0; i < seen->count; i++) {
        const tl_run run = seen->items[i];
        all = (tl_tile_range){TL_MIN(all.left, run.left), TL_MIN(all.top, run.row),
                              TL_MAX(all.right, run.right), TL_MAX(all.bottom, run.row + 1)};
        tl_paint_fog_run(fog, fog->visible, run, true);
        learned |= tl_paint_fog_run(fog, fog->remembered, run, true);
        fog->last_seen.items[i] = run;
    }
    fog->last_seen.count = seen->count;
    tl_merge_cut_tiles(&fog->cut_tiles, news);
    if (learned) {
        fog->last_learned = all;
        fog->last_learned_revision = ++fog->revision;
    }
}

static void run_update(void *context, tl_arena *arena)
{
    update *u = context;
    tl_fog *fog = u->fog;
    const tl_allocator *allocator = &fog->world->allocator;
    findings f = {.fog = fog};
    tl_begin_field(&f.field, fog->world, arena);
    for (int i = 0; i < u->viewer_count; i++)
        look(&f, &u->viewers[i]);
    tl_ranking news = {0};
    for (size_t i = 0; i < f.news.count; i++)
        TL_APPEND(arena, &news, (tl_ranked){tl_cut_tile_rank(f.news.items[i]), &f.news.items[i]});
    tl_sort(&news, arena);
    u->is_done = !tl_arena_ran_out(arena) && TL_RESERVE(allocator, &fog->last_seen, f.seen.count) &&
                 tl_fit_fog_to_map(fog) &&
                 TL_RESERVE(allocator, &fog->cut_tiles, fog->cut_tiles.count + news.count);
    if (u->is_done)
        learn(fog, &f.seen, &news);
}

tl_status tl_fog_update(tl_fog *fog, const tl_viewer *viewers, int viewer_count, tl_error *error)
{
    if (!fog) {
        tl_fail(error, TL_NULL_ARGUMENT, "the fog is NULL");
        return TL_NULL_ARGUMENT;
    }
    tl_verdict verdict = {error, TL_OK};
    tl_check_viewers(&verdict, viewers, viewer_count);
    if (verdict.status)
        return verdict.status;
    update u = {fog, viewers, viewer_count, false};
    tl_run_on_kept_arena(&fog->world->allocator, &fog->scratch, run_update, &u);
    tl_check_status(&verdict, u.is_done ? TL_OK : TL_OUT_OF_MEMORY);
    return verdict.status;
}
