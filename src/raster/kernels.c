/*
 * The one source of the pixel loops, whose parts are in kernels/. It is compiled once for each
 * instruction set, with TL_KERNELS naming the build and TL_VECTOR_LAYER its vector operations.
 */
#include "raster/kernels/flat.h"
#include "raster/kernels/lamp.h"
#include "raster/kernels/output.h"
#include "raster/kernels/penumbra.h"
#include "raster/kernels/tone.h"

static void paint(tl_band *band, const tl_patch *patch, float dither)
{
    /* All of a round lamp's patches have the same limits, and a soft one has very many. */
    const uint32_t group = patch->is_round && patch->paint <= TL_PAINT_PENUMBRA ? patch->group : 0;
    if (!group || group != band->limited_group)
        tl_find_limits(patch, band->top, &band->limits);
    band->limited_group = group;
    if (patch->paint == TL_PAINT_LAMP)
        paint_lamp(band, patch, dither);
    else if (patch->paint == TL_PAINT_PENUMBRA)
        paint_penumbra(band, patch);
    else
        paint_flat(band, patch);
}

#define DEFINE_BUILD(name)                                                                         \
    const tl_kernels tl_kernels_##name = {#name, clear,      paint,  lift_cover, read_normals,     \
                                          tone,  add_dither, divide, brighten,   hide,             \
                                          store, multiply,   light,  mix,        blend}
#define DEFINE_NAMED_BUILD(name) DEFINE_BUILD(name)

DEFINE_NAMED_BUILD(TL_KERNELS);
