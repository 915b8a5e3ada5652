/* Gives a view its part in the adapter, and takes it away again. */
#include "sdl/view.h"

#include "sdl/shaders.h"

static void drop_textures(tl_sdl_view *self)
{
    for (int pass = 0; pass < TL_PASS_COUNT; pass++) {
        tl_drop_texture(&self->drawn_masks[pass].texture);
        tl_drop_texture(&self->uploaded_masks[pass]);
    }
    tl_drop_texture(&self->drawn_volumes.texture);
    tl_drop_texture(&self->uploaded_volumes);
    for (int parcel = 0; parcel < TL_MOST_PARCELS; parcel++)
        tl_drop_texture(&self->parcels[parcel]);
}

static void release_sdl_view(void *state)
{
    tl_sdl_view *self = state;
    const tl_allocator *allocator = &self->view->world->allocator;
    tl_device_close(&self->device);
    drop_textures(self);
    tl_enter_context(self); /* for the core, which is about to delete its objects there */
    tl_sdl_destroy_surface(self->normals);
    tl_release(allocator, self->converted.items);
    tl_release(allocator, self);
}

static bool attach(tl_view *view, tl_error *error)
{
    if (!tl_sdl_is_ours())
        return tl_fail(error, TL_SDL_FAILED,
                       "this program links both SDL2 and SDL3: link tilelight with SDL2 alone, or "
                       "tilelight-sdl3 with SDL3 alone");
    if (tl_get_version() != TL_VERSION)
        return tl_fail(error, TL_BAD_OPTION,
                       "tilelight-core is version %d and its SDL library %d: they must be the same",
                       tl_get_version(), TL_VERSION);
    const tl_allocator *allocator = &view->world->allocator;
    tl_sdl_view *self = tl_allocate(allocator, 1, sizeof *self);
    if (!self)
        return tl_fail_memory(error);
    self->view = view;
    if (view->def.renderer && !(tl_device_open(&self->device, view->def.renderer, error) &&
                                tl_open_shaders(self, error))) {
        release_sdl_view(self);
        return false;
    }
    view->adapter = (tl_adapter){self, release_sdl_view};
    if (view->def.renderer)
        tl_frame_choose(view, view->why_cpu);
    return true;
}

tl_sdl_view *tl_sdl_view_of(tl_view *view, tl_error *error)
{
    if (!view) {
        tl_fail(error, TL_NULL_ARGUMENT, "the view is NULL");
        return NULL;
    }
    return view->adapter.state || attach(view, error) ? view->adapter.state : NULL;
}

#undef tl_create_view /* From here on it is the core's own. */

tl_view *tl_create_sdl_view(tl_world *world, const tl_view_def *def, tl_error *error)
{
    tl_view *view = tl_create_view(world, def, error);
    if (!view || attach(view, error))
        return view;
    tl_destroy_view(view);
    return NULL;
}

void tl_view_reset(tl_view *view)
{
    tl_sdl_view *self = view ? view->adapter.state : NULL;
    if (self)
        tl_atomic_set(&self->device.resets.lost_textures, 1);
}

bool tl_heed_resets(tl_sdl_view *self, tl_error *error)
{
    const bool lost_textures = tl_atomic_set(&self->device.resets.lost_textures, 0);
    const bool lost_targets = tl_atomic_set(&self->device.resets.lost_targets, 0);
    if (lost_textures)
        drop_textures(self);
    for (int pass = 0; (lost_textures || lost_targets) && pass < TL_PASS_COUNT; pass++)
        tl_forget_textures(&self->view->drawings[pass]);
    return (self->has_chosen && !lost_textures) || tl_open_shaders(self, error);
}
