/* Carries unsaved edits over to a scene file that someone else has changed. */
#pragma once

#include "load/loader.h"

/*
 * Gives `theirs` with the changes, key by key, that lead from `base` to `mine`. Where `theirs` has
 * changed the same key it wins, and sets `is_overruled`. NULL on failure, or if the syntax of
 * `theirs` is at fault.
 */
const char *tl_merge_texts(tl_loader *loader, const char *base, const char *mine,
                           const char *theirs, bool *is_overruled);
