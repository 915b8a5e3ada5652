/* Lights the tops of whole walls, one ring of cells at a time. Each takes just its nearest floor.
 */
#include "bounce/steps.h"

static bool are_dark(const tl_cells *cells)
{
    return cells->world->walls == TL_WALLS_DARK || cells->lattice.tiles_a_cell > 1;
}

/* Copies the corners that it shares with lit cells, and returns a bit for each. */
static unsigned borrow_corners(tl_rect area, tl_bounce_cell *shown, int x, int y)
{
    unsigned borrowed = 0;
    for (int corner = 0; corner < 4; corner++) {
        for (int other = 1; other < 4 && !(borrowed >> corner & 1); other++) {
            const int column = x + (other & 1) * (corner & 1 ? 1 : -1);
            const int row = y + (other >> 1) * (corner & 2 ? 1 : -1);
            if (column < 0 || column >= area.w || row < 0 || row >= area.h)
                continue;
            const tl_bounce_cell *beside = &shown[row * area.w + column];
            if (beside->known != TL_ALL_CORNERS || beside->cut_count)
                continue;
            memcpy(shown[y * area.w + x].corners.of[corner], beside->corners.of[corner ^ other],
                   sizeof beside->corners.of[0]);
            borrowed |= 1u << corner;
        }
    }
    return borrowed;
}

void tl_light_top(const tl_cells *cells, int cell, tl_bounce_cell *shown)
{
    const tl_cell_ground ground = cells->grounds[cell];
    if (ground == TL_GROUND_BURIED)
        return;
    const bool is_dark = ground == TL_GROUND_WALL ? are_dark(cells) : ground != TL_GROUND_OPEN;
    const unsigned known = is_dark ? 0 : shown->known;
    tl_spread_corners(&shown->corners, known);
    shown->known = known ? TL_ALL_CORNERS : 0;
}

void tl_light_deep_tops(const tl_cells *cells, tl_bounce_cell *shown, uint32_t *list)
{
    const tl_rect area = cells->lattice.shown;
    if (cells->lattice.top_depth < 2 || are_dark(cells))
        return;
    uint32_t *deep = list, deep_count = 0;
    for (int y = 0, index = 0; y < area.h; y++) {
        const uint8_t *grounds = cells->grounds + tl_shown_cell(cells, 0, y);
        for (int x = 0; x < area.w; x++, index++)
            if (grounds[x] == TL_GROUND_WALL && !shown[index].known)
                deep[deep_count++] = (uint32_t)index;
    }
    for (int depth = 2; depth <= cells->lattice.top_depth; depth++) {
        uint32_t lit_count = 0;
        for (uint32_t i = 0; i < deep_count; i++) {
            const uint32_t index = deep[i];
            const unsigned known =
                borrow_corners(area, shown, (int)index % area.w, (int)index / area.w);
            if (!known)
                continue;
            tl_spread_corners(&shown[index].corners, known);
            deep[i] = deep[lit_count];
            deep[lit_count++] = index;
        }
        for (; lit_count; lit_count--, deep_count--)
            shown[*deep++].known = TL_ALL_CORNERS;
    }
}

/* Lowers each level of a wall's cell to the least on any floor within `radius` cells. */
static void dim_top(const tl_cells *cells, tl_bounce_cell *shown, tl_ivec2 at, tl_ivec2 radius)
{
    const tl_rect area = cells->lattice.shown;
    uint16_t least[3] = {UINT16_MAX, UINT16_MAX, UINT16_MAX};
    for (int y = TL_MAX(at.y - radius.y, 0); y <= TL_MIN(at.y + radius.y, area.h - 1); y++) {
        for (int x = TL_MAX(at.x - radius.x, 0); x <= TL_MIN(at.x + radius.x, area.w - 1); x++) {
            const bool is_floor = cells->grounds[tl_shown_cell(cells, x, y)] == TL_GROUND_OPEN;
            const tl_corner_levels *floor = &shown[y * area.w + x].corners;
            for (int i = 0; is_floor && i < 4 * 3; i++)
                least[i % 3] = TL_MIN(least[i % 3], floor->of[i / 3][i % 3]);
        }
    }
    tl_corner_levels *top = &shown[at.y * area.w + at.x].corners;
    for (int i = 0; i < 4 * 3; i++)
        top->of[i / 3][i % 3] = TL_MIN(top->of[i / 3][i % 3], least[i % 3]);
}

void tl_keep_tops_from_bleeding(const tl_cells *cells, tl_bounce_cell *shown, tl_point bleed)
{
    const tl_rect area = cells->lattice.shown;
    const tl_ivec2 radius = {(int)ceil(bleed.x / cells->lattice.cell.x),
                             (int)ceil(bleed.y / cells->lattice.cell.y)};
    for (int y = 0; y < area.h; y++)
        for (int x = 0; x < area.w; x++)
            if (cells->grounds[tl_shown_cell(cells, x, y)] == TL_GROUND_WALL &&
                shown[y * area.w + x].known)
                dim_top(cells, shown, (tl_ivec2){x, y}, radius);
}
