/*
 * Runs a fuzz target without libFuzzer: PROGRAM ROUNDS [FILE...]
 * Each file must be accepted, and is then tried with seeded damage. With none, inputs are random.
 */
#include "fuzz/target.h"
#include "support/random.h"

#include <stdio.h>
#include <string.h>

enum {
    RANDOM_BYTES = 1024
};

static int rounds;
static char **paths;

static void damage(dice *d, uint8_t *bytes, int size)
{
    static const char marks[] = "0019-.e,;=#\"[]{}<>/ \n";
    const int at = random_int(d, 0, size - 1), from = random_int(d, 0, size - 1);
    const int length = random_int(d, 1, SDL_min(size - SDL_max(at, from), 64));
    switch (random_int(d, 0, 3)) {
    case 0:
        bytes[at] = (uint8_t)random_int(d, 0, UINT8_MAX);
        break;
    case 1:
        memmove(bytes + at, bytes + from, (size_t)length);
        break;
    default:
        bytes[at] = (uint8_t)marks[random_int(d, 0, COUNT_OF(marks) - 1)];
    }
}

static void damaged_files_are_survived(void **state)
{
    (void)state;
    for (char **path = paths; *path; path++) {
        size_t size;
        uint8_t *whole = SDL_LoadFile(*path, &size);
        require(whole && size, "%s: %s", *path, SDL_GetError());
        require(try_input(whole, size), "%s was refused", *path);
        uint8_t *bytes = malloc(size);
        require(bytes, "out of memory");
        for (int round = 0; round < rounds; round++) {
            dice d = {(uint64_t)round};
            memcpy(bytes, whole, size);
            for (int blows = random_int(&d, 1, 3); blows > 0; blows--)
                damage(&d, bytes, (int)size);
            try_input(bytes, size);
        }
        free(bytes);
        SDL_free(whole);
    }
}

static void random_bytes_are_survived(void **state)
{
    (void)state;
    int accepted = 0;
    for (int round = 0; round < rounds; round++) {
        dice d = {(uint64_t)round};
        uint8_t bytes[RANDOM_BYTES];
        for (int i = 0; i < RANDOM_BYTES; i++)
            bytes[i] = (uint8_t)random_int(&d, 0, UINT8_MAX);
        accepted += try_input(bytes, sizeof bytes);
    }
    require(accepted > rounds / 2, "only %d of %d inputs got anywhere", accepted, rounds);
}

int main(int argc, char *argv[])
{
    if (argc < 2) {
        fprintf(stderr, "usage: %s ROUNDS [FILE...]\n", argv[0]);
        return 2;
    }
    rounds = SDL_atoi(argv[1]);
    paths = argv + 2;
    const struct CMUnitTest with_files[] = {cmocka_unit_test(damaged_files_are_survived)};
    const struct CMUnitTest without[] = {cmocka_unit_test(random_bytes_are_survived)};
    return argc > 2 ? cmocka_run_group_tests(with_files, NULL, NULL)
                    : cmocka_run_group_tests(without, NULL, NULL);
}
