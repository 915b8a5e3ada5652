#include "sdl/gpu.h"

#include "base/error.h"

/* Patches that follow each other and are painted alike. */
typedef struct run {
    const tl_patch *const *patches;
    size_t count;
} run;

bool tl_gpu_can_draw(const tl_picture *picture)
{
    for (size_t i = 0; i < picture->count; i++) {
        const tl_patch *patch = picture->patches[i];
        if (patch->style || patch->is_covered || patch->darkens || patch->skew != 0 ||
            patch->paint == TL_PAINT_COVER || patch->paint == TL_PAINT_PENUMBRA ||
            patch->paint == TL_PAINT_SILHOUETTE || patch->paint == TL_PAINT_FENCED ||
            /* Blending cuts each channel alone. */
            (patch->paint == TL_PAINT_LIGHT &&
             (!picture->limit.clips || tl_brightest(patch->color) > TL_MESH_BRIGHTEST)))
            return false;
    }
    return true;
}

static double level_at(double squared, tl_falloff falloff)
{
    if (falloff == TL_FALLOFF_LINEAR)
        return 1 - sqrt(squared);
    return (1 - squared) * (falloff == TL_FALLOFF_SMOOTH ? 1 - squared : 1 / (1 + 24 * squared));
}

static void paint_falloff(uint32_t *pixels, int size, tl_falloff falloff)
{
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            const double across = (2 * (x + 0.5) / size - 1) * TL_FALLOFF_TEXTURE_RADII;
            const double down = (2 * (y + 0.5) / size - 1) * TL_FALLOFF_TEXTURE_RADII;
            const double level = level_at(tl_min(across * across + down * down, 1), falloff);
            pixels[y * size + x] = 0xff000000u | 0x010101u * tl_color_byte((float)level);
        }
    }
}

static bool make_falloff(tl_gpu *gpu, tl_falloff falloff, tl_error *error)
{
    SDL_Texture **texture = &gpu->falloffs[falloff];
    if (*texture || falloff == TL_FALLOFF_NONE)
        return true;
    /* The linear falloff has a sharp peak and rim, which need finer texels. */
    const int size = falloff == TL_FALLOFF_LINEAR ? 1024 : 512;
    uint32_t *pixels = tl_allocate(gpu->allocator, (size_t)size * (size_t)size, sizeof *pixels);
    if (!pixels)
        return tl_fail_memory(error);
    paint_falloff(pixels, size, falloff);
    const bool made = tl_device_fit_texture(gpu->device, texture, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, size, size) &&
                      tl_sdl_ok(SDL_UpdateTexture(*texture, NULL, pixels, 4 * size)) &&
                      tl_device_set_scale_mode(gpu->device, *texture, TL_SCALE_LINEAR) &&
                      tl_sdl_ok(SDL_SetTextureBlendMode(*texture, SDL_BLENDMODE_ADD));
    tl_release(gpu->allocator, pixels);
    if (!made)
        tl_drop_texture(texture);
    return made || tl_fail_sdl(error, "making a falloff texture");
}

/* Fills the mesh with the run's patches; if they are lights, only those with this falloff. */
static bool build_mesh(tl_gpu *gpu, run r, tl_falloff falloff, tl_error *error)
{
    gpu->mesh.vertices.count = 0;
    for (size_t i = 0; i < r.count; i++)
        if ((r.patches[i]->paint != TL_PAINT_LIGHT || r.patches[i]->falloff == falloff) &&
            !tl_mesh_add(&gpu->mesh, gpu->allocator, r.patches[i]))
            return tl_fail_memory(error);
    return true;
}

static bool draw_mesh(tl_gpu *gpu, tl_falloff falloff, SDL_BlendMode mode, tl_error *error)
{
    tl_mesh *mesh = &gpu->mesh;
    const int index_count = tl_mesh_index(mesh, gpu->allocator);
    if (index_count <= 0)
        return index_count == 0 || tl_fail_memory(error);
    if (!make_falloff(gpu, falloff, error))
        return false;
    SDL_Renderer *renderer = gpu->device->renderer;
    gpu->stats->draw_calls++;
    SDL_SetRenderDrawBlendMode(renderer, mode);
    return tl_sdl_ok(SDL_RenderGeometry(renderer, gpu->falloffs[falloff], mesh->vertices.items,
                                        (int)mesh->vertices.count, mesh->indices.items,
                                        index_count)) ||
           tl_fail_sdl(error, "drawing the lights");
}

static bool draw_flat(tl_gpu *gpu, run r, tl_error *error)
{
    return build_mesh(gpu, r, TL_FALLOFF_NONE, error) &&
           draw_mesh(gpu, TL_FALLOFF_NONE, SDL_BLENDMODE_NONE, error);
}

/* Lights only add, so they can be regrouped by texture. */
static bool draw_lights(tl_gpu *gpu, run r, tl_error *error)
{
    for (tl_falloff falloff = 0; falloff < TL_FALLOFF_CURVE; falloff++)
        if (!build_mesh(gpu, r, falloff, error) ||
            !draw_mesh(gpu, falloff, SDL_BLENDMODE_ADD, error))
            return false;
    return true;
}

static bool switch_to(tl_gpu *gpu, SDL_Texture *target, tl_error *error)
{
    gpu->stats->target_switches++;
    return tl_sdl_ok(SDL_SetRenderTarget(gpu->device->renderer, target)) ||
           tl_fail_sdl(error, "switching to the mask");
}

static bool start_target(tl_gpu *gpu, SDL_Texture **target, const tl_picture *picture,
                         tl_color color, tl_error *error)
{
    SDL_Renderer *renderer = gpu->device->renderer;
    if (!tl_device_fit_texture(gpu->device, target, gpu->device->mask_format,
                               SDL_TEXTUREACCESS_TARGET, picture->width, picture->height))
        return tl_fail_sdl(error, "making the mask");
    if (!switch_to(gpu, *target, error))
        return false;
    gpu->stats->draw_calls++;
    SDL_SetRenderDrawColor(renderer, tl_color_byte(color.r), tl_color_byte(color.g),
                           tl_color_byte(color.b), SDL_ALPHA_OPAQUE);
    return tl_sdl_ok(SDL_RenderClear(renderer)) || tl_fail_sdl(error, "clearing the mask");
}

/* A stage's shadows must merge before they darken, so they go to a target of their own. */
static bool draw_stage(tl_gpu *gpu, const tl_picture *picture, run r, tl_error *error)
{
    if (!start_target(gpu, &gpu->shade, picture, (tl_color){1, 1, 1}, error) ||
        !draw_flat(gpu, r, error) || !switch_to(gpu, gpu->mask, error))
        return false;
    gpu->stats->draw_calls++;
    return (tl_sdl_ok(SDL_SetTextureBlendMode(gpu->shade, SDL_BLENDMODE_MOD)) &&
            tl_sdl_copy(gpu->device->renderer, gpu->shade, NULL, NULL)) ||
           tl_fail_sdl(error, "drawing drop shadows");
}

bool tl_gpu_draw_mask(tl_gpu *gpu, const tl_host *host, const tl_picture *picture, tl_error *error)
{
    bool drawn = start_target(gpu, &gpu->mask, picture, picture->base, error);
    for (size_t i = 1; drawn && i < picture->command_count; i++) {
        const tl_command *command = &picture->commands[i];
        const run r = {picture->patches + command->first, command->end - command->first};
        drawn = command->op == TL_OP_LIGHT   ? draw_lights(gpu, r, error)
                : command->op == TL_OP_SHADE ? draw_stage(gpu, picture, r, error)
                                             : draw_flat(gpu, r, error);
    }
    /* Direct3D 9 resets the viewport on a switch, but SDL sends only one that has changed. */
    if (SDL_GetRenderTarget(host->renderer) != host->target) {
        tl_sdl_set_viewport(host->renderer, &(SDL_Rect){1, 1, 1, 1});
        /* Up to sdl2-compat 2.32.52, a texture keeps its viewport for the next frame. */
        tl_sdl_set_viewport(host->renderer, NULL);
    }
    gpu->stats->target_switches++;
    tl_host_restore_brush(host);
    return (tl_host_restore_target(host) ||
            tl_fail_sdl(error, "switching back to the host's target")) &&
           drawn;
}

bool tl_gpu_draw_volumes(tl_gpu *gpu, const tl_host *host, const tl_picture *picture,
                         tl_error *error)
{
    if (!build_mesh(gpu, (run){picture->patches, picture->count}, TL_FALLOFF_NONE, error))
        return false;
    for (size_t i = 0; i < gpu->mesh.vertices.count; i++) {
        SDL_FPoint *at = &gpu->mesh.vertices.items[i].position;
        *at = (SDL_FPoint){(float)((host->offset.x + (double)at->x) / host->scale.x),
                           (float)((host->offset.y + (double)at->y) / host->scale.y)};
    }
    const bool drawn = draw_mesh(gpu, TL_FALLOFF_NONE, SDL_BLENDMODE_BLEND, error);
    tl_host_restore_brush(host);
    return drawn;
}

void tl_gpu_drop_textures(tl_gpu *gpu)
{
    tl_drop_texture(&gpu->mask);
    tl_drop_texture(&gpu->shade);
    for (size_t i = 0; i < TL_COUNT_OF(gpu->falloffs); i++)
        tl_drop_texture(&gpu->falloffs[i]);
}

void tl_gpu_release(tl_gpu *gpu)
{
    tl_gpu_drop_textures(gpu);
    tl_release(gpu->allocator, gpu->mesh.vertices.items);
    tl_release(gpu->allocator, gpu->mesh.indices.items);
}
