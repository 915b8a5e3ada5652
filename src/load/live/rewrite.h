/* Edits the text of a scene file to match the scene's lights. */
#pragma once

#include "load/live/own_text.h"

void tl_write_host_edits(tl_text_edit *edit);

/*
 * Whether a light that was loaded from that text is the host's, as nearly as a save writes it.
 * Their cookies must be of one world.
 */
bool tl_is_saved_as(const tl_spec *loaded, const tl_spec *own, const tl_world *world);
