/* Keeps the panel in a texture, and draws again only the widgets that have changed. */
#include "bench/panel.h"

/* FNV-1a. */
static Uint32 add_to_sum(Uint32 sum, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ ((const Uint8 *)bytes)[i]) * 16777619u;
    return sum;
}

static Uint32 add_text(Uint32 sum, const char *text)
{
    return text ? add_to_sum(sum, text, SDL_strlen(text) + 1) : sum;
}

/* Of all that panel_draw_widget reads, but for the box. */
static Uint32 sum_looks(const workbench *bench, const widget *item, bool is_hovered)
{
    const tl_key_info *key = item->key;
    const bool is_typed = key && key->name == bench->typed.key;
    const int facts[] = {item->look,
                         item->effect,
                         item->is_on,
                         is_hovered,
                         key && key->is_written,
                         is_typed,
                         is_typed && bench->typed.is_selected};
    Uint32 sum =
        add_text(add_to_sum(1, facts, sizeof facts), is_typed ? bench->typed.text : item->text);
    sum = add_to_sum(sum, &item->color, sizeof item->color);
    if (item->look == LOOK_SLIDER && key) {
        const float scale[] = {key->numbers[0], key->low, key->high};
        sum = add_to_sum(sum, scale, sizeof scale);
    }
    if (item->look == LOOK_SHADES || item->look == LOOK_HUES)
        sum = add_to_sum(sum, &bench->picked, sizeof bench->picked);
    return sum;
}

static Uint32 sum_boxes(const widget_list *panel, int first, int end, float scale)
{
    Uint32 sum = add_to_sum(1, &scale, sizeof scale);
    for (int i = first; i < end; i++)
        sum = add_to_sum(sum, &panel->items[i].box, sizeof(SDL_FRect));
    return sum | 1;
}

/* Clears as little as it can, and returns the first widget that this has wiped, or the count. */
static int clear_what_moved(pen *ink, const widget_list *panel, panel_picture *picture)
{
    const SDL_FRect page = panel->page_box;
    const Uint32 frame_layout = sum_boxes(panel, 0, panel->first_of_page, ink->scale);
    const Uint32 page_layout = sum_boxes(panel, panel->first_of_page, panel->count, ink->scale);
    int first = panel->count;
    if (frame_layout != picture->frame_layout) {
        pen_box(ink, panel->box, 0, PANEL_COLOR);
        pen_box(ink, (SDL_FRect){page.x, page.y + page.h, page.w, 1}, 0, BUTTON_COLOR);
        first = 0;
    } else if (page_layout != picture->page_layout) {
        pen_box(ink, page, 0, PANEL_COLOR);
        first = panel->first_of_page;
    }
    picture->frame_layout = frame_layout;
    picture->page_layout = page_layout;
    return first;
}

static void draw_changes(game *demo)
{
    pen *ink = &demo->now.ink;
    workbench *bench = &demo->now.bench;
    const widget_list *panel = &bench->panel;
    const SDL_FRect page = panel->page_box;
    const int first_wiped = clear_what_moved(ink, panel, &bench->picture);
    const widget *hovered = bench->drag.holds ? NULL : panel_find(demo);
    for (int i = 0; i < panel->count; i++) {
        const widget *item = &panel->items[i];
        const Uint32 looks = sum_looks(bench, item, item == hovered);
        SDL_FRect seen = item->box;
        if (item->scrolls) {
            seen.y = SDL_max(seen.y, page.y);
            seen.h = SDL_min(item->box.y + item->box.h, page.y + page.h) - seen.y;
        }
        if (seen.h < 1 || (i < first_wiped && looks == bench->picture.looks[i]))
            continue;
        bench->picture.looks[i] = looks;
        pen_clip(ink, &seen);
        if (i < first_wiped || !item->scrolls)
            pen_box(ink, seen, 0, PANEL_COLOR);
        panel_draw_widget(ink, bench, item, item == hovered);
    }
    pen_clip(ink, NULL);
}

void panel_draw(game *demo)
{
    if (!demo->shows_panel)
        return;
    panel_lay_out(demo);
    pen *ink = &demo->now.ink;
    panel_picture *picture = &demo->now.bench.picture;
    const SDL_FRect box = demo->now.bench.panel.box;
    const SDL_Rect place = pen_cover(ink, box);
    if (place.w != picture->size.x || place.h != picture->size.y) {
        if (picture->texture)
            SDL_DestroyTexture(picture->texture);
        *picture = (panel_picture){SDL_CreateTexture(demo->renderer, SDL_PIXELFORMAT_RGB888,
                                                     SDL_TEXTUREACCESS_TARGET, place.w, place.h),
                                   .size = {place.w, place.h}};
    }
    if (!picture->texture || SDL_SetRenderTarget(demo->renderer, picture->texture) != 0) {
        picture->frame_layout = 0; /* It goes straight to the window, which keeps nothing. */
        draw_changes(demo);
        return;
    }
    ink->left = box.x;
    draw_changes(demo);
    ink->left = 0;
    SDL_SetRenderTarget(demo->renderer, NULL);
    SDL_RenderCopy(demo->renderer, picture->texture, NULL, &place);
}
