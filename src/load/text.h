/* Takes text apart the same way under every locale. */
#pragma once

#include "base/macros.h"

#include <tilelight/core.h>

#include <string.h>

/* A stretch of text with no terminator. */
typedef struct tl_text {
    const char *start, *end;
} tl_text;

/* The arguments for "%.*s", cut to a length that suits a message. */
#define TL_QUOTE(text) (int)TL_MIN(tl_text_length(text), 60), (text).start

static inline tl_text tl_text_of(const char *string)
{
    return (tl_text){string, string + strlen(string)};
}

static inline size_t tl_text_length(tl_text text)
{
    return (size_t)(text.end - text.start);
}

static inline bool tl_text_is_empty(tl_text text)
{
    return text.start == text.end;
}

static inline char tl_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool tl_is_letter(char c)
{
    return tl_lower(c) >= 'a' && tl_lower(c) <= 'z';
}

static inline bool tl_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool tl_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* These three ignore ASCII letter case. A NULL name matches nothing; `words` ends with NULL. */
bool tl_text_is(tl_text text, const char *word);
bool tl_same_name(const char *name, const char *word);
bool tl_text_is_any(tl_text text, const char *const *words);

tl_text tl_trim(tl_text text);

/* Without a byte order mark. */
static inline tl_text tl_without_mark(tl_text text)
{
    const bool has_mark = tl_text_length(text) >= 3 && !memcmp(text.start, "\xef\xbb\xbf", 3);
    return (tl_text){text.start + (has_mark ? 3 : 0), text.end};
}

/* The first `c` in the text, or its end. */
const char *tl_text_find(tl_text text, char c);

/* Each tl_take_* removes what it reads from the front of `rest`. */
bool tl_take_char(tl_text *rest, char c);
tl_text tl_take_word(tl_text *rest);                /* up to white space, which goes too */
bool tl_take_line(tl_text *rest, tl_text *line);    /* ended by LF, CRLF or CR */
bool tl_take_number(tl_text *rest, double *number); /* decimal and finite */

/* True if the text is one number and nothing else. */
bool tl_parse_number(tl_text text, double *number);

#define TL_NUMBER_SIZE 32

typedef struct tl_number_text {
    char text[TL_NUMBER_SIZE];
} tl_number_text;

/* With a decimal point: to so many digits, or to as few as read back as the same float. */
tl_number_text tl_format_number(double number, int digits);
tl_number_text tl_format_float(float number);

/* Reads 3, 6 or 8 hex digits after an optional '#'. Of 8, the first two are alpha, as in Tiled. */
bool tl_parse_color(tl_text text, tl_rgba *color);

/* Gives NULL, or where the text stops being base64. `bytes` may be the text itself. */
const char *tl_decode_base64(const char *text, char *bytes, size_t *size);

/* Names joined by commas for a message; a list too long for one ends in "...". */
typedef struct tl_list {
    char text[600];
} tl_list;

void tl_list_add(tl_list *list, const char *name);
