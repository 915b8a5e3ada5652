/* Makes the API's defs from a fuzzer's bytes. Most are valid, and lie around a small map. */
#pragma once

#include "fuzz/input.h"

#include <tilelight/query.h>

enum {
    MOST_MAP_SIDE = 12,
    MOST_OUTLINE_POINTS = 12
};

/* Room for what a def points to. */
typedef struct outline {
    tl_vec2 points[MOST_OUTLINE_POINTS];
} outline;

tl_vec2 take_position(input *in);
float take_angle(input *in);
float take_height(input *in);
uint8_t take_tile(input *in);

tl_world_def take_world_def(input *in, uint8_t tiles[MOST_MAP_SIDE * MOST_MAP_SIDE]);
tl_tile_def take_tile_def(input *in, const tl_world *world, outline *room);
tl_look take_look(input *in);
tl_sun take_sun(input *in);
tl_bounce take_bounce(input *in);
tl_light_def take_light_def(input *in, tl_image_id cookie);
tl_occluder_def take_occluder_def(input *in, const tl_world *world, outline *room);
tl_shadow_def take_shadow_def(input *in);
tl_volume_def take_volume_def(input *in, outline *room);
tl_billboard_def take_billboard_def(input *in, tl_image_id image);
tl_transform take_transform(input *in);
tl_viewer take_viewer(input *in);

/* Of at most MOST_MAP_SIDE tiles each way, anywhere. */
SDL_Rect take_area(input *in);

/* A small picture of noise, in any of several formats. */
SDL_Surface *take_surface(input *in);
