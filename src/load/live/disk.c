/* Makes the calls on files that differ between POSIX and Windows. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "load/live/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#ifdef _WIN32
#define strcasecmp _stricmp
#else
#include <strings.h>
#endif

/* Writes `name` from `start` on. */
static bool put_path(char path[TL_PATH_SIZE], size_t start, const char *name)
{
    errno = ENAMETOOLONG;
    return (size_t)snprintf(path + start, TL_PATH_SIZE - start, "%s", name) < TL_PATH_SIZE - start;
}

#ifdef _WIN32
#include <io.h>
#include <windows.h>

typedef struct wide_path {
    wchar_t text[TL_PATH_SIZE];
} wide_path;

/* A path that is too long becomes empty, so that any call on it fails. */
static wide_path widen(const char *path)
{
    wide_path wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, TL_PATH_SIZE))
        wide.text[0] = 0;
    return wide;
}

tl_stamp tl_stamp_file(const char *path)
{
    struct _stat64 status;
    if (_wstat64(widen(path).text, &status))
        return (tl_stamp){0};
    return (tl_stamp){status.st_mode & _S_IFREG ? TL_FILE_PLAIN : TL_FILE_SPECIAL, status.st_size,
                      0, (double)status.st_mtime, (double)status.st_ctime};
}

double tl_date(void)
{
    return (double)time(NULL);
}

/* Nothing to do on Windows: existing files are overwritten in place, which follows links. */
bool tl_follow_links(const char *path, char target[TL_PATH_SIZE])
{
    return put_path(target, 0, path);
}

static bool narrow(const wchar_t *wide, char path[TL_PATH_SIZE])
{
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, TL_PATH_SIZE, NULL, NULL);
}

bool tl_full_folder_path(const char *path, char full[TL_PATH_SIZE])
{
    wide_path wide;
    return _wfullpath(wide.text, widen(path).text, TL_PATH_SIZE) && narrow(wide.text, full) &&
           (full[strlen(full) - 1] == '\\' || put_path(full, strlen(full), "\\"));
}

void tl_visit_folder(const char *folder, tl_name_visitor *visit, void *user)
{
    char text[TL_PATH_SIZE];
    WIN32_FIND_DATAW entry;
    if (!put_path(text, 0, folder) || !put_path(text, strlen(text), "*"))
        return;
    HANDLE listing = FindFirstFileW(widen(text).text, &entry);
    if (listing == INVALID_HANDLE_VALUE)
        return;
    do {
        if (narrow(entry.cFileName, text))
            visit(user, text);
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
}

FILE *tl_open_to_read(const char *path)
{
    return _wfopen(widen(path).text, L"rb");
}

int tl_open_to_write(const char *path, bool also_to_read)
{
    return _wopen(widen(path).text, (also_to_read ? _O_RDWR : _O_WRONLY) | _O_BINARY);
}

int tl_create_file(const char *path, bool is_private)
{
    (void)is_private;
    return _wopen(widen(path).text, _O_RDWR | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
}

/* Never on Windows: a new file would lack the old one's owner and access list. */
bool tl_make_stand_in(int draft, int old)
{
    (void)draft, (void)old;
    return false;
}

bool tl_set_file_size(int file, size_t size)
{
    return !_chsize_s(file, (__int64)size);
}

void tl_remove_file(const char *path)
{
    _wremove(widen(path).text);
}

bool tl_sync_file(int file)
{
    return !_commit(file);
}

bool tl_rename_over(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExW(widen(from).text, widen(to).text,
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}
#else
#include <dirent.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#ifdef __APPLE__
#define TIME_OF(status, which) ((double)(status).which##e + (double)(status).which##ensec / 1e9)
#else
#define TIME_OF(status, which) seconds_of((status).which)
#endif

enum {
    MOST_LINKS = 40 /* as many as Linux follows */
};

static double seconds_of(struct timespec time)
{
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

tl_stamp tl_stamp_file(const char *path)
{
    struct stat status;
    if (stat(path, &status))
        return (tl_stamp){0};
    return (tl_stamp){S_ISREG(status.st_mode) ? TL_FILE_PLAIN : TL_FILE_SPECIAL, status.st_size,
                      (int64_t)status.st_ino, TIME_OF(status, st_mtim), TIME_OF(status, st_ctim)};
}

double tl_date(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return seconds_of(now);
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* realpath does not serve: it refuses a link to a file that is yet to be made. */
bool tl_follow_links(const char *path, char target[TL_PATH_SIZE])
{
    bool fits = put_path(target, 0, path);
    for (int links = 0; fits && links <= MOST_LINKS; links++) {
        char next[TL_PATH_SIZE];
        const ssize_t length = readlink(target, next, sizeof next - 1);
        if (length < 0)
            return true;
        next[length] = '\0';
        fits = put_path(target, *next == '/' ? 0 : folder_length(target), next);
    }
    errno = fits ? ELOOP : errno;
    return false;
}

bool tl_full_folder_path(const char *path, char full[TL_PATH_SIZE])
{
    char *resolved = realpath(path, NULL);
    const bool fits =
        resolved && put_path(full, 0, resolved) && (!full[1] || put_path(full, strlen(full), "/"));
    free(resolved);
    return fits;
}

void tl_visit_folder(const char *folder, tl_name_visitor *visit, void *user)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        visit(user, entry->d_name);
    closedir(listing);
}

FILE *tl_open_to_read(const char *path)
{
    return fopen(path, "rb");
}

int tl_open_to_write(const char *path, bool also_to_read)
{
    return open(path, (also_to_read ? O_RDWR : O_WRONLY) | O_CLOEXEC);
}

int tl_create_file(const char *path, bool is_private)
{
    return open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, is_private ? 0600 : 0666);
}

bool tl_make_stand_in(int draft, int old)
{
#ifdef __linux__
    if (flistxattr(old, NULL, 0) != flistxattr(draft, NULL, 0)) /* such as an access list */
        return false;
#endif
    /* A file on another device than its folder is mounted there, and cannot be renamed over. */
    struct stat was, is;
    return !fstat(old, &was) && !fstat(draft, &is) && was.st_nlink == 1 &&
           was.st_dev == is.st_dev && !fchown(draft, was.st_uid, was.st_gid) &&
           !fchmod(draft, was.st_mode & 07777);
}

bool tl_set_file_size(int file, size_t size)
{
    return !ftruncate(file, (off_t)size);
}

void tl_remove_file(const char *path)
{
    remove(path);
}

bool tl_sync_file(int file)
{
    return !fsync(file) || errno == EINVAL; /* which means that there is nothing to flush */
}

bool tl_rename_over(const char *from, const char *to)
{
    char folder_path[TL_PATH_SIZE];
    if (!put_path(folder_path, 0, to) || !put_path(folder_path, folder_length(to), ".") ||
        rename(from, to))
        return false;
    const int folder = open(folder_path, O_RDONLY | O_CLOEXEC);
    if (folder < 0) /* A folder that cannot be read cannot be flushed. */
        return true;
    const bool is_synced = tl_sync_file(folder);
    close(folder);
    return is_synced;
}
#endif

bool tl_has_ending(const char *name, const char *ending)
{
    const size_t length = strlen(name), tail = strlen(ending);
    return length >= tail && !strcasecmp(name + length - tail, ending);
}

typedef struct name_search {
    const char *ending, *last;
    char best[TL_PATH_SIZE];
} name_search;

static void offer_name(void *user, const char *name)
{
    name_search *search = user;
    if (tl_has_ending(name, search->ending) && strcmp(name, search->last) > 0 &&
        (!*search->best || strcmp(name, search->best) < 0))
        put_path(search->best, 0, name);
}

bool tl_next_file(const char *folder, const char *ending, char name[TL_PATH_SIZE])
{
    name_search search = {ending, name, ""};
    tl_visit_folder(folder, offer_name, &search);
    return *search.best && put_path(name, 0, search.best);
}
