/* Finds the walls of an LDtk level. */
#include "load/ldtk/ldtk.h"
#include "load/level/rules.h"
#include "load/wall_layers.h"

#include <stdlib.h>

static const char *const wall_values[] = {"wall", "walls", NULL};
static const char *const open_values[] = {"ladder", "water", "lava", NULL};
static const char *const no_values[] = {NULL};

static bool value_is_named(const tl_node *value, const char *const *names)
{
    return tl_text_is_any(tl_text_of(tl_get_text(value, "identifier", "")), names);
}

static bool has_wall_values(const tl_ldtk_layer *layer)
{
    TL_EACH_CHILD (value, layer->definition, "intGridValues")
        if (value_is_named(value, wall_values))
            return true;
    return false;
}

/* By the user's choice if there is one, else by `rule`, else by the names of values. */
static bool choose_layers(tl_ldtk_level *self, const tl_name_rule *rule, const char *description)
{
    const char *chosen = self->loader->settings.wall_layer.text;
    tl_list names = {0};
    for (size_t i = 0; i < self->layers.count; i++) {
        tl_ldtk_layer *layer = &self->layers.items[i];
        if (chosen)
            layer->is_wall = !layer->is_entities && tl_same_name(layer->name, chosen);
        else if (layer->is_int_grid)
            layer->is_wall = rule ? rule->matches(layer->name) : has_wall_values(layer);
        if (layer->is_wall)
            tl_list_add(&names, layer->name);
    }
    self->named_values_are_walls = !chosen && !rule;
    self->value_names = chosen ? no_values : rule ? open_values : wall_values;
    tl_set_wall_rule(self->loader, "layers %s: %s", description, names.text);
    return *names.text;
}

static bool choose_walls(tl_ldtk_level *self)
{
    const bool is_chosen = self->loader->settings.wall_layer.text;
    if (choose_layers(self, NULL, is_chosen ? "chosen by name" : "with values named wall"))
        return true;
    for (size_t i = 0; !is_chosen && i < TL_COUNT_OF(tl_wall_name_rules); i++)
        if (choose_layers(self, &tl_wall_name_rules[i], tl_wall_name_rules[i].description))
            return true;
    tl_list names = {0};
    for (size_t i = 0; i < self->layers.count; i++)
        if (!self->layers.items[i].is_entities)
            tl_list_add(&names, self->layers.items[i].name);
    return tl_ask_for_walls(self->loader, &names,
                            self->level_count > 1 ? &self->level_names : NULL);
}

static int compare_values(const void *a, const void *b)
{
    const uint32_t left = *(const uint32_t *)a, right = *(const uint32_t *)b;
    return (left > right) - (left < right);
}

static bool list_named_values(tl_ldtk_level *self, const tl_ldtk_layer *layer)
{
    self->named_values.count = 0;
    int64_t position = 0; /* old projects give no value, and use this */
    TL_EACH_CHILD (value, layer->definition, "intGridValues") {
        const int64_t number = tl_get_whole(self->loader, value, "value", 0, INT32_MAX, ++position);
        if (value_is_named(value, self->value_names) &&
            !TL_PUSH(&self->loader->scratch.allocator, &self->named_values, (uint32_t)number))
            return false;
    }
    if (self->named_values.count)
        qsort(self->named_values.items, self->named_values.count, sizeof(uint32_t), compare_values);
    return true;
}

static bool is_wall_value(const tl_ldtk_level *self, uint32_t value)
{
    const bool is_named = value && self->named_values.count &&
                          bsearch(&value, self->named_values.items, self->named_values.count,
                                  sizeof value, compare_values);
    return value && is_named == self->named_values_are_walls;
}

static bool read_int_grid(tl_ldtk_level *self, const tl_ldtk_layer *layer, uint8_t *solid)
{
    tl_loader *loader = self->loader;
    if (!list_named_values(self, layer))
        return false;
    tl_node *csv = tl_child(layer->node, "intGridCsv");
    if (!csv) {
        const int64_t last = (int64_t)layer->columns * layer->rows - 1;
        TL_EACH_CHILD (cell, layer->node, "intGrid") {
            const int64_t index = tl_get_whole(loader, cell, "v", -1, INT32_MAX, TL_REQUIRED);
            solid[tl_get_whole(loader, cell, "coordId", 0, last, TL_REQUIRED)] =
                is_wall_value(self, (uint32_t)(index + 1));
        }
        return !loader->refused;
    }
    if (!tl_cells_begin(&self->cells, layer->name, NULL, csv, layer->columns, layer->rows))
        return false;
    for (int row = 0; row < layer->rows; row++) {
        const uint32_t *values = tl_cells_next_row(&self->cells);
        if (!values)
            return false;
        for (int column = 0; column < layer->columns; column++)
            *solid++ = is_wall_value(self, values[column]);
    }
    return tl_cells_end(&self->cells);
}

/* The cell that holds a coordinate of a layer, or -1. */
static ptrdiff_t cell_at(double pixels, int cell_size, int cell_count)
{
    const double cell = pixels / cell_size;
    return cell >= 0 && cell < cell_count ? (ptrdiff_t)cell : -1;
}

static bool read_tile_cells(tl_loader *loader, const tl_ldtk_layer *layer, uint8_t *solid)
{
    for (size_t i = 0; i < TL_COUNT_OF(tl_ldtk_tile_lists); i++) {
        TL_EACH_CHILD (tile, layer->node, tl_ldtk_tile_lists[i]) {
            const tl_point at = tl_ldtk_get_pair(loader, tile, "px", -1);
            const ptrdiff_t column = cell_at(at.x, layer->cell_size, layer->columns);
            const ptrdiff_t row = cell_at(at.y, layer->cell_size, layer->rows);
            if (column >= 0 && row >= 0)
                solid[row * layer->columns + column] = true;
        }
    }
    return !loader->refused;
}

/* A layer whose cells do not divide into the grid's is outlined, a run of cells at a time. */
static void add_runs(tl_ldtk_level *self, const tl_ldtk_layer *layer, const uint8_t *solid)
{
    const double size = layer->cell_size;
    tl_tile_properties wall = {.def.kind = TL_TILE_WALL};
    tl_override_properties(&wall, &layer->properties);
    for (int row = 0; row < layer->rows; row++, solid += layer->columns) {
        for (int column = 0; column < layer->columns; column++) {
            const int first = column;
            while (column < layer->columns && solid[column])
                column++;
            if (column == first)
                continue;
            const tl_box run = {first * size, row * size, column * size, (row + 1) * size};
            tl_outlines_add_box(&self->builder.drawn, tl_box_moved(run, layer->offset));
            tl_builder_add_object(&self->builder, wall, true, false);
        }
    }
}

/*
 * Makes a grid cell solid if its centre is in a solid cell of the layer. Cells just off the grid
 * count too, since the layer's offset may shift them partly onto it.
 */
static bool place_cells(tl_ldtk_level *self, const tl_ldtk_layer *layer, const uint8_t *solid)
{
    const tl_map *map = &self->loader->map;
    tl_wall_tile wall = {layer->properties, .is_solid = true};
    wall.is_chosen = layer->cell_size % (int)map->tile_size.x == 0;
    if (wall.is_chosen)
        tl_builder_split_offset(&self->builder, layer->offset, &wall.shift);
    else
        add_runs(self, layer, solid);
    const uint32_t number = tl_builder_define_tile(&self->builder, wall);
    for (int row = -1; row <= map->rows; row++) {
        const double y = (row + 0.5) * map->tile_size.y - layer->offset.y;
        const ptrdiff_t from_row = cell_at(y, layer->cell_size, layer->rows);
        for (int column = -1; from_row >= 0 && column <= map->columns; column++) {
            const double x = (column + 0.5) * map->tile_size.x - layer->offset.x;
            const ptrdiff_t from_column = cell_at(x, layer->cell_size, layer->columns);
            if (from_column >= 0 && solid[from_row * layer->columns + from_column])
                tl_builder_place_tile(&self->builder, number, column, row);
        }
    }
    return !self->builder.out_of_memory;
}

bool tl_ldtk_add_walls(tl_ldtk_level *self, const tl_ldtk_layer *layer)
{
    tl_loader *loader = self->loader;
    const tl_map *map = &loader->map;
    const double cells =
        fmax((double)layer->columns * layer->rows, (double)map->columns * map->rows);
    if (!tl_check_grid_size(loader, layer->node->place, layer->columns, layer->rows) ||
        !tl_charge_work(loader, layer->node->place, cells))
        return false;
    uint8_t *solid = tl_heap_take(&loader->scratch, (size_t)layer->rows, (size_t)layer->columns);
    if (!solid || !(layer->is_int_grid ? read_int_grid(self, layer, solid)
                                       : read_tile_cells(loader, layer, solid)))
        return false;
    const bool is_placed = place_cells(self, layer, solid);
    tl_release(&loader->scratch.allocator, solid);
    return is_placed;
}

static bool make_grid(tl_ldtk_level *self)
{
    const tl_ldtk_layer *finest = NULL;
    for (size_t i = 0; i < self->layers.count; i++) {
        const tl_ldtk_layer *layer = &self->layers.items[i];
        if (!finest || layer->is_wall > finest->is_wall ||
            (layer->is_wall == finest->is_wall && layer->cell_size < finest->cell_size))
            finest = layer;
    }
    if (!finest)
        return tl_refuse(self->loader, self->node->place, "the level has no layers");
    self->loader->map.tile_size = (tl_vec2){(float)finest->cell_size, (float)finest->cell_size};
    if (!tl_make_grid(self->loader, self->node->place, finest->columns, finest->rows))
        return false;
    tl_builder_begin(&self->builder, self->loader);
    self->builder.ends_at_rim = true; /* LDtk shows nothing of a layer outside its level. */
    return true;
}

bool tl_ldtk_choose_walls(tl_ldtk_level *self)
{
    bool is_read = choose_walls(self) && make_grid(self);
    for (size_t i = 0; is_read && i < self->layers.count; i++) {
        tl_ldtk_layer *layer = &self->layers.items[i];
        is_read = tl_describe_layer(self->loader, layer->name, layer->is_wall, &layer->properties);
    }
    return is_read;
}
