/* The floor: what a frame costs when its full-size mask takes no work to compute. */
#pragma once

#include "stage.h"

/* Median milliseconds a frame. */
double time_floor(const stage *on, int frames);
