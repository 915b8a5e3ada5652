/* Adds the fans that turn the hard shadows of a source's centre into true penumbrae. */
#pragma once

#include "cast/reach.h"

/* Looks at the corners in `box` that are within `distance` of the light. */
void tl_trace_penumbrae(tl_tracer *tracer, tl_box box, double distance);
