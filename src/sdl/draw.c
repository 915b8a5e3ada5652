/* Draws a view on the host's renderer, through whichever back end serves. */
#include "render/upload.h"
#include "sdl/read_back.h"
#include "sdl/shaders.h"
#include "sdl/textures.h"
#include "sdl/upload.h"

/* NULL on failure. Otherwise end_drawing must follow. */
static tl_sdl_view *begin_drawing(tl_view *view, tl_host *host, tl_error *error)
{
    tl_sdl_view *self = tl_sdl_view_of(view, error);
    if (!self)
        return NULL;
    if (!self->device.renderer) {
        tl_fail(error, TL_NULL_ARGUMENT,
                "the view has no renderer: set one in its def, or light a surface");
        return NULL;
    }
    tl_frame_begin(view);
    if (!tl_heed_resets(self, error))
        return NULL;
    tl_frame_choose(view, view->why_cpu);
    if (tl_host_read(self->device.renderer, host))
        return self;
    tl_fail_sdl(error, "reading the renderer's state");
    return NULL;
}

static bool end_drawing(tl_view *view, const tl_host *host, bool succeeded)
{
    tl_host_leave(host);
    return tl_frame_end(view, succeeded);
}

static bool plan_for_host(tl_sdl_view *self, const tl_host *host, bool with_volumes,
                          tl_error *error)
{
    tl_view *view = self->view;
    const tl_mask_store store = view->why_cpu ? TL_STORE_CPU_TEXTURE : TL_STORE_GPU_TEXTURE;
    return tl_begin_host_plan(self, host, with_volumes, store, error) &&
           tl_frame_finish_plan(view, error);
}

/* The plan's mask, ready to be copied. */
static SDL_Texture *make_mask(tl_sdl_view *self, tl_error *error)
{
    tl_view *view = self->view;
    if (!view->stats.why_cpu && !tl_draw_mask_with_shaders(self, error))
        return NULL;
    SDL_Texture *mask = view->stats.why_cpu ? tl_upload_to_texture(self, error)
                                            : self->drawn_masks[view->pass].texture;
    if (!mask)
        return NULL;
    const SDL_BlendMode blend =
        tl_mask_is_halved(self) ? self->device.doubling_mode : SDL_BLENDMODE_MOD;
    const bool is_smooth = view->drawing->plan.request.layout.stretch == TL_STRETCH_SMOOTH;
    return tl_prepare_texture(self, mask, blend, is_smooth ? TL_SCALE_LINEAR : TL_SCALE_NEAREST,
                              error)
               ? mask
               : NULL;
}

/* Where a part of the mask goes, in the host's drawing units. */
static SDL_FRect place_of(const tl_view *view, const tl_host *host, SDL_Rect part)
{
    const tl_mask_layout *layout = &view->drawing->plan.request.layout;
    const tl_point cell = layout->cell, corner = {part.x * cell.x, part.y * cell.y};
    return tl_host_place(host, tl_add(layout->offset, corner), part.w * cell.x, part.h * cell.y);
}

SDL_Texture *tl_view_render_mask(tl_view *view, SDL_FRect *place, tl_error *error)
{
    tl_host host = {0};
    tl_sdl_view *self = begin_drawing(view, &host, error);
    if (!self)
        return NULL;
    SDL_Texture *mask = NULL;
    if (plan_for_host(self, &host, false, error))
        mask = make_mask(self, error);
    if (mask && place)
        *place = place_of(view, &host, tl_whole_mask(view));
    end_drawing(view, &host, mask);
    return mask;
}

/* Multiplies all that is outside `part` by the mask's base, at half the cost of a texture. */
static bool fill_around(tl_view *view, const tl_host *host, SDL_Rect part, tl_error *error)
{
    const int right = part.x + part.w, bottom = part.y + part.h;
    const SDL_FRect around[4] = {
        tl_host_place(host, (tl_point){0, 0}, host->area.w, part.y),
        tl_host_place(host, (tl_point){0, part.y}, part.x, part.h),
        tl_host_place(host, (tl_point){right, part.y}, host->area.w - right, part.h),
        tl_host_place(host, (tl_point){0, bottom}, host->area.w, host->area.h - bottom),
    };
    const tl_color base = view->drawing->plan.mask.base;
    SDL_Renderer *renderer = host->renderer;
    view->stats.draw_calls++;
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_MOD);
    SDL_SetRenderDrawColor(renderer, tl_stored_byte(base.r), tl_stored_byte(base.g),
                           tl_stored_byte(base.b), SDL_ALPHA_OPAQUE);
    const bool filled = tl_sdl_fill(renderer, around, 4);
    tl_host_restore_brush(host);
    return filled || tl_fail_sdl(error, "compositing the ambient");
}

static bool multiply_by_mask(tl_sdl_view *self, const tl_host *host, tl_error *error)
{
    tl_view *view = self->view;
    const SDL_Rect whole = tl_whole_mask(view);
    SDL_Texture *mask = make_mask(self, error);
    const SDL_Rect part = view->stats.why_cpu ? tl_uploaded_area(view) : whole;
    return mask && tl_copy_to_host(self, mask, &part, place_of(view, host, part), error) &&
           ((part.w == whole.w && part.h == whole.h) || fill_around(view, host, part, error));
}

static bool blend_volumes(tl_sdl_view *self, const tl_host *host, tl_error *error)
{
    tl_view *view = self->view;
    const SDL_Rect part = tl_frame_volumes_area(view);
    if (tl_rect_is_empty(part))
        return true;
    if (!view->stats.why_cpu && !tl_draw_volumes_with_shaders(self, error))
        return false;
    SDL_Texture *layer =
        view->stats.why_cpu ? tl_upload_volumes(self, part, error) : self->drawn_volumes.texture;
    return layer && tl_prepare_texture(self, layer, SDL_BLENDMODE_BLEND, TL_SCALE_NEAREST, error) &&
           tl_copy_to_host(self, layer, &part,
                           tl_host_place(host, (tl_point){part.x, part.y}, part.w, part.h), error);
}

static bool light_by_mask(tl_sdl_view *self, const tl_host *host, tl_error *error)
{
    const tl_view *view = self->view;
    return plan_for_host(self, host, true, error) &&
           (view->pass == TL_PASS_VOLUMES || multiply_by_mask(self, host, error)) &&
           (!view->drawing->plan.volumes.count || blend_volumes(self, host, error));
}

bool tl_view_draw(tl_view *view, tl_error *error)
{
    tl_host host = {0};
    tl_sdl_view *self = begin_drawing(view, &host, error);
    if (!self)
        return false;
    if (tl_rect_is_empty(host.area))
        return end_drawing(view, &host, true);
    return end_drawing(view, &host,
                       self->device.is_software ? tl_light_by_reading_back(self, &host, error)
                                                : light_by_mask(self, &host, error));
}
