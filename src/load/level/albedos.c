/* Gives each cell the mean colour of its art, to bounce light in. */
#include "load/level/level.h"

/* What stands up or hangs overhead is not the surface that light falls on there. */
static bool lies_in_cell(const tl_scrap *scrap)
{
    return scrap->role != TL_ROLE_OVERHEAD &&
           (scrap->use == TL_USED_FLAT || scrap->use == TL_USED_LOW);
}

/* Clear if it has no art. */
static tl_rgba mean_color(const tl_level *level, size_t cell)
{
    uint64_t covered = 0;
    int sums[3] = {0, 0, 0};
    TL_EACH_SCRAP(scrap, level, cell)
    {
        const tl_swatch *swatch = tl_swatch_of(level, scrap);
        const uint64_t shown = lies_in_cell(scrap) ? swatch->opaque & ~covered : 0;
        covered |= shown;
        sums[0] += tl_count_samples(shown) * swatch->color.r;
        sums[1] += tl_count_samples(shown) * swatch->color.g;
        sums[2] += tl_count_samples(shown) * swatch->color.b;
    }
    const int count = TL_MAX(tl_count_samples(covered), 1);
    return (tl_rgba){(uint8_t)(sums[0] / count), (uint8_t)(sums[1] / count),
                     (uint8_t)(sums[2] / count), covered ? UINT8_MAX : 0};
}

/* Plain walls and those of the map's kinds alike take what [tile #] says. */
static void find_told_values(const tl_loader *loader, bool is_told[256])
{
    for (size_t i = 0; i < loader->sections.count; i++) {
        const tl_section *section = &loader->sections.items[i];
        is_told[TL_WALL] |= section->kind == TL_KIND_TILE && !strcmp(section->name, "#") &&
                            tl_find_entry(section, "albedo");
    }
    for (size_t i = 0; i < loader->map.terrain.kinds.count; i++) {
        const tl_tile_properties *kind = &loader->map.terrain.kinds.items[i];
        is_told[TL_FIRST_KIND + i] =
            kind->given & TL_GIVES_ALBEDO || (kind->def.kind == TL_TILE_WALL && is_told[TL_WALL]);
    }
}

bool tl_find_albedos(tl_level *level)
{
    tl_map *map = &level->loader->map;
    map->albedos = tl_heap_take(&level->loader->scratch, level->cell_count, sizeof *map->albedos);
    bool is_told[256] = {false};
    find_told_values(level->loader, is_told);
    for (size_t cell = 0; map->albedos && cell < level->cell_count; cell++)
        if (!is_told[map->tiles[cell]])
            map->albedos[cell] = mean_color(level, cell);
    return map->albedos;
}
