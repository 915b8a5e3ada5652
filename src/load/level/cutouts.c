/* Copies parts of a level's art into atlases, as the pictures of billboards. */
#include "load/image.h"
#include "load/level/level.h"

enum {
    PAGE_SIDE = 2048,
    GAP = 1 /* between pictures, for hosts that filter them */
};

/* A picture that one or more billboards show. */
typedef struct picture {
    size_t page;
    tl_rect source;
    tl_box box; /* of its first use */
    size_t first_scrap, scrap_count;
    tl_sprite whole; /* it shows this if it has no scraps */
} picture;

typedef struct tl_cutter {
    TL_ARRAY(picture) pictures;
    tl_pair_map picture_numbers; /* from 1, by a hash of their scraps */
    TL_ARRAY(uint32_t) scraps;
    TL_ARRAY(tl_ivec2) page_sizes;
    tl_ivec2 next; /* the free place on the last page's last shelf */
} tl_cutter;

static uint64_t hash_picture(const tl_level *level, const uint32_t *scraps, size_t count,
                             tl_box box)
{
    uint64_t hash = tl_hash_numbers(0, (double[]){box.right - box.left, box.bottom - box.top}, 2);
    for (size_t i = 0; i < count; i++) {
        const tl_scrap *scrap = &level->scraps.items[scraps[i] & ~TL_ERASES];
        const tl_box cell = tl_box_of_scrap(level, scrap);
        const double fields[] = {scrap->swatch | (scraps[i] & TL_ERASES), cell.left - box.left,
                                 cell.top - box.top};
        hash = tl_hash_numbers(hash, fields, TL_COUNT_OF(fields));
    }
    return hash;
}

static bool find_room(tl_cutter *self, tl_heap *heap, picture *added)
{
    const tl_rect size = added->source;
    if (self->page_sizes.count && self->next.x + size.w > PAGE_SIDE)
        self->next = (tl_ivec2){0, self->page_sizes.items[self->page_sizes.count - 1].y + GAP};
    if (!self->page_sizes.count || self->next.y + size.h > PAGE_SIDE) {
        self->next = (tl_ivec2){0, 0};
        if (!TL_PUSH(&heap->allocator, &self->page_sizes, self->next))
            return false;
    }
    added->page = self->page_sizes.count - 1;
    added->source.x = self->next.x;
    added->source.y = self->next.y;
    tl_ivec2 *page = &self->page_sizes.items[added->page];
    *page =
        (tl_ivec2){TL_MAX(page->x, self->next.x + size.w), TL_MAX(page->y, self->next.y + size.h)};
    self->next.x += size.w + GAP;
    return true;
}

/* `added` needs only its box, and its scraps' count or its sprite. */
static const picture *need_picture(tl_level *level, uint64_t hash, picture added,
                                   const uint32_t *scraps)
{
    tl_heap *heap = &level->loader->scratch;
    if (!level->cutter)
        level->cutter = tl_heap_take(heap, 1, sizeof *level->cutter);
    tl_cutter *self = level->cutter;
    if (!self)
        return NULL;
    const uint32_t number =
        tl_pair_map_find(&self->picture_numbers, (uint32_t)(hash >> 32), (uint32_t)hash);
    if (number)
        return &self->pictures.items[number - 1];
    /* Only art with huge tiles is shrunk to fit. */
    const tl_box box = added.box;
    const size_t count = added.scrap_count;
    added.source = (tl_rect){.w = (int)tl_clamp(box.right - box.left, 1, PAGE_SIDE),
                             .h = (int)tl_clamp(box.bottom - box.top, 1, PAGE_SIDE)};
    added.first_scrap = self->scraps.count;
    const double area = (double)added.source.w * added.source.h;
    if (!tl_charge_work(level->loader, level->place,
                        4 * (area + (double)count * tl_min(area, level->cell.x * level->cell.y))))
        return NULL;
    for (size_t i = 0; i < count; i++)
        if (!TL_PUSH(&heap->allocator, &self->scraps, scraps[i]))
            return NULL;
    return find_room(self, heap, &added) && TL_PUSH(&heap->allocator, &self->pictures, added) &&
                   tl_pair_map_add(&self->picture_numbers, heap, (uint32_t)(hash >> 32),
                                   (uint32_t)hash, (uint32_t)self->pictures.count)
               ? &self->pictures.items[self->pictures.count - 1]
               : NULL;
}

/* `box` is measured from the foot, which is in the map's own pixels. */
static bool add_billboard(tl_level *level, const picture *found, tl_box box, tl_point foot,
                          tl_billboard_def def)
{
    tl_loader *loader = level->loader;
    tl_map *map = &loader->map;
    if (map->billboards.count == TL_MAX_LOAD_ITEMS) {
        level->lost_billboards++;
        return true;
    }
    const tl_vec2 size = tl_world_tile_size(loader, map->tile_size);
    const tl_point scale = {size.x / level->cell.x, size.y / level->cell.y};
    def.image.value = found->page; /* until the page has an image */
    def.source = found->source;
    def.position = (tl_vec2){(float)(foot.x * scale.x), (float)(foot.y * scale.y)};
    def.size = (tl_vec2){(float)((box.right - box.left) * scale.x),
                         (float)((box.bottom - box.top) * scale.y)};
    def.offset =
        (tl_vec2){(float)((box.left + box.right) / 2 * scale.x), (float)(box.bottom * scale.y)};
    if (def.base > 0)
        def.base *= (float)scale.x;
    return TL_PUSH(&loader->scratch.allocator, &map->billboards, def);
}

bool tl_add_cutout(tl_level *level, const uint32_t *scraps, size_t count, tl_box box, tl_point foot,
                   tl_billboard_def def)
{
    const tl_vec2 origin = level->loader->map.origin;
    box = (tl_box){floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom)};
    const picture *found = need_picture(level, hash_picture(level, scraps, count, box),
                                        (picture){.box = box, .scrap_count = count}, scraps);
    return found && add_billboard(level, found, tl_box_moved(box, tl_times(foot, -1)),
                                  tl_add(foot, (tl_point){origin.x, origin.y}), def);
}

bool tl_add_whole_cutout(tl_level *level, const tl_sprite *sprite, tl_point foot,
                         tl_billboard_def def)
{
    const tl_frect place = sprite->place;
    const tl_rect source = sprite->source;
    const tl_rgba tint = sprite->tint;
    picture own = {.box = {0, 0, source.w, source.h}, .whole = *sprite};
    const double fields[] = {sprite->image,  source.x,      source.y, source.w, source.h,
                             tint.r,         tint.g,        tint.b,   tint.a,   sprite->transpose,
                             sprite->flip_x, sprite->flip_y};
    if (sprite->transpose)
        own.box = (tl_box){0, 0, source.h, source.w};
    const picture *found =
        need_picture(level, tl_hash_numbers(1, fields, TL_COUNT_OF(fields)), own, NULL);
    const tl_point shown = tl_transform_point(&level->loader->map.projection, foot);
    return found && add_billboard(level, found,
                                  tl_box_moved((tl_box){0, 0, place.w, place.h},
                                               tl_sub((tl_point){place.x, place.y}, shown)),
                                  foot, def);
}

static void paint_whole(const tl_level *level, const picture *into, const tl_pixels *page)
{
    const tl_rect source = into->source;
    tl_sprite sprite = into->whole;
    sprite.place = (tl_frect){0, 0, (float)source.w, (float)source.h};
    for (int y = 0; y < source.h; y++) {
        tl_rgba *row = (tl_rgba *)tl_pixel_row(page, source.y + y) + source.x;
        for (int x = 0; x < source.w; x++)
            row[x] =
                tl_sample_sprite(&level->loader->scene->art, &sprite, (tl_point){x + 0.5, y + 0.5});
    }
}

static void paint_scrap(const tl_level *level, const picture *into, uint32_t number,
                        const tl_pixels *page)
{
    const tl_scrap *scrap = &level->scraps.items[number & ~TL_ERASES];
    const tl_box box = into->box;
    const tl_box cell =
        tl_box_moved(tl_box_of_scrap(level, scrap), (tl_point){-box.left, -box.top});
    const tl_rect source = into->source;
    const tl_point step = {(box.right - box.left) / source.w, (box.bottom - box.top) / source.h};
    const int left = tl_floor_within(cell.left / step.x + 0.5, 0, source.w),
              right = tl_floor_within(cell.right / step.x + 0.5, 0, source.w),
              bottom = tl_floor_within(cell.bottom / step.y + 0.5, 0, source.h);
    for (int y = tl_floor_within(cell.top / step.y + 0.5, 0, source.h); y < bottom; y++) {
        tl_rgba *row = (tl_rgba *)tl_pixel_row(page, source.y + y) + source.x;
        for (int x = left; x < right; x++) {
            const tl_rgba color = tl_sample_sprite(
                &level->loader->scene->art, &tl_swatch_of(level, scrap)->sprite,
                (tl_point){(x + 0.5) * step.x - cell.left, (y + 0.5) * step.y - cell.top});
            if (number & TL_ERASES)
                row[x].a = (uint8_t)(row[x].a * (255 - color.a) / 255);
            else if (color.a >= row[x].a)
                row[x] = color;
        }
    }
}

bool tl_finish_cutouts(tl_level *level)
{
    const tl_cutter *self = level->cutter;
    tl_loader *loader = level->loader;
    for (size_t page = 0, next = 0; self && page < self->page_sizes.count; page++) {
        const tl_ivec2 size = self->page_sizes.items[page];
        tl_scene_image *image = tl_add_atlas(loader, level->place, size);
        if (!image)
            return false;
        const tl_pixels *pixels = &image->bitmap.pixels;
        for (; next < self->pictures.count && self->pictures.items[next].page == page; next++) {
            const picture *each = &self->pictures.items[next];
            if (!each->scrap_count)
                paint_whole(level, each, pixels);
            for (size_t i = 0; i < each->scrap_count; i++)
                paint_scrap(level, each, self->scraps.items[each->first_scrap + i], pixels);
        }
        image->digest = tl_digest_bytes(pixels->data, (size_t)pixels->pitch * (size_t)size.y);
    }
    return true;
}
