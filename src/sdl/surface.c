/* The calls that take an SDL_Surface. */
#include "sdl/formats.h"
#include "sdl/view.h"

static bool convert(const tl_pixels *from, tl_sdl_format from_format, const tl_pixels *to,
                    tl_sdl_format to_format, tl_error *error)
{
    return tl_sdl_convert_pixels(from, from_format, to, to_format) ||
           tl_fail_sdl(error, "converting the surface's pixels");
}

static bool light_any_format(tl_sdl_view *self, const tl_pixels *pixels, tl_sdl_format format,
                             tl_error *error)
{
    if (tl_format_has_order(format))
        return tl_frame_light(self->view, pixels, error);
    const size_t count = (size_t)pixels->width * (size_t)pixels->height;
    if (!TL_RESERVE(&self->view->world->allocator, &self->converted, count))
        return tl_fail_memory(error);
    const tl_sdl_format wide_format = SDL_PIXELFORMAT_ARGB8888;
    const tl_pixels wide = {self->converted.items, pixels->width, pixels->height, 4 * pixels->width,
                            tl_order_of_format(wide_format)};
    return convert(pixels, format, &wide, wide_format, error) &&
           tl_frame_light(self->view, &wide, error) &&
           convert(&wide, wide_format, pixels, format, error);
}

static bool light_surface(tl_sdl_view *self, SDL_Surface *surface, tl_error *error)
{
    const SDL_Rect area = tl_sdl_surface_clip(surface);
    if (tl_rect_is_empty(area))
        return true;
    if (!tl_frame_begin_plan(self->view, area, (tl_point){1, 1}, true, TL_STORE_MEMORY, error) ||
        !tl_frame_finish_plan(self->view, error))
        return false;
    if (!tl_sdl_ok(SDL_LockSurface(surface)))
        return tl_fail_sdl(error, "locking the surface");
    const tl_sdl_format format = tl_sdl_surface_format(surface);
    tl_pixels pixels = tl_pixels_of_surface(surface);
    pixels.data = (char *)tl_pixel_row(&pixels, area.y) + area.x * (int)SDL_BYTESPERPIXEL(format);
    pixels.width = area.w;
    pixels.height = area.h;
    const bool lit = light_any_format(self, &pixels, format, error);
    SDL_UnlockSurface(surface);
    return lit;
}

bool tl_view_light_surface(tl_view *view, SDL_Surface *surface, tl_error *error)
{
    tl_sdl_view *self = tl_sdl_view_of(view, error);
    if (!self)
        return false;
    if (!surface)
        return tl_fail(error, TL_NULL_ARGUMENT, "the surface is NULL");
    const tl_sdl_format format = tl_sdl_surface_format(surface);
    if (SDL_ISPIXELFORMAT_FOURCC(format) || SDL_BYTESPERPIXEL(format) < 2)
        return tl_fail(error, TL_BAD_OPTION,
                       "the surface is %s: a palette or YUV cannot hold light, so convert it",
                       SDL_GetPixelFormatName(format));
    tl_frame_begin(view);
    return tl_frame_end(view, light_surface(self, surface, error));
}

tl_status tl_view_set_normals(tl_view *view, SDL_Surface *normals, SDL_FRect area)
{
    tl_error error = {0};
    tl_sdl_view *self = tl_sdl_view_of(view, &error);
    if (!self)
        return error.status;
    if (normals && (!tl_format_has_order(tl_sdl_surface_format(normals)) || SDL_MUSTLOCK(normals)))
        return TL_BAD_OPTION;
    const tl_pixels pixels = normals ? tl_pixels_of_surface(normals) : (tl_pixels){0};
    const tl_status status = tl_view_set_normal_pixels(view, normals ? &pixels : NULL, area);
    if (status)
        return status;
    if (normals) {
        normals->refcount++;
        view->normals_data = &normals->pixels; /* which SDL frees if it is told to compress them */
    }
    tl_sdl_destroy_surface(self->normals);
    self->normals = normals;
    return TL_OK;
}

tl_image_id tl_create_image(tl_world *world, SDL_Surface *surface, tl_error *error)
{
    tl_image_id id = {0};
    if (!world || !surface) {
        tl_fail(error, TL_NULL_ARGUMENT, "the %s is NULL", world ? "surface" : "world");
        return id;
    }
    /* The core refuses a bad size without reading a pixel, so there is nothing to convert. */
    if (TL_MIN(surface->w, surface->h) < 1 || TL_MAX(surface->w, surface->h) > TL_MAX_IMAGE_SIDE)
        return tl_create_image_from_pixels(
            world, &(tl_pixels){.width = surface->w, .height = surface->h}, error);
    SDL_Surface *plain = tl_sdl_convert_surface(surface);
    if (plain && tl_sdl_ok(SDL_LockSurface(plain))) {
        const tl_pixels pixels = tl_pixels_of_surface(plain);
        id = tl_create_image_from_pixels(world, &pixels, error);
    } else {
        tl_fail_sdl(error, "converting the image");
    }
    tl_sdl_destroy_surface(plain);
    return id;
}
