/* sdl2-compat, which Arch and Fedora ship as SDL2, is SDL2's calls over SDL3's renderer. */
#pragma once

#include "sdl/host.h"

bool tl_is_compat(void);

/*
 * SDL2 keeps the viewport in pixels. SDL3 keeps it in drawing units, and applies the scale and the
 * logical size on top. This takes a host that was read as SDL2's, with `base` the scale that the
 * renderer gives when told 1, and `units` its viewport in its own units. It mends the
 * host's scale and area, and leaves the renderer at another scale.
 */
void tl_compat_mend_geometry(tl_host *host, SDL_FPoint base, SDL_Rect units);
