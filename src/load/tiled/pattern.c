/* Reads a pattern into a list of parts, and matches them by backtracking. */
#include "load/tiled/pattern.h"

static bool is_in_class(char letter, char c)
{
    const bool is_in = tl_lower(letter) == 'd'   ? tl_is_digit(c)
                       : tl_lower(letter) == 's' ? tl_is_space(c)
                                                 : tl_is_digit(c) || tl_is_letter(c) || c == '_';
    return is_in == (letter == tl_lower(letter));
}

/* Adds a character, an escape such as \d, or in brackets a range. */
static bool take_member(tl_text *rest, bool in_brackets, bool holds[256])
{
    const bool is_escaped = tl_take_char(rest, '\\');
    if (tl_text_is_empty(*rest))
        return false;
    const char first = *rest->start++;
    if (is_escaped && (tl_is_letter(first) || tl_is_digit(first))) {
        for (int c = 0; c < 256; c++)
            holds[c] |= is_in_class(first, (char)c);
        return strchr("dsw", tl_lower(first));
    }
    char last = first;
    if (in_brackets && tl_text_length(*rest) > 1 && rest->start[1] != ']' &&
        tl_take_char(rest, '-'))
        last = *rest->start++;
    for (int c = (uint8_t)first; c <= (uint8_t)last; c++)
        holds[c] = true;
    return true;
}

static bool take_set(tl_text *rest, bool holds[256])
{
    const bool is_any = tl_take_char(rest, '.');
    if (!is_any && !tl_take_char(rest, '['))
        return !strchr("|*+?", *rest->start) && take_member(rest, false, holds);
    const bool is_inverted = is_any || tl_take_char(rest, '^');
    while (!is_any && !tl_take_char(rest, ']'))
        if (!take_member(rest, true, holds))
            return false;
    for (int c = 0; c < 256; c++)
        holds[c] ^= is_inverted;
    return true;
}

static size_t take_count(tl_text *rest, size_t otherwise)
{
    double count;
    return tl_take_number(rest, &count) ? (size_t)TL_CLAMP(count, 0, 65536) : otherwise;
}

static bool take_repeat(tl_text *rest, tl_pattern_part *part)
{
    part->fewest = part->most = 1;
    if (tl_take_char(rest, '{')) {
        part->fewest = take_count(rest, 0);
        part->most = tl_take_char(rest, ',') ? take_count(rest, SIZE_MAX) : part->fewest;
        if (!tl_take_char(rest, '}'))
            return false;
    } else if (!tl_text_is_empty(*rest) && strchr("*+?", *rest->start)) {
        part->fewest = *rest->start == '+';
        part->most = *rest->start++ == '?' ? 1 : SIZE_MAX;
    }
    part->is_lazy = tl_take_char(rest, '?');
    return true;
}

bool tl_read_pattern(const char *text, tl_pattern *pattern)
{
    const char *brackets_due = "()()";
    pattern->count = 0;
    for (tl_text rest = tl_text_of(text); !tl_text_is_empty(rest);) {
        if (pattern->count == TL_MAX_PATTERN_PARTS)
            return false;
        tl_pattern_part *part = &pattern->parts[pattern->count++];
        *part = (tl_pattern_part){0};
        if (strchr("^$()", *rest.start))
            part->mark = *rest.start++;
        else if (!take_set(&rest, part->holds) || !take_repeat(&rest, part))
            return false;
        if ((part->mark == '(' || part->mark == ')') && part->mark != *brackets_due++)
            return false;
    }
    return !*brackets_due;
}

typedef struct search {
    const tl_pattern *pattern;
    const char *name;
    double steps_left;
} search;

static bool match_from(search *self, int index, const char *at, tl_text *group)
{
    if (index == self->pattern->count)
        return true;
    const tl_pattern_part *part = &self->pattern->parts[index];
    if ((part->mark == '^' && at != self->name) || (part->mark == '$' && *at))
        return false;
    if (part->mark == '(')
        group->start = at;
    if (part->mark == ')')
        group++->end = at;
    size_t run = 0;
    while (run < part->most && at[run] && part->holds[(uint8_t)at[run]])
        run++;
    self->steps_left -= (double)run + 1;
    for (size_t i = 0; part->fewest + i <= run && self->steps_left > 0; i++)
        if (match_from(self, index + 1, at + (part->is_lazy ? part->fewest + i : run - i), group))
            return true;
    return false;
}

bool tl_match_pattern(const tl_pattern *pattern, const char *name, tl_text groups[2],
                      double *steps_left)
{
    search self = {pattern, name, *steps_left};
    const char *start = name;
    while (*start && !match_from(&self, 0, start, groups))
        start++;
    *steps_left = self.steps_left;
    return *start;
}
