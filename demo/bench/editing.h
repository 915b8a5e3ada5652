/* Edits the scene, and keeps the workbench in step with it. A refused edit becomes a notice. */
#pragma once

#include "play/game.h"

/* Each page's title, and the kind of section that it shows. */
extern const struct page {
    const char *title, *section;
} pages[TAB_COUNT];

/* Call it when a scene has been entered. */
void bench_open(game *demo);
void bench_release(workbench *bench);

/* False if it was refused. All the edits up to the next bench_finish are undone together. */
bool bench_edit(game *demo, const tl_edit *edits, int count);

/* Sets a key of the page's section, or with NULL removes it. */
bool bench_set(game *demo, const char *key, const char *value);

/* Lets go of whatever is held, and records the state. Call it after a reload or a save too. */
void bench_finish(game *demo);

/* Back (-1) or forward (1). */
void bench_undo(game *demo, int step);

/* Shows a page. `light` is the one to select, or NULL. */
void bench_show(game *demo, tab page, const char *light);

bool bench_has_sun(const game *demo);
void bench_switch_sun(game *demo);
