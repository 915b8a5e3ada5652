#include "support/edge_errors.h"

#include "support/camera.h"
#include "support/upright.h"

#include <math.h>

/* A Fibonacci lattice: no two of a pixel's samples share a row or a column. */
#define SAMPLES 144
#define LATTICE_STEP 89

#define ENLARGEMENT 32

/* In levels. A pixel whose samples differ by this much is on an edge. */
#define LEAST_CONTRAST 40

/* In levels: what rounding both pictures to bytes may cost. */
#define ROUNDING 1

typedef struct sampling {
    const scene *scene;
    const judge *reference; /* or else */
    const SDL_Surface *enlarged;
    terrain land;
} sampling;

typedef struct samples {
    double sums[3];
    span ranges[3];
    int count;
} samples;

static void add_sample(samples *all, const sampling *from, point on_screen)
{
    const shade bounds = from->reference
                             ? judge_point(from->reference, camera_to_world(from->scene, on_screen))
                             : (shade){0};
    const Uint32 argb = from->reference
                            ? 0
                            : *picture_pixel(from->enlarged, (int)(on_screen.x * ENLARGEMENT),
                                             (int)(on_screen.y * ENLARGEMENT));
    for (int c = 0; c < 3; c++) {
        const double level =
            (bounds.channels[c].low + bounds.channels[c].high) / 2 + channel_of(argb, c);
        all->sums[c] += level;
        all->ranges[c] = all->count ? span_union(all->ranges[c], span_of(level)) : span_of(level);
    }
    all->count++;
}

static point corner_of(int x, int y, int corner)
{
    return (point){x + (corner % 2 ? 0.999 : 0.001), y + (corner / 2 ? 0.999 : 0.001)};
}

/* Two sides of blocks meet where a roof ends. */
static bool is_roofed(const scene *s, const spot *here)
{
    return reference_tile(s, reference_cell(&s->world, here->foot))->roof > 0;
}

/* Outlines of uprights follow the host's art, which is not anti-aliased. */
static bool is_on_outline(const sampling *from, int x, int y)
{
    const scene *s = from->scene;
    const spot centre = spot_shown(&from->land, camera_to_world(s, (point){x + 0.5, y + 0.5}));
    const double far = 2 / camera_least_zoom(s);
    for (int corner = 0; corner < 4; corner++) {
        const spot there = spot_shown(&from->land, camera_to_world(s, corner_of(x, y, corner)));
        if (there.surface != centre.surface || there.facing != centre.facing ||
            (centre.surface == ON_BLOCK_SIDE && is_roofed(s, &there) != is_roofed(s, &centre)) ||
            length_of(point_less(there.foot, centre.foot)) > far)
            return true;
        for (int i = 0; i < s->billboard_count; i++)
            if (billboard_cover(&from->land, i, &there) != billboard_cover(&from->land, i, &centre))
                return true;
    }
    return false;
}

static double error_of(const samples *all, Uint32 argb, double *contrast)
{
    double error = 0;
    *contrast = 0;
    for (int c = 0; c < 3; c++) {
        *contrast = fmax(*contrast, all->ranges[c].high - all->ranges[c].low);
        error = fmax(error, fabs(all->sums[c] / all->count - channel_of(argb, c)) - ROUNDING);
    }
    return error;
}

static void measure_pixel(const sampling *from, int x, int y, Uint32 argb, edge_errors *errors)
{
    samples all = {0};
    double contrast;
    for (int corner = 0; corner < 4; corner++)
        add_sample(&all, from, corner_of(x, y, corner));
    if ((error_of(&all, argb, &contrast) < 2 && contrast < LEAST_CONTRAST) ||
        is_on_outline(from, x, y))
        return;
    all = (samples){0};
    for (int i = 0; i < SAMPLES; i++)
        add_sample(
            &all, from,
            (point){x + (i + 0.5) / SAMPLES, y + (i * LATTICE_STEP % SAMPLES + 0.5) / SAMPLES});
    const double error = error_of(&all, argb, &contrast);
    if (contrast < (errors->least_contrast ? errors->least_contrast : LEAST_CONTRAST)) {
        errors->worst_elsewhere = SDL_max(errors->worst_elsewhere, (int)ceil(error));
        return;
    }
    errors->counts[(int)fmin(255 * error / contrast + 0.5, 255)]++;
    errors->total++;
}

static void measure(sampling from, const SDL_Surface *picture, edge_errors *errors)
{
    from.land = terrain_of(from.scene);
    for (int y = 0; y < picture->h; y++)
        for (int x = 0; x < picture->w; x++)
            measure_pixel(&from, x, y, *picture_pixel(picture, x, y), errors);
    terrain_free(&from.land);
}

void measure_against_reference(const scene *s, const SDL_Surface *picture, edge_errors *errors)
{
    framing frame = plain_framing(s);
    frame.tolerance = 0;
    judge *reference = judge_open(s, &frame);
    measure((sampling){s, .reference = reference}, picture, errors);
    judge_close(reference);
}

void measure_against_enlarged(const scene *s, const SDL_Surface *picture, edge_errors *errors)
{
    scene large = *s;
    const tl_transform t = s->transform;
    const int times = ENLARGEMENT;
    large.look.aliased = true;
    large.width *= times;
    large.height *= times;
    large.zoom *= (float)times;
    large.transform = (tl_transform){t.a * times, t.b * times, t.c * times,
                                     t.d * times, t.x * times, t.y * times};
    SDL_Surface *enlarged = light_scene(&(rig){"surface", .backend = TL_BACKEND_CPU}, &large, NULL);
    measure((sampling){s, .enlarged = enlarged}, picture, errors);
    SDL_FreeSurface(enlarged);
}

double mean_edge_error(const edge_errors *errors)
{
    double sum = 0;
    for (int error = 0; error < COUNT_OF(errors->counts); error++)
        sum += error * (double)errors->counts[error];
    return sum / (double)errors->total;
}

int edge_error_of_share(const edge_errors *errors, double share)
{
    int error = 0;
    for (long within = errors->counts[0]; (double)within < share * (double)errors->total;)
        within += errors->counts[++error];
    return error;
}
