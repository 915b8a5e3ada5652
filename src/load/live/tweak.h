/* The quick way to make an edit: with no reload, whose result it matches. */
#pragma once

#include "load/live/own_text.h"

/* True for a number or a colour of a light that has a section, or of the scene's surroundings. */
bool tl_can_tweak(const tl_scene *scene, const tl_subject *subject, const tl_key *key);

/* A failure changes nothing. */
bool tl_tweak(tl_loader *loader, const tl_subject *subject, const tl_key *key, const char *value);
