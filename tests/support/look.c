/* Applies bands, the roll-off and the limit to a range of light. */
#include "support/look.h"

#include <math.h>

static span brightest(shade light)
{
    const span *c = light.channels;
    return (span){fmax(c[0].low, fmax(c[1].low, c[2].low)),
                  fmax(c[0].high, fmax(c[1].high, c[2].high))};
}

static shade banded(shade light, tl_color ambient, int bands, double doubt)
{
    const shade excess =
        shade_each(light, span_sum, shade_of((tl_color){-ambient.r, -ambient.g, -ambient.b}));
    const span most = span_clamped(brightest(excess), 1e-9, INFINITY);
    const span level = {fmax(round((most.low - doubt) * bands), 0) / bands,
                        round((most.high + doubt) * bands) / bands};
    shade stepped;
    for (int c = 0; c < 3; c++) {
        /* Only light above the ambient is stepped. */
        const span above = span_clamped(excess.channels[c], 0, INFINITY);
        const span share =
            span_clamped(span_times(above, (span){1 / most.high, 1 / most.low}), 0, 1);
        stepped.channels[c] =
            span_sum(span_times(share, level), span_clamped(excess.channels[c], -INFINITY, 0));
    }
    return shade_each(stepped, span_sum, shade_of(ambient));
}

/* What a level becomes, with that much room below the limit to ease in. */
static double eased(double level, double limit, double room)
{
    const double excess = level - (limit - room);
    return excess <= 0 ? level : limit - room + excess * room / (excess + room);
}

/* A channel keeps its place between the largest and the smallest. */
static double paled_channel(double own, double a, double b, double limit, double room)
{
    const double most = fmax(own, fmax(a, b)), least = fmin(own, fmin(a, b));
    const double place = most > least ? (own - least) / (most - least) : 0;
    return eased(least, limit, room) * (1 - place) + eased(most, limit, room) * place;
}

/* A channel rises with its own light, and is highest when the others are nearest to it. */
static shade paled(shade light, double limit, double room)
{
    shade result;
    for (int c = 0; c < 3; c++) {
        const span own = light.channels[c], a = light.channels[(c + 1) % 3],
                   b = light.channels[(c + 2) % 3];
        span *range = &result.channels[c];
        *range = span_of(paled_channel(own.high, SDL_clamp(own.high, a.low, a.high),
                                       SDL_clamp(own.high, b.low, b.high), limit, room));
        for (int i = 0; i < 4; i++)
            range->low = fmin(range->low, paled_channel(own.low, i % 2 ? a.low : a.high,
                                                        i / 2 ? b.low : b.high, limit, room));
    }
    return result;
}

/* The factor only falls as the brightest channel rises. */
static shade scaled_down(shade light, double limit, double room)
{
    const span most = span_clamped(brightest(light), 1e-9, INFINITY);
    return shade_scaled(light, (span){eased(most.high, limit, room) / most.high,
                                      eased(most.low, limit, room) / most.low});
}

shade look_limit(const scene *s, shade light)
{
    const double limit = 1 + s->look.overbright;
    if (s->look.overflow == TL_OVERFLOW_PALE)
        light = paled(light, limit, 0);
    for (int c = 0; c < 3; c++)
        light.channels[c] = span_clamped(light.channels[c], 0, limit);
    return light;
}

shade look_apply(const scene *s, shade light, double doubt)
{
    const double limit = 1 + s->look.overbright, room = limit * s->look.roll_off;
    if (s->look.bands)
        light = banded(light, s->world.ambient, s->look.bands, doubt);
    if (room > 0)
        light = (s->look.overflow == TL_OVERFLOW_PALE ? paled : scaled_down)(light, limit, room);
    return look_limit(s, light);
}
