#include "cast/lit_area.h"

#include <string.h>

#define SIZE_OF(array) ((array).count * sizeof(array).items[0])

size_t tl_lit_area_size(const tl_lit_area *lit)
{
    return sizeof *lit + SIZE_OF(lit->sources) + SIZE_OF(lit->low_edges) + SIZE_OF(lit->fans) +
           SIZE_OF(lit->edges) + SIZE_OF(lit->corners) + SIZE_OF(lit->regions) +
           SIZE_OF(lit->fences.list) + SIZE_OF(lit->fences.things) + SIZE_OF(lit->surfaces);
}

static void *copy_array(char **room, const void *items, size_t size)
{
    void *copy = size ? memcpy(*room, items, size) : NULL;
    *room += size;
    return copy;
}

const tl_lit_area *tl_copy_lit_area(const tl_lit_area *lit, void *memory)
{
    char *room = memory;
    if (!room)
        return NULL;
    tl_lit_area *copy = copy_array(&room, lit, sizeof *lit);
    copy->sources.items = copy_array(&room, lit->sources.items, SIZE_OF(lit->sources));
    copy->low_edges.items = copy_array(&room, lit->low_edges.items, SIZE_OF(lit->low_edges));
    copy->fans.items = copy_array(&room, lit->fans.items, SIZE_OF(lit->fans));
    copy->edges.items = copy_array(&room, lit->edges.items, SIZE_OF(lit->edges));
    copy->corners.items = copy_array(&room, lit->corners.items, SIZE_OF(lit->corners));
    copy->regions.items = copy_array(&room, lit->regions.items, SIZE_OF(lit->regions));
    copy->fences.list.items = copy_array(&room, lit->fences.list.items, SIZE_OF(lit->fences.list));
    copy->fences.things.items =
        copy_array(&room, lit->fences.things.items, SIZE_OF(lit->fences.things));
    copy->surfaces.items = copy_array(&room, lit->surfaces.items, SIZE_OF(lit->surfaces));
    return copy;
}
