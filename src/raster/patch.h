/* What both back ends draw: patches, each a set of trapezoids and a way to paint them. */
#pragma once

#include "base/arena.h"
#include "base/values.h"
#include "raster/window.h"
#include "world/image.h"

/*
 * What lies between two straight sides in rows `top` up to `bottom`. Sharp trapezoids meet only
 * between rows, so neither back end can leave a crack or draw a pixel twice. Smooth ones may meet
 * within a row, and their shares of a pixel then add up.
 * They are in doubles because a penumbra's sides must cancel those of its neighbours exactly.
 */
typedef struct tl_trapezoid {
    int16_t top, bottom;
    uint16_t top_gap, bottom_gap; /* the slices of its first row above it, and its last below it */
    double left, right;           /* x at the centre of the top row */
    double left_step, right_step; /* from one row to the next */
} tl_trapezoid;

static inline double tl_top_edge(const tl_trapezoid *t)
{
    return t->top + t->top_gap * (1.0 / TL_SLICES);
}

static inline double tl_bottom_edge(const tl_trapezoid *t)
{
    return t->bottom - t->bottom_gap * (1.0 / TL_SLICES);
}

static inline double tl_left_at(const tl_trapezoid *t, double y)
{
    return t->left + (y - (t->top + 0.5)) * t->left_step;
}

static inline double tl_right_at(const tl_trapezoid *t, double y)
{
    return t->right + (y - (t->top + 0.5)) * t->right_step;
}

static inline double tl_leftmost(const tl_trapezoid *t)
{
    return tl_min(tl_left_at(t, tl_top_edge(t)), tl_left_at(t, tl_bottom_edge(t)));
}

static inline double tl_rightmost(const tl_trapezoid *t)
{
    return tl_max(tl_right_at(t, tl_top_edge(t)), tl_right_at(t, tl_bottom_edge(t)));
}

typedef TL_ARRAY(tl_trapezoid) tl_trapezoids;

typedef enum tl_paint {
    TL_PAINT_FILL,       /* replaces the light with the colour */
    TL_PAINT_LIGHT,      /* adds the colour, faded by the falloff */
    TL_PAINT_COVER,      /* marks where the centre of a soft light's source is seen */
    TL_PAINT_PENUMBRA,   /* adds to that mark or takes from it */
    TL_PAINT_FENCE,      /* hides some of a wide source */
    TL_PAINT_FENCED,     /* moves the light toward the colour, as far as fences have hidden it */
    TL_PAINT_SILHOUETTE, /* holds back, by a cutout's alpha, the light that it comes before */
    TL_PAINT_MIX,        /* mixes what was painted aside into the mask, by a cutout's alpha */
    TL_PAINT_SHADE,      /* replaces the opacity of the shade that is about to darken the mask */
    TL_PAINT_BOUNCE,     /* fills the light up by the picture's bounce light */
    TL_PAINT_OUTLINE,    /* has the pixels that its outline crosses sample their centres */
    TL_PAINT_BLEND       /* mixes the colour into the lit frame */
} tl_paint;

/* A number that changes evenly over the mask. */
typedef struct tl_ramp {
    double start; /* at the centre of pixel (0, 0) */
    double per_column, per_row;
} tl_ramp;

static inline double tl_ramp_at(tl_ramp ramp, double column, double row)
{
    return ramp.start + column * ramp.per_column + row * ramp.per_row;
}

/* `a` times one number, plus `b` times another. */
static inline tl_ramp tl_mix_ramps(tl_ramp a, double of_a, tl_ramp b, double of_b)
{
    return (tl_ramp){a.start * of_a + b.start * of_b, a.per_column * of_a + b.per_column * of_b,
                     a.per_row * of_a + b.per_row * of_b};
}

/* The point of the world's floor that each pixel shows or stands on. */
typedef struct tl_floor_ramps {
    tl_ramp x, y;
    bool is_whole_mask; /* the patch is */
} tl_floor_ramps;

/* Part of an image's alpha, laid over the mask in perspective. */
typedef struct tl_cutout {
    tl_image alpha;
    tl_rect source;
    tl_ramp across, down,
        divisor; /* each of the first two over the last is texels into the source */
    float opacity;
} tl_cutout;

/*
 * What one light gives along the foot of something upright, as a line of samples on the floor. Each
 * pixel takes the sample that it stands on. Lines may be read TL_MAX_LANES past either end.
 */
typedef struct tl_foot_light {
    tl_ramp sample; /* of a pixel; between two, it takes some of each */
    tl_ramp rise;   /* of a pixel above the light, in radii; below it, this counts as 0 */
    int count;
    /* In radii from the light, with y along it if it is a line: the first sample, and each next. */
    tl_vec2 first, step;
    float half_length;
    float *squares;         /* of the distances that those give */
    const uint16_t *shares; /* what shadows, glass, cone and cookie let through, out of 32767 */
    int channel_stride;     /* of those; 0 if they are grey */
    bool has_rim;           /* the light ends abruptly at its radius, in an edge to be smoothed */
    tl_ramp aside;          /* if so, how far along the foot a pixel is from the light, in radii */
} tl_foot_light;

static inline bool tl_has_sample_a_column(tl_ramp sample)
{
    return sample.per_column == 1 && sample.per_row == 0 && sample.start == floor(sample.start);
}

/* A tilt can outgrow its word as it turns, so turned normals are kept this many times smaller. */
#define TL_TURNED_TILT_STEP 2

static inline bool tl_ends_abruptly(tl_falloff falloff, const tl_curve *curve)
{
    return falloff == TL_FALLOFF_NONE ||
           (falloff == TL_FALLOFF_CURVE && curve && curve->values[curve->count - 1] > 0);
}

/* What a light has beyond a colour and a simple falloff. Lengths are in radii. */
typedef struct tl_style {
    tl_vec2 heading;
    float half_length;
    bool is_spot;
    tl_vec2 cone_edge, fade_middle; /* unit vectors, turned from the heading */
    float per_fade;                 /* one over the fade's angle in radians */
    float fade_tangent;             /* of half that angle */
    float per_height;               /* 0 unless it shades normals */
    float least_fade;               /* half the fade's least width; only the kernels set it */
    const tl_curve *curve;
    const tl_image *cookie;
    tl_vec2 cookie_half_size;  /* a negative height flips it */
    const tl_foot_light *foot; /* if it lights something upright; only the curve then applies */
} tl_style;

/* For a pixel's offset from the corner, `across` and `along` give its angle off the centre's ray.
 */
typedef struct tl_penumbra {
    tl_point corner;
    double slope; /* of that ray, in columns a row */
    tl_vec2 across, along;
    float width; /* one over the sine of the angle at which it ends */
    float share; /* of the light that comes from its source; a cover has this alone */
    bool is_line;
    bool adds_on_left; /* of the ray, and takes away on its right; or the reverse */
    uint16_t taken[3]; /* by glass, out of 32767, if the patch is of glass */
} tl_penumbra;

/* A smooth trapezoid lies all on one side of the centre's ray. */
static inline bool tl_is_left_of_ray(const tl_penumbra *shape, const tl_trapezoid *t)
{
    const double down =
        ((t->bottom - t->top - 1) * TL_SLICES + t->top_gap - t->bottom_gap) * (0.5 / TL_SLICES);
    return (t->left + t->right - 1 + down * (t->left_step + t->right_step)) / 2 <
           shape->corner.x + (t->top - shape->corner.y + down) * shape->slope;
}

/*
 * A fence and a wide source, as a flat receiver sees them. The source's points are at (x, y) in a
 * disc of radius 1. Its numbers share one scale, which is free, and the rest are in pixels.
 */
typedef struct tl_fence_view {
    tl_ramp along, behind, below; /* a pixel's place from the fence's start, and from its top */
    float length;
    float clearance;           /* of the source above the top */
    float depth, depth_spread; /* a point is `depth + x * depth_spread` in front of the fence */
    float slant, aside_spread; /* and `aside + x * slant + y * aside_spread` along it from an end */
    struct {
        float aside;
        /* To smooth a sharp edge, the penumbra is widened to the first of these on the fence's
         * line, and to the second from a little behind it. */
        float first_blur, blur;
    } ends[2];
    float top_blur;
} tl_fence_view;

typedef struct tl_patch {
    const tl_trapezoid *trapezoids; /* they never overlap */
    int count;
    int16_t left, top, right, bottom; /* bounds, which also clip it */
    uint8_t paint, falloff;           /* a tl_paint and a tl_falloff */
    uint8_t phase;       /* the plan sorts patches by this and `order`; back ends ignore both */
    bool is_round;       /* clipped to its ellipse */
    bool is_smooth;      /* each pixel takes it by the share of its square that is inside */
    bool darkens;        /* a light that takes its light away */
    bool is_covered;     /* a light that shines only as far as its cover says */
    bool is_only_cover;  /* a cover whose light has one source and no roofs */
    bool is_of_glass;    /* a cover or a penumbra that counts only toward what glass absorbs */
    bool has_own_bounds; /* which may not be those of its light's other patches */
    bool is_sunlight;    /* left out where a command ignores the sun's shadows */
    bool is_unlit;       /* a fill that stays white there, or its mix */
    uint16_t light_slot; /* in the world, which picks its dither whatever else is in view */
    uint32_t order;
    uint32_t light_number;   /* the same for one light's patches, which follow each other */
    tl_point centre, radius; /* of the ellipse, in pixels */
    double skew;             /* columns that the ellipse slides in each row */
    const tl_style *style;   /* NULL for a plain light */
    union {
        struct {
            tl_color color;
            float opacity;
        };
        tl_penumbra penumbra;
        const tl_cutout *cutout;     /* NULL if it is solid */
        const tl_floor_ramps *floor; /* of a bounce */
        struct {
            const tl_fence_view *view; /* NULL if it hides all of the source */
            float share;               /* of the light; below 0 to give back what is hidden */
            bool is_for_good;          /* none of it is given back */
        } fence;
    };
} tl_patch;

/* Clips a patch to a circle of the world, over which its light fades. */
static inline void tl_make_round(tl_patch *patch, const tl_window *window, tl_point centre,
                                 double radius)
{
    patch->is_round = true;
    patch->centre = tl_window_point(window, centre);
    patch->radius = tl_times(window->scale, radius);
    patch->skew = window->skew;
}

static inline tl_trapezoid tl_whole_window(const tl_window *window)
{
    return (tl_trapezoid){(int16_t)window->top, (int16_t)window->bottom, .left = window->left,
                          .right = window->right};
}

static inline tl_box tl_trapezoid_bounds(const tl_patch *patch, const tl_trapezoid *t)
{
    return (tl_box){tl_clamp(tl_leftmost(t), patch->left, patch->right), t->top,
                    tl_clamp(tl_rightmost(t) + 1, patch->left, patch->right), t->bottom};
}

/* For each pixel, the dot product of `direction` and its point of the world, less `zero`. */
static inline tl_ramp tl_world_ramp(const tl_window *window, tl_point zero, tl_point direction)
{
    return (tl_ramp){tl_dot(tl_sub(tl_world_point(window, (tl_point){0.5, 0.5}), zero), direction),
                     tl_dot(tl_world_offset(window, (tl_point){1, 0}), direction),
                     tl_dot(tl_world_offset(window, (tl_point){0, 1}), direction)};
}
