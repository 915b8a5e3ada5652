/* One tree for XML and JSON, so that a format's logic is written once. */
#pragma once

#include "load/file.h"

/*
 * An XML element or attribute, or a member of a JSON object. The items of a JSON array are
 * siblings that share the array's name, and null is left out.
 */
typedef struct tl_node {
    const char *name;
    char *text; /* NULL if it has none; JSON's true and false are text */
    double number;
    bool is_number, is_json, in_array;
    bool starts_array;      /* so that arrays in an array can be told apart */
    tl_file_position place; /* JSON has no lines */
    struct tl_node *child, *next;
} tl_node;

/* A node in the scratch heap, with copies of its name and of `text`, whose start may be NULL. */
tl_node *tl_make_node(tl_loader *loader, tl_file_position place, const char *name, tl_text text);
bool tl_check_depth(tl_loader *loader, tl_file_position place, int depth);

#define TL_UNKNOWN_JSON "this kind of JSON is not read: it is not from Tiled, LDtk or Universal VTT"

/* Both release the file's bytes. Grids of tile numbers come out as comma-separated text. */
tl_node *tl_parse_xml(tl_loader *loader, tl_file *file);
tl_node *tl_parse_json(tl_loader *loader, tl_file *file);

/* The first child of that name, and the next sibling of the same name. Both take and give NULL. */
tl_node *tl_child(const tl_node *node, const char *name);
tl_node *tl_next_namesake(const tl_node *node);

#define TL_EACH_CHILD(item, node, name)                                                            \
    for (tl_node *item = tl_child(node, name); item; (item) = tl_next_namesake(item)) /* NOLINT */

/* The text of a child, or `otherwise` if that is absent or empty. */
const char *tl_get_text(const tl_node *node, const char *name, const char *otherwise);

bool tl_is_true(const tl_node *value);
bool tl_get_flag(const tl_node *node, const char *name, bool otherwise);

/* The readers below refuse a bad value and return a harmless one, so check `loader->refused`. */
#define TL_MAX_FILE_NUMBER 1e12
double tl_as_number(tl_loader *loader, const tl_node *value, double otherwise);
double tl_get_number(tl_loader *loader, const tl_node *node, const char *name, double otherwise);

/* A whole number from `low` to `high`. If `otherwise` is TL_REQUIRED, it must be there. */
#define TL_REQUIRED INT64_MIN
int64_t tl_get_whole(tl_loader *loader, const tl_node *node, const char *name, int64_t low,
                     int64_t high, int64_t otherwise);

tl_rgba tl_get_color(tl_loader *loader, const tl_node *node, const char *name, tl_rgba otherwise);
