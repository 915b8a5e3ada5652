/* Whichever allocation or SDL call fails, the host must be told and be able to go on. */
#include "faults/failing_sdl.h"
#include "faults/game.h"
#include "support/ledger.h"

#include <string.h>

static const game_def kinds[] = {
    {.is_plain = true, .threads = 1, .mask_scale = 1}, {.threads = 1, .mask_scale = 4},
    {.is_plain = true, .threads = 1, .mask_scale = 2}, {.threads = 3, .mask_scale = 1},
    {.threads = 1, .mask_scale = 1, .pixel_size = 2},
};

static ledger own;

static int stop_faults(void **state)
{
    (void)state;
    memset(&own, 0, sizeof own);
    sdl_faults = (failing_sdl){0};
    return 0;
}

static game_def def_of(int kind, const rig *r)
{
    game_def def = kinds[kind];
    def.rig = r;
    def.allocator = ledger_allocator(&own);
    return def;
}

static int count_kinds(const rig *r)
{
    return rig_is_slow(r) ? 2 : COUNT_OF(kinds);
}

static bool frames_agree(const game_result *a, const game_result *b)
{
    for (int i = 0; i < GAME_FRAMES; i++)
        if (!pictures_agree(a->frames[i], b->frames[i], 0))
            return false;
    return true;
}

static void each_allocation_may_fail(void **state)
{
    for (int kind = 0; kind < count_kinds(*state); kind++) {
        const game_def def = def_of(kind, *state);
        own.requests = own.refuse = 0;
        game_result expected = play_game(&def);
        assert_int_equal(expected.failures, 0);
        assert_true(own.requests > 20);
        /* With threads, how often the arena grows can differ between games. */
        for (own.refuse = 1; own.requests >= own.refuse; own.refuse++) {
            own.requests = 0;
            game_result result = play_game(&def);
            const tl_status status = own.requests >= own.refuse ? TL_OUT_OF_MEMORY : TL_OK;
            require(result.error.status == status && frames_agree(&result, &expected) &&
                        own.block_count + sdl_faults.live_textures == 0,
                    "kind %d, allocation %d: %d blocks and textures left, error \"%s\"", kind,
                    own.refuse, own.block_count + sdl_faults.live_textures, result.error.message);
            game_result_free(&result);
        }
        game_result_free(&expected);
    }
}

/* Returns whether the call was reached. One that the picture does not need may fail unreported. */
static bool check_sdl_failure(const game_def *def, int call, const game_result *expected,
                              int *faults)
{
    sdl_faults = (failing_sdl){.refuse = call};
    game_result result = play_game(def);
    const bool is_told =
        !result.failures || result.error.status == TL_OUT_OF_MEMORY ||
        (result.error.status == TL_SDL_FAILED && strstr(result.error.message, "was made to fail"));
    const bool is_drawn = frames_agree(&result, expected);
    game_result_free(&result);
    if (!is_told || !is_drawn || own.block_count || sdl_faults.live_textures) {
        print_error("call %d, %s: %d blocks and textures left, error \"%s\"\n", call,
                    sdl_faults.refused, own.block_count + sdl_faults.live_textures,
                    result.error.message);
        ++*faults;
    }
    return sdl_faults.refused;
}

static void each_sdl_call_may_fail(void **state)
{
    int faults = 0;
    for (int kind = 0; kind < count_kinds(*state); kind++) {
        const game_def def = def_of(kind, *state);
        sdl_faults.refuse = 0;
        game_result expected = play_game(&def);
        int call = 1;
        while (check_sdl_failure(&def, call, &expected, &faults))
            call++;
        assert_true(call > 2);
        game_result_free(&expected);
    }
    assert_int_equal(faults, 0);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_allocation_may_fail, stop_faults),
        cmocka_unit_test_teardown(each_sdl_call_may_fail, stop_faults),
    };
    return RUN_ON_RIG(tests);
}
