/* A line of news for the window. */
#pragma once

#include <SDL_stdinc.h>
#include <stdbool.h>

/* Start from all zeros. */
typedef struct notice {
    char text[1200];
    bool is_error, is_question;
    float seconds_left;
} notice;

/* Good news fades. An error stays until there is other news. */
void notice_tell(notice *news, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(2);
void notice_warn(notice *news, const char *problem);

/* Returns true if this question is showing already. Otherwise it puts it up, for a while. */
bool notice_ask(notice *news, const char *question);
void notice_age(notice *news, float seconds);
