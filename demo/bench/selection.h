/* The things of a scene that can be selected. */
#pragma once

typedef enum thing_kind {
    THING_LIGHT,
    THING_OCCLUDER,
    THING_BILLBOARD,
    THING_KINDS
} thing_kind;

/* All zeros for nothing. */
typedef struct thing {
    thing_kind kind;
    const char *name;
} thing;
