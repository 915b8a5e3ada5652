/* Keeps a surface and a renderer that are large enough for the camera. */
#include "view/ground.h"

#define ROOM_STEP                                                                                  \
    256 /* So that a camera that turns, or a window that grows, seldom needs more.                 \
         */

static int grown(int have, int need)
{
    return SDL_max(have, (need + ROOM_STEP - 1) / ROOM_STEP * ROOM_STEP);
}

static exit_status make_room(ground *self, const tl_scene *scene, const camera *cam)
{
    const SDL_Rect have = {.w = self->room ? self->room->w : 0,
                           .h = self->room ? self->room->h : 0};
    if (cam->width <= have.w && cam->height <= have.h)
        return STATUS_OK;
    ground_close(self);
    self->room = SDL_CreateRGBSurfaceWithFormat(0, grown(have.w, cam->width),
                                                grown(have.h, cam->height), 32, PICTURE_FORMAT);
    self->renderer = self->room ? SDL_CreateSoftwareRenderer(self->room) : NULL;
    if (!self->renderer)
        return FAIL_SDL("make a picture of the ground");
    return scenery_open(&self->paint, scene, self->renderer, self->mode);
}

exit_status ground_paint(ground *self, const tl_scene *scene, const camera *cam)
{
    if (make_room(self, scene, cam))
        return STATUS_FAILED;
    scenery_draw(&self->paint, cam);
    SDL_RenderFlush(self->renderer);
    SDL_FreeSurface(self->picture);
    self->picture = SDL_CreateRGBSurfaceWithFormatFrom(self->room->pixels, cam->width, cam->height,
                                                       32, self->room->pitch, PICTURE_FORMAT);
    return self->picture ? STATUS_OK : FAIL_MEMORY();
}

void ground_close(ground *self)
{
    scenery_close(&self->paint);
    if (self->renderer)
        SDL_DestroyRenderer(self->renderer);
    SDL_FreeSurface(self->picture);
    SDL_FreeSurface(self->room);
    *self = (ground){.mode = self->mode};
}
