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

/* It only falls as the brightest channel rises. */
static double roll_off_factor(double most, double limit, double room)
{
    const double excess = most - (limit - room);
    return excess <= 0 ? 1 : (limit - room + excess * room / (excess + room)) / most;
}

shade look_apply(const scene *s, shade light, double doubt)
{
    const double limit = 1 + s->look.overbright, room = limit * s->look.roll_off;
    if (s->look.bands)
        light = banded(light, s->world.ambient, s->look.bands, doubt);
    if (room > 0) {
        const span most = brightest(light);
        light = shade_scaled(light, (span){roll_off_factor(most.high, limit, room),
                                           roll_off_factor(most.low, limit, room)});
    }
    for (int c = 0; c < 3; c++)
        light.channels[c] = span_clamped(light.channels[c], 0, limit);
    return light;
}
