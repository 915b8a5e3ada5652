/* Reads whole files from the disk, a stream or the host's callback. */
#include "load/file.h"

#include "load/streams.h"

#include <errno.h>

static bool is_slash(char c)
{
    return c == '/' || c == '\\';
}

void tl_simplify_path(char *path)
{
    char *const root = path + (*path == '/');
    char *out = root;
    size_t folders = 0;
    for (tl_text rest = tl_text_of(root); rest.start < rest.end; tl_take_char(&rest, '/')) {
        const tl_text part = {rest.start, tl_text_find(rest, '/')};
        const bool is_parent = tl_text_is(part, "..");
        rest.start = part.end;
        if (is_parent && folders) {
            folders--;
            for (out--; out > root && out[-1] != '/';)
                out--;
        } else if (!tl_text_is(part, ".")) {
            const size_t length = tl_text_length(part) + (part.end < rest.end);
            memmove(out, part.start, length);
            out += length;
            folders += !is_parent;
        }
    }
    *out = '\0';
}

const char *tl_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1]))
        name--;
    return name;
}

const char *tl_resolve_path(tl_loader *loader, const char *base, const char *name)
{
    const bool is_absolute = is_slash(name[0]) || (tl_is_letter(name[0]) && name[1] == ':');
    const size_t folder_length = is_absolute ? 0 : (size_t)(tl_file_name(base) - base);
    char *path = tl_heap_take(&loader->scratch, folder_length + strlen(name) + 1, 1);
    if (!path)
        return NULL;
    char *out = path;
    for (size_t i = 0; i < folder_length; i++)
        *out++ = base[i];
    for (; *name; name++)
        *out++ = (char)(is_slash(*name) ? '/' : *name);
    /* An archive looks names up as they are; on a disk, ".." must follow symbolic links. */
    if (loader->def->open)
        tl_simplify_path(path);
    return path;
}

static bool refuse_unreadable(tl_loader *loader, const char *path, tl_file_position mention,
                              const char *reason)
{
    if (loader->refused)
        return false;
    if (mention.path == path)
        tl_refuse(loader, mention, "cannot read the file: %s", reason);
    else
        tl_refuse(loader, mention, "cannot read %.400s: %s", path, reason);
    loader->refusal.error.status = TL_CANNOT_READ;
    return false;
}

static bool charge_bytes(tl_loader *loader, const tl_file *file, double bytes)
{
    if (loader->bytes_read + bytes > TL_MAX_LOAD_BYTES)
        return tl_refuse(loader, file->place,
                         "the file is too large: one load reads at most %d bytes",
                         TL_MAX_LOAD_BYTES);
    loader->bytes_read += bytes;
    return true;
}

static bool read_to_end(tl_loader *loader, const tl_stream *stream, tl_file *file)
{
    TL_ARRAY(char) bytes = {0};
    size_t got;
    do {
        if (!TL_RESERVE(&loader->scratch.allocator, &bytes, bytes.count + 4096))
            return false;
        got = tl_read_bytes(stream, bytes.items + bytes.count, 4096);
        bytes.count += got;
    } while (got && charge_bytes(loader, file, (double)got));
    file->bytes = bytes.items;
    file->size = bytes.count;
    return !got;
}

static bool read_stream(tl_loader *loader, const tl_stream *stream, tl_file_position mention,
                        tl_file *file)
{
    const int64_t size = tl_bytes_left(stream);
    if (size < 0)
        return read_to_end(loader, stream, file);
    /* A folder opens too, and claims any size, so read a byte before trusting that. */
    char first = 0;
    if (size && !tl_read_bytes(stream, &first, 1))
        return refuse_unreadable(loader, file->place.path, mention, "is it a folder?");
    if (!charge_bytes(loader, file, (double)size))
        return false;
    file->bytes = tl_heap_take(&loader->scratch, (size_t)size + 1, 1);
    if (!file->bytes)
        return false;
    file->bytes[0] = first;
    for (file->size = size > 0; file->size < (size_t)size;) {
        const size_t got =
            tl_read_bytes(stream, file->bytes + file->size, (size_t)size - file->size);
        if (!got)
            return refuse_unreadable(loader, file->place.path, mention, "it ends early");
        file->size += got;
    }
    return true;
}

bool tl_read_file(tl_loader *loader, const char *path, const tl_stream *stream,
                  tl_file_position mention, tl_file *file)
{
    *file = (tl_file){.place = {path, 0}};
    tl_watched *watched = tl_watch_add(loader->scene->watch, loader->def, path);
    if (!watched)
        return false;
    watched->digest = TL_NO_DIGEST;
    /* The caller may open a pipe, but a map or scene may not name one: reading it could hang. */
    if (path != loader->scene->def.path && tl_is_special_file(loader->def, path))
        return refuse_unreadable(loader, path, mention,
                                 "it is a folder, pipe, socket or device, not a regular file");
    errno = 0;
    tl_stream opened;
    if (!stream && !tl_open_file(loader->def, path, &opened))
        return refuse_unreadable(loader, path, mention,
                                 errno ? strerror(errno) : "it could not be opened");
    const bool read = read_stream(loader, stream ? stream : &opened, mention, file);
    if (!stream)
        tl_close_stream(&opened);
    /* A file that ended early was being written. With no digest, it will count as changed. */
    if (read)
        file->digest = watched->digest = tl_digest_bytes(file->bytes, file->size);
    else if (!stream && !file->size)
        watched->digest = tl_digest_file(loader->def, path);
    return read && (file->size || tl_refuse(loader, file->place, "the file is empty"));
}

void tl_release_file(tl_loader *loader, tl_file *file)
{
    tl_release(&loader->scratch.allocator, file->bytes);
    *file = (tl_file){.place = file->place};
}

tl_text tl_file_text(const tl_file *file)
{
    return tl_without_mark((tl_text){file->bytes, file->bytes + file->size});
}

bool tl_check_is_text(tl_loader *loader, const tl_file *file)
{
    return !memchr(file->bytes, 0, file->size) ||
           tl_refuse(loader, file->place,
                     "the file holds NUL bytes, so it is UTF-16 or not text; save it as UTF-8");
}
