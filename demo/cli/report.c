/* Prints error messages. */
#include "cli/report.h"

#include <stdarg.h>
#include <stdio.h>

void report(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
}
