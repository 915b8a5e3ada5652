/* The one way by which the demo changes its scene. */
#include "bench/editing.h"

#include "view/default_light.h"

const char *const thing_sections[THING_KINDS] = {"light", "occluder", "billboard"};

static const char *section_of_page(const workbench *bench)
{
    static const char *const sections[TAB_COUNT] = {NULL, "scene", "sun", "bounce", "area"};
    return bench->page == TAB_LIGHT ? thing_sections[bench->selected_kind] : sections[bench->page];
}

tl_light_id bench_selected_light(const level *now)
{
    const workbench *bench = &now->bench;
    return tl_scene_find_light(now->scene,
                               bench->selected_kind == THING_LIGHT ? bench->selected : NULL);
}

static bool selection_exists(const level *now)
{
    switch (now->bench.selected_kind) {
    case THING_OCCLUDER:
        return tl_scene_find_occluder(now->scene, now->bench.selected).value;
    case THING_BILLBOARD:
        return tl_scene_find_billboard(now->scene, now->bench.selected).value;
    default:
        return bench_selected_light(now).value;
    }
}

static void set_selection(workbench *bench, thing chosen)
{
    char *name = chosen.name ? SDL_strdup(chosen.name) : NULL;
    SDL_free(bench->selected);
    bench->selected = name;
    bench->selected_kind = name ? chosen.kind : THING_LIGHT;
    bench->typed.key = NULL;
}

static void check_memory(game *demo, bool had_memory)
{
    if (!had_memory)
        demo->status = FAIL_MEMORY();
}

static void read_page(game *demo)
{
    workbench *bench = &demo->now.bench;
    if (bench->selected && !selection_exists(&demo->now))
        set_selection(bench, (thing){0});
    check_memory(demo,
                 rows_read(&bench->rows, demo->now.scene, section_of_page(bench), bench->selected));
}

static void show(game *demo, tab page, thing chosen)
{
    workbench *bench = &demo->now.bench;
    if (page != bench->page) {
        bench->scroll = 0;
        bench->open_key = NULL;
        demo->shows_parts = page == TAB_PAINT;
    }
    set_selection(bench, chosen);
    bench->page = page;
    read_page(demo);
}

void bench_show(game *demo, tab page)
{
    show(demo, page, (thing){0});
}

void bench_select(game *demo, thing chosen)
{
    show(demo, TAB_LIGHT, chosen);
}

void bench_open(game *demo)
{
    SDL_strlcpy(demo->now.bench.preset, "torch", sizeof demo->now.bench.preset);
    demo->shows_parts = false;
    bench_finish(demo);
}

void bench_release(workbench *bench)
{
    history_release(&bench->past);
    rows_release(&bench->rows);
    SDL_free(bench->selected);
    SDL_free(bench->drag.cells);
    if (bench->picture.texture)
        SDL_DestroyTexture(bench->picture.texture);
}

/* The player's torch was put back before the edit. */
static bool catch_up(game *demo, tl_reload result, const tl_error *error)
{
    if (result == TL_RELOAD_FAILED) {
        notice_warn(&demo->notice, error->message);
        return false;
    }
    if (demo->notice.is_error || demo->notice.is_question)
        demo->notice = (notice){0};
    level *now = &demo->now;
    const tl_vec2 start = now->torch_as_loaded.position;
    if (result == TL_RELOAD_DONE ? game_refresh(demo) : game_choose_torch(demo))
        demo->status = STATUS_FAILED;
    if (distance_between(start, now->torch_as_loaded.position) > 0)
        now->hero = player_at(now->scene, now->torch_as_loaded.position);
    read_page(demo);
    return !demo->status;
}

bool bench_edit(game *demo, const tl_edit *edits, int count)
{
    tl_error error;
    game_put_torch_back(demo);
    return catch_up(demo, tl_scene_edit(demo->now.scene, edits, count, &error), &error);
}

bool bench_set(game *demo, const char *key, const char *value)
{
    const workbench *bench = &demo->now.bench;
    return bench_edit(demo, &(tl_edit){section_of_page(bench), bench->selected, key, value}, 1);
}

void bench_finish(game *demo)
{
    workbench *bench = &demo->now.bench;
    SDL_free(bench->drag.cells);
    bench->drag = (gesture){0};
    const char *text = tl_scene_get_text(demo->now.scene).text;
    check_memory(demo, text && history_record(&bench->past, text,
                                              (thing){bench->selected_kind, bench->selected}));
    read_page(demo);
    scene_view_choose_normals(&demo->now.display); /* A light may have gained a height. */
    game_show_title(demo);
}

void bench_undo(game *demo, int step)
{
    bench_finish(demo);
    workbench *bench = &demo->now.bench;
    const snapshot *wanted = history_peek(&bench->past, step);
    if (!wanted)
        return;
    const snapshot *edited = step > 0 ? wanted : history_peek(&bench->past, 0);
    tl_error error;
    game_put_torch_back(demo);
    if (!catch_up(demo, tl_scene_set_text(demo->now.scene, wanted->text, &error), &error))
        return;
    bench->past.current += (size_t)step;
    if (*edited->name)
        bench_select(demo, (thing){edited->kind, edited->name});
    else
        bench_show(demo, bench->page);
    game_show_title(demo);
}

bool bench_has_sun(const game *demo)
{
    const row_list *rows = &demo->now.bench.rows;
    return tl_world_get_sun(demo->now.display.world).intensity > 0 ||
           *rows_find(rows, "hour")->value || rows_find(rows, "hour")->is_keyframed ||
           rows_find(rows, "intensity")->is_written || rows_find(rows, "intensity")->is_keyframed;
}

/* The ambient follows the hour unless it is given, so the one that the demo gave makes way. */
void bench_switch_sun(game *demo)
{
    row_list scene = {0};
    check_memory(demo, rows_read(&scene, demo->now.scene, "scene", NULL));
    const tl_key_info *ambient = rows_find(&scene, "ambient");
    const bool adds = !bench_has_sun(demo);
    const bool changes_ambient =
        adds ? SDL_strcmp(ambient->value, DEFAULT_AMBIENT) == 0
             : !ambient->is_written && *rows_find(&demo->now.bench.rows, "hour")->value;
    rows_release(&scene);
    const tl_edit edits[] = {{"sun", NULL, adds ? "hour" : NULL, adds ? "17" : NULL},
                             {"scene", NULL, "ambient", adds ? NULL : DEFAULT_AMBIENT}};
    bench_edit(demo, edits, changes_ambient ? 2 : 1);
}
