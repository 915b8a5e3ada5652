/* Turns the text of a key's value into its C type. */
#include "load/scene_file/values.h"

#include "load/image.h"

#include <math.h>
#include <stdio.h>

#define DECIMALS_RULE "; write decimals with a point, and no thousands separator"

typedef struct assignment {
    tl_loader *loader;
    const tl_entry *entry;
    const tl_key *key;
    tl_text value; /* without its unit */
    tl_vec2 scale, origin;
    void *field;
    tl_transform to_floor; /* for a place in the picture of an isometric map */
} assignment;

static bool refuse(const assignment *to, const char *rule, const char *detail)
{
    return tl_refuse(to->loader, to->entry->place, "%s is \"%.*s\": %s%s", to->key->name,
                     TL_QUOTE(to->entry->value), rule, detail);
}

static bool refuse_range(const assignment *to, const char *rule, double low, double high)
{
    char range[2 * TL_NUMBER_SIZE + 8];
    snprintf(range, sizeof range, "%s to %s", tl_format_float((float)low).text,
             tl_format_float((float)high).text);
    return refuse(to, rule, range);
}

/* What separates two numbers. A comma with no space after it might be a decimal comma. */
typedef enum gap {
    GAP_NONE,
    GAP_SPACE,
    GAP_COMMA,
    GAP_TIGHT_COMMA,
    GAP_BRACKETS
} gap;

static bool take_mark(tl_text *rest, char mark)
{
    *rest = tl_trim(*rest);
    const bool found = tl_take_char(rest, mark);
    *rest = tl_trim(*rest);
    return found;
}

static gap take_gap(const assignment *to, tl_text *rest)
{
    const char *start = rest->start;
    const bool closes = take_mark(rest, ')');
    const bool has_comma = take_mark(rest, ',');
    if (closes)
        return take_mark(rest, '(') ? GAP_BRACKETS : GAP_NONE;
    if (has_comma)
        return rest->start == start + 1 && !tl_text_is_empty(*rest) && tl_is_digit(*rest->start)
                   ? GAP_TIGHT_COMMA
                   : GAP_COMMA;
    if (to->key->type == TL_VALUE_SIZE)
        take_mark(rest, 'x');
    return rest->start > start ? GAP_SPACE : GAP_NONE;
}

typedef struct list_shape {
    size_t count; /* 0 if it is no list of numbers */
    gap gaps[2];  /* after the first number and the second */
    bool has_tight_comma, is_uneven;
} list_shape;

static float as_float(double number)
{
    return fabs(number) <= 1e30 ? (float)number : INFINITY;
}

static void put_on_floor(const assignment *to, float point[2])
{
    const tl_point on_floor = tl_transform_point(&to->to_floor, (tl_point){point[0], point[1]});
    point[0] = as_float(on_floor.x);
    point[1] = as_float(on_floor.y);
}

/* Stores the first `capacity` numbers in pixels: x and y by turns. Too large ones are infinite. */
static list_shape scan_numbers(const assignment *to, float *numbers, size_t capacity)
{
    list_shape list = {0};
    tl_text rest = to->value;
    if (tl_text_length(rest) > 2 && rest.end[-1] == ')' && tl_take_char(&rest, '('))
        rest = tl_trim((tl_text){rest.start, rest.end - 1});
    for (double number; tl_take_number(&rest, &number);) {
        const size_t axis = list.count % 2;
        const bool is_radius = to->key->type == TL_VALUE_CIRCLE && list.count == 2;
        number *= axis ? to->scale.y : to->scale.x;
        number += is_radius ? 0 : axis ? to->origin.y : to->origin.x;
        if (list.count < capacity)
            numbers[list.count] = as_float(number);
        if (axis && list.count < capacity && tl_is_slanted(&to->to_floor))
            put_on_floor(to, numbers + list.count - 1);
        list.count++;
        if (tl_text_is_empty(rest))
            return list;
        gap found = take_gap(to, &rest);
        if (found == GAP_NONE)
            break;
        list.has_tight_comma |= found == GAP_TIGHT_COMMA;
        found = found == GAP_TIGHT_COMMA ? GAP_COMMA : found;
        list.is_uneven |= list.gaps[axis] && list.gaps[axis] != found;
        list.gaps[axis] = found;
    }
    list.count = 0;
    return list;
}

static bool check_range(const assignment *to, const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (numbers[i] < (float)to->key->low || numbers[i] > (float)to->key->high)
            return refuse_range(to, "it must be from ", to->key->low, to->key->high);
    return true;
}

/* Returns how many there were, or 0. Where their count is free, "1,5" may be one number or two. */
static size_t read_numbers(const assignment *to, size_t fewest, size_t most, const char *rule,
                           float *numbers)
{
    const list_shape list = scan_numbers(to, numbers, most);
    if (list.count < fewest || list.count > most || (fewest < most && list.has_tight_comma))
        return refuse(to, rule, list.has_tight_comma ? DECIMALS_RULE : "");
    return check_range(to, numbers, list.count) ? list.count : 0;
}

static bool read_floats(const assignment *to, size_t fewest, const char *rule)
{
    float numbers[3] = {0};
    const size_t most = tl_float_count(to->key);
    const size_t count = read_numbers(to, fewest, most, rule, numbers);
    if (count == 1)
        numbers[1] = numbers[0] * (to->scale.y / to->scale.x);
    if (!count || !check_range(to, numbers, most))
        return false;
    memcpy(to->field, numbers, most * sizeof numbers[0]);
    return true;
}

static bool read_whole(const assignment *to)
{
    static const char rule[] = "it must be a whole number";
    float number = 0;
    if (!read_numbers(to, 1, 1, rule, &number))
        return false;
    *(int *)to->field = (int)number;
    return number == floorf(number) || refuse(to, rule, "");
}

static bool read_rect(const assignment *to)
{
    static const char rule[] = "it must be a whole x, y, width and height, such as 32 0 16 24";
    float numbers[4] = {0};
    if (!read_numbers(to, 4, 4, rule, numbers))
        return false;
    for (int i = 0; i < 4; i++)
        if (numbers[i] != floorf(numbers[i]))
            return refuse(to, rule, "");
    if (numbers[2] == 0 || numbers[3] == 0)
        return refuse(to, "its width and height must be above 0", "");
    *(tl_rect *)to->field =
        (tl_rect){(int)numbers[0], (int)numbers[1], (int)numbers[2], (int)numbers[3]};
    return true;
}

static bool read_curve(const assignment *to)
{
    tl_curve curve = {0};
    curve.count = (int)read_numbers(to, 2, TL_MAX_CURVE_POINTS,
                                    "it must be 2 to 16 numbers, such as 1 0.4 0", curve.values);
    if (curve.count)
        *(tl_curve *)to->field = curve;
    return curve.count;
}

static bool read_layers(const assignment *to)
{
    static const char rule[] = "it must be all, none, or numbers from 1 to 32 such as 1 3";
    uint32_t layers = tl_text_is(to->value, "all") ? TL_ALL_LAYERS : 0;
    if (!layers && !tl_text_is(to->value, "none")) {
        float numbers[32];
        const size_t count = scan_numbers(to, numbers, 32).count;
        if (count < 1 || count > 32)
            return refuse(to, rule, "");
        for (size_t i = 0; i < count; i++) {
            if (numbers[i] < 1 || numbers[i] > 32 || numbers[i] != floorf(numbers[i]))
                return refuse(to, rule, "");
            layers |= 1u << ((int)numbers[i] - 1);
        }
    }
    *(uint32_t *)to->field = layers;
    return true;
}

static bool read_points(const assignment *to, tl_points *points)
{
    const list_shape list = scan_numbers(to, NULL, 0);
    if (!list.count || list.count % 2 || list.is_uneven || list.gaps[0] == GAP_BRACKETS)
        return refuse(to, "it must be pairs of numbers, such as 0 0, 40 0, 40 40",
                      list.has_tight_comma ? DECIMALS_RULE : "");
    if (list.count / 2 > TL_MAX_LOAD_ITEMS)
        return refuse_range(to, "the number of points must be from ", 1, TL_MAX_LOAD_ITEMS);
    void *numbers = tl_heap_take(&to->loader->scene->heap, list.count, sizeof(float));
    if (!numbers || !check_range(to, numbers, scan_numbers(to, numbers, list.count).count))
        return false;
    *points = (tl_points){numbers, list.count / 2};
    return true;
}

static bool read_path(const assignment *to)
{
    tl_points points = {0};
    if (!read_points(to, &points))
        return false;
    double *ends = tl_heap_take(&to->loader->scene->heap, points.count, sizeof(double));
    if (!ends)
        return false;
    for (size_t i = 0; i < points.count; i++) {
        const tl_vec2 from = points.items[i], next = points.items[(i + 1) % points.count];
        ends[i] = (i ? ends[i - 1] : 0) + hypot((double)next.x - from.x, (double)next.y - from.y);
    }
    *(tl_path *)to->field = (tl_path){points, ends};
    return true;
}

static bool read_color(const assignment *to)
{
    tl_color color;
    if (!tl_parse_any_color(to->value, &color))
        return refuse(to, "it must be #rrggbb, #rgb, a name such as orange, 1000K to 15000K or ",
                      "rgb(255, 200, 128)");
    const float levels[] = {color.r, color.g, color.b};
    for (int i = 0; i < 3; i++)
        if (levels[i] < 0 || levels[i] > to->key->high)
            return refuse_range(to, "each channel must be from ", 0, 255 * to->key->high);
    *(tl_color *)to->field = color;
    return true;
}

static bool read_choice(const assignment *to)
{
    _Static_assert(sizeof(tl_falloff) == sizeof(int), "enumerations are stored as ints");
    tl_list choices = {0};
    for (int i = 0; to->key->choices[i]; i++)
        if (tl_text_is(to->value, to->key->choices[i])) {
            memcpy(to->field, &i, sizeof i);
            return true;
        }
    for (int i = 0; to->key->choices[i]; i++)
        tl_list_add(&choices, to->key->choices[i]);
    return refuse(to, "it must be one of ", choices.text);
}

static bool read_switch(const assignment *to)
{
    const bool on = tl_text_is_any(to->value, (const char *[]){"true", "yes", "on", "1", NULL});
    if (!on && !tl_text_is_any(to->value, (const char *[]){"false", "no", "off", "0", NULL}))
        return refuse(to, "it must be true or false", "");
    *(bool *)to->field = on != to->key->is_negated;
    return true;
}

static bool read_name(const assignment *to)
{
    tl_loader *loader = to->loader;
    const char *name = tl_heap_copy(&loader->scratch, to->value.start, tl_text_length(to->value));
    if (!name)
        return false;
    if (to->key->type == TL_VALUE_TEXT) {
        *(tl_setting *)to->field = (tl_setting){name, to->entry->place};
        return true;
    }
    if (to->key->type == TL_VALUE_IMAGE) {
        *(tl_image_id *)to->field = (tl_image_id){0};
        return tl_same_name(name, "none") ||
               tl_add_scene_image(loader, (tl_setting){name, to->entry->place}, to->field);
    }
    const size_t index = to->key->type == TL_VALUE_ANCHOR ? tl_need_anchor(loader->scene, name)
                                                          : tl_need_group(loader->scene, name);
    *(size_t *)to->field = index + 1;
    return index != TL_NO_INDEX;
}

/* Takes "tiles" off the end of the value. Until there is a world, they are the map's own. */
static void take_unit(assignment *to, bool is_relative)
{
    tl_text unit = {to->value.end, to->value.end};
    while (unit.start > to->value.start && tl_is_letter(unit.start[-1]))
        unit.start--;
    const tl_world *world = to->loader->scene->world;
    const tl_vec2 size = world ? tl_world_get_def(world).tile_size : to->loader->map.tile_size;
    const bool is_place = world && to->key->unit == TL_UNIT_PLACE;
    if (to->key->unit && size.x != 0 &&
        tl_text_is_any(unit, (const char *[]){"tiles", "tile", NULL})) {
        to->value = tl_trim((tl_text){to->value.start, unit.start});
        to->scale = (tl_vec2){to->key->unit == TL_UNIT_HEIGHT ? size.y : size.x, size.y};
        if (is_place && !is_relative)
            to->origin = tl_world_get_def(world).origin;
    } else if (is_place) {
        to->to_floor = tl_transform_inverse(to->loader->scene->hints.projection);
        if (is_relative)
            to->to_floor.x = to->to_floor.y = 0;
    }
}

bool tl_read_value(tl_loader *loader, const tl_entry *entry, bool is_relative, void *field)
{
    assignment to = {loader, entry, entry->key, entry->value, {1, 1}, {0, 0}, .field = field};
    take_unit(&to, is_relative);
    switch (to.key->type) {
    case TL_VALUE_NUMBER:
        return read_floats(&to, 1, "it must be a number");
    case TL_VALUE_POINT:
        return read_floats(&to, 2, "it must be two numbers, such as 200 150");
    case TL_VALUE_SIZE:
        return read_floats(&to, 1, "it must be one number or two, such as 32 or 32 16");
    case TL_VALUE_CIRCLE:
        return read_floats(&to, 3, "it must be a centre and a radius, such as 320 220 20");
    case TL_VALUE_COLOR:
        return read_color(&to);
    case TL_VALUE_WHOLE:
        return read_whole(&to);
    case TL_VALUE_CHOICE:
        return read_choice(&to);
    case TL_VALUE_SWITCH:
        return read_switch(&to);
    case TL_VALUE_LAYERS:
        return read_layers(&to);
    case TL_VALUE_CURVE:
        return read_curve(&to);
    case TL_VALUE_RECT:
        return read_rect(&to);
    case TL_VALUE_POINTS:
        return read_points(&to, field);
    case TL_VALUE_PATH:
        return read_path(&to);
    case TL_VALUE_SPOTS:
    case TL_VALUE_ID:
    case TL_VALUE_PRESET:
    case TL_VALUE_INCLUDE:
        return true;
    default:
        return read_name(&to);
    }
}
