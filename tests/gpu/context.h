/* A host with a GL context of its own: OpenGL 3.3 core, or OpenGL ES 3.0. */
#pragma once

#include "support/check.h"

#include <SDL_opengl.h>

/* Calls one of GL's functions. The second form is for those of GL 1.1, which have no such type. */
#define GL(name, TYPE) ((PFNGL##TYPE##PROC)find_gl("gl" #name))
#define OLD_GL(name) ((__typeof__(&gl##name))find_gl("gl" #name))

tl_gl_function find_gl(const char *name);

/* Runs tests in a context of the kind named by `PROGRAM opengl|opengles2 [TEST]`. */
int run_in_context(int argc, char *argv[], const struct CMUnitTest *tests, size_t count);

/* Destroys the context and makes another, as a driver's reset or a browser may. */
void lose_context(void);

tl_view *open_gl_view(tl_world *world, tl_backend backend, tl_gl_loader *loader);
GLuint create_texture(void);

/* Has the view fill the texture, and reads that back. It requires that GL found no error. */
SDL_Surface *draw_gl_mask(tl_view *view, GLuint texture, int width, int height);

/* What tl_view_write_mask gives. */
SDL_Surface *paint_mask(tl_view *view, int width, int height);
