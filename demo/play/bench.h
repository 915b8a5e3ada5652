/* The workbench's hands: they place, pick, drag and alter lights. */
#pragma once

#include "cli/report.h"
#include "play/edits.h"
#include "play/lens.h"

#include <tilelight/load.h>

#define GRIP_WINDOW_UNITS 12 /* How near the pointer must be to pick a light. */

typedef struct bench {
    tl_scene *scene;
    tl_light_id mouse_light; /* The pattern for new lights. */
    tl_light_id picked;      /* The scene's light under the pointer, or the null id. */
    int picked_index;
    bool is_dragging;
    edit_list edits;
    tl_vec2 pointer;
    size_t color_index;
    tl_light_id *placed; /* Oldest first. */
    size_t placed_count;
} bench;

/* Start from all zeros, and release it even if this fails. */
outcome bench_open(bench *tools, tl_scene *scene);
void bench_release(bench *tools);

/* Follows the pointer. It never picks `carried`. The mouse's light goes out over another light. */
void bench_point(bench *tools, const lens *eye, tl_vec2 pointer, tl_light_id carried, bool shines);

/* Takes hold of the picked light, or else places a new one. Returns false if that is refused. */
bool bench_press(bench *tools, tl_error *error);

/* These act on the picked light, or else on the mouse's. Steps are 1 or -1. */
void bench_change_radius(bench *tools, int step);
void bench_change_softness(bench *tools, int step);
void bench_next_color(bench *tools);

void bench_remove_picked(bench *tools);
void bench_remove_last_placed(bench *tools);
