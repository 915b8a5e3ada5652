/*
 * Reads the INI syntax of scene files.
 *
 * inih does not serve. Its 199-byte lines and its reading of indentation as continuation can be
 * lifted only by rebuilding it or, in Debian's build, through process-wide variables that the host
 * shares. It also cuts long section names short and does not report a section with no keys.
 */
#include "load/formats.h"
#include "load/keys.h"

#include <stdio.h>

typedef struct parser {
    tl_loader *loader;
    tl_place place;
    tl_names header_lines; /* by "section name" */
    const tl_section *section;
    tl_place section_place;
    void *item;
    int key_lines[TL_MAX_KEYS]; /* 0 until set */
} parser;

static bool is_blank_or_comment(tl_text text)
{
    text = tl_trim(text);
    return tl_text_is_empty(text) || *text.start == ';' || *text.start == '#';
}

/* A value without its quotes or the comment after it. */
static bool bare_value(const parser *self, tl_text *value)
{
    const tl_text whole = tl_trim(*value);
    tl_text rest = whole;
    if (tl_take_char(&rest, '"') || tl_take_char(&rest, '\'')) {
        *value = (tl_text){rest.start, tl_text_find(rest, *whole.start)};
        if (value->end == rest.end || !is_blank_or_comment((tl_text){value->end + 1, rest.end}))
            return tl_refuse(self->loader, self->place, "%.*s must end with its closing quote",
                             TL_QUOTE(whole));
        return true;
    }
    const char *c = whole.start;
    for (; c < whole.end; c++) {
        /* A '#' that touches what follows is a colour or part of a name. */
        const bool is_mark = *c == ';' || (*c == '#' && (c + 1 == whole.end || tl_is_space(c[1])));
        if (is_mark && (c == whole.start || tl_is_space(c[-1])))
            break;
    }
    *value = tl_trim((tl_text){whole.start, c});
    return true;
}

static bool end_section(const parser *self)
{
    for (int i = 0; self->section && self->section->keys[i].name; i++)
        if (self->section->keys[i].required && !self->key_lines[i])
            return tl_refuse(self->loader, self->section_place, "[%s] needs a %s",
                             self->section->name, self->section->keys[i].name);
    return true;
}

static const tl_section *find_section(const parser *self, tl_text name)
{
    for (const tl_section *section = tl_sections; section->name; section++)
        if (tl_text_is(name, section->name))
            return section;
    tl_list known = {0};
    for (const tl_section *section = tl_sections; section->name; section++)
        tl_list_add(&known, section->name);
    tl_refuse(self->loader, self->place, "unknown section [%.*s]; the sections are %s",
              TL_QUOTE(name), known.text);
    return NULL;
}

/* Returns a lasting copy of the name, unless another section of this kind has it. */
static const char *claim_name(parser *self, tl_text name)
{
    tl_heap *scratch = &self->loader->scratch;
    const size_t prefix = strlen(self->section->name) + 1, length = tl_text_length(name);
    char *header = tl_heap_take(scratch, prefix + length + 1, 1);
    if (!header)
        return NULL;
    snprintf(header, prefix + 1, "%s%s", self->section->name, length ? " " : "");
    memcpy(header + prefix, name.start, length);
    if (self->section->is_named && !length)
        return header + prefix; /* there may be any number with no name */
    const size_t earlier = tl_names_find(&self->header_lines, header);
    if (earlier != TL_NO_INDEX) {
        tl_refuse(self->loader, self->place, "duplicate section [%.80s]; the first is on line %d",
                  header, (int)earlier);
        return NULL;
    }
    const bool added = tl_names_add(&self->header_lines, scratch, header, (size_t)self->place.line);
    return added ? header + prefix : NULL;
}

static bool read_header(parser *self, tl_text line)
{
    if (!end_section(self))
        return false;
    const char *close = tl_text_find(line, ']');
    if (close == line.end || !is_blank_or_comment((tl_text){close + 1, line.end}))
        return tl_refuse(self->loader, self->place, "the section header %.*s must end with ]",
                         TL_QUOTE(line));
    tl_text name = tl_trim((tl_text){line.start + 1, close});
    self->section = find_section(self, tl_take_word(&name));
    if (!self->section)
        return false;
    if (tl_text_length(name) >= 2 && name.end[-1] == '"' && tl_take_char(&name, '"'))
        name.end--;
    if (!self->section->is_named && !tl_text_is_empty(name))
        return tl_refuse(self->loader, self->place, "[%s] takes no name", self->section->name);
    const char *lasting_name = claim_name(self, name);
    if (!lasting_name)
        return false;
    self->section_place = self->place;
    memset(self->key_lines, 0, sizeof self->key_lines);
    self->item = self->section->add_item(self->loader, lasting_name, self->place);
    return self->item;
}

static bool refuse_key(const parser *self, tl_text name)
{
    tl_list known = {0};
    for (const tl_key *key = self->section->keys; key->name; key++)
        tl_list_add(&known, key->name);
    return tl_refuse(self->loader, self->place, "unknown key \"%.*s\" in [%s]; its keys are %s",
                     TL_QUOTE(name), self->section->name, known.text);
}

static bool read_assignment(parser *self, tl_text line)
{
    const char *sign = tl_text_find((tl_text){line.start, tl_text_find(line, '=')}, ':');
    if (sign == line.end)
        return tl_refuse(self->loader, self->place,
                         "expected key = value, a [section] or a ; comment, not \"%.*s\"",
                         TL_QUOTE(line));
    const tl_text name = tl_trim((tl_text){line.start, sign});
    if (!self->section)
        return tl_refuse(self->loader, self->place,
                         "\"%.*s\" comes before any section; start with [scene]", TL_QUOTE(name));
    const tl_key *key = tl_find_key(self->section->keys, name);
    if (!key)
        return refuse_key(self, name);
    int *key_line = &self->key_lines[key - self->section->keys];
    if (*key_line)
        return tl_refuse(self->loader, self->place, "duplicate key %s; the first is on line %d",
                         key->name, *key_line);
    *key_line = self->place.line;
    tl_text value = {sign + 1, line.end};
    return bare_value(self, &value) &&
           tl_set_key(self->loader, self->place, key, value, self->item);
}

bool tl_read_scene_file(tl_loader *loader, tl_file *file)
{
    parser self = {.loader = loader, .place = file->place, .header_lines.ignore_case = true};
    for (tl_text rest = tl_file_text(file), line; tl_take_line(&rest, &line);) {
        self.place.line++;
        line = tl_trim(line);
        if (!is_blank_or_comment(line) &&
            !(*line.start == '[' ? read_header(&self, line) : read_assignment(&self, line)))
            return false;
    }
    return end_section(&self) &&
           (loader->settings.map.text ||
            tl_refuse(loader, file->place, "there is no [scene] section to name the map"));
}
