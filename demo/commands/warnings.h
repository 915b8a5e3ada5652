/* What `tilelight check` warns of in a scene that loads. */
#pragma once

#include "cli/report.h"

#include <tilelight/load.h>

/* Prints a line for each. It alters the scene's lights and time. */
exit_status print_warnings(tl_scene *scene);
