/* Samples cookies and cutouts, which are kept as world/image.h has them. */

uniform usampler2D images;

/* A texel and the one below it. */
vec2 texel_pair(int address)
{
    uint pair = texelFetch(images, wrapped(address), 0).r;
    return vec2(pair & 255u, pair >> 8) / 255.0;
}

/* `place` is in texels from the centre of the first. It keeps to a part of this size. */
float filtered(int first, int pitch, ivec2 size, vec2 place)
{
    place = clamp(place, vec2(0), vec2(size - 1));
    int address = first + int(place.y) * pitch + int(place.x);
    vec2 rows = mix(texel_pair(address), texel_pair(address + 1), fract(place.x));
    return mix(rows.x, rows.y, fract(place.y));
}

/* As a host draws a sprite. */
float nearest_alpha(record r, vec2 pixel)
{
    vec2 place = vec2(ramp_at(r.a, pixel), ramp_at(r.b, pixel));
    ivec2 at = ivec2(clamp(place, vec2(0), vec2(halves(r.b.w) - 1)));
    return texel_pair(r.extra + at.y * r.c.w + at.x).x;
}

float silhouette_alpha(record r, vec2 pixel)
{
    float divisor = ramp_at(r.c, pixel);
    vec2 place =
        (vec2(ramp_at(r.a, pixel), ramp_at(r.b, pixel)) - 0.5 * divisor) / max(divisor, 0.5);
    return filtered(r.extra, r.c.w, halves(r.b.w), place) * floats(r.a.w);
}
