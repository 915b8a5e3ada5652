/* Reads words, lines, numbers and colours out of text. */
#include "load/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

bool tl_text_is(tl_text text, const char *word)
{
    for (; text.start < text.end; text.start++, word++)
        if (!*word || tl_lower(*text.start) != tl_lower(*word))
            return false;
    return !*word;
}

bool tl_same_name(const char *name, const char *word)
{
    return name && tl_text_is(tl_text_of(name), word);
}

bool tl_text_is_any(tl_text text, const char *const *words)
{
    while (*words && !tl_text_is(text, *words))
        words++;
    return *words;
}

/* Text pasted from a web page or a word processor is often padded with these. */
static bool is_no_break_space(const char *at)
{
    return at[0] == '\xc2' && at[1] == '\xa0';
}

tl_text tl_trim(tl_text text)
{
    while (text.start < text.end) {
        const bool has_two = tl_text_length(text) >= 2;
        if (tl_is_space(*text.start))
            text.start++;
        else if (tl_is_space(text.end[-1]))
            text.end--;
        else if (has_two && is_no_break_space(text.start))
            text.start += 2;
        else if (has_two && is_no_break_space(text.end - 2))
            text.end -= 2;
        else
            break;
    }
    return text;
}

const char *tl_text_find(tl_text text, char c)
{
    const char *found = memchr(text.start, c, tl_text_length(text));
    return found ? found : text.end;
}

bool tl_take_char(tl_text *rest, char c)
{
    const bool found = rest->start < rest->end && tl_lower(*rest->start) == c;
    rest->start += found;
    return found;
}

tl_text tl_take_word(tl_text *rest)
{
    tl_text word = {rest->start, rest->start};
    while (word.end < rest->end && !tl_is_space(*word.end))
        word.end++;
    *rest = tl_trim((tl_text){word.end, rest->end});
    return word;
}

bool tl_take_line(tl_text *rest, tl_text *line)
{
    if (tl_text_is_empty(*rest))
        return false;
    const char *end = rest->start;
    while (end < rest->end && *end != '\n' && *end != '\r')
        end++;
    *line = (tl_text){rest->start, end};
    rest->start = end;
    /*
     * A CRLF file that was converted twice ends its lines in CR CR LF. Read as two line ends, that
     * would put a row of floor between all the rows of a text map.
     */
    if (tl_text_length(*rest) >= 3 && !memcmp(end, "\r\r\n", 3))
        rest->start++;
    tl_take_char(rest, '\r');
    tl_take_char(rest, '\n');
    return true;
}

static bool take_sign_is_minus(tl_text *rest)
{
    return !tl_take_char(rest, '+') && tl_take_char(rest, '-');
}

static bool starts_with_digit(tl_text text)
{
    return text.start < text.end && tl_is_digit(*text.start);
}

static long take_exponent(tl_text *rest)
{
    tl_text text = *rest;
    if (!tl_take_char(&text, 'e'))
        return 0;
    const bool minus = take_sign_is_minus(&text);
    long exponent = 0;
    for (; starts_with_digit(text); rest->start = ++text.start)
        exponent = TL_MIN(exponent * 10 + (*text.start - '0'), 100000);
    return minus ? -exponent : exponent;
}

/* Only the decimal point depends on the locale, so strtod is given "1.25" as "125e-2". */
bool tl_take_number(tl_text *rest, double *number)
{
    enum {
        KEPT_DIGITS = 40
    };
    char plain[KEPT_DIGITS + 24] = "0";
    size_t length = 1;
    long exponent = 0;
    bool has_digits = false, past_point = false;
    tl_text text = *rest;
    const bool minus = take_sign_is_minus(&text);
    for (;;) {
        if (!past_point)
            past_point = tl_take_char(&text, '.');
        if (!starts_with_digit(text))
            break;
        const char digit = *text.start++;
        has_digits = true;
        exponent -= past_point;
        if (length == KEPT_DIGITS)
            exponent++;
        else if (length > 1 || digit != '0')
            plain[length++] = digit;
    }
    exponent += take_exponent(&text);
    if (exponent)
        snprintf(plain + length, sizeof plain - length, "e%ld", exponent);
    const double size = strtod(plain, NULL);
    if (!has_digits || !isfinite(size))
        return false;
    *number = minus ? -size : size;
    *rest = text;
    return true;
}

bool tl_parse_number(tl_text text, double *number)
{
    text = tl_trim(text);
    return tl_take_number(&text, number) && tl_text_is_empty(text);
}

tl_number_text tl_format_number(double number, int digits)
{
    char local[TL_NUMBER_SIZE];
    snprintf(local, sizeof local, "%.*g", digits, number);
    tl_number_text formatted = {""};
    char *out = formatted.text;
    for (const char *c = local; *c; c++) /* A locale's decimal point may take several bytes. */
        if (tl_is_digit(*c) || tl_is_letter(*c) || *c == '-' || *c == '+')
            *out++ = *c;
        else if (out > formatted.text && out[-1] != '.')
            *out++ = '.';
    return formatted;
}

tl_number_text tl_format_float(float number)
{
    for (int digits = fabsf(number) < 1e6f ? 6 : 9;; digits++) {
        const tl_number_text formatted = tl_format_number(number, digits);
        double read;
        if (digits == 9 ||
            (tl_parse_number(tl_text_of(formatted.text), &read) && (float)read == number))
            return formatted;
    }
}

bool tl_parse_color(tl_text text, tl_rgba *color)
{
    tl_take_char(&text, '#');
    const size_t length = tl_text_length(text);
    if (length != 3 && length != 6 && length != 8)
        return false;
    uint32_t argb = 0xff;
    for (; text.start < text.end; text.start++) {
        const char c = tl_lower(*text.start);
        if (!tl_is_digit(c) && (c < 'a' || c > 'f'))
            return false;
        const uint32_t digit = (uint32_t)(tl_is_digit(c) ? c - '0' : c - 'a' + 10);
        argb = length == 3 ? argb << 8 | digit * 0x11 : argb << 4 | digit;
    }
    *color = (tl_rgba){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                       (uint8_t)(argb >> 24)};
    return true;
}

void tl_list_add(tl_list *list, const char *name)
{
    const size_t length = strlen(list->text), room = sizeof list->text - length;
    if (room > 80)
        snprintf(list->text + length, room, "%s\"%.60s\"", length ? ", " : "", name);
    else if (list->text[length - 1] != '.')
        snprintf(list->text + length, room, ", ...");
}

enum {
    NOT_BASE64 = 64
};

static uint8_t base64_digit(int c)
{
    if (tl_is_letter((char)c))
        return (uint8_t)(c < 'a' ? c - 'A' : c - 'a' + 26);
    if (tl_is_digit((char)c))
        return (uint8_t)(c - '0' + 52);
    return c == '+' ? 62 : c == '/' ? 63 : NOT_BASE64;
}

const char *tl_decode_base64(const char *text, char *bytes, size_t *size)
{
    uint8_t digits[256];
    for (int c = 0; c < 256; c++)
        digits[c] = base64_digit(c);
    char *out = bytes;
    uint32_t bits = 0;
    int bit_count = 0;
    for (;; text++) {
        const uint8_t digit = digits[(uint8_t)*text];
        if (digit == NOT_BASE64) {
            if (tl_is_space(*text))
                continue;
            break;
        }
        bits = bits << 6 | digit;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            *out++ = (char)(uint8_t)(bits >> bit_count);
        }
    }
    *size = (size_t)(out - bytes);
    return text[strspn(text, "= \t\r\n")] ? text : NULL;
}
