/* Finds the maps of a Tiled world, by name or by pattern, and reads them as one. */
#include "load/formats.h"
#include "load/tiled/pattern.h"
#include "load/tiled/tiled.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_MAPS = 16384,
    MAX_PATTERN_STEPS = 1 << 27
};

typedef struct world {
    tl_loader *loader;
    const tl_node *root;
    TL_ARRAY(tl_tiled) maps;
    size_t named_count;
    tl_list missing;
    TL_ARRAY(const char *) neighbours; /* the maps in its folder */
    bool out_of_memory;
    double steps_left;
} world;

/* As in Tiled, a map that has gone leaves a gap. */
static bool add_map(world *self, const char *name, tl_point offset)
{
    tl_loader *loader = self->loader;
    const tl_file_position place = self->root->place;
    if (self->named_count++ == MAX_MAPS)
        return tl_give_up(loader, place, "maps in the world", MAX_MAPS);
    const char *path = loader->refused ? NULL : tl_resolve_path(loader, place.path, name);
    const tl_node *root = path ? tl_tiled_read_file(loader, path, place, "map") : NULL;
    if (root)
        return TL_PUSH(&loader->scratch.allocator, &self->maps,
                       (tl_tiled){.root = root, .name = name, .offset = offset});
    tl_list_add(&self->missing, name);
    return loader->refusal.error.status == TL_CANNOT_READ && tl_clear_refusal(loader);
}

static tl_point get_pair(tl_loader *loader, const tl_node *node, const char *x, const char *y,
                         double otherwise)
{
    return (tl_point){tl_get_number(loader, node, x, otherwise),
                      tl_get_number(loader, node, y, otherwise)};
}

static void note_neighbour(void *user, const char *name)
{
    world *self = user;
    if (self->out_of_memory || !tl_is_map_name(name))
        return;
    tl_heap *heap = &self->loader->scratch;
    const char *copy = tl_heap_copy(heap, name, strlen(name));
    self->out_of_memory = !copy || !TL_PUSH(&heap->allocator, &self->neighbours, copy);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool list_neighbours(world *self)
{
    tl_loader *loader = self->loader;
    if (loader->def->open)
        return tl_refuse(loader, self->root->place,
                         "patterns need a folder to search, and the files come from a callback; "
                         "list the maps instead");
    const char *folder = tl_resolve_path(loader, self->root->place.path, "./");
    if (!folder || !tl_watch_folder(loader->scene->watch, loader->def, folder))
        return false;
    tl_visit_folder(folder, note_neighbour, self);
    if (self->neighbours.count)
        qsort((void *)self->neighbours.items, self->neighbours.count, sizeof(char *),
              compare_names);
    return !self->out_of_memory;
}

static double number_in(tl_text group)
{
    double number;
    return tl_parse_number(group, &number) ? TL_CLAMP(number, INT32_MIN, INT32_MAX) : 0;
}

static bool add_matches(world *self, const tl_node *node, tl_pattern *pattern)
{
    tl_loader *loader = self->loader;
    const char *text = tl_get_text(node, "regexp", "");
    const tl_point step = get_pair(loader, node, "multiplierX", "multiplierY", 1);
    const tl_point start = get_pair(loader, node, "offsetX", "offsetY", 0);
    if (!tl_read_pattern(text, pattern))
        return tl_refuse(loader, node->place,
                         "cannot use the regexp \"%.200s\": it needs just two groups, for x and y, "
                         "and no |",
                         text);
    for (size_t i = 0; i < self->neighbours.count && self->steps_left > 0; i++) {
        const char *name = self->neighbours.items[i];
        tl_text groups[2];
        if (tl_match_pattern(pattern, name, groups, &self->steps_left) &&
            !add_map(self, name,
                     tl_add(start, (tl_point){number_in(groups[0]) * step.x,
                                              number_in(groups[1]) * step.y})))
            return false;
    }
    return self->steps_left > 0 ||
           tl_refuse(loader, node->place, "the regexp \"%.200s\" takes too long to match", text);
}

static bool add_patterns(world *self)
{
    tl_pattern *pattern = tl_heap_take(&self->loader->scratch, 1, sizeof *pattern);
    if (!pattern || !list_neighbours(self))
        return false;
    TL_EACH_CHILD (node, self->root, "patterns")
        if (!add_matches(self, node, pattern))
            return false;
    return true;
}

bool tl_read_tiled_world(tl_loader *loader, const tl_node *root)
{
    world self = {loader, root, .steps_left = MAX_PATTERN_STEPS};
    TL_EACH_CHILD (node, root, "maps") {
        const char *name = tl_get_text(node, "fileName", NULL);
        if (!name)
            return tl_refuse(loader, node->place, "one of the world's maps has no fileName");
        if (!add_map(&self, name, get_pair(loader, node, "x", "y", 0)))
            return false;
    }
    if (tl_child(root, "patterns") && !add_patterns(&self))
        return false;
    if (!self.maps.count)
        return tl_refuse(loader, root->place, "the world has no maps%s%s",
                         *self.missing.text ? " that can be read: " : "", self.missing.text);
    if (!tl_tiled_read_maps(loader, self.maps.items, self.maps.count, root->place))
        return false;
    char *rule = loader->scene->wall_rule;
    if (*self.missing.text)
        snprintf(rule + strlen(rule), sizeof loader->scene->wall_rule - strlen(rule),
                 "; left out, as they cannot be read: %s", self.missing.text);
    return true;
}
