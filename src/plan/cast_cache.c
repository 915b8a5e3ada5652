#include "plan/cast_cache.h"

#include "cast/placing.h"
#include "world/faces.h"

#define BYTES_PER_ENTRY 512
#define FEWEST_BYTES (1 << 20)
#define MOST_PROBES 8

/* A frame may need only a few lights, so any that one of these needed counts as in use. */
#define RECENT_FRAMES 8

/* All that a lit area depends on, but for the tiles and occluders. It has no padding. */
typedef struct cache_key {
    tl_box box;
    tl_point inset;
    double tolerance, pixel;
    tl_point position;
    tl_vec2 offset;
    float radius, height, source_radius, length, direction, cone;
    uint32_t layers, mode;
} cache_key;

typedef struct tl_cache_entry {
    const tl_light_def *light;
    uint64_t claimed, traced; /* the last frames in which it was */
    uint64_t reshaped;        /* the world's count, when it was last traced */
    const tl_lit_area *lit;   /* or NULL */
    size_t bytes;
    cache_key key;
} entry;

/* Starts afresh. */
static bool grow(tl_cast_cache *cache, const tl_allocator *allocator, size_t lights,
                 size_t least_bytes)
{
    size_t capacity = 64;
    while (capacity < 2 * lights)
        capacity *= 2;
    const size_t bytes = TL_MAX(capacity * BYTES_PER_ENTRY, TL_MAX(least_bytes, FEWEST_BYTES));
    tl_cache_release(cache, allocator);
    cache->entries = tl_allocate(allocator, 1, capacity * sizeof(entry) + bytes);
    if (cache->entries) {
        cache->capacity = capacity;
        cache->store = (tl_arena){.block = (char *)(cache->entries + capacity), .size = bytes};
    }
    return cache->entries;
}

/* The store takes nothing back. Once full, it starts again if it is mostly stale, and else grows.
 */
static bool make_room(tl_cast_cache *cache, const tl_allocator *allocator)
{
    size_t live = 0;
    for (const entry *e = cache->entries; e < cache->entries + cache->capacity; e++)
        live += e->lit && e->traced + RECENT_FRAMES > cache->frame ? e->bytes : 0;
    const size_t size = cache->store.size;
    if (live >= size / 2)
        return size == TL_CACHE_MOST_BYTES ||
               grow(cache, allocator, cache->capacity / 2, TL_MIN(4 * size, TL_CACHE_MOST_BYTES));
    for (entry *e = cache->entries; e < cache->entries + cache->capacity; e++)
        e->lit = NULL;
    tl_arena_reset(&cache->store);
    return true;
}

bool tl_cache_begin_frame(tl_cast_cache *cache, const tl_world *world)
{
    const size_t lights = TL_MIN(world->lights.count, TL_CACHE_MOST_LIGHTS);
    if (2 * lights > cache->capacity && !grow(cache, &world->allocator, lights, cache->store.size))
        return false;
    if (tl_arena_ran_out(&cache->store) && !make_room(cache, &world->allocator))
        return false;
    cache->reshaped_before = cache->reshaped;
    cache->reshaped = world->changes.reshaped;
    cache->frame++;
    if (cache->reshaped - cache->reshaped_before > TL_CHANGES_KEPT)
        cache->reshaped_before = cache->reshaped;
    return true;
}

void tl_cache_index_changes(tl_cast_cache *cache, const tl_world *world, tl_arena *arena)
{
    cache->changes = (tl_box_index){0};
    for (uint64_t change = cache->reshaped_before; change < cache->reshaped; change++)
        TL_APPEND(arena, &cache->changes.boxes, world->changes.areas[change % TL_CHANGES_KEPT]);
    tl_index_boxes(&cache->changes, arena);
}

/* With `or_free`, the entry that has been idle longest will do if the light has none. */
static entry *find(const tl_cast_cache *cache, const tl_light_def *light, bool or_free)
{
    const size_t start = (uintptr_t)light / sizeof *light;
    entry *idle = NULL;
    for (size_t probe = 0; cache->capacity && probe < MOST_PROBES; probe++) {
        entry *e = &cache->entries[(start + probe * probe) & (cache->capacity - 1)];
        if (e->light == light)
            return e;
        if (or_free && e->claimed < (idle ? idle->claimed : cache->frame))
            idle = e;
    }
    return idle;
}

void tl_cache_claim(tl_cast_cache *cache, const tl_light_def *light)
{
    entry *e = find(cache, light, true);
    if (e) {
        e->light = light;
        e->claimed = cache->frame;
    }
}

static cache_key key_of(const tl_caster *caster, const tl_light_def *light, tl_box box)
{
    const bool is_aimed = light->cone < 180 || light->length > 0;
    return (cache_key){
        .box = box,
        .inset = caster->inset,
        .tolerance = caster->tolerance,
        .pixel = caster->pixel,
        .position = tl_hang_light(caster->world, light).foot,
        .offset = light->offset,
        .radius = light->radius,
        .height = light->height,
        .source_radius = light->source_radius,
        .length = light->length,
        .direction = is_aimed ? light->direction : 0,
        .cone = is_aimed ? light->cone : 0,
        .layers = light->layers,
        .mode = light->mode,
    };
}

static void store(tl_cast_cache *cache, entry *e, const tl_lit_area *lit)
{
    e->bytes = tl_lit_area_size(lit);
    e->lit = tl_copy_lit_area(lit, tl_arena_take(&cache->store, 1, e->bytes));
}

/* Whether an edit since the entry was traced is near enough to matter. */
static bool is_disturbed(const tl_cast_cache *cache, const entry *e, const tl_caster *caster,
                         tl_found *found)
{
    if (e->reshaped == cache->reshaped || cache->reshaped - e->reshaped > TL_CHANGES_KEPT)
        return e->reshaped != cache->reshaped;
    const tl_box reach = tl_box_grown(tl_reach_of_light(caster->world, e->light),
                                      e->light->source_radius + TL_EDIT_MARGIN_PX);
    /* The index has only the latest, and this light may have been dark or not needed for a while.
     */
    for (uint64_t change = e->reshaped; change < cache->reshaped_before; change++)
        if (tl_boxes_overlap(caster->world->changes.areas[change % TL_CHANGES_KEPT], reach))
            return true;
    tl_search_boxes(&cache->changes, reach, found, caster->arena);
    return found->count || tl_arena_ran_out(caster->arena);
}

const tl_lit_area *tl_cache_cast(tl_cast_cache *cache, tl_caster *caster, const tl_light_def *light,
                                 tl_box box, tl_found *found)
{
    entry *e = find(cache, light, false);
    bool is_still = false;
    if (e) {
        const cache_key key = key_of(caster, light, box);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): -0 for 0 only costs a cast. */
        is_still = e->traced && memcmp(&key, &e->key, sizeof key) == 0 &&
                   !is_disturbed(cache, e, caster, found);
        e->key = key;
        e->traced = cache->frame;
        e->reshaped = cache->reshaped;
        if (is_still && e->lit)
            return e->lit;
        e->lit = NULL;
    }
    tl_cast_light(caster, light, box);
    /* A light that moves would only fill the store, so one is kept from its second frame at rest.
     */
    if (is_still && !tl_arena_ran_out(caster->arena))
        store(cache, e, &caster->lit);
    return &caster->lit;
}

void tl_cache_release(tl_cast_cache *cache, const tl_allocator *allocator)
{
    tl_release(allocator, cache->entries);
    *cache = (tl_cast_cache){0};
}
