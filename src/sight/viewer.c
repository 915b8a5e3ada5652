#include "sight/viewer.h"

#include "base/error.h"

tl_viewer tl_default_viewer(void)
{
    return (tl_viewer){.range = 512, .cone = 360, .layers = TL_ALL_LAYERS};
}

void tl_check_viewer(tl_verdict *verdict, const tl_viewer *viewer)
{
    if (!viewer) {
        tl_check_status(verdict, TL_NULL_ARGUMENT);
        return;
    }
    tl_check_vec2(verdict, "a viewer's position", viewer->position, TL_POSITION_RULE);
    tl_check_number(verdict, "a viewer's range", viewer->range, TL_RADIUS_RULE);
    tl_check_number(verdict, "a viewer's direction", viewer->direction, TL_DIRECTION_RULE);
    tl_check_number(verdict, "a viewer's cone", viewer->cone, TL_CONE_RULE);
}

void tl_check_viewers(tl_verdict *verdict, const tl_viewer *viewers, int count)
{
    tl_check_option(verdict, "viewer_count", count, INT32_MAX);
    for (int i = 0; i < count && !verdict->status; i++)
        tl_check_viewer(verdict, viewers ? &viewers[i] : NULL);
}

tl_light_def tl_viewer_light(const tl_viewer *viewer)
{
    tl_light_def light = tl_default_light_def();
    light.position = viewer->position;
    light.radius = viewer->range;
    light.falloff = TL_FALLOFF_NONE;
    light.direction = viewer->direction;
    light.cone = viewer->cone;
    light.layers = viewer->layers;
    return light;
}

static tl_point ray_at(double degrees)
{
    const tl_point unit = tl_unit_vector(degrees);
    return (tl_point){unit.x, fabs(unit.y)};
}

int tl_viewer_sectors(const tl_viewer *viewer, tl_sector sectors[TL_MAX_SECTORS])
{
    if (viewer->cone == 360) {
        sectors[0] = (tl_sector){1, {-1, 0}, {1, 0}};
        sectors[1] = (tl_sector){-1, {-1, 0}, {1, 0}};
        return 2;
    }
    double start = fmod(viewer->direction, 360) - viewer->cone / 2.0 + 720;
    const double end = start + viewer->cone;
    int count = 0;
    for (int half = (int)(start / 180); start < end && count < TL_MAX_SECTORS; half++) {
        const double stop = tl_min(end, 180.0 * (half + 1));
        sectors[count++] = half % 2 ? (tl_sector){-1, ray_at(start), ray_at(stop)}
                                    : (tl_sector){1, ray_at(stop), ray_at(start)};
        start = stop;
    }
    return count;
}
