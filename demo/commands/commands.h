/* The subcommands. Each reports its own errors. */
#pragma once

#include "cli/options.h"

outcome run_play(const arguments *read);
outcome run_render(const arguments *read);
outcome run_map(const arguments *read);
outcome run_quads(const arguments *read);
outcome run_probe(const arguments *read);
outcome run_check(const arguments *read);
