/* Hands libFuzzer's inputs to the target. */
#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    try_input(bytes, size);
    return 0;
}
