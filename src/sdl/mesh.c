#include "sdl/mesh.h"

#include "raster/spans.h"

/* A quad ends this far past the centres of its outer rows: a GPU's coarsest subpixel step. */
#define OVERHANG (1.0 / 16)

/* In pixels a row. A side that drifts by less can graze centres in several rows running. */
#define GRAZING_DRIFT (1.0 / 256)

/* Under this radius in pixels, that step would shift a light's texture too far. */
#define TINY_RADIUS 4

/* Past this many pixels, a float no longer holds a vertex to a GPU's subpixel step. */
#define FURTHEST_VERTEX 32768

typedef struct builder {
    tl_mesh *mesh;
    const tl_allocator *allocator;
    const tl_patch *patch;
    tl_vertex_color color;
    tl_point to_texture;
    size_t first_vertex; /* in this colour */
    int top;             /* of the rows being scanned */
    bool failed;
} builder;

/* SDL refuses the whole call for one coordinate outside the texture. */
static SDL_FPoint texture_point(const builder *b, double x, double y)
{
    return (SDL_FPoint){(float)tl_clamp(0.5 + (x - b->patch->centre.x) * b->to_texture.x, 0, 1),
                        (float)tl_clamp(0.5 + (y - b->patch->centre.y) * b->to_texture.y, 0, 1)};
}

/* Corners go clockwise from the top left. NULL if memory ran out. */
static SDL_Vertex *add_quad(builder *b, const double x[4], double top, double bottom)
{
    tl_mesh *mesh = b->mesh;
    if (!TL_RESERVE(b->allocator, &mesh->vertices, mesh->vertices.count + 4)) {
        b->failed = true;
        return NULL;
    }
    SDL_Vertex *quad = mesh->vertices.items + mesh->vertices.count;
    mesh->vertices.count += 4;
    for (int i = 0; i < 4; i++) {
        const double y = i < 2 ? top : bottom;
        quad[i] = (SDL_Vertex){{(float)x[i], (float)y}, b->color, texture_point(b, x[i], y)};
    }
    return quad;
}

static void add_sides(builder *b, const tl_trapezoid *t)
{
    const double last = t->bottom - 1 - t->top, below = last + OVERHANG;
    double x[4] = {t->left - OVERHANG * t->left_step, t->right - OVERHANG * t->right_step,
                   t->right + below * t->right_step, t->left + below * t->left_step};
    /* Sides that meet within the overhang must not cross. */
    if (x[0] > x[1])
        x[0] = x[1] = (t->left + t->right) / 2;
    if (x[3] > x[2])
        x[3] = x[2] = (t->left + t->right + last * (t->left_step + t->right_step)) / 2;
    add_quad(b, x, t->top + 0.5 - OVERHANG, t->bottom - 0.5 + OVERHANG);
}

/*
 * A GPU rounds vertices, so a pixel whose centre a side only just misses may go either way. An
 * upright or diagonal side misses a whole line of centres alike, and would leave a seam against
 * whatever the CPU has cut to whole pixels. So this moves such a side clear of them. False if it
 * crosses a line of centres, and so cannot be.
 */
static bool clear_centres(double *x, double *step, int last_row)
{
    const double slant = tl_clamp(round(*step), -1, 1), drift = *step - slant;
    if (fabs(drift) > GRAZING_DRIFT)
        return true;
    const double edge = floor(*x + 0.5), end = *x + last_row * drift, room = 0.5 - OVERHANG;
    if (floor(end + 0.5) != edge)
        return false;
    *x = tl_clamp(*x, edge - room, edge + room);
    *step = slant + (tl_clamp(end, edge - room, edge + room) - *x) / TL_MAX(last_row, 1);
    return true;
}

static void add_trapezoid(builder *b, const tl_trapezoid *t)
{
    for (int top = t->top, rows; top < t->bottom; top += rows) {
        tl_trapezoid part;
        /* Halved until neither side crosses one, as no single row can. */
        for (rows = t->bottom - top;; rows /= 2) {
            part = (tl_trapezoid){(int16_t)top,
                                  (int16_t)(top + rows),
                                  .left = tl_left_at(t, top + 0.5),
                                  .right = tl_right_at(t, top + 0.5),
                                  t->left_step,
                                  t->right_step};
            if (clear_centres(&part.left, &part.left_step, rows - 1) &&
                clear_centres(&part.right, &part.right_step, rows - 1))
                break;
        }
        add_sides(b, &part);
    }
}

static void add_span(void *context, int row, int left, int right)
{
    builder *b = context;
    tl_mesh *mesh = b->mesh;
    double top = b->top + row;
    /* A span just like the one above it only makes that one taller. */
    if (mesh->vertices.count > b->first_vertex) {
        const SDL_Vertex *last = mesh->vertices.items + mesh->vertices.count - 4;
        if (last[3].position.y == top && last[3].position.x == (float)left &&
            last[2].position.x == (float)right) {
            top = last->position.y;
            mesh->vertices.count -= 4;
        }
    }
    add_quad(b, (double[4]){left, right, right, left}, top, b->top + row + 1);
}

static void add_pixels(void *context, int row, int left, int right)
{
    builder *b = context;
    const int y = b->top + row;
    for (int x = left; x < right; x++) {
        SDL_Vertex *quad = add_quad(b, (double[4]){x, x + 1, x + 1, x}, y, y + 1);
        for (int i = 0; quad && i < 4; i++)
            quad[i].tex_coord = texture_point(b, x + 0.5, y + 0.5);
    }
}

static void add_spans(builder *b, tl_span_fn *add)
{
    for (b->top = b->patch->top; b->top < b->patch->bottom; b->top += TL_STRIP_ROWS) {
        tl_limits limits;
        tl_find_limits(b->patch, b->top, &limits);
        tl_scan_patch(b->patch, b->top, TL_STRIP_ROWS, &limits, NULL, add, b);
    }
}

/* Whether its trapezoids alone would not give a GPU the right pixels. */
static bool needs_spans(const tl_patch *patch, bool is_textured)
{
    /* No texture keeps a flat rim sharp at every size. */
    if ((patch->is_round && !is_textured) || patch->has_neighbours)
        return true;
    for (const tl_trapezoid *t = patch->trapezoids; t < patch->trapezoids + patch->count; t++) {
        const double steps = (t->bottom - t->top) * (fabs(t->left_step) + fabs(t->right_step));
        if (fabs(t->left) + fabs(t->right) + steps > 2 * FURTHEST_VERTEX)
            return true;
    }
    return false;
}

bool tl_mesh_add(tl_mesh *mesh, const tl_allocator *allocator, const tl_patch *patch)
{
    const bool is_light = patch->paint == TL_PAINT_LIGHT;
    const bool is_textured = is_light && patch->falloff != TL_FALLOFF_NONE;
    builder b = {.mesh = mesh, .allocator = allocator, .patch = patch};
    if (is_textured)
        b.to_texture = (tl_point){0.5 / (TL_FALLOFF_TEXTURE_RADII * patch->radius.x),
                                  0.5 / (TL_FALLOFF_TEXTURE_RADII * patch->radius.y)};
    const float left = 1 - patch->opacity;
    const tl_color color =
        patch->paint == TL_PAINT_SHADE ? (tl_color){left, left, left} : patch->color;
    for (int pass = 0; pass < (is_light && tl_brightest(color) > 1 ? 2 : 1); pass++) {
        const float drawn = (float)pass;
        b.color = tl_sdl_vertex_color(
            (SDL_Color){tl_color_byte(color.r - drawn), tl_color_byte(color.g - drawn),
                        tl_color_byte(color.b - drawn),
                        tl_color_byte(patch->paint == TL_PAINT_BLEND ? patch->opacity : 1)});
        b.first_vertex = mesh->vertices.count;
        if (is_textured && tl_min(patch->radius.x, patch->radius.y) < TINY_RADIUS)
            add_spans(&b, add_pixels);
        else if (needs_spans(patch, is_textured))
            add_spans(&b, add_span);
        else
            for (int i = 0; i < patch->count; i++)
                add_trapezoid(&b, &patch->trapezoids[i]);
    }
    return !b.failed;
}

int tl_mesh_index(tl_mesh *mesh, const tl_allocator *allocator)
{
    static const int corners[6] = {0, 1, 2, 0, 2, 3};
    const size_t count = mesh->vertices.count / 4 * 6;
    if (count > INT32_MAX || !TL_RESERVE(allocator, &mesh->indices, count))
        return -1;
    /* They are the same in every frame, so only new ones are written. */
    for (size_t i = mesh->indices.count; i < count; i++)
        mesh->indices.items[i] = (int)(i / 6 * 4) + corners[i % 6];
    mesh->indices.count = TL_MAX(mesh->indices.count, count);
    return (int)count;
}
