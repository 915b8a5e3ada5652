#include "bounce/cuts.h"

#include "bounce/gates.h"

/* In cells. A cut is kept to this far outside its cell, which takes in the corners next to it. */
#define OVERHANG (1.0 / 256)

/* A sample is trusted only if all of its square is on the centre's side, or well clear. */
static uint16_t samples_hidden_by(const tl_cut *cut)
{
    const float side = 1.0f / TL_CELL_SAMPLES, half = side / 2 + (float)OVERHANG;
    const tl_vec2 from = cut->from, to = cut->to;
    const float of_centre = tl_side_of(from, to, (tl_vec2){0.5f, 0.5f});
    const float clearance = half * (fabsf(to.x - from.x) + fabsf(to.y - from.y));
    unsigned hidden = 0;
    for (int row = 0; row < TL_CELL_SAMPLES; row++) {
        for (int column = 0; column < TL_CELL_SAMPLES; column++) {
            const tl_vec2 at = {((float)column + 0.5f) * side, ((float)row + 0.5f) * side};
            const bool is_near = TL_MAX(from.x, to.x) >= TL_MIN(at.x - half, 0.5f) &&
                                 TL_MIN(from.x, to.x) <= TL_MAX(at.x + half, 0.5f) &&
                                 TL_MAX(from.y, to.y) >= TL_MIN(at.y - half, 0.5f) &&
                                 TL_MIN(from.y, to.y) <= TL_MAX(at.y + half, 0.5f);
            const bool is_with_centre =
                tl_side_of(from, to, at) * of_centre > clearance * fabsf(of_centre);
            hidden |= (unsigned)(is_near && !is_with_centre) << (row * TL_CELL_SAMPLES + column);
        }
    }
    return (uint16_t)hidden;
}

static void cut_cell(tl_cells *cells, int x, int y, const tl_point edge[2], bool hides_body)
{
    const tl_box whole = {0, 0, 1, 1};
    const tl_point corner = {x, y};
    tl_point ends[2] = {tl_sub(edge[0], corner), tl_sub(edge[1], corner)};
    if (cells->grounds[y * cells->width + x] == TL_GROUND_WALL ||
        !tl_clip_segment(ends, tl_box_grown(whole, OVERHANG)))
        return;
    tl_detail *detail = tl_make_detail(cells, x, y);
    if (!detail || !TL_ROOM(cells->arena, &cells->cuts, cells->cuts.count + 1))
        return;
    const tl_cut cut = {
        {(float)ends[0].x, (float)ends[0].y}, {(float)ends[1].x, (float)ends[1].y}, hides_body};
    const bool is_inside = tl_clip_segment(ends, tl_box_grown(whole, -TL_CORNER_INSET));
    cells->cuts.items[cells->cuts.count++] = (tl_linked_cut){cut, detail->cuts, is_inside};
    detail->cuts = (uint32_t)cells->cuts.count;
    detail->hidden |= samples_hidden_by(&cut);
}

void tl_cut_cells(tl_cells *cells, tl_point from, tl_point to, bool hides_body)
{
    const tl_point edge[2] = {from, to};
    const int last_row = tl_floor_within(tl_max(from.y, to.y) + OVERHANG, -1, cells->height - 1);
    for (int y = tl_floor_within(tl_min(from.y, to.y) - OVERHANG, 0, cells->height); y <= last_row;
         y++) {
        tl_point ends[2] = {from, to};
        if (!tl_clip_segment(ends, tl_box_grown((tl_box){0, y, cells->width, y + 1}, OVERHANG)))
            continue;
        const double left = tl_min(ends[0].x, ends[1].x), right = tl_max(ends[0].x, ends[1].x);
        const int last = tl_floor_within(right + OVERHANG, -1, cells->width - 1);
        for (int x = tl_floor_within(left - OVERHANG, 0, cells->width); x <= last; x++)
            cut_cell(cells, x, y, edge, hides_body);
    }
}

bool tl_is_cut_between(const tl_cells *cells, int cell, tl_vec2 a, tl_vec2 b)
{
    const tl_detail *detail = tl_detail_at(cells, cell);
    for (uint32_t link = detail ? detail->cuts : 0; link; link = cells->cuts.items[link - 1].next)
        if (tl_crosses_cut(&cells->cuts.items[link - 1].cut, a, b))
            return true;
    return false;
}

bool tl_is_cut(const tl_cells *cells, int cell)
{
    const tl_detail *detail = tl_detail_at(cells, cell);
    uint32_t link = detail ? detail->cuts : 0;
    while (link && !cells->cuts.items[link - 1].is_inside)
        link = cells->cuts.items[link - 1].next;
    return link;
}
