/* Tells which format a file is in. */
#include "load/formats.h"

static bool looks_like_scene(tl_text text)
{
    for (tl_text line; tl_take_line(&text, &line);) {
        line = tl_trim(line);
        if (!tl_text_is_empty(line) && *line.start != ';' && *line.start != '#')
            return *line.start == '[' ||
                   (tl_is_letter(*line.start) && tl_text_find(line, '=') < line.end);
    }
    return false;
}

static bool looks_like_moving_ai(tl_text text)
{
    return tl_text_is_any(tl_take_word(&text), (const char *[]){"type", "height", "width", NULL});
}

/* The last takes whatever the others leave. */
static const tl_format formats[] = {
    {"a Moving AI map", tl_read_moving_ai_map, {NULL}, looks_like_moving_ai, .is_text = true},
    {"a scene file", tl_read_scene_file, {"ini", "scene"}, looks_like_scene, .is_text = true},
    {"a text map", tl_read_text_map, {NULL}, NULL, .is_text = true},
};

const tl_format *tl_find_format(const tl_file *file)
{
    const char *dot = strrchr(file->place.path, '.');
    for (size_t i = 0; dot && i < SDL_arraysize(formats); i++)
        if (tl_text_is_any(tl_text_of(dot + 1), formats[i].extensions))
            return &formats[i];
    const tl_text text = tl_trim(tl_file_text(file));
    const tl_format *format = formats;
    while (format->recognises && !format->recognises(text))
        format++;
    return format;
}
