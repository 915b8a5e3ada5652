/* Lighting as an SDL2 programmer would write it without a library. */
#pragma once

#include "stage.h"
#include "workload.h"

/* Median milliseconds a frame. The stage must have a renderer. */
double time_baseline(const stage *on, const workload *scene, int frames);
