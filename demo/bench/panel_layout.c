/* Decides which widgets the panel has, and where. */
#include "bench/brush.h"
#include "bench/editing.h"
#include "bench/panel.h"

#define MARGIN 12.0f
#define GAP 4.0f
#define WIDTH (PANEL_WIDTH - 2 * MARGIN)
#define BUTTON_HEIGHT 24.0f
#define ROW_HEIGHT 19.0f
#define LABEL_WIDTH 96.0f
#define FIELD_WIDTH 70.0f
#define RESET_WIDTH 14.0f
#define CONTROL_WIDTH (WIDTH - LABEL_WIDTH - RESET_WIDTH - 2 * GAP)
#define SHADES_HEIGHT 96.0f

/* Widgets flow as words do. */
typedef struct layout {
    game *demo;
    workbench *bench;
    float left, x, y, line_height;
    bool scrolls;
} layout;

static const struct {
    const char *value;
    SDL_Color color;
} swatches[] = {
    {"#ff7830", {255, 120, 48, 255}},  {"#ffb060", {255, 176, 96, 255}},
    {"#ffe0b0", {255, 224, 176, 255}}, {"#ffffff", {255, 255, 255, 255}},
    {"#90a8ff", {144, 168, 255, 255}}, {"#50e0e0", {80, 224, 224, 255}},
    {"#70ff80", {112, 255, 128, 255}}, {"#c070ff", {192, 112, 255, 255}},
    {"#ff3020", {255, 48, 32, 255}},   {"#485078", {72, 80, 120, 255}},
    {"#202840", {32, 40, 64, 255}},    {"#000000", {0, 0, 0, 255}},
};

static void end_line(layout *at, float gap)
{
    at->y += at->line_height + gap;
    at->x = at->line_height = 0;
}

static void add(layout *at, widget item, float width, float height)
{
    if (at->x > 0 && at->x + width > WIDTH + 0.5f)
        end_line(at, GAP);
    item.box = (SDL_FRect){at->left + at->x, at->y, width, height};
    item.scrolls = at->scrolls;
    widget_list *panel = &at->bench->panel;
    if (panel->count < MOST_WIDGETS - (item.scrolls ? 2 : 0)) /* The bar and the hint come last. */
        panel->items[panel->count++] = item;
    at->x += width + GAP;
    at->line_height = SDL_max(at->line_height, height);
}

/* The width of each of so many that fill a line. */
static float share_of_line(int count)
{
    return (WIDTH + GAP) / (float)count - GAP;
}

static void add_chip(layout *at, widget item)
{
    const float width = pen_measure(&at->demo->now.ink, item.text, TEXT_PLAIN) + 13;
    add(at, item, SDL_min(width, WIDTH), BUTTON_HEIGHT - 2);
}

static void add_note(layout *at, const char *text)
{
    add(at, (widget){LOOK_NOTE, .text = text}, WIDTH,
        pen_paragraph(&at->demo->now.ink, (SDL_FRect){.w = WIDTH}, text, (SDL_Color){0}));
    end_line(at, GAP);
}

static widget flag_button(const char *text, const char *hint, bool *flag, bool is_on)
{
    return (widget){LOOK_BUTTON, DO_FLIP, text, hint, .flag = flag, .is_on = is_on};
}

static SDL_Color color_of_key(const tl_key_info *key)
{
    return color_in_bytes((tl_color){key->numbers[0], key->numbers[1], key->numbers[2]}, 1, 255);
}

static void add_picker(layout *at, const tl_key_info *key)
{
    const SDL_Color color = color_of_key(key), picked = color_of_hsv(at->bench->picked);
    if (SDL_memcmp(&color, &picked, sizeof color) != 0)
        at->bench->picked = hsv_of_color(color, at->bench->picked);
    add(at, (widget){LOOK_SHADES, DO_DRAG, .key = key}, WIDTH, SHADES_HEIGHT);
    add(at, (widget){LOOK_HUES, DO_DRAG, .key = key}, WIDTH, 16);
    for (size_t i = 0; i < SDL_arraysize(swatches); i++)
        add(at,
            (widget){LOOK_SWATCH, DO_SET, swatches[i].value, .key = key,
                     .color = swatches[i].color},
            share_of_line(SDL_arraysize(swatches)), ROW_HEIGHT);
}

static void add_controls(layout *at, const tl_key_info *key)
{
    const float beside_field = CONTROL_WIDTH - FIELD_WIDTH - GAP;
    const widget field = {LOOK_FIELD, DO_TYPE, key->value, .key = key};
    const bool is_on = key->numbers[0] != 0;
    if (key->is_keyframed) {
        add(at, (widget){LOOK_LABEL, .text = "set by keyframes", .key = key}, CONTROL_WIDTH,
            ROW_HEIGHT);
    } else if (key->form == TL_KEY_NUMBER || key->form == TL_KEY_WHOLE) {
        add(at, (widget){LOOK_SLIDER, DO_DRAG, .key = key}, beside_field, ROW_HEIGHT);
        add(at, field, FIELD_WIDTH, ROW_HEIGHT);
    } else if (key->form == TL_KEY_COLOR) {
        add(at, (widget){LOOK_SWATCH, DO_OPEN, .key = key, .color = color_of_key(key)},
            beside_field, ROW_HEIGHT);
        add(at, field, FIELD_WIDTH, ROW_HEIGHT);
    } else if (key->form == TL_KEY_SWITCH) {
        add(at, (widget){LOOK_SWITCH, DO_SET, is_on ? "false" : "true", .key = key, .is_on = is_on},
            CONTROL_WIDTH, ROW_HEIGHT);
    } else if (key->form == TL_KEY_CHOICE) {
        add(at, (widget){LOOK_BUTTON, DO_OPEN, key->value, .key = key}, CONTROL_WIDTH, ROW_HEIGHT);
    } else {
        add(at, field, CONTROL_WIDTH, ROW_HEIGHT);
    }
}

static void add_row(layout *at, const tl_key_info *key)
{
    add(at, (widget){LOOK_LABEL, .text = key->name, .key = key, .is_on = key->is_written},
        LABEL_WIDTH, ROW_HEIGHT);
    add_controls(at, key);
    if (key->is_written)
        add(at,
            (widget){LOOK_RESET, DO_SET, .key = key,
                     .hint = key->is_keyframed
                                 ? "Removes its keyframes."
                                 : "Goes back to the preset's value, or the default."},
            RESET_WIDTH, ROW_HEIGHT);
    end_line(at, 2);
    if (key->name != at->bench->open_key || key->is_keyframed)
        return;
    end_line(at, 2);
    if (key->form == TL_KEY_COLOR)
        add_picker(at, key);
    for (const char *const *choice = key->choices; choice && *choice; choice++)
        add_chip(at, (widget){LOOK_BUTTON, DO_SET, *choice, .key = key,
                              .is_on = SDL_strcasecmp(*choice, key->value) == 0});
    end_line(at, 2 * GAP);
}

static void add_rows(layout *at)
{
    const row_list *rows = &at->bench->rows;
    for (int i = 0; i < rows->count; i++) {
        if (i && rows->items[i].key.is_motion && !rows->items[i - 1].key.is_motion) {
            add(at, (widget){LOOK_HEADING, .text = "Animation"}, WIDTH, BUTTON_HEIGHT);
            end_line(at, 0);
        }
        add_row(at, &rows->items[i].key);
    }
}

static void add_light_page(layout *at)
{
    static const char hint[] = "A click on the level places this kind of light.";
    workbench *bench = at->bench;
    const bool is_light = bench->selected_kind == THING_LIGHT;
    row_list new_light = {0}; /* Some things take no preset, and so do not list them. */
    const char *const *presets = rows_find(&bench->rows, "preset")->choices;
    if (!presets && rows_read(&new_light, at->demo->now.scene, "light", NULL))
        presets = rows_find(&new_light, "preset")->choices;
    rows_release(&new_light);
    for (; presets && *presets; presets++)
        add_chip(at, (widget){LOOK_BUTTON, DO_CHOOSE_PRESET, *presets, hint,
                              .is_on = SDL_strcasecmp(*presets, bench->preset) == 0});
    end_line(at, 2 * GAP);
    if (!bench->selected) {
        add_note(at, "Click the level to place a light of the kind chosen above.");
        add_note(at, "Click a marker to change a light, an occluder or a billboard, or drag it to "
                     "move that.");
        add_note(at, "Drag the level to look around, and zoom with the wheel.");
        return;
    }
    add(at, (widget){LOOK_HEADING, .text = bench->selected}, WIDTH - 136 - 2 * GAP, BUTTON_HEIGHT);
    add(at,
        (widget){LOOK_BUTTON, is_light ? DO_DUPLICATE : DO_NOTHING, "Duplicate",
                 .hint = "Copies a light. Ctrl+D"},
        78, BUTTON_HEIGHT);
    add(at, (widget){LOOK_BUTTON, DO_DELETE, "Delete", .hint = "Removes it. Delete"}, 58,
        BUTTON_HEIGHT);
    end_line(at, GAP);
    add_rows(at);
}

static void add_sun_page(layout *at)
{
    const bool has_sun = bench_has_sun(at->demo);
    add(at, (widget){LOOK_BUTTON, DO_SWITCH_SUN, .text = has_sun ? "Remove the sun" : "Add a sun"},
        WIDTH, BUTTON_HEIGHT);
    end_line(at, 2 * GAP);
    add_note(at,
             "The hour sets the sun and the ambient, unless you give them values of their own.");
    if (has_sun)
        add_rows(at);
}

static void add_paint_page(layout *at)
{
    workbench *bench = at->bench;
    add_note(at, "The colours show what each part of the level was taken for. Paint over what is "
                 "wrong. Your map's own file is never changed.");
    end_line(at, GAP);
    for (int id = 0; id < BRUSH_COUNT; id++)
        if (id == BRUSH_ERASER || at->demo->now.display.has_art || id < BRUSH_STANDING)
            add(at,
                (widget){LOOK_BUTTON, DO_CHOOSE_BRUSH, brushes[id].title, brushes[id].hint,
                         .number = id, .is_on = id == bench->brush, .color = brush_color(id, 255)},
                share_of_line(2), BUTTON_HEIGHT + GAP);
    end_line(at, 2 * GAP);
    add(at,
        flag_button("Rectangles", "A drag fills a rectangle of cells.", &bench->paints_boxes,
                    bench->paints_boxes),
        share_of_line(2), BUTTON_HEIGHT);
    add(at,
        flag_button("Show the light", "Shows the lit level in place of the colours. G",
                    &at->demo->shows_parts, !at->demo->shows_parts),
        share_of_line(2), BUTTON_HEIGHT);
    end_line(at, 2 * GAP);
    add_note(at, brushes[bench->brush].hint);
}

static void add_header(layout *at)
{
    static const char *const titles[TAB_COUNT] = {"Light", "Scene", "Sun", "Bounce", "Paint"};
    const history *past = &at->bench->past;
    const widget buttons[] = {
        {LOOK_BUTTON, history_peek(past, -1) ? DO_UNDO : DO_NOTHING, "Undo", .hint = "Ctrl+Z"},
        {LOOK_BUTTON, history_peek(past, 1) ? DO_REDO : DO_NOTHING, "Redo",
         .hint = "Ctrl+Shift+Z or Ctrl+Y"},
        {LOOK_BUTTON, DO_SAVE, "Save", "Writes the scene file, and never the map. Ctrl+S",
         .is_on = at->demo->now.is_unsaved},
    };
    for (size_t i = 0; i < SDL_arraysize(buttons); i++)
        add(at, buttons[i], share_of_line(SDL_arraysize(buttons)), BUTTON_HEIGHT);
    end_line(at, GAP);
    for (int page = 0; page < TAB_COUNT; page++)
        add(at,
            (widget){LOOK_TAB, DO_TURN_PAGE, titles[page], .number = page,
                     .is_on = page == (int)at->bench->page},
            share_of_line(TAB_COUNT), BUTTON_HEIGHT + GAP);
    end_line(at, GAP);
}

static void add_footer(layout *at)
{
    game *demo = at->demo;
    level *now = &demo->now;
    const widget buttons[] = {
        flag_button("Torch", "The player's own light, which is not saved. T",
                    &now->is_torch_switched,
                    now->torch_as_loaded.enabled != now->is_torch_switched),
        flag_button("Marks", "Shows the markers. K", &demo->shows_markers, demo->shows_markers),
        flag_button("Snap", "Drags go by quarter tiles and 5 degrees. Hold Shift for the opposite.",
                    &now->bench.is_unsnapped, !now->bench.is_unsnapped),
        flag_button("Pause", "Stops the scene's time. P", &demo->is_paused, demo->is_paused),
        flag_button("Keys", "Lists the keys. H", &demo->shows_help, demo->shows_help),
    };
    for (size_t i = 0; i < SDL_arraysize(buttons); i++)
        add(at, buttons[i], share_of_line(SDL_arraysize(buttons)), BUTTON_HEIGHT - 2);
}

static void add_page(layout *at)
{
    workbench *bench = at->bench;
    widget_list *panel = &bench->panel;
    panel->first_of_page = panel->count;
    end_line(at, 0);
    at->y = GAP;
    at->scrolls = true;
    if (bench->page == TAB_LIGHT)
        add_light_page(at);
    else if (bench->page == TAB_SUN)
        add_sun_page(at);
    else if (bench->page == TAB_PAINT)
        add_paint_page(at);
    else
        add_rows(at);
    end_line(at, GAP);
    panel->page_height = at->y;
    const SDL_FRect page = panel->page_box;
    bench->scroll = SDL_clamp(bench->scroll, 0, SDL_max(0, panel->page_height - page.h));
    for (int i = panel->first_of_page; i < panel->count; i++)
        panel->items[i].box.y += page.y - bench->scroll;
    if (panel->page_height > page.h) {
        *at = (layout){at->demo, bench, at->left + WIDTH, .y = page.y};
        add(at, (widget){LOOK_SCROLL_BAR, .effect = DO_DRAG}, MARGIN, page.h);
    }
}

void panel_lay_out(game *demo)
{
    widget_list *panel = &demo->now.bench.panel;
    const SDL_FPoint window = follow_camera_window_size(&demo->now.follower);
    panel->count = 0;
    panel->box = (SDL_FRect){window.x - PANEL_WIDTH, 0, PANEL_WIDTH, window.y};
    layout at = {demo, &demo->now.bench, panel->box.x + MARGIN, .y = MARGIN - 2};
    add_header(&at);
    const float top = at.y;
    at.y = window.y - BUTTON_HEIGHT - 2 * GAP;
    const float hint_top = at.y - 2 * LINE_HEIGHT - GAP;
    panel->page_box = (SDL_FRect){panel->box.x, top, PANEL_WIDTH, SDL_max(1, hint_top - GAP - top)};
    add_footer(&at);
    add_page(&at);

    const widget *hovered =
        demo->now.bench.drag.holds ? &demo->now.bench.drag.control : panel_find(demo);
    const char *hint = !hovered                         ? NULL
                       : hovered->hint || !hovered->key ? hovered->hint
                                                        : hovered->key->about;
    at = (layout){demo, at.bench, panel->box.x + MARGIN, .y = hint_top};
    add(&at, (widget){LOOK_NOTE, .text = hint ? hint : ""}, WIDTH, 2 * LINE_HEIGHT);
}

static bool is_inside(SDL_FPoint point, SDL_FRect box)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}

bool panel_covers(const game *demo, SDL_FPoint point)
{
    return demo->shows_panel &&
           point.x >= follow_camera_window_size(&demo->now.follower).x - PANEL_WIDTH;
}

const widget *panel_find(const game *demo)
{
    const widget_list *panel = &demo->now.bench.panel;
    for (int i = 0; i < panel->count; i++)
        if (is_inside(demo->mouse, panel->items[i].box) &&
            (!panel->items[i].scrolls || is_inside(demo->mouse, panel->page_box)))
            return &panel->items[i];
    return NULL;
}
