/*
 * How a picture is laid out for the shaders, which take their names for it from here. It is one
 * long list of *texels*, each of four 32-bit words, and an *address* counts texels into it.
 * records.c says what each kind of record holds.
 */
#pragma once

/* Long lists are wrapped into textures this many texels wide. */
#define TL_WRAP_SHIFT 12
#define TL_WRAP_WIDTH (1 << TL_WRAP_SHIFT)

/* A patch's first word holds its tl_paint, and above that these. */
enum {
    TL_RECORD_PAINT = 15,
    TL_RECORD_FALLOFF_SHIFT = 4,
    TL_RECORD_RIM_SHIFT = 8,
    TL_RECORD_DARKENS = 1 << 12,
    TL_RECORD_IS_COVERED = 1 << 13,
    TL_RECORD_IS_OF_GLASS = 1 << 14,
    TL_RECORD_IS_UNLIT = 1 << 15,
    TL_RECORD_IS_LINE = 1 << 16,     /* a penumbra's source is */
    TL_RECORD_HAS_PICTURE = 1 << 17, /* a cookie or a cutout; or of a fence, a view */
    TL_RECORD_HAS_COLORS = 1 << 18,  /* its cookie or its foot has three channels */
    TL_RECORD_HAS_STYLE = 1 << 19,
    TL_RECORD_HAS_FOOT = 1 << 20,
    TL_RECORD_IS_SPOT = 1 << 21,
    TL_RECORD_IS_NARROW = 1 << 22,     /* its cone is */
    TL_RECORD_IS_WHOLLY_LIT = 1 << 23, /* its foot is, and so has no shares */
    TL_RECORD_IS_BOUNCE = 1 << 24,
    TL_RECORD_HAS_CURVE = 1 << 25,
    TL_RECORD_COSTLY = TL_RECORD_HAS_PICTURE | TL_RECORD_HAS_STYLE | TL_RECORD_IS_SPOT |
                       TL_RECORD_IS_BOUNCE | TL_RECORD_HAS_CURVE,
    TL_RECORD_STEP_SHIFT = 26,  /* of its cookie, as tl_cookie_step_shift gives it */
    TL_RECORD_CURVE_OFFSET = 6, /* in texels, from a light to its curve */
    TL_LAMP_TEXELS = 3
};

/* A trapezoid's last word holds these, and above them its patch's address. */
enum {
    TL_TRAPEZOID_IS_SMOOTH = 1,
    TL_TRAPEZOID_IS_ON_LEFT = 2, /* of a smooth penumbra's ray */
    TL_TRAPEZOID_PATCH_SHIFT = 2,
    TL_TRAPEZOID_TEXELS = 2
};

/* A level of bounce light is sent in so many bits, of which the least stands for so many levels. */
#define TL_BOUNCE_BITS 10
#define TL_BOUNCE_STEP 32

/* What holds for the whole picture: a texel each. A limit is its level, hue level and clipping. */
enum {
    TL_SETTING_BASE,         /* a colour, and what the output is multiplied by */
    TL_SETTING_OUTPUT_LIMIT, /* and the dither's step */
    TL_SETTING_MASK_LIMIT,
    TL_SETTING_LOOK_LIMIT,
    TL_SETTING_TONE,           /* bands, the roll-off's knee, and the room above that */
    TL_SETTING_SIZE,           /* width, height, a block's side, and blocks to a row */
    TL_SETTING_LISTS,          /* lamps' trapezoids, blocks, commands, and the commands' end */
    TL_SETTING_LAMPS,          /* the box that they light: left, top, right and bottom */
    TL_SETTING_MODES,          /* whether empty blocks are drawn, and whether it is a layer */
    TL_SETTING_BOUNCE,         /* columns, rows, and the address of the cells */
    TL_SETTING_NORMALS_ACROSS, /* a ramp, and the width */
    TL_SETTING_NORMALS_DOWN,   /* a ramp, and the height */
    TL_SETTING_NORMALS_AXES,
    TL_SETTING_NORMALS_SHIFTS, /* and whether their rows run from the bottom up */
    TL_SETTING_COUNT
};
