/* Does what each widget is for. */
#include "bench/editing.h"
#include "bench/panel.h"
#include "bench/things.h"
#include "play/files.h"

#include <SDL_clipboard.h>

void panel_end_typing(game *demo)
{
    workbench *bench = &demo->now.bench;
    const char *key = bench->typed.key, *text = bench->typed.text;
    bench->typed.key = NULL;
    if (!key || SDL_strcmp(text, rows_find(&bench->rows, key)->value) == 0)
        return;
    bench_set(demo, key, *text ? text : NULL);
    bench_finish(demo);
}

static void start_typing(game *demo, const tl_key_info *key)
{
    typing *typed = &demo->now.bench.typed;
    typed->is_selected = true;
    if (SDL_strlcpy(typed->text, key->value, sizeof typed->text) < sizeof typed->text)
        typed->key = key->name;
    else
        notice_tell(&demo->notice, "This value is too long to type here. Edit it in the file.");
}

static void insert(typing *typed, const char *text)
{
    const size_t length = typed->is_selected ? 0 : SDL_strlen(typed->text);
    SDL_utf8strlcpy(typed->text + length, text, sizeof typed->text - length);
    typed->is_selected = false;
}

static void erase(typing *typed)
{
    size_t length = typed->is_selected ? 0 : SDL_strlen(typed->text);
    while (length && (typed->text[--length] & 0xc0) == 0x80)
        continue; /* The rest of a UTF-8 character. */
    typed->text[length] = '\0';
    typed->is_selected = false;
}

bool panel_type(game *demo, const SDL_Event *event)
{
    typing *typed = &demo->now.bench.typed;
    if (typed->key && event->type == SDL_TEXTINPUT)
        insert(typed, event->text.text);
    if (!typed->key || event->type != SDL_KEYDOWN)
        return false;
    const SDL_Keycode key = event->key.keysym.sym;
    const bool is_command = event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI);
    if (is_command && key == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        insert(typed, pasted);
        SDL_free(pasted);
    } else if (is_command && key == SDLK_a) {
        typed->is_selected = true;
    } else if (is_command && (key == SDLK_s || key == SDLK_z)) {
        panel_end_typing(demo);
        return false;
    } else if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_TAB) {
        panel_end_typing(demo);
    } else if (key == SDLK_BACKSPACE || key == SDLK_DELETE) {
        erase(typed);
    } else if (key == SDLK_ESCAPE) {
        typed->key = NULL;
    } else if (key == SDLK_RIGHT || key == SDLK_END) {
        typed->is_selected = false;
    }
    return true;
}

static float share_along(float at, float start, float length)
{
    return SDL_clamp((at - start) / length, 0, 1);
}

void panel_drag(game *demo)
{
    workbench *bench = &demo->now.bench;
    const widget *item = &bench->drag.control;
    const SDL_FRect box = item->box;
    const float across = share_along(demo->mouse.x, box.x, box.w);
    const float down = share_along(demo->mouse.y, box.y, box.h);
    if (item->effect != DO_DRAG)
        return;
    if (item->look == LOOK_SCROLL_BAR) {
        bench->scroll = down * bench->panel.page_height - box.h / 2;
        return;
    }
    short_text value;
    if (item->look == LOOK_SLIDER) {
        value = word_share(
            item->key, share_along(demo->mouse.x, box.x + KNOB_RADIUS, box.w - 2 * KNOB_RADIUS));
    } else {
        if (item->look == LOOK_SHADES)
            bench->picked = (hsv){bench->picked.hue, across, 1 - down};
        else
            bench->picked.hue = across;
        const SDL_Color color = color_of_hsv(bench->picked);
        SDL_snprintf(value.text, sizeof value.text, "#%02x%02x%02x", color.r, color.g, color.b);
    }
    bench_set(demo, item->key->name, value.text);
}

static void act_on_key(game *demo, const widget *item)
{
    workbench *bench = &demo->now.bench;
    if (item->effect == DO_OPEN) {
        bench->open_key = bench->open_key == item->key->name ? NULL : item->key->name;
    } else if (item->effect == DO_TYPE) {
        start_typing(demo, item->key);
    } else if (item->effect == DO_SET) {
        if (item->key->choices)
            bench->open_key = NULL;
        bench_set(demo, item->key->name, item->text);
    }
}

void panel_press(game *demo)
{
    workbench *bench = &demo->now.bench;
    panel_lay_out(demo);
    const widget *item = panel_find(demo);
    if (!item)
        return;
    bench->drag.control = *item;
    switch (item->effect) {
    case DO_SAVE:
        files_save(demo);
        break;
    case DO_UNDO:
    case DO_REDO:
        bench_undo(demo, item->effect == DO_UNDO ? -1 : 1);
        break;
    case DO_FLIP:
        *item->flag = !*item->flag;
        break;
    case DO_TURN_PAGE:
        bench_show(demo, (tab)item->number);
        break;
    case DO_CHOOSE_PRESET:
        SDL_strlcpy(bench->preset, item->text, sizeof bench->preset);
        bench_show(demo, TAB_LIGHT);
        break;
    case DO_CHOOSE_BRUSH:
        bench->brush = item->number;
        break;
    case DO_DUPLICATE:
        things_duplicate(demo);
        break;
    case DO_DELETE:
        things_delete(demo);
        break;
    case DO_SWITCH_SUN:
        bench_switch_sun(demo);
        break;
    case DO_DRAG:
        panel_drag(demo);
        break;
    default:
        act_on_key(demo, item);
    }
}
