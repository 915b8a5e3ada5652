/* Draws each kind of widget, within its own box. */
#include "bench/panel.h"

#include <math.h>

#define CORNER 4.0f
#define PIP_RADIUS 8.0f
#define WELL_COLOR ((SDL_Color){18, 19, 25, 255})
#define HOVER_COLOR ((SDL_Color){62, 66, 82, 255})
#define CHOSEN_COLOR ((SDL_Color){92, 70, 42, 255})

static SDL_FRect inset(SDL_FRect box, float across, float down)
{
    return (SDL_FRect){box.x + across, box.y + down, box.w - 2 * across, box.h - 2 * down};
}

static SDL_FPoint point_in(SDL_FRect box, float across, float down)
{
    return (SDL_FPoint){box.x + across * box.w, box.y + down * box.h};
}

static void draw_button(pen *ink, const widget *item, bool is_hovered)
{
    const SDL_FRect box = item->box;
    pen_box(ink, box, CORNER, item->is_on ? CHOSEN_COLOR : is_hovered ? HOVER_COLOR : BUTTON_COLOR);
    const SDL_Color color = item->is_on ? ACCENT_COLOR : item->effect ? TEXT_COLOR : FAINT_COLOR;
    if (item->color.a) {
        pen_disc(ink, (SDL_FPoint){box.x + 16, box.y + box.h / 2}, 7, item->color);
        pen_text(ink, (SDL_FRect){box.x + 30, box.y, box.w - 30, box.h}, item->text, TEXT_PLAIN,
                 color);
    } else if (item->effect == DO_OPEN) {
        pen_text(ink, inset(box, 6, 0), item->text, TEXT_PLAIN, color);
        pen_down_arrow(ink, (SDL_FPoint){box.x + box.w - 11, box.y + 12}, 4, DIM_COLOR);
    } else {
        pen_text(ink, box, item->text, TEXT_CENTRED, color);
    }
}

static void draw_tab(pen *ink, const widget *item, bool is_hovered)
{
    const SDL_FRect box = item->box;
    pen_text(ink, box, item->text, TEXT_CENTRED,
             item->is_on  ? ACCENT_COLOR
             : is_hovered ? TEXT_COLOR
                          : DIM_COLOR);
    pen_box(ink, (SDL_FRect){box.x, box.y + box.h - 2, box.w, item->is_on ? 2 : 1}, 0,
            item->is_on ? ACCENT_COLOR : BUTTON_COLOR);
}

static void draw_field(pen *ink, const widget *item, const typing *typed, bool is_hovered)
{
    const SDL_FRect room = inset(item->box, 5, 0);
    if (typed->key != item->key->name) {
        pen_box(ink, item->box, 0, is_hovered ? BUTTON_COLOR : WELL_COLOR);
        pen_text(ink, room, item->text, TEXT_PLAIN, item->key->is_written ? TEXT_COLOR : DIM_COLOR);
        return;
    }
    const float width = fminf(pen_measure(ink, typed->text, TEXT_PLAIN), room.w);
    pen_box(ink, item->box, 0, ACCENT_COLOR);
    pen_box(ink, inset(item->box, 1, 1), 0, WELL_COLOR);
    if (typed->is_selected)
        pen_box(ink, (SDL_FRect){room.x, room.y + 2, width, room.h - 4}, 0, CHOSEN_COLOR);
    pen_text(ink, room, typed->text, TEXT_SHOWS_END, TEXT_COLOR);
    pen_box(ink, (SDL_FRect){room.x + width, room.y + 3, 1, room.h - 6}, 0, TEXT_COLOR);
}

static void draw_slider(pen *ink, const widget *item, bool is_hovered)
{
    const tl_key_info *key = item->key;
    const float share = SDL_clamp((key->numbers[0] - key->low) / (key->high - key->low), 0, 1);
    const SDL_FRect track = inset(item->box, KNOB_RADIUS, (item->box.h - 3) / 2);
    pen_box(ink, track, 0, HOVER_COLOR);
    pen_box(ink, (SDL_FRect){track.x, track.y, track.w * share, track.h}, 0,
            key->is_written ? ACCENT_COLOR : DIM_COLOR);
    pen_disc(ink, point_in(track, share, 0.5f), is_hovered ? KNOB_RADIUS : KNOB_RADIUS - 1,
             is_hovered || key->is_written ? TEXT_COLOR : DIM_COLOR);
}

static void draw_switch(pen *ink, const widget *item)
{
    const SDL_FRect track = {item->box.x + 8, item->box.y + 3, 14, 14};
    const SDL_Color color = item->is_on ? ACCENT_COLOR : HOVER_COLOR;
    pen_box(ink, track, 0, color);
    pen_disc(ink, point_in(track, !item->is_on, 0.5f), 7, color);
    pen_badge(ink, point_in(track, item->is_on, 0.5f),
              (badge){.radii = {7, 5}, .colors = {color, item->is_on ? PANEL_COLOR : DIM_COLOR}});
}

static void draw_pip(pen *ink, SDL_FPoint at, hsv color)
{
    pen_badge(ink, at,
              (badge){.radii = {PIP_RADIUS - 1, PIP_RADIUS - 2, PIP_RADIUS - 4},
                      .colors = {WELL_COLOR, TEXT_COLOR, color_of_hsv(color)}});
}

static void draw_gradient(pen *ink, const widget *item, hsv picked)
{
    const bool is_hues = item->look == LOOK_HUES;
    Uint32 colors[GRADIENT_SIDE * GRADIENT_SIDE];
    for (int row = 0; row < GRADIENT_SIDE; row++)
        for (int column = 0; column < GRADIENT_SIDE; column++) {
            const float across = ((float)column + 0.5f) / GRADIENT_SIDE;
            const float down = ((float)row + 0.5f) / GRADIENT_SIDE;
            const SDL_Color color =
                color_of_hsv(is_hues ? (hsv){across, 1, 1} : (hsv){picked.hue, across, 1 - down});
            colors[row * GRADIENT_SIDE + column] = (Uint32)(color.r << 16 | color.g << 8 | color.b);
        }
    pen_gradient(ink, item->box, colors);
    const SDL_FRect room = inset(item->box, PIP_RADIUS, PIP_RADIUS);
    const SDL_FPoint at = is_hues ? point_in(item->box, picked.hue, 0.5f)
                                  : point_in(item->box, picked.saturation, 1 - picked.value);
    draw_pip(ink,
             (SDL_FPoint){SDL_clamp(at.x, room.x, room.x + room.w),
                          SDL_clamp(at.y, room.y, room.y + room.h)},
             is_hues ? (hsv){picked.hue, 1, 1} : picked);
}

static void draw_scroll_bar(pen *ink, SDL_FRect box, const workbench *bench, bool is_hovered)
{
    const float share = box.h / bench->panel.page_height;
    pen_box(ink, (SDL_FRect){box.x + 4, box.y + bench->scroll * share, 5, box.h * share}, 2,
            is_hovered ? DIM_COLOR : FAINT_COLOR);
}

void panel_draw_widget(pen *ink, const workbench *bench, const widget *item, bool is_hovered)
{
    switch (item->look) {
    case LOOK_HEADING:
        pen_text(ink, item->box, item->text, TEXT_BOLD, TEXT_COLOR);
        break;
    case LOOK_NOTE:
        pen_paragraph(ink, item->box, item->text, DIM_COLOR);
        break;
    case LOOK_LABEL:
        pen_text(ink, item->box, item->text, TEXT_PLAIN, item->is_on ? TEXT_COLOR : DIM_COLOR);
        break;
    case LOOK_BUTTON:
        draw_button(ink, item, is_hovered && item->effect);
        break;
    case LOOK_TAB:
        draw_tab(ink, item, is_hovered);
        break;
    case LOOK_FIELD:
        draw_field(ink, item, &bench->typed, is_hovered);
        break;
    case LOOK_SLIDER:
        draw_slider(ink, item, is_hovered);
        break;
    case LOOK_SWITCH:
        draw_switch(ink, item);
        break;
    case LOOK_SWATCH:
        pen_box(ink, item->box, CORNER, is_hovered ? TEXT_COLOR : HOVER_COLOR);
        pen_box(ink, inset(item->box, 1, 1), CORNER - 1, item->color);
        break;
    case LOOK_SHADES:
    case LOOK_HUES:
        draw_gradient(ink, item, bench->picked);
        break;
    case LOOK_RESET:
        pen_text(ink, item->box, "\xc3\x97", TEXT_CENTRED, is_hovered ? ACCENT_COLOR : DIM_COLOR);
        break;
    case LOOK_SCROLL_BAR:
        draw_scroll_bar(ink, item->box, bench, is_hovered);
        break;
    }
}
