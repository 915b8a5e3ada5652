/* Multiplies pixels by a view's kept mask, stretching it as a GPU's sampler would. */
#pragma once

#include "base/memory.h"
#include "render/relay.h"

#include <tilelight/core.h>

typedef struct tl_compositor {
    TL_ARRAY(uint32_t) rows;    /* each worker's */
    TL_ARRAY(uint16_t) columns; /* of the mask, for each of the screen's */
} tl_compositor;

/* Makes room for the view's plan. False if memory ran out. */
bool tl_reserve_compositor(tl_view *view);

/* The mask must be up to date, as TL_OUTPUT_KEEP. The pixels are the size of the plan's screen. */
void tl_multiply_by_kept_mask(tl_view *view, tl_relay *pixels);

void tl_release_compositor(tl_compositor *compositor, const tl_allocator *allocator);
