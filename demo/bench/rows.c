/* Copies keys from the scene, and words numbers for them. */
#include "bench/rows.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdio.h>

#define SLIDER_STEPS 120 /* At most. */

static void add_row(void *user, const tl_key_info *key)
{
    row_list *rows = user;
    if (rows->count == MOST_ROWS)
        return;
    key_row *added = &rows->items[rows->count++];
    *added = (key_row){*key, SDL_strdup(key->value)};
    added->key.value = added->text;
}

bool rows_read(row_list *rows, tl_scene *scene, const char *section, const char *name)
{
    rows_release(rows);
    bool is_read = tl_scene_visit_keys(scene, section, name, add_row, rows, NULL);
    for (int i = 0; i < rows->count; i++)
        is_read = is_read && rows->items[i].text;
    if (!is_read)
        rows_release(rows);
    return is_read;
}

void rows_release(row_list *rows)
{
    while (rows->count)
        SDL_free(rows->items[--rows->count].text);
}

const tl_key_info *rows_find(const row_list *rows, const char *name)
{
    static const tl_key_info blank = {"", "", .value = ""};
    for (int i = 0; i < rows->count; i++)
        if (SDL_strcmp(rows->items[i].key.name, name) == 0)
            return &rows->items[i].key;
    return &blank;
}

bool is_in_tiles(const tl_key_info *key)
{
    return key->tile > 0 && *key->value && SDL_isalpha(key->value[SDL_strlen(key->value) - 1]);
}

short_text word_number(const tl_key_info *key, float number, float step)
{
    const double unit = is_in_tiles(key) ? key->tile : 1;
    short_text worded;
    snprintf(worded.text, sizeof worded.text, "%g%s",
             round((double)number / step) * step / unit + 0, is_in_tiles(key) ? " tiles" : "");
    return worded;
}

/* The least of 1, 2, 5, 10 and so on, up or down, that is not below `least`. */
static float round_step(float least)
{
    const float power = powf(10, floorf(log10f(least)));
    return power * (least <= power       ? 1.0f
                    : least <= 2 * power ? 2.0f
                    : least <= 5 * power ? 5.0f
                                         : 10.0f);
}

short_text word_share(const tl_key_info *key, float share)
{
    const float unit = is_in_tiles(key) ? key->tile : 1, span = key->high - key->low;
    const float step =
        fmaxf(key->form == TL_KEY_WHOLE, unit * round_step(span / unit / SLIDER_STEPS));
    /* Rounding must not carry it past either end. */
    const float low = ceilf(key->low / step - 1e-3f) * step;
    const float high = floorf(key->high / step + 1e-3f) * step;
    return word_number(key, SDL_clamp(key->low + share * span, low, high), step);
}
