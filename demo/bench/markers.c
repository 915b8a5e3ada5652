/* Finds where markers and handles are in the window, for drawing and for the pointer alike. */
#include "bench/markers.h"

#include "bench/lights.h"
#include "bench/panel.h"

#include <math.h>

/* In window units. */
#define REACH 11.0f /* How near the pointer must be. */
#define DIRECTION_ARM 46.0f
#define CONE_ARM 70.0f
#define DOT_GAP 7.0f

#define MOST_DOTS 720
#define RIM_COLOR ((SDL_Color){12, 12, 18, 210})
#define WHITE ((SDL_Color){255, 255, 255, 255})

typedef struct handle {
    grip part;
    const char *key;
    SDL_FPoint at;
} handle;

enum {
    MOST_HANDLES = 4
};

static SDL_FPoint point_along(const level *now, tl_vec2 from, float degrees, float length)
{
    const tl_vec2 way = heading_of(degrees);
    return follow_camera_show(&now->follower,
                              (tl_vec2){from.x + way.x * length, from.y + way.y * length});
}

/* On the rim where the light points; or if that is out of sight, elsewhere on its lit part. */
static SDL_FPoint place_on_rim(const level *now, const tl_light_def *def, float direction,
                               float radius)
{
    const SDL_FPoint size = follow_camera_window_size(&now->follower);
    for (int tries = 0; tries < 8; tries++) {
        const int eighths = tries % 2 ? (tries + 1) / 2 : -tries / 2;
        const SDL_FPoint at =
            point_along(now, def->position, direction + def->cone * (float)eighths / 8, radius);
        if (at.x > REACH && at.y > REACH && at.y < size.y - REACH &&
            at.x < size.x - now->follower.covered_width - REACH)
            return at;
    }
    return point_along(now, def->position, direction, radius);
}

/* They follow the light's keys and not its animation, so that they can be caught. */
static int list_handles(const level *now, handle handles[MOST_HANDLES])
{
    tl_light_def def;
    if (!lights_get_selected(now, &def))
        return 0;
    const row_list *rows = &now->bench.rows;
    const float direction = rows_find(rows, "direction")->numbers[0];
    const float unit = 1 / now->follower.zoom;
    const tl_vec2 at = def.position;
    /* The radius's handle keeps clear of the marker and of the direction's. */
    const bool is_aimed = def.cone < 360 || def.length > 0 || def.cookie.value;
    const float radius = fmaxf(def.radius, (is_aimed ? DIRECTION_ARM + REACH : 2 * REACH) * unit);
    handles[0] = (handle){GRIP_RADIUS, "radius", place_on_rim(now, &def, direction, radius)};
    for (int side = 0; side < 2; side++) {
        const float edge = direction + (side ? def.cone : -def.cone) / 2;
        handles[1 + side] =
            (handle){GRIP_CONE, "cone", point_along(now, at, edge, CONE_ARM * unit)};
    }
    handles[3] = (handle){GRIP_DIRECTION, "direction",
                          point_along(now, at, direction, DIRECTION_ARM * unit)};
    return is_aimed ? 4 : 2;
}

/* False for one that follows the pointer, which would always be in the way. */
static bool get_marked_light(const level *now, int index, tl_light_def *def)
{
    return !tl_light_get_def(now->display.world, tl_scene_get_light(now->scene, index), def) &&
           distance_between(def->position, now->pointer) > 0;
}

static bool is_nearer(SDL_FPoint a, SDL_FPoint b, float *least)
{
    const float distance = hypotf(a.x - b.x, a.y - b.y);
    if (distance > *least)
        return false;
    *least = distance;
    return true;
}

marker_hit markers_find(const game *demo)
{
    const level *now = &demo->now;
    marker_hit hit = {GRIP_LEVEL, NULL};
    float least = REACH;
    if (panel_covers(demo, demo->mouse) || now->bench.page == TAB_PAINT)
        return hit;
    tl_light_def def;
    for (int i = 0; i < tl_scene_get_light_count(now->scene); i++)
        if (get_marked_light(now, i, &def) &&
            is_nearer(follow_camera_show(&now->follower, def.position), demo->mouse, &least))
            hit = (marker_hit){GRIP_LIGHT, tl_scene_get_light_name(now->scene, i)};
    handle handles[MOST_HANDLES];
    for (int i = list_handles(now, handles); i-- > 0;)
        if (is_nearer(handles[i].at, demo->mouse, &least))
            hit = (marker_hit){handles[i].part, NULL};
    return hit;
}

static bool is_in_window(const level *now, SDL_FPoint at)
{
    const SDL_FPoint size = follow_camera_window_size(&now->follower);
    return at.x > -REACH && at.y > -REACH && at.x < size.x + REACH && at.y < size.y + REACH;
}

static void draw_dot(level *now, SDL_FPoint at)
{
    if (is_in_window(now, at))
        pen_badge(&now->ink, at, (badge){.radii = {2, 1}, .colors = {{0, 0, 0, 90}, WHITE}});
}

static int count_dots(const level *now, float length)
{
    return (int)SDL_clamp(length * now->follower.zoom / DOT_GAP, 1, MOST_DOTS);
}

static void draw_ray(level *now, tl_vec2 from, float degrees, float length)
{
    const int dots = count_dots(now, length);
    for (int i = 1; i <= dots; i++)
        draw_dot(now, point_along(now, from, degrees, length * (float)i / (float)dots));
}

static void draw_reach(level *now, const tl_light_def *def)
{
    const float direction = rows_find(&now->bench.rows, "direction")->numbers[0];
    const float first = direction - def->cone / 2;
    const int dots = count_dots(now, def->radius * def->cone / 57.3f);
    for (int i = 0; i < dots; i++)
        draw_dot(now, point_along(now, def->position, first + def->cone * (float)i / (float)dots,
                                  def->radius));
    const float arm = CONE_ARM / now->follower.zoom;
    draw_ray(now, def->position, first, def->cone < 360 ? fmaxf(def->radius, arm) : arm);
    if (def->cone < 360)
        draw_ray(now, def->position, first + def->cone, fmaxf(def->radius, arm));
    draw_ray(now, def->position, direction, def->radius);
}

static void draw_tag(pen *ink, SDL_FPoint at, const char *text)
{
    const float width = pen_measure(ink, text, TEXT_PLAIN) + 12;
    const SDL_FRect box = {at.x - width / 2, at.y - 34, width, 20};
    pen_box(ink, box, 4, RIM_COLOR);
    pen_text(ink, box, text, TEXT_CENTRED, TEXT_COLOR);
}

static void draw_handles(level *now, grip active)
{
    handle handles[MOST_HANDLES];
    for (int i = list_handles(now, handles); i-- > 0;) {
        const SDL_FPoint at = handles[i].at;
        if (!is_in_window(now, at))
            continue;
        const bool is_active = handles[i].part == active;
        const float radius = is_active ? 6 : 5;
        const SDL_Color color = handles[i].part == GRIP_DIRECTION ? ACCENT_COLOR : WHITE;
        pen_badge(
            &now->ink, at,
            (badge){{radius + 1, radius}, {RIM_COLOR, color}, handles[i].part == GRIP_RADIUS});
        char tag[96];
        SDL_snprintf(tag, sizeof tag, "%s %s", handles[i].key,
                     rows_find(&now->bench.rows, handles[i].key)->value);
        if (is_active && i != 2) /* The cone's second handle needs none. */
            draw_tag(&now->ink, at, tag);
    }
}

static void draw_marker(pen *ink, SDL_FPoint at, const tl_light_def *def, bool stands_out)
{
    const float radius = stands_out ? 8 : 6;
    const SDL_Color ring = stands_out ? WHITE : (SDL_Color){180, 180, 184, 255};
    pen_badge(
        ink, at,
        (badge){.radii = {radius + 1, radius, radius - 1, def->enabled ? radius - 2 : 0},
                .colors = {RIM_COLOR, ring, PANEL_COLOR, color_in_bytes(def->color, 1, 255)}});
}

void markers_draw(game *demo)
{
    level *now = &demo->now;
    const gesture *drag = &now->bench.drag;
    if (!demo->shows_markers || now->bench.page == TAB_PAINT)
        return;
    const marker_hit hit = drag->holds ? (marker_hit){drag->holds, NULL} : markers_find(demo);
    const tl_light_id selected = tl_scene_find_light(now->scene, now->bench.selected);
    tl_light_def def;
    if (lights_get_selected(now, &def))
        draw_reach(now, &def);
    for (int i = 0; i < tl_scene_get_light_count(now->scene); i++) {
        if (!get_marked_light(now, i, &def))
            continue;
        const SDL_FPoint at = follow_camera_show(&now->follower, def.position);
        const bool is_hit = hit.light == tl_scene_get_light_name(now->scene, i);
        if (is_in_window(now, at))
            draw_marker(&now->ink, at, &def,
                        is_hit || tl_scene_get_light(now->scene, i).value == selected.value);
        if (is_hit)
            draw_tag(&now->ink, at, hit.light);
    }
    draw_handles(now, hit.part);
}
