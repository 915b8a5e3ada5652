/* Turns a key's value into text. */
#include "load/scene_file/value_text.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

static void add_word(tl_value_text *out, const char *word)
{
    const size_t length = strlen(out->text);
    snprintf(out->text + length, sizeof out->text - length, "%s%s", length ? " " : "", word);
}

/* A written number reads back as `number * times / over + plus`. */
typedef struct unit {
    double times, over, plus;
    int decimals; /* that rounding keeps */
} unit;

static const unit pixels = {1, 1, 0, 2}, bytes = {1, 255, 0, 2};

static unit tiles(float side, float origin)
{
    return (unit){side, 1, origin, 4};
}

/*
 * A number that is old, short, or a whole number of 64ths is kept exactly. Any other is rounded to
 * five digits, or to its unit's decimals if that is finer.
 */
static tl_number_text format_in(unit in, const float *values, const float *old, size_t index)
{
    const float value = values[index];
    const double number = (value - in.plus) * in.over / in.times;
    const int whole_digits = fabs(number) < 1 ? 0 : (int)log10(fabs(number)) + 1;
    const bool is_kept = (old && old[index] == value) || fmod(number, 1.0 / 64) == 0;
    const int most = is_kept ? DBL_DECIMAL_DIG : TL_MAX(6, whole_digits + in.decimals + 1);
    for (int digits = TL_MAX(6, whole_digits); digits <= most; digits++) {
        const tl_number_text exact = tl_format_number(number, digits);
        double read;
        if (tl_parse_number(tl_text_of(exact.text), &read) &&
            (float)(read * in.times / in.over + in.plus) == value)
            return exact;
    }
    return tl_format_number(round(number * 1e6) / 1e6 + 0, TL_MAX(5, whole_digits + in.decimals));
}

static void add_floats(tl_value_text *out, const float *numbers, const float *old, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_word(out, format_in(pixels, numbers, old, i).text);
}

static void add_color(tl_value_text *out, const float *levels, const float *old)
{
    unsigned rgb = 0;
    bool is_bytes = true;
    for (int i = 0; i < 3; i++) {
        const float byte = roundf(levels[i] * 255);
        is_bytes = is_bytes && byte <= 255 && byte / 255 == levels[i];
        rgb = rgb << 8 | (unsigned)byte;
    }
    if (is_bytes)
        snprintf(out->text, sizeof out->text, "#%06x", rgb);
    else
        snprintf(out->text, sizeof out->text, "rgb(%s, %s, %s)",
                 format_in(bytes, levels, old, 0).text, format_in(bytes, levels, old, 1).text,
                 format_in(bytes, levels, old, 2).text);
}

static void add_layers(tl_value_text *out, uint32_t layers)
{
    if (!layers || layers == TL_ALL_LAYERS) {
        add_word(out, layers ? "all" : "none");
        return;
    }
    for (int layer = 1; layers; layer++, layers >>= 1)
        if (layers & 1)
            add_word(out, tl_format_number(layer, 2).text);
}

tl_value_text tl_format_value(const tl_key *key, const void *field, const void *old)
{
    tl_value_text out = {""};
    const tl_curve *curve = field, *old_curve = old;
    if (key->type <= TL_VALUE_SIZE)
        add_floats(&out, field, old, tl_float_count(key));
    else if (key->type == TL_VALUE_COLOR)
        add_color(&out, field, old);
    else if (key->type == TL_VALUE_WHOLE)
        add_word(&out, tl_format_number(*(const int *)field, 10).text);
    else if (key->type == TL_VALUE_CHOICE)
        add_word(&out, key->choices[*(const int *)field]);
    else if (key->type == TL_VALUE_SWITCH)
        add_word(&out, *(const bool *)field != key->is_negated ? "true" : "false");
    else if (key->type == TL_VALUE_LAYERS)
        add_layers(&out, *(const uint32_t *)field);
    else if (key->type == TL_VALUE_CURVE)
        add_floats(&out, curve->values, old ? old_curve->values : NULL, (size_t)curve->count);
    return out;
}

tl_value_text tl_format_in_tiles(const tl_key *key, const void *field, const void *old,
                                 const tl_world_def *world)
{
    tl_value_text out = {""};
    const tl_vec2 size = world->tile_size;
    const tl_vec2 origin = key->unit == TL_UNIT_PLACE ? world->origin : (tl_vec2){0};
    const float first_side = key->unit == TL_UNIT_HEIGHT ? size.y : size.x;
    add_word(&out, format_in(tiles(first_side, origin.x), field, old, 0).text);
    if (tl_float_count(key) == 2)
        add_word(&out, format_in(tiles(size.y, origin.y), field, old, 1).text);
    add_word(&out, "tiles");
    return out;
}
