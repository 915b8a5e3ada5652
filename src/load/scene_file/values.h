/* Converts a key's value from text and to it. */
#pragma once

#include "load/loader.h"
#include "load/scene_file/sections.h"

/*
 * Checks a value and stores it in `field`, which has the key's C type. Places that are relative
 * count from another, and not from the map's corner.
 */
bool tl_read_value(tl_loader *loader, const tl_entry *entry, bool is_relative, void *field);

/* False if the text is no colour. Channels are not held to any range. */
bool tl_parse_any_color(tl_text text, tl_color *color);
