/* What tl_populate shares with the files that do each part of its work. */
#pragma once

#include "load/scene_file/specs.h"

typedef struct tl_filling {
    tl_loader *loader;
    const char *own_path;
    bool has_map;
    tl_vec2 own_size;                                  /* of the map's tiles */
    TL_ARRAY(tl_file_position) places[TL_THING_KINDS]; /* beside each kind's `named` */
} tl_filling;

/* 0 for a section of an included file or of the map. */
size_t tl_number_if_own(const tl_filling *self, const tl_section *section);

/* Lists a thing, which is created once every change to it has been read. NULL on failure. */
tl_thing *tl_list_thing(tl_filling *self, const tl_section *section, const tl_spec *spec);

/* From the map's own pixels. */
tl_vec2 tl_map_to_world(const tl_filling *self, tl_vec2 place);

bool tl_check_point_count(tl_loader *loader, const tl_section *section, tl_points points);
bool tl_add_section_things(tl_filling *self, tl_section *section);
bool tl_add_map_things(tl_filling *self, tl_file_position place);

/* The steps of surroundings.c, in order. Those that take a section are run for each. */
bool tl_start_surroundings(tl_loader *loader, tl_file_position map_place);
bool tl_read_surroundings(tl_filling *self, tl_section *section);
bool tl_apply_settings(tl_loader *loader);
bool tl_check_pixel_size(tl_filling *self, tl_section *section);
