/*
 * Reads the INI syntax of scene files.
 *
 * inih does not serve. Its 199-byte lines and its reading of indentation as continuation can be
 * lifted only by rebuilding it or, in Debian's build, through process-wide variables that the host
 * shares. It also cuts long section names short and does not report a section with no keys.
 */
#include "load/scene_file/sections.h"

#include "load/scene_file/tile_names.h"

#include <stdlib.h>

typedef struct parser {
    tl_loader *loader;
    tl_file_position place;
    tl_sections *sections;
    tl_section *section; /* NULL under a header that was refused */
    bool has_header;
} parser;

static bool is_blank_or_comment(tl_text text)
{
    text = tl_trim(text);
    return tl_text_is_empty(text) || *text.start == ';' || *text.start == '#';
}

/* Takes a text in either kind of quotes, and gives what is inside them. */
static bool take_quoted(tl_text *rest, tl_text *inside)
{
    if (tl_text_is_empty(*rest) || (*rest->start != '"' && *rest->start != '\''))
        return false;
    const char *close = tl_text_find((tl_text){rest->start + 1, rest->end}, *rest->start);
    if (close == rest->end)
        return false;
    *inside = (tl_text){rest->start + 1, close};
    *rest = tl_trim((tl_text){close + 1, rest->end});
    return true;
}

/* Sets an entry's value to `whole` without its quotes or the comment after it. */
static bool take_value(const parser *self, tl_text whole, tl_entry *entry)
{
    tl_text rest = whole = tl_trim(whole);
    entry->is_quoted = !tl_text_is_empty(whole) && (*whole.start == '"' || *whole.start == '\'');
    if (entry->is_quoted)
        return (take_quoted(&rest, &entry->value) && is_blank_or_comment(rest)) ||
               tl_refuse(self->loader, self->place, "%.*s must end with its closing quote",
                         TL_QUOTE(whole));
    /* A tile's character may be ';' or '#', which does not start a comment there. */
    const char *c = whole.start + (entry->key->type == TL_VALUE_SPOTS && whole.start < whole.end);
    for (; c < whole.end; c++) {
        /* A '#' that touches what follows is a colour or part of a name. */
        const bool is_mark = *c == ';' || (*c == '#' && (c + 1 == whole.end || tl_is_space(c[1])));
        if (is_mark && (c == whole.start || tl_is_space(c[-1])))
            break;
    }
    entry->value = tl_trim((tl_text){whole.start, c});
    return true;
}

/* Gives the word and the name of `[word name]`. Returns where it ends, or NULL if it does not. */
static const char *split_header(tl_text line, tl_text *word, tl_text *name)
{
    *name = tl_trim((tl_text){line.start + 1, tl_text_find(line, ']')});
    *word = tl_take_word(name);
    tl_text rest = tl_trim((tl_text){word->end, line.end});
    if (!take_quoted(&rest, name))
        rest = tl_trim((tl_text){name->end, line.end});
    return tl_take_char(&rest, ']') && is_blank_or_comment(rest) ? rest.start : NULL;
}

const char *tl_find_header_end(tl_text line)
{
    tl_text word, name;
    return split_header(tl_trim(line), &word, &name);
}

char tl_tile_character(tl_text text)
{
    return (char)(tl_text_length(text) == 1 && *text.start >= ' ' && *text.start <= '~'
                      ? *text.start
                      : 0);
}

static bool refuse_section(const parser *self, tl_text word)
{
    tl_guess guess = {.typed = word};
    tl_list known = {0};
    for (int kind = 0; kind < TL_KIND_COUNT; kind++) {
        tl_guess_offer(&guess, tl_section_types[kind].name);
        tl_list_add(&known, tl_section_types[kind].name);
    }
    return tl_refuse(self->loader, self->place, "unknown section [%.*s]; %s%s%s", TL_QUOTE(word),
                     guess.best ? "did you mean " : "the sections are ",
                     guess.best ? guess.best : known.text, guess.best ? "?" : "");
}

static bool read_header(parser *self, tl_text line)
{
    self->section = NULL;
    self->has_header = true;
    tl_text word, name;
    if (!split_header(line, &word, &name))
        return tl_refuse(self->loader, self->place, "the section header %.*s must end with ]",
                         TL_QUOTE(line));
    const tl_kind kind = tl_find_kind(word);
    if (kind == TL_KIND_COUNT)
        return refuse_section(self, word);
    const tl_section_type *type = &tl_section_types[kind];
    if (type->naming == (tl_text_is_empty(name) ? TL_NAME_NEEDED : TL_NAME_NONE))
        return tl_refuse(self->loader, self->place, "[%s] %s name", type->name,
                         tl_text_is_empty(name) ? "needs a" : "takes no");
    if (kind == TL_KIND_TILE && !tl_tile_character(name) && !tl_is_tile_list(name))
        return tl_refuse(self->loader, self->place,
                         "[tile %.*s] must name one ASCII character, or a tileset's tiles as in "
                         "town:37-39",
                         TL_QUOTE(name));
    if (self->loader->section_count++ == TL_MAX_LOAD_SECTIONS)
        return tl_give_up(self->loader, self->place, "sections", TL_MAX_LOAD_SECTIONS);
    tl_heap *scratch = &self->loader->scratch;
    const tl_section section = {.kind = kind,
                                .name = tl_heap_copy(scratch, name.start, tl_text_length(name)),
                                .place = self->place,
                                .number = self->sections->count + 1};
    if (!section.name || !TL_PUSH(&scratch->allocator, self->sections, section))
        return false;
    self->section = &self->sections->items[self->sections->count - 1];
    return true;
}

static bool refuse_key(const parser *self, tl_text name)
{
    tl_guess guess = {.typed = name};
    tl_list known = {0};
    TL_EACH_KEY (key, self->section->kind) {
        tl_guess_offer(&guess, key->name);
        tl_list_add(&known, key->name);
    }
    self->section->may_hide_keys = true;
    return tl_refuse(self->loader, self->place, "unknown key \"%.*s\" in [%s]; %s%s%s",
                     TL_QUOTE(name), tl_section_types[self->section->kind].name,
                     guess.best ? "did you mean " : "its keys are ",
                     guess.best ? guess.best : known.text, guess.best ? "?" : "");
}

/* Reads the "2 smooth" of "color@2 smooth". */
static bool read_moment(const parser *self, tl_text moment, tl_entry *entry)
{
    if (!entry->key->animates)
        return tl_refuse(self->loader, self->place, "%s takes no keyframes", entry->key->name);
    tl_text rest = tl_trim(moment);
    const bool has_time = tl_parse_number(tl_take_word(&rest), &entry->time) && entry->time >= 0 &&
                          entry->time <= TL_MAX_DISTANCE;
    for (entry->ease = 0; entry->ease < TL_EASE_UNSET; entry->ease++)
        if (tl_text_is(rest, tl_ease_names[entry->ease]))
            break;
    return (has_time && (entry->ease != TL_EASE_UNSET || tl_text_is_empty(rest))) ||
           tl_refuse(self->loader, self->place,
                     "the keyframe %s@%.*s must have seconds from 0 to %d with a decimal point, "
                     "and then at most linear, smooth, in, out or step",
                     entry->key->name, TL_QUOTE(moment), TL_MAX_DISTANCE);
}

tl_entry *tl_find_entry(const tl_section *section, const char *key_name)
{
    for (size_t i = 0; i < section->entries.count; i++) {
        tl_entry *entry = &section->entries.items[i];
        if (!entry->is_keyframe && !strcmp(entry->key->name, key_name))
            return entry;
    }
    return NULL;
}

const tl_entry *tl_find_keyframe(const tl_section *section, const tl_key *key)
{
    for (size_t i = 0; i < section->entries.count; i++)
        if (section->entries.items[i].is_keyframe && section->entries.items[i].key == key)
            return &section->entries.items[i];
    return NULL;
}

static bool refuse_repeat(tl_loader *loader, const tl_entry *entry, const tl_entry *first)
{
    return tl_refuse(loader, entry->place, "duplicate %s %s; the first is on line %d",
                     entry->is_keyframe ? "keyframe of" : "key", entry->key->name,
                     first->place.line);
}

static bool read_assignment(parser *self, tl_text line)
{
    if (self->has_header && !self->section)
        return true;
    const char *sign = tl_text_find((tl_text){line.start, tl_text_find(line, '=')}, ':');
    if (sign == line.end && self->section)
        self->section->may_hide_keys = true;
    if (sign == line.end)
        return tl_refuse(self->loader, self->place,
                         "expected key = value, a [section] or a ; comment, not \"%.*s\"",
                         TL_QUOTE(line));
    const char *at = tl_text_find((tl_text){line.start, sign}, '@');
    const tl_text name = tl_trim((tl_text){line.start, at});
    tl_section *section = self->section;
    if (!section)
        return tl_refuse(self->loader, self->place,
                         "\"%.*s\" comes before any section; start with [scene]", TL_QUOTE(name));
    tl_entry entry = {tl_find_key(section->kind, name), self->place, .is_keyframe = at < sign};
    if (!entry.key)
        return refuse_key(self, name);
    const uint64_t bit = tl_key_bit(section->kind, entry.key);
    const bool may_repeat = entry.is_keyframe || entry.key->type == TL_VALUE_INCLUDE;
    const tl_entry *first = !may_repeat && (section->keys_written & bit)
                                ? tl_find_entry(section, entry.key->name)
                                : NULL;
    section->keys_written |= bit;
    if (first)
        return refuse_repeat(self->loader, &entry, first);
    if ((entry.is_keyframe && !read_moment(self, (tl_text){at + 1, sign}, &entry)) ||
        !take_value(self, (tl_text){sign + 1, line.end}, &entry))
        return false;
    if (tl_text_is_empty(entry.value))
        return tl_refuse(self->loader, self->place, "%s has no value", entry.key->name);
    return TL_PUSH(&self->loader->scratch.allocator, &section->entries, entry);
}

static int compare_entries(const void *first, const void *second)
{
    const tl_entry *a = first, *b = second;
    if (a->is_keyframe != b->is_keyframe)
        return a->is_keyframe - b->is_keyframe;
    if (a->is_keyframe && a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    return a->place.line - b->place.line;
}

static bool order_entries(tl_loader *loader, tl_section *section)
{
    tl_entry *entries = section->entries.items;
    if (!entries)
        return true;
    qsort(entries, section->entries.count, sizeof *entries, compare_entries);
    for (size_t i = 1; i < section->entries.count; i++)
        if (entries[i - 1].is_keyframe && entries[i].key == entries[i - 1].key &&
            entries[i].time == entries[i - 1].time &&
            !tl_go_on(loader, refuse_repeat(loader, &entries[i], &entries[i - 1])))
            return false;
    return true;
}

bool tl_parse_sections(tl_loader *loader, tl_text text, const char *path, tl_sections *sections)
{
    parser self = {.loader = loader, .place = {path, 0}, .sections = sections};
    const size_t first = sections->count;
    for (tl_text line; tl_take_line(&text, &line);) {
        self.place.line++;
        line = tl_trim(line);
        if (!is_blank_or_comment(line) &&
            !tl_go_on(loader,
                      *line.start == '[' ? read_header(&self, line) : read_assignment(&self, line)))
            return false;
    }
    for (size_t i = first; i < sections->count; i++)
        if (!order_entries(loader, &sections->items[i]))
            return false;
    return true;
}

unsigned tl_keys_of_plain_wall(const tl_sections *sections)
{
    unsigned keys = 0;
    for (size_t i = 0; i < sections->count; i++) {
        const tl_section *section = &sections->items[i];
        const bool is_of_walls = section->kind == TL_KIND_TILE && !strcmp(section->name, "#");
        for (size_t j = 0; is_of_walls && j < section->entries.count; j++)
            keys |= tl_property_bit(section->entries.items[j].key->name);
    }
    return keys;
}
