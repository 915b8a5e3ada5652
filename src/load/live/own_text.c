/* Opens the text of a scene's own file, and finds the scene's parts in it. */
#include "load/live/own_text.h"

#include "load/live/level_file.h"
#include "load/live/saved_scene.h"
#include "load/scene_file/value_text.h"

void tl_start_loader(tl_loader *loader, tl_scene *scene)
{
    *loader = (tl_loader){.def = &scene->def, .scene = scene};
    tl_heap_init(&loader->scratch, scene->def.allocator);
}

bool tl_report_failure(const tl_loader *loader, tl_error *error)
{
    return loader->refused ? tl_report(loader->def, &loader->refusal.error, error)
                           : tl_report_memory(loader->def, loader->def->path, error);
}

bool tl_has_own_file(const tl_scene *scene)
{
    return scene->has_scene_file && !scene->is_other_level;
}

static void add_setting(tl_text_edit *edit, const char *name, const void *field)
{
    const tl_key *key = tl_find_key(TL_KIND_SCENE, tl_text_of(name));
    /* A rounded size of tile would move everything on the map. */
    tl_add_entry(edit, NULL, name,
                 tl_format_value(key, field, key->type == TL_VALUE_SIZE ? field : NULL).text);
}

/* Records the host's choices too, so that the new file stands alone. */
static void describe_bare_map(tl_text_edit *edit, const tl_scene *scene)
{
    const tl_load_def *def = &scene->def;
    tl_append_section(edit, TL_KIND_SCENE, "");
    tl_add_entry(edit, NULL, "map", tl_file_name(def->path));
    if (def->wall_layer)
        tl_add_entry(edit, NULL, "wall_layer", def->wall_layer);
    if (def->level)
        tl_add_entry(edit, NULL, "level", def->level);
    if (def->tile_size.x != 0)
        add_setting(edit, "tile_size", &def->tile_size);
    if (scene->is_three_quarter)
        add_setting(edit, "view", &(int){TL_SEEN_IN_THREE_QUARTER});
    const tl_color ambient = tl_world_get_def(scene->world).ambient;
    if (ambient.r + ambient.g + ambient.b > 0)
        add_setting(edit, "ambient", &ambient);
}

static void name_level(tl_text_edit *edit, const char *level)
{
    const tl_section *section = tl_find_section(edit, TL_KIND_SCENE, "");
    if (!section)
        tl_append_section(edit, TL_KIND_SCENE, "");
    tl_put_key(edit, section, "level", level);
}

bool tl_open_own_text(tl_text_edit *edit, tl_loader *loader)
{
    const tl_scene *scene = loader->scene;
    const tl_load_def *def = &scene->def;
    if (tl_has_own_file(scene))
        return tl_open_text(edit, loader, def->path, scene->draft.text);
    const char *path = def->level ? tl_level_file_path(&loader->scratch, def->path, def->level)
                                  : tl_free_scene_path(&loader->scratch, def->path);
    if (!path || !tl_open_text(edit, loader, path, scene->has_scene_file ? scene->draft.text : ""))
        return false;
    if (scene->has_scene_file)
        name_level(edit, def->level);
    else
        describe_bare_map(edit, scene);
    const char *text = tl_finish_text(edit);
    return text && tl_open_text(edit, loader, path, text);
}

tl_section *tl_section_of_light(const tl_text_edit *edit, const tl_thing *light)
{
    return light->section_number ? &edit->sections.items[light->section_number - 1] : NULL;
}

bool tl_find_subject(tl_text_edit *edit, const char *kind_name, const char *name,
                     tl_subject *subject)
{
    tl_scene *scene = edit->loader->scene;
    const tl_kind kind = tl_find_kind(tl_text_of(kind_name));
    *subject = (tl_subject){kind, .section_kind = kind};
    if (kind == TL_KIND_COUNT)
        return !TL_REFUSE_EDIT(edit, "unknown section [%.60s]", kind_name);
    subject->section = tl_find_section(edit, kind, name);
    tl_thing *thing = kind < TL_THING_KINDS ? tl_find_thing(&scene->things[kind], name) : NULL;
    subject->thing = thing && thing->id ? thing : NULL;
    subject->spec = subject->thing                                ? &thing->spec
                    : kind == TL_KIND_SCENE                       ? &scene->settings
                    : kind == TL_KIND_SUN && scene->has_sun       ? &scene->sun
                    : kind == TL_KIND_BOUNCE && scene->has_bounce ? &scene->bounce
                                                                  : NULL;
    if (kind == TL_KIND_LIGHT && subject->thing) {
        subject->section = tl_section_of_light(edit, thing);
        subject->section_kind = subject->section ? subject->section->kind : TL_KIND_CHANGE;
    }
    return true;
}
