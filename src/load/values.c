/* Turns the text of a key's value into its C type. */
#include "load/keys.h"

#include <stdio.h>

typedef struct assignment {
    tl_loader *loader;
    tl_place place;
    const tl_key *key;
    tl_text value;
    void *field;
} assignment;

static bool refuse(const assignment *to, const char *rule, const char *detail)
{
    return tl_refuse(to->loader, to->place, "%s is \"%.*s\": %s%s", to->key->name,
                     TL_QUOTE(to->value), rule, detail);
}

/* Whether a comma stands between two digits, as a decimal comma would. */
static bool has_tight_comma(tl_text text)
{
    const char *comma = tl_text_find(text, ',');
    return comma > text.start && text.end - comma > 1 && tl_is_digit(comma[-1]) &&
           tl_is_digit(comma[1]);
}

/* Reads "1", "1 2", "1, 2" or "(1, 2)"; a size may be "1x2". Returns how many, or 0 if it can't. */
static int split_numbers(const assignment *to, double numbers[2])
{
    tl_text rest = to->value;
    if (tl_text_length(rest) > 2 && rest.end[-1] == ')' && tl_take_char(&rest, '('))
        rest = tl_trim((tl_text){rest.start, rest.end - 1});
    if (!tl_take_number(&rest, &numbers[0]))
        return 0;
    if (tl_text_is_empty(rest))
        return 1;
    const char *first_end = rest.start;
    rest = tl_trim(rest);
    if (!tl_take_char(&rest, ',') && to->key->type == TL_VALUE_SIZE)
        tl_take_char(&rest, 'x');
    return rest.start > first_end && tl_parse_number(rest, &numbers[1]) ? 2 : 0;
}

static bool read_numbers(const assignment *to, int fewest, int most, const char *rule,
                         float *numbers)
{
    double read[2];
    const int count = split_numbers(to, read);
    const bool fits = count >= fewest && count <= most;
    if ((!fits || fewest == 1) && has_tight_comma(to->value))
        return refuse(to, rule, "; write decimals with a point, and no thousands separator");
    if (!fits)
        return refuse(to, rule, "");
    for (int i = 0; i < most; i++) {
        const double number = read[SDL_min(i, count - 1)];
        if (number < to->key->low || number > to->key->high) {
            char range[64];
            snprintf(range, sizeof range, "%.10g to %.10g", to->key->low, to->key->high);
            return refuse(to, "it must be from ", range);
        }
        numbers[i] = (float)number;
    }
    return true;
}

static bool read_pair(const assignment *to, int fewest, const char *rule)
{
    float pair[2] = {0};
    if (!read_numbers(to, fewest, 2, rule, pair))
        return false;
    *(tl_vec2 *)to->field = (tl_vec2){pair[0], pair[1]};
    return true;
}

static bool read_color(const assignment *to)
{
    SDL_Color color;
    const size_t length = tl_text_length(to->value);
    /* "255" is more likely a level than #225555, and 8 digits put alpha at either end. */
    const bool is_clear = length == 6 || (length <= 7 && *to->value.start == '#');
    if (!is_clear || !tl_parse_color(to->value, &color))
        return refuse(to, "it must be #rrggbb or #rgb, such as #ffc880", "");
    *(tl_color *)to->field =
        (tl_color){(float)color.r / 255, (float)color.g / 255, (float)color.b / 255};
    return true;
}

static bool read_choice(const assignment *to)
{
    _Static_assert(sizeof(tl_falloff) == sizeof(int), "enumerations are stored as ints");
    tl_list choices = {0};
    for (int i = 0; to->key->choices[i]; i++) {
        if (tl_text_is(to->value, to->key->choices[i])) {
            memcpy(to->field, &i, sizeof i);
            return true;
        }
        tl_list_add(&choices, to->key->choices[i]);
    }
    return refuse(to, "it must be one of ", choices.text);
}

static bool read_switch(const assignment *to)
{
    const bool on = tl_text_is_any(to->value, (const char *[]){"true", "yes", "on", "1", NULL});
    if (!on && !tl_text_is_any(to->value, (const char *[]){"false", "no", "off", "0", NULL}))
        return refuse(to, "it must be true or false", "");
    *(bool *)to->field = on;
    return true;
}

static bool read_text(const assignment *to)
{
    const char *text =
        tl_heap_copy(&to->loader->scratch, to->value.start, tl_text_length(to->value));
    *(tl_setting *)to->field = (tl_setting){text, to->place};
    return text;
}

bool tl_set_key(tl_loader *loader, tl_place place, const tl_key *key, tl_text value, void *item)
{
    const assignment to = {loader, place, key, value, (char *)item + key->offset};
    if (tl_text_is_empty(value))
        return tl_refuse(loader, place, "%s has no value", key->name);
    switch (key->type) {
    case TL_VALUE_NUMBER:
        return read_numbers(&to, 1, 1, "it must be a number", to.field);
    case TL_VALUE_POINT:
        return read_pair(&to, 2, "it must be two numbers, such as 200 150");
    case TL_VALUE_SIZE:
        return read_pair(&to, 1, "it must be one number or two, such as 32 or 32 16");
    case TL_VALUE_COLOR:
        return read_color(&to);
    case TL_VALUE_CHOICE:
        return read_choice(&to);
    case TL_VALUE_SWITCH:
        return read_switch(&to);
    case TL_VALUE_TEXT:
        return read_text(&to);
    }
    return false;
}
