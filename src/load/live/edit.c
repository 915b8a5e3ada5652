/* Edits a scene by way of its text. */
#include "base/error.h"
#include "load/live/reload.h"
#include "load/live/tweak.h"
#include "load/live/wording.h"

static const char *name_of(const tl_edit *edit)
{
    return edit->name ? edit->name : "";
}

/* Counts the edits, from the first on, that are of its section. */
static int count_run(const tl_edit *edits, int count)
{
    int run = 1;
    while (run < count && tl_same_name(edits[run].section, edits->section) &&
           tl_same_name(name_of(&edits[run]), name_of(edits)))
        run++;
    return run;
}

static const tl_key *key_of(const tl_subject *subject, const tl_edit *edit)
{
    return edit->key ? tl_find_key(subject->section_kind, tl_text_of(edit->key)) : NULL;
}

static bool is_overridden(const tl_load_def *def, const tl_key *key)
{
    const size_t field = key->offset - offsetof(tl_spec, def.scene);
    return key->type != TL_VALUE_INCLUDE &&
           ((field == offsetof(tl_settings, tile_size) && def->tile_size.x != 0) ||
            (field == offsetof(tl_settings, wall_layer) && def->wall_layer) ||
            (field == offsetof(tl_settings, level) && def->level) ||
            (field == offsetof(tl_settings, view) &&
             (def->view == TL_MAP_VIEW_OVERHEAD || def->view == TL_MAP_VIEW_THREE_QUARTER)));
}

/* Refuses an edit that would come to nothing. */
static bool check_key(tl_text_edit *text, const tl_subject *subject, const tl_edit *edit)
{
    const tl_key *key = key_of(subject, edit);
    if (!key)
        TL_REFUSE_EDIT(text, "unknown key \"%.60s\" in [%s]", edit->key,
                       tl_section_types[subject->section_kind].name);
    else if (edit->value && !*edit->value)
        TL_REFUSE_EDIT(text, "%s has no value", key->name);
    else if (subject->kind == TL_KIND_SCENE && is_overridden(text->loader->def, key))
        TL_REFUSE_EDIT(text, "%s cannot change: it was chosen when the scene was opened",
                       key->name);
    else if (edit->value && ((subject->spec && tl_find_track(subject->spec, key)) ||
                             (subject->section && tl_find_keyframe(subject->section, key))))
        TL_REFUSE_EDIT(text, "%s has keyframes, which would override the edit", key->name);
    return !text->has_failed;
}

/* With its keyframes. A [change] that has nothing left to say goes too, if it may. */
static void drop_key(tl_text_edit *text, const tl_section *section, const tl_key *key,
                     bool may_drop_section)
{
    size_t others = 0;
    for (size_t i = 0; i < section->entries.count; i++)
        others += section->entries.items[i].key != key &&
                  section->entries.items[i].key->type != TL_VALUE_ID;
    if (section->kind == TL_KIND_CHANGE && !others && may_drop_section) {
        tl_drop_section(text, section);
        return;
    }
    for (size_t i = 0; i < section->entries.count; i++)
        if (section->entries.items[i].key == key)
            tl_drop_entry(text, &section->entries.items[i]);
}

static void copy_light(tl_text_edit *text, const tl_subject *subject, const tl_edit *edits,
                       int count)
{
    const tl_thing *original =
        tl_find_thing(&text->loader->scene->things[TL_KIND_LIGHT], edits->value);
    if (subject->kind != TL_KIND_LIGHT || subject->thing || subject->section || !original) {
        TL_REFUSE_EDIT(text, "cannot copy \"%.60s\": that takes a light, and a name that is free",
                       edits->value);
        return;
    }
    uint64_t replaced = 0;
    for (int i = 1; i < count; i++)
        if (key_of(subject, &edits[i]))
            replaced |= tl_key_bit(TL_KIND_LIGHT, key_of(subject, &edits[i]));
    tl_copy_light(text, original, replaced);
}

static void drop_subject(tl_text_edit *text, const tl_subject *subject)
{
    if (subject->kind == TL_KIND_LIGHT && subject->thing)
        tl_remove_light(text, subject->thing);
    else if (subject->section)
        tl_drop_section(text, subject->section);
    else if (subject->spec)
        TL_REFUSE_EDIT(text, "cannot remove [%s]: it is in another file",
                       tl_section_types[subject->kind].name);
}

/* The edits are all of one section. */
static void edit_section(tl_text_edit *text, const tl_subject *subject, const tl_edit *edits,
                         int count)
{
    bool writes = false;
    for (int i = 0; i < count; i++)
        writes |= edits[i].value != NULL;
    if (subject->thing && subject->thing->is_unsaved)
        TL_REFUSE_EDIT(text, "\"%.60s\" is not in the text until it is saved", name_of(edits));
    else if (writes && subject->kind == TL_KIND_LIGHT && subject->thing)
        tl_open_light(text, subject->thing);
    else if (writes && !subject->section)
        tl_append_section(text, subject->kind, name_of(edits));
    for (int i = 0; i < count && !text->has_failed; i++) {
        const tl_edit *edit = &edits[i];
        if (!edit->key && !edit->value)
            drop_subject(text, subject);
        else if (!edit->key && *edit->value)
            copy_light(text, subject, edit, count - i);
        else if (!edit->key || !check_key(text, subject, edit))
            continue;
        else if (edit->value)
            tl_put_key(text, subject->section, key_of(subject, edit)->name, edit->value);
        else if (subject->section)
            drop_key(text, subject->section, key_of(subject, edit), count == 1);
    }
}

/* `old` has the path and the text that the scene has, or that its first save would have. */
static tl_reload load_text(tl_scene *scene, const tl_text_edit *old, const char *text,
                           tl_error *error)
{
    const tl_draft draft = tl_has_own_file(scene)
                               ? (tl_draft){text, scene->draft.saved_text, scene->draft.digest}
                               : (tl_draft){text, old->text.start, TL_NO_DIGEST};
    return tl_reload_draft(scene, old->path, &draft, error);
}

static void keep_loose_text(tl_scene *scene, char *text)
{
    tl_release(&scene->heap.allocator, scene->loose_text);
    scene->loose_text = text;
}

static bool tweak(tl_loader *loader, const tl_subject *subject, const tl_edit *edit,
                  const char *text)
{
    tl_scene *scene = loader->scene;
    char *kept = tl_heap_copy(&scene->heap, text, strlen(text));
    if (kept && tl_tweak(loader, subject, key_of(subject, edit), edit->value)) {
        keep_loose_text(scene, kept);
        scene->draft.text = kept;
        return true;
    }
    tl_release(&scene->heap.allocator, kept);
    return false;
}

static tl_reload fail(const tl_loader *loader, tl_error *error)
{
    tl_report_failure(loader, error);
    return TL_RELOAD_FAILED;
}

static tl_reload make_edits(tl_loader *loader, const tl_edit *edits, int count, tl_error *error)
{
    tl_text_edit text;
    tl_subject subject = {0};
    if (!tl_open_own_text(&text, loader))
        return fail(loader, error);
    for (int i = 0, run; i < count && !text.has_failed; i += run) {
        run = count_run(&edits[i], count - i);
        if (tl_find_subject(&text, edits[i].section, name_of(&edits[i]), &subject))
            edit_section(&text, &subject, &edits[i], run);
    }
    const char *edited = tl_finish_text(&text);
    if (!edited)
        return fail(loader, error);
    if (!strcmp(edited, text.text.start))
        return TL_RELOAD_UNCHANGED;
    if (count == 1 && edits->key && edits->value &&
        tl_can_tweak(loader->scene, &subject, key_of(&subject, edits)))
        return tweak(loader, &subject, edits, edited) ? TL_RELOAD_UNCHANGED : fail(loader, error);
    return load_text(loader->scene, &text, edited, error);
}

static tl_reload refuse_null(tl_error *error)
{
    tl_fail(error, TL_NULL_ARGUMENT, "the scene, its text or an edit's section is NULL");
    return TL_RELOAD_FAILED;
}

tl_reload tl_scene_edit(tl_scene *scene, const tl_edit *edits, int count, tl_error *error)
{
    if (!scene)
        return refuse_null(error);
    for (int i = 0; i < count; i++)
        if (!edits || !edits[i].section)
            return refuse_null(error);
    tl_loader loader;
    tl_start_loader(&loader, scene);
    const tl_reload result = make_edits(&loader, edits, count, error);
    tl_heap_release(&loader.scratch);
    return result;
}

tl_reload tl_scene_set_text(tl_scene *scene, const char *text, tl_error *error)
{
    if (!scene || !text)
        return refuse_null(error);
    tl_loader loader;
    tl_start_loader(&loader, scene);
    tl_text_edit old;
    const tl_reload result = tl_open_own_text(&old, &loader) ? load_text(scene, &old, text, error)
                                                             : fail(&loader, error);
    tl_heap_release(&loader.scratch);
    return result;
}

/* The text that the first save would write. It depends on the host's ambient, so it is not kept. */
static const char *first_text(tl_scene *scene)
{
    tl_loader loader;
    tl_start_loader(&loader, scene);
    tl_text_edit first;
    keep_loose_text(scene,
                    tl_open_own_text(&first, &loader)
                        ? tl_heap_copy(&scene->heap, first.text.start, tl_text_length(first.text))
                        : NULL);
    tl_heap_release(&loader.scratch);
    return scene->loose_text;
}

tl_scene_text tl_scene_get_text(tl_scene *scene)
{
    if (!scene)
        return (tl_scene_text){0};
    return (tl_scene_text){tl_has_own_file(scene) ? scene->draft.text : first_text(scene),
                           tl_has_edits(scene), scene->lost_edits};
}
