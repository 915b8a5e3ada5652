/* The state of the tools that edit a scene. Every edit is a change to the scene's text. */
#pragma once

#include "bench/history.h"
#include "bench/rows.h"
#include "bench/widget.h"
#include "ui/hsv.h"
#include "view/grid.h"

#include <SDL_render.h>

typedef enum tab {
    TAB_LIGHT,
    TAB_SCENE,
    TAB_SUN,
    TAB_BOUNCE,
    TAB_PAINT,
    TAB_COUNT
} tab;

/* What the left button has taken hold of. */
typedef enum grip {
    GRIP_NONE,
    GRIP_WIDGET,
    GRIP_LEVEL, /* A click places a light, and a drag pans. */
    GRIP_BRUSH,
    GRIP_THING,
    GRIP_RADIUS,
    GRIP_DIRECTION,
    GRIP_CONE
} grip;

typedef struct gesture {
    grip holds;
    widget control;
    SDL_FPoint start, last; /* In the window. */
    bool has_moved;         /* Far enough to be a drag. */
    tl_vec2 lead;           /* From the pointer to the value that it drags, in the world. */
    SDL_Rect *cells;        /* That the brush has crossed. */
    size_t cell_count, cell_capacity;
} gesture;

typedef struct typing {
    const char *key; /* NULL unless a value is being typed. */
    char text[1024];
    bool is_selected; /* So that the first character replaces it. */
} typing;

/* The panel as it was last drawn, so that only the widgets that change are drawn again. */
typedef struct panel_picture {
    SDL_Texture *texture;
    SDL_Point size;
    /* Checksums. The frame is all but the page, and a 0 there has everything drawn again. */
    Uint32 frame_layout, page_layout, looks[MOST_WIDGETS];
} panel_picture;

typedef struct workbench {
    history past;
    tab page;
    char *selected; /* A thing's name, or NULL. */
    thing_kind selected_kind;
    char preset[128];
    int brush;
    bool paints_boxes, is_unsnapped;
    row_list rows;        /* Of the page. */
    const char *open_key; /* Whose choices or colour picker are shown, or NULL. */
    hsv picked;
    typing typed;
    gesture drag;
    widget_list panel;
    panel_picture picture;
    float scroll;
} workbench;
