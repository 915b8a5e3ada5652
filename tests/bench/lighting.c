/* Times tilelight. A new feature takes one line of `features`, and a function that turns it on. */
#include "lighting.h"

static void halve_mask(setup *defs)
{
    defs->view.mask_scale = 2;
}

static void quarter_mask(setup *defs)
{
    defs->view.mask_scale = 4;
}

static void lock_to_pixel_art(setup *defs)
{
    defs->view.pixel_size = 4;
}

const feature features[] = {
    {.name = "default"},
    {.name = "half-mask", .adjust = halve_mask},
    {.name = "quarter-mask", .adjust = quarter_mask},
    {.name = "pixel-art", .adjust = lock_to_pixel_art},
    {.name = "surface", .without_renderer = true},
};
const int feature_count = SDL_arraysize(features);

typedef struct lighting {
    const stage *on;
    const workload *scene;
    tl_world *world;
    tl_view *view;
    tl_light_id lights[MAX_LAMPS];
    tl_error error;
} lighting;

static void draw_frame(void *context, int frame)
{
    lighting *self = context;
    for (int i = 0; i < self->scene->lamp_count; i++)
        tl_light_set_position(self->world, self->lights[i],
                              workload_lamp_position(self->scene, i, frame));
    stage_draw_scene(self->on);
    require(self->on->renderer ? tl_view_draw(self->view, &self->error)
                               : tl_view_light_surface(self->view, self->on->surface, &self->error),
            self->error.message);
}

double time_lighting(const stage *on, const workload *scene, const feature *row, tl_view_def view,
                     int frames, tl_view_stats *stats)
{
    setup defs = {tl_default_world_def(), tl_default_light_def(), view};
    defs.world.columns = scene->columns;
    defs.world.rows = scene->rows;
    defs.world.tile_size = (tl_vec2){scene->tile, scene->tile};
    defs.world.tiles = scene->tiles;
    defs.light.radius = scene->radius;
    defs.view.renderer = on->renderer;
    if (row->adjust)
        row->adjust(&defs);

    lighting self = {.on = on, .scene = scene};
    self.world = tl_create_world(&defs.world, &self.error);
    require(self.world, self.error.message);
    self.view = tl_create_view(self.world, &defs.view, &self.error);
    require(self.view, self.error.message);
    for (int i = 0; i < scene->lamp_count; i++) {
        const SDL_Color color = scene->lamps[i].color;
        defs.light.color = (tl_color){color.r / 255.0f, color.g / 255.0f, color.b / 255.0f};
        self.lights[i] = tl_create_light(self.world, &defs.light, &self.error);
        require(self.lights[i].value != 0, self.error.message);
    }

    const double milliseconds = stage_time(on, frames, draw_frame, &self);
    *stats = tl_view_get_stats(self.view);
    tl_destroy_view(self.view);
    tl_destroy_world(self.world);
    return milliseconds;
}
