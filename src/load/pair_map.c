/* A hash table of pairs of numbers, with linear probing. */
#include "load/pair_map.h"

#include <string.h>

#include <assert.h>

typedef struct tl_pair_map_slot {
    uint32_t first, second, value;
} slot;

/* The slot that holds the pair, or the empty one where it belongs. */
static slot *slot_for(const tl_pair_map *table, uint32_t first, uint32_t second)
{
    const uint64_t golden = 0x9e3779b97f4a7c15u;
    for (uint64_t hash = (first * golden + second) * golden >> 32;; hash++) {
        slot *found = &table->slots[hash & (table->capacity - 1)];
        if (!found->value || (found->first == first && found->second == second))
            return found;
    }
}

uint32_t tl_pair_map_find(const tl_pair_map *table, uint32_t first, uint32_t second)
{
    return table->count ? slot_for(table, first, second)->value : 0;
}

static bool grow(tl_pair_map *table, tl_heap *heap)
{
    tl_pair_map grown = {.count = table->count, .capacity = TL_MAX(16, 2 * table->capacity)};
    grown.slots = tl_heap_take(heap, grown.capacity, sizeof(slot));
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < table->capacity; i++)
        if (table->slots[i].value)
            *slot_for(&grown, table->slots[i].first, table->slots[i].second) = table->slots[i];
    tl_release(&heap->allocator, table->slots);
    *table = grown;
    return true;
}

bool tl_pair_map_add(tl_pair_map *table, tl_heap *heap, uint32_t first, uint32_t second,
                     uint32_t value)
{
    assert(value > 0 && !tl_pair_map_find(table, first, second));
    if (2 * table->count >= table->capacity && !grow(table, heap))
        return false;
    *slot_for(table, first, second) = (slot){first, second, value};
    table->count++;
    return true;
}

uint64_t tl_hash_numbers(uint64_t hash, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const double number = numbers[i] + 0.0; /* so that -0 is 0 */
        uint64_t bits;
        memcpy(&bits, &number, sizeof bits);
        hash = (hash + (bits ^ bits >> 32) + 1) * 0x9e3779b97f4a7c15u;
        hash ^= hash >> 29;
    }
    return hash;
}
