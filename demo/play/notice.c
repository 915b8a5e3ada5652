/* Holds the window's news for as long as it matters. */
#include "play/notice.h"

#include <stdarg.h>
#include <stdio.h>

#define SECONDS_TO_READ 4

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

void notice_age(notice *news, float seconds)
{
    news->seconds_left -= seconds;
    if (!news->is_error && news->seconds_left <= 0)
        *news = (notice){0};
}
