/* Follows rays in three dimensions from a light to a spot, and shapes what arrives. */
#include "support/lamp.h"

#include "support/billboard.h"
#include "support/picture.h"
#include "support/way_out.h"

#include <math.h>

enum {
    RIM_SAMPLES = 96,
    HALVINGS = 8,
    SPREAD_SAMPLES = 192,
    BENT_SAMPLES = 192
};

static const tl_color white = {1, 1, 1};

static bool is_below_light(const lamp *l, const body *b)
{
    return b->height < l->centre.height;
}

/* Whether something that stops this light as well as `b` does fills a point of the next cell. */
static bool is_backed(const lamp *l, const body *b, point at)
{
    const scene *s = l->land->scene;
    const cell next = reference_cell(&s->world, at);
    const tl_tile_def *tile = reference_tile(s, next);
    if ((next.column == b->tile.column && next.row == b->tile.row) || tile->kind != TL_TILE_WALL ||
        !(tile->layers & l->centre.layers) ||
        reference_height(s, tile) < fmin(b->height, l->centre.height))
        return false;
    for (int i = 0; i < l->land->body_count; i++) {
        const body *other = &l->land->bodies[i];
        if (other->is_tile && figure_holds(&other->figure, at))
            return true;
    }
    return reference_is_solid(&l->centre, next);
}

static int find_silent_edges(const lamp *l, const body *b)
{
    const figure *f = &b->figure;
    if (!(b->layers & l->centre.layers) ||
        (!b->is_wall && !b->is_glass && figure_holds(f, l->centre.position)))
        return -1;
    const bool is_dark = l->centre.walls == TL_WALLS_DARK && !is_below_light(l, b);
    int silent = 0;
    for (int i = 0; i < f->count && b->is_tile && !is_dark; i++) {
        const point edge = point_less(f->corners[(i + 1) % f->count], f->corners[i]);
        const point start = point_along(f->corners[i], (point){edge.y, -edge.x}, 1e-5);
        bool is_against = true;
        for (int step = 0; step < 16 && is_against; step++)
            is_against = is_backed(l, b, point_along(start, edge, (step + 0.5) / 16));
        silent |= is_against << i;
    }
    return silent;
}

/* The crossings of the edges of one body that count for this light. */
static int crossings_of(const lamp *l, int index, point from, point to, crossing *found)
{
    const int silent = l->silent_edges[index];
    const int count =
        silent < 0 ? 0 : figure_crossings(&l->land->bodies[index].figure, from, to, found);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!(silent >> found[i].edge & 1))
            found[kept++] = found[i];
    return kept;
}

/* Whether a ray gets past all that is as high as the light. With `strictly`, it may enter none. */
static bool is_clear(const lamp *l, source from, point to, bool strictly)
{
    if (strictly)
        from.walls = TL_WALLS_DARK;
    if (!reference_sees(&from, to))
        return false;
    for (int index = 0; index < l->land->body_count; index++) {
        const body *b = &l->land->bodies[index];
        if (b->is_glass || is_below_light(l, b))
            continue;
        crossing found[SCENE_MOST_CORNERS];
        for (int i = crossings_of(l, index, from.position, to, found) - 1; i >= 0; i--)
            if (found[i].leaves || strictly || (b->is_wall && from.walls == TL_WALLS_DARK))
                return false;
    }
    return true;
}

static void add_disc_sample(lamp *l, point in_disc)
{
    const point at = point_along(l->centre.position, in_disc, l->def->source_radius);
    if (is_clear(l, l->centre, at, true))
        l->samples[l->sample_count++] = reference_source_at(l->centre, at);
    else
        l->is_cut = true;
}

/* The furthest point of the source that way. It may be in a gap too narrow for the even spread. */
static void add_rim_sample(lamp *l, point way)
{
    double clear = 0, step = 1;
    for (int i = 0; i < HALVINGS && clear < 1; i++) {
        const point at =
            point_along(l->centre.position, way, (clear + step) * l->def->source_radius);
        clear += is_clear(l, l->centre, at, true) ? step : 0;
        step /= 2;
    }
    l->is_cut |= clear < 1;
    if (clear > 0)
        add_disc_sample(l, point_along((point){0, 0}, way, clear));
}

static bool is_barrier(const lamp *l, int index)
{
    const body *b = &l->land->bodies[index];
    return !b->is_glass && !is_below_light(l, b) && l->silent_edges[index] >= 0;
}

static bool meets_a_wall(const lamp *l, source from, point to)
{
    from.walls = TL_WALLS_DARK;
    crossing found[SCENE_MOST_CORNERS];
    for (int index = 0; index < l->land->body_count; index++)
        if (is_barrier(l, index) && l->land->bodies[index].is_wall &&
            crossings_of(l, index, from.position, to, found))
            return true;
    return !reference_sees(&from, to);
}

/* `along` is from -1 to 1. A line that strays `aside` gets there at a slope of one in eight. */
static void add_line_sample(lamp *l, double along, double aside)
{
    const point way = {-l->forward.y, l->forward.x};
    const point lane = point_along(l->centre.position, l->forward, aside);
    const point at = point_along(lane, way, along * l->def->length / 2);
    const point turn = point_along(lane, way, copysign(8 * aside, along));
    if (aside == 0 ? meets_a_wall(l, l->centre, at)
                   : meets_a_wall(l, l->centre, turn) ||
                         meets_a_wall(l, reference_source_at(l->centre, turn), at)) {
        l->is_cut = true;
        return;
    }
    source *sample = &l->samples[l->sample_count++];
    *sample = reference_source_at(l->centre, at);
    for (int index = 0; index < l->land->body_count; index++)
        sample->shut_in |= is_barrier(l, index) && figure_holds(&l->land->bodies[index].figure, at);
    l->is_cut |= sample->shut_in;
}

static double spread_place(int index, int count)
{
    return (index * 73 % count + 0.5) * 2 / count - 1;
}

double lamp_bend(const scene *s)
{
    return fmin(1.0 / 3, fminf(s->world.tile_size.x, s->world.tile_size.y) / 24);
}

static void sample_line(lamp *l)
{
    const double bend = lamp_bend(l->land->scene);
    /* Only a line that something cuts may bend. */
    for (int i = 0; i < SPREAD_SAMPLES; i++)
        add_line_sample(l, spread_place(i, SPREAD_SAMPLES), 0);
    l->sample_count = 0;
    add_line_sample(l, -1, 0);
    add_line_sample(l, 1, 0);
    for (int i = 0; i < BENT_SAMPLES && l->is_cut; i++)
        add_line_sample(l, spread_place(i / 4, BENT_SAMPLES / 4), bend * (i % 4 - 1.5) / 1.6);
    l->rim_count = l->sample_count;
    for (int i = 0; i < SPREAD_SAMPLES; i++)
        add_line_sample(l, spread_place(i, SPREAD_SAMPLES), 0);
}

static void sample_disc(lamp *l)
{
    /* In an order that soon tries every side. */
    for (int i = 0; i < RIM_SAMPLES; i++)
        add_rim_sample(l, heading(360.0 * (i * 37 + 0.3) / RIM_SAMPLES));
    l->rim_count = l->sample_count;
    for (int i = 0; i < SPREAD_SAMPLES; i++)
        add_disc_sample(l, sunflower(i, SPREAD_SAMPLES));
}

static span visibility(const lamp *l, point at, bool penumbrae)
{
    const bool seen = is_clear(l, l->centre, at, false);
    for (int i = 0; i < l->sample_count && penumbrae; i++)
        if (is_clear(l, l->samples[i], at, false) != seen)
            return (span){0, 1};
    return span_of(seen);
}

static span share_of_base(const lamp *l, const tl_billboard_def *def)
{
    span share = {0};
    for (int i = 0; i < BASE_SAMPLES; i++)
        share = span_sum(share, visibility(l, billboard_base_sample(l->land->scene, def, i), true));
    return span_times(share, span_of(1.0 / BASE_SAMPLES));
}

/* A lamp that hangs on the line between two columns belongs to the ground that its face looks on.
 */
static void settle_on_ground(lamp *l, const tl_light_def *at_foot)
{
    const point outward = point_less(point_of(at_foot->position), point_of(l->def->position));
    const cell ground = reference_cell(&l->land->scene->world,
                                       point_along(l->centre.position, outward, 1e-6 / l->z));
    if (!reference_is_solid(&l->centre, ground))
        l->centre.home = ground;
}

lamp lamp_of(const terrain *land, const tl_light_def *def)
{
    double z;
    const tl_light_def at_foot = light_at_its_foot(land->scene, def, &z);
    lamp l = {land,
              def,
              source_out_of_walls(land, &at_foot),
              z,
              heading(def->direction),
              .silent_edges = calloc((size_t)land->body_count + 1, sizeof(int))};
    require(l.silent_edges, "no memory for a lamp");
    if (z > 0)
        settle_on_ground(&l, &at_foot);
    for (int i = 0; i < land->body_count; i++)
        l.silent_edges[i] = find_silent_edges(&l, &land->bodies[i]);
    if (def->source_radius > 0 || def->length > 0) {
        l.samples = calloc(RIM_SAMPLES + BENT_SAMPLES + SPREAD_SAMPLES, sizeof *l.samples);
        require(l.samples, "no memory for a lamp's samples");
        (def->length > 0 ? sample_line : sample_disc)(&l);
    }
    for (int i = 0; i < land->scene->billboard_count; i++)
        l.bases[i] = share_of_base(&l, &land->scene->billboards[i]);
    return l;
}

void lamp_free(lamp *l)
{
    free(l->silent_edges);
    free(l->samples);
}

double lamp_share_seen(const lamp *l, const spot *here)
{
    if (l->sample_count == l->rim_count)
        return is_clear(l, l->centre, here->foot, false);
    int seen = 0;
    for (int i = l->rim_count; i < l->sample_count; i++)
        seen += is_clear(l, l->samples[i], here->foot, false);
    return (double)seen / (l->sample_count - l->rim_count);
}

/* Whether the ray to a spot is under `top` at this time. It falls, so ask where it leaves. */
static bool passes_under(const lamp *l, const spot *here, double time, double top)
{
    const double height = l->centre.height;
    const double end = spot_is_upright(here) ? here->z : here->foot_height;
    return top < height && height + (end - height) * time < top - 1e-9;
}

static tl_color tint_of(const lamp *l, const tl_tile_def *tile)
{
    return tile->kind == TL_TILE_GLASS && tile->layers & l->centre.layers ? tile->tint : white;
}

/* The top of a whole wall or a roof that is below the light, or else 0. Both are solid blocks. */
static double low_top(const lamp *l, const tl_tile_def *tile)
{
    const double wall = reference_is_whole_wall(tile) ? reference_height(l->land->scene, tile) : 0;
    const double light = tile->layers & l->centre.layers ? l->centre.height : 0;
    return fmax(wall < light ? wall : 0, tile->roof < light ? tile->roof : 0);
}

static bool is_under_a_prism(const lamp *l, point from, const spot *here)
{
    const double height = l->centre.height,
                 end = spot_is_upright(here) ? here->z : here->foot_height;
    /* The top of a wall that stops the light is lit as a face is, at the light's own level. */
    const bool is_on_a_wall = !spot_is_upright(here) && end >= height;
    for (const prism *p = l->land->prisms; p < l->land->prisms + l->land->prism_count; p++)
        if (!is_on_a_wall &&
            !prism_meets(p, l->centre.position, height, l->centre.position, height) &&
            prism_meets(p, from, height, here->foot, end))
            return true;
    return false;
}

/* What glass, and things lower than the light, let through from a point of its source. */
static shade let_through(const lamp *l, const source *start, const spot *here)
{
    const scene *s = l->land->scene;
    const point from = start->position;
    const tl_tile_def *last = reference_tile(s, reference_cell(&s->world, here->foot));
    if (last->roof > here->foot_height && low_top(l, last) >= last->roof)
        return (shade){0};
    if (is_under_a_prism(l, from, here))
        return (shade){0};
    shade through = shade_of(white);
    const tl_tile_def *left = reference_tile(s, start->home);
    for (walk w = {&s->world, from, here->foot, start->home, 0};
         (s->kind_count || l->centre.height > 0) && walk_on(&w);) {
        /* Low tiles side by side are one thing, which does not shade what stands in it. */
        if (low_top(l, left) > low_top(l, reference_tile(s, w.tile)) &&
            passes_under(l, here, w.time, low_top(l, left)))
            return (shade){0};
        const tl_color tint = tint_of(l, left);
        left = reference_tile(s, w.tile);
        const tl_color next = tint_of(l, left);
        if (w.time > 0 && (tint.r != next.r || tint.g != next.g || tint.b != next.b))
            through = shade_each(through, span_times, shade_of(tint));
    }
    for (int index = 0; index < l->land->body_count; index++) {
        const body *b = &l->land->bodies[index];
        crossing found[SCENE_MOST_CORNERS];
        for (int i = crossings_of(l, index, from, here->foot, found) - 1; i >= 0; i--)
            if (found[i].leaves && (b->is_glass || passes_under(l, here, found[i].time, b->height)))
                through = shade_each(through, span_times, shade_of(b->tint));
    }
    return through;
}

shade lamp_mean_through(const lamp *l, const spot *here, bool is_wide)
{
    if (!is_wide)
        return shade_scaled(let_through(l, &l->centre, here), span_of(lamp_share_seen(l, here)));
    const int count = l->sample_count - l->rim_count;
    const source *samples = count ? l->samples + l->rim_count : &l->centre;
    shade sum = {0};
    for (int i = 0; i < SDL_max(count, 1); i++)
        if (is_clear(l, samples[i], here->foot, false))
            sum = shade_each(sum, span_sum, let_through(l, &samples[i], here));
    return shade_scaled(sum, span_of(1.0 / SDL_max(count, 1)));
}

/* A point in the light's own frame: x along its direction, from its centre. */
static point seen_from_centre(const lamp *l, point at)
{
    const point offset = point_less(at, l->centre.position);
    return (point){dot_product(l->forward, offset), cross_product(l->forward, offset)};
}

static point seen_from_line(const lamp *l, point at)
{
    const point own = seen_from_centre(l, at);
    const double half = l->def->length / 2;
    return (point){own.x, own.y - SDL_clamp(own.y, -half, half)};
}

double lamp_distance(const lamp *l, point at)
{
    return length_of(seen_from_line(l, at));
}

static double cone_share(const lamp *l, point at)
{
    if (l->def->cone >= 360)
        return 1;
    const point own = seen_from_line(l, at);
    const double half = l->def->cone / 2, fade = fmin(l->def->cone_fade, half);
    const double inside = half - fabs(atan2(own.y, own.x)) * 180 / acos(-1);
    if (inside <= 0 || inside >= fade)
        return inside > 0;
    return inside / fade * inside / fade * (3 - 2 * inside / fade);
}

/* Where a point lies on the cookie, from 0 to 1 each way. */
static point on_cookie(const lamp *l, point at)
{
    const point own = seen_from_centre(l, at);
    const tl_vec2 size = l->def->cookie_size;
    const double whole = 2 * l->def->radius + l->def->length;
    return (point){0.5 + own.x / (size.x > 0 ? size.x : whole),
                   0.5 + own.y / (size.y > 0 ? size.y : whole)};
}

static shade sample_cookie(const SDL_Surface *image, double x, double y)
{
    x = SDL_clamp(x - 0.5, 0, image->w - 1);
    y = SDL_clamp(y - 0.5, 0, image->h - 1);
    shade sum = {0};
    for (int i = 0; i < 4; i++) {
        const int column = (int)x + i % 2, row = (int)y + i / 2;
        const Uint32 texel =
            *picture_pixel(image, SDL_min(column, image->w - 1), SDL_min(row, image->h - 1));
        const double weight = (1 - fabs(x - column)) * (1 - fabs(y - row)) * (texel >> 24) / 255;
        for (int c = 0; c < 3; c++)
            sum.channels[c] =
                span_sum(sum.channels[c], span_of(weight * channel_of(texel, c) / 255));
    }
    return sum;
}

/* Blending on a lattice of half a texel draws on points a quarter of one away, on average. */
static shade cookie_color(const lamp *l, point at, bool resampled)
{
    const SDL_Surface *image = l->land->scene->cookie;
    const point share = on_cookie(l, at), texel = {share.x * image->w, share.y * image->h};
    shade color = sample_cookie(image, texel.x, texel.y);
    for (int i = 0; i < 8 && resampled; i++) {
        const point near = point_along(texel, heading(45 * i), 0.25);
        color = shade_each(color, span_union, sample_cookie(image, near.x, near.y));
    }
    for (int c = 0; c < 3 && resampled; c++)
        color.channels[c] = span_clamped(span_widened(color.channels[c], 1.5 / 255), 0, 1);
    return color;
}

/* The normal comes from `there`, and the way to the light from `at`. */
static double normal_factor(const lamp *l, const spot *there, point at)
{
    const scene *s = l->land->scene;
    if (!s->normals || l->centre.height == 0 || there->surface != ON_FLOOR ||
        l->def->mode == TL_LIGHT_GLOW)
        return 1;
    const double x = (there->at.x - s->normals_area.x) / s->normals_area.w * s->normals->w;
    const double y = (there->at.y - s->normals_area.y) / s->normals_area.h * s->normals->h;
    if (x < 0 || y < 0 || x >= s->normals->w || y >= s->normals->h)
        return 1;
    const Uint32 texel = *picture_pixel(s->normals, (int)x, (int)y);
    const point slope = {channel_of(texel, 0) - 128, 128 - channel_of(texel, 1)};
    const point own_slope = {dot_product(l->forward, slope), cross_product(l->forward, slope)};
    const double leaning = -dot_product(own_slope, seen_from_line(l, at));
    const double factor = (channel_of(texel, 2) - 128 + leaning / l->centre.height) / 127;
    return SDL_clamp(factor, 0, 2);
}

/* The share of the light that billboards' silhouettes leave. */
static span past_billboards(const lamp *l, const spot *here)
{
    const scene *s = l->land->scene;
    span strongest = {0};
    for (int i = 0; i < s->billboard_count && here->surface != ON_BLOCK_TOP; i++) {
        const tl_billboard_def *def = &s->billboards[i];
        if (!(def->layers & l->centre.layers) || spot_is_on(s, here, i))
            continue;
        const double alpha = billboard_lamp_silhouette(s, def, l->centre.position, l->centre.height,
                                                       here->foot, here->z);
        strongest = span_greater(strongest, span_times(l->bases[i], span_of(def->shadow * alpha)));
    }
    return span_rest(strongest);
}

/* The distance that falloff goes by, which grows above the lamp. */
static double distance_to(const lamp *l, const spot *here)
{
    return hypot(lamp_distance(l, here->foot), fmax(here->z - l->centre.height - l->z, 0));
}

/* The light with all that changes in steps taken from `there`, and the rest from `smooth`. */
static shade light_from(const lamp *l, const spot *there, const spot *smooth, leeway room)
{
    const point at = smooth->foot;
    const tl_light_def *def = l->def;
    if (distance_to(l, there) >= def->radius)
        return (shade){0};
    const double distance = fmin(distance_to(l, smooth), def->radius * (1 - 1e-12));
    /* Every angle of a cone meets at its tip. */
    const bool cone_is_sharp = def->cone_fade == 0 || lamp_distance(l, at) <= room.reach;
    const double strength = def->intensity * reference_falloff(def, distance) *
                            cone_share(l, cone_is_sharp ? there->foot : at) *
                            normal_factor(l, there, at);
    shade light = shade_scaled(shade_of(def->color), span_of(strength));
    if (def->cookie.value) {
        const point share = on_cookie(l, there->foot);
        if (fabs(share.x - 0.5) > 0.5 || fabs(share.y - 0.5) > 0.5)
            return (shade){0};
        light = shade_each(light, span_times, cookie_color(l, at, room.penumbrae));
    }
    /* A lamp that is shut in a wall does not even light its own place. */
    if (there->kind == TL_BILLBOARD_OVERHEAD)
        return l->centre.shut_in ? (shade){0} : light;
    const span seen = strength > 0 ? visibility(l, there->foot, room.penumbrae) : span_of(0);
    if (seen.high == 0)
        return (shade){0};
    shade through = let_through(l, &l->centre, there);
    /* Each ray has its own tint and its own low shadows, and the light is some mixture of them. */
    const bool may_differ = room.penumbrae && (l->land->scene->kind_count || l->land->body_count ||
                                               l->centre.height > 0);
    for (int i = 0; i < l->sample_count && may_differ; i++)
        through = shade_each(through, span_union, let_through(l, &l->samples[i], there));
    light = shade_scaled(light, span_times(seen, past_billboards(l, there)));
    return shade_each(light, span_times, through);
}

/* A glow lies flat over everything. */
static spot as_lit_by(const lamp *l, spot here)
{
    return l->def->mode == TL_LIGHT_GLOW ? spot_on_floor(l->land, here.at) : here;
}

/* The most that the light could give at a distance, with nothing in its way. */
static shade unblocked_light(const lamp *l, double distance)
{
    const double strength =
        reference_falloff(l->def, SDL_clamp(distance, 0, l->def->radius * 0.999999));
    return shade_scaled(shade_of(l->def->color), (span){0, l->def->intensity * strength});
}

/* As spot_near, but it stops at the border of the face that it starts on. */
static spot spot_near_on_face(const lamp *l, const spot *here, double reach, int index)
{
    spot furthest = *here;
    double share = 0;
    for (int i = 1; i <= HALVINGS; i++) {
        const double further = share + ldexp(1, -i);
        const spot there = spot_near(l->land, here, reach * further, index);
        if (there.surface == here->surface && there.facing == here->facing) {
            furthest = there;
            share = further;
        }
    }
    return furthest;
}

/* A circle's shadow starts as a sliver along its rim, which an upright's foot may all but touch. */
static shade with_nearby_rims(const lamp *l, const spot *here, leeway room, shade light)
{
    for (int i = 0; i < l->land->body_count && spot_is_upright(here); i++) {
        const figure *f = &l->land->bodies[i].figure;
        if (f->count || figure_distance_to_edge(f, here->foot) > room.reach / 4)
            continue;
        const point spoke = point_less(here->foot, f->centre);
        spot there = *here;
        there.foot = point_along(f->centre, spoke, f->radius * 1.000001 / length_of(spoke));
        light = shade_each(light, span_union, light_from(l, &there, here, room));
    }
    return light;
}

shade lamp_light(const lamp *l, const spot *here, leeway room)
{
    if (!l->def->enabled || l->def->radius == 0)
        return (shade){0};
    const spot own = as_lit_by(l, *here);
    shade light = light_from(l, &own, &own, room);
    if (room.reach == 0)
        return light;
    const double distance = distance_to(l, &own);
    if (distance < l->def->radius + room.reach &&
        reference_edge_is_near(&l->centre, own.foot, room.reach))
        light = shade_each(light, span_union, unblocked_light(l, distance - room.blur));
    for (int i = 0; i < PROBE_COUNT; i++) {
        const spot there = as_lit_by(l, spot_near(l->land, &own, room.reach, i));
        /* Across the border of a face, even the smooth part of the light jumps. */
        const bool jumps = length_of(point_less(there.foot, own.foot)) > room.reach * 1.001 ||
                           there.surface != own.surface || there.facing != own.facing ||
                           fabs(there.z - own.z) > room.reach * 1.001;
        leeway probing = room;
        probing.penumbrae = i < 16 && i % 2;
        const spot *smooth = jumps || room.blur > 0 ? &there : &own;
        light = shade_each(light, span_union, light_from(l, &there, smooth, probing));
    }
    /* Beside a cone's tip, only a sliver at the end of a face may be in the cone. */
    const bool is_by_tip = l->def->cone < 360 && lamp_distance(l, own.foot) <= room.reach;
    for (int i = 0; i < 16 && is_by_tip && own.surface == ON_FACE; i++) {
        const spot there = spot_near_on_face(l, &own, room.reach, i);
        light = shade_each(light, span_union, light_from(l, &there, &own, room));
    }
    return with_nearby_rims(l, &own, room, light);
}
