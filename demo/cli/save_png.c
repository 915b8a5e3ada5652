/* Writes a PNG beside its destination, then renames it into place. */
#include "cli/save_png.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Closes the file. Returns NULL, or why it failed. */
static const char *write_png(SDL_Surface *picture, FILE *file)
{
    const char *fault = NULL;
    SDL_RWops *stream = SDL_RWFromFP(file, SDL_FALSE);
    if (!stream || IMG_SavePNG_RW(picture, stream, 1) != 0)
        fault = SDL_GetError();
    /* SDL_image ignores short writes, but the stream remembers them. */
    const bool was_cut_short = ferror(file);
    if (fclose(file) != 0 || was_cut_short)
        fault = strerror(errno);
    return fault;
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
