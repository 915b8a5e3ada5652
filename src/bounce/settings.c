/* Switches a world's bounce light on and off, and sets it. */
#include "base/error.h"
#include "bounce/shelf.h"

#define LEAST_REACH (1.0f / 16)

tl_status tl_world_set_bounce(tl_world *world, const tl_bounce *bounce, tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, bounce, error);
    if (verdict.status)
        return verdict.status;
    tl_check_number(&verdict, "reach", bounce->reach, TL_LENGTH_RULE);
    tl_refuse_if(&verdict, bounce->reach < LEAST_REACH, TL_BAD_LENGTH,
                 "reach is too short: it must be at least 1/16");
    if (!verdict.status && (bounce->bounces < 1 || bounce->bounces > TL_MAX_BOUNCES)) {
        verdict.status = TL_BAD_OPTION;
        tl_fail(error, TL_BAD_OPTION, "bounces is %d: it must be from 1 to %d", bounce->bounces,
                TL_MAX_BOUNCES);
    }
    tl_check_number(&verdict, "intensity", bounce->intensity, TL_INTENSITY_RULE);
    tl_check_color(&verdict, "sky", bounce->sky);
    if (!verdict.status && bounce->enabled && !tl_create_shelf(world))
        tl_check_status(&verdict, TL_OUT_OF_MEMORY);
    if (!verdict.status)
        TL_CHANGE(world, world->bounce, *bounce);
    return verdict.status;
}

tl_bounce tl_world_get_bounce(const tl_world *world)
{
    return world ? world->bounce : tl_default_bounce(NULL);
}
