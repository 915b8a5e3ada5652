/* Merges two edits of one scene file, by sections and keys. */
#include "load/live/merge.h"

#include "load/scene_file/text_edit.h"

typedef struct version {
    tl_text_edit edit;
    const char **labels; /* beside its sections */
    tl_names by_label;
} version;

typedef struct merger {
    version base, mine, theirs;
    bool is_overruled;
} merger;

/* A section is known by its header or its id, and by its rank among any that share that. */
static bool label_sections(version *self)
{
    tl_text_edit *edit = &self->edit;
    tl_heap *scratch = &edit->loader->scratch;
    tl_names firsts = {0};
    size_t *namesakes = tl_heap_take(scratch, edit->sections.count + 1, sizeof *namesakes);
    self->labels = tl_heap_take(scratch, edit->sections.count + 1, sizeof *self->labels);
    if (!namesakes || !self->labels)
        return false;
    for (size_t i = 0; i < edit->sections.count; i++) {
        const tl_section *section = &edit->sections.items[i];
        const tl_entry *id = tl_find_entry(section, "id");
        const char *header = TL_JOIN(edit, tl_section_types[section->kind].name, id ? "=" : " ",
                                     id ? tl_string_of(edit, id->value) : section->name);
        if (!tl_names_add(&firsts, scratch, header, i))
            return false;
        const size_t rank = namesakes[tl_names_find(&firsts, header)]++;
        self->labels[i] = TL_JOIN(edit, tl_format_number((double)rank, 9).text, header);
        if (!tl_names_add(&self->by_label, scratch, self->labels[i], i))
            return false;
    }
    return !edit->has_failed;
}

static bool open_version(version *self, tl_loader *loader, const char *text)
{
    return tl_open_text(&self->edit, loader, loader->scene->def.path, text) && label_sections(self);
}

static const tl_section *section_in(const version *self, const char *label)
{
    const size_t index = tl_names_find(&self->by_label, label);
    return index == TL_NO_INDEX ? NULL : &self->edit.sections.items[index];
}

static bool agree(const tl_entry *a, const tl_entry *b)
{
    if (!a || !b)
        return a == b;
    return tl_text_length(a->value) == tl_text_length(b->value) &&
           !memcmp(a->value.start, b->value.start, tl_text_length(a->value));
}

/* The entry of `section`, which may be NULL, for the same key and time. */
static const tl_entry *counterpart(const tl_section *section, const tl_entry *entry)
{
    for (size_t i = 0; section && i < section->entries.count; i++) {
        const tl_entry *other = &section->entries.items[i];
        if (other->key == entry->key && other->is_keyframe == entry->is_keyframe &&
            other->time == entry->time &&
            (entry->key->type != TL_VALUE_INCLUDE || agree(entry, other)))
            return other;
    }
    return NULL;
}

static bool is_unchanged(const tl_section *section, const tl_section *base)
{
    bool is_same = section->entries.count == base->entries.count;
    for (size_t i = 0; is_same && i < base->entries.count; i++)
        is_same = agree(&base->entries.items[i], counterpart(section, &base->entries.items[i]));
    return is_same;
}

/* Any of the entries may be NULL. */
static void merge_entry(merger *self, const tl_section *into, const tl_entry *base,
                        const tl_entry *mine, const tl_entry *theirs)
{
    tl_text_edit *out = &self->theirs.edit;
    if (agree(mine, base) || agree(mine, theirs))
        return;
    if (!agree(theirs, base))
        self->is_overruled = true;
    else if (!mine)
        tl_drop_entry(out, theirs);
    else if (theirs)
        tl_replace_value(out, theirs, tl_string_of(out, mine->value));
    else
        tl_copy_entry(out, into, &self->mine.edit, mine);
}

static void merge_section(merger *self, const tl_section *base, const tl_section *mine,
                          const tl_section *theirs)
{
    if (base && !theirs) {
        self->is_overruled |= !is_unchanged(mine, base);
        return;
    }
    if (!theirs)
        tl_append_section(&self->theirs.edit, mine->kind, mine->name);
    for (size_t i = 0; i < mine->entries.count; i++) {
        const tl_entry *entry = &mine->entries.items[i];
        merge_entry(self, theirs, counterpart(base, entry), entry, counterpart(theirs, entry));
    }
    for (size_t i = 0; base && i < base->entries.count; i++) {
        const tl_entry *entry = &base->entries.items[i];
        if (!counterpart(mine, entry))
            merge_entry(self, theirs, entry, NULL, counterpart(theirs, entry));
    }
}

const char *tl_merge_texts(tl_loader *loader, const char *base, const char *mine,
                           const char *theirs, bool *is_overruled)
{
    merger self = {0};
    if (!open_version(&self.base, loader, base) || !open_version(&self.mine, loader, mine) ||
        !open_version(&self.theirs, loader, theirs))
        return NULL;
    for (size_t i = 0; i < self.mine.edit.sections.count; i++)
        merge_section(&self, section_in(&self.base, self.mine.labels[i]),
                      &self.mine.edit.sections.items[i],
                      section_in(&self.theirs, self.mine.labels[i]));
    for (size_t i = 0; i < self.base.edit.sections.count; i++) {
        const tl_section *kept = section_in(&self.theirs, self.base.labels[i]);
        if (!kept || section_in(&self.mine, self.base.labels[i]))
            continue;
        if (is_unchanged(kept, &self.base.edit.sections.items[i]))
            tl_drop_section(&self.theirs.edit, kept);
        else
            self.is_overruled = true;
    }
    *is_overruled = self.is_overruled;
    return tl_finish_text(&self.theirs.edit);
}
