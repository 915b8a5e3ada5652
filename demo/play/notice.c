/* Holds the window's news for as long as it matters. */
#include "play/notice.h"

#include <stdarg.h>
#include <stdio.h>

#define SECONDS_TO_READ 4
#define SECONDS_TO_ANSWER 10 /* Enough to fetch a file and drop it again. */

void notice_tell(notice *news, const char *format, ...)
{
    *news = (notice){.seconds_left = SECONDS_TO_READ};
    va_list values;
    va_start(values, format);
    vsnprintf(news->text, sizeof news->text, format, values);
    va_end(values);
}

void notice_warn(notice *news, const char *problem)
{
    *news = (notice){.is_error = true};
    SDL_strlcpy(news->text, problem, sizeof news->text);
}

bool notice_ask(notice *news, const char *question)
{
    if (SDL_strcmp(news->text, question) == 0)
        return true;
    *news = (notice){.is_question = true, .seconds_left = SECONDS_TO_ANSWER};
    SDL_strlcpy(news->text, question, sizeof news->text);
    return false;
}

void notice_age(notice *news, float seconds)
{
    news->seconds_left -= seconds;
    if (!news->is_error && news->seconds_left <= 0)
        *news = (notice){0};
}
