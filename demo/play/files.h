/*
 * Opens, reloads and saves the demo's scene. A bad file or a failed write is shown in the window
 * and changes nothing; only a failure that the demo cannot go on from is returned.
 */
#pragma once

#include "play/game.h"

/* The first is what `tilelight play` opens by itself. */
exit_status find_bundled_scene(size_t index, char path[FILENAME_MAX]);

exit_status files_open(game *demo, const char *path);

/* Ends the demo. With unsaved edits, the first call only warns of them. */
void files_quit(game *demo);

/* Steps through the bundled scenes, by 1 or -1. */
exit_status files_switch(game *demo, int step);

/* Reloads the scene if its files have changed. It looks a few times a second. */
exit_status files_watch(game *demo, float seconds);

void files_save(game *demo);

/* Writes what has been drawn so far to the first free name in the current folder. */
void files_save_screenshot(game *demo);
