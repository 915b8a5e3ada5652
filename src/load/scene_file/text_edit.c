/* Gathers splices of a scene file's text, and then makes them in one pass. */
#include "load/scene_file/text_edit.h"

#include <stdlib.h>

/* Splices that start at one place are made in this order. */
typedef enum splice_kind {
    NEW_LINE,
    REPLACEMENT,
    LINE_OF_NEW_SECTION
} splice_kind;

typedef struct tl_splice {
    tl_text old;
    const char *with;
    splice_kind kind;
    size_t number;
} tl_splice;

const char *tl_join(tl_text_edit *edit, const char *const *parts)
{
    size_t size = 1;
    for (const char *const *part = parts; *part; part++)
        size += strlen(*part);
    char *joined = tl_heap_take(&edit->loader->scratch, size, 1);
    edit->has_failed |= !joined;
    for (char *out = joined; out && *parts; out += strlen(*parts++))
        memcpy(out, *parts, strlen(*parts) + 1);
    return joined ? joined : "";
}

const char *tl_string_of(tl_text_edit *edit, tl_text text)
{
    const char *copy = tl_heap_copy(&edit->loader->scratch, text.start, tl_text_length(text));
    edit->has_failed |= !copy;
    return copy ? copy : "";
}

bool tl_open_text(tl_text_edit *edit, tl_loader *loader, const char *path, const char *text)
{
    *edit = (tl_text_edit){loader, path, tl_text_of(text), .newline = "\n"};
    const tl_text body = tl_without_mark(edit->text);
    for (tl_text rest = body, line; tl_take_line(&rest, &line);) {
        if (!edit->lines.count && line.end < rest.start)
            edit->newline = tl_string_of(edit, (tl_text){line.end, rest.start});
        if (!TL_PUSH(&loader->scratch.allocator, &edit->lines, (tl_text){line.start, rest.start}))
            return false;
    }
    const size_t problems = loader->problems.count;
    return tl_parse_sections(loader, body, path, &edit->sections) && !edit->has_failed &&
           loader->problems.count == problems;
}

tl_section *tl_find_section(const tl_text_edit *edit, tl_kind kind, const char *name)
{
    for (size_t i = 0; i < edit->sections.count; i++) {
        tl_section *section = &edit->sections.items[i];
        /* "a" and "A" are two characters of a map. */
        if (section->kind == kind && tl_same_name(section->name, name) &&
            (kind != TL_KIND_TILE || *section->name == *name))
            return section;
    }
    return NULL;
}

static void splice(tl_text_edit *edit, splice_kind kind, tl_text old, const char *with)
{
    const tl_splice made = {old, with, kind, edit->splices.count};
    edit->has_failed |= !TL_PUSH(&edit->loader->scratch.allocator, &edit->splices, made);
}

/* Lines are numbered from 1. */
static tl_text line_at(const tl_text_edit *edit, int number)
{
    return edit->lines.items[number - 1];
}

/* What a line starts with: 0 if it is blank or past either end, and ';' for any comment. */
static char first_mark(const tl_text_edit *edit, int number)
{
    if (number < 1 || (size_t)number > edit->lines.count)
        return 0;
    const tl_text line = tl_trim(line_at(edit, number));
    return (char)(tl_text_is_empty(line) ? 0 : *line.start == '#' ? ';' : *line.start);
}

static int last_line_of(const tl_section *section)
{
    int last = section->place.line;
    for (size_t i = 0; i < section->entries.count; i++)
        last = TL_MAX(last, section->entries.items[i].place.line);
    return last;
}

static void add_line(tl_text_edit *edit, const tl_section *section, const char *line)
{
    if (!section) {
        splice(edit, LINE_OF_NEW_SECTION, (tl_text){edit->text.end, edit->text.end},
               TL_JOIN(edit, line, edit->newline));
        return;
    }
    const tl_text last = line_at(edit, last_line_of(section));
    const char *indent = tl_string_of(edit, (tl_text){last.start, tl_trim(last).start});
    splice(edit, NEW_LINE, (tl_text){last.end, last.end},
           TL_JOIN(edit, indent, line, edit->newline));
}

/* In quotes if it would not read back without. `quote` is the kind that is there already, or 0. */
static const char *quoted(tl_text_edit *edit, const char *text, bool is_name, char quote)
{
    const bool is_color = !is_name && *text == '#' && text[1] && !strchr(text, ' ');
    const bool is_plain = !quote && !strpbrk(text + is_color, is_name ? ";#]\"'" : ";#\"'") &&
                          tl_text_length(tl_trim(tl_text_of(text))) == strlen(text);
    if (strpbrk(text, "\r\n") || (strchr(text, '"') && strchr(text, '\'')))
        TL_REFUSE_EDIT(edit, "\"%.60s\" may not hold a line break, or both kinds of quote", text);
    const char *mark = strchr(text, '"') || (quote == '\'' && !strchr(text, '\'')) ? "'" : "\"";
    return is_plain ? text : TL_JOIN(edit, mark, text, mark);
}

static const char *header_of(tl_text_edit *edit, tl_kind kind, const char *name)
{
    return TL_JOIN(edit, "[", tl_section_types[kind].name, *name ? " " : "",
                   quoted(edit, name, true, 0), "]");
}

void tl_append_section(tl_text_edit *edit, tl_kind kind, const char *name)
{
    if (edit->lines.count || edit->splices.count)
        add_line(edit, NULL, "");
    add_line(edit, NULL, header_of(edit, kind, name));
}

void tl_rename_section(tl_text_edit *edit, const tl_section *section, const char *name)
{
    const tl_text line = tl_trim(line_at(edit, section->place.line));
    splice(edit, REPLACEMENT, (tl_text){line.start, tl_find_header_end(line)},
           header_of(edit, section->kind, name));
}

void tl_add_entry(tl_text_edit *edit, const tl_section *section, const char *label,
                  const char *value)
{
    add_line(edit, section, TL_JOIN(edit, label, " = ", quoted(edit, value, false, 0)));
}

void tl_copy_entry(tl_text_edit *edit, const tl_section *section, const tl_text_edit *from,
                   const tl_entry *entry)
{
    add_line(edit, section, tl_string_of(edit, tl_trim(line_at(from, entry->place.line))));
}

void tl_replace_value(tl_text_edit *edit, const tl_entry *entry, const char *value)
{
    const tl_text old = {entry->value.start - entry->is_quoted,
                         entry->value.end + entry->is_quoted};
    splice(edit, REPLACEMENT, old,
           quoted(edit, value, false, (char)(entry->is_quoted ? *old.start : 0)));
}

void tl_put_key(tl_text_edit *edit, const tl_section *section, const char *key, const char *value)
{
    const tl_entry *entry = section ? tl_find_entry(section, key) : NULL;
    if (entry)
        tl_replace_value(edit, entry, value);
    else
        tl_add_entry(edit, section, key, value);
}

static int with_comments_above(const tl_text_edit *edit, int line)
{
    while (first_mark(edit, line - 1) == ';')
        line--;
    return line;
}

static void drop_lines(tl_text_edit *edit, int first, int last)
{
    splice(edit, REPLACEMENT, (tl_text){line_at(edit, first).start, line_at(edit, last).end}, "");
}

void tl_drop_entry(tl_text_edit *edit, const tl_entry *entry)
{
    drop_lines(edit, with_comments_above(edit, entry->place.line), entry->place.line);
}

void tl_drop_section(tl_text_edit *edit, const tl_section *section)
{
    int first = with_comments_above(edit, section->place.line), last = last_line_of(section);
    int next = last + 1;
    while (first_mark(edit, next) == ';')
        next++;
    /* Unless another header follows at once, those comments and the gap above are this one's. */
    if (!first_mark(edit, next)) {
        last = next - 1;
        while (first > 1 && !first_mark(edit, first - 1))
            first--;
    }
    drop_lines(edit, first, last);
}

static int compare_splices(const void *first, const void *second)
{
    const tl_splice *a = first, *b = second;
    if (a->old.start != b->old.start)
        return a->old.start < b->old.start ? -1 : 1;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static char *put(char *out, tl_text text)
{
    memcpy(out, text.start, tl_text_length(text));
    return out + tl_text_length(text);
}

const char *tl_finish_text(tl_text_edit *edit)
{
    size_t size = tl_text_length(edit->text) + 1;
    for (size_t i = 0; i < edit->splices.count; i++)
        size += strlen(edit->splices.items[i].with) + strlen(edit->newline);
    char *const result = edit->has_failed ? NULL : tl_heap_take(&edit->loader->scratch, size, 1);
    if (!result)
        return NULL;
    if (edit->splices.count)
        qsort(edit->splices.items, edit->splices.count, sizeof(tl_splice), compare_splices);
    char *out = result;
    tl_text rest = edit->text;
    for (size_t i = 0; i < edit->splices.count; i++) {
        const tl_splice *next = &edit->splices.items[i];
        if (next->old.start < rest.start) {
            TL_REFUSE_EDIT(edit, "two of the edits change the same line");
            return NULL;
        }
        out = put(out, (tl_text){rest.start, next->old.start});
        if (next->kind != REPLACEMENT && out > result && out[-1] != '\n' && out[-1] != '\r')
            out = put(out, tl_text_of(edit->newline));
        out = put(out, tl_text_of(next->with));
        rest.start = next->old.end;
    }
    put(out, rest);
    return result;
}
