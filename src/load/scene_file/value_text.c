/* Turns a key's value into text. */
#include "load/scene_file/value_text.h"

#include <math.h>
#include <stdio.h>

enum {
    PIXEL_DECIMALS = 2,
    TILE_DECIMALS = 4
};

static void add_word(tl_value_text *out, const char *word)
{
    const size_t length = strlen(out->text);
    snprintf(out->text + length, sizeof out->text - length, "%s%s", length ? " " : "", word);
}

/*
 * The number that reads back as `read * times / over + plus`. One that a person could have typed is
 * kept exactly. Any other is rounded to five digits, or to `decimals` places if that is finer.
 */
static tl_number_text format_scaled(float value, double times, double over, double plus,
                                    int decimals)
{
    const double number = (value - plus) * over / times;
    const int whole_digits = fabs(number) < 1 ? 0 : (int)log10(fabs(number)) + 1;
    const tl_number_text exact = tl_format_number(number, TL_MAX(6, whole_digits + decimals + 1));
    const tl_number_text brief = tl_format_number(number, TL_MAX(6, whole_digits));
    const tl_number_text *tries[] = {&brief, &exact};
    for (size_t i = 0; i < TL_COUNT_OF(tries); i++) {
        double read;
        if (tl_parse_number(tl_text_of(tries[i]->text), &read) &&
            (float)(read * times / over + plus) == value)
            return *tries[i];
    }
    return tl_format_number(round(number * 1e6) / 1e6 + 0, TL_MAX(5, whole_digits + decimals));
}

static void add_floats(tl_value_text *out, const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_word(out, format_scaled(numbers[i], 1, 1, 0, PIXEL_DECIMALS).text);
}

static tl_number_text format_channel(float level)
{
    return format_scaled(level, 1, 255, 0, PIXEL_DECIMALS);
}

static void add_color(tl_value_text *out, tl_color color)
{
    const float levels[] = {color.r, color.g, color.b};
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
        snprintf(out->text, sizeof out->text, "rgb(%s, %s, %s)", format_channel(color.r).text,
                 format_channel(color.g).text, format_channel(color.b).text);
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

tl_value_text tl_format_value(const tl_key *key, const void *field)
{
    tl_value_text out = {""};
    const tl_curve *curve = field;
    if (key->type <= TL_VALUE_SIZE)
        add_floats(&out, field, tl_float_count(key));
    else if (key->type == TL_VALUE_COLOR)
        add_color(&out, *(const tl_color *)field);
    else if (key->type == TL_VALUE_WHOLE)
        add_word(&out, tl_format_number(*(const int *)field, 10).text);
    else if (key->type == TL_VALUE_CHOICE)
        add_word(&out, key->choices[*(const int *)field]);
    else if (key->type == TL_VALUE_SWITCH)
        add_word(&out, *(const bool *)field != key->is_negated ? "true" : "false");
    else if (key->type == TL_VALUE_LAYERS)
        add_layers(&out, *(const uint32_t *)field);
    else if (key->type == TL_VALUE_CURVE)
        add_floats(&out, curve->values, (size_t)curve->count);
    return out;
}

tl_value_text tl_format_in_tiles(const tl_key *key, const void *field, const tl_world_def *world)
{
    tl_value_text out = {""};
    const float *numbers = field;
    const tl_vec2 size = world->tile_size;
    const tl_vec2 origin = key->unit == TL_UNIT_PLACE ? world->origin : (tl_vec2){0};
    const float first_side = key->unit == TL_UNIT_HEIGHT ? size.y : size.x;
    add_word(&out, format_scaled(numbers[0], first_side, 1, origin.x, TILE_DECIMALS).text);
    if (tl_float_count(key) == 2)
        add_word(&out, format_scaled(numbers[1], size.y, 1, origin.y, TILE_DECIMALS).text);
    add_word(&out, "tiles");
    return out;
}
