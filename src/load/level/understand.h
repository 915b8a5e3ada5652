/* What a load asks of this folder. */
#pragma once

#include "load/loader.h"

/* Whether the view or the scene's sections need the map's art, even if the host does not. */
bool tl_needs_art(const tl_loader *loader);

/* Call it once the map is read. It settles the view, the tile values, roles and billboards. */
bool tl_understand_level(tl_loader *loader, tl_file_position place);
