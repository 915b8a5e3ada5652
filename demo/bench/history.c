/* Keeps a copy of each state. */
#include "bench/history.h"

#include "view/list_room.h"

static void keep_only(history *past, size_t count)
{
    while (past->count > count) {
        past->count--;
        SDL_free(past->states[past->count].text);
        SDL_free(past->states[past->count].name);
    }
}

bool history_record(history *past, const char *text, thing selected)
{
    if (past->count && SDL_strcmp(past->states[past->current].text, text) == 0)
        return true;
    keep_only(past, past->current + 1);
    snapshot *states =
        make_room_for_one(past->states, sizeof *states, past->count, &past->capacity);
    if (!states)
        return false;
    past->states = states;
    const snapshot made = states[past->count++] =
        (snapshot){SDL_strdup(text), selected.kind, SDL_strdup(selected.name ? selected.name : "")};
    if (!made.text || !made.name) {
        keep_only(past, past->count - 1);
        return false;
    }
    past->current = past->count - 1;
    return true;
}

const snapshot *history_peek(const history *past, int step)
{
    const size_t index = past->current + (size_t)step;
    return index < past->count ? &past->states[index] : NULL;
}

void history_release(history *past)
{
    keep_only(past, 0);
    SDL_free(past->states);
}
