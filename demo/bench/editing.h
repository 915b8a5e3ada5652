/* Edits the scene, and keeps the workbench in step with it. A refused edit becomes a notice. */
#pragma once

#include "play/game.h"

extern const char *const thing_sections[THING_KINDS];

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

/* Shows a page, with nothing selected; or the first page, with the keys of a thing. */
void bench_show(game *demo, tab page);
void bench_select(game *demo, thing chosen);

/* The null id unless it is a light that is selected. */
tl_light_id bench_selected_light(const level *now);

bool bench_has_sun(const game *demo);
void bench_switch_sun(game *demo);
