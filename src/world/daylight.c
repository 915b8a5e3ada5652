/* A sun and an ambient for each hour of the day. */
#include "base/values.h"

#define NOON_ELEVATION 62

typedef struct sky {
    float elevation;
    tl_color sun, ambient;
} sky;

/* Chosen by eye. Sun and ambient add up to about white by day, so that art keeps its colours. */
static const sky skies[] = {
    {-NOON_ELEVATION, {0, 0, 0}, {0.10f, 0.12f, 0.22f}},
    {-14, {0, 0, 0}, {0.11f, 0.13f, 0.25f}},
    {0, {0, 0, 0}, {0.30f, 0.27f, 0.40f}},
    {5, {0.52f, 0.24f, 0.08f}, {0.34f, 0.31f, 0.43f}},
    {16, {0.66f, 0.48f, 0.26f}, {0.35f, 0.37f, 0.48f}},
    {36, {0.65f, 0.59f, 0.46f}, {0.36f, 0.40f, 0.50f}},
    {NOON_ELEVATION, {0.64f, 0.60f, 0.50f}, {0.36f, 0.40f, 0.50f}},
};

static tl_color mix(tl_color a, tl_color b, float share)
{
    return tl_color_sum(tl_color_times(a, 1 - share), tl_color_times(b, share));
}

tl_daylight tl_daylight_at(float hour)
{
    const double since_sunrise = isfinite(hour) ? fmod(fmod(hour - 6.0, 24) + 24, 24) : 6;
    const double turned = since_sunrise * 15;
    const float elevation = (float)(NOON_ELEVATION * tl_unit_vector(turned).y);
    const sky *above = skies + 1;
    while (above->elevation < elevation)
        above++;
    const sky *below = above - 1;
    const float share = (elevation - below->elevation) / (above->elevation - below->elevation);
    return (tl_daylight){
        /* It passes along the bottom of the map, so shadows swing left, up, then right. */
        .sun = {(float)fmod(180 + turned, 360), elevation, mix(below->sun, above->sun, share), 1,
                0.85f, 0},
        .ambient = mix(below->ambient, above->ambient, share),
    };
}
