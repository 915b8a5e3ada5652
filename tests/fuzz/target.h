/* What a fuzz target offers to libFuzzer and to the seeded replay. */
#pragma once

#include "support/check.h"

/* Fails the test if the library breaks a promise. False if it only refused the input. */
bool try_input(const uint8_t *bytes, size_t size);
