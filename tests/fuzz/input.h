/* Reads a fuzzer's bytes as choices. Once they run out, every byte is 0. */
#pragma once

#include "support/check.h"

typedef struct input {
    const uint8_t *next, *end;
} input;

uint8_t take_byte(input *in);

/* From `low` to `high`, both included, which are less than 256 apart. */
int take_int(input *in, int low, int high);

/* True about once in `times`, and never for a byte of 0. */
bool take_chance(input *in, int times);

/* From 0 to `last`, and now and then one beyond either end. */
int take_option(input *in, int last);

/* Mostly from `low` to `high`, favouring round values. Now and then extreme, or no number. */
float take_number(input *in, float low, float high);
tl_vec2 take_vec2(input *in, float low, float high);
tl_color take_color(input *in);
