/*
 * The usual method, tuned: for each light, a glow sprite and black shadow quads go to a scratch
 * target, which is added to the mask. Only exposed edges cast, merged into runs ahead of time.
 */
#include "baseline.h"

#include <math.h>

enum {
    MAX_EDGES = 4 * MAX_TILES,
    VERTICES_PER_SHADOW = 9
};

typedef struct edge {
    SDL_FPoint from, to;
    SDL_Point outward;
} edge;

typedef struct baseline {
    const stage *on;
    const workload *scene;
    SDL_Texture *glow, *scratch, *mask;
    int edge_count;
    edge edges[MAX_EDGES];
    SDL_Vertex vertices[MAX_EDGES * VERTICES_PER_SHADOW];
} baseline;

static bool is_exposed(const workload *scene, int column, int row, SDL_Point outward)
{
    return workload_is_wall(scene, column, row) &&
           !workload_is_wall(scene, column + outward.x, row + outward.y);
}

static void add_edges_facing(baseline *self, SDL_Point outward)
{
    const workload *scene = self->scene;
    const SDL_Point along = {outward.y != 0, outward.x != 0};
    for (int row = 0; row < scene->rows; row++) {
        for (int column = 0; column < scene->columns; column++) {
            if (is_exposed(scene, column - along.x, row - along.y, outward))
                continue;
            int run = 0;
            while (is_exposed(scene, column + run * along.x, row + run * along.y, outward))
                run++;
            if (run == 0)
                continue;
            const float tile = scene->tile;
            const SDL_FPoint from = {(column + (outward.x > 0)) * tile,
                                     (row + (outward.y > 0)) * tile};
            const SDL_FPoint to = {from.x + run * along.x * tile, from.y + run * along.y * tile};
            self->edges[self->edge_count++] = (edge){from, to, outward};
        }
    }
}

/* Moves a point away from the origin until it is at least `reach` from it. */
static SDL_FPoint extend(SDL_FPoint point, float reach)
{
    const float factor = fmaxf(1, reach / hypotf(point.x, point.y));
    return (SDL_FPoint){point.x * factor, point.y * factor};
}

/* Fills `vertices` with one light's shadows, in the scratch target's pixels. Returns the count. */
static int cast_shadows(baseline *self, tl_vec2 light)
{
    const float radius = self->scene->radius, reach = 1.5f * radius;
    int count = 0;
    for (const edge *e = self->edges; e < self->edges + self->edge_count; e++) {
        const SDL_FPoint a = {fmaxf(e->from.x - light.x, -radius),
                              fmaxf(e->from.y - light.y, -radius)};
        const SDL_FPoint b = {fminf(e->to.x - light.x, radius), fminf(e->to.y - light.y, radius)};
        if (a.x > b.x || a.y > b.y || a.x * e->outward.x + a.y * e->outward.y <= 0)
            continue;
        const SDL_FPoint far_a = extend(a, reach), far_b = extend(b, reach);
        /* A fifth corner keeps the far side out of the glow when the light is near the edge. */
        const SDL_FPoint middle =
            extend((SDL_FPoint){(far_a.x + far_b.x) / 2, (far_a.y + far_b.y) / 2}, reach);
        const SDL_FPoint corners[VERTICES_PER_SHADOW] = {a, far_a, middle, a,    middle,
                                                         b, b,     middle, far_b};
        for (int i = 0; i < VERTICES_PER_SHADOW; i++)
            self->vertices[count++] = (SDL_Vertex){
                .position = {corners[i].x + radius, corners[i].y + radius}, .color.a = 255};
    }
    return count;
}

static void paint_glow(SDL_Texture *glow, int radius)
{
    const int side = 2 * radius;
    Uint32 *pixels = SDL_malloc(sizeof *pixels * side * side);
    require(pixels, "out of memory");
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const float distance = hypotf(x + 0.5f - radius, y + 0.5f - radius) / radius;
            const float nearness = fmaxf(0, 1 - distance * distance);
            pixels[y * side + x] = 0xff000000u | 0x010101u * lroundf(255 * nearness * nearness);
        }
    }
    require_sdl(SDL_UpdateTexture(glow, NULL, pixels, side * (int)sizeof *pixels) == 0);
    SDL_free(pixels);
}

static void draw_frame(void *context, int frame)
{
    baseline *self = context;
    SDL_Renderer *renderer = self->on->renderer;
    const float radius = self->scene->radius;

    SDL_SetRenderTarget(renderer, self->mask);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    for (int i = 0; i < self->scene->lamp_count; i++) {
        const tl_vec2 light = workload_lamp_position(self->scene, i, frame);
        SDL_SetRenderTarget(renderer, self->scratch);
        SDL_RenderCopy(renderer, self->glow, NULL, NULL);
        const int count = cast_shadows(self, light);
        if (count > 0)
            SDL_RenderGeometry(renderer, NULL, self->vertices, count, NULL, 0);

        const SDL_Color color = self->scene->lamps[i].color;
        SDL_SetRenderTarget(renderer, self->mask);
        SDL_SetTextureColorMod(self->scratch, color.r, color.g, color.b);
        SDL_RenderCopyF(renderer, self->scratch, NULL,
                        &(SDL_FRect){light.x - radius, light.y - radius, 2 * radius, 2 * radius});
    }
    SDL_SetRenderTarget(renderer, NULL);
    stage_draw_scene(self->on);
    SDL_RenderCopy(renderer, self->mask, NULL, NULL);
}

double time_baseline(const stage *on, const workload *scene, int frames)
{
    baseline *self = SDL_calloc(1, sizeof *self);
    require(self, "out of memory");
    self->on = on;
    self->scene = scene;
    const SDL_Point sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (size_t i = 0; i < SDL_arraysize(sides); i++)
        add_edges_facing(self, sides[i]);

    const Uint32 format = SDL_PIXELFORMAT_ARGB8888;
    const SDL_Point disc = {2 * scene->radius, 2 * scene->radius}, view = {VIEW_WIDTH, VIEW_HEIGHT};
    self->glow =
        stage_create_texture(on, format, SDL_TEXTUREACCESS_STATIC, disc, SDL_BLENDMODE_NONE);
    self->scratch =
        stage_create_texture(on, format, SDL_TEXTUREACCESS_TARGET, disc, SDL_BLENDMODE_ADD);
    self->mask =
        stage_create_texture(on, format, SDL_TEXTUREACCESS_TARGET, view, SDL_BLENDMODE_MOD);
    paint_glow(self->glow, scene->radius);

    const double milliseconds = stage_time(on, frames, draw_frame, self);
    SDL_DestroyTexture(self->glow);
    SDL_DestroyTexture(self->scratch);
    SDL_DestroyTexture(self->mask);
    SDL_free(self);
    return milliseconds;
}
