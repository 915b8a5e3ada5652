/* Draws the demo's text with SDL2_gfx. */
#include "play/hud.h"

#include "play/controls.h"
#include "play/overlay.h"

#include <SDL2_gfxPrimitives.h>
#include <math.h>

enum text_metrics {
    GLYPH = 8,
    LINE = 13,
    MARGIN = 8,
    HELP_INPUT_GLYPHS = 14,
    HELP_GLYPHS = 32
};

static const SDL_Color plain_text = {225, 225, 232, 255};
static const SDL_Color accent_text = {255, 200, 120, 255};

/* Returns where the first line of text goes. */
static SDL_Point draw_panel(SDL_Renderer *renderer, int top, int glyphs, int lines)
{
    roundedBoxRGBA(renderer, MARGIN, (Sint16)top, (Sint16)(3 * MARGIN + glyphs * GLYPH),
                   (Sint16)(top + MARGIN + lines * LINE), 4, 10, 10, 18, 190);
    return (SDL_Point){2 * MARGIN, top + (MARGIN + LINE - GLYPH) / 2 + 1};
}

static void draw_text(SDL_Renderer *renderer, SDL_Point start, int glyph, int line,
                      const char *text, SDL_Color color)
{
    stringRGBA(renderer, (Sint16)(start.x + glyph * GLYPH), (Sint16)(start.y + line * LINE), text,
               color.r, color.g, color.b, color.a);
}

static double blend_in(double mean, double sample)
{
    return mean > 0 ? mean + (sample - mean) / 16 : sample;
}

static void draw_timings(hud *meters, const game *demo, float frame_seconds)
{
    const tl_view_stats stats = tl_view_get_stats(demo->set.view);
    meters->light_milliseconds = blend_in(meters->light_milliseconds, stats.milliseconds);
    meters->frame_milliseconds = blend_in(meters->frame_milliseconds, 1000.0 * frame_seconds);
    char backend[32] = "gpu";
    if (stats.backend == TL_BACKEND_CPU)
        SDL_snprintf(backend, sizeof backend, "cpu %s x%d", stats.simd, stats.threads);
    char text[160];
    SDL_snprintf(text, sizeof text, "light %5.2f ms  frame %4.1f ms  %d lights  %d quads  %s%s",
                 meters->light_milliseconds, meters->frame_milliseconds, stats.lights, stats.quads,
                 backend, demo->shows_help ? "" : "  H: help");
    const SDL_Point start = draw_panel(demo->set.renderer, MARGIN, (int)SDL_strlen(text), 1);
    draw_text(demo->set.renderer, start, 0, 0, text, plain_text);
}

static void draw_help(SDL_Renderer *renderer, int bottom)
{
    int lines = 0;
    while (controls_help[lines].input)
        lines++;
    const SDL_Point start =
        draw_panel(renderer, bottom - 2 * MARGIN - lines * LINE, HELP_GLYPHS, lines);
    for (int line = 0; line < lines; line++) {
        draw_text(renderer, start, 0, line, controls_help[line].input, accent_text);
        draw_text(renderer, start, HELP_INPUT_GLYPHS, line, controls_help[line].effect, plain_text);
    }
}

static void draw_legend(SDL_Renderer *renderer)
{
    const int lines = SDL_arraysize(facing_rules);
    const SDL_Point start = draw_panel(renderer, 3 * MARGIN + LINE, HELP_GLYPHS, lines);
    for (int side = 0; side < lines; side++)
        draw_text(renderer, start, 0, side, facing_rules[side].text, facing_rules[side].color);
}

void hud_draw(hud *meters, const game *demo, float frame_seconds)
{
    SDL_Renderer *renderer = demo->set.renderer;
    const float scale = fmaxf(1, roundf(demo->pixel_density)); /* The font is a bitmap. */
    SDL_RenderSetScale(renderer, scale, scale);
    draw_timings(meters, demo, frame_seconds);
    if (demo->shows_help)
        draw_help(renderer, (int)((float)demo->shot.height / scale));
    if (demo->shows_overlay)
        draw_legend(renderer);
    SDL_RenderSetScale(renderer, 1, 1);
}

void hud_release(void)
{
    gfxPrimitivesSetFont(NULL, 0, 0); /* Empties its global cache of glyph textures. */
}
