/*
 * The calls that take SDL's types, which are the same for SDL2 and SDL3. To get them, include
 * <tilelight/tilelight.h> or <tilelight/sdl3.h>. A tl_sdl_stream is SDL2's SDL_RWops, or SDL3's
 * SDL_IOStream.
 */
#ifndef TILELIGHT_SDL_CALLS_H
#define TILELIGHT_SDL_CALLS_H

#include <tilelight/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Drawing ---- */

/** With SDL, tl_create_view also looks the def's renderer over, and refuses one that is no good. */
TL_API tl_view *tl_create_sdl_view(tl_world *world, const tl_view_def *def, tl_error *error);
#define tl_create_view tl_create_sdl_view

/**
 * Multiplies what the host has drawn by the light. It is an ordinary draw call: it fills the
 * current target's viewport, obeys the clip, scale and logical size, keeps the target's alpha, and
 * leaves the renderer's state as it was. Returns false on failure.
 */
TL_API bool tl_view_draw(tl_view *view, tl_error *error);

/**
 * Makes the mask that tl_view_draw would apply, without volumes, for a host that composites it
 * itself by copying all of it to `place`. Its blend mode is SDL_BLENDMODE_MOD, unless the look is
 * overbright: then it holds half the light, and has a blend mode that doubles it. The software
 * renderer has no such mode, so there it stops at 1.
 *
 * The view owns the texture, which is valid until the view next draws, is reset or is destroyed.
 * `place` may be NULL. Returns NULL on failure.
 */
TL_API SDL_Texture *tl_view_render_mask(tl_view *view, SDL_FRect *place, tl_error *error);

/**
 * Multiplies a surface by the light, inside its clip rectangle, and keeps its alpha. The camera's
 * point is the surface's top-left corner. It takes any format of two bytes a pixel or more; formats
 * of four bytes a pixel are fastest. Returns false on failure.
 */
TL_API bool tl_view_light_surface(tl_view *view, SDL_Surface *surface, tl_error *error);

/**
 * Has the next frame make its textures anew. Views do so by themselves on SDL's events for a reset
 * of the render device or its targets; call this only if your event filter drops those.
 */
TL_API void tl_view_reset(tl_view *view);

/* ---- Surfaces and streams ---- */

/** As tl_create_image_from_pixels, for a surface of any format. */
TL_API tl_image_id tl_create_image(tl_world *world, SDL_Surface *surface, tl_error *error);

/**
 * As tl_view_set_normal_pixels, for a surface of four bytes a pixel. The view keeps a reference to
 * it, so the host may free its own at any time.
 */
TL_API tl_status tl_view_set_normals(tl_view *view, SDL_Surface *normals, SDL_FRect area);

/** As tl_fog_write. It flushes a file, and gives TL_SDL_FAILED if the stream does not take all. */
TL_API tl_status tl_fog_save(const tl_fog *fog, tl_sdl_stream *stream, tl_error *error);

/** As tl_fog_read. If memory runs out, it seeks back, so that the host can try again. */
TL_API tl_status tl_fog_restore(tl_fog *fog, tl_sdl_stream *stream, tl_error *error);

/** For load.h, which calls this by itself. */
TL_API const struct tl_load_hooks *tl_get_sdl_load_hooks(void);

#ifdef __cplusplus
}
#endif

#endif
