/* Times the rows on every back end and at every size, to find what is slowest. */
#pragma once

#include "options.h"
#include "workload.h"

void report_sweep(const options *chosen, const workload *scenes, int count);
