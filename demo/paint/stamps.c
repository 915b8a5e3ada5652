/* A hash table of stamps, which is emptied when it fills. */
#include "paint/stamps.h"

#include <stdbool.h>

enum {
    SLOT_BITS = 13,
    SLOTS = 1 << SLOT_BITS,
    LONGEST_SIDE = 256, /* Larger pictures seldom repeat within a frame. */
    MOST_PIXELS = 1 << 24
};

typedef struct stamp {
    SDL_Texture *source, *made;
    SDL_Rect part;
    int width, height;
    Uint32 tint;
} stamp;

struct stamp_box {
    SDL_Renderer *renderer;
    int count, pixels;
    stamp slots[SLOTS];
    Uint32 read_back[LONGEST_SIDE * LONGEST_SIDE];
};

stamp_box *stamp_box_create(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !(info.flags & SDL_RENDERER_SOFTWARE))
        return NULL;
    stamp_box *box = SDL_calloc(1, sizeof *box);
    if (box)
        box->renderer = renderer;
    return box;
}

static void empty(stamp_box *box)
{
    for (stamp *slot = box->slots; slot < box->slots + SLOTS; slot++) {
        if (slot->made) {
            SDL_DestroyTexture(slot->made);
            slot->made = NULL;
        }
    }
    box->count = box->pixels = 0;
}

void stamp_box_destroy(stamp_box *box)
{
    if (box)
        empty(box);
    SDL_free(box);
}

static bool is_same(const stamp *a, const stamp *b)
{
    return a->source == b->source && SDL_RectEquals(&a->part, &b->part) && a->width == b->width &&
           a->height == b->height && a->tint == b->tint;
}

static stamp *slot_for(stamp_box *box, const stamp *wanted)
{
    const Uint32 words[] = {(Uint32)(uintptr_t)wanted->source, (Uint32)wanted->part.x,
                            (Uint32)wanted->part.y,
                            (Uint32)(wanted->width * LONGEST_SIDE + wanted->height), wanted->tint};
    Uint32 hash = 0;
    for (size_t i = 0; i < SDL_arraysize(words); i++)
        hash = (hash ^ hash >> 15 ^ words[i]) * 0x9e3779b1u;
    Uint32 index = hash >> (32 - SLOT_BITS);
    while (box->slots[index].made && !is_same(&box->slots[index], wanted))
        index = (index + 1) % SLOTS;
    return &box->slots[index];
}

/* Of the stamp that is the renderer's target. */
static bool is_opaque(stamp_box *box, const stamp *drawn)
{
    if (SDL_RenderReadPixels(box->renderer, NULL, SDL_PIXELFORMAT_ARGB8888, box->read_back,
                             4 * drawn->width) != 0)
        return false;
    Uint32 common = UINT32_MAX;
    for (int i = 0; i < drawn->width * drawn->height; i++)
        common &= box->read_back[i];
    return common >> 24 == SDL_ALPHA_OPAQUE;
}

static SDL_Texture *make(stamp_box *box, const stamp *wanted)
{
    SDL_Renderer *renderer = box->renderer;
    /* The screen's order of channels, which SDL blends fastest. */
    SDL_Texture *made = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_TARGET, wanted->width, wanted->height);
    if (!made)
        return NULL;
    SDL_Texture *target = SDL_GetRenderTarget(renderer);
    SDL_BlendMode blend;
    SDL_GetTextureBlendMode(wanted->source, &blend);
    SDL_SetTextureBlendMode(wanted->source, SDL_BLENDMODE_NONE);
    const bool is_drawn = SDL_SetRenderTarget(renderer, made) == 0 &&
                          SDL_RenderCopy(renderer, wanted->source, &wanted->part, NULL) == 0;
    SDL_SetTextureBlendMode(made, is_drawn && is_opaque(box, wanted) ? SDL_BLENDMODE_NONE : blend);
    SDL_SetRenderTarget(renderer, target);
    SDL_SetTextureBlendMode(wanted->source, blend);
    if (!is_drawn)
        SDL_DestroyTexture(made);
    return is_drawn ? made : NULL;
}

SDL_Texture *stamp_box_find(stamp_box *box, SDL_Texture *texture, SDL_Rect part, int width,
                            int height)
{
    if (!box || SDL_min(width, height) < 1 || SDL_max(width, height) > LONGEST_SIDE)
        return NULL;
    if (box->count >= SLOTS / 2 || box->pixels >= MOST_PIXELS)
        empty(box);
    Uint8 red, green, blue, alpha;
    SDL_GetTextureColorMod(texture, &red, &green, &blue);
    SDL_GetTextureAlphaMod(texture, &alpha);
    stamp wanted = {texture, NULL, part, width, height, SDL_FOURCC(red, green, blue, alpha)};
    stamp *slot = slot_for(box, &wanted);
    if (!slot->made) {
        wanted.made = make(box, &wanted);
        *slot = wanted;
        box->count++;
        box->pixels += width * height;
    }
    return slot->made;
}
