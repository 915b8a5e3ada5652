/* A workload from a map file. */
#pragma once

#include "workload.h"

/* `seed` and `lights` are as for workload_generate. Ends the program if the map will not do. */
void workload_load(workload *scene, const char *path, int seed, int lights);
