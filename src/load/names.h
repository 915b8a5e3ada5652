/* Finds an index by its name in constant time. */
#pragma once

#include "load/heap.h"

#define TL_NO_INDEX SIZE_MAX

/* All zeros is an empty table that tells letter case apart. */
typedef struct tl_names {
    bool ignore_case;
    struct tl_name_slot *slots;
    size_t count, capacity;
} tl_names;

/* The same under every locale and in any letter case. */
uint32_t tl_hash_name(const char *name);

/* TL_NO_INDEX if the name is not there. */
size_t tl_names_find(const tl_names *names, const char *name);

/* Does not copy the name. One that is already there keeps its index. False if out of memory. */
bool tl_names_add(tl_names *names, tl_heap *heap, const char *name, size_t index);
