/* Builds a tree of nodes from JSON, with jansson. */
#include "load/node.h"

#include <jansson.h>

static bool is_number_part(char c)
{
    return tl_is_digit(c) || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E';
}

static char *skip_space(char *c)
{
    while (tl_is_space(*c))
        c++;
    return c;
}

/* The ']' of an array that holds only numbers, or NULL. */
static char *find_end_of_numbers(char *c)
{
    for (;; c++) {
        for (c = skip_space(c); is_number_part(*c);)
            c++;
        c = skip_space(c);
        if (*c != ',')
            return *c == ']' ? c : NULL;
    }
}

/*
 * Rewrites [1, 2] as "1,2" in place. Its line ends move after it, so that errors on later lines
 * keep their line numbers.
 */
static void quote_array(char *open, const char *close)
{
    size_t line_ends = 0;
    char *out = open;
    *out++ = '"';
    for (const char *c = open + 1; c < close; c++) {
        line_ends += *c == '\n';
        if (!tl_is_space(*c))
            *out++ = *c;
    }
    *out++ = '"';
    memset(out, ' ', (size_t)(close + 1 - out));
    memset(out, '\n', line_ends);
}

/*
 * Turns each grid of tile numbers into one string, because jansson allocates every number
 * separately. On a map of 1024 x 1024 tiles, jansson alone would take three times the time and four
 * times the memory that the whole load does.
 */
static void quote_grids(char *c)
{
    while ((c = strchr(c, '"'))) {
        const char *key = c;
        for (c += 1 + strcspn(c + 1, "\"\\"); *c == '\\' && c[1];)
            c += 2 + strcspn(c + 2, "\"\\");
        if (*c != '"')
            return;
        c = skip_space(c + 1);
        if (*c != ':' ||
            (strncmp(key, "\"data\"", 6) != 0 && strncmp(key, "\"intGridCsv\"", 12) != 0))
            continue;
        c = skip_space(c + 1);
        char *close = *c == '[' ? find_end_of_numbers(c + 1) : NULL;
        if (close) {
            quote_array(c, close);
            c = close + 1;
        }
    }
}

typedef struct converter {
    tl_loader *loader;
    tl_file_position place;
} converter;

static tl_text text_of(const json_t *value)
{
    if (json_is_boolean(value))
        return tl_text_of(json_is_true(value) ? "true" : "false");
    const char *text = json_string_value(value);
    return (tl_text){text, text ? text + json_string_length(value) : NULL};
}

/* Puts the value's nodes at `tail`, and returns the new tail. */
static tl_node **append(const converter *self, tl_node **tail, const char *name, json_t *value,
                        bool in_array, int depth)
{
    if (!tl_check_depth(self->loader, self->place, depth))
        return NULL;
    if (json_is_array(value) || json_is_null(value)) {
        tl_node *const *first = tail;
        for (size_t i = 0; tail && i < json_array_size(value); i++)
            tail = append(self, tail, name, json_array_get(value, i), true, depth + in_array);
        if (*first)
            (*first)->starts_array = true;
        return tail;
    }
    tl_node *node = *tail = tl_make_node(self->loader, self->place, name, text_of(value));
    if (!node)
        return NULL;
    node->is_json = true;
    node->in_array = in_array;
    node->is_number = json_is_number(value);
    node->number = json_number_value(value);
    tail = &node->child;
    for (void *at = json_object_iter(value); tail && at; at = json_object_iter_next(value, at))
        tail = append(self, tail, json_object_iter_key(at), json_object_iter_value(at), false,
                      depth + 1);
    return tail ? &node->next : NULL;
}

tl_node *tl_parse_json(tl_loader *loader, tl_file *file)
{
    if (!tl_check_is_text(loader, file))
        return NULL;
    quote_grids(file->bytes);
    const tl_text text = tl_file_text(file);
    json_error_t error;
    json_t *value = json_loadb(text.start, tl_text_length(text), JSON_DECODE_INT_AS_REAL, &error);
    tl_release_file(loader, file);
    tl_node *root = NULL;
    if (!value)
        tl_refuse(loader, (tl_file_position){file->place.path, TL_MAX(error.line, 0)},
                  "invalid JSON: %s", error.text);
    else if (!json_is_object(value))
        tl_refuse(loader, file->place, TL_UNKNOWN_JSON);
    else if (!append(&(converter){loader, file->place}, &root, "file", value, false, 1))
        root = NULL;
    json_decref(value);
    return root;
}
