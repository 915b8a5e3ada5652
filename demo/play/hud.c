/* Draws the messages and lists that lie over the level. */
#include "play/hud.h"

#include "play/controls.h"
#include "play/overlay.h"

#define MARGIN 8.0f
#define HELP_INPUT_WIDTH 118.0f
#define LIST_WIDTH 290.0f
#define BACKING_COLOR ((SDL_Color){14, 15, 22, 205})

/* Returns the room inside. */
static SDL_FRect draw_backing(pen *ink, float top, float width, float height)
{
    pen_box(ink, (SDL_FRect){MARGIN, top, width + 2 * MARGIN, height + MARGIN}, 5, BACKING_COLOR);
    return (SDL_FRect){2 * MARGIN, top + MARGIN / 2, width, height};
}

/* Wraps text to the width given, and returns the top of the next message. */
static float draw_message(pen *ink, float top, float width, const char *text, SDL_Color color)
{
    if (!*text)
        return top;
    width = SDL_min(width, pen_measure(ink, text, TEXT_PLAIN));
    const float height = pen_paragraph(ink, (SDL_FRect){.w = width}, text, (SDL_Color){0});
    pen_paragraph(ink, draw_backing(ink, top, width, height), text, color);
    return top + height + 1.5f * MARGIN;
}

static double blend_in(double mean, double sample)
{
    return mean > 0 ? mean + (sample - mean) / 16 : sample;
}

static float draw_status(const hud *timings, game *demo, float width)
{
    pen *ink = &demo->now.ink;
    const tl_view_stats stats = tl_view_get_stats(demo->now.display.view);
    char backend[32] = "gpu", text[200] = "";
    if (stats.backend == TL_BACKEND_CPU)
        SDL_snprintf(backend, sizeof backend, "cpu %s x%d", stats.simd, stats.threads);
    if (demo->shows_help)
        SDL_snprintf(text, sizeof text,
                     "%s %.2f s   light %.2f ms   frame %.1f ms   %d lights   %d quads   %s",
                     demo->is_paused ? "paused" : "time", demo->now.seconds,
                     timings->light_milliseconds, timings->frame_milliseconds, stats.lights,
                     stats.quads, backend);
    float top = draw_message(ink, MARGIN, width, text, TEXT_COLOR);
    top = draw_message(ink, top, width, demo->reload_error.text, ERROR_COLOR);
    top = draw_message(ink, top, width, demo->notice.text,
                       demo->notice.is_error ? ERROR_COLOR : ACCENT_COLOR);
    const stealth *guards = &demo->now.stealth;
    return draw_message(ink, top, width, stealth_describe(guards),
                        guards->alarm > 0 ? ERROR_COLOR : ACCENT_COLOR);
}

static void draw_line(pen *ink, SDL_FRect list, float indent, int line, const char *text,
                      SDL_Color color)
{
    const SDL_FRect box = {list.x + indent, list.y + (float)line * LINE_HEIGHT, list.w - indent,
                           LINE_HEIGHT};
    pen_text(ink, box, text, TEXT_PLAIN, color);
}

static void draw_help(pen *ink, float bottom)
{
    int lines = 0;
    while (controls_help[lines].input)
        lines++;
    const float height = (float)lines * LINE_HEIGHT;
    const SDL_FRect list = draw_backing(ink, bottom - 2 * MARGIN - height, LIST_WIDTH, height);
    for (int line = 0; line < lines; line++) {
        draw_line(ink, list, 0, line, controls_help[line].input, ACCENT_COLOR);
        draw_line(ink, list, HELP_INPUT_WIDTH, line, controls_help[line].effect, TEXT_COLOR);
    }
}

static void draw_legend(pen *ink, float top)
{
    const int lines = SDL_arraysize(facing_rules);
    const SDL_FRect list = draw_backing(ink, top, LIST_WIDTH, (float)lines * LINE_HEIGHT);
    for (int side = 0; side < lines; side++)
        draw_line(ink, list, 0, side, facing_rules[side].text, facing_rules[side].color);
}

void hud_draw(hud *timings, game *demo, float frame_seconds)
{
    timings->light_milliseconds =
        blend_in(timings->light_milliseconds, demo->now.display.light_milliseconds);
    timings->frame_milliseconds = blend_in(timings->frame_milliseconds, 1000.0 * frame_seconds);
    const SDL_FPoint window = follow_camera_window_size(&demo->now.follower);
    if (demo->shows_help)
        draw_help(&demo->now.ink, window.y);
    const float width = window.x - demo->now.follower.covered_width - 4 * MARGIN;
    const float top = draw_status(timings, demo, SDL_max(width, LIST_WIDTH / 2));
    if (demo->shows_overlay)
        draw_legend(&demo->now.ink, top);
}
