/* The reader of each format. A map's reader fills in `loader->map` and names its wall rule. */
#pragma once

#include "load/node.h"

/* Adds the sections of the file, and of all that it includes, to `loader->sections`. */
bool tl_read_scene_file(tl_loader *loader, tl_file *file);

bool tl_read_text_map(tl_loader *loader, tl_file *file);
bool tl_read_moving_ai_map(tl_loader *loader, tl_file *file);
bool tl_read_csv_map(tl_loader *loader, tl_file *file);
bool tl_read_png_map(tl_loader *loader, tl_file *file);
bool tl_read_tiled_map(tl_loader *loader, tl_node *root);
bool tl_read_tiled_world(tl_loader *loader, const tl_node *root);
bool tl_read_ldtk_project(tl_loader *loader, const tl_node *project);
bool tl_read_universal_vtt(tl_loader *loader, const tl_node *root);

typedef struct tl_format {
    const char *name;
    bool (*read)(tl_loader *loader, tl_file *file);
    const char *extensions[8];
    bool (*recognises)(tl_text text);
    bool is_text;    /* UTF-8, as against bytes that a library decodes */
    bool has_layers; /* so that choosing the walls or a level means something */
} tl_format;

/* By the file's extension, or else by how it starts. */
const tl_format *tl_find_format(const tl_file *file);
