/* The text of a scene's own file, as every edit and save starts from it. */
#pragma once

#include "load/live/things.h"
#include "load/scene_file/text_edit.h"

/* For the steps of an edit or a save. Release its scratch afterwards. */
void tl_start_loader(tl_loader *loader, tl_scene *scene);

/* Gives the loader's refusal, or else its lack of memory, to the host. Returns false. */
bool tl_report_failure(const tl_loader *loader, tl_error *error);

/* False for a bare map, and for a level whose scene is another level's. */
bool tl_has_own_file(const tl_scene *scene);

/* Opens that file's text. For a scene with none, it is the file that a save would make. */
bool tl_open_own_text(tl_text_edit *edit, tl_loader *loader);

/* What a section of the text, which may be missing, stands for. */
typedef struct tl_subject {
    tl_kind kind;
    tl_kind section_kind; /* a [change], for a light from elsewhere */
    tl_section *section;  /* NULL if the text has none */
    tl_thing *thing;      /* NULL unless the scene has one of that name */
    tl_spec *spec;        /* what its keys come to in the scene, or NULL */
} tl_subject;

bool tl_find_subject(tl_text_edit *edit, const char *kind, const char *name, tl_subject *subject);

/* A light's own section or its [change], or NULL. */
tl_section *tl_section_of_light(const tl_text_edit *edit, const tl_thing *light);
