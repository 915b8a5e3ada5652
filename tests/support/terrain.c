/* Places a scene's outlines in the world, and finds the surface at a point. */
#include "support/terrain.h"

#include "support/camera.h"

#include <math.h>

static void add_body(terrain *land, body added)
{
    body *bodies = realloc(land->bodies, (size_t)(land->body_count + 1) * sizeof *bodies);
    require(bodies, "no memory for an outline");
    land->bodies = bodies;
    bodies[land->body_count++] = added;
}

static void add_block(terrain *land, const tl_tile_def *def, tl_shape shape)
{
    const tl_vec2 size = land->scene->world.tile_size;
    const tl_vec2 whole[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    if (shape.point_count == 0)
        shape = (tl_shape){whole, COUNT_OF(whole), .position = shape.position};
    block *blocks = realloc(land->blocks, (size_t)(land->block_count + 1) * sizeof *blocks);
    require(blocks, "no memory for a block");
    land->blocks = blocks;
    blocks[land->block_count++] =
        (block){def, figure_of(&shape), point_along(point_of(shape.position), point_of(size), 0.5)};
}

terrain terrain_of(const scene *s)
{
    terrain land = {.scene = s, .prisms = calloc(SCENE_MOST_THINGS, sizeof(prism))};
    require(land.prisms, "no memory for what is overhead");
    for (int i = 0; i < s->occluder_count; i++) {
        const tl_occluder_def *def = &s->occluders[i];
        const bool is_glass = def->tint.r + def->tint.g + def->tint.b > 0;
        if (def->bottom > 0)
            land.prisms[land.prism_count++] = (prism){figure_of(&def->shape), def};
        else
            add_body(&land, (body){figure_of(&def->shape), def->height, def->tint, def->layers,
                                   is_glass, .is_wall = def->is_wall && !is_glass});
    }
    for (int i = 0; s->kind_count && i < s->world.columns * s->world.rows; i++) {
        const cell tile = {i % s->world.columns, i / s->world.columns};
        const tl_tile_def *def = reference_tile(s, tile);
        if (def->kind != TL_TILE_WALL)
            continue;
        const point corner = reference_top_left(&s->world, tile);
        const tl_shape shape = {def->points, def->point_count,
                                .position = {(float)corner.x, (float)corner.y}};
        if (def->rise > 0)
            add_block(&land, def, shape);
        if (def->point_count)
            add_body(&land, (body){figure_of(&shape), def->height, .layers = def->layers,
                                   .is_tile = true, .is_wall = true, .tile = tile});
    }
    return land;
}

void terrain_free(terrain *land)
{
    free(land->bodies);
    free(land->blocks);
    free(land->prisms);
}

double terrain_height(const terrain *land, point at)
{
    double height = reference_top(land->scene, reference_cell(&land->scene->world, at));
    for (int i = 0; i < land->body_count; i++) {
        const body *b = &land->bodies[i];
        if (!b->is_glass && b->height > height && figure_holds(&b->figure, at))
            height = b->height;
    }
    return height;
}

point terrain_probe(const terrain *land, point at, double reach, int index)
{
    const point way = probe_near(NULL, (point){0, 0}, 1, index);
    reach *=
        camera_least_zoom(land->scene) * length_of(way) / length_of(camera_step(land->scene, way));
    const figure *near = NULL;
    for (int i = 0; i < land->body_count; i++) {
        const figure *f = &land->bodies[i].figure;
        if (f->count == 0 && figure_distance_to_edge(f, at) < reach && (!near || index % 2))
            near = f;
    }
    return probe_near(near, at, reach, index);
}

bool prism_meets(const prism *p, point from, double from_height, point to, double to_height)
{
    const double climb = to_height == from_height ? 1e-30 : to_height - from_height;
    const double low = (p->def->bottom - from_height) / climb,
                 high = (p->def->height - from_height) / climb;
    const double first = fmax(fmin(low, high), 0), last = fmin(fmax(low, high), 1);
    const point way = point_less(to, from), start = point_along(from, way, first);
    crossing found[SCENE_MOST_CORNERS];
    return first <= last &&
           (figure_holds(&p->figure, start) ||
            figure_crossings(&p->figure, start, point_along(from, way, last), found));
}
