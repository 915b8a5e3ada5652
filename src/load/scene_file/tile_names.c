/* Reads lists of tilesets' tiles. */
#include "load/scene_file/tile_names.h"

static bool take_id(tl_text *rest, uint32_t *id)
{
    enum {
        MOST_DIGITS = 9
    };
    const char *start = rest->start;
    for (*id = 0; !tl_text_is_empty(*rest) && tl_is_digit(*rest->start); rest->start++)
        *id = *id * 10 + (uint32_t)(*rest->start - '0');
    return rest->start > start && rest->start - start <= MOST_DIGITS;
}

/* A name may hold spaces, digits and colons, so it runs to the last colon before a comma. */
static void take_tileset(tl_text *rest, tl_text *tileset)
{
    const char *end = tl_text_find(*rest, ',');
    while (end > rest->start && end[-1] != ':')
        end--;
    if (end == rest->start)
        return;
    *tileset = tl_trim((tl_text){rest->start, end - 1});
    *rest = tl_trim((tl_text){end, rest->end});
}

bool tl_take_tile_range(tl_text *rest, tl_tile_range *range)
{
    tl_text text = tl_trim(*rest);
    if (tl_text_is_empty(range->tileset) || tl_take_char(&text, ',')) {
        text = tl_trim(text);
        take_tileset(&text, &range->tileset);
    }
    if (tl_text_is_empty(range->tileset) || !take_id(&text, &range->first))
        return false;
    range->last = range->first;
    if (tl_take_char(&text, '-') && (!take_id(&text, &range->last) || range->last < range->first))
        return false;
    *rest = tl_trim(text);
    return true;
}

bool tl_is_tile_list(tl_text text)
{
    for (tl_tile_range range = {0}; tl_take_tile_range(&text, &range);)
        if (tl_text_is_empty(text))
            return true;
    return false;
}

bool tl_tile_list_has(tl_text list, const char *tileset, uint32_t id)
{
    for (tl_tile_range range = {0}; tl_take_tile_range(&list, &range);)
        if (id >= range.first && id <= range.last && tl_text_is(range.tileset, tileset))
            return true;
    return false;
}
