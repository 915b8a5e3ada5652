/* Finds one level of an LDtk project, and reads its layers in turn. */
#include "load/formats.h"
#include "load/ldtk/ldtk.h"

enum {
    MAX_LAYERS = 1024
}; /* bounded, since each costs a search of the definitions */

static void search_levels(tl_ldtk_level *self, const tl_node *world)
{
    const char *wanted = self->loader->settings.level.text;
    TL_EACH_CHILD (level, world, "levels") {
        const char *name = tl_get_text(level, "identifier", "");
        tl_list_add(&self->level_names, name);
        self->level_count++;
        if (!self->node && (!wanted || tl_same_name(name, wanted))) {
            self->node = level;
            self->loader->map.is_first_level = self->level_count == 1;
        }
    }
}

static bool find_level(tl_ldtk_level *self)
{
    tl_loader *loader = self->loader;
    search_levels(self, self->project);
    TL_EACH_CHILD (world, self->project, "worlds")
        search_levels(self, world);
    if (!self->level_count)
        return tl_refuse(loader, self->project->place, "the project has no levels");
    if (!self->node)
        return tl_refuse(loader, loader->settings.level.place,
                         "there is no level \"%.60s\"; choose one with --level NAME: %s",
                         loader->settings.level.text, self->level_names.text);
    const char *external = tl_get_text(self->node, "externalRelPath", NULL);
    if (!external || tl_child(self->node, "layerInstances"))
        return true;
    const char *path = tl_resolve_path(loader, self->project->place.path, external);
    tl_file file;
    if (!path || !tl_read_file(loader, path, NULL, self->project->place, &file))
        return false;
    self->node = tl_parse_json(loader, &file);
    return self->node && (tl_child(self->node, "layerInstances") ||
                          tl_refuse(loader, file.place, "the level's file has no layerInstances"));
}

static bool list_layers(tl_ldtk_level *self)
{
    tl_loader *loader = self->loader;
    TL_EACH_CHILD (node, self->node, "layerInstances") {
        if (self->layers.count == MAX_LAYERS)
            return tl_refuse(loader, node->place, "the level has more than %d layers", MAX_LAYERS);
        const char *type = tl_get_text(node, "__type", "");
        const tl_node *definition = tl_ldtk_find_definition(self, "layers", node, "layerDefUid");
        const tl_ldtk_layer layer = {
            .node = node,
            .definition = definition,
            .name = tl_get_text(node, "__identifier", ""),
            .is_int_grid = tl_same_name(type, "IntGrid"),
            .is_entities = tl_same_name(type, "Entities"),
            .columns = (int)tl_get_whole(loader, node, "__cWid", 0, INT32_MAX, TL_REQUIRED),
            .rows = (int)tl_get_whole(loader, node, "__cHei", 0, INT32_MAX, TL_REQUIRED),
            .cell_size = (int)tl_get_whole(loader, node, "__gridSize", 1, 65536, TL_REQUIRED),
            .offset = {tl_get_number(loader, node, "__pxTotalOffsetX", 0),
                       tl_get_number(loader, node, "__pxTotalOffsetY", 0)},
            .tile_pivot = {tl_get_number(loader, definition, "tilePivotX", 0),
                           tl_get_number(loader, definition, "tilePivotY", 0)},
        };
        if (loader->refused || !TL_PUSH(&loader->scratch.allocator, &self->layers, layer))
            return false;
    }
    return true;
}

static bool read_layer(tl_ldtk_level *self, const tl_ldtk_layer *layer)
{
    return tl_ldtk_add_lights(self, layer) && (!layer->is_wall || tl_ldtk_add_walls(self, layer));
}

bool tl_read_ldtk_project(tl_loader *loader, const tl_node *project)
{
    tl_ldtk_level self = {.loader = loader, .project = project, .cells.loader = loader};
    bool read = find_level(&self) && list_layers(&self) && tl_ldtk_name_tilesets(&self) &&
                tl_ldtk_choose_walls(&self);
    for (size_t i = 0; read && i < self.layers.count; i++)
        read = read_layer(&self, &self.layers.items[i]);
    read = read && tl_builder_finish(&self.builder, self.node->place);
    tl_builder_release(&self.builder);
    return read && (!loader->reads_art || tl_ldtk_add_art(&self));
}
