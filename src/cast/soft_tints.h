/* Finds where glass tints each of a soft light's fans. */
#pragma once

#include "cast/caster.h"

/* The caster's filters must be just the glass. */
void tl_tint_penumbra(tl_caster *caster, tl_fan *fan);
