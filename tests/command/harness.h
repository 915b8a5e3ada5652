/* Runs the real command in a scratch folder. */
#pragma once

#include "support/check.h"

typedef struct run_def {
    const char *output_path;      /* Takes standard output in place of run_result.out. */
    const char *variable, *value; /* Set in the command's environment. */
    long file_size_limit;         /* In bytes; stands in for a full disk. 0: none. */
} run_def;

typedef struct run_result {
    int status;
    char out[16384], err[16384];
} run_result;

/* `words` ends with NULL. The result is valid until the next run. */
const run_result *run_with(run_def def, const char *const *words);
#define RUN_WITH(def, ...) run_with(def, (const char *const[]){__VA_ARGS__, NULL})
#define RUN(...) RUN_WITH((run_def){0}, __VA_ARGS__)

/* Status 0 and nothing on standard error. Returns standard output. */
const char *expect_success(const run_result *result);

/* That status, nothing on standard output, and `words` somewhere in the message. */
void expect_failure(const run_result *result, int status, const char *words);

void expect_within(const char *text, const char *words);
void write_file(const char *path, const char *text);

/* The text is valid until the next call. */
const char *read_file(const char *path);

/* A group's set-up and tear-down. The folder starts with room.txt, which holds ROOM. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

#define ROOM ".....\n..#..\n.....\n"
