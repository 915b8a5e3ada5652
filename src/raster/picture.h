/*
 * A picture is a short program that makes a mask: commands, most of which paint a run of patches.
 * A back end runs them in order and needs nothing else.
 */
#pragma once

#include "base/bins.h"
#include "raster/kernels.h"
#include "raster/zone.h"

/* There are two planes of light: the one being painted, and one set aside. */
typedef enum tl_op {
    TL_OP_CLEAR,   /* sets all of the light to the command's colour */
    TL_OP_OUTLINE, /* in the pixels that its patches' outlines cross, all later ones are sharp */
    TL_OP_FILL,    /* each patch replaces the light with its own colour */
    TL_OP_DIM,   /* under silhouettes, lowers the light from the picture's base toward the colour */
    TL_OP_LIGHT, /* adds lights or takes them away, each just after its silhouettes and its cover */
    TL_OP_FACES, /* the same, with fills and bounces among them */
    TL_OP_STAND, /* the same again but aside, where each TL_PAINT_MIX brings some into the light */
    TL_OP_BOUNCE,   /* fills the light up toward 1, by the share that the grid gives */
    TL_OP_TONE,     /* applies the look's bands, which start from the colour, and its roll-off */
    TL_OP_WHITEN,   /* makes the light white again where a stand's unlit patches alone show */
    TL_OP_SWAP,     /* exchanges the planes */
    TL_OP_DIVIDE,   /* divides the light by the other plane, each first brought to the limit */
    TL_OP_BRIGHTEN, /* raises the light to the other plane, likewise */
    TL_OP_SHADE, /* the patches merge, a later one winning, and darken all but what stands in front
                  */
    /* Adds the other plane's blue to its red, where some channel of the light reaches the colour.
     */
    TL_OP_SEE_LIT,
    /* The other plane's red is how far each pixel is seen, and its green how far it is remembered.
     * What is seen is raised to the colour, and what is only remembered takes it. */
    TL_OP_HIDE,
    TL_OP_BLEND /* each patch mixes its colour into the lit frame; only in a picture of volumes */
} tl_op;

typedef struct tl_command {
    tl_op op;
    uint32_t first, end; /* its patches in the picture's list; another command may share them */
    tl_color color;
    bool ignores_sun_shadows; /* fills take the picture's base, and patches of sunlight are left out
                               */
    uint32_t first_in_front, end_in_front; /* of a shade: the patches of a TL_OP_STAND */
} tl_command;

typedef struct tl_picture {
    int width, height;
    const tl_command *commands;
    size_t command_count;
    const tl_patch **patches;
    size_t count;

    tl_look look;
    tl_limit limit; /* of the finished mask */
    tl_normals normals;
    const tl_bounce_grid *bounce; /* if it has such patches; it is found after they are planned */
    tl_color base;                /* what the first command clears to */
    const tl_zone *wanted;        /* if set, the mask need be right only there */
    /* A bit for each row of plots in which so many lights meet that rounding must be dithered. */
    uint64_t crowded_rows;

    /* Worked out from the above by tl_sort_into_strips. */
    tl_bins strips; /* the patches in each strip */
    bool is_plain;  /* this and the next are as for a strip */
    bool is_smooth;
} tl_picture;

/* Room for a strip for each worker. */
typedef TL_ARRAY(uint16_t) tl_strip_memory;

static inline int tl_strips_up_to(int row)
{
    return (row + TL_STRIP_ROWS - 1) / TL_STRIP_ROWS;
}

/* False if the arena ran out. */
bool tl_sort_into_strips(tl_picture *picture, tl_arena *arena);

tl_limit tl_look_limit(const tl_look *look);

static inline bool tl_is_overbright(const tl_picture *picture)
{
    return picture->limit.level > TL_FULL_LIGHT;
}

/* An output that is not half the light stops at 1. */
static inline tl_limit tl_output_limit(const tl_picture *picture, bool is_half)
{
    return is_half ? picture->limit : (tl_limit){TL_FULL_LIGHT, .clips = picture->limit.clips};
}

/* What a command paints for one of its patches: that, a changed copy in `room`, or NULL. */
static inline const tl_patch *tl_patch_for_command(const tl_picture *picture,
                                                   const tl_command *command, const tl_patch *patch,
                                                   tl_patch *room)
{
    if (!command->ignores_sun_shadows)
        return patch;
    if (patch->paint != TL_PAINT_FILL || patch->is_unlit)
        return patch->is_sunlight ? NULL : patch;
    *room = *patch;
    room->color = picture->base;
    return room;
}

static inline tl_zone tl_zone_of_mask(const tl_picture *picture)
{
    return tl_whole_zone(picture->width, picture->height);
}

/* Outside this the mask is just its base. It is all of an intricate picture. */
tl_zone tl_patched_zone(const tl_picture *picture);

/* Points the strip at the picture's rows from `index` times TL_STRIP_ROWS. */
void tl_select_strip(const tl_picture *picture, int index, tl_strip *strip);

/* Runs the commands on those rows. The light may still be above the limit. */
void tl_paint_strip(const tl_picture *picture, const tl_kernels *kernels, int index,
                    tl_strip *strip);
