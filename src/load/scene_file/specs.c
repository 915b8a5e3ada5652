/* Applies a section's entries to a spec, through any presets that it starts from. */
#include "load/scene_file/specs.h"

typedef struct tl_preset {
    tl_spec spec;
    int depth; /* 0 while it is being worked out */
} tl_preset;

/* Puts a track in place of any for its key, without altering the list that others share. */
static bool replace_track(tl_heap *heap, tl_motion *motion, tl_track track)
{
    const tl_track *inherited = motion->tracks;
    motion->tracks = NULL;
    for (const tl_track *from = &track; from; from = from == &track ? inherited : from->next) {
        if (from != &track && from->key == track.key)
            continue;
        tl_track *copy = tl_heap_take(heap, 1, sizeof *copy);
        if (!copy)
            return false;
        *copy = (tl_track){motion->tracks, from->key, from->frames, from->count};
        motion->tracks = copy;
    }
    return true;
}

static bool add_track(tl_loader *loader, const tl_entry *entries, size_t count, tl_motion *motion)
{
    tl_keyframe *frames = tl_heap_take(&loader->scene->heap, count, sizeof *frames);
    if (!frames)
        return false;
    for (size_t i = 0; i < count; i++) {
        frames[i] = (tl_keyframe){.time = entries[i].time, .ease = entries[i].ease};
        if (!tl_go_on(loader, tl_read_value(loader, &entries[i], false, frames[i].value)))
            return false;
    }
    return replace_track(&loader->scene->heap, motion,
                         (tl_track){NULL, entries->key, frames, count});
}

bool tl_apply_section(tl_loader *loader, const tl_section *section, tl_spec *spec)
{
    spec->given |= section->keys_written;
    for (size_t i = 0, count; i < section->entries.count; i += count) {
        const tl_entry *entry = &section->entries.items[i];
        spec->given |= tl_key_bit(section->kind, entry->key);
        for (count = 1; entry->is_keyframe && i + count < section->entries.count &&
                        entry[count].key == entry->key;)
            count++;
        const bool is_relative =
            entry->key->type == TL_VALUE_POINTS && section->kind != TL_KIND_LIGHT &&
            section->kind != TL_KIND_BILLBOARD && tl_is_given(spec, section->kind, "position");
        if (!(entry->is_keyframe ? add_track(loader, entry, count, &spec->motion)
                                 : tl_go_on(loader, tl_read_value(loader, entry, is_relative,
                                                                  tl_field(spec, entry->key)))))
            return false;
    }
    if (tl_find_entry(section, "curve") && !tl_find_entry(section, "falloff"))
        spec->def.light.falloff = TL_FALLOFF_CURVE;
    return true;
}

/* A preset that names itself means the built-in one. NULL if there is none, or no memory. */
static tl_section *find_preset(tl_loader *loader, const tl_section *user, const tl_entry *entry)
{
    const char *name =
        tl_heap_copy(&loader->scratch, entry->value.start, tl_text_length(entry->value));
    if (!name)
        return NULL;
    const size_t index = tl_names_find(&loader->presets, name);
    if (index != TL_NO_INDEX && &loader->sections.items[index] != user)
        return &loader->sections.items[index];
    const tl_sections *built_in = &loader->built_in_presets;
    for (size_t i = 0; i < built_in->count; i++)
        if (tl_same_name(built_in->items[i].name, name))
            return &built_in->items[i];
    tl_guess guess = {.typed = entry->value};
    for (size_t i = 0; i < built_in->count; i++)
        tl_guess_offer(&guess, built_in->items[i].name);
    for (size_t i = 0; i < loader->sections.count; i++)
        if (loader->sections.items[i].kind == TL_KIND_PRESET && i != index)
            tl_guess_offer(&guess, loader->sections.items[i].name);
    tl_refuse(loader, entry->place, "there is no preset \"%.60s\"%s%s%s", name,
              guess.best ? "; did you mean " : "", guess.best ? guess.best : "",
              guess.best ? "?" : "");
    return NULL;
}

static bool work_out(tl_loader *loader, tl_section *preset, int waiting);

/*
 * Applies the preset that a section starts from, and gives the length of its chain of presets.
 * `waiting` counts those that are still being worked out.
 */
static bool inherit(tl_loader *loader, const tl_section *section, int waiting, tl_spec *spec,
                    int *depth)
{
    *spec = tl_default_spec(section->kind, loader->scene->world);
    const tl_entry *entry = tl_find_entry(section, "preset");
    if (!entry)
        return true;
    tl_section *parent = find_preset(loader, section, entry);
    if (!parent)
        return false;
    if (parent->preset && !parent->preset->depth)
        return tl_refuse(loader, entry->place, "the preset \"%.60s\" ends up starting from itself",
                         parent->name);
    if (waiting + (parent->preset ? parent->preset->depth : 1) > TL_MAX_LOAD_PRESET_DEPTH)
        return tl_give_up(loader, entry->place, "presets that start from each other",
                          TL_MAX_LOAD_PRESET_DEPTH);
    if (!work_out(loader, parent, waiting))
        return false;
    *spec = parent->preset->spec;
    *depth = parent->preset->depth;
    return true;
}

static bool work_out(tl_loader *loader, tl_section *preset, int waiting)
{
    if (preset->preset)
        return true;
    tl_preset *result = preset->preset = tl_heap_take(&loader->scratch, 1, sizeof *result);
    int depth = 0;
    if (!result || !tl_go_on(loader, inherit(loader, preset, waiting + 1, &result->spec, &depth)))
        return false;
    result->depth = depth + 1;
    return tl_apply_section(loader, preset, &result->spec);
}

bool tl_make_spec(tl_loader *loader, tl_section *section, tl_spec *spec)
{
    int depth;
    const bool inherited = inherit(loader, section, 0, spec, &depth);
    section->may_hide_keys |= !inherited;
    return tl_go_on(loader, inherited) && tl_apply_section(loader, section, spec);
}

/* For editors: the built-in ones, and then the scene's own. */
static bool list_preset_names(tl_loader *loader)
{
    tl_heap *heap = &loader->scene->heap;
    const tl_sections *lists[] = {&loader->built_in_presets, &loader->sections};
    const char **names =
        tl_heap_take(heap, lists[0]->count + loader->presets.count + 1, sizeof *names);
    loader->scene->preset_names = names;
    for (int is_own = 0; names && is_own < 2; is_own++)
        for (size_t i = 0; i < lists[is_own]->count; i++) {
            const tl_section *section = &lists[is_own]->items[i];
            if (section->kind != TL_KIND_PRESET ||
                tl_names_find(&loader->presets, section->name) != (is_own ? i : TL_NO_INDEX))
                continue;
            *names = tl_heap_copy(heap, section->name, strlen(section->name));
            if (!*names++)
                return false;
        }
    return names;
}

bool tl_check_presets(tl_loader *loader)
{
    tl_section *sections = loader->sections.items;
    loader->presets.ignore_case = true;
    for (size_t i = 0; i < loader->sections.count; i++)
        if (sections[i].kind == TL_KIND_PRESET &&
            !tl_names_add(&loader->presets, &loader->scratch, sections[i].name, i))
            return false;
    loader->section_count = 0; /* The built-in ones do not count against the limit. */
    if (!tl_parse_sections(loader, tl_text_of(tl_built_in_presets), "built-in presets",
                           &loader->built_in_presets) ||
        !list_preset_names(loader))
        return false;
    for (size_t i = 0; i < loader->sections.count; i++)
        if (sections[i].kind == TL_KIND_PRESET && !work_out(loader, &sections[i], 0))
            return false;
    return true;
}
