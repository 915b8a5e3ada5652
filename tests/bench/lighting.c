#include "lighting.h"

typedef struct timing {
    lighting *lit;
    const feature *row;
} timing;

void require_lit(const lighting *self, bool ok)
{
    require(ok, self->error.message);
}

static void move_lamps(lighting *self, int frame)
{
    for (int i = 0; i < self->scene->lamp_count; i++) {
        const tl_vec2 at = workload_lamp_position(self->scene, i, frame);
        tl_light_set_position(self->world, self->lights[i],
                              (tl_vec2){self->corner.x + at.x, self->corner.y + at.y});
    }
}

static void draw_frame(void *context, int frame)
{
    const feature *row = ((const timing *)context)->row;
    lighting *self = ((const timing *)context)->lit;
    if (!row->lamps_stand_still && !row->without_lamps)
        move_lamps(self, frame);
    if (row->step)
        row->step(self, frame);
    if (row->mask_only) {
        require_lit(self, tl_view_render_mask(self->view, NULL, &self->error));
        return;
    }
    stage_draw_scene(self->on);
    require_lit(self, self->on->renderer
                          ? tl_view_draw(self->view, &self->error)
                          : tl_view_light_surface(self->view, self->on->surface, &self->error));
}

static void add_lamps(lighting *self)
{
    for (int i = 0; i < self->scene->lamp_count; i++) {
        const SDL_Color color = self->scene->lamps[i].color;
        self->light.color = (tl_color){color.r / 255.0f, color.g / 255.0f, color.b / 255.0f};
        self->light.direction = 137.5f * i;
        self->lights[i] = tl_create_light(self->world, &self->light, &self->error);
        require_lit(self, self->lights[i].value != 0);
    }
    move_lamps(self, 0);
}

double time_lighting(const stage *on, const workload *scene, const feature *row, tl_view_def view,
                     int frames, tl_view_stats *stats)
{
    static lighting self;
    self = (lighting){on,
                      scene,
                      tl_default_world_def(),
                      tl_default_light_def(),
                      view,
                      .zoom = (float)on->size.x / VIEW_WIDTH};
    self.map.columns = scene->columns;
    self.map.rows = scene->rows;
    self.map.tile_size = (tl_vec2){scene->tile, scene->tile};
    self.map.tiles = scene->tiles;
    self.light.radius = scene->radius;
    self.view_def.renderer = on->renderer;
    if (row->adjust)
        row->adjust(&self);

    self.world = tl_create_world(&self.map, &self.error);
    require_lit(&self, self.world);
    self.view = tl_create_view(self.world, &self.view_def, &self.error);
    require_lit(&self, self.view);
    if (row->furnish)
        row->furnish(&self);
    tl_view_set_camera(self.view, self.corner, self.zoom);
    if (!row->without_lamps)
        add_lamps(&self);

    const double milliseconds = stage_time(on, frames, draw_frame, &(timing){&self, row});
    *stats = tl_view_get_stats(self.view);
    tl_destroy_view(self.view);
    tl_destroy_world(self.world);
    return milliseconds;
}
