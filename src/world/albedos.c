/* The albedos that single tiles of a map have of their own. */
#include "base/error.h"
#include "base/pixels.h"
#include "world/world.h"

static void copy(tl_rgba *albedos, const tl_pixels *pixels)
{
    for (int y = 0; y < pixels->height; y++) {
        const uint8_t *pixel = tl_pixel_row(pixels, y);
        for (int x = 0; x < pixels->width; x++, pixel += 4)
            *albedos++ = (tl_rgba){pixel[tl_channel_offset(pixels->order, 0)],
                                   pixel[tl_channel_offset(pixels->order, 1)],
                                   pixel[tl_channel_offset(pixels->order, 2)],
                                   pixel[tl_channel_offset(pixels->order, TL_ALPHA_CHANNEL)]};
    }
}

tl_status tl_world_set_albedos(tl_world *world, const tl_pixels *pixels, tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, world, error);
    tl_rgba *albedos = NULL;
    if (world && pixels) {
        const tl_grid *grid = &world->grid;
        tl_check_pixels(&verdict, pixels, 1, TL_MAX_MAP_SIDE);
        tl_refuse_if(&verdict, pixels->width != grid->columns || pixels->height != grid->rows,
                     TL_BAD_MAP_SIZE, "the albedos must have one pixel for each tile of the map");
        if (!verdict.status)
            albedos = tl_allocate(&world->allocator, (size_t)grid->columns * (size_t)grid->rows,
                                  sizeof *albedos);
        if (albedos)
            copy(albedos, pixels);
        else
            tl_check_status(&verdict, TL_OUT_OF_MEMORY);
    }
    if (!world || verdict.status)
        return verdict.status;
    tl_release(&world->allocator, world->albedos);
    world->albedos = albedos;
    tl_note_all_reshaped(&world->changes);
    return TL_OK;
}
