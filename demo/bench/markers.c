/* Finds where markers and handles are in the window, for drawing and for the pointer alike. */
#include "bench/markers.h"

#include "bench/editing.h"
#include "bench/panel.h"
#include "bench/things.h"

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
    if (!things_get_light(now, &def))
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

typedef struct marker {
    thing marked; /* With no name if it is not shown. */
    SDL_FPoint at;
    SDL_Color color;
} marker;

/* False past the last of its kind. */
static bool get_marker(const level *now, thing_kind kind, int index, marker *found)
{
    const tl_scene *scene = now->scene;
    const tl_world *world = now->display.world;
    const char *name = tl_scene_get_section_name(scene, thing_sections[kind], index);
    tl_vec2 place;
    SDL_Color color = DIM_COLOR;
    if (kind == THING_LIGHT) {
        tl_light_def def;
        if (tl_light_get_def(world, tl_scene_get_light(scene, index), &def))
            return false;
        place = def.position;
        color = def.enabled ? color_in_bytes(def.color, 1, 255) : PANEL_COLOR;
        /* One that follows the pointer would always be in the way. */
        name = distance_between(place, now->pointer) > 0 ? tl_scene_get_light_name(scene, index)
                                                         : NULL;
    } else if (kind == THING_OCCLUDER) {
        tl_occluder_def def;
        if (tl_occluder_get_def(world, tl_scene_get_occluder(scene, index), &def))
            return false;
        place = def.shape.position;
    } else {
        tl_billboard_def def;
        if (tl_billboard_get_def(world, tl_scene_get_billboard(scene, index), &def))
            return false;
        place = def.position;
    }
    *found = (marker){{kind, name}, follow_camera_show(&now->follower, place), color};
    return true;
}

/* Start from all zeros. Lights come last, so that they lie on top. */
typedef struct marker_walk {
    int kinds_done, index;
    marker current;
} marker_walk;

static bool next_marker(const level *now, marker_walk *walk)
{
    while (walk->kinds_done < THING_KINDS) {
        if (!get_marker(now, (thing_kind)(THING_KINDS - 1 - walk->kinds_done), walk->index++,
                        &walk->current))
            *walk = (marker_walk){.kinds_done = walk->kinds_done + 1};
        else if (walk->current.marked.name)
            return true;
    }
    return false;
}

static bool is_same_thing(thing a, thing b)
{
    return a.kind == b.kind && a.name && b.name && SDL_strcasecmp(a.name, b.name) == 0;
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
    marker_hit hit = {.part = GRIP_LEVEL};
    float least = REACH;
    if (!demo->shows_markers || panel_covers(demo, demo->mouse) || now->bench.page == TAB_PAINT)
        return hit;
    for (marker_walk walk = {0}; next_marker(now, &walk);)
        if (is_nearer(walk.current.at, demo->mouse, &least))
            hit = (marker_hit){GRIP_THING, walk.current.marked};
    handle handles[MOST_HANDLES];
    for (int i = list_handles(now, handles); i-- > 0;)
        if (is_nearer(handles[i].at, demo->mouse, &least))
            hit = (marker_hit){.part = handles[i].part};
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

static void draw_marker(pen *ink, const marker *shown, bool stands_out)
{
    const bool is_light = shown->marked.kind == THING_LIGHT;
    const float radius = (is_light ? 6.0f : 4.0f) + (stands_out ? 2.0f : 0.0f);
    const SDL_Color ring = stands_out ? WHITE : (SDL_Color){180, 180, 184, 255};
    pen_badge(ink, shown->at,
              (badge){{radius + 1, radius, radius - 1, radius - 2},
                      {RIM_COLOR, ring, PANEL_COLOR, shown->color},
                      !is_light});
}

void markers_draw(game *demo)
{
    level *now = &demo->now;
    const gesture *drag = &now->bench.drag;
    if (!demo->shows_markers || now->bench.page == TAB_PAINT)
        return;
    const marker_hit hit = drag->holds ? (marker_hit){.part = drag->holds} : markers_find(demo);
    const thing selected = {now->bench.selected_kind, now->bench.selected};
    tl_light_def def;
    if (things_get_light(now, &def))
        draw_reach(now, &def);
    for (marker_walk walk = {0}; next_marker(now, &walk);) {
        const marker *shown = &walk.current;
        const bool is_hit = is_same_thing(shown->marked, hit.marked);
        if (is_in_window(now, shown->at))
            draw_marker(&now->ink, shown, is_hit || is_same_thing(shown->marked, selected));
        if (is_hit)
            draw_tag(&now->ink, shown->at, shown->marked.name);
    }
    draw_handles(now, hit.part);
}
