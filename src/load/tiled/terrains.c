/* Finds the tiles that Tiled's terrain brushes paint water with. */
#include "load/level/words.h"
#include "load/tiled/tiled.h"

/* A bit for each of a set's first colours, from 1, that is named as water is. */
static uint64_t find_water_colors(const tl_node *set)
{
    uint64_t colors = 0;
    int number = 0;
    TL_EACH_CHILD (color, set, set->is_json ? "colors" : "wangcolor")
        if (++number < 64 && tl_name_means(tl_get_text(color, "name", NULL), TL_MEANS_WATER))
            colors |= (uint64_t)1 << number;
    return colors;
}

static bool has_color(uint64_t colors, double number)
{
    return number >= 1 && number < 64 && colors >> (int)number & 1;
}

/* A tile's colours are one text with commas in XML, and a list of numbers in JSON. */
static bool uses_any(const tl_node *tile, uint64_t colors)
{
    TL_EACH_CHILD (part, tile, "wangid") {
        if (part->is_number && has_color(colors, part->number))
            return true;
        tl_text rest = tl_text_of(part->text ? part->text : "");
        for (double number; tl_take_number(&rest, &number); tl_take_char(&rest, ','))
            if (has_color(colors, number))
                return true;
    }
    return false;
}

/* A brush that is amiss is no reason to refuse a map, so this gives -1. */
static double find_id(const tl_node *tile)
{
    const tl_node *id = tl_child(tile, "tileid");
    double number = id && id->is_number ? id->number : -1;
    return id && id->text && !tl_parse_number(tl_text_of(id->text), &number) ? -1 : number;
}

bool tl_tiled_add_water_tiles(tl_tiled *map, const tl_node *node, tl_tileset *tileset)
{
    const tl_node *sets = node->is_json ? node : tl_child(node, "wangsets");
    TL_EACH_CHILD (set, sets, node->is_json ? "wangsets" : "wangset") {
        const uint64_t colors = find_water_colors(set);
        TL_EACH_CHILD (tile, set, set->is_json ? "wangtiles" : "wangtile") {
            const double id = find_id(tile);
            if (id >= 0 && id <= TL_CELL_ID && uses_any(tile, colors) &&
                !TL_TILED_PUSH(
                    map, &tileset->tiles,
                    (tl_tiled_tile){(uint32_t)id, .size = tileset->tile_size, .is_water = true}))
                return false;
        }
    }
    return true;
}
