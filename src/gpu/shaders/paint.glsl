/* Paints one patch on one pixel. These variables stand for the planes of the CPU's strip. */
#include "raster/picture.h"
#include "raster/patch.h"

vec2 pixel;
vec3 light = vec3(0), other = vec3(0), behind = vec3(0);
float opacity = 0.0; /* of a layer of volumes */
bool is_outlined = false;

/* What masks the next light. */
float cover, hidden, passed;
vec3 absorbed;

/* What a drop shadow leaves, and the opacities of the last one and of the one before that. */
float unshaded, last_opacity, fainter_opacity;

void lift_masks()
{
    cover = hidden = 0.0;
    passed = 1.0;
    absorbed = vec3(0);
}

float hidden_share()
{
    return min(hidden + min(hidden, TL_FENCE_MARGIN_SHARE), 1.0);
}

void paint_shade(float own_opacity, float share)
{
    fainter_opacity = own_opacity != last_opacity ? last_opacity : fainter_opacity;
    last_opacity = own_opacity;
    unshaded = min(unshaded, mix(max(unshaded, 1.0 - fainter_opacity), 1.0 - own_opacity, share));
}

void paint_light(record r, vec3 amount)
{
    if (has(r, TL_RECORD_IS_COVERED))
        amount *= max(clamp(cover, 0.0, 1.0) - hidden_share() - clamp(absorbed, 0.0, 1.0), 0.0);
    amount *= floats(r.a.rgb) * (has(r, TL_RECORD_DARKENS) ? -passed : passed);
    light = clamp(light + amount, 0.0, MOST_LIGHT);
}

void paint_round(record r, int paint, float share)
{
    float squared;
    vec3 shares = has(r, TL_RECORD_HAS_FOOT) ? on_upright(r, pixel, hidden_share(), squared)
                                             : on_level(r, pixel, squared);
    if (paint == TL_PAINT_LIGHT)
        paint_light(r, shares * (share * fall_off(r, squared)));
    else if (shares.r > 0.0)
        paint_shade(floats(r.a.w), shares.r * share);
}

void paint_cover(record r, float share)
{
    share *= floats(r.a.w);
    if (has(r, TL_RECORD_IS_OF_GLASS))
        absorbed += share * floats(r.a.rgb);
    else
        cover += share;
}

/* Only a stand mixes light. Other commands use its shape, to shield or mark what it shows. */
void paint_mix(record r, int op)
{
    float alpha = has(r, TL_RECORD_HAS_PICTURE) ? nearest_alpha(r, pixel) : 1.0;
    if (op != TL_OP_STAND) {
        unshaded =
            mix(unshaded, op == TL_OP_WHITEN && has(r, TL_RECORD_IS_UNLIT) ? 0.0 : 1.0, alpha);
        return;
    }
    ivec4 limit = settings[TL_SETTING_LOOK_LIMIT];
    bool rolls_off = floats(settings[TL_SETTING_TONE].z) > 0.0;
    behind = alpha > 0.001 && alpha < 0.999 && !rolls_off
                 ? mix(limited(behind, limit), limited(light, limit), alpha)
                 : mix(behind, light, alpha);
}

void paint_silhouette(record r, float share)
{
    float taken = has(r, TL_RECORD_HAS_PICTURE) ? silhouette_alpha(r, pixel) : 1.0;
    passed = max(min(passed, 1.0 - taken), passed - share * taken);
}

/* `share` is of the pixel. For a penumbra it is negative on the left of its ray. */
void paint_patch(record r, int op, float share)
{
    int paint = r.traits & TL_RECORD_PAINT;
    share = min(share, 1.0);
    if (paint == TL_PAINT_LIGHT || paint == TL_PAINT_SHADE) {
        paint_round(r, paint, share);
    } else if (paint == TL_PAINT_COVER || paint == TL_PAINT_PENUMBRA) {
        paint_cover(r, paint == TL_PAINT_COVER ? share : share * share_past_corner(r, pixel));
    } else if (paint == TL_PAINT_FILL || paint == TL_PAINT_BLEND) {
        vec4 color = floats(r.a);
        share *= paint == TL_PAINT_BLEND ? color.a : 1.0;
        light = mix(light, min(color.rgb, MOST_LIGHT), share);
        opacity = mix(opacity, 1.0, share);
    } else if (paint == TL_PAINT_FENCE) {
        share *= has(r, TL_RECORD_HAS_PICTURE) ? share_hidden(r, pixel) : 1.0;
        hidden = max(hidden + share * floats(r.extra), 0.0);
    } else if (paint == TL_PAINT_FENCED) {
        light = mix(light, min(floats(r.a.rgb), MOST_LIGHT), hidden_share());
        hidden = 0.0;
    } else if (paint == TL_PAINT_SILHOUETTE) {
        paint_silhouette(r, share);
    } else if (paint == TL_PAINT_MIX) {
        paint_mix(r, op);
    } else if (has(r, TL_RECORD_IS_BOUNCE)) {
        light += bounce_at(vec2(ramp_at(r.a, pixel), ramp_at(r.b, pixel))) * max(1.0 - light, 0.0);
    } else if (paint == TL_PAINT_OUTLINE) {
        is_outlined = is_outlined || min(share, 1.0 - share) > TL_OUTLINE_MARGIN_SHARE;
    }
}
