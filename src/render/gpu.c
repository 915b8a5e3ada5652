#include "render/gpu.h"

#include "base/error.h"

typedef struct drawing {
    tl_gpu *gpu;
    const tl_device *device;
    const tl_allocator *allocator;
    tl_error *error;
} drawing;

bool tl_gpu_can_draw(const tl_plan *plan)
{
    for (size_t i = 0; i < plan->patches.count; i++) {
        const tl_patch *patch = &plan->patches.items[i];
        if (patch->paint == TL_PAINT_LAMP && patch->count &&
            tl_brightest(patch->color) > TL_MESH_BRIGHTEST)
            return false;
    }
    return true;
}

static void paint_glow(uint32_t *pixels, int size, tl_falloff falloff)
{
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            const double across = (2 * (x + 0.5) / size - 1) * TL_GLOW_REACH;
            const double down = (2 * (y + 0.5) / size - 1) * TL_GLOW_REACH;
            const double squared = tl_min(across * across + down * down, 1);
            const double level =
                falloff == TL_FALLOFF_LINEAR ? 1 - sqrt(squared) : (1 - squared) * (1 - squared);
            pixels[y * size + x] = 0xff000000u | 0x010101u * tl_color_byte((float)level);
        }
    }
}

static bool make_glow(const drawing *d, tl_falloff falloff)
{
    SDL_Texture **glow = &d->gpu->glows[falloff];
    if (*glow)
        return true;
    /* The linear falloff has a sharp peak and rim, which need finer texels. */
    const int size = falloff == TL_FALLOFF_LINEAR ? 1024 : 512;
    uint32_t *pixels = tl_allocate(d->allocator, (size_t)size * (size_t)size, sizeof *pixels);
    if (!pixels)
        return tl_fail_memory(d->error);
    paint_glow(pixels, size, falloff);
    const bool made = tl_device_fit_texture(d->device, glow, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, size, size) &&
                      SDL_UpdateTexture(*glow, NULL, pixels, 4 * size) == 0 &&
                      tl_device_set_scale_mode(d->device, *glow, SDL_ScaleModeLinear) &&
                      SDL_SetTextureBlendMode(*glow, SDL_BLENDMODE_ADD) == 0;
    tl_release(d->allocator, pixels);
    if (!made)
        tl_drop_texture(glow);
    return made || tl_fail_sdl(d->error, "making a falloff texture");
}

/* Draws those of the patches, all of one paint, that have this falloff. */
static bool draw_batch(const drawing *d, const tl_patch *patches, size_t count, tl_falloff falloff)
{
    tl_mesh *mesh = &d->gpu->mesh;
    const bool are_lamps = patches->paint == TL_PAINT_LAMP;
    mesh->vertices.count = 0;
    for (size_t i = 0; i < count; i++)
        if (patches[i].count && (!are_lamps || patches[i].falloff == falloff) &&
            !tl_mesh_add(mesh, d->allocator, &patches[i]))
            return tl_fail_memory(d->error);
    const int index_count = tl_mesh_index(mesh, d->allocator);
    if (index_count <= 0)
        return index_count == 0 || tl_fail_memory(d->error);

    const bool textured = falloff != TL_FALLOFF_NONE;
    if (textured && !make_glow(d, falloff))
        return false;
    SDL_Renderer *renderer = d->device->renderer;
    d->gpu->draw_calls++;
    SDL_SetRenderDrawBlendMode(renderer, are_lamps ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_NONE);
    return SDL_RenderGeometry(renderer, textured ? d->gpu->glows[falloff] : NULL,
                              mesh->vertices.items, (int)mesh->vertices.count, mesh->indices.items,
                              index_count) == 0 ||
           tl_fail_sdl(d->error, "drawing the lights");
}

bool tl_gpu_draw(tl_gpu *gpu, const tl_device *device, const tl_plan *plan, tl_error *error)
{
    const drawing d = {gpu, device, &plan->world->allocator, error};
    SDL_SetRenderDrawColor(device->renderer, tl_color_byte(plan->base.r),
                           tl_color_byte(plan->base.g), tl_color_byte(plan->base.b),
                           SDL_ALPHA_OPAQUE);
    gpu->draw_calls = 1;
    if (SDL_RenderClear(device->renderer) < 0)
        return tl_fail_sdl(error, "clearing the mask");

    const tl_patch *patches = plan->patches.items;
    for (size_t first = 0, end = 0; first < plan->patches.count; first = end) {
        while (end < plan->patches.count && patches[end].paint == patches[first].paint)
            end++;
        /* Lamps only add, so they can be regrouped by texture. */
        const bool are_lamps = patches[first].paint == TL_PAINT_LAMP;
        for (int falloff = are_lamps ? 0 : TL_FALLOFF_NONE; falloff <= TL_FALLOFF_NONE; falloff++)
            if (!draw_batch(&d, patches + first, end - first, (tl_falloff)falloff))
                return false;
    }
    return true;
}

void tl_gpu_drop_textures(tl_gpu *gpu)
{
    for (size_t i = 0; i < SDL_arraysize(gpu->glows); i++)
        tl_drop_texture(&gpu->glows[i]);
}

void tl_gpu_release(tl_gpu *gpu, const tl_allocator *allocator)
{
    tl_gpu_drop_textures(gpu);
    tl_release(allocator, gpu->mesh.vertices.items);
    tl_release(allocator, gpu->mesh.indices.items);
}
