/* Reads a draft, and keeps the watch on what its file holds on the disk. */
#include "load/live/draft.h"

#include "load/live/merge.h"

static bool keep_saved_text(tl_scene *scene, const char *text, tl_digest digest)
{
    scene->draft.saved_text = tl_heap_copy(&scene->heap, text, strlen(text));
    scene->draft.digest = digest;
    return scene->draft.saved_text;
}

/* Gives the draft's edits on top of the file as it is now. */
static const char *read_and_merge(tl_loader *loader, const tl_draft *draft)
{
    tl_scene *scene = loader->scene;
    const tl_file_position place = {scene->def.path, 0};
    tl_file file;
    if (!tl_read_file(loader, place.path, NULL, place, &file) || !tl_check_is_text(loader, &file) ||
        !keep_saved_text(scene, file.bytes, file.digest))
        return NULL;
    if (tl_same_digest(file.digest, draft->digest))
        return draft->text;
    const char *merged =
        tl_merge_texts(loader, draft->saved_text, draft->text, file.bytes, &scene->lost_edits);
    /* A fault in the file's syntax is reported as the file is parsed. */
    return merged || !loader->problems.count ? merged : file.bytes;
}

bool tl_read_draft(tl_loader *loader, tl_file *file)
{
    tl_scene *scene = loader->scene;
    const tl_draft *draft = loader->attempt->draft;
    const char *path = scene->def.path, *text = draft->text;
    tl_watched *watched = tl_watch_add(scene->watch, loader->def, path);
    if (!watched)
        return false;
    watched->digest = draft->digest;
    watched->is_unread = true; /* so that the next poll sees whether it is still that */
    if (loader->attempt->merges &&
        !(tl_same_digest(draft->digest, TL_NO_DIGEST) &&
          tl_same_digest(tl_digest_file(loader->def, path), TL_NO_DIGEST)))
        text = read_and_merge(loader, draft);
    else if (!keep_saved_text(scene, draft->saved_text, draft->digest))
        return false;
    *file = (tl_file){{path, 0}, .size = text ? strlen(text) : 0};
    file->bytes = text ? tl_heap_copy(&loader->scratch, text, file->size) : NULL;
    return file->bytes;
}

bool tl_keep_text(tl_loader *loader, const tl_file *file)
{
    tl_scene *scene = loader->scene;
    scene->draft.text = tl_heap_copy(&scene->heap, file->bytes, file->size);
    return scene->draft.text &&
           (scene->draft.saved_text || keep_saved_text(scene, file->bytes, file->digest));
}
