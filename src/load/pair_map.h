/* Finds a number by a pair of numbers in constant time. */
#pragma once

#include "load/heap.h"

/* All zeros is an empty table. */
typedef struct tl_pair_map {
    struct tl_pair_map_slot *slots;
    size_t count, capacity;
} tl_pair_map;

/* Adds numbers to a hash, whose two halves can serve as a pair. Start from 0. */
uint64_t tl_hash_numbers(uint64_t hash, const double *numbers, size_t count);

/* 0 if the pair is not there. */
uint32_t tl_pair_map_find(const tl_pair_map *table, uint32_t first, uint32_t second);

/* The pair must be new, and the value above 0. False if out of memory. */
bool tl_pair_map_add(tl_pair_map *table, tl_heap *heap, uint32_t first, uint32_t second,
                     uint32_t value);
