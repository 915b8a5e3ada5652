/* The states that undo and redo step through. Each is the whole text of the scene. */
#pragma once

#include "bench/selection.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct snapshot {
    char *text;
    thing_kind kind;
    char *name; /* Of what was selected when the edit that led here was made, or "". */
} snapshot;

/* Start from all zeros. */
typedef struct history {
    snapshot *states;
    size_t count, capacity, current;
} history;

/* Adds a state in place of any that were undone, unless it is the current one. */
bool history_record(history *past, const char *text, thing selected);

/* The state that is a step back (-1) or forward (1), or NULL. */
const snapshot *history_peek(const history *past, int step);

void history_release(history *past);
