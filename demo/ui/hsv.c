/* Converts between a picker's hue, saturation and value, and bytes. */
#include "ui/hsv.h"

#include <math.h>

/* `peak` is the hue at which the channel is strongest. */
static Uint8 channel(hsv color, float peak)
{
    const float sixths_away = 6 * fabsf(remainderf(color.hue - peak, 1));
    return (Uint8)lroundf(255 * color.value *
                          (1 - color.saturation * SDL_clamp(sixths_away - 1, 0, 1)));
}

SDL_Color color_of_hsv(hsv color)
{
    return (SDL_Color){channel(color, 0), channel(color, 1.0f / 3), channel(color, 2.0f / 3), 255};
}

hsv hsv_of_color(SDL_Color color, hsv before)
{
    const float r = color.r, g = color.g, b = color.b;
    const float most = fmaxf(r, fmaxf(g, b)), spread = most - fminf(r, fminf(g, b));
    if (spread == 0)
        return (hsv){before.hue, most > 0 ? 0 : before.saturation, most / 255};
    const float sixths = most == r   ? (g - b) / spread
                         : most == g ? 2 + (b - r) / spread
                                     : 4 + (r - g) / spread;
    return (hsv){fmodf(sixths / 6 + 1, 1), spread / most, most / 255};
}
