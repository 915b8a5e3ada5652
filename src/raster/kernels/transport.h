/* The loops that find bounce light: squaring the direct light, and carrying it from cell to cell.
 */
#pragma once

#include "raster/kernels/cursor.h"

static void square_light(const tl_strip *strip, int first_row)
{
    const int pitch = strip->pitch, width = strip->width;
    for (int channel = 0; channel < 3; channel++) {
        uint16_t *light = tl_strip_line(strip, first_row, channel);
        uint16_t *means = strip->spare + channel * pitch;
        for (int x = 0; x < width; x += LANES) {
            vword squares[TL_CELL_SAMPLES];
            for (int row = 0; row < TL_CELL_SAMPLES; row++) {
                uint16_t *at = light + 3 * row * pitch + x;
                const vword level = vw_min(vw_load(at), vw_splat(TL_FULL_LIGHT - 1));
                vw_store(at, squares[row] = vw_scale(vw_add(level, level), vw_add(level, level)));
            }
            vw_store(means + x,
                     vw_mean(vw_mean(squares[0], squares[1]), vw_mean(squares[2], squares[3])));
        }
        for (int x = 0; x < width; x += LANES) {
            const uint16_t *at = means + x;
            vw_store(means + x, vw_mean(vw_mean(vw_load(at), vw_load(at + 1)),
                                        vw_mean(vw_load(at + 2), vw_load(at + 3))));
        }
    }
}

/*
 * Each ray is worked with as its excess over the cell's source, which is all that fades. A ray is
 * read from the cell beside before that is overwritten, so this goes against the rays' lean.
 */
static void carry_rays(const tl_ray_line *line)
{
    const tl_ray_line l = *line;
    const int beside = -3 * l.lean, last = (l.floats - 1) & -LANES;
    for (int done = 0; done <= last; done += LANES) {
        const int x = l.lean > 0 ? last - done : done;
        const vfloat source = vf_load(l.source + x), source_beside = vf_load(l.source + x + beside);
        const vfloat side_passed = vf_load(l.side.passed + x);
        const vfloat side_base =
            vf_sub(vf_add(vf_mul(side_passed, source_beside), vf_load(l.side.added + x)), source);
        const vfloat next_passed = vf_load(l.next.passed + x);
        const vfloat next_base = vf_add(vf_mul(next_passed, source), vf_load(l.next.added + x));
        vfloat sum = vf_load(l.sums + x);
        for (int i = 0; i < l.direction_count; i++) {
            const tl_direction *d = &l.directions[i];
            float *rays = l.rays + i * l.ray_pitch + x;
            const vfloat behind = vf_sub(vf_load(rays), source);
            const vfloat crossing =
                vf_mul(vf_sub(vf_load(rays + beside), source_beside), side_passed);
            const vfloat side = vf_add(side_base, vf_times(crossing, d->behind_to_side));
            sum = vf_add(
                sum, vf_add(vf_times(behind, d->behind_to_mean), vf_times(side, d->side_to_mean)));
            const vfloat ahead =
                vf_add(vf_times(behind, d->behind_to_ahead), vf_times(side, d->side_to_ahead));
            vf_store(rays, vf_add(next_base, vf_mul(next_passed, ahead)));
        }
        vf_store(l.sums + x, sum);
    }
}

static void find_levels(float *energies, int count, float full_level)
{
    for (float *at = energies; at < energies + count; at += LANES) {
        const vfloat energy = vf_max(vf_load(at), vf_splat(0));
        const vfloat root = vf_sqrt(vf_plus(energy, TL_BOUNCE_TOE * TL_BOUNCE_TOE));
        vf_store(at, vf_times(vf_min(vf_plus(root, -TL_BOUNCE_TOE), vf_splat(1)), full_level));
    }
}
