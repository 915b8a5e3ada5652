/* The SplitMix64 generator, whose neighbouring seeds give unrelated numbers. */
#include "support/random.h"

static uint32_t random_bits(dice *d)
{
    uint64_t bits = d->state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return (uint32_t)(bits >> 32);
}

int random_int(dice *d, int low, int high)
{
    return low + (int)(random_bits(d) % (uint32_t)(high - low + 1));
}

float random_float(dice *d, float low, float high)
{
    return (float)(low + ((double)high - low) * random_bits(d) / UINT32_MAX);
}
