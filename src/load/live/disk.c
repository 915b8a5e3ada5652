/* Examines and replaces files, on POSIX and on Windows. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "load/live/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

typedef struct _stat64 file_status;

typedef struct wide_path {
    wchar_t text[4096];
} wide_path;

/* One that is too long comes out empty, which names no file. */
static wide_path widen(const char *path)
{
    wide_path wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, (int)SDL_arraysize(wide.text)))
        wide.text[0] = 0;
    return wide;
}

static bool examine(const char *path, file_status *status)
{
    return !_wstat64(widen(path).text, status);
}

static const char *find_target(tl_heap *heap, const char *path)
{
    (void)heap;
    return !_waccess(widen(path).text, 2) || errno == ENOENT ? path : NULL;
}

static FILE *create_like(const char *path, const char *model)
{
    (void)model;
    const int file =
        _wopen(widen(path).text, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return file < 0 ? NULL : _fdopen(file, "wb");
}

static bool commit(FILE *file)
{
    return !_commit(_fileno(file));
}

static bool rename_over(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExW(widen(from).text, widen(to).text,
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

static void discard(const char *path)
{
    _wremove(widen(path).text);
}
#else
#include <unistd.h>

typedef struct stat file_status;

static bool examine(const char *path, file_status *status)
{
    return !stat(path, status);
}

/* A rename would replace a symbolic link itself, and would not heed a read-only file. */
static const char *find_target(tl_heap *heap, const char *path)
{
    if (access(path, W_OK))
        return errno == ENOENT ? path : NULL;
    char *resolved = realpath(path, NULL);
    if (!resolved)
        return NULL;
    const char *target = tl_heap_copy(heap, resolved, strlen(resolved));
    free(resolved);
    errno = ENOMEM;
    return target;
}

static FILE *create_like(const char *path, const char *model)
{
    FILE *file = fopen(path, "wbx");
    file_status status;
    if (file && examine(model, &status))
        fchmod(fileno(file), status.st_mode & 0777); /* Some file systems have no modes. */
    return file;
}

static bool commit(FILE *file)
{
    return !fsync(fileno(file));
}

static bool rename_over(const char *from, const char *to)
{
    return !rename(from, to);
}

static void discard(const char *path)
{
    remove(path);
}
#endif

tl_stamp tl_stamp_file(const char *path)
{
    file_status status;
    if (!examine(path, &status))
        return (tl_stamp){0};
    return (tl_stamp){status.st_size, status.st_mtime, status.st_ctime, (int64_t)status.st_ino};
}

bool tl_file_exists(const char *path)
{
    file_status status;
    return examine(path, &status);
}

static int last_failure(void)
{
    return errno ? errno : EIO;
}

int tl_replace_file(tl_heap *heap, const char *path, const char *bytes, size_t size)
{
    const char *target = find_target(heap, path);
    if (!target)
        return last_failure();
    const size_t name_size = strlen(target) + 32;
    char *beside = tl_heap_take(heap, name_size, 1);
    if (!beside)
        return ENOMEM;
    FILE *file;
    int number = 0;
    do {
        snprintf(beside, name_size, "%s.saving%d", target, ++number);
        file = create_like(beside, target);
    } while (!file && errno == EEXIST);
    if (!file)
        return last_failure();
    errno = 0;
    int failure =
        fwrite(bytes, 1, size, file) == size && !fflush(file) && commit(file) ? 0 : last_failure();
    if (fclose(file) && !failure)
        failure = last_failure();
    if (!failure && !rename_over(beside, target))
        failure = last_failure();
    if (failure)
        discard(beside);
    return failure;
}
