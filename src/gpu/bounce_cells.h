/* Writes a grid of bounce light as the shaders read it. */
#pragma once

#include "gpu/records.h"

/* Appends it, and fills in its setting. False if memory ran out. */
bool tl_record_bounce(tl_recorder *recorder, const tl_bounce_grid *grid, tl_texel *setting);
