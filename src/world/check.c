#include "world/check.h"

#include "base/error.h"

/* False for NaN too. */
static bool obeys(float value, tl_rule rule)
{
    return value >= rule.low && value <= rule.high;
}

void tl_check_number(tl_verdict *verdict, const char *field, float value, tl_rule rule)
{
    if (verdict->status || obeys(value, rule))
        return;
    verdict->status = rule.status;
    tl_fail(verdict->error, rule.status, "%s is %g: %s", field, value,
            tl_status_message(rule.status));
}

void tl_check_vec2(tl_verdict *verdict, const char *field, tl_vec2 value, tl_rule rule)
{
    if (verdict->status || (obeys(value.x, rule) && obeys(value.y, rule)))
        return;
    verdict->status = rule.status;
    tl_fail(verdict->error, rule.status, "%s is (%g, %g): %s", field, value.x, value.y,
            tl_status_message(rule.status));
}

void tl_check_color(tl_verdict *verdict, const char *field, tl_color value)
{
    const tl_rule rule = {TL_BAD_COLOR, 0, TL_MAX_BRIGHTNESS};
    if (verdict->status || (obeys(value.r, rule) && obeys(value.g, rule) && obeys(value.b, rule)))
        return;
    verdict->status = rule.status;
    tl_fail(verdict->error, rule.status, "%s is (%g, %g, %g): %s", field, value.r, value.g, value.b,
            tl_status_message(rule.status));
}

void tl_check_option(tl_verdict *verdict, const char *field, int value, int last)
{
    if (verdict->status || (value >= 0 && value <= last))
        return;
    verdict->status = TL_BAD_OPTION;
    tl_fail(verdict->error, TL_BAD_OPTION, "%s is %d: it must be from 0 to %d", field, value, last);
}
