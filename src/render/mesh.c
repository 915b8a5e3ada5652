#include "render/mesh.h"

#include "raster/spans.h"

#include <string.h>

/* A quad ends this far past the centres of its outer rows: a GPU's coarsest subpixel step. */
#define OVERHANG (1.0f / 16)

/* Under this radius in pixels, that step would shift a lamp's texture too far. */
#define TINY_RADIUS 4

typedef struct builder {
    tl_mesh *mesh;
    const tl_allocator *allocator;
    const tl_patch *patch;
    SDL_Color color;
    tl_point to_texture;
    int top; /* of the rows being scanned */
    bool *failed;
} builder;

/* SDL refuses the whole call for one coordinate outside the texture. */
static SDL_FPoint texture_point(const builder *b, double x, double y)
{
    return (SDL_FPoint){(float)tl_clamp(0.5 + (x - b->patch->centre.x) * b->to_texture.x, 0, 1),
                        (float)tl_clamp(0.5 + (y - b->patch->centre.y) * b->to_texture.y, 0, 1)};
}

/* Corners go clockwise from the top left. NULL if memory ran out. */
static SDL_Vertex *add_quad(const builder *b, const float x[4], float top, float bottom)
{
    tl_mesh *mesh = b->mesh;
    if (!TL_RESERVE(b->allocator, &mesh->vertices, mesh->vertices.count + 4)) {
        *b->failed = true;
        return NULL;
    }
    SDL_Vertex *quad = mesh->vertices.items + mesh->vertices.count;
    mesh->vertices.count += 4;
    for (int i = 0; i < 4; i++) {
        const float y = i < 2 ? top : bottom;
        quad[i] = (SDL_Vertex){{x[i], y}, b->color, texture_point(b, x[i], y)};
    }
    return quad;
}

static void add_trapezoid(const builder *b, const tl_trapezoid *t)
{
    /* One row's sides may be nearly level, and its pixels do not depend on their slope. */
    const int rows = t->bottom - t->top;
    const float above = rows > 1 ? -OVERHANG : 0, below = (float)(rows - 1) - above;
    float x[4] = {t->left + above * t->left_step, t->right + above * t->right_step,
                  t->right + below * t->right_step, t->left + below * t->left_step};
    /* Sides that meet within the overhang must not cross. */
    if (x[0] > x[1])
        x[0] = x[1] = (t->left + t->right) / 2;
    if (x[3] > x[2])
        x[3] = x[2] = (t->left + t->right + (float)(rows - 1) * (t->left_step + t->right_step)) / 2;
    add_quad(b, x, t->top + 0.5f - OVERHANG, t->bottom - 0.5f + OVERHANG);
}

static SDL_Vertex *add_row(const builder *b, int row, int left, int right)
{
    const float x[4] = {(float)left, (float)right, (float)right, (float)left};
    return add_quad(b, x, (float)(b->top + row), (float)(b->top + row + 1));
}

static void add_span(const void *context, int row, int left, int right)
{
    const builder *b = context;
    const size_t count = b->mesh->vertices.count;
    SDL_Vertex *last = count ? b->mesh->vertices.items + count - 4 : NULL;
    /* A span just like the one above it only makes that one taller. */
    if (last && last[3].position.y == (float)(b->top + row) && last[3].position.x == (float)left &&
        last[2].position.x == (float)right && !memcmp(&last->color, &b->color, sizeof b->color)) {
        last[2].position.y++;
        last[3].position.y++;
    } else {
        add_row(b, row, left, right);
    }
}

static void add_pixels(const void *context, int row, int left, int right)
{
    const builder *b = context;
    for (int x = left; x < right; x++) {
        SDL_Vertex *quad = add_row(b, row, x, x + 1);
        for (int i = 0; quad && i < 4; i++)
            quad[i].tex_coord = texture_point(b, x + 0.5, b->top + row + 0.5);
    }
}

static void add_spans(builder *b, tl_span_fn *add)
{
    for (b->top = b->patch->top; b->top < b->patch->bottom; b->top += TL_BAND_ROWS) {
        tl_reach reach;
        tl_find_reach(b->patch, b->top, &reach);
        tl_scan_patch(b->patch, b->top, TL_BAND_ROWS, &reach, add, b);
    }
}

bool tl_mesh_add(tl_mesh *mesh, const tl_allocator *allocator, const tl_patch *patch)
{
    const bool is_lamp = patch->paint == TL_PAINT_LAMP;
    bool failed = false;
    builder b = {
        .mesh = mesh,
        .allocator = allocator,
        .patch = patch,
        .failed = &failed,
    };
    if (is_lamp)
        b.to_texture = (tl_point){0.5 / (TL_GLOW_REACH * patch->radius.x),
                                  0.5 / (TL_GLOW_REACH * patch->radius.y)};
    const tl_color color = patch->color;
    for (int pass = 0; pass < (is_lamp && tl_brightest(color) > 1 ? 2 : 1); pass++) {
        const float drawn = (float)pass;
        b.color = (SDL_Color){tl_color_byte(color.r - drawn), tl_color_byte(color.g - drawn),
                              tl_color_byte(color.b - drawn), SDL_ALPHA_OPAQUE};
        /* No texture keeps a flat lamp's rim sharp at every size, so its rim is geometry too. */
        if (is_lamp && patch->falloff == TL_FALLOFF_NONE)
            add_spans(&b, add_span);
        else if (is_lamp && tl_min(patch->radius.x, patch->radius.y) < TINY_RADIUS)
            add_spans(&b, add_pixels);
        else
            for (int i = 0; i < patch->count; i++)
                add_trapezoid(&b, &patch->trapezoids[i]);
    }
    return !failed;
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
    mesh->indices.count = SDL_max(mesh->indices.count, count);
    return (int)count;
}
