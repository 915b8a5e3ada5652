/* Reads a scene file with all that it includes, and refuses sections that appear twice. */
#include "load/formats.h"
#include "load/scene_file/sections.h"

#include <stdio.h>

typedef struct gathering {
    tl_loader *loader;
    tl_names files; /* by simplified path */
    bool is_open[TL_MAX_LOAD_INCLUDES];
    tl_names headers; /* in `loader->sections` */
} gathering;

/* Returns a key for a section. Two sections have the same key exactly when they are duplicates. */
static const char *identify(tl_loader *loader, const tl_section *section, size_t file_index)
{
    const tl_kind kind = section->kind;
    const bool is_per_file =
        tl_section_types[kind].naming == TL_NAME_NONE || kind == TL_KIND_CHANGE;
    const tl_entry *id = tl_find_entry(section, "id");
    const tl_text name = id ? id->value : tl_text_of(section->name);
    const size_t size = tl_text_length(name) + 32;
    char *identity = tl_heap_take(&loader->scratch, size, 1);
    if (identity) /* A tile goes by its code, since `headers` ignores letter case. */
        snprintf(identity, size, "%d %d%c%.*s", (int)kind,
                 is_per_file            ? (int)file_index
                 : kind == TL_KIND_TILE ? *section->name
                                        : 0,
                 id ? '=' : ' ', (int)tl_text_length(name), name.start);
    return identity;
}

static bool add_section(gathering *self, const tl_section *section, size_t file_index)
{
    tl_loader *loader = self->loader;
    const tl_section_type *type = &tl_section_types[section->kind];
    if (*section->name || type->naming == TL_NAME_NONE) {
        const char *identity = identify(loader, section, file_index);
        if (!identity ||
            !tl_names_add(&self->headers, &loader->scratch, identity, loader->sections.count))
            return false;
        const size_t earlier = tl_names_find(&self->headers, identity);
        if (earlier < loader->sections.count) {
            const tl_file_position first = loader->sections.items[earlier].place;
            const bool is_here = first.path == section->place.path;
            return tl_refuse(loader, section->place,
                             "duplicate section [%s%s%.60s]; the first is on line %d%s%.400s",
                             type->name, *section->name ? " " : "", section->name, first.line,
                             is_here ? "" : " of ", is_here ? "" : first.path);
        }
    }
    return TL_PUSH(&loader->scratch.allocator, &loader->sections, *section);
}

/* Gives the index that a path has, or will get if it is new. */
static bool number_file(gathering *self, const char *path, size_t *index)
{
    char *simple = tl_heap_copy(&self->loader->scratch, path, strlen(path));
    if (!simple)
        return false;
    tl_simplify_path(simple);
    if (!tl_names_add(&self->files, &self->loader->scratch, simple, self->files.count))
        return false;
    *index = tl_names_find(&self->files, simple);
    return true;
}

static bool gather(gathering *self, const tl_file *file, size_t index);

static bool include(gathering *self, const tl_entry *entry)
{
    tl_loader *loader = self->loader;
    const char *name =
        tl_heap_copy(&loader->scratch, entry->value.start, tl_text_length(entry->value));
    const char *path = name ? tl_resolve_path(loader, entry->place.path, name) : NULL;
    const size_t known = self->files.count;
    size_t index;
    if (!path || !number_file(self, path, &index))
        return false;
    if (index >= TL_MAX_LOAD_INCLUDES)
        return tl_give_up(loader, entry->place, "scene files", TL_MAX_LOAD_INCLUDES);
    if (index < known)
        return !self->is_open[index] ||
               tl_refuse(loader, entry->place, "%.400s ends up including itself", path);
    tl_file file;
    return tl_read_file(loader, path, NULL, entry->place, &file) &&
           tl_check_is_text(loader, &file) && gather(self, &file, index);
}

static bool gather(gathering *self, const tl_file *file, size_t index)
{
    tl_loader *loader = self->loader;
    tl_sections own = {0};
    if (!tl_parse_sections(loader, tl_file_text(file), file->place.path, &own))
        return false;
    self->is_open[index] = true;
    for (size_t i = 0; i < own.count; i++)
        for (size_t j = 0; j < own.items[i].entries.count; j++) {
            const tl_entry *entry = &own.items[i].entries.items[j];
            if (entry->key->type == TL_VALUE_INCLUDE && !tl_go_on(loader, include(self, entry)))
                return false;
        }
    self->is_open[index] = false;
    for (size_t i = 0; i < own.count; i++)
        if (!tl_go_on(loader, add_section(self, &own.items[i], index)))
            return false;
    tl_release(&loader->scratch.allocator, own.items);
    return true;
}

bool tl_read_scene_file(tl_loader *loader, tl_file *file)
{
    gathering self = {.loader = loader, .headers.ignore_case = true};
    size_t index;
    return number_file(&self, file->place.path, &index) && gather(&self, file, index);
}
