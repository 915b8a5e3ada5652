/*
 * Runs the picture's commands for one pixel, as raster/run.c does for a strip. Each block of pixels
 * is a quad, and has a list of the trapezoids that may touch it, in the order of painting.
 */
#include "records.glsl"

flat VARYING ivec2 list; /* its first word, and its end */

#ifdef VERTEX

void main()
{
    ivec4 size = settings[TL_SETTING_SIZE];
    int block = gl_VertexID / 6, place = 4 * settings[TL_SETTING_LISTS].y + block;
    list = ivec2(word(place), word(place + 1));
    bool is_drawn = list.x < list.y || settings[TL_SETTING_MODES].x != 0;
    ivec2 corner = ivec2(block % size.w, block / size.w) + quad_corner(is_drawn ? gl_VertexID : 0);
    gl_Position = position_of(vec2(min(corner * size.z, size.xy)));
}

#else
#include "trapezoid.glsl"
#include "output.glsl"
#include "images.glsl"
#include "rim.glsl"
#include "light.glsl"
#include "soft.glsl"
#include "bounce.glsl"
#include "tone.glsl"
#include "paint.glsl"

out vec4 result;

int entry, next; /* a place in the list, and the address of its trapezoid */

void go_to(int place)
{
    entry = place;
    next = entry < list.y ? word(entry) : 0x7fffffff;
}

/* Adds up the next trapezoids for as long as they are of this patch. */
float gather_share(record r, trapezoid t, bool samples_centre)
{
    float share = 0.0;
    for (;;) {
        bool is_on_left = (t.traits & TL_TRAPEZOID_IS_ON_LEFT) != 0;
        share += share_of(t, pixel, samples_centre) * (is_on_left ? -1.0 : 1.0);
        go_to(entry + 1);
        if (next >= r.end)
            break;
        t = trapezoid_at(next);
    }
    /* A sharp penumbra lies on both sides of its ray, which must round as the cover's side does. */
    if ((r.traits & TL_RECORD_PAINT) == TL_PAINT_PENUMBRA &&
        (t.traits & TL_TRAPEZOID_IS_SMOOTH) == 0)
        share *= sign(pixel.x + 0.5 - (floats(r.extra) + floats(r.b.w) * pixel.y));
    return share;
}

void paint_patches(int op, int end)
{
    int group = -1;
    while (next < end) {
        trapezoid t = trapezoid_at(next);
        record r = record_at(t.traits >> TL_TRAPEZOID_PATCH_SHIFT);
        if (r.group != group)
            lift_masks();
        group = r.group;
        float share = gather_share(r, t, is_outlined && op != TL_OP_OUTLINE);
        if (share != 0.0)
            paint_patch(r, op, share);
    }
}

void swap(inout vec3 a, inout vec3 b)
{
    vec3 held = a;
    a = b;
    b = held;
}

/* `least` is the light that sight needs, in levels. */
void see_lit(float least)
{
    float fade = max(floor(least / 8.0), 1.0);
    other.r +=
        min(other.b, 1.0) * clamp((largest(light) / ONE_LEVEL - least) / fade + 1.0, 0.0, 1.0);
}

void finish_command(int op, vec3 color)
{
    ivec4 mask_limit = settings[TL_SETTING_MASK_LIMIT],
          look_limit = settings[TL_SETTING_LOOK_LIMIT];
    vec3 within = limited(light, op == TL_OP_DIVIDE ? look_limit : mask_limit);
    vec3 other_within = limited(other, op == TL_OP_DIVIDE ? look_limit : mask_limit);
    vec2 sight = min(other.rg, 1.0);
    if (op == TL_OP_CLEAR)
        light = color;
    else if (op == TL_OP_DIM)
        light =
            min(light, mix(color, min(floats(settings[TL_SETTING_BASE].rgb), MOST_LIGHT), passed));
    else if (op == TL_OP_STAND)
        swap(light, behind);
    else if (op == TL_OP_TONE)
        light = toned(light, color);
    else if (op == TL_OP_WHITEN)
        light = unshaded < ONE_LEVEL ? vec3(1) : light;
    else if (op == TL_OP_SWAP)
        swap(light, other);
    else if (op == TL_OP_DIVIDE)
        light = min((within + 0.5 * ONE_LEVEL) / (other_within + 0.5 * ONE_LEVEL), 1.0);
    else if (op == TL_OP_BRIGHTEN)
        light = max(within, other_within);
    else if (op == TL_OP_SHADE)
        light = unshaded < 1.0 ? within * unshaded : light;
    else if (op == TL_OP_SEE_LIT)
        see_lit(max(round(color.r / ONE_LEVEL), 1.0));
    else if (op == TL_OP_HIDE)
        light = max(within, color) * sight.x + color * (1.0 - sight.x) * sight.y;
}

void main()
{
    pixel = floor(gl_FragCoord.xy);
    go_to(list.x);
    ivec4 lists = settings[TL_SETTING_LISTS], lit = settings[TL_SETTING_LAMPS];
    bool has_lamps = ivec2(pixel) == clamp(ivec2(pixel), lit.xy, lit.zw - 1);
    for (int address = lists.z; address < lists.w; address += 2) {
        ivec4 command =
            texel(address); /* its op, its patches' end, and whether it adds the lamps */
        lift_masks();
        unshaded = 1.0;
        last_opacity = fainter_opacity = 0.0;
        if (command.z != 0 && has_lamps)
            light = with_lamps(light);
        if (command.x == TL_OP_STAND)
            swap(light, behind);
        paint_patches(command.x, command.y);
        finish_command(command.x, min(floats(texel(address + 1).rgb), MOST_LIGHT));
    }
    ivec4 limit = settings[TL_SETTING_OUTPUT_LIMIT];
    result = settings[TL_SETTING_MODES].y != 0 ? vec4(light / max(opacity, ONE_LEVEL), opacity)
                                               : as_output(dithered(limited(light, limit), limit));
}

#endif
