/* One fuzzed game: a world, what has been put in it, and the calls that can be made on them. */
#pragma once

#include "fuzz/defs.h"

enum {
    SLOTS = 6
};

/* The camera and settings that a view has taken, to give a second view the same. */
typedef struct view_settings {
    tl_view_def def;
    tl_vec2 camera;
    float zoom;
    bool has_transform; /* In place of those two. */
    tl_transform transform;
    tl_pass pass;
    SDL_Surface *normals;
    SDL_FRect normals_area;
    bool has_sight;
    tl_viewer viewers[2];
    tl_sight sight;
} view_settings;

/* Ids stay in their slots once destroyed, so stale ones get used too. */
typedef struct session {
    input in;
    tl_error error; /* Its status is TL_OK before each call. */
    tl_world *world;
    tl_light_id lights[SLOTS];
    tl_occluder_id occluders[SLOTS];
    tl_shadow_id shadows[SLOTS];
    tl_volume_id volumes[SLOTS];
    tl_billboard_id billboards[SLOTS];
    tl_image_id cookie; /* And the billboards' atlas. */
    tl_fog *fog;
    tl_view *view;
    view_settings settings;
} session;

static inline int take_slot(session *s)
{
    return take_int(&s->in, 0, SLOTS - 1);
}

/* Requires that the error was filled if, and only if, the call failed. Returns `succeeded`. */
static inline bool reported(session *s, bool succeeded)
{
    require(succeeded == (s->error.status == TL_OK), "the result and the error disagree: %s",
            succeeded ? s->error.message : "none was given");
    require(succeeded || s->error.message[0], "an error has no message");
    s->error.status = TL_OK;
    s->error.message[0] = '\0';
    return succeeded;
}

/* edits.c */
void edit_tiles(session *s);
void edit_map(session *s);
void edit_sky(session *s);
void edit_light(session *s);
void edit_cookie(session *s);
void edit_occluder(session *s);
void edit_shadow(session *s);
void edit_volume(session *s);
void edit_billboard(session *s);
void swap_with_spare(session *s);
void end_frame(session *s);

/* queries.c */
void assert_light_level(tl_color light);
void ask_for_quads(session *s);
void ask_about_sun(session *s);
void ask_about_light(session *s);
void cast_ray(session *s);
void ask_about_sight(session *s);

/* fog.c */
void edit_fog(session *s);
void restore_damaged_fog(session *s);

/* pixels.c */
void light_pixels(session *s);
void write_mask(session *s);
void light_sprites(session *s);

/* drawing.c */
void replace_view(session *s);
void adjust_view(session *s);
void draw_frame(session *s);
void close_view(session *s);
