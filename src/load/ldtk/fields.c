/* Reads the kinds of field that every part of an LDtk file uses. */
#include "load/ldtk/ldtk.h"

const char *const tl_ldtk_tile_lists[] = {"autoLayerTiles", "gridTiles"};

tl_point tl_ldtk_get_pair(tl_loader *loader, const tl_node *node, const char *name,
                          double otherwise)
{
    const tl_node *first = tl_child(node, name);
    return (tl_point){tl_as_number(loader, first, otherwise),
                      tl_as_number(loader, tl_next_namesake(first), otherwise)};
}

const tl_node *tl_ldtk_find_definition(const tl_ldtk_level *self, const char *kind,
                                       const tl_node *user, const char *uid_name)
{
    const double uid = tl_get_number(self->loader, user, uid_name, -1);
    TL_EACH_CHILD (definition, tl_child(self->project, "defs"), kind)
        if (!tl_charge_work(self->loader, user->place, 16) ||
            tl_get_number(self->loader, definition, "uid", -2) == uid)
            return definition;
    return NULL;
}

/* How far from its cell a tile of another size is drawn. A flip mirrors it within the cell. */
static double pivot_offset(double pivot, bool is_flipped, int cell_size, int tile_size)
{
    return (is_flipped ? 1 - pivot : pivot) * (cell_size - tile_size);
}

tl_ldtk_tile tl_ldtk_read_tile(tl_loader *loader, const tl_ldtk_layer *layer, const tl_node *tile,
                               int size)
{
    const int64_t flips = tl_get_whole(loader, tile, "f", 0, 3, 0);
    const double id = tl_get_number(loader, tile, "t", -1);
    tl_point at = tl_add(tl_ldtk_get_pair(loader, tile, "px", 0), layer->offset);
    at.x += pivot_offset(layer->tile_pivot.x, flips & 1, layer->cell_size, size);
    at.y += pivot_offset(layer->tile_pivot.y, flips & 2, layer->cell_size, size);
    return (tl_ldtk_tile){at, (flips & 1 ? TL_CELL_FLIP_X : 0) | (flips & 2 ? TL_CELL_FLIP_Y : 0),
                          id >= 0 && id <= TL_CELL_ID ? (int64_t)id : -1};
}
