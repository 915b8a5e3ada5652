/* What has changed in a world lately, so that views can tell which of their work still holds. */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

#define TL_CHANGES_KEPT 2048

/* The kinds of thing that change only the picture near them, and move no light's lit area. */
typedef enum tl_thing {
    TL_THING_LIGHT,
    TL_THING_BILLBOARD,
    TL_THING_DROP_SHADOW,
    TL_THING_VOLUME
} tl_thing;

/* A thing came, went or changed within these bounds. */
typedef struct tl_edit {
    tl_box bounds;
    tl_thing thing;
} tl_edit;

typedef struct tl_changes {
    uint64_t revision;       /* counts every change to the picture */
    uint64_t last_unbounded; /* the latest revision that may have changed it anywhere */

    uint64_t reshaped;              /* counts those that may move a light's shadows */
    tl_box areas[TL_CHANGES_KEPT];  /* a ring of where the latest of those were */
    float heights[TL_CHANGES_KEPT]; /* of the occluder there, or TL_TILES_RESHAPED */

    uint64_t edited;
    tl_edit edits[TL_CHANGES_KEPT]; /* a ring of the latest */
} tl_changes;

#define TL_TILES_RESHAPED (-1.0f)

/* Always right, as it makes views paint everything again. */
static inline void tl_note_change(tl_changes *changes)
{
    changes->last_unbounded = ++changes->revision;
}

static inline void tl_note_edit(tl_changes *changes, tl_thing thing, tl_box bounds)
{
    changes->revision++;
    changes->edits[changes->edited++ % TL_CHANGES_KEPT] = (tl_edit){bounds, thing};
}

static inline void tl_note_reshaped(tl_changes *changes, tl_box area, float height)
{
    changes->revision++;
    changes->heights[changes->reshaped % TL_CHANGES_KEPT] = height;
    changes->areas[changes->reshaped++ % TL_CHANGES_KEPT] = area;
}

/* Overflows the ring of areas, so that every view casts all of its lights again. */
static inline void tl_note_all_reshaped(tl_changes *changes)
{
    tl_note_change(changes);
    changes->reshaped += TL_CHANGES_KEPT + 1;
}
