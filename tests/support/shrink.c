/* Takes one thing after another out of a wrong scene, and puts back those that the fault needs. */
#include "support/shrink.h"

#include <string.h>

static mismatch mismatch_of(const rig *r, scene *s)
{
    stage st = stage_open(r, s, NULL);
    const mismatch result = stage_find_mismatch(&st);
    stage_close(&st);
    return result;
}

static void swap_bytes(void *a, void *b, size_t size)
{
    unsigned char kept[512];
    require(size <= sizeof kept, "too large to swap");
    SDL_memcpy(kept, a, size);
    SDL_memmove(a, b, size);
    SDL_memcpy(b, kept, size);
}

/* Keeps the exchange only if the picture is still wrong. */
static void try_value(const rig *r, scene *s, void *field, void *plain, size_t size)
{
    if (memcmp(field, plain, size) == 0)
        return;
    swap_bytes(field, plain, size);
    if (!mismatch_of(r, s).found)
        swap_bytes(field, plain, size);
}

static void try_zero(const rig *r, scene *s, void *field, size_t size)
{
    unsigned char zeros[sizeof(tl_transform)] = {0};
    require(size <= sizeof zeros, "a field has %d bytes", (int)size);
    try_value(r, s, field, zeros, size);
}

static void try_without_each(const rig *r, scene *s, void *items, size_t size, int *count)
{
    for (int i = *count - 1; i >= 0; i--) {
        char *item = (char *)items + (size_t)i * size;
        *count -= 1;
        char *last = (char *)items + (size_t)*count * size;
        swap_bytes(item, last, size);
        if (!mismatch_of(r, s).found) {
            swap_bytes(item, last, size);
            ++*count;
        }
    }
}

#define TRY_ZERO(field) try_zero(r, s, &(field), sizeof(field))

static void shrink(const rig *r, scene *s)
{
    try_without_each(r, s, s->lights, sizeof *s->lights, &s->light_count);
    try_without_each(r, s, s->occluders, sizeof *s->occluders, &s->occluder_count);
    try_without_each(r, s, s->shadows, sizeof *s->shadows, &s->shadow_count);
    try_without_each(r, s, s->volumes, sizeof *s->volumes, &s->volume_count);
    try_without_each(r, s, s->billboards, sizeof *s->billboards, &s->billboard_count);
    TRY_ZERO(s->transform);
    TRY_ZERO(s->world.face_height);
    TRY_ZERO(s->look);
    TRY_ZERO(s->sun.intensity);
    TRY_ZERO(s->sun.size);
    TRY_ZERO(s->world.ambient);
    for (tl_light_def *light = s->lights; light < s->lights + s->light_count; light++) {
        TRY_ZERO(light->height);
        TRY_ZERO(light->source_radius);
        TRY_ZERO(light->length);
        TRY_ZERO(light->cookie);
        try_value(r, s, &light->cone, &(float){360}, sizeof light->cone);
    }
    for (int i = 0; i < s->billboard_count; i++) {
        TRY_ZERO(s->billboards[i].kind);
        TRY_ZERO(s->billboards[i].offset);
        TRY_ZERO(s->billboards[i].flipped);
        TRY_ZERO(s->billboards[i].base);
        TRY_ZERO(s->billboards[i].shadow);
    }
    for (int i = 0; i < s->kind_count; i++)
        TRY_ZERO(s->kinds[i].rise);
    for (int i = 0; i < s->world.columns * s->world.rows; i++)
        TRY_ZERO(s->tiles[i]);
}

bool matches_or_shrink(const rig *r, scene *s)
{
    if (!mismatch_of(r, s).found)
        return true;
    shrink(r, s);
    scene_print(s);
    print_error("%s\n\n", mismatch_of(r, s).text);
    return false;
}
