/* Starts the command as a child process and collects what it leaves. */
#include "harness.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch_folder[] = "command-test-XXXXXX";

static void read_into(const char *path, char *text, size_t size)
{
    FILE *file = fopen(path, "rb");
    require(file, "cannot open %s", path);
    const size_t length = fread(text, 1, size - 1, file);
    fclose(file);
    assert_true(length < size - 1);
    text[length] = '\0';
}

const char *read_file(const char *path)
{
    static char text[4096];
    read_into(path, text, sizeof text);
    return text;
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    require(file, "cannot open %s", path);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static void become_command(run_def def, const char *const *words)
{
    char *arguments[32] = {strdup(COMMAND_PATH)};
    for (int i = 0; words[i]; i++)
        arguments[i + 1] = strdup(words[i]);
    unsetenv("DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("WAYLAND_DISPLAY", "absent", 1);
    setenv("XDG_RUNTIME_DIR", ".", 1);
    if (def.variable)
        setenv(def.variable, def.value, 1);
    if (def.file_size_limit) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){def.file_size_limit, def.file_size_limit});
    }
    if (freopen(def.output_path ? def.output_path : "stdout.txt", "w", stdout) &&
        freopen("stderr.txt", "w", stderr))
        execv(COMMAND_PATH, arguments);
    _exit(127);
}

const run_result *run_with(run_def def, const char *const *words)
{
    static run_result result;
    write_file("stdout.txt", "");
    fflush(NULL);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        become_command(def, words);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    read_into("stdout.txt", result.out, sizeof result.out);
    read_into("stderr.txt", result.err, sizeof result.err);
    /* A sanitizer exits with 1, which would pass for a refusal. */
    if (!WIFEXITED(status) || strstr(result.err, "Sanitizer") ||
        strstr(result.err, "runtime error"))
        fail_msg("the command crashed:\n%s", result.err);
    result.status = WEXITSTATUS(status);
    return &result;
}

const char *expect_success(const run_result *result)
{
    assert_string_equal(result->err, "");
    assert_int_equal(result->status, 0);
    return result->out;
}

void expect_within(const char *text, const char *words)
{
    if (!strstr(text, words))
        fail_msg("\"%s\" is missing from:\n%s", words, text);
}

void expect_failure(const run_result *result, int status, const char *words)
{
    expect_within(result->err, words);
    assert_int_equal(result->status, status);
    assert_string_equal(result->out, "");
}

int enter_scratch_folder(void **state)
{
    (void)state;
    if (!mkdtemp(scratch_folder) || chdir(scratch_folder) != 0)
        return -1;
    write_file("room.txt", ROOM);
    return 0;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

int leave_scratch_folder(void **state)
{
    (void)state;
    return chdir("..") || nftw(scratch_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
