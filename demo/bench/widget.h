/* The parts of the panel. They are laid out afresh, then drawn or tested against the pointer. */
#pragma once

#include <SDL_pixels.h>
#include <SDL_rect.h>
#include <tilelight/load.h>

typedef enum widget_look {
    LOOK_HEADING,
    LOOK_NOTE,
    LOOK_LABEL,
    LOOK_BUTTON,
    LOOK_TAB,
    LOOK_FIELD,
    LOOK_SLIDER,
    LOOK_SWITCH,
    LOOK_SWATCH,
    LOOK_SHADES,
    LOOK_HUES,
    LOOK_RESET,
    LOOK_SCROLL_BAR
} widget_look;

typedef enum action {
    DO_NOTHING,
    DO_SAVE,
    DO_UNDO,
    DO_REDO,
    DO_FLIP,
    DO_TURN_PAGE,
    DO_CHOOSE_PRESET,
    DO_CHOOSE_BRUSH,
    DO_DUPLICATE,
    DO_DELETE,
    DO_SWITCH_SUN,
    DO_SET, /* The rest act on its key. This one gives it `text`, or removes it. */
    DO_OPEN,
    DO_TYPE,
    DO_DRAG
} action;

typedef struct widget {
    widget_look look;
    action effect;
    const char *text, *hint;
    const tl_key_info *key;
    bool *flag; /* That it flips. */
    int number; /* Of its page or brush. */
    bool is_on, scrolls;
    SDL_Color color; /* Of a swatch, or of the dot on a button. */
    SDL_FRect box;
} widget;

enum {
    MOST_WIDGETS = 512
};

typedef struct widget_list {
    widget items[MOST_WIDGETS];
    int count, first_of_page;
    SDL_FRect box, page_box; /* The whole panel, and the part that scrolls. */
    float page_height;
} widget_list;
