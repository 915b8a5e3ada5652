/* Writes a PNG beside its destination, then renames it into place. */
#include "cli/save_png.h"

#include <errno.h>
#include <png.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void give_up(png_structp png, png_const_charp message)
{
    SDL_SetError("%s", message);
    png_longjmp(png, 1);
}

/*
 * SDL2_image cannot choose the compression, and its default is nine tenths of a render. One filter
 * and zlib's quickest level take a fifth of that time, for a file about a third larger.
 */
static bool encode(png_structp png, png_infop info, const SDL_Surface *picture, FILE *file)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_init_io(png, file);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(png, 1);
    png_set_IHDR(png, info, (png_uint_32)picture->w, (png_uint_32)picture->h, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    png_write_info(png, info);
    png_set_filler(png, 0, SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (SDL_BYTEORDER == SDL_LIL_ENDIAN)
        png_set_bgr(png);
    for (int y = 0; y < picture->h; y++)
        png_write_row(png, (png_const_bytep)picture->pixels + (ptrdiff_t)y * picture->pitch);
    png_write_end(png, NULL);
    return true;
}

/* Closes the file. Returns NULL, or why it failed. */
static const char *write_png(SDL_Surface *picture, FILE *file)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    const char *fault = info ? NULL : strerror(ENOMEM);
    if (info && !encode(png, info, picture, file))
        fault = ferror(file) ? strerror(errno) : SDL_GetError();
    png_destroy_write_struct(&png, &info);
    return fclose(file) != 0 && !fault ? strerror(errno) : fault;
}

static const char *write_in_place(SDL_Surface *picture, const char *path)
{
    FILE *file = fopen(path, "wb");
    return file ? write_png(picture, file) : strerror(errno);
}

static const char *write_then_rename(SDL_Surface *picture, const char *path, mode_t permissions)
{
    char draft[FILENAME_MAX];
    if (snprintf(draft, sizeof draft, "%s.XXXXXX", path) >= (int)sizeof draft)
        return strerror(ENAMETOOLONG);
    const int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return strerror(errno);
    /* File systems without permissions refuse this, and the picture is no worse for it. */
    (void)fchmod(descriptor, permissions);
    FILE *file = fdopen(descriptor, "wb");
    const char *fault = file ? write_png(picture, file) : strerror(errno);
    if (!file)
        close(descriptor);
    if (!fault && rename(draft, path) != 0)
        fault = strerror(errno);
    if (fault)
        remove(draft);
    return fault;
}

static mode_t new_file_permissions(void)
{
    const mode_t denied = umask(0);
    umask(denied);
    return 0666 & ~denied;
}

outcome save_png(SDL_Surface *picture, const char *path)
{
    char *target = realpath(path, NULL); /* A link stays a link. */
    struct stat old;
    const char *fault;
    if (lstat(target ? target : path, &old) != 0)
        fault = write_then_rename(picture, path, new_file_permissions());
    else if (!target || !S_ISREG(old.st_mode))
        fault = write_in_place(picture, path); /* A device or pipe must not be replaced. */
    else if (access(target, W_OK) != 0)
        fault = strerror(errno);
    else
        fault = write_then_rename(picture, target, old.st_mode & 0777);
    free(target);
    return fault ? FAIL("%s: cannot write the picture: %s", path, fault) : OUTCOME_OK;
}
