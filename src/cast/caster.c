#include "cast/caster.h"

#include <assert.h>

void tl_cast_fan(tl_caster *caster, const tl_cast *cast, tl_barriers barriers, int penumbra)
{
    assert(penumbra == 0 || (caster->lit.is_soft && (penumbra == 1 || penumbra == -1)));
    tl_lit_area *lit = &caster->lit;
    tl_outline *outline = &caster->outline;
    tl_cast_outline(cast, outline);
    tl_apply_barriers(cast, barriers, false, outline, &caster->envelope);
    const size_t first = lit->edges.count, count = outline->edges.count;
    if (!count || !TL_ROOM(caster->arena, &lit->edges, first + count))
        return;
    for (size_t i = 0; i < count; i++) {
        lit->edges.items[first + i] = outline->edges.items[i];
        lit->quad_count += outline->edges.items[i].side != TL_SIDE_NONE;
    }
    lit->edges.count += count;
    TL_APPEND(caster->arena, &lit->fans,
              (tl_fan){cast->eye.position, first, (int)count, cast->direction,
                       caster->source_number, penumbra, .is_twin = false});
}
