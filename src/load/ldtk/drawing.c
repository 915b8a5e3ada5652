/* Turns an LDtk level's background and tiles into the scene's art. */
#include "load/image.h"
#include "load/ldtk/ldtk.h"

static int to_pixel(double value)
{
    return (int)TL_CLAMP(value, -1, INT32_MAX);
}

/* Gives the sheet of a layer's tileset, which is added if it is new. NULL if out of memory. */
static const tl_sheet *need_sheet(tl_loader *loader, const tl_node *tileset, int image, int size)
{
    tl_scene *scene = loader->scene;
    const char *name = tl_get_text(tileset, "identifier", "");
    uint32_t first_id = 1;
    for (size_t i = 0; i < scene->art.sheets.count; i++) {
        const tl_sheet *known = &scene->art.sheets.items[i];
        if (known->image == image && !strcmp(known->tileset, name))
            return known;
        first_id = known->first_id + known->count;
    }
    const tl_pixels *pixels = tl_image_pixels(loader, image);
    const int spacing = (int)tl_get_whole(loader, tileset, "spacing", 0, 65536, 0);
    const int margin = (int)tl_get_whole(loader, tileset, "padding", 0, 65536, 0);
    /* LDtk counts a tile that is cut short by the image's edge. */
    const int step = size + spacing;
    const int columns = TL_MAX((pixels->width - 2 * margin + step - 1) / step, 1);
    const int rows = TL_MAX((pixels->height - 2 * margin + step - 1) / step, 1);
    const tl_sheet sheet = {first_id,
                            TL_MIN((uint32_t)(columns * rows), TL_CELL_ID - first_id),
                            image,
                            columns,
                            spacing,
                            {margin, margin, size, size},
                            .tileset = tl_heap_copy(&scene->heap, name, strlen(name))};
    return sheet.tileset && TL_PUSH(&scene->heap.allocator, &scene->art.sheets, sheet)
               ? &scene->art.sheets.items[scene->art.sheets.count - 1]
               : NULL;
}

static bool add_tile_art(tl_ldtk_level *self, const tl_ldtk_layer *layer)
{
    tl_loader *loader = self->loader;
    const tl_node *tileset =
        tl_ldtk_find_definition(self, "tilesets", layer->node, "__tilesetDefUid");
    const char *path = tl_get_text(tileset, "relPath", NULL);
    const bool is_hidden = !tl_get_flag(layer->node, "visible", true);
    if (!tl_add_layer(loader, (tl_art_layer){layer->name, layer->properties, is_hidden,
                                             .is_wall = layer->is_wall}))
        return false;
    if (!path || is_hidden)
        return true;
    int image;
    if (!tl_add_image(loader, self->project->place, path, (tl_rgba){0}, &image))
        return false;
    const int size = (int)tl_get_whole(loader, tileset, "tileGridSize", 1, 65536, layer->cell_size);
    const tl_sheet *sheet = need_sheet(loader, tileset, image, size);
    if (!sheet)
        return false;
    const double opacity = tl_get_number(loader, layer->node, "__opacity", 1);
    for (size_t i = 0; i < TL_COUNT_OF(tl_ldtk_tile_lists); i++) {
        TL_EACH_CHILD (tile, layer->node, tl_ldtk_tile_lists[i]) {
            const tl_point from = tl_ldtk_get_pair(loader, tile, "src", 0);
            const tl_ldtk_tile placed = tl_ldtk_read_tile(loader, layer, tile, size);
            const tl_point at = placed.corner;
            const tl_sprite sprite = {
                .image = image,
                .source = {to_pixel(from.x), to_pixel(from.y), size, size},
                .flip_x = placed.flips & TL_CELL_FLIP_X,
                .flip_y = placed.flips & TL_CELL_FLIP_Y,
                .place = {(float)at.x, (float)at.y, (float)size, (float)size},
                .tint = {255, 255, 255, tl_to_byte(opacity * tl_get_number(loader, tile, "a", 1))},
            };
            const int64_t id = placed.id;
            const uint32_t cell = id >= 0 && id < sheet->count ? sheet->first_id + (uint32_t)id : 0;
            if (!tl_add_sprite(loader, sprite, cell))
                return false;
        }
    }
    return true;
}

static bool add_background(tl_ldtk_level *self)
{
    tl_loader *loader = self->loader;
    loader->scene->art.background = tl_get_color(loader, self->node, "__bgColor", (tl_rgba){0});
    const char *path = tl_get_text(self->node, "bgRelPath", NULL);
    const tl_node *fit = tl_child(self->node, "__bgPos");
    if (!path || !fit)
        return true;
    int crop[4];
    const tl_node *number = tl_child(fit, "cropRect");
    for (int i = 0; i < 4; i++, number = tl_next_namesake(number))
        crop[i] = to_pixel(tl_as_number(loader, number, 0));
    const tl_point at = tl_ldtk_get_pair(loader, fit, "topLeftPx", 0),
                   scale = tl_ldtk_get_pair(loader, fit, "scale", 1);
    tl_sprite sprite = {
        .source = {crop[0], crop[1], crop[2], crop[3]},
        .place = {(float)at.x, (float)at.y, (float)(crop[2] * scale.x), (float)(crop[3] * scale.y)},
        .tint = {255, 255, 255, 255},
    };
    return tl_add_image(loader, self->project->place, path, (tl_rgba){0}, &sprite.image) &&
           tl_add_layer(loader, (tl_art_layer){.name = "background"}) &&
           tl_add_sprite(loader, sprite, 0);
}

bool tl_ldtk_add_art(tl_ldtk_level *self)
{
    bool is_added = add_background(self);
    for (size_t i = self->layers.count; is_added && i-- > 0;)
        is_added = add_tile_art(self, &self->layers.items[i]);
    return is_added;
}
