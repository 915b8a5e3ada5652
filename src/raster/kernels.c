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
    tl_limits limits;
    tl_find_limits(patch, band->top, &limits);
    if (patch->paint == TL_PAINT_LAMP)
        paint_lamp(band, patch, &limits, dither);
    else if (patch->paint == TL_PAINT_PENUMBRA)
        paint_penumbra(band, patch, &limits);
    else
        paint_flat(band, patch, &limits);
}

#define DEFINE_BUILD(name)                                                                         \
    const tl_kernels tl_kernels_##name = {#name, clear,      paint,  lift_cover, read_normals,     \
                                          tone,  add_dither, divide, brighten,   hide,             \
                                          store, multiply,   mix,    blend}
#define DEFINE_NAMED_BUILD(name) DEFINE_BUILD(name)

DEFINE_NAMED_BUILD(TL_KERNELS);
