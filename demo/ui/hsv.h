/* Colours as a picker shows them. */
#pragma once

#include <SDL_pixels.h>

/* Each is from 0 to 1. */
typedef struct hsv {
    float hue, saturation, value;
} hsv;

SDL_Color color_of_hsv(hsv color);

/* Grey has no hue and black no saturation, so those are kept from `before`. */
hsv hsv_of_color(SDL_Color color, hsv before);
