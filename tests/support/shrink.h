/* Pares a scene whose picture is wrong down to a small one that is still wrong. */
#pragma once

#include "support/rig.h"

/* Like check_scene, but on a mismatch prints the smallest wrong scene and returns false. */
bool matches_or_shrink(const rig *r, scene *s);
